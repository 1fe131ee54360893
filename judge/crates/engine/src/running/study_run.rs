//! Judges a whole plan: builds every program, and then runs, scores and explains each problem.

use super::agreement::Vote;
use super::case_runner::{CaseRunner, Runnable};
use super::explain::{self, Explain, Judged};
use super::prepared::{Builds, BuiltSolution, Prepared};
use super::ready::{self, ReadyCase, infos};
use super::repeats::{self, Runs};
use super::repetition::remove_repeated_cases;
use super::small_failures::{self, Budget};
use super::{
    bank_remarks, beyond, doubted_reference, first_runs, narrowing, summary, thin_subtasks, vouching,
    written_first,
};
use crate::analysis::{self, Flat, ProblemRecord, SolutionRecord};
use crate::events::{Event, OnEvent};
use crate::facts::{Run, Turn};
use crate::plan::{Plan, PlannedCase};
use crate::results::{ProblemResult, Report};
use crate::verdicts;
use judge_base::error::{Error, Result};
use judge_base::text::Text;
use judge_process::Pool;
use judge_study::Study;
use judge_study::verdict::Verdict;

/// How to judge. Most fields are options of `judge run`.
#[derive(Default)]
pub struct Options {
    pub runs: Runs,
    /// Also run the cases beyond the statement's range.
    pub beyond: bool,
    /// Go on with a solution's later cases after a TLE.
    pub all_cases: bool,
    /// The plan holds only the cases that the member named with `--case`.
    pub names_cases: bool,
    pub explain: Explain,
    /// No input will be shown where solutions disagree, so none is looked for.
    pub skips_disputes: bool,
    /// Fills in each result's `failing_input`.
    pub keeps_failing_inputs: bool,
    /// The command that starts the judge, for the commands that reports suggest.
    pub invocation: Vec<String>,
}

/// Judges the plan and explains the failures. Explaining takes time, so `before_explaining` gets the report
/// as soon as it has its verdicts.
pub(crate) fn judge(
    study: &Study,
    pool: &mut Pool,
    plan: Plan<'_>,
    options: &Options,
    on_event: OnEvent<'_>,
    before_explaining: &mut dyn FnMut(&Report),
) -> Result<Report> {
    let builds = build(study, pool, &plan, on_event)?;
    let (mut problems, mut judged) = (Vec::new(), Vec::new());
    let errors = judge_built(study, pool, &plan, &builds, options, on_event, &mut |result, kept| {
        problems.push(result);
        judged.push(kept);
        Ok(())
    })?;
    let report = Report { problems, errors };
    before_explaining(&report);
    let diagnoses = explain::of_report(pool, &judged, &report.problems, options.explain)?;
    Ok(report.with(diagnoses))
}

/// Judges the plan without explanations. `deliver` gets each problem's index and result as soon as it is
/// known. Returns the errors that kept problems from being judged.
pub(crate) fn judge_each(
    study: &Study,
    pool: &mut Pool,
    plan: Plan<'_>,
    options: &Options,
    on_event: OnEvent<'_>,
    deliver: &mut dyn FnMut(usize, ProblemResult) -> Result<()>,
) -> Result<Vec<Text>> {
    let builds = build(study, pool, &plan, on_event)?;
    judge_built(study, pool, &plan, &builds, options, on_event, &mut |result, kept| {
        deliver(kept.prepared.plan.index, result)
    })
}

fn build(study: &Study, pool: &mut Pool, plan: &Plan<'_>, on_event: OnEvent<'_>) -> Result<Builds> {
    on_event(Event::Planned {
        problems: plan.problems.iter().map(|each| each.problem.name.clone()).collect(),
    });
    written_first::build(study, pool, &plan.problems, on_event)
}

