//! Builds the half boards of each split, and adds up their matches with the right weights.
//!
//! A square has eight symmetries, so only about an eighth of the solutions are looked at.

use std::cmp::Ordering;
use std::num::NonZeroUsize;

use crate::board::{Board, Diagonals, Lines, mirror_west_east};
use crate::join::Join;
use crate::kernels::Kernels;
use crate::parallel;
use crate::quarters::Quarters;
use crate::splits::{self, Representative, Split};

/// The number of ways to put `board.size()` queens on the board.
pub fn solutions(board: Board, kernels: impl Kernels, threads: NonZeroUsize) -> u64 {
    if board.is_odd() {
        let centred = four_alike(board, &Quarters::around_centre(board), kernels, threads);
        centred + centre_empty(board, kernels, threads)
    } else {
        four_alike(board, &Quarters::plain(board), kernels, threads)
    }
}

/// The solutions made of four placements from `quarters`.
///
/// The choice of splits covers both mirrors. What remains is the transposition, which
/// exchanges the sets of rows with the sets of columns. So only solutions whose highest
/// [`rank`] is on a set of rows are counted: twice, or once if a set of columns ties with it.
fn four_alike(
    board: Board,
    quarters: &Quarters,
    kernels: impl Kernels,
    threads: NonZeroUsize,
) -> u64 {
    let column_sets = &splits::line_sets_by_size(board);
    parallel::sum(&splits::up_to_both_mirrors(board), threads, || {
        let mut join = Join::new(board, kernels);
        let [mut west, mut west_tied, mut east, mut east_tied] = [const { Vec::new() }; 4];
        move |split: &Representative| {
            let highest = rank(board, split.west.north).max(rank(board, split.west.south));
            let build = |rows: Split, lower: &mut Vec<_>, tied: &mut Vec<_>| {
                lower.clear();
                tied.clear();
                let (north, south) = (quarters.on(rows.north), quarters.on(rows.south));
                for &columns in &column_sets[rows.north.count_ones() as usize] {
                    let halves = match rank(board, columns).cmp(&highest) {
                        Ordering::Less => &mut *lower,
                        Ordering::Equal => &mut *tied,
                        Ordering::Greater => continue,
                    };
                    let other_columns = board.all_lines() ^ columns;
                    kernels.combine(north.north(columns), south.south(other_columns), halves);
                }
            };
            build(split.west, &mut west, &mut west_tied);
            build(split.west.other_side(board), &mut east, &mut east_tied);
            move_east(&mut east);
            move_east(&mut east_tied);

            let [untied, tied_in_west] = join.count([&west, &west_tied], &east);
            let [tied_in_east, tied_in_both] = join.count([&west, &west_tied], &east_tied);
            split.images * (2 * untied + tied_in_west + tied_in_east + tied_in_both)
        }
    })
}

/// The solutions of an odd board that have no queen on the centre square.
///
/// The middle row and the middle column then hold a queen each, at different distances from
/// the centre. In one solution out of four, the row's queen is in the west and is the
/// farther one. Both queens travel with a western quarter, so they need no loop of their own.
fn centre_empty(board: Board, kernels: impl Kernels, threads: NonZeroUsize) -> u64 {
    let plain = &Quarters::plain(board);
    let with_middle = &Quarters::with_middle_queens(board);
    let column_sets = &splits::line_sets_by_size(board);
    let build = move |rows: Split, north: &Quarters, south: &Quarters, halves: &mut Vec<_>| {
        let (north, south) = (north.on(rows.north), south.on(rows.south));
        for &columns in &column_sets[rows.north.count_ones() as usize] {
            let other_columns = board.all_lines() ^ columns;
            kernels.combine(north.north(columns), south.south(other_columns), halves);
        }
    };
    4 * parallel::sum(&splits::up_to_one_mirror(board), threads, || {
        let mut join = Join::new(board, kernels);
        let [mut west, mut east] = [const { Vec::new() }; 2];
        move |split: &Representative| {
            west.clear();
            build(split.west, with_middle, plain, &mut west);
            build(split.west, plain, with_middle, &mut west);
            east.clear();
            build(split.west.other_side(board), plain, plain, &mut east);
            move_east(&mut east);

            let [matches] = join.count([&west], &east);
            split.images * matches
        }
    })
}

/// Orders the sets of lines. A mirror turns a set into its complement, so those rank alike.
fn rank(board: Board, lines: Lines) -> Lines {
    lines.min(board.all_lines() ^ lines)
}

/// Every half board is built in the west, which saves keeping eastern quarters.
fn move_east(halves: &mut [Diagonals]) {
    for half in halves {
        *half = mirror_west_east(*half);
    }
}
