//! Each test pastes a small statement of our own, and compares what is made of it.

mod freer;

use super::Limits;
use crate::sites::PastedPage;
use crate::unread::Unread;

fn read(page: &str) -> Limits {
    PastedPage::read(page).unwrap().into_problem(None).unwrap().function.unwrap().limits
}

/// `examples` is the table, with `|` between its cells.
fn korean(task: &str, limits: &str, examples: &str) -> Limits {
    read(&format!("문제 설명\n{task}\n제한사항\n{limits}\n입출력 예\n{}\n", examples.replace('|', "\t")))
}

fn english(task: &str, limits: &str, input: &str) -> Limits {
    read(&format!("{task}\nExample 1:\nInput: {input}\nOutput: 1\nConstraints:\n{limits}\n"))
}

#[track_caller]
fn assert_has(limits: &Limits, expected: &[&str]) {
    let lines: Vec<&str> = limits.constraints.iter().filter_map(|line| line.split("  # ").next()).collect();
    for line in expected {
        assert!(lines.contains(line), "no `{line}` in {lines:#?}");
    }
    assert_eq!(unread(limits), [""; 0]);
}

fn unread(limits: &Limits) -> Vec<String> {
    limits.unread.iter().map(|unread| format!("{} => {}", unread.line, unread.nearest)).collect()
}

const OVENS: &str =
    "주문한 손님 수 n, 각 오븐이 빵을 굽는 데 걸리는 시간이 담긴 배열 times가 매개변수로 주어집니다.";
const OVEN_LIMITS: &str = "손님은 1명 이상 10억명 이하입니다.\n각 오븐이 빵을 굽는 시간은 1분 이상 500분 이하입니다.\n오븐은 2개 이상 1,000개 이하입니다.";
const OVEN_EXAMPLES: &str = "n|times|result\n6|[7, 10]|28";

#[test]
fn a_noun_stands_for_the_parameter_that_it_introduced() {
    let limits = korean(OVENS, OVEN_LIMITS, OVEN_EXAMPLES);
    assert_has(&limits, &["1 ≤ n ≤ 1000000000", "1 ≤ times[i] ≤ 500", "2 ≤ len(times) ≤ 1000"]);
    assert!(limits.constraints[0].ends_with("  # 손님은 1명 이상 10억명 이하입니다."));
}

#[test]
fn a_reading_that_an_example_breaks_is_not_kept() {
    let limits = korean(OVENS, OVEN_LIMITS, "n|times|result\n6|[7]|42");
    assert_eq!(unread(&limits), ["오븐은 2개 이상 1,000개 이하입니다. => 2 ≤ len(times) ≤ 1000"]);
}

#[test]
fn explanations_are_told_from_limits() {
    for (line, is_limit) in [
        ("times[i]는 i+1번 오븐의 시간을 의미합니다.", false),
        ("times에는 같은 값이 있을 수 있습니다.", false),
        ("구울 수 없는 경우 -1을 return 해주세요.", false),
        ("빵을 나누어 구울 수 없습니다.", false),
        ("시간이 같은 경우 앞의 오븐을 먼저 사용합니다.", false),
        ("답이 하나뿐인 경우만 입력으로 주어집니다.", true),
        ("n은 소수입니다.", true),
        ("n은 2의 거듭제곱입니다.", true),
        ("n은 항상 times의 원소를 더해 만들 수 있는 값입니다.", true),
        ("세 오븐이 동시에 끝나는 경우는 없습니다.", true),
        ("n이 7로 끝나는 경우는 없습니다.", true),
    ] {
        let limits = korean(OVENS, &format!("{OVEN_LIMITS}\n{line}"), OVEN_EXAMPLES);
        assert_eq!(
            (limits.unread.len(), limits.explanations.len()),
            (is_limit.into(), (!is_limit).into()),
            "{line}"
        );
    }
}

#[test]
fn columns_get_the_names_that_the_statement_gives_them() {
    let limits = korean(
        "주문을 담은 2차원 배열 orders가 매개변수로 주어집니다.",
        "1 ≤ orders의 길이 ≤ 50\norders의 원소는 [주문 시각, 수량] 형태입니다.\n0 ≤ 주문 시각 ≤ 99\n\
         수량은 9 이하의 자연수입니다.\norders는 주문 시각을 기준으로 오름차순 정렬되어 있습니다.",
        "orders|result\n[[0, 3], [5, 1], [8, 1]]|5",
    );
    assert_has(
        &limits,
        &["len(orders[i]) = 2", "0 ≤ orders[i][0] ≤ 99", "orders[i][1] ≤ 9", "orders[i][0] is sorted"],
    );
}

