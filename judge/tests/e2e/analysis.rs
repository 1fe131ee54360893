//! Ranks, growth and lookup tables, on differences too large for a busy machine to hide.
//! The benchmark measures the fine ones.

use serde_json::{Value, json};

use crate::support::{ONE_CASE, Study, sized_cases};

fn notes(solution: &Value) -> Vec<&str> {
    solution["notes"].as_array().unwrap().iter().map(|note| note["kind"].as_str().unwrap()).collect()
}

#[test]
fn slower_ranks_behind_and_failures_have_no_rank() {
    let study = Study::new(ONE_CASE);
    study.solutions(&[("slow.act", "burn 200; print 92"), ("quick.act", "print 92"), ("wrong.act", "")]);
    let solutions = study.json(&["--runs", "5"]).all_solutions();
    let ranks: Vec<Value> = solutions
        .iter()
        .map(|solution| json!([solution["name"], solution["rank"], solution["runs"]]))
        .collect();
    assert_eq!(ranks, [json!(["quick.act", 1, 5]), json!(["slow.act", 2, 5]), json!(["wrong.act", null, 1])]);
    assert!(solutions[1]["spread_ms"].is_number() && solutions[1]["ratio"].as_f64() > Some(2.0));
}

#[test]
fn runs_is_the_exact_count() {
    for runs in [1, 4] {
        let study = Study::new(&ONE_CASE.repeat(3));
        study.solutions(&[("a.act", &format!("tally {}; print 92", study.beside("tally").display()))]);
        study.json(&["--no-sandbox", "--runs", &runs.to_string()]).exits(0);
        assert_eq!(study.read("../tally").len(), 3 * runs);
    }
}

#[test]
fn a_solution_that_fails_only_sometimes_is_noted() {
    let study = Study::new(ONE_CASE);
    study.solutions(&[("a.act", &format!("once {} print 92", study.beside("marker").display()))]);
    assert_eq!(notes(&study.json(&["--no-sandbox", "--runs", "3"]).exits(0).solution("a.act")), ["unstable"]);
}

#[cfg(unix)]
#[test]
fn growth_is_reported_where_time_grows() {
    let study = Study::new(&sized_cases(1..=5, 5));
    study.solutions(&[
        ("grows.act", "from 3 burn 30; from 4 burn 90; from 5 burn 270; echo"),
        ("flat.act", "echo"),
    ]);
    let run = study.json(&[]);
    let growth = &run.solution("grows.act")["growth"];
    assert!(
        growth["kind"] == "exponential" && (2.7..3.3).contains(&growth["factor"].as_f64().unwrap()),
        "{growth}"
    );
    assert!(run.solution("flat.act")["growth"].is_null());
}

#[test]
fn only_tables_are_called_tables() {
    let overflowing = "[[case]]\ninput = 8\noutput = 5000050000\nbeyond = true\n";
    let study = Study::new(&format!("time_limit = '300ms'\n{}{overflowing}", sized_cases(1..=7, 5)));
    let honest = [
        ("formula.act", "from 8 print 705082704; from 8 exit 0; echo"),
        ("slow-beyond.act", "from 6 spin; echo"),
        ("recursive.act", "from 6 log RecursionError; from 6 exit 1; echo"),
        ("small-array.act", "from 6 index 9; from 5 burn 30; echo"),
        ("precomputes.act", "from 6 index 9; burn 40; echo"),
    ];
    let tables = [("refuses.act", "from 6 exit 1; echo"), ("guesses.act", "from 7 print 0; echo")];
    study.write("judge.toml", study.read("judge.toml") + "startup = '8ms'");
    study.solutions(&honest).solutions(&tables);
    let run = study.json(&["--runs", "9"]).exits(0);
    for (name, _) in honest {
        assert!(
            notes(&run.solution(name)).is_empty() && run.solution(name)["rank"].is_number(),
            "{}",
            run.stdout
        );
    }
    for table in &run.all_solutions()[honest.len()..] {
        assert_eq!(
            (notes(table), &table["verdict"], &table["rank"]),
            (vec!["lookup-table"], &json!("AC"), &Value::Null)
        );
    }
    assert_eq!(run.case_verdicts("guesses.act"), "AC AC AC AC AC AC WA");
    assert_eq!(run.case_verdicts("slow-beyond.act"), "AC AC AC AC AC");
}

#[test]
fn beyond_shows_the_reach_and_changes_no_verdict() {
    let study = Study::new(&format!("time_limit = '200ms'\n{}", sized_cases(1..=4, 1)));
    study.solutions(&[("a.act", "from 3 spin; echo")]);
    let run = study.json(&["--beyond"]).exits(0).gives("a.act", "AC", "");
    assert_eq!(run.case_verdicts("a.act"), "AC AC TLE SKIP");
    assert_eq!(run.solution("a.act")["cpu_ms"], run.solution("a.act")["cases"][0]["cpu_ms"]);
    study.judge(&["--beyond", "--runs", "1"]).says(&["beyond the range: reaches n=2 in", "TLE on n=3"]);
}
