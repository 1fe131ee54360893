//! The checker for N-Queen Completion, called as `check INPUT OUTPUT ANSWER` (testlib protocol).
//!
//! Many boards can be right, so OUTPUT is held against the rules, not against ANSWER.
//! ANSWER is empty for a generated input, so a claimed -1 is verified by a search.

use std::env;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const MAX_SIZE: usize = 12;
/// Keeps a message short, however long a word the solution printed.
const MAX_QUOTED_CHARS: usize = 20;

/// Each value is the protocol's exit code.
enum Verdict {
    Accepted = 0,
    WrongAnswer = 1,
    PresentationError = 2,
    CheckerFailed = 3,
}

/// Rows and columns count from 1, as in the statement.
#[derive(Clone, Copy)]
struct Square {
    row: usize,
    column: usize,
}

impl Square {
    /// The line along which two queens attack each other, if they do.
    fn shared_line(self, other: Square) -> Option<&'static str> {
        match (
            self.row.abs_diff(other.row),
            self.column.abs_diff(other.column),
        ) {
            (0, _) => Some("row"),
            (_, 0) => Some("column"),
            (rows, columns) if rows == columns => Some("diagonal"),
            _ => None,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "(row {}, column {})", self.row, self.column)
    }
}

struct Board {
    size: usize,
    given: Vec<Square>,
}

impl Board {
    fn parse(text: &str) -> Result<Board, String> {
        let mut words = text.split_whitespace();
        let mut next_number = |name: &str, low: usize, high: usize| {
            let number = words.next().and_then(|word| word.parse().ok());
            number
                .filter(|number| (low..=high).contains(number))
                .ok_or_else(|| format!("expected {name} from {low} to {high}"))
        };
        let size = next_number("N", 1, MAX_SIZE)?;
        let mut given: Vec<Square> = Vec::new();
        for _ in 0..next_number("K", 0, size)? {
            let row = next_number("a row", 1, size)?;
            let column = next_number("a column", 1, size)?;
            let queen = Square { row, column };
            if given
                .iter()
                .any(|other| (other.row, other.column) == (row, column))
            {
                return Err(format!("the queen at {queen} is given twice"));
            }
            given.push(queen);
        }
        match words.next() {
            Some(word) => Err(format!("{} follows the K queens", quote(word))),
            None => Ok(Board { size, given }),
        }
    }

    /// Says why `reply` is right, or why it is wrong.
    fn verify(&self, reply: &str) -> Result<&'static str, String> {
        if reply.trim() == "-1" {
            let mut queens = Vec::new();
            if !self.complete(&mut queens) {
                return Ok("there is no completion");
            }
            let columns: Vec<String> = queens
                .iter()
                .map(|queen| queen.column.to_string())
                .collect();
            return Err(format!(
                "printed -1, but there is a completion: {}",
                columns.join(" ")
            ));
        }

        let queens = self.parse_queens(reply)?;
        for given in &self.given {
            let printed = queens[given.row - 1].column;
            if printed != given.column {
                return Err(format!(
                    "the given queen at {given} is missing: that row has column {printed}"
                ));
            }
        }
        for (index, queen) in queens.iter().enumerate() {
            for earlier in &queens[..index] {
                if let Some(line) = earlier.shared_line(*queen) {
                    return Err(format!(
                        "the queens at {earlier} and {queen} share a {line}"
                    ));
                }
            }
        }
        Ok("a valid completion")
    }

    fn parse_queens(&self, reply: &str) -> Result<Vec<Square>, String> {
        let size = self.size;
        let word_count = reply.split_whitespace().count();
        if word_count != size {
            return Err(format!(
                "expected -1 or one column per row ({size} in all), but found {word_count}: {}",
                quote(reply.trim())
            ));
        }
        let queen = |(row, word): (usize, &str)| match word.parse() {
            Ok(column) if (1..=size).contains(&column) => Ok(Square { row, column }),
            _ => Err(format!(
                "row {row}: expected a column from 1 to {size}, but found {}",
                quote(word)
            )),
        };
        (1..).zip(reply.split_whitespace()).map(queen).collect()
    }

    /// Extends `queens`, which fill the top rows, to a whole board if that is possible.
    fn complete(&self, queens: &mut Vec<Square>) -> bool {
        let row = queens.len() + 1;
        if row > self.size {
            return true;
        }
        for column in 1..=self.size {
            let square = Square { row, column };
            let keeps_given = self
                .given
                .iter()
                .all(|given| given.row != row || given.column == column);
            if keeps_given
                && queens
                    .iter()
                    .all(|queen| queen.shared_line(square).is_none())
            {
                queens.push(square);
                if self.complete(queens) {
                    return true;
                }
                queens.pop();
            }
        }
        false
    }
}

/// The start of `text`, with control characters escaped.
fn quote(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("{start:?}{ellipsis}")
}

/// Bytes that are not UTF-8 are a wrong answer, not a reason for the checker to fail.
fn read_text(path: &Path) -> Result<String, String> {
    let bytes =
        fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// `Err` means that the call or the case is at fault, never the solution.
fn check(paths: &[PathBuf]) -> Result<(Verdict, String), String> {
    let [input, output, answer] = paths else {
        return Err("usage: check INPUT OUTPUT ANSWER".to_owned());
    };
    let board = Board::parse(&read_text(input)?)
        .map_err(|why| format!("the case's input is invalid: {why}"))?;

    let answer = read_text(answer)?;
    // A case file saved on Windows may start with a byte order mark.
    let answer = answer.trim_start_matches('\u{feff}').trim();
    if !answer.is_empty() {
        board
            .verify(answer)
            .map_err(|why| format!("the case's own answer is wrong: {why}"))?;
    }

    let output = read_text(output)?;
    Ok(match board.verify(&output) {
        Err(why) => (Verdict::WrongAnswer, why),
        Ok(_) if output.trim().contains('\n') => (
            Verdict::PresentationError,
            "the board is right, but its columns belong on one line".to_owned(),
        ),
        Ok(why) => (Verdict::Accepted, why.to_owned()),
    })
}

fn main() -> ExitCode {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (verdict, message) = check(&paths).unwrap_or_else(|why| (Verdict::CheckerFailed, why));
    eprintln!("{message}");
    ExitCode::from(verdict as u8)
}
