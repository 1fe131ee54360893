//! Tests that the cases of a run reach the values at which solutions go wrong.

use super::*;
use judge_values::function::Signature;

/// The numbers of each of thirty cases, but for the largest and the random ones.
fn tiny_cases(description: &Description) -> Vec<Vec<i128>> {
    let mut recipes = description.suite(30);
    recipes.retain(|(_, recipe)| recipe.scale == Scale::Edge);
    let text = |recipe: &Recipe| drawn(description, recipe.seed, recipe.scale).replace(['[', ']', ','], " ");
    recipes.iter().map(|(_, recipe)| numbers(text(recipe))).collect()
}

/// Asserts that a value meets all its first goals beside an array of three or more elements.
fn assert_goals_met(cases: &[(i128, Vec<i128>)], low: i128, high: i128) {
    let is_met =
        |goal: &dyn Fn(i128, &[i128]) -> bool| cases.iter().any(|(k, a)| a.len() >= 3 && goal(*k, a));
    for value in [0, 1, -1, low, low + 1, high - 1, high] {
        assert!(value < low || is_met(&|k, _| k == value), "{value} in {cases:?}");
    }
    assert!(is_met(&|k, a| a.contains(&k)), "an element in {cases:?}");
    assert!(is_met(&|k, a| k == a.iter().sum()), "the sum in {cases:?}");
    assert!(is_met(&|k, a| k == a.len() as i128), "the length in {cases:?}");
    assert!(is_met(&|k, a| k == a.iter().max().unwrap() - 1), "the maximum less one in {cases:?}");
}

#[test]
fn each_single_value_meets_its_goals_before_or_after_the_array() {
    let limits = "1 ≤ n ≤ 10^5; |a| ≤ 1000; |k|, |x|, |y| ≤ 10^7; 1 ≤ z ≤ 10^9";
    let cases = tiny_cases(&described("n k x\na[n]\ny z", limits));
    let of = |at: fn(usize) -> usize| {
        Vec::from_iter(cases.iter().map(|case| (case[at(case.len())], case[3..case.len() - 2].to_vec())))
    };
    for at in [|_| 1, |_| 2, |length| length - 2] {
        assert_goals_met(&of(at), -10_000_000, 10_000_000);
    }
    assert_goals_met(&of(|length| length - 1), 1, 1_000_000_000);
}

#[test]
fn a_value_is_related_to_each_of_two_arrays() {
    let cases = tiny_cases(&described("n k\na[n]\nb[n]", "1 ≤ n ≤ 10^5; 1 ≤ a, b ≤ 10^6; |k| ≤ 10^7"));
    for array in 0..2 {
        let part = |case: &[i128]| case[2 + array * case[0] as usize..][..case[0] as usize].to_vec();
        assert_goals_met(
            &Vec::from_iter(cases.iter().map(|case| (case[1], part(case)))),
            -10_000_000,
            10_000_000,
        );
    }
}

#[test]
fn a_functions_argument_meets_its_goals() {
    let signature = Signature::parse("f(a: int[], k: int) -> int").unwrap();
    let limits = Lines { text: "1 ≤ len(a) ≤ 10^4; |a[i]| ≤ 1000; |k| ≤ 10^7", first_line: 1 };
    let cases = tiny_cases(&Description::of_arguments(&signature, limits).unwrap());
    let cases = Vec::from_iter(cases.into_iter().map(|mut case| (case.pop().unwrap(), case)));
    assert_goals_met(&cases, -10_000_000, 10_000_000);
}

#[test]
fn bounds_that_depend_on_other_values_are_met_in_tiny_inputs() {
    let cases = tiny_cases(&described("n m k\nl r", "1 ≤ n, m ≤ 999; 0 ≤ k ≤ n * m; 1 ≤ l < r ≤ 10^9"));
    let is_met = |goal: fn(&[i128]) -> bool| cases.iter().any(|case| goal(case));
    assert!(is_met(|v| v[0] > 1 && v[1] > 1 && v[2] == v[0] * v[1]), "{cases:?}");
    assert!(is_met(|v| v[2] > 1 && v[2] == v[0] * v[1] - 1), "{cases:?}");
    assert!(is_met(|v| v[3] + 1 == v[4]) && is_met(|v| v[3] == 999_999_999) && is_met(|v| v[4] == 2));

    let cases = tiny_cases(&described("n k\na[n]", "1 ≤ k ≤ n ≤ 10^5; 1 ≤ a ≤ 9"));
    assert!(cases.iter().all(|case| case[0] <= 12));
    assert!((0..2).all(|less| cases.iter().any(|case| case[0] >= 3 && case[1] == case[0] - less)));
}

#[test]
fn each_size_meets_its_bounds_and_their_neighbours() {
    let description = described("h w\nrepeat h: a[w]", "1 ≤ h ≤ 40; 1 ≤ w ≤ 70; 0 ≤ a ≤ 9");
    let sizes = |(_, recipe): &(String, Recipe)| numbers(drawn(&description, recipe.seed, recipe.scale));
    let cases: Vec<Vec<i128>> = description.suite(30).iter().map(sizes).collect();
    for (at, most) in [(0, 40), (1, 70)] {
        for size in [1, 2, most - 1, most] {
            assert!(cases.iter().any(|case| case[at] == size && case[0] * case[1] > 1), "{size}");
        }
    }
}

