//! Chooses which solutions of a report are explained, and on which case.

use std::time::{Duration, Instant};

use super::experiment::find_repair;
use super::rerun::{Rerun, ignoring_failure};
use crate::diagnosis::{CheckedReport, Diagnosis};
use crate::events::Stage;
use crate::facts::{Run, Turn};
use crate::results::{CaseResult, Diagnoses, ProblemResult, SolutionResult};
use crate::running::explain;
use crate::running::prepared::{BuiltSolution, Prepared};
use crate::running::ready::{Answer, ReadyCase};
use crate::stress_results::Finding;
use crate::verdicts;
use judge_base::encoding::text_of;
use judge_base::error::Result;
use judge_base::visible;
use judge_process::Pool;
use judge_study::verdict::Verdict;

/// How many failures one report explains, over all its problems. Each may cost a build.
pub(crate) const MOST_EXPLAINED: usize = 5;
/// The time allowed for all the checked runs of one accepted solution.
const SANITIZING_TIME: Duration = Duration::from_secs(10);

/// Which solutions to explain.
#[derive(Clone, Copy, Default)]
pub struct Explain {
    pub failures: bool,
    /// Also run accepted solutions with checks, to find those that passed by luck.
    pub accepted: bool,
}

/// What is kept of a problem after its verdicts, so that its solutions can run again.
pub(crate) struct Judged<'a> {
    pub prepared: Prepared<'a>,
    pub cases: Vec<ReadyCase>,
    pub failures: Vec<Run>,
    /// The smaller inputs that the report shows for some failures.
    pub shrunk: Vec<Finding>,
}

