//! Recognises a lookup table: a solution that has the answers written in its source.
//!
//! A table takes the same tiny time on every case, and fails just as quickly on the first case beyond its
//! last row. A small sieve behaves like that too, so the answers must also be found in the source.

use std::collections::HashMap;
use std::time::Duration;

use super::timing::{CaseTimes, median};
use crate::facts::{Cause, Check, Run};
use crate::results::{CaseInfo, Note, NoteKind};
use crate::verdicts;
use judge_base::units::show_time;
use judge_process::CLOCK_STEP;
use judge_study::verdict::Verdict;

const LEAST_CASES: usize = 3;

/// The time of a solution that is equally quick on every case.
#[derive(Clone, Copy)]
pub struct Flat {
    /// The median over the cases.
    level: Duration,
    cases: usize,
}

impl Flat {
    /// `runs` are those of one accepted solution. Returns `None` if its time grows with the input, or is
    /// clearly more than start-up.
    pub fn of(runs: &[&Run], cases: &[CaseInfo], startup: Duration) -> Option<Flat> {
        let mut times: HashMap<usize, CaseTimes> = HashMap::new();
        for run in runs.iter().filter(|run| !cases[run.case].beyond) {
            times.entry(run.case).or_default().add(run);
        }
        // Only the largest cases are compared with the median. With fewer cases, noise is less often
        // mistaken for growth.
        let largest = times.keys().filter_map(|&case| cases[case].size).max_by(f64::total_cmp);
        let hard =
            times.iter().filter(|(case, _)| cases[**case].size.is_none() || cases[**case].size == largest);
        let hardest = hard.map(|(_, times)| times.quickest()).max()?;
        let level = median(times.values().map(CaseTimes::quickest));
        let is_only_startup = level <= startup * 3 + Duration::from_millis(5) + CLOCK_STEP;
        let is_level = hardest <= level + Duration::from_millis(1).max(level / 2) + CLOCK_STEP;
        if times.len() < LEAST_CASES || !is_only_startup || !is_level {
            return None;
        }
        Some(Flat { level, cases: times.len() })
    }

    /// The longest time that still counts as flat. It leaves room, because crashing takes some time itself.
    pub(crate) fn ceiling(self) -> Duration {
        self.level * 2 + Duration::from_millis(2) + CLOCK_STEP
    }

    /// The note for a solution whose source holds the answers, if it failed a `beyond` case without doing
    /// any work.
    pub(crate) fn lookup_table_note(self, runs: &[&Run], cases: &[CaseInfo]) -> Option<Note> {
        let beyond = runs.iter().filter(|run| cases[run.case].beyond);
        let while_flat = beyond.take_while(|run| run.cpu() <= self.ceiling());
        let (failed, verdict) = while_flat
            .map(|run| (run, verdicts::of_run(run).verdict))
            .find(|(_, verdict)| verdict.is_failure())?;
        // A table cannot overflow a number or its stack, so a solution that does is computing.
        let clues = &failed.facts.as_ref().ok()?.exit.clues;
        let outcome = match (verdict, failed.check()) {
            _ if clues.has_hit_recursion_limit
                || matches!(clues.mentioned, Some(Cause::Overflow | Cause::Stack)) =>
            {
                return None;
            }
            (_, Some(Check::Differs(at))) if at.is_arithmetic_slip => return None,
            (Verdict::WrongAnswer, _) => text!("a wrong answer", "틀린 답을 냅니다"),
            (Verdict::RuntimeError, _) => text!("no answer", "답을 내지 못합니다"),
            _ => return None,
        };
        let (level, count) = (show_time(self.level), self.cases);
        let (name, time) = (&cases[failed.case].name, show_time(failed.cpu()));
        Some(Note {
            kind: NoteKind::LookupTable,
            text: text!(
                "A lookup table, so it is not ranked: the answers are written in its source, its time stays at about {level} over all {count} cases, and on case {name}, beyond the range, it gives {outcome} in {time}.",
                "답을 미리 적어 둔 표여서 순위에서 뺐습니다. 소스에 정답이 적혀 있고, 케이스 {count}개 모두 약 {level}로 시간이 같으며, 범위 밖인 케이스 {name}에서는 {time} 만에 {outcome}."
            ),
        })
    }
}
