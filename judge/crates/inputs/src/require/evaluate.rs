//! Works out a condition's terms for an input, and how far the input is from satisfying it.

use std::borrow::Cow;
use std::cell::Cell;
use std::cmp::Ordering;

use super::data::Data;
use super::syntax::{Function, Positions, Quantified, Sign, Span, Term, Test};
use crate::model::expr::Operator;
use crate::model::range::raise;

/// The distance of a test that cannot be worked out, such as `a[5] = 1` for an array of three.
const FAR: u128 = 1 << 100;

/// The steps that are left. It counts steps and not time, so that a seed gives the same input everywhere.
pub(super) struct Work(Cell<usize>);

impl Work {
    pub(super) fn of(steps: usize) -> Work {
        Work(Cell::new(steps))
    }

    pub(super) fn spend(&self, steps: usize) {
        self.0.set(self.0.get().saturating_sub(steps));
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}

/// Why a term has no value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gap {
    /// `a[i + 1]` at the last position. The condition says nothing there.
    NoNeighbour,
    /// Any other reason, such as a division by zero. The condition is broken then.
    Undefined,
}

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub arguments: &'a [Data],
    pub work: &'a Work,
}

impl<'a> Scene<'a> {
    pub(super) fn first_breach(self, condition: &'a Quantified) -> Option<Positions> {
        self.positions(&condition.spans, Positions::default())
            .find(|&at| self.distance(&condition.test, at) > 0)
    }

    /// Every combination of positions that the spans have, from `start` on.
    pub(super) fn positions(self, spans: &'a [Span], start: Positions) -> impl Iterator<Item = Positions> {
        std::iter::successors(self.seek(spans, start), move |&at| self.after(spans, at))
    }

    pub(super) fn after(self, spans: &'a [Span], mut at: Positions) -> Option<Positions> {
        at[spans.last()?.letter] += 1;
        self.seek(spans, at)
    }

    /// The first combination that is not before `at`. It counts as the wheels of an odometer do.
    pub(super) fn seek(self, spans: &'a [Span], mut at: Positions) -> Option<Positions> {
        let Some((span, inner)) = spans.split_first() else { return Some(at) };
        let length = self.value(&span.of, at).map_or(0, |list| list.items().map_or(0, <[Data]>::len));
        while at[span.letter] < length {
            if let Some(found) = self.seek(inner, at) {
                return Some(found);
            }
            at[span.letter] += 1;
            inner.iter().for_each(|span| at[span.letter] = 0);
        }
        None
    }

    /// It is 0 if the test holds. Otherwise a smaller distance means nearer: `sum(a) = 9` is 2 away from 7.
    pub(super) fn distance(self, test: &'a Test, at: Positions) -> u128 {
        match self.distance_or_gap(test, at) {
            Ok(distance) => distance,
            Err(Gap::NoNeighbour) => 0,
            Err(Gap::Undefined) => FAR,
        }
    }

    fn distance_or_gap(self, test: &'a Test, at: Positions) -> Result<u128, Gap> {
        Ok(match test {
            Test::Compare(left, sign, right) => {
                let (left, right) = (self.value(left, at)?, self.value(right, at)?);
                self.work.spend(left.items().map_or(0, <[Data]>::len));
                let order = left.compare(&right).ok_or(Gap::Undefined)?;
                let apart = left.number().zip(right.number()).map_or(0, |(left, right)| left.abs_diff(right));
                match sign {
                    _ if is_satisfied(*sign, order) => 0,
                    Sign::Below | Sign::Above => apart.min(FAR) + 1,
                    _ => apart.clamp(1, FAR),
                }
            }
            Test::In(item, list) => {
                let (item, list) = (self.value(item, at)?, self.value(list, at)?);
                let items = list.items().ok_or(Gap::Undefined)?;
                self.work.spend(items.len());
                if items.first().is_some_and(|first| first.compare(&item).is_none()) {
                    return Err(Gap::Undefined);
                }
                (!items.iter().any(|each| each.equals(&item))).into()
            }
            Test::Is(subject, shape, other) => {
                let other = other.as_ref().map(|other| self.value(other, at)).transpose()?;
                (!shape.holds(&*self.value(subject, at)?, other.as_deref(), self.work)).into()
            }
            Test::Not(test) => (self.distance_or_gap(test, at)? == 0).into(),
            Test::All(tests) => {
                let distances = tests.iter().map(|test| self.distance_or_gap(test, at));
                distances.sum::<Result<u128, Gap>>()?.min(FAR)
            }
            Test::Any(tests) => tests.iter().map(|test| self.distance(test, at)).min().unwrap_or(FAR),
        })
    }

