//! What the measurements say: medians, ranks, growth, and which solutions only look answers up.

pub mod growth;
pub mod lookup;
pub mod ranking;

use std::time::Duration;

use crate::judging::Lap;
use crate::outcome::SolutionResult;

/// Zero for no times at all.
fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.collect();
    times.sort_unstable();
    match times.len() {
        0 => Duration::ZERO,
        count => (times[(count - 1) / 2] + times[count / 2]) / 2,
    }
}

/// Replaces each case's times with the medians of its laps, and adds the spread of the rounds.
pub fn apply_rounds(solution: &mut SolutionResult, rounds: &[Vec<Lap>]) {
    for (position, case) in solution.cases.iter_mut().enumerate() {
        case.cpu = median(rounds.iter().map(|laps| laps[position].cpu));
        case.wall = median(rounds.iter().map(|laps| laps[position].wall));
    }
    let totals = || rounds.iter().map(|laps| laps.iter().map(|lap| lap.cpu).sum::<Duration>());
    let middle = median(totals());
    solution.runs = rounds.len();
    solution.spread = (rounds.len() > 1).then(|| median(totals().map(|total| total.abs_diff(middle))));
}
