//! Interactive problems: the two protocols, the order of verdicts, and the other commands.

use crate::has;
use crate::support::{Background, REPOSITORY, Study};

/// An interactor that prints the input, expects 92, prints "bye", and expects nothing more.
const ASKS: &str = "print-file 0; want 92 1; print bye; want nothing 1";

fn study(settings: &str, interactor: &str, cases: usize) -> Study {
    let cases = "[[case]]\ninput = 8\n".repeat(cases);
    let study = Study::new(&format!("interactor = 'i.act'\n{settings}\n{cases}"));
    study.write("testcases/i.act", interactor);
    study
}

/// Judges the scripts. Each comes with its verdict and with words that its message must hold.
fn expect(study: &Study, expected: &[(&str, &str, &str)]) {
    let name = |index: usize| format!("s{index}.act");
    for (index, (script, ..)) in expected.iter().enumerate() {
        study.solutions(&[(&name(index), script)]);
    }
    let mut run = study.json(&["--all-cases"]);
    for (index, (script, verdict, words)) in expected.iter().enumerate() {
        assert!(
            run.case_verdicts(&name(index)).split(' ').all(|each| each == *verdict),
            "{script}: {}",
            run.case_verdicts(&name(index))
        );
        run = run.gives(&name(index), verdict, words);
    }
    assert!(!study.has_live_actor());
}

#[test]
fn each_ending_has_its_verdict() {
    expect(
        &study("time_limit = 0.3\nmemory_limit = 32\noutput_limit = 1", ASKS, 1),
        &[
            ("want 8 3; print 92; want bye 3", "AC", ""),
            ("print 92", "AC", ""),
            ("hear; print 92; skim", "TLE", "never to the end of the input"),
            ("hear; print 91; hear", "WA", "interactor: heard 91"),
            ("hear; print 91; spin", "WA", "heard 91"),
            ("hear; print 91; flood 100", "WA", "heard 91"),
            ("hear; print 92; print 93", "WA", "heard 93"),
            ("hear", "WA", "heard nothing"),
            ("hear; panic mid-dialogue", "RE", "mid-dialogue"),
            ("hear; print 92; exit 1", "RE", "exit code 1"),
            ("hear; spin", "TLE", "CPU time"),
            ("hear; grow", "MLE", "32 MB"),
            ("hear; unflushed 92; hear", "TLE", "flush after every line"),
            ("hear; unflushed 92; flush; hear", "TLE", "lacks a newline"),
        ],
    );
    expect(&study("time_limit = 0.1", "unflushed 8; hear", 1), &[("hear", "TLE", "Neither said anything")]);
    expect(&study("time_limit = 0.1", "hear; hear", 1), &[("print 1; hear", "TLE", "got no reply")]);
    expect(&study("output_limit = 1", "skim", 1), &[("flood 100", "OLE", "1 MB")]);
}

#[cfg(target_os = "linux")]
#[test]
fn neither_side_sees_the_end_of_its_input_early() {
    expect(
        &study("time_limit = 0.3", "hear; exit 1", 1),
        &[
            ("close-stdout; sleep 200; exit 3", "RE", "exit code 3"),
            ("close-stdout; sleep 20000", "TLE", "it sleeps"),
        ],
    );
    expect(&study("", "close-stdout; sleep 200; exit 1", 1), &[("hear", "WA", "interactor rejected")]);
}

#[test]
fn a_failing_interactor_is_a_judge_error_unless_the_solution_left_it_alone() {
    expect(
        &study("", "hear; panic oops", 1),
        &[("print 1; hear", "JE", "oops"), ("print 1; exit 3", "JE", "oops")],
    );
    expect(
        &study("", "hear; hear", 1),
        &[("print 1; exit 3", "RE", "exit code 3"), ("print 1", "JE", "end of its input")],
    );
    expect(&study("", "exit 3", 1), &[("hear", "JE", "exit code 3 (testlib")]);
    expect(
        &study("checker_protocol = 'kattis'", "exit 0", 1),
        &[("print 1", "JE", "43 WA); is `checker_protocol` right?")],
    );
    expect(&study("helper_time_limit = 0.2", "spin", 1), &[("hear", "JE", "CPU time")]);
    let unbuilt = Study::new("interactor = 'i.rs'\n[[case]]\ninput = 1");
    unbuilt.write("testcases/i.rs", "fn main() {").solutions(&[("a.act", "hear")]);
    unbuilt.json(&[]).exits(2).gives("a.act", "JE", "could not be built");
}

