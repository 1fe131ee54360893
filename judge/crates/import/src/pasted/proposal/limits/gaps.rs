//! Gives every field the type and the bounds that a description needs.
//!
//! Where the statement is silent, we stay within what the samples have, because that much is surely allowed.

use std::collections::BTreeSet;

use super::super::layout::Tests;
use super::super::sentences::Section;
use super::super::words::Kind::*;

use super::{Limits, Rule, Type};
use judge_base::text::label;

/// A legend, such as `0은 빈 칸, 1은 벽`, explains no more values than this.
pub(super) const LONGEST_LEGEND: usize = 10;

/// All lines of `constraints`, and those among them that only the samples speak for.
pub(crate) struct Completed {
    pub rules: Vec<Rule>,
    pub guesses: Vec<String>,
}

impl Completed {
    pub(super) fn add(&mut self, text: String) {
        if self.rules.iter().all(|rule| rule.text != text) {
            self.rules.push(Rule::plain(text));
        }
    }

    pub(super) fn guess(&mut self, text: String) {
        self.add(format!("{text}  # {}", label("only as far as the samples go", "예제에 나온 범위까지만")));
        self.guesses.push(text);
    }
}

impl Limits<'_> {
    /// A name for the number of tests, if the input does not give that number.
    pub(crate) fn name_of_tests(&self) -> &'static str {
        if self.layout.fields.iter().any(|field| field.name.eq_ignore_ascii_case("tests")) {
            "rounds"
        } else {
            "tests"
        }
    }

    pub(crate) fn completed(&self) -> Completed {
        let mut done = Completed { rules: self.rules.clone(), guesses: Vec::new() };
        let few_tests = |name: &str| {
            format!(
                "1 ≤ {name} ≤ {}  # {}",
                self.most_tests,
                label("the statement gives no limit", "문제에 제한이 없습니다")
            )
        };
        if matches!(self.layout.tests, Tests::Uncounted(_)) {
            done.add(few_tests(self.name_of_tests()));
        }
        for field in 0..self.seen.len() {
            match self.types[field] {
                Type::Integer if field == 0 && self.layout.tests == Tests::Counted && !self.has_high(0) => {
                    done.add(few_tests(self.name(0)))
                }
                Type::Integer => self.complete_integer(field, &mut done),
                Type::Decimal => self.complete_decimal(field, &mut done),
                Type::Text if self.notes[field].is_listed => {}
                Type::Text => self.complete_text(field, &mut done),
            }
        }
        done
    }

    fn complete_integer(&self, field: usize, done: &mut Completed) {
        let (name, numbers) = (self.name(field), self.seen[field].numbers().unwrap_or_default());
        let (least, most) =
            (numbers.iter().copied().min().unwrap_or(0), numbers.iter().copied().max().unwrap_or(0));
        let floor = self.notes[field].floor;
        if !self.has_high(field) {
            let legend: BTreeSet<i128> = self
                .legend(Some(field), false)
                .iter()
                .filter_map(|value| value.replace(' ', "").parse().ok())
                .collect();
            let is_explained = (2..=LONGEST_LEGEND).contains(&legend.len())
                && numbers.iter().all(|number| legend.contains(number));
            if is_explained && !self.layout.is_count(field) {
                let values: Vec<String> = legend.iter().map(i128::to_string).collect();
                done.add(format!("{name} in {{{}}}", values.join(", ")));
                self.keep_single_marks(field, &values, done);
            } else {
                done.guess(format!("{} ≤ {name} ≤ {most}", floor.unwrap_or(1).min(least)));
            }
        } else if !self.has_low(field) {
            match floor.unwrap_or(least.min(1)) {
                low @ 0.. => self.add_low(field, low, done),
                low => done.guess(format!("{low} ≤ {name}")),
            }
        } else if let Some(floor) = floor {
            // The words may say 자연수 where the formula allows 0.
            let says_so = |rule: &Rule| {
                rule.low.contains(&field)
                    && !rule.text.starts_with(['-', '|'])
                    && (floor == 0 || !rule.text.starts_with("0 ≤"))
            };
            if !self.rules.iter().any(says_so) && least >= floor {
                done.add(format!("{floor} ≤ {name}"));
            }
        }
    }

    /// Puts the lower bound in front of the upper one, if that has a line of its own.
    pub(super) fn add_low(&self, field: usize, low: i128, done: &mut Completed) {
        let term = self.measured(field);
        match done.rules.iter_mut().find(|rule| {
            rule.text.starts_with(&format!("{term} ≤")) || rule.text.starts_with(&format!("{term} <"))
        }) {
            Some(rule) => rule.text = format!("{low} ≤ {}", rule.text),
            None => done.add(format!("{low} ≤ {term}")),
        }
    }

    /// Real numbers come with a tolerance and with promises about rounding, so they are always left to a person.
    fn complete_decimal(&self, field: usize, done: &mut Completed) {
        let (name, words) = (self.name(field), || self.seen[field].words());
        let places = words()
            .filter_map(|word| word.split_once('.'))
            .map(|(_, places)| places.len())
            .max()
            .unwrap_or(1);
        done.guess(format!("{name} is decimal with {places} places"));
        let by_value = |one: &&str, other: &&str| {
            one.parse().unwrap_or(0.0_f64).total_cmp(&other.parse().unwrap_or(0.0))
        };
        if let Some((least, most)) = words().min_by(by_value).zip(words().max_by(by_value)) {
            if !self.has_low(field) {
                done.guess(format!("{least} ≤ {name}"));
            }
            if !self.has_high(field) {
                done.guess(format!("{name} ≤ {most}"));
            }
        }
    }

    /// A mark that every sample's map has exactly once, such as its start, must be there once.
    pub(super) fn keep_single_marks(&self, field: usize, marks: &[String], done: &mut Completed) {
        if marks.len() >= 3 && self.layout.has_many(field) {
            marks
                .iter()
                .filter_map(|mark| self.count_of_mark(field, mark, "="))
                .for_each(|rule| done.add(rule));
        }
    }

    /// The numbers and characters that the section on the input explains or lists.
    pub(super) fn legend(&self, of_field: Option<usize>, with_story: bool) -> Vec<&str> {
        let mut values = Vec::new();
        for (index, clause) in self
            .clauses
            .iter()
            .enumerate()
            .filter(|(_, clause)| with_story || clause.section != Section::Story)
        {
            // The legend of a grid is not that of a single value on a later line.
            if clause.section == Section::Input
                && of_field.is_some_and(|field| {
                    !self.layout.has_many(field) && !self.fields_at(index).contains(&field)
                })
            {
                continue;
            }
            for (at, token) in clause.tokens.iter().enumerate() {
                let is_alone = clause.tokens.get(at + 1).is_none_or(|next| {
                    !matches!(next.kind, Unit | Letters | Line | Nth | From | Until | Of | Integer)
                });
                if matches!(token.kind, Term | Quoted | Symbol)
                    && is_alone
                    && (token.kind == Quoted || self.layout.find(&token.text).is_none())
                {
                    values.push(token.text.as_str());
                } else if token.kind == Choice {
                    values.extend(token.text.split('\t'));
                }
            }
        }
        values
    }
}
