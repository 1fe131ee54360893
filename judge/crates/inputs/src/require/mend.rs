//! Changes a drawn input until it meets the requirements, and keeps it within the model's rules.
//!
//! It goes through the positions at which a requirement is broken. At each one it tries changes, and keeps those
//! that bring the test nearer. A change may break an earlier position, so there are several rounds.

use super::Requirement;
use super::change::{Change, Clues};
use super::data::{self, Data};
use super::evaluate::{Scene, Work};
use super::syntax::{Positions, Test};
use crate::check;
use crate::draw::Drawn;
use crate::draw::random::Random;
use crate::model::Model;

const ROUNDS: usize = 12;
/// How many changes in a row may fail at one position.
const TRIES: usize = 200;
/// Up to this size, the model checks each change. That would be too slow for a larger input, so its
/// changes only stay within the values that the argument has, and the model checks the result.
const LARGEST_CHECKED: usize = 150;
/// The steps that one input may take: a start, and some for each of its values, up to a limit.
const STEPS: (usize, usize, usize) = (60_000, 300, 12_000_000);
/// About how many steps the model's check of one value costs.
const STEPS_PER_CHECKED_VALUE: usize = 10;

struct Mender<'a> {
    model: &'a Model,
    arguments: Vec<Data>,
    /// The lowest and the highest value in each argument. `None` if the model checks each change.
    extremes: Option<Vec<(Data, Data)>>,
    random: Random,
    work: Work,
}

/// The error is the line of a requirement that could not be met.
pub(super) fn mend(
    model: &Model,
    requirements: &[Requirement],
    drawn: Drawn,
    seed: u64,
) -> Result<Drawn, usize> {
    let mut blamed = requirements[0].line;
    let arguments = data::read(model, &drawn.text).ok_or(blamed)?;
    let size: usize = arguments.iter().map(Data::size).sum();
    let extremes = (size > LARGEST_CHECKED).then(|| arguments.iter().map(extremes).collect());
    let checks = if size > LARGEST_CHECKED { 0 } else { STEPS_PER_CHECKED_VALUE * size * size };
    let work = Work::of((STEPS.0 + STEPS.1 * size + checks).min(STEPS.2));
    let mut mender = Mender { model, arguments, extremes, random: Random(seed), work };
    for round in 0..ROUNDS {
        let mut is_clean = true;
        for Requirement { line, condition } in requirements {
            let mut next = mender.scene().seek(&condition.spans, Positions::default());
            while let Some(at) = next {
                if mender.scene().distance(&condition.test, at) > 0 {
                    (is_clean, blamed) = (false, *line);
                    mender.repair(&condition.test, at).ok_or(blamed)?;
                }
                next = mender.scene().after(&condition.spans, at);
            }
        }
        if mender.work.is_spent() {
            break;
        }
        if is_clean {
            return if round == 0 { Ok(drawn) } else { mender.finish(drawn).ok_or(blamed) };
        }
    }
    Err(blamed)
}

fn extremes(argument: &Data) -> (Data, Data) {
    let mut leaves = Vec::new();
    argument.collect_leaves(&mut leaves);
    let owned = |leaf: Option<&&Data>| leaf.map_or(Data::Null, |leaf| (*leaf).clone());
    (owned(leaves.iter().min()), owned(leaves.iter().max()))
}

impl Mender<'_> {
    fn scene(&self) -> Scene<'_> {
        Scene { arguments: &self.arguments, work: &self.work }
    }

    /// `None` if no change was found that makes the test hold at this position.
    fn repair(&mut self, test: &Test, at: Positions) -> Option<()> {
        let (mut distance, mut failures) = (self.scene().distance(test, at), 0);
        while distance > 0 {
            failures += 1;
            if failures > TRIES || self.work.is_spent() {
                return None;
            }
            let Some(Change { path, mut data, .. }) = self.proposal(test, at, distance) else { continue };
            data::exchange(&mut self.arguments, &path, &mut data);
            let new_distance = self.scene().distance(test, at);
            // Some tests need two changes before they come any nearer.
            let is_sidestep = new_distance == distance && failures > TRIES / 4 && self.extremes.is_none();
            if (new_distance < distance || is_sidestep) && self.model_allows() {
                failures = if is_sidestep { failures } else { 0 };
                distance = new_distance;
            } else {
                data::exchange(&mut self.arguments, &path, &mut data);
            }
        }
        Some(())
    }

    fn proposal(&mut self, test: &Test, at: Positions, distance: u128) -> Option<Change> {
        let scene = Scene { arguments: &self.arguments, work: &self.work };
        let clues = Clues::of(scene, test, at, &mut self.random);
        let change = clues.propose(distance, self.extremes.is_none(), &mut self.random)?;
        let is_likely_valid = self.extremes.as_ref().is_none_or(|extremes| {
            let (lowest, highest) = &extremes[change.path[0]];
            change.is_arranged
                || change.data.items().is_some()
                || (lowest..=highest).contains(&&change.data)
                || clues.constants.contains(&change.data)
        });
        if is_likely_valid { Some(change) } else { None }
    }

    fn model_allows(&self) -> bool {
        if self.extremes.is_some() {
            return true;
        }
        self.work.spend(STEPS_PER_CHECKED_VALUE * self.arguments.iter().map(Data::size).sum::<usize>());
        check::check(self.model, &data::print(self.model, &self.arguments)).is_ok()
    }

    fn finish(self, drawn: Drawn) -> Option<Drawn> {
        let text = data::print(self.model, &self.arguments);
        // A tree cannot be read back onto a tape. Shrinking then edits the old tape, and mends each result.
        let tape = check::trail(self.model, &text)?.into_tape(self.model).unwrap_or(drawn.tape);
        Some(Drawn::new(tape, text))
    }
}
