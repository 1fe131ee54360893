//! Wrong answers that one small change repairs, and what the judge says of them.

use serde_json::Value;

use crate::has;
use crate::support::{Run, Study};

/// Written cases for "how many of 1 to `n` are multiples of 3".
fn cases(count: usize) -> String {
    (1..=count).map(|n| format!("[[case]]\ninput = {n}\noutput = {}\n", n / 3)).collect()
}

fn judged(study: &Study, target: &str) -> Run {
    study.judge(&[target, "--runs", "1", "--format", "json"]).exits(1)
}

fn explanation(run: &Run, name: &str) -> Option<Value> {
    run.solution(name)["notes"].as_array().unwrap().iter().find(|note| note["kind"] == "diagnosis").cloned()
}

fn assert_repaired(run: &Run, name: &str, line: usize, words: &str) {
    let note = explanation(run, name).unwrap_or_else(|| panic!("{name}: {}", run.stdout));
    let text = note["text"].as_str().unwrap();
    assert!(note["line"] == line && text.contains(words) && text.contains("all 12 cases"), "{note}");
}

const SHORT_LOOP: &str =
    "n = int(input())\ncount = 0\nfor i in range(1, n):\n    count += i % 3 == 0\nprint(count)\n";

#[test]
fn a_python_solution_is_told_the_line_only_if_the_change_passes_every_case() {
    if !has(&["python3"]) {
        return;
    }
    let study = Study::new(&cases(12));
    study.solutions(&[
        ("loop.py", SHORT_LOOP),
        ("debug.py", "n = int(input())\nprint(n * n)\nprint(n // 3)\n"),
        // `<=` repairs its first failure, but not the later ones.
        ("twice.py", "n = int(input())\nprint(int(3 < n))\n"),
    ]);
    for _ in 0..2 {
        let run = judged(&study, "p");
        assert_repaired(&run, "loop.py", 3, "`for i in range(1, n + 1):`");
        assert_repaired(&run, "debug.py", 2, "leave this line out");
        assert_eq!(explanation(&run, "twice.py"), None);
    }
    assert_eq!(study.read("solutions/p/loop.py"), SHORT_LOOP);

    study.write("testcases/p.toml", cases(9));
    assert_eq!(explanation(&judged(&study, "loop.py"), "loop.py"), None);
}

#[test]
fn a_function_is_repaired_in_each_language() {
    let study = Study::new(&format!("function = 'solution(n: int) -> int'\n{}", cases(12)));
    let body = "{\nint count = 0;\nfor (int i = 1; i < n; i++)\nif (i % 3 == 0) count += 1;\nreturn count; }";
    let python = "def solution(n):\n    numbers = range(1, n)\n    return sum(i % 3 == 0 for i in numbers)\n";
    for (tool, name, source, line, words) in [
        ("python3", "a.py", python.to_owned(), 2, "n + 1"),
        ("g++", "a.cpp", format!("int solution(int n) {body}"), 3, "i <= n"),
        ("javac", "a.java", format!("class Solution {{ public int solution(int n) {body} }}"), 3, "i <= n"),
    ] {
        if has(&[tool]) {
            assert_repaired(&judged(study.solutions(&[(name, &source)]), name), name, line, words);
        }
    }
}

#[test]
fn a_statement_of_a_c_program_is_repaired() {
    if has(&["gcc", "cc"]) {
        let source =
            "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\\n\", (n - 1) / 3); }";
        let study = Study::new(&cases(12));
        assert_repaired(&judged(study.solutions(&[("a.c", source)]), "a.c"), "a.c", 3, "(n) / 3");
    }
}
