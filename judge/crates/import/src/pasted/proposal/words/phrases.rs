//! Turns the phrases that state a limit into one token each: `100보다 작거나 같은` becomes `High`.

use super::Kind::{self, *};
use super::{Token, kinds};

pub(super) fn with_limits(tokens: &[Token]) -> Vec<Token> {
    let (mut read, all_kinds, mut at) = (Vec::new(), kinds(tokens), 0);
    while at < tokens.len() {
        let (found, length) =
            phrase(&tokens[at..], &all_kinds[at..]).unwrap_or_else(|| (vec![tokens[at].clone()], 1));
        read.extend(found);
        at += length;
    }
    read
}

/// The tokens that the phrase at the start stands for, and how many tokens it has.
fn phrase(tokens: &[Token], kinds: &[Kind]) -> Option<(Vec<Token>, usize)> {
    let one = |kind, text: &str, length| Some((vec![Token::new(kind, text)], length));
    match kinds {
        [Numeral, Nth, ..] => one(Ordinal, &tokens[0].text, 2),
        [Term, Nth, ..] if tokens[0].number().is_some() => one(Ordinal, &tokens[0].text, 2),
        [Ordinal, Nth, ..] => one(Ordinal, &tokens[0].text, 2),
        [Characters, And | Comma | Or, Value, ..] if tokens[2].text == "숫자" => {
            one(Characters, &format!("{}0-9", tokens[0].text), 3)
        }
        [Value, And | Comma | Or, Characters, ..] if tokens[0].text == "숫자" => {
            one(Characters, &format!("{}0-9", tokens[2].text), 3)
        }
        [Value, MadeOf, ..] | [Value, Only, MadeOf, ..] if tokens[0].text == "숫자" => {
            one(Characters, "0-9", 1)
        }
        [Only, Noun, ..] if tokens[1].text.starts_with("포함") => {
            Some((vec![tokens[0].clone(), Token::new(MadeOf, "")], 2))
        }
        [Between, At, ..] if is_about_blanks(kinds) => Some((Vec::new(), kinds.len())),
        [Positive, Or, Term, ..] if tokens[2].text == "0" => one(OrZero, "", 3),
        [Term, Of, Multiple, ..] => one(MultipleOf, &tokens[0].text, 3),
        [Repeated, Subject | Topic, Not, ..] => one(Distinct, "", 3),
        [Repeated, Not, ..] => one(Distinct, "", 2),
        [Rising | Falling, Special, ..] if tokens[1].text.starts_with("정렬") => {
            one(kinds[0], &tokens[0].text, 2)
        }
        // A generated text is never empty.
        [Noun, Text, Subject, Not, ..] if tokens[0].text == "빈" => Some((Vec::new(), 4)),
        [Integer, Sign, Term] if tokens[1].text == "≤" => {
            Some((vec![tokens[0].clone(), Token::new(High, &tokens[2].text)], 3))
        }
        // `길이가 30인 문자열` has both of its bounds at 30.
        [Length, Subject | Topic, Term] | [Length, Subject, Term, Text, ..] if !tokens[2].is_name() => {
            Some(([&tokens[..2], &limit(Low, &tokens[2..3]), &limit(High, &tokens[2..3])].concat(), 3))
        }
        [Term, Dots, Term, ..]
            if tokens[0].number().is_some()
                && tokens[2].number().is_none()
                && kinds.get(3) != Some(&Symbol) =>
        {
            Some(([limit(Low, tokens), limit(High, &tokens[2..])].concat(), 3))
        }
        [Term, ..] => after_term(tokens, kinds).or_else(|| choice(tokens, kinds)),
        [Symbol, Symbol, ..] if tokens[0].text == "∈" && tokens[1].text == "{" => {
            let end = tokens.iter().position(|token| token.text == "}")?;
            let values: Vec<String> = tokens[2..end]
                .iter()
                .filter(|value| value.kind != Comma)
                .map(|value| value.text.replace(' ', ""))
                .collect();
            Some((vec![Token::new(Topic, ""), Token::new(Choice, values.join("\t"))], end + 1))
        }
        [Quoted | Symbol, ..] => choice(tokens, kinds),
        _ => before_term(tokens, kinds),
    }
}

/// Whether the rest of the sentence is like `사이에는 한 칸의 공백이 있다`.
fn is_about_blanks(kinds: &[Kind]) -> bool {
    let is_plain = |kind: &Kind| {
        matches!(kind, Between | At | Numeral | Unit | Noun | Of | Blank | Subject | Given | OrMore | Each)
    };
    kinds.windows(2).any(|two| two == [Blank, Subject]) && kinds.iter().all(is_plain)
}

