//! Counts the pairs of a west half and an east half that share no diagonal.
//!
//! East halves are tested a block at a time. If all the halves of a block hold one diagonal,
//! no west half that holds it needs testing, so the blocks are put together with that in mind.

use crate::block::{Block, LANES};
use crate::board::{Board, Diagonals, FIRST_SHARED_BIT};
use crate::kernels::{Kernels, SAMPLE};

/// Sorting by a pivot costs about as much as testing a third of the west halves on one block.
const PIVOT_COST: usize = SAMPLE / 3;

/// A pair counter, with the buffers that it reuses.
pub struct Join<K> {
    kernels: K,
    block: Block,
    spare: Vec<Vec<Diagonals>>,
}

impl<K: Kernels> Join<K> {
    pub fn new(board: Board, kernels: K) -> Self {
        Self {
            kernels,
            block: Block::new(board),
            spare: Vec::new(),
        }
    }

    /// For each list in `wests`, the number of its pairs with `east` that share no diagonal.
    /// The lists share the work on `east`, which is arranged to suit the first of them.
    pub fn count<const LISTS: usize>(
        &mut self,
        wests: [&[Diagonals]; LISTS],
        east: &[Diagonals],
    ) -> [u64; LISTS] {
        let mut totals = [0; LISTS];
        self.add_pairs(wests, east, &mut totals);
        totals
    }

    /// Splits off east halves that share one diagonal, the pivot, and recurses on both parts.
    fn add_pairs<const LISTS: usize>(
        &mut self,
        wests: [&[Diagonals]; LISTS],
        east: &[Diagonals],
        totals: &mut [u64; LISTS],
    ) {
        let Some(pivot) = self.best_pivot(wests[0], east) else {
            return self.add_pairs_by_block(wests, east, totals);
        };

        let mut sorted = self.buffer();
        self.kernels.select(east, pivot, pivot, &mut sorted);
        // Only whole blocks are split off, because a part of a block costs as much as a whole.
        let whole_blocks = sorted.len() / LANES * LANES;
        if whole_blocks == 0 {
            self.spare.push(sorted);
            return self.add_pairs_by_block(wests, east, totals);
        }
        self.kernels.select(east, pivot, 0, &mut sorted);
        let (holding_pivot, rest) = sorted.split_at(whole_blocks);

        let survivors = wests.map(|west| {
            let mut survivors = self.buffer();
            self.kernels.select(west, pivot, 0, &mut survivors);
            survivors
        });
        self.add_pairs(
            survivors.each_ref().map(Vec::as_slice),
            holding_pivot,
            totals,
        );
        self.spare.extend(survivors);

        self.add_pairs(wests, rest, totals);
        self.spare.push(sorted);
    }

    fn add_pairs_by_block<const LISTS: usize>(
        &mut self,
        wests: [&[Diagonals]; LISTS],
        east: &[Diagonals],
        totals: &mut [u64; LISTS],
    ) {
        for halves in east.chunks(LANES) {
            self.kernels.load(&mut self.block, halves);
            for (total, west) in totals.iter_mut().zip(wests) {
                *total += self.kernels.matches(&self.block, west);
            }
        }
    }

    /// The diagonal that promises to rule out the most tests, if that repays sorting by it.
    fn best_pivot(&self, west: &[Diagonals], east: &[Diagonals]) -> Option<Diagonals> {
        if east.len() < LANES || west.is_empty() {
            return None;
        }
        let in_west = self.kernels.census(&sample(west));
        let in_east = self.kernels.census(&sample(east));
        let (saving, bit) = (FIRST_SHARED_BIT as usize..in_west.len())
            .map(|bit| {
                let blocks = usize::from(in_east[bit]) * east.len() / (SAMPLE * LANES);
                (blocks * usize::from(in_west[bit]), bit)
            })
            .max()?;
        (saving > PIVOT_COST).then_some(1 << bit)
    }

    fn buffer(&mut self) -> Vec<Diagonals> {
        let mut buffer = self.spare.pop().unwrap_or_default();
        buffer.clear();
        buffer
    }
}

/// Evenly spaced, because neighbours in a list come from the same quarters.
fn sample(halves: &[Diagonals]) -> [Diagonals; SAMPLE] {
    std::array::from_fn(|i| halves[i * halves.len() / SAMPLE])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::Portable;

    /// Masks with about a quarter of the shared diagonals each, the same for the same seed.
    fn random_halves(board: Board, length: usize, seed: u64) -> Vec<Diagonals> {
        let mut state = seed;
        let mut random = || {
            state ^= state << 13;
            state ^= state >> 7;
            state ^= state << 17;
            state >> (u64::BITS - board.shared_bits())
        };
        (0..length)
            .map(|_| (random() & random()) << FIRST_SHARED_BIT)
            .collect()
    }

    fn assert_counts(board: Board, wests: [&[Diagonals]; 2], east: &[Diagonals]) {
        let matching = |west: &Diagonals| east.iter().filter(|&east| west & east == 0).count();
        let expected = wests.map(|west| west.iter().map(matching).sum::<usize>() as u64);
        assert_eq!(Join::new(board, Portable).count(wests, east), expected);
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = crate::kernels::Avx2::detect() {
            assert_eq!(Join::new(board, avx2).count(wests, east), expected);
        }
    }

    /// Boards that are quick to count never reach the widest masks or the deepest pivots.
    #[test]
    fn agrees_with_testing_every_pair() {
        for board in [6, 16, 18, 20].map(|size| Board::new(size).unwrap()) {
            let wests = [random_halves(board, 203, 1), random_halves(board, 5, 2)];
            for length in [0, 1, 63, 64, LANES - 1, LANES, LANES + 1, 20 * LANES + 3] {
                let east = random_halves(board, length, 3);
                assert_counts(board, [&wests[0], &wests[1]], &east);
                assert_counts(board, [&[], &wests[1]], &east);
            }
        }
    }

    #[test]
    fn counters_do_not_overflow_when_every_pair_matches() {
        assert_counts(Board::new(18).unwrap(), [&[0; 100], &[]], &[0; 2 * LANES]);
    }
}
