//! Takes the formulas out of a sentence, and cuts the rest into clauses that say one thing each.

use super::sentences::{Section, Sentence};
use super::words::Kind::{self, *};
use super::words::{self, Token, has, is_hangul, kinds};

/// The most tokens in the noun phrase of `1 ≤ 각 상자의 무게 ≤ 9`.
const LONGEST_SUBJECT: usize = 8;
const MOST_EXPANDED: usize = 16;

/// Terms with a sign between each two: `1 ≤ K < N`. A falling chain has been turned round.
#[derive(Clone)]
pub(super) struct Chain {
    pub terms: Vec<String>,
    pub signs: Vec<String>,
}

pub(super) struct Clause {
    /// The index of its sentence.
    pub sentence: usize,
    pub section: Section,
    pub is_of_command: bool,
    pub tokens: Vec<Token>,
    pub chains: Vec<Chain>,
}

pub(super) fn of_sentences(sentences: &[Sentence]) -> Vec<Clause> {
    let mut clauses = Vec::new();
    let is_korean = sentences
        .iter()
        .any(|sentence| sentence.section == Section::Input && sentence.text.contains(is_hangul));
    for (index, Sentence { text, section, is_of_command }) in sentences.iter().enumerate() {
        let clause = |tokens, chains| Clause {
            sentence: index,
            section: *section,
            is_of_command: *is_of_command,
            tokens,
            chains,
        };
        for part in split(words::tokens(text, is_korean)) {
            let (rest, chains, mut asides) = without_formulas(&part);
            let main = without_asides(rest, &mut asides);
            clauses.push(clause(main, chains));
            clauses.extend(asides.into_iter().map(|aside| clause(aside, Vec::new())));
        }
    }
    clauses
}

