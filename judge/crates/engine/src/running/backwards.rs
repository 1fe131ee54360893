//! Draws and shrinks inputs by running the problem's testlib validator backwards. The crate `backwards`
//! decides what to run, and this module runs it.

use std::time::Duration;

use super::executable::Executable;
use super::inputs::{self, Generated};
use super::prepared::Prepared;
use judge_backwards::{Failure, Plan, Programs, Validator, Wanted};
use judge_base::error::{Error, Result};
use judge_base::text::Text;
use judge_base::{names, visible};
use judge_inputs::{Recipe, Scale};
use judge_process::Worker;
use judge_study::verdict::Verdict;

/// One run may take this long. A validator that compares all pairs of points never ends at full size.
const TIME_PER_RUN: Duration = Duration::from_secs(3);

/// The two builds of the validator, for one piece of work.
struct Runs<'a> {
    prepared: &'a Prepared<'a>,
    worker: &'a mut Worker,
    backwards: Executable<'a>,
    /// The CPU time that the backwards build may still use.
    time_left: Duration,
    /// Set when the judge itself has failed or was interrupted. Nothing runs after that.
    error: Option<Error>,
}

impl<'a> Runs<'a> {
    /// The inner `Err` says why the validator cannot run backwards.
    fn new(prepared: &'a Prepared<'a>, worker: &'a mut Worker) -> Result<Result<Runs<'a>, Text>> {
        Ok(program(prepared)?.map(|backwards| Runs {
            prepared,
            worker,
            backwards: backwards.stopped_after(TIME_PER_RUN),
            time_left: prepared.problem.helper_time_limit,
            error: None,
        }))
    }

    fn output(&mut self, orders: &[u8]) -> Result<Option<Vec<u8>>> {
        let execution = self.backwards.run(self.worker, orders, &[])?;
        self.time_left = self.time_left.saturating_sub(execution.exit.usage.cpu);
        match execution.failure() {
            None => Ok(Some(execution.output)),
            // A full disk or a busy machine says nothing about the validator.
            Some((Verdict::JudgeError, cause)) => Err(cause.into()),
            Some(_) => Ok(None),
        }
    }

    fn finish<T>(self, result: T) -> Result<T> {
        self.error.map_or(Ok(result), Err)
    }
}

impl Programs for Runs<'_> {
    fn run_backwards(&mut self, orders: &[u8]) -> Option<Vec<u8>> {
        if self.error.is_some() || self.time_left.is_zero() {
            return None;
        }
        self.output(orders).unwrap_or_else(|error| {
            self.error = Some(error);
            None
        })
    }

    fn is_valid(&mut self, input: &[u8]) -> bool {
        let verdict = inputs::refusal(self.prepared, self.worker, input);
        if let Err(Error::Interrupted) = verdict {
            self.error = Some(Error::Interrupted);
        }
        // A validator that breaks a limit has not passed the input.
        let description = &self.prepared.problem.generation.description;
        matches!(verdict, Ok(None)) && description.as_ref().is_none_or(|own| own.check(input).is_ok())
    }
}

/// The validator's backwards build. The inner `Err` says why it has none.
pub(super) fn program<'a>(prepared: &Prepared<'a>) -> Result<Result<Executable<'a>, Text>> {
    // The real validator comes first, so that a mistake in it is reported as such.
    prepared.validator()?;
    Ok(prepared.backwards_validator().map_err(|log| does_not_build(prepared, &log)))
}

/// An input that the real validator has passed. The inner `Err` says why there is none.
pub(super) fn draw(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    recipe: &Recipe,
) -> Result<Result<Generated, Text>> {
    let learnt = prepared.backwards_plan.get_or_init(|| learn(prepared, worker));
    let plan = learnt.as_ref().map_err(Clone::clone)?;
    let mut runs = match Runs::new(prepared, worker)? {
        Ok(runs) => runs,
        Err(cause) => return Ok(Err(cause)),
    };
    let wanted = match recipe.scale {
        Scale::Smallest => Wanted::Smallest,
        Scale::UpTo(size) => Wanted::UpTo(size),
        Scale::Edge | Scale::Special => Wanted::UpTo(Scale::EDGE_SIZE),
        Scale::Largest => Wanted::Largest,
    };
    let drawn = plan.as_ref().and_then(|plan| plan.draw(recipe.seed, wanted, &mut runs));
    runs.finish(drawn.ok_or_else(|| nothing_found(prepared)).map(|drawn| Generated {
        text: drawn.text,
        size: drawn.size,
        tests: None,
        recipe: recipe.clone(),
        falls_short: wanted == Wanted::Largest && !drawn.is_full,
        shares_total: drawn.shares_total,
    }))
}

fn learn(prepared: &Prepared<'_>, worker: &mut Worker) -> Result<Option<Plan>> {
    let (Ok(mut runs), Some(source)) = (Runs::new(prepared, worker)?, prepared.validator_source()) else {
        return Ok(None);
    };
    let plan = Plan::learn(Validator::of(source), prepared.problem.is_from_archive, &mut runs);
    runs.finish(plan)
}

/// A failure that is being shrunk with the validator.
struct Shrinking<'a> {
    runs: Runs<'a>,
    still_fails: &'a mut dyn FnMut(&mut Worker, &[u8]) -> bool,
    has_time: &'a dyn Fn() -> bool,
}

impl Programs for Shrinking<'_> {
    fn run_backwards(&mut self, orders: &[u8]) -> Option<Vec<u8>> {
        self.runs.run_backwards(orders)
    }

    fn is_valid(&mut self, input: &[u8]) -> bool {
        self.runs.is_valid(input)
    }
}

impl Failure for Shrinking<'_> {
    fn is_shown_by(&mut self, input: &[u8]) -> bool {
        (self.still_fails)(self.runs.worker, input)
    }

    fn may_go_on(&self) -> bool {
        self.runs.error.is_none() && !self.runs.time_left.is_zero() && (self.has_time)()
    }
}

/// Asks `still_fails` about simpler and simpler valid versions of `input`, wherever that came from.
pub(super) fn shrink(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    input: &[u8],
    has_time: &dyn Fn() -> bool,
    still_fails: &mut dyn FnMut(&mut Worker, &[u8]) -> bool,
) -> Result<()> {
    let Ok(runs) = Runs::new(prepared, worker)? else {
        return Ok(());
    };
    let mut shrinking = Shrinking { runs, still_fails, has_time };
    judge_backwards::shrink(input, &mut shrinking);
    shrinking.runs.finish(())
}

fn name_of_validator(prepared: &Prepared<'_>) -> String {
    prepared.problem.generation.validator.as_deref().map(names::shown).unwrap_or_default()
}

pub(super) fn nothing_found(prepared: &Prepared<'_>) -> Text {
    text!(
        "the judge found no input that {} accepts; a `generator` could make one",
        "{}을(를) 통과하는 입력을 찾지 못했습니다. `generator`를 쓰면 만들 수 있습니다",
        name_of_validator(prepared)
    )
}

fn does_not_build(prepared: &Prepared<'_>, log: &Text) -> Text {
    let log = log.to_string();
    let cause = log.lines().find_map(|line| line.split_once("error: "));
    let cause = cause.map(|(_, cause)| format!(" ({})", visible::shorten(cause, 120))).unwrap_or_default();
    text!(
        "the judge cannot make inputs from {}, which uses a part of testlib that it does not know{cause}; a `generator` could make them",
        "{}에는 judge가 모르는 testlib 기능이 있어 입력을 만들지 못합니다{cause}. `generator`를 쓰면 만들 수 있습니다",
        name_of_validator(prepared)
    )
}
