//! Joins numbers, names and operators into terms, and `A1, A2, ..., AN` into a series.

use super::Kind::*;
use super::Token;

const DEEPEST: usize = 4;

pub(crate) fn is_name(piece: &str) -> bool {
    piece.starts_with(|c: char| c.is_ascii_alphabetic())
        && !piece.contains(' ')
        && !["min", "max", "sum"].contains(&piece)
}

pub(crate) fn names_in(term: &str) -> impl Iterator<Item = &str> {
    term.split(' ').filter(|piece| is_name(piece))
}

/// `A` for `Ai` and `Aij`. `None` if the name has no such index.
pub(crate) fn without_index(name: &str) -> Option<&str> {
    ["ij", "i", "j"].iter().find_map(|index| name.strip_suffix(index)).filter(|base| !base.is_empty())
}

pub(super) fn joined(tokens: &[Token]) -> Vec<Token> {
    let (mut joined, mut rest) = (Vec::new(), tokens);
    let mut orders = Vec::new();
    while let Some(first) = rest.first() {
        let (token, length) = match series(rest) {
            // In a formula, a series stands for each of its values. Its own signs say how they are ordered.
            Some((series, length)) if series.kind == Series && is_in_formula(joined.last(), rest, length) => {
                let each = Token::new(Term, series.text.split(' ').next().unwrap_or_default());
                if rest[1].kind == Sign {
                    let order = Token::new(Rising, if rest[1].text == "≤" { "loosely" } else { "" });
                    orders.extend([
                        Token::new(Open, "("),
                        each.clone(),
                        Token::new(Topic, ""),
                        order,
                        Token::new(Close, ")"),
                    ]);
                }
                (each, length)
            }
            Some(found) => found,
            None => match term(rest, 0) {
                Some((text, length)) => (Token::new(Term, text), length),
                None => (first.clone(), 1),
            },
        };
        if token.kind != Filler {
            joined.push(Token { is_glued: first.is_glued, ..token });
        }
        rest = &rest[length..];
    }
    [joined, orders].concat()
}

fn is_in_formula(before: Option<&Token>, series: &[Token], length: usize) -> bool {
    [before, series.get(1), series.get(length)].into_iter().flatten().any(|token| token.kind == Sign)
}

/// Reads `A1, A2, ..., AN`. With `+` between them, it is the term `sum(Ai)`.
fn series(tokens: &[Token]) -> Option<(Token, usize)> {
    let base = tokens.first().filter(|first| first.is_name())?.text.strip_suffix(['0', '1'])?;
    let is_member =
        |token: &Token| token.text.strip_prefix(base).is_some_and(|index| index.parse::<u8>().is_ok());
    let is_separator = |token: &Token| token.kind == Comma || ["+", "<", "≤"].contains(&token.text.as_str());
    let dots = tokens
        .iter()
        .position(|token| !is_member(token) && !is_separator(token))
        .filter(|&at| tokens[at].kind == Dots)?;
    let last = dots + 1 + usize::from(is_separator(tokens.get(dots + 1)?));
    let count = tokens.get(last)?.text.strip_prefix(base)?;
    // A browser copies the index of A_{N-1} as if it stood on the line.
    let is_minus_one =
        matches!(&tokens[last + 1..], [minus, one, ..] if minus.text == "-" && one.text == "1");
    let is_one_less = is_minus_one || count.ends_with("-1");
    let count = count.trim_end_matches("-1");
    let count = match count.strip_prefix('2').filter(|name| is_name(name)) {
        Some(name) => format!("2 * {name}"),
        None => count.to_owned(),
    };
    let token = match (tokens[1].text == "+", tokens[0].text.ends_with('0'), is_one_less) {
        (true, ..) => Token::new(Term, format!("sum ( {base}i )")),
        (_, true, false) => Token::new(Series, format!("{base}i {count} + 1")),
        (_, false, true) => Token::new(Series, format!("{base}i {count} - 1")),
        _ => Token::new(Series, format!("{base}i {count}")),
    };
    Some((token, last + if is_minus_one { 3 } else { 1 }))
}

/// The longest term at the start, and the number of its tokens.
fn term(tokens: &[Token], depth: usize) -> Option<(String, usize)> {
    let (mut text, mut length) = factor(tokens, depth)?;
    while let Some(next) = tokens.get(length) {
        let last = &tokens[length - 1];
        // `2N` and `N(N-1)` are products, but `100m` has a unit.
        let is_product = next.is_glued
            && match next.kind {
                Open => true,
                Term => {
                    next.text.len() == 1 && next.is_name() && last.number().is_some_and(|number| number < 10)
                }
                _ => false,
            };
        // The `x` of `N x M` is a sign, but that of `w x y` is a name.
        let is_side = |token: &Token| token.kind == Term && !token.text.contains(char::is_lowercase);
        let is_times = ["x", "X"].contains(&next.text.as_str())
            && is_side(last)
            && tokens
                .get(length + 1)
                .is_some_and(|after| is_side(after) && (next.text == "x" || after.text == last.text));
        let (operator, skipped) = match next.kind {
            Symbol if "+-*/^".contains(&next.text) => (next.text.as_str(), 1),
            _ if is_times => ("*", 1),
            _ if is_product => ("*", 0),
            _ => break,
        };
        let Some((more, taken)) = factor(&tokens[length + skipped..], depth) else { break };
        text += &format!(" {operator} {more}");
        length += skipped + taken;
    }
    Some((text, length))
}

fn factor(tokens: &[Token], depth: usize) -> Option<(String, usize)> {
    let first = tokens.first().filter(|_| depth <= DEEPEST)?;
    let is_at = |at: usize, text: &str| tokens.get(at).is_some_and(|token| token.text == text);
    let inner = |start: usize| term(tokens.get(start..)?, depth + 1);
    match (first.kind, first.text.as_str()) {
        (Term, function @ ("min" | "max")) if is_at(1, "(") => {
            let (left, length) = inner(2).filter(|(_, length)| is_at(2 + length, ","))?;
            let (right, more) = inner(3 + length).filter(|(_, more)| is_at(3 + length + more, ")"))?;
            Some((format!("{function} ( {left} , {right} )"), 4 + length + more))
        }
        (Term, text) => Some((text.to_owned(), 1)),
        (Symbol, "-") if tokens.get(1)?.is_glued => {
            factor(&tokens[1..], depth + 1).map(|(text, length)| (format!("- {text}"), length + 1))
        }
        (Symbol, "|") => inner(1)
            .filter(|(_, length)| is_at(1 + length, "|"))
            .map(|(text, length)| (format!("| {text} |"), length + 2)),
        (Symbol, "∑") => {
            factor(&tokens[1..], depth + 1).map(|(text, length)| (format!("sum ( {text} )"), length + 1))
        }
        (Open, _) => {
            let (text, length) = inner(1).filter(|(_, length)| is_at(1 + length, ")"))?;
            // The brackets of `학생의 수(N)` are not mathematics.
            let is_needed = text.contains(' ') || tokens[1].number().is_some();
            is_needed.then(|| (format!("( {text} )"), length + 2))
        }
        _ => None,
    }
}
