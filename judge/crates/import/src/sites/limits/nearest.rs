//! Finds the form of `constraints` that comes nearest to a sentence which we could not read.
//!
//! A form must be about the sentence and have its numbers. Any other would mislead, so there is often none.

use super::parts::{Names, Part};
use super::tokens::{Kind, Token, Tokens};
use super::{examples, members};
use judge_values::function::{Type, Value};

/// The forms that the sentence's words point to, the nearest first. The caller takes one that can be read.
///
/// `tied` is what the sentence's nouns seem to stand for. `calls` are the arguments of the examples.
pub(super) fn forms(
    tokens: &[Token],
    tied: Option<Part>,
    names: &Names,
    calls: &[Vec<Value>],
) -> Vec<String> {
    let named = tokens.iter().find_map(|token| names.part(token));
    let container = names.parameters.iter().find(|part| part.is_container());
    // In `1 ≤ c ≤ 3`, an unknown `c` may be just one value of the array that it was tied to.
    let has_unknown_name = tokens.windows(2).any(|two| two[0].is("≤") && two[1].is_latin());
    let is_subject_known =
        named.is_some() || (tied.is_some() && !has_unknown_name) || names.parameters.len() == 1;
    let Some(part) = named.or(tied).or(container.or(names.parameters.first()).cloned()) else {
        return Vec::new();
    };
    let (path, values) = (part.parameter(), part.values());
    let has_word = |starts: &str| {
        starts.split(' ').any(|start| tokens.iter().any(|token| token.text.starts_with(start)))
    };
    let examples = examples::values_of(&values, names, calls);
    let mut forms = Vec::new();

    for grid in names.those(Part::is_grid) {
        let edges = &grid.path;
        if has_word("tree 트리 connected 연결") {
            let kind = if tokens.has("tree 트리") { "tree" } else { "connected simple graph" };
            forms.extend(
                names
                    .those(|part| part.kind == Type::Int)
                    .first()
                    .map(|count| format!("({edges}[i][0], {edges}[i][1]) is a {kind} on {}", count.path)),
            );
        }
        if has_word("path reach 경로 도달 도착 탈출") {
            forms.extend(
                ["0", "1", "\".\"", "\"O\""]
                    .map(|floor| format!("{edges} has a path from first to last through {floor}")),
            );
        }
    }
    if tokens.has("sorted increasing ascending 정렬 오름차순") {
        forms.push(format!("{path} is sorted"));
    }
    if tokens.has("unique distinct duplicate twice once 중복 다르") && !tokens.has("answer solution 정답")
    {
        forms.push(format!("{path} is distinct"));
    }
    for other in names.those(|other| other.is_array() && other.path != path) {
        let is_place = |two: &[Token]| {
            (two[0].is("in from") && two[1].is(&other.path))
                || (two[0].is(&other.path) && tokens.has("있 없"))
        };
        // "No two of them are in `b`" counts the values, which `not in` cannot say.
        if tokens.windows(2).any(is_place) && !tokens.has("이상 than most least") {
            let relation = if tokens.has("no not never 없") { "not in" } else { "in" };
            forms.push(format!("{} {relation} {}", values.path, other.path));
        }
    }
    if let Some(Value::Text(example)) = examples.first() {
        if tokens.has("공백 space spaces") && !tokens.has("separated 구분") {
            forms.push(format!("{} is single-spaced and trimmed", values.path));
        }
        if tokens.has("format separated 형태 구분") {
            let fields: Vec<String> =
                (1..=example.split(' ').count()).map(|number| format!("{{field{number}}}")).collect();
            forms.push(format!("{} has the form \"{}\"", values.path, fields.join(" ")));
        }
    }
    forms.extend(count_form(tokens, path));
    let numbers: Vec<&str> =
        tokens.iter().filter(|token| token.kind == Kind::Number).map(|token| token.text.as_str()).collect();
    if let [low, high] = numbers[..]
        && low != high
        && is_subject_known
        && (tokens.has("이상 between range") || tokens.iter().filter(|token| token.is("≤")).count() == 2)
        && !tokens.has("- + * / ^ answer 정답")
    {
        let is_length = tokens.has("길이 크기 개 length");
        let bounded = if is_length || part.holds_text() { part.length() } else { values.clone() };
        // A bound on the numbers inside a text says nothing about its length.
        if is_length || !part.holds_text() || !tokens.has("자연수 정수 수 number numbers integer integers")
        {
            forms.push(format!("{low} ≤ {} ≤ {high}", bounded.spelled()));
        }
    }
    forms
}

/// The form for "at least two 'x'". It needs both the number and the character.
fn count_form(tokens: &[Token], path: &str) -> Option<String> {
    let member = &tokens.iter().find(|token| token.kind == Kind::Quoted)?.text;
    let (relation, count) = match tokens.find("least exactly 최소") {
        Some(at) => (if tokens[at].is("exactly") { "=" } else { "≥" }, tokens.get(at + 1)?),
        None => ("=", tokens[..tokens.find("씩")?].iter().rfind(|token| !token.is("개"))?),
    };
    let word = ["one 하나", "two 두", "three 세"].iter().position(|words| count.is(words));
    let count = word.map(|index| index + 1).or_else(|| count.text.parse().ok())?;
    Some(format!("count({path}, \"{member}\") {relation} {count}"))
}

/// The bounds that the examples keep to.
pub(super) fn like_examples(part: &Part, names: &Names, calls: &[Vec<Value>]) -> String {
    if part.holds_text() {
        let characters = String::from_iter(examples::characters_of(part, names, calls));
        return members::text_of(part, &characters, if characters.is_empty() { "a-z" } else { "" });
    }
    let size = |value: &Value| match value {
        Value::Integer(number) => *number,
        Value::Float(number) => number.ceil() as i128,
        other => examples::length(other) as i128,
    };
    let sizes: Vec<i128> = examples::values_of(part, names, calls).into_iter().map(size).collect();
    let (low, high) = (sizes.iter().min().unwrap_or(&1), sizes.iter().max().unwrap_or(&100));
    format!("{} ≤ {} ≤ {high}", low.min(&1), part.spelled())
}
