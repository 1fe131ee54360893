//! How inputs vary. A seed stands for a *theme*, which says in what style values are picked, what shape
//! a graph has, and so on.
//!
//! Purely random inputs miss most bugs. So seed 7 makes all values equal, and seed 3 makes a tree a path.

use super::random::Random;
use crate::model::range::Range;

/// How large an input is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scale {
    /// Every count and value is at its lower bound, as far as the constraints allow.
    Smallest,
    /// Counts and lengths are at most this, unless their lower bounds are higher.
    UpTo(u64),
    /// Counts and lengths are as large as the constraints and the limit on values allow.
    Largest,
    /// A tiny input whose single values are at special places, such as 0, a bound, or the sum of an array.
    Edge,
    /// A small input with a coincidence between its values. Only a description has these; elsewhere it is
    /// the same as `Edge`.
    Special,
}

impl Scale {
    /// The size that stands for [`Scale::Edge`] where values cannot be aimed, as with a generator program.
    pub const EDGE_SIZE: u64 = 6;
}

/// Everything that decides which input a description gives.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub seed: u64,
    pub scale: Scale,
}

/// How the values of one variable are picked from its range. The examples are for 0 to 99.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// `41 7 88 63`
    Uniform,
    /// `99 99 99 99`
    Highest,
    /// `0 0 0 0`
    Lowest,
    /// `41 41 41 41`
    Equal,
    /// `7 41 63 88`
    Ascending,
    /// `88 63 41 7`
    Descending,
    /// Two to four values come again and again: `41 7 7 41`.
    Few,
    /// The bounds, their neighbours, and zero: `99 0 1 98`.
    Extremes,
    /// Below zero if the range allows it, and otherwise from its lower half.
    Negative,
    /// Short numbers are as likely as long ones: `1 63 5 12`.
    Magnitudes,
    /// Mostly zero: `0 0 41 0`.
    Sparse,
    /// Mostly the upper bound: `99 41 99 99`.
    Dense,
    /// `41 7 41 7`
    Alternating,
    /// Just above the lower bound, which leaves room for a long chain of values that must rise.
    Creeping,
}

/// The shape of the tree that a graph is built on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Random,
    Path,
    Star,
    Binary,
    /// Each vertex hangs from one of the three before it.
    Deep,
    /// A path with a leaf at each vertex.
    Caterpillar,
    /// Two trees, if the graph need not be connected.
    Split,
    /// Random edges with no tree under them, if the graph need not be connected.
    Scattered,
}

/// Which sizes get room first when they cannot all be at their bounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    Even,
    First,
    Last,
}

/// Which values use their whole range even in a small input. The others stay near zero, where they
/// are easy to read.
#[derive(Clone, Copy)]
pub(crate) enum FullRange {
    Nothing,
    Arrays,
    Everything,
}

#[derive(Clone, Copy)]
pub(crate) struct Theme {
    /// With `None`, each variable gets a random style of its own.
    pub style: Option<Style>,
    pub shape: Shape,
    pub priority: Priority,
    pub full_range: FullRange,
}

const fn theme(style: Option<Style>, shape: Shape, priority: Priority, full_range: FullRange) -> Theme {
    Theme { style, shape, priority, full_range }
}

/// A seed's theme is `THEMES[seed % 16]`, so sixteen seeds in a row go through all of them.
pub(crate) const THEMES: [Theme; 16] = [
    theme(Some(Style::Uniform), Shape::Random, Priority::Even, FullRange::Nothing),
    theme(None, Shape::Scattered, Priority::Last, FullRange::Nothing),
    theme(Some(Style::Few), Shape::Split, Priority::First, FullRange::Nothing),
    theme(Some(Style::Highest), Shape::Path, Priority::Last, FullRange::Everything),
    theme(Some(Style::Negative), Shape::Binary, Priority::Even, FullRange::Nothing),
    theme(Some(Style::Ascending), Shape::Path, Priority::Last, FullRange::Nothing),
    theme(None, Shape::Deep, Priority::Even, FullRange::Nothing),
    theme(Some(Style::Equal), Shape::Star, Priority::Last, FullRange::Nothing),
    theme(Some(Style::Uniform), Shape::Scattered, Priority::First, FullRange::Arrays),
    theme(Some(Style::Descending), Shape::Caterpillar, Priority::Last, FullRange::Nothing),
    theme(Some(Style::Sparse), Shape::Split, Priority::Even, FullRange::Nothing),
    theme(Some(Style::Lowest), Shape::Star, Priority::Even, FullRange::Everything),
    theme(None, Shape::Random, Priority::First, FullRange::Nothing),
    theme(Some(Style::Dense), Shape::Deep, Priority::Even, FullRange::Nothing),
    theme(Some(Style::Extremes), Shape::Split, Priority::Last, FullRange::Arrays),
    theme(Some(Style::Magnitudes), Shape::Scattered, Priority::Even, FullRange::Everything),
];