/// A clause ends after 주어지고, and before a second line is named: `첫째 줄에 N, 둘째 줄에 K가`.
fn split(tokens: Vec<Token>) -> Vec<Vec<Token>> {
    let all_kinds = kinds(&tokens);
    let (mut parts, mut part, mut depth) = (Vec::new(), Vec::<Token>::new(), 0_usize);
    for (at, token) in tokens.into_iter().enumerate() {
        let ends_with_verb = part.last().is_some_and(|last| last.kind == Given && !last.text.is_ascii());
        let names_a_line = matches!(
            all_kinds[at..],
            [Ordinal | Next | Last, Line, ..] | [Next, Term, Line, ..] | [Next, Term, Unit, Of, Line, ..]
        );
        let mut after_line = part.iter().rev().take_while(|earlier| earlier.kind != Line);
        let has_content = has(&part, Line)
            && after_line
                .any(|earlier| earlier.kind.is_noun() || earlier.is_name() || earlier.kind == Integer);
        if depth == 0 && (ends_with_verb && token.kind != Open || names_a_line && has_content) {
            parts.push(std::mem::take(&mut part));
        }
        match token.kind {
            Open => depth += 1,
            Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        part.push(token);
    }
    parts.push(part);
    parts
}

/// Returns the other tokens, the chains, and a clause for each formula that has words in it.
fn without_formulas(tokens: &[Token]) -> (Vec<Token>, Vec<Chain>, Vec<Vec<Token>>) {
    let (mut rest, mut chains, mut worded, mut at) = (Vec::new(), Vec::new(), Vec::new(), 0);
    while at < tokens.len() {
        if let Some((clause, length)) = worded_formula(&tokens[at..]) {
            worded.push(clause);
            at += length;
            continue;
        }
        // The formula in `T (≤ 100)` is about the name before it.
        if let [
            name,
            Token { kind: Open, .. },
            sign @ Token { kind: Sign, .. },
            bound,
            Token { kind: Close, .. },
            ..,
        ] = &tokens[at..]
            && let Some(found) = read_formula(&[name.clone(), sign.clone(), bound.clone()])
        {
            chains.extend(found);
            rest.push(name.clone());
            at += 5;
            continue;
        }
        let length = formula_length(&tokens[at..]);
        let is_condition = tokens[at + length..].iter().take(2).any(|next| next.kind == If)
            || rest.last().is_some_and(|last: &Token| last.kind == If);
        match read_formula(&tokens[at..at + length]) {
            // `x = 1이면` says what a value means, so only the value stays.
            Some(_) if is_condition && length == 3 && tokens[at + 1].text == "=" => {
                rest.push(tokens[at + 2].clone())
            }
            Some(found) if !is_condition => {
                // In `정수 1 ≤ m ≤ 9가 주어진다`, only the formula names the value.
                if has(tokens, Line)
                    && rest.last().is_some_and(|last| matches!(last.kind, Integer | Value | Count))
                {
                    rest.extend(tokens[at..at + length].iter().filter(|token| token.is_name()).cloned());
                }
                chains.extend(found)
            }
            _ => rest.extend_from_slice(&tokens[at..at + length.max(1)]),
        }
        at += length.max(1);
    }
    (rest, chains, worded)
}

/// Rewrites `1 ≤ 상자의 무게 ≤ 9` as the words `상자의 무게는 1 이상 9 이하`.
fn worded_formula(tokens: &[Token]) -> Option<(Vec<Token>, usize)> {
    let bound = |sign: &Token, inclusive: Kind, strict: Kind| match sign.text.as_str() {
        "≤" => Some(inclusive),
        "<" => Some(strict),
        _ => None,
    };
    let [low, first_sign, rest @ ..] = tokens else { return None };
    let first = bound(first_sign, Low, Above).filter(|_| low.kind == Term)?;
    let length =
        rest.iter().take(LONGEST_SUBJECT).position(|token| matches!(token.kind, Sign | Open | Close))?;
    let (subject, [second_sign, high, ..]) = rest.split_at(length) else { return None };
    let second = bound(second_sign, High, Below).filter(|_| {
        high.kind == Term && subject.last().is_some_and(|last| !matches!(last.kind, Term | Comma))
    })?;
    let limits = [Token::new(Topic, ""), Token::new(first, &low.text), Token::new(second, &high.text)];
    Some(([subject, &limits].concat(), length + 4))
}

/// The number of tokens up to the last term that a sign leads to.
fn formula_length(tokens: &[Token]) -> usize {
    // In `an integer T, 1 ≤ T ≤ 9`, the first `T` is not part of the formula.
    if let [first, Token { kind: Comma, .. }, second, ..] = tokens
        && first.is_name()
        && (second.number().is_some() || second.text == first.text)
    {
        return 0;
    }
    let (mut length, mut at) = (0, 0);
    while let [
        Token { kind: Term, .. },
        link @ Token { kind: Sign | Comma, .. },
        Token { kind: Term, .. },
        ..,
    ] = &tokens[at..]
    {
        at += 2;
        if link.kind == Sign {
            length = at + 1;
        }
    }
    // `1 ≤ A, B` ends with a list, unless words go on about it: `1 ≤ A, B는 정수`.
    if length > 0 && tokens.get(at + 1).is_none_or(|next| next.kind == Close) { at + 1 } else { length }
}

/// Splits `1 ≤ N, M ≤ 50, 0 ≤ K < N` into its chains. A comma may join two names or part two chains.
fn read_formula(tokens: &[Token]) -> Option<Vec<Chain>> {
    if !has(tokens, Sign) {
        return None;
    }
    let mut joined: Vec<Vec<Token>> = Vec::new();
    let mut start = 0;
    for piece in tokens.split(|token| token.kind == Comma) {
        let is_comma = start > 0 && tokens[start - 1].text == ",";
        start += piece.len() + 1;
        match joined.last_mut() {
            Some(earlier) if is_comma && continues(earlier, piece) => {
                earlier.push(Token::new(Comma, ","));
                earlier.extend_from_slice(piece);
            }
            _ => joined.push(piece.to_vec()),
        }
    }
    let chains: Option<Vec<_>> = joined.iter().map(|chain| expanded(chain)).collect();
    Some(chains?.concat())
}

fn continues(earlier: &[Token], piece: &[Token]) -> bool {
    let signs = |tokens: &[Token]| -> Vec<String> {
        tokens.iter().filter(|token| token.kind == Sign).map(|sign| sign.text.clone()).collect()
    };
    let has_name =
        |token: Option<&Token>| token.is_some_and(|token| words::names_in(&token.text).next().is_some());
    let (left, right) = (signs(earlier), signs(piece));
    let all_rise = left.iter().chain(&right).all(|sign| "≤<".contains(sign.as_str()));
    let is_open = left.len() < 2 && !has_name(earlier.first());
    has_name(earlier.last())
        && has_name(piece.first())
        && (left.is_empty() || all_rise && (is_open || !has_name(piece.last())))
}

/// `1 ≤ N, M ≤ 9` becomes `1 ≤ N ≤ 9` and `1 ≤ M ≤ 9`.
fn expanded(tokens: &[Token]) -> Option<Vec<Chain>> {
    let mut signs: Vec<String> =
        tokens.iter().filter(|token| token.kind == Sign).map(|sign| sign.text.clone()).collect();
    let mut rows = vec![Vec::new()];
    for group in tokens.split(|token| token.kind == Sign) {
        let terms = || group.iter().filter(|token| token.kind == Term);
        rows = rows
            .iter()
            .flat_map(|row| terms().map(move |term| [&row[..], std::slice::from_ref(&term.text)].concat()))
            .collect();
        if rows.len() > MOST_EXPANDED || signs.is_empty() {
            return None;
        }
    }
    if signs.iter().all(|sign| "≥>".contains(sign.as_str())) {
        signs = signs.iter().rev().map(|sign| sign.replace('≥', "≤").replace('>', "<")).collect();
        rows.iter_mut().for_each(|row| row.reverse());
    }
    Some(rows.into_iter().map(|terms| Chain { terms, signs: signs.clone() }).collect())
}

/// Moves the words in brackets to `asides`. Names in brackets stay, as in `좌표 (x, y)`.
fn without_asides(tokens: Vec<Token>, asides: &mut Vec<Vec<Token>>) -> Vec<Token> {
    let (mut main, mut starts) = (Vec::new(), Vec::new());
    for token in tokens {
        match token.kind {
            Open => starts.push(main.len()),
            Close if !starts.is_empty() => {
                let inside: Vec<Token> = main.split_off(starts.pop().unwrap_or_default());
                if inside.iter().any(|token| !matches!(token.kind, Term | Comma | Series)) {
                    asides.push(inside);
                } else if has(&inside, Term) || has(&inside, Series) {
                    main.extend(inside);
                }
            }
            _ => main.push(token),
        }
    }
    main
}
