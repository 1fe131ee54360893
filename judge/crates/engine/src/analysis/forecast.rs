//! Predicts a slow solution's time on the largest input from its times on smaller inputs.

use std::time::Duration;

use super::growth;
use crate::results::Growth;
use judge_base::order::Order;
use judge_base::text::Text;
use judge_base::units::{show_limit, show_time};

/// The most sizes that are tried between the last quick size and the first one that was too slow.
const MOST_SIZES_BETWEEN: usize = 8;
/// A prediction is not exact, so it must be this many times the limit before we report it.
const CLEAR_EXCESS: f64 = 1.2;
const YEAR: f64 = 365.0 * 86_400.0;

/// The predicted time, in `seconds`, at `size`.
pub struct Forecast {
    growth: Growth,
    /// The largest size that was timed, with its time.
    measured: (f64, Duration),
    size: u64,
    seconds: f64,
}

/// The next size to time, or `None` when there are enough.
///
/// Sizes double until they reach `too_slow`. After that the widest gap between sizes is halved, until the
/// timed `points` show how the time grows.
pub fn next_size(tried: &[u64], too_slow: u64, points: &[(f64, Duration)], startup: Duration) -> Option<u64> {
    let doubled = tried.iter().max()?.saturating_mul(2);
    if doubled < too_slow {
        return Some(doubled);
    }
    let sizes_between = tried.iter().filter(|size| !size.is_power_of_two()).count();
    if sizes_between >= MOST_SIZES_BETWEEN || growth::estimate(points, startup).is_some() {
        return None;
    }
    // Sizes whose time is only start-up say nothing about growth, so we look above the largest of them.
    let quickest = points.iter().map(|(_, time)| *time).min()?;
    let idle = points
        .iter()
        .filter(|(_, time)| *time < quickest * 2 + Duration::from_millis(2))
        .map(|(size, _)| *size as u64)
        .max()?;
    let mut sizes: Vec<u64> =
        tried.iter().copied().chain([too_slow]).filter(|size| (idle..=too_slow).contains(size)).collect();
    sizes.order();
    let gaps = sizes.windows(2).filter(|pair| pair[1] - pair[0] > 1);
    gaps.max_by_key(|pair| pair[1] - pair[0]).map(|pair| pair[0].midpoint(pair[1]))
}

impl Forecast {
    /// `None` if the `points`, each a size and its time, show no clear growth.
    pub fn of(points: &[(f64, Duration)], startup: Duration, size: u64) -> Option<Forecast> {
        let growth = growth::estimate(points, startup)?;
        let measured = *points.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        let idle = points.iter().map(|(_, time)| *time).min()?.min(startup);
        let factor = match growth {
            Growth::Exponential { factor } => factor.powf(size as f64 - measured.0),
            Growth::Polynomial { exponent } => (size as f64 / measured.0).powf(exponent),
        };
        Some(Forecast {
            growth,
            measured,
            size,
            seconds: idle.as_secs_f64() + (measured.1 - idle).as_secs_f64() * factor,
        })
    }

    /// The prediction in words, if it is clearly past `limit`.
    pub fn past(&self, limit: Duration) -> Option<Text> {
        let Forecast { growth, measured: (at, took), size, seconds } = *self;
        let growth = match growth {
            Growth::Exponential { factor } => text!(
                "Its time grows exponentially, x{factor:.1} per step of N",
                "시간이 N이 1 늘 때마다 {factor:.1}배씩 지수적으로 늘어납니다"
            ),
            Growth::Polynomial { exponent } => {
                let places = usize::from((exponent - exponent.round()).abs() > 0.25);
                text!(
                    "Its time grows like N^{exponent:.places$}",
                    "시간이 N^{exponent:.places$}에 비례해 늘어납니다"
                )
            }
        };
        let time = match seconds {
            ..10.0 => text!("about {seconds:.1} s", "약 {seconds:.1}초"),
            ..180.0 => text!("about {seconds:.0} s", "약 {seconds:.0}초"),
            ..10_800.0 => text!("about {:.0} minutes", "약 {:.0}분", seconds / 60.0),
            ..259_200.0 => text!("about {:.0} hours", "약 {:.0}시간", seconds / 3600.0),
            ..YEAR => text!("about {:.0} days", "약 {:.0}일", seconds / 86_400.0),
            _ => text!("more than a year", "1년 이상"),
        };
        if seconds <= limit.as_secs_f64() * CLEAR_EXCESS {
            return None;
        }
        let (took, limit) = (show_time(took), show_limit(limit));
        Some(text!(
            "{growth}: it took {took} at N = {at}.\nThat predicts {time} at the largest size, N = {size}, and the limit is {limit}.",
            "{growth}. N = {at}에서 {took}가 걸렸습니다.\n가장 큰 크기인 N = {size}에서는 {time}이(가) 예상되는데, 제한은 {limit}입니다."
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The forecast for a solution that takes 1 ms plus `cost` seconds, and is stopped after one second.
    fn forecast(largest: u64, cost: impl Fn(f64) -> f64) -> Option<String> {
        let (mut tried, mut points, mut too_slow, startup) =
            (vec![], vec![], largest, Duration::from_millis(2));
        let mut wanted = Some(1);
        while let Some(size) = wanted {
            tried.push(size);
            match cost(size as f64) {
                seconds @ ..1.0 => points.push((size as f64, Duration::from_secs_f64(0.001 + seconds))),
                _ => too_slow = too_slow.min(size),
            }
            wanted = next_size(&tried, too_slow, &points, startup);
        }
        Some(Forecast::of(&points, startup, largest)?.past(Duration::from_secs(2))?.to_string())
    }

    #[test]
    fn the_time_at_the_largest_size_follows_from_smaller_ones() {
        let square = forecast(200_000, |n| n * n / 1e9).unwrap();
        assert!(
            square.contains("like N^2:") && square.contains("about 40 s at the largest size, N = 200000"),
            "{square}"
        );
        let doubling = forecast(90, |n| 1.6_f64.powf(n) / 1e8).unwrap();
        assert!(doubling.contains("x1.6 per step") && doubling.contains("more than a year"), "{doubling}");
    }

    #[test]
    fn growth_is_not_blamed_for_a_loop_that_never_ends() {
        assert_eq!(forecast(200_000, |n| n / 1e6), None);
        assert_eq!(forecast(200_000, |n| if n > 100.0 { 9.0 } else { 0.0 }), None);
        assert_eq!(forecast(200_000, |_| 9.0), None);
    }
}
