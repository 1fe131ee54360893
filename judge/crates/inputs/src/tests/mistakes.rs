//! Tests of the messages for a description that is wrong.

use super::*;

/// A format, its constraints, the line that is blamed, and a part of the message.
#[rustfmt::skip]
const MISTAKES: &[(&str, &str, usize, &str)] = &[
    ("", "", 1, "is empty"),
    ("n\na[n", "", 2, "cannot read `a[n`"),
    ("n\nrepeat n:\nx", "", 2, "nothing is repeated"),
    ("n\n  x", "", 2, "indentation"),
    ("\"push x", "", 1, "not closed"),
    ("n n", "", 1, "its own name"),
    ("a[n]\nn", "", 2, "put a count first"),
    ("a[3]\nrepeat a: x", "", 2, "cannot be a count"),
    ("repeat k: x\ny", "1 ≤ k, x, y ≤ 9", 1, "marker"),
    ("repeat 2: repeat 2: repeat 2: repeat 2: repeat 2: repeat 2: repeat 2: x", "", 1, "at most 6 deep"),
    ("a[10^7]", "1 ≤ a ≤ 2", 1, "5000000 values"),
    ("n\na[n]", "1 ≤ n ≤ 9", 2, "`a` has no bounds; add a line such as `1 ≤ a ≤ 100`"),
    ("n", "n ≤ 9", 1, "no lower bound"),
    ("s", "s is text of \"a\"", 1, "`len(s)` has no upper bound"),
    ("num", "1 ≤ nun ≤ 9", 101, "has no `nun`; did you mean `num`?"),
    ("num", "1 ≤ num ≤ 99\ntry nun near 50", 102, "has no `nun`; did you mean `num`?"),
    ("n", "1 ≤ n ≤ 99\ntry n = 50", 102, "`try k near 50, 1000`"),
    ("a[3]", "1 ≤ a ≤ 99\ntry a[1] near 50", 102, "all the integers of an array"),
    ("n", "1 ≤ n ≤ 99\ntry n near 2.5", 102, "whole numbers"),
    ("n m", "1 ≤ n, m ≤ 99\ntry n + m near 50", 102, "takes one integer"),
    ("s", "s is text of \"a\"; 1 ≤ len(s) ≤ 99\ntry s near 50", 102, "takes one integer"),
    ("n x", "1 ≤ n ≤ 9\n1 ≤ x ≤ nn", 102, "has no `nn`"),
    ("n", "1 ≤ n ≤ 9\nn is prime", 102, "cannot read `n is prime`"),
    ("n", "n은 소수입니다", 101, "cannot read `소수입니다`"),
    ("a b c d", "a < b, c < d", 101, "two ways"),
    ("n", "9 ≤ n ≤ 1", 101, "no input was found"),
    ("n", "1 ≤ n ≤ 10^39", 101, "10^38"),
    ("n", "1 ≤ n ≤ 1/0", 101, "divides by 0"),
    ("n", "1 ≤ len(n) ≤ 9", 101, "is text of"),
    ("n", "1 ≤ n ≤ 9\nsum(n) ≤ 9", 102, "array or repeat"),
    ("n", "1 ≤ n ≤ 9\nn is distinct", 102, "`x != y`"),
    ("s", "s is text of \"z-a\"", 101, "low to high"),
    ("s", "s is text of \"a-z\"\n1 ≤ s ≤ 9", 102, "len(s)"),
    ("s", "s is text of \"a-z\"\ncount(s, \"S\") = 1", 102, "never has that value"),
    ("s n", "s is text of \"a-z \"", 1, "must end its line"),
    ("c", "c in {L, R}", 101, "quoted words"),
    ("a[3]", "1 ≤ a ≤ 9\na[2] = 1", 102, "a subscript means"),
    ("a[3]\nb[4]", "1 ≤ a ≤ b ≤ 9", 101, "do not come in pairs"),
    ("a[3]\nk", "1 ≤ a ≤ k ≤ 9", 101, "max(a) ≤ k"),
    ("a[5]", "1 ≤ a ≤ 4\na is distinct", 102, "no input was found"),
    ("n\nrepeat n: u v", "1 ≤ n ≤ 10^5\n(u, v) is a tree on n", 102, "no input was found"),
    ("n x\nrepeat n: a[n]", "1 ≤ n ≤ 10^9, 1 ≤ x, a ≤ 9\nn^x ≥ 10^38", 2, "no input was found"),
    ("a b", "1 ≤ a, b ≤ 10^18\na < b\nb < a", 103, "no input was found"),
    ("n", "1 ≤ n ≤ 10^18\n(n*n) % 4 = 2", 102, "no input was found"),
];

#[test]
fn mistakes_have_their_line_and_cause() {
    for (format, constraints, line, expected) in MISTAKES {
        let mistake = parse(format, constraints).and_then(|parsed| parsed.verify()).expect_err(constraints);
        assert!(mistake.cause.to_string().contains(expected), "{format} / {constraints}: {}", mistake.cause);
        assert_eq!(mistake.line, *line, "{format} / {constraints}");
    }
}

#[test]
fn oversized_descriptions_are_refused() {
    let cause = |constraints: String| parse("n", &constraints).map(drop).unwrap_err().cause.to_string();
    assert!(cause("1 ≤ n\n".repeat(201)).contains("200 lines"));
    assert!(cause("(".repeat(100_000)).contains("1000 characters"));
    assert!(cause("(".repeat(900)).contains("at most 200"));
    assert!(cause("(".repeat(199)).contains("cannot read"));
}