#[test]
fn an_edge_input_does_not_depend_on_what_was_drawn_before() {
    let fresh = || described("n k\na[n]", "1 ≤ n ≤ 99; |a|, |k| ≤ 10^7");
    let used = fresh();
    for seed in [7, 3, 205, 0, 8, 1, u64::MAX] {
        assert_eq!(drawn(&used, seed, Scale::Edge), drawn(&fresh(), seed, Scale::Edge));
    }
}

#[test]
fn one_text_is_an_anagram_or_a_part_of_another() {
    let pairs = |limits: &str| {
        let description = described("s\nt", &format!("s is text of \"a-z\"\nt is text of \"a-z\"\n{limits}"));
        let texts = (1..=19).map(|seed| drawn(&description, seed, Scale::Edge));
        Vec::from_iter(texts.map(|text| Vec::from_iter(text.lines().map(|line| line.as_bytes().to_vec()))))
    };
    let sorted = |text: &Vec<u8>| {
        let mut letters = text.clone();
        letters.sort_unstable();
        letters
    };
    let is_anagram = |pair: &&Vec<Vec<u8>>| pair[0] != pair[1] && sorted(&pair[0]) == sorted(&pair[1]);
    assert!(pairs("1 ≤ len(s) ≤ 999; len(t) = len(s)").iter().filter(is_anagram).count() >= 3);
    let is_part = |pair: &Vec<Vec<u8>>| {
        pair[0].len() >= 3 && pair[0] != pair[1] && pair[1].windows(pair[0].len()).any(|part| part == pair[0])
    };
    assert!(pairs("1 ≤ len(s) < len(t) ≤ 999").iter().any(is_part));
}

#[test]
fn a_lone_number_has_every_length() {
    let cases = tiny_cases(&described("n", "0 ≤ n < 10^9"));
    assert!((1..=9).all(|digits| cases.iter().any(|case| case[0].to_string().len() == digits)), "{cases:?}");
}

#[test]
fn some_edge_inputs_differ_from_an_example_in_one_or_two_places() {
    let letters = "1 ≤ len(s) ≤ 20; s is text of \"a-zA-Z\"";
    for (shape, limits, example) in [
        ("s", letters, "HelloWorld\n"),
        ("s: string", letters, "\"HelloWorld\"\n"),
        ("n\nrepeat n: a[3]", "1 ≤ n ≤ 99; 1 ≤ a ≤ 9", "3\n2 7 6\n9 5 1\n4 3 8\n"),
        ("repeat k: a b\n\"0 0\"", "1 ≤ k, a, b ≤ 9", "2 7\n9 5\n4 3\n0 0\n"),
    ] {
        let mut description = forms::described_either(shape, limits);
        description.set_examples(vec![b"? not valid".to_vec(), example.into()]);
        let is_near = |input: &String| {
            let changes = input.bytes().zip(example.bytes()).filter(|(new, old)| new != old).count();
            input.len() == example.len() && (1..=2).contains(&changes)
        };
        let near = (1..=19).map(|seed| drawn(&description, seed, Scale::Edge)).filter(is_near);
        assert!(near.count() >= 6, "{shape}");
    }
}

#[test]
fn variations_of_every_kind_of_example_are_valid() {
    for (shape, constraints, valid, _) in EXAMPLES.iter().chain(forms::FORMS) {
        let mut description = forms::described_either(shape, constraints);
        description.set_examples(vec![valid.as_bytes().to_vec()]);
        for seed in [3, 103] {
            assert!(
                properties::exercise(&description, &Recipe { seed, scale: Scale::Edge }),
                "{constraints}"
            );
        }
    }
}

#[test]
fn a_variation_of_a_trimmed_text_does_not_end_with_a_blank() {
    let mut description = described("s", "s is text of \"ab \", trimmed\n1 ≤ len(s) ≤ 9");
    description.set_examples(vec![b"a b\n".to_vec()]);
    for seed in 1..=60 {
        assert!(!drawn(&description, seed, Scale::Edge).ends_with(" \n"), "seed {seed}");
    }
}

#[test]
fn one_array_holds_consecutive_numbers() {
    let is_consecutive =
        |case: &Vec<i128>| case[0] >= 3 && (0..case[0]).all(|value| case[1..].contains(&value));
    assert!(tiny_cases(&described("n\na[n]", "1 ≤ n ≤ 999; 0 ≤ a ≤ 10^9")).iter().any(is_consecutive));
}

#[test]
fn a_lone_number_is_once_hard_to_factor() {
    let cases = tiny_cases(&described("n", "2 ≤ n ≤ 10^12"));
    assert!(cases.contains(&vec![999_983 * 999_983]) && cases.contains(&vec![9_999_999_967]), "{cases:?}");
}

