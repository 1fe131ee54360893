//! End-to-end tests: the real binary, real programs and real processes, in throw-away studies.

#[path = "../page_support/mod.rs"]
mod page_support;
#[path = "../support/mod.rs"]
mod support;

mod adopt;
mod adopt_archive;
mod adopt_study;
mod agreement;
mod analysis;
mod archive;
mod authoring;
mod bank;
mod bank_imports;
mod bank_outside;
#[cfg(unix)]
mod browser;
mod builds;
#[cfg(target_os = "linux")]
mod busy_machine;
mod changes;
mod checkers;
#[cfg(target_os = "linux")]
mod confinement;
mod cpp_helpers;
mod crates;
mod docs;
#[cfg(target_os = "linux")]
mod doctor;
mod drivers;
mod drivers_mistakes;
mod edge_values;
mod editing;
mod endings;
mod explanations;
mod explanations_corpus;
mod function_generated;
mod function_import;
mod function_values;
mod generated;
mod green_marks;
mod guides;
mod importing;
mod includes;
mod interactive;
mod kattis;
mod kattis_kinds;
mod languages;
mod listening;
mod own_main;
mod page_guards;
#[cfg(unix)]
mod page_jobs;
#[cfg(unix)]
mod page_life;
mod pasting;
mod planted_bugs;
mod problem_files;
mod progress;
mod proposals;
mod pypy;
mod released;
mod repairs;
mod reports;
mod runtimes;
mod scenarios;
mod selection;
mod site_code;
mod site_imports;
mod small_failures;
mod stress;
mod subtasks;
mod swea;
mod tracing;
mod trying;
mod typescript;
mod usage_errors;
mod validators;

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Mutex;

use support::{Run, Study};

/// Says what a test leaves out. It writes to stderr itself, because the test runner hides what
/// `eprintln!` prints. In CI a skipped test fails.
fn skip(why: &str) {
    assert!(std::env::var_os("JUDGE_TESTS_SKIP_NOTHING").is_none(), "{why}");
    let thread = std::thread::current();
    let _ = writeln!(std::io::stderr(), "skipped in {}: {why}", thread.name().unwrap_or_default());
}

/// Whether one of the programs is installed and works.
fn has(programs: &[&str]) -> bool {
    // `.ci/toolchains` runs the tests again for only those programs that it has replaced.
    if std::env::var("JUDGE_TESTS_ONLY").is_ok_and(|only| !only.split(' ').any(|name| name == programs[0])) {
        return false;
    }
    // The answer is remembered, because a compiler that runs on the JVM takes seconds to give it.
    static ASKED: Mutex<BTreeMap<String, bool>> = Mutex::new(BTreeMap::new());
    let works = |program: &str| {
        let option =
            if program.starts_with("java") || program == "kotlinc" { "-version" } else { "--version" };
        which::which(program).is_ok_and(|path| {
            std::process::Command::new(path).arg(option).output().is_ok_and(|run| run.status.success())
        })
    };
    let found = programs
        .iter()
        .any(|&program| *ASKED.lock().unwrap().entry(program.to_owned()).or_insert_with(|| works(program)));
    if !found {
        let is_needed = std::env::var_os("JUDGE_TESTS_NEED_TOOLCHAINS").is_some();
        assert!(!is_needed, "{} is not installed", programs[0]);
        skip(&format!("{} is not installed", programs[0]));
    }
    found
}

/// `judge list` with an empty PATH. Otherwise it starts every compiler for its version, which takes seconds.
fn list(study: &Study) -> Run {
    Run::of(study.command(&["list"]).env("PATH", ""))
}

/// Runs `check` as the current user and, if that is root, as an ordinary one too.
fn as_each_user(problem: &str, check: impl Fn(&Study)) {
    check(&Study::new(problem));
    #[cfg(unix)]
    if rustix::process::geteuid().is_root() {
        let mut study = Study::new(problem);
        study.demoted = true;
        check(&study);
    }
}
