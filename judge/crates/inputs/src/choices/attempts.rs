//! Runs a generator until it gives an input. A generator may drop an input by returning `None`, for
//! example when its maze has no exit.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Choices;
use super::aim::Aim;
use super::habit::Habits;
use super::record::Record;
use crate::draw::random::{Random, scramble};
use crate::draw::style::{Recipe, Scale};
use crate::model::range::Range;

const ATTEMPTS: u64 = 400;
/// Largest inputs are slow to draw. After this many are dropped, a smaller one will do.
const LARGEST_ATTEMPTS: u64 = 6;
/// After this many dropped edge inputs, the goals are given up.
const AIMED_ATTEMPTS: u64 = 8;
/// The size of the parts that fill up a largest input.
const FILLER_SIZE: u64 = 10;

/// A function that makes the text of an input from choices.
pub type Generator<'a> = &'a dyn Fn(&mut Choices) -> Option<String>;

/// An input that a generator has drawn.
pub struct Chosen {
    pub text: String,
    /// The first count or length that it chose. Of several parts, the largest counts.
    pub size: Option<u64>,
    pub parts: Option<usize>,
    /// The generator dropped so many inputs that this one is smaller than was asked for.
    pub is_smaller: bool,
}

/// The same generator and recipe always give the same input. `None` if it drops every input, or panics.
pub fn draw(generator: Generator<'_>, recipe: &Recipe) -> Option<Chosen> {
    let mut choices = Choices::new(Record::default());
    let text = choices.run(generator, recipe)?;
    let is_smaller = recipe.scale == Scale::Largest && choices.has_given_up_largest;
    Some(Chosen {
        text,
        size: choices.first_size.map(|size| size as u64),
        parts: choices.part_count,
        is_smaller,
    })
}

/// The scale of each attempt. A generator that drops many inputs is tried on middling ones.
fn scale_of(wanted: Scale, attempt: u64) -> Scale {
    let halved = |cap: u64, times: u64| Scale::UpTo((cap >> times.min(63)).max(8));
    match wanted {
        Scale::Edge | Scale::Special => scale_of(Scale::UpTo(Scale::EDGE_SIZE), attempt),
        _ if attempt == 0 => wanted,
        Scale::Smallest => Scale::UpTo(1 + attempt / 10),
        Scale::UpTo(cap) if cap <= 8 => Scale::UpTo(cap + attempt / 25),
        Scale::UpTo(cap) => halved(cap, attempt / 8),
        Scale::Largest if attempt < LARGEST_ATTEMPTS => wanted,
        Scale::Largest => halved(300, (attempt - LARGEST_ATTEMPTS) / 4),
    }
}

impl Choices {
    pub(super) fn new(record: Record) -> Choices {
        Choices {
            scale: Scale::Smallest,
            seed: 0,
            random: Random(0),
            habits: Habits::default(),
            aim: Aim::Off,
            record,
            position: (0, 1),
            collisions: 0,
            first_size: None,
            part_count: None,
            is_impossible: false,
            has_given_up_largest: false,
            made: 0,
        }
    }

    /// A mistake in one generator must not end the judge, so a panic only means that there is no input.
    pub(super) fn run(&mut self, generator: Generator<'_>, recipe: &Recipe) -> Option<String> {
        catch_unwind(AssertUnwindSafe(|| self.attempts(generator, recipe))).ok().flatten()
    }

    fn attempts(&mut self, generator: Generator<'_>, recipe: &Recipe) -> Option<String> {
        let cap = if let Scale::UpTo(cap) = recipe.scale { cap } else { 0 };
        let mut seeds = Random(scramble(recipe.seed) ^ cap);
        // A record stands for one input, so there is no second attempt at it.
        let attempts = if self.record.is_replaying() { 1 } else { ATTEMPTS };
        let (mark, first_size) = (self.record.mark(), self.first_size);
        for attempt in 0..attempts {
            let scale = scale_of(recipe.scale, attempt);
            self.has_given_up_largest |= recipe.scale == Scale::Largest && scale != Scale::Largest;
            let (random, is_plain) = (seeds.next(), scale == Scale::Largest && attempt >= 2);
            let once = |choices: &mut Choices| {
                (choices.scale, choices.seed, choices.random) = (scale, recipe.seed, Random(random));
                choices.habits = Habits::new(scale, is_plain, &mut choices.random);
                (choices.position, choices.first_size, choices.is_impossible) = ((0, 1), first_size, false);
                choices.record.forget_since(mark);
                generator(choices).filter(|_| !choices.is_impossible)
            };
            self.aim = Aim::Off;
            if recipe.scale == Scale::Edge && attempt < AIMED_ATTEMPTS {
                self.aim = Aim::Watching(Vec::new());
                once(self);
                self.aim.begin(recipe.seed);
            }
            if let Some(text) = once(self) {
                return Some(text);
            }
        }
        None
    }

    /// Draws `count` independent parts of one input, such as the tests of an SWEA problem. Each has
    /// habits of its own, and shrinking may leave fewer. In a largest input only the last `large` parts
    /// are of the largest size.
    pub fn parts(&mut self, count: usize, large: usize, part: Generator<'_>) -> Option<Vec<String>> {
        let scale = if matches!(self.aim, Aim::Aiming { .. }) { Scale::Edge } else { self.scale };
        let seed = self.seed;
        let range = Range::new(1, count as i128);
        let fresh = if scale == Scale::Smallest { range.low } else { range.high };
        let count = self.record.replayed(range, 0).unwrap_or(fresh);
        let count = self.keep(count, range, true) as usize;
        let (mut parts, mut largest_size) = (Vec::new(), None);
        self.times(count, &mut |choices, index| {
            let from_end = (count - 1 - index) as u64;
            let recipe = match scale {
                // Consecutive seeds take a generator's shapes in turn.
                Scale::Largest if from_end < large as u64 => {
                    Recipe { seed: seed.wrapping_mul(large as u64).wrapping_add(from_end), scale }
                }
                Scale::Largest => Recipe { seed: scramble(seed) ^ from_end, scale: Scale::UpTo(FILLER_SIZE) },
                Scale::Edge | Scale::Special => {
                    Recipe { seed: seed.wrapping_mul(count as u64).wrapping_add(from_end), scale }
                }
                _ => Recipe { seed: scramble(seed) ^ from_end, scale },
            };
            choices.first_size = None;
            parts.push(choices.attempts(part, &recipe));
            largest_size = largest_size.max(choices.first_size);
        });
        (self.first_size, self.part_count) = (largest_size, Some(count));
        parts.into_iter().collect()
    }
}
