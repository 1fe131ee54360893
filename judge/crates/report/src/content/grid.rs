//! The grid: a row for each case and a column for each solution, with a time or a verdict in each cell.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use judge_base::text::label;
use judge_base::units::milliseconds;
use judge_base::visible;
use judge_engine::results::{CaseResult, ProblemResult, SolutionResult};
use judge_study::verdict::Verdict;

/// Two times differ when one is this many times the other, and at least `LEAST_TIME_GAP` longer.
const LEAST_TIME_RATIO: u32 = 3;
const LEAST_TIME_GAP: Duration = Duration::from_millis(30);

pub(crate) struct Grid<'a> {
    /// The solutions that ran, each with its position in the ranking table.
    pub columns: Vec<(usize, &'a SolutionResult)>,
    pub rows: Vec<Row<'a>>,
}

#[derive(Clone)]
pub(crate) struct Row<'a> {
    name: String,
    /// What the input is like. Only generated cases have this, because their names say so little.
    pub input_summary: Option<String>,
    /// The row stands for several cases, and each cell shows the worst of them.
    pub is_merged: bool,
    beyond: bool,
    /// `None` where the solution was not given the case.
    pub cells: Vec<Option<&'a CaseResult>>,
}

impl<'a> Grid<'a> {
    pub(crate) fn of(problem: &'a ProblemResult) -> Grid<'a> {
        let columns: Vec<_> =
            problem.solutions.iter().enumerate().filter(|(_, solution)| !solution.cases.is_empty()).collect();
        let mut rows = BTreeMap::new();
        for (column, (_, solution)) in columns.iter().enumerate() {
            for case in &solution.cases {
                let empty_row = || Row {
                    name: visible::line(&case.name),
                    input_summary: case.input_summary.as_ref().map(|text| visible::line(text.to_string())),
                    is_merged: false,
                    beyond: case.beyond,
                    cells: vec![None; columns.len()],
                };
                rows.entry((case.beyond, case.index)).or_insert_with(empty_row).cells[column] = Some(case);
            }
        }
        Grid { columns, rows: rows.into_values().collect() }
    }

    /// Whether some solution does better on one case than on another. If none does, the grid would
    /// only repeat the ranking table.
    pub(crate) fn differs_by_case(&self) -> bool {
        self.columns.iter().any(|(_, solution)| {
            let cases = &solution.cases;
            let has_failure = cases.iter().any(|case| case.verdict.is_failure());
            let is_mixed = has_failure && cases.iter().any(CaseResult::ran_well);
            is_mixed || solution.beyond().any(CaseResult::ran_well) || times_differ(solution)
        })
    }

    /// Explains the signs that occur in this grid.
    pub(crate) fn legend(&self) -> Vec<&'static str> {
        let mut lines = Vec::new();
        if self.rows.iter().any(|row| row.beyond) {
            lines.push(label(
                "* beyond the statement's range: changes no verdict",
                "* 문제의 범위 밖 케이스: 결과에 영향을 주지 않습니다",
            ));
        }
        let cases = || self.rows.iter().flat_map(|row| row.cells.iter().flatten());
        if cases().any(|case| case.is_agreed) {
            lines.push(label("= another member gave the same answer", "= 다른 멤버와 답이 같습니다"));
        }
        if cases().any(|case| case.is_unchecked && !case.is_agreed) {
            lines.push(label("? nobody checked the answer", "? 답이 맞는지는 확인하지 못했습니다"));
        }
        lines
    }

