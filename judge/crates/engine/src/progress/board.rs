//! The board as plain data: the problems, and what each member has handed in for them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::memory::Outcome;
use super::scope::{Scope, named_week};
use super::sources;
use crate::analysis::standings;
use crate::results::{ShownFile, SlowestTime};
use judge_base::names;
use judge_base::order::Order;
use judge_languages::{OTHER, Syntax};
use judge_study::history::{Dates, History};
use judge_study::verdict::Verdict;
use judge_study::{Moment, Solution, Study};

pub struct Scoreboard {
    pub members: Vec<String>,
    /// Set if members choose their own problems: how many each owes a week.
    pub problems_per_week: Option<usize>,
    /// The weeks in which anybody in the group handed something in, also if the board shows one member.
    active_weeks: Vec<String>,
    /// The rows are sorted by week. Problems without a week come last.
    pub rows: Vec<Row>,
}

/// One problem in one week.
pub struct Row {
    pub name: String,
    pub title: Option<String>,
    pub url: Option<String>,
    pub week: Option<String>,
    pub due: Option<Moment>,
    /// The entries are sorted by rank. Those without a rank come last.
    pub entries: Vec<Entry>,
}

/// One solution.
pub struct Entry {
    pub member: String,
    /// The path from the study's root.
    pub path: String,
    /// The title that is shown, such as `C++`.
    pub language: String,
    /// The name that `judge.toml` uses for the language, such as `cpp`.
    pub language_name: String,
    pub syntax: Syntax,
    pub outcome: Outcome,
    pub rank: Option<usize>,
    /// When it was first added to Git, as `YYYY-MM-DD`.
    pub date: Option<String>,
    /// Its `date` is after the problem's `due`.
    pub is_late: bool,
    /// It was handed in on time, but a commit after `due` has changed it.
    pub is_changed_after_due: bool,
    pub sources: Vec<ShownFile>,
    pub explanation: Option<ShownFile>,
}

/// How many problems a member has solved, has handed in, and has handed in late.
pub struct Tally {
    pub solved: usize,
    pub handed_in: usize,
    pub late: usize,
}

impl Scoreboard {
    /// `outcomes` are those of the scope's solutions, in their order.
    pub(crate) fn new(
        study: &Study,
        scope: &Scope,
        outcomes: &[Outcome],
        history: &History,
        with_sources: bool,
    ) -> Scoreboard {
        let solutions = &scope.selection.solutions;
        let weeks = weeks_of(study, solutions, history);
        let mut rows = Vec::new();
        for &index in &scope.selection.problems {
            let (file, problem) = (&study.problems[index], study.problem(index).ok());
            let due = problem.and_then(|problem| problem.due);
            // Members who choose their own problems may solve one problem in different weeks.
            let mut by_week: BTreeMap<Option<&String>, Vec<Entry>> = BTreeMap::new();
            for (at, solution) in solutions.iter().enumerate().filter(|(_, each)| each.problem == index) {
                let entry = Entry::new(study, solution, &outcomes[at], history, due, with_sources);
                by_week.entry(weeks[at].as_ref()).or_default().push(entry);
            }
            if by_week.is_empty() && study.settings.problems_per_week.is_none() {
                by_week.insert(problem.and_then(|problem| problem.week.as_ref()), Vec::new());
            }
            rows.extend(by_week.into_iter().map(|(week, entries)| Row {
                entries: ranked(entries),
                name: file.name.clone(),
                title: file.title.clone(),
                url: problem.and_then(|problem| problem.url.clone()),
                week: week.cloned(),
                due,
            }));
        }
        rows.order_by(|a, b| match (&a.week, &b.week) {
            (Some(a), Some(b)) => names::natural_order(a, b),
            (a, b) => a.is_none().cmp(&b.is_none()),
        });
        let mut active_weeks =
            Vec::from_iter(weeks_of(study, &study.solutions, history).into_iter().flatten());
        active_weeks.retain(|week| scope.week.as_ref().is_none_or(|chosen| chosen == week));
        active_weeks.order_by(|a, b| names::natural_order(a, b));
        active_weeks.dedup();
        Scoreboard {
            active_weeks,
            members: scope.members.clone(),
            problems_per_week: study.settings.problems_per_week,
            rows,
        }
    }

    /// Who has handed in what, without verdicts and dates. It reads no file, so it is there at once.
    pub fn before_judging(study: &Study, scope: &Scope) -> Scoreboard {
        let outcomes = vec![Outcome::awaited(); scope.selection.solutions.len()];
        Scoreboard::new(study, scope, &outcomes, &History::default(), false)
    }

    /// The rows of each week.
    pub fn weeks(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunk_by(|a, b| a.week == b.week)
    }

