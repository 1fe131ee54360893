//! Statements in the styles of several sites, with the descriptions that they must give.

mod assumed;
mod shapes;

use super::Proposal;
use crate::authoring::NewCase;

fn proposal(statement: &str, samples: &[&str]) -> Option<Proposal> {
    let case = |input: &&str| NewCase { input: input.replace('/', "\n").into(), ..NewCase::default() };
    Proposal::of(statement, &samples.iter().map(case).collect::<Vec<_>>(), false)
}

/// The format and the constraints on one line, without comments.
fn described(found: &Proposal) -> String {
    let joined =
        |text: &str| Vec::from_iter(text.lines().map(|line| line.split("  #").next().unwrap())).join("; ");
    format!("{} || {}", joined(&found.format), joined(&found.constraints))
}

/// Each statement must be read whole, and give the description. A `|` parts its samples.
fn assert_read(table: &[(&str, &str, &str)]) {
    let outcome = |&(statement, samples, expected): &(&str, &str, &str)| {
        let found = proposal(statement, &Vec::from_iter(samples.split('|')));
        let found = found.map(|found| (described(&found), found.unread, found.guesses));
        let is_right = found == Some((expected.to_owned(), Vec::new(), Vec::new()));
        (!is_right).then(|| format!("{statement}\n  expected {expected}\n  found {found:?}"))
    };
    let wrong: Vec<String> = table.iter().filter_map(outcome).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_statement_that_is_read_whole_gives_its_description() {
    for (statement, samples, expected) in [
        (
            "입력\n첫째 줄에 화분의 개수 $N$과 물의 양 $K$가 주어진다. $(1 \\le N \\le 200\\,000;$ $0 \\le K \\le 10^{9})$\n\
             둘째 줄에 $h_1, h_2, \\cdots, h_N$이 공백으로 구분되어 주어진다.\n출력\n답\n제한\n$|h_i| \\le 50$\n모든 입력은 정수이다.",
            &["3 7/1 -2 3"][..],
            "N K; h[N] || 1 ≤ N ≤ 200000; 0 ≤ K ≤ 10^9; |h| ≤ 50",
        ),
        (
            "입력\n첫 줄에 우산의 수 N이 주어진다. N은 3만보다 작거나 같은 자연수이다. 다음 N개의 줄에는 우산의 가격과 무게가 주어진다. \
             가격은 0 이상 500 미만이고, 무게는 9를 넘지 않는 홀수이다.",
            &["2/10 3/0 9"],
            "N; repeat N: a b || 1 ≤ N ≤ 30000; 0 ≤ a < 500; 1 ≤ b ≤ 9; b % 2 = 1",
        ),
        (
            "문제\n섬 N(2 ≤ N ≤ 900)개가 트리를 이룬다.\n입력\n첫째 줄에 섬의 개수 N이 주어진다. 둘째 줄부터 N-1개의 줄에 다리가 잇는 두 섬의 번호가 주어진다.",
            &["4/1 2/2 3/2 4"],
            "N; repeat N-1: a b || 2 ≤ N ≤ 900; 1 ≤ a ≤ N; 1 ≤ b ≤ N; (a, b) is a tree on N",
        ),
        (
            "입력\n첫째 줄에 밭의 크기 R, C가 주어진다. (2 ≤ R, C ≤ 30)\n다음 R개의 줄에 밭이 주어진다. '.'은 흙, '#'은 돌, 'F'는 농부이다.",
            &["3 3/.#./F../##."],
            "R C; repeat R: a || 2 ≤ R ≤ 30; 2 ≤ C ≤ 30; a is text of \"#.F\"; len(a) = C; count(a, \"F\") = 1",
        ),
        (
            "[제약 사항]\n1. N은 3 이상 12 이하이다.\n2. 각 칸의 값은 0 이상 40 이하이다.\n[입력]\n맨 첫 줄에 테스트 케이스의 개수 T가 주어지고, \
             그 아래로 각 테스트 케이스가 주어진다.\n각 테스트 케이스의 첫 번째 줄에 N이 주어지고, 다음 N 줄에 N x N 배열이 주어진다.\n[출력]\n답",
            &["2/3/1 2 3/4 5 6/7 8 9/3/0 0 0/1 1 1/2 2 2"],
            "T; repeat T:;   N;   repeat N: a[N] || 3 ≤ N ≤ 12; 0 ≤ a ≤ 40; 1 ≤ T ≤ 2",
        ),
        (
            "입력\n입력은 여러 개의 테스트 케이스로 이루어져 있다. 각 테스트 케이스는 두 정수 p, q로 이루어져 있다. (1 ≤ p < q ≤ 70)\n입력의 마지막 줄에는 0이 두 개 주어진다.",
            &["1 2/5 9/0 0"],
            "repeat tests:;   p q; \"0 0\" || 1 ≤ p < q ≤ 70; 1 ≤ tests ≤ 2",
        ),
        (
            "입력\n첫째 줄에 간판의 문구가 주어진다. 문구는 알파벳 대문자와 숫자로만 이루어져 있고, 길이는 최대 80이다.",
            &["OPEN24"],
            "a || 1 ≤ len(a) ≤ 80; a is text of \"A-Z0-9\"",
        ),
        (
            "Input\nThe first line contains an integer n (1 <= n <= 5000).\nThe second line contains n distinct integers between 1 and 9999.\nOutput\nOne number.",
            &["3/5 1 8"],
            "n; a[n] || 1 ≤ n ≤ 5000; 1 ≤ a ≤ 9999; a is distinct",
        ),
        (
            "Problem Statement\nCount the boxes.\nConstraints\n1 ≤ N ≤ 100\n1 ≤ Wi ≤ Hi ≤ 50\nAll values in input are integers.\nInput\n\
             Input is given from Standard Input in the following format:\nN\nW1 H1\nW2 H2\n⋮\nWN HN\nOutput\nPrint the answer.",
            &["3/1 2/2 2/4 9"],
            "N; repeat N: W H || 1 ≤ N ≤ 100; 1 ≤ W ≤ H ≤ 50",
        ),
        (
            "입력\n첫째 줄에 LED의 수 N이 주어진다. (1 ≤ N ≤ 8)\n둘째 줄에 밝기 B1, ..., BN이 주어진다. (0 ≤ B1 < B2 < ... < BN ≤ 77)",
            &["3/0 4 9"],
            "N; B[N] || 1 ≤ N ≤ 8; 0 ≤ B ≤ 77; B is increasing",
        ),
        (
            "입력\n첫째 줄에 말뚝의 수 N(1 ≤ N ≤ 8)이 주어진다. 다음 N개의 줄에 말뚝의 x좌표와 y좌표가 주어진다. 좌표값은 절댓값이 60 이하인 정수이다. 두 말뚝이 같은 위치에 있는 경우는 없다.",
            &["2/0 4/-3 4"],
            "N; repeat N: x y || 1 ≤ N ≤ 8; |x| ≤ 60; |y| ≤ 60; (x, y) is distinct",
        ),
        (
            "문제\nN개의 창고가 있다.\n입력\n첫째 줄에 N, M이 주어진다. (2 ≤ N, M ≤ 8) 다음 M개의 줄에 A, B가 주어진다. A번 창고에서 B번 창고로 짐을 보낸다는 뜻이다.",
            &["3 2/1 2/3 1"],
            "N M; repeat M: A B || 2 ≤ N ≤ 8; 2 ≤ M ≤ 8; 1 ≤ A ≤ N; 1 ≤ B ≤ N",
        ),
        (
            "입력\n첫째 줄에 두 자연수가 주어진다. 이 둘은 700 이하이며 사이에 공백이 하나 있다.",
            &["24 18"],
            "a b || 1 ≤ a ≤ 700; 1 ≤ b ≤ 700",
        ),
        (
            "입력\n첫째 줄에 알파벳 소문자와 공백으로 이루어진 문장이 주어진다. 문장의 길이는 40 이하이다. 문장은 공백으로 시작하지 않는다.",
            &["good day"],
            "a || 1 ≤ len(a) ≤ 40; a is text of \"a-z \", trimmed, single-spaced",
        ),
    ] {
        let found = proposal(statement, samples).unwrap_or_else(|| panic!("no proposal for {statement}"));
        assert_eq!(described(&found), expected);
        assert_eq!((found.unread, found.guesses), (Vec::new(), Vec::new()), "{expected}");
    }
}

const LIST: &str =
    "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50)\n둘째 줄에 A1, ..., AN이 주어진다. (1 ≤ Ai ≤ 99)\n";

#[test]
fn a_sentence_that_may_restrict_the_input_is_unread() {
    for (sentence, nearest) in [
        ("항상 답이 있는 경우만 주어진다.", None),
        ("Ai는 소수이다.", None),
        ("각 자리의 숫자는 1 이상이다.", None),
        ("7은 나오지 않는다.", None),
        ("이웃한 수가 같은 경우는 없고, 매우 클 수 있다.", Some("A is distinct")),
        ("A1+A2+...+AN은 N의 제곱과 같다.", None),
        ("이웃한 두 수는 같지 않다.", Some("A is distinct")),
        ("앞의 세 수의 합은 120 이하이다.", Some("sum(A) ≤ 120")),
        ("N이 짝수이면 Ai는 50 이하이다.", Some("1 ≤ N ≤ 50")),
        ("1 ≤ gcd(Ai, N) ≤ 5", Some("1 ≤ A ≤ 5")),
        // The sample breaks this one, so it must have been misread.
        ("Ai는 6 이하이다.", Some("1 ≤ A ≤ 6")),
    ] {
        let found = proposal(&format!("{LIST}{sentence}"), &["3/2 7 5"]).unwrap();
        assert_eq!(found.unread, [(sentence.to_owned(), nearest.map(str::to_owned))]);
        assert_eq!(described(&found), "N; A[N] || 1 ≤ N ≤ 50; 1 ≤ A ≤ 99");
    }
}

#[test]
fn each_promise_about_edges_reaches_the_graph() {
    let edges =
        "입력\n첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 M개의 줄에 u와 v가 주어진다. (1 ≤ u, v ≤ N)\n";
    for (promise, kind) in [
        ("중복 간선은 없다.", "simple"),
        ("모든 정점은 연결되어 있고, 자기 자신을 잇는 간선은 없다.", "connected simple"),
        ("N-1 ≤ M", "connected"),
    ] {
        let found = proposal(&format!("{edges}{promise}"), &["3 2/1 2/2 3"]).unwrap();
        assert!(found.constraints.contains(&format!("(u, v) is a {kind} graph on N")), "{promise}");
        assert_eq!(found.unread, []);
    }
}

#[test]
fn only_a_promise_in_the_story_counts() {
    let unread =
        |story: &str| proposal(&format!("문제\n{story}\n{LIST}"), &["3/2 7 5"]).unwrap().unread.len();
    assert_eq!(
        unread("지우는 항상 배가 고프다. 서로 다른 두 수를 고른다. 같은 수가 여러 번 나올 수 있다."),
        0
    );
    assert_eq!(unread("칠판에 서로 다른 수가 적혀 있다."), 1);
    assert_eq!(unread("답이 0인 경우는 존재하지 않는다."), 1);
    assert_eq!(unread("가격이 오름차순으로 적혀 있다."), 1);
    assert_eq!(unread("나눌 방법이 있음이 보장된다."), 1);
    assert_eq!(unread("3으로 나누어지지 않는 정수 N이 있다."), 1);
}

#[test]
fn a_promise_about_single_values_counts_too() {
    for (story, nearest) in
        [("두 집의 위치는 서로 다르다.", Some("A != K")), ("사전 순으로 K번째 단어를 구하라.", None)]
    {
        let statement = format!("문제\n{story}\n입력\n첫째 줄에 A와 K가 주어진다. (1 ≤ A, K ≤ 9)");
        assert_eq!(
            proposal(&statement, &["1 2"]).unwrap().unread,
            [(story.to_owned(), nearest.map(str::to_owned))]
        );
    }
}

#[test]
fn a_limit_that_is_not_stated_is_guessed_from_the_samples() {
    let found = proposal("입력\n첫째 줄에 X와 Y가 주어진다. (1 ≤ X ≤ 9)", &["1 -4", "2 30"]).unwrap();
    assert_eq!(found.guesses, ["-4 ≤ Y ≤ 30"]);
}

#[test]
fn there_is_no_proposal_unless_every_sample_fits() {
    assert!(proposal(LIST, &["3/2 7 5"]).is_some());
    assert!(proposal(LIST, &["3/2 7 5", "2/1 2 3 4"]).is_none());
    // This sample is too large to be searched on, but it is still checked.
    assert!(proposal(LIST, &["3/2 7 5", &format!("2/{}", "1 ".repeat(20_000))]).is_none());
    assert!(proposal(LIST, &[]).is_none());
    assert!(proposal("첫째 줄에 N이 주어진다.", &["3"]).is_none());
}

#[test]
fn a_garbled_statement_ends_without_a_panic() {
    let pieces = [
        "(",
        "-",
        "|",
        "min(",
        "N, ",
        "1 ≤ ",
        "^{",
        "A1, ",
        "한",
        "\\frac{",
        "'",
        "0 또는 ",
        "∈{",
        "N 1 ",
        "다음 줄에 수가 주어진다. ",
    ];
    for piece in pieces {
        for times in [15, 300, 100_000] {
            let found = proposal(&format!("{LIST}{}", piece.repeat(times)), &["3/2 7 5"]);
            assert!(times < 100_000 || found.is_none());
        }
    }
    // Each of these lines has many shapes, and the sample fits nearly all of them.
    let vague = format!("입력\n{}", "다음 줄부터 수가 주어진다.\n".repeat(16));
    assert!(proposal(&vague, &[&"1/".repeat(40)]).is_none());
}

#[test]
fn a_bound_on_a_weight_is_not_taken_for_a_promise_about_the_graph() {
    let sentence = "시작점은 항상 1이라고 가정하며, 간선의 가중치는 50보다 크지 않은 양의 정수이다.";
    let edges =
        "입력\n첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N-1개의 줄에 u, v, w가 주어진다. (1 ≤ u, v ≤ N)\n";
    let found = proposal(&format!("{edges}{sentence}"), &["3/1 2 7/2 3 4"]).unwrap();
    assert_eq!(found.unread, [(sentence.to_owned(), Some("1 ≤ w ≤ 50".to_owned()))]);
}

#[test]
fn a_counter_in_the_story_is_not_a_value_of_the_input() {
    let statement = "문제\n날짜별 가격 (t = 1,...,N-1)을 보고, 비용을 최소로 하는 프로그램을 작성하시오.\n입력\n\
        첫째 줄에 테스트 케이스의 개수 T가 주어진다. 각 테스트 케이스의 첫째 줄에는 N (1 ≤ N ≤ 9)이 주어진다.";
    assert_eq!(proposal(statement, &["2/3/4"]).unwrap().unread, []);
}

#[test]
fn distinct_in_an_english_story_is_a_promise() {
    let statement = "Problem\nEach lamp hangs at a distinct height.\nInput\nThe first line contains n (1 <= n <= 9).\n\
        The second line contains n integers between 1 and 50, the marks on the wall.";
    let found = proposal(statement, &["2/4 7"]).unwrap();
    assert_eq!(
        found.unread,
        [("Each lamp hangs at a distinct height.".to_owned(), Some("a is distinct".to_owned()))]
    );
}
