//! Removes what a pasted line has around its limits: bullets, titles, brackets and full stops.
//!
//! `• N(1 ≤ N ≤ 100).` is read as `1 ≤ N ≤ 100`.

use super::constraints::SIGNS;
use super::lexer::{Lexeme, Token};
use super::names::Names;

/// Drops the `-`, `•` or `1.` that starts an item of a list. The minus of `-5 ≤ x` stays, because no
/// blank follows it.
pub fn without_bullet(text: &str) -> &str {
    let text = text.trim();
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
    match text.strip_prefix(['-', '*', '+']).or(after_number) {
        Some(rest) if rest.starts_with(char::is_whitespace) => rest.trim_start(),
        _ => text.trim_start_matches(['•', '·', '◦', '▪', '‣', '●', '○', '※']).trim_start(),
    }
}

/// Drops the `노드의 개수` of `노드의 개수 n은`, which only says what `n` is for.
pub(crate) fn without_title<'a>(text: &'a str, names: &Names) -> &'a str {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || ('가'..='힣').contains(&c));
    let title = text[..text.len() - rest.len()].trim_end();
    let name = names.exact(rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or(""));
    let is_measure = [" 수", "개수", "길이", "크기"].iter().any(|noun| title.ends_with(noun));
    if is_measure && name.is_some_and(|name| !names[name].is_container()) { rest } else { text }
}

/// Drops each `...` with the sign after it, so that `a_1 < ... < a_n` reads as `a_1 < a_n`.
/// Returns whether there was one.
pub(crate) fn drop_ellipses(lexemes: &mut Vec<Lexeme>) -> bool {
    let mut found = false;
    while let Some(dots) = lexemes.iter().position(|lexeme| lexeme.token == Token::Symbol("...")) {
        lexemes.drain(dots..lexemes.len().min(dots + 2));
        found = true;
    }
    found
}

/// Turns full stops, and brackets around comparisons, into `;`, which separates sentences.
pub(crate) fn mark_sentences(lexemes: &mut [Lexeme]) {
    let (mut open_brackets, mut last_sign) = (Vec::new(), 0);
    for index in 0..lexemes.len() {
        let mut breaks = Vec::new();
        match &lexemes[index].token {
            Token::Symbol("(") => open_brackets.push(index),
            Token::Symbol(sign) if SIGNS.contains(sign) || *sign == "in" => last_sign = index,
            // The dot of `a.length` has a word glued to it, and is not a full stop.
            Token::Symbol(".") if lexemes.get(index + 1).is_none_or(|next| !next.glued) => breaks.push(index),
            Token::Symbol(")") => {
                if let Some(start) = open_brackets.pop().filter(|&start| start < last_sign) {
                    breaks.extend([start, index]);
                    // The first `N` of `N(1 ≤ N ≤ 100)` says nothing, so it goes too.
                    if let [.., Lexeme { token: Token::Symbol("," | ";"), .. }, name] | [name] =
                        &lexemes[..start]
                        && matches!(name.token, Token::Name(_))
                    {
                        breaks.push(start - 1);
                    }
                }
            }
            _ => {}
        }
        for at in breaks {
            lexemes[at].token = Token::Symbol(";");
        }
    }
}
