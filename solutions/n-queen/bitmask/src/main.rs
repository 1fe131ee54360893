//! N-Queen by depth-first search, with the attacked squares kept in three bit masks.
//!
//! One bit stands for one square of the row being filled. Read a mask as it is written
//! in binary: the lowest bit is the rightmost square, so `<< 1` moves every mark one
//! square to the left and `>> 1` one square to the right.
//!
//! To watch the search: `cargo run -p bitmask --example trace -- 4`

use std::io;
use std::process::ExitCode;

/// A row has to fit in one `u32`.
const MAX_SIZE: usize = 32;

fn count_placements(size: usize) -> u64 {
    search(whole_row(size), 0, 0, 0)
}

/// The mask with a 1 for each of the row's `size` squares.
fn whole_row(size: usize) -> u32 {
    u32::MAX >> (MAX_SIZE - size)
}

/// Counts the ways to fill the remaining rows. The three masks mark the squares of the
/// next row that the queens above attack: straight down, down-left and down-right.
fn search(whole_row: u32, columns: u32, down_left: u32, down_right: u32) -> u64 {
    // Each row takes one column, so with all columns taken all rows are filled.
    if columns == whole_row {
        return 1;
    }

    let mut count = 0;
    // `!` also turns on the bits beyond the board's edge; `& whole_row` cuts them off.
    let mut free = !(columns | down_left | down_right) & whole_row;
    while free != 0 {
        // The lowest 1 bit, `x & -x`. An unsigned number spells `-x` as `wrapping_neg`.
        let queen = free & free.wrapping_neg();
        // Clearing that bit leaves the squares still to try.
        free &= free - 1;
        // One row further down, a diagonal is one square further to its side.
        count += search(
            whole_row,
            columns | queen,
            (down_left | queen) << 1,
            (down_right | queen) >> 1,
        );
    }
    count
}

fn parse_size(line: &str) -> Option<usize> {
    // PowerShell may put a byte order mark in front of piped text.
    let size = line.trim_start_matches('\u{feff}').trim().parse().ok()?;
    (1..=MAX_SIZE).contains(&size).then_some(size)
}

fn read_size() -> Option<usize> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).ok()?;
    parse_size(&line)
}

fn main() -> ExitCode {
    let Some(size) = read_size() else {
        eprintln!("expected a board size from 1 to {MAX_SIZE}");
        return ExitCode::FAILURE;
    };
    println!("{}", count_placements(size));
    ExitCode::SUCCESS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_match_the_known_answers() {
        let counts: Vec<u64> = (1..=10).map(count_placements).collect();
        assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
    }

    #[test]
    fn a_row_has_one_bit_per_square() {
        assert_eq!(whole_row(1), 0b1);
        assert_eq!(whole_row(4), 0b1111);
        assert_eq!(whole_row(MAX_SIZE), u32::MAX);
    }

    #[test]
    fn counts_from_a_given_first_queen() {
        let with_first = |queen: u32| search(0b1111, queen, queen << 1, queen >> 1);
        assert_eq!(with_first(0b0001), 0);
        assert_eq!(with_first(0b0010), 1);
    }

    #[test]
    fn reads_a_size_however_the_shell_sends_it() {
        for line in ["8", "8\n", " 8 \r\n", "\u{feff}8\r\n"] {
            assert_eq!(parse_size(line), Some(8), "{line:?}");
        }
    }

    #[test]
    fn refuses_what_is_no_board_size() {
        for line in ["", "0", "-1", "33", "eight", "8 8", "8.0"] {
            assert_eq!(parse_size(line), None, "{line:?}");
        }
    }
}
