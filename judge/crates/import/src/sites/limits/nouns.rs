//! Ties a noun to the parameter that it stands for.
//!
//! The task says `각 심사관이 심사하는데 걸리는 시간이 담긴 배열 times`. So `심사관은 1명 이상` is about `times`,
//! and since it counts people, about its length. These are only guesses: the examples must confirm them.

use super::parts::{Names, Part};
use super::sentences::Sentence;
use super::terms;
use super::tokens::{Kind, Token, Tokens};
use judge_values::function::Type;

const MEASURES: &str = "수 개수 길이 크기";
/// How much more it counts if the last nouns agree, since Korean puts the main noun last.
const HEAD_SCORE: usize = 2;

/// For each parameter, the nouns that the statement introduces it with.
pub(super) struct Glosses(Vec<(Part, Vec<Token>)>);

impl Glosses {
    pub(super) fn of(task: &[Sentence], listed: &[Sentence], names: &Names) -> Glosses {
        let mut glosses: Vec<(Part, Vec<Token>)> =
            names.parameters.iter().map(|part| (part.clone(), Vec::new())).collect();
        for sentence in task.iter().filter(|sentence| sentence.tokens.has("주어 입력")) {
            for (parts, words) in introductions(&sentence.tokens, names) {
                for (_, gloss) in
                    glosses.iter_mut().filter(|(part, gloss)| gloss.is_empty() && parts.contains(part))
                {
                    *gloss = nouns_in(words);
                }
            }
        }
        // A single value that the list bounds by its name needs no noun.
        let is_subject = |part: &Part| {
            listed.iter().any(|sentence| {
                sentence.tokens.has_at(0, &part.path) && sentence.tokens.has("이하 미만 최대 ≤ <")
            })
        };
        glosses.retain(|(part, _)| part.is_container() || !is_subject(part));
        Glosses(glosses)
    }

    /// What the `subject` may stand for, the likeliest first. `open` are the names that still need a bound.
    pub(super) fn tie(&self, subject: &[Token], clause: &[Token], open: &[String]) -> Vec<Vec<Part>> {
        // A clause without a subject may have its noun further on: `같은 전화번호가 중복되지 않습니다`.
        let nouns = nouns_in(if subject.is_empty() { clause } else { subject });
        let has_bound = clause.has("이하 미만 최대 넘 까지 ≤ <");
        let mut scored: Vec<(usize, Part)> = Vec::new();
        for (parameter, gloss) in &self.0 {
            let is_open = |part: &Part| {
                let bounded = if part.holds_text() { part.values().length() } else { part.values() };
                let needs_open = has_bound || (part.is_length && clause.has("이상 최소"));
                !needs_open
                    || open.contains(&bounded.spelled())
                    || (part.is_length && part.path.ends_with("[0]"))
            };
            let meant = meanings(parameter, gloss, subject, clause).into_iter().find(is_open);
            scored.extend(meant.map(|part| (score(&nouns, gloss), part)));
        }
        let best = scored.iter().map(|(score, _)| *score).max().unwrap_or_default();
        let with_score = |least: usize| -> Vec<Part> {
            scored.iter().filter(|(score, _)| *score >= least).map(|(_, part)| part.clone()).collect()
        };
        // A subject such as `문자열은` or `두 수는` means every parameter of that kind.
        let is_general = !nouns.iter().any(|noun| noun.kind == Kind::Noun);
        if is_general && subject.ends_in("개수") && scored.iter().any(|(_, part)| part.is_length) {
            return vec![with_score(0).into_iter().filter(|part| part.is_length).collect()];
        }
        if is_general
            && clause.has("각")
            && scored.iter().any(|(_, part)| part.depth() > 0)
            && !clause.has("길이 문자열")
        {
            return vec![with_score(0).into_iter().filter(|part| part.depth() > 0).collect()];
        }
        if is_general || (best == 0 && scored.len() == 1) {
            return vec![with_score(0)];
        }
        match best {
            0 => Vec::new(),
            _ if scored.iter().all(|(_, part)| part.kind.holds_text()) => {
                vec![with_score(1), with_score(best)]
            }
            // If a single value fits as well as an array, the sentence is about the single value.
            _ if with_score(best).iter().any(|part| !part.is_length && part.depth() == 0) => {
                vec![
                    with_score(best)
                        .into_iter()
                        .filter(|part| !part.is_length && part.depth() == 0)
                        .collect(),
                ]
            }
            _ => vec![with_score(best)],
        }
    }

    /// The arrays that hold the numbers (번호) of things.
    pub(super) fn numbered(&self) -> Vec<Part> {
        let is_numbered = |(part, gloss): &&(Part, Vec<Token>)| {
            part.is_array() && !part.holds_text() && gloss.ends_in("번호")
        };
        self.0.iter().filter(is_numbered).map(|(part, _)| part.clone()).collect()
    }