#[test]
fn what_a_statement_takes_for_granted_is_guessed_where_that_is_safe() {
    let task = "밭의 상태 field와 0과 1로 이루어진 문자열 plan이 주어집니다.";
    let limits = "1 ≤ field의 길이 ≤ 9\n1 ≤ field[i]의 길이 ≤ 9\nplan의 길이는 20을 넘지 않습니다.";
    let examples = "field|plan|result\n[[1, 2, 3], [4, 5, 6]]|\"0110\"|2";
    let read = korean(task, &format!("{limits}\n0 ≤ field[i][j] ≤ 9"), examples);
    assert_has(&read, &["len(field[i]) = len(field[0])", "1 ≤ len(plan)", "plan is text of \"01\""]);
    assert_has(&korean(task, limits, examples), &["generate only 1 ≤ field[i][j] ≤ 6"]);
    // Beside a count, the values may be positions.
    let counted = korean("배열 a와 정수 n이 주어집니다.", "1 ≤ a의 길이, n ≤ 9", "a|n|result\n[1, 6]|7|2");
    assert_has(&counted, &["generate only 1 ≤ a[i] ≤ 6", "a[i] < n"]);
    let three =
        korean("배열 a와 정수 n, k가 주어집니다.", "1 ≤ a의 길이, n, k ≤ 9", "a|n|k|result\n[1, 6]|7|1|2");
    assert_has(&three, &["generate only 1 ≤ a[i] ≤ 6", "a[i] < n"]);
    let table = korean(
        "배열 a와 정수 n이 주어집니다.",
        "1 ≤ a의 길이, a[i]의 길이, n ≤ 9",
        "a|n|result\n[[1, 6]]|7|2",
    );
    assert_eq!(unread(&table), ["(no limit was found for `a[i][j]`) => 1 ≤ a[i][j] ≤ 6"]);
    assert_has(
        &korean("배열 a가 주어집니다.", "0 ≤ a의 원소 ≤ 9", "a|result\n[1, 2, 3]|2"),
        &["generate only 1 ≤ len(a) ≤ 3"],
    );
}

#[test]
fn the_story_has_limits_too() {
    let (bounds, input) = ("1 <= a.length <= 50\n-9 <= a[i] <= 9", "a = [1,2,5]");
    assert_has(
        &english("Given a sorted array a of distinct integers, return its gap.", bounds, input),
        &["a is sorted", "a is distinct"],
    );
    assert_has(
        &english(
            "Given an array a, return it sorted. You may assume that both play optimally.",
            bounds,
            input,
        ),
        &[],
    );
    for task in [
        "Given an array a, return its peak. You may assume that exactly one peak exists.",
        "Given an array a, return its product. The test cases are generated so that it is a square.",
        "Given a sorted array a in which two items were swapped, return their places.",
    ] {
        assert_eq!(english(task, bounds, input).unread.len(), 1, "{task}");
    }
}

#[test]
fn sizes_and_edges_are_defined_in_the_story() {
    let grid = english(
        "You are given an m x n matrix land.",
        "1 <= m, n <= 30\nland[i][j] == 0 or 1",
        "land = [[0,1,1],[1,0,0]]",
    );
    assert_has(&grid, &["len(land) = m; len(land[0]) = n", "land[i][j] in {0, 1}"]);
    let tree = english(
        "You are given n towns and roads, where roads[i] = [ui, vi] is an undirected road.",
        "2 <= n <= 99\nroads.length == n - 1\n0 <= ui, vi < n\nThe input is generated such that roads represents a valid tree.",
        "n = 3, roads = [[0,1],[2,1]]",
    );
    assert_has(&tree, &["roads[i] = [ui, vi]", "(roads[i][0], roads[i][1]) is a tree on n"]);
}

#[test]
fn characters_are_listed_in_many_ways() {
    for (line, input, expected) in [
        ("s consists of English letters, digits, and dashes '-'.", "a-1", "s is text of \"-0-9a-zA-Z\""),
        ("s consists only of digits '0' to '4'.", "104", "s is text of \"0-4\""),
        ("s consists of lowercase English letters and symbols.", "a+b!", "s is text of \"a-z!+\""),
    ] {
        let limits =
            english("Given a string s.", &format!("1 <= s.length <= 9\n{line}"), &format!("s = \"{input}\""));
        assert_has(&limits, &[expected]);
    }
}

