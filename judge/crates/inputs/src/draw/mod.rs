//! Draws a valid input from a seed and a scale.
//!
//! | Step | Files | For `n` / `a[n]`, seed 5 and sizes up to 4 |
//! |---|---|---|
//! | The seed picks a theme | `style` | Ascending values |
//! | The sizes are planned | `sizes` | `n` may be at most 4 |
//! | Each value is chosen | `choose`, `totals`, `distinct`, `edges`, `fit` | `n` is 3, and `a` is 2, 5, 6 |
//! | The rules are kept | `attempt`, `sort` | A value that breaks one is replaced |
//!
//! At a dead end, the value is tried again, then its iteration, and then the whole input with other
//! sizes. The work is limited, and an input is returned only if it passes `check`.

mod attempt;
pub(crate) mod carve;
mod choose;
mod distinct;
pub(crate) mod edges;
mod fit;
mod lend;
pub(crate) mod random;
pub(crate) mod sizes;
mod sort;
pub(crate) mod style;
pub(crate) mod suite;
mod totals;

use crate::check::check;
use crate::model::range::Range;
use crate::model::{MOST_VALUES, Model, ROOT};
use crate::resolve::bounds::unsatisfiable;
use crate::source::Mistake;
use crate::tape::print::print;
use attempt::{DeadEnd, Drawer};
use choose::Chooser;
use random::Random;
use style::{Priority, Recipe, Scale, THEMES};

const ATTEMPTS: u32 = 120;
/// From this attempt on, the recipe's scale is given up, and any small input will do.
const FIRST_FALLBACK_ATTEMPT: u32 = 40;
/// The steps that all attempts together may take.
const MOST_WORK: i128 = 6 * MOST_VALUES;

/// A valid input.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub(crate) tape: Vec<i128>,
    pub(crate) text: Vec<u8>,
    /// It was to be the largest, but only a smaller input could be mended to meet the `require` lines.
    pub falls_short: bool,
}

impl Drawn {
    pub(crate) fn new(tape: Vec<i128>, text: Vec<u8>) -> Drawn {
        Drawn { tape, text, falls_short: false }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }
}

/// If all attempts fail, the error names the line that stopped most of them.
pub(crate) fn draw(model: &Model, recipe: &Recipe) -> Result<Drawn, Mistake> {
    draw_in_attempts(model, recipe, ATTEMPTS)
}

pub(crate) fn draw_in_attempts(model: &Model, recipe: &Recipe, attempts: u32) -> Result<Drawn, Mistake> {
    let theme = THEMES[(recipe.seed % THEMES.len() as u64) as usize];
    let mut seeds = Random(recipe.seed);
    let (mut value_limit, mut work) = (MOST_VALUES, MOST_WORK);
    let mut blamed_lines = Vec::new();
    // Planning is slow, so the last plan is kept for as long as attempts ask for the same one.
    let mut last_plan = None;
    for attempt in 0..attempts {
        let (cap, most_values) = match recipe.scale {
            _ if attempt >= FIRST_FALLBACK_ATTEMPT => {
                (2 << ((attempt - FIRST_FALLBACK_ATTEMPT) / 8), MOST_VALUES / 100)
            }
            Scale::Smallest => ((attempt / 4).into(), MOST_VALUES),
            Scale::UpTo(cap) => (cap.into(), value_limit),
            Scale::Edge | Scale::Special => (Scale::EDGE_SIZE.into(), value_limit),
            Scale::Largest => (Range::ALL.high, value_limit),
        };
        // Favouring one size may be what fails: many distinct texts cannot all be one letter long.
        let priority = if attempt < 3 { theme.priority } else { Priority::Even };
        let request = (cap, priority, most_values);
        let sizes = match last_plan {
            Some((last_request, sizes)) if last_request == request => sizes,
            _ => sizes::plan(model, cap, priority, most_values),
        };
        last_plan = Some((request, sizes.clone()));
        if attempt == 0 {
            work = work.min(sizes.cost.saturating_mul(30).saturating_add(1_000_000));
        }
        let allowed = sizes.cost.saturating_mul(8).saturating_add(5000).min(work);
        let chooser = Chooser::new(model, theme, recipe.scale, sizes.goals, attempt, Random(seeds.next()));
        let (outcome, tape) = {
            // The drawer's memory is freed before the check takes its own.
            let mut drawer = Drawer::new(model, sizes.base, chooser, (theme, attempt), allowed);
            let outcome = drawer.iteration(ROOT);
            work -= allowed - drawer.work;
            (outcome, drawer.tape)
        };
        match outcome.and_then(|()| print_and_check(model, tape)) {
            Ok(drawn) => return Ok(drawn),
            Err(DeadEnd(line)) => blamed_lines.push(line),
        }
        // A large input gets smaller after each failure, so that work is left for small ones.
        if attempt > 0 && sizes.cost > 100 {
            value_limit = (sizes.cost / 3 * 2).min(work / 12).max(100);
        }
    }
    let times_blamed = |line: &usize| blamed_lines.iter().filter(|&other| other == line).count();
    Err(unsatisfiable(model, blamed_lines.iter().copied().max_by_key(times_blamed).unwrap_or(0)))
}

fn print_and_check(model: &Model, tape: Vec<i128>) -> Result<Drawn, DeadEnd> {
    let text = print(model, ROOT, &tape);
    check(model, &text).map_err(|breach| DeadEnd(breach.line))?;
    Ok(Drawn::new(tape, text))
}