fn special_cases(description: &Description) -> Vec<Vec<i128>> {
    let recipes = description.suite(60).into_iter().filter(|(_, recipe)| recipe.scale == Scale::Special);
    recipes.map(|(_, recipe)| numbers(drawn(description, recipe.seed, recipe.scale))).collect()
}

#[test]
fn two_numbers_meet_in_coincidences() {
    let cases = special_cases(&described("a b", "1 ≤ a, b ≤ 10^18"));
    let is_met = |goal: fn(i128, i128) -> bool| cases.iter().any(|case| goal(case[0], case[1]));
    assert!(is_met(|a, b| a > 2 && (1..=2).contains(&(a * a - b))), "{cases:?}");
    assert!(
        is_met(|a, b| a > 9 && a == 10_i128.pow(a.ilog10()) && b == 10_i128.pow(b.ilog10())),
        "{cases:?}"
    );
    assert!(is_met(|a, b| a > 1 << 53 && b > 1 && a % b <= 1), "{cases:?}");
    assert!(is_met(|a, b| (2..=4).contains(&(b - a))), "{cases:?}");
}

#[test]
fn an_array_has_a_dozen_small_values_and_a_few_high_ones() {
    let cases = special_cases(&described("n\na[n]", "1 ≤ n ≤ 100; 1 ≤ a ≤ 10^9"));
    assert!(cases.iter().any(|case| case[0] >= 10 && case[1..].iter().all(|&a| a <= 12)), "{cases:?}");
    assert!(
        cases.iter().any(|case| case[0] >= 4 && case[1..].iter().all(|&a| a >= 999_999_998)),
        "{cases:?}"
    );
}

#[test]
fn special_inputs_of_every_kind_of_description_are_valid() {
    for (shape, constraints, ..) in EXAMPLES.iter().chain(forms::FORMS) {
        let description = forms::described_either(shape, constraints);
        for seed in 1..=4 {
            assert!(
                properties::exercise(&description, &Recipe { seed, scale: Scale::Special }),
                "{constraints}"
            );
        }
    }
}

/// The inputs of the cases named `near-N`, in their order.
fn near_cases(description: &Description, count: usize) -> Vec<String> {
    let suite = description.suite(count);
    assert_eq!(suite.len(), count);
    let near = suite.iter().filter(|(name, _)| name.starts_with("near-"));
    near.map(|(_, recipe)| drawn(description, recipe.seed, recipe.scale).trim().to_owned()).collect()
}

#[test]
fn a_threshold_is_met_first_and_then_its_valid_neighbours() {
    let description = described("p", "10 ≤ p ≤ 10^6; p % 10 = 0\ntry p near 10^5, 300,000, 5000000 # sales");
    assert_eq!(near_cases(&description, 30), ["100000", "300000", "99990", "299990", "100010", "300010"]);
    assert_eq!(near_cases(&description, 5), ["100000"]);
    assert!(description.check(b"20").is_ok());
    let [outside] = description.warnings() else { panic!("not one warning") };
    assert!(outside.line == 102 && outside.cause.to_string().starts_with("5000000 is not tried"));
}

#[test]
fn elements_and_lengths_have_thresholds_too() {
    let limits = "1 ≤ n ≤ 999; 1 ≤ a ≤ 10^6; s is text of \"ab\"; 1 ≤ len(s) ≤ 99";
    let first = |line: &str| near_cases(&described("n\na[n]\ns", &format!("{limits}\n{line}")), 30).remove(0);
    let lines = |text: String| Vec::from_iter(text.lines().map(str::to_owned));
    let elements = numbers(&lines(first("try a[i] near 5000"))[1]);
    assert!(elements.len() >= 3 && elements.iter().all(|&element| element == 5000), "{elements:?}");
    for (rule, threshold) in [("a is distinct", 5000), ("sum(a) ≤ 9000", 5000), ("a is a permutation", 50)]
    {
        let elements = numbers(&lines(first(&format!("{rule}\ntry a near {threshold}")))[1]);
        assert!(elements.contains(&threshold), "{rule}: {elements:?}");
    }
    assert_eq!(lines(first("try len(a) near 700"))[0], "700");
    assert_eq!(lines(first("try len(s) near 16"))[2].len(), 16);

    let signature = Signature::parse("f(a: int[]) -> int").unwrap();
    let limits = Lines {
        text: "1 ≤ len(a) ≤ 99; a[i] = 4\ngenerate only len(a) ≤ 20\ntry len(a) near 2, 50",
        first_line: 1,
    };
    let description = Description::of_arguments(&signature, limits).unwrap();
    assert_eq!(near_cases(&description, 30), ["[4, 4]", "[4]", "[4, 4, 4]"]);
}

#[test]
fn a_value_may_still_be_called_try() {
    let description = described("try n", "1 ≤ n ≤ 9; try ≥ 0\ntry + 1 ≤ n # near the end");
    assert!(description.check(b"8 9").is_ok() && description.check(b"9 9").is_err());
}
