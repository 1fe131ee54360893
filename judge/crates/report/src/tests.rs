//! Every format in both languages, from written-down results.
//!
//! After a deliberate change: `INSTA_UPDATE=always cargo test -p judge-report`, then read the diff.

use std::time::Duration;

use super::Format;
use super::content::headings;
use super::content::mark::Mark;
use super::text::Look;
use judge_base::text::{Lang, Text};
use judge_base::units::ByteSize;
use judge_engine::diagnosis::Diagnosis;
use judge_engine::facts::{Allowance, Evidence};
use judge_engine::results::*;
use judge_study::verdict::{Expectation, Verdict};
use judge_values::compare::excerpt::{DiffLine, Side};

const LOOK: Look = Look { width: 100, color: false, verbose: false };

fn ms(count: f64) -> Duration {
    Duration::from_secs_f64(count / 1000.0)
}

fn case(index: usize, verdict: Verdict, cpu: f64) -> CaseResult {
    CaseResult {
        name: format!("n={}", index + 1),
        input_summary: None,
        verdict,
        beyond: index == 3,
        size: Some(index as f64 + 1.0),
        cpu: ms(cpu),
        wall: ms(cpu * 1.5),
        memory: ByteSize::kilobytes(if cpu > 0.0 { 2048 } else { 0 }),
        message: None,
        is_unchecked: false,
        is_agreed: false,
        index,
        evidence: None,
        credit: None,
    }
}

fn passed(times: [f64; 3]) -> Vec<CaseResult> {
    (0..3).map(|index| case(index, Verdict::Accepted, times[index])).collect()
}

fn info(name: &str) -> SolutionInfo {
    let memory = ByteSize::megabytes(128);
    SolutionInfo {
        name: name.to_owned(),
        member: name.split_once('.').map(|(stem, _)| stem.to_owned()),
        language: "cpp".to_owned(),
        language_title: "C++".to_owned(),
        syntax: judge_languages::built_in::c::SYNTAX,
        lacks_toolchain: false,
        path: format!("solutions/queens/{name}"),
        expectation: Expectation::default(),
        allowance: Allowance { time: ms(2000.0), memory, output: memory },
        code_size: ByteSize(1500),
        sources: Vec::new(),
        explanation: None,
        rerun: vec!["judge".to_owned(), format!("solutions/queens/{name}")],
    }
}

fn solution(name: &str, verdict: Verdict, cases: Vec<CaseResult>) -> SolutionResult {
    let graded = || cases.iter().filter(|case| !case.beyond);
    let cpu = graded().map(|case| case.cpu).max().unwrap_or_default();
    SolutionResult {
        info: info(name),
        basis: cases.first().map(|_| judge_engine::results::Basis::Reference),
        diagnosis: None,
        is_provisional: false,
        failing_input: None,
        points: None,
        verdict,
        message: graded().find_map(|case| case.message.clone()),
        time: SlowestTime { cpu, runs: cases.len().min(1), ..SlowestTime::default() },
        standing: None,
        growth: None,
        notes: Vec::new(),
        cases,
    }
}

