//! Splits a plain sentence into words, numbers, names and signs.

use super::Kind::{self, *};
use super::vocabulary::{ending, entry};
use super::{Token, is_hangul, without_index};

/// No entry of the vocabulary has more characters.
const LONGEST_KOREAN: usize = 16;
const LONGEST_ENGLISH: usize = 32;
const LONGEST_QUOTATION: usize = 20;
const KOREAN_UNITS: [(&str, &str); 8] = [
    ("천만", "0000000"),
    ("백만", "000000"),
    ("십만", "00000"),
    ("천억", "00000000000"),
    ("천", "000"),
    ("만", "0000"),
    ("억", "00000000"),
    ("조", "000000000000"),
];

/// Some tokens, and how many bytes of the sentence they took.
type Read = (Vec<Token>, usize);

pub(super) fn tokens(sentence: &str, is_korean: bool) -> Vec<Token> {
    let is_korean = is_korean || sentence.contains(is_hangul);
    let (mut tokens, mut rest, mut is_glued) = (Vec::<Token>::new(), sentence, false);
    while let Some(first) = rest.chars().next() {
        let follows_value =
            tokens.last().is_some_and(|last| matches!(last.kind, Term | Close | Quoted | Symbol));
        let one = |kind| (vec![Token::new(kind, first)], first.len_utf8());
        let (mut read, length) = match first {
            ' ' => (Vec::new(), 1),
            '0'..='9' => number(rest),
            '\'' | '"' => quotation(rest, first).unwrap_or_else(|| one(Symbol)),
            '≤' | '<' | '≥' | '>' | '=' | '≠' => one(Sign),
            ',' | ';' => one(Comma),
            '(' => one(Open),
            ')' => one(Close),
            '…' => one(Dots),
            '.' if is_glued && matches!(rest, "." | ".)") => one(Filler),
            _ if is_hangul(first) => korean(rest, follows_value, is_glued),
            _ if first.is_ascii_alphabetic() && is_korean => latin_in_korean(rest),
            _ if first.is_ascii_alphabetic() => english(rest),
            _ => one(Symbol),
        };
        if let Some(token) = read.first_mut() {
            token.is_glued = is_glued;
        }
        tokens.extend(read);
        (rest, is_glued) = (&rest[length..], first != ' ');
    }
    tokens
}

fn length_of_run(text: &str, belongs: fn(char) -> bool) -> usize {
    text.find(|character| !belongs(character)).unwrap_or(text.len())
}

fn number(text: &str) -> Read {
    let mut length = length_of_run(text, |c| c.is_ascii_digit());
    if let Some(places) =
        text[length..].strip_prefix('.').map(|rest| length_of_run(rest, |c| c.is_ascii_digit()))
    {
        length += if places > 0 { places + 1 } else { 0 };
    }
    let (digits, rest) = text.split_at(length);
    // In `0과 1만 주어진다`, 만 means "only".
    let is_only = rest.starts_with("만으로") || rest.starts_with("만 주어") || rest.starts_with("만이");
    match KOREAN_UNITS.iter().find(|(unit, _)| rest.starts_with(unit) && !is_only && !digits.contains('.')) {
        Some((unit, zeros)) => (vec![Token::new(Term, format!("{digits}{zeros}"))], length + unit.len()),
        None => (vec![Token::new(Term, digits)], length),
    }
}

fn quotation(text: &str, mark: char) -> Option<Read> {
    let (inside, _) = text[1..].split_once(mark).filter(|(inside, _)| inside.len() <= LONGEST_QUOTATION)?;
    Some((vec![Token::new(Quoted, inside)], inside.len() + 2))
}

/// Among Korean words, Latin letters are a name, unless they are `test case` or an acronym such as `DNA`.
fn latin_in_korean(text: &str) -> Read {
    let (as_name, as_english) = (name(text), english(text));
    let word = &text[..as_name.1];
    if as_english.0[0].kind == Case {
        as_english
    } else if as_name.0.len() == 1 && word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_uppercase()) {
        (vec![Token::new(Noun, word)], word.len())
    } else {
        as_name
    }
}

/// A name with its indices. `A_i`, `A[i]`, `A(i)` and a browser's copy `Ai` all become `Ai`.
fn name(text: &str) -> Read {
    let mut length = length_of_run(text, |c| c.is_ascii_alphanumeric() || c == '_');
    if let [rows @ b'A'..=b'Z', b'x' | b'X', columns @ b'A'..=b'Z'] = text.as_bytes()[..length] {
        return (
            vec![
                Token::new(Term, char::from(rows)),
                Token::new(Symbol, "*"),
                Token::new(Term, char::from(columns)),
            ],
            length,
        );
    }
    while let Some(index) = index_at(&text[length..]) {
        length += index.len() + 2;
    }
    let name = text[..length].replace("[x]", "i").replace("[k]", "i");
    (vec![Token::new(Term, name.replace(['_', '[', ']', '(', ')', ' ', ','], ""))], length)
}

