//! Tests of `require` and `generate only` lines.

use super::functions::{self, described};
use super::properties::exercise;
use super::*;
use crate::draw::random::Random;

use std::collections::BTreeSet;

const ARRAY: &str = "1 ≤ len(a) ≤ 300\n1 ≤ a[i] ≤ 1000";
const GRID: &str = "1 ≤ len(g) ≤ 20\nlen(g[i]) = len(g)\n0 ≤ g[i][j] ≤ 9";
const TREE: &str = "1 ≤ len(t) ≤ 300\n0 ≤ Node.val ≤ 9";
const TEXT: &str = "1 ≤ len(s) ≤ 300\ns is text of \"ab()[]\"";

/// Parameters, their bounds, a condition, an input that meets it, and one that does not.
#[rustfmt::skip]
const CONDITIONS: &[(&str, &str, &str, &str, &str)] = &[
    ("g: int[][]", GRID, "g[i][j] = g[j][i]", "[[0, 1], [1, 0]]", "[[0, 1], [5, 0]]"),
    ("g: int[][]", GRID, "g[i][i] = 0 and g[0][-1] != 9", "[[0, 1], [1, 0]]", "[[0, 1], [1, 1]]"),
    ("g: int[][]", GRID, "g is sorted in each column", "[[0, 1], [0, 2]]", "[[0, 3], [0, 2]]"),
    ("g: int[][]", GRID, "sum(g[i]) = sum(g[0])", "[[0, 3], [1, 2]]", "[[0, 3], [1, 1]]"),
    ("g: int[][]", GRID, "max(columns(g)[i]) > 4", "[[5, 0], [0, 5]]", "[[5, 0], [5, 0]]"),
    ("a: int[]", ARRAY, "a[i] is prime", "[2, 997]", "[2, 1]"),
    ("a: int[]", ARRAY, "count(a[i] is prime) ≥ 1", "[4, 5]", "[4, 9]"),
    ("a: int[]", ARRAY, "a[i] != a[i + 1]", "[1, 2, 1]", "[1, 2, 2]"),
    ("a: int[]", ARRAY, "if a[i] > 500 then a[i] % 2 = 0", "[1, 502]", "[501]"),
    ("a: int[]", ARRAY, "a[i] = 1 or 10 ≤ a[i] ≤ 20", "[1, 10, 20]", "[9]"),
    ("a: int[]", ARRAY, "count(a, a[i]) ≤ 2 and 2 * different(a) = len(a) + 1", "[4, 1, 4]", "[4, 1, 2]"),
    ("a: int[]", ARRAY, "product(a) ≤ 10^6", "[1000, 1000]", "[1000, 1000, 2]"),
    ("a: int[]", ARRAY, "a is rotated", "[3, 4, 1, 1]", "[3, 4, 1, 5]"),
    ("a: int[]", ARRAY, "a is a mountain", "[1, 3, 2]", "[1, 3, 3, 2]"),
    ("a: int[]", ARRAY, "len(str(a[i])) = len(str(a[0]))", "[10, 99]", "[10, 9]"),
    ("n: int, k: long", "1 ≤ n ≤ 20\n1 ≤ k ≤ 10^18", "k ≤ factorial(n)", "4, 24", "4, 25"),
    ("a: int[], k: int", "1 ≤ len(a) ≤ 99\n0 ≤ a[i] ≤ 5\n0 ≤ k < len(a)", "a[k] in {0, 5}", "[1, 5], 1", "[1, 5], 0"),
    ("p: int[][], x: int", "1 ≤ len(p) ≤ 9\nlen(p[i]) = 2\n0 ≤ p[i][j], x ≤ 2", "[x, x] not in p", "[[1, 2]], 1", "[[1, 1]], 1"),
    ("p: int[][]", "1 ≤ len(p) ≤ 99\nlen(p[i]) = 2\n0 ≤ p[i][0] < p[i][1] ≤ 999", "p is disjoint", "[[5, 6], [1, 4]]", "[[4, 6], [1, 4]]"),
    ("t: TreeNode", TREE, "t is a complete tree", "[1, 2, 3, 4]", "[1, null, 3]"),
    ("t: TreeNode", TREE, "t is a perfect tree", "[1, 2, 3]", "[1, 2]"),
    ("t: TreeNode", TREE, "t is a full tree", "[1, 2, 3, null, null, 4, 5]", "[1, 2, 3, 4]"),
    ("s: string", TEXT, "s is balanced", "'a([b])'", "'([)]'"),
    ("s: string", TEXT, "s is a palindrome", "'aba'", "'ab'"),
    ("s: string", TEXT, "s is made of {\"ab\", \"a\", \"()\"}", "'aab()'", "'abb'"),
    ("s: string", TEXT, "s[2] = \"(\" and \"a\" ≤ s[0] ≤ \"b\"", "'bb('", "'bb'"),
    ("s: string, t: string", "1 ≤ len(t) ≤ len(s) ≤ 99\ns, t is text of \"a-z\"", "t is a subsequence of s", "'abc', 'ac'", "'abc', 'ca'"),
    ("s: string", "1 ≤ len(s) ≤ 30\ns is text of \"1-9 \"", "int(words(s)[i]) < 100", "'7 99'", "'7 111'"),
    ("on: bool[]", "2 ≤ len(on) ≤ 99", "on[0] = on[-1] = true", "[true, false, true]", "[true, false]"),
];

