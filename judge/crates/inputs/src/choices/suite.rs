//! Chooses the recipes of the generated cases, for a generator that draws from choices.

use crate::draw::style::{Recipe, Scale};
use judge_base::order::Order;

/// The sizes of the cases between the smallest and the largest, used in turn. Most are tiny, because a
/// tiny input often hits a special case, and is quick to run and easy to read.
const SIZES: [u64; 22] = [4, 6, 3, 10, 5, 8, 30, 2, 5, 7, 15, 4, 100, 6, 3, 12, 8, 20, 5, 50, 9, 300];
/// Cases up to this size are called small.
const SMALL: u64 = 10;
const MOST_LARGEST: usize = 5;
/// One case in this many is an edge input.
const EDGE_SHARE: usize = 6;

/// The names and recipes of `count` cases, from small to large.
pub fn suite(count: usize) -> Vec<(String, Recipe)> {
    let edge = count / EDGE_SHARE;
    let count = count - edge;
    let largest = count.div_ceil(8).min(MOST_LARGEST);
    let smallest = usize::from(count > largest);
    let mut between: Vec<(u64, u64)> =
        (0..count - largest - smallest).map(|index| (SIZES[index % SIZES.len()], index as u64 + 1)).collect();
    between.order();
    let small = between.iter().filter(|(size, _)| *size <= SMALL).count();

    let mut cases = vec![("smallest".to_owned(), Recipe { seed: 0, scale: Scale::Smallest }); smallest];
    for seed in 1..=edge as u64 {
        cases.push((format!("edge-{seed}"), Recipe { seed, scale: Scale::Edge }));
    }
    for (index, (size, seed)) in between.into_iter().enumerate() {
        let name = if index < small {
            format!("small-{}", index + 1)
        } else {
            format!("random-{}", index + 1 - small)
        };
        cases.push((name, Recipe { seed, scale: Scale::UpTo(size) }));
    }
    for seed in 0..largest as u64 {
        cases.push((format!("largest-{}", seed + 1), Recipe { seed, scale: Scale::Largest }));
    }
    cases
}
