//! Looks for one small change to a solution's source that makes it pass every case.
//!
//! Each change is first tried on the small cases, beginning with one that fails, so nearly all are ruled out
//! by one short run. A change that is left is then judged on all cases under the real limits.

use std::sync::Mutex;
use std::sync::PoisonError;
use std::time::{Duration, Instant};

use super::rerun::Rerun;
use crate::build::Program;
use crate::build::changed::{ChangedCopy, Copier};
use crate::diagnosis::{self, Diagnosis};
use crate::results::SolutionResult;
use crate::running::checking;
use crate::running::executable::Executable;
use crate::running::interface::{self, Expected};
use crate::running::ready::{Answer, ReadyCase};
use crate::running::store::{Label, Store};
use crate::stress_results::Finding;
use crate::verdicts;
use judge_base::digest::digest;
use judge_base::encoding::text_of;
use judge_base::error::{AtPath, Result};
use judge_base::order::Order;
use judge_languages::changes::{Change, SWITCH_VARIABLE};
use judge_process::{Pool, Worker};
use judge_study::problem::Data;
use judge_study::verdict::Verdict;

/// With fewer cases than this, a wrong change passes them all too easily.
const LEAST_CASES: usize = 10;
/// The CPU time for ruling changes out, and that for judging those that are left.
const SEARCHING_TIME: Duration = Duration::from_secs(4);
const CONFIRMING_TIME: Duration = Duration::from_secs(10);
/// What a build counts as, since its CPU time is not known.
const BUILDING_TIME: Duration = Duration::from_secs(2);
/// On a busy machine, no run begins after this long.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// A case is small if the solution took at most this long on it, after starting.
const SMALL_TIME: Duration = Duration::from_millis(200);
/// Many changes make a loop endless. So a run on a small case gets only thrice the solution's time, and this.
const SPARE_TIME: Duration = Duration::from_millis(100);
/// Words are taken from inputs and answers of up to this many bytes.
const SHORT_TEXT: usize = 300;

/// An input whose answer can be checked.
struct Trial<'a> {
    /// `None` for the smaller input that the report shows.
    name: Option<&'a str>,
    input: Data,
    answer: Data,
    /// What the solution itself took. `None` if it did not run.
    cpu: Option<Duration>,
    has_failed: bool,
}

/// The CPU time that is left for some runs.
struct TimeLeft {
    cpu: Mutex<Duration>,
    deadline: Instant,
}

impl TimeLeft {
    fn new(cpu: Duration) -> TimeLeft {
        TimeLeft { cpu: Mutex::new(cpu), deadline: Instant::now() + LONGEST_WAIT }
    }

    /// Returns what is left afterwards.
    fn spend(&self, time: Duration) -> Duration {
        let mut cpu = self.cpu.lock().unwrap_or_else(PoisonError::into_inner);
        *cpu = cpu.saturating_sub(time);
        *cpu
    }

    fn is_over(&self) -> bool {
        self.spend(Duration::ZERO).is_zero() || Instant::now() > self.deadline
    }
}

/// `shrunk` is the smaller failing input, if one was found. What the search finds is kept for later runs.
pub(super) fn find_repair(
    rerun: &Rerun<'_>,
    pool: &mut Pool,
    (cases, result): (&[ReadyCase], &SolutionResult),
    shrunk: Option<&Finding>,
) -> Result<Option<Diagnosis>> {
    let (prepared, code) = (rerun.prepared, &rerun.code);
    let Some(experiments) = code.hints.experiments() else { return Ok(None) };
    let trials = trials(cases, result, shrunk);
    let case_count = trials.iter().filter(|trial| trial.name.is_some()).count();
    if case_count < LEAST_CASES || prepared.problem.interface.interactor().is_some() {
        return Ok(None);
    }
    let (mut short_texts, mut digests) = (String::new(), Vec::new());
    for data in trials.iter().flat_map(|trial| [&trial.input, &trial.answer]) {
        let bytes = data.load()?;
        digests.push(digest(&bytes));
        if bytes.len() <= SHORT_TEXT {
            short_texts = short_texts + &text_of(&bytes) + "\n";
        }
    }
    let mut words =
        Vec::from_iter(short_texts.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    words.sort_unstable();
    words.dedup();
    let (source, changes) = (&rerun.built.build.sources[0].text, experiments.changes(code, &words));

    let key =
        (rerun.plain.identity(), prepared.verdict_helper_identities()?, &prepared.problem.rules, digests);
    let store = Store::for_solution(prepared, "repair", &result.info.name);
    let (file, _) = store.remember(&key, &mut || {
        let found = search(rerun, pool, &changes, &trials)?;
        Ok((found.map(|change| change.applied_to(source)).unwrap_or_default().into(), Label::default()))
    })?;
    store.forget_unused();
    let repaired = std::fs::read(&file).at(&file)?;
    let is_repair = |change: &&Change| change.applied_to(source).as_bytes() == repaired;
    Ok(changes.iter().find(is_repair).map(|change| diagnosis::of_repair(code, source, change, case_count)))
}

/// The failing inputs come first, and otherwise the order is that of the cases.
fn trials<'a>(cases: &'a [ReadyCase], result: &SolutionResult, shrunk: Option<&Finding>) -> Vec<Trial<'a>> {
    let mut trials = Vec::new();
    if let Some(Finding { input, answer: Some(answer), .. }) = shrunk {
        let (input, answer) = (Data::Inline(input.clone()), Data::Inline(answer.clone()));
        trials.push(Trial { name: None, input, answer, cpu: None, has_failed: true });
    }
    for (index, case) in cases.iter().enumerate() {
        let answer = match &case.answer {
            _ if case.info.beyond || case.info.refusal.is_some() => continue,
            Answer::Known(answer) => answer.clone(),
            Answer::NotNeeded => Data::Inline(Vec::new()),
            _ => continue,
        };
        let Ok(input) = case.input.clone() else { continue };
        let own = result.cases.iter().find(|own| own.index == index && own.verdict != Verdict::Skipped);
        let (cpu, has_failed) = (own.map(|own| own.cpu), own.is_some_and(|own| own.verdict.is_failure()));
        trials.push(Trial { name: Some(&case.info.name), input, answer, cpu, has_failed });
    }
    trials.order_by_key(|trial| !trial.has_failed);
    trials
}