    /// The problems that a member has not handed in. Nobody lacks any if members choose their own.
    pub fn missing(&self, member: &str) -> Vec<&Row> {
        let lacks = |row: &&Row| self.problems_per_week.is_none() && row.best(member).is_none();
        self.rows.iter().filter(lacks).collect()
    }

    /// Under `problems_per_week`: each week in which a member handed in too few, and how many more they owe.
    pub fn owed(&self, member: &str) -> Vec<(&str, usize)> {
        let mut owed = Vec::new();
        for week in &self.active_weeks {
            let rows = self.weeks().find(|rows| rows[0].week.as_ref() == Some(week)).unwrap_or_default();
            let count = self.problems_per_week.unwrap_or(0).saturating_sub(Tally::of(rows, member).handed_in);
            if count > 0 {
                owed.push((week.as_str(), count));
            }
        }
        owed
    }
}

/// The week of each solution. If members choose their own problems and nothing names a week, the weeks are
/// those of the calendar, each called by its Monday.
fn weeks_of(study: &Study, solutions: &[Solution], history: &History) -> Vec<Option<String>> {
    let goes_by_calendar = study.settings.problems_per_week.is_some()
        && study.solutions.iter().all(|solution| named_week(study, solution).is_none());
    let week = |solution: &Solution| match goes_by_calendar {
        true => history.dates(&study.relative(&solution.path)).added.map(Moment::monday),
        false => named_week(study, solution),
    };
    solutions.iter().map(week).collect()
}

/// Sorts the entries, fastest first, and gives a rank to each that competes.
fn ranked(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.order_by_key(|entry| {
        (!entry.outcome.competes, !entry.is_accepted(), entry.outcome.cpu.filter(|_| entry.outcome.competes))
    });
    let time = |of: &Outcome| {
        Some(SlowestTime { cpu: of.cpu.filter(|_| of.competes)?, error: of.error, ..Default::default() })
    };
    let times: Vec<SlowestTime> = entries.iter().filter_map(|entry| time(&entry.outcome)).collect();
    for (entry, standing) in entries.iter_mut().zip(standings(&times)) {
        entry.rank = Some(standing.rank);
    }
    entries
}

impl Entry {
    fn new(
        study: &Study,
        solution: &Solution,
        outcome: &Outcome,
        history: &History,
        due: Option<Moment>,
        with_sources: bool,
    ) -> Entry {
        let (path, language) = (study.relative(&solution.path), study.language_of(solution).ok());
        let Dates { added, changed } = history.dates(&path);
        let is_after_due = |date: Option<Moment>| date.zip(due).is_some_and(|(date, due)| date.is_after(due));
        Entry {
            member: solution.member.clone().unwrap_or_default(),
            path,
            language: language.map(|language| language.title.clone()).unwrap_or_default(),
            language_name: language.map(|language| language.name.clone()).unwrap_or_default(),
            syntax: language.map_or(OTHER, |language| language.syntax),
            outcome: outcome.clone(),
            rank: None,
            date: added.map(Moment::day),
            is_late: is_after_due(added),
            is_changed_after_due: is_after_due(changed) && !is_after_due(added),
            sources: if with_sources { sources::of(study, &solution.path) } else { Vec::new() },
            explanation: if with_sources { sources::explanation(study, &solution.path) } else { None },
        }
    }

    /// Whether it is AC and, in a problem with subtasks, has all the points.
    pub fn is_accepted(&self) -> bool {
        self.outcome.verdict == Verdict::Accepted
            && self.outcome.score.is_none_or(|(score, most)| score >= most)
    }
}

impl Row {
    /// The solution that is shown for a member. We prefer an accepted one, then the one with more
    /// points, then one that was not late, then the fastest.
    pub fn best(&self, member: &str) -> Option<&Entry> {
        let own = self.entries.iter().filter(|entry| entry.member == member);
        own.min_by_key(|entry| {
            (
                !entry.is_accepted(),
                Reverse(entry.outcome.score.map(|(score, _)| score.to_bits())),
                entry.is_late,
                entry.is_changed_after_due,
            )
        })
    }
}

impl Tally {
    pub fn of(rows: &[Row], member: &str) -> Tally {
        let (mut solved, mut handed_in, mut late) = (HashSet::new(), HashSet::new(), 0);
        // A problem that was handed in in two weeks counts once.
        for row in rows {
            let Some(entry) = row.best(member) else { continue };
            handed_in.insert(&row.name);
            if entry.is_accepted() {
                solved.insert(&row.name);
            }
            late += usize::from(entry.is_late);
        }
        Tally { solved: solved.len(), handed_in: handed_in.len(), late }
    }
}
