//! Reads promises that the answer stays below a large bound, such as "The answer fits in a 32-bit integer".
//!
//! Only a right solution could tell which inputs keep such a promise. But small inputs do, so only those are generated.

use super::confirmed::Confirmed;
use super::parts::{Names, Part};
use super::tokens::{Kind, Token, Tokens};
use judge_inputs::GENERATE_ONLY;

/// Nine to the power of nine, and the product of eight values up to nine, both fit in 32 bits.
const LARGEST_VALUE: i128 = 9;
const LARGEST_LENGTH: i128 = 8;

const RESULTS: &str = "answer answers result results output sum product total calculations values finish number \
    정답 return 반환 합";
const KOREAN_RESULTS: &str = "결과 곱 계산 총";
const BOUNDS: &str = "fit fits exceed exceeds less most range within stored ≤ < 이하 미만 넘 초과 범위";
/// With one of these, the clause promises more than a bound, or warns that there is none.
const DOUBTS: &str =
    "exist exists unique valid legal only exactly least greater positive may might if ? 하나";

pub(super) fn is_bound_on_answer(clause: &[Token]) -> bool {
    let is_warning = clause
        .windows(2)
        .any(|pair| (pair[0].is("not") && pair[1].is("fit")) || (pair[0].is("수") && pair[1].is("있")));
    let is_reduced = clause.find("modulo mod").is_some_and(|at| !clause[..at].ends_in("without"));
    let has_lower_bound = clause.windows(2).any(|pair| {
        let is_above_two = |number: &Token| number.text.parse::<u64>().is_ok_and(|number| number > 2);
        (pair[0].is("[") && is_above_two(&pair[1]))
            || (is_above_two(&pair[0]) && pair[1].is("이상") && pair[0].text.len() < 10)
    });
    // A longer answer than 10,000 needs a larger input too.
    let least_digits = if clause.has("length") { 5 } else { 8 };
    (clause.has(RESULTS) || clause.has_noun(KOREAN_RESULTS))
        && clause.has(BOUNDS)
        && (0..clause.len()).any(|at| digits_of_bound(&clause[at..]) >= least_digits)
        && !(clause.has(DOUBTS)
            || clause.has_noun("나머지 나눈")
            || is_warning
            || is_reduced
            || has_lower_bound)
}

/// About how many digits the number or the type has that the tokens start with.
fn digits_of_bound(tokens: &[Token]) -> usize {
    let number = |token: &Token| token.text.parse::<usize>().unwrap_or(0);
    match tokens {
        [base, sign, exponent, ..] if sign.is("^") && base.is("10") => number(exponent).saturating_add(1),
        [base, sign, exponent, ..] if sign.is("^") && base.is("2") => number(exponent) / 3,
        [bits, rest @ ..]
            if bits.is("32 64")
                && rest.iter().take(2).any(|word| word.is("bit bits") || word.text.starts_with("비트")) =>
        {
            10
        }
        [name, ..] if name.is("int long") => 10,
        [digits, ..] if digits.kind == Kind::Number => digits.text.len(),
        _ => 0,
    }
}

/// Adds the line that keeps generated inputs small. Returns false if the limits allow no such inputs.
pub(super) fn keep_inputs_small(confirmed: &mut Confirmed, names: &Names, source: &str) -> bool {
    let Some(description) = confirmed.description() else { return false };
    let mut bounds: Vec<String> = Vec::new();
    for (name, low, high) in description.bounds() {
        let is_length = name.starts_with("len(");
        // A name such as the `n` of `n == a.length` follows from the others.
        if !is_length && names.exactly(name).is_some_and(|part| part.is_length) {
            continue;
        }
        if !is_length && names.part(&Token::new(name, Kind::Word)).as_ref().is_some_and(Part::holds_text) {
            continue;
        }
        let most = if is_length { LARGEST_LENGTH } else { LARGEST_VALUE };
        match low {
            Some(low) if low > most && high == Some(low) => {}
            Some(low) if low > most => return false,
            Some(low) if low >= -most && high.is_some_and(|high| high <= most) => {}
            Some(low) if low >= -most => bounds.push(format!("{name} ≤ {most}")),
            _ => bounds.push(format!("-{most} ≤ {name} ≤ {most}")),
        }
    }
    bounds.is_empty() || confirmed.add(&format!("{GENERATE_ONLY}{}", bounds.join("; ")), source)
}
