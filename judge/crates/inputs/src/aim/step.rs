//! Draws one edge input.
//!
//! A goal such as `k = 0` is *pinned*: the range of `k` is narrowed to it and the input is drawn again, so
//! that the other values fit. A goal such as `k = sum(a)` is known only afterwards, and is written into
//! the finished input.

use super::goals::{Agenda, Goal, is_single};
use super::kinship::{consecutive_rows, related_rows};
use super::plan::{Plan, Sizes, Values, plan};
use super::related::{Place, valid_input};
use crate::check::check;
use crate::draw::random::{Random, scramble};
use crate::draw::style::{Picker, Recipe, Scale, Style, THEMES};
use crate::draw::suite::size_for_values;
use crate::draw::{Drawn, draw_in_attempts, sizes};
use crate::model::range::Range;
use crate::model::{Layout, Model, ROOT, Role, Scope, VarId};
use judge_base::order::Order;

/// A pin that needs more attempts than this is given up.
const ATTEMPTS_WITH_PIN: u32 = 6;
/// An edge input has about this many values at most, unless the smallest input has more.
const MOST_VALUES: u64 = 2000;
/// With `k ≤ n`, a high `k` needs a long input. It may grow by this many values to reach a bound, and
/// higher bounds are left to the largest cases.
const GROWTH_FOR_BOUND: i128 = 1000;
/// The length of the long list in [`Sizes::Many`].
const MANY_LINES: i128 = 40;
/// How many goals one value tries in one input.
const GOALS_TRIED: usize = 8;

pub(super) struct Step<'a> {
    model: &'a Model,
    /// The model with the pins so far.
    pinned: Model,
    recipe: Recipe,
    pub drawn: Drawn,
    pub random: Random,
}

/// Draws the edge input at this position, and notes in the agendas which goals it meets.
pub(super) fn draw(model: &Model, agendas: &mut [Agenda], position: u64, redraw: u64) -> Option<Drawn> {
    let random = Random(scramble(position) ^ redraw);
    let Plan { sizes, theme, values } = plan(position, redraw);
    let size_vars: Vec<VarId> =
        (0..model.vars.len()).filter(|&var| is_single(model, var) && model.vars[var].links.is_size).collect();
    let cap = if let Sizes::Roomy(cap) | Sizes::UpTo(cap) = sizes { cap } else { 5 };
    let mut step = Step::new(model, &size_vars, (cap, theme), random)?;

    step.pin_sizes(sizes, &size_vars);
    // A thin input meets no goals, since it is too small to show what they do. Nor do many tests, which
    // would all get the same.
    let has_tests = model.scopes[1..].iter().any(|scope| scope.holds_tests);
    let meets_goals = match (sizes, values) {
        (_, Values::AllClose | Values::Wide) => false,
        (Sizes::Thin(_), _) => size_vars.is_empty(),
        (Sizes::Many, _) => !has_tests,
        _ => true,
    };
    let waiting = if meets_goals { step.pin_goals(agendas, position) } else { Vec::new() };
    step.pin_values(values, agendas);
    if values == Values::Consecutive {
        let tape = consecutive_rows(model, &step.drawn, &mut step.random);
        step.take_if_valid(tape);
    } else if position % 3 != 2
        && let Some(tape) = related_rows(model, &step.drawn, &mut step.random)
    {
        step.take_if_valid(tape);
    }
    step.write_goals(agendas, waiting);
    Some(step.drawn)
}

/// The index of an agenda whose next goal needs the finished input, and the goals that it may still try.
type Waiting = (usize, Vec<Goal>);

