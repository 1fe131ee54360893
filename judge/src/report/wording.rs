//! The words and figures that all formats share. What comes out is escaped for a terminal only.

use crate::base::text::{label, plural};
use crate::base::units::{show_limit, show_time};
use crate::base::visible;
use crate::outcome::{
    CaseResult, DiffLine, Evidence, Growth, ProblemResult, Report, Side, SolutionResult, Verdict,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Rank,
    Solution,
    Language,
    Verdict,
    Cases,
    Time,
    Runs,
    Ratio,
    Memory,
    Code,
}

impl Column {
    pub const ALL: [Column; 10] = [
        Column::Rank,
        Column::Solution,
        Column::Verdict,
        Column::Cases,
        Column::Time,
        Column::Ratio,
        Column::Runs,
        Column::Memory,
        Column::Code,
        Column::Language,
    ];

    pub fn heading(self) -> &'static str {
        match self {
            Column::Rank => "#",
            Column::Solution => label("Solution", "풀이"),
            Column::Language => label("Language", "언어"),
            Column::Verdict => label("Verdict", "결과"),
            Column::Cases => label("Cases", "통과"),
            Column::Time => label("Time", "시간"),
            Column::Runs => label("Runs", "횟수"),
            Column::Ratio => label("Ratio", "배율"),
            Column::Memory => label("Memory", "메모리"),
            Column::Code => label("Code", "코드"),
        }
    }

    pub fn is_numeric(self) -> bool {
        !matches!(self, Column::Solution | Column::Language | Column::Verdict)
    }

    pub fn cell(self, solution: &SolutionResult) -> String {
        let total = solution.graded().count();
        match self {
            Column::Rank => solution.rank.map_or_else(|| "-".to_owned(), |rank| rank.to_string()),
            Column::Solution => visible::line(&solution.name),
            Column::Language => visible::line(&solution.language_title),
            Column::Verdict => verdict(solution, true),
            Column::Code => solution.code_size.to_string(),
            _ if total == 0 => "-".to_owned(),
            Column::Cases => format!(
                "{}/{total}",
                solution.graded().filter(|case| case.verdict == Verdict::Accepted).count()
            ),
            Column::Time => match solution.spread.filter(|_| !solution.cpu.is_zero()) {
                Some(spread) => format!(
                    "{} ±{:.0}%",
                    show_time(solution.cpu),
                    (100.0 * spread.div_duration_f64(solution.cpu)).ceil()
                ),
                None => show_time(solution.cpu),
            },
            Column::Runs => solution.runs.to_string(),
            Column::Ratio => {
                solution.ratio.map_or_else(|| "-".to_owned(), |ratio| format!("x{}", two_digits(ratio)))
            }
            Column::Memory => solution.memory.to_string(),
        }
    }
}

fn two_digits(number: f64) -> String {
    format!("{number:.0$}", usize::from(number < 9.95))
}

pub fn verdict(solution: &SolutionResult, with_name: bool) -> String {
    let code = solution.verdict.code();
    if !solution.expected.is_empty() && solution.is_as_expected() {
        format!("{code} {}", label("(expected)", "(예상대로)"))
    } else if with_name {
        format!("{code} {}", solution.verdict.name())
    } else {
        code.to_owned()
    }
}

pub fn title(problem: &ProblemResult) -> String {
    visible::line(match &problem.title {
        Some(title) if *title != problem.name => format!("{title} ({})", problem.name),
        _ => problem.name.clone(),
    })
}

/// A link that is safe to follow.
pub fn web_address(address: &str) -> Option<&str> {
    let is_web = address.starts_with("https://") || address.starts_with("http://");
    (is_web && !address.contains(visible::is_invisible)).then_some(address)
}

pub fn limits(problem: &ProblemResult) -> String {
    let count = problem.solutions.iter().map(|solution| solution.graded().count()).max().unwrap_or(0);
    let limits = format!("{} · {}", show_limit(problem.time_limit), problem.memory_limit);
    match count {
        0 => limits,
        _ => text!("{count} case{} · {limits}", "케이스 {count}개{} · {limits}", plural(count)).to_string(),
    }
}

