//! Guesses what a story leaves to its examples: that a map has one start, or that a list has only a few words.

use super::examples::{self, length};
use super::gaps::Guesser;
use super::graphs::TWO_WAY;
use super::parts::Part;
use judge_base::order::Order;
use judge_inputs::GENERATE_ONLY;
use judge_values::function::Type;

/// With more different words than this, the examples show names and no list of commands.
const MOST_WORDS: usize = 20;

impl Guesser<'_, '_> {
    /// If the limits say nothing of a map's cells, a capital that every example has once marks a place. If that is
    /// always one corner, it stays there.
    pub(super) fn marks(&mut self) {
        for map in self.names.those(|part| part.is_grid() && part.holds_text()) {
            let path = &map.path;
            let codes = examples::different_items(&map, self.names, self.calls);
            let is_capital = |code: &&String| code.contains(|c: char| c.is_ascii_uppercase());
            if !self.is_open(&map.values().path)
                || self.calls.len() < 2
                || codes.len() > 14
                || !self.tells_of(&["board", "grid", "maze", "map", "지도", "격자", "보드"])
            {
                continue;
            }
            for code in codes.iter().filter(is_capital) {
                if self.confirmed.says(&format!(", {code})"))
                    || !self.guess(&[format!("count({path}, {code}) = 1")])
                {
                    continue;
                }
                if self.tells_of(&["top left", "top-left", "bottom right", "bottom-right"]) {
                    self.guess(&["first", "last"].map(|end| format!("{end}({path}) = {code}")));
                }
            }
        }
    }

    /// If nothing says how long the strings of an array are or what they hold, only the examples' own are sure to be valid.
    pub(super) fn word_lists(&mut self) {
        for words in self.names.those(|part| part.kind == Type::String.in_arrays(1)).iter().map(Part::values)
        {
            let mut seen: Vec<String> = self.values_of(&words).iter().map(ToString::to_string).collect();
            seen.order();
            seen.dedup();
            let is_unsaid = self.is_open(&words.path) && self.is_open(&words.length().spelled());
            if is_unsaid
                && (2..=MOST_WORDS).contains(&seen.len())
                && !self.confirmed.says(&format!("{} is distinct", words.parameter()))
            {
                self.guess(&[format!("{GENERATE_ONLY}{} in {{{}}}", words.path, seen.join(", "))]);
            }
        }
    }

    /// An array that has no bound on its length, and two numbers in every example, is a point or an interval.
    pub(super) fn pairs(&mut self) {
        for pair in self.names.those(|part| part.kind == Type::Int.in_arrays(1)) {
            let path = &pair.path;
            if self.is_open(&pair.length().spelled())
                && self.values_of(&pair).into_iter().all(|value| length(value) == 2)
                && self.guess(&[format!("len({path}) = 2")])
                && self.tells_of(&["interval", "구간"])
            {
                self.guess(&[format!("{path}[0] < {path}[1]")]);
            }
        }
    }

    /// Two-way edges that may not repeat may not come reversed either.
    pub(super) fn two_way_edges(&mut self) {
        let Some(count) = self.names.exactly("n").map(Part::spelled).filter(|_| self.tells_of(TWO_WAY))
        else {
            return;
        };
        for edges in self.names.those(|part| part.kind == Type::Int.in_arrays(2)) {
            let ends = format!("({0}[i][0], {0}[i][1])", edges.path);
            if self.confirmed.says(&format!("{} is distinct", edges.path))
                && !self.confirmed.says(&format!("{ends} is a "))
            {
                self.guess(&[format!("{ends} is a simple graph on {count}")]);
            }
        }
    }
}