    pub(super) fn value(self, term: &'a Term, at: Positions) -> Result<Cow<'a, Data>, Gap> {
        self.work.spend(1);
        if self.work.is_spent() {
            return Err(Gap::Undefined);
        }
        let values =
            |terms: &'a [Term]| terms.iter().map(|term| self.value(term, at)).collect::<Result<Vec<_>, _>>();
        let data = match term {
            Term::Constant(data) => return Ok(Cow::Borrowed(data)),
            Term::Argument(place) => return Ok(Cow::Borrowed(&self.arguments[*place])),
            Term::Item(parts) => {
                let list = self.value(&parts[0], at)?;
                let index = self.index(&list, &parts[1], at)?;
                let item = match list {
                    Cow::Borrowed(list) => list.items().map(|items| Cow::Borrowed(&items[index])),
                    Cow::Owned(list) => list.items().map(|items| Cow::Owned(items[index].clone())),
                };
                return item.ok_or(Gap::Undefined);
            }
            Term::Letter(letter) => Some(Data::Number(at[*letter] as i128)),
            Term::List(terms) => Some(Data::List(values(terms)?.into_iter().map(Cow::into_owned).collect())),
            Term::Arithmetic(operator, sides) => {
                let numbers = self.value(&sides[0], at)?.number().zip(self.value(&sides[1], at)?.number());
                numbers.and_then(|(left, right)| calculate(*operator, left, right)).map(Data::Number)
            }
            Term::Call(function, terms) => {
                let values = values(terms)?;
                self.work.spend(if *function == Function::Len { 0 } else { values[0].size() });
                call(*function, &values)
            }
            Term::Count(counted) => {
                let holds = |at: &Positions| self.distance_or_gap(&counted.test, *at) == Ok(0);
                Some(Data::Number(
                    self.positions(&counted.spans, Positions::default()).filter(holds).count() as i128
                ))
            }
        };
        data.map(Cow::Owned).ok_or(Gap::Undefined)
    }

    /// The position in `list` that a subscript means. A negative number counts from the end, as in Python.
    pub(super) fn index(self, list: &Data, subscript: &'a Term, at: Positions) -> Result<usize, Gap> {
        let length = list.items().ok_or(Gap::Undefined)?.len() as i128;
        let index = match subscript {
            Term::Constant(Data::Number(index @ ..0)) => length + index,
            _ => self.value(subscript, at)?.number().ok_or(Gap::Undefined)?,
        };
        match subscript {
            _ if (0..length).contains(&index) => Ok(index as usize),
            Term::Arithmetic(..) if subscript.as_moving_subscript().is_some() => Err(Gap::NoNeighbour),
            _ => Err(Gap::Undefined),
        }
    }
}

fn is_satisfied(sign: Sign, order: Ordering) -> bool {
    match sign {
        Sign::Below => order.is_lt(),
        Sign::AtMost => order.is_le(),
        Sign::Equal => order.is_eq(),
        Sign::Unequal => order.is_ne(),
        Sign::AtLeast => order.is_ge(),
        Sign::Above => order.is_gt(),
    }
}

/// A result that is too large stays at the end of `i128`, where it still compares as it should.
fn calculate(operator: Operator, left: i128, right: i128) -> Option<i128> {
    match operator {
        Operator::Add => Some(left.saturating_add(right)),
        Operator::Subtract => Some(left.saturating_sub(right)),
        Operator::Multiply => Some(left.saturating_mul(right)),
        Operator::Divide => left.checked_div_euclid(right),
        Operator::Remainder => left.checked_rem_euclid(right),
        Operator::Power if right < 0 => None,
        Operator::Power => Some(raise(left, right)),
        Operator::Least => Some(left.min(right)),
        Operator::Greatest => Some(left.max(right)),
    }
}

/// There is at least one value.
fn call(function: Function, values: &[Cow<Data>]) -> Option<Data> {
    let leaves = || {
        let mut leaves = Vec::new();
        values.iter().for_each(|value| value.collect_leaves(&mut leaves));
        leaves
    };
    let fold = |operator: Operator, start: i128| {
        leaves().iter().try_fold(start, |total, leaf| calculate(operator, total, leaf.number()?))
    };
    let sorted = |list: &Data| {
        let mut items = list.items()?.to_vec();
        items.sort_unstable();
        Some(items)
    };
    let number = match (function, values) {
        (Function::Sum, _) => fold(Operator::Add, 0)?,
        (Function::Product, _) => fold(Operator::Multiply, 1)?,
        (Function::Min, _) => return leaves().into_iter().min().cloned(),
        (Function::Max, _) => return leaves().into_iter().max().cloned(),
        (Function::Count, [list, wanted]) => occurrences(list, wanted) as i128,
        (Function::Len, [list]) => list.items()?.len() as i128,
        (Function::Nodes, _) => leaves().len() as i128,
        (Function::Abs, [number]) => number.number()?.saturating_abs(),
        // 34! is the first that is too large.
        (Function::Factorial, [number]) => (1..=number.number()?.min(34)).fold(1, i128::saturating_mul),
        (Function::Different, [list]) => sorted(list)?.chunk_by(Data::eq).count() as i128,
        (Function::Int, [text]) => text.to_text()?.parse().ok()?,
        (Function::Str, [number]) => return Some(Data::text(&number.number()?.to_string())),
        (Function::Words, [text]) => {
            return Some(Data::List(text.to_text()?.split_whitespace().map(Data::text).collect()));
        }
        (Function::Sorted, [list]) => return sorted(list).map(Data::List),
        (Function::Columns, [grid]) => return columns(grid),
        _ => return None,
    };
    Some(Data::Number(number))
}

/// How often `wanted` is in a list, at any depth.
fn occurrences(list: &Data, wanted: &Data) -> usize {
    let in_item = |item: &Data| if item.equals(wanted) { 1 } else { occurrences(item, wanted) };
    list.items().map_or(0, |items| items.iter().map(in_item).sum())
}

/// `None` if the rows differ in length.
pub(super) fn columns(grid: &Data) -> Option<Data> {
    let rows: Vec<&[Data]> = grid.items()?.iter().map(Data::items).collect::<Option<_>>()?;
    let width = rows.first().map_or(0, |row| row.len());
    if rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let column = |index: usize| Data::List(rows.iter().map(|row| row[index].clone()).collect());
    Some(Data::List((0..width).map(column).collect()))
}
