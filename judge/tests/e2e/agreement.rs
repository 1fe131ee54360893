//! Hidden tests without a reference: members' solutions check each other.

use serde_json::Value;

use crate::has;
use crate::support::{Run, Study};

const NUMBER: &str = "# ours\ninput_format = 'n'\nconstraints = '1 ≤ n ≤ 1,000,000'\ngenerated_cases = 6
time_limit = '300ms'\n[[case]]\ninput = 1\noutput = 1\n";

fn evidence(run: &Run, names: &[&str]) -> String {
    Vec::from_iter(names.iter().map(|name| run.solution(name)["evidence"].as_str().unwrap().to_owned()))
        .join(" ")
}

/// The names of the solutions that have a note on a disagreement, in alphabetical order.
fn odd_ones(run: &Run) -> String {
    let is_odd = |solution: &&Value| solution["notes"][0]["kind"] == "disagreement";
    let solutions = run.all_solutions();
    let mut names =
        Vec::from_iter(solutions.iter().filter(is_odd).map(|each| each["name"].as_str().unwrap()));
    names.sort_unstable();
    names.join(" ")
}

/// Gives the report's first command to a shell, as a member would.
#[cfg(unix)]
fn save_first_answer(study: &Study, report: &Run) {
    let command =
        report.stdout.lines().find_map(|line| line.split_once("If this is right: judge ")).unwrap().1;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("\"$0\" {command}")]).arg(&study.judge).current_dir(&study.root);
    Run::of(&mut shell).exits(0);
}

#[test]
fn two_members_make_an_agreement_and_copies_do_not() {
    let study = Study::new(NUMBER);
    study.solutions(&[("kim/a.act", "echo"), ("kim/b.act", "copy")]);
    let run = study.json(&[]).exits(0).says(&["count as one"]);
    assert_eq!(evidence(&run, &["kim/a.act", "kim/b.act"]), "limits limits");
    study.solutions(&[("lee/a.act", "\r\n  echo \r\n"), ("wrong.act", "print 0")]);
    study.judge(&["progress"]).exits(0).says(&["3 accepted with unchecked answers"]);

    // The board must not remember the others' results from before this solution came.
    study.solutions(&[("park.act", "work 1; echo")]);
    let run = study.json(&[]).exits(1);
    assert_eq!(evidence(&run, &["kim/a.act", "park.act", "wrong.act"]), "agreement agreement limits");
    assert_eq!((odd_ones(&run).as_str(), &run.solution("park.act")["agreed_cases"]), ("", &6.into()));
    for format in ["text", "markdown", "html"] {
        let words = ["AC= Accepted (by agreement)", "1/1 (+6 agreed)", "may share a mistake"];
        study.judge(&["park.act", "--runs", "1", "--format", format]).exits(0).says(&words);
        study
            .judge(&["progress", "--format", format])
            .says(&["4 accepted by agreement", "AC= rests on agreement"]);
    }
}

#[test]
fn many_repeated_inputs_are_not_passed_off_as_evidence() {
    let study = Study::new(&NUMBER.replace("1,000,000", "3").replace("cases = 6", "cases = 30"));
    study.solutions(&[("kim.act", "echo"), ("lee.act", "work 1; echo")]);
    study.judge(&["--runs", "1"]).exits(0).says(&["The 30 generated cases have only 3 different inputs"]);
}

#[test]
fn the_odd_one_out_gets_a_small_input_and_no_verdict_until_that_is_saved() {
    let study = Study::new(NUMBER);
    study.solutions(&[("kim.act", "echo"), ("odd.act", "from 700 print it's; echo")]);
    let tie = study.json(&[]).exits(0).says(&["No answer has a majority"]);
    assert_eq!(odd_ones(&tie), "kim.act odd.act");

    study.solutions(&[("lee.act", "copy")]);
    let run = study.json(&[]).exits(0).gives("odd.act", "AC", "");
    assert_eq!(odd_ones(&run), "odd.act");
    assert_eq!(evidence(&run, &["kim.act", "lee.act", "odd.act"]), "agreement agreement limits");
    let shown = &run.report()["problems"][0]["disagreements"][0];
    assert_eq!((&shown["input"], &shown["answers"][1]["output"]), (&"700".into(), &"it's\n700".into()));
    for format in ["markdown", "html"] {
        study.judge(&["--format", format]).exits(0).says(&["judge add p --input 700 --output 700"]);
    }
    let stressed = study.judge(&["stress", "odd.act", "--largest", "--iterations", "3"]).exits(0);
    stressed.says(&["Answer of kim.act, lee.act (the majority) 700", "judge add p --input 700"]);

    let alone = study.judge(&["odd.act"]).exits(0).says(&["odd one out", "several right answers"]);
    let _alone = alone.says(&["Input (made smaller) 700 Answer of kim.act, lee.act (the majority) 700"]);
    #[cfg(unix)]
    {
        save_first_answer(&study, &_alone);
        assert!(study.read("testcases/p.toml").starts_with(NUMBER));
        study.json(&[]).exits(1).gives("odd.act", "WA", "").gives("kim.act", "AC", "");
    }
}

