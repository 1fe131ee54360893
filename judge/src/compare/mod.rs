//! Compares printed bytes with expected ones, and finds the first difference.
//!
//! Every mode races over the bytes that are the same, and looks closely only where they differ.

pub mod excerpt;
#[cfg(test)]
mod tests;

use crate::study::problem::{Comparison, Mode};

/// Where two texts first differ in a way that counts, as an offset into each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub expected: usize,
    pub printed: usize,
    /// The tokens are all right, and only laid out differently.
    pub is_layout: bool,
}

pub fn first_difference(rules: &Comparison, expected: &[u8], printed: &[u8]) -> Option<Difference> {
    let cursor = Cursor { rules, expected, printed, at_expected: 0, at_printed: 0 };
    match rules.mode {
        Mode::Exact => cursor.exact(),
        Mode::Tokens => cursor.tokens(),
        Mode::Lines => {
            let layout = cursor.lines()?;
            Some(cursor.tokens().unwrap_or(Difference { is_layout: true, ..layout }))
        }
    }
}

/// Space, tab, LF, VT, FF and CR.
pub fn is_space(byte: u8) -> bool {
    byte == b' ' || (b'\t'..=b'\r').contains(&byte)
}

fn is_blank(byte: u8) -> bool {
    byte != b'\n' && is_space(byte)
}

/// The offset of the first byte from `at` on that is not `skipped`.
fn skip(text: &[u8], mut at: usize, skipped: impl Fn(u8) -> bool) -> usize {
    while at < text.len() && skipped(text[at]) {
        at += 1;
    }
    at
}

/// The whole token at or just before `at`, as a range.
fn token_around(text: &[u8], at: usize) -> std::ops::Range<usize> {
    let start = text[..at].iter().rposition(|&byte| is_space(byte)).map_or(0, |space| space + 1);
    start..skip(text, at, |byte| !is_space(byte))
}

fn number(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

fn common_prefix(left: &[u8], right: &[u8]) -> usize {
    const BLOCK: usize = 1024;
    let mut at = 0;
    while let (Some(a), Some(b)) = (left[at..].first_chunk::<8>(), right[at..].first_chunk::<8>()) {
        let differing = u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b);
        if differing != 0 {
            return at + differing.trailing_zeros() as usize / 8;
        }
        at += 8;
        // A long match is likely to go on, and the C library compares blocks fastest.
        while at % BLOCK == 0
            && left.get(at..at + BLOCK).is_some_and(|a| right.get(at..at + BLOCK) == Some(a))
        {
            at += BLOCK;
        }
    }
    at + left[at..].iter().zip(&right[at..]).take_while(|(a, b)| a == b).count()
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    rules: &'a Comparison,
    expected: &'a [u8],
    printed: &'a [u8],
    at_expected: usize,
    at_printed: usize,
}

