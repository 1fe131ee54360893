//! Shrinks an input by moving its values toward zero.
//!
//! For `830 17 830`, it tries `0 0 0`, then the ranks `1 0 1`, then lowers the two 830s together, and
//! at last each value alone.

use super::{FEW, Shrinker};
use crate::model::range::Range;
use crate::model::{Kind, ROOT, VarId};
use crate::tape::cells::Cell;

/// A value this near to zero is small enough to work through by hand.
const HANDY: i128 = 100;
/// How many of the lowest values are tried for one that stays larger.
const SCANNED: i128 = 20;
/// With more values than this in an input, trying so many for each takes too long.
const MOST_VALUES_TO_SCAN: usize = 3;

impl Shrinker<'_> {
    pub(super) fn simplify(&mut self) {
        // An edit may change a count and so move the cells. The cell numbers that are collected here are
        // used only while the tape still has this layout.
        let layout = self.cells.clone();
        for var in 0..self.model.vars.len() {
            self.simplify_all_of(var);
        }
        let cells = self.cells_where(&|_, _| true);
        if cells.len() > 4 * FEW {
            // There are too many values to try each. But one outside the repeats may be what keeps them long.
            for cell in self.cells_where(&|var, _| self.model.vars[var].scope == ROOT) {
                if self.cells == layout {
                    self.lower(&[cell], &layout);
                }
            }
            return;
        }
        // Equal values move together first, because the failure may need them to stay equal.
        for &cell in &cells {
            if self.cells != layout {
                return;
            }
            let equal = self.cells_where(&|_, value| value == self.best.tape[cell]);
            if equal.len() > 1 && equal[0] == cell {
                self.lower(&equal, &layout);
            }
        }
        for &cell in &cells {
            if self.cells != layout {
                return;
            }
            self.lower(&[cell], &layout);
        }
        if self.cells.len() <= MOST_VALUES_TO_SCAN {
            for &cell in &cells {
                self.scan_lowest_values(cell, &layout);
            }
        }
        if cells.len() <= 6 {
            self.merge_neighbours(&cells, &layout);
        }
    }

    /// Sets all values of a variable to zero, or else replaces each by its rank, which keeps their order.
    fn simplify_all_of(&mut self, var: VarId) {
        let cells = self.cells_where(&|other, _| other == var);
        if cells.len() < 2
            || self.try_changing(&cells, &|_| 0)
            || !matches!(self.model.vars[var].kind, Kind::Number { .. })
        {
            return;
        }
        let mut values: Vec<i128> = cells.iter().map(|&cell| self.best.tape[cell]).collect();
        values.sort_unstable();
        values.dedup();
        let count_below = |value: i128| values.partition_point(|&other| other < value) as i128;
        // Negative values stay below the others' starting point.
        let start = self.model.ranges[var].nearest(0) - count_below(0);
        self.try_changing(&cells, &|value| start + count_below(value));
    }

    /// The cells of values that are not sizes, for which `keep` accepts the variable and the value.
    fn cells_where(&self, keep: &dyn Fn(VarId, i128) -> bool) -> Vec<usize> {
        let is_kept = |&cell: &usize| match self.cells[cell] {
            Cell::Value(var) => !self.model.vars[var].links.is_size && keep(var, self.best.tape[cell]),
            _ => false,
        };
        (0..self.cells.len()).filter(is_kept).collect()
    }

    /// Tries the input in which each of these cells is changed by `change`.
    fn try_changing(&mut self, cells: &[usize], change: &dyn Fn(i128) -> i128) -> bool {
        let mut edit = self.edit();
        for &cell in cells {
            edit.wished[cell] = change(edit.wished[cell]);
        }
        self.attempt(&edit)
    }

    /// Searches for the value nearest to zero that these cells can share while the input still fails.
    fn lower(&mut self, cells: &[usize], layout: &[Cell]) {
        let (Cell::Value(var), value) = (layout[cells[0]], self.best.tape[cells[0]]) else { return };
        let (simplest, sign) = (self.model.ranges[var].nearest(0), if value < 0 { -1 } else { 1 });
        let distance = (value - simplest) * sign;
        let mut fails_at = |steps: i128| {
            (0..distance).contains(&steps)
                && self.cells == layout
                && self.try_changing(cells, &|_| simplest + sign * steps)
        };
        if fails_at(0) || fails_at(1) {
            return;
        }
        // If the next two values pass, this one is probably the least already, and no search is made.
        if !fails_at(distance - 1) && !fails_at(distance - 2) {
            if value < 0 && self.cells == layout {
                self.try_changing(cells, &|value| -value);
            }
            return;
        }
        // The first binary search finds the number of bits, and the second one the value.
        // Each failing value that they meet becomes the best input at once.
        let bits = Range::new(0, distance.ilog2().into()).last_where(&mut |bits| !fails_at(1 << bits));
        let too_near = Range::new(1 << bits, (1_i128 << bits).saturating_mul(2).min(distance) - 1);
        too_near.last_where(&mut |steps| !fails_at(steps));
    }

    /// The search in `lower` assumes that all values from some point on fail. A bug near each factorial
    /// leaves it at 3,628,719, though 5 fails too.
    fn scan_lowest_values(&mut self, cell: usize, layout: &[Cell]) {
        let (Cell::Value(var), true) = (layout[cell], self.cells == layout) else { return };
        let (value, simplest) = (self.best.tape[cell], self.model.ranges[var].nearest(0));
        if (value - simplest).abs() > HANDY {
            (2..SCANNED).any(|steps| self.try_changing(&[cell], &|_| simplest + value.signum() * steps));
        }
    }

    /// Adds a value to the one before it, and removes it. That helps if the failure needs a large sum.
    fn merge_neighbours(&mut self, cells: &[usize], layout: &[Cell]) {
        for pair in cells.windows(2) {
            let Some(size) = (0..pair[0]).rfind(|&cell| self.least_count(cell).is_some()) else { continue };
            if self.cells != layout || layout[pair[0]] != layout[pair[1]] {
                continue;
            }
            let passed = cells
                .iter()
                .filter(|&&cell| size < cell && cell < pair[1] && layout[cell] == layout[pair[1]]);
            let mut edit = self.cut(size, passed.count(), 1);
            edit.wished[pair[0]] = edit.wished[pair[0]].saturating_add(edit.wished[pair[1]]);
            self.attempt(&edit);
        }
    }
}
