//! N-Queen Completion by backtracking: the given queens go on the board first, then the
//! empty rows are filled from the top, each trying its columns from the left.
//!
//! That order finds the completion that comes first in dictionary order.

use std::io;
use std::process::ExitCode;

const MAX_SIZE: usize = 12;

/// Rows and columns count from 1, as in the statement.
#[derive(Clone, Copy)]
struct Square {
    row: usize,
    column: usize,
}

impl Square {
    fn attacks(self, other: Square) -> bool {
        let rows_apart = self.row.abs_diff(other.row);
        let columns_apart = self.column.abs_diff(other.column);
        rows_apart == 0 || columns_apart == 0 || rows_apart == columns_apart
    }
}

/// The column of each row's queen, or `None` if there is no completion.
fn complete(size: usize, given: &[Square]) -> Option<Vec<usize>> {
    let mut queens = Vec::new();
    for &queen in given {
        // The search checks only the queens that it adds, so these are checked here.
        if !is_safe(queen, &queens) {
            return None;
        }
        queens.push(queen);
    }
    if !fill_from(1, size, &mut queens) {
        return None;
    }
    queens.sort_by_key(|queen| queen.row);
    Some(queens.iter().map(|queen| queen.column).collect())
}

/// Fills `row` and the rows below it. If that is impossible, `queens` is left as it was.
fn fill_from(row: usize, size: usize, queens: &mut Vec<Square>) -> bool {
    if row > size {
        return true;
    }
    if queens.iter().any(|queen| queen.row == row) {
        return fill_from(row + 1, size, queens);
    }
    for column in 1..=size {
        let square = Square { row, column };
        if is_safe(square, queens) {
            queens.push(square);
            if fill_from(row + 1, size, queens) {
                return true;
            }
            queens.pop();
        }
    }
    false
}

fn is_safe(square: Square, queens: &[Square]) -> bool {
    !queens.iter().any(|queen| queen.attacks(square))
}

/// The board's size and the given queens, or `None` if the text is not such a board.
fn parse_board(text: &str) -> Option<(usize, Vec<Square>)> {
    // PowerShell may put a byte order mark in front of piped text.
    let words = text.trim_start_matches('\u{feff}').split_whitespace();
    let mut numbers = words.map(|word| word.parse::<usize>().ok());
    let size = numbers
        .next()?
        .filter(|size| (1..=MAX_SIZE).contains(size))?;
    let queen_count = numbers.next()??;

    let on_board = 1..=size;
    let mut given = Vec::new();
    for _ in 0..queen_count {
        let row = numbers.next()?.filter(|row| on_board.contains(row))?;
        let column = numbers.next()?.filter(|column| on_board.contains(column))?;
        given.push(Square { row, column });
    }
    Some((size, given))
}

fn main() -> ExitCode {
    let text = io::read_to_string(io::stdin()).unwrap_or_default();
    let Some((size, given)) = parse_board(&text) else {
        eprintln!(
            "expected `N K` with N from 1 to {MAX_SIZE}, then K lines `row column` on the board"
        );
        return ExitCode::FAILURE;
    };
    match complete(size, &given) {
        Some(columns) => {
            let words: Vec<String> = columns.iter().map(usize::to_string).collect();
            println!("{}", words.join(" "));
        }
        None => println!("-1"),
    }
    ExitCode::SUCCESS
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solve(text: &str) -> Option<Vec<usize>> {
        let (size, given) = parse_board(text).unwrap();
        complete(size, &given)
    }

    #[test]
    fn keeps_the_given_queens() {
        assert_eq!(solve("4 1\n1 2"), Some(vec![2, 4, 1, 3]));
        assert_eq!(solve("4 1\n4 2"), Some(vec![3, 1, 4, 2]));
        assert_eq!(solve("1 1\n1 1"), Some(vec![1]));
    }

    #[test]
    fn some_boards_have_no_completion() {
        assert_eq!(solve("3 0"), None);
        assert_eq!(solve("4 1\n1 1"), None);
    }

    #[test]
    fn given_queens_may_attack_each_other() {
        assert_eq!(solve("8 2\n3 1\n3 6"), None, "same row");
        assert_eq!(solve("8 2\n1 4\n6 4"), None, "same column");
        assert_eq!(solve("8 2\n2 2\n5 5"), None, "down-right diagonal");
        assert_eq!(solve("8 2\n2 7\n5 4"), None, "down-left diagonal");
    }

    #[test]
    fn reads_a_board_however_the_shell_sends_it() {
        assert_eq!(solve("\u{feff}4 1\r\n1 2\r\n"), Some(vec![2, 4, 1, 3]));
    }

    #[test]
    fn refuses_what_is_no_board() {
        for text in [
            "", "4", "0 0", "13 0", "4 1", "4 1\n0 1", "4 1\n1 5", "four 0",
        ] {
            assert!(parse_board(text).is_none(), "{text:?}");
        }
    }

    #[test]
    fn finds_the_first_board_in_dictionary_order() {
        assert_eq!(solve("4 0"), Some(vec![2, 4, 1, 3]));
        assert_eq!(solve("8 0"), Some(vec![1, 5, 8, 6, 3, 7, 2, 4]));
    }
}