    /// The parameter with numbers whose introduction is most like these words, apart from `other`.
    pub(super) fn likest(&self, words: &[Token], other: Option<&Part>) -> Option<Part> {
        let nouns = nouns_in(words);
        let is_candidate = |(part, gloss): &&(Part, Vec<Token>)| {
            !part.holds_text() && Some(part) != other && score(&nouns, gloss) > 0
        };
        self.0
            .iter()
            .filter(is_candidate)
            .max_by_key(|(_, gloss)| score(&nouns, gloss))
            .map(|(part, _)| part.clone())
    }

    /// The length that `바위의 개수` stands for.
    pub(super) fn counted(&self, nouns: &[Token]) -> Option<Part> {
        let arrays = self.0.iter().filter(|(part, gloss)| part.is_array() && score(nouns, gloss) > 0);
        arrays.max_by_key(|(_, gloss)| score(nouns, gloss)).map(|(part, _)| part.length())
    }
}

/// The parameters that a sentence names, each group with the words that lead up to it.
pub(super) fn introductions<'a>(tokens: &'a [Token], names: &Names) -> Vec<(Vec<Part>, &'a [Token])> {
    let (mut groups, mut start): (Vec<(Vec<Part>, &[Token])>, _) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        let Some(part) = names.part(token).filter(|part| names.parameters.contains(part)) else { continue };
        match groups.last_mut() {
            Some((parts, _)) if tokens[start..at].without(", 와").is_empty() => parts.push(part),
            _ => groups.push((vec![part], &tokens[start..at])),
        }
        start = at + 1;
    }
    groups
}

fn nouns_in(tokens: &[Token]) -> Vec<Token> {
    tokens.iter().filter(|token| token.kind == Kind::Noun || token.is(MEASURES)).cloned().collect()
}

fn are_alike(first: &Token, second: &Token) -> bool {
    let has_start_of = |whole: &Token, other: &Token| {
        let start: String = other.text.chars().take(2).collect();
        start.chars().count() == 2 && whole.text.contains(&start)
    };
    first.text == second.text
        || (first.is("수 개수") && second.is("수 개수"))
        || has_start_of(first, second)
        || has_start_of(second, first)
}

fn score(nouns: &[Token], gloss: &[Token]) -> usize {
    let is_shared = |noun: &&Token| noun.kind == Kind::Noun && gloss.iter().any(|word| are_alike(noun, word));
    let shared = nouns.iter().filter(is_shared).count();
    if shared > 0 && have_same_head(nouns, gloss) { shared + HEAD_SCORE } else { shared }
}

fn have_same_head(nouns: &[Token], gloss: &[Token]) -> bool {
    nouns.last().zip(gloss.last()).is_some_and(|(noun, word)| are_alike(noun, word))
}

/// The parts of one parameter that a clause can be about, the likeliest first.
fn meanings(parameter: &Part, gloss: &[Token], subject: &[Token], clause: &[Token]) -> Vec<Part> {
    let is_of_text = clause.has("알파벳 소문자 대문자 문자열 글자 공백 문자")
        || (clause.has("이루어") && clause.iter().any(|token| token.kind == Kind::Quoted));
    let is_of_items = clause.has("중복 정렬 오름차순 내림차순 다르 원소 정사각형")
        || (clause.has("같") && clause.has("없"));
    if (is_of_text && !parameter.holds_text())
        || (is_of_items && !parameter.is_container())
        || *parameter.kind.innermost() == Type::Bool
    {
        return Vec::new();
    }
    if !parameter.is_container() {
        return vec![parameter.clone()];
    }
    let (values, is_measure) = (
        parameter.values(),
        subject.ends_in("길이 크기")
            || (subject.ends_in("높이") && parameter.is_grid() && !gloss.has("높이")),
    );
    let has_same_head = have_same_head(&nouns_in(subject), gloss);
    if let Some(side) = subject.find("행 열 세로 가로").filter(|_| parameter.is_grid()) {
        return vec![terms::part_words(&subject[side..], parameter.clone()).0];
    }
    if is_measure && parameter.holds_text() && !clause.has("배열") {
        return vec![values.length()];
    }
    if is_measure {
        return vec![if has_same_head { values } else { parameter.length() }];
    }
    let is_count = (subject.ends_in("수 개수") || clause.has("개")) && !is_of_text;
    if is_count && subject.ends_in("수 개수") && has_same_head && !parameter.holds_text() {
        vec![values, parameter.length()]
    } else if is_count && (!clause.has("각") || parameter.holds_text()) {
        vec![parameter.length()]
    } else if is_of_items && !clause.has("이상 이하 중") && parameter.is_array() {
        vec![parameter.clone()]
    } else {
        vec![values]
    }
}
