//! Builds a plan's programs so that the member need not wait for the helpers to learn something.
//!
//! Compiling a problem's C++ generators, validator and reference takes seconds. The first time, the solutions
//! are therefore built before them, and tried on the cases that have a written answer. Those runs only feed
//! an event: the report's verdicts and times come from runs of their own.

use std::collections::BTreeSet;

use super::case_runner::{CaseRunner, Runnable};
use super::first_runs;
use super::prepared::{Builds, Prepared};
use super::ready::ReadyCase;
use crate::build::{self, Built, Request};
use crate::events::{Event, OnEvent};
use crate::facts::{Run, Turn};
use crate::plan::ProblemPlan;
use crate::verdicts;
use judge_base::error::{Error, Result};
use judge_process::Pool;
use judge_study::Study;
use judge_study::verdict::Verdict;

/// These cases are run twice, and a contest's package can have hundreds.
const MOST_CASES: usize = 8;

pub(super) fn build(
    study: &Study,
    pool: &mut Pool,
    plans: &[ProblemPlan<'_>],
    on_event: OnEvent<'_>,
) -> Result<Builds> {
    let (waiting, ready): (Vec<&ProblemPlan<'_>>, Vec<&ProblemPlan<'_>>) =
        plans.iter().partition(|plan| has_long_wait(study, plan));
    if waiting.is_empty() {
        return Prepared::build(study, pool, plans, on_event);
    }
    let mut first: BTreeSet<Request> = ready.iter().flat_map(|plan| plan.requests()).collect();
    first.extend(waiting.iter().flat_map(|plan| requests_for_written_cases(plan)));
    first.extend(waiting.iter().flat_map(|plan| companions_of_checker(study, plan)));
    let mut builds = build::build_all(study, pool, first, on_event)?;

    let mut rest = BTreeSet::new();
    for plan in waiting {
        let is_built = |solution| matches!(builds[&plan.solution_request(solution)].outcome, Built::Ready(_));
        // With nothing to run, no case is made, and so no helper is needed.
        if plan.solutions.iter().copied().any(is_built) {
            rest.extend(plan.requests().into_iter().filter(|request| !builds.contains_key(request)));
            match try_written_cases(&Prepared::new(study, plan, &builds, &|_| {}), pool, on_event) {
                // The run for the report meets the same failure, and reports it.
                Ok(()) | Err(Error::Failed(_)) => {}
                Err(interrupted) => return Err(interrupted),
            }
        }
    }
    builds.extend(build::build_all(study, pool, rest, on_event)?);
    Ok(builds)
}

/// Whether a C or C++ helper must be compiled that the written cases can do without.
fn has_long_wait(study: &Study, plan: &ProblemPlan<'_>) -> bool {
    // What a case of a subtask is worth depends on all the other cases.
    plan.problem.subtasks.is_empty()
        && plan
            .requests()
            .difference(&requests_for_written_cases(plan))
            .any(|request| is_slow(study, request))
}

fn is_slow(study: &Study, request: &Request) -> bool {
    study.languages.of_file(&request.path).is_some_and(|language| language.syntax.searches_for_headers())
        && !build::was_ever_built(study, request)
}

/// The archive's generators and validator share a bundle with its checker, so building them early costs little.
fn companions_of_checker(study: &Study, plan: &ProblemPlan<'_>) -> Vec<Request> {
    let (problem, generation) = (plan.problem, &plan.problem.generation);
    let has_slow_checker = problem.verdict_helpers().any(|path| is_slow(study, &plan.helper_request(path)));
    if !(problem.is_from_archive && has_slow_checker) {
        return Vec::new();
    }
    let (needed, helpers) = (plan.requests(), generation.generators.iter().chain(&generation.validator));
    helpers.map(|path| plan.helper_request(path)).filter(|request| needed.contains(request)).collect()
}

fn requests_for_written_cases(plan: &ProblemPlan<'_>) -> BTreeSet<Request> {
    let helpers = plan.problem.verdict_helpers().map(|path| plan.helper_request(path));
    plan.solutions.iter().map(|solution| plan.solution_request(solution)).chain(helpers).collect()
}

fn try_written_cases(prepared: &Prepared<'_>, pool: &mut Pool, on_event: OnEvent<'_>) -> Result<()> {
    let cases: Vec<ReadyCase> =
        prepared.plan.cases.iter().filter_map(ReadyCase::if_all_written).take(MOST_CASES).collect();
    let solutions = prepared.solutions()?;
    let mut runnable: Vec<Runnable<'_>> = Vec::new();
    for (index, built) in solutions.iter().enumerate() {
        if let Ok(executable) = built.executable {
            runnable.push((index, executable));
        }
    }
    let runner = CaseRunner { prepared, solutions: &solutions, cases: &cases };
    let runs = first_runs::run(pool, runner, &runnable, 0..cases.len(), Turn::First, false)?;
    for own in runs.chunk_by(|a, b| a.solution == b.solution) {
        let verdict_of = |run: &Run| verdicts::of_run(run).verdict;
        let failed = own.iter().find(|run| verdict_of(run) != Verdict::Accepted);
        on_event(Event::WrittenCasesTried {
            problem: prepared.problem.name.clone(),
            solution: solutions[own[0].solution].solution.name.clone(),
            cases: cases.len(),
            failure: failed.map(|run| (cases[run.case].info.name.clone(), verdict_of(run))),
        });
    }
    Ok(())
}
