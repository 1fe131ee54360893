//! The inner loops in plain Rust, for any processor.

use super::{Kernels, SAMPLE};
use crate::block::{Block, WORDS, pattern};
use crate::board::Diagonals;

/// The lowest bit of each byte of a word.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// The kernels that need no special instructions.
#[derive(Clone, Copy)]
pub struct Portable;

impl Kernels for Portable {
    fn combine(self, north: &[Diagonals], south: &[Diagonals], halves: &mut Vec<Diagonals>) {
        let mut end = halves.len();
        halves.resize(end + north.len() * south.len(), 0);
        for &north in north {
            for &south in south {
                // Writing every pair costs less than a branch that cannot be predicted.
                halves[end] = north | south;
                end += usize::from(north & south == 0);
            }
        }
        halves.truncate(end);
    }

    fn select(
        self,
        masks: &[Diagonals],
        pivot: Diagonals,
        wanted: Diagonals,
        selected: &mut Vec<Diagonals>,
    ) {
        let mut end = selected.len();
        selected.resize(end + masks.len(), 0);
        for &mask in masks {
            selected[end] = mask;
            end += usize::from(mask & pivot == wanted);
        }
        selected.truncate(end);
    }

    fn census(self, masks: &[Diagonals; SAMPLE]) -> [u8; 64] {
        census(masks)
    }

    fn load(self, block: &mut Block, east: &[Diagonals]) {
        block.load(east, gather_bit);
    }

    fn matches(self, block: &Block, west: &[Diagonals]) -> u64 {
        let mut total = 0;
        for &half in west {
            let mut lanes = [u64::MAX; WORDS];
            for (group, rows) in block.groups().iter().enumerate() {
                let row = &rows[pattern(half, group)];
                lanes = std::array::from_fn(|word| lanes[word] & row.0[word]);
            }
            total += u64::from(lanes.iter().map(|word| word.count_ones()).sum::<u32>());
        }
        total
    }
}

/// Counts eight bits at a time, one in each byte of a sum.
#[inline(always)]
pub(super) fn census(masks: &[Diagonals; SAMPLE]) -> [u8; 64] {
    let mut counts = [0; 64];
    for bit in 0..8 {
        let sums: u64 = masks.iter().map(|mask| mask >> bit & LOW_BITS).sum();
        for (byte, sum) in sums.to_le_bytes().into_iter().enumerate() {
            counts[8 * byte + bit] = sum;
        }
    }
    counts
}

fn gather_bit(bytes: &[u8; 64], bit: usize) -> u64 {
    // Multiplying by this moves the lowest bit of byte `i` to bit `56 + i`.
    const TO_TOP_BYTE: u64 = 0x0102_0408_1020_4080;
    let words = bytes.as_chunks().0;
    u64::from_le_bytes(std::array::from_fn(|i| {
        let bits = u64::from_le_bytes(words[i]) >> bit & LOW_BITS;
        (bits.wrapping_mul(TO_TOP_BYTE) >> 56) as u8
    }))
}
