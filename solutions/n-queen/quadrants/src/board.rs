//! The board's geometry, and the bit masks that every other module works with.
//!
//! Rows and columns are named by their distance from the centre, from 1 to `half`, so all
//! four quarters look alike. Distance 0 is the middle row or column of an odd board.

/// The largest board: beyond it, the lists of quarters take many hundreds of megabytes.
pub const MAX_SIZE: u32 = 20;

/// A set of one quarter's rows or columns. Bit `d - 1` is the line at distance `d`.
pub type Lines = u32;

/// The diagonals that some queens hold, among those that meet the board's vertical axis.
///
/// No other diagonal leaves its quarter, so queens in different quarters share a diagonal
/// exactly when their masks share a bit. The axis has `2 * half + 1` crossing points from
/// north to south. Bit `2p` is the `\` through point `p`, and bit `2p + 1` is the `/`.
pub type Diagonals = u64;

/// The first bit that west and east can both hold. Each diagonal through an end point of the
/// axis lies on one side only, and the middle column's queen is never placed on an end point.
pub const FIRST_SHARED_BIT: u32 = 2;

/// A square board of a size that can be counted.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    size: u32,
}

impl Board {
    /// A board of `size` by `size`, if that is from 1 to [`MAX_SIZE`].
    pub fn new(size: u32) -> Option<Self> {
        (1..=MAX_SIZE).contains(&size).then_some(Self { size })
    }

    /// The side of the board.
    pub fn size(self) -> u32 {
        self.size
    }

    /// The side of a quarter.
    pub fn half(self) -> u32 {
        self.size / 2
    }

    /// Whether a middle row and a middle column lie between the quarters.
    pub fn is_odd(self) -> bool {
        self.size % 2 == 1
    }

    /// Every row, or every column, of a quarter.
    pub fn all_lines(self) -> Lines {
        (1 << self.half()) - 1
    }

    /// How many diagonals both west and east can hold, starting at [`FIRST_SHARED_BIT`].
    pub fn shared_bits(self) -> u32 {
        (4 * self.half()).saturating_sub(2)
    }

    /// The diagonals of a queen `row` lines north and `column` lines west of the centre.
    pub fn diagonals(self, row: u32, column: u32) -> Diagonals {
        let falling = self.half() + column - row;
        // On an even board, line 1 is only half a square from the centre.
        let reach = self.half() + u32::from(!self.is_odd());
        let rising = reach.checked_sub(row + column);
        1 << (2 * falling) | rising.map_or(0, |point| 2 << (2 * point))
    }

    /// The same queens with north and south exchanged.
    pub fn mirror_north_south(self, diagonals: Diagonals) -> Diagonals {
        let points = 2 * self.half() + 1;
        diagonals.reverse_bits() >> (Diagonals::BITS - 2 * points)
    }
}

/// The same queens with west and east exchanged, which turns each `\` into a `/`.
pub fn mirror_west_east(diagonals: Diagonals) -> Diagonals {
    const FALLING: Diagonals = 0x5555_5555_5555_5555;
    (diagonals & FALLING) << 1 | (diagonals >> 1) & FALLING
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A queen on each square of one quarter, as doubled coordinates from the centre and a mask.
    fn quarter(board: Board, south: bool, east: bool) -> Vec<((i32, i32), Diagonals)> {
        let coordinate = |line: u32, positive: bool| {
            let doubled = 2 * line as i32 - i32::from(!board.is_odd());
            if positive { doubled } else { -doubled }
        };
        let mut queens = Vec::new();
        for row in 1..=board.half() {
            for column in 1..=board.half() {
                let mut mask = board.diagonals(row, column);
                if south {
                    mask = board.mirror_north_south(mask);
                }
                if east {
                    mask = mirror_west_east(mask);
                }
                queens.push(((coordinate(row, south), coordinate(column, east)), mask));
            }
        }
        queens
    }

    #[test]
    fn masks_meet_exactly_when_queens_share_a_diagonal() {
        for board in (1..=MAX_SIZE).filter_map(Board::new) {
            let shared = ((1 << board.shared_bits()) - 1) << FIRST_SHARED_BIT;
            for (south, east) in [(true, false), (false, true), (true, true)] {
                let others = quarter(board, south, east);
                for ((y, x), mask) in quarter(board, false, false) {
                    for &((other_y, other_x), other_mask) in &others {
                        let common = mask & other_mask;
                        assert_eq!(common != 0, y.abs_diff(other_y) == x.abs_diff(other_x));
                        assert!(!east || common & !shared == 0);
                    }
                }
            }
        }
    }
}