impl Shape {
    pub(crate) fn any(random: &mut Random) -> Shape {
        THEMES[random.index(THEMES.len())].shape
    }
}

/// Picks one variable's values in a style, and remembers what must stay the same from value to value.
#[derive(Clone, Copy)]
pub(crate) struct Picker {
    pub style: Style,
    /// The seed of the values that `Equal`, `Few` and `Alternating` keep coming back to.
    favourites: u64,
    /// For `Few`, how many values there are. For `Sparse` and `Dense`, one value in this many is random.
    degree: usize,
}

impl Picker {
    /// With `None`, the style is chosen at random.
    pub(crate) fn new(style: Option<Style>, random: &mut Random) -> Picker {
        use Style::*;
        let any = [
            Uniform,
            Uniform,
            Uniform,
            Uniform,
            Few,
            Few,
            Equal,
            Ascending,
            Descending,
            Extremes,
            Sparse,
            Dense,
            Alternating,
        ];
        let style = style.unwrap_or_else(|| any[random.index(any.len())]);
        let degree = if style == Few { 2 + random.index(3) } else { [4, 4, 8, 30][random.index(4)] };
        Picker { style, favourites: random.next(), degree }
    }

    /// Picks the value for one of `count` iterations.
    #[inline]
    pub(crate) fn pick(&self, range: Range, iteration: u64, count: u64, random: &mut Random) -> i128 {
        let favourite = |which: u64| Random(self.favourites ^ which).within(range);
        match self.style {
            Style::Highest => range.high,
            Style::Lowest => range.low,
            Style::Equal => favourite(0),
            Style::Few => favourite(random.index(self.degree) as u64),
            Style::Alternating if range.width() < 4 => [range.low, range.high][(iteration % 2) as usize],
            Style::Alternating => favourite(iteration % 2),
            Style::Ascending => from_part(range, iteration, count, random),
            Style::Descending => from_part(range, count - 1 - iteration, count, random),
            Style::Creeping => from_part(range, 0, count - iteration, random),
            Style::Extremes => {
                let (low, high) = (range.low, range.high);
                range.nearest([low, high, low, high, low + 1, high - 1, 0][random.index(7)])
            }
            Style::Negative if range.low < 0 => random.within(range.toward(Range::at_most(-1))),
            Style::Negative => random.within(Range::new(range.low, range.low.midpoint(range.high))),
            Style::Magnitudes => {
                let bits = 128 - range.magnitude().high.leading_zeros();
                let most = i128::MAX >> (127 - random.index(bits as usize + 1));
                random.within(range.toward(Range::new(-most, most)))
            }
            Style::Sparse if !random.one_in(self.degree) => range.nearest(0),
            Style::Dense if !random.one_in(self.degree) => range.high,
            Style::Uniform | Style::Sparse | Style::Dense => random.within(range),
        }
    }
}

/// Cuts the range into `count` equal parts, and picks a value from the part with this index.
fn from_part(range: Range, index: u64, count: u64, random: &mut Random) -> i128 {
    let (values, count) = (range.width() + 1, u128::from(count));
    let (step, spare) = (values / count, values % count);
    let start = step * u128::from(index) + spare * u128::from(index) / count;
    range.low.wrapping_add_unsigned(start + random.up_to(step.saturating_sub(1)))
}
