//! Inputs that are made and shrunk by running a testlib validator backwards.

use crate::has;
use crate::support::{Run, Study};

const TESTLIB: &str = include_str!("../programs/testlib.h");
const LIST: &str = "int n = inf.readInt(1, 50000); inf.readEoln(); inf.readInts(n, 1, 1000); inf.readEoln();";
const SUM: &str = "input()\nprint(sum(map(int, input().split())))";
/// Wrong as soon as the list has a number above 900 after its first place.
const WRONG_SUM: &str =
    "input()\na = list(map(int, input().split()))\nprint(a[0] + sum(min(x, 900) for x in a[1:]))";

fn validator(reads: &str) -> String {
    format!(
        "#include \"testlib.h\"\n#include <set>\nusing namespace std;\n\
        int main(int argc, char* argv[]) {{\n registerValidation(argc, argv);\n{reads}\n inf.readEof();\n}}\n"
    )
}

/// `None` if a toolchain is missing.
fn study(keys: &str, reads: &str) -> Option<Study> {
    if !has(&["g++", "python3"]) {
        return None;
    }
    let study = Study::new(&format!("validator = 'p/validator.cpp'\n{keys}"));
    study.write("testcases/p/testlib.h", TESTLIB).write("testcases/p/validator.cpp", validator(reads));
    study.write("testcases/p/sum.py", SUM);
    Some(study)
}

/// The problem `p` as `judge import` leaves it, with a generator of tiny inputs.
fn archive_problem(keys: &str, reads: &str) -> Option<Study> {
    let generated = "generator = 'p/tiny.py'\ngenerator_args = ['{seed}']\ngenerated_cases = 2";
    let study = study(&format!("reference = 'p/sum.py'\n{generated}\n{keys}"), reads)?;
    study.write("testcases/p/CREDITS.md", "[testcase-ac](https://github.com/testcase-ac/testcase-ac)");
    study.write("testcases/p/tiny.py", "import sys\nprint(2)\nprint(sys.argv[1], 5)");
    Some(study)
}

fn generate(study: &Study, options: &[&str]) -> String {
    study.judge(&[&["generate", "p"], options].concat()).exits(0).stdout
}

fn text_report(study: &Study) -> Run {
    study.judge(&["--runs", "1"])
}

#[test]
fn a_validator_alone_gives_cases_and_their_failures_shrink() {
    let Some(study) = study("reference = 'p/sum.py'\ngenerated_cases = 9", LIST) else { return };
    study.solutions(&[("right.py", &format!("{SUM}\npass")), ("wrong.py", WRONG_SUM)]);
    let run = study.json(&[]).gives("right.py", "AC", "").gives("wrong.py", "WA", "");
    // Two of the nine inputs are the same.
    assert_eq!(run.case_verdicts("right.py"), ["AC"; 8].join(" "));
    text_report(&study).says(&["smaller than this case", "1 901\n"]);
    let found = study.judge(&["stress", "solutions/p/wrong.py", "--format", "json"]).exits(1).report();
    assert_eq!(found["findings"][0]["input"], "2\n1 901\n");

    assert!(generate(&study, &["--largest"]).starts_with("50000\n"));
    // A seed means the same input on every system.
    assert_eq!(generate(&study, &["--seed", "4", "--size", "5"]), "5\n332 328 185 150 166\n");
}

#[test]
fn rules_that_luck_cannot_meet_hold_at_full_size() {
    let reads = r#"
        int n = inf.readInt(2, 3000); inf.readEoln();
        vector<int> leader(n + 1);
        auto find = [&](int v) { while (leader[v]) v = leader[v]; return v; };
        for (int i = 1; i < n; i++) {
            int a = inf.readInt(1, n); inf.readSpace();
            int b = inf.readInt(1, n); inf.readEoln();
            ensuref(find(a) != find(b), "the edges must make a tree");
            leader[find(a)] = find(b);
        }
        vector<int> order = inf.readInts(n, 1, n); inf.readEoln();
        ensuref((int)set<int>(order.begin(), order.end()).size() == n, "the order must be a permutation");
        int side = inf.readInt(2, 60), starts = 0; inf.readEoln();
        for (int i = 0; i < side; i++) {
            for (char cell : inf.readToken("[.#S]{" + to_string(side) + "}")) if (cell == 'S') starts++;
            inf.readEoln();
        }
        ensuref(starts == 1, "the grid must have one start");"#;
    let Some(study) = study("", reads) else { return };
    let largest = generate(&study, &["--largest"]);
    let lines: Vec<&str> = largest.lines().collect();
    assert_eq!((lines[0], lines[3001], lines.len()), ("3000", "60", 3062));
}

#[test]
fn texts_that_share_a_total_are_many_of_varied_lengths_or_few_and_long() {
    let reads = r#"
        int n = inf.readInt(1, 3000), total = 0; inf.readEoln();
        for (int i = 0; i < n; i++) {
            total += inf.readToken("[abc]{1,10000}").size(); inf.readEoln();
            ensuref(total <= 10000, "too long in all");
        }"#;
    let Some(study) = study("", reads) else { return };
    let lengths =
        |seed| Vec::from_iter(generate(&study, &["--largest", "--seed", seed]).lines().skip(1).map(str::len));
    let (many, few) = (lengths("0"), lengths("1"));
    assert!(many.len() == 3000 && (1..=5).all(|length| many.contains(&length)), "{many:?}");
    assert!(few.len() == 5 && few.iter().sum::<usize>() > 8000, "{few:?}");
}

