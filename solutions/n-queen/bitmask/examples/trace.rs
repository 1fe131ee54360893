//! The search of `src/main.rs`, drawn step by step.
//!
//! Run it with `cargo run -p bitmask --example trace -- 4`.

use std::env;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const DEFAULT_SIZE: usize = 4;
/// A larger board takes more steps than anybody would read.
const MAX_SIZE: usize = 8;

const LEGEND: &str = r"
The rows are filled from the top. Under each board stand three masks in binary,
one bit under each column. A 1 marks an attacked square of the row being filled.

  columns     |  attacked from straight above
  down_left   /  attacked along a diagonal that runs down and to the left
  down_right  \  attacked along a diagonal that runs down and to the right

The lowest bit is the rightmost square. So on the way to the next row, down_left
moves one square left (<< 1) and down_right one square right (>> 1). A bit that
moves past the edge of the board no longer counts.

A square is free if all three masks have a 0 under it. Each step puts a queen on
the rightmost free square, and keeps the others to try after a backtrack.

Also on the board:  Q queen   o free   - already tried   x attacked more than once
";

/// The attacked squares of one row.
#[derive(Clone, Copy, Default)]
struct Attacks {
    columns: u32,
    down_left: u32,
    down_right: u32,
}

impl Attacks {
    /// The attacks on the next row, once `queen` stands in this one.
    fn after(self, queen: u32) -> Self {
        Self {
            columns: self.columns | queen,
            down_left: (self.down_left | queen) << 1,
            down_right: (self.down_right | queen) >> 1,
        }
    }

    /// How the attacks on one square are drawn, if there are any.
    fn symbol(self, square: u32) -> Option<char> {
        let masks = [self.columns, self.down_left, self.down_right];
        match masks.map(|mask| mask & square != 0) {
            [false, false, false] => None,
            [true, false, false] => Some('|'),
            [false, true, false] => Some('/'),
            [false, false, true] => Some('\\'),
            _ => Some('x'),
        }
    }
}

struct Trace<W> {
    out: W,
    size: usize,
    /// One bit for each filled row, from the top.
    queens: Vec<u32>,
    steps: u64,
    solutions: u64,
}

impl<W: Write> Trace<W> {
    fn search(&mut self, attacks: Attacks) -> io::Result<()> {
        let whole_row = (1 << self.size) - 1;
        if attacks.columns == whole_row {
            self.solutions += 1;
            return self.show_solution();
        }

        let row = self.queens.len() + 1;
        let mut free = !(attacks.columns | attacks.down_left | attacks.down_right) & whole_row;
        let mut free_note = "!(columns | down_left | down_right)";
        if free == 0 {
            self.show_step(attacks, free, free_note)?;
            return writeln!(
                self.out,
                "  Dead end: every square of row {row} is attacked."
            );
        }

        while free != 0 {
            self.show_step(attacks, free, free_note)?;
            let queen = free & free.wrapping_neg();
            free &= free - 1;
            self.show_mask("queen", queen, "free & -free: the rightmost free square")?;
            self.show_mask("to try", free, "free & (free - 1): the other free squares")?;

            self.queens.push(queen);
            self.search(attacks.after(queen))?;
            self.queens.pop();

            let rest = match free {
                0 => "Nothing is left to try there.",
                _ => "That row has another square to try.",
            };
            writeln!(
                self.out,
                "  Backtrack: take the queen off row {row}. {rest}"
            )?;
            free_note = "what was left to try in this row";
        }
        Ok(())
    }

    fn show_step(&mut self, attacks: Attacks, free: u32, free_note: &str) -> io::Result<()> {
        self.steps += 1;
        let row = self.queens.len() + 1;
        writeln!(self.out, "\nStep {}: row {row}", self.steps)?;

        self.show_filled_rows()?;
        self.show_line(&format!("row {row}"), "<- being filled", |square| {
            let unattacked = if free & square != 0 { 'o' } else { '-' };
            attacks.symbol(square).unwrap_or(unattacked)
        })?;
        for empty_row in row + 1..=self.size {
            self.show_line(&format!("row {empty_row}"), "", |_| '.')?;
        }

        writeln!(self.out)?;
        self.show_mask("columns", attacks.columns, "|")?;
        self.show_mask("down_left", attacks.down_left, "/")?;
        self.show_mask("down_right", attacks.down_right, "\\")?;
        self.show_mask("free", free, free_note)
    }

    fn show_solution(&mut self) -> io::Result<()> {
        writeln!(
            self.out,
            "\nSolution {}: every row has its queen",
            self.solutions
        )?;
        self.show_filled_rows()
    }

    fn show_filled_rows(&mut self) -> io::Result<()> {
        for index in 0..self.queens.len() {
            let queen = self.queens[index];
            let symbol = |square| if square == queen { 'Q' } else { '.' };
            self.show_line(&format!("row {}", index + 1), "", symbol)?;
        }
        Ok(())
    }

    fn show_mask(&mut self, name: &str, mask: u32, note: &str) -> io::Result<()> {
        self.show_line(
            name,
            note,
            |square| if mask & square != 0 { '1' } else { '0' },
        )
    }

    /// Boards and masks are both drawn here, highest bit first, so they always line up.
    fn show_line(
        &mut self,
        label: &str,
        note: &str,
        symbol: impl Fn(u32) -> char,
    ) -> io::Result<()> {
        let squares: String = (0..self.size)
            .rev()
            .flat_map(|bit| [symbol(1 << bit), ' '])
            .collect();
        let line = format!("  {label:<12}{squares}  {note}");
        writeln!(self.out, "{}", line.trim_end())
    }
}

