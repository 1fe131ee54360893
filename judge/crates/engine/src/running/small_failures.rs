//! Makes a failure easier to understand, with nothing typed: shows it on the smallest
//! input that can be found, or says from what size a limit is broken.

use std::time::{Duration, Instant};

use super::answers::{self, Reply};
use super::prepared::{BuiltSolution, Prepared};
use super::ready::ReadyCase;
use super::store::{Label, Store};
use super::stress::{Seen, Tested, observe, shrink_finding};
use super::{interface, onset};
use crate::events::Stage;
use crate::facts::Evidence;
use crate::plan::PlannedInput;
use crate::results::{CaseResult, SolutionResult};
use crate::stress_results::{Finding, Subject};
use judge_base::error::{AtPath, Error, Result};
use judge_base::text::Text;
use judge_inputs::{Recipe, Scale};
use judge_process::{Pool, Worker};
use judge_study::problem::Data;
use judge_study::verdict::Verdict;

/// The verdicts wait for this, so it is shorter than in `judge stress`.
const SHRINKING_TIME: Duration = Duration::from_secs(6);
/// Once a run has spent this long on such searches, it begins no other.
const TIME_PER_RUN: Duration = Duration::from_secs(30);
/// A written input of up to this many bytes is not shrunk by the validator.
const READABLE: usize = 200;
/// A written input of up to this many bytes can be followed by hand, so no generated one takes its place.
const FOLLOWABLE: usize = 40;

/// The time that a run has left for searches. What an earlier run found costs none, so the next run goes on
/// where this one stopped.
pub(crate) struct Budget {
    left: Duration,
    /// When the searches that are now running began.
    since: Instant,
}

impl Budget {
    pub(crate) fn new() -> Budget {
        Budget { left: TIME_PER_RUN, since: Instant::now() }
    }

    pub(super) fn spend<T>(&mut self, work: impl FnOnce(&Budget) -> T) -> T {
        self.since = Instant::now();
        let result = work(self);
        self.left = self.left.saturating_sub(self.since.elapsed());
        result
    }

    /// What `search` finds, from the store if an earlier run has searched under the same `key`. It is empty
    /// if nothing was found, or if there is no time left to search.
    pub(super) fn found(
        &self,
        store: Store,
        key: &impl std::hash::Hash,
        search: &mut dyn FnMut() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        if self.since.elapsed() >= self.left && !store.has(key) {
            return Ok(Vec::new());
        }
        let found = store.remember(key, &mut || Ok((search()?, Label::default())));
        store.forget_unused();
        match found.and_then(|(file, _)| std::fs::read(&file).at(&file)) {
            // If a helper fails on the way, the case itself still shows the failure.
            Err(Error::Failed(_)) => Ok(Vec::new()),
            found => found,
        }
    }
}

/// What a search adds to a failed case.
enum Addition {
    Onset(Text),
    Smaller(Finding),
}

/// The case from which a search starts.
struct Start<'a> {
    case: &'a ReadyCase,
    /// If `case` stands in for a written case that failed first: the length of that one's input.
    written_length: Option<usize>,
}

impl<'a> Start<'a> {
    fn of(
        prepared: &Prepared<'_>,
        cases: &'a [ReadyCase],
        result: &SolutionResult,
        first: &CaseResult,
    ) -> Option<Start<'a>> {
        let case = &cases[first.index];
        let length = || Some(case.input.as_ref().ok()?.load_as_input().ok()?.len());
        // The validator can shrink any input. One that the member can read, or has seen in the statement, stays.
        if case.info.is_generated || (prepared.plan.runs_backwards && length()? > READABLE) {
            return Some(Start { case, written_length: None });
        }
        // A description shrinks only what it has drawn, so a generated case that fails alike stands in.
        if prepared.problem.generation.drawn_from().is_none()
            || !matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        {
            return None;
        }
        let alike = result.cases.iter().filter(|other| other.verdict == first.verdict);
        let case = alike.map(|other| &cases[other.index]).find(|other| other.info.is_generated)?;
        Some(Start { case, written_length: Some(length().filter(|&length| length > FOLLOWABLE)?) })
    }
}

