//! Tests that generated cases catch beginners' bugs, and that the failing inputs shrink.

use std::collections::HashSet;

use super::*;

/// Shrinks the first input that fails, and returns it with the number of calls.
fn shrunk(description: &Description, recipes: Vec<Recipe>, fails: fn(&[i128]) -> bool) -> (String, usize) {
    let mut inputs = recipes.iter().map(|recipe| description.draw(recipe).unwrap());
    let failing = inputs.find(|drawn| fails(&numbers(drawn.text()))).expect("no input fails");
    let mut seen = HashSet::new();
    let best = description.shrink(failing, &mut |input| {
        assert!(description.check(input).is_ok() && seen.insert(input.to_vec()));
        Some(fails(&numbers(input)))
    });
    (String::from_utf8(best.text).unwrap(), seen.len())
}

/// How far each vertex is from the first, given the ends of each edge.
fn depths(vertices: i128, edges: &[i128]) -> Vec<Option<usize>> {
    let mut neighbours = vec![Vec::new(); vertices as usize];
    for edge in edges.chunks(2) {
        neighbours[edge[0] as usize - 1].push(edge[1] as usize - 1);
        neighbours[edge[1] as usize - 1].push(edge[0] as usize - 1);
    }
    let (mut depths, mut queue) = (vec![None; vertices as usize], std::collections::VecDeque::from([(0, 0)]));
    while let Some((vertex, depth)) = queue.pop_front() {
        if depths[vertex].is_none() {
            depths[vertex] = Some(depth);
            queue.extend(neighbours[vertex].iter().map(|&next| (next, depth + 1)));
        }
    }
    depths
}

fn has_duplicate(values: &[i128]) -> bool {
    values.iter().collect::<HashSet<_>>().len() < values.len()
}

const ARRAY: (&str, &str) = ("n\na[n]", "1 ≤ n ≤ 2000, |a| ≤ 10^9");
const TREE: (&str, &str) = ("n\nrepeat n-1: u v", "2 ≤ n ≤ 2000\n(u, v) is a tree on n");
const GRAPH: (&str, &str) =
    ("n m\nrepeat m: u v", "1 ≤ n ≤ 2000, 1 ≤ m ≤ 4000\n(u, v) is a simple graph on n");

