//! Finds the numbers at which a story changes its rule, as in `30만 원 이상 사면 10%를 할인합니다`.
//!
//! They become `try` lines. Those limit nothing, so a wrong guess only wastes a few cases.

use super::confirmed::Confirmed;
use super::parts::{Names, Part};
use super::sentences::Sentence;
use super::tokens::{Kind, Token, Tokens};
use judge_inputs::TRY;
use judge_values::function::Type;

/// The edge inputs meet smaller numbers anyway.
const LEAST: i128 = 7;
/// Sixty cases have room for both neighbours of this many.
const MOST_THRESHOLDS: usize = 4;
const BEFORE_NUMBER: &str = "< ≤ > ≥ than least most exceed exceeds over under above below";
const AFTER_NUMBER: &str = "< ≤ > ≥ 이상 이하 초과 미만 보다";

pub(super) fn add(task: &[Sentence], names: &Names, confirmed: &mut Confirmed) {
    // The numbers of a worked example are no part of the rule.
    let rules = task.iter().filter(|each| !each.tokens.has("example") && !each.text.contains("예를 들"));
    let mut comparisons = Vec::from_iter(rules.map(|rule| (rule, compared_numbers(&rule.tokens))));
    comparisons.retain(|(_, compared)| !compared.is_empty());
    // Most tasks have none, and then the description need not be read once more.
    if comparisons.is_empty() {
        return;
    }
    let Some(description) = confirmed.description() else { return };
    let bounds = description.bounds();
    let mut found: Vec<(&str, i128)> = Vec::new();
    for (sentence, compared) in comparisons {
        let tokens = &sentence.tokens;
        let named: Vec<Part> = tokens.iter().filter_map(|token| names.part(token)).collect();
        let is_of_length = tokens.has("길이 length characters 글자");
        for &(name, low, high) in &bounds {
            let Some(part) = names.spelled(name) else { continue };
            let is_meant =
                named.is_empty() || named.iter().any(|other| other.parameter() == part.parameter());
            let is_integer = part.is_length || matches!(part.kind, Type::Int | Type::Long);
            if !is_meant || !is_integer || part.is_length != is_of_length {
                continue;
            }
            let mut numbers = Vec::new();
            for &number in &compared {
                // The bounds themselves are tried already.
                let is_inside = low.is_some_and(|low| low < number) && high.is_some_and(|high| number < high);
                if is_inside && found.len() < MOST_THRESHOLDS && !found.contains(&(name, number)) {
                    found.push((name, number));
                    numbers.push(number.to_string());
                }
            }
            if !numbers.is_empty() {
                confirmed.add(&format!("{TRY}{name} near {}", numbers.join(", ")), &sentence.text);
            }
        }
    }
}

/// The numbers of a sentence that something is compared with.
fn compared_numbers(tokens: &[Token]) -> Vec<i128> {
    let mut numbers = Vec::new();
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Number) {
        let Ok(mut number) = token.text.parse::<i128>() else { continue };
        let mut after = &tokens[at + 1..];
        if let [sign, exponent, rest @ ..] = after
            && sign.is("^")
        {
            let power = exponent.text.parse().ok().and_then(|exponent| number.checked_pow(exponent));
            let Some(power) = power else { continue };
            (number, after) = (power, rest);
        }
        // A unit may stand between the number and its word, as in `50점 이상` and `50 or more`.
        let is_compared = tokens[..at].ends_in(BEFORE_NUMBER)
            || (tokens[..at].ends_in("to") && tokens[..at - 1].ends_in("equal"))
            || after.has_at(0, AFTER_NUMBER)
            || after.has_at(1, "이상 이하 초과 미만 보다 more less fewer");
        if is_compared && number >= LEAST {
            numbers.push(number);
        }
    }
    numbers
}
