//! Gives a planned case its input, and finds the subtasks that hold it. Generated inputs are stored for the
//! next run.

use std::cell::LazyCell;
use std::path::PathBuf;

use super::prepared::Prepared;
use super::repetition::remove_repeated_cases;
use super::store::Label;
use super::{backwards, inputs};
use crate::plan::{self, PlannedCase, PlannedInput};
use crate::verdicts;
use judge_backwards::SEED_OF_LONG_ITEMS;
use judge_base::error::{Error, Result};
use judge_base::text::Text;
use judge_inputs::{Recipe, Scale};
use judge_process::Worker;
use judge_study::generation::Origin;
use judge_study::problem::{Data, Input};
use judge_study::subtasks::Subtask;

/// A list of 200,000 numbers of ten digits has fewer bytes than this.
const LONG_INPUT: u64 = 2_500_000;

/// A case that has its input, but no answer yet.
pub(crate) struct CaseInput<'a> {
    pub case: &'a PlannedCase<'a>,
    /// `Err` says why there is none: its generator failed, or the validator refused it.
    pub input: Result<Data, Text>,
    pub label: Label,
    /// The positions of the subtasks that hold it.
    pub subtasks: Vec<usize>,
}

impl<'a> CaseInput<'a> {
    pub(crate) fn of(
        prepared: &Prepared<'_>,
        worker: &mut Worker,
        case: &'a PlannedCase<'a>,
        subtasks: &[Subtask],
    ) -> Result<CaseInput<'a>> {
        let (input, label) = match load_or_generate(prepared, worker, case) {
            Ok((input, label)) => (label.objection.clone().map_or(Ok(input), Err), label),
            Err(Error::Failed(cause)) => (Err(cause), Label::default()),
            Err(interrupted) => return Err(interrupted),
        };
        let bytes = LazyCell::new(|| input.as_ref().ok()?.load_as_input().ok());
        let holds = |subtask: &Subtask| {
            subtask.names(&case.name)
                || (subtask.narrowed.is_some() && bytes.as_ref().is_some_and(|bytes| subtask.admits(bytes)))
        };
        let subtasks = (0..subtasks.len())
            .filter(|&index| label.objection.is_none() && holds(&subtasks[index]))
            .collect();
        drop(bytes);
        Ok(CaseInput { case, input, label, subtasks })
    }

    /// The digest of the input, if it was generated.
    pub(crate) fn digest(&self) -> Option<&str> {
        if self.case.is_generated() && self.input.is_ok() { Some(&self.label.digest) } else { None }
    }

    /// Whether a program that was too slow on the generated input `slow` would probably be so on this one.
    pub(crate) fn is_as_hard_as(&self, slow: &CaseInput<'_>) -> bool {
        let ((size, length), (slow_size, slow_length)) = (self.extent(), slow.extent());
        // An edge input is tiny, so it was slow for a huge value. The next ones may have none.
        let is_edge = matches!(
            slow.case.input,
            PlannedInput::Generated(Recipe { scale: Scale::Edge | Scale::Special, .. }, _)
        );
        size >= slow_size
            && length >= slow_length / 2
            && (!is_edge || self.most_digits() >= slow.most_digits())
    }

    /// The length of the input's longest number.
    fn most_digits(&self) -> usize {
        let bytes = self.input.as_ref().ok().and_then(|input| input.load_as_input().ok()).unwrap_or_default();
        bytes.split(|byte| !byte.is_ascii_digit()).map(<[u8]>::len).max().unwrap_or(0)
    }

    /// A generated input's size, if it has one, and its length in bytes.
    fn extent(&self) -> (u64, u64) {
        let file = if let Ok(Data::Raw(path)) = &self.input { path.metadata().ok() } else { None };
        (self.label.size.unwrap_or(0), file.map_or(0, |file| file.len()))
    }
}

/// The points that an input can bring. `case` is its name, unless it comes from `stress` or `try`.
///
/// This depends on how many cases share each subtask. The first call therefore makes the inputs of all the
/// problem's cases, even if only one was asked for.
pub(crate) fn worth(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    case: Option<&str>,
    input: &[u8],
) -> Result<f64> {
    let subtasks = &prepared.problem.subtasks;
    let sizes = prepared.subtask_sizes.get_or_init(|| {
        let planned: Vec<_> = plan::cases_of(prepared.problem).filter(|case| !case.beyond).collect();
        let mut cases = Vec::new();
        for case in &planned {
            cases.push(CaseInput::of(prepared, worker, case, subtasks)?);
        }
        remove_repeated_cases(&prepared.problem.generation, &mut cases, |case| case.digest());
        let mut sizes = vec![0; subtasks.len()];
        for &index in cases.iter().flat_map(|case| &case.subtasks) {
            sizes[index] += 1;
        }
        Ok(sizes)
    });
    let holds = |subtask: &Subtask| subtask.names(case.unwrap_or_default()) || subtask.admits(input);
    Ok(verdicts::worth(subtasks, &sizes.clone()?, &holds))
}

