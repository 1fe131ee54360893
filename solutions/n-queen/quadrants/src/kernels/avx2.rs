//! The inner loops with AVX2, whose vectors hold four masks or 256 lanes of a block.

use std::arch::x86_64::*;

use super::{Kernels, SAMPLE, portable};
use crate::block::{Block, Group, WORDS, pattern};
use crate::board::Diagonals;

/// The AVX2 kernels. A value exists only on a processor that can run them.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    /// Asks the processor what it supports.
    pub fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }
}

impl Kernels for Avx2 {
    fn combine(self, north: &[Diagonals], south: &[Diagonals], halves: &mut Vec<Diagonals>) {
        // SAFETY: `self` comes from `detect`, so the instructions are supported.
        unsafe { combine(north, south, halves) }
    }

    fn select(
        self,
        masks: &[Diagonals],
        pivot: Diagonals,
        wanted: Diagonals,
        selected: &mut Vec<Diagonals>,
    ) {
        // SAFETY: `self` comes from `detect`, so the instructions are supported.
        unsafe { select(masks, pivot, wanted, selected) }
    }

    fn census(self, masks: &[Diagonals; SAMPLE]) -> [u8; 64] {
        // SAFETY: `self` comes from `detect`, so the instructions are supported.
        unsafe { census(masks) }
    }

    fn load(self, block: &mut Block, east: &[Diagonals]) {
        // SAFETY: `self` comes from `detect`, so the instructions are supported.
        unsafe { load(block, east) }
    }

    fn matches(self, block: &Block, west: &[Diagonals]) -> u64 {
        // SAFETY: `self` comes from `detect`, so the instructions are supported.
        unsafe { matches(block.groups(), west) }
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn combine(north: &[Diagonals], south: &[Diagonals], halves: &mut Vec<Diagonals>) {
    let (shorter, longer) = if north.len() < south.len() {
        (north, south)
    } else {
        (south, north)
    };
    halves.reserve(shorter.len() * longer.len() + 4);
    let mut end = halves.len();
    let buffer = halves.as_mut_ptr();
    for chunk in shorter.chunks(4) {
        let (four, present) = load_up_to_four(chunk);
        for &other in longer {
            let other = _mm256_set1_epi64x(other as i64);
            let keep = equal(_mm256_and_si256(four, other), _mm256_setzero_si256()) & present;
            // SAFETY: `end` grows by at most one per pair, and four more were reserved.
            end += unsafe { store_kept(buffer.add(end), _mm256_or_si256(four, other), keep) };
        }
    }
    // SAFETY: `store_kept` has written every mask up to `end`, within the capacity.
    unsafe { halves.set_len(end) };
}

#[target_feature(enable = "avx2,popcnt")]
fn select(masks: &[Diagonals], pivot: Diagonals, wanted: Diagonals, selected: &mut Vec<Diagonals>) {
    let (fours, rest) = masks.as_chunks();
    let pivots = _mm256_set1_epi64x(pivot as i64);
    let wanteds = _mm256_set1_epi64x(wanted as i64);
    selected.reserve(masks.len());
    let mut end = selected.len();
    let buffer = selected.as_mut_ptr();
    for &four in fours {
        let four = from_words(four);
        let keep = equal(_mm256_and_si256(four, pivots), wanteds);
        // SAFETY: each turn uses at most four places, and one per mask was reserved.
        end += unsafe { store_kept(buffer.add(end), four, keep) };
    }
    // SAFETY: `store_kept` has written every mask up to `end`, within the capacity.
    unsafe { selected.set_len(end) };
    selected.extend(rest.iter().filter(|&mask| mask & pivot == wanted));
}

/// The compiler vectorises the portable code well enough.
#[target_feature(enable = "avx2")]
fn census(masks: &[Diagonals; SAMPLE]) -> [u8; 64] {
    portable::census(masks)
}

#[target_feature(enable = "avx2")]
fn load(block: &mut Block, east: &[Diagonals]) {
    block.load(east, |bytes, bit| {
        // SAFETY: both types are 64 bytes, and any bits are valid in either.
        let vectors: [__m256i; 2] = unsafe { std::mem::transmute(*bytes) };
        let to_top = _mm_cvtsi32_si128(7 - bit as i32);
        let low = _mm256_movemask_epi8(_mm256_sll_epi64(vectors[0], to_top));
        let high = _mm256_movemask_epi8(_mm256_sll_epi64(vectors[1], to_top));
        u64::from(low as u32) | u64::from(high as u32) << 32
    });
}

/// With a constant number of groups, the loop over them is unrolled.
#[target_feature(enable = "avx2")]
fn matches(groups: &[Group], west: &[Diagonals]) -> u64 {
    match groups.len() {
        5 => matches_inlined(&groups[..5], west),
        6 => matches_inlined(&groups[..6], west),
        7 => matches_inlined(&groups[..7], west),
        _ => matches_inlined(groups, west),
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn matches_inlined(groups: &[Group], west: &[Diagonals]) -> u64 {
    const VECTORS: usize = WORDS / 4;
    // A byte's count grows by at most 8 for each vector, and must not overflow.
    const BATCH: usize = u8::MAX as usize / (8 * VECTORS);
    let zero = _mm256_setzero_si256();
    let mut totals = zero;
    for batch in west.chunks(BATCH) {
        let mut per_byte = zero;
        for &half in batch {
            let mut lanes = [_mm256_set1_epi8(-1); VECTORS];
            for (group, rows) in groups.iter().enumerate() {
                let row = rows[pattern(half, group)].0.as_chunks().0;
                for (lanes, &words) in lanes.iter_mut().zip(row) {
                    *lanes = _mm256_and_si256(*lanes, from_words(words));
                }
            }
            for lanes in lanes {
                per_byte = _mm256_add_epi8(per_byte, ones_per_byte(lanes));
            }
        }
        totals = _mm256_add_epi64(totals, _mm256_sad_epu8(per_byte, zero));
    }
    to_words(totals).iter().sum()
}

/// AVX2 cannot count bits, but it can look up each half of a byte in a table of 16.
#[inline]
#[target_feature(enable = "avx2")]
fn ones_per_byte(bytes: __m256i) -> __m256i {
    let ones = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    let ones = _mm256_broadcastsi128_si256(ones);
    let nibble = _mm256_set1_epi8(0x0f);
    let low = _mm256_and_si256(bytes, nibble);
    let high = _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), nibble);
    _mm256_add_epi8(
        _mm256_shuffle_epi8(ones, low),
        _mm256_shuffle_epi8(ones, high),
    )
}

/// The masks, padded with zeros, and a bit for each one that is present.
#[inline]
#[target_feature(enable = "avx2")]
fn load_up_to_four(masks: &[Diagonals]) -> (__m256i, usize) {
    let length = _mm256_set1_epi64x(masks.len() as i64);
    let present = _mm256_cmpgt_epi64(length, _mm256_setr_epi64x(0, 1, 2, 3));
    // SAFETY: a masked load touches only the chosen words, which are inside `masks`.
    let four = unsafe { _mm256_maskload_epi64(masks.as_ptr().cast(), present) };
    (
        four,
        _mm256_movemask_pd(_mm256_castsi256_pd(present)) as usize,
    )
}

/// A bit for each of the four words that is the same in `left` and `right`.
#[inline]
#[target_feature(enable = "avx2")]
fn equal(left: __m256i, right: __m256i) -> usize {
    _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(left, right))) as usize
}