/// The languages whose limits differ from the problem's.
pub fn bonuses(problem: &ProblemResult) -> Option<String> {
    let mut entries: Vec<String> = Vec::new();
    for solution in &problem.solutions {
        let entry = format!(
            "{} {}, {}",
            solution.language_title,
            show_limit(solution.time_limit),
            solution.memory_limit
        );
        let has_bonus =
            (solution.time_limit, solution.memory_limit) != (problem.time_limit, problem.memory_limit);
        if has_bonus && !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    let entries = visible::line(entries.join(" · "));
    (!entries.is_empty())
        .then(|| text!("With language bonus: {entries}", "언어별 추가 제한: {entries}").to_string())
}

pub fn growth(growth: Growth) -> String {
    match growth {
        Growth::Exponential { factor } => {
            let factor = two_digits(factor);
            text!("x{factor} per step of N", "N이 1 늘 때마다 {factor}배").to_string()
        }
        Growth::Polynomial { exponent } => {
            let is_whole = exponent > 0.5 && (exponent - exponent.round()).abs() <= 0.2;
            let power = match format!("{exponent:.0$}", usize::from(!is_whole)).as_str() {
                "1" => "N".to_owned(),
                exponent => format!("N^{exponent}"),
            };
            text!("about {power}", "약 {power}").to_string()
        }
    }
}

/// What is worth saying about a solution beside its row: growth, reach, notes, why it was skipped.
pub fn remarks(solution: &SolutionResult) -> Vec<String> {
    let mut remarks = Vec::new();
    remarks.extend(
        solution.growth.map(|found| text!("time grows {}", "시간 증가: {}", growth(found)).to_string()),
    );
    let mut beyond = solution.beyond().filter(|case| case.verdict != Verdict::Skipped);
    let reached = beyond.clone().take_while(|case| case.verdict == Verdict::Accepted).last();
    let failed = beyond.find(|case| case.verdict != Verdict::Accepted);
    let reached =
        reached.map(|case| text!("reaches {} in {}", "{}까지 {}에 통과", case.name, show_time(case.cpu)));
    let failed = failed.map(|case| text!("{} on {}", "{1}에서 {0}", case.verdict.code(), case.name));
    let reach: Vec<String> = reached.into_iter().chain(failed).map(|part| part.to_string()).collect();
    if !reach.is_empty() && solution.notes.is_empty() {
        remarks.push(text!("beyond the range: {}", "범위 밖: {}", reach.join(", ")).to_string());
    }
    remarks.extend(solution.notes.iter().map(|note| note.text.to_string()));
    if solution.verdict == Verdict::Skipped {
        remarks.extend(solution.message.as_ref().map(ToString::to_string));
    }
    if !solution.expected.is_empty() && solution.is_surprise() {
        let expected = solution.expected.iter().map(|verdict| verdict.code()).collect::<Vec<_>>().join("/");
        let got = solution.verdict.code();
        remarks.push(
            text!(
                "[expect] says {expected}, but it got {got}; fix the solution or the problem file",
                "[expect]에는 {expected}이지만 결과는 {got}입니다. 풀이나 문제 파일을 고치세요"
            )
            .to_string(),
        );
    }
    remarks.iter().map(visible::line).collect()
}

/// The heading of a failure, without the solution's name.
pub fn failure_heading(verdict: Verdict, case: Option<&CaseResult>) -> String {
    let verdict = format!("{} {}", verdict.code(), verdict.name());
    match case {
        Some(case) if case.beyond => text!(
            "{verdict} on case {}, beyond the range",
            "범위 밖 케이스 {}에서 {verdict}",
            visible::line(&case.name)
        )
        .to_string(),
        Some(case) => {
            text!("{verdict} on case {}", "케이스 {}에서 {verdict}", visible::line(&case.name)).to_string()
        }
        None => verdict,
    }
}

/// The parts of a failure, each with its heading; those with nothing to show are left out.
pub fn evidence_parts(evidence: &Evidence) -> Vec<(&'static str, Vec<(Side, String)>)> {
    let plain = |lines: &[String]| lines.iter().map(|line| (Side::Both, line.clone())).collect::<Vec<_>>();
    let width = evidence.diff.iter().map(|line| line.number.to_string().len()).max().unwrap_or(0);
    let numbered = |DiffLine { side, number, text }: &DiffLine| {
        let sign = match side {
            Side::Both => ' ',
            Side::Expected => '-',
            Side::Printed => '+',
        };
        (*side, format!("{sign} {number:>width$} | {text}"))
    };
    let parts = [
        (label("Input", "입력"), plain(&evidence.input)),
        (
            label("Diff (- expected, + printed)", "차이 (- 정답, + 출력)"),
            evidence.diff.iter().map(numbered).collect(),
        ),
        (label("Output", "출력"), plain(&evidence.output)),
        (label("End of stderr", "stderr 끝부분"), plain(&evidence.stderr)),
    ];
    parts.into_iter().filter(|(_, lines)| !lines.is_empty()).collect()
}

pub fn rerun(solution: &SolutionResult, case: Option<&CaseResult>) -> String {
    let mut words = solution.rerun.clone();
    match case.map(|case| &case.name) {
        Some(name) if name.starts_with('-') => words.push(format!("--case={name}")),
        Some(name) => words.extend(["--case".to_owned(), name.clone()]),
        None => {}
    }
    command_line(&words)
}

/// Words as one line that the system's usual shell reads back as the same words.
pub fn command_line(words: &[impl AsRef<str>]) -> String {
    let quote = |word: &str| {
        if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./=:+".contains(c)) {
            word.to_owned()
        } else if !cfg!(windows) {
            shlex::try_quote(word).map_or_else(|_| word.to_owned(), |quoted| quoted.into_owned())
        } else if word.contains(['$', '`', '"', '%']) {
            // Only PowerShell can take these literally.
            format!("'{}'", word.replace('\'', "''"))
        } else {
            format!("\"{word}\"")
        }
    };
    visible::line(words.iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" "))
}