fn index_at(text: &str) -> Option<&str> {
    if text.starts_with("(i)") {
        return Some("i");
    }
    let inside = text.strip_prefix('[')?;
    let length = length_of_run(inside, |c| c.is_ascii_alphanumeric() || "+-, ".contains(c));
    inside[length..].starts_with(']').then(|| &inside[..length])
}

fn english(text: &str) -> Read {
    let length = length_of_run(text, |c| c.is_ascii_alphanumeric() || c == '_');
    let (word, after) = text.split_at(length);
    // The owner in `FJ's cows` is no value.
    if let Some(rest) = after.strip_prefix("'s").filter(|rest| rest.starts_with(' ')) {
        return (vec![Token::new(Noun, word.to_lowercase())], text.len() - rest.len());
    }
    let is_article = word.eq_ignore_ascii_case("a")
        && after.strip_prefix(' ').is_some_and(|next| {
            length_of_run(next, |c| c.is_ascii_alphabetic()) > 2 && !next.starts_with("and ")
        });
    if word.len() > 1 || is_article {
        for end in (length..=text.len().min(LONGEST_ENGLISH)).rev().filter(|&end| text.is_char_boundary(end))
        {
            let ends_word = !text[end..].starts_with(|c: char| c.is_ascii_alphanumeric());
            if let Some(found) = entry(&text[..end].to_lowercase()).filter(|_| ends_word) {
                return (vec![Token::new(found.kind, found.text.unwrap_or(&text[..end]))], end);
            }
        }
    }
    let is_word = word.len() > 2
        && word.chars().all(|c| c.is_ascii_alphabetic())
        && !after.starts_with('(')
        && without_index(word).is_none_or(|base| base.len() > 1);
    let is_short_word =
        ["at", "as", "if", "so", "we", "he", "do", "up"].contains(&word.to_lowercase().as_str());
    if is_word || is_short_word {
        return (vec![Token::new(Noun, word.to_lowercase().trim_end_matches('s'))], length);
    }
    name(text)
}

fn korean(text: &str, follows_value: bool, is_glued: bool) -> Read {
    let word = &text[..length_of_run(text, is_hangul)];
    let is_particle =
        follows_value || ["부터", "까지", "보다", "마다", "에"].iter().any(|start| word.starts_with(start));
    if let Some(kinds) = ending(word).filter(|_| is_particle) {
        return (particles(kinds), word.len());
    }
    // 도 is a particle in `M도 양수이다`, but the end of the noun in 온도.
    if word == "도" && follows_value {
        return (particles(&[Topic]), word.len());
    }
    if let Some(read) = known_words(text, 0) {
        return read;
    }
    let split = word.char_indices().skip(1).find_map(|(at, _)| Some((&word[..at], ending(&word[at..])?)));
    let (stem, kinds) = split.unwrap_or((word, &[]));
    // A noun right after a number or a name counts or measures it: `100원`, `N번`.
    let kind = if follows_value && is_glued && !stem.starts_with("좌표") { Unit } else { Noun };
    ([vec![Token::new(kind, noun_key(stem))], particles(kinds)].concat(), word.len())
}

/// The last syllable of 높이 or 도로 looks like a particle. It is always cut, so that the noun is the same
/// with and without a real particle after it.
fn noun_key(stem: &str) -> &str {
    if stem == "좌표값" {
        return "좌표";
    }

    stem.strip_suffix(['이', '로', '의', '과', '가', '일', '인', '고', '면'])
        .filter(|rest| !rest.is_empty())
        .unwrap_or(stem)
}

fn particles(kinds: &[Kind]) -> Vec<Token> {
    kinds.iter().map(|&kind| Token::new(kind, "")).collect()
}

/// Reads up to the end of a word, if all of it is in the vocabulary. `첫째줄에는` has three parts.
fn known_words(text: &str, depth: usize) -> Option<Read> {
    let ends: Vec<usize> =
        text.char_indices().map(|(at, c)| at + c.len_utf8()).take(LONGEST_KOREAN).collect();
    ends.into_iter().rev().find_map(|end| {
        let found = entry(&text[..end])?;
        let tail = &text[end..end + length_of_run(&text[end..], is_hangul)];
        let (more, length) = if tail.is_empty() || found.takes_any_ending {
            (Vec::new(), tail.len())
        } else if let Some(kinds) = ending(tail) {
            (particles(kinds), tail.len())
        } else if tail == "도" && found.kind == Value {
            (particles(&[Topic]), tail.len())
        } else if depth < 3 && !matches!(found.kind, Value | Filler | Letters | Sum | Not) {
            known_words(&text[end..], depth + 1)?
        } else {
            return None;
        };
        // The ending tells `보장된다` from `보장이 없다`, and `없는` from `없으면`.
        let kept =
            if matches!(found.kind, Sure | Not) && found.takes_any_ending { end + tail.len() } else { end };
        let first = Token::new(found.kind, found.text.unwrap_or(&text[..kept]));
        // The particle of a dropped word goes with it, as in 입력의 첫 줄. A topic stays: `범위는`.
        let more = more
            .into_iter()
            .filter(|token| found.kind != Filler || matches!(token.kind, Topic | Only | Each));
        Some((std::iter::once(first).chain(more).collect(), end + length))
    })
}