/// For each choice among four words, the order of 32-bit pieces that brings them to the front.
static KEPT_FIRST: [[u64; 4]; 16] = {
    let mut orders = [[0; 4]; 16];
    let mut keep = 0;
    while keep < 16 {
        let (mut word, mut kept) = (0, 0);
        while word < 4 {
            if keep >> word & 1 == 1 {
                orders[keep][kept] = (2 * word) | (2 * word + 1) << 32;
                kept += 1;
            }
            word += 1;
        }
        keep += 1;
    }
    orders
};

/// Writes the masks whose bits are set in `keep` side by side, and returns how many they are.
///
/// # Safety
///
/// `place` must have room for four masks, however few are kept.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
unsafe fn store_kept(place: *mut Diagonals, four: __m256i, keep: usize) -> usize {
    let packed = _mm256_permutevar8x32_epi32(four, from_words(KEPT_FIRST[keep]));
    // SAFETY: the caller promises the room, and this store needs no alignment.
    unsafe { _mm256_storeu_si256(place.cast(), packed) };
    keep.count_ones() as usize
}

#[inline(always)]
fn from_words(words: [u64; 4]) -> __m256i {
    // SAFETY: both types are 32 bytes, and any bits are valid in either.
    unsafe { std::mem::transmute(words) }
}

#[inline(always)]
fn to_words(vector: __m256i) -> [u64; 4] {
    // SAFETY: both types are 32 bytes, and any bits are valid in either.
    unsafe { std::mem::transmute(vector) }
}
