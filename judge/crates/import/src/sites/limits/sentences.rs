//! Cuts a line into sentences, and a sentence into clauses that each say one thing.

use super::parts::Names;
use super::tokens::{self, Kind, SIGNS, Token, Tokens};
use super::{english, korean};

/// A longer sentence is left unread. Reading takes more than linear time.
pub(super) const MOST_TOKENS: usize = 150;

pub(super) struct Sentence {
    /// As the statement has it.
    pub text: String,
    pub tokens: Vec<Token>,
    /// The lines of `constraints` for the names that it defines. Their tokens have been taken out.
    pub definitions: Vec<String>,
}

pub(super) fn of(line: &str) -> Vec<Sentence> {
    let (mut sentences, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, character) in line.char_indices() {
        depth += i32::from(character == '(') - i32::from(character == ')');
        let (before, after) = (&line[start..at], &line[at + character.len_utf8()..]);
        let is_abbreviation = ["i.e", "e.g", " ie", " ex", "."].iter().any(|end| before.ends_with(end));
        let is_stop =
            character == '.' && (before.ends_with('다') || (after.starts_with(' ') && !is_abbreviation));
        if (is_stop && depth <= 0) || after.is_empty() {
            let text = line[start..line.len() - after.len()].trim();
            start = line.len() - after.len();
            let mut tokens = tokens::of(&without_consequence(text));
            while tokens.ends_in(".") {
                tokens.pop();
            }
            if !tokens.is_empty() {
                sentences.push(Sentence { text: text.to_owned(), tokens, definitions: Vec::new() });
            }
        }
    }
    sentences
}

/// In `항상 크게 주어지므로 실패하는 경우는 없습니다`, the second half only follows from the first.
fn without_consequence(text: &str) -> String {
    let Some((reason, rest)) = text.split_once("주어지므로") else { return text.to_owned() };
    let is_in_brackets = reason.matches('(').count() > reason.matches(')').count();
    let after = rest.find(')').filter(|_| is_in_brackets).map_or("", |close| &rest[close..]);
    format!("{reason}주어집니다{after}")
}

/// The clauses of a sentence, and after them those of the remarks that it has in brackets.
pub(super) fn clauses(tokens: &[Token], names: &Names) -> Vec<Vec<Token>> {
    let (mut main, mut remarks, mut at) = (Vec::new(), Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        let Some(close) = tokens.closing(at).filter(|_| token.is("(")) else {
            main.push(token.clone());
            at += 1;
            continue;
        };
        let inside = &tokens[at + 1..close];
        let has_name = inside.iter().any(|token| names.part(token).is_some());
        let follows_noun = main.last().is_some_and(|last| !last.text.is_ascii() && !last.is("이상 은 ≤ ≥"));
        if inside.has_at(0, "ie ex 예 즉") {
            // It only repeats the sentence in other words.
        } else if inside.has_at(0, "=")
            || (has_name && follows_noun && !inside.has(SIGNS) && !inside.has("이다"))
            || (main.ends_in("≤ <") && tokens.has_at(close + 1, "≤ <") && inside.has("="))
        {
            main.extend_from_slice(inside);
        } else if inside.has(SIGNS) || (names.is_korean && inside.has("이다 동사 없 주어")) {
            remarks.extend(clauses(&inside.without(". 단"), names));
        } else if has_name
            || tokens.has_at(close + 1, "이하 미만")
            || !names.is_korean
            || inside.iter().any(|token| token.kind == Kind::Quoted)
            || inside.iter().all(|token| token.text.is_ascii() && !token.is_latin())
        {
            main.extend_from_slice(&tokens[at..=close]);
        }
        at = close + 1;
    }
    let mut clauses = if names.is_korean { korean::clauses(&main) } else { english::clauses(&main, names) };
    clauses.retain(|clause| !clause.is_empty());
    clauses.extend(remarks);
    clauses
}

/// The sentences of a list of limits. Lines such as `S : 시작 지점` join the line that announces them.
pub(super) fn of_list(lines: &[String]) -> Vec<Sentence> {
    let (mut sentences, mut rest) = (Vec::new(), lines);
    while let Some((line, below)) = rest.split_first() {
        sentences.extend(of(line));
        rest = below;
        // The members may also be the whole next line: `"code", "date"`.
        let listed = below.first().map(|line| tokens::of(line)).unwrap_or_default();
        if listed.len() > 2
            && listed.iter().all(|token| token.kind == Kind::Quoted || token.is(","))
            && let Some(head) = sentences.last_mut()
            && let Some(at) = head.tokens.find("다음 아래")
        {
            head.tokens.splice(at..=at, listed);
            head.text += &format!(" {}", below[0]);
            rest = &below[1..];
            continue;
        }
        let members: Vec<&str> = below.iter().map_while(|line| explained_member(line)).collect();
        if let Some(head) = sentences.last_mut().filter(|_| members.len() > 1)
            && let Some((start, end)) = head
                .tokens
                .find("다음 아래")
                .zip(head.tokens.find("이루어"))
                .filter(|(start, end)| start < end)
        {
            head.tokens.splice(start..end, members.iter().map(|member| Token::new(member, Kind::Quoted)));
            head.text += &format!(" {}", members.join(", "));
            rest = &below[members.len()..];
        }
    }
    sentences
}

/// The `S` of `S : 시작 지점`.
fn explained_member(line: &str) -> Option<&str> {
    let (member, meaning) = line.split_once(':')?;
    let member = member.trim().trim_matches(['"', '\'']);
    let is_word = !member.is_empty() && member.chars().all(|character| character.is_ascii_graphic());
    if is_word && !meaning.contains(|c: char| c.is_ascii_digit()) { Some(member) } else { None }
}

/// Writes `5 x 5` as `5`, where it is the bound of a square's size.
pub(super) fn shorten_squares(tokens: &mut Vec<Token>) -> bool {
    if !tokens.has("크기") || !tokens.has("이상 이하 최대 최소") || tokens.has("정답") {
        return false;
    }
    let plain = |token: &Token| match token.kind {
        Kind::Quoted if token.text.starts_with(|c: char| c.is_ascii_digit()) && token.text.contains('x') => {
            tokens::of(&token.text)
        }
        _ => vec![token.clone()],
    };
    let mut words: Vec<Token> = tokens.iter().flat_map(plain).collect();
    let is_square = |size: &[Token]| size[0].kind == Kind::Number && size[1].is("x *") && size[0] == size[2];
    let mut has_square = false;
    while let Some(at) = words.windows(3).position(is_square) {
        words.drain(at..at + 2);
        has_square = true;
    }
    if has_square {
        *tokens = words;
    }
    has_square
}

/// In `"word"는 …`, the quotes are around a parameter's name. A single letter is more likely a value.
pub(super) fn unquote_subject(tokens: &mut [Token], names: &Names) {
    if let [first, next, ..] = tokens
        && first.kind == Kind::Quoted
        && first.text.len() > 1
        && next.is("은 의")
        && names.exactly(&first.text).is_some()
    {
        first.kind = Kind::Word;
    }
}
