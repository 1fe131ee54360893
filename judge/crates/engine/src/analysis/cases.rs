//! Builds one solution's result on each case from its runs.

use super::record::{ProblemRecord, SolutionRecord};
use super::timing::CaseTimes;
use crate::facts::{Facts, Run, Turn};
use crate::results::CaseResult;
use crate::verdicts;
use judge_base::text::Text;
use judge_study::language::PYTHON;
use judge_study::verdict::{Score, Verdict};

/// The most bytes of an input on which even a slow program should end.
const TINY_INPUT: usize = 60;

/// `runs` are the solution's own, in the order in which they were made.
pub(crate) fn results(
    record: &ProblemRecord,
    solution: &SolutionRecord,
    runs: &[&Run],
) -> Vec<(CaseResult, CaseTimes)> {
    let mut by_case: Vec<(Option<&Run>, CaseTimes)> = vec![Default::default(); record.cases.len()];
    for &run in runs {
        let (first, times) = &mut by_case[run.case];
        if run.turn != Turn::Repeat {
            *first = Some(run);
        }
        if run.turn != Turn::Repeat || !verdicts::of_run(run).verdict.is_failure() {
            times.add(run);
        }
    }
    let lists_beyond = record.went_beyond && runs.iter().any(|run| record.cases[run.case].beyond);
    let mut results = Vec::new();
    for (index, (case, (first, times))) in record.cases.iter().zip(by_case).enumerate() {
        if case.beyond && !lists_beyond && first.is_none() {
            continue;
        }
        let Score { verdict, message } = match first {
            Some(run) => verdicts::of_run(run),
            None => Score { verdict: Verdict::Skipped, message: case.refusal.clone() },
        };
        let facts = first.and_then(|run| run.facts.as_ref().ok());
        let result = CaseResult {
            name: case.name.clone(),
            input_summary: case.input_summary.clone(),
            verdict,
            beyond: case.beyond,
            size: case.size,
            cpu: times.cpu,
            wall: times.wall(),
            memory: facts.map(|facts| facts.exit.usage.memory).unwrap_or_default(),
            message: message.map(|message| with_advice(message, verdict, solution, facts)),
            // A case that ran is SKIP only if nothing could check its output.
            is_unchecked: first.is_some() && verdict == Verdict::Skipped,
            is_agreed: false,
            index,
            evidence: facts.and_then(|facts| facts.evidence.clone()),
            credit: first.and_then(verdicts::credit),
        };
        results.push((result, times));
    }
    results
}

/// Adds the advice that depends on the solution's language or source, which scoring does not know.
fn with_advice(
    mut message: Text,
    verdict: Verdict,
    solution: &SolutionRecord,
    facts: Option<&Facts>,
) -> Text {
    let ran_out_of_cpu = facts.is_some_and(|facts| facts.exit.usage.cpu > facts.exit.allowance.time);
    if verdict == Verdict::TimeLimit && ran_out_of_cpu && solution.info.language == PYTHON {
        message = message.above(if facts.is_some_and(seems_endless) { endless_loop() } else { try_pypy() });
    }
    if let Some(advice) = &solution.opened_file_advice
        && matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::TimeLimit)
    {
        message = message.above(advice);
    }
    message
}

/// Whether it never ended, although the input is a few small values. A lone number may be a size, such as the
/// 14 of N-Queen, so it must have one digit.
fn seems_endless(facts: &Facts) -> bool {
    let has_ended = facts.exit.usage.stop.is_none() || facts.exit.earlier_cpu.is_some();
    let Some(evidence) = facts.evidence.as_ref().filter(|_| !has_ended) else { return false };
    let text = [&evidence.input[..], &evidence.call].concat().join("\n");
    let numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty());
    let most_digits = if numbers.clone().count() == 1 { 1 } else { 2 };
    let is_whole = !text.is_empty() && !text.contains('…');
    is_whole && text.len() <= TINY_INPUT && numbers.clone().all(|number| number.len() <= most_digits)
}

fn endless_loop() -> Text {
    text!(
        "The input is tiny, so an endless loop is the likeliest cause",
        "입력이 아주 작으므로 무한 반복일 가능성이 가장 큽니다"
    )
}

fn try_pypy() -> Text {
    text!(
        "PyPy often runs loops several times faster: to be judged with it, make `#!/usr/bin/env pypy3` the first line",
        "PyPy는 반복문을 몇 배 빠르게 실행할 때가 많습니다. 첫 줄에 `#!/usr/bin/env pypy3`을 쓰면 PyPy로 채점합니다"
    )
}
