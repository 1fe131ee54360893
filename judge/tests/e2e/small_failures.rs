//! What a plain run adds to a failure.

use crate::support::Study;

#[test]
fn a_failure_is_shrunk_and_a_broken_limit_gets_its_size_once() {
    let study = Study::new(
        "input_format = 'n'\nconstraints = '1 ≤ n ≤ 1,000,000'\ngenerated_cases = 2\nreference = 'right.act'
        time_limit = '200ms'\n[[case]]\ninput = 1\noutput = 1",
    );
    let wrong = format!("tally {}; from 4321 print 0; echo", study.beside("runs").display());
    study.write("testcases/right.act", "echo").solutions(&[
        ("wrong.act", &wrong),
        ("crash.act", "from 765 exit 3; echo"),
        ("slow.act", "from 5500 spin; echo"),
    ]);
    let mut runs = Vec::new();
    for _ in 0..2 {
        let run = study.judge(&["--no-sandbox", "--runs", "1"]).exits(1);
        let run = run.says(&["fails in the same way. Input 4321", "Input 765"]);
        let onset = run.stdout.split("It begins at about size ").nth(1).expect(&run.stdout);
        let size: u32 = onset.split(':').next().unwrap().parse().unwrap();
        assert!((4000..7500).contains(&size), "{onset}");
        runs.push(std::fs::read(study.beside("runs")).unwrap().len());
    }
    // The second time it runs on the three cases, once on the stored input, and for its explanation.
    assert!(runs[0] > 15 && runs[1] - runs[0] < 8, "{runs:?}");
}

#[test]
fn a_long_written_case_gives_way_to_a_small_generated_input() {
    let description = "input_format = 's'\nconstraints = 's is text of \"a-z\"; 1 ≤ len(s) ≤ 99'";
    for (length, shown) in
        [(50, "smaller than this case, and fails in the same way. Input a"), (9, "Input zzzzzzzzz")]
    {
        let word = "z".repeat(length);
        let study = Study::new(&format!(
            "{description}\ngenerated_cases = 2\nreference = 'right.act'\n[[case]]\ninput = '{word}'\noutput = '{word}'"
        ));
        study.write("testcases/right.act", "echo").solutions(&[("wrong.act", "print 0")]);
        study.judge(&["--runs", "1"]).exits(1).says(&[shown]);
    }
}