/// Loads or generates the input, and has the validator check it. A `beyond` case is invalid on purpose, so
/// it is not checked.
fn load_or_generate(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    case: &PlannedCase<'_>,
) -> Result<(Data, Label)> {
    let (store, generation) = (&prepared.store, &prepared.problem.generation);
    // A function's signature decides in which form the validator gets the input.
    let signature = prepared.problem.interface.signature();
    let validator = prepared.validator()?.map(|validator| (validator.identity(), signature));
    let is_raw = prepared.problem.has_raw_cases;
    let (path, label) = match &case.input {
        PlannedInput::Written(Input::Stored(data)) if validator.is_none() || case.beyond => {
            return Ok((data.clone(), Label::default()));
        }
        PlannedInput::Written(Input::Stored(data)) => {
            let input = data.load_as_input()?;
            let (_, label) = store.remember(&(validator, &input), &mut || {
                Ok((
                    Vec::new(),
                    Label { objection: inputs::refusal(prepared, worker, &input)?, ..Label::default() },
                ))
            })?;
            return Ok((data.clone(), label));
        }
        PlannedInput::Written(Input::Printed(generator)) => store.remember(
            &(prepared.helper(generator)?.identity(), validator, case.beyond, is_raw),
            &mut || {
                let input = inputs::printed_by(prepared, worker, generator, &[])?;
                let objection = if case.beyond { None } else { inputs::refusal(prepared, worker, &input)? };
                Ok((input, Label { objection, ..Label::default() }))
            },
        )?,
        PlannedInput::Generated(recipe, _) if case.is_from_validator(prepared.problem) => {
            from_validator(prepared, worker, recipe)?
        }
        PlannedInput::Generated(recipe, subtask) => {
            let narrowed = subtask.and_then(|subtask| subtask.narrowed.as_ref());
            let origin = match (generation.origin_of(recipe.scale), narrowed) {
                (Origin::Drawer(drawer), Some(narrowed)) => {
                    Origin::Drawer(drawer.within(&narrowed.description))
                }
                (origin, _) => origin,
            };
            let typed = (&generation.typed_description, narrowed.map(|narrowed| &narrowed.typed));
            let generators = generation.generators.iter().map(|path| Ok(prepared.helper(path)?.identity()));
            let generators: Vec<_> = generators.collect::<Result<_>>()?;
            let arguments = generation.arguments(recipe.seed, prepared.problem.largest_size());
            store.remember(&(generators, arguments, typed, recipe, validator, is_raw), &mut || {
                Ok(match inputs::generate_from(origin, prepared, worker, recipe)? {
                    Ok(generated) => labelled(prepared, generated),
                    Err(cause) => (Vec::new(), Label { objection: Some(cause), ..Label::default() }),
                })
            })?
        }
    };
    Ok((Data::Raw(path), label))
}

fn labelled(prepared: &Prepared<'_>, generated: inputs::Generated) -> (Vec<u8>, Label) {
    let input_summary = Some(generated.summary(prepared.problem.generation.description.as_ref()));
    let inputs::Generated { text, size, falls_short, shares_total, .. } = generated;
    (text, Label { size, input_summary, falls_short, shares_total, ..Label::default() })
}

/// Checking and answering a long input takes seconds. So if the first largest input is long, the others repeat
/// it, and are then left out like any repeat. Only the one with few long items stays, since the first has many short.
fn from_validator(prepared: &Prepared<'_>, worker: &mut Worker, recipe: &Recipe) -> Result<(PathBuf, Label)> {
    if prepared.problem.generation.spares_long_inputs() {
        let _only_one = prepared.drawing_first_largest.lock();
        let (path, label) = drawn_backwards(prepared, worker, &Recipe { seed: 0, scale: Scale::Largest })?;
        let has_long_items = label.shares_total && recipe.seed == SEED_OF_LONG_ITEMS;
        if !has_long_items && path.metadata().is_ok_and(|file| file.len() > LONG_INPUT) {
            return Ok((path, label));
        }
    }
    drawn_backwards(prepared, worker, recipe)
}

/// A search that found nothing takes longest of all, so that is stored too: as a label without a summary.
fn drawn_backwards(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    recipe: &Recipe,
) -> Result<(PathBuf, Label)> {
    let problem = prepared.problem;
    let backwards = match backwards::program(prepared)? {
        Ok(backwards) => backwards.identity(),
        Err(cause) => return Ok((PathBuf::new(), Label { objection: Some(cause), ..Label::default() })),
    };
    let validator = prepared.validator()?.map(|validator| validator.identity());
    let key = (backwards, validator, recipe, &problem.generation.typed_description, problem.is_from_archive);
    let (path, mut label) = prepared.store.remember(&key, &mut || {
        Ok(backwards::draw(prepared, worker, recipe)?
            .map(|drawn| labelled(prepared, drawn))
            .unwrap_or_default())
    })?;
    if label.input_summary.is_none() {
        label.objection = Some(backwards::nothing_found(prepared));
    }
    Ok((path, label))
}