fn report() -> Report {
    let line = |side, text: &str| DiffLine { side, number: 1, text: text.to_owned() };
    let wrong = CaseResult {
        message: Some(text!("line 1: expected 2, got <b>", "1번째 줄: 정답은 2, 출력은 <b>")),
        evidence: Some(Box::new(Evidence {
            input: vec!["2".to_owned()],
            diff: vec![line(Side::Expected, "2"), line(Side::Printed, "<b>")],
            stderr: vec!["debug: 2".to_owned()],
            ..Evidence::default()
        })),
        ..case(1, Verdict::WrongAnswer, 1.0)
    };
    let slow = CaseResult {
        message: Some(text!("used more than 2 s of CPU time", "CPU 시간을 2 s보다 많이 썼습니다")),
        ..case(1, Verdict::TimeLimit, 3000.0)
    };
    let note = |kind, text| vec![Note { kind, text }];
    let solutions = vec![
        SolutionResult {
            standing: Some(Standing { rank: 1, ratio: 1.0 }),
            time: SlowestTime { cpu: ms(36.0), runs: 15, spread: Some(ms(1.0)), error: ms(0.5) },
            growth: Some(Growth::Polynomial { exponent: 2.01 }),
            ..solution("철수.cpp", Verdict::Accepted, passed([4.0, 16.0, 36.0]))
        },
        SolutionResult {
            standing: Some(Standing { rank: 2, ratio: 25.0 }),
            growth: Some(Growth::Exponential { factor: 5.5 }),
            notes: note(NoteKind::Unstable, text!("Passed, then failed.", "통과했다가 실패했습니다.")),
            info: SolutionInfo {
                language: "python".to_owned(),
                language_title: "Python".to_owned(),
                allowance: Allowance {
                    time: ms(8000.0),
                    memory: ByteSize::megabytes(288),
                    output: ByteSize(0),
                },
                ..info("search.py")
            },
            ..solution("search.py", Verdict::Accepted, passed([30.0, 160.0, 900.0]))
        },
        SolutionResult {
            notes: note(NoteKind::LookupTable, text!("Behaves like a table.", "표처럼 동작합니다.")),
            ..solution(
                "table.cpp",
                Verdict::Accepted,
                [passed([1.0; 3]), vec![case(3, Verdict::RuntimeError, 1.0)]].concat(),
            )
        },
        solution(
            "wrong.cpp",
            Verdict::WrongAnswer,
            vec![case(0, Verdict::Accepted, 1.0), wrong, case(2, Verdict::Accepted, 2.0)],
        ),
        SolutionResult {
            info: SolutionInfo {
                expectation: Expectation { first: vec![Verdict::TimeLimit], ..Expectation::default() },
                ..info("brute.cpp")
            },
            ..solution(
                "brute.cpp",
                Verdict::TimeLimit,
                vec![case(0, Verdict::Accepted, 120.0), slow, case(2, Verdict::Skipped, 0.0)],
            )
        },
        SolutionResult {
            message: Some(text!("Write `int main()`.", "`int main()`으로 쓰세요.").above("a.cpp:1: error")),
            ..solution("broken.cpp", Verdict::CompileError, Vec::new())
        },
        SolutionResult {
            message: Some(text!("`g++` was not found", "`g++`을 찾지 못했습니다")),
            ..solution("untried.cpp", Verdict::Skipped, Vec::new())
        },
    ];
    let problem = ProblemResult {
        disputes: Vec::new(),
        name: "queens".to_owned(),
        title: Some("N-Queen".to_owned()),
        url: Some("https://example.com/9663".to_owned()),
        time_limit: ms(2000.0),
        has_language_limits: false,
        memory_limit: ByteSize::megabytes(128),
        solutions,
        remarks: Vec::new(),
    };
    Report {
        problems: vec![problem],
        errors: vec![text!("bad.toml:2: unknown key", "bad.toml:2: 알 수 없는 키")],
    }
}

#[test]
fn each_format_in_each_language() {
    let formats = [
        ("text", Format::Text),
        ("markdown", Format::Markdown),
        ("html", Format::Html),
        ("json", Format::Json),
    ];
    for (name, format) in formats {
        let [english, korean] = [Lang::En, Lang::Ko].map(|lang| {
            let page = lang.during(|| format.render(&report(), LOOK));
            // One element a line, and without the style sheet, keeps a snapshot's diff readable.
            page.replace(include_str!("html/style.css"), "").replace("><", ">\n<")
        });
        insta::assert_snapshot!(format!("{name}-en"), english);
        if format == Format::Json {
            assert_eq!(korean, english);
        } else {
            insta::assert_snapshot!(format!("{name}-ko"), korean);
        }
    }
}

fn report_of(solutions: Vec<SolutionResult>) -> Report {
    let problem = report().problems.remove(0);
    Report { problems: vec![ProblemResult { solutions, ..problem }], errors: Vec::new() }
}

/// Thirty generated cases of sizes 1 to 30.
fn generated(change: impl Fn(usize, &mut CaseResult)) -> Vec<CaseResult> {
    let one = |index: usize| {
        let mut case = CaseResult {
            name: format!("generated/edge-{index}"),
            input_summary: Some(Text::verbatim(format_args!("a: all {index}"))),
            beyond: false,
            ..case(index, Verdict::Accepted, 1.0)
        };
        change(index, &mut case);
        case
    };
    (0..30).map(one).collect()
}

/// The page with each run of blanks as one space.
fn drawn(report: &Report, format: Format, lang: Lang) -> String {
    Vec::from_iter(lang.during(|| format.render(report, LOOK)).split_whitespace()).join(" ")
}

#[test]
fn an_ac_with_unchecked_answers_is_not_green_in_any_format() {
    let cases = generated(|index, case| {
        if index >= 2 {
            (case.verdict, case.is_unchecked) = (Verdict::Skipped, true);
        }
    });
    let report = report_of(vec![solution("a.cpp", Verdict::Accepted, cases)]);
    for format in [Format::Text, Format::Markdown, Format::Html] {
        for (lang, parts) in [
            (Lang::En, ["AC? Partly checked", "2/2 (+28 unchecked)", "1 accepted with unchecked answers."]),
            (Lang::Ko, ["AC? 일부만 확인", "2/2 (미확인 28개)", "통과했지만 확인하지 못한 답이 있습니다."]),
        ] {
            let page = drawn(&report, format, lang);
            assert!(parts.iter().all(|part| page.contains(part)), "{page}");
            assert!(
                !["2/30", "✅", "badge good", "맞았습니다"].iter().any(|part| page.contains(part)),
                "{page}"
            );
        }
    }
    assert!(!Format::Text.render(&report, Look { color: true, ..LOOK }).contains("\u{1B}[32m"));
    assert!(drawn(&report, Format::Json, Lang::En).contains("\"unchecked_cases\": 28"));
}

