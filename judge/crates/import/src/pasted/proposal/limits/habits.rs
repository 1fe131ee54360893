//! Keeps what all samples do, where a statement often takes it for granted.
//!
//! A habit that the problem does not really have only makes the inputs fewer, so it accuses nobody.

use super::super::words::Kind::*;
use super::graphs::LOOPS;

use super::story::says;
use super::{Limits, Rule, Type};
use judge_base::text::label;

/// A shorter list or a smaller table may have a habit by chance.
const SHORTEST_EVIDENCE: usize = 3;

impl Limits<'_> {
    pub(super) fn keep_habits(&mut self) {
        for field in 0..self.seen.len() {
            let habits = [
                self.permutation(field),
                self.drawn_from_earlier(field),
                self.habit_of_pair(field),
                self.selection(field),
            ];
            for text in habits.into_iter().flatten() {
                let reason = label("as in every sample", "모든 예제가 그렇습니다");
                self.rules.push(Rule::plain(format!("{text}  # {reason}")));
            }
            self.doubts.extend(self.habit_of_table(field).map(str::to_owned));
        }
    }

    /// A list that may go up to its length, and has each of those numbers once.
    fn permutation(&self, field: usize) -> Option<String> {
        let (name, tests, own) = (self.name(field), &self.seen[field].tests, &self.layout.fields[field]);
        let length = own.size.as_ref().xor(self.layout.rows[own.row].count.as_ref())?;
        let is_described = self.rules.iter().any(|rule| rule.text.starts_with(&format!("{name} is ")));
        let is_bound_by_length =
            self.rules.iter().any(|rule| rule.text.ends_with(&format!("{name} ≤ {length}")));
        let is_shown =
            self.seen[field].are_permutations() && tests.iter().any(|test| test.len() >= SHORTEST_EVIDENCE);
        (is_bound_by_length && is_shown && !is_described).then(|| format!("{name} is a permutation"))
    }

    /// `M` numbers up to `N`, where `M` is at most `N`, usually pick different ones of `N` things.
    fn selection(&self, field: usize) -> Option<String> {
        let (name, size) = (self.name(field), self.layout.fields[field].size.as_ref()?);
        let is_at_most = |term: &str, most: &str| {
            self.rules.iter().any(|rule| rule.text.contains(&format!("{term} ≤ {most}")))
        };
        let picks = (0..field)
            .map(|at| self.name(at))
            .any(|most| most != size && is_at_most(name, most) && is_at_most(size, most));
        let is_shown =
            !self.seen[field].has_repeats() && self.seen[field].tests.iter().any(|test| test.len() > 1);
        (picks && is_shown && !self.allows(&["같", "중복", "여러"])).then(|| format!("{name} is distinct"))
    }

    /// A list of names that all come from an earlier list.
    fn drawn_from_earlier(&self, field: usize) -> Option<String> {
        let is_of_names = |at: usize| {
            self.types[at] == Type::Text
                && self.layout.has_many(at)
                && self.seen[at].words().any(|word| word.len() >= SHORTEST_EVIDENCE)
        };
        let pairs = |source: usize| self.seen[field].tests.iter().zip(&self.seen[source].tests);
        let times = |list: &[String], word: &String| list.iter().filter(|other| *other == word).count();
        let source = (0..field)
            .filter(|&at| is_of_names(at) && is_of_names(field))
            .find(|&at| pairs(at).all(|(own, source)| own.iter().all(|word| source.contains(word))))?;
        let is_subset =
            pairs(source).all(|(own, source)| own.iter().all(|word| times(own, word) <= times(source, word)));
        let relation = if is_subset { "is a subset of" } else { "in" };
        Some(format!("{} {relation} {}", self.name(field), self.name(source)))
    }

    /// Two numbers up to `N` on a repeated line are an edge between two vertices, or else a range that rises.
    fn habit_of_pair(&self, second: usize) -> Option<String> {
        let (first, ..) = self.edge(second.checked_sub(1)?, second)?;
        let (one, other) = (self.name(first), self.name(second));
        let relations = [
            format!("{one} != {other}"),
            format!("{one} < {other}"),
            format!("{one} ≤ {other}"),
            format!("({one}, {other}) is a"),
        ];
        if self.rules.iter().any(|rule| {
            relations.iter().any(|relation| rule.text.contains(relation))
                && !rule.text.contains("is a connected graph")
        }) {
            return None;
        }
        let (firsts, seconds) = self.seen[first].numbers().zip(self.seen[second].numbers())?;
        let always = |holds: fn(&i128, &i128) -> bool| {
            firsts.len() == seconds.len() && firsts.iter().zip(&seconds).all(|(one, other)| holds(one, other))
        };
        if self.is_of_links(first) {
            return (always(i128::ne) && !self.allows(&LOOPS)).then(|| format!("{one} != {other}"));
        }
        let is_range = self.clauses.iter().any(|clause| {
            says(&clause.tokens, &["구간", "range", "interval"])
                || clause.tokens.windows(2).any(|two| two[1].kind == Until && two[0].kind != Line)
                    && clause.tokens.iter().any(|token| token.text == other)
        });
        (is_range && always(i128::le)).then(|| format!("{one} ≤ {other}"))
    }

    /// What every sample's table is like, if a description cannot say it.
    fn habit_of_table(&self, field: usize) -> Option<&'static str> {
        let tables = self.tables(field)?;
        let is_telling = |table: &Table| {
            table.len() >= SHORTEST_EVIDENCE && table.iter().flatten().any(|cell| *cell != table[0][0])
        };
        let is_square = |table: &Table| table.iter().all(|row| row.len() == table.len());
        let has_zero_diagonal =
            |table: &Table| is_square(table) && (0..table.len()).all(|at| table[at][at] == "0");
        let is_symmetric = |table: &Table| {
            is_square(table)
                && (0..table.len()).all(|row| (0..row).all(|column| table[row][column] == table[column][row]))
        };
        let has_border = |table: &Table| {
            let ends = table.iter().flat_map(|row| [row.first(), row.last()]).flatten();
            table[0].iter().chain(&table[table.len() - 1]).chain(ends).all(|cell| *cell == table[0][0])
        };
        if !tables.iter().any(is_telling) {
            None
        } else if tables.iter().all(has_zero_diagonal) || tables.iter().all(is_symmetric) {
            Some(label(
                "In every sample, the table is symmetric or has only zeros on its diagonal.",
                "모든 예제에서 표가 대칭이거나 대각선이 0입니다.",
            ))
        } else if tables.iter().all(has_border) {
            Some(label(
                "In every sample, the cells on the grid's border are all the same.",
                "모든 예제에서 격자의 가장자리 칸이 모두 같습니다.",
            ))
        } else {
            None
        }
    }

    /// The cells of each test, if the field is a grid of numbers or characters.
    fn tables(&self, field: usize) -> Option<Vec<Table>> {
        let (own, seen) = (&self.layout.fields[field], &self.seen[field]);
        let rows = self
            .layout
            .fields
            .iter()
            .position(|other| Some(&other.name) == self.layout.rows[own.row].count.as_ref())?;
        if own.size.is_none() && (self.types[field] != Type::Text || seen.lengths.is_empty()) {
            return None;
        }
        let mut tables = Vec::new();
        for (words, rows) in
            seen.tests.iter().zip(self.seen[rows].numbers()?).filter(|(words, _)| !words.is_empty())
        {
            tables.push(match own.size {
                Some(_) => words
                    .chunks((words.len() / rows.max(1) as usize).max(1))
                    .map(<[String]>::to_vec)
                    .collect(),
                None => words.iter().map(|word| word.chars().map(String::from).collect()).collect(),
            });
        }
        Some(tables)
    }
}

type Table = Vec<Vec<String>>;
