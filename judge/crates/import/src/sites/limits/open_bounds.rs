//! Guesses the bounds that a statement leaves open.
//!
//! An upper bound is guessed only if the whole list was read. Otherwise its absence shows that a limit was missed.

use super::gaps::Guesser;
use super::nearest;
use super::parts::Part;
use judge_inputs::{GENERATE_ONLY, REQUIRE};
use judge_values::function::Type;

impl Guesser<'_, '_> {
    /// A bound at the end of `int` or `long` looks like no bound at all.
    fn states_end_of_type(&self) -> bool {
        let ends = ["^31", "³¹", "^63", "⁶³", "214748364", "2,147,483,64", "922337203685477580"];
        ends.iter().any(|end| self.confirmed.says(end))
    }

    /// Keeps what the statement leaves unbounded as small as the examples have it.
    pub(super) fn upper_bounds(&mut self) {
        // The values beside a count may be positions, or the numbers of vertices.
        let has_count = !self.names.those(|part| part.kind == Type::Int).is_empty();
        let containers = self.names.those(Part::is_container);
        for part in &containers {
            let mut parts = vec![part.length()];
            let is_stated = self.states_end_of_type() || self.confirmed.says(&part.values().path);
            if !has_count
                && !is_stated
                && !part.holds_text()
                && containers.iter().all(|other| other.kind == part.kind || !other.is_array())
            {
                parts.push(part.values());
            }
            for part in parts {
                if self.is_open(&part.spelled()) && (part.is_length || self.lacks_bound(&part)) {
                    self.guess_like_examples(&part);
                }
            }
        }
    }

    /// Bounds the integers that the statement leaves open as the examples do. They may be positions or the
    /// numbers of vertices, so they also stay below each size that they are below in every example.
    pub(super) fn possible_positions(&mut self) {
        let is_integer = |part: &Part| matches!(part.kind.innermost(), Type::Int | Type::Long);
        for part in self.names.those(|part| is_integer(part) && part.kind.dimensions() < 2) {
            let values = part.values();
            if !self.is_open(&values.path) || self.states_end_of_type() {
                continue;
            }
            let sizes = self
                .names
                .those(|other| other.path != part.path && (other.is_container() || is_integer(other)));
            // Among more parameters, a missing bound more likely means that a limit was misread.
            if sizes.len() > 1 {
                continue;
            }
            self.guess_like_examples(&values);
            for size in sizes.iter().map(|other| other.length().spelled()) {
                self.guess(&["<", "≤"].map(|sign| format!("{} {sign} {size}", values.path)));
            }
        }
    }

    /// Generates what is still unbounded only as the examples have it. An open length beside a noun that was tied
    /// more likely shows a wrong tie, so it is guessed only with `guesses_lengths`.
    pub(super) fn remaining_bounds(&mut self, guesses_lengths: bool) {
        let sizes = self.names.those(|part| part.is_container() || part.kind == Type::Int);
        for name in self.confirmed.open_ended() {
            let Some(mut part) = self.names.spelled(&name) else { continue };
            let may_be_position = !part.is_length && !part.is_nodes();
            if part.is_nodes() {
                part = Part::new(name, Type::Int);
            }
            // The columns of a table mostly depend on each other, unless a condition tells how.
            let is_mended = self
                .confirmed
                .lines
                .iter()
                .any(|line| line.constraint.starts_with(REQUIRE) && line.constraint.contains(&part.path));
            let is_table = !part.is_length && part.depth() > 1 && !is_mended;
            if part.holds_text()
                || is_table
                || (part.is_length && !guesses_lengths)
                || !self.lacks_bound(&part)
            {
                continue;
            }
            self.guess_like_examples(&part);
            for size in sizes.iter().filter(|size| may_be_position && size.path != part.parameter()) {
                self.guess(
                    &["<", "≤"].map(|sign| format!("{} {sign} {}", part.path, size.length().spelled())),
                );
            }
        }
    }

    fn lacks_bound(&self, part: &Part) -> bool {
        let is_unbounded = self.confirmed.description().is_some_and(|read| read.unbounded().is_some());
        is_unbounded && self.is_open(&part.spelled()) && !self.states_end_of_type()
    }

    fn guess_like_examples(&mut self, part: &Part) {
        self.guess(&[format!("{GENERATE_ONLY}{}", nearest::like_examples(part, self.names, self.calls))]);
    }

    /// A single value that only a `require` line limits is drawn from a wide range, and then mended.
    pub(super) fn ranges_for_mending(&mut self) {
        for part in self.names.those(|part| matches!(part.kind, Type::Int | Type::Long)) {
            let is_limited = ["≤", "<", "in"]
                .iter()
                .any(|sign| self.confirmed.says(&format!("{REQUIRE}{} {sign} ", part.path)))
                || self.confirmed.says(&format!("{REQUIRE}1 ≤ {} ≤ ", part.path));
            if is_limited && self.lacks_bound(&part) {
                self.guess(&[format!("{GENERATE_ONLY}1 ≤ {} ≤ 10^9", part.path)]);
            }
        }
    }

    /// `stated` are the limits that were read, in our own spelling.
    pub(super) fn lower_bounds(&mut self, stated: &[String]) {
        let Some(description) = self.confirmed.description() else { return };
        let is_unbounded = description.unbounded().is_some();
        for (name, low, high) in description.bounds() {
            let is_length = name.starts_with("len(");
            let has_lower_bound = |line: &String| {
                // Programmers means neither array to be empty when it says that they are equally long.
                let only_equates = self.names.is_korean && !line.contains(['≤', '<']);
                !only_equates
                    && line
                        .match_indices(name)
                        .filter(|(at, _)| !line[..*at].ends_with("sum("))
                        .any(|(at, _)| at > 0 || line[name.len()..].starts_with(" ="))
            };
            if is_length && low == Some(0) && !stated.iter().any(has_lower_bound) {
                self.guess(&[format!("1 ≤ {name}")]);
            } else if is_unbounded && low.is_none() && high.is_some() {
                self.guess(&[format!("1 ≤ {name}"), format!("0 ≤ {name}")]);
            }
        }
    }
}
