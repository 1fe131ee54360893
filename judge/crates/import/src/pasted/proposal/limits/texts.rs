//! Gives each text its characters and its length.

use std::collections::BTreeSet;

use super::super::sentences::Section;
use super::super::words::Kind::*;
use super::super::words::has;
use super::gaps::{Completed, LONGEST_LEGEND};
use super::{Limits, Notes, Rule, Type};

const FEW_LETTERS: usize = 4;

/// The class of a bare 알파벳. It often means only the case that the samples have.
const ALPHABET: &str = "A-Za-z";

impl Limits<'_> {
    pub(super) fn complete_text(&self, field: usize, done: &mut Completed) {
        let (name, seen) = (self.name(field), &self.seen[field]);
        let used: BTreeSet<char> =
            seen.words().flat_map(str::chars).chain(self.notes[field].marks.chars()).collect();
        let length = self.length_of(field).filter(|_| !self.has_high(field));
        // A map's marks are often explained in the story. Digits among other marks are usually clues that must agree.
        let has_clues = used.iter().any(char::is_ascii_digit) && !used.iter().all(char::is_ascii_digit);
        let is_map = length.is_some() && self.layout.has_many(field) && !has_clues;
        // So are a few letters that stand for things, as `H` and `T` do for the sides of a coin.
        let has_few_letters =
            (2..=FEW_LETTERS).contains(&used.len()) && used.iter().all(char::is_ascii_alphabetic);
        let legend: BTreeSet<char> = self
            .legend(None, is_map || has_few_letters)
            .iter()
            .filter_map(|value| value.parse().ok())
            .collect();
        let Notes { class, marks, .. } = &self.notes[field];
        let (class, marks) = &if class.is_empty() && marks.is_empty() {
            self.characters_in_story(&used)
        } else {
            (class.clone(), marks.clone())
        };
        let mut ranges: Vec<&str> =
            ["a-z", "A-Z", "0-9"].into_iter().filter(|range| class.contains(range)).collect();
        if class.starts_with(ALPHABET) && used.iter().any(char::is_ascii_alphabetic) {
            ranges.retain(|&range| range == "0-9" || used.iter().any(|&c| is_in_class(range, c)));
        }
        let class = if ranges.is_empty() { class.clone() } else { ranges.concat() };
        let others: Vec<char> = used.iter().copied().filter(|&c| !is_in_class(&class, c)).collect();
        // A mark among letters, as in `집은 .으로 주어진다`, belongs in places that we do not know.
        let has_legend = class.is_empty() && others.len() <= LONGEST_LEGEND;
        let allows_blanks = !class.is_empty()
            && self
                .clauses
                .iter()
                .any(|clause| has(&clause.tokens, Blank) && has(&clause.tokens, Characters));
        // Brackets may come in any order if a sample has some that do not match.
        let is_unmatched = |word: &str| word.matches('(').count() != word.matches(')').count();
        let are_any_brackets = others == ['(', ')'] && class.is_empty() && seen.words().any(is_unmatched);
        let is_binary = others == ['0', '1']
            && self.layout.fields[field].title.iter().any(|noun| noun == "이진" || noun == "binary");
        let is_explained = are_any_brackets
            || is_binary
            || others.iter().all(|&c| {
                if c == ' ' { allows_blanks } else { marks.contains(c) || has_legend && legend.contains(&c) }
            });
        // A `-` is listed last, where it cannot be taken for a range.
        let listed: String =
            others.iter().filter(|&&c| c != '-').chain(others.iter().find(|&&c| c == '-')).collect();
        let quote = if listed.contains('"') { '\'' } else { '"' };
        let spacing = if allows_blanks && used.contains(&' ') { ", trimmed, single-spaced" } else { "" };
        let text = format!("{name} is text of {quote}{class}{listed}{quote}{spacing}");
        if is_explained {
            done.add(text)
        } else {
            done.guess(text)
        }

        let term = self.measured(field);
        let longest = seen.words().map(|word| word.chars().count()).max().unwrap_or(1);
        if let Some((length, is_sure)) = length {
            let text = format!("{term} = {length}");
            if is_sure {
                done.add(text)
            } else {
                done.guess(text)
            }
            if class.is_empty() && self.layout.has_many(field) {
                self.keep_single_marks(field, &Vec::from_iter(others.iter().map(char::to_string)), done);
            }
        } else if !self.has_high(field) {
            let shortest = seen.words().map(|word| word.chars().count()).min().unwrap_or(1);
            done.guess(format!("{shortest} ≤ {term} ≤ {longest}"));
        } else if !self.has_low(field) {
            self.add_low(field, 1, done);
        }
    }

    /// The class or the marks in a story's `a와 b로만 이루어진 문자열`, if they cover what the samples use.
    fn characters_in_story(&self, used: &BTreeSet<char>) -> (String, String) {
        let stories = self
            .clauses
            .iter()
            .filter(|clause| clause.section == Section::Story && has(&clause.tokens, MadeOf));
        for token in stories.flat_map(|clause| &clause.tokens) {
            let marks: Option<String> =
                token.text.split('\t').map(|mark| mark.parse::<char>().ok()).collect();
            match (token.kind, marks) {
                (Choice, Some(marks)) if used.iter().all(|&c| marks.contains(c) && c.is_alphanumeric()) => {
                    return (String::new(), marks);
                }
                (Characters, _) if used.iter().all(|&c| is_in_class(&token.text, c)) => {
                    return (token.text.clone(), String::new());
                }
                _ => {}
            }
        }
        Default::default()
    }

    /// The term that is always the length of the text, and whether the statement bears it out.
    fn length_of(&self, field: usize) -> Option<(String, bool)> {
        let seen = &self.seen[field];
        let row = &self.layout.rows[self.layout.fields[field].row];
        let mut candidates: Vec<usize> = seen
            .lengths
            .iter()
            .copied()
            .filter(|&other| !self.layout.is_count(other) || Some(self.name(other)) == row.count.as_deref())
            .collect();
        let counts = &self.mentions.list[row.mention].counts;
        if let Some(&named) = seen
            .lengths
            .iter()
            .find(|&&other| counts.iter().any(|term| self.layout.find(term) == Some(other)))
        {
            return Some((self.name(named).to_owned(), true));
        }
        if seen.words().all(|word| word.chars().count() == 1) && candidates.is_empty() {
            return Some(("1".to_owned(), true));
        }
        // If the samples' grids are all square, the side that does not count the rows is the width.
        if candidates.len() > 1 {
            candidates.retain(|&other| Some(self.name(other)) != row.count.as_deref());
        }
        if let Some(&first) = candidates.first() {
            return Some((self.name(first).to_owned(), candidates.len() == 1));
        }
        let rows: usize = row.count.as_ref()?.parse().ok()?;
        seen.words().all(|word| word.chars().count() == rows).then(|| (rows.to_string(), true))
    }

    /// A text with bounds of its own may also have its length on an earlier line.
    pub(super) fn tie_lengths(&mut self) {
        for text in 0..self.seen.len() {
            let is_length = |other: &&usize| {
                self.layout.fields[**other]
                    .title
                    .iter()
                    .any(|noun| ["길이", "length"].contains(&noun.as_str()))
            };
            if self.types[text] == Type::Text
                && self.has_high(text)
                && let Some(&length) = self.seen[text].lengths.iter().find(is_length)
            {
                let text = format!("{} = {}", self.measured(text), self.name(length));
                self.rules.push(Rule { text, sentence: None, low: vec![length], high: vec![length] });
            }
        }
    }
}

/// `class` is a run of ranges, such as `a-z0-9`.
fn is_in_class(class: &str, character: char) -> bool {
    class
        .as_bytes()
        .chunks(3)
        .any(|range| (char::from(range[0])..=char::from(range[range.len() - 1])).contains(&character))
}
