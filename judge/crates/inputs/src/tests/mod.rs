//! Tests of whole descriptions, through the crate's public functions. This file has what they share.

mod aiming;
mod checking;
mod drawing;
mod forms;
mod functions;
mod fuzzing;
mod mistakes;
mod properties;
mod requiring;
mod seeds;
mod shrinking;
mod tight;

use super::{Description, Lines, Mistake, Recipe, Scale};

/// The format starts at line 1, and the constraints at line 101.
fn parse(format: &str, constraints: &str) -> Result<Description, Mistake> {
    Description::parse(Lines { text: format, first_line: 1 }, Lines { text: constraints, first_line: 101 })
}

fn described(format: &str, constraints: &str) -> Description {
    parse(format, constraints).unwrap_or_else(|mistake| panic!("{constraints}: {}", mistake.cause))
}

fn drawn(description: &Description, seed: u64, scale: Scale) -> String {
    String::from_utf8(description.draw(&Recipe { seed, scale }).unwrap().text).unwrap()
}

fn numbers(text: impl AsRef<[u8]>) -> Vec<i128> {
    str::from_utf8(text.as_ref()).unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// A format, its constraints, a valid input, and invalid ones with a part of their message.
type Example = (&'static str, &'static str, &'static str, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
const EXAMPLES: &[Example] = &[
    ("n\na[n]", "1 ≤ N ≤ 100\n|A_i| ≤ 10^9", "2\n-1000000000 7\n", &[
        ("0\n", "1: breaks `1 ≤ N ≤ 100`: n = 0"), ("2\n1 1000000001", "2: breaks `|A_i| ≤ 10^9`: a = 1000000001"),
        ("2\n1", "the line ends before the integer `a`"), ("1\n1 2", "expected the end of the line, found `2`"),
        ("1\n1.5", "found `1.5`"), ("1\n\x1b[2J", "found `\\x1b[2J`"), ("1\n", "2: breaks `a[n]`: the input ends"),
        ("1\n1\n\n5", "4: `input_format` has ended"), ("1\n9999999999999999999999999999999999999999", "> 10^38"),
    ]),
    ("n m k", "(1 ≤ N, M ≤ 50, 0 ≤ K < N×M)", "2 3 5", &[("2 3 6", "k = 6, n = 2, m = 3"), ("2 51 0", "m = 51")]),
    ("n q\nrepeat q: l r", "1 ≤ n, q ≤ 99\n1 <= l <= r <= n", "5 1\n2 2", &[("5 1\n3 2", "l = 3, r = 2"), ("5 1\n3 6", "r = 6")]),
    ("n a b c", "1 ≤ a < b < c ≤ n ≤ 50", "3 1 2 3", &[("3 1 3 3", "b = 3, c = 3")]),
    ("n m", "1 ≤ n, m ≤ 10^6; n % 2 = 1; n*m ≤ 1000, n != m", "3 4", &[("2 4", "n = 2"), ("3 334", "m = 334"), ("3 3", "m = 3")]),
    ("개수\n점수[개수]", "개수는 1 이상 9 이하입니다\n0 ≤ 점수 ≤ 100", "1\n100", &[("1\n101", "점수 = 101")]),
    ("s", "S는 알파벳 소문자로만 이루어져 있고, 길이는 9 이하이다.", "abc", &[("aB", "s = \"B\""), ("abcdefghij", "len(s) = 10")]),
    ("\"hello\" 1", "", "hello 1", &[("hello 2", "found `2`")]),
    ("\"\"", "", "", &[("x", "goes on with `x`")]),
    ("n N", "1 ≤ n ≤ 5\n10 ≤ N ≤ 20", "5 10", &[("10 5", "n = 10")]),
    ("x", "-10^38 ≤ x ≤ 10^38", "-99999999999999999999999999999999999999", &[("x", "found `x`")]),
    ("x y", "|x|, |y| ≤ 100\nx^2 + y^2 ≤ 25", "-3 4", &[("4 4", "x = 4, y = 4")]),
    ("n\na[2*n]\nb[2^n]", "1 ≤ n ≤ 5\na, b in {0, 1}", "1\n0 1\n1 1", &[("1\n0 2\n1 1", "a = 2")]),
    ("n\nrepeat n: \"push\" x | \"pop\"", "1 ≤ n, x ≤ 9", "2\npush 3\npop", &[("1\npush 0", "x = 0"), ("1\ntop", "found `top`")]),
    ("n\nrepeat n: 1 a b | 2 a", "1 ≤ n ≤ 9\n1 ≤ a ≤ n\na < b ≤ 9", "2\n1 1 2\n2 2", &[("1\n2 2", "a = 2"), ("1\n1 1 1", "b = 1")]),
    ("repeat k: a b\n\"0 0\"", "0 ≤ k ≤ 2\n0 ≤ a, b ≤ 1", "1 0\n0 0", &[("1 1\n1 1\n1 1\n0 0", "k = 3"), ("1 1", "ends before `0`")]),
    ("repeat k:\n  n\n  a[n]", "1 ≤ k, n, a ≤ 9", "1\n5\n2\n3 4\n\n", &[("", "k = 0")]),
    ("a[k] \"-1\"", "1 ≤ k ≤ 3\n0 ≤ a ≤ 9", "4 5 -1", &[("1 2 3 4 -1", "k = 4")]),
    ("n\na[n]\nx", "0 ≤ n, a, x ≤ 9", "0\n5", &[("1\n\n5", "the line ends")]),
    ("t\nrepeat t:\n\tn\n\trepeat n: k a[k]", "1 ≤ t, n, k, a ≤ 9\nsum(n) ≤ 12", "1\n2\n1 5\n2 6 7", &[("1\n1\n2 5", "3: ")]),
    ("t\nrepeat t: n", "1 ≤ t ≤ 9\n1 ≤ n ≤ 20\nsum(n) = 20", "2\n5 \r\n15\r\n", &[("2\n5\n16", "3: breaks `sum(n) = 20`: sum(n) = 21")]),
    ("t\nrepeat t:\n n m\n a[n]", "1 ≤ t, n, a ≤ 9\n1 ≤ m ≤ sum(a)", "2\n1 3\n3\n1 9\n9", &[("2\n1 3\n9\n1 9\n8", "sum(a) = 8")]),
    ("n\nrepeat n: a[3]", "1 ≤ n ≤ 9, 0 ≤ a ≤ 9\nsum(a) = 9 per line", "2\n1 2 6\n9 0 0", &[("1\n1 1 1", "sum(a) = 3")]),
    ("\"on\" x | \"off\"", "1 ≤ x ≤ 9", "off", &[("on", "the line ends")]),
    ("t\nrepeat t: s", "1 ≤ t, len(s) ≤ 9\ns is text of \"ab\"\n2*count(s, \"a\") = len(s)", "2\nab\nba", &[("2\naa\nbb", "count(s) = 2")]),
    ("n m\na[n]", "1 ≤ n, a ≤ 9\n|m| ≤ 10^9\na[n] = m", "2 5\n1 5", &[("2 5\n5 1", "a = 1, m = 5")]),
    ("n\na[n]\nk", "1 ≤ n, a ≤ 9\nmin(a) ≤ k ≤ max(a)\nsum(a) % 2 = 0", "2\n3 5\n4", &[("2\n3 5\n6", "max(a) = 5"), ("1\n3\n3", "sum(a) = 3")]),
    ("s", "s is text of \"a-c가\"\n1 ≤ len(s) ≤ 3", "a가c ", &[("abd", "s = \"d\""), ("abca", "len(s) = 4")]),
    ("n s", "1 ≤ n ≤ 9\ns is text of \"a-z \", single-spaced\n1 ≤ |s| ≤ 5", "1 ab cd  ", &[("1 a  b", "single-spaced")]),
    ("s", "s is text of \"0-9\"\n0 ≤ s.length ≤ 9\ns[1] != \"0\"", "", &[("01", "s = \"0\"")]),
    ("s", "s is text of \"()\"\n2 ≤ len(s) ≤ 20\ncount(s, \"(\") = count(s, \")\")", ")(", &[("(((", "count(s) = 3")]),
    ("n m\nrepeat n: row", "1 ≤ n, m ≤ 9\nrow is text of \".SE\"\nlen(row) = m\ncount(row, \"S\") = 1, count(row, \"E\") = 1",
        "2 2\n.S\nE.", &[("2 2\nSS\nE.", "count(row) = 2"), ("2 2\nS\nE.", "len(row) = 1, m = 2")]),
    ("repeat 2: row", "row is text of \"01\"\nlen(row) = m\n1 ≤ m ≤ 9", "01\n11", &[("01\n1", "len(row) = 1")]),
    ("n\nrepeat n: op c", "1 ≤ n ≤ 9\nop in {\"L\", \"R\"}\nc in {1,100,200}\nop[1] != \"R\"", "1\nL 100", &[("1\nU 1", "found `U`"), ("1\nL 2", "c = 2"), ("1\nR 1", "op = \"R\"")]),
    ("x y", "x is decimal with 2 places\n-0.5 ≤ x < y ≤ 2.5×10\n", "-0.5 25", &[("0.001 1", "2 decimal places"), ("-0.51 1", "x = -0.51"), ("1.00 1", "y = 1")]),
    ("n\na[n]", "1 ≤ n ≤ 50\n1 ≤ a ≤ 20\na is sorted and distinct", "2\n1 9", &[("2\n2 2", "a = 2 comes twice"), ("2\n3 2", "a = 2 is out of order")]),
    ("n\na[n]", "1 ≤ n ≤ 50\n1 ≤ A_1 < A_2 < \\dots < A_N ≤ 99", "2\n1 9", &[("2\n2 2", "twice"), ("2\n3 100", "a = 100")]),
    ("n\na[n]", "1 ≤ n, a ≤ 9\na[i] ≥ a[i+1]", "3\n5 5 1", &[("2\n1 2", "out of order")]),
    ("n\na[n]", "1 ≤ n ≤ 9\n1 ≤ a_i ≤ 999 (1 ≤ i ≤ n)\na_1 = 1\na_i % a_{i-1} = 0\na[n] < 900", "3\n1 2 6", &[("2\n2 4", "a = 2"), ("3\n1 2 3", "a[i-1] = 2"), ("2\n1 900", "a = 900")]),
    ("n\nrepeat n: l r", "1 ≤ n ≤ 99\n1 ≤ l ≤ r ≤ 1000\nr[i] < l[i+1]", "2\n1 2\n3 3", &[("2\n1 2\n2 3", "r[i-1] = 2")]),
    ("n\np[n-1]", "1 ≤ n ≤ 50\n1 ≤ p_i ≤ i", "3\n1 2", &[("3\n2 1", "p = 2, i = 1")]),
    ("n\nrepeat n as i: a[i]", "1 ≤ n, a ≤ 9", "2\n1\n2 3", &[("2\n1\n2", "3: ")]),
    ("n\na[n]\nb[n]", "1 ≤ n ≤ 9\n1 ≤ a_i ≤ b_i ≤ 9\na is sorted", "2\n1 8\n2 8", &[("2\n1 8\n9 7", "a = 8, b = 7")]),
    ("n\na[n]", "1 ≤ n ≤ 50\na is a permutation", "3\n2 3 1", &[("2\n1 3", "a = 3"), ("2\n1 1", "twice")]),
    ("n\na[n]", "1 ≤ n ≤ 50\n0 ≤ a < n\na is a permutation", "2\n1 0", &[("2\n1 2", "a = 2")]),
    ("n k\nrepeat k: x y", "1 ≤ n, k ≤ 30\n1 ≤ x < y ≤ n\n(x, y) is distinct, sorted", "3 2\n1 2\n1 3", &[("3 2\n1 2\n1 2", "x = 1, y = 2 comes twice")]),
    ("n\nw[n]", "1 ≤ n ≤ 9\nw is text of \"ab\"\n1 ≤ len(w) ≤ 3\nw is distinct and sorted\nsum(len(w)) ≤ 20", "3\na ab b", &[("2\nab ab", "w = \"ab\" comes twice"), ("2\nab a", "out of order")]),
    ("n\nrepeat n-1: u v", "1 ≤ n ≤ 50\n(u, v) is a tree on n", "3\n3 1\n2 3", &[("3\n1 2\n2 1", "3: breaks `(u, v) is a tree on n`: the edge 2 1 closes a cycle"), ("2\n0 1", "u = 0")]),
    ("n\nrepeat n-1: u v", "1 ≤ n ≤ 50\n0 ≤ u, v < n\n(u, v) is a directed tree on n", "3\n0 1\n1 2", &[("3\n0 1\n2 1", "1 has two parents")]),
    ("n m\nrepeat m: u v", "1 ≤ n ≤ 9, 0 ≤ m ≤ 99\n(u, v) is a connected simple graph on n\nu < v", "3 2\n1 2\n2 3", &[("3 1\n1 2", "2 parts"), ("2 2\n1 2\n1 2", "twice")]),
    ("n m\nrepeat m: u v", "1 ≤ n ≤ 9, 0 ≤ m ≤ 99\n(u, v) is a simple directed graph on n", "2 2\n1 2\n2 1", &[("2 1\n2 2", "a loop")]),
    ("n m\nrepeat m: u v", "1 ≤ n ≤ 9, 0 ≤ m ≤ 99\n(u, v) is a directed acyclic graph on n", "3 3\n1 2\n2 3\n1 3", &[("3 3\n1 2\n2 3\n3 1", "has a cycle")]),
    ("n m\nrepeat m: u v", "1 ≤ n ≤ 10^9, 0 ≤ m ≤ 99\n(u, v) is an acyclic graph on n", "9 1\n1 9", &[("3 3\n1 2\n2 3\n1 3", "closes a cycle")]),
];
