//! Tries the readings that are not tied to a grammar. They wait for the last round, so that the rules come first.

use super::confirmed::Choice;
use super::parts::Part;
use super::reader::Reader;
use super::sentences::Sentence;
use super::tallies::Tally;
use super::tokens::{Token, Tokens};
use super::unnamed::Unnamed;
use super::{clocks, conditions, english, korean, topics};

impl Reader<'_> {
    /// `earlier` is what the clause before was about.
    pub(super) fn read_freely(&mut self, clause: &[Token], earlier: &[Part], source: &str) -> bool {
        let Some(open) = self.open.clone() else { return false };
        if self.read_by_its_words(clause, source) {
            return true;
        }
        let tally =
            Tally { confirmed: &self.confirmed, names: &self.names, story: self.story, calls: self.calls };
        let mut lines = tally.read(clause, earlier);
        lines.extend(conditions::of_one_cell(clause, &self.names, self.calls));
        if self.add_any(&lines, source) {
            return true;
        }
        let (names, calls) = (&self.names, self.calls);
        let mut unnamed =
            Unnamed { names, calls, open: &open, glosses: &self.glosses, confirmed: &mut self.confirmed };
        let is_read = unnamed.read(clause, source);
        self.has_tied |= is_read;
        is_read
    }

    /// Reads a sentence whose clauses make sense only together.
    pub(super) fn read_whole(&mut self, sentence: &Sentence) -> bool {
        let words = english::without_lead_in(&sentence.tokens, &self.names);
        self.open.is_some() && self.read_by_its_words(words, &sentence.text)
    }

    fn read_by_its_words(&mut self, words: &[Token], source: &str) -> bool {
        let formula = if self.names.is_korean { words.without(korean::FILLERS) } else { words.to_vec() };
        if conditions::read(&formula, self.story, &self.names)
            .is_some_and(|lines| self.confirmed.add_all(&lines, source))
        {
            return true;
        }
        let mut readings = topics::read(words, &self.names).into_iter();
        readings.any(|reading| match reading.is_of_named {
            true => self.confirmed.add_all(&reading.lines, source),
            false => self.add_any(&reading.lines, source),
        }) || clocks::read(words, source, &self.clocks, &self.names, &mut self.confirmed)
    }

    /// Adds every choice that the examples allow, and says whether there was one.
    fn add_any(&mut self, choices: &[Choice], source: &str) -> bool {
        choices.iter().filter(|choice| self.confirmed.add_first(choice, source)).count() > 0
    }
}
