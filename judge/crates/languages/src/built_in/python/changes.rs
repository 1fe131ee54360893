//! The small changes that are tried on a Python source. A change that is no valid Python just fails its run.

use crate::changes::Odds::{Best, Fair, Good, Poor};
use crate::changes::{Changes, Effect, Experiments, Odds, ends_value, span_of};
use crate::source::lexer::{Kind, Token};
use crate::source::tokens::{enclosed, has, nesting, surface};

#[rustfmt::skip]
pub(super) const EXPERIMENTS: Experiments = Experiments {
    swaps: &[
        ("/", "//", Best), ("/=", "//=", Best), ("and", "or", Good), ("or", "and", Good),
        ("True", "False", Fair), ("False", "True", Fair), ("break", "continue", Good), ("continue", "break", Good),
        ("elif", "if", Good), ("+", "-", Fair), ("-", "+", Fair), ("+=", "-=", Fair), ("-=", "+=", Fair),
        ("+=", "=", Fair), ("==", "<=", Fair), ("==", ">=", Fair), ("%", "//", Fair), ("//", "%", Fair),
        ("any", "all", Good), ("all", "any", Good), ("find", "rfind", Good),
        ("bisect_left", "bisect_right", Best), ("bisect_right", "bisect_left", Best),
    ],
    add_own,
    switch: None,
};

/// A variable is replaced by at most this many others: those that were used last before it.
const MOST_OTHER_NAMES: usize = 6;

fn add_own(changes: &mut Changes<'_>) {
    let statements = statements(changes.tokens);
    for (index, &statement) in statements.iter().enumerate() {
        let only_reads = has(statement, "input") && statement[0].text != "print";
        if only_reads || matches!(statement[0].text, "import" | "from" | "def" | "class" | "global") {
            continue;
        }
        add_to_statement(changes, statement);
        add_in_brackets(changes, statement);
        if let Some(earlier) = index.checked_sub(1) {
            add_indents(changes, statement, &statements[..=earlier], statements.get(index + 1).copied());
        }
    }
    add_other_names(changes, &statements);
}

/// The tokens of each line, together with the lines that continue it.
fn statements<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let mut depth = 0;
    let goes_on = |token: &Token<'_>, next: &Token<'_>| {
        depth += nesting(token);
        depth > 0 || token.line == next.line || token.text == "\\"
    };
    tokens.chunk_by(goes_on).collect()
}

fn is_simple(statement: &[Token<'_>]) -> bool {
    surface(statement).all(|(_, token)| token.text != ":")
}

fn add_to_statement(changes: &mut Changes<'_>, statement: &[Token<'_>]) {
    let first = statement[0];
    if first.text == "if" {
        changes.replace(&[first], "elif", Fair);
    }
    if !is_simple(statement) {
        return;
    }
    let odds = if first.text == "print" { Best } else { Poor };
    changes.add(first.line, span_of(statement, changes.source), "pass", Effect::Removes, odds);
    match surface(statement).find(|(_, token)| matches!(token.text, "=" | "==" | "+=" | "return")) {
        Some((_, sign)) if sign.text == "==" => changes.replace(&[*sign], "=", Best),
        Some((at, sign)) => {
            add_plus_or_minus_one(changes, &statement[at + 1..], Fair);
            if sign.text == "=" {
                changes.replace(&[*sign], "+=", Poor);
            }
        }
        None => {}
    }
}

/// Changes the arguments of `range` and `print`, the indices, and the ends of slices.
fn add_in_brackets(changes: &mut Changes<'_>, statement: &[Token<'_>]) {
    for at in 1..statement.len() {
        let (before, inside) = (statement[at - 1], enclosed(&statement[at..]));
        let odds = match (before.text, statement[at].text) {
            ("range", "(") => Best,
            ("print", "(") => Good,
            (_, "[") if ends_value(&before) => Fair,
            _ => continue,
        };
        let marks = surface(inside).filter(|(_, token)| matches!(token.text, "," | ":"));
        let (ends, mut start) = (Vec::from_iter(marks.map(|(at, _)| at).chain([inside.len()])), 0);
        for &end in &ends {
            add_plus_or_minus_one(changes, &inside[start..end], odds);
            start = end + 1;
        }
        match (before.text, inside) {
            ("range", [_, ..]) if ends.len() == 1 => changes.append(statement[at], "1, ", Good),
            ("print", [name]) if name.kind == Kind::Word => {
                changes.append(statement[at], "*", Good);
                changes.replace(inside, &format!("len({})", name.text), Fair);
            }
            _ => {}
        }
    }
}

