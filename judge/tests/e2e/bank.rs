//! Problems that take their tests from the bank.

use crate::has;
use crate::support::Study;

const RELEASES: &str = "bank = 'programmers-42586'\n";
pub const RIGHT: &str = "def solution(progresses, speeds):
    releases, latest = [], 0
    for progress, speed in zip(progresses, speeds):
        day = -((progress - 100) // speed)
        if day > latest:
            latest = day
            releases.append(0)
        releases[-1] += 1
    return releases
";
pub(crate) const VIEW: &str = "for test in range(1, 11):
    n = int(input())
    h = list(map(int, input().split()))
    print(f'#{test}', sum(max(0, h[i] - max(h[i - 2], h[i - 1], h[i + 1], h[i + 2])) for i in range(2, n - 2)))
";

fn has_python() -> bool {
    has(&["python3", "python"])
}

#[test]
fn one_key_gives_hidden_tests_and_a_plain_run_shows_a_small_failure() {
    if !has_python() {
        return;
    }
    let study = Study::new(&format!("{RELEASES}generated_cases = 8"));
    let wrong = RIGHT.replace("zip(progresses, speeds)", "zip(progresses, speeds[:5])");
    study.solutions(&[("right.py", RIGHT), ("wrong.py", &wrong)]);
    let run = study.json(&[]).exits(1).gives("right.py", "AC", "").gives("wrong.py", "WA", "");
    assert_eq!(run.report()["problems"][0]["title"], "기능개발");
    assert_eq!(run.case_verdicts("right.py"), ["AC"; 11].join(" "));

    let smallest = "solution([99, 99, 99, 99, 99, 99], [1, 1, 1, 1, 1, 1])";
    let honest = "valid by the statement's limits";
    study.judge(&["wrong.py", "--runs", "1"]).exits(1).says(&["cut down", smallest, honest, "not the"]);
    study.judge(&["stress", "wrong.py"]).exits(1).says(&[smallest, honest]);
}

#[test]
fn the_files_own_keys_and_cases_add_or_override() {
    if !has_python() {
        return;
    }
    let limits = "constraints = '''\n1 ≤ len(progresses) ≤ 3\nlen(speeds) = len(progresses)\n'''\n";
    let case = "[[case]]\ninput = '[50, 10], [50, 90]'\n";
    let study = Study::new(&format!(
        "{RELEASES}title = 'Ours'\ntime_limit = '3s'\ngenerated_cases = 2\n{limits}{case}"
    ));
    study.solutions(&[("right.py", RIGHT)]);
    let run = study.json(&[]).exits(0);
    let problem = &run.report()["problems"][0];
    assert_eq!((&problem["title"], problem["time_limit_ms"].as_f64()), (&"Ours".into(), Some(3000.0)));
    let names = Vec::from_iter(
        run.solution("right.py")["cases"].as_array().unwrap().iter().map(|case| case["name"].clone()),
    );
    assert_eq!(names, ["1", "bank/1", "bank/2", "bank/3", "generated/smallest", "generated/largest-1"]);
    let largest = study.judge(&["generate", "p", "--largest"]).exits(0).stdout;
    assert!(largest.matches(',').count() <= 5, "{largest}");
}

#[test]
fn a_wrong_answer_on_swea_names_its_test_and_shrinks_to_one() {
    if !has_python() {
        return;
    }
    let study = Study::new("bank = 'swea-1206'\ngenerated_cases = 4");
    let wrong = VIEW.replace("range(2, n - 2)", "range(2, min(n - 2, 20))");
    study.solutions(&[("right.py", &VIEW.replace("print(f'#", "print(f'\\n#")), ("wrong.py", &wrong)]);
    study.json(&[]).exits(1).gives("right.py", "AC", "").gives("wrong.py", "WA", "test #");
    // Shrinking stops after a few seconds. The count is lowered first, so a busy machine gets that far too.
    study.judge(&["wrong.py", "--runs", "1"]).exits(1).says(&["test #1,", "this test, 10 times", "    23\n"]);
}

#[test]
fn an_invalid_input_gets_no_answer_from_the_bank() {
    if !has_python() {
        return;
    }
    let study = Study::new(RELEASES);
    study.solutions(&[("right.py", RIGHT)]);
    study.judge(&["try", "right.py", "--input", "[50], [200]"]).says(&["speeds[i] ≤ 100"]);
    study.write("testcases/p.toml", format!("{RELEASES}[[case]]\ninput = '[50], [200]'\noutput = '[1]'"));
    study.judge(&["check"]).exits(2).says(&["a limit of the statement", "beyond = true"]);

    let study = Study::new("bank = 'swea-1206'");
    study.solutions(&[("short.py", "print('#1 0')")]);
    study
        .judge(&["try", "short.py", "--input", "5\n0 0 1"])
        .says(&["the bank cannot answer this input", "exactly 10 tests"]);
}

#[test]
fn a_written_answer_or_a_function_that_contradicts_the_bank_is_named() {
    let study = Study::new(&format!("{RELEASES}function = 'solution(a: int) -> int'"));
    study.judge(&["check"]).exits(2).says(&["p.toml:2", "progresses: int[], speeds: int[]"]);
    if !has_python() {
        return;
    }
    let case = "[[case]]\ninput = '[40, 99], [30, 1]'\noutput = '[1, 1]'";
    study.write("testcases/p.toml", format!("{RELEASES}{case}")).solutions(&[("right.py", RIGHT)]);
    study
        .judge(&["--case", "1"])
        .exits(1)
        .says(&["case 1 in testcases/p.toml is probably wrong: the bank's is [2]"]);
}

#[test]
fn a_wrong_name_says_what_to_write() {
    for (typed, fix) in [
        ("'기능개발'", "bank = \"programmers-42586\""),
        ("42586", "programmers-42586"),
        ("'swea-1'", "judge list --bank"),
    ] {
        Study::new(&format!("\nbank = {typed}")).judge(&["check"]).exits(2).says(&["p.toml:2", fix]);
    }
}

#[test]
fn the_bank_is_listed_and_checked_outside_a_study() {
    let study = Study::empty();
    let list = study.judge(&["list", "--bank", "--format", "json"]).exits(0).report();
    let entry = serde_json::json!({
        "name": "programmers-42586",
        "title": "기능개발",
        "url": "https://school.programmers.co.kr/learn/courses/30/lessons/42586",
    });
    assert!(list["schema"] == 1 && list["problems"].as_array().unwrap().contains(&entry));
    study.judge(&["list", "--bank"]).exits(0).says(&["swea-1206", "View"]);
    study.judge(&["check", "--bank", "swea-1206"]).exits(0).says(&["With a mistake: 0"]);
    study.judge(&["check", "--bank", "1206"]).exits(2).says(&["no entry `1206`"]);
}

#[test]
fn an_entrys_checker_takes_any_right_answer() {
    if !has_python() {
        return;
    }
    let ordering = "for test in range(1, 11):
    n, _ = map(int, input().split())
    ends = list(map(int, input().split()))
    before = {task: {a for a, b in zip(ends[::2], ends[1::2]) if b == task} for task in range(1, n + 1)}
    order = []
    while before:
        ready = sorted((task for task in before if not before[task] & before.keys()), reverse=True)
        order += ready
        before = {task: before[task] for task in before if task not in ready}
    print(f'#{test}', *order)
";
    let study = Study::new("bank = 'swea-1267'\ngenerated_cases = 3");
    let (backwards, short) = (ordering.replace("*order", "*order[::-1]"), ordering.replace("*order", "'x'"));
    study.solutions(&[("right.py", ordering), ("backwards.py", &backwards), ("short.py", &short)]);
    let run = study.json(&[]).exits(1).gives("right.py", "AC", "");
    let run = run.gives("backwards.py", "WA", "must come after").gives("short.py", "WA", "the form");
    assert!(!run.stderr.contains("panicked"), "{}", run.stderr);
}