#[test]
fn a_jumble_of_a_statements_words_is_read_without_a_panic() {
    let words: Vec<&str> = "n times times[i] times[ [ ] ( ) , ; : ' \" . ^ ≤ = != x * - 0 1 10만 은 의 와 이상 이하 길이 원소 개수 \
        행 열 없습니다 경우 형태 주어집니다 오븐 이며 외 of in the is are and for or given tree number no two"
        .split(' ')
        .collect();
    let mut state: usize = 1;
    let mut next = || {
        state = (state * 1_103 + 12_345) % 65_521;
        state
    };
    for _ in 0..30 {
        let mut line =
            || (0..1 + next() % 9).map(|_| words[next() % words.len()]).collect::<Vec<_>>().join(" ");
        let lines: Vec<String> = (0..10).map(|_| line()).collect();
        let lines = lines.join("\n");
        for limits in
            [korean(&lines, &lines, OVEN_EXAMPLES), english(&lines, &lines, "n = 6, times = [[7,10]]")]
        {
            assert!(limits.unread.iter().all(|unread| !unread.nearest.is_empty()), "{lines}");
        }
    }
}

#[test]
fn a_promise_is_never_taken_for_an_explanation() {
    let (bounds, input) = ("1 <= a.length <= 50\n-9 <= a[i] <= 9", "a = [4,2,5]");
    for (task, limit) in [
        ("Given an array a, return a pair.", "It is guaranteed that a pair can be found."),
        ("Given an array a, return a pair.", "a is guaranteed to be valid."),
        ("Given an array a, return its top. It is guaranteed that the top is not a tie.", ""),
        ("Given an array a, return its top. A top always exists.", ""),
        ("Given a sorted array a, return its top.", ""),
    ] {
        assert_eq!(english(task, &format!("{bounds}\n{limit}"), input).unread.len(), 1, "{task}");
    }
    assert_has(
        &english("Given an array a, return its top. Each value is unique.", bounds, input),
        &["a is distinct"],
    );
}

#[test]
fn fields_get_the_names_that_the_form_gives_them() {
    let task = "회원의 이름을 담은 배열 names와 편지를 담은 배열 letters가 주어집니다.";
    let limits = "2 ≤ names의 길이 ≤ 9\nnames의 원소는 길이가 5 이하인 알파벳 소문자 문자열입니다.\n1 ≤ letters의 길이 ≤ 9\n\
        letters의 원소는 \"P Q\" 형태의 문자열입니다.\nP와 Q는 공백 하나로 구분되어 있습니다.";
    let examples = "names|letters|result\n[\"al\", \"bo\"]|[\"al bo\"]|1";
    let read =
        korean(task, &format!("{limits}\nP와 Q는 names의 원소이며 P와 Q가 같은 경우는 없습니다."), examples);
    assert_has(&read, &["letters[i] has the form \"{P} {Q}\"", "P in names", "Q in names", "P != Q"]);
    // Nothing says what the fields hold, but the examples take them from the names.
    assert_has(&korean(task, limits, examples), &["P in names", "Q in names"]);
}

#[test]
fn the_lines_below_a_limit_list_its_members() {
    let limits =
        "1 ≤ moves의 길이 ≤ 9\nmoves는 다음 2개의 문자열로 이루어져 있습니다.\nup : 위로\ndown : 아래로";
    let read = korean("이동을 담은 배열 moves가 주어집니다.", limits, "moves|result\n[\"up\"]|1");
    assert_has(&read, &["moves[i] in {\"up\", \"down\"}"]);
}

#[test]
fn equally_long_arrays_are_not_empty() {
    let limits = "a와 b의 길이는 9 이하입니다.\n0 ≤ a의 원소, b의 원소 ≤ 9";
    let read = korean("배열 a, b가 주어집니다.", limits, "a|b|result\n[1, 2]|[3, 4]|1");
    assert_has(&read, &["len(b) = len(a)", "1 ≤ len(a)"]);
}

#[test]
fn an_unread_line_gets_a_form_that_fits_the_examples() {
    let limits =
        "2 ≤ field의 길이, field[0]의 길이 ≤ 9\n0 ≤ field[i][j] ≤ 1\n항상 도착할 수 있는 경우만 주어집니다.";
    let read = korean("밭 field가 주어집니다.", limits, "field|result\n[[1, 0], [1, 1]]|2");
    assert_eq!(read.unread[0].nearest, "field has a path from first to last through 1");
    let read =
        korean("시각 t가 주어집니다.", "t는 오전입니다만 형태는 자유롭지 않습니다.", "t|result\n\"9 30\"|2");
    assert_eq!(read.unread[0].nearest, "t has the form \"{field1} {field2}\"");
}

