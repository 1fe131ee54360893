//! Lists every way to put queens on one quarter, filed by the rows and columns they take.

use std::sync::OnceLock;

use crate::board::{Board, Diagonals, Lines};

/// Every placement that extends one of some seeds.
pub struct Quarters {
    board: Board,
    seeds: Vec<Placement>,
    /// Each is listed by the first thread that needs it, so the threads share this work too.
    by_rows: Vec<OnceLock<OnRows>>,
}

/// The north-west placements on one set of rows, and their mirror images in the south-west.
pub struct OnRows {
    /// The placements that take the set of columns `c` are at `starts[c]..starts[c + 1]`.
    starts: Vec<u32>,
    north: Vec<Diagonals>,
    south: Vec<Diagonals>,
}

impl Quarters {
    /// Every placement, from no queens to a full quarter.
    pub fn plain(board: Board) -> Self {
        Self::extending(board, vec![Placement::default()])
    }

    /// The placements that leave room for a queen on the centre square of an odd board.
    pub fn around_centre(board: Board) -> Self {
        let long_diagonal = Placement {
            falling: 1 << board.half(),
            ..Placement::default()
        };
        Self::extending(board, vec![long_diagonal])
    }

    /// The placements that also hold the queens of an odd board's middle column and middle
    /// row, the first nearer to the centre than the second.
    pub fn with_middle_queens(board: Board) -> Self {
        let mut seeds = Vec::new();
        for column in 1..=board.half() {
            for row in 1..column {
                let in_middle_column = Placement::default().with_queen(board, row, 0);
                seeds.push(in_middle_column.with_queen(board, 0, column));
            }
        }
        Self::extending(board, seeds)
    }

    /// The placements that take exactly these rows.
    pub fn on(&self, rows: Lines) -> &OnRows {
        self.by_rows[rows as usize].get_or_init(|| {
            let mut found = Vec::new();
            for seed in self.seeds.iter().filter(|seed| seed.rows & !rows == 0) {
                seed.fill(self.board, rows ^ seed.rows, &mut found);
            }
            OnRows::new(self.board, &found)
        })
    }

    fn extending(board: Board, seeds: Vec<Placement>) -> Self {
        let by_rows = (0..=board.all_lines()).map(|_| OnceLock::new()).collect();
        Self {
            board,
            seeds,
            by_rows,
        }
    }
}

impl OnRows {
    /// The north-west placements that take exactly these columns.
    pub fn north(&self, columns: Lines) -> &[Diagonals] {
        &self.north[self.range(columns)]
    }

    /// The south-west placements that take exactly these columns.
    pub fn south(&self, columns: Lines) -> &[Diagonals] {
        &self.south[self.range(columns)]
    }

    fn range(&self, columns: Lines) -> std::ops::Range<usize> {
        self.starts[columns as usize] as usize..self.starts[columns as usize + 1] as usize
    }

    /// A counting sort by columns.
    fn new(board: Board, found: &[(Lines, Diagonals)]) -> Self {
        let mut starts = vec![0u32; board.all_lines() as usize + 2];
        for &(columns, _) in found {
            starts[columns as usize] += 1;
        }

        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }

        // Each list fills from its end, which leaves `starts` at its beginning.
        let mut north = vec![0; found.len()];
        for &(columns, diagonals) in found {
            let start = &mut starts[columns as usize];
            *start -= 1;
            north[*start as usize] = diagonals;
        }

        let south = north.iter().map(|&d| board.mirror_north_south(d)).collect();
        Self {
            starts,
            north,
            south,
        }
    }
}

/// Queens on the north-west quarter, during the search. Unlike `diagonals`, `falling` and
/// `rising` also cover the diagonals that stay inside the quarter.
#[derive(Clone, Copy, Default)]
struct Placement {
    rows: Lines,
    columns: Lines,
    /// Bit `half + column - row` for each queen.
    falling: u32,
    /// Bit `row + column` for each queen.
    rising: u32,
    diagonals: Diagonals,
}

impl Placement {
    fn with_queen(self, board: Board, row: u32, column: u32) -> Self {
        Self {
            // A middle line belongs to no quarter, and its bit is shifted out.
            rows: self.rows | (1 << row) >> 1,
            columns: self.columns | (1 << column) >> 1,
            falling: self.falling | 1 << (board.half() + column - row),
            rising: self.rising | 1 << (row + column),
            diagonals: self.diagonals | board.diagonals(row, column),
        }
    }

    /// Appends the columns and diagonals of each way to add a queen to every one of `rows`.
    fn fill(self, board: Board, rows: Lines, found: &mut Vec<(Lines, Diagonals)>) {
        if rows == 0 {
            return found.push((self.columns, self.diagonals));
        }
        let row = rows.trailing_zeros() + 1;
        let attacked = self.falling >> (board.half() + 1 - row) | self.rising >> (row + 1);
        let mut free = board.all_lines() & !(self.columns | attacked);
        while free != 0 {
            let column = free.trailing_zeros() + 1;
            free &= free - 1;
            let next = self.with_queen(board, row, column);
            next.fill(board, rows & (rows - 1), found);
        }
    }
}
