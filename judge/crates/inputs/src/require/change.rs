//! Proposes one change to an input that breaks a test, from what the test itself mentions.
//!
//! For `a[k] = b[0] + 1`, the *places* are `a[k]`, `k` and `b[0]`. The *values* are those of all its terms. A
//! change mostly puts one of the values into one of the places. Many proposals are useless, and `mend` drops those.

use std::borrow::Cow;

use super::data::{self, Data, Path};
use super::evaluate::Scene;
use super::shapes::Shape;
use super::syntax::{Function, Positions, Term, Test};
use crate::draw::random::Random;

/// A longer list is not copied into another place.
const LARGEST_COPY: usize = 50;

pub(super) struct Change {
    pub path: Path,
    pub data: Data,
    /// A shape made it, so it is no mere guess.
    pub is_arranged: bool,
}

/// What the test does with a place.
#[derive(Clone, Copy)]
enum Use<'a> {
    Value,
    Length,
    Shape(Shape, Option<&'a Term>),
}

pub(super) struct Clues<'a> {
    scene: Scene<'a>,
    places: Vec<(Path, Use<'a>, Positions)>,
    values: Vec<Data>,
    /// The values that the line spells out.
    pub constants: Vec<Data>,
}

impl<'a> Clues<'a> {
    pub(super) fn of(scene: Scene<'a>, test: &'a Test, at: Positions, random: &mut Random) -> Clues<'a> {
        let mut clues = Clues { scene, places: Vec::new(), values: Vec::new(), constants: Vec::new() };
        clues.add_test(test, at, random);
        clues
    }

    fn add_test(&mut self, test: &'a Test, at: Positions, random: &mut Random) {
        match test {
            Test::Compare(left, _, right) | Test::In(left, right) => {
                self.add_term(left, Use::Value, at, random);
                self.add_term(right, Use::Value, at, random);
            }
            Test::Is(subject, shape, other) => {
                self.add_term(subject, Use::Shape(*shape, other.as_ref()), at, random)
            }
            Test::Not(test) => self.add_test(test, at, random),
            Test::All(tests) | Test::Any(tests) => {
                tests.iter().for_each(|test| self.add_test(test, at, random))
            }
        }
    }

    fn add_term(&mut self, term: &'a Term, usage: Use<'a>, at: Positions, random: &mut Random) {
        if let Some(path) = self.path(term, at) {
            self.places.push((path, usage, at));
        }
        let mut parts: Vec<&'a Term> = Vec::new();
        match term {
            Term::Constant(constant) => {
                self.constants.extend(constant.items().unwrap_or_default().iter().chain([constant]).cloned());
            }
            Term::Argument(_) | Term::Letter(_) => {}
            // Of a place such as `a[k]`, only the subscripts are terms of their own.
            Term::Item(_) if self.path(term, at).is_some() => {
                let mut list = term;
                while let Term::Item(sides) = list {
                    parts.extend(Some(&sides[1]).filter(|subscript| !matches!(subscript, Term::Constant(_))));
                    list = &sides[0];
                }
            }
            Term::Item(sides) | Term::Arithmetic(_, sides) => parts.extend(sides.iter()),
            Term::Call(Function::Len, terms) => self.add_term(&terms[0], Use::Length, at, random),
            Term::List(terms) | Term::Call(_, terms) => parts.extend(terms),
            Term::Count(counted) => {
                let positions: Vec<Positions> =
                    self.scene.positions(&counted.spans, Positions::default()).collect();
                if let Some(&at) = pick(&positions, random) {
                    self.add_test(&counted.test, at, random);
                }
            }
        }
        parts.into_iter().for_each(|part| self.add_term(part, Use::Value, at, random));
        let value = self.scene.value(term, at).ok().filter(|value| is_small(value));
        self.values.extend(value.map(Cow::into_owned));
    }

    /// Where a term lies in the arguments, if it is a part of them.
    fn path(&self, term: &'a Term, at: Positions) -> Option<Path> {
        match term {
            Term::Argument(place) => Some(vec![*place]),
            Term::Item(sides) => {
                let mut path = self.path(&sides[0], at)?;
                path.push(self.scene.index(data::at(self.scene.arguments, &path)?, &sides[1], at).ok()?);
                Some(path)
            }
            _ => None,
        }
    }

    /// With `is_bold`, a list may also gain, lose or swap items although the test does not ask for its length.
    pub(super) fn propose(&self, distance: u128, is_bold: bool, random: &mut Random) -> Option<Change> {
        let (path, usage, at) = pick(&self.places, random)?;
        let (mut path, mut old) = (path.clone(), data::at(self.scene.arguments, path)?);
        if let Use::Shape(shape, other) = usage {
            let other = other.and_then(|other| self.scene.value(other, *at).ok());
            let arranged = shape.arrange(old, other.as_deref(), random, self.scene.work);
            if let Some(data) = arranged.filter(|_| !is_bold || !random.one_in(4)) {
                return Some(Change { path, data, is_arranged: true });
            }
        }
        let mut stops_here = matches!(usage, Use::Length);
        while let Some(items) = old.items() {
            if stops_here || items.is_empty() || (is_bold && random.one_in(4)) {
                self.scene.work.spend(old.size());
                return Some(Change {
                    data: self.other_list(items, distance, random)?,
                    path,
                    is_arranged: false,
                });
            }
            let index = random.index(items.len());
            path.push(index);
            (old, stops_here) = (&items[index], false);
        }
        Some(Change { data: self.other_leaf(&path, old, distance, random)?, path, is_arranged: false })
    }

    fn other_list(&self, items: &[Data], distance: u128, random: &mut Random) -> Option<Data> {
        let mut list = items.to_vec();
        let (first, second) = (random.index(items.len().max(1)), random.index(items.len().max(1)));
        let length = distance.min(items.len() as u128) as usize;
        match random.index(7) {
            0 => return pick(&self.values, random).filter(|value| value.items().is_some()).cloned(),
            1 => list.truncate(items.len() - length),
            2 => list.extend_from_slice(&items[..length]),
            3 => list.push(self.single_value(random)?.clone()),
            _ if items.is_empty() => return None,
            4 => list.swap(first, second),
            5 => list[first] = items[second].clone(),
            _ => drop(list.remove(first)),
        }
        Some(Data::List(list))
    }

    fn other_leaf(&self, path: &[usize], old: &Data, distance: u128, random: &mut Random) -> Option<Data> {
        let known = if random.one_in(4) { self.relative(path, random) } else { self.single_value(random) }?;
        let step = [0, 0, 0, 1, -1][random.index(5)];
        match (old, known) {
            (Data::Number(old), Data::Number(known)) => Some(Data::Number(match random.index(8) {
                0 => old.checked_add_unsigned(distance)?,
                1 => old.checked_sub_unsigned(distance)?,
                2 => old / 2 + known / 2,
                3 if random.one_in(2) => old + step,
                _ => known.checked_add(step)?,
            })),
            (Data::Character(_), Data::Character(known)) => {
                char::from_u32(u32::from(*known).checked_add_signed(step as i32)?).map(Data::Character)
            }
            _ => None,
        }
    }

    /// A number or a character from among the values.
    fn single_value(&self, random: &mut Random) -> Option<&Data> {
        let mut value = pick(&self.values, random)?;
        while let Some(items) = value.items() {
            value = pick(items, random)?;
        }
        Some(value)
    }

    /// Another value of the same argument, which is likely to be within the bounds.
    fn relative(&self, path: &[usize], random: &mut Random) -> Option<&Data> {
        let mut value = &self.scene.arguments[path[0]];
        for _ in 1..path.len() {
            value = pick(value.items()?, random)?;
        }
        Some(value)
    }
}

fn pick<'a, T>(items: &'a [T], random: &mut Random) -> Option<&'a T> {
    if items.is_empty() { None } else { Some(&items[random.index(items.len())]) }
}

/// It looks only at the first row, because counting all the values of a large argument would take too long.
fn is_small(data: &Data) -> bool {
    data.items().is_none_or(|items| items.len() <= LARGEST_COPY && items.first().is_none_or(is_small))
}
