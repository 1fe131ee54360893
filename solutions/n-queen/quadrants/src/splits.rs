//! The ways to share the rows between west and east, one from each set of mirror images.

use crate::board::{Board, Lines};

/// The rows whose queens stand on one side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Split {
    pub north: Lines,
    pub south: Lines,
}

/// A split that is counted on behalf of its mirror images.
#[derive(Clone, Copy, Debug)]
pub struct Representative {
    pub west: Split,
    /// How many different splits it stands for, itself included.
    pub images: u64,
}

impl Split {
    /// The rows that are left for the other side.
    pub fn other_side(self, board: Board) -> Self {
        Self {
            north: board.all_lines() ^ self.north,
            south: board.all_lines() ^ self.south,
        }
    }

    fn upside_down(self) -> Self {
        Self {
            north: self.south,
            south: self.north,
        }
    }
}

/// The splits that differ by more than a north-south mirror.
pub fn up_to_one_mirror(board: Board) -> Vec<Representative> {
    representatives(board, |west| [west, west.upside_down()])
}

/// The splits that differ by more than north-south and west-east mirrors.
pub fn up_to_both_mirrors(board: Board) -> Vec<Representative> {
    representatives(board, |west| {
        let east = west.other_side(board);
        [west, west.upside_down(), east, east.upside_down()]
    })
}

/// For each size from 0 to `half`, the sets of that many lines.
pub fn line_sets_by_size(board: Board) -> Vec<Vec<Lines>> {
    let mut by_size = vec![Vec::new(); board.half() as usize + 1];
    for lines in 0..=board.all_lines() {
        by_size[lines.count_ones() as usize].push(lines);
    }
    by_size
}

fn representatives<const MIRRORS: usize>(
    board: Board,
    images_of: impl Fn(Split) -> [Split; MIRRORS],
) -> Vec<Representative> {
    let by_size = line_sets_by_size(board);
    let mut found = Vec::new();
    // A side has `half` columns, so it takes `half` rows.
    for (norths, souths) in by_size.iter().zip(by_size.iter().rev()) {
        for &north in norths {
            for &south in souths {
                let west = Split { north, south };
                let images = images_of(west);
                if images.iter().all(|&image| west <= image) {
                    let repeats = images.iter().filter(|&&image| image == west).count();
                    let images = (MIRRORS / repeats) as u64;
                    found.push(Representative { west, images });
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn representatives_stand_for_every_split() {
        let board = Board::new(12).unwrap();
        let twelve_choose_six = 924;
        for splits in [up_to_one_mirror(board), up_to_both_mirrors(board)] {
            let images: u64 = splits.iter().map(|split| split.images).sum();
            assert_eq!(images, twelve_choose_six);
        }
    }
}