impl<'a> Step<'a> {
    /// Draws a first input in this theme, with sizes up to about `cap`.
    pub(super) fn new(
        model: &'a Model,
        size_vars: &[VarId],
        (cap, theme): (u64, u64),
        mut random: Random,
    ) -> Option<Step<'a>> {
        // With `10 ≤ n`, a cap of 5 would always give 10.
        let floor = size_vars.iter().map(|&var| model.ranges[var].low).max().unwrap_or(0);
        let cap = cap.min(size_for_values(model, MOST_VALUES)) + (floor - 2).clamp(0, 1000) as u64;
        let seed = (random.next() >> 8) * THEMES.len() as u64 + theme;
        let recipe = Recipe { seed, scale: Scale::UpTo(cap) };
        let drawn = crate::draw::draw(model, &recipe).ok()?;
        Some(Step { model, pinned: model.clone(), recipe, drawn, random })
    }

    /// What the pins so far leave of the variable's range.
    pub(super) fn range_of(&self, var: VarId) -> Range {
        self.pinned.ranges[var]
    }

    fn pin_sizes(&mut self, sizes: Sizes, size_vars: &[VarId]) {
        let (model, growth) = (self.model, MOST_VALUES.into());
        let is_list = |scope: &&Scope| scope.layout == Layout::Lines && scope.path.len() == 1;
        if let (Sizes::Many, Some(list)) = (sizes, model.scopes.iter().rfind(is_list)) {
            for var in list.count.vars() {
                self.pin(var, Range::at_least(model.ranges[var].nearest(MANY_LINES)), growth);
            }
            return;
        }
        for (index, &var) in size_vars.iter().enumerate() {
            let wish = match sizes {
                Sizes::UpTo(_) => continue,
                Sizes::Thin(first) if (first + 2 * index) % 3 < 2 => {
                    Range::point(model.ranges[var].low + ((first + 2 * index) % 3) as i128)
                }
                Sizes::Rising => Range::point(model.ranges[var].low.max(3) + index as i128),
                _ => Range::at_least(3),
            };
            self.pin(var, wish, growth);
        }
    }

    fn pin_values(&mut self, values: Values, agendas: &[Agenda]) {
        let model = self.model;
        let (reach, is_at_top) = (1 + self.random.index(3) as i128, self.random.one_in(6));
        for (id, var) in model.vars.iter().enumerate() {
            let is_single = agendas.iter().any(|agenda| agenda.var == id);
            // Sizes, vertices and indices are small already.
            let is_data = var.role == Role::Printed && !var.links.is_size && var.links.index_into.is_none();
            let indices = var.indices_in(self.pinned.ranges[id]);
            let reach = match values {
                Values::Wide if is_single && !indices.is_empty() => {
                    let value = var.value_at(self.random.within(indices));
                    self.pin(id, Range::point(value), 0);
                    continue;
                }
                Values::AllClose if is_single => 2 * reach + 1,
                Values::Close | Values::AllClose if !is_single => reach,
                _ => continue,
            };
            if is_data && indices.width() > 4 && !indices.is_empty() {
                // Letters come from either end of the alphabet. Numbers stay near zero, where they meet.
                let centre =
                    if is_at_top && var.members.is_some() { indices.high } else { indices.nearest(0) };
                let window = indices.intersect(Range::point(centre).plus(Range::new(-reach, reach)));
                self.pin(id, Range::new(var.value_at(window.low), var.value_at(window.high)), 0);
            }
        }
    }

    fn take_if_valid(&mut self, tape: Vec<i128>) {
        if let Some(drawn) = valid_input(self.model, tape) {
            self.drawn = drawn;
        }
    }

    fn pin_goals(&mut self, agendas: &mut [Agenda], position: u64) -> Vec<Waiting> {
        // With `l < r`, the goal of one may rule out that of the other. So they take turns to choose first.
        let first = position.checked_rem(agendas.len() as u64).unwrap_or(0) as usize;
        let order: Vec<usize> = (first..agendas.len()).chain(0..first).collect();
        let mut waiting = Vec::new();
        for index in order {
            let agenda = &mut agendas[index];
            let mut goals = agenda.goals();
            goals.truncate(GOALS_TRIED);
            for (at, &goal) in goals.iter().enumerate() {
                if matches!(goal, Goal::Related(..)) {
                    waiting.push((index, goals[at..].to_vec()));
                    break;
                }
                let value = self.unrelated_value(agenda.var, goal);
                let growth = if matches!(goal, Goal::Exactly(_)) { GROWTH_FOR_BOUND } else { 0 };
                if value.is_none_or(|value| self.pin(agenda.var, Range::point(value), growth)) {
                    agenda.note_met(goal);
                    break;
                }
                agenda.note_failed(goal);
            }
        }
        waiting
    }

    fn write_goals(&mut self, agendas: &mut [Agenda], mut waiting: Vec<Waiting>) {
        // Later values are mostly related to earlier ones, so those must be settled first.
        waiting.order_by_key(|(index, _)| *index);
        for (index, goals) in waiting {
            let agenda = &mut agendas[index];
            for goal in goals {
                if self.write(agenda.var, goal).is_some() {
                    agenda.note_met(goal);
                    break;
                }
                agenda.note_failed(goal);
            }
        }
    }

    /// Draws the input again with the variable in `wish`. Returns false, and changes nothing, if that fails,
    /// or if the input would need over `growth` more values than it has.
    pub(super) fn pin(&mut self, var: VarId, wish: Range, growth: i128) -> bool {
        let mut ranges = self.pinned.ranges.clone();
        ranges[var] = ranges[var].intersect(wish);
        if ranges[var].is_empty() || self.model.propagate(&mut ranges).is_err() {
            return false;
        }
        let least = sizes::cost(self.model, ROOT, &self.pinned.ranges);
        if sizes::cost(self.model, ROOT, &ranges) > least.max(self.drawn.tape.len() as i128) + growth {
            return false;
        }
        let before = std::mem::replace(&mut self.pinned.ranges, ranges);
        match draw_in_attempts(&self.pinned, &self.recipe, ATTEMPTS_WITH_PIN) {
            Ok(drawn) if check(self.model, &drawn.text).is_ok() => {
                self.drawn = drawn;
                true
            }
            _ => {
                self.pinned.ranges = before;
                false
            }
        }
    }

    /// Writes the goal's value into the finished input. `None` if the input would not be valid.
    fn write(&mut self, var: VarId, goal: Goal) -> Option<()> {
        let unrelated = self.unrelated_value(var, goal);
        let place = Place::of(self.model, &self.drawn, var)?;
        let value = match goal {
            Goal::Related(source, offset) => place.read(source, &mut self.random)?.checked_add(offset)?,
            Goal::Free => return Some(()),
            _ => unrelated?,
        };
        self.drawn = place.with(value)?;
        Some(())
    }

    /// The value of a goal that does not depend on the rest of the input, if it asks for one.
    fn unrelated_value(&mut self, var: VarId, goal: Goal) -> Option<i128> {
        let (range, random) = (self.pinned.ranges[var], &mut self.random);
        match goal {
            Goal::Exactly(value) => Some(value),
            Goal::Anywhere => Some(random.within(range)),
            Goal::Digits(digits) => {
                let wish = Range::new(10_i128.pow(digits - 1), 10_i128.pow(digits) - 1);
                let is_negative = range.high < wish.low || (range.low <= -wish.low && random.one_in(3));
                Some(random.within(range.toward(if is_negative { wish.negated() } else { wish })))
            }
            Goal::Round => Some(round(range, random)),
            Goal::Free | Goal::Related(..) => None,
        }
    }
}

/// A number at which something often changes: one more digit or bit, or a root that is just whole.
fn round(range: Range, random: &mut Random) -> i128 {
    let style = if random.one_in(2) { Style::Uniform } else { Style::Magnitudes };
    let near = Picker::new(Some(style), random).pick(range, 0, 1, random);
    let size = near.abs().max(1);
    let power = match random.index(6) {
        0 | 1 => 10_i128.pow(size.ilog10()),
        2 | 3 => 1 << size.ilog2(),
        4 => size.isqrt().pow(2),
        _ => Range::new(1, 1 << 42).last_where(&mut |root| root.pow(3) <= size).pow(3),
    };
    range.nearest((power + [0, 0, -1, 1][random.index(4)]) * near.signum())
}
