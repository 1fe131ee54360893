//! Functions that are wrong, newly made, in a crate, or in a language from `judge.toml`. No message may
//! mention the driver.

use crate::drivers::{TOOLS, judge_all};
use crate::has;
use crate::support::Study;

const DRIVER_WORDS: [&str; 4] = ["judge_", "judged_", "java.util.*", "reflect"];
const PROBLEM: &str =
    "function = 'solution(a: int[], k: int) -> int'\n[[case]]\ninput = '[1], 2'\noutput = '3'";

#[test]
fn a_wrong_signature_gets_the_right_one() {
    let java = "class Solution { public int solution(int[] a, int k) }";
    let run = judge_all(
        PROBLEM,
        &[
            ("name.py", "CE", "def solution(a, k)", "def solve(a, k): return 3"),
            ("count.py", "CE", "def solution(a, k)", "def solution(a):\n  def solution(a, k): pass"),
            ("name.js", "CE", "function solution(a, k)", "function solve(a, k) { return 3 }"),
            ("count.js", "WA", "", "function solution(a, b, k) { return a[0] + k }"),
            ("count.java", "CE", java, "class Solution { int solution(int[] a) { return 3; } }"),
            ("type.java", "RE", java, "class Solution { int solution(String a, int k) { return 3; } }"),
            ("count.cpp", "CE", "int solution(vector<int> a, int k)", "int solution(int k) { return 3; }"),
            (
                "count.c",
                "CE",
                "int solution(int* a, size_t a_len, int k)",
                "int solution(int k) { return 3; }",
            ),
            (
                "type.rs",
                "CE",
                "pub fn solution(a: Vec<i32>, k: i32) -> i32",
                "fn solution(_: (), k: i32) -> i32 { k }",
            ),
        ],
    );
    assert!(!run.report().to_string().contains("judge_"), "{:#}", run.report());
}

#[test]
fn errors_carry_the_members_own_file_and_line() {
    let run = judge_all(
        PROBLEM,
        &[
            ("typo.py", "CE", "line 2", "def solution(a, k): return 3\nprint(solution([1], 2)"),
            (
                "typo.java",
                "CE",
                "typo.java:1",
                "class Solution { int solution(int[] a, int k) { return b; } }",
            ),
            (
                "open.cpp",
                "CE",
                "open.cpp:2",
                "#include <vector>\nint solution(std::vector<int> a, int k) { return 3;",
            ),
            (
                "typo.c",
                "CE",
                "typo.c:2",
                "int solution(int a[], int n, int k) { return 3; }\nint main() { b; }",
            ),
            ("open.rs", "CE", "unclosed delimiter", "fn solution(a: Vec<i32>, k: i32) -> i32 { 3"),
            ("set.py", "WA", "set", "def solution(a, k): return {3}"),
            (
                "cycle.py",
                "WA",
                "cyclic ListNode",
                "def solution(a, k):\n  n = ListNode()\n  n.next = n\n  return n",
            ),
        ],
    );
    let report = format!("{:#}", run.report());
    assert!(!DRIVER_WORDS.iter().any(|word| report.contains(word)), "{report}");
}

#[test]
fn tracebacks_end_at_the_members_function() {
    let mut solutions = vec![
        ("python3", "a.py", "a.py\", line 3", "x = input()\ndef solution(a, k):\n  return a[k]"),
        ("node", "a.js", "a.js:3", "console.log(solution(\n))\nfunction solution(a, k) { return a[k].b }"),
        (
            "javac",
            "a.java",
            "a.java:3",
            "class Solution {\n\nint solution(int[] a, int k) { return a[k]; } }",
        ),
        ("rustc", "a.rs", "a.rs:3", "\n\nfn solution(a: Vec<i32>, k: usize) -> i32 { a[k] }"),
    ];
    solutions.retain(|(tool, ..)| has(&[tool]));
    let study = Study::new(PROBLEM);
    study.solutions(&Vec::from_iter(solutions.iter().map(|(_, name, _, source)| (*name, *source))));
    let mut run = study.judge(&["--runs", "1", "--no-explain"]);
    for (_, name, place, _) in solutions {
        run = run.says(&[&format!("{name}: RE"), place]);
    }
    // The report breaks a long path anywhere, even inside such a word.
    let unbroken = run.stdout.replace(char::is_whitespace, "");
    assert!(!DRIVER_WORDS.iter().any(|word| unbroken.contains(word)), "{}", run.stdout);
}