/// `0 또는 1`, `A, B, C 중 하나`, `'.'과 '#'으로만`.
fn choice(tokens: &[Token], kinds: &[Kind]) -> Option<(Vec<Token>, usize)> {
    let mut length = 1;
    while matches!(kinds[length..], [Comma | And | Or, Term | Quoted | Symbol, ..]) {
        length += 2;
    }
    let values: Vec<&Token> = tokens[..length].iter().step_by(2).collect();
    let is_list = match kinds[length..] {
        [OneOf | Only, ..] => true,
        // `N과 M으로 이루어져 있다` lists the values of a line.
        [MadeOf, ..] => values.iter().all(|value| !value.is_name()),
        [If, ..] => false,
        _ => kinds[..length].contains(&Or),
    };
    let texts: Vec<String> = values
        .iter()
        .map(|value| if value.kind == Term { value.text.replace(' ', "") } else { value.text.clone() })
        .collect();
    (length > 1 && is_list).then(|| (vec![Token::new(Choice, texts.join("\t"))], length))
}

/// `100자 이하`, `N을 넘지 않는다`, `1부터 N까지의 정수`.
fn after_term(tokens: &[Token], kinds: &[Kind]) -> Option<(Vec<Token>, usize)> {
    let start = with_unit(kinds);
    let (bound, length) = match &kinds[start..] {
        [Than, Over, Not, ..] => (High, 3),
        [Than, Under, Not, ..] => (Low, 3),
        [Object | Subject | Topic, Exceeds, Not, ..] => (High, 3),
        [Than, OrMore, ..] => (Low, 2),
        [Than, OrLess, ..] => (High, 2),
        [Than, Over, ..] => (Above, 2),
        [Than, Under, ..] => (Below, 2),
        [OrMore, ..] => (Low, 1),
        [OrLess, ..] => (High, 1),
        [Over, ..] if tokens[start].text == "초과" => (Above, 1),
        [Under, ..] if tokens[start].text == "미만" => (Below, 1),
        [link @ (From | And | At | Symbol), Term, ..] => {
            let end = start + 1 + with_unit(&kinds[start + 1..]);
            let length = match (link, &kinds[end..]) {
                (Symbol, _) if tokens[start].text != "~" => return None,
                (From | And | At | Symbol, [Between, ..]) if !is_about_blanks(&kinds[end..]) => end + 1,
                // `1번부터 N번까지` names things in turn, and bounds nothing.
                (From | At | Symbol, [Until, Integer | Positive | Value, ..]) if start == 1 => end + 1,
                (From | At, [Until]) => end + 1,
                (Symbol, _) if start == 1 => end,
                _ => return None,
            };
            return Some(([limit(Low, tokens), limit(High, &tokens[start + 1..])].concat(), length));
        }
        _ => return None,
    };
    Some((limit(bound, tokens), start + length))
}

/// `최대 100자`, `at most N`, `between 1 and N`.
fn before_term(tokens: &[Token], kinds: &[Kind]) -> Option<(Vec<Token>, usize)> {
    let (bound, start) = match kinds {
        [AtMost | OrLess, Term, ..] if !is_korean_suffix(&tokens[0]) => (High, 1),
        [AtLeast | OrMore, Term, ..] if !is_korean_suffix(&tokens[0]) => (Low, 1),
        [Not, Exceeds, Term, ..] => (High, 2),
        [Not, Over, Than, Term, ..] => (High, 3),
        [Not, Under, Than, Term, ..] => (Low, 3),
        [Over, Than, Term, ..] => (Above, 2),
        [Under, Than, Term, ..] => (Below, 2),
        [Between, Term, And, Term, ..] | [From, Term, Until, Term, ..]
            if tokens[0].text.is_ascii() && !tokens[0].text.is_empty() =>
        {
            return Some((
                [limit(Low, &tokens[1..]), limit(High, &tokens[3..])].concat(),
                3 + with_unit(&kinds[3..]),
            ));
        }
        _ => return None,
    };
    // In `최대 무게 W` and `최대 K`, the name is a value of the input. Only a number is surely a bound.
    if tokens[start].is_name() && !tokens[0].text.is_ascii() && with_unit(&kinds[start..]) == 1 {
        return None;
    }
    Some((limit(bound, &tokens[start..]), start + with_unit(&kinds[start..])))
}

fn is_korean_suffix(token: &Token) -> bool {
    matches!(token.kind, OrLess | OrMore) && !token.text.is_ascii()
}

/// How many tokens the term at the start takes together with its unit.
fn with_unit(kinds: &[Kind]) -> usize {
    if matches!(kinds, [_, Unit | Letters, ..] | [_, Noun, Than, ..]) { 2 } else { 1 }
}

/// A bound by the term at the start. Its unit may show that it bounds a length.
fn limit(bound: Kind, tokens: &[Token]) -> Vec<Token> {
    let bound = Token::new(bound, &tokens[0].text);
    match tokens.get(1) {
        Some(unit) if unit.kind == Letters => vec![Token::new(Length, "길이"), bound],
        _ => vec![bound],
    }
}
