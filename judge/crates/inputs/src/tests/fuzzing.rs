//! Damages the example descriptions at random. Each result must be refused with a message, or else
//! give valid inputs. None may cause a panic.
//!
//! The seeds are fixed. `JUDGE_FUZZ_ROUNDS=100000 cargo test -p judge-inputs fuzzing` goes further.

use super::functions::{self, FUNCTIONS};
use super::properties::exercise;
use super::*;
use crate::draw::random::Random;

const DEFAULT_ROUNDS: u64 = 1500;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "n", "m", "a", "k", "u", "v", "s", "i", "0", "1", "2", "-1", "7", "10^38", "-10^38", "0.5", "≤", "<", "=", "!=", "≥", "+",
    "-", "*", "/", "%", "^", "(", ")", "[", "]", "|", ",", "\n", "\n ", "\"", "\"a\"", "\"\"", "repeat n:", "a[n]", "a[i-1]",
    "a[1]", "sum(a)", "max(a)", "len(s)", "count(a, 1)", "is sorted", "is distinct", "is a permutation", "in {1, 5}", "...",
    "is text of \"a \"", "is decimal with 18 places", "(u, v) is a tree on n", "는", "이상", "⁹", "_", "{", "}", "per line",
    "\ntry n near 3, 8\n", "\ntry a near 2\n", "\ntry len(a) near 4\n", "\ntry a[i] near 10^38, 5\n", "near",
];

/// Changes or adds a word of `text`, or adds a line of `other` to it, or leaves it as it is.
fn mutated(text: &str, other: &str, random: &mut Random) -> String {
    let mut words: Vec<&str> = text.split(' ').collect();
    let (at, piece) = (random.index(words.len()), PIECES[random.index(PIECES.len())]);
    let lines: Vec<&str> = other.split('\n').collect();
    match random.index(6) {
        0 => words[at] = piece,
        1 => words.insert(at, piece),
        2 => words.splice(at..at, [piece, PIECES[20 + random.index(7)]]).for_each(drop),
        3 => words.extend(["\n", lines[random.index(lines.len())]]),
        _ => {}
    }
    words.join(" ").replace(" \n ", "\n")
}

/// Exercises the recipe, and the first near inputs if a `try` line has come in.
fn exercise_with_near(description: &Description, recipe: &Recipe) -> bool {
    for (_, near) in description.suite(12).iter().filter(|(name, _)| name.starts_with("near-")) {
        exercise(description, near);
    }
    exercise(description, recipe)
}

/// Runs `round` with each seed. It returns whether its description gave an input, and one in ten must.
fn fuzz(round: fn(u64) -> bool) {
    let rounds = match std::env::var("JUDGE_FUZZ_ROUNDS") {
        Ok(rounds) => rounds.parse().expect("JUDGE_FUZZ_ROUNDS must be a number"),
        Err(_) => DEFAULT_ROUNDS,
    };
    let gave_inputs = (0..rounds).filter(|&seed| round(seed)).count() as u64;
    assert!(gave_inputs >= rounds / 10, "only {gave_inputs} of {rounds} descriptions gave an input");
}

#[test]
fn no_description_of_stdin_panics() {
    fuzz(|seed| {
        let mut random = Random(seed);
        let [example, other] = [(); 2].map(|()| EXAMPLES[random.index(EXAMPLES.len())]);
        let format =
            if random.one_in(2) { mutated(example.0, other.0, &mut random) } else { example.0.to_owned() };
        let constraints = mutated(&mutated(example.1, other.1, &mut random), other.1, &mut random);
        let recipe =
            Recipe { seed, scale: [Scale::Smallest, Scale::UpTo(3), Scale::UpTo(9)][random.index(3)] };
        let round = || {
            parse(&format, &constraints).is_ok_and(|description| exercise_with_near(&description, &recipe))
        };
        std::panic::catch_unwind(round).unwrap_or_else(|_| panic!("{seed}: {format:?} {constraints:?}"))
    });
}

#[test]
fn no_description_of_a_function_panics() {
    fuzz(|seed| {
        let mut random = Random(seed);
        let [example, other] = [(); 2].map(|()| FUNCTIONS[random.index(FUNCTIONS.len())]);
        let mut words: Vec<&str> = example.1.split(' ').collect();
        let (from, to) = (random.index(words.len()), random.index(words.len()));
        if random.one_in(2) {
            words[to] = words[from];
        }
        let constraints = mutated(&words.join(" "), other.1, &mut random);
        let parameters = match random.index(9) {
            0 => example.0.replacen("int", "string", 1),
            1 => example.0.replacen("[]", "", 1),
            2 => example.0.replacen("[]", "[][]", 1),
            _ => example.0.to_owned(),
        };
        let round = || {
            functions::parse(&parameters, &constraints).is_ok_and(|description| {
                // The example's input may or may not be valid still. Checking it must not panic.
                let _ = description.check(example.2.as_bytes());
                exercise_with_near(&description, &Recipe { seed, scale: Scale::UpTo(4) })
            })
        };
        std::panic::catch_unwind(round).unwrap_or_else(|_| panic!("{seed}: {parameters} {constraints:?}"))
    });
}
