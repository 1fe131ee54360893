//! Gives planned cases their inputs and answers, generating and remembering what nobody typed.

use std::cell::LazyCell;
use std::sync::Mutex;

use super::answers::{self, Reply};
use super::inputs;
use super::prepared::Prepared;
use super::store::Label;
use crate::events::{Event, Stage};
use crate::plan::{PlannedCase, PlannedInput};
use crate::process::{Folder, Pool, Usage, Worker};
use crate::results::CaseInfo;
use crate::score;
use crate::study::problem::{Data, Input};
use crate::study::subtasks::Subtask;
use crate::words::error::{Error, Result};
use crate::words::text::Text;

pub struct ReadyCase {
    pub info: CaseInfo,
    /// `Err` is why a helper could not make it, or the refusal that `info` has.
    pub input: Result<Data, Text>,
    pub answer: Answer,
    /// The points that it can bring.
    pub worth: f64,
}

pub enum Answer {
    Known(Data),
    /// The checker or the interactor judges by itself.
    NotNeeded,
    Unknown(Unknown),
    /// The case is JE for a solution that gets as far as needing it.
    Failed(Text),
}

pub struct Unknown {
    pub why: Text,
    /// What the reference had used on this very input when its time ran out.
    pub timed_out: Option<Usage>,
    /// The different outputs so far. They wait on disk, to keep memory flat.
    pub camps: Mutex<Vec<Folder>>,
}

impl Answer {
    fn unknown(why: Text, timed_out: Option<Usage>) -> Answer {
        Answer::Unknown(Unknown { why, timed_out, camps: Mutex::default() })
    }
}

/// A case with its input, before its answer is sought.
struct Posed<'a> {
    case: &'a PlannedCase<'a>,
    input: Result<Data, Text>,
    label: Label,
    subtasks: Vec<usize>,
}

pub fn ready(
    prepared: &Prepared<'_>,
    pool: &mut Pool,
    cases: &[&PlannedCase<'_>],
    subtasks: &[Subtask],
) -> Result<Vec<ReadyCase>> {
    let needs_helpers = |case: &&&PlannedCase<'_>| case.is_generated() || case.output.is_none();
    let steps = 2 * cases.iter().filter(needs_helpers).count();
    (prepared.progress)(Event::Begin { stage: Stage::Generating, problem: &prepared.problem.name, steps });
    let posed = pool.map(cases, &|worker, &case| {
        let (input, label) = match pose(prepared, worker, case) {
            Ok((input, label)) => (label.objection.clone().map_or(Ok(input), Err), label),
            Err(Error::Failed(cause)) => (Err(cause), Label::default()),
            Err(interrupted) => return Err(interrupted),
        };
        let subtasks =
            if label.objection.is_some() { Vec::new() } else { within(subtasks, case, input.as_ref().ok()) };
        Ok(Posed { case, input, label, subtasks })
    })?;
    let answers = answer_all(prepared, pool, &posed)?;
    let ready = |(Posed { case, input, label, subtasks }, answer): (Posed<'_>, Answer)| ReadyCase {
        info: CaseInfo {
            name: case.name.clone(),
            size: case.size.or(label.size.map(|size| size as f64)),
            beyond: case.beyond,
            refusal: label.objection,
            subtasks,
        },
        input,
        answer,
        worth: 0.0,
    };
    let cases: Vec<ReadyCase> = posed.into_iter().zip(answers).map(ready).collect();
    let worths = score::worths(subtasks, &infos(&cases));
    Ok(cases.into_iter().zip(worths).map(|(case, worth)| ReadyCase { worth, ..case }).collect())
}

pub fn infos(cases: &[ReadyCase]) -> Vec<CaseInfo> {
    cases.iter().map(|case| case.info.clone()).collect()
}

/// The positions of the subtasks that name a case, or whose constraints its input satisfies.
fn within(subtasks: &[Subtask], case: &PlannedCase<'_>, input: Option<&Data>) -> Vec<usize> {
    let input = LazyCell::new(|| input?.load_as_input().ok());
    let satisfies =
        |subtask: &Subtask| Some(subtask.narrowed.as_ref()?.description.check(input.as_ref()?).is_ok());
    let holds = |subtask: &Subtask| subtask.names(&case.name) || satisfies(subtask) == Some(true);
    (0..subtasks.len()).filter(|&index| holds(&subtasks[index])).collect()
}

fn pose(prepared: &Prepared<'_>, worker: &mut Worker, case: &PlannedCase<'_>) -> Result<(Data, Label)> {
    let (store, generation) = (&prepared.store, &prepared.problem.generation);
    let validator = prepared.validator()?.map(|validator| validator.identity());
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
        PlannedInput::Generated(recipe, subtask) => {
            let narrowed = subtask.and_then(|subtask| subtask.narrowed.as_ref());
            let description = narrowed.map(|narrowed| &narrowed.description).or(generation.drawn_from());
            let typed = (&generation.typed_description, narrowed.map(|narrowed| &narrowed.typed));
            let generators = generation.generators.iter().map(|path| Ok(prepared.helper(path)?.identity()));
            let generators: Vec<_> = generators.collect::<Result<_>>()?;
            let arguments = generation.arguments(recipe.seed, prepared.problem.largest_size());
            store.remember(&(generators, arguments, typed, recipe, validator, is_raw), &mut || {
                Ok(match inputs::generate_from(description, prepared, worker, recipe)? {
                    Ok(generated) => {
                        (generated.text().to_vec(), Label { size: generated.size, ..Label::default() })
                    }
                    Err(cause) => (Vec::new(), Label { objection: Some(cause), ..Label::default() }),
                })
            })?
        }
    };
    (prepared.progress)(Event::Step { detail: &case.name, verdict: None });
    Ok((Data::Raw(path), label))
}

