//! Turns a statement's formulas and sentences into lines of `constraints`.
//!
//! A line that allows less than the statement does is harmless, since every input that it gives is still
//! valid. A line that allows more accuses right solutions. So whatever may restrict the input, and was not
//! understood, is noted as unread.

mod claims;
mod formulas;
mod gaps;
mod graphs;
mod habits;
mod marks;
mod nearest;
mod prose;
mod remarks;
mod repeats;
mod story;
mod subjects;
mod texts;
mod vertices;

use std::collections::BTreeSet;

use super::clauses::Clause;
use super::layout::{Found, Layout, Mentions, Seen};
use super::sentences::Section;
use super::words::{Kind, has};

/// A row of digits is taken for a grid's row from this length on, even if the statement does not say so.
const SHORTEST_ROW: usize = 4;

/// A line of `constraints`.
#[derive(Clone, Default)]
pub(super) struct Rule {
    pub text: String,
    /// The sentence that it was read from. `None` if it fills a gap.
    pub sentence: Option<usize>,
    /// The fields that it bounds from below, and from above. Of a text, it bounds the length.
    low: Vec<usize>,
    high: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Type {
    Integer,
    Decimal,
    Text,
}

/// What the statement says of a field, apart from its rules.
#[derive(Clone, Default)]
struct Notes {
    /// 1 for 자연수, and 0 for 음이 아닌 정수.
    floor: Option<i128>,
    /// The ranges that a text is made of, such as `a-z`.
    class: String,
    /// The single characters that it may have.
    marks: String,
    /// It is one of some listed words, and so needs no characters or length.
    is_listed: bool,
}

pub(super) struct Limits<'a> {
    layout: Layout,
    seen: Vec<Seen>,
    most_tests: usize,
    clauses: &'a [Clause],
    /// The clauses of the section on the output. They give no limits, but may promise something.
    output: &'a [Clause],
    mentions: &'a Mentions,
    types: Vec<Type>,
    notes: Vec<Notes>,
    pub rules: Vec<Rule>,
    /// The sentences that may restrict the input in a way that `rules` do not.
    pub unread: BTreeSet<usize>,
    /// What all samples have in common, and `constraints` cannot say.
    pub doubts: Vec<String>,
    /// A bound whose subject fits no title may go to the only values that still lack one.
    takes_leftovers: bool,
}

