//! Notices a generator that prints the same few inputs again and again.
//!
//! The usual cause is a fixed seed, such as `random.seed(1)`. "Passed 300 inputs" would then mean one.

use std::collections::{HashMap, HashSet};

use judge_base::names;
use judge_base::text::{Text, plural};
use judge_study::generation::Generation;

/// Among fewer inputs than this, repeats can be chance, unless all are the same.
const ENOUGH_TO_TELL: usize = 5;
/// A generator with more different inputs than this works, even if its smallest inputs repeat.
const VARIED: usize = 20;

/// How often each input was seen. An input is known by its digest.
#[derive(Default)]
pub(crate) struct InputCounts {
    counts: HashMap<String, usize>,
    total: usize,
}

impl InputCounts {
    /// Counts an input, and returns whether it is new.
    pub(crate) fn add(&mut self, digest: &str) -> bool {
        let count = self.counts.entry(digest.to_owned()).or_default();
        *count += 1;
        self.total += 1;
        *count == 1
    }

    pub(crate) fn contains(&self, digest: &str) -> bool {
        self.counts.contains_key(digest)
    }

    /// How many inputs were the same as an earlier one.
    pub(crate) fn repeats(&self) -> usize {
        self.total - self.counts.len()
    }

    /// Keeps `AC 60/60` from reading as sixty inputs, if over a quarter of a long list are repeats.
    fn remark(&self) -> Option<Text> {
        let (different, total) = (self.counts.len(), self.total);
        (total > VARIED && self.repeats() * 4 > total).then(|| {
            text!(
                "The {total} generated cases have only {different} different input{}.",
                "생성 케이스 {total}개 중 서로 다른 입력은 {different}개{}입니다.",
                plural(different)
            )
        })
    }

    fn is_nearly_constant(&self) -> bool {
        let (different, total) = (self.counts.len(), self.total);
        if total < ENOUGH_TO_TELL {
            return different == 1 && total > 1;
        }
        let has_few_inputs = different <= VARIED && different * 2 <= total;
        has_few_inputs || self.counts.values().any(|count| count * 2 > total)
    }

    /// The warning for a generator program that hardly varies. A description gets none: it repeats
    /// itself only when the problem has few possible inputs.
    pub(crate) fn warning(&self, generation: &Generation) -> Option<Text> {
        if generation.generators.is_empty() || !self.is_nearly_constant() {
            return None;
        }
        let (different, total) = (self.counts.len(), self.total);
        let generators =
            Vec::from_iter(generation.generators.iter().map(|path| names::shown(path))).join(", ");
        Some(text!(
            "Warning: the generator ({generators}) printed only {different} different input{} in {total} runs, and the same input counts once. Seed its random numbers with the seed that it is given: by default its first argument, as in `random.seed(int(sys.argv[1]))`.",
            "경고: 생성기({generators})를 {total}번 실행했지만 서로 다른 입력은 {different}개{}뿐입니다. 같은 입력은 한 번만 셉니다. `random.seed(int(sys.argv[1]))`처럼 인자로 받은 시드(기본값은 첫 번째 인자)로 난수를 초기화하세요.",
            plural(different)
        ))
    }
}

/// Removes the cases that repeat an earlier one, if the generator hardly varies, and returns the warning.
/// Otherwise they stay, and it returns a remark if they are many.
/// `digest_of` gives `None` for a case that was not generated.
pub(crate) fn remove_repeated_cases<T>(
    generation: &Generation,
    cases: &mut Vec<T>,
    digest_of: fn(&T) -> Option<&str>,
) -> Option<Text> {
    let mut counts = InputCounts::default();
    for digest in cases.iter().filter_map(digest_of) {
        counts.add(digest);
    }
    let warning = counts.warning(generation);
    // A bank problem may have only a few possible inputs, and then `AC 50/50` would overstate it.
    if warning.is_none() && !generation.is_for_bank {
        return counts.remark();
    }
    let mut seen = HashSet::new();
    cases.retain(|case| digest_of(case).is_none_or(|digest| seen.insert(digest.to_owned())));
    warning
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_nearly_constant(total: usize, input: fn(usize) -> usize) -> bool {
        let mut counts = InputCounts::default();
        for seed in 0..total {
            counts.add(&input(seed).to_string());
        }
        counts.is_nearly_constant()
    }

    #[test]
    fn few_inputs_or_one_common_input_are_noticed() {
        assert!(is_nearly_constant(2, |_| 7));
        assert!(is_nearly_constant(10, |seed| seed % 3));
        assert!(is_nearly_constant(300, |seed| seed % 20));
        assert!(is_nearly_constant(300, |seed| if seed % 4 == 0 { seed } else { 1 }));
    }

    #[test]
    fn chance_repeats_are_not_blamed() {
        assert!(!is_nearly_constant(1, |_| 7));
        assert!(!is_nearly_constant(4, |seed| seed % 2));
        assert!(!is_nearly_constant(30, |seed| seed.max(5)));
        assert!(!is_nearly_constant(300, |seed| seed % 60));
    }
}
