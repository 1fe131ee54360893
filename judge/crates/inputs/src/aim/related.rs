//! Reads from a drawn input the numbers that a single value can be related to, and sets that value.
//!
//! In an input of several tests, only the first test is read and changed.

use crate::check::check;
use crate::draw::Drawn;
use crate::draw::random::Random;
use crate::model::range::Range;
use crate::model::{Model, ROOT, ScopeId, VarId};
use crate::tape::cells::{Cell, outline};
use crate::tape::print::print;

/// Where a related number comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// One of the values of a variable.
    Element(VarId),
    Sum(VarId),
    /// The sum of some neighbouring elements.
    SumOfSome(VarId),
    /// The distance between two elements.
    Gap(VarId),
    Greatest(VarId),
    Least(VarId),
    /// The number of iterations of a repeat.
    Length(ScopeId),
    /// A small multiple of another single value.
    Multiple(VarId),
    /// The sum of the other single values that are not sizes.
    SumOfOthers,
    /// The highest value that the rest of the input allows: `n` for `k ≤ n`.
    Highest,
    Lowest,
}

/// One single value of a drawn input, with the test around it.
pub(super) struct Place<'a> {
    model: &'a Model,
    drawn: &'a Drawn,
    var: VarId,
    /// The cell that holds the value.
    at: usize,
    /// The other cells of its test, with their values.
    rest: Vec<(Cell, i128)>,
}

impl<'a> Place<'a> {
    /// `None` if the input lacks the value, because it has no tests.
    pub(super) fn of(model: &'a Model, drawn: &'a Drawn, var: VarId) -> Option<Place<'a>> {
        let mut cells = Vec::new();
        outline(model, ROOT, &drawn.tape, &mut cells);
        let at = cells.iter().position(|&cell| cell == Cell::Value(var))?;
        let scope = model.vars[var].scope;
        let start =
            cells[..at].iter().rposition(|&cell| cell == Cell::Count(scope)).map_or(0, |count| count + 1);
        cells.truncate(start);
        outline(model, scope, &drawn.tape, &mut cells);
        let rest = (start..cells.len()).filter(|&cell| cell != at);
        let rest = rest.map(|cell| (cells[cell], drawn.tape[cell])).collect();
        Some(Place { model, drawn, var, at, rest })
    }

    /// The input with this value in the place, if that is valid.
    pub(super) fn with(&self, value: i128) -> Option<Drawn> {
        let members = &self.model.vars[self.var].members;
        if !self.model.ranges[self.var].contains(value)
            || members.as_ref().is_some_and(|(all, _)| !all.contains(&value))
        {
            return None;
        }
        let mut tape = self.drawn.tape.clone();
        tape[self.at] = value;
        valid_input(self.model, tape)
    }

    fn values_of(&self, wanted: Cell) -> Vec<i128> {
        self.rest.iter().filter(|(cell, _)| *cell == wanted).map(|&(_, value)| value).collect()
    }

    /// The number that a source gives. `None` if it reads an empty array.
    pub(super) fn read(&self, source: Source, random: &mut Random) -> Option<i128> {
        let values = |var| Some(self.values_of(Cell::Value(var))).filter(|values| !values.is_empty());
        let (range, now) = (self.model.ranges[self.var], self.drawn.tape[self.at]);
        Some(match source {
            Source::Element(var) => any_of(&values(var)?, random),
            Source::Sum(var) => sum(&values(var)?),
            Source::SumOfSome(var) => {
                let values = values(var)?;
                let length = values.len().min(2 + random.index(2));
                sum(&values[random.index(values.len() - length + 1)..][..length])
            }
            Source::Gap(var) => {
                let values = values(var)?;
                any_of(&values, random).saturating_sub(any_of(&values, random)).saturating_abs()
            }
            Source::Greatest(var) => values(var)?.into_iter().max()?,
            Source::Least(var) => values(var)?.into_iter().min()?,
            Source::Length(scope) => *self.values_of(Cell::Count(scope)).first()?,
            Source::Multiple(var) => values(var)?[0].saturating_mul(random.within(Range::new(2, 4))),
            Source::SumOfOthers => {
                let own = &self.model.vars[self.var];
                let is_other = |cell: Cell| {
                    let Cell::Value(other) = cell else { return false };
                    let other = &self.model.vars[other];
                    other.scope == own.scope && other.kind == own.kind && !other.links.is_size
                };
                sum(&Vec::from_iter(self.rest.iter().filter(|(cell, _)| is_other(*cell)).map(|pair| pair.1)))
            }
            Source::Highest => {
                Range::new(now, range.high).last_where(&mut |value| self.with(value).is_some())
            }
            Source::Lowest => {
                -Range::new(-now, -range.low).last_where(&mut |value| self.with(-value).is_some())
            }
        })
    }
}

/// The input of an edited tape, if it is valid.
pub(super) fn valid_input(model: &Model, tape: Vec<i128>) -> Option<Drawn> {
    let text = print(model, ROOT, &tape);
    check(model, &text).ok()?;
    // The check forgives blanks at the end of a line, because written cases often have them.
    if model.scopes.iter().any(|scope| scope.is_trimmed) && text.windows(2).any(|two| two == b" \n") {
        return None;
    }
    Some(Drawn::new(tape, text))
}

fn any_of(values: &[i128], random: &mut Random) -> i128 {
    values[random.index(values.len())]
}

fn sum(values: &[i128]) -> i128 {
    values.iter().fold(0, |sum, &value| sum.saturating_add(value))
}