fn search<'c>(
    rerun: &Rerun<'_>,
    pool: &mut Pool,
    changes: &'c [Change],
    trials: &[Trial<'_>],
) -> Result<Option<&'c Change>> {
    let (prepared, built) = (rerun.prepared, rerun.built);
    let (source, startup) = (&built.build.sources[0].text, built.language.startup);
    let is_small = |trial: &&Trial<'_>| {
        trial.name.is_none() || trial.cpu.is_some_and(|cpu| cpu <= SMALL_TIME + 2 * startup)
    };
    let small = Vec::from_iter(trials.iter().filter(is_small));
    let (searching, confirming) = (TimeLeft::new(SEARCHING_TIME), TimeLeft::new(CONFIRMING_TIME));
    let passes_small = |worker: &mut Worker, program: &Program, trials: &[&Trial<'_>]| {
        for trial in trials {
            let time = 3 * trial.cpu.unwrap_or(startup) + SPARE_TIME;
            if !passes(
                rerun,
                worker,
                Executable { program, ..rerun.plain }.stopped_after(time),
                trial,
                &searching,
            )? {
                return Ok(false);
            }
        }
        Ok(true)
    };
    // A solution that is wrong only now and then would make any change look like a repair.
    let failing = Vec::from_iter(small.iter().copied().filter(|trial| trial.has_failed));
    if changes.is_empty() || passes_small(pool.first(), rerun.plain.program, &failing)? {
        return Ok(None);
    }

    let request = prepared.plan.solution_request(built.solution);
    let copier = Copier::new(prepared.study, pool, (built.language, request), &built.build.sources)?;
    let mut switched: Option<ChangedCopy> = None;
    if let Some(switch) = rerun.code.hints.experiments().and_then(|experiments| experiments.switch.as_ref()) {
        for text in switch.sources(&rerun.code, changes) {
            if switched.is_none() {
                switched = copier.build(pool.first(), text, true)?;
            }
        }
        if switched.is_none() {
            return Ok(None);
        }
    }
    let is_promising = |worker: &mut Worker, &(index, change): &(usize, &Change)| match &switched {
        Some(all) => {
            passes_small(worker, &all.program.with_variable(SWITCH_VARIABLE, index.to_string()), &small)
        }
        None => match copier.build(worker, change.applied_to(source), false)? {
            Some(copy) => passes_small(worker, &copy.program, &small),
            None => Ok(false),
        },
    };
    // The changes go in small batches, so that the first repair in their order is the one that is found.
    for batch in Vec::from_iter(changes.iter().enumerate()).chunks(2 * pool.jobs()) {
        if searching.is_over() || confirming.is_over() {
            break;
        }
        let outcomes = pool.map(batch, &is_promising)?;
        for (&(_, change), _) in batch.iter().zip(outcomes).filter(|(_, is_promising)| *is_promising) {
            if switched.is_some() {
                confirming.spend(BUILDING_TIME);
            }
            if !confirming.is_over()
                && let Some(copy) = copier.build(pool.first(), change.applied_to(source), true)?
                && passes_all(rerun, pool.first(), &copy.program, trials, &confirming)?
            {
                return Ok(Some(change));
            }
        }
    }
    Ok(None)
}

fn passes_all(
    rerun: &Rerun<'_>,
    worker: &mut Worker,
    program: &Program,
    trials: &[Trial<'_>],
    left: &TimeLeft,
) -> Result<bool> {
    for trial in trials {
        let executable = Executable { program, ..rerun.plain }.stopped_after(left.spend(Duration::ZERO));
        if left.is_over() || !passes(rerun, worker, executable, trial, left)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn passes(
    rerun: &Rerun<'_>,
    worker: &mut Worker,
    executable: Executable<'_>,
    trial: &Trial<'_>,
    left: &TimeLeft,
) -> Result<bool> {
    let (prepared, input, answer) = (rerun.prepared, trial.input.load_as_input()?, trial.answer.load()?);
    let execution =
        interface::execute_with_answer(prepared, &executable, worker, &input, &|| Some(answer.clone()))?;
    left.spend(execution.exit.usage.cpu);
    let expected =
        Expected { answer: &answer, is_raw: matches!(trial.answer, Data::Raw(_)), case: trial.name };
    let facts = checking::check(prepared, worker, execution, &input, expected)?;
    Ok(verdicts::of_facts(&facts).verdict == Verdict::Accepted)
}
