//! Proposes `input_format` and `constraints` for a problem, from its statement and its samples.
//!
//! | Step | Job | For `첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)` |
//! |---|---|---|
//! | `sentences` | Finds the sections and their sentences | Two sentences on the input |
//! | `words` | Gives each word a meaning | 첫째 줄 is line 1, `N` is a name |
//! | `clauses` | Sets formulas apart from words | `1 ≤ N ≤ 9` is a chain |
//! | `commands` | Finds lines such as `push X: …` | There are none |
//! | `layout` | Finds the lines that fit the words and the samples | `N` |
//! | `limits` | Makes rules, and notes what it could not read | `1 ≤ N ≤ 9` |
//!
//! The result is kept only if the real parser reads it, every sample satisfies it, and an input can be drawn.

mod clauses;
mod commands;
mod layout;
mod limits;
mod sentences;
#[cfg(test)]
mod tests;
mod words;
mod writing;

use super::words_of_several_answers;
use crate::authoring::NewCase;
use judge_inputs::{Description, Lines};
use limits::Limits;

/// The layout is searched on this many bytes of samples. Larger samples are only checked at the end.
const MOST_SEARCHED_BYTES: usize = 20_000;
const MOST_SHOWN_TESTS: usize = 6;
const MOST_CLAUSES: usize = 600;
/// If the samples break more rules than this, we trust none of our reading.
const MOST_MISREAD: usize = 6;
/// The lines of `constraints` are numbered from here, to tell them from those of `input_format`.
const FIRST_RULE: usize = 1000;

/// A description that all samples satisfy.
pub struct Proposal {
    format: String,
    constraints: String,
    /// The sentences that may restrict the input further, each with the nearest form.
    unread: Vec<(String, Option<String>)>,
    /// The lines of `constraints` that stand in for limits that were not found.
    guesses: Vec<String>,
}

impl Proposal {
    /// `statement` is the text above the samples.
    pub(crate) fn of(statement: &str, samples: &[NewCase], has_special_judge: bool) -> Option<Proposal> {
        Some(Proposal::read(statement, samples, None)?.with_checker_in_mind(statement, has_special_judge))
    }

    /// For a sample of `count` tests that is cut short. The page does not say how many of them `shown` has.
    pub(crate) fn of_first_tests(statement: &str, count: usize, shown: &str) -> Option<Proposal> {
        let with_shown = |tests: usize| {
            let sample = NewCase { input: format!("{tests}\n{shown}").into(), ..NewCase::default() };
            Proposal::read(statement, &[sample], Some(count))
        };

        let best = (1..=MOST_SHOWN_TESTS)
            .filter_map(with_shown)
            .min_by_key(|found| found.unread.len() + found.guesses.len());
        best.map(|found| found.with_checker_in_mind(statement, false))
    }

    /// Keeps hidden tests off if several answers may be right.
    fn with_checker_in_mind(mut self, statement: &str, has_special_judge: bool) -> Proposal {
        if has_special_judge || words_of_several_answers(statement).is_some() {
            self.wait_for_checker();
        }
        self
    }

    /// `whole_count` is how many tests the sample has in all, if we have only its first few.
    fn read(statement: &str, samples: &[NewCase], whole_count: Option<usize>) -> Option<Proposal> {
        let sentences = sentences::of_statement(statement);
        let (output, clauses): (Vec<_>, Vec<_>) = clauses::of_sentences(&sentences)
            .into_iter()
            .partition(|clause| clause.section == sentences::Section::Output);
        if clauses.len() > MOST_CLAUSES {
            return None;
        }
        let searched = searched(samples)?;
        let mentions = layout::find_mentions(&clauses, &searched);
        let mut found = layout::find(&mentions, &commands::listed_in(&sentences), &searched)?;
        if let Some(count) = whole_count {
            // A wrong guess would refuse the whole sample when it is added.
            if found.layout.tests != layout::Tests::Counted
                || found.layout.rows.iter().any(|row| row.is_guess)
            {
                return None;
            }
            found.most_tests = found.most_tests.max(count);
        }
        let mut limits = Limits::read(found, &clauses, &output, &mentions);
        // A statement without any limits, as BaekjoonHub often saves it, leaves too little to go on.
        if limits.rules.is_empty() && !limits.completed().guesses.is_empty() {
            return None;
        }
        let format = limits.layout().format(limits.name_of_tests());
        for _ in 0..MOST_MISREAD {
            let completed = limits.completed();
            let constraints: String = completed.rules.iter().map(|rule| format!("{}\n", rule.text)).collect();
            let Err(line) = test(&format, &constraints, samples) else {
                let unread = limits
                    .unread
                    .iter()
                    .map(|&at| (sentences[at].text.clone(), limits.nearest(at)))
                    .chain(limits.doubts.iter().map(|doubt| (doubt.clone(), None)))
                    .collect();
                return Some(Proposal { format, constraints, unread, guesses: completed.guesses });
            };
            // We must have misread that rule. The rules of the statement come first in both lists.
            let at = line.checked_sub(FIRST_RULE).filter(|&at| at < limits.rules.len())?;
            let misread = limits.rules.remove(at);
            limits.unread.extend(misread.sentence);
        }
        None
    }
}

/// The first samples that are small enough to search on. `None` if there is none.
fn searched(samples: &[NewCase]) -> Option<Vec<&str>> {
    let (mut chosen, mut bytes) = (Vec::new(), 0);
    for sample in samples {
        if bytes + sample.input.len() <= MOST_SEARCHED_BYTES {
            bytes += sample.input.len().max(MOST_SEARCHED_BYTES / 20);
            chosen.push(str::from_utf8(&sample.input).ok()?);
        }
    }
    (!chosen.is_empty()).then_some(chosen)
}

/// The error is the line that cannot be read, that a sample breaks, or that no input satisfies.
fn test(format: &str, constraints: &str, samples: &[NewCase]) -> Result<(), usize> {
    let (format, constraints) =
        (Lines { text: format, first_line: 1 }, Lines { text: constraints, first_line: FIRST_RULE });
    let description = Description::parse(format, constraints).map_err(|mistake| mistake.line)?;
    samples
        .iter()
        .try_for_each(|sample| description.check(&sample.input).map(drop))
        .map_err(|breach| breach.line)?;
    description.verify().map_err(|mistake| mistake.line)
}