pub fn summary(report: &Report) -> String {
    let count = |matches: &dyn Fn(&SolutionResult) -> bool| {
        report.solutions().filter(|solution| matches(solution)).count()
    };
    let total = count(&|_| true);
    let errors = report.errors.len();
    let parts = [
        (count(&|s| s.is_as_expected() && s.verdict == Verdict::Accepted), label("accepted", "맞음")),
        (
            count(&|s| s.is_as_expected() && s.verdict != Verdict::Accepted),
            label("failed as expected", "예상대로 실패"),
        ),
        (count(&SolutionResult::is_surprise), label("failed", "실패")),
        (count(&|s| s.verdict == Verdict::Skipped), label("skipped", "건너뜀")),
    ];
    let parts = parts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| text!("{count} {what}", "{what} {count}").to_string());
    let parts = parts.collect::<Vec<_>>().join(", ");
    let judged = match total {
        0 => text!("No solution was judged.", "채점한 풀이가 없습니다."),
        _ => text!("{total} solution{}: {parts}.", "풀이 {total}개{}: {parts}.", plural(total)),
    };
    match errors {
        0 => judged.to_string(),
        _ => text!(
            "{judged} {errors} error{} in the study.",
            "{judged} 스터디 오류 {errors}개{}.",
            plural(errors)
        )
        .to_string(),
    }
}

pub fn method() -> &'static str {
    label(
        "Time is CPU time over all cases: the median of the runs, with its spread. Solutions that the measurements cannot tell apart share a rank.",
        "시간은 모든 케이스의 CPU 시간 합으로, 여러 번 실행한 중앙값과 편차입니다. 측정으로 구별할 수 없는 풀이는 순위가 같습니다.",
    )
}

/// A solution's short label where its name does not fit: A to Z, then numbers.
pub fn letter(index: usize) -> String {
    if index < 26 { char::from(b'A' + index as u8).to_string() } else { (index + 1).to_string() }
}

pub fn beyond_legend() -> &'static str {
    label(
        "* beyond the statement's range: changes no verdict",
        "* 문제의 범위 밖: 결과에 영향을 주지 않습니다",
    )
}
