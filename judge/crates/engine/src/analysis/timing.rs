//! Computes a solution's time, and how uncertain that time is, from its runs.

use std::time::Duration;

use crate::facts::{Run, Turn};
use crate::results::SlowestTime;
use judge_base::order::Order;

/// With too few runs to measure the noise, we assume that a run varies by this share of its time.
const ASSUMED_DEVIATION: f64 = 0.08;
const RUNS_TO_TRUST_SPREAD: usize = 4;
/// For normally distributed noise, the standard deviation is this many median absolute deviations.
const DEVIATION_PER_SPREAD: f64 = 1.4826;
/// For normally distributed noise, the standard error of a median is this many times that of a mean.
const MEDIAN_INEFFICIENCY: f64 = 1.2533;
/// A case that takes at least this share of the slowest time may be the slowest next time. Its runs
/// therefore count towards the error too.
const NEARLY_AS_SLOW: f64 = 0.9;

/// The median, or zero if there are no times.
pub(crate) fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.collect();
    times.order();
    match times.len() {
        0 => Duration::ZERO,
        count => (times[(count - 1) / 2] + times[count / 2]) / 2,
    }
}

/// The times of one solution on one case.
#[derive(Clone, Default)]
pub(crate) struct CaseTimes {
    /// The CPU time and the wall time of each run that counts.
    samples: Vec<(Duration, Duration)>,
    /// The only sample comes from a run made beside other jobs. Such a time is less exact, so the first run
    /// that is made alone replaces it.
    ran_beside_others: bool,
    /// The median CPU time.
    pub cpu: Duration,
}

impl CaseTimes {
    pub(crate) fn add(&mut self, run: &Run) {
        let Ok(facts) = &run.facts else {
            return;
        };
        if self.ran_beside_others {
            self.samples.clear();
        }
        self.ran_beside_others = run.turn == Turn::First;
        self.samples.push((facts.exit.usage.cpu, facts.exit.usage.wall));
        self.cpu = median(self.cpu_times());
    }

    /// How many runs were made with the machine to themselves.
    pub(crate) fn runs_alone(&self) -> usize {
        if self.ran_beside_others { 0 } else { self.samples.len() }
    }

    pub(crate) fn wall(&self) -> Duration {
        median(self.samples.iter().map(|(_, wall)| *wall))
    }

    pub(crate) fn quickest(&self) -> Duration {
        self.cpu_times().min().unwrap_or_default()
    }

    fn cpu_times(&self) -> impl Iterator<Item = Duration> + Clone {
        self.samples.iter().map(|(cpu, _)| *cpu)
    }
}

/// The median absolute deviation: how far a typical time lies from the median.
fn spread(times: impl Iterator<Item = Duration> + Clone) -> Duration {
    let middle = median(times.clone());
    median(times.map(|time| time.abs_diff(middle)))
}

/// The time of the slowest of these cases, with its spread and its standard error.
pub(crate) fn slowest(cases: &[&CaseTimes]) -> SlowestTime {
    let Some(slowest) = cases.iter().max_by_key(|case| (case.cpu, case.samples.len())) else {
        return SlowestTime::default();
    };
    let is_nearly_as_slow =
        |case: &&&CaseTimes| !case.ran_beside_others && case.cpu >= slowest.cpu.mul_f64(NEARLY_AS_SLOW);
    let pooled = cases.iter().filter(is_nearly_as_slow).flat_map(|case| case.cpu_times());
    let count = pooled.clone().count().max(1);
    let measured = spread(pooled).mul_f64(DEVIATION_PER_SPREAD);
    let deviation = if count >= RUNS_TO_TRUST_SPREAD {
        measured.mul_f64(MEDIAN_INEFFICIENCY)
    } else {
        measured.max(slowest.cpu.mul_f64(ASSUMED_DEVIATION))
    };
    let runs = slowest.samples.len();
    SlowestTime {
        cpu: slowest.cpu,
        runs,
        spread: (runs > 1).then(|| spread(slowest.cpu_times())),
        error: deviation.div_f64((count as f64).sqrt()),
    }
}
