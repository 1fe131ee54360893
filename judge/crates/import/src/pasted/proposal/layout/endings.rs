//! Finds how an input ends if it does not count its tests: with a marker such as `0 0`, or with the file.

use super::super::clauses::Clause;
use super::super::sentences::Section;
use super::super::words::Kind::*;
use super::super::words::has;

/// These are markers even if the statement spells them out, as in `0이 두 개`.
const USUAL_WORDS: [&str; 3] = ["0", "-1", "#"];
const LONGEST_MARKER: usize = 20;

/// The last line of all samples, if it is the same and is a usual marker or one that the statement quotes.
pub(super) fn marker(clauses: &[Clause], samples: &[&str]) -> Option<String> {
    let last_line = |sample: &&str| {
        Vec::from_iter(sample.trim_end().lines().last().unwrap_or_default().split_whitespace()).join(" ")
    };
    let last = last_line(samples.first()?);
    let is_usual = last.split(' ').all(|word| USUAL_WORDS.contains(&word));
    let is_stated = || clauses.iter().any(|clause| clause.section == Section::Input && quotes(clause, &last));
    let is_plain = !last.is_empty() && last.len() <= LONGEST_MARKER && !last.contains('"');
    (is_plain && samples.iter().all(|sample| last_line(sample) == last) && (is_usual || is_stated()))
        .then_some(last)
}

/// Whether the clause says how the tests end.
pub(super) fn ends_tests(clause: &Clause, marker: Option<&str>) -> bool {
    let tokens = &clause.tokens;
    let names_file = tokens.iter().any(|token| ["파일", "EOF", "file"].contains(&token.text.as_str()));
    let first_word = marker.and_then(|marker| marker.split(' ').next());
    has(tokens, Ends) && names_file || first_word.is_some_and(|word| quotes(clause, word))
}

/// Whether the clause speaks of an end, and has the word. Signs such as `***` are a token each.
fn quotes(clause: &Clause, word: &str) -> bool {
    let tokens = &clause.tokens;
    let is_word = |text: &String| text.replace(' ', "").eq_ignore_ascii_case(&word.replace(' ', ""));
    let signs: String =
        tokens.iter().filter(|token| token.kind == Symbol).map(|token| token.text.as_str()).collect();
    let has_word =
        tokens.iter().any(|token| token.kind != Numeral && token.kind != Ordinal && is_word(&token.text))
            || clause.chains.iter().any(|chain| chain.signs == ["="] && chain.terms.iter().any(is_word))
            || is_word(&signs);
    (has(tokens, Ends) || has(tokens, Last)) && has_word
}