fn judge_built<'a>(
    study: &'a Study,
    pool: &mut Pool,
    plan: &'a Plan<'a>,
    builds: &'a Builds,
    options: &Options,
    on_event: OnEvent<'a>,
    deliver: &mut dyn FnMut(ProblemResult, Judged<'a>) -> Result<()>,
) -> Result<Vec<Text>> {
    let mut errors = plan.errors.clone();
    let mut budget = Budget::new();
    for problem in &plan.problems {
        on_event(Event::ProblemBegan { problem: problem.problem.name.clone() });
        match judge_problem(Prepared::new(study, problem, builds, on_event), pool, options, &mut budget) {
            Ok((result, kept)) => deliver(result, kept)?,
            Err(Error::Failed(cause)) => errors.push(cause),
            Err(interrupted) => return Err(interrupted),
        }
        on_event(Event::ProblemEnded { problem: problem.problem.name.clone() });
    }
    Ok(errors)
}

fn judge_problem<'a>(
    owned: Prepared<'a>,
    pool: &mut Pool,
    options: &Options,
    budget: &mut Budget,
) -> Result<(ProblemResult, Judged<'a>)> {
    let prepared = &owned;
    let (problem, solutions) = (prepared.problem, prepared.solutions()?);
    // Points cannot be computed from a few chosen cases.
    let subtasks = if options.names_cases { &[] } else { &problem.subtasks[..] };
    let can_run = solutions.iter().any(|built| built.executable.is_ok());
    let (mut cases, mut runs, mut remarks) = (Vec::new(), Vec::new(), Vec::new());
    if can_run {
        let graded: Vec<&PlannedCase<'_>> = prepared.plan.cases.iter().filter(|case| !case.beyond).collect();
        cases = ready::ready(prepared, pool, &graded, subtasks)?;
        if !options.names_cases {
            remarks.extend(vouching::remove_unusable(prepared, &mut cases));
            remarks.extend(remove_repeated_cases(&problem.generation, &mut cases, |case| {
                case.digest.as_deref()
            }));
        }
        remarks.extend(narrowing::remark(&problem.generation));
        remarks.extend(thin_subtasks::remarks(prepared, &cases, subtasks)?);
        runs = make_runs(prepared, pool, &solutions, &mut cases, options)?;
        if !options.names_cases && pool.first().workspace().is_only_one() {
            prepared.store.forget_unused();
        }
    }
    let of_solution = |(index, built): (usize, &BuiltSolution<'_>)| {
        let has_failed = |beyond: bool| {
            let mut own =
                runs.iter().filter(|run| run.solution == index && cases[run.case].info.beyond == beyond);
            own.any(|run| verdicts::of_run(run).verdict.is_failure())
        };
        let failed_source = built.build.sources.first().filter(|_| has_failed(false));
        // A lookup table passes within the range and fails beyond it. A few chosen cases cannot show that.
        let may_be_table = !options.names_cases && failed_source.is_none() && has_failed(true);
        SolutionRecord {
            info: summary::info(prepared, built, &options.invocation),
            obstacle: built.executable.as_ref().err().cloned(),
            startup: built.language.startup,
            opened_file_advice: failed_source.and_then(|_| prepared.opened_file_advice(built)),
            local_input_note: prepared.local_input_note(built),
            site_difference: prepared.site_difference(built, failed_source.is_some()),
            driver_notes: built
                .executable
                .as_ref()
                .map(|ready| ready.program.driver_notes.clone())
                .unwrap_or_default(),
            holds_answers: may_be_table && beyond::holds_answers(built, &cases),
        }
    };
    let records = solutions.iter().enumerate().map(of_solution).collect();
    let went_beyond = options.beyond || options.names_cases;
    let record = ProblemRecord { solutions: records, cases: infos(&cases), runs, went_beyond };
    let (built, mut solutions) = (solutions, analysis::results(&record, subtasks));
    let mut shrunk = Vec::new();
    if options.explain.failures {
        shrunk = small_failures::examine(prepared, pool, &built, &cases, &mut solutions, budget)?;
    }
    if options.keeps_failing_inputs {
        small_failures::keep_inputs(&mut solutions, &cases, &shrunk);
    }
    let vote = Vote { prepared, solutions: &built, cases: &cases, runs: &record.runs, options };
    let voted = vote.hold(pool, &mut solutions, budget)?;
    remarks.extend(voted.remarks);
    remarks.extend(bank_remarks::of_failures(prepared, pool.first(), &solutions)?);
    remarks.extend(doubted_reference::remark(prepared, pool.first(), &built, &cases, &record.runs)?);
    remarks.extend(summary::gaps(&cases, &solutions));
    remarks.extend(summary::short_cases(&cases));
    remarks.extend(summary::of_subtasks(&record, subtasks));
    if !options.names_cases && solutions.iter().any(|solution| solution.verdict == Verdict::Accepted) {
        remarks.extend(summary::little_proof(prepared));
    }
    if !options.names_cases {
        remarks.extend(summary::other_problems(prepared, &solutions));
    }
    let result = ProblemResult {
        name: problem.name.clone(),
        title: problem.title.clone(),
        url: problem.url.clone(),
        time_limit: problem.time_limit,
        has_language_limits: !problem.language_time_limits.is_empty(),
        memory_limit: problem.memory_limit,
        solutions,
        remarks,
        disputes: voted.disputes,
    };
    let failures = record.runs.into_iter().filter(|run| verdicts::of_run(run).verdict.is_failure()).collect();
    Ok((result, Judged { prepared: owned, cases, failures, shrunk }))
}

