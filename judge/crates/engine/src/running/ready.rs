//! Makes planned cases ready to run, by giving each its input and its answer.

use std::collections::HashSet;
use std::sync::Mutex;

use super::answers::{self, Reply};
use super::case_input::CaseInput;
use super::prepared::Prepared;
use super::store::Label;
use super::vouching;
use crate::events::Stage;
use crate::plan::{PlannedCase, PlannedInput};
use crate::results::CaseInfo;
use judge_base::digest::digest;
use judge_base::error::{Error, Result};
use judge_base::text::Text;
use judge_process::{Folder, Pool, Usage, Worker};
use judge_study::problem::Data;
use judge_study::subtasks::Subtask;

/// A case with its input and with what is known of its answer.
pub(crate) struct ReadyCase {
    pub info: CaseInfo,
    /// `Err` says why there is no input: its generator failed, or the validator refused it.
    pub input: Result<Data, Text>,
    pub answer: Answer,
    has_written_answer: bool,
    /// The digest of the input, if it was generated.
    pub digest: Option<String>,
    /// It was to be a largest input, but stays below the validator's bounds.
    pub falls_short: bool,
}

impl ReadyCase {
    /// A case within the statement's range that needs no helper. The validator has not seen it.
    pub(crate) fn if_all_written(case: &PlannedCase<'_>) -> Option<ReadyCase> {
        let (PlannedInput::Written(input), Some(output), false) = (&case.input, case.output, case.beyond)
        else {
            return None;
        };
        Some(ReadyCase {
            info: CaseInfo { name: case.name.clone(), can_be_checked: true, ..CaseInfo::default() },
            input: Ok(input.stored()?.clone()),
            answer: Answer::Known(output.clone()),
            has_written_answer: true,
            digest: None,
            falls_short: false,
        })
    }

    /// Whether its answer is known, and comes from the reference.
    pub(crate) fn has_references_answer(&self) -> bool {
        !self.has_written_answer && matches!(self.answer, Answer::Known(_))
    }
}

pub(crate) enum Answer {
    Known(Data),
    /// The checker or the interactor judges without an answer.
    NotNeeded,
    /// Solutions are held to the limits, but their output cannot be checked.
    Unknown(Unknown),
    /// A helper failed. A solution whose output would be checked on this case gets JE.
    Failed(Text),
    /// The reference does not vouch for the input, so no solution runs on it.
    Withheld(Text),
}

pub(crate) struct Unknown {
    pub why: Text,
    /// Set if the reference ran out of time on this very input: what it had used by then.
    pub timed_out: Option<Usage>,
    /// The reference may well answer next time: see [`Label::is_lasting`].
    pub is_temporary: bool,
    /// One folder for each different output that solutions have printed. They are on disk to save memory.
    pub output_groups: Mutex<Vec<Folder>>,
}

impl Answer {
    fn unknown(why: Text) -> Answer {
        Answer::Unknown(Unknown {
            why,
            timed_out: None,
            is_temporary: false,
            output_groups: Mutex::default(),
        })
    }
}

/// Generates the inputs and asks the reference, where that is needed. The result is in the order of
/// `cases`.
pub(crate) fn ready(
    prepared: &Prepared<'_>,
    pool: &mut Pool,
    cases: &[&PlannedCase<'_>],
    subtasks: &[Subtask],
) -> Result<Vec<ReadyCase>> {
    let needs_helpers = |case: &&&PlannedCase<'_>| case.is_generated() || case.output.is_none();
    let steps = 2 * cases.iter().filter(needs_helpers).count();
    prepared.begin_stage(Stage::Generating, steps);
    let inputs = pool.map(cases, &|worker, &case| {
        let case_input = CaseInput::of(prepared, worker, case, subtasks);
        if needs_helpers(&&case) {
            prepared.end_step(None, Some(&case.name));
        }
        case_input
    })?;
    let answers = answer_all(prepared, pool, &inputs)?;
    let mut ready = Vec::new();
    for (case_input, answer) in inputs.into_iter().zip(answers) {
        let digest = case_input.digest().map(str::to_owned);
        let CaseInput { case, input, mut label, mut subtasks } = case_input;
        if let Answer::Withheld(cause) = &answer {
            (label.objection, subtasks) = (Some(cause.clone()), Vec::new());
        }
        let info = CaseInfo {
            name: case.name.clone(),
            input_summary: label.input_summary.or_else(|| case.about.cloned()),
            size: case.size.or(label.size.map(|size| size as f64)),
            beyond: case.beyond,
            refusal: label.objection,
            subtasks,
            is_generated: case.is_generated(),
            can_be_checked: matches!(answer, Answer::Known(_) | Answer::NotNeeded),
            may_get_answer: matches!(answer, Answer::Unknown(Unknown { is_temporary: true, .. })),
        };
        ready.push(ReadyCase {
            info,
            input,
            answer,
            has_written_answer: case.output.is_some(),
            digest,
            falls_short: label.falls_short,
        });
    }
    Ok(ready)
}

pub(crate) fn infos(cases: &[ReadyCase]) -> Vec<CaseInfo> {
    cases.iter().map(|case| case.info.clone()).collect()
}

/// Finds the answer of each case. Once the reference is too slow for a generated case, it is not asked
/// about larger ones. The cases therefore go in small batches, from small to large.
fn answer_all(prepared: &Prepared<'_>, pool: &mut Pool, inputs: &[CaseInput<'_>]) -> Result<Vec<Answer>> {
    let has_generated = inputs.iter().any(|case_input| case_input.case.is_generated());
    let mut reference_fault = None;
    if has_generated {
        match answers::vet_reference(prepared, pool.first()) {
            Err(Error::Failed(cause)) => reference_fault = Some(cause),
            vetted => vetted?,
        }
    }
    let mut answers: Vec<Answer> = Vec::new();
    // The generated inputs on which the reference ran out of time.
    let mut too_slow: Vec<&CaseInput<'_>> = Vec::new();
    while answers.len() < inputs.len() {
        let is_too_large = |case_input: &CaseInput<'_>, too_slow: &[&CaseInput<'_>]| {
            case_input.case.is_generated()
                && !vouching::is_needed_for(prepared.problem, case_input.case)
                && too_slow.iter().any(|slow| case_input.is_as_hard_as(slow))
        };
        let rest = &inputs[answers.len()..];
        let written = rest.iter().take_while(|case_input| !case_input.case.is_generated()).count();
        let batch = before_first_repeat(&rest[..rest.len().min(written.max(pool.jobs()))]);
        let found = pool.map(batch, &|worker, case_input| match (
            case_input.case.output,
            &case_input.input,
            &reference_fault,
        ) {
            (Some(output), ..) => Ok(Answer::Known(output.clone())),
            (_, Err(cause), _) | (_, _, Some(cause)) => Ok(Answer::Failed(cause.clone())),
            _ if is_too_large(case_input, &too_slow) => Ok(Answer::unknown(answers::too_slow(prepared))),
            (_, Ok(input), _) => match answer(prepared, worker, input, case_input) {
                Err(Error::Failed(cause)) => Ok(Answer::Failed(cause)),
                answer => answer,
            },
        })?;
        for (case_input, answer) in batch.iter().zip(found) {
            // An earlier case of this batch may have timed out meanwhile. Checking again makes the result
            // the same for any number of jobs.
            let answer = if is_too_large(case_input, &too_slow) {
                Answer::unknown(answers::too_slow(prepared))
            } else {
                answer
            };
            if case_input.case.is_generated()
                && matches!(answer, Answer::Unknown(Unknown { timed_out: Some(_), .. }))
            {
                too_slow.push(case_input);
            }
            answers.push(answer);
        }
    }
    Ok(answers)
}

