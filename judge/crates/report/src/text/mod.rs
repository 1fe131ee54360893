//! The report for a terminal, and the colours and tables that commands use for their own output.

pub(crate) mod disputes;
mod failures;
mod grid;
mod look;
mod overview;
mod ranking;
mod table;

use crate::content::mark::Mark;
use crate::content::{self, headings, remarks};
pub use failures::failure;
use judge_base::visible;
use judge_engine::results::{ProblemResult, Report};
pub(crate) use look::style_of_mark;
pub use look::{BAD, BOLD, DIM, GOOD, Look, ODD, PLAIN, style_of};
pub use table::Table;

pub(crate) fn render(report: &Report, look: Look) -> String {
    let summary = summary(report, look);
    let mut page = String::new();
    if content::overview::is_needed(report) {
        page = format!("{summary}\n{}", overview::table(report, look));
        if !look.verbose {
            return page + &overview::details(report, look) + &summary;
        }
    }
    for problem in &report.problems {
        page += &heading(problem, look);
        page += &format!("\n{}\n", ranking::fitting(problem, look).draw(look));
        page += &remarks(problem, look);
        page += &grid::render(problem, look);
        for solution in &problem.solutions {
            page += &failures::of_solution(solution, look);
        }
        for dispute in &problem.disputes {
            page += &disputes::render(dispute, look);
        }
    }
    page + &summary
}

/// The closing line. It is green only if something passed and nothing is in doubt.
fn summary(report: &Report, look: Look) -> String {
    let marks: Vec<Mark> = report.solutions().map(Mark::of).collect();
    let has = |mark| marks.contains(&mark);
    let style = if has(Mark::Failed) || !report.errors.is_empty() {
        BAD
    } else if has(Mark::SamplesOnly)
        || has(Mark::Unchecked)
        || has(Mark::PartialPoints)
        || report.problems.iter().any(|problem| !problem.disputes.is_empty())
        || !(has(Mark::Passed) || has(Mark::Agreed))
    {
        ODD
    } else {
        GOOD
    };
    look.paragraph(style.bold(), &headings::summary(report), 0)
}

fn heading(problem: &ProblemResult, look: Look) -> String {
    let (title, limits) = (headings::title(problem), headings::limits(problem));
    let mut drawn = if visible::width(&title) + 2 + visible::width(&limits) <= look.width {
        format!("{}  {}\n", look.paint(BOLD, &title), look.paint(DIM, &limits))
    } else {
        look.paragraph(BOLD, &title, 0) + &look.paragraph(DIM, &limits, 0)
    };
    if let Some(bonuses) = headings::bonuses(problem) {
        drawn += &look.wrap(&bonuses, 0);
    }
    drawn
}

fn remarks(problem: &ProblemResult, look: Look) -> String {
    let mut lines = String::new();
    for solution in &problem.solutions {
        for remark in remarks::on_solution(solution) {
            lines += &look.wrap(&format!("{}: {remark}", visible::line(&solution.info.name)), 2);
        }
    }
    for remark in remarks::on_problem(problem) {
        lines += &look.wrap(&remark, 2);
    }
    if lines.is_empty() { lines } else { lines + "\n" }
}
