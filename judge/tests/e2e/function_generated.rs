//! Hidden tests for a function, from its `constraints`.

use crate::has;
use crate::support::Study;

const FUNCTION: &str = "function = 'solution(names: string[], k: int) -> int[]'\n";
const CONSTRAINTS: &str = r#"constraints = """
1 ≤ names의 길이 ≤ 1,000
names[i] is text of "a-z"
1 <= names[i].length <= 20
k는 1 이상 1,000 이하입니다.
"""
"#;
const SAMPLE: &str = "[[case]]\ninput = '[\"ab\", \"c\"], 2'\noutput = '[2, 1]'\n";

#[test]
fn arguments_are_generated_and_shrunk() {
    if !has(&["python3", "python"]) {
        return;
    }
    let study =
        Study::new(&format!("{FUNCTION}{CONSTRAINTS}reference = 'right.py'\ngenerated_cases = 6\n{SAMPLE}"));
    study.solutions(&[
        ("right.py", "def solution(names, k):\n    return [min(len(name), k) for name in names]\n"),
        ("wrong.py", "def solution(names, k):\n    return [len(name) for name in names]\n"),
    ]);
    study.json(&["--case", "1"]).exits(0);
    study.json(&[]).exits(1).gives("right.py", "AC", "").gives("wrong.py", "WA", "");

    let largest = study.judge(&["generate", "p", "--largest"]).exits(0).stdout;
    let (names, k): (Vec<String>, i32) = serde_json::from_str(&format!("[{largest}]")).unwrap();
    assert!(names.len() == 1000 && (1..=1000).contains(&k), "{largest}");

    let report = study.judge(&["stress", "p", "--format", "json", "--save"]).exits(1).report();
    assert_eq!(report["findings"][0]["input"], "[\"aa\"], 1\n");
    study.judge(&["check"]).exits(0);
    let file: toml::Table = study.read("testcases/p.toml").parse().unwrap();
    assert_eq!(file["case"][1]["output"].as_str().map(str::trim), Some("[1]"));
}

#[test]
fn a_condition_holds_for_generated_and_shrunk_inputs_and_a_narrowing_is_reported() {
    if !has(&["python3", "python"]) {
        return;
    }
    let constraints = "1 ≤ len(a) ≤ 1000\n0 ≤ a[i] ≤ 999\nrequire a is a mountain\ngenerate only len(a) ≤ 9";
    let study = Study::new(&format!(
        "function = 'solution(a: int[]) -> int'\nconstraints = '''\n{constraints}'''\nreference = 'right.py'\n\
         generated_cases = 8\n[[case]]\ninput = '[1, 2, 3, 4, 5, 6, 7, 8, 9, 0]'\noutput = '8'\n"
    ));
    // The right solution would run off the end of an array that is no mountain.
    let climbs = "def solution(a):\n    i = 0\n    while a[i] < a[i + 1]:\n        i += 1\n    return i\n";
    study.solutions(&[("right.py", climbs), ("wrong.py", "def solution(a):\n    return len(a) - 2\n")]);
    study
        .judge(&["--runs", "1", "--no-explain"])
        .exits(1)
        .says(&["The generated cases keep to `len(a) ≤ 9`"]);
    let report = study.judge(&["stress", "p", "--format", "json"]).exits(1).report();
    assert_eq!(report["findings"][0]["input"], "[0, 2, 1, 0]\n");
}

#[test]
fn a_missing_bound_stops_only_what_generates() {
    let incomplete = format!("{FUNCTION}constraints = 'k ≥ 1'\n");
    let lacking = ["p.toml:2", "`k` has no upper bound", "1 ≤ k ≤ 100"];
    let study = Study::new(&format!("{incomplete}{SAMPLE}"));
    study.judge(&["check"]).exits(0);
    study.judge(&["generate", "p"]).exits(2).says(&lacking);
    study.write("testcases/p.toml", format!("{incomplete}generated_cases = 1\n{SAMPLE}"));
    study.judge(&["check"]).says(&lacking);
    study.write("testcases/p.toml", format!("{FUNCTION}constraints = 'k ≥ 3'\n{SAMPLE}"));
    study.judge(&["check"]).says(&["p.toml:2: case 1 breaks `k ≥ 3`: k = 2"]);
    study.write("testcases/p.toml", format!("{FUNCTION}{SAMPLE}"));
    study.judge(&["generate", "p"]).exits(2).says(&["p.toml:1", "`k` has no bounds"]);
}

#[test]
fn a_fixed_input_needs_no_constraints() {
    assert_eq!(
        Study::new("input_format = '\"hello\" 1'").judge(&["generate", "p"]).exits(0).stdout,
        "hello 1\n"
    );
}