#[test]
fn a_large_tree_shrinks_to_a_few_nodes_and_cases_below_the_bounds_are_named() {
    let reads = r#"
        int n = inf.readInt(1, 5000); inf.readEoln();
        ensuref(n < 2000, "too many");
        for (int i = 1; i <= n; i++) {
            int parent = inf.readInt(-1, n); inf.readEoln();
            ensuref(i == 1 ? parent == -1 : 1 <= parent && parent < i, "a parent comes first");
        }"#;
    let Some(study) = archive_problem("largest_cases = 1", reads) else { return };
    // The second node hangs on the first, and all others on the one before. Only the last makes a fork.
    let chain = "print(900, -1, *range(1, 899), 1, sep='\\n')";
    let parents = "p = open(0).read().split()[2:]\n";
    study
        .write("testcases/p/tiny.py", chain)
        .write("testcases/p/sum.py", format!("{parents}print(len(set(p)))"));
    study.solutions(&[("no_forks.py", &format!("{parents}print(len(p))"))]);
    text_report(&study).says(&["Input 3 -1 1 1 Diff", "Below the upper bounds: generated/largest-1."]);
}

#[test]
fn an_archive_problem_gains_largest_cases_and_keeps_its_generators_inputs() {
    let Some(study) = archive_problem("", LIST) else { return };
    let small_array = "n = int(input())\na = [0] * 1000\nfor i, x in enumerate(input().split()): a[i] = int(x)\nprint(sum(a))";
    study.solutions(&[("small.py", small_array), ("wrong.py", WRONG_SUM)]);
    assert_eq!(study.json(&[]).case_verdicts("small.py"), "AC AC RE RE RE");
    text_report(&study).says(&["generated/largest-1", "1 901\n"]);
    let found = study.judge(&["stress", "solutions/p/wrong.py", "--iterations", "2", "--format", "json"]);
    assert_eq!(found.exits(1).report()["findings"][0]["input"], "2\n1 901\n");

    assert_eq!(generate(&study, &["--largest", "--seed", "7"]), "2\n7 5\n");
    assert!(generate(&study, &["--largest", "--from-validator"]).starts_with("50000\n"));
    study.write("testcases/p.toml", format!("largest_cases = 0\n{}", study.read("testcases/p.toml")));
    study.json(&[]).gives("small.py", "AC", "");
    study.judge(&["generate", "p", "--largest", "--from-validator"]).exits(2).says(&["no largest cases"]);
}

#[test]
fn a_largest_input_that_the_archives_reference_cannot_handle_blames_nobody() {
    let Some(study) = archive_problem("time_limit = '1s'\nlanguage_bonus = false", LIST) else { return };
    let when_large = |deed: &str| {
        format!("import time\nif int(input()) > 9:\n    {deed}\nprint(sum(map(int, input().split())))")
    };
    study.solutions(&[("a.py", &when_large("exit(9)"))]);
    for (deed, cause) in [("exit(1)", "gets RE"), ("while time.process_time() < 0.6: pass", "more than half")]
    {
        study.write("testcases/p/sum.py", when_large(deed));
        text_report(&study).exits(0).says(&["Left out 3 cases", cause]);
        let stressed = study.judge(&["stress", "solutions/p/a.py", "--largest", "--iterations", "1"]);
        stressed.exits(2).says(&["left out", cause]);
    }
}

#[test]
fn members_who_agree_against_the_archives_reference_are_told_so() {
    let Some(study) = archive_problem("largest_cases = 1", LIST) else { return };
    let cut_off = |most: u32| format!("input()\nprint(min({most}, sum(map(int, input().split()))))");
    let in_a_loop = "input()\ntotal = 0\nfor word in input().split():\n    total += int(word)\nprint(total)";
    study.write("testcases/p/sum.py", cut_off(65535));
    let is_doubted = |solutions: &[(&str, &str)]| {
        let run = study.solutions(solutions).json(&[]).gives("kim/a.py", "WA", "");
        run.stdout.contains("On generated/largest-1, 2 members' solutions give the same answer")
    };
    assert!(is_doubted(&[("kim/a.py", SUM), ("lee/a.py", in_a_loop)]));
    assert!(!is_doubted(&[("lee/a.py", SUM)]), "a copy has no vote");
    assert!(!is_doubted(&[("lee/a.py", &cut_off(70000))]), "their answers differ");
    let like_the_reference = "input()\ns = sum(map(int, input().split()))\nprint(s if s < 65535 else 65535)";
    assert!(!is_doubted(&[("lee/a.py", in_a_loop), ("park/a.py", like_the_reference)]));
}

#[test]
fn a_validator_that_gives_no_input_is_named_and_blames_nobody() {
    let magic = format!(
        "{LIST} ensuref(n == 2 && inf.readToken() == string(\"se\") + \"same\", \"no\"); inf.readEoln();"
    );
    let Some(study) = archive_problem("", &magic) else { return };
    study.write("testcases/p/tiny.py", "import sys\nprint(2)\nprint(sys.argv[1], 5)\nprint('sesame')");
    study.solutions(&[("a.py", &format!("{SUM}\npass"))]);
    text_report(&study).exits(0).says(&["Left out 3 cases", "found no input that"]);
    study.write("testcases/p/validator.cpp", validator(&format!("{magic} inf.somethingRare();")));
    text_report(&study).exits(0).says(&["Left out 3 cases", "does not know", "somethingRare"]);
}

#[test]
fn largest_cases_says_what_it_needs() {
    for (keys, cause) in
        [("largest_cases = 2", "written with testlib"), ("largest_cases = -1", "largest_cases = 3")]
    {
        Study::new(&format!("title = 't'\n{keys}")).judge(&["check"]).exits(2).says(&["p.toml:2", cause]);
    }
}