#[test]
fn the_interactors_time_is_not_the_solutions() {
    let slow = if cfg!(target_os = "linux") { "burn 1400; sleep 1400" } else { "burn 1400" };
    expect(&study("time_limit = 0.1", &format!("{slow}; {ASKS}"), 1), &[("hear; print 92", "AC", "")]);
}

#[test]
fn endless_questions_are_the_solutions_fault() {
    let (floods, asks_on) = ("times 9000000 print ? 1", "times 9000000 print ? 1, hear");
    expect(
        &study("time_limit = 0.2", "times 9000000 hear, print a long reply", 1),
        &[(floods, "TLE", "without reading")],
    );
    let slow = |seconds: f64| {
        let limits = format!("time_limit = 0.2\nhelper_time_limit = {seconds}");
        study(&limits, "times 9000000 hear, work 200000, print 0", 1)
    };
    expect(&slow(2.0), &[(floods, "TLE", "without reading")]);
    // Even on a busy machine, this much is used up before the limit for the whole dialogue is reached.
    expect(&slow(0.5), &[(asks_on, "TLE", "was still asking")]);
}

#[test]
fn close_endings_give_one_verdict_on_a_busy_machine() {
    let silent = study("", "want 92 1", 50);
    let spin = || Background(std::process::Command::new(silent.actor()).arg("--do=spin").spawn().unwrap());
    let _load = [spin(), spin()];
    let (wrong_and_dead, waits) =
        (("print 91; exit 3", "RE", "exit code 3"), ("print 91; hear", "WA", "heard 91"));
    expect(&study("", "want 92 1", 50), &[wrong_and_dead, waits, ("print 92; print more", "AC", "")]);
    expect(&study("", "hear; print -1; exit 1", 50), &[wrong_and_dead, ("print 91; want 1 3", "WA", "")]);
}

#[test]
fn a_testlib_checker_judges_what_the_interactor_wrote() {
    let study = study("", "print-file 2; leave 1", 0);
    study.write("testcases/p/1.in", "8").write("testcases/p/1.out", "92");
    study.write("testcases/c.rs", "fn main() { let read = |n| std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap();
        if read(2).trim() != read(3).trim() { eprintln!(\"{} for {}\", read(2), read(1).trim()); std::process::exit(1) } }");
    study.write("testcases/p.toml", "interactor = 'i.act'\nchecker = 'c.rs'");
    expect(&study, &[("want 92 3; print 92", "AC", ""), ("print 91", "WA", "checker: 91 for 8")]);
}

#[test]
fn a_kattis_interactor_gets_its_arguments_and_feedback_folder() {
    let settings = "checker_protocol = 'kattis'\nchecker_args = ['hard']";
    let study = study(settings, "argument 3; print-file 0; leave 2 judgemessage.txt; want 92 43; exit 42", 1);
    expect(
        &study,
        &[
            ("want hard 3; want 8 3; print x; print 92", "AC", ""),
            ("print off by one; print 91", "WA", "interactor: off by one"),
        ],
    );
}

#[test]
fn a_failure_shows_the_end_of_the_dialogue_as_text() {
    let study = study("", &format!("{}want 92 1", "print 작다; hear; ".repeat(10)), 1);
    study.solutions(&[("a.act", &format!("{}hear; print 0; bytes 1b 5b 0a", "hear; print <b>; ".repeat(9)))]);
    let run = study.judge(&["--output", "a.html"]).exits(1);
    run.says(&[
        "End of the dialogue (> the solution, < the interactor) … > <b> < 작다",
        "< 작다 > 0 > \\x1b[",
    ]);
    assert!(study.read("a.html").contains("&gt; &lt;b&gt;"));
}

#[test]
fn the_advice_to_flush_is_in_the_solutions_language() {
    let study = study("time_limit = 0.1\nlanguage_bonus = false", "want 92 1; print bye", 1);
    if has(&["gcc"]) && has(&["python3"]) {
        let c = "#include <stdio.h>\n#include <unistd.h>\nint main() { alarm(30); puts(\"92\"); return getchar() < 0; }";
        let python = "import signal, sys\nsignal.alarm(30)\nprint(92)\nsys.stdin.readline()";
        let run = study.solutions(&[("a.c", c), ("b.py", python)]).json(&[]).exits(1);
        run.gives("a.c", "TLE", "print: fflush(stdout)").gives("b.py", "TLE", "print(..., flush=True)");
    }
}

#[test]
fn reading_all_of_the_input_is_shown_with_its_line() {
    let study = study("time_limit = 0.1\nlanguage_bonus = false", ASKS, 1);
    let source = "fn main() {\n    std::thread::spawn(|| (std::thread::sleep(std::time::Duration::from_secs(30)), std::process::exit(9)));
        print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap());\n}";
    study
        .solutions(&[("a.rs", source)])
        .judge(&[])
        .exits(1)
        .says(&["Explanation for solutions/p/a.rs:3", "one line at a time"]);
}

