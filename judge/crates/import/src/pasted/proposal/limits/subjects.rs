//! Finds the fields that the subject of a sentence means: `N과 M`, `각 보석의 무게`, `모든 수`.

use super::super::layout::Tests;
use super::super::words::Kind::*;
use super::super::words::{Token, has, kinds};
use super::story::{RESULTS, says};
use super::{Limits, Type};

/// What of a field a limit is about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Value,
    Length,
    Absolute,
    /// `적어도 하나의 값` is about the greatest value.
    Greatest,
    /// The sum of the values, or of the lengths of a text.
    Sum,
}

#[derive(Clone)]
pub(super) struct Subject {
    pub fields: Vec<usize>,
    pub measure: Measure,
}

/// The verbs of `A에 들어있는 수`, without their endings.
const HOLDS: [&str; 7] = ["들어있", "들어", "있", "이루", "적혀있", "적힌", "포함된"];

/// Nouns that mean the same in a title.
const SYNONYMS: [&[&str]; 3] =
    [&["수", "개수", "갯수", "횟수", "숫자", "number"], &["좌표", "위치"], &["정점", "노드"]];

pub(super) fn are_alike(one: &str, other: &str) -> bool {
    // 도시번호 is a 번호.
    let ends_with =
        |long: &str, short: &str| short.chars().count() > 1 && !short.is_ascii() && long.ends_with(short);
    one == other
        || ends_with(one, other)
        || ends_with(other, one)
        || SYNONYMS.iter().any(|nouns| nouns.contains(&one) && nouns.contains(&other))
}