#[test]
fn a_majority_that_only_the_smaller_input_has_is_explained() {
    let study = Study::new(NUMBER.split("[[case]]").next().unwrap());
    study.solutions(&[
        ("kim.act", "echo"),
        ("lee.act", "from 701 exit 3; echo"),
        ("odd.act", "from 700 print 0; echo"),
    ]);
    let words = ["SKIP Ran, not checked", "(the majority)", "Only this smaller input has a majority"];
    study.judge(&["--runs", "1"]).says(&words);
}

#[test]
fn witnesses_run_once_and_have_no_vote_where_they_fail() {
    let study = Study::new(NUMBER);
    let counted = |steps: &str| format!("tally {}; {steps}; echo", study.beside("runs").display());
    let (slow, crashing) = (counted("from 1000000 spin"), counted("from 1000000 exit 3"));
    study.solutions(&[
        ("me.act", "echo"),
        ("slow.act", &slow),
        ("crash.act", &crashing),
        ("bad.act", "print 0"),
    ]);
    let mut runs = Vec::new();
    for script in ["echo", "copy"] {
        let run = study.solutions(&[("me.act", script)]).json(&["me.act", "--no-sandbox"]).exits(0);
        let run = run.says(&["the others crashed or broke a limit"]);
        assert_eq!(
            (run.all_solutions().len(), evidence(&run, &["me.act"]), odd_ones(&run)),
            (1, "limits".into(), "".into())
        );
        runs.push(std::fs::read(study.beside("runs")).unwrap().len());
    }
    assert!(runs[0] > 2 && runs[0] == runs[1], "{runs:?}");
}

#[test]
fn functions_agree_by_the_problems_comparison() {
    if !has(&["python3", "python"]) {
        return;
    }
    let problem = "function = 'solution(words: string[], k: int) -> string[]'\ngenerated_cases = 6
constraints = '''1 ≤ len(words) ≤ 50\nwords[i] is text of \"a-z\"\n1 ≤ len(words[i]) ≤ 3\n1 ≤ k ≤ 9'''
case = [{ input = '[\"a\"], 1', output = '[\"a\"]' }]\n";
    let study = Study::new(problem);
    study.solutions(&[
        ("kim.py", "def solution(words, k):\n    return sorted(words)\n"),
        ("lee.py", "def solution(words, k):\n    return sorted(words)[::-1]\n"),
    ]);
    let _report = study.judge(&["--runs", "1"]).exits(0).says(&["solution([", "set `any_order`"]);
    #[cfg(unix)]
    {
        save_first_answer(&study, &_report);
        study.json(&[]).exits(1).gives("kim.py", "AC", "").gives("lee.py", "WA", "");
    }
    study.write("testcases/p.toml", format!("any_order = true\n{problem}"));
    assert_eq!(evidence(&study.json(&[]).exits(0), &["kim.py", "lee.py"]), "agreement agreement");
}

#[test]
fn a_threshold_of_the_story_tells_two_members_apart_with_nothing_typed() {
    if !has(&["python3"]) {
        return;
    }
    let (study, added) = crate::pasting::paste(
        "배송비\n문제 설명\n3만 원 이상 사면 배송비가 없습니다. 금액 cost가 주어질 때 배송비를 return 하세요.\n\
         제한사항\n10 ≤ cost ≤ 1,000,000\n입출력 예\ncost\tresult\n500\t2500\n",
    );
    added.exits(0);
    assert!(study.read("testcases/p.toml").contains("try cost near 30000  # 3만 원 이상"));
    let free_if = |sign: &str| format!("def solution(cost):\n    return 0 if cost {sign} 30000 else 2500\n");
    study.solutions(&[("kim.py", &free_if(">=")), ("lee.py", &free_if(">"))]);
    study.judge(&["--runs", "1"]).exits(0).says(&[
        "The answers differ on case generated/near-1",
        "solution(30000)",
        "The answers differ in 1 problem.",
    ]);
}