#[test]
fn a_testlib_helper_in_the_wrong_role_is_named() {
    for (call, protocol, words) in [
        ("registerTestlibCmd", "testlib", "p.toml:1: this is a testlib checker"),
        ("registerInteraction", "kattis", "p.toml:1: this interactor uses testlib"),
    ] {
        let study = study(&format!("checker_protocol = '{protocol}'"), &format!("{call}(argc, argv);"), 1);
        study.judge(&["check"]).says(&[words]);
    }
}

#[test]
fn a_file_that_asks_for_two_things_is_refused() {
    for (settings, words) in [
        ("function = 'f(n: int) -> int'", "p.toml:2: a problem has a `function` or an `interactor`"),
        ("checker = 'i.act'\nchecker_protocol = 'kattis'", "p.toml:2: under the kattis protocol"),
    ] {
        study(settings, "", 1).judge(&["check"]).exits(2).says(&[words]);
    }
}

#[test]
fn the_example_is_judged_tried_and_stressed() {
    let study = Study::empty();
    for file in [
        "testcases/guess.toml",
        "testcases/guess/interactor.rs",
        "solutions/guess/binary-search.rs",
        "solutions/guess/one-by-one.rs",
    ] {
        study.write(file, std::fs::read(format!("{REPOSITORY}/{file}")).unwrap());
    }
    study.judge(&["--runs", "1"]).exits(0).says(&["100/100", "one-by-one.rs: small 30/30 · large 0/70 WA"]);
    let tried = study
        .judge(&["try", "binary-search.rs", "--case", "sample"])
        .exits(0)
        .says(&["AC: the interactor accepts it"]);
    let statement = std::fs::read_to_string(format!("{REPOSITORY}/testcases/guess/README.md")).unwrap();
    assert!(
        statement.replace('\r', "").contains(&format!("```text\n{}```", tried.stdout)),
        "{}",
        tried.stdout
    );
    study
        .judge(&["try", "one-by-one.rs", "--input", "40 31"])
        .exits(1)
        .says(&["> 30 < up", "30 guesses did not find 31"]);

    study
        .judge(&["try", "one-by-one.rs", "--input", "40"])
        .exits(2)
        .says(&["the interactor cannot take this input"]);
    study.write("solutions/guess/ones.act", "hear; print 1; hear");
    study.judge(&["stress", "guess", "--save"]).exits(1).says(&[
        "ones.act: WA",
        "2 2",
        "> 1 < up",
        "Saved as case",
    ]);
    study.judge(&["check"]).exits(0);
}
