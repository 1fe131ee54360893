//! Works out the lines of the input. The statement suggests some shapes for each line, and the samples
//! choose among them.

mod endings;
mod fit;
mod mentions;
mod shapes;
mod wording;

use super::commands::Command;
use super::words::{is_name, names_in, without_index};
pub(super) use fit::Seen;
use fit::{Fitter, Sample};
pub(super) use mentions::{Mention, Mentions, find as find_mentions};

const MOST_MENTIONS: usize = 16;

/// A value of the input, or an array of them.
#[derive(Clone)]
pub(super) struct Field {
    /// Its name in `input_format`.
    pub name: String,
    /// Its name in the statement, if it has one there.
    pub spelled: Option<String>,
    /// The name that the statement has for the length of this text.
    pub length_name: Option<String>,
    pub title: Vec<String>,
    /// The term that gives an array's length.
    pub size: Option<String>,
    /// It is a text that may have blanks.
    pub takes_line: bool,
    pub row: usize,
}

/// A line of `input_format`.
#[derive(Clone)]
pub(super) struct Row {
    /// The term that says how often the line is repeated.
    pub count: Option<String>,
    pub mention: usize,
    /// The samples fit this shape, but the statement's words do not confirm it.
    pub is_guess: bool,
    /// The shapes that the line may have, if it is a command. Its fields are their arguments.
    pub commands: Vec<Command>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Tests {
    One,
    /// The first line says how often all the others are repeated.
    Counted,
    /// All lines are repeated up to this marker, or to the end of the input.
    Uncounted(Option<String>),
}

#[derive(Clone)]
pub(super) struct Layout {
    pub fields: Vec<Field>,
    pub rows: Vec<Row>,
    pub tests: Tests,
    /// An empty line stands before each of the counted tests.
    pub has_gaps: bool,
    /// The mentions that seemed to give a line, but for which the samples have none.
    pub skipped: Vec<usize>,
}

impl Layout {
    /// The field that a name of the statement means.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        let position = |is_meant: &dyn Fn(usize, &str) -> bool| {
            (0..self.fields.len())
                .find(|&at| self.fields[at].spelled.as_deref().is_some_and(|spelled| is_meant(at, spelled)))
        };
        let base = |name| without_index(name).unwrap_or(name);
        // `Ni` cannot mean a value that is there only once.
        let may_be = |at| without_index(name).is_none() || self.has_many(at);
        position(&|_, spelled| spelled == name)
            .or_else(|| self.fields.iter().position(|field| field.length_name.as_deref() == Some(name)))
            .or_else(|| {
                position(&|at, spelled| may_be(at) && without_index(spelled).unwrap_or(spelled) == base(name))
            })
            .or_else(|| {
                position(&|at, spelled| {
                    may_be(at) && spelled.strip_suffix('i').is_some_and(|row| name == format!("{row}j"))
                })
            })
            .or_else(|| {
                position(&|at, spelled| {
                    may_be(at) && without_index(spelled).unwrap_or(spelled).eq_ignore_ascii_case(base(name))
                })
            })
    }

    /// Whether one test has several values of the field.
    pub(super) fn has_many(&self, field: usize) -> bool {
        let Field { size, row, .. } = &self.fields[field];
        size.is_some() || self.rows[*row].count.is_some()
    }

    pub(super) fn fields_of(&self, is_meant: impl Fn(&Field) -> bool) -> Vec<usize> {
        (0..self.fields.len()).filter(|&at| is_meant(&self.fields[at])).collect()
    }

    /// Whether the field is the last so far, and could count a list that follows on its line.
    fn may_count_list(&self, field: usize) -> bool {
        let Field { size, row, spelled, .. } = &self.fields[field];
        field + 1 == self.fields.len() && row + 1 == self.rows.len() && size.is_none() && spelled.is_some()
    }

    /// Whether the field says how many lines or values there are.
    pub(super) fn is_count(&self, field: usize) -> bool {
        let sizes = self.fields.iter().map(|field| &field.size).chain(self.rows.iter().map(|row| &row.count));
        (field == 0 && self.tests == Tests::Counted)
            || sizes.flatten().any(|term| names_in(term).any(|name| name == self.fields[field].name))
    }

    /// A term of the statement with the names of `input_format`. `None` if it has another name.
    fn renamed(&self, term: &str) -> Option<String> {
        let piece = |piece| {
            if is_name(piece) {
                self.find(piece).map(|at| self.fields[at].name.as_str())
            } else {
                Some(piece)
            }
        };
        Some(term.split(' ').map(piece).collect::<Option<Vec<_>>>()?.join(" "))
    }

    /// The text of `input_format`. `tests` names the count of uncounted tests.
    pub(super) fn format(&self, tests: &str) -> String {
        let mut text = String::new();
        let first_of_test = match self.tests {
            Tests::One => self.rows.len(),
            Tests::Counted => 1,
            Tests::Uncounted(_) => 0,
        };
        for (at, row) in self.rows.iter().enumerate() {
            if at == first_of_test {
                text += &format!("repeat {}:\n", if at == 0 { tests } else { &self.fields[0].name });
                text += if self.has_gaps { "  \"\"\n" } else { "" };
            }
            text += if at >= first_of_test { "  " } else { "" };
            text.extend(row.count.iter().map(|count| format!("repeat {}: ", count.replace(' ', ""))));
            let item = |field: &Field| match &field.size {
                Some(size) => format!("{}[{}]", field.name, size.replace(' ', "")),
                None => field.name.clone(),
            };
            let items: Vec<String> = self.fields.iter().filter(|field| field.row == at).map(item).collect();
            let commands: Vec<String> = row.commands.iter().map(Command::format).collect();
            text += &if commands.is_empty() { items.join(" ") } else { commands.join(" | ") };
            text += "\n";
        }
        if let Tests::Uncounted(Some(marker)) = &self.tests {
            text += &format!("\"{marker}\"\n");
        }
        text
    }
}

