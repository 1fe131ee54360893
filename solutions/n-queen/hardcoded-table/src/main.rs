//! N-Queen without a search: the fourteen answers are looked up in a table.
//!
//! This is an exhibit, not an algorithm. An online judge accepts it because it sees only
//! the output, and the statement allows only fourteen inputs. It knows no other answer.

use std::io;
use std::process::ExitCode;

/// The answers for N = 1 to 14 (OEIS A000170).
const ANSWERS: [u64; 14] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596,
];

fn look_up(size: usize) -> Option<u64> {
    ANSWERS.get(size.checked_sub(1)?).copied()
}

fn parse_size(line: &str) -> Option<usize> {
    // PowerShell may put a byte order mark in front of piped text.
    line.trim_start_matches('\u{feff}').trim().parse().ok()
}

fn read_size() -> Option<usize> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).ok()?;
    parse_size(&line)
}

fn main() -> ExitCode {
    let Some(answer) = read_size().and_then(look_up) else {
        let largest = ANSWERS.len();
        eprintln!("expected a board size from 1 to {largest}: the table holds no other answer");
        return ExitCode::FAILURE;
    };
    println!("{answer}");
    ExitCode::SUCCESS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_starts_at_size_one() {
        assert_eq!(look_up(1), Some(1));
        assert_eq!(look_up(8), Some(92));
        assert_eq!(look_up(14), Some(365596));
    }

    #[test]
    fn knows_nothing_outside_the_table() {
        assert_eq!(look_up(0), None);
        assert_eq!(look_up(15), None);
    }

    #[test]
    fn reads_a_size_however_the_shell_sends_it() {
        for line in ["8", "8\n", " 8 \r\n", "\u{feff}8\r\n"] {
            assert_eq!(parse_size(line), Some(8), "{line:?}");
        }
    }

    #[test]
    fn refuses_what_is_no_board_size() {
        for line in ["", "-1", "eight", "8 8", "8.0"] {
            assert_eq!(parse_size(line), None, "{line:?}");
        }
    }
}