/// Looks into the first failure of each solution that fails unexpectedly, and adds what it finds to that
/// case. Returns the smaller inputs.
pub(crate) fn examine(
    prepared: &Prepared<'_>,
    pool: &mut Pool,
    solutions: &[BuiltSolution<'_>],
    cases: &[ReadyCase],
    results: &mut [SolutionResult],
    budget: &mut Budget,
) -> Result<Vec<Finding>> {
    let mut failures = Vec::new();
    for (position, result) in results.iter().enumerate().filter(|(_, result)| result.is_surprise()) {
        if let Some(first) = result.first_failure()
            && let Some(start) = Start::of(prepared, cases, result, first)
            && let Some(built) = solutions.iter().find(|built| built.solution.name == result.info.name)
            && let Some(tested) = Tested::of(prepared, built)
        {
            failures.push((position, tested, first.verdict, start));
        }
    }
    if failures.is_empty() {
        return Ok(Vec::new());
    }
    prepared.begin_stage(Stage::Shrinking, failures.len());
    let additions = budget.spend(|budget| {
        pool.map(&failures, &|worker, (_, tested, verdict, start)| {
            let addition = match verdict {
                Verdict::JudgeError => None,
                // An input that is only just too slow or too large would fail on some runs and pass on others.
                Verdict::TimeLimit | Verdict::MemoryLimit => {
                    onset::find(prepared, worker, tested, *verdict, start.case, budget)?.map(Addition::Onset)
                }
                _ => {
                    smaller_failure(prepared, worker, tested, *verdict, start, budget)?.map(Addition::Smaller)
                }
            };
            prepared.end_step(Some(tested.name), None);
            Ok(addition)
        })
    })?;
    let mut smaller = Vec::new();
    for ((position, ..), addition) in failures.iter().zip(additions) {
        let result = &mut results[*position];
        let Some(case) = result.cases.iter_mut().find(|case| !case.beyond && case.verdict.is_failure())
        else {
            continue;
        };
        match addition {
            Some(Addition::Onset(sentence)) => {
                case.message = Some(followed_by(case.message.take(), sentence));
                result.message = case.message.clone();
            }
            Some(Addition::Smaller(finding)) => {
                show_smaller(prepared, case, cases[case.index].info.is_generated, &finding);
                smaller.push(finding);
            }
            None => {}
        }
    }
    Ok(smaller)
}

/// Gives each failed solution the input that its report shows: the smaller one, or else that of the case.
pub(crate) fn keep_inputs(results: &mut [SolutionResult], cases: &[ReadyCase], smaller: &[Finding]) {
    for result in results {
        result.failing_input =
            match smaller.iter().find(|finding| finding.subject.is_about(&result.info.name)) {
                Some(finding) => Some(Data::Inline(finding.input.clone())),
                None => result.first_failure().and_then(|case| cases[case.index].input.clone().ok()),
            };
    }
}

fn followed_by(message: Option<Text>, sentence: Text) -> Text {
    message.map_or(sentence.clone(), |message| message.above(&sentence))
}

/// Gives the case the message and the evidence of the smaller input.
fn show_smaller(prepared: &Prepared<'_>, case: &mut CaseResult, is_generated: bool, finding: &Finding) {
    let Subject::Failure { score, evidence, .. } = &finding.subject else { return };
    // For a written case, or with a generator or a validator, the smaller input may be a new one.
    let remark = if is_generated && prepared.problem.generation.drawn_from().is_some() {
        text!(
            "The input below was cut down from this case, and fails in the same way.",
            "아래 입력은 이 케이스를 줄인 것이며, 똑같이 틀립니다."
        )
    } else {
        text!(
            "The input below is smaller than this case, and fails in the same way.",
            "아래 입력은 이 케이스보다 작으며, 똑같이 틀립니다."
        )
    };
    case.message = Some(followed_by(score.message.clone(), remark));
    case.evidence = evidence.clone().map(|evidence| Box::new(Evidence { is_shrunk: true, ..*evidence }));
}

/// A smaller input on which the solution gets the same verdict, with the evidence of a fresh run.
fn smaller_failure(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    tested: &Tested<'_>,
    verdict: Verdict,
    &Start { case, written_length }: &Start<'_>,
    budget: &Budget,
) -> Result<Option<Finding>> {
    let failure = |score, evidence| Subject::Failure { solution: tested.name.to_owned(), score, evidence };
    let only = std::slice::from_ref(tested);
    let mut smaller = smaller_input(prepared, worker, only, failure(verdict.into(), None), case, budget)?;
    if let Some(length) = written_length {
        if let (None, Some(recipe), Ok(input)) = (&smaller, recipe_of(prepared, case), &case.input) {
            let (subject, input) = (failure(verdict.into(), None), input.load_as_input()?);
            smaller = Some(Finding { subject, recipe: recipe.clone(), input, answer: None });
        }
        // The member knows the written case, so another is shown only if it is much smaller.
        smaller = smaller.filter(|smaller| 2 * smaller.input.len() <= length);
    }
    let Some(smaller) = smaller else { return Ok(None) };
    let is_about_output = matches!(verdict, Verdict::WrongAnswer | Verdict::PresentationError);
    let mut run_again = || {
        let mut reply = Reply::NoReference;
        if is_about_output || interface::needs_answer(prepared.problem, &tested.executable) {
            reply = answers::ask_reference(prepared, worker, &smaller.input)?;
        }
        Ok((observe(prepared, worker, tested, &smaller.input, &reply)?, reply.answer()))
    };
    match run_again() {
        Ok((Seen::Failed(score, evidence), answer)) if score.verdict == verdict => {
            Ok(Some(Finding { subject: failure(score, evidence), answer, ..smaller }))
        }
        Err(Error::Interrupted) => Err(Error::Interrupted),
        _ => Ok(None),
    }
}

/// A smaller input than that of `case` on which `subject` goes wrong too. Only its `input` is new.
pub(super) fn smaller_input(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    tested: &[Tested<'_>],
    subject: Subject,
    case: &ReadyCase,
    budget: &Budget,
) -> Result<Option<Finding>> {
    // The validator needs no recipe.
    let any_recipe = prepared.plan.runs_backwards.then_some(&Recipe { seed: 0, scale: Scale::Smallest });
    let (Some(recipe), Ok(input)) = (recipe_of(prepared, case).or(any_recipe), &case.input) else {
        return Ok(None);
    };
    let first = Finding { subject, recipe: recipe.clone(), input: input.load_as_input()?, answer: None };
    let key = (
        Vec::from_iter(tested.iter().map(|each| each.executable.identity())),
        prepared.reference()?.map(|reference| reference.identity()),
        prepared.validator()?.map(|validator| validator.identity()),
        prepared.verdict_helper_identities()?,
        (&prepared.problem.rules, &first.input),
    );
    let purpose = if tested.len() > 1 { "smaller disagreement" } else { "smaller failure" };
    let input = budget.found(Store::for_solution(prepared, purpose, tested[0].name), &key, &mut || {
        let smaller = shrink_finding(prepared, worker, tested, &first, SHRINKING_TIME, 1)?;
        Ok(smaller.map(|finding| finding.input).unwrap_or_default())
    })?;
    let is_smaller = !input.is_empty() && input.len() <= first.input.len() && input != first.input;
    Ok(if is_smaller { Some(Finding { input, ..first }) } else { None })
}

/// `None` for a written case.
pub(super) fn recipe_of<'a>(prepared: &Prepared<'a>, case: &ReadyCase) -> Option<&'a Recipe> {
    prepared.plan.cases.iter().find_map(|planned| match &planned.input {
        PlannedInput::Generated(recipe, _) if planned.name == case.info.name => Some(recipe),
        _ => None,
    })
}