/// The layout that fits the samples best, and what they have in each field.
pub(super) struct Found {
    pub layout: Layout,
    pub seen: Vec<Seen>,
    /// The most tests that a sample has.
    pub most_tests: usize,
}

struct Search<'a> {
    mentions: &'a Mentions,
    commands: &'a [Command],
    fitter: Fitter<'a>,
    best: Option<(u32, Found)>,
}

pub(super) fn find(mentions: &Mentions, commands: &[Command], samples: &[&str]) -> Option<Found> {
    let first = mentions.list.first().filter(|_| mentions.list.len() <= MOST_MENTIONS)?;
    let samples: Vec<Sample> = samples.iter().map(|sample| fit::sample(sample)).collect();
    let mut search = Search { mentions, commands, fitter: Fitter::new(&samples), best: None };

    let counts_tests = first
        .items
        .iter()
        .flat_map(|item| &item.title)
        .any(|noun| ["테스트", "케이스", "test", "case", "data"].iter().any(|word| noun.contains(word)));
    let has_tests = counts_tests || mentions.list[1..].iter().any(|mention| mention.is_of_each_test);
    let mut readings =
        vec![(Tests::One, u32::from(has_tests) * 2), (Tests::Counted, if has_tests { 0 } else { 3 })];
    if mentions.are_tests_uncounted && !counts_tests {
        readings = vec![(Tests::Uncounted(mentions.marker.clone()), 0)];
    } else if first.start.is_none() && (first.may_repeat || first.is_of_each_test) {
        // `각 줄에 n이 주어진다` says nothing of how many lines there are.
        readings.push((Tests::Uncounted(mentions.marker.clone()), 3));
    }
    for (tests, cost) in readings {
        let has_gaps =
            tests == Tests::Counted && samples.iter().all(|lines| lines.get(1).is_some_and(Vec::is_empty));
        search.extend(
            Layout { fields: Vec::new(), rows: Vec::new(), tests, has_gaps, skipped: Vec::new() },
            0,
            cost,
        );
    }
    // A search that was cut short may have missed a better layout.
    search.best.filter(|_| !search.fitter.is_exhausted()).map(|(_, found)| found)
}

impl Search<'_> {
    /// Tries each shape for the mention at `next`. `cost` says how far the layout strays from the words.
    fn extend(&mut self, layout: Layout, next: usize, cost: u32) {
        if self.best.as_ref().is_some_and(|(least, _)| cost > *least) {
            return;
        }
        let Some(mention) = self.mentions.list.get(next) else { return self.finish(layout, cost) };
        for (longer, extra) in shapes::after(&layout, mention, next, &self.mentions.limited, self.commands) {
            if self.fitter.fits_start(&longer) {
                self.extend(longer, next + 1, cost + extra);
            }
        }
    }

    fn finish(&mut self, layout: Layout, cost: u32) {
        let Some((seen, most_tests)) = self.fitter.fit_whole(&layout) else { return };
        match &mut self.best {
            // The samples cannot tell the two layouts apart, so the lines where they differ are guesses.
            Some((least, best)) if *least == cost => {
                let (ours, theirs) = (best.layout.format(""), layout.format(""));
                let repeats_tests = best.layout.tests != layout.tests
                    && ours.split_whitespace().eq(theirs.split_whitespace());
                if ours != theirs && !repeats_tests {
                    let same =
                        ours.lines().zip(theirs.lines()).take_while(|(one, other)| one == other).count();
                    let row = same.min(best.layout.rows.len() - 1);
                    best.layout.rows[row].is_guess = true;
                }
            }
            _ => self.best = Some((cost, Found { layout, seen, most_tests })),
        }
    }
}
