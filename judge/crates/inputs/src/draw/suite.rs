//! Chooses the recipes of a problem's `generated_cases`.
//!
//! Five cases are `smallest`, `edge-1`, `random-1`, `largest-1` and `largest-2`. Most further ones are edge
//! inputs, because many tiny inputs find more bugs than a few middling ones, and cost less.

use super::style::{Recipe, Scale, THEMES};
use crate::aim::{Parts, near};
use crate::model::{Layout, MOST_VALUES, Model};
use judge_base::order::Order;

/// The kinds of case, in the order in which they run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Smallest,
    Edge,
    Special,
    Near,
    Random,
    Largest,
}

/// The theme that puts each size at its cap, and makes all values of an array equal.
const ALL_EQUAL: u64 = 7;
/// The sizes of the random cases after the first thirty cases, in turn.
const LATER_SIZES: [u64; 7] = [15, 40, 20, 300, 30, 15, 60];
/// Special cases come only after this many, so that a short suite keeps all its large cases.
const SHORT_SUITE: usize = 30;
/// About how many values a random case may have.
const MOST_VALUES_IN_RANDOM_CASE: u64 = 30_000;

/// The kind, size and index into [`THEMES`] of the case with this index. Those that find the most bugs come
/// first, because a problem may ask for only a few.
fn case(model: &Model, index: u64) -> (Kind, u64, u64) {
    let random = |size: u64, theme| {
        (Kind::Random, size.min(size_for_values(model, MOST_VALUES_IN_RANDOM_CASE)), theme)
    };
    let below_bound = |rank: usize| Some((Kind::Random, *sizes_below_bounds(model).get(rank)?, ALL_EQUAL));
    let any_theme = (index + index / 30) % THEMES.len() as u64;
    match index {
        0 => (Kind::Largest, 0, 0),
        1 => (Kind::Smallest, 0, 11),
        2 => random(20, 1),
        3 => (Kind::Largest, 0, 3),
        9 => (Kind::Largest, 0, 5),
        13 => random(100, 8),
        15 => (Kind::Largest, 0, 9),
        21 => (Kind::Largest, 0, 2),
        25 => below_bound(1).unwrap_or(random(1000, 1)),
        27 => (Kind::Largest, 0, 11),
        29 => below_bound(0).unwrap_or((Kind::Edge, 0, 0)),
        59 => below_bound(2).unwrap_or(random(1000, 0)),
        89 | 119 | 149 | 179 | 209 | 239 => (Kind::Largest, 0, any_theme),
        30.. if index % 5 == 3 => random(LATER_SIZES[(index / 5) as usize % LATER_SIZES.len()], any_theme),
        _ => (Kind::Edge, 0, 0),
    }
}

/// The sizes that are one below the upper bound of some count or length, the largest first.
fn sizes_below_bounds(model: &Model) -> Vec<u64> {
    let mut sizes = Vec::new();
    for (var, range) in model.vars.iter().zip(&model.ranges) {
        let is_single_size = var.links.is_size && model.scopes[var.scope].holds_tests;
        if is_single_size && range.width() > 2 && (2..=MOST_VALUES).contains(&range.high) {
            sizes.push(range.high as u64 - 1);
        }
    }
    sizes.sort_unstable();
    sizes.dedup();
    sizes.reverse();
    sizes
}

/// The size, up to 1,000, at which an input has about this many values. Nested repeats multiply, so it is
/// lower for a grid than for an array.
pub(crate) fn size_for_values(model: &Model, values: u64) -> u64 {
    let nesting = |path: &[usize]| {
        path.iter().filter(|&&scope| model.scopes[scope].layout != Layout::Alternative).count()
    };
    let depth = model.scopes.iter().map(|scope| nesting(&scope.path)).max().unwrap_or(0) as u32;
    (1..=1000_u64).take_while(|size| size.saturating_pow(depth) <= values).last().unwrap_or(1)
}

/// The names and recipes of `count` cases, from small to large.
pub(crate) fn suite(model: &Model, count: usize) -> Vec<(String, Recipe)> {
    let mut cases = Vec::new();
    for index in 0..count as u64 {
        let (kind, size, theme) = case(model, index);
        cases.push((kind, size, index * THEMES.len() as u64 + theme));
    }
    let later_edges = cases.iter_mut().skip(SHORT_SUITE).filter(|case| case.0 == Kind::Edge);
    for case in later_edges.take(Parts::of(model).special_count()) {
        *case = (Kind::Special, 0, 0);
    }
    // Thresholds get up to a third of the edge cases.
    let edges = Vec::from_iter(cases.iter_mut().filter(|case| case.0 == Kind::Edge));
    let near_count = near::count(model).min(edges.len().div_ceil(3));
    for case in edges.into_iter().take(near_count) {
        *case = (Kind::Near, 0, 0);
    }
    cases.order();
    let (mut numbers, mut named) = ([0; 6], Vec::new());
    for (kind, size, seed) in cases {
        numbers[kind as usize] += 1;
        let number = numbers[kind as usize];
        named.push(match kind {
            Kind::Smallest => ("smallest".to_owned(), Recipe { seed, scale: Scale::Smallest }),
            Kind::Edge => (format!("edge-{number}"), Recipe { seed: number, scale: Scale::Edge }),
            Kind::Special => (format!("special-{number}"), Recipe { seed: number, scale: Scale::Special }),
            Kind::Near => (
                format!("near-{number}"),
                Recipe { seed: near::FIRST_SEED + number - 1, scale: Scale::Special },
            ),
            Kind::Random => (format!("random-{number}"), Recipe { seed, scale: Scale::UpTo(size) }),
            Kind::Largest => (format!("largest-{number}"), Recipe { seed, scale: Scale::Largest }),
        });
    }
    named
}