impl Limits<'_> {
    /// `earlier` are the fields that are meant if the words name none, as in `길이는`.
    pub(super) fn subject(&self, words: &[Token], earlier: &[usize], clause: usize) -> Option<Subject> {
        if let [AtLeast, Numeral, Of, Value, Topic] = kinds(words)[..]
            && words[1].text == "1"
            && let [list] = *earlier
            && self.layout.has_many(list)
        {
            return Some(Subject { fields: vec![list], measure: Measure::Greatest });
        }
        let is_known_property = |token: &Token| {
            matches!(token.kind, Integer | Positive | Sure | Only)
                || matches!(token.kind, AtMost | AtLeast) && words.iter().any(Token::is_name)
        };
        if words
            .iter()
            .any(|token| token.kind == If || token.kind.may_restrict() && !is_known_property(token))
        {
            return None;
        }
        let is_sum = has(words, Sum)
            && !self.layout.fields.iter().any(|field| field.title.last().is_some_and(|noun| noun == "합"));
        // `세 수의 합` and `왼쪽 절반의 합` are about some of the values only.
        let is_foreign = |token: &Token| {
            token.kind == Noun && self.layout.fields.iter().all(|field| !field.title.contains(&token.text))
        };
        if is_sum && (has(words, Numeral) || words.iter().any(is_foreign)) {
            return None;
        }
        let mut fields = Vec::new();
        for phrase in
            words.split(|token| matches!(token.kind, And | Or | Comma)).filter(|phrase| !phrase.is_empty())
        {
            let phrase: Vec<Token> = phrase
                .iter()
                .filter(|token| token.kind != Absolute && !(is_sum && token.kind == Sum))
                .cloned()
                .collect();
            let meant = self.fields_meant(&phrase, earlier, clause, is_sum);
            fields.extend(meant.or_else(|| self.leftover(words))?);
        }
        if words.is_empty() {
            fields = earlier.to_vec();
            // After `두 문자열은 …`, a bare `소문자로만 이루어져 있다` is about both.
            if let [last] = *earlier
                && self.types[last] == Type::Text
            {
                let is_bare = |field: &usize| {
                    self.types[*field] == Type::Text
                        && self.notes[*field].class.is_empty()
                        && self.notes[*field].marks.is_empty()
                };
                fields.extend((0..last).filter(is_bare));
            }
        }
        fields.dedup();
        let are_texts = fields.iter().all(|&field| self.types[field] == Type::Text);
        let measure = match () {
            _ if is_sum => Measure::Sum,
            _ if has(words, Absolute) => Measure::Absolute,
            _ if are_texts && (has(words, Length) || has(words, Count)) => Measure::Length,
            _ => Measure::Value,
        };
        (!fields.is_empty()).then_some(Subject { fields, measure })
    }

    /// `각 칸의 파리는 30 이하이다` fits no title. But if only one list still lacks a bound, it must be meant.
    fn leftover(&self, words: &[Token]) -> Option<Vec<usize>> {
        let is_of_more = |token: &Token| {
            matches!(token.kind, Term | Sum | Ordinal | Last | Case | And | Or | Comma | Letters)
        };
        let is_of_total = (has(words, Count) || self.is_count_phrase(words)) && !has(words, Each);
        if !self.takes_leftovers || words.iter().any(is_of_more) || is_of_total || says(words, &RESULTS) {
            return None;
        }
        let is_lacking = |field: &usize| {
            !self.has_high(*field)
                && self.types[*field] == Type::Integer
                && (*field > 0 || self.layout.tests != Tests::Counted)
        };
        let lacking: Vec<usize> = (0..self.seen.len()).filter(is_lacking).collect();
        let texts: Vec<usize> =
            (0..self.seen.len()).filter(|&field| self.types[field] == Type::Text).collect();
        match (&lacking[..], &texts[..]) {
            (&[only], _)
                if !self.layout.is_count(only)
                    && (!has(words, Length)
                        || self.layout.fields[only].title.iter().any(|noun| noun == "길이")) =>
            {
                Some(lacking)
            }
            ([], &[only]) if self.notes[only].class.is_empty() && self.notes[only].marks.is_empty() => {
                Some(texts)
            }
            _ => None,
        }
    }

    fn fields_meant(
        &self,
        phrase: &[Token],
        earlier: &[usize],
        clause: usize,
        is_sum: bool,
    ) -> Option<Vec<usize>> {
        let is_counter = |at: usize| phrase.get(at + 1).is_some_and(|next| matches!(next.kind, Unit | Nth));
        // In `배열 B에 있는 값`, `B` may name an array that the line's description left unnamed.
        let is_place = |at: usize| {
            phrase[at].is_name()
                && self.layout.find(&phrase[at].text).is_none()
                && phrase.get(at + 1).is_some_and(|next| matches!(next.kind, At | Of))
        };
        let term = (0..phrase.len()).rfind(|&at| phrase[at].kind == Term && !is_counter(at) && !is_place(at));
        if let Some(at) = term {
            let field = self.layout.find(&phrase[at].text)?;
            // `S의 길이` and `A의 각 원소` are about the field. `N의 첫 숫자` is about something else.
            let is_about_it = |token: &Token| match token.kind {
                Length | Text => self.types[field] == Type::Text,
                Noun | Count => {
                    self.layout.fields[field].title.contains(&token.text)
                        || HOLDS.contains(&token.text.as_str())
                }
                kind => !matches!(kind, Ordinal | Last | Letters | Nth) && token.text != "숫자",
            };
            return phrase[at + 1..].iter().all(is_about_it).then(|| vec![field]);
        }
        if phrase.iter().any(|token| matches!(token.kind, Ordinal | Last)) {
            return None;
        }
        let texts =
            self.layout.fields_of(|_| true).into_iter().filter(|&field| self.types[field] == Type::Text);
        // `모든 테스트 케이스에서` only says where.
        let is_of_tests = phrase.iter().any(|token| token.text == "개수" || token.text == "수") && !is_sum;
        let nouns: Vec<&Token> = phrase
            .iter()
            .filter(|token| token.kind.is_noun() && (token.kind != Case || is_of_tests))
            .collect();
        let is_of_values =
            nouns.last().is_some_and(|noun| noun.kind == Value) && !self.is_count_phrase(phrase);
        let are_meant =
            |fields: &Vec<usize>| !is_of_values || fields.iter().all(|&field| !self.layout.is_count(field));
        if let Some(fields) = self.titled(&nouns, clause, false).filter(are_meant) {
            return Some(fields);
        }
        if nouns.last().is_some_and(|noun| are_alike(&noun.text, "위치")) {
            let point =
                self.layout.fields_of(|field| ["x", "y"].contains(&field.name.to_lowercase().as_str()));
            if point.len() == 2 && point.iter().all(|field| earlier.contains(field)) {
                return Some(point);
            }
        }
        // `이름의 길이` is the length of the text 이름.
        let without_length: Vec<&Token> = nouns.iter().copied().filter(|noun| noun.kind != Length).collect();
        if without_length.iter().all(|noun| noun.kind == Text) && !nouns.is_empty() {
            let near: Vec<usize> = texts.clone().filter(|field| earlier.contains(field)).collect();
            let is_of_all = near.is_empty() || has(phrase, All) || has(phrase, Numeral);
            return Some(if is_of_all { texts.collect() } else { near });
        }
        if without_length.len() < nouns.len() {
            return self
                .titled(&without_length, clause, true)
                .filter(|fields| fields.iter().all(|&field| self.types[field] == Type::Text));
        }
        // `배열에 들어있는 값` and `모든 수` are the numbers that were just listed, or those without a bound.
        if !is_of_values && !nouns.is_empty() {
            return self.titled(&nouns, clause, true);
        }
        let numbers =
            self.layout.fields_of(|_| true).into_iter().filter(|&field| self.types[field] != Type::Text);
        let unbounded: Vec<usize> = numbers
            .filter(|&field| !self.has_high(field) && (field > 0 || self.layout.tests != Tests::Counted))
            .collect();
        if has(phrase, All) && nouns.len() < 2 && !unbounded.is_empty() && !is_sum {
            return Some(unbounded);
        }
        let is_one_kind = earlier
            .iter()
            .all(|&field| self.layout.fields[field].title == self.layout.fields[earlier[0]].title);
        (is_one_kind || nouns.len() < 2).then(|| earlier.to_vec())
    }

    /// In `간선의 수`, 수 is a count, but in `배열에 있는 수` it is a value.
    fn is_count_phrase(&self, phrase: &[Token]) -> bool {
        let last = phrase.iter().rposition(|token| token.kind.is_noun()).unwrap_or(0);
        match &phrase[..phrase.len().min(last + 1)] {
            [.., Token { kind: Noun, .. }, Token { kind: Of, .. }, noun] => noun.text == "수",
            [.., before @ Token { kind: Noun, .. }, noun] => {
                noun.text == "수" && !before.text.ends_with(['있', '힌', '진'])
            }
            _ => false,
        }
    }

    /// The fields whose titles fit the nouns best. The last noun must be the last of the title too, since
    /// 도시 is not `도시의 수`. With `is_loose`, it may be anywhere in the title of a value that is no count.
    fn titled(&self, nouns: &[&Token], clause: usize, is_loose: bool) -> Option<Vec<usize>> {
        let head = nouns.last()?;
        let score = |field: usize| {
            let title = match &self.layout.fields[field].title[..] {
                // `꿀의 양에 대한 정보` is the 양.
                [title @ .., last] if last == "정보" && head.text != "정보" => title,
                title => title,
            };
            let shared =
                nouns.iter().filter(|noun| title.iter().any(|own| are_alike(own, &noun.text))).count();
            let has_head = match is_loose {
                true => title.iter().any(|own| are_alike(own, &head.text)) && !self.layout.is_count(field),
                false => title.last().is_some_and(|own| are_alike(own, &head.text)),
            };
            // A word such as 길이 or 수 fits too many titles to decide alone.
            let is_telling = head.kind == Noun
                || shared > 1
                || (head.kind == Length
                    && nouns.len() == 1
                    && self.types[field] != Type::Text
                    && self.fields_at(clause).contains(&field));
            if has_head && is_telling { shared } else { 0 }
        };
        let best = (0..self.layout.fields.len()).map(score).max().filter(|&best| best > 0)?;
        Some((0..self.layout.fields.len()).filter(|&field| score(field) == best).collect())
    }
}
