//! Takes solutions through a list of cases.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::examiner::{Examiner, Judged};
use super::timing::Runs;
use super::trial::Entrant;
use crate::base::error::Result;
use crate::outcome::{CaseResult, Verdict};
use crate::process::{Pool, Worker};
use crate::progress::{Event, Progress, Stage};

/// Failures per solution that keep their input and diff, so that memory stays flat.
const MOST_EVIDENCE: usize = 20;

/// How a list of cases is gone through.
#[derive(Clone, Copy)]
pub struct Reach {
    pub stage: Stage,
    /// Go on after a TLE.
    pub all_cases: bool,
    /// One run at a time, so that these times are as good as later ones.
    pub one_at_a_time: bool,
}

/// One solution's results, in case order.
pub struct Sheet {
    pub cases: Vec<CaseResult>,
    /// What one round over the cases costs the judge.
    pub cost: Duration,
    /// The position of the first case after which the rest is left out.
    halted_at: Option<usize>,
    with_evidence: Vec<usize>,
}

impl Sheet {
    fn record(&mut self, position: usize, result: CaseResult, halts: bool) {
        if halts {
            self.halted_at = Some(self.halted_at.map_or(position, |earlier| earlier.min(position)));
        }
        if result.evidence.is_some() {
            self.with_evidence.push(position);
            self.with_evidence.sort_unstable();
        }
        self.cases[position] = result;
        for surplus in self.with_evidence.drain(MOST_EVIDENCE.min(self.with_evidence.len())..) {
            self.cases[surplus].evidence = None;
        }
    }
}

/// Judges each entrant on the cases with these indices. The order of finishing changes nothing.
pub fn judge_cases(
    pool: &mut Pool,
    examiner: &Examiner<'_>,
    entrants: &[Entrant<'_>],
    cases: &[usize],
    reach: Reach,
    progress: Progress<'_>,
) -> Result<Vec<Sheet>> {
    let problem = examiner.problem;
    let skipped = |index: usize| Examiner::case_result(problem, index, Judged::unrun(Verdict::Skipped, None));
    let blank = || Sheet {
        cases: cases.iter().copied().map(skipped).collect(),
        cost: Duration::ZERO,
        halted_at: None,
        with_evidence: Vec::new(),
    };
    let sheets: Vec<Mutex<Sheet>> = entrants.iter().map(|_| Mutex::new(blank())).collect();
    let steps = entrants.len() * cases.len();
    progress(Event::Begin { stage: reach.stage, problem: &problem.name, steps });

    let step = |worker: &mut Worker, step: usize| {
        let (position, entrant) = (step / entrants.len(), step % entrants.len());
        let sheet = || sheets[entrant].lock().unwrap_or_else(PoisonError::into_inner);
        let mut verdict = Verdict::Skipped;
        if sheet().halted_at.is_none_or(|halted_at| position < halted_at) {
            let started = Instant::now();
            let judged = examiner.judge_case(worker, &entrants[entrant], cases[position])?;
            let halts = judged.halts && !reach.all_cases;
            verdict = judged.verdict;
            let mut sheet = sheet();
            sheet.cost += started.elapsed();
            sheet.record(position, Examiner::case_result(problem, cases[position], judged), halts);
        }
        progress(Event::Step { detail: &problem.cases[cases[position]].name, verdict: Some(verdict) });
        Ok(())
    };
    if reach.one_at_a_time {
        (0..steps).try_for_each(|index| step(pool.first(), index))?;
    } else {
        pool.for_each(steps, &step)?;
    }

    let mut sheets: Vec<Sheet> =
        sheets.into_iter().map(|sheet| sheet.into_inner().unwrap_or_else(PoisonError::into_inner)).collect();
    for sheet in &mut sheets {
        // With several jobs, later cases may have run before the halt was known.
        for late in sheet.cases.iter_mut().skip(sheet.halted_at.map_or(usize::MAX, |position| position + 1)) {
            *late = skipped(late.index);
        }
    }
    Ok(sheets)
}

/// Runs `beyond` cases for as long as the solution answers rightly within `flat` CPU time.
pub fn try_beyond(
    worker: &mut Worker,
    examiner: &Examiner<'_>,
    entrant: &Entrant<'_>,
    cases: &[usize],
    flat: Duration,
    runs: Runs,
) -> Result<Vec<CaseResult>> {
    // Enough past `flat` that a run which gets stopped was clearly at work.
    let time_limit = (flat * 2 + Duration::from_millis(50)).min(entrant.time_limit);
    let hurried = Entrant { time_limit, gets_second_chance: false, ..*entrant };
    let mut results = Vec::new();
    for &index in cases {
        let mut judged = examiner.judge_case(worker, &hurried, index)?;
        // One slow start must not pass for work.
        if judged.cpu > flat && judged.verdict != Verdict::TimeLimit && runs != Runs::Exactly(1) {
            judged = examiner.judge_case(worker, &hurried, index)?;
        }
        if judged.verdict == Verdict::TimeLimit {
            // Not the problem's limit, so not a result.
            break;
        }
        let goes_on = judged.verdict == Verdict::Accepted && judged.cpu <= flat;
        results.push(Examiner::case_result(examiner.problem, index, judged));
        if !goes_on {
            break;
        }
    }
    Ok(results)
}
