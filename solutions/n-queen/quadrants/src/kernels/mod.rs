//! The inner loops, each written twice: in plain Rust, and with AVX2 instructions.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub use portable::Portable;

use crate::block::Block;
use crate::board::Diagonals;

/// How many masks a census looks at.
pub const SAMPLE: usize = 64;

/// One set of inner loops. [`Portable`] is the one to read first.
pub trait Kernels: Copy + Sync {
    /// Appends the union of each north and south mask that share no bit, in any order.
    fn combine(self, north: &[Diagonals], south: &[Diagonals], halves: &mut Vec<Diagonals>);

    /// Appends the masks for which `mask & pivot == wanted`.
    fn select(
        self,
        masks: &[Diagonals],
        pivot: Diagonals,
        wanted: Diagonals,
        selected: &mut Vec<Diagonals>,
    );

    /// For each bit, how many of the masks hold it.
    fn census(self, masks: &[Diagonals; SAMPLE]) -> [u8; 64];

    /// Puts `east` in the block.
    fn load(self, block: &mut Block, east: &[Diagonals]);

    /// The number of pairs of a west half and a half in the block that share no diagonal.
    fn matches(self, block: &Block, west: &[Diagonals]) -> u64;
}
