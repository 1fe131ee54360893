//! N-Queen by backtracking over an array: `queens[row]` is the column of that row's queen.
//!
//! Every column of a row is tried, and the search goes on to the next row only if the
//! placement is promising, that is, if no queen above attacks the new one.

use std::io;
use std::process::ExitCode;

/// Far more than the search can finish. It keeps a typo from asking for a huge array.
const MAX_SIZE: usize = 32;

fn count_placements(size: usize) -> u64 {
    search(&mut vec![0; size], 0)
}

/// Counts the ways to fill `row` and the rows below it, given the queens above it.
fn search(queens: &mut [usize], row: usize) -> u64 {
    let size = queens.len();
    if row == size {
        return 1;
    }

    let mut count = 0;
    for column in 0..size {
        // Nothing needs undoing afterwards: the next try overwrites this one.
        queens[row] = column;
        if is_promising(queens, row) {
            count += search(queens, row + 1);
        }
    }
    count
}

/// Whether the queen in `row` is safe from all queens above it.
fn is_promising(queens: &[usize], row: usize) -> bool {
    for earlier in 0..row {
        let same_column = queens[earlier] == queens[row];
        // A diagonal goes as many squares sideways as it goes down.
        let same_diagonal = queens[earlier].abs_diff(queens[row]) == row - earlier;
        if same_column || same_diagonal {
            return false;
        }
    }
    true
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
    fn a_shared_column_or_diagonal_is_not_promising() {
        assert!(!is_promising(&[2, 0, 2], 2), "same column");
        assert!(!is_promising(&[2, 4, 0], 2), "down-left diagonal");
        assert!(!is_promising(&[2, 0, 4], 2), "down-right diagonal");
        assert!(is_promising(&[2, 0, 3], 2));
    }

    #[test]
    fn leftovers_in_later_rows_do_not_matter() {
        assert!(is_promising(&[1, 3, 3, 3], 1));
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