#[test]
fn a_lone_function_is_pointed_to_the_key() {
    judge_all(
        "[[case]]\ninput = '1'\noutput = '1'",
        &[
            ("a.py", "CE", "function = ", "def solution(n): return n"),
            ("a.js", "CE", "function = ", "function solution(n) {}"),
        ],
    );
}

#[test]
fn a_language_of_the_study_gets_the_driver_of_its_syntax() {
    if !has(&["python3"]) {
        return;
    }
    let row = |name: &str| {
        format!("[languages.{name}]\nextensions = ['{name}']\nrun = ['python3', '{{source}}']\n")
    };
    let study = Study::new(PROBLEM);
    study.write("judge.toml", row("plain") + &row("snake") + "syntax = 'python'");
    let source = "def solution(a, k): return a[0] + k";
    study.solutions(&[("a.plain", source), ("a.snake", source), ("b.snake", "")]);
    study.json(&[]).gives("a.plain", "SKIP", "`syntax`").gives("a.snake", "AC", "").gives(
        "b.snake",
        "CE",
        "def solution",
    );
}

#[test]
fn a_crate_is_called_with_its_modules_and_dependencies() {
    let study = Study::new(PROBLEM);
    let workspace = "[workspace]\nresolver = '2'\nmembers = ['solutions/*/*']\npackage.edition = '2021'\ndependencies.adder.path = 'adder'";
    study
        .write("Cargo.toml", workspace)
        .write("adder/Cargo.toml", "[package]\nname = 'adder'\nedition = '2021'");
    study.write("adder/src/lib.rs", "pub fn add(a: i32, b: i32) -> i32 { a + b }");
    for name in ["library", "program", "typo", "misfit"] {
        let manifest = format!(
            "[package]\nname = '{name}'\nedition.workspace = true\n[dependencies]\nadder.workspace = true"
        );
        study.write(&format!("solutions/p/{name}/Cargo.toml"), manifest);
    }
    study.solutions(&[
        ("library/src/lib.rs", "mod first;\npub fn solution(a: &[i32], k: i32) -> i32 { adder::add(first::of(a), k) }"),
        ("library/src/first.rs", "pub fn of(a: &[i32]) -> i32 { a[0] }"),
        ("library/src/main.rs", "fn main() { library::solution(&[], 0); }"),
        ("program/src/main.rs", "struct Solution;\nimpl Solution { fn solution(a: Vec<i32>, k: usize) -> i32 { a[k] } }\nfn main() {}"),
        ("typo/src/main.rs", "\nfn solution(a: Vec<i32>, k: i32) -> i32 { b }"),
        ("misfit/src/lib.rs", "pub fn solution(_: (), k: i32) -> i32 { k }"),
    ]);
    let run = study.json(&[]).gives("library", "AC", "").gives(
        "program",
        "RE",
        "solutions/p/program/src/main.rs:2",
    );
    run.gives("typo", "CE", "solutions/p/typo/src/main.rs:2").gives(
        "misfit",
        "CE",
        "pub fn solution(a: Vec<i32>",
    );
    study.solutions(&[("library/src/first.rs", "pub fn of(a: &[i32]) -> i32 { -a[0] }")]);
    study.json(&["solutions/p/library"]).gives("library", "WA", "");
}

#[test]
fn a_new_solution_builds_and_returns_the_empty_answer() {
    for problem in [
        "function = 'solution(from: string[], b: long[][], c: bool) -> string'\n[[case]]\ninput = '[], [], true'\noutput = '\"\"'",
        "function = 'walkTree(a: TreeNode, b: ListNode[], c: char) -> double[][]'\n[[case]]\ninput = '[], [], \"c\"'\noutput = '[]'",
    ] {
        let study = Study::new(problem);
        // Kotlin takes long, and has one form for both sites.
        let tools = TOOLS
            .iter()
            .filter(|(ending, tools)| (*ending != ".kt" || problem.contains("walkTree")) && has(tools));
        let mut names = Vec::from_iter(tools.map(|(ending, _)| format!("a{ending}")));
        if has(&["rustc"]) {
            names.push("whole".to_owned());
        }
        names.iter().for_each(|name| drop(study.judge(&["new", name]).exits(0)));
        names.iter().fold(study.json(&[]), |run, name| run.gives(name, "AC", ""));
    }
}
