//! Solutions that are wrong for one special value, and the edge inputs that find them.

use crate::has;
use crate::support::Study;

const PROBLEM: &str = "input_format = \"n k\\na[n]\"\nconstraints = '1 ≤ n ≤ 100; |k| ≤ 10^7; |a| ≤ 10^6'
    reference = 'right.c'\ngenerated_cases = 30\n[[case]]\ninput = \"2 5\\n1 2\"\noutput = 8\n";

/// It prints `k + sum(a)`, and one more when the condition holds.
fn wrong_when(condition: &str) -> String {
    format!(
        "#include <stdio.h>\nint main() {{ int n, k, a, sum = 0; scanf(\"%d %d\", &n, &k);
        for (int i = 0; i < n; i++) scanf(\"%d\", &a), sum += a;
        printf(\"%d\\n\", k + sum + (n > 2 && {condition})); }}"
    )
}

#[test]
fn a_run_catches_them_and_stress_says_how_to_find_them_again() {
    if !has(&["gcc", "cc"]) {
        return;
    }
    let study = Study::new(PROBLEM);
    study.solutions(&[("right.c", &wrong_when("0"))]);
    let bugs = [("zero.c", "k == 0"), ("sum.c", "k == sum"), ("near.c", "k == 9999999")];
    for (name, condition) in bugs {
        study.solutions(&[(name, &wrong_when(condition))]);
    }
    let run = study.json(&[]).exits(1);
    bugs.iter().fold(run, |run, (name, _)| run.gives(name, "WA", ""));
    assert!(
        study.judge(&["generate", "p", "--edge"]).exits(0).stdout.lines().next().unwrap().ends_with(" 0")
    );

    let shrunk = "3 9999999\n    0 0 0\n";
    let found = study.judge(&["stress", "near.c", "--edge"]).exits(1).says(&[shrunk]).stdout;
    let again = found.lines().find_map(|line| line.strip_prefix("Rerun: ")).unwrap();
    let words: Vec<&str> = again.split(' ').skip_while(|word| *word != "stress").collect();
    study.judge(&words).exits(1).says(&[shrunk]);
}

#[test]
fn a_reference_that_is_slow_for_a_huge_value_still_answers_the_other_tiny_inputs() {
    if !has(&["gcc", "cc"]) {
        return;
    }
    let study = Study::new(&format!("helper_time_limit = '300ms'\n{}", PROBLEM.replace("= 30", "= 40")));
    let slow = wrong_when("0")
        .replace("printf", "for (volatile long long i = 0; k > 9999998 && i < 9e9; i++);\nprintf");
    study.write("testcases/right.c", slow).solutions(&[("a.c", &wrong_when("0"))]);
    let solution = study.json(&[]).exits(0).solution("a.c");
    let cases = solution["cases"].as_array().unwrap();
    let is_edge = |case: &&serde_json::Value| case["name"].as_str().unwrap().contains("edge");
    let unchecked = cases.iter().filter(is_edge).filter(|case| case["verdict"] == "SKIP").count();
    assert!((1..=8).contains(&unchecked), "{solution}");
}

#[test]
fn edge_inputs_vary_the_written_cases_and_follow_their_changes() {
    let study = Study::new("");
    for word in ["HelloWorld", "GoodbyeAll"] {
        let description = "input_format = 's'\nconstraints = 's is text of \"a-zA-Z\"; 1 ≤ len(s) ≤ 20'";
        study.write("testcases/p.toml", format!("{description}\n[[case]]\ninput = '{word}'\n"));
        let input = study.judge(&["generate", "p", "--edge", "--seed", "3"]).exits(0).stdout;
        let kept = input.bytes().zip(word.bytes()).filter(|(new, old)| new == old).count();
        assert!((8..10).contains(&kept), "{input}");
    }
}

#[test]
fn a_threshold_outside_the_bounds_gets_a_warning_with_its_line() {
    let study = Study::new(
        "input_format = 'n'\nconstraints = '''\n1 ≤ n ≤ 999\ntry n near 100,200\n'''\n[[case]]\ninput = 1\noutput = 1",
    );
    study.judge(&["check"]).exits(0).says(&["p.toml:4: 100200 is not tried", "`near 100, 200`"]);
}
