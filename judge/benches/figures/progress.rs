//! What `judge progress` takes when little or nothing has changed.

use std::process::Command;

use crate::support::{ONE_CASE, Run, Study};
use crate::{race, seconds, study, with_each_build};

const PROBLEMS: usize = 100;
const MEMBERS: usize = 10;

/// 1,000 solutions in C and Python, each with a commit of its own. A problem has 20 case files, one of them of 1 MB.
pub fn unchanged_study() {
    let study = study(ONE_CASE);
    let git = |words: &[&str]| {
        let settings = ["-c", "user.name=a", "-c", "user.email=a@example.com", "-c", "gc.auto=0"];
        Run::of(Command::new("git").args(settings).args(words).current_dir(&study.root)).exits(0);
    };
    git(&["init"]);
    for problem in 0..PROBLEMS {
        study.write(
            &format!("testcases/p{problem}.toml"),
            format!("week = {}\ndue = '2025-03-24'", problem / 4),
        );
        for case in 0..10 {
            let input = "8\n".repeat(if case == 0 { 1 << 19 } else { 1 });
            study.write(&format!("testcases/p{problem}/{case}.in"), input);
            study.write(&format!("testcases/p{problem}/{case}.out"), "92\n");
        }
        for member in 0..MEMBERS {
            let (ending, source) = match member % 5 {
                0 => ("py", "import sys, collections\nprint(92)\n#"),
                _ => ("c", "#include <stdio.h>\nint main() { puts(\"92\"); }\n//"),
            };
            let path = format!("solutions/p{problem}/member-{member}.{ending}");
            study.write(&path, format!("{source} {path} {}\n", "comment ".repeat(120)));
            git(&["add", &path]);
            git(&["commit", "-m", "solve"]);
        }
    }
    let progress = |study: &Study, options: &[&str]| {
        study.judge(&[&["progress"], options].concat()).exits(0).says(&["1000 solutions: 1000 accepted"]);
    };
    println!("cargo run: {:26} {:6.2} s", "first run", seconds(&|| progress(&study, &[])));
    with_each_build(study, &|study, build| {
        let edited = || {
            study.write("solutions/p7/member-1.c", study.read("solutions/p7/member-1.c") + "\n");
            progress(study, &[]);
        };
        let rows: [(&str, &dyn Fn()); 4] = [
            ("unchanged", &|| progress(study, &[])),
            ("unchanged, --update", &|| progress(study, &["--update", "README.md"])),
            ("unchanged, HTML", &|| progress(study, &["--format", "html"])),
            ("one solution edited", &edited),
        ];
        for ((name, _), time) in rows.iter().zip(race(5, &rows.map(|row| row.1))) {
            println!("{build} {name:26} {time:6.2} s");
        }
    });
}
