//! Ranks accepted solutions, and lets those tie that the measurements cannot tell apart.

use std::time::Duration;

use crate::outcome::{NoteKind, SolutionResult, Verdict};
use crate::process::CLOCK_STEP;

/// On one case, a difference below this is what starting a process varies by.
const START_NOISE: Duration = Duration::from_millis(1);
/// Two builds of one program differ by this much through code layout alone.
const LEAST_SHARE: f64 = 0.05;
/// How many standard errors apart two medians must be.
const CERTAINTY: f64 = 3.0;
/// One run's deviation, as a share of its time, where too few runs were made to measure it.
const ASSUMED_DEVIATION: f64 = 0.08;
const RUNS_TO_TRUST_SPREAD: usize = 4;
/// For normal noise: the deviation per median absolute deviation, and a median's error per mean's.
const DEVIATION_PER_SPREAD: f64 = 1.4826;
const MEDIAN_INEFFICIENCY: f64 = 1.2533;

/// Orders the solutions, and gives rank and ratio to those that were accepted and do the work.
pub fn rank(solutions: &mut [SolutionResult]) {
    let is_accepted = |solution: &SolutionResult| solution.verdict == Verdict::Accepted;
    let competes =
        |solution: &SolutionResult| is_accepted(solution) && !solution.has_note(NoteKind::LookupTable);
    solutions.sort_by_key(|solution| {
        (!competes(solution), !is_accepted(solution), competes(solution).then_some(solution.cpu))
    });
    let Some(fastest) = solutions.first().map(|solution| solution.cpu.max(CLOCK_STEP)) else {
        return;
    };
    // Each is compared with the first of its group, so that small steps cannot chain into one tie.
    let mut leader = 0;
    for index in 0..solutions.iter().take_while(|solution| competes(solution)).count() {
        if is_slower(&solutions[index], &solutions[leader]) {
            leader = index;
        }
        let ratio = solutions[index].cpu.max(CLOCK_STEP).div_duration_f64(fastest);
        solutions[index].rank = Some(leader + 1);
        solutions[index].ratio = Some((ratio * 100.0).round() / 100.0);
    }
}

fn is_slower(solution: &SolutionResult, leader: &SolutionResult) -> bool {
    let gap: f64 = solution
        .graded()
        .zip(leader.graded())
        .filter(|(own, other)| own.cpu.abs_diff(other.cpu) > START_NOISE + CLOCK_STEP)
        .map(|(own, other)| own.cpu.as_secs_f64() - other.cpu.as_secs_f64())
        .sum();
    let noise = CERTAINTY * standard_error(solution).hypot(standard_error(leader));
    gap > noise.max(LEAST_SHARE * leader.cpu.as_secs_f64())
}

fn standard_error(solution: &SolutionResult) -> f64 {
    let measured = solution.spread.unwrap_or_default().as_secs_f64() * DEVIATION_PER_SPREAD;
    let runs = solution.runs.max(1) as f64;
    if solution.runs >= RUNS_TO_TRUST_SPREAD {
        measured * MEDIAN_INEFFICIENCY / runs.sqrt()
    } else {
        measured.max(ASSUMED_DEVIATION * solution.cpu.as_secs_f64()) / runs.sqrt()
    }
}
