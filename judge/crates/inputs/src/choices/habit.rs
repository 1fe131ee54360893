//! How fresh sizes and values are drawn.
//!
//! Values spread evenly over their whole range are almost never equal or adjacent, and that is where
//! most bugs are. So each line of a generator gets a *habit* for one input, such as "only 1 to 4".

use std::panic::Location;

use super::Choices;
use crate::draw::random::Random;
use crate::draw::style::{Picker, Scale, Style};
use crate::model::range::Range;

/// The style of the values in the largest inputs, by seed. With `None` each line gets its own.
const LARGEST_STYLES: [Option<Style>; 8] = [
    Some(Style::Uniform),
    Some(Style::Highest),
    Some(Style::Ascending),
    None,
    Some(Style::Descending),
    Some(Style::Few),
    Some(Style::Lowest),
    None,
];

/// The styles that a line may get otherwise. Half of the lines get `Uniform` instead.
const SPECIAL_STYLES: [Style; 12] = [
    Style::Few,
    Style::Few,
    Style::Few,
    Style::Extremes,
    Style::Extremes,
    Style::Magnitudes,
    Style::Magnitudes,
    Style::Equal,
    Style::Ascending,
    Style::Descending,
    Style::Sparse,
    Style::Dense,
];

#[derive(Default)]
pub struct Habits {
    of_values: Vec<(&'static Location<'static>, ValueHabit)>,
    of_sizes: Vec<(&'static Location<'static>, SizeHabit)>,
    /// The window that all lines share in this input, if they do. Values of different lines then meet.
    shared_window: Option<Window>,
    /// Special styles are off, because the generator dropped the inputs that had them.
    is_plain: bool,
}

#[derive(Clone, Copy)]
struct ValueHabit {
    picker: Picker,
    window: Window,
}

/// The part of its range that a value comes from.
#[derive(Clone, Copy)]
enum Window {
    Whole,
    /// At most this far from zero, or from the bound nearest to zero.
    NearZero(i128),
    NearTop(i128),
}

#[derive(Clone, Copy, PartialEq)]
enum SizeHabit {
    Highest,
    Any,
    Lowest,
}

impl Window {
    fn any(cap: u64, random: &mut Random) -> Window {
        let cap = i128::from(cap);
        let reach = [1, 2, 3, cap, cap, 2 * cap + 2, 5 * cap + 5][random.index(7)];
        match random.index(12) {
            0..4 => Window::Whole,
            4 => Window::NearTop(reach),
            _ => Window::NearZero(reach),
        }
    }

    /// The window is doubled for each collision, so that distinct values find room.
    fn of(self, range: Range, collisions: u32) -> Range {
        let (centre, reach) = match self {
            Window::Whole => return range,
            Window::NearZero(reach) => (range.nearest(0), reach),
            Window::NearTop(reach) => (range.high, reach),
        };
        let reach = reach << collisions.min(64);
        range.intersect(Range::new(centre - reach, centre + reach))
    }
}

impl Habits {
    pub fn new(scale: Scale, is_plain: bool, random: &mut Random) -> Habits {
        let shared_window = match scale {
            Scale::Smallest => Some(Window::NearZero(1)),
            Scale::UpTo(cap) if random.one_in(2) => Some(Window::any(cap, random)),
            Scale::UpTo(_) | Scale::Edge | Scale::Special => None,
            Scale::Largest => Some(Window::Whole),
        };
        Habits { shared_window, is_plain, ..Habits::default() }
    }
}

impl Choices {
    pub(super) fn fresh_int(&mut self, place: &'static Location<'static>, range: Range) -> i128 {
        if self.scale == Scale::Smallest && self.collisions == 0 {
            return range.nearest(0);
        }
        let ValueHabit { picker, window } = self.value_habit(place);
        let range = window.of(range, self.collisions);
        if self.collisions > 0 {
            return self.random.within(range);
        }
        picker.pick(range, self.position.0, self.position.1, &mut self.random)
    }

    fn value_habit(&mut self, place: &'static Location<'static>) -> ValueHabit {
        for (known, habit) in &self.habits.of_values {
            if is_same(known, place) {
                return *habit;
            }
        }
        let random = &mut self.random;
        let (of_seed, cap) = match self.scale {
            Scale::Largest => (LARGEST_STYLES[(self.seed % LARGEST_STYLES.len() as u64) as usize], 0),
            Scale::UpTo(cap) => (None, cap),
            Scale::Edge | Scale::Special => (None, Scale::EDGE_SIZE),
            Scale::Smallest => (None, 1),
        };
        let style = match of_seed {
            _ if self.habits.is_plain => Style::Uniform,
            Some(style) => style,
            None if random.one_in(2) => Style::Uniform,
            None => SPECIAL_STYLES[random.index(SPECIAL_STYLES.len())],
        };
        let window = self.habits.shared_window.unwrap_or_else(|| Window::any(cap, random));
        let habit = ValueHabit { picker: Picker::new(Some(style), random), window };
        self.habits.of_values.push((place, habit));
        habit
    }

    pub(super) fn fresh_size(&mut self, place: &'static Location<'static>, range: Range) -> i128 {
        let habit = self.size_habit(place);
        let top = match self.scale {
            Scale::Smallest => range.low,
            Scale::UpTo(cap) => i128::from(cap).max(range.low + i128::from(cap) / 2),
            Scale::Edge | Scale::Special => range.low + i128::from(Scale::EDGE_SIZE),
            Scale::Largest => range.high,
        };
        let range = Range::new(range.low, range.nearest(top + i128::from(self.collisions / 2)));
        match habit {
            SizeHabit::Highest if self.collisions == 0 => range.high,
            SizeHabit::Lowest if self.collisions == 0 => range.low,
            _ => self.random.within(range),
        }
    }

    fn size_habit(&mut self, place: &'static Location<'static>) -> SizeHabit {
        for (known, habit) in &self.habits.of_sizes {
            if is_same(known, place) {
                return *habit;
            }
        }
        let is_first = self.habits.of_sizes.is_empty();
        let habit = match (self.scale, self.random.index(10)) {
            // In two of the largest inputs, all sizes are at their bounds together.
            (Scale::Largest, _) if is_first || self.seed % 8 < 2 => SizeHabit::Highest,
            (Scale::Largest, 0..5) => SizeHabit::Highest,
            (Scale::UpTo(_), 0..6) if is_first => SizeHabit::Highest,
            (Scale::UpTo(_), 0..2) => SizeHabit::Highest,
            (_, 9) if !is_first => SizeHabit::Lowest,
            _ => SizeHabit::Any,
        };
        self.habits.of_sizes.push((place, habit));
        habit
    }
}

/// Compares no file names, which would be slow for a million values. A generator lies in one file.
fn is_same(one: &Location<'_>, other: &Location<'_>) -> bool {
    one.line() == other.line() && one.column() == other.column()
}