fn write_trace(size: usize, mut out: impl Write) -> io::Result<()> {
    write!(out, "N-Queen with bit masks, N = {size}\n{LEGEND}")?;
    let mut trace = Trace {
        out,
        size,
        queens: Vec::new(),
        steps: 0,
        solutions: 0,
    };
    trace.search(Attacks::default())?;
    writeln!(
        trace.out,
        "\nThe search is over. Solutions: {}",
        trace.solutions
    )
}

fn parse_size(arguments: &[String]) -> Option<usize> {
    match arguments {
        [] => Some(DEFAULT_SIZE),
        [size] => size
            .parse()
            .ok()
            .filter(|size| (1..=MAX_SIZE).contains(size)),
        _ => None,
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let Some(size) = parse_size(&arguments) else {
        eprintln!(
            "expected a board size from 1 to {MAX_SIZE}, as in: cargo run -p bitmask --example trace -- 4"
        );
        return ExitCode::FAILURE;
    };
    match write_trace(size, io::stdout().lock()) {
        // A closed pipe only means that the reader has seen enough, as with `| head`.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("cannot write the trace: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trace_text(size: usize) -> String {
        let mut out = Vec::new();
        write_trace(size, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    /// One step as a reader sees it, with columns counted from the left of the page.
    struct Step {
        text: String,
        size: usize,
    }

    impl Step {
        fn all(size: usize) -> Vec<Self> {
            let steps: Vec<Self> = trace_text(size)
                .split("\nStep ")
                .skip(1)
                .map(|text| Self {
                    text: text.to_owned(),
                    size,
                })
                .collect();
            assert!(!steps.is_empty());
            steps
        }

        /// The squares are cut out by position, so a line that is out of line fails.
        fn squares(&self, label: &str) -> Vec<char> {
            let start = format!("  {label:<12}");
            let line = self.text.lines().find_map(|line| line.strip_prefix(&start));
            line.unwrap().chars().step_by(2).take(self.size).collect()
        }

        fn columns_with(&self, label: &str, symbol: char) -> Vec<usize> {
            let squares = self.squares(label);
            (0..self.size)
                .filter(|&column| squares[column] == symbol)
                .collect()
        }

        fn row(&self) -> usize {
            let heading = self.text.lines().next().unwrap();
            heading.rsplit(' ').next().unwrap().parse().unwrap()
        }

        /// Whether a drawn queen reaches `column` by going `sideways` with each row down.
        fn is_attacked(&self, column: usize, sideways: isize) -> bool {
            (1..self.row()).any(|row| {
                let queen = self.columns_with(&format!("row {row}"), 'Q')[0];
                let rows_down = (self.row() - row) as isize;
                queen.checked_add_signed(sideways * rows_down) == Some(column)
            })
        }
    }

    #[test]
    fn finds_the_known_number_of_solutions() {
        for (size, count) in (1..=MAX_SIZE).zip([1, 0, 0, 2, 10, 4, 40, 92]) {
            let text = trace_text(size);
            assert_eq!(text.matches("\nSolution ").count(), count);
            assert!(text.ends_with(&format!("Solutions: {count}\n")));
        }
    }

    #[test]
    fn masks_and_symbols_agree_with_the_queens_drawn() {
        let directions = [
            ("columns", 0, '|'),
            ("down_left", -1, '/'),
            ("down_right", 1, '\\'),
        ];
        for step in (1..=7).flat_map(Step::all) {
            let drawn = step.squares(&format!("row {}", step.row()));
            for (column, &drawn_symbol) in drawn.iter().enumerate() {
                let mut symbols = Vec::new();
                for (mask, sideways, symbol) in directions {
                    let attacked = step.is_attacked(column, sideways);
                    let bit = if attacked { '1' } else { '0' };
                    assert_eq!(step.squares(mask)[column], bit, "{mask} in {}", step.text);
                    symbols.extend(attacked.then_some(symbol));
                }
                let expected = match symbols[..] {
                    [] if step.squares("free")[column] == '1' => 'o',
                    [] => '-',
                    [symbol] => symbol,
                    _ => 'x',
                };
                assert_eq!(drawn_symbol, expected, "{}", step.text);
            }
        }
    }

    #[test]
    fn takes_the_rightmost_free_square_or_reports_a_dead_end() {
        for step in Step::all(6) {
            let free = step.columns_with("free", '1');
            assert_eq!(step.text.contains("Dead end"), free.is_empty());
            if let Some((&rightmost, others)) = free.split_last() {
                assert_eq!(step.columns_with("queen", '1'), [rightmost]);
                assert_eq!(step.columns_with("to try", '1'), others);
            }
        }
    }

    #[test]
    fn every_queen_placed_is_taken_back() {
        let text = trace_text(4);
        assert_eq!(text.matches("\n  queen ").count(), 16);
        assert_eq!(text.matches("Backtrack").count(), 16);
    }

    #[test]
    fn accepts_one_small_size_or_none() {
        assert_eq!(parse_size(&[]), Some(DEFAULT_SIZE));
        assert_eq!(parse_size(&["8".into()]), Some(8));
        assert_eq!(parse_size(&["4".into(), "5".into()]), None);
        for argument in ["0", "9", "four"] {
            assert_eq!(parse_size(&[argument.into()]), None, "{argument}");
        }
    }
}