#[test]
fn what_would_give_invalid_inputs_is_said_or_unread() {
    let pipes = korean(
        "n개의 통이 트리 모양입니다. 정수 n과 배열 pipes가 주어집니다.",
        "2 ≤ n ≤ 9\npipes의 길이 = n-1\npipes[i]는 [x, y] 형태입니다.\n1 ≤ x < y ≤ n",
        "n|pipes|result\n3|[[1, 2], [1, 3]]|1",
    );
    assert_has(&pipes, &["(pipes[i][0], pipes[i][1]) is a tree on n"]);
    let numeral =
        korean("문자열 s가 주어집니다.", "s는 2자리 이상, 9자리 이하인 숫자입니다.", "s|result\n\"120\"|1");
    assert_has(&numeral, &["s[0] != \"0\""]);
    let kind = "1 ≤ s의 길이 ≤ 2\ns는 한 종류의 알파벳 대문자로 구성된 문자열입니다.";
    assert_eq!(korean("문자열 s가 주어집니다.", kind, "s|result\n\"AA\"|1").unread.len(), 1);

    let stops = english(
        "You are given an array stops where stops[i] = [timei, costi].",
        "1 <= stops.length <= 9\n0 <= timei, costi <= 99\ntimei-1 < timei for any i > 0",
        "stops = [[1,5],[4,2]]",
    );
    assert_has(&stops, &["stops[i][0] is increasing"]);
    let task = "You are given two arrays a and b of lengths n and m.";
    let limits = "n == a.length\n1 <= n <= 9\n1 <= m <= 3\n1 <= a[i], b[i] <= 99\nAll the values in a and b are unique.";
    assert_has(&english(task, limits, "a = [1,2], b = [3,4]"), &["m = len(b)", "b not in a"]);
}

#[test]
fn the_whole_range_of_int_is_not_narrowed() {
    let limits = english("Given an array a.", "1 <= a.length <= 9\n-2^31 <= a[i] <= 2^31 - 1", "a = [1,2]");
    assert_eq!(limits.constraints, ["1 <= a.length <= 9", "-2^31 <= a[i] <= 2^31 - 1"]);
}

#[test]
fn idioms_are_read() {
    let arrays = "1 <= arr.length <= 8\n-1 <= arr[i], k <= 99";
    for (limit, input, expected) in [
        ("k divides arr.length.", "[1,2], k = 2", "len(arr) % k = 0"),
        ("k is an element of arr.", "[1,2], k = 2", "k in arr"),
        ("k is greater than or equal to the maximum element in arr.", "[1,2], k = 2", "max(arr) ≤ k"),
        ("arr.length is a power of 2.", "[1,2], k = 2", "2^30 % len(arr) = 0"),
        ("Half of the integers in arr are odd.", "[1,2], k = 2", "2 * sum(arr % 2) = len(arr)"),
        ("arr[i] < arr[j] for 0 <= i < j < arr.length", "[1,2], k = 2", "arr is increasing"),
        ("k == -1 or 5 <= k <= 9", "[1], k = -1", "-1 ≤ k ≤ 9; (k - (-1)) * (k - (5)) ≥ 0"),
        ("arr represents a valid tree.", "[-1,0,1], k = 2", "first(arr) = -1; min(0, i - 1) ≤ arr[i] < i"),
    ] {
        assert_has(
            &english("Given arr and k.", &format!("{arrays}\n{limit}"), &format!("arr = {input}")),
            &[expected],
        );
    }
    let grid = "1 <= m, n <= 9\n1 <= land[i][j] <= 99\nAll elements in the matrix are distinct.";
    assert_has(
        &english("Given an m x n matrix land.", grid, "land = [[1,2,3],[4,5,6]]"),
        &["land has distinct cells"],
    );
    let sizes = "1 <= a.length <= 9\n1 <= hi, wi, pi <= 9\nAll the sizes (hi, wi) are distinct.";
    assert_has(
        &english("Given a, where a[i] = [hi, wi, pi].", sizes, "a = [[1,2,3]]"),
        &["(a[i][0], a[i][1]) is distinct"],
    );
}

#[test]
fn distinct_letters_are_not_taken_for_distinct_words() {
    let limits = "1 <= a.length, a[i].length <= 9\na[i] does not contain repeated characters.";
    assert_has(&english("Given an array a.", limits, "a = [\"ab\",\"c\"]"), &["a has distinct characters"]);
    let limits = "1 ≤ a의 길이, a의 원소의 길이 ≤ 9\n각 문자열에는 같은 알파벳이 중복해서 들어있지 않습니다.";
    assert_has(
        &korean("배열 a가 주어집니다.", limits, "a|result\n[\"ab\", \"c\"]|1"),
        &["a has distinct characters"],
    );
}

