//! `judge import` of interactive and scoring Kattis packages.

use crate::kattis::{NEW_FORMAT, package};
use crate::support::Study;

/// Right on the sample and on `secret/g`, and wrong on one of the two cases of `secret/h`.
const PARTIAL: [(&str, &str); 5] = [
    ("data/secret/h/1.in", "3"),
    ("data/secret/h/1.ans", "Yes 0.5"),
    ("data/secret/h/2.in", "4"),
    ("data/secret/h/2.ans", "No"),
    ("submissions/partially_accepted/a.act", "print Yes 0.5"),
];

fn scoring(is_legacy: bool, settings: &[(&str, &str)]) -> Study {
    let (format, name) = if is_legacy { ("", "testdata") } else { (NEW_FORMAT, "test_group") };
    let study = package(&format!("{format}type: scoring"), &PARTIAL);
    for (folder, content) in settings {
        study.write(&format!("../pack/data/{folder}/{name}.yaml"), content);
    }
    study
}

#[track_caller]
fn gives(study: &Study, line: &str) {
    study.judge(&["import", "../pack"]).exits(0);
    study.judge(&["--runs", "1"]).exits(0).says(&[&format!("a.act: {line}")]);
}

#[test]
fn an_interactive_package_in_either_format() {
    for (metadata, validator) in [
        ("validation: custom interactive".to_owned(), "output_validators/ask/ask.act"),
        (format!("{NEW_FORMAT}type: interactive"), "output_validator/ask.act"),
    ] {
        let study = package(
            &metadata,
            &[
                (validator, "print go; want done 43; exit 42"),
                ("data/sample/2.interaction", "<go\n>done"),
                ("data/secret/no-answer.in", ""),
                ("submissions/accepted/a.act", "hear; print done"),
                ("submissions/wrong_answer/b.act", "print what; spin"),
                ("submissions/run_time_error/c.act", "hear; exit 1"),
            ],
        );
        study.judge(&["import", "../pack"]).exits(0).says(&["3 cases"]);
        study.judge(&["--runs", "1"]).exits(0).says(&["1 accepted, 2 failed as expected"]);
    }
}

#[test]
fn the_groups_of_the_newer_format_are_subtasks() {
    gives(&scoring(false, &[]), "secret 66.66/100 WA");
    let misspelt = scoring(false, &[("secret", "max_scor: 30")]);
    misspelt.judge(&["import", "../pack"]).exits(0).says(&["unknown key `max_scor`", "`max_score`"]);
    let groups = [
        ("secret", "require_pass: sample"),
        ("secret/g", "max_score: 30"),
        ("secret/h", "max_score: 70\nscore_aggregation: sum\nrequire_pass: [secret/g]"),
    ];
    let study = scoring(false, &groups);
    gives(&study, "sample 0/0 · g 30/30 · h 35/70 WA");
    assert!(study.read("testcases/pack.toml").contains("requires = [\"sample\", \"g\"]"));
}

#[test]
fn the_default_grader_of_the_legacy_format_is_reproduced() {
    let top = ("", "on_reject: continue\ngrader_flags: ignore_sample");
    let with = |secret, g, h| scoring(true, &[top, ("secret", secret), ("secret/g", g), ("secret/h", h)]);
    let (least, each) = ("accept_score: 30\ngrader_flags: min", "accept_score: 35");
    gives(&with("grader_flags: sum", least, "accept_score: 70\ngrader_flags: min"), "g 30/30 · h 0/70 WA");
    gives(&with("grader_flags: sum", least, each), "g 30/30 · h 35/70 WA");
    gives(&with("grader_flags: sum", least, "accept_score: 70\ngrader_flags: avg"), "g 30/30 · h 35/70 WA");
    let breaking = with("grader_flags: sum\non_reject: break", least, each);
    breaking.judge(&["import", "../pack"]).exits(0).says(&["data/secret/h adds up its cases only as far as"]);
    assert!(breaking.read("testcases/pack.toml").contains("requires = [\"g\"]"));
    gives(&scoring(true, &[("", "on_reject: continue")]), "sample 1/1 · g 1/1 · h 1/2 WA");
}

#[test]
fn a_legacy_validators_scores_are_averaged() {
    let study = scoring(
        true,
        &[("", "on_reject: continue\ngrader_flags: ignore_sample"), ("secret", "grader_flags: sum")],
    );
    study.write("../pack/problem.yaml", "type: scoring\nvalidation: custom score");
    study.write("../pack/output_validators/v.act", "write-path score.txt 10; exit 42");
    study.judge(&["import", "../pack"]).exits(2).says(&["testdata.yaml: its score is unbounded"]);
    for group in ["g", "h"] {
        study.write(&format!("../pack/data/secret/{group}/testdata.yaml"), "range: 0 50\ngrader_flags: avg");
    }
    gives(&study, "g 10/50 · h 10/50");
}

#[test]
fn scores_that_subtasks_cannot_reproduce_are_refused_by_name() {
    for (is_legacy, settings, cause) in [
        (true, &[("secret", "grading: custom")][..], "`grading: custom`"),
        (true, &[("secret", "reject_score: -1")], "`reject_score`"),
        (true, &[("secret", "grader_flags: max")], "`grader_flags: max`"),
        (true, &[("secret", "range: 0 2")], "3 points, past its `range`"),
        (false, &[("secret", "max_score: unbounded")], "unbounded"),
        (false, &[("secret/g", "max_score: 30")], "h/test_group.yaml: its score is unbounded"),
        (false, &[("secret", "score_aggregation: min"), ("secret/g", "")], "`min` of its groups"),
        (false, &[("secret", "static_validation_score: 5")], "`static_validation_score: 5`"),
        (false, &[("secret", "require_pass: other")], "`require_pass: other`"),
    ] {
        let study = scoring(is_legacy, settings);
        study.judge(&["import", "../pack"]).exits(2).says(&["nothing was imported", cause]);
    }
    let study = package("type: scoring\nscoring: {objective: min}", &[]);
    study.judge(&["import", "../pack"]).exits(2).says(&["`objective: min`"]);
}
