//! `judge import` of a folder of cases, and of Competitive Companion and CPH files.

use crate::support::Study;

pub const TASK: &str = r#"{"name": "A. 두 수 \"합\"", "url": "https://www.acmicpc.net/problem/1000", "interactive": false,
    "timeLimit": 1500, "memoryLimit": 64, "input": {"type": "stdin"}, "output": {"type": "stdout"},
    "tests": [{"id": 1, "input": "1 2\r\n", "output": "1 2\n"}, {"input": "3\n4\n", "output": "3\n4"}]}"#;

#[test]
fn a_folder_of_cases() {
    let study = Study::empty();
    study.write("../Week 3/1.in", "1").write("../Week 3/1.out", "1").write("../Week 3/big/2.in", "2");
    study.judge(&["import", "../Week 3"]).exits(2).says(&["2.in: this input has no .out or .ans"]);
    assert_eq!(study.root.join("testcases").read_dir().unwrap().count(), 0);
    study
        .write("../Week 3/big/2.ans", "2")
        .judge(&["import", "../Week 3"])
        .exits(0)
        .says(&["week-3.toml with 2 cases"]);
    study.judge(&["import", "../Week 3"]).exits(2).says(&["already exists"]);
    assert_eq!(study.write("solutions/a.act", "echo").json(&[]).case_verdicts("a.act"), "AC AC");
}

#[test]
fn a_companion_file_with_its_limits_and_alias() {
    let study = Study::empty();
    study.write("../.cph/a.prob", format!("\u{FEFF}{TASK}")).judge(&["import", "../.cph/a.prob"]).exits(0);
    let report = study.write("solutions/1000/a.act", "echo").json(&[]).exits(0).report();
    let problem = &report["problems"][0];
    assert_eq!((&problem["name"], &problem["title"]), (&"a-두-수-합".into(), &"A. 두 수 \"합\"".into()));
    assert_eq!((&problem["time_limit_ms"], &problem["memory_limit_kib"]), (&1500.0.into(), &65536.into()));
    study.judge(&["import", "../.cph/a.prob", "--name", "again"]).exits(0);
    study.judge(&["check"]).exits(0);
}

#[test]
fn what_cannot_be_judged_is_named_and_not_imported() {
    let study = Study::empty();
    for (from, to, cause) in [
        ("\"interactive\": false", "\"interactive\": true", "interactive"),
        ("\"stdin\"", "\"file\"", "reads or writes files"),
        ("1500", "-1", "`timeLimit`"),
        ("\"tests\"", "tests", "task.json:3"),
    ] {
        study
            .write("../task.json", TASK.replace(from, to))
            .judge(&["import", "../task.json"])
            .exits(2)
            .says(&[cause]);
    }
    assert_eq!(study.root.join("testcases").read_dir().unwrap().count(), 0);
}

#[test]
fn problems_are_told_apart_by_their_address() {
    let study = Study::empty();
    study.write("../1000.json", TASK).write("../1001.json", TASK.replace("/1000", "/1001"));
    study.judge(&["import", "../1000.json"]).exits(0);
    study.judge(&["import", "../1001.json"]).exits(0).says(&["a-두-수-합-1001.toml"]);
    study.judge(&["import", "../1000.json"]).exits(2).says(&["has this problem already, as `a-두-수-합`"]);
}