#[test]
fn two_texts_are_related() {
    let bounds = "1 ≤ s의 길이, p의 길이 ≤ 9\ns와 p는 알파벳 소문자로 이루어져 있습니다.";
    for (limit, example, expected) in [
        ("p는 항상 s의 부분 문자열입니다.", "bc", "p is a substring of s"),
        ("p에 있는 문자는 s에 포함되지 않습니다.", "x", "s not in p"),
    ] {
        let examples = format!("s|p|result\n\"abc\"|\"{example}\"|1");
        assert_has(
            &korean("문자열 s와 p가 주어집니다.", &format!("{bounds}\n{limit}"), &examples),
            &[expected],
        );
    }
}

#[test]
fn totals_brackets_and_palindromes_give_no_invalid_input() {
    let rows = "1 <= rows.length <= 9\n1 <= sum(rows[i].length) <= 50\n1 <= rows[i][j] <= 9\nAll the values of rows[i] are unique.";
    assert_has(&english("Given rows.", rows, "rows = [[1,2],[3]]"), &["1 ≤ len(rows[i])"]);
    let both = "1 <= xs.length, ys.length <= 9\n0 <= xs[i], ys[i] <= 9\nThe total sum of xs and ys does not exceed 50.";
    assert_has(&english("Given xs and ys.", both, "xs = [1], ys = [2]"), &["(sum(xs[i]) + sum(ys[i])) ≤ 50"]);
    for (task, text) in
        [("Given a balanced string s.", "ab"), ("Given a nesting s, where top = \"[\" at first.", "(())")]
    {
        assert_eq!(english(task, "1 <= s.length <= 9", &format!("s = \"{text}\"")).unread.len(), 1, "{task}");
    }
}

#[test]
fn the_brackets_around_a_list_are_not_among_its_members() {
    for list in ["['X', 'Y']", "{'X', 'Y'}", "('X', 'Y')"] {
        let limits = format!("1 <= s.length, t.length <= 9\ns and t consist of only the characters {list}.");
        assert_has(&english("Given s and t.", &limits, "s = \"XY\", t = \"Y\""), &["s is text of \"XY\""]);
        let limits = format!("1 <= s.length <= 9\ns consists of only the characters {list}.");
        assert_has(&english("Given s.", &limits, "s = \"XY\""), &["s is text of \"XY\""]);
    }
}

#[test]
fn a_bound_at_the_end_of_int_is_a_bound() {
    for end in ["2^31 - 1", "2147483647", "2,147,483,647"] {
        let limits = format!("1 <= g.length, s.length <= 9\n1 <= g[i], s[j] <= {end}");
        let read = english("Given g and s.", &limits, "g = [1,2], s = [3]");
        assert_has(&read, &[]);
        assert_eq!(read.constraints.len(), 2, "{:?}", read.constraints);
    }
}

#[test]
fn a_nearest_form_has_the_lines_own_numbers_or_there_is_none() {
    let bounds = "1 <= a.length <= 9\n0 <= a[i] <= 9\n1 <= s.length <= 9";
    for (limit, nearest) in [
        ("The winner always exists.", None),
        ("There will be at least two friends in a.", None),
        ("The answer is between 1 and 500.", None),
        ("1 <= gcd(a[i], k) <= 2 * n", None),
        ("The numbers that s hides are between 1 and 500.", None),
        ("s hides at least two walls 'x' somewhere.", Some("count(s, \"x\") ≥ 2")),
    ] {
        let read = english("Given a and s.", &format!("{bounds}\n{limit}"), "a = [1,2], s = \"xox\"");
        assert_eq!(read.unread, [Unread::new(limit, nearest.map(str::to_owned))]);
    }
}

#[test]
fn plain_lines_are_not_left_unread() {
    let limits = "1 ≤ word의 길이 ≤ 5\n\"word\"는 영어 대소문자로 이루어져 있습니다.";
    assert_has(
        &korean("문자열 word가 주어집니다.", limits, "word|result\n\"hi\"|1"),
        &["word is text of \"a-zA-Z\""],
    );
    let limits = "1 <= m, n <= 9\n1 <= grid[i][j] <= 99\ngrid consists of distinct integers.";
    assert_has(
        &english("Given an m x n matrix grid.", limits, "grid = [[1,2],[4,5]]"),
        &["grid has distinct cells"],
    );
    let (task, input) = ("You are given an encoded string s.", "s = \"a2\"");
    let limits = "1 <= s.length <= 9\ns consists of lowercase English letters and digits 2 through 9.";
    assert_has(&english(task, limits, input), &["s is text of \"2-9a-z\""]);
    assert_eq!(english(task, "1 <= s.length <= 9", input).unread.len(), 1);
}
