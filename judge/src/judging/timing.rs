//! Times accepted solutions again: one run at a time, taking turns case by case, so that whatever
//! else the machine does falls on all of them alike.

use std::time::{Duration, Instant};

use super::examiner::Examiner;
use super::passes::Sheet;
use super::trial::Entrant;
use crate::base::error::Result;
use crate::outcome::{CaseResult, Verdict};
use crate::process::Worker;
use crate::progress::{Event, Progress, Stage};

const BUDGET: Duration = Duration::from_secs(3);
const MOST_ROUNDS: usize = 15;
/// A solution with no rival needs only a median and a spread.
const MOST_ROUNDS_ALONE: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Runs {
    /// As many as fit the budget.
    Budgeted,
    /// This many per case, the one that gave the verdict included.
    Exactly(usize),
}

#[derive(Clone, Copy)]
pub struct Lap {
    pub cpu: Duration,
    pub wall: Duration,
}

#[derive(Default)]
pub struct Timing {
    /// Whole rounds only, each with one lap per case. Never empty.
    pub rounds: Vec<Vec<Lap>>,
    /// A case that passed at first and failed when timed.
    pub relapse: Option<CaseResult>,
}

pub fn time_solutions(
    worker: &mut Worker,
    examiner: &Examiner<'_>,
    accepted: &[(Entrant<'_>, &Sheet)],
    runs: Runs,
    progress: Progress<'_>,
) -> Result<Vec<Timing>> {
    let wanted = match runs {
        Runs::Exactly(count) => vec![count - 1; accepted.len()],
        Runs::Budgeted => share_budget(&accepted.iter().map(|(_, sheet)| sheet.cost).collect::<Vec<_>>()),
    };
    let rounds = wanted.iter().copied().max().unwrap_or(0);
    let case_count = accepted.first().map_or(0, |(_, sheet)| sheet.cases.len());
    progress(Event::Begin {
        stage: Stage::Timing,
        problem: &examiner.problem.name,
        steps: rounds * case_count,
    });

    let started = Instant::now();
    let mut timings: Vec<Timing> = accepted.iter().map(|_| Timing::default()).collect();
    'rounds: for round in 0..rounds {
        // A solution with fewer rounds has them spread over the whole time.
        let takes_part =
            |&index: &usize| (round + 1) * wanted[index] / rounds > round * wanted[index] / rounds;
        let mut turns: Vec<(usize, Vec<Lap>)> =
            (0..accepted.len()).filter(takes_part).map(|index| (index, Vec::new())).collect();
        let first_turn = round % turns.len().max(1);
        turns.rotate_left(first_turn);
        for position in 0..case_count {
            if runs == Runs::Budgeted && started.elapsed() > BUDGET {
                break 'rounds;
            }
            for (index, laps) in &mut turns {
                let ((entrant, sheet), timing) = (&accepted[*index], &mut timings[*index]);
                if timing.relapse.is_some() {
                    continue;
                }
                let case = sheet.cases[position].index;
                let judged = examiner.judge_case(worker, entrant, case)?;
                if judged.verdict == Verdict::Accepted {
                    laps.push(Lap { cpu: judged.cpu, wall: judged.wall });
                } else {
                    timing.relapse = Some(Examiner::case_result(examiner.problem, case, judged));
                }
            }
            progress(Event::Step { detail: "", verdict: None });
        }
        for (index, laps) in turns.into_iter().filter(|(_, laps)| laps.len() == case_count) {
            timings[index].rounds.push(laps);
        }
    }
    for (timing, (_, sheet)) in timings.iter_mut().zip(accepted) {
        // Within a budget the first runs competed with each other, so they count only for lack of others.
        if timing.rounds.is_empty() || runs != Runs::Budgeted {
            timing
                .rounds
                .push(sheet.cases.iter().map(|case| Lap { cpu: case.cpu, wall: case.wall }).collect());
        }
    }
    Ok(timings)
}

/// Rounds per solution. Each gets an equal share of time, and what the quick ones leave goes on.
fn share_budget(costs: &[Duration]) -> Vec<usize> {
    let most = if costs.len() == 1 { MOST_ROUNDS_ALONE } else { MOST_ROUNDS };
    let mut order: Vec<usize> = (0..costs.len()).collect();
    order.sort_by_key(|&index| costs[index]);
    let mut rounds = vec![0; costs.len()];
    let mut left = BUDGET.mul_f64(0.95);
    for (served, &index) in order.iter().enumerate() {
        let share = left / (costs.len() - served) as u32;
        rounds[index] = most.min(share.div_duration_f64(costs[index].max(Duration::from_micros(1))) as usize);
        left = left.saturating_sub(costs[index] * rounds[index] as u32);
    }
    rounds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_solution_does_not_take_the_quick_ones_rounds() {
        assert_eq!(share_budget(&[3500, 250, 10].map(Duration::from_millis)), [0, 5, 15]);
        assert_eq!(share_budget(&[100, 100].map(Duration::from_millis)), [14, 14]);
    }
}