#[test]
fn a_condition_is_checked_and_varied_inputs_meet_it() {
    for (parameters, bounds, condition, valid, invalid) in CONDITIONS {
        let description = described(parameters, &format!("{bounds}\nrequire {condition}"));
        assert_eq!(description.check(valid.as_bytes()).err(), None, "{condition}");
        let breach = description.check(invalid.as_bytes()).expect_err(condition);
        assert!(breach.cause.to_string().starts_with("breaks `require "), "{condition}: {}", breach.cause);
        let mut inputs = BTreeSet::new();
        for (name, recipe) in description.suite(16) {
            assert!(exercise(&description, &recipe), "{condition}: {name}");
            inputs.insert(drawn(&description, recipe.seed, recipe.scale));
        }
        assert!(inputs.len() >= 10, "{condition}: {inputs:?}");
    }
}

#[test]
fn a_breach_names_its_positions() {
    let description = described("g: int[][]", &format!("{GRID}\nrequire g[i][j] = g[j][i]"));
    let breach = description.check(b"[[0, 1], [5, 0]]").unwrap_err();
    assert_eq!(
        (breach.line, breach.cause.to_string().as_str()),
        (4, "breaks `require g[i][j] = g[j][i]`: i = 0, j = 1")
    );
}

#[test]
fn a_condition_on_each_position_keeps_the_largest_size() {
    for (parameters, bounds, condition, size) in [
        ("g: int[][]", GRID, "g[i][j] = g[j][i]", 20),
        ("a: int[]", ARRAY, "a[i] is prime", 300),
        ("a: int[]", ARRAY, "a[i] != a[i + 1]", 300),
        ("s: string", TEXT, "s is a palindrome", 300),
    ] {
        let description = described(parameters, &format!("{bounds}\nrequire {condition}"));
        let largest = drawn(&description, 0, Scale::Largest);
        assert_eq!(description.check(largest.as_bytes()).unwrap().size, size, "{condition}");
    }
}

#[test]
fn a_largest_input_says_if_it_falls_short() {
    for (condition, falls_short) in [("a[i] != a[i + 1]", false), ("count(a, a[i]) = 2", true)] {
        let description = described("a: int[]", &format!("{ARRAY}\nrequire {condition}"));
        let largest = description.draw(&Recipe { seed: 0, scale: Scale::Largest }).unwrap();
        assert_eq!(largest.falls_short, falls_short, "{condition}");
    }
}