/// Once the reference is too slow for a generated case, it is not asked about larger ones.
fn answer_all(prepared: &Prepared<'_>, pool: &mut Pool, posed: &[Posed<'_>]) -> Result<Vec<Answer>> {
    let has_generated = posed.iter().any(|posed| posed.case.is_generated());
    let distrust = match has_generated.then(|| answers::vet_reference(prepared, pool.first())) {
        Some(Err(Error::Failed(cause))) => Some(cause),
        vetted => vetted.transpose().map(|_| None)?,
    };
    let mut answers: Vec<Answer> = Vec::new();
    let mut too_large: Option<(u64, u64)> = None;
    while answers.len() < posed.len() {
        let is_hopeless = |posed: &Posed<'_>, too_large: Option<(u64, u64)>| {
            let (size, length) = posed.extent();
            posed.case.is_generated() && too_large.is_some_and(|slow| size >= slow.0 && length >= slow.1 / 2)
        };
        let rest = &posed[answers.len()..];
        let written = rest.iter().take_while(|posed| !posed.case.is_generated()).count();
        let batch = &rest[..rest.len().min(written.max(pool.jobs()))];
        let found = pool.map(batch, &|worker, posed| match (posed.case.output, &posed.input, &distrust) {
            (Some(output), ..) => Ok(Answer::Known(output.clone())),
            (_, Err(cause), _) | (_, _, Some(cause)) => Ok(Answer::Failed(cause.clone())),
            _ if is_hopeless(posed, too_large) => Ok(Answer::unknown(answers::too_slow(prepared), None)),
            (_, Ok(input), _) => match answer(prepared, worker, input, posed.case) {
                Err(Error::Failed(cause)) => Ok(Answer::Failed(cause)),
                answer => answer,
            },
        })?;
        for (posed, answer) in batch.iter().zip(found) {
            // What a neighbour in the batch found out counts too, whatever the number of jobs.
            let answer = if is_hopeless(posed, too_large) {
                Answer::unknown(answers::too_slow(prepared), None)
            } else {
                answer
            };
            if posed.case.is_generated()
                && matches!(answer, Answer::Unknown(Unknown { timed_out: Some(_), .. }))
            {
                too_large = Some(posed.extent());
            }
            answers.push(answer);
        }
    }
    Ok(answers)
}

impl Posed<'_> {
    /// A generated input's size, if it has one, and its length in bytes.
    fn extent(&self) -> (u64, u64) {
        let file = if let Ok(Data::Raw(path)) = &self.input { path.metadata().ok() } else { None };
        (self.label.size.unwrap_or(0), file.map_or(0, |file| file.len()))
    }
}

fn answer(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    input: &Data,
    case: &PlannedCase<'_>,
) -> Result<Answer> {
    let Some(reference) = prepared.reference()? else {
        let why = text!(
            "the problem has no `reference`, a slow solution that is surely right",
            "문제에 `reference`(느려도 확실히 맞는 풀이)가 없습니다"
        );
        return Ok(if prepared.problem.is_judged_by_helper() {
            Answer::NotNeeded
        } else {
            Answer::unknown(why, None)
        });
    };
    let mut ask = || {
        Ok(match answers::ask_reference(prepared, worker, &input.load_as_input()?)? {
            Reply::Answer(answer) => (answer, Label::default()),
            Reply::TooSlow(usage) => (Vec::new(), Label { timed_out: Some(usage), ..Label::default() }),
            Reply::Failed(cause) => (Vec::new(), Label { objection: Some(cause), ..Label::default() }),
            Reply::NoReference => Default::default(),
        })
    };
    let (path, label) = match input {
        // Its name in the store stands for its contents.
        Data::Raw(path) if case.is_generated() => {
            prepared.store.remember(&(reference.identity(), path), &mut ask)?
        }
        _ => prepared.store.remember(&(reference.identity(), input.load_as_input()?), &mut ask)?,
    };
    (prepared.progress)(Event::Step { detail: &case.name, verdict: None });
    Ok(match label {
        Label { timed_out: Some(usage), .. } => Answer::unknown(answers::too_slow(prepared), Some(usage)),
        // A brute force may well outgrow its arrays or its stack.
        Label { objection: Some(cause), .. } if case.is_generated() => Answer::unknown(cause, None),
        Label { objection: Some(cause), .. } => Answer::Failed(cause),
        _ => Answer::Known(Data::file(path, prepared.problem.has_raw_cases)),
    })
}
