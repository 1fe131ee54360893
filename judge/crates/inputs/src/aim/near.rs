//! Draws *near inputs*: small inputs with a value on a threshold that a `try` line names, or next to it.
//! Only these tell `price > 300000` from `price >= 300000`.

use super::Parts;
use super::related::Place;
use super::step::Step;
use crate::draw::Drawn;
use crate::draw::random::{Random, scramble};
use crate::model::range::Range;
use crate::model::{MOST_VALUES, Model};

/// Near inputs are special inputs with the seeds from this one on. No other special input has such a seed.
pub(crate) const FIRST_SEED: u64 = 1000;
/// On, below and above. All thresholds get the first of these before any gets the second.
const SIDES: [i128; 3] = [0, -1, 1];
/// If prices are multiples of 10, the next valid one is 10 away.
const DISTANCES: [i128; 7] = [1, 2, 3, 5, 10, 100, 1000];

pub(crate) fn count(model: &Model) -> usize {
    model.thresholds.len() * SIDES.len()
}

/// `None` if the seed is not that of a near input.
pub(super) fn draw(model: &Model, seed: u64) -> Option<Drawn> {
    let index = usize::try_from(seed.checked_sub(FIRST_SEED)?).ok()?;
    let side = *SIDES.get(index.checked_div(model.thresholds.len())?)?;
    let (var, threshold) = model.thresholds[index % model.thresholds.len()];
    let sizes = Parts::of(model).sizes;
    // The values of theme 0 are uniformly random.
    let mut step = Step::new(model, &sizes, (7, 0), Random(scramble(seed)))?;
    // The sizes come first, because a value seldom matters in an array of one element.
    for &size in sizes.iter().filter(|&&size| size != var) {
        step.pin(size, Range::at_least(3), MOST_VALUES);
    }
    let distances: &[i128] = if side == 0 { &[0] } else { &DISTANCES };
    let values = Vec::from_iter(distances.iter().map(|distance| threshold + side * distance));
    if values.iter().any(|&value| step.pin(var, Range::point(value), MOST_VALUES)) {
        return Some(step.drawn);
    }
    // Elements that must differ, or that share a total, cannot all have the value. So only the first gets it.
    if let Some(size) = model.vars[var].links.index_into {
        step.pin(size, Range::at_least(values[0] + 1), MOST_VALUES);
    }
    let place = Place::of(model, &step.drawn, var);
    place.and_then(|place| values.iter().find_map(|&value| place.with(value))).or(Some(step.drawn))
}
