//! Inputs that a Rust function draws, one choice at a time.
//!
//! A description cannot say "a maze with an exit" or "a chat log". A function can, and what it draws
//! still shrinks: every choice is recorded, `shrink` edits the record, and the function runs again on
//! the edited record. So each input that is tried has come from the function, and keeps its rules.
//!
//! ```text
//! let scores = choices.list(1..=1000, |choices| choices.int(0..=100));   // 70, 0, 95
//! record:  size 3, repeat [[70], [0], [95]]
//! edited:  size 2, repeat [[70], [95]]                                   // the function now gives 70, 95
//! ```

mod aim;
mod attempts;
mod collections;
mod graphs;
mod habit;
mod record;
mod shrink;
mod suite;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::panic::Location;

use crate::draw::random::Random;
use crate::draw::style::Scale;
use crate::model::range::Range;
use aim::Aim;
pub use attempts::{Chosen, Generator, draw};
use habit::Habits;
use record::{Choice, Number, Record};
pub use shrink::shrink;
pub use suite::suite;

/// A generator that makes this many choices is stuck in a loop.
const MOST_CHOICES: u64 = 50_000_000;

/// The source of every choice that a generator makes.
///
/// Do not draw in a loop until a value suits you: in an input whose values are all equal, that loop
/// never ends. Use [`Choices::unique`], or return `None` to have the whole input drawn again.
pub struct Choices {
    scale: Scale,
    seed: u64,
    random: Random,
    habits: Habits,
    aim: Aim,
    record: Record,
    /// The position in the innermost [`Choices::repeat`], and the length of that.
    position: (u64, u64),
    /// How often the current item of [`Choices::unique`] has turned out to be taken.
    collisions: u32,
    first_size: Option<usize>,
    /// How many [`Choices::parts`] the input has, if it has any.
    part_count: Option<usize>,
    /// A choice was asked for that has no possible value, so this input is dropped.
    is_impossible: bool,
    /// The generator dropped its largest inputs, and a smaller one was drawn instead.
    has_given_up_largest: bool,
    made: u64,
}

impl Choices {
    /// A count or a length. It is small in small inputs, and at its upper bound in the largest.
    #[track_caller]
    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let range = self.possible(*range.start() as i128, *range.end() as i128);
        let size = match self.record.replayed(range, self.collisions) {
            Some(size) => size,
            None => self.fresh_size(Location::caller(), range),
        };
        self.first_size.get_or_insert(size as usize);
        self.keep(size, range, true) as usize
    }

    /// A value. Each line of the generator gets a habit for the whole input: its values may be near
    /// zero, all equal, ascending, at their bounds, and so on.
    #[track_caller]
    pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.int_at(Location::caller(), range)
    }

    fn int_at(&mut self, place: &'static Location<'static>, range: RangeInclusive<i64>) -> i64 {
        let range = self.possible(*range.start() as i128, *range.end() as i128);
        let value = match self.record.replayed(range, self.collisions) {
            Some(value) => value,
            None => {
                let drawn = self.fresh_int(place, range);
                self.aim.adjust(drawn, range, self.position == (0, 1) && self.collisions == 0)
            }
        };
        self.keep(value, range, false)
    }

    /// A value of which each is as likely as any other, in every input.
    pub fn uniform(&mut self, range: RangeInclusive<i64>) -> i64 {
        let range = self.possible(*range.start() as i128, *range.end() as i128);
        let value = match self.record.replayed(range, self.collisions) {
            Some(value) => value,
            None if self.scale == Scale::Smallest && self.collisions == 0 => range.nearest(0),
            None => self.random.within(range),
        };
        self.keep(value, range, false)
    }

    /// A position in a list of `length` items.
    pub fn index(&mut self, length: usize) -> usize {
        self.uniform(0..=length as i64 - 1) as usize
    }

    /// One of the items. Put the simplest first, because shrinking moves towards it.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())].clone()
    }

    /// True in `percent` of 100 cases. Shrinking moves towards false.
    pub fn chance(&mut self, percent: usize) -> bool {
        let is_true = self.scale != Scale::Smallest && self.random.index(100) < percent;
        let possible = Range::new(i128::from(percent >= 100), i128::from(percent > 0));
        self.prefer(is_true.into(), possible) == 1
    }

    /// Which of `count` kinds of input to build. The largest cases of a run take the kinds in turn, so
    /// put those that defeat slow solutions among the first five.
    pub fn shape(&mut self, count: usize) -> usize {
        let shape = match self.scale {
            Scale::Smallest => 0,
            Scale::UpTo(_) | Scale::Edge | Scale::Special => self.random.index(count),
            Scale::Largest => (self.seed % count as u64) as usize,
        };
        self.prefer(shape as i128, Range::new(0, count as i128 - 1)) as usize
    }

    /// Calls `item` for each position from 0 to `count - 1`. Unlike a `for` loop, this lets shrinking
    /// remove an item from the middle, if `count` came from [`Choices::size`].
    pub fn times(&mut self, count: usize, item: &mut dyn FnMut(&mut Choices, usize)) {
        let outer_position = self.position;
        let mut repeat = self.record.begin_repeat(self.collisions);
        for index in 0..count {
            self.position = (index as u64, count as u64);
            self.record.begin_item(&mut repeat);
            item(self, index);
            self.record.end_item(&mut repeat);
        }
        self.record.end_repeat(repeat);
        self.position = outer_position;
    }

    /// Records `value` as a choice from `range`. When a record is replayed, its value is taken instead.
    fn prefer(&mut self, value: i128, range: Range) -> i64 {
        let value = self.record.replayed(range, self.collisions).unwrap_or(range.nearest(value));
        self.keep(value, range, false)
    }

    fn possible(&mut self, low: i128, high: i128) -> Range {
        self.is_impossible |= low > high;
        Range::new(low, if low > high { low } else { high })
    }

    fn keep(&mut self, value: i128, range: Range, is_size: bool) -> i64 {
        self.made += 1;
        assert!(self.made < MOST_CHOICES, "the generator never stops drawing");
        if let Some(recorded) = &mut self.record.recorded {
            let simplest = range.nearest(0) as i64;
            recorded.push(Choice::Number(Number { value: value as i64, simplest, is_size }));
        }
        value as i64
    }
}
