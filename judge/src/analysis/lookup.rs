//! Tells a table of answers from a solution that computes them, by behaviour alone.
//!
//! A table does no work on any case, and has no answer, just as quickly, past its last row. A
//! search takes longer as its input grows, and a formula is still right past the range.

use std::time::Duration;

use crate::base::units::show_time;
use crate::judging::Lap;
use crate::outcome::{CaseResult, Note, NoteKind, Verdict};
use crate::process::CLOCK_STEP;

/// A table cannot overflow a number or its stack.
const SIGNS_OF_WORK: [&str; 3] = ["overflow", "recursion", "call stack"];
const LEAST_CASES: usize = 3;
/// From this many rounds on, a case's quickest lap is nearly free of noise.
const CALM_ROUNDS: usize = 3;

/// The time that a solution takes whatever its input.
#[derive(Clone, Copy)]
pub struct Flat {
    level: Duration,
}

impl Flat {
    /// `None` if the time grows, or if it is more than starting up: that is work too.
    pub fn of(cases: &[CaseResult], rounds: &[Vec<Lap>], startup: Duration) -> Option<Flat> {
        let quickest =
            |position: usize| rounds.iter().map(|laps| laps[position].cpu).min().unwrap_or_default();
        let mut times: Vec<Duration> = (0..cases.len()).map(quickest).collect();
        // Looking only at the largest cases gives noise fewer chances to pass for growth.
        let largest = cases.iter().filter_map(|case| case.size).max_by(f64::total_cmp);
        let is_hard = |position: &usize| cases[*position].size.is_none() || cases[*position].size == largest;
        let hardest = (0..cases.len()).filter(is_hard).map(|position| times[position]).max()?;
        times.sort_unstable();
        let level = times[times.len() / 2];
        let allowance = if rounds.len() >= CALM_ROUNDS {
            Duration::from_micros(400).max(level.mul_f64(0.3))
        } else {
            Duration::from_millis(1).max(level / 2)
        };
        let is_idle = level <= startup * 3 + Duration::from_millis(5) + CLOCK_STEP;
        (cases.len() >= LEAST_CASES && is_idle && hardest <= level + allowance + CLOCK_STEP)
            .then_some(Flat { level })
    }

    /// The most that one more run may take and still be flat; failing costs a little by itself.
    pub fn ceiling(self) -> Duration {
        self.level * 2 + Duration::from_millis(2) + CLOCK_STEP
    }

    /// The evidence, if the solution was still flat when it first failed a `beyond` case.
    pub fn expose(self, graded: usize, beyond: &[CaseResult]) -> Option<Note> {
        let mut while_flat = beyond.iter().take_while(|case| case.cpu <= self.ceiling());
        let failed = while_flat.find(|case| case.verdict != Verdict::Accepted)?;
        let is_slip = failed.evidence.as_ref().is_some_and(|evidence| {
            evidence.is_arithmetic_slip
                || evidence
                    .stderr
                    .iter()
                    .any(|line| SIGNS_OF_WORK.iter().any(|sign| line.to_lowercase().contains(sign)))
        });
        let outcome = match failed.verdict {
            _ if is_slip => return None,
            Verdict::WrongAnswer => text!("a wrong answer", "틀린 답을 냅니다"),
            Verdict::RuntimeError => text!("no answer", "답을 내지 못합니다"),
            _ => return None,
        };
        let (level, name, time) = (show_time(self.level), &failed.name, show_time(failed.cpu));
        Some(Note {
            kind: NoteKind::LookupTable,
            text: text!(
                "Behaves like a lookup table, so it is not ranked: its time stays at about {level} over all {graded} cases, and on case {name}, beyond the range, it gives {outcome} in {time}.",
                "답을 미리 적어 둔 표처럼 동작해서 순위에서 뺐습니다. 케이스 {graded}개 모두 약 {level}로 시간이 같고, 범위 밖인 케이스 {name}에서는 {time} 만에 {outcome}."
            ),
        })
    }
}
