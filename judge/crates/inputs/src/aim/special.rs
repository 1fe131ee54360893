//! Draws *special inputs*: small inputs of kinds that the edge inputs lack, such as `7 48`, where the second
//! number is just below the square of the first.

use super::goals::is_single;
use super::step::Step;
use crate::draw::Drawn;
use crate::draw::random::{Random, scramble};
use crate::model::range::Range;
use crate::model::{Kind, Model, Role, VarId};
use Twist::{Dozen, EqualDigits, Handful, Multiple, PowerOfTen, Product, Steps, Top};

/// An input may grow by this many values to reach the sizes of its twist.
const GROWTH: i128 = 400;

/// What is special about an input.
#[derive(Clone, Copy, PartialEq)]
enum Twist {
    /// A few random values of up to two digits.
    Handful,
    /// About a dozen random values that are no larger than that, so some elements and some sums are equal.
    Dozen,
    /// The elements are within 2 of their upper bound, and single values are high.
    Top,
    /// A lone value is a square or one less. Of two, the second is just below the square of the first, and a
    /// third is the product of the two before it.
    Product,
    PowerOfTen,
    /// Each single value is 2 to 4 above the one before it.
    Steps,
    /// The first single value is high, so past 2^53 if it can be. The next divides it, or leaves 1.
    Multiple,
    /// Single values have equal digits side by side, as 110 has.
    EqualDigits,
}

/// The variables of a description that a twist can set.
pub(crate) struct Parts {
    /// The counts and lengths that come once in a test.
    pub sizes: Vec<VarId>,
    /// The other integers that come once in a test.
    singles: Vec<VarId>,
    /// The integers inside repeats, apart from vertices and indices.
    elements: Vec<VarId>,
}

impl Parts {
    pub(crate) fn of(model: &Model) -> Parts {
        let mut parts = Parts { sizes: Vec::new(), singles: Vec::new(), elements: Vec::new() };
        for (id, var) in model.vars.iter().enumerate() {
            let is_integer =
                var.role == Role::Printed && var.kind == Kind::Number { places: 0 } && var.members.is_none();
            match (is_single(model, id), var.links.is_size) {
                (true, true) => parts.sizes.push(id),
                (true, false) if is_integer => parts.singles.push(id),
                (false, false) if is_integer && var.links.index_into.is_none() => parts.elements.push(id),
                _ => {}
            }
        }
        parts
    }

    /// How many special inputs are worth a case.
    pub(crate) fn special_count(&self) -> usize {
        self.twists().len()
    }

    /// The twists that suit these variables, with those that find most bugs first.
    fn twists(&self) -> &'static [Twist] {
        match (self.sizes.is_empty() && self.elements.is_empty(), self.singles.len()) {
            (true, 0) => &[],
            (true, 1) => &[Product, PowerOfTen, EqualDigits, Handful, Top, PowerOfTen],
            (true, _) => &[Product, PowerOfTen, Steps, Multiple, Handful, EqualDigits],
            (false, 0) => &[Handful, Dozen, Top],
            (false, _) => &[Handful, Dozen, Top, PowerOfTen],
        }
    }
}

/// Seed 1 has the first twist. Another `redraw` gives another input of the same twist.
pub(super) fn draw(model: &Model, seed: u64, redraw: u64) -> Option<Drawn> {
    let parts = Parts::of(model);
    let twist = parts.twists()[seed.wrapping_sub(1).checked_rem(parts.special_count() as u64)? as usize];
    let (cap, least_sizes): (u64, &[i128]) = if twist == Dozen { (14, &[10, 5]) } else { (7, &[4]) };
    // The values of theme 0 are uniformly random.
    let mut step = Step::new(model, &parts.sizes, (cap, 0), Random(scramble(!seed) ^ redraw))?;
    for &var in &parts.sizes {
        least_sizes.iter().any(|&least| step.pin(var, Range::at_least(least), GROWTH));
    }
    let mut earlier = Vec::new();
    for &var in &parts.singles {
        let is_alone = parts.singles.len() == 1;
        let value = single_value(twist, step.range_of(var), &earlier, is_alone, &mut step.random);
        if step.pin(var, Range::point(value), 0) {
            earlier.push(value);
        }
    }
    for &var in &parts.elements {
        let wish = match twist {
            Top => Range::at_least(step.range_of(var).high - 2),
            Dozen => Range::new(-12, 12),
            _ => Range::new(-99, 99),
        };
        step.pin(var, wish, 0);
    }
    Some(step.drawn)
}

/// `earlier` are the single values that are set already. The result may lie outside `range`.
fn single_value(twist: Twist, range: Range, earlier: &[i128], is_alone: bool, random: &mut Random) -> i128 {
    let mut pick = |low, high| random.within(Range::new(low, high));
    let most_zeros = range.high.max(10).ilog10();
    match (twist, earlier) {
        (Dozen, _) => range.nearest(pick(1, 4)),
        (Product, []) if is_alone => pick(2, range.high.max(4).isqrt()).pow(2) - pick(0, 1),
        (Product, []) => pick(3, 9),
        (Product, &[root]) => root * root - pick(1, 2),
        (Product, &[.., one, other]) => one.saturating_mul(other),
        (PowerOfTen, _) => 10_i128.pow(pick(1, most_zeros.into()) as u32),
        (Steps, []) => range.nearest(pick(1, 6)),
        (Steps, &[.., last]) => last.saturating_add(pick(2, 4)),
        (Multiple, &[.., last]) => (2..=12).rev().find(|divisor| last % divisor <= 1).unwrap_or(1),
        (Top | Multiple, _) => range.high - pick(0, (range.width() / 4) as i128),
        (EqualDigits, _) => pick(1, 9) * if most_zeros < 3 { 11 } else { 110 },
        (Handful, _) => random.within(range.toward(Range::new(-30, 30))),
    }
}
