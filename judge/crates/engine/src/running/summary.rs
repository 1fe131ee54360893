//! What a report says about a problem and its solutions apart from the runs: descriptions and remarks.

use super::prepared::{BuiltSolution, Prepared};
use super::ready::{Answer, ReadyCase};
use crate::analysis::ProblemRecord;
use crate::results::{Basis, FEW_CASES, ShownFile, SolutionInfo, SolutionResult};
use crate::{build, verdicts};
use judge_base::names;
use judge_base::text::{Text, plural};
use judge_base::units::{ByteSize, show_points};
use judge_study::subtasks::Subtask;
use judge_study::verdict::Verdict;

/// Describes a solution for the report. `invocation` is the command that starts the judge, such as `cargo
/// run -p judge --`.
pub(crate) fn info(
    prepared: &Prepared<'_>,
    built: &BuiltSolution<'_>,
    invocation: &[String],
) -> SolutionInfo {
    let (study, problem, solution) = (prepared.study, prepared.problem, built.solution);
    let mut rerun = [invocation, &[names::as_target(&solution.path)]].concat();
    if !study.places(solution) {
        rerun.push(format!("--problem={}", problem.name));
    }
    let shown = |source: &build::Source| ShownFile {
        name: names::of_file(source.path.file_name().unwrap_or_default()),
        text: if source.size <= ShownFile::LARGEST { Some(source.text.clone()) } else { None },
    };
    let sources = &built.build.sources;
    SolutionInfo {
        name: solution.name.clone(),
        member: solution.member.clone(),
        language: built.language.name.clone(),
        language_title: built.language.title.clone(),
        // No installation would help a language that the judge cannot run.
        lacks_toolchain: built.language.can_run()
            && matches!(built.build.outcome, build::Built::NoToolchain(_)),
        syntax: built.language.syntax,
        path: study.relative(&solution.path),
        expectation: problem.expectation_of(&solution.name),
        allowance: built.allowance,
        code_size: ByteSize(sources.iter().map(|source| source.size.0).sum()),
        sources: sources.iter().map(shown).collect(),
        explanation: build::explanation_of(study, &solution.path).as_deref().map(ShownFile::read),
        rerun,
    }
}

/// One remark for the invalid cases that were left out, and one for the cases whose answer is unknown.
/// Where members agree on those, the vote has a remark of its own.
pub(crate) fn gaps(cases: &[ReadyCase], results: &[SolutionResult]) -> Vec<Text> {
    let refused = cases.iter().filter_map(|case| Some((&case.info.name, case.info.refusal.as_ref()?)));
    let refused = refused.clone().next().map(|(name, cause)| {
        let count = refused.count();
        text!(
            "{count} invalid case{} left out, held against nobody. On {name}, {cause}",
            "올바르지 않은 케이스 {count}개{}는 채점에서 뺐습니다. {name}: {cause}",
            plural(count)
        )
    });
    let unknown = cases.iter().filter_map(|case| match &case.answer {
        Answer::Unknown(unknown) => Some((&case.info.name, &unknown.why)),
        _ => None,
    });
    let has_agreement = results.iter().any(|result| result.basis == Some(Basis::Agreement));
    let unknown = unknown.clone().next().filter(|_| !has_agreement).map(|(name, why)| {
        let count = unknown.count();
        text!(
            "On {count} case{} (SKIP, from {name} on) nobody checked the answer; limits, crashes and time count there. Why: {why}",
            "케이스 {count}개{}(SKIP, {name}부터)는 답을 아무도 확인하지 않았고 제한, 런타임 에러, 시간만 따집니다. 이유: {why}",
            plural(count)
        )
    });
    refused.into_iter().chain(unknown).collect()
}

/// The remark that names the largest cases which stay below the upper bounds.
pub(crate) fn short_cases(cases: &[ReadyCase]) -> Option<Text> {
    let short = cases.iter().filter(|case| case.falls_short && case.info.refusal.is_none());
    let names = Vec::from_iter(short.map(|case| case.info.name.as_str())).join(", ");
    (!names.is_empty()).then(|| {
        text!(
            "Below the upper bounds: {names}. The judge found no larger valid input of that kind, so the site's tests may be larger.",
            "상한에 못 미치는 케이스: {names}. 같은 종류의 더 큰 유효한 입력을 찾지 못했으므로, 사이트의 테스트는 더 클 수 있습니다."
        )
    })
}

/// One remark for each subtask that has no case, and one if a helper gave a case more points than it is
/// worth.
pub(crate) fn of_subtasks(record: &ProblemRecord, subtasks: &[Subtask]) -> Vec<Text> {
    let is_empty = |index: usize| {
        !record.cases.is_empty() && record.cases.iter().all(|case| !case.subtasks.contains(&index))
    };
    let empty = subtasks.iter().enumerate().filter(|(index, _)| is_empty(*index)).map(|(_, subtask)| {
        text!(
            "Subtask {} has no case, so its points are left out. Add a case that it names, or that satisfies its constraints.",
            "서브태스크 {}에 케이스가 없어 그 배점은 뺐습니다. `cases`나 `constraints`에 맞는 케이스를 추가하세요.",
            subtask.name
        )
    });
    let excess = record.runs.iter().find_map(|run| {
        let (points, worth) = verdicts::exceeds_worth(run)?;
        let (name, points, worth) = (&record.cases[run.case].name, show_points(points), show_points(worth));
        Some(text!(
            "Case {name} is worth {worth} points and was given {points}; it counts as {worth}. If its points are out of 100, set checker_full_score = 100.",
            "케이스 {name}의 배점은 {worth}점인데 {points}점을 받아 {worth}점으로 칩니다. 100점 만점으로 매기는 것이라면 checker_full_score = 100을 추가하세요."
        ))
    });
    empty.chain(excess).collect()
}

/// The remark that a few written cases prove little, with the keys that would add hidden tests.
pub(crate) fn little_proof(prepared: &Prepared<'_>) -> Option<Text> {
    let problem = prepared.problem;
    let (count, path) =
        (problem.cases.iter().filter(|case| !case.beyond).count(), names::shown(&problem.path));
    if problem.generation.count > 0 || count >= FEW_CASES {
        return None;
    }
    let is_described = problem.generation.is_possible();
    let lacking = [
        (!is_described && problem.interface.signature().is_none(), "input_format, "),
        (!is_described, "constraints, "),
        (!problem.has_reference() && !problem.is_judged_by_helper(), "reference, "),
        (true, "generated_cases = 30"),
    ];
    let step: String = lacking.iter().filter(|(lacks, _)| *lacks).map(|(_, key)| *key).collect();
    Some(text!(
        "AC on {count} written case{} proves little. For hidden tests, add {step} to {path}.",
        "직접 적은 케이스 {count}개{}만으로는 맞았다고 하기 어렵습니다. {path}에 {step}을 추가하면 숨은 테스트가 생깁니다.",
        plural(count)
    ))
}

/// A remark for each solution that passed no case of a problem whose site was only assumed.
pub(crate) fn other_problems(prepared: &Prepared<'_>, results: &[SolutionResult]) -> Vec<Text> {
    let mut remarks = Vec::new();
    for solution in &prepared.plan.solutions {
        let Some(result) = results.iter().find(|result| result.info.name == solution.name) else { continue };
        let has_passed = result.cases.iter().any(|case| case.verdict == Verdict::Accepted);
        if !has_passed && result.cases.iter().any(|case| case.verdict.is_failure()) {
            remarks.extend(prepared.study.other_problem_warning(solution));
        }
    }
    remarks
}
