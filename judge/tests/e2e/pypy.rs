//! PyPy, and how a solution asks for it.

use crate::has;
use crate::support::{ONE_CASE, Study};

const ONLY_PYPY: &str = "import sys\nprint(92 if sys.implementation.name == 'pypy' else 0)\n";

fn languages(study: &Study) -> String {
    let run = study.json(&[]);
    let told = ["plain.py", "pypy.py", "python.py"].map(|name| {
        let solution = run.solution(name);
        assert_eq!(solution["verdict"] == "AC", solution["language"] == "pypy", "{solution:#}");
        solution["language"].as_str().unwrap().to_owned()
    });
    told.join(" ")
}

#[test]
fn the_first_line_outranks_the_problem_and_the_problem_the_study() {
    if !has(&["pypy3"]) || !has(&["python3"]) {
        return;
    }
    let study = Study::new(ONE_CASE);
    study.solutions(&[
        ("plain.py", &format!("# pypy3\n{ONLY_PYPY}")),
        ("pypy.py", &format!("\u{FEFF}#!/usr/bin/env pypy3\r\n{ONLY_PYPY}")),
        ("python.py", &format!("#!/opt/pypy-free/python3\n{ONLY_PYPY}")),
    ]);
    assert_eq!(languages(&study), "python pypy python");
    let pypy = study.json(&[]).solution("pypy.py");
    assert_eq!(pypy["time_limit_ms"].as_f64(), Some(8000.0));
    assert_eq!(pypy["memory_limit_kib"], 640 * 1024);
    crate::list(&study).exits(0).says(&["pypy.py PyPy"]);

    study.write("judge.toml", "[study]\npython = 'PyPy3'");
    assert_eq!(languages(&study), "pypy pypy python");
    study.write("testcases/p.toml", format!("python = 'python'\n{ONE_CASE}"));
    assert_eq!(languages(&study), "python pypy python");
    study.write("judge.toml", "").write("testcases/p.toml", format!("python = 'pypy'\n{ONE_CASE}"));
    assert_eq!(languages(&study), "pypy pypy python");
    study.write("testcases/p.toml", format!("\npython = 'pypi'\n{ONE_CASE}"));
    study.judge(&[]).exits(2).says(&["p.toml:2", "`pypi` is not one of: pypy"]);
}

#[test]
fn pypy_recurses_deeply_and_tells_its_errors() {
    if !has(&["pypy3"]) {
        return;
    }
    let study = Study::new(&format!("python = 'pypy'\nreference = 'deep.py'\n{ONE_CASE}[[case]]\ninput = 1"));
    let deep =
        "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: f(n - 1) if n else 92\nprint(f(10**5))";
    study.solutions(&[("deep.py", deep), ("syntax.py", "print(92"), ("index.py", "print([][1])")]);
    study.json(&[]).gives("deep.py", "AC", "").gives("syntax.py", "CE", "").gives(
        "index.py",
        "RE",
        "IndexError",
    );
}

#[test]
fn a_new_pypy_solution_says_so_in_its_first_line() {
    let study = Study::new(ONE_CASE);
    study.judge(&["new", "kim", "--language", "pypy"]).exits(0);
    assert!(study.read("solutions/p/kim.py").starts_with("#!/usr/bin/env pypy3\n"));
}

#[test]
fn only_pythons_time_limit_mentions_pypy_and_not_on_a_tiny_input() {
    if !has(&["python3"]) {
        return;
    }
    let slow = "import time\nwhile time.process_time() < 5: pass";
    for (input, advice) in [("14", "#!/usr/bin/env pypy3"), ("3 10 20 30", "an endless loop")] {
        let case = format!("[[case]]\ninput = '{input}'\noutput = 0");
        let study = Study::new(&format!("time_limit = '200ms'\nlanguage_bonus = false\n{case}"));
        study.solutions(&[("slow.py", slow), ("wrong.py", "print(1)")]);
        let run = study.json(&[]).gives("slow.py", "TLE", advice);
        assert_eq!(run.solution("slow.py").to_string().contains("PyPy"), input == "14");
        assert!(!run.solution("wrong.py").to_string().contains("PyPy"));
    }
}

#[test]
fn a_studys_own_pypy_row_owes_nothing_to_the_built_in_one() {
    let study = Study::new(ONE_CASE);
    let row =
        study.read("judge.toml").replace("languages.act", "languages.pypy").replace("[\"act\"]", "[\"py\"]");
    study.write("judge.toml", row).solutions(&[("a.py", "print 92")]);
    assert_eq!(study.json(&[]).gives("a.py", "AC", "").solution("a.py")["memory_limit_kib"], 256 * 1024);
}

#[test]
fn a_function_is_called_under_pypy() {
    if !has(&["pypy3"]) {
        return;
    }
    let study = Study::new(
        "function = 'solution(words: string[], n: int) -> string[]'\n[[case]]\ninput = '[\"퀸\"], 2'\noutput = '[\"퀸\", \"퀸\", \"pypy\"]'",
    );
    let source = "#!/usr/bin/pypy3\nimport sys\ndef solution(words, n):\n    return words * n + [sys.implementation.name]\n";
    study.solutions(&[("a.py", source), ("b.py", &source.replace("* n", "[9]"))]);
    study.json(&[]).gives("a.py", "AC", "").gives("b.py", "RE", "IndexError");
}