fn add_plus_or_minus_one(changes: &mut Changes<'_>, value: &[Token<'_>], odds: Odds) {
    let (first, last) = match value {
        // The neighbours of a number that stands alone, or is added, are tried anyway.
        [] => return,
        [only] if only.kind == Kind::Number => return,
        [.., sign, last] if last.kind == Kind::Number && matches!(sign.text, "+" | "-") => return,
        _ => (value[0], value[value.len() - 1]),
    };
    if last.kind != Kind::Quoted && !matches!(first.text, "[" | "{" | "*" | "True" | "False") {
        changes.append(last, " + 1", odds);
        changes.append(last, " - 1", odds);
    }
}

/// Moves a statement into the block that ends before it, or out of the block that it ends.
fn add_indents(
    changes: &mut Changes<'_>,
    statement: &[Token<'_>],
    earlier: &[&[Token<'_>]],
    next: Option<&[Token<'_>]>,
) {
    let source = changes.source;
    let indent = |statement: &[Token<'_>]| {
        let start = statement[0].span(source).start;
        source[..start].rfind('\n').map_or(0, |end| end + 1)..start
    };
    let (own, line) = (indent(statement), statement[0].line);
    if !is_simple(statement) {
        return;
    }
    let mut above = earlier.iter().rev().map(|statement| indent(statement));
    let inner = above.clone().take_while(|other| other.len() > own.len()).min_by_key(|other| other.len());
    if let Some(inner) = inner {
        changes.add(line, own.clone(), &source[inner], Effect::Indents, Fair);
    }
    let ends_block = next.is_none_or(|next| indent(next).len() < own.len());
    let is_alone = above.clone().next().is_some_and(|previous| previous.len() < own.len());
    if let Some(outer) = above.find(|other| other.len() < own.len()).filter(|_| ends_block && !is_alone) {
        changes.add(line, own, &source[outer], Effect::Outdents, Fair);
    }
}

/// Tries `j` for `i`, and `m` for `n`.
fn add_other_names(changes: &mut Changes<'_>, statements: &[&[Token<'_>]]) {
    // The variables so far, the latest last. Each says whether it is followed by `[` somewhere.
    let mut known: Vec<(&str, bool)> = Vec::new();
    let all = changes.tokens;
    let is_list = |name: &str| all.windows(2).any(|pair| pair[0].text == name && pair[1].text == "[");
    for statement in statements {
        let targets = targets(statement);
        for (at, token) in statement.iter().enumerate().filter(|(_, token)| token.kind == Kind::Word) {
            let own = match known.iter().position(|(name, _)| *name == token.text) {
                _ if at > 0 && statement[at - 1].text == "." => continue,
                Some(position) => known.remove(position),
                None if targets.contains(&at) => (token.text, is_list(token.text)),
                None => continue,
            };
            if !targets.contains(&at) {
                let alike = known.iter().rev().filter(|(_, is_list)| *is_list == own.1);
                for (rank, (name, _)) in alike.take(MOST_OTHER_NAMES).enumerate() {
                    changes.replace(&[*token], name, if rank < 2 { Fair } else { Poor });
                }
            }
            known.push(own);
        }
    }
}

/// The positions of the names that an assignment, a `for` or a list of parameters gives a value.
fn targets(statement: &[Token<'_>]) -> Vec<usize> {
    let mut found = Vec::new();
    for (at, token) in statement.iter().enumerate() {
        let start = match token.text {
            "for" => at + 1,
            "(" if statement[0].text == "def" => at + 1,
            _ if at == 0 && statement.iter().any(|token| token.text == "=") => 0,
            _ => continue,
        };
        let is_listed = |at: &usize| {
            let token = statement[*at];
            token.text == "," || (token.kind == Kind::Word && token.text != "in")
        };
        let names = Vec::from_iter((start..statement.len()).take_while(is_listed));
        let end = statement.get(start + names.len());
        if end.is_some_and(|end| matches!(end.text, "=" | "in" | ")" | ":")) {
            found.extend(names);
        }
    }
    found
}
