//! Guesses from the examples what a statement takes for granted: that a grid's rows are equally long,
//! that an array is not empty, which letters a word has.
//!
//! Each guess only narrows the inputs, so a wrong one cannot make an input invalid.

use super::confirmed::{Confirmed, Line, guessed};
use super::examples::{characters_of, columns_of, items, length, values_of};
use super::members;
use super::parts::{Names, Part};
use judge_base::order::Order;
use judge_values::function::{Type, Value};

/// If the examples show this many letters or digits, the others of their class are allowed too.
const MOST_OF_A_CLASS: usize = 7;

type Class = fn(&char) -> bool;

pub(super) struct Guesser<'a, 'b> {
    pub names: &'a Names,
    /// The statement in lower case.
    pub story: &'a str,
    /// The arguments of each example.
    pub calls: &'a [Vec<Value>],
    pub confirmed: &'a mut Confirmed<'b>,
}

impl Guesser<'_, '_> {
    pub(super) fn guess(&mut self, lines: &[String]) -> bool {
        self.confirmed.add_first(lines, guessed())
    }

    pub(super) fn tells_of(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.story.contains(word))
    }

    pub(super) fn is_open(&self, name: &str) -> bool {
        self.confirmed.open_ended().iter().any(|open| open == name)
    }

    /// The values that a part has in all the examples.
    pub(super) fn values_of(&self, part: &Part) -> Vec<&Value> {
        values_of(part, self.names, self.calls)
    }

    fn lengths_of(&self, part: &Part) -> Vec<usize> {
        self.values_of(part).into_iter().map(length).collect()
    }

    pub(super) fn shapes(&mut self) {
        // Python has no type for a character, so LeetCode's characters often arrive as strings.
        for strings in self.names.those(|part| *part.kind.innermost() == Type::String) {
            let length = strings.values().length().spelled();
            if self.is_open(&length) {
                self.guess(&[format!("{length} = 1")]);
            }
        }
        for grid in self.names.those(Part::is_grid) {
            self.row_length(&grid);
        }
        if let [first, second] = &self.names.those(|part| part.kind.dimensions() == 2)[..]
            && self.names.is_korean
            && self.lengths_of(&first.item()).iter().any(|width| *width != 2)
            && self.calls.len() > 1
        {
            self.guess(&[format!("len({0}) = len({1}); len({0}[0]) = len({1}[0])", first.path, second.path)]);
        }
        let containers = self.names.those(Part::is_container);
        let counts = self.names.those(|part| part.kind == Type::Int);
        for (at, container) in containers.iter().enumerate() {
            let length = container.length().spelled();
            let mut others: Vec<String> = containers.iter().map(|other| other.length().spelled()).collect();
            others.remove(at);
            if self.is_open(&length) {
                others.extend(
                    counts.iter().flat_map(|count| [count.path.clone(), format!("{} - 1", count.path)]),
                );
                // Two open arrays that are always equally long most likely belong together.
                others.retain(|other| {
                    !self.is_open(other) || (container.is_array() && other.starts_with("len("))
                });
            } else {
                // Programmers often gives two arrays the same bounds and means the same length.
                others.truncate(if self.names.is_korean && container.is_array() { at } else { 0 });
                others.retain(|other| self.are_bounded_together(&length, other));
            }
            self.guess(&others.iter().map(|other| format!("{length} = {other}")).collect::<Vec<_>>());
        }
    }

    /// Whether one sentence bounds both lengths, and none says yet that they are equal.
    fn are_bounded_together(&self, length: &str, other: &str) -> bool {
        let names = [length, other].map(|name| name.trim_start_matches("len(").trim_end_matches(')'));
        let lines = &self.confirmed.lines;
        let names_both = |source: &&String| {
            let from_source = || lines.iter().filter(|line| line.source == **source);
            names.iter().all(|name| from_source().any(|line| line.constraint.contains(name)))
        };
        let shared: Vec<&String> = lines.iter().map(|line| &line.source).filter(names_both).collect();
        !shared.is_empty() && !shared.iter().any(|source| source.contains(['=', '같']))
    }

    /// Strings that the examples always take from another array are most likely always taken from it.
    pub(super) fn subsets(&mut self) {
        let lists = self.names.those(|part| part.kind == Type::String.in_arrays(1));
        for field in self.names.fields().iter().filter(|field| field.holds_text()) {
            self.guess(
                &lists.iter().map(|list| format!("{} in {}", field.path, list.path)).collect::<Vec<_>>(),
            );
        }
        for (at, list) in lists.iter().enumerate() {
            for (whole, part) in lists[at + 1..].iter().flat_map(|other| [(list, other), (other, list)]) {
                let (whole, part) = (&whole.path, &part.path);
                let is_stated =
                    self.confirmed.lines.iter().any(|line| line.constraint.contains(&format!(" in {whole}")));
                if is_stated
                    || self
                        .guess(&[format!("{part} is a subset of {whole}"), format!("{part}[i] in {whole}")])
                {
                    break;
                }
            }
        }
    }

    /// Edges that are one fewer than the vertices form a tree, if the story speaks of one.
    pub(super) fn trees(&mut self) {
        if !self.tells_of(&["tree", "트리", "연결"]) {
            return;
        }
        for edges in self.names.those(|part| part.kind == Type::Int.in_arrays(2)) {
            let path = &edges.path;
            if self.confirmed.says(&format!("{path}[i][1]) is a ")) {
                continue;
            }
            let sizes = self.names.those(|part| part.kind == Type::Int || part.kind.dimensions() == 1);
            let counts = sizes.iter().map(|part| part.length().spelled()).chain([format!("len({path}) + 1")]);
            let is_forced = |count: &String| {
                self.confirmed.lines.iter().any(|line| {
                    line.source.contains(path)
                        && line.source.replace(' ', "").replace('–', "-").contains("-1")
                }) && self.confirmed.allows(&format!("len({path}) = {count} - 1"))
            };
            let trees: Vec<String> = counts
                .filter(is_forced)
                .map(|count| format!("({path}[i][0], {path}[i][1]) is a tree on {count}"))
                .collect();
            self.guess(&trees);
        }
    }

    /// An interval or a rectangle starts before it ends, if it does so in every example.
    pub(super) fn intervals(&mut self) {
        let is_of_intervals = self.tells_of(&["진입", "입실", "시작 시", "구간", "interval"]);
        let is_of_rectangles = self.tells_of(&["bottom-left", "top-left", "좌측 하단", "왼쪽 위"]);
        for table in self.names.those(|part| part.kind == Type::Int.in_arrays(2)) {
            let columns = columns_of(&table, self.names, self.calls);
            let pairs: &[(usize, usize)] = match columns.len() {
                2 if is_of_intervals => &[(0, 1)],
                4 if is_of_rectangles => &[(0, 2), (1, 3)],
                _ => continue,
            };
            for (start, end) in pairs.iter().map(|&(start, end)| (&columns[start].path, &columns[end].path)) {
                // The limits may give the order already, and allow an interval of one point.
                if self.confirmed.could_draw(&format!("{start} > {end}")) {
                    self.guess(&["<", "≤"].map(|sign| format!("{start} {sign} {end}")));
                }
            }
        }
    }

    /// A string whose length is given in 자리 is a number.
    pub(super) fn numerals(&mut self) {
        for text in self.names.those(|part| part.kind == Type::String) {
            let has_digits = |line: &Line| {
                line.source.contains("자리") && line.constraint.contains(&format!("len({})", text.path))
            };
            if self.confirmed.lines.iter().any(has_digits) {
                self.guess(&[format!("{}[0] != \"0\"", text.path)]);
            }
        }
    }

    /// Programmers seldom says that names differ, if another array has a value for each of them.
    pub(super) fn keys(&mut self) {
        let arrays = self.names.those(Part::is_array);
        for names in
            arrays.iter().filter(|part| self.names.is_korean && part.kind == Type::String.in_arrays(1))
        {
            let is_beside =
                |other: &Part| !other.holds_text() && self.lengths_of(other) == self.lengths_of(names);
            if arrays.iter().any(is_beside) {
                self.guess(&[format!("{} is distinct", names.path)]);
            }
        }
    }

    /// `numbered` are the arrays that the statement says hold the numbers of things, of which there are `n`.
    pub(super) fn numberings(&mut self, numbered: &[Part]) {
        let Some(count) = self.names.exactly("n").or(self.names.exactly("N")).map(Part::spelled) else {
            // Without `n`, the things are most likely the items of another array.
            for numbers in numbered {
                let others = self.names.those(|other| other.is_array() && other.path != numbers.path);
                self.guess(
                    &others
                        .iter()
                        .map(|other| format!("{} ≤ len({})", numbers.values().path, other.path))
                        .collect::<Vec<_>>(),
                );
            }
            return;
        };
        for values in numbered
            .iter()
            .map(|array| array.values().path)
            .filter(|values| self.is_open(values))
            .collect::<Vec<_>>()
        {
            // The first guess is right whether the numbers start at 0 or at 1.
            self.guess(&[
                format!("1 ≤ {values} < {count}"),
                format!("1 ≤ {values} ≤ {count}"),
                format!("0 ≤ {values} < {count}"),
            ]);
        }
    }

    fn row_length(&mut self, grid: &Part) {
        let (row, path) = (grid.item().length().spelled(), &grid.path);
        let (heights, widths) = (self.lengths_of(grid), self.lengths_of(&grid.item()));
        let Some(&width) = widths.first() else { return };
        let is_constant = widths.iter().all(|other| *other == width);
        if self.is_open(&row) && grid.kind.dimensions() > 1 {
            // Pairs stay pairs, even if an example happens to have two of them.
            let fixed = (is_constant && (width <= 3 || heights.iter().any(|height| *height != width)))
                .then_some(width);
            let mut guesses: Vec<String> = fixed.iter().map(|width| format!("{row} = {width}")).collect();
            guesses.extend([format!("len({path}[0]) = len({path})"), format!("{row} = i + 1")]);
            self.guess(&guesses);
            return;
        }
        let is_fixed = |(name, low, high): &(&str, Option<i128>, Option<i128>)| {
            (*name == row && low == high) || *name == format!("len({path}[0])")
        };
        let is_known = self.confirmed.description().is_some_and(|read| read.bounds().iter().any(is_fixed));
        // A bound on the total length shows that the rows may differ.
        let has_total = self.confirmed.says(&format!("sum({path}[i].length)"))
            || self.confirmed.says(&format!("sum({row})"));
        let is_shared = has_total
            || self.confirmed.lines.iter().any(|line| {
                line.constraint.contains("==") && line.constraint.contains(&format!("{path}[i].length"))
            });
        // A few words may be equally long by chance. The rows of a map are so in every example.
        let is_telling = widths.len() >= heights.len() + if grid.kind.dimensions() > 1 { 1 } else { 3 };
        let are_characters = is_constant && width == 1;
        let are_words = !self.names.is_korean
            && grid.kind.dimensions() == 1
            && !self.tells_of(&[
                "same length",
                "equal length",
                "same size",
                "grid",
                "matrix",
                "board",
                "rectang",
                " x ",
            ]);
        if is_telling && !(are_words || is_known || is_shared || are_characters) {
            self.guess(&[format!("{row} = len({path}[0])")]);
        }
    }

    pub(super) fn alphabets(&mut self) {
        for strings in self.names.those(Part::holds_text).iter().map(Part::values) {
            let mut seen: Vec<char> = characters_of(&strings, self.names, self.calls);
            seen.order();
            seen.dedup();
            let seen = String::from_iter(seen);
            let has = |class: Class| seen.chars().filter(class).count();
            let (letters, digits) = (has(char::is_ascii_alphabetic), has(char::is_ascii_digit));
            // Brackets, and signs between letters or digits, hint at a format that we do not know.
            let is_plain = (strings.kind == Type::Char && strings.depth() == 2)
                || seen.len() == letters + digits
                || (letters + digits == 0 && !seen.contains(['(', '[', '{']));
            if !self.is_open(&strings.path) || seen.is_empty() || !is_plain {
                continue;
            }
            let classes: [(Class, &str); 3] = [
                (char::is_ascii_lowercase, "a-z"),
                (char::is_ascii_uppercase, "A-Z"),
                (char::is_ascii_digit, "0-9"),
            ];
            let (mut singles, mut ranges) = (seen.clone(), String::new());
            for (class, range) in classes.into_iter().filter(|(class, _)| has(*class) >= MOST_OF_A_CLASS) {
                singles.retain(|character| !class(&character));
                ranges += range;
            }
            let is_added = self.guess(&[members::text_of(&strings, &singles, &ranges)]);
            if is_added && digits == seen.len() && digits > 2 {
                self.guess(&[format!("{}[0] != \"0\"", strings.path)]);
            }
        }
    }

    /// Gives a text field such as the `op` of `"a op b"` the characters and the length that the examples allow.
    pub(super) fn fields(&mut self) {
        for field in self.names.fields().iter().filter(|field| field.holds_text()) {
            let (name, length) = (&field.path, field.length().spelled());
            if self.is_open(&length) {
                self.guess(&[format!("{length} = 1")]);
            }
            // A sign or a letter may stand for a command, so no others are made up.
            if self.is_open(name) && self.confirmed.says(&format!("{length} = 1")) {
                let texts = self.names.those(Part::holds_text);
                let mut seen: Vec<char> = texts
                    .iter()
                    .flat_map(|text| characters_of(&text.values(), self.names, self.calls))
                    .collect();
                seen.retain(|&sign| sign.is_ascii_graphic() && sign != '"');
                seen.order();
                seen.dedup();
                seen.retain(|sign| {
                    !self
                        .confirmed
                        .allows(&format!("{name} is text of \"!-~\"; count({name}, \"{sign}\") = 0"))
                });
                self.guess(&[members::text_of(field, &String::from_iter(seen), "")]);
            }
        }
    }

    /// The tables that are symmetric in every example, as the matrix of a graph is.
    pub(super) fn symmetric(&self) -> Vec<Part> {
        let cell =
            |table: &Value, row: usize, column: usize| items(items(table).get(row)?).get(column).cloned();
        let is_symmetric = |table: &&Value| {
            let size = length(table);
            (0..size).all(|row| {
                length(&items(table)[row]) == size
                    && (0..row).all(|column| cell(table, row, column) == cell(table, column, row))
            })
        };
        self.names.those(|part| {
            let tables = self.values_of(part);
            part.kind.dimensions() == 2
                && tables.iter().all(is_symmetric)
                && tables.len() > 1
                && tables.iter().any(|table| length(table) > 2)
        })
    }
}