impl<'a> Limits<'a> {
    pub(super) fn read(
        found: Found,
        clauses: &'a [Clause],
        output: &'a [Clause],
        mentions: &'a Mentions,
    ) -> Limits<'a> {
        let Found { layout, seen, most_tests } = found;
        let notes = vec![Notes::default(); seen.len()];
        let (types, rules, unread, doubts, takes_leftovers) = Default::default();
        let mut limits = Limits {
            layout,
            seen,
            most_tests,
            clauses,
            output,
            mentions,
            types,
            notes,
            rules,
            unread,
            doubts,
            takes_leftovers,
        };
        limits.types = (0..limits.seen.len()).map(|field| limits.type_of(field)).collect();
        limits.adopt_names();
        limits.adopt_name_of_series();
        limits.adopt_length_names();
        limits.adopt_titles();
        limits.read_clauses();
        limits.read_graph();
        limits.keep_habits();
        for row in limits.layout.rows.clone().iter().filter(|row| row.is_guess) {
            limits.leave_unread(mentions.list[row.mention].clauses[0]);
        }
        limits
    }
    /// The surest sources come first, because the later ones only fill in what is still lacking.
    fn read_clauses(&mut self) {
        let clauses = self.clauses;
        let has_commands = self.layout.rows.iter().any(|row| !row.commands.is_empty());
        let of = |sections: &[Section]| {
            Vec::from_iter((0..clauses.len()).filter(|&at| sections.contains(&clauses[at].section)))
        };
        // The formulas of a command limit its arguments, but its words only tell what it does.
        let is_of_command = |at: &usize| has_commands && clauses[*at].is_of_command;
        let (mut story, mut stated) = (of(&[Section::Story]), of(&[Section::Input, Section::Limits]));
        let commands: Vec<usize> = (0..clauses.len()).filter(is_of_command).collect();
        story.retain(|at| !is_of_command(at));
        stated.retain(|at| !is_of_command(at));

        stated.iter().chain(&commands).for_each(|&at| self.read_formulas(at));
        story.iter().for_each(|&at| self.read_story_formulas(at));
        stated.retain(|&at| !self.read_prose(at));
        story.iter().for_each(|&at| self.read_story(at));
        self.number_vertices();
        self.order_intervals();
        self.tie_lengths();
        self.takes_leftovers = true;
        for at in stated {
            if !self.read_prose(at) && !self.read_as_last_resort(&clauses[at]) {
                self.leave_unread(at);
            }
        }
        story.iter().chain(&commands).for_each(|&at| self.look_for_promise(at));
        self.look_for_promises_in_output();
    }

    /// Reads a clause that says only that values differ, or one thing about the marks of a map.
    fn read_as_last_resort(&mut self, clause: &Clause) -> bool {
        let tokens = &clause.tokens;
        let plain = || {
            let texts = self
                .distinct_list(tokens)
                .or_else(|| self.single_marks(tokens))
                .or_else(|| self.present_mark(tokens))
                .or_else(|| self.counted_mark(tokens))
                .or_else(|| self.path_through_map(tokens))?;
            Some(texts.into_iter().map(Rule::plain).collect())
        };
        let Some(rules) = self.each_number_once(tokens).map(|rule| vec![rule]).or_else(plain) else {
            return false;
        };
        rules.into_iter().for_each(|rule| self.add_from(rule, clause.sentence));
        true
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    fn type_of(&self, field: usize) -> Type {
        let (seen, title) = (&self.seen[field], &self.layout.fields[field].title);
        if seen.numbers().is_none() {
            let is_decimal = |word: &str| word.parse::<f64>().is_ok() && !word.contains(char::is_alphabetic);
            let has_point = seen.words().any(|word| word.contains('.'));
            return if has_point && seen.words().all(is_decimal) { Type::Decimal } else { Type::Text };
        }
        let is_unspaced = self.clauses.iter().any(|clause| has(&clause.tokens, Kind::Unspaced));
        let is_row =
            !seen.lengths.is_empty() && (is_unspaced || seen.words().any(|word| word.len() >= SHORTEST_ROW));
        let is_string = title.last().is_some_and(|noun| ["문자열", "string"].contains(&noun.as_str()));
        if (is_row || is_string) && !self.layout.is_count(field) { Type::Text } else { Type::Integer }
    }

    /// Whether the two fields are the coordinates of a list of points.
    fn is_point(&self, x: usize, y: usize) -> bool {
        self.layout.has_many(x)
            && self.name(x).eq_ignore_ascii_case("x")
            && self.name(y).eq_ignore_ascii_case("y")
    }

    fn name(&self, field: usize) -> &str {
        &self.layout.fields[field].name
    }

    /// What a bound of the field is about: `N`, or `len(S)` for a text.
    fn measured(&self, field: usize) -> String {
        let name = self.name(field);
        if self.types[field] == Type::Text { format!("len({name})") } else { name.to_owned() }
    }

    fn has_low(&self, field: usize) -> bool {
        self.rules.iter().any(|rule| rule.low.contains(&field))
    }

    fn has_high(&self, field: usize) -> bool {
        self.rules.iter().any(|rule| rule.high.contains(&field))
    }

    fn add(&mut self, rule: Rule, clause: usize) {
        self.add_from(rule, self.clauses[clause].sentence);
    }

    fn add_from(&mut self, rule: Rule, sentence: usize) {
        if self.rules.iter().all(|earlier| earlier.text != rule.text) {
            self.rules.push(Rule { sentence: Some(sentence), ..rule });
        }
    }

    fn leave_unread(&mut self, clause: usize) {
        self.unread.insert(self.clauses[clause].sentence);
    }

    /// The mention that the clause belongs to, or else the last one before it.
    fn mention_at(&self, clause: usize) -> Option<usize> {
        let has_rows = |at: &usize| self.layout.rows.iter().any(|row| row.mention == *at);
        (0..self.mentions.list.len())
            .filter(has_rows)
            .rfind(|&at| self.mentions.list[at].clauses[0] <= clause)
    }

    /// The fields of the line that the statement spoke of last. Above all lines, those of the input's last line.
    fn fields_at(&self, clause: usize) -> Vec<usize> {
        let is_above = self.clauses[clause].section == Section::Limits;
        let mention =
            self.mention_at(clause).or(self.layout.rows.last().map(|row| row.mention).filter(|_| is_above));
        self.layout.fields_of(|field| Some(self.layout.rows[field.row].mention) == mention)
    }
}

impl Rule {
    fn plain(text: String) -> Rule {
        Rule { text, ..Rule::default() }
    }
}