/// `judged` and `results` are in the same order.
pub(crate) fn of_report(
    pool: &mut Pool,
    judged: &[Judged<'_>],
    results: &[ProblemResult],
    wanted: Explain,
) -> Result<Diagnoses> {
    let (mut diagnoses, mut room) = (Diagnoses::new(), if wanted.failures { MOST_EXPLAINED } else { 0 });
    for (position, (judged, result)) in judged.iter().zip(results).enumerate() {
        let solutions = result.solutions.iter().enumerate();
        let mut chosen: Vec<_> =
            solutions.clone().filter(|(_, solution)| fails_unexpectedly(solution)).take(room).collect();
        room -= chosen.len();
        chosen.extend(
            solutions.filter(|(_, solution)| wanted.accepted && solution.verdict == Verdict::Accepted),
        );
        let (prepared, built) = (&judged.prepared, judged.prepared.solutions()?);
        prepared.begin_stage(Stage::Explaining, chosen.len());
        for (place, solution) in chosen {
            if let Some(index) = built.iter().position(|built| built.solution.name == solution.info.name) {
                let found = match solution.first_failure() {
                    Some(case) => of_failure(judged, pool, &built[index], index, case.index)
                        .and_then(|found| with_repair(found, judged, pool, &built[index], solution)),
                    None => of_accepted(judged, pool, &built[index]),
                };
                if let Some(diagnosis) = ignoring_failure(found)? {
                    diagnoses.insert((position, place), diagnosis);
                }
            }
            prepared.end_step(Some(&solution.info.name), None);
        }
    }
    Ok(diagnoses)
}

/// A failure that `[expect]` announces needs no explanation.
fn fails_unexpectedly(solution: &SolutionResult) -> bool {
    let failure = solution.first_failure();
    solution.is_surprise() && failure.is_some_and(|case| !solution.info.expectation.allows(case.verdict))
}

/// A case's input, and its answer if that is known.
fn load(case: &ReadyCase) -> Result<(Vec<u8>, Option<Vec<u8>>)> {
    let answer = if let Answer::Known(data) = &case.answer { Some(data.load()?) } else { None };
    Ok((case.input.as_ref().map_err(Clone::clone)?.load_as_input()?, answer))
}

fn of_failure(
    judged: &Judged<'_>,
    pool: &mut Pool,
    built: &BuiltSolution<'_>,
    solution: usize,
    case: usize,
) -> Result<Option<Diagnosis>> {
    let run = judged
        .failures
        .iter()
        .find(|run| (run.solution, run.case) == (solution, case) && run.turn != Turn::Repeat);
    let Some(Ok(facts)) = run.map(|run| &run.facts) else {
        return Ok(None);
    };
    let (input, answer) =
        match judged.shrunk.iter().find(|found| found.subject.is_about(&built.solution.name)) {
            Some(found) => (found.input.clone(), found.answer.clone()),
            None => load(&judged.cases[case])?,
        };
    explain(&judged.prepared, pool, built, &input, answer.as_deref(), verdicts::of_facts(facts).verdict)
}

/// If a wrong answer's explanation names no line, this adds a small change that repairs the solution.
fn with_repair(
    found: Option<Diagnosis>,
    judged: &Judged<'_>,
    pool: &mut Pool,
    built: &BuiltSolution<'_>,
    result: &SolutionResult,
) -> Result<Option<Diagnosis>> {
    let is_wrong =
        |case: &CaseResult| matches!(case.verdict, Verdict::WrongAnswer | Verdict::PresentationError);
    let lacks_line = found.as_ref().is_none_or(|found| found.line.is_none());
    let is_wanted = lacks_line && result.first_failure().is_some_and(is_wrong);
    let Some(rerun) = Rerun::of(&judged.prepared, built).filter(|_| is_wanted) else {
        return Ok(found);
    };
    let shrunk = judged.shrunk.iter().find(|found| found.subject.is_about(&built.solution.name));
    let repair = ignoring_failure(find_repair(&rerun, pool, (&judged.cases, result), shrunk))?;
    Ok(match (found, repair) {
        (Some(found), Some(repair)) => Some(Diagnosis { text: found.text.above(repair.text), ..repair }),
        (found, repair) => found.or(repair),
    })
}

/// Runs a checked build on each case, until one shows a mistake.
fn of_accepted(judged: &Judged<'_>, pool: &mut Pool, built: &BuiltSolution<'_>) -> Result<Option<Diagnosis>> {
    let Some(rerun) = Rerun::of(&judged.prepared, built) else {
        return Ok(None);
    };
    let Some(program) = rerun.checked_build(pool)? else {
        return Ok(None);
    };
    let (checks, started) = (program.checks(), Instant::now());
    if checks.lacks_sanitizer {
        rerun.note_missing_sanitizer();
    }
    let cases: Vec<&ReadyCase> =
        judged.cases.iter().filter(|case| !case.info.beyond && case.input.is_ok()).collect();
    for (done, case) in cases.iter().enumerate() {
        let (name, total) = (visible::line(&case.info.name), cases.len());
        if started.elapsed() > SANITIZING_TIME {
            let solution = visible::line(&built.solution.name);
            judged.prepared.notice(text!(
                "{solution}: --sanitize had time for only {done} of {total} cases; name others with --case.",
                "{solution}: 시간이 모자라 --sanitize로 케이스 {total}개 중 {done}개만 검사했습니다. 나머지는 --case로 지정하세요."
            ));
            break;
        }
        let (input, answer) = load(case)?;
        // A checker accepts several answers, so the stored one need not be what the ordinary build printed.
        let answer = answer.filter(|_| !judged.prepared.problem.is_judged_by_helper());
        let run =
            rerun.run_checked(pool.first(), &program, built.allowance.memory, &input, answer.as_deref())?;
        let checked = CheckedReport {
            code: &rerun.code,
            warnings: &checks.warnings,
            run: &run,
            input: &text_of(&input),
            outputs: None,
        };
        if let Some(found) = checked.of_pass() {
            let text = text!(
                "It passed case {name} by luck. {}",
                "케이스 {name}은(는) 운 좋게 통과했습니다. {}",
                found.text
            );
            return Ok(Some(Diagnosis { text, news: None, ..found }));
        }
    }
    Ok(None)
}