#[test]
fn shrinking_keeps_the_condition() {
    let description = described("s: string", &format!("{TEXT}\nrequire s is a palindrome"));
    let large = description.draw(&Recipe { seed: 0, scale: Scale::Largest }).unwrap();
    let small =
        description.shrink(large, &mut |input| Some(input.iter().filter(|&&byte| byte == b'b').count() > 1));
    assert_eq!(str::from_utf8(small.text()).unwrap(), "\"bb\"\n");
}

#[test]
fn a_mistake_in_a_condition_names_its_line_and_cause() {
    for (condition, cause) in [
        ("a[i] < n", "`n` is not an argument"),
        ("i < 5", "`i` is not an argument"),
        ("a is lovely", "`is` cannot be followed by `lovely`"),
        ("cont(a, 1) = 1", "`cont` is not a function"),
        ("not a[i] = 4", "cannot start with `not`"),
        ("if a[i] > 1 a[i] < 5", "near `a`"),
        ("a[i] = a[0", "ends too early"),
        ("a[0] > 1000", "no input was found that meets `require a[0] > 1000`"),
        ("a / 0 = 1", "no input was found"),
    ] {
        let mistake = functions::parse("a: int[]", &format!("{ARRAY}\nrequire {condition}"))
            .and_then(|read| read.verify());
        let mistake = mistake.expect_err(condition);
        assert!(mistake.line == 3 && mistake.cause.to_string().contains(cause), "{condition}: {mistake:?}");
    }
    let bare = functions::parse("a: int[]", &format!("{ARRAY}\na[i] is prime")).err().unwrap();
    assert!(bare.cause.to_string().ends_with("put `require` before it"), "{bare:?}");
    let on_stdin = parse("n", "1 ≤ n ≤ 9\nrequire n is prime").err().unwrap();
    assert!(on_stdin.cause.to_string().contains("only for a `function`"));
    assert!(described("require: int", "require ≥ 1\nrequire ≤ 2").check(b"3").is_err());
}

#[test]
fn generate_only_narrows_drawn_inputs_and_not_written_ones() {
    let function = described(
        "a: int[]",
        &format!("{ARRAY}\ngenerate only len(a) ≤ 2\ngenerate only require a[i] is prime"),
    );
    assert!(
        function.check(b"[4, 4, 4]").is_ok()
            && !function.could_generate(b"[4, 4]")
            && function.could_generate(b"[2]")
    );
    for (_, recipe) in function.suite(16) {
        assert!(function.could_generate(function.draw(&recipe).unwrap().text()));
    }
    let on_stdin = super::described("n", "1 ≤ n\ngenerate only n ≤ 7");
    assert!(on_stdin.check(b"1000").is_ok() && on_stdin.check(b"0").is_err());
    assert_eq!(drawn(&on_stdin, 0, Scale::Largest), "7\n");
    assert_eq!(on_stdin.narrowing_lines(), ["n ≤ 7"]);
}

#[test]
fn a_damaged_condition_is_refused_or_met() {
    let mut random = Random(7);
    let pieces: Vec<&str> = CONDITIONS
        .iter()
        .flat_map(|(_, _, condition, ..)| condition.split_inclusive(['(', '[', ' ']))
        .collect();
    for (parameters, bounds, condition, valid, _) in CONDITIONS.iter().cycle().take(600) {
        let mut damaged: Vec<&str> = condition.split_inclusive(['(', '[', ' ']).collect();
        let at = random.index(damaged.len());
        damaged[at] = pieces[random.index(pieces.len())];
        let Ok(description) =
            functions::parse(parameters, &format!("{bounds}\nrequire {}", damaged.concat()))
        else {
            continue;
        };
        assert!(
            description
                .check(valid.as_bytes())
                .err()
                .is_none_or(|breach| breach.line > bounds.lines().count())
        );
        assert_eq!(
            exercise(&description, &Recipe { seed: 0, scale: Scale::Smallest }),
            description.verify().is_ok()
        );
    }
}
