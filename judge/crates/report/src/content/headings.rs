//! The lines above a problem's results, and the summary below all results.

use super::mark::Mark;
use judge_base::text::{label, plural};
use judge_base::units::show_limit;
use judge_base::visible;
use judge_engine::results::{Basis, ProblemResult, Report};

pub(crate) fn title(problem: &ProblemResult) -> String {
    titled(&problem.name, problem.title.as_deref())
}

/// Such as `N-Queen (queens)`, or just the name if the title adds nothing.
pub(crate) fn titled(name: &str, title: Option<&str>) -> String {
    match title {
        Some(title) if title != name => visible::line(format!("{title} ({name})")),
        _ => visible::line(name),
    }
}

/// The address, if it is safe to link to. A `javascript:` address, for example, is not.
pub fn web_address(address: &str) -> Option<&str> {
    let is_web = address.starts_with("https://") || address.starts_with("http://");
    if is_web && !address.contains(visible::is_invisible) { Some(address) } else { None }
}

/// Such as `3 cases · 2 s · 128 MB · written cases only`.
pub(crate) fn limits(problem: &ProblemResult) -> String {
    let count = problem.solutions.iter().map(|solution| solution.graded().count()).max().unwrap_or(0);
    let limits = format!("{} · {}", show_limit(problem.time_limit), problem.memory_limit);
    let basis = match problem.solutions.iter().filter_map(|solution| solution.basis).max() {
        _ if count == 0 => return limits,
        None => "",
        Some(Basis::Written) => label(" · written cases only", " · 직접 적은 케이스뿐"),
        Some(Basis::Limits) => label(" · hidden tests without answers", " · 정답 없는 숨은 테스트"),
        Some(Basis::Agreement) => {
            label(" · hidden tests, compared among members", " · 멤버끼리 답을 비교한 숨은 테스트")
        }
        Some(Basis::Reference) => label(" · hidden tests", " · 숨은 테스트 포함"),
    };
    text!("{count} case{} · {limits}{basis}", "케이스 {count}개{} · {limits}{basis}", plural(count))
        .to_string()
}

/// The limits of the languages whose time or memory differs from the problem's.
pub(crate) fn bonuses(problem: &ProblemResult) -> Option<String> {
    let mut entries: Vec<String> = Vec::new();
    for solution in &problem.solutions {
        let entry = format!(
            "{} {}, {}",
            solution.info.language_title,
            show_limit(solution.info.allowance.time),
            solution.info.allowance.memory
        );
        let has_bonus = (solution.info.allowance.time, solution.info.allowance.memory)
            != (problem.time_limit, problem.memory_limit);
        if has_bonus && !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    if entries.is_empty() {
        return None;
    }
    let entries = visible::line(entries.join(" · "));
    if problem.has_language_limits {
        return Some(text!("Limits by language: {entries}", "언어별 제한: {entries}").to_string());
    }
    Some(text!("With language bonus: {entries}", "언어별 보너스를 더한 제한: {entries}").to_string())
}

/// Such as "6 solutions: 2 accepted, 4 failed."
pub(crate) fn summary(report: &Report) -> String {
    let mut summary = outcomes(&Vec::from_iter(report.solutions().map(Mark::of)));
    let disputed = report.problems.iter().filter(|problem| !problem.disputes.is_empty()).count();
    if disputed > 0 {
        let sentence = text!(
            " The answers differ in {disputed} problem{}.",
            " 문제 {disputed}개{}에서 답이 서로 다릅니다.",
            plural(disputed)
        );
        summary += &sentence.to_string();
    }
    let errors = report.errors.len();
    if errors > 0 {
        let sentence = text!(
            " {errors} error{} in the study.",
            " 스터디에 오류가 {errors}개{} 있습니다.",
            plural(errors)
        );
        summary += &sentence.to_string();
    }
    summary
}

/// One sentence that counts the solutions by their marks.
pub(crate) fn outcomes(marks: &[Mark]) -> String {
    // Each Korean phrase is a verb stem. It ends in 고 inside the sentence, and in 습니다 at its end.
    let phrases = [
        (Mark::Passed, label("accepted", "맞았")),
        (Mark::Agreed, label("accepted by agreement (AC=)", "다른 멤버와 답이 일치했")),
        (Mark::SamplesOnly, label("accepted on samples only (AC*)", "예제만 통과했")),
        (Mark::Unchecked, label("accepted with unchecked answers", "통과했지만 확인하지 못한 답이 있")),
        (Mark::PartialPoints, label("accepted with partial points", "부분 점수를 받았")),
        (Mark::FailedAsExpected, label("failed as expected", "예상대로 실패했")),
        (Mark::Failed, label("failed", "실패했")),
        (Mark::NotJudged, label("skipped", "채점되지 않았")),
    ];
    let total = marks.len();
    let mut clauses = Vec::new();
    for (mark, phrase) in phrases {
        let count = marks.iter().filter(|own| **own == mark).count();
        let clause = match count {
            0 => continue,
            1 if total == 1 => text!("1 {phrase}", "가 {phrase}"),
            _ if count == total => text!("{count} {phrase}", "가 모두 {phrase}"),
            _ if clauses.is_empty() => text!("{count} {phrase}", " 중 {count}개는 {phrase}"),
            _ => text!("{count} {phrase}", "{count}개는 {phrase}"),
        };
        clauses.push(clause.to_string());
    }
    let clauses = clauses.join(label(", ", "고, "));
    match total {
        0 => text!("No solution was judged.", "채점한 풀이가 없습니다."),
        _ => text!("{total} solution{}: {clauses}.", "풀이 {total}개{}{clauses}습니다.", plural(total)),
    }
    .to_string()
}
