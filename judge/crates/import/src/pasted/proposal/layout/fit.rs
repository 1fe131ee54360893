//! Reads the samples by a layout, to see whether it fits and what each field has.

use std::collections::{BTreeSet, HashSet};

use super::{Layout, Tests};

/// The search stops after this many lines and words in all, so that no paste makes it slow.
const MOST_STEPS: usize = 500_000;
/// Starting on a sample costs about as much as reading this many words.
const STEPS_PER_SAMPLE: usize = 20;

/// The words of each line.
pub(super) type Sample<'a> = Vec<Vec<&'a str>>;

pub(super) fn sample(text: &str) -> Sample<'_> {
    text.trim_end().lines().map(|line| line.split_whitespace().collect()).collect()
}

/// What the samples have in one field.
#[derive(Clone, Default)]
pub(crate) struct Seen {
    /// The values of each test.
    pub tests: Vec<Vec<String>>,
    /// The fields whose value was always the length of this one's word.
    pub lengths: Vec<usize>,
}

impl Seen {
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.tests.iter().flatten().map(String::as_str)
    }

    /// Whether each test has every number from 1 to its length once.
    pub(crate) fn are_permutations(&self) -> bool {
        self.tests.iter().all(|test| {
            let numbers: BTreeSet<usize> = test.iter().filter_map(|word| word.parse().ok()).collect();
            numbers.into_iter().eq(1..=test.len())
        })
    }

    pub(crate) fn has_repeats(&self) -> bool {
        self.tests.iter().any(|test| test.iter().collect::<HashSet<_>>().len() < test.len())
    }

    /// `None` unless every word is an integer, written in the usual way.
    pub(crate) fn numbers(&self) -> Option<Vec<i128>> {
        self.words()
            .map(|word| word.parse().ok().filter(|number: &i128| number.to_string() == word))
            .collect()
    }
}

pub(super) struct Fitter<'a> {
    samples: &'a [Sample<'a>],
    steps: usize,
}

/// One pass through one sample.
struct Reader<'a> {
    layout: &'a Layout,
    lines: &'a [Vec<&'a str>],
    /// The latest value of each field that is a number.
    values: Vec<Option<i128>>,
    /// It is empty while the search only asks whether the first lines fit.
    seen: &'a mut [Seen],
    steps: &'a mut usize,
}

impl<'a> Fitter<'a> {
    pub(super) fn new(samples: &'a [Sample<'a>]) -> Fitter<'a> {
        Fitter { samples, steps: 0 }
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.steps > MOST_STEPS
    }

    /// Whether each sample begins with the layout's lines.
    pub(super) fn fits_start(&mut self, layout: &Layout) -> bool {
        self.samples.iter().all(|lines| {
            let values = vec![None; layout.fields.len()];
            Reader { layout, lines, values, seen: &mut [], steps: &mut self.steps }
                .rows(0..layout.rows.len())
                .is_some()
        })
    }

    /// What each field has and the most tests of a sample, if the layout fits all samples to their ends.
    pub(super) fn fit_whole(&mut self, layout: &Layout) -> Option<(Vec<Seen>, usize)> {
        let earlier = |field| Seen { tests: Vec::new(), lengths: (0..field).collect() };
        let mut seen: Vec<Seen> = (0..layout.fields.len()).map(earlier).collect();
        let mut most_tests = 1;
        for lines in self.samples {
            let values = vec![None; layout.fields.len()];
            most_tests = Reader { layout, lines, values, seen: &mut seen, steps: &mut self.steps }
                .whole()?
                .max(most_tests);
        }
        // A sentence with blanks is the last resort, and never a line of numbers.
        let is_text = |seen: &Seen| {
            seen.words().any(|word| word.contains(' '))
                && seen.words().any(|word| word.contains(char::is_alphabetic))
        };
        let is_sound = layout
            .fields
            .iter()
            .zip(&seen)
            .all(|(field, seen)| seen.words().next().is_some() && (!field.takes_line || is_text(seen)));
        is_sound.then_some((seen, most_tests))
    }
}

