//! Reads the limits that are written in words.

use super::super::layout::Mention;
use super::super::words::Kind::{self, *};
use super::super::words::{Token, has, kinds};
use super::claims::Claim;
use super::story::says;
use super::subjects::{Measure, Subject};
use super::{Limits, Type};

/// A longer clause is not tried in parts, so that no paste makes us slow.
const LONGEST_SPLIT: usize = 80;

impl Limits<'_> {
    /// Returns whether the clause was understood.
    pub(super) fn read_prose(&mut self, clause: usize) -> bool {
        let tokens = &self.clauses[clause].tokens;
        let is_laid_out = |(at, mention): (usize, &Mention)| {
            mention.clauses.contains(&clause) && !(self.layout.skipped.contains(&at) && may_restrict(tokens))
        };
        let claims = if self.mentions.framing.contains(&clause) {
            let is_about_end = has(tokens, Ends) || has(tokens, Last);
            (is_about_end || !may_restrict(tokens)).then(Vec::new)
        } else if says(tokens, &["자리"]) && has(tokens, Value) && !self.types.contains(&Type::Text) {
            // A description cannot speak of the digits of an integer.
            None
        } else if self.mentions.list.iter().enumerate().any(is_laid_out) {
            self.claims_of_layout(clause)
        } else {
            self.claims_of_part(tokens, clause).or_else(|| self.claims_in_parts(tokens, clause))
        };
        claims.and_then(|claims| self.apply_all(claims, clause)).is_some()
    }

    fn claims_of_part(&self, tokens: &[Token], clause: usize) -> Option<Vec<Claim>> {
        if self.only_explains(tokens) {
            return Some(Vec::new());
        }
        self.claims_of_sentence(tokens, clause).or_else(|| self.claim_of_no_repeats(tokens, clause))
    }

    /// Reads `각 수는 9 이하이며, 같은 수는 없다` as two sentences. Every part must be understood.
    fn claims_in_parts(&self, tokens: &[Token], clause: usize) -> Option<Vec<Claim>> {
        let (mut claims, mut start) = (Vec::new(), 0);
        let ends_part = |end: usize| {
            end == tokens.len()
                || (tokens[end - 1].kind.is_limit() || matches!(tokens[end - 1].kind, MadeOf | Means))
                    && !tokens[end].kind.is_limit()
                    && !matches!(tokens[end].kind, If | Or | Not | Of | Subject | Topic)
        };
        while start < tokens.len() && tokens.len() <= LONGEST_SPLIT {
            let (end, found) =
                (start + 1..=tokens.len()).rev().filter(|&end| ends_part(end)).find_map(|end| {
                    let part = &tokens[start..end];
                    let part =
                        &part[part.iter().take_while(|token| matches!(token.kind, Comma | And)).count()..];
                    let found = self.claims_of_part(part, clause)?;
                    // In `N은 9 이하인 회문이다`, the rest is no remark of its own.
                    let stands_alone = has(part, Topic)
                        || has(part, At)
                        || has(part, If)
                        || has(part, Means)
                        || has(part, May);
                    (!found.is_empty() || stands_alone).then_some((end, found))
                })?;
            claims.extend(found);
            start = end;
        }
        (start > 0).then_some(claims)
    }
    /// In `100 이하의 자연수 N과 M`, the limits are about the names after them. Without such names, they are
    /// about the whole line.
    fn claims_of_layout(&self, clause: usize) -> Option<Vec<Claim>> {
        let line = self.fields_at(clause);
        let tokens = &self.without_titles(&self.clauses[clause].tokens);
        let is_loose_word = |at: usize| {
            let follows_characters = tokens[at].kind == Only
                && (has(tokens, Characters) || has(tokens, Choice) || tokens[at].text == "only");
            tokens[at].kind.may_restrict()
                && !tokens[at].kind.is_limit()
                && !follows_characters
                && !matches!(tokens[at].kind, AtMost | AtLeast)
        };
        if (0..tokens.len()).any(is_loose_word) {
            return None;
        }
        let mut claims = Vec::new();
        let mut rest = &tokens[..];
        while let Some(start) = rest.iter().position(|token| token.kind.is_limit()) {
            let field_of = |token: &Token| {
                self.layout
                    .find(token.text.split(' ').next()?)
                    .filter(|field| matches!(token.kind, Term | Series) && line.contains(field))
            };
            let first_name =
                (start..rest.len()).find(|&at| field_of(&rest[at]).is_some()).unwrap_or(rest.len());
            let end = (first_name..rest.len()).find(|&at| rest[at].kind.is_limit()).unwrap_or(rest.len());
            let mut named: Vec<usize> = rest[first_name..end].iter().filter_map(field_of).collect();
            named.dedup();
            let limits: Vec<Token> =
                rest[start..first_name].iter().filter(|token| token.kind.is_limit()).cloned().collect();
            let fields = if named.is_empty() { line.clone() } else { named };
            let are_texts = fields.iter().all(|&field| self.types[field] == Type::Text);
            let measure = match () {
                _ if has(&rest[..first_name], Absolute) => Measure::Absolute,
                _ if are_texts && has(&rest[..first_name], Length) => Measure::Length,
                _ => Measure::Value,
            };
            // `10개 이하의 수` limits a count, and `합이 10 이하인 수` a sum.
            if limits.iter().any(|limit| limit.kind.is_bound()) && has(&rest[..first_name], Sum) {
                return None;
            }
            claims.push(Claim { subject: Subject { fields, measure }, limits });
            rest = &rest[end..];
        }
        Some(claims)
    }

    /// The words of `게임을 하지 않는 사람의 수 N` only say what `N` counts, whatever they are.
    fn without_titles(&self, tokens: &[Token]) -> Vec<Token> {
        let mut kept: Vec<Token> = Vec::new();
        let mut title_start = 0;
        let mut is_in_english_title = false;
        for (at, token) in tokens.iter().enumerate() {
            // English has the title after the name: `n, the length of the permutation`.
            is_in_english_title &= !matches!(token.kind, Term | Comma | And) && !token.kind.is_bound();
            is_in_english_title |= token.text.is_ascii()
                && matches!(kinds(&tokens[at.saturating_sub(2)..=at])[..], [Term, Comma, Value | Length]);
            if is_in_english_title && matches!(token.kind, Special | Permutation | Distinct | Not | Same) {
                continue;
            }
            let field = self.layout.find(&token.text).filter(|_| token.is_name());
            let is_counted = matches!(kept.last(), Some(last) if last.kind == Count || last.kind == Length && field.is_some_and(|field| self.types[field] == Type::Integer) || last.text == "수" && kept.iter().rev().nth(1).is_some_and(|before| matches!(before.kind, Of | Noun)));
            if field.is_some_and(|field| !self.layout.has_many(field)) && is_counted {
                kept.truncate(title_start);
            } else if field.is_some_and(|field| !self.layout.has_many(field)) {
                // In `트리의 크기 N` and `증가하는 비용 t`, the word is about another noun.
                let title = kept.split_off(title_start);
                let head = title.iter().rposition(|word| word.kind == Noun).unwrap_or(0);
                let is_aside = |at: usize| {
                    title[at].kind == Special
                        && at < head
                        && (title[at + 1].kind == Of || title[at].text.ends_with("하는"))
                };
                kept.extend((0..title.len()).filter(|&at| !is_aside(at)).map(|at| title[at].clone()));
            }
            kept.push(token.clone());
            if field.is_some() {
                title_start = kept.len();
            }
        }
        kept
    }

    /// Reads `N은 1 이상이고, 각 수는 서로 다르다`. Every word must belong to a subject or a limit.
    pub(super) fn claims_of_sentence(&self, tokens: &[Token], clause: usize) -> Option<Vec<Claim>> {
        let mut claims: Vec<Claim> = Vec::new();
        // What comes after `M 이상이기 때문에` only follows from it.
        let reason = tokens.windows(2).position(|two| two[0].kind.is_bound() && two[1].text == "때문");
        let mut rest = &tokens[..reason.map_or(tokens.len(), |at| at + 1)];
        // In `두 자연수는 9 이하이다`, 자연수 is the subject.
        let is_subject = |tokens: &[Token]| {
            matches!(
                kinds(&tokens[..tokens.len().min(3)])[..],
                [Integer | Positive, Topic | Of, ..] | [Integer | Positive, Term, Topic | And | Comma]
            )
        };
        while let Some(start) =
            (0..rest.len()).find(|&at| rest[at].kind.is_limit() && !is_subject(&rest[at..]))
        {
            let (words, limit) = (&rest[..start], &rest[start]);
            let subject_end = words.iter().rposition(|token| {
                matches!(token.kind, Topic | Subject) || token.text.starts_with("consist")
            });
            let (subject, between) = words.split_at(subject_end.map_or(0, |end| end + 1));
            if !between.iter().all(|token| is_light(token.kind)) {
                return None;
            }
            let earlier =
                claims.last().map_or_else(|| self.fields_at(clause), |claim| claim.subject.fields.clone());
            let start_of_subject = subject
                .iter()
                .position(|token| !matches!(token.kind, Comma | MadeOf | Only | Of | And))
                .unwrap_or(subject.len());
            let subject = &subject[start_of_subject..];
            if !subject.is_empty() || claims.is_empty() {
                claims.push(Claim { subject: self.subject(subject, &earlier, clause)?, limits: Vec::new() });
            }
            let claim = claims.last_mut()?;
            if has(between, Length) && claim.subject.measure == Measure::Value {
                claim.subject.measure = Measure::Length;
            }
            claim.limits.push(limit.clone());
            rest = &rest[start + 1..];
        }
        // The sentence may go on to allow something: `모두 다르고, 음수만 주어질 수도 있다`.
        let only_allows = matches!(rest, [Token { kind: Comma, .. }, .., Token { kind: May, .. }]);
        (!claims.is_empty() && (only_allows || rest.iter().all(|token| is_light(token.kind))))
            .then_some(claims)
    }
}

pub(super) fn may_restrict(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.kind.may_restrict())
}

/// Whether the word may stand between limits without changing them.
pub(super) fn is_light(kind: Kind) -> bool {
    matches!(
        kind,
        Value
            | Text
            | Length
            | And
            | Comma
            | Of
            | At
            | Object
            | Subject
            | Sure
            | MadeOf
            | Only
            | Given
            | All
            | Each
            | Unspaced
            | Blank
            | Unit
            | OneOf
    )
}
