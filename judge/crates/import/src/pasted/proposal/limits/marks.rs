//! Reads what a statement says of the marks on a map: what they stand for, and how often they are there.

use std::collections::BTreeSet;

use super::super::layout::Tests;
use super::super::sentences::Section;
use super::super::words::Kind::*;
use super::super::words::{Token, has, kinds};
use super::story::says;
use super::{Limits, Type};

impl Limits<'_> {
    /// Whether the clause names all marks of a map and no more: `벽이 있는 칸은 1, 없는 칸은 0이다`.
    pub(super) fn is_legend(&self, tokens: &[Token]) -> bool {
        let marks: Vec<&str> =
            tokens.iter().filter(|token| is_mark(token)).map(|token| token.text.as_str()).collect();
        let is_covered = |field: usize| {
            self.layout.has_many(field)
                && self.seen[field].words().all(|word| match self.types[field] {
                    Type::Text => word.split_inclusive(|_| true).all(|cell| marks.contains(&cell)),
                    _ => marks.iter().any(|mark| mark.replace(' ', "") == word),
                })
        };
        // `0과 1 외에는 주어지지 않는다` forbids only what we never generate.
        let forbids = tokens.last().is_some_and(|last| last.kind == Not) && !says(tokens, &["외"]);
        let says_more = |token: &Token| {
            token.kind.may_restrict() && token.kind != Not
                || matches!(token.kind, Ordinal | Last | Nth | Numeral | All | Count)
        };
        marks.len() >= 2 && !forbids && !tokens.iter().any(says_more) && (0..self.seen.len()).any(is_covered)
    }

    /// `2의 개수는 10 이하이다` or `빈 칸의 개수는 3개 이상이다`.
    pub(super) fn counted_mark(&self, tokens: &[Token]) -> Option<Vec<String>> {
        let at = tokens.windows(3).position(|three| kinds(three) == [Of, Count, Topic])?;
        let (thing, limits) = (&tokens[..at], &tokens[at + 3..]);
        let mark = match thing {
            [mark] if is_mark(mark) => mark,
            [first, ..] if thing.iter().all(|token| token.kind == Noun) => {
                match self.marks_for(&first.text)[..] {
                    [mark] => mark,
                    _ => return None,
                }
            }
            _ => return None,
        };
        let map = self.only_map()?;
        let rule = |limit: &Token| {
            let sign = match limit.kind {
                Low => "≥",
                High => "≤",
                _ => return None,
            };
            Some(self.rule_on_count(map, &mark.text, &format!("{sign} {}", self.written(&limit.text)?)))
        };
        let stated = limits.iter().filter(|token| !matches!(token.kind, Comma | Positive | Integer));
        stated.map(rule).collect::<Option<Vec<String>>>().filter(|rules| !rules.is_empty())
    }

    /// `항상 도착할 수 있는 경우만 주어진다`, if the story goes from `(1, 1)` to the opposite corner of a map with two marks.
    pub(super) fn path_through_map(&self, tokens: &[Token]) -> Option<Vec<String>> {
        let map = self.only_map().filter(|&map| self.types[map] == Type::Text)?;
        let is_start =
            |three: &[Token]| three[0].text == "1" && three[1].kind == Comma && three[2].text == "1";
        let has_start = self.clauses.iter().any(|clause| clause.tokens.windows(3).any(is_start));
        let promises_path = has(tokens, Sure)
            && has(tokens, May)
            && !has(tokens, Not)
            && says(tokens, &["도착"])
            && says(tokens, &["이동"]);
        let marks: BTreeSet<char> = self.seen[map].words().flat_map(str::chars).collect();
        let open = self.seen[map].words().next()?.chars().next()?;
        (promises_path && has_start && marks.len() == 2)
            .then(|| vec![format!("{} has a path from first to last through \"{open}\"", self.name(map))])
    }

    pub(super) fn only_map(&self) -> Option<usize> {
        let [map] = Vec::from_iter((0..self.seen.len()).filter(|&field| self.layout.has_many(field)))[..]
        else {
            return None;
        };
        Some(map)
    }

    /// Whether the story says what is always true of a thing on the map: `공은 항상 벽 위에 있다`.
    pub(super) fn promises_about_mark(&self, tokens: &[Token]) -> bool {
        let has_map =
            (0..self.seen.len()).any(|field| self.types[field] == Type::Text && self.layout.has_many(field));
        let thing = tokens.windows(2).find(|two| two[0].kind == Noun && two[1].kind == Topic);
        has_map
            && says(tokens, &["항상", "언제나"])
            && thing.is_some_and(|two| !self.marks_for(&two[0].text).is_empty())
    }

    /// The marks that the legend explains with this word.
    fn marks_for(&self, thing: &str) -> Vec<&Token> {
        let stated = self.clauses.iter().filter(|clause| clause.section != Section::Story);
        let parts = stated.flat_map(|clause| clause.tokens.split(|token| token.kind == Comma));
        let explains_it = |part: &&[Token]| {
            part.iter().any(|token| token.text == thing)
                && !has(part, Not)
                && part.iter().filter(|token| is_mark(token)).count() == 1
        };
        parts.filter(explains_it).flatten().filter(|token| is_mark(token)).collect()
    }

    /// `집은 적어도 하나 있다`, if the legend says which mark a 집 is.
    pub(super) fn present_mark(&self, tokens: &[Token]) -> Option<Vec<String>> {
        let is_one = |token: &Token| token.text == "1" && matches!(token.kind, Numeral | Low);
        let says_no_more = |token: &Token| {
            is_one(token)
                || !token.kind.may_restrict()
                || matches!(token.kind, AtLeast | OrMore | Sure | Only)
        };
        let is_least = has(tokens, AtLeast) || has(tokens, OrMore) || has(tokens, Low);
        if !is_least
            || !tokens.iter().any(is_one)
            || !tokens.iter().all(says_no_more)
            || has(tokens, Each)
            || has(tokens, All)
            || has(tokens, And)
        {
            return None;
        }
        let [thing] = Vec::from_iter(
            tokens
                .windows(2)
                .filter(|two| matches!(two[1].kind, Topic | Subject) && two[0].text != "있")
                .map(|two| &two[0]),
        )[..] else {
            return None;
        };
        let map = self.only_map()?;
        let mut marks = self.marks_for(&thing.text).into_iter();
        marks
            .find_map(|mark| self.count_of_mark(map, &mark.text.replace(' ', ""), "≥"))
            .map(|rule| vec![rule])
    }

    /// `S와 E는 한 번씩만 주어진다`, if every sample's map has each of those marks once.
    pub(super) fn single_marks(&self, tokens: &[Token]) -> Option<Vec<String>> {
        let is_once = |token: &Token| {
            token.kind == Numeral && token.text == "1" || token.text.replace(' ', "") == "한번씩"
        };
        let says_no_more = |token: &Token| {
            !token.kind.may_restrict()
                || matches!(token.kind, Sure | Only)
                || is_once(token)
                || token.text == "정확히"
        };
        let map = (0..self.seen.len())
            .find(|&field| self.types[field] == Type::Text && self.layout.has_many(field))?;
        if !tokens.iter().any(is_once)
            || !tokens.iter().all(says_no_more)
            || tokens.iter().any(|token| {
                token.kind == Noun && !says(std::slice::from_ref(token), &["번", "등장", "존재", "있"])
            })
        {
            return None;
        }
        let marks = tokens.iter().filter(|token| matches!(token.kind, Term | Quoted | Symbol));
        let rules: Option<Vec<String>> = marks
            .map(|mark| self.count_of_mark(map, &mark.text, "=").filter(|_| mark.text.len() == 1))
            .collect();
        rules.filter(|rules| !rules.is_empty())
    }

    /// The rule that each test has the mark once (`=`) or at least once (`≥`), if the samples do.
    pub(super) fn count_of_mark(&self, field: usize, mark: &str, sign: &str) -> Option<String> {
        let is_text = self.types[field] == Type::Text;
        let times =
            |word: &String| if is_text { word.matches(mark).count() } else { usize::from(word == mark) };
        let mut counts = self.seen[field].tests.iter().map(|test| test.iter().map(times).sum::<usize>());
        let holds = counts.all(|count| count == 1 || count > 1 && sign == "≥");
        holds.then(|| self.rule_on_count(field, mark, &format!("{sign} 1")))
    }

    fn rule_on_count(&self, field: usize, mark: &str, bound: &str) -> String {
        let quote = if self.types[field] == Type::Text { "\"" } else { "" };
        let per_test = if self.layout.tests == Tests::One { "" } else { " per line" };
        format!("count({}, {quote}{mark}{quote}) {bound}{per_test}", self.name(field))
    }
}

fn is_mark(token: &Token) -> bool {
    matches!(token.kind, Term | Quoted | Symbol)
        && (token.text.chars().count() == 1 || token.number().is_some())
}
