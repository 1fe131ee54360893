//! Lists the small changes that might repair a wrong solution, such as `<=` for `<`.
//!
//! These are only guesses. The engine tries each on a copy of the source, and reports one only if the copy
//! then passes every case.

mod common;
mod switched;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::hints::Code;
use crate::source::lexer::{Kind, Token};
use crate::source::tokens::edited;
pub(crate) use common::ends_value;
use judge_base::order::Order;
pub use switched::{SWITCH_VARIABLE, Switch};

/// The operators of several characters, the longest first. The lexer gives one token for each character.
const LONG_OPERATORS: &str =
    "<<= >>= >>> === !== **= //= <= >= == != && || << >> -> => ++ -- += -= *= /= %= &= |= ^= := // ** ::";

/// Which changes a language offers, and how they are tried.
pub struct Experiments {
    /// Each word or operator with one to try in its place, besides those that all languages have.
    pub(crate) swaps: &'static [(&'static str, &'static str, Odds)],
    /// Adds the changes that only this language has.
    pub(crate) add_own: fn(&mut Changes<'_>),
    /// `None` if a changed source can run without a build.
    pub switch: Option<Switch>,
}

/// How often a change of some kind is the repair. There is seldom time to try all, so this gives the order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Odds {
    Best,
    Good,
    Fair,
    Poor,
}

/// What a change does to its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Rewrites,
    Removes,
    Indents,
    Outdents,
}

/// A change within one line of the main file.
pub struct Change {
    pub line: usize,
    pub effect: Effect,
    span: Range<usize>,
    text: String,
    odds: Odds,
}

impl Change {
    pub fn applied_to(&self, source: &str) -> String {
        edited(source, vec![(self.span.clone(), &self.text)])
    }
}

/// The changes of one source, while they are being collected.
pub(crate) struct Changes<'a> {
    pub source: &'a str,
    /// An operator such as `<=` is one token here.
    pub tokens: &'a [Token<'a>],
    found: Vec<Change>,
}

impl Changes<'_> {
    /// Does nothing if `span` goes over several lines.
    pub(crate) fn add(&mut self, line: usize, span: Range<usize>, text: &str, effect: Effect, odds: Odds) {
        if !self.source[span.clone()].contains('\n') {
            self.found.push(Change { line, effect, span, text: text.to_owned(), odds });
        }
    }

    pub(crate) fn replace(&mut self, tokens: &[Token<'_>], text: &str, odds: Odds) {
        self.add(tokens[0].line, span_of(tokens, self.source), text, Effect::Rewrites, odds);
    }

    pub(crate) fn append(&mut self, token: Token<'_>, text: &str, odds: Odds) {
        self.replace(&[token], &format!("{}{text}", token.text), odds);
    }
}

impl Experiments {
    /// The changes to try, the likeliest first. A string that is nearly one of `known_words`, which come from
    /// the problem's inputs and answers, is taken for a typing mistake.
    pub fn changes(&self, code: &Code<'_>, known_words: &[&str]) -> Vec<Change> {
        let Some(main) = code.files.first() else { return Vec::new() };
        let tokens = with_long_operators(main.text, &main.tokens);
        let mut changes = Changes { source: main.text, tokens: &tokens, found: Vec::new() };
        common::add(&mut changes, self.swaps, known_words);
        (self.add_own)(&mut changes);
        let mut found = changes.found;
        if self.switch.is_some() {
            switched::keep_switchable(&mut found, main.text, &tokens);
        }
        found.order_by_key(|change| change.odds);
        found
    }
}

/// The bytes from the first of these tokens to the last.
pub(crate) fn span_of(tokens: &[Token<'_>], source: &str) -> Range<usize> {
    tokens[0].span(source).start..tokens[tokens.len() - 1].span(source).end
}

fn with_long_operators<'a>(source: &'a str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut joined, mut end) = (Vec::new(), 0);
    for &token in tokens {
        let start = token.span(source).start;
        if start < end {
            continue;
        }
        let is_here = |operator: &&str| token.kind == Kind::Symbol && source[start..].starts_with(operator);
        end = start + LONG_OPERATORS.split(' ').find(is_here).unwrap_or(token.text).len();
        joined.push(Token { text: &source[start..end], ..token });
    }
    joined
}
