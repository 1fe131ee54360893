//! A busy machine is never the member's fault. Each test shares one CPU with programs that spin.

use std::process::Command;
use std::sync::{Mutex, PoisonError};

use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

use crate::support::{Background, ONE_CASE, Run, Study};

/// Judges on one CPU, beside this many spinning programs.
fn judge_beside(spinners: usize, study: &Study) -> Run {
    // Two such tests at once would add up their spinners.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    // The judge and the spinners inherit this thread's one CPU.
    let allowed = sched_getaffinity(None).unwrap();
    let mut one = CpuSet::new();
    one.set((0..CpuSet::MAX_CPU).find(|&cpu| allowed.is_set(cpu)).unwrap());
    sched_setaffinity(None, &one).unwrap();
    let spinner = |_| Background(Command::new(study.actor()).arg("--do=alone; spin").spawn().unwrap());
    let _spinners: Vec<Background> = (0..spinners).map(spinner).collect();
    let run = study.json(&["--no-sandbox", "--jobs", "2"]);
    sched_setaffinity(None, &allowed).unwrap();
    run
}

/// A study whose compiler is a chain of short processes, as a real one is. Together they use
/// about `links * 25` ms of CPU time.
fn with_compiler(links: usize, time_limit: &str) -> Study {
    let study = Study::new(ONE_CASE);
    let actor = toml::Value::from(study.actor().to_str().unwrap());
    let chain = format!("for link in $(seq {links}); do \"$0\" \"--do=burn 25\"; done");
    let row = format!("build = ['sh', '-c', '{chain}', {actor}]\nbuild_time_limit = '{time_limit}'\n");
    study.write("judge.toml", study.read("judge.toml") + &row).solutions(&[("a.act", "print 92")]);
    study
}

#[test]
fn a_run_that_is_starved_of_cpu_is_not_tle() {
    let study = Study::new(&format!("time_limit = '200ms'\n{ONE_CASE}"));
    let busy = format!("tally {}; burn 170; print 92", study.beside("starts").display());
    study.solutions(&[("busy.act", &busy), ("asleep.act", "sleep 30000")]);
    // With a sixteenth of the CPU, 170 ms of work do not fit in the wall limit of 1.4 s.
    judge_beside(15, &study).gives("busy.act", "AC", "").gives("asleep.act", "TLE", "sleeps");
    // It was started twice: the wall limit stopped the first run, and the second passed.
    assert_eq!(study.read("../starts"), "||");
}

#[test]
fn a_starved_run_is_still_told_whether_it_missed_narrowly() {
    let study = Study::new(&format!("time_limit = '200ms'\n{ONE_CASE}"));
    study.solutions(&[("near.act", "burn 220; print 92"), ("far.act", "spin")]);
    judge_beside(11, &study).gives("near.act", "TLE", "only just").gives("far.act", "TLE", "no near miss");
}

#[test]
fn a_build_is_charged_its_cpu_time_and_not_its_waiting() {
    // With a sixth of the CPU, 300 ms of work take 1.8 s.
    judge_beside(5, &with_compiler(12, "1s")).gives("a.act", "AC", "");
    with_compiler(100, "300ms").json(&["--no-sandbox"]).exits(1).gives("a.act", "CE", "within");
}

#[test]
fn a_starved_build_is_je_and_is_tried_again() {
    // The judge gives up after ten times the limit. In those 3 s the compiler gets about 100 ms.
    let study = with_compiler(7, "300ms");
    judge_beside(30, &study).exits(2).gives("a.act", "JE", "too busy");
    study.json(&["--no-sandbox"]).exits(0).gives("a.act", "AC", "");
}

/// On a busy machine the kernel's count of CPU time runs ahead of the true one. A low `ulimit -t`
/// makes the kernel stop a program early in the same way.
#[test]
fn a_loop_that_the_kernel_stops_early_has_not_crashed() {
    let study = Study::new(&format!("time_limit = 10\n{ONE_CASE}"));
    study.solutions(&[("a.act", "spin")]);
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -t 2; exec "$0" --no-explain --format json"#]).arg(&study.judge);
    Run::of(shell.current_dir(&study.root)).exits(2).gives("a.act", "JE", "CPU time");
}
