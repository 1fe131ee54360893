//! Draws *edge inputs*: tiny inputs whose single values are aimed at the places where bugs hide.
//!
//! A solution that is wrong only for `k = 0` passes any number of inputs in which `k` is one of twenty
//! million values. So each single value has a list of goals, and seeds 1, 2, 3... work through all the
//! lists at once. For `n k` / `a[n]`:
//!
//! | Seed | Input | `k` is |
//! |---|---|---|
//! | 1 | `6 0` / `4 -2 4 4 -2 4` | 0 |
//! | 2 | `5 7` / `1 7 -3 9 2` | an element |
//! | 3 | `4 11` / `3 5 -1 4` | the sum |
//!
//! A goal that one input cannot meet waits for the next. An input therefore depends on those before it,
//! and they are drawn as a *series*. `special` and `near` draw a few further kinds of small input.

mod goals;
mod kinship;
pub(crate) mod near;
mod plan;
mod related;
mod special;
mod step;
mod variation;

use std::sync::{Mutex, PoisonError};

use crate::draw::random::{Random, scramble};
use crate::draw::{Drawn, sizes};
use crate::model::{Model, ROOT};
use goals::Agenda;
pub(crate) use special::Parts;

/// How many seeds in a row make one series.
const SERIES_LENGTH: u64 = 100;
/// If even the smallest input has more values than this, drawing earlier inputs would take too long.
/// Each seed is then a series of its own.
const MOST_VALUES_IN_SERIES: i128 = 2000;
/// How many edge inputs thirty cases have.
const USUAL_EDGES: u64 = 19;
/// How often an input is drawn again because the series has it already.
const REDRAWS: u64 = 5;

/// The edge inputs of one description. It keeps the last series, since a run asks for one seed after another.
#[derive(Default)]
pub(crate) struct EdgeInputs {
    /// Written inputs that some edge inputs are variations of.
    examples: Vec<Vec<u8>>,
    last: Mutex<Option<Series>>,
}

struct Series {
    /// The position of its first input among all edge inputs, from 0.
    start: u64,
    agendas: Vec<Agenda>,
    examples: Vec<Drawn>,
    /// `None` stands for an input that could not be drawn.
    inputs: Vec<Option<Drawn>>,
}

impl EdgeInputs {
    pub(crate) fn near(examples: Vec<Vec<u8>>) -> EdgeInputs {
        EdgeInputs { examples, last: Mutex::default() }
    }

    pub(crate) fn draw(&self, model: &Model, seed: u64) -> Option<Drawn> {
        let is_heavy = sizes::cost(model, ROOT, &model.ranges) > MOST_VALUES_IN_SERIES;
        let position = seed.wrapping_sub(1);
        let index = if is_heavy { 0 } else { position % SERIES_LENGTH };
        let start = position - index;
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|series| series.start != start);
        let series = last.get_or_insert_with(|| Series {
            start,
            agendas: goals::agendas(model, start),
            examples: variation::read(model, &self.examples),
            inputs: Vec::new(),
        });
        while series.inputs.len() <= index as usize {
            series.extend(model);
        }
        series.inputs[index as usize].clone()
    }

    /// Draws a special input. If it can, it differs from the examples and from a usual run's edge inputs.
    pub(crate) fn draw_special(&self, model: &Model, seed: u64) -> Option<Drawn> {
        if let Some(drawn) = near::draw(model, seed) {
            return Some(drawn);
        }
        let examples = variation::read(model, &self.examples);
        let edges = Vec::from_iter((1..=USUAL_EDGES).filter_map(|seed| self.draw(model, seed)));
        let is_new = |drawn: &Drawn| examples.iter().chain(&edges).all(|other| other.text != drawn.text);
        (0..=REDRAWS).filter_map(|redraw| special::draw(model, seed, redraw)).find(is_new)
    }
}

impl Series {
    /// Draws the next input, and tries to make it differ from the earlier ones.
    fn extend(&mut self, model: &Model) {
        let position = self.start + self.inputs.len() as u64;
        let mut input = None;
        for redraw in 0..=REDRAWS {
            let mut random = Random(scramble(position) ^ redraw);
            let turn = plan::variation_turn(position, !self.agendas.is_empty()).filter(|_| redraw < 2);
            input = turn
                .and_then(|turn| variation::draw(model, &self.examples, turn, &mut random))
                .or_else(|| step::draw(model, &mut self.agendas, position, redraw));
            let Some(drawn) = &input else { break };
            if self.inputs.iter().flatten().all(|earlier| earlier.text != drawn.text) {
                break;
            }
        }
        self.inputs.push(input);
    }
}
