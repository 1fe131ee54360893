//! Tests of descriptions of a function's arguments.

use super::properties::exercise;
use super::*;

use judge_values::function::Signature;

fn signature(parameters: &str) -> Signature {
    Signature::parse(&format!("f({parameters}) -> int")).unwrap()
}

pub fn parse(parameters: &str, constraints: &str) -> Result<Description, Mistake> {
    Description::of_arguments(&signature(parameters), Lines { text: constraints, first_line: 1 })
}

pub fn described(parameters: &str, constraints: &str) -> Description {
    parse(parameters, constraints).unwrap_or_else(|mistake| panic!("{constraints}: {}", mistake.cause))
}

/// These are examples with a function's parameters in place of the format.
#[rustfmt::skip]
pub(crate) const FUNCTIONS: &[Example] = &[
    ("names: string[], k: int", "1 ≤ names의 길이 ≤ 100,000\nnames[i] is text of \"a-z\"\n1 <= names[i].length <= 20\nk는 1 이상 1,000 이하입니다.",
        "k = 2\nnames = ['ab', \"c\"]", &[("[], 1", "len(names) = 0"), ("[\"aB\"], 1", "names[i] = \"B\""), ("[\"\"], 1", "len(names[i]) = 0"), ("[\"a\"], 0", "k = 0"), ("[1], 1", "no `string`")]),
    ("a: int[], b: long[]", "a와 b의 길이는 1 이상 9 이하입니다\na의 길이는 b의 길이와 같습니다\na의 각 원소는 10<sup>2</sup> 이하의 자연수입니다\na[i] ≤ b[i] ≤ 10^30",
        "[100], [9223372036854775807]", &[("[1], [1, 2]", "len(b) = 2"), ("[0], [1]", "a[i] = 0"), ("[101], [200]", "a[i] = 101"), ("[1, 5], [1, 4]", "b[i] = 4")]),
    ("nums: int[], k: int", "1 <= k <= n <= 50\nn == nums.length\n0 <= nums[i] < 2^40\nAll the integers of nums are unique.\nnums is sorted in ascending order.",
        "[0, 7], 2", &[("[0, 7], 3", "len(nums) = 2"), ("[7, 7], 1", "twice"), ("[7, 0], 1", "out of order")]),
    ("a: int[], n: int", "배열의 크기 n은 2 이상 30 이하인 짝수입니다\nlen(a) = n\n1 ≤ a의 원소 ≤ n\n중복된 원소가 없습니다", "[2, 1], 2", &[("[1, 2, 3], 3", "n = 3"), ("[1, 3], 2", "a[i] = 3"), ("[1, 1], 2", "twice")]),
    ("M: int[][]", "m == M.length\nn == M[i].length\n1 <= m, n <= 9\nm * n <= 20\nM[i][j] is either 0 or 1.", "[[0, 1], [1, 1]]",
        &[("[[0, 1], [1]]", "len(M[i]) = 1"), ("[[2]]", "M[i][j] = 2"), ("[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]]", "m = 3, n = 7")]),
    ("g: char[][]", "1 <= g.length, g[0].length <= 9\ng[i][j] is '.', '-', or 'S'.\ncount(g, \"S\") = 1", "[['.', 'S'], ['-', '.']]", &[("[['S'], ['.', '.']]", "len(g[i]) = 2"), ("[['S'], ['S']]", "count(g[i][j]) = 2"), ("[['x']]", "\"x\"")]),
    ("g: int[][]", "1 ≤ len(g), len(g[0]) ≤ 3\n1 ≤ g ≤ 9\ng has distinct cells\ng is distinct", "[[1, 2], [3, 4]]", &[("[[1, 2], [2, 3]]", "twice")]),
    ("g: int[][]", "1 ≤ len(g), len(g[0]) ≤ 3\n1 ≤ g ≤ 9\ng is distinct\ng has distinct cells", "[[1, 2], [3, 4]]", &[("[[1, 2], [2, 3]]", "twice")]),
    ("g: int[][]", "1 ≤ len(g), len(g[0]) ≤ 3\n1 ≤ g ≤ 9\ng is distinct\ng[i][j] is distinct", "[[1, 2], [2, 3]]", &[("[[1, 1]]", "twice"), ("[[1], [1]]", "twice")]),
    ("w: string[]", "1 ≤ len(w), len(w[i]) ≤ 3\nw is text of \"a-z\"\nw[i] has distinct characters\nw is distinct", "['ab', 'ba']", &[("['aa']", "twice"), ("['a', 'a']", "twice")]),
    ("a: int[][][]", "0 ≤ len(a), len(a[i]), len(a[i][j]) ≤ 3\n|a| ≤ 5", "[[], [[], [1, 2]]]", &[("[[[6]]]", "a[i][j][k] = 6")]),
    ("a: int[][]", "1 ≤ a의 행의 개수 = a[i]의 길이 ≤ 5\n0 ≤ a[i][j] ≤ 9\na[i] is sorted", "[[1, 2], [0, 0]]", &[("[[1, 2]]", "len(a[i]) = 2"), ("[[2, 1], [0, 0]]", "out of order")]),
    ("q: int[][], a: int[]", "1 ≤ len(q), len(a) ≤ 9\nlen(q[i]) = 3\n0 ≤ q[i][j] ≤ 99\nq[i][0] ≤ q[i][1] < len(a)\n1 ≤ a ≤ 9\nq is distinct", "[[0, 1, 99]], [1, 1]",
        &[("[[0, 1]], [1, 1]", "len(q[i]) = 2"), ("[[1, 0, 0]], [1, 1]", "q[i][0] = 1, q[i][1] = 0"), ("[[0, 1, 0]], [1]", "len(a) = 1"), ("[[0, 0, 100]], [1]", "q[i][2] = 100"), ("[[0,0,0], [0,0,0]], [1]", "twice")]),
    ("edges: int[][], n: int", "2 ≤ n ≤ 50\nlen(edges) = n - 1\nlen(edges[i]) = 2\n(edges[i][0], edges[i][1]) is a tree on n", "[[1, 2], [3, 1]], 3", &[("[[1, 2], [2, 1]], 3", "cycle"), ("[[0, 1]], 2", "edges[i][0] = 0")]),
    ("n: int, roads: int[][]", "2 ≤ n ≤ 20\n1 ≤ roads.size() ≤ 99\nroads의 원소는 [i, j, w] 형태입니다.\n0 ≤ i < j < n\n1 ≤ w ≤ 9\nroads is a connected simple graph on n", "2, [[0, 1, 9]]", &[("3, [[0, 1, 9]]", "2 parts"), ("2, [[0, 1, 10]]", "roads[i][2] = 10")]),
    ("dot: int[], p: int[]", "dot = [x, y]\n-5 ≤ x < dot[1] ≤ 5\n1 ≤ len(p) ≤ 9\np is a permutation", "[-5, 5], [2, 1]", &[("[1, 1], [1]", "dot[1] = 1"), ("[0, 1], [2]", "p[i] = 2")]),
    ("pairs: string[][]", "1 ≤ len(pairs) ≤ 9\npairs[i].length == 2\npairs[i][0]은 알파벳 대문자와 숫자로만 이루어져 있으며, 길이는 1 이상 3 이하입니다.\npairs[i][1]은 \"go left\" 또는 \"stop\"입니다.\npairs[i][0] is distinct",
        "[[\"A1\", \"go left\"]]", &[("[[\"A\", \"go\"]]", "pairs[i][1] = \"go\""), ("[[\"ABCD\", \"stop\"]]", "= 4"), ("[[\"A\", \"stop\"], [\"A\", \"stop\"]]", "twice")]),
    ("s: string, t: string", "0 <= s.length, t.length <= 9\ns consists of only lowercase English letters, spaces, '\\', and '\"'.\nt는 0과 1로만 이루어진 문자열입니다\nt[0] != \"0\"", r#"" a\\\"", """#, &[(r#""A", """#, "s = \"A\""), (r#""", "01""#, "t = \"0\"")]),
    ("a: int[][], b: int[][]", "1 ≤ len(a) ≤ 9\nb의 길이는 a의 길이보다 1 작습니다.\na[r].length == b[r].length == 2\na의 원소는 [x, y] 형태이며 x, y는 9 이하의 자연수입니다\nb의 모든 수는 0 또는 1입니다",
        "[[1, 9]], []", &[("[[1, 9]], [[0, 0]]", "len(b) = 1"), ("[[1, 10]], []", "a[i][1] = 10"), ("[[1, 1], [1, 1]], [[0]]", "len(b[i]) = 1")]),
    ("s: string", "len(s) ≤ 30\ns only consists of the letters 'a' and 'b'.", "'ab'", &[("'c'", "s = \"c\"")]),
    ("x: double, on: bool[], c: char", "0 < x ≤ 2.5\nlen(on) ≤ 3\nc is text of \"가-힣\"", "1e-9, [true, False], \"퀸\"", &[("0, [], \"가\"", "x = 0"), ("2.51, [], \"가\"", "x = 2.51"), ("1, [], \"a\"", "c = \"a\"")]),
    ("head: ListNode, root: TreeNode", "The number of nodes in the tree is in the range [0,100].\nThe number of nodes in the list is n.\n1 <= n <= 3\n-99 <= Node.val <= 99\nroot is a binary search tree", "[1], [2, 1, 4, null, null, 3]",
        &[("[], null", "len(head) = 0"), ("[100], []", "head[i] = 100"), ("[1], [2, 1, 4, null, 3]", "out of order"), ("[1], [1, null, 100]", "root[i] = 100")]),
];

#[test]
fn arguments_are_checked() {
    for (parameters, constraints, valid, invalid) in FUNCTIONS {
        let description = described(parameters, constraints);
        assert_eq!(description.check(valid.as_bytes()).err(), None, "{constraints}");
        for (input, expected) in *invalid {
            let cause = description.check(input.as_bytes()).expect_err(input).cause.to_string();
            assert!(cause.contains(expected), "{input}: {cause}");
        }
    }
}

/// `check` reads with `read_arguments`, so what passes fits the signature.
#[test]
fn whatever_is_drawn_or_shrunk_is_valid() {
    for (parameters, constraints, ..) in FUNCTIONS {
        let description = described(parameters, &constraints.replace("100,000", "100"));
        let mut inputs = std::collections::BTreeSet::new();
        for (name, recipe) in description.suite(30) {
            assert!(exercise(&description, &recipe), "{constraints}: {name}");
            inputs.insert(description.draw(&recipe).unwrap().text);
        }
        assert!(inputs.len() >= 15, "{constraints}: {}", inputs.len());
    }
}

#[test]
fn the_largest_input_is_at_its_bounds() {
    let largest = |parameters, constraints| drawn(&described(parameters, constraints), 3, Scale::Largest);
    assert_eq!(
        largest("g: int[][], k: int", "1 ≤ len(g) ≤ 2\n1 ≤ len(g[0]) ≤ 3\n0 ≤ g, k ≤ 10^12"),
        "[[M, M, M], [M, M, M]], M\n".replace('M', "2147483647")
    );
    let tree = described("t: TreeNode", "0 ≤ len(t) ≤ 3\nNode.val = 7");
    let shapes = [3, 5, 9].map(|seed| drawn(&tree, seed, Scale::Largest));
    assert_eq!(shapes, ["[7, 7, 7]\n", "[7, null, 7, null, 7]\n", "[7, 7, null, 7]\n"]);
}

#[test]
fn failing_arguments_shrink_to_a_few_values() {
    let shrunk = |parameters, constraints, fails: &dyn Fn(&str) -> bool| {
        let description = described(parameters, constraints);
        let drawn = description.draw(&Recipe { seed: 0, scale: Scale::Largest }).unwrap();
        let best = description.shrink(drawn, &mut |input| Some(fails(str::from_utf8(input).unwrap())));
        String::from_utf8(best.text).unwrap()
    };
    let has_seven = |input: &str| input.contains('7');
    assert_eq!(
        shrunk("g: int[][]", "n == g[i].length\n1 ≤ g.length, n ≤ 30\n0 ≤ g ≤ 9", &has_seven),
        "[[7]]\n"
    );
    assert_eq!(
        shrunk(
            "a: int[], b: string[], k: int",
            "1 ≤ k ≤ len(a) = len(b) ≤ 200\n0 ≤ a ≤ 5\nb is text of \"5-9\"\nlen(b[i]) ≤ 9",
            &|input| input.split('"').skip(1).step_by(2).any(has_seven)
        ),
        "[0], [\"7\"], 1\n"
    );
    assert_eq!(shrunk("t: TreeNode", "len(t) ≤ 500\n0 ≤ Node.val ≤ 9", &has_seven), "[7]\n");
    assert_eq!(
        shrunk(
            "n: int, e: int[][]",
            "1 ≤ n ≤ 99\nlen(e) = n - 1\ne[i] = [u, v]\n(u, v) is a tree on n\nu < v",
            &|input| input.contains("[[")
        ),
        "2, [[1, 2]]\n"
    );
}

#[test]
fn incomplete_constraints_check_but_do_not_draw() {
    for (constraints, lacking) in [
        ("k ≤ 9", "`k` has no lower bound; add a line such as `1 ≤ k ≤ 100`"),
        ("1 ≤ k ≤ 9", "`len(s)` has no upper bound"),
        ("1 ≤ k, len(s), len(s[i]) ≤ 9", "add a line such as `s[i] is text of \"a-z\"`"),
    ] {
        let description = described("s: string[], k: int", constraints);
        assert_eq!(description.verify(), Ok(()));
        let checked =
            ["[\"퀸 \"], 9", "[\"a\"], 10"].map(|input| description.check(input.as_bytes()).is_ok());
        assert_eq!(checked, [true, false]);
        let cause = description.draw(&Recipe { seed: 1, scale: Scale::Largest }).unwrap_err().cause;
        assert!(cause.to_string().contains(lacking), "{cause}");
    }
}

#[test]
fn what_is_partly_understood_is_refused() {
    #[rustfmt::skip]
    let refused = [
        ("n is prime", "cannot read"), ("a.length is prime", "cannot read"), ("s contains 'a'", "cannot read"),
        ("a에는 중복된 원소가 있습니다", "cannot read"), ("a에는 0이 없습니다", "cannot read"), ("중복된 원소가 없습니다", "cannot read"),
        ("a의 원소는 1개 이상 9개 이하입니다", "cannot read"), ("s는 소문자와 정수로 이루어져 있습니다", "cannot read"),
        ("s consists of digits from '0' to '5'", "cannot read"), ("a의 길이(N)는 짝수입니다", "cannot read"), ("w는 길이가 9 이하인 문자열 배열입니다", "cannot read"), ("a의 원소는 0 또는 1만 주어집니다", "cannot read"),
        ("n은 1 ~ 9입니다", "cannot read"), ("n in {1, 2, ..., 9}", "cannot read"), ("g의 행 길이 = 5", "cannot read"),
        ("All the values of g are distinct.", "cannot read"), ("w[i] consists of unique letters", "cannot read"),
        ("w의 문자열의 길이는 9 이하입니다", "cannot read"), ("a[n] = 0", "cannot read"), ("g[i][i] == 0", "cannot read"),
        ("a[i] != a[j]", "a subscript means"), ("w[i][j] < w[i][j+1]", "whole strings"),
        ("0 ≤ l ≤ r < len(a)", "`l` is no argument"), ("a[i] == x", "`x` is no argument"), ("1 ≤ Node.val", "no `Node.val`"),
        ("g[i][1] ≤ 9", "`len(g[i]) = 2`"), ("len(g[i]) = 2; g[i][2] ≤ 9", "from 0"), ("g is sorted", "`len(g[i]) = 2`"),
        ("n is text of \"a\"", "which is a `int`"), ("n ≥ 2^31", "outside its type"), ("9 ≤ len(a) ≤ 1", "no input was found"),
    ];
    for (line, expected) in refused {
        let mistake =
            parse("n: int, a: int[], g: int[][], s: string, w: string[]", line).map(drop).expect_err(line);
        assert!(mistake.cause.to_string().contains(expected), "{line}: {}", mistake.cause);
    }
}
