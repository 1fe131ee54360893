//! What the judge itself costs.

use std::process::{Command, Stdio};

use crate::support::{JUDGE, ONE_CASE, Run};
use crate::{race, study, with_each_build, write_cases};

const CASES: usize = 500;

const ONE_LINE: &str = "#include <stdio.h>\nint main(void) { puts(\"8\"); }";
/// `bare COUNT PROGRAM`
const BARE_LOOP: &str = "#include <spawn.h>\n#include <stdlib.h>\n#include <sys/wait.h>
int main(int argc, char **argv) {
    char *environment[] = {0};
    for (int left = atoi(argv[1]), status; left > 0; left--) {
        pid_t child;
        if (posix_spawn(&child, argv[2], 0, 0, argv + 2, environment) || waitpid(child, &status, 0) < 0 || status) return 1;
    }
}";

/// The same C program: by a bare loop in C, by the judge, and by online-judge-tools.
pub fn overhead() {
    let (debug, mut release) = (study(""), study(""));
    release.judge = JUDGE.into();
    for study in [&debug, &release] {
        write_cases(study.solutions(&[("a.c", ONE_LINE)]), CASES, "8\n");
    }
    for (name, source) in [("a", ONE_LINE), ("bare", BARE_LOOP)] {
        let file = format!("../{name}.c");
        let mut gcc = Command::new("gcc");
        Run::of(
            gcc.args(["-O2", "-o"]).arg(debug.beside(name)).arg(debug.write(&file, source).root.join(&file)),
        )
        .exits(0);
    }
    let bare = || {
        let mut bare = Command::new(debug.beside("bare"));
        assert!(
            bare.arg(CASES.to_string())
                .arg(debug.beside("a"))
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
    };
    let judge =
        |study: &crate::Study, jobs: &str| drop(study.judge(&["--runs", "1", "--jobs", jobs]).exits(0));
    let oj = |options: &[&str]| {
        let mut oj = Command::new("oj");
        oj.args(["test", "-d", "testcases/p", "-c", "../a"]).args(options);
        Run::of(oj.current_dir(&debug.root)).exits(0);
    };
    let rows: [(&str, &dyn Fn()); 8] = [
        ("posix_spawn and waitpid", &bare),
        ("judge, 1 job", &|| judge(&debug, "1")),
        ("judge, 2 jobs", &|| judge(&debug, "2")),
        ("installed judge, 1 job", &|| judge(&release, "1")),
        ("installed judge, 2 jobs", &|| judge(&release, "2")),
        ("oj with memory, 1 job", &|| oj(&["--gnu-time", "time"])),
        ("oj with memory, 2 jobs", &|| oj(&["--gnu-time", "time", "-j", "2"])),
        ("oj without memory, 1 job", &|| oj(&["--gnu-time", "none"])),
    ];
    let has_oj = ["oj", "time"].iter().all(|program| which::which(program).is_ok());
    if !has_oj {
        println!("oj is left out: it needs `pip install online-judge-tools setuptools` and GNU time");
    }
    let rows = &rows[..if has_oj { rows.len() } else { 5 }];
    let times = race(9, &rows.iter().map(|row| row.1).collect::<Vec<_>>());
    for ((name, _), time) in rows.iter().zip(&times) {
        println!("{name:26} {:6.2} ms a case  x{:.2}", time * 1000.0 / CASES as f64, time / times[0]);
    }
}

/// 100 problems, each with two crates, a C++ file and a Python file.
pub fn large_workspace() {
    let study = study(ONE_CASE);
    study.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['solutions/**/src/..']");
    for problem in 1..=100 {
        study.write(&format!("testcases/p{problem}.toml"), ONE_CASE);
        for name in ["a", "b"] {
            let folder = format!("solutions/p{problem}/{name}");
            study.write(
                &format!("{folder}/Cargo.toml"),
                format!("[package]\nname = '{name}{problem}'\nedition = '2021'"),
            );
            study.write(&format!("{folder}/src/main.rs"), "fn main() { println!(\"92\"); }");
        }
        study
            .write(&format!("solutions/p{problem}/c.cpp"), "#include <cstdio>\nint main() { puts(\"92\"); }");
        study.write(&format!("solutions/p{problem}/d.py"), "print(92)");
    }
    std::fs::remove_file(study.root.join("testcases/p.toml")).unwrap();
    study.judge(&["--runs", "1"]).exits(0).says(&["400 accepted"]);
    with_each_build(study, &|study, build| {
        for command in ["list", "p50/a --runs 1", "p50/c.cpp --runs 1", "p50/d.py --runs 1"] {
            let arguments: Vec<&str> = command.split(' ').collect();
            let unchanged = || assert!(!study.judge(&arguments).exits(0).stderr.contains("Compiling"));
            println!("{build} judge {command:20} {:.3} s, start to exit", race(9, &[&unchanged])[0]);
        }
    });
}

/// The judge's time beyond the solution's own run, against reading the answer file.
pub fn large_output() {
    for (name, settings, line) in [
        ("equal", "", "1234567\n"),
        ("equal, by tokens", "compare = 'tokens'", "1234567\n"),
        ("every line differs in blanks", "", "1234567 \n"),
        ("the answer file has CRLF", "", "1234567\r\n"),
        ("every number differs a little", "float_tolerance = 1e-6", "1234568\n"),
    ] {
        let study = study(&format!("time_limit = 20\noutput_limit = 128\n{settings}"));
        study.write("testcases/p/1.in", "").write("testcases/p/1.out", line.repeat(100 << 17));
        study.solutions(&[("a.act", "flood 100")]);
        with_each_build(study, &|study, build| {
            let beyond_the_run = || {
                let started = std::time::Instant::now();
                let run = study.json(&[]).exits(0);
                started.elapsed().as_secs_f64()
                    - run.solution("a.act")["cases"][0]["wall_ms"].as_f64().unwrap() / 1000.0
            };
            let judging = crate::median((0..7).map(|_| beyond_the_run()).collect());
            let reading = race(7, &[&|| drop(std::fs::read(study.root.join("testcases/p/1.out")))])[0];
            println!(
                "{build} 100 MB, {name:30} {:4.0} ms; reading the file {:3.0} ms",
                judging * 1000.0,
                reading * 1000.0
            );
        });
    }
}
