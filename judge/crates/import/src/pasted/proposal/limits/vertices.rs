//! Bounds the numbers of vertices and the ends of intervals, which statements seldom put into formulas.

use super::super::layout::{Field, Row, Tests};
use super::super::sentences::Section;
use super::super::words::Kind::*;
use super::super::words::{Token, kinds};
use super::story::says;
use super::subjects::are_alike;
use super::{Limits, Rule, Type};

const VERTICES: [&str; 5] = ["번호", "정점", "노드", "vertex", "node"];

impl Limits<'_> {
    /// `두 정점의 번호` is from 1 to the `정점의 개수 N`, or from 0 if the statement counts that way.
    pub(super) fn number_vertices(&mut self) {
        let counts_from_zero = self.clauses.iter().any(|clause| {
            let is_numbering = says(&clause.tokens, &["번호"]);
            clause.tokens.windows(3).any(|three| {
                three[0].text == "0"
                    && (three[1].kind == Unit && three[2].kind == From
                        || is_numbering && three[1].kind == From)
            })
        });
        for field in 0..self.seen.len() {
            let title = &self.layout.fields[field].title;
            let is_number = title.last().is_some_and(|noun| VERTICES.contains(&noun.as_str()));
            // `두 도시` is listed as two fields with one title.
            let is_twin = |other: &Field| {
                other.row == self.layout.fields[field].row && other.title == *title && other.size.is_none()
            };
            let is_of_pair = self.layout.fields_of(is_twin).len() == 2 && self.layout.has_many(field);
            if self.has_high(field) || self.types[field] != Type::Integer || self.layout.is_count(field) {
                continue;
            }
            let mut nouns = self.nouns_numbered_by(field);
            if is_number || is_of_pair {
                nouns.extend(title.iter().rev().take(1 + usize::from(is_number)).map(String::as_str));
            }
            let lines = self.layout.rows[self.layout.fields[field].row].count.as_deref();
            let counts_them = |&earlier: &usize| {
                lines != Some(self.name(earlier)) && nouns.iter().any(|noun| self.counts(earlier, noun))
            };
            if let Some(count) = (0..field)
                .find(counts_them)
                .or_else(|| self.count_by_samples(field).filter(|_| !counts_from_zero))
            {
                let (name, count) = (self.name(field), self.name(count));
                let text = if counts_from_zero {
                    format!("0 ≤ {name} < {count}")
                } else {
                    format!("1 ≤ {name} ≤ {count}")
                };
                let clause =
                    self.mentions.list[self.layout.rows[self.layout.fields[field].row].mention].clauses[0];
                self.add(Rule { text, sentence: None, low: vec![field], high: vec![field] }, clause);
            }
        }
    }

    /// The first value of a test, if a list of edges has numbers from 1 up to just that value in the samples.
    fn count_by_samples(&self, field: usize) -> Option<usize> {
        let (count, row) = (usize::from(self.layout.tests == Tests::Counted), self.layout.fields[field].row);
        let line = self.layout.fields_of(|other| other.row == row && other.size.is_none());
        let ends = line.get(..2).filter(|ends| ends.contains(&field) && count < ends[0])?;
        let Row { count: lines, commands, .. } = &self.layout.rows[row];

        if lines.as_deref()? == self.name(count)
            || self.layout.has_many(count)
            || !commands.is_empty()
            || !self.is_of_links(field)
        {
            return None;
        }
        let mut reaches_count = false;
        for (test, most) in self.seen[count].numbers()?.into_iter().enumerate() {
            for word in ends.iter().flat_map(|&end| &self.seen[end].tests[test]) {
                reaches_count |= word.parse().ok().filter(|number| (1..=most).contains(number))? == most;
            }
        }
        reaches_count.then_some(count)
    }

    /// The 도시 of `A번 도시`, where `A` is the field.
    fn nouns_numbered_by(&self, field: usize) -> Vec<&str> {
        let stated = self.clauses.iter().filter(|clause| clause.section == Section::Input);
        let numbers = |three: &&[Token]| {
            three[0].is_name()
                && self.layout.find(&three[0].text) == Some(field)
                && three[1].text == "번"
                && three[2].kind == Noun
        };
        stated
            .flat_map(|clause| clause.tokens.windows(3))
            .filter(numbers)
            .map(|three| three[2].text.as_str())
            .collect()
    }

    /// Whether the field is the `N` of `도시의 수 N` or of `N개의 도시`.
    fn counts(&self, field: usize, noun: &str) -> bool {
        let is_titled = matches!(&self.layout.fields[field].title[..], [.., own, last] if are_alike(last, "수") && are_alike(own, noun));
        let says_so = |four: &[Token]| {
            kinds(four) == [Term, Unit, Of, Noun]
                && self.layout.find(&four[0].text) == Some(field)
                && are_alike(&four[3].text, noun)
        };
        is_titled
            || !self.layout.has_many(field)
                && self.clauses.iter().any(|clause| clause.tokens.windows(4).any(says_so))
    }

    /// The `왼쪽 끝` or `시작 시각` of an interval comes before its other end, if the samples agree.
    pub(super) fn order_intervals(&mut self) {
        for end in 1..self.seen.len() {
            let [first, second] = [end - 1, end].map(|field| &self.layout.fields[field]);
            let has_any = |field: &Field, nouns: &[&str]| {
                field.title.iter().any(|own| nouns.iter().any(|noun| own.starts_with(noun)))
            };
            let is_interval = first.row == second.row
                && has_any(first, &["왼쪽", "시작"])
                && !has_any(second, &["왼쪽", "시작"])
                && !has_any(first, &VERTICES);
            let is_ordered =
                self.rules.iter().any(|rule| rule.high.contains(&(end - 1)) && rule.low.contains(&end));
            let Some((starts, ends)) = self.seen[end - 1].numbers().zip(self.seen[end].numbers()) else {
                continue;
            };
            if is_interval
                && !is_ordered
                && self.edge(end - 1, end).is_none()
                && starts.iter().zip(&ends).all(|(start, end)| start <= end)
            {
                let sign = if starts.iter().zip(&ends).all(|(start, end)| start < end) { "<" } else { "≤" };
                self.rules.push(Rule::plain(format!("{} {sign} {}", first.name, second.name)));
            }
        }
    }

    /// The two fields and the number of vertices, if both are numbers of vertices on one repeated line.
    pub(super) fn edge(&self, from: usize, to: usize) -> Option<(usize, usize, String)> {
        let [first, second] = [from, to].map(|field| &self.layout.fields[field]);
        if first.row != second.row || second.size.is_some() || !self.layout.has_many(from) {
            return None;
        }
        let ends_at = |field: usize, count: &str| {
            let ends = [format!("≤ {count}"), format!("< {count}"), format!("≤ {count}-1")];
            self.rules
                .iter()
                .any(|rule| rule.high.contains(&field) && ends.iter().any(|end| rule.text.ends_with(end)))
        };
        let is_point = [first, second]
            .iter()
            .any(|field| field.title.last().is_some_and(|noun| are_alike(noun, "좌표")));
        let count = (0..from)
            .map(|count| self.name(count))
            .find(|count| ends_at(from, count) && ends_at(to, count) && !is_point)?;
        Some((from, to, count.to_owned()))
    }
}