/// A description, the inputs on which a beginner's bug shows, and how the shrunk input starts.
type Bug = ((&'static str, &'static str), fn(&[i128]) -> bool, &'static str);

#[rustfmt::skip]
const BUGS: &[Bug] = &[
    // A sum, and a product, in 32 bits.
    (ARRAY, |v| v[1..].iter().sum::<i128>() > i32::MAX.into(), "3\n"),
    (("a b", "1 ≤ a, b ≤ 10^5"), |v| v[0] * v[1] > i32::MAX.into(), "46341 46341\n"),
    (ARRAY, |v| v[0] == 1, "1\n0\n"),
    // A maximum that starts at 0.
    (ARRAY, |v| v[0] > 1 && v[1..].iter().all(|&a| a < 0), "2\n-1 -1\n"),
    (ARRAY, |v| has_duplicate(&v[1..]), "2\n0 0\n"),
    (GRAPH, |v| depths(v[0], &v[2..]).contains(&None), "3 1\n"),
    // A maximum that is left from the test before.
    (("t\nrepeat t: a[2]", "1 ≤ t, a ≤ 1000"), |v| !v[1..].chunks(2).map(|a| a[0].max(a[1])).is_sorted(), "2\n"),
    // Recursion on a path, O(n²), and a quicksort that takes the first value as its pivot.
    (TREE, |v| depths(v[0], &v[1..]).contains(&Some(1000)), "1001\n"),
    (ARRAY, |v| v[0] > 1500, "1501\n0 0 0 "),
    (ARRAY, |v| v[0] > 1000 && v[1..].is_sorted_by(|a, b| a > b), "1001\n"),
    // A query that ends at the last value.
    (("n q\na[n]\nrepeat q: l r", "2 ≤ n, q ≤ 999, 1 ≤ a ≤ 9\n1 ≤ l ≤ r ≤ n"), |v| v[2 + v[0] as usize..].chunks(2).any(|q| q[0] < q[1] && q[1] == v[0]), "2 2\n1 1\n"),
];

#[test]
fn thirty_cases_catch_beginners_bugs_and_shrink_them() {
    for ((format, constraints), fails, expected) in BUGS {
        let description = described(format, constraints);
        let recipes = description.suite(30).into_iter().map(|(_, recipe)| recipe).collect();
        let (input, calls) = shrunk(&description, recipes, *fails);
        assert!(input.starts_with(expected) && calls < 400, "{expected:?}: {calls} calls, {input:.80}");
    }
}

#[rustfmt::skip]
const LARGE: &[Bug] = &[
    (("n\na[n]", "1 ≤ n ≤ 10^5, |a| ≤ 10^9"), |v| has_duplicate(&v[1..]), "2\n0 0\n"),
    (("n\na[n]", "1 ≤ n ≤ 2000\na is a permutation"), |v| v[1..].windows(3).any(|a| a[0] > a[1] && a[1] > a[2]), "3\n3 2 1\n"),
    (("n\nrepeat n: a[n]", "1 ≤ n ≤ 50, 0 ≤ a ≤ 9"), |v| v[1..].contains(&7), "1\n7\n"),
    (TREE, |v| depths(v[0], &v[1..]).contains(&Some(3)), "4\n"),
    (GRAPH, |v| depths(v[0], &v[2..]).contains(&Some(2)), "3 2\n"),
    (("repeat k: a b\n\"0 0\"", "1 ≤ k ≤ 999, 0 ≤ a, b ≤ 99"), |v| v.chunks(2).any(|p| p[0] > 90 && p[1] > 50), "91 51\n0 0\n"),
];

#[test]
fn large_inputs_shrink_in_few_calls() {
    for ((format, constraints), fails, expected) in LARGE {
        let recipes = (0..9).map(|round| Recipe { seed: 16 * round, scale: Scale::Largest }).collect();
        let (input, calls) = shrunk(&described(format, constraints), recipes, *fails);
        assert!(input.starts_with(expected) && calls < 300, "{expected:?}: {calls} calls, {input:.80}");
    }
}

#[test]
fn a_lone_number_that_fails_only_here_and_there_becomes_small() {
    let largest = || vec![Recipe { seed: 3, scale: Scale::Largest }];
    let (input, calls) =
        shrunk(&described("n", "1 ≤ n ≤ 1,000,000"), largest(), |n| n[0] == 7 || n[0] > 900_000);
    assert!(input == "7\n" && calls < 100, "{calls} calls, {input}");
}

#[test]
fn texts_shrink_in_length_and_letters() {
    let description = described("n\nrepeat n: s", "1 ≤ n, len(s) ≤ 50\ns is text of \"a-z\"");
    let drawn = description.draw(&Recipe { seed: 0, scale: Scale::Largest }).unwrap();
    let has_pair =
        |input: &[u8]| input.windows(2).any(|pair| pair[0] == b'q' && pair[1].is_ascii_lowercase());
    assert_eq!(description.shrink(drawn, &mut |input| Some(has_pair(input))).text(), b"1\nqa\n");
}

#[test]
fn out_of_time_gives_the_best_so_far() {
    let description = described(ARRAY.0, ARRAY.1);
    let drawn = description.draw(&Recipe { seed: 0, scale: Scale::Largest }).unwrap();
    let mut answers = vec![None, Some(true), Some(false), Some(false)];
    let best = description.shrink(drawn, &mut |_| answers.pop().expect("asked after the time ran out"));
    assert_eq!(numbers(best.text())[0], 1000);
}