    /// Merges rows, so that at most about `most` are left of the written cases and of the generated ones.
    pub(crate) fn shortened(self, most: usize) -> Grid<'a> {
        if self.rows.len() <= most {
            return self;
        }
        let kind = |row: &Row<'_>| (row.beyond, row.input_summary.is_some());
        let mut rows = Vec::new();
        for section in self.rows.chunk_by(|a, b| kind(a) == kind(b)) {
            if section[0].input_summary.is_some() {
                rows.extend(self.shortened_generated(section, most / 2));
            } else {
                rows.extend(section.chunks(section.len().div_ceil(most)).map(merged_neighbours));
            }
        }
        Grid { rows, ..self }
    }

    /// Keeps a row for each generated case that stands out, and merges the others. Neighbouring
    /// generated cases have nothing in common, so merging by position would hide what makes one fail.
    fn shortened_generated(&self, rows: &[Row<'a>], most_single: usize) -> Vec<Row<'a>> {
        let mut counts = BTreeMap::new();
        for row in rows {
            *counts.entry(row.outcomes()).or_insert(0) += 1;
        }
        let usual = counts.into_iter().max_by_key(|(_, count)| *count).map(|(outcomes, _)| outcomes);
        let is_usual = |row: &Row<'_>| Some(row.outcomes()) == usual;

        // The most telling come first: each solution's first failure, its slowest case, then the rest.
        let mut candidates = Vec::new();
        for column in 0..self.columns.len() {
            let has_failed = |row: &Row<'_>| row.cells[column].is_some_and(|case| case.verdict.is_failure());
            // The report goes on to show the first failure, so it has a row even if most cases fail.
            if !rows.iter().all(has_failed) {
                candidates.extend(rows.iter().position(has_failed));
            }
            candidates.extend(rows.iter().position(|row| has_failed(row) && !is_usual(row)));
        }
        for (column, (_, solution)) in self.columns.iter().enumerate() {
            if times_differ(solution) {
                candidates
                    .extend((0..rows.len()).max_by_key(|&at| rows[at].cells[column].map(|case| case.cpu)));
            }
        }
        candidates
            .extend((0..rows.len()).filter(|&at| !is_usual(&rows[at]) && !rows[at].has_unreached_case()));
        let mut single = BTreeSet::new();
        for position in candidates {
            if single.len() < most_single {
                single.insert(position);
            }
        }

        let (mut shown, mut unusual_rest, mut usual_rest) = (Vec::new(), Vec::new(), Vec::new());
        for (position, row) in rows.iter().enumerate() {
            if single.contains(&position) {
                shown.push(row.clone());
            } else if is_usual(row) {
                usual_rest.push(row.clone());
            } else {
                unusual_rest.push(row.clone());
            }
        }
        for rest in [unusual_rest, usual_rest] {
            if !rest.is_empty() {
                shown.push(merged_generated(&rest, !shown.is_empty()));
            }
        }
        shown
    }
}

fn times_differ(solution: &SolutionResult) -> bool {
    let times = || solution.cases.iter().filter(|case| case.ran_well()).map(|case| case.cpu);
    let (fastest, slowest) = (times().min().unwrap_or_default(), times().max().unwrap_or_default());
    slowest >= fastest * LEAST_TIME_RATIO && slowest >= fastest + LEAST_TIME_GAP
}

/// One row for written cases that follow each other, named like `secret/1..5`.
fn merged_neighbours<'a>(rows: &[Row<'a>]) -> Row<'a> {
    let [first, .., last] = rows else {
        return rows[0].clone();
    };
    // A folder that both names share is written once.
    let folder = &first.name[..first.name.rfind('/').map_or(0, |slash| slash + 1)];
    let name = format!("{}..{}", first.name, last.name.strip_prefix(folder).unwrap_or(&last.name));
    merged(rows, name, None)
}

fn merged_generated<'a>(rows: &[Row<'a>], follows_others: bool) -> Row<'a> {
    if let [only] = rows {
        return only.clone();
    }
    let count = rows.len();
    let name = if follows_others {
        text!("{count} more generated", "그 밖의 생성 케이스 {count}개")
    } else {
        text!("{count} generated", "생성 케이스 {count}개")
    };
    let sizes = || rows.iter().flat_map(|row| row.cells.iter().flatten()).filter_map(|case| case.size);
    let summary = match (sizes().reduce(f64::min), sizes().reduce(f64::max)) {
        (Some(least), Some(most)) if least < most => text!("sizes {least} to {most}", "크기 {least}~{most}"),
        (Some(size), _) => text!("size {size}", "크기 {size}"),
        _ => text!("various inputs", "여러 가지 입력"),
    };
    merged(rows, name.to_string(), Some(summary.to_string()))
}

/// Each cell is the solution's first failure among `rows`, or else its slowest run.
fn merged<'a>(rows: &[Row<'a>], name: String, input_summary: Option<String>) -> Row<'a> {
    let worst = |column: usize| {
        let cases = || rows.iter().filter_map(|row| row.cells[column]);
        let slowest = || cases().max_by_key(|case| (case.ran_well(), case.cpu));
        cases().find(|case| case.verdict.is_failure()).or_else(slowest)
    };
    let cells = (0..rows[0].cells.len()).map(worst).collect();
    Row { name, input_summary, is_merged: true, beyond: rows[0].beyond, cells }
}

impl Row<'_> {
    pub(crate) fn label(&self) -> String {
        format!("{}{}", self.name, if self.beyond { "*" } else { "" })
    }

    /// Whether a solution never ran this case, as after a TLE. That says nothing about the input.
    fn has_unreached_case(&self) -> bool {
        self.cells.iter().flatten().any(|case| case.verdict == Verdict::Skipped && !case.is_unchecked)
    }

    /// How each solution did on this case, without the times.
    fn outcomes(&self) -> Vec<Option<(&'static str, bool)>> {
        self.cells.iter().map(|cell| cell.map(|case| (case.verdict.code(), case.is_unchecked))).collect()
    }
}

/// The milliseconds of a case that ran well, or else its verdict.
pub(crate) fn cell(case: Option<&CaseResult>) -> String {
    match case {
        None => String::new(),
        Some(case) if case.ran_well() => {
            let ms = milliseconds(case.cpu);
            let decimals = usize::from(ms < 99.95);
            let sign = match (case.is_agreed, case.is_unchecked) {
                (true, _) => "=",
                (_, true) => "?",
                _ => "",
            };
            format!("{ms:.decimals$}{sign}")
        }
        Some(case) => case.verdict.code().to_owned(),
    }
}

/// A solution's short label, for where its name does not fit: A to Z, then numbers.
pub(crate) fn letter(position: usize) -> String {
    if position < 26 { char::from(b'A' + position as u8).to_string() } else { (position + 1).to_string() }
}
