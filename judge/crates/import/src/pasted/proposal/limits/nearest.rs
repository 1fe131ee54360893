//! Suggests, for a sentence that was not read, the line of `constraints` that comes closest.

use super::super::words::Kind::{self, *};
use super::super::words::{Token, has};
use super::story::says;
use super::{Limits, Type};

impl Limits<'_> {
    /// `None` if the sentence has no word that points to a form, as with a promise about the answer.
    pub(crate) fn nearest(&self, sentence: usize) -> Option<String> {
        let clause = self.clauses.iter().rposition(|clause| clause.sentence == sentence)?;
        let parts = || self.clauses.iter().filter(|clause| clause.sentence == sentence);
        let tokens: Vec<Token> = parts().flat_map(|clause| clause.tokens.clone()).collect();
        let unread_chain =
            parts().flat_map(|clause| &clause.chains).find(|chain| self.rule_of(chain).is_none());
        let terms = unread_chain.map_or(&[][..], |chain| &chain.terms);

        // The story speaks of no line, so it is taken to be about the first list.
        let mut line = self.fields_at(clause);
        if line.is_empty() {
            let first_list = (0..self.seen.len()).find(|&field| self.layout.has_many(field));
            let row = self.layout.fields[first_list.unwrap_or(self.seen.len() - 1)].row;
            line = self.layout.fields_of(|field| field.row == row);
        }
        let names =
            terms.iter().chain(tokens.iter().filter(|token| token.is_name()).map(|token| &token.text));
        let named: Vec<usize> = names.filter_map(|name| self.layout.find(name)).collect();
        let list = named.iter().chain(&line).copied().find(|&field| self.layout.has_many(field));
        let field = *named.first().or(line.last())?;
        list.and_then(|list| self.form_of_list(&tokens, list, &line))
            .or_else(|| self.form_of_value(&tokens, terms, field, &line))
    }

    fn form_of_list(&self, tokens: &[Token], list: usize, line: &[usize]) -> Option<String> {
        let (name, first) = (self.name(list), self.name(0));
        if let [one, other, ..] = *line {
            let pair = format!("({}, {})", self.name(one), self.name(other));
            for (stems, kind) in [
                (&["트리", "tree"][..], "tree"),
                (&["사이클", "cycle"], "directed acyclic graph"),
                (&["연결", "connected"], "connected simple graph"),
            ] {
                if says(tokens, stems) {
                    return Some(format!("{pair} is a {kind} on {first}"));
                }
            }
            if forbids_repeats(tokens) && !tokens.iter().any(Token::is_name)
                || self.is_point(one, other) && has(tokens, Sign)
            {
                return Some(format!("{pair} is distinct"));
            }
        }
        let is_text = self.types[list] == Type::Text;
        Some(match () {
            _ if has(tokens, Permutation) => {
                format!("{name} is a permutation")
            }
            _ if forbids_repeats(tokens) => format!("{name} is distinct"),
            _ if has(tokens, Falling) => format!("{name} is sorted descending"),
            _ if has(tokens, Rising) || says(tokens, &["정렬", "증가", "sorted"]) => {
                format!("{name} is sorted")
            }
            _ if has(tokens, Sum) => {
                format!("sum({}) ≤ {}", self.measured(list), bound(tokens, [High, Below])?)
            }
            _ if is_text && says(tokens, &["이동", "도착", "경로", "갈", "reach"]) => {
                format!("{name} has a path from first to last through \".\"")
            }
            _ if has(tokens, AtLeast) || has(tokens, OrMore) => {
                let member = &tokens.iter().find(|token| token.kind == Quoted && is_text)?.text;
                let count =
                    tokens.iter().find(|token| token.kind == Numeral).map_or("1", |count| &count.text);
                format!("count({name}, \"{member}\") ≥ {count}")
            }
            _ => return None,
        })
    }

    /// `terms` are those of a formula that was not read.
    fn form_of_value(
        &self,
        tokens: &[Token],
        terms: &[String],
        field: usize,
        line: &[usize],
    ) -> Option<String> {
        let (name, term) = (self.name(field), self.measured(field));
        let number = |term: &&String| !term.contains(char::is_alphabetic);
        let after_sign = tokens
            .windows(2)
            .rfind(|two| two[0].kind == Sign && two[1].number().is_some())
            .map(|two| two[1].text.clone());
        let high = bound(tokens, [High, Below])
            .or(after_sign)
            .or_else(|| terms.last().filter(number).map(|term| term.replace(' ', "")));
        let low = bound(tokens, [Low, Above])
            .or_else(|| terms.first().filter(number).map(|term| term.replace(' ', "")));
        Some(match line {
            _ if says(tokens, &["소수점", "소숫점", "실수", "decimal"]) => {
                format!("{name} is decimal with 2 places")
            }
            _ if high.is_some() => format!("{} ≤ {term} ≤ {}", low.unwrap_or("1".to_owned()), high?),
            &[one, other, ..] if forbids_repeats(tokens) => {
                format!("{} != {}", self.name(one), self.name(other))
            }
            _ if self.types[field] == Type::Text && (has(tokens, Characters) || has(tokens, MadeOf)) => {
                format!("{name} is text of \"a-z0-9\"")
            }
            _ if has(tokens, Odd) => format!("{name} % 2 = 1"),
            _ if has(tokens, Choice) || has(tokens, OneOf) => {
                let listed =
                    tokens.iter().find(|token| token.kind == Choice).map_or("0\t1", |choice| &choice.text);
                let quote = if self.types[field] == Type::Text { "\"" } else { "" };
                let values: Vec<String> =
                    listed.split('\t').map(|value| format!("{quote}{value}{quote}")).collect();
                format!("{name} in {{{}}}", values.join(", "))
            }
            _ => return None,
        })
    }
}

fn forbids_repeats(tokens: &[Token]) -> bool {
    has(tokens, Distinct) || (has(tokens, Repeated) || has(tokens, Same)) && has(tokens, Not)
}

fn bound(tokens: &[Token], kinds: [Kind; 2]) -> Option<String> {
    tokens.iter().find(|token| kinds.contains(&token.kind)).map(|token| token.text.replace(' ', ""))
}
