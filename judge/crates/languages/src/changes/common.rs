//! The changes that every language has. Each keeps the type of its expression, so the source still builds.

use super::Odds::{self, Best, Fair, Good};
use super::{Changes, Effect};
use crate::source::lexer::{Kind, Token};

#[rustfmt::skip]
const SWAPS: [(&str, &str, Odds); 16] = [
    ("<", "<=", Best), ("<=", "<", Best), (">", ">=", Best), (">=", ">", Best),
    ("<", ">", Fair), (">", "<", Fair), ("<=", ">=", Fair), (">=", "<=", Fair),
    ("==", "!=", Fair), ("!=", "==", Fair), ("&&", "||", Good), ("||", "&&", Good),
    ("min", "max", Good), ("max", "min", Good), ("true", "false", Fair), ("false", "true", Fair),

];
/// A larger number may not fit its type any more when 1 is added.
const LARGEST_NUMBER: i64 = 2_000_000_000;

pub(super) fn add(changes: &mut Changes<'_>, own_swaps: &[(&str, &str, Odds)], known_words: &[&str]) {
    let tokens = changes.tokens;
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Number => add_neighbours(changes, at),
            Kind::Quoted => add_spellings(changes, *token, known_words),
            _ => {
                for &(old, new, odds) in SWAPS.iter().chain(own_swaps) {
                    if old == token.text && is_in_usual_role(tokens, at) {
                        changes.replace(&[*token], new, odds);
                    }
                }
            }
        }
    }
}

/// Whether this token can end a value, so that a `-` after it subtracts.
pub(crate) fn ends_value(token: &Token<'_>) -> bool {
    match token.kind {
        Kind::Symbol => matches!(token.text, ")" | "]"),
        _ => !matches!(token.text, "return" | "else" | "in" | "if" | "and" | "or" | "not" | "case"),
    }
}

/// False for a variable that is named `max`, for the sign in `-x`, and for `*list`.
fn is_in_usual_role(tokens: &[Token<'_>], at: usize) -> bool {
    match tokens[at].text {
        "min" | "max" => tokens.get(at + 1).is_some_and(|next| next.text == "("),
        "+" | "-" | "*" => at > 0 && ends_value(&tokens[at - 1]),
        _ => true,
    }
}

/// Tries the number before and the number after. `n - 1` becomes `n`, and not `n - 0`.
fn add_neighbours(changes: &mut Changes<'_>, at: usize) {
    let (tokens, token) = (changes.tokens, changes.tokens[at]);
    let Ok(number @ 0..=LARGEST_NUMBER) = token.text.parse::<i64>() else { return };
    let text_at = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let (before, after) = (text_at(at.wrapping_sub(1)), text_at(at + 1));
    // Nobody means `11 ** 9`.
    if before == "**" || after == "**" {
        return;
    }
    let is_term = matches!(before, "+" | "-") && at > 1 && ends_value(&tokens[at - 2]);
    if number == 1 && is_term && !matches!(after, "*" | "/" | "//" | "%") {
        let span = tokens[at - 2].span(changes.source).end..token.span(changes.source).end;
        changes.add(token.line, span, "", Effect::Rewrites, Best);
    } else if number == 1 && before == "-" && !is_term {
        changes.replace(&tokens[at - 1..=at], "0", Good);
    } else if number > 0 || before != "-" {
        changes.replace(&[token], &(number - 1).to_string(), if number == 1 { Good } else { Fair });
    }
    changes.replace(&[token], &(number + 1).to_string(), if number == 0 { Good } else { Fair });
}

fn add_spellings(changes: &mut Changes<'_>, token: Token<'_>, known_words: &[&str]) {
    let Some(string) = token.unquoted().map(|string| string.trim_end_matches("\\n")) else { return };
    // One character stands for itself too often, and in C and Java it may not become two.
    if string.is_empty()
        || known_words.contains(&string)
        || (string.len() == 1 && token.text.starts_with('\''))
    {
        return;
    }
    // Only letters and digits are taken over, because other characters could end the string.
    let is_plain =
        |word: &str| word.len() > 1 && word.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    for word in known_words.iter().filter(|word| is_plain(word) && is_mistyped(string, word)) {
        let Some(at) = token.text.rfind(string) else { continue };
        let text = format!("{}{word}{}", &token.text[..at], &token.text[at + string.len()..]);
        changes.replace(&[token], &text, Best);
    }
}

/// Whether the two differ only in capitals, in one character, or in the order of two neighbours.
fn is_mistyped(typed: &str, word: &str) -> bool {
    let [typed, word] = [typed, word].map(|text| Vec::from_iter(text.to_lowercase().chars()));
    let start = typed.iter().zip(&word).take_while(|(one, other)| one == other).count();
    let (typed, word) = (&typed[start..], &word[start..]);
    let end = typed.iter().rev().zip(word.iter().rev()).take_while(|(one, other)| one == other).count();
    match (&typed[..typed.len() - end], &word[..word.len() - end]) {
        ([] | [_], [] | [_]) => true,
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => false,
    }
}
