//! Makes a failing input small, by editing its tape and asking whether the result still fails.
//!
//! Say that a solution fails whenever two values are equal, as in `5` / `830 17 4 830 9`. Then `counts`
//! cuts that down to `2` / `830 830`, and `values` lowers it to `2` / `0 0`. The two take turns until
//! neither helps.

mod borrowed;
mod counts;
mod edit;
mod graphs;
mod values;

use crate::check::check;
use crate::draw::Drawn;
use crate::model::{Model, ROOT};
use crate::require::{self, Requirement};
use crate::tape::cells::{Cell, outline};
use crate::tape::print::print;
use crate::walk::number_set::{NumberSet, fingerprint};
use edit::Edit;

/// How many inputs are tried at most.
const MOST_CALLS: usize = 1000;
/// How many cells may be copied without finding a valid input to try. The caller can stop the search
/// only when it is asked about one, so this keeps a search among invalid inputs short.
const MOST_WORK: usize = 20_000_000;
/// About how much more work it is to mend an input than to copy it.
const WORK_OF_MENDING: usize = 300;
/// With more cells or stretches than about this many, trying each one takes too long.
const FEW: usize = 48;

struct Shrinker<'a> {
    model: &'a Model,
    requirements: &'a [Requirement],
    /// The simplest failing input so far.
    best: Drawn,
    /// What each cell of its tape holds.
    cells: Vec<Cell>,
    /// The fingerprints of the inputs that `still_fails` was asked about.
    tried: NumberSet,
    /// The work since `still_fails` was last asked. See [`MOST_WORK`].
    work: usize,
    still_fails: &'a mut dyn FnMut(&[u8]) -> Option<bool>,
    stopped: bool,
}

pub(crate) fn shrink(
    model: &Model,
    requirements: &[Requirement],
    drawn: Drawn,
    still_fails: &mut dyn FnMut(&[u8]) -> Option<bool>,
) -> Drawn {
    let (cells, tried) = Default::default();
    let mut shrinker =
        Shrinker { model, requirements, best: drawn, cells, tried, work: 0, still_fails, stopped: false };
    outline(model, ROOT, &shrinker.best.tape, &mut shrinker.cells);
    loop {
        let before = complexity(&shrinker.best.tape);
        shrinker.shorten();
        shrinker.simplify();
        if shrinker.stopped || complexity(&shrinker.best.tape) == before {
            return shrinker.best;
        }
    }
}

/// How complex a tape is: first its length, and then how far its values are from zero. That sum is too
/// large for 128 bits, so it comes in two halves. Each accepted edit lowers this, so shrinking ends.
fn complexity(tape: &[i128]) -> (usize, u128, u128) {
    let (mut upper, mut lower) = (0, 0);
    for &value in tape {
        let weight = value.unsigned_abs() * 2 + u128::from(value < 0);
        (upper, lower) = (upper + (weight >> 64), lower + (weight & u128::from(u64::MAX)));
    }
    (tape.len(), upper + (lower >> 64), lower & u128::from(u64::MAX))
}

impl Shrinker<'_> {
    /// An edit that changes nothing yet.
    fn edit(&self) -> Edit {
        Edit { wished: self.best.tape.clone(), cut_at: usize::MAX, dropped: Default::default() }
    }

    /// Tries an edit. The edited input becomes the best if it is simpler, valid and new, and still fails.
    fn attempt(&mut self, edit: &Edit) -> bool {
        self.work += self.cells.len() + 20;
        self.stopped |= self.work > MOST_WORK || self.tried.len() >= MOST_CALLS;
        if self.stopped {
            return false;
        }
        let Some(tape) = edit::apply(self.model, &self.best.tape, edit) else { return false };
        if complexity(&tape) >= complexity(&self.best.tape) {
            return false;
        }
        let text = print(self.model, ROOT, &tape);
        let mut key = fingerprint_of_text(&text);
        if !self.is_new(&text, key) || check(self.model, &text).is_err() {
            return false;
        }
        let mut edited = Drawn::new(tape, text);
        if !self.requirements.is_empty() {
            self.work += WORK_OF_MENDING * (self.cells.len() + 200);
            let Some(mended) = require::draw::mended(self.model, self.requirements, edited) else {
                return false;
            };
            key = fingerprint_of_text(&mended.text);
            if complexity(&mended.tape) >= complexity(&self.best.tape) || !self.is_new(&mended.text, key) {
                return false;
            }
            edited = mended;
        }
        self.tried.insert(key);
        self.work = 0;
        let fails = (self.still_fails)(&edited.text);
        self.stopped |= fails.is_none();
        if fails == Some(true) {
            self.best = edited;
            self.cells.clear();
            outline(self.model, ROOT, &self.best.tape, &mut self.cells);
        }
        fails == Some(true)
    }

    fn is_new(&self, text: &[u8], key: i128) -> bool {
        text != self.best.text && !self.tried.contains(&key)
    }
}

fn fingerprint_of_text(text: &[u8]) -> i128 {
    let mut numbers = vec![text.len() as i128];
    for piece in text.chunks(15) {
        numbers.push(piece.iter().fold(0, |number, &byte| number << 8 | i128::from(byte)));
    }
    fingerprint(&numbers)
}