/// A repeated input waits for the next batch, in which its answer comes from the store.
fn before_first_repeat<'c, 'a>(batch: &'c [CaseInput<'a>]) -> &'c [CaseInput<'a>] {
    let mut seen = HashSet::new();
    let is_new =
        |case_input: &&'c CaseInput<'a>| case_input.digest().is_none_or(|digest| seen.insert(digest));
    &batch[..batch.iter().take_while(is_new).count()]
}

/// The reference's answer for one case, from the store if it was asked before.
fn answer(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    input: &Data,
    case_input: &CaseInput<'_>,
) -> Result<Answer> {
    let Some(reference) = prepared.reference()? else {
        let why = text!(
            "the problem has no `reference`, a slow solution that is surely right",
            "문제에 `reference`(느려도 확실히 맞는 풀이)가 없습니다"
        );
        return Ok(if prepared.problem.needs_no_answer() { Answer::NotNeeded } else { Answer::unknown(why) });
    };
    let (case, problem) = (case_input.case, prepared.problem);
    let must_vouch = vouching::is_needed_for(problem, case);
    let ask_reference = if must_vouch { vouching::ask_reference } else { answers::ask_reference };
    let mut ask = || {
        Ok(match ask_reference(prepared, worker, &input.load_as_input()?)? {
            Reply::Answer(answer) => (answer, Label::default()),
            Reply::TooSlow(usage) => (Vec::new(), Label { timed_out: Some(usage), ..Label::default() }),
            Reply::Failed(cause) => (Vec::new(), Label { objection: Some(cause), ..Label::default() }),
            Reply::NoReference => Default::default(),
        })
    };
    let input_digest = match case_input.digest() {
        Some(known) => known.to_owned(),
        None => digest(&input.load_as_input()?),
    };
    // In an interactive problem the answer is what the interactor writes, so it depends on that too.
    let interactor = match problem.interface.interactor() {
        Some(interactor) => {
            Some((prepared.helper(&interactor.source)?.identity(), format!("{interactor:?}")))
        }
        None => None,
    };
    let key = (reference.identity(), interactor, input_digest);
    let (path, label) = if must_vouch {
        let terms = (vouching::allowance(prepared), prepared.verdict_helper_identities()?);
        prepared.store.remember(&(key, terms), &mut ask)?
    } else {
        prepared.store.remember(&key, &mut ask)?
    };
    prepared.end_step(None, Some(&case.name));
    let is_temporary = !label.is_lasting();
    let why = match label.objection {
        Some(cause) if must_vouch => return Ok(Answer::Withheld(cause)),
        None if must_vouch && label.timed_out.is_some() => return Ok(Answer::Withheld(vouching::too_slow())),
        // A brute force may well outgrow its arrays or its stack on a generated input.
        Some(cause) if case.is_generated() => cause,
        Some(cause) => return Ok(Answer::Failed(cause)),
        None if label.timed_out.is_some() => answers::too_slow(prepared),
        None => return Ok(Answer::Known(Data::file(path, problem.has_raw_cases))),
    };
    Ok(Answer::Unknown(Unknown {
        why,
        timed_out: label.timed_out,
        is_temporary,
        output_groups: Mutex::default(),
    }))
}