#[test]
fn invalid_cases_and_partial_points_are_named_beside_an_ac() {
    let mut cases = passed([1.0; 3]);
    (cases[2].verdict, cases[2].message) = (Verdict::Skipped, Some(Text::verbatim("refused")));
    let points = Some(Points { score: 40.0, max_score: 100.0, subtasks: Vec::new() });
    let report = report_of(vec![SolutionResult { points, ..solution("a.cpp", Verdict::Accepted, cases) }]);
    let page = drawn(&report, Format::Markdown, Lang::En);
    assert!(page.contains("🟡 AC Partial points | 40/100 | 2/2 (+1 invalid)"), "{page}");
}

#[test]
fn the_korean_summary_is_a_sentence() {
    use Mark::{Failed, NotJudged, Passed};
    for (marks, sentence) in [
        (&[Passed][..], "풀이 1개가 맞았습니다."),
        (&[Passed; 5], "풀이 5개가 모두 맞았습니다."),
        (
            &[Failed, Passed, NotJudged, Passed],
            "풀이 4개 중 2개는 맞았고, 1개는 실패했고, 1개는 채점되지 않았습니다.",
        ),
    ] {
        assert_eq!(Lang::Ko.during(|| headings::outcomes(marks)), sentence);
    }
}

#[test]
fn the_grid_singles_out_the_inputs_that_differ_and_is_left_out_if_none_does() {
    let right = || solution("right.cpp", Verdict::Accepted, generated(|_, _| {}));
    let wrong_on = |failing: fn(usize) -> bool| {
        let cases = generated(|index, case| {
            if failing(index) {
                case.verdict = Verdict::WrongAnswer;
            }
        });
        drawn(
            &report_of(vec![right(), solution("wrong.cpp", Verdict::WrongAnswer, cases)]),
            Format::Text,
            Lang::En,
        )
    };
    let page = wrong_on(|index| index == 7 || index == 29);
    let rows = "generated/edge-7 1.0 WA a: all 7 generated/edge-29 1.0 WA a: all 29 28 more generated 1.0 1.0 sizes 1 to 29";
    assert!(page.contains(rows), "{page}");
    let page = wrong_on(|index| index > 2);
    assert!(page.contains("generated/edge-3 1.0 WA a: all 3 26 more generated"), "{page}");
    assert!(!wrong_on(|_| true).contains("CPU ms"));
}

#[test]
fn the_page_lists_one_bug_once_and_two_kinds_of_crash_apart() {
    let cases = generated(|index, case| {
        let cause =
            if index == 9 { "division by zero".to_owned() } else { format!("index {index} is out of range") };
        (case.verdict, case.message) = (Verdict::RuntimeError, Some(Text::verbatim(cause)));
    });
    let report = report_of(vec![solution("a.cpp", Verdict::RuntimeError, cases)]);
    let page = drawn(&report, Format::Html, Lang::En);
    let counts = ["class=\"failure\"", "is out of range", "and 28 more cases", "href=\"#p0-s0-c0\""];
    assert_eq!(counts.map(|part| page.matches(part).count()), [2, 1, 1, 29]);
    let each = Format::Html.render(&report, Look { verbose: true, ..LOOK });
    assert_eq!(each.matches("class=\"failure\"").count(), 30);
}

#[test]
fn an_exception_in_both_the_message_and_stderr_is_shown_once() {
    let crashed = CaseResult {
        message: Some(Text::verbatim("a key is missing\nKeyError: 3")),
        evidence: Some(Box::new(Evidence { stderr: vec!["KeyError: 3".to_owned()], ..Evidence::default() })),
        ..case(0, Verdict::RuntimeError, 1.0)
    };
    let report = report_of(vec![solution("a.py", Verdict::RuntimeError, vec![crashed])]);
    for format in [Format::Text, Format::Markdown, Format::Html] {
        let page = drawn(&report, format, Lang::En);
        assert_eq!(
            ["a key is missing", "KeyError: 3"].map(|part| page.matches(part).count()),
            [1, 1],
            "{page}"
        );
    }
}

#[test]
fn an_explanation_does_not_repeat_the_message_above_it() {
    let crashed = CaseResult {
        message: Some(Text::verbatim("division by zero")),
        ..case(0, Verdict::RuntimeError, 1.0)
    };
    let diagnosis = Some(Diagnosis {
        text: Text::verbatim("division by zero\n4 | n / k"),
        news: Some(Text::verbatim("4 | n / k")),
        path: "a.py".to_owned(),
        line: Some(4),
    });
    let report = report_of(vec![SolutionResult {
        diagnosis,
        ..solution("a.py", Verdict::RuntimeError, vec![crashed])
    }]);
    for format in [Format::Text, Format::Html] {
        let page = drawn(&report, format, Lang::En);
        assert_eq!(
            ["division by zero", "4 | n / k"].map(|part| page.matches(part).count()),
            [1, 1],
            "{page}"
        );
    }
    assert!(drawn(&report, Format::Json, Lang::En).contains(r"division by zero\n4 | n / k"));
}