/// Makes all runs of a problem: first for the verdicts, then for the times, and last on the `beyond`
/// cases. Those are appended to `cases` if they are needed.
fn make_runs(
    prepared: &Prepared<'_>,
    pool: &mut Pool,
    solutions: &[BuiltSolution<'_>],
    cases: &mut Vec<ReadyCase>,
    options: &Options,
) -> Result<Vec<Run>> {
    let mut runnable: Vec<Runnable<'_>> = Vec::new();
    for (index, built) in solutions.iter().enumerate() {
        if let Ok(executable) = built.executable {
            runnable.push((index, executable));
        }
    }
    let (runner, graded) = (CaseRunner { prepared, solutions, cases }, infos(cases));
    let turn = if matches!(options.runs, Runs::Exactly(2..)) { Turn::FirstAlone } else { Turn::First };
    let mut runs = first_runs::run(pool, runner, &runnable, 0..graded.len(), turn, options.all_cases)?;

    let failed: Vec<usize> = runs
        .iter()
        .filter(|run| verdicts::of_run(run).verdict.is_failure())
        .map(|run| run.solution)
        .collect();
    let accepted: Vec<Runnable<'_>> =
        runnable.iter().filter(|(solution, _)| !failed.contains(solution)).copied().collect();
    let of_accepted: Vec<&Run> = runs.iter().filter(|run| !failed.contains(&run.solution)).collect();
    runs.extend(repeats::run(pool.first(), runner, &accepted, &of_accepted, &graded, options.runs)?);

    // Unless the member asks for them, only possible lookup tables go on to the `beyond` cases.
    let mut possible_tables = Vec::new();
    for &(solution, executable) in &accepted {
        let own: Vec<&Run> = runs.iter().filter(|run| run.solution == solution).collect();
        if let Some(flat) = Flat::of(&own, &graded, solutions[solution].language.startup) {
            possible_tables.push(((solution, executable), flat));
        }
    }
    let is_asked = options.beyond || options.names_cases;
    let planned: Vec<&PlannedCase<'_>> = prepared.plan.cases.iter().filter(|case| case.beyond).collect();
    if planned.is_empty() || (!is_asked && possible_tables.is_empty()) {
        return Ok(runs);
    }
    cases.extend(ready::ready(prepared, pool, &planned, &[])?);
    let (runner, beyond) = (CaseRunner { prepared, solutions, cases }, graded.len()..cases.len());
    if is_asked {
        let going_on = if options.names_cases { &runnable } else { &accepted };
        let going_on: Vec<Runnable<'_>> = going_on
            .iter()
            .map(|&(solution, each)| (solution, each.stopped_after(each.allowance.time)))
            .collect();
        runs.extend(first_runs::run(pool, runner, &going_on, beyond, Turn::First, options.all_cases)?);
    } else {
        let may_repeat = options.runs != Runs::Exactly(1);
        for (runnable, flat) in possible_tables {
            runs.extend(beyond::while_flat(
                pool.first(),
                runner,
                runnable,
                beyond.clone(),
                flat,
                may_repeat,
            )?);
        }
    }
    Ok(runs)
}
