//! The generator for N-Queen Completion: `gen SEED SIZE` prints one input with N = SIZE,
//! or the largest N if SIZE is above it. The same arguments always give the same input.
//!
//! Queens thrown on a board at random can seldom be completed, so three kinds of board are mixed.

use std::env;
use std::num::IntErrorKind;
use std::process::ExitCode;

const MAX_SIZE: usize = 12;

/// A row and a column, both from 1.
type Square = (usize, usize);

/// SplitMix64, which gives unrelated numbers even for neighbouring seeds.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % limit as u64) as usize
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}

fn is_safe((row, column): Square, queens: &[Square]) -> bool {
    queens.iter().all(|&(other_row, other_column)| {
        let rows_apart = row.abs_diff(other_row);
        let columns_apart = column.abs_diff(other_column);
        rows_apart != 0 && columns_apart != 0 && rows_apart != columns_apart
    })
}

fn shuffled_squares(size: usize, random: &mut Random) -> Vec<Square> {
    random.shuffled((1..=size).flat_map(|row| (1..=size).map(move |column| (row, column))))
}

/// Extends `queens`, which fill the top rows, to a random whole board if that is possible.
fn fill(size: usize, queens: &mut Vec<Square>, random: &mut Random) -> bool {
    let row = queens.len() + 1;
    if row > size {
        return true;
    }
    for column in random.shuffled(1..=size) {
        if is_safe((row, column), queens) {
            queens.push((row, column));
            if fill(size, queens, random) {
                return true;
            }
            queens.pop();
        }
    }
    false
}

/// Can always be completed, except at the sizes 2 and 3, which have no solution at all.
fn part_of_a_solution(size: usize, random: &mut Random) -> Vec<Square> {
    let mut queens = Vec::new();
    fill(size, &mut queens, random);
    let mut queens = random.shuffled(queens);
    queens.truncate(random.below(size + 1));
    queens
}

/// No queen attacks another, so only a search can tell whether there is a completion.
fn peaceful_queens(size: usize, random: &mut Random) -> Vec<Square> {
    let wanted = 1 + random.below(size.div_ceil(2));
    let mut queens = Vec::new();
    for square in shuffled_squares(size, random) {
        if queens.len() < wanted && is_safe(square, &queens) {
            queens.push(square);
        }
    }
    queens
}

/// One queen attacks another. They are few, so that a solution which overlooks the attack
/// finds room for the rest and gives itself away.
fn clashing_queens(size: usize, random: &mut Random) -> Vec<Square> {
    let mut queens = peaceful_queens(size, random);
    queens.truncate(1 + random.below(2));
    let attacked = shuffled_squares(size, random)
        .into_iter()
        .find(|square| !queens.contains(square) && !is_safe(*square, &queens));
    queens.extend(attacked);
    random.shuffled(queens)
}

fn parse_arguments(arguments: &[String]) -> Option<(u64, usize)> {
    let [seed, size] = arguments else {
        return None;
    };
    let size = match size.parse::<usize>() {
        Ok(size) => size.clamp(1, MAX_SIZE),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => MAX_SIZE,
        Err(_) => return None,
    };
    Some((seed.parse().ok()?, size))
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let Some((seed, size)) = parse_arguments(&arguments) else {
        eprintln!("usage: gen SEED SIZE, both whole numbers, as in: gen 42 8");
        return ExitCode::FAILURE;
    };
    let mut random = Random(seed);
    let queens = match random.below(10) {
        0..=3 => part_of_a_solution(size, &mut random),
        4..=6 => peaceful_queens(size, &mut random),
        _ => clashing_queens(size, &mut random),
    };
    println!("{size} {}", queens.len());
    for (row, column) in queens {
        println!("{row} {column}");
    }
    ExitCode::SUCCESS
}