impl Reader<'_> {
    /// Returns the number of tests.
    fn whole(&mut self) -> Option<usize> {
        let rows = self.layout.rows.len();
        let mut tests = 0;
        match &self.layout.tests {
            Tests::One if rows > 0 => self.rows(0..rows)?,
            Tests::Counted if rows > 1 && self.layout.rows[0].count.is_none() => {
                self.rows(0..1)?;
                tests = usize::try_from(self.values[0]?).ok()?;
                (0..tests).try_for_each(|_| self.rows(1..rows))?;
            }
            Tests::Uncounted(marker) if rows > 0 && !self.lines.is_empty() => {
                self.lines = &self.lines[..self.lines.len() - usize::from(marker.is_some())];
                while !self.lines.is_empty() {
                    self.rows(0..rows)?;
                    tests += 1;
                }
            }
            _ => return None,
        }
        self.lines.is_empty().then_some(tests)
    }

    fn rows(&mut self, rows: std::ops::Range<usize>) -> Option<()> {
        *self.steps += STEPS_PER_SAMPLE;
        if *self.steps > MOST_STEPS {
            return None;
        }
        for row in rows {
            if row == 1 && self.layout.has_gaps {
                self.lines = self.lines.split_first().filter(|(gap, _)| gap.is_empty())?.1;
            }
            let fields = self.layout.fields_of(|field| field.row == row);
            for &field in &fields {
                self.seen.get_mut(field).into_iter().for_each(|seen| seen.tests.push(Vec::new()));
            }
            let count = self.layout.rows[row].count.as_deref().map_or(Some(1), |term| self.value_of(term))?;
            let (lines, rest) = self.lines.split_at_checked(count)?;
            for words in lines {
                if self.layout.rows[row].commands.is_empty() {
                    self.line(&fields, words)?
                } else {
                    self.command(row, words)?
                }
            }
            self.lines = rest;
        }
        Some(())
    }

    fn command(&mut self, row: usize, words: &[&str]) -> Option<()> {
        let (word, values) = words.split_first()?;
        let command = self.layout.rows[row]
            .commands
            .iter()
            .find(|command| command.word == *word && command.arguments.len() == values.len())?;
        let field = |name: &String| self.layout.fields.iter().position(|field| field.name == *name);
        let fields: Vec<usize> = command.arguments.iter().map(field).collect::<Option<_>>()?;
        self.line(&fields, values)
    }

    fn line(&mut self, fields: &[usize], mut words: &[&str]) -> Option<()> {
        *self.steps += 1 + words.len();
        for &at in fields {
            let field = &self.layout.fields[at];
            if field.takes_line {
                self.note(at, &words.join(" "));
                return Some(());
            }
            let (own, rest) =
                words.split_at_checked(field.size.as_deref().map_or(Some(1), |term| self.value_of(term))?)?;
            own.iter().for_each(|word| self.note(at, word));
            words = rest;
        }
        // While only the first lines are tried, the last of them may still get a list at its end.
        let may_go_on =
            self.seen.is_empty() && fields.last().is_some_and(|&last| self.layout.may_count_list(last));
        (words.is_empty() || may_go_on).then_some(())
    }

    fn note(&mut self, field: usize, word: &str) {
        self.values[field] = word.parse().ok();
        if let Some(seen) = self.seen.get_mut(field) {
            seen.lengths.retain(|&other| self.values[other] == Some(word.chars().count() as i128));
            seen.tests.last_mut().into_iter().for_each(|test| test.push(word.to_owned()));
        }
    }

    /// The value of a count such as `N`, `N - 1` or `2 * N - 1`. Longer terms are not tried.
    fn value_of(&self, term: &str) -> Option<usize> {
        let value = |piece: &str| {
            piece
                .parse()
                .ok()
                .or_else(|| self.values[self.layout.fields.iter().position(|field| field.name == piece)?])
        };
        let pieces: Vec<&str> = term.split(' ').collect();
        let (start, rest): (i128, _) = match &pieces[..] {
            [left, "*", right, rest @ ..] => (value(left)?.checked_mul(value(right)?)?, rest),
            [left, "^", right, rest @ ..] => {
                (value(left)?.checked_pow(value(right)?.try_into().ok()?)?, rest)
            }
            [only, rest @ ..] => (value(only)?, rest),
            [] => return None,
        };
        let total = match rest {
            [] => start,
            ["+", more] => start.checked_add(value(more)?)?,
            ["-", less] => start.checked_sub(value(less)?)?,
            _ => return None,
        };
        total.try_into().ok()
    }
}
