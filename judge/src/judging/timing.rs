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
const TYPICAL_WAIT: Duration = Duration::from_millis(10);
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
    let rounds = match runs {
        Runs::Exactly(count) => count - 1,
        Runs::Budgeted if accepted.len() == 1 => MOST_ROUNDS_ALONE,
        Runs::Budgeted => MOST_ROUNDS,
    };
    let case_count = accepted.first().map_or(0, |(_, sheet)| sheet.cases.len());
    progress(Event::Begin {
        stage: Stage::Timing,
        problem: &examiner.problem.name,
        steps: rounds * case_count,
    });

    let started = Instant::now();
    let mut costs: Vec<Duration> = accepted.iter().map(|(_, sheet)| first_estimate(sheet)).collect();
    let mut timings: Vec<Timing> = accepted.iter().map(|_| Timing::default()).collect();
    'rounds: for round in 0..rounds {
        let wanted =
            if runs == Runs::Budgeted { share_budget(&costs, rounds) } else { vec![rounds; costs.len()] };
        // A solution with fewer rounds has them spread over the whole time.
        let is_due = |&index: &usize| timings[index].rounds.len() * rounds < (round + 1) * wanted[index];
        let mut turns: Vec<(usize, Vec<Lap>, Duration)> =
            (0..accepted.len()).filter(is_due).map(|index| (index, Vec::new(), Duration::ZERO)).collect();
        let first_turn = round % turns.len().max(1);
        turns.rotate_left(first_turn);
        for position in 0..case_count {
            if runs == Runs::Budgeted && started.elapsed() > BUDGET {
                break 'rounds;
            }
            for (index, laps, cost) in &mut turns {
                let ((entrant, sheet), timing) = (&accepted[*index], &mut timings[*index]);
                if timing.relapse.is_some() {
                    continue;
                }
                let (case, turn_started) = (sheet.cases[position].index, Instant::now());
                let judged = examiner.judge_case(worker, entrant, case)?;
                *cost += turn_started.elapsed();
                if judged.verdict == Verdict::Accepted {
                    laps.push(Lap { cpu: judged.cpu, wall: judged.wall });
                } else {
                    timing.relapse = Some(Examiner::case_result(examiner.problem, case, judged));
                }
            }
            progress(Event::Step { detail: "", verdict: None });
        }
        for (index, laps, cost) in turns.into_iter().filter(|(_, laps, _)| laps.len() == case_count) {
            timings[index].rounds.push(laps);
            costs[index] = cost;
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

/// What a round will cost. In the first one, short runs also waited for the other jobs.
fn first_estimate(sheet: &Sheet) -> Duration {
    let waited = sheet.cases.iter().map(|case| case.wall.saturating_sub(case.cpu).min(TYPICAL_WAIT));
    sheet.cost.saturating_sub(waited.sum())
}

/// Rounds per solution. Each gets an equal share of time, and what the quick ones leave goes on.
fn share_budget(costs: &[Duration], most: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..costs.len()).collect();
    order.sort_by_key(|&index| costs[index]);
    loop {
        let mut rounds = vec![0; costs.len()];
        let mut left = BUDGET.mul_f64(0.95);
        for (served, &index) in order.iter().enumerate() {
            let share = left / (order.len() - served) as u32;
            rounds[index] =
                most.min(share.div_duration_f64(costs[index].max(Duration::from_micros(1))) as usize);
            left = left.saturating_sub(costs[index] * rounds[index] as u32);
        }
        // The slowest may not fit even once; then its share is the others'.
        if order.pop_if(|slowest| rounds[*slowest] == 0).is_none() {
            return rounds;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_solution_does_not_take_the_quick_ones_rounds() {
        assert_eq!(share_budget(&[3500, 250, 10].map(Duration::from_millis), 15), [0, 10, 15]);
        assert_eq!(share_budget(&[2000, 250].map(Duration::from_millis), 15), [0, 11]);
        assert_eq!(share_budget(&[100, 100].map(Duration::from_millis), 15), [14, 14]);
    }
}
