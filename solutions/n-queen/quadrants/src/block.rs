//! A block of east halves, stored so that one west half is tested against all of them at once.
//!
//! Each east half is a lane: one bit position in a wide row. The diagonals are cut into groups.
//! For each group, and each set of its diagonals that a west half could hold, a row says which
//! lanes hold none of them. The AND of one row per group is then the lanes that match.

use crate::board::{Board, Diagonals, FIRST_SHARED_BIT};

/// The number of east halves in a full block. A row fills one cache line.
pub const LANES: usize = 512;
/// The number of 64-bit words in a row.
pub const WORDS: usize = LANES / 64;
/// Wider groups mean fewer ANDs, but more rows to fill and to keep in the first-level cache.
pub const GROUP_BITS: usize = 6;
const GROUP_ROWS: usize = 1 << GROUP_BITS;

/// One bit for each lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [u64; WORDS]);

/// The rows of one group, indexed by [`pattern`].
pub type Group = [Row; GROUP_ROWS];

/// Up to [`LANES`] east halves.
pub struct Block {
    groups: Vec<Group>,
}

/// Which diagonals of one group a half holds.
#[inline(always)]
pub fn pattern(half: Diagonals, group: usize) -> usize {
    (half >> (FIRST_SHARED_BIT as usize + group * GROUP_BITS)) as usize % GROUP_ROWS
}

impl Block {
    /// An empty block.
    pub fn new(board: Board) -> Self {
        let groups = (board.shared_bits() as usize).div_ceil(GROUP_BITS).max(1);
        Self {
            groups: vec![[Row([0; WORDS]); GROUP_ROWS]; groups],
        }
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Replaces the block's halves. `gather_bit` packs the given bit of 64 bytes into a word.
    ///
    /// Always inlined, so that it is compiled with the vector instructions of its caller.
    #[inline(always)]
    pub fn load(&mut self, halves: &[Diagonals], gather_bit: impl Fn(&[u8; 64], usize) -> u64) {
        assert!(halves.len() <= LANES);
        let in_use = Row(std::array::from_fn(|word| {
            let lanes = halves.len().saturating_sub(64 * word).min(64);
            ((1u128 << lanes) - 1) as u64
        }));

        let mut patterns = [0u8; LANES];
        for (group, rows) in self.groups.iter_mut().enumerate() {
            for (byte, &half) in patterns.iter_mut().zip(halves) {
                *byte = pattern(half, group) as u8;
            }
            let mut holding = [[0; WORDS]; GROUP_BITS];
            for (word, bytes) in patterns.as_chunks().0.iter().enumerate() {
                for (bit, lanes) in holding.iter_mut().enumerate() {
                    lanes[word] = gather_bit(bytes, bit);
                }
            }

            // Each diagonal doubles the rows: the same patterns again, with it added.
            rows[0] = in_use;
            for (bit, lanes) in holding.iter().enumerate() {
                let (without, with) = rows.split_at_mut(1 << bit);
                for (with, without) in with.iter_mut().zip(without) {
                    *with = Row(std::array::from_fn(|word| without.0[word] & !lanes[word]));
                }
            }
        }
    }
}