impl Cursor<'_> {
    /// Moves to the next pair of bytes that differ; `None` is the end of a text.
    #[inline]
    fn advance(&mut self) -> (Option<u8>, Option<u8>) {
        loop {
            let same = common_prefix(&self.expected[self.at_expected..], &self.printed[self.at_printed..]);
            self.at_expected += same;
            self.at_printed += same;
            match (self.expected.get(self.at_expected), self.printed.get(self.at_printed)) {
                (Some(a), Some(b)) if !self.rules.case_sensitive && a.eq_ignore_ascii_case(b) => {
                    self.at_expected += 1;
                    self.at_printed += 1;
                }
                (a, b) => return (a.copied(), b.copied()),
            }
        }
    }

    fn here(&self) -> Option<Difference> {
        Some(Difference { expected: self.at_expected, printed: self.at_printed, is_layout: false })
    }

    #[inline]
    fn skipping(mut self, skipped: impl Fn(u8) -> bool + Copy) -> Self {
        self.at_expected = skip(self.expected, self.at_expected, skipped);
        self.at_printed = skip(self.printed, self.at_printed, skipped);
        self
    }

    fn exact(mut self) -> Option<Difference> {
        match self.advance() {
            (None, None) => None,
            // `output = "92"` does not say whether a newline follows.
            (None, Some(b'\n'))
                if self.at_printed + 1 == self.printed.len() && !self.expected.ends_with(b"\n") =>
            {
                None
            }
            _ => self.here(),
        }
    }

    fn lines(mut self) -> Option<Difference> {
        loop {
            match self.advance() {
                (Some(b'\r'), _) => self.at_expected += 1,
                (_, Some(b'\r')) => self.at_printed += 1,
                _ => {
                    let ends = self.skipping(is_blank);
                    if self.expected.get(ends.at_expected) == Some(&b'\n')
                        && self.printed.get(ends.at_printed) == Some(&b'\n')
                    {
                        self = ends;
                        continue;
                    }
                    let rest = self.skipping(is_space);
                    let both_end =
                        rest.at_expected == self.expected.len() && rest.at_printed == self.printed.len();
                    return if both_end { None } else { self.here() };
                }
            }
        }
    }

    fn tokens(mut self) -> Option<Difference> {
        loop {
            // Both texts are cut at a token's edge, so nothing before the cut is looked at twice.
            let (from_expected, from_printed) = (self.at_expected, self.at_printed);
            let (a, b) = match self.advance() {
                (None, None) => return None,
                bytes => bytes,
            };
            let ends_token = |byte: Option<u8>| byte.is_none_or(is_space);
            let between_tokens =
                self.at_expected == from_expected || is_space(self.expected[self.at_expected - 1]);
            if (between_tokens || (ends_token(a) && ends_token(b)))
                && (a.is_some_and(is_space) || b.is_some_and(is_space))
            {
                self = self.skipping(is_space);
                continue;
            }
            let (expected, printed) = (&self.expected[from_expected..], &self.printed[from_printed..]);
            let expected_token = token_around(expected, self.at_expected - from_expected);
            let printed_token = token_around(printed, self.at_printed - from_printed);
            if !self.are_close(&expected[expected_token.clone()], &printed[printed_token.clone()]) {
                return self.here();
            }
            self.at_expected = from_expected + expected_token.end;
            self.at_printed = from_printed + printed_token.end;
        }
    }

    fn are_close(&self, expected: &[u8], printed: &[u8]) -> bool {
        let Comparison { absolute_tolerance, relative_tolerance, .. } = *self.rules;
        if absolute_tolerance.is_none() && relative_tolerance.is_none() {
            return false;
        }
        let (Some(expected), Some(printed)) = (number(expected), number(printed)) else {
            return false;
        };
        let allowed =
            absolute_tolerance.unwrap_or(0.0).max(relative_tolerance.unwrap_or(0.0) * expected.abs());
        // An error of exactly the tolerance passes, although decimals are not exact in binary.
        let rounding = (f64::EPSILON * expected.abs().max(printed.abs())).min(allowed);
        (expected - printed).abs() <= allowed + rounding
    }
}

/// Whether the printed token is the expected number after integer overflow or float rounding.
pub fn is_arithmetic_slip(expected: &[u8], printed: &[u8], at: Difference) -> bool {
    let expected = &expected[token_around(expected, at.expected)];
    let printed = &printed[token_around(printed, at.printed)];
    let (Some(right), Some(wrong)) = (number(expected), number(printed)) else {
        return false;
    };
    // Overflow keeps the low bits; a division afterwards costs a few of them.
    let low_bits = |token: &[u8]| {
        let digits = token.iter().filter(|byte| byte.is_ascii_digit());
        let value =
            digits.fold(0_u32, |sum, digit| sum.wrapping_mul(10).wrapping_add(u32::from(digit - b'0')));
        (if token.starts_with(b"-") { value.wrapping_neg() } else { value }) % (1 << 24)
    };
    let wrapped = right.abs() >= f64::from(1 << 24) && low_bits(expected) == low_bits(printed);
    let saturated = [i32::MAX as f64, u32::MAX as f64, i64::MAX as f64, u64::MAX as f64]
        .iter()
        .any(|&most| right.abs() > most && (wrong.abs() - most).abs() <= 1.0);
    wrapped || saturated || (right - wrong).abs() <= right.abs() * 1e-6
}
