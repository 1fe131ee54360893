//! The shapes of input, and the turns of phrase, that beginners meet most.

use super::{Proposal, assert_read, described};

#[test]
fn a_list_of_commands_gives_a_line_with_several_shapes() {
    assert_read(&[
        (
            "문제\nput X: 상자에 X를 넣는다.\ntake: 하나를 꺼낸다. 비어 있으면 -1을 출력한다.\n\
             입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             다음 N개의 줄에 명령이 주어진다. 주어지는 정수는 1 이상 70 이하이다. 문제에 없는 명령은 주어지지 않는다.",
            "3/put 4/take/take",
            "N; repeat N: \"put\" X | \"take\" || 1 ≤ N ≤ 9; 1 ≤ X ≤ 70",
        ),
        (
            "문제\n1 l r: 불을 켠다. (1 ≤ l ≤ r ≤ 50)\n2 l: 켜져 있는지 출력한다.\n\
             입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             다음 N개의 줄에 위와 같이 쿼리가 주어진다.",
            "2/1 3 8/2 4",
            "N; repeat N: \"1\" l r | \"2\" l || 1 ≤ N ≤ 9; 1 ≤ l ≤ r ≤ 50; 1 ≤ l ≤ 50",
        ),
    ]);
}

#[test]
fn tests_may_be_announced_parted_or_ended_in_several_ways() {
    assert_read(&[
        (
            "[제약 사항]\n1. 시간제한 : 최대 20개 테스트 케이스를 모두 통과하는 데 2초\n2. 밭의 크기 N은 2 이상 6 이하이다.\n\
             3. 각 구역의 감자 개수는 40 이하이다.\n[입력]\n\
             첫 줄에 테스트 케이스의 개수 T가 주어지고, 그 다음 줄부터 T개의 테스트 케이스가 주어진다.\n\
             각 테스트 케이스의 첫 줄에는 밭의 크기를 나타내는\n정수 N이 주어진다.\n다음 N 줄에 배열이 주어진다.",
            "1/2/1 2/3 0",
            "T; repeat T:;   N;   repeat N: a[N] || 2 ≤ N ≤ 6; 0 ≤ a ≤ 40; 1 ≤ T ≤ 1",
        ),
        (
            "Input\nThe first line contains an integer t ≤ 30, the number of test cases. \
             Each test case is preceded by a blank line.\nEach test case contains an integer n. You may assume that 2 ≤ n ≤ 77.",
            "2//5//9",
            "t; repeat t:;   \"\";   n || 1 ≤ t ≤ 30; 2 ≤ n ≤ 77",
        ),
        (
            "입력\n각 줄에 단어가 주어진다. 단어는 소문자로만 되어 있고, 길이는 최대 12이다. 마지막 줄에는 STOP이 주어진다.",
            "tea/milk/STOP",
            "repeat tests:;   a; \"STOP\" || 1 ≤ len(a) ≤ 12; 1 ≤ tests ≤ 2; a is text of \"a-z\"",
        ),
        (
            "Input\nEvery line contains one natural number n (n ≤ 60).",
            "4/7",
            "repeat tests:;   n || 1 ≤ n ≤ 60; 1 ≤ tests ≤ 2",
        ),
        (
            "입력\n첫째 줄에 테스트 케이스의 수 T가 주어진다. 각 테스트 케이스마다 N(1 ≤ N ≤ 9)이 주어지고, \
             이어서 N개의 점수가 주어진다. 점수는 0 이상 20 이하이다.",
            "2/2 0 15/1 7",
            "T; repeat T:;   N a[N] || 1 ≤ N ≤ 9; 0 ≤ a ≤ 20; 1 ≤ T ≤ 2",
        ),
    ]);
}

#[test]
fn values_get_their_names_from_nearby_words() {
    assert_read(&[
        (
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             둘째 줄에 수열 P를 이루는 Pi가 주어진다. (1 ≤ Pi ≤ 30)",
            "2/4 9",
            "N; P[N] || 1 ≤ N ≤ 9; 1 ≤ P ≤ 30",
        ),
        (
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             둘째 줄에 P에 있는 N개의 수가 주어진다. 각각의 P[k]는 30 이하의 자연수이다.",
            "2/4 9",
            "N; P[N] || 1 ≤ N ≤ 9; 1 ≤ P ≤ 30",
        ),
        (
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             다음 N개의 줄에 주문이 주어진다. 각 주문은 두 정수 i j로 이루어져 있다. (1 ≤ i ≤ j ≤ 40)\n\
             주어진 순서대로 주문을 처리한다.",
            "2/1 5/7 7",
            "N; repeat N: i j || 1 ≤ N ≤ 9; 1 ≤ i ≤ j ≤ 40",
        ),
        (
            "입력\nmomo가 쓴 글 S가 주어진다. 글은 소문자로만 이루어져 있으며, 길이는 L이다. (2 ≤ L ≤ 50)",
            "hello",
            "S || 2 ≤ len(S) ≤ 50; S is text of \"a-z\"",
        ),
        (
            "입력\n첫째 줄에 문자열 S의 길이가 주어진다. (1 ≤ |S| ≤ 20) 둘째 줄에 S가 주어진다. \
             S는 대문자 A, B, C로만 이루어져 있다.",
            "3/ABA",
            "a; S || 1 ≤ len(S) ≤ 20; len(S) = a; S is text of \"ABC\"",
        ),
    ]);
}

#[test]
fn a_sentence_is_read_in_parts() {
    assert_read(&[
        (
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             둘째 줄에 N개의 정수가 주어진다. 각 정수는 1 이상 18 이하이며, 같은 정수는 없다.",
            "2/4 9",
            "N; a[N] || 1 ≤ N ≤ 9; 1 ≤ a ≤ 18; a is distinct",
        ),
        (
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             둘째 줄에 N개의 정수가 주어진다. 이 값은 0 이상 18 이하이고, 적어도 하나의 값은 3보다 크다.",
            "2/0 9",
            "N; a[N] || 1 ≤ N ≤ 9; 0 ≤ a ≤ 18; 3 < max(a)",
        ),
        (
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             둘째 줄에 N개의 무게가 주어진다. 무게는 7 이하의 자연수이다. \
             무게의 합은 N보다 크거나 같기 때문에, 배는 항상 뜰 수 있다.",
            "2/1 6",
            "N; a[N] || 1 ≤ N ≤ 9; 1 ≤ a ≤ 7; N ≤ sum(a)",
        ),
        (
            "입력\n첫째 줄에 방향이 주어진다. 방향은 \"left\", \"right\" 중 하나이다.",
            "left",
            "a || a in {\"left\", \"right\"}",
        ),
    ]);
}

#[test]
fn the_marks_of_a_map_are_counted() {
    assert_read(&[
        (
            "입력\n첫째 줄에 R과 C가 주어진다. (2 ≤ R, C ≤ 8) 다음 R개의 줄에 지도가 주어진다. \
             0은 흙, 1은 돌, 2는 샘이다. 2의 개수는 4 이하이다. 돌은 적어도 하나 있다.",
            "2 3/0 1 2/2 1 0",
            "R C; repeat R: a[C] || 2 ≤ R ≤ 8; 2 ≤ C ≤ 8; count(a, 2) ≤ 4; count(a, 1) ≥ 1; a in {0, 1, 2}",
        ),
        (
            "입력\n첫째 줄에 R과 C가 주어진다. (2 ≤ R, C ≤ 8) 다음 R개의 줄에 지도가 주어진다. \
             O는 흙, K는 열쇠이다. K는 한 번만 주어진다.",
            "2 3/OOK/OOO",
            "R C; repeat R: a || 2 ≤ R ≤ 8; 2 ≤ C ≤ 8; count(a, \"K\") = 1; a is text of \"KO\"; len(a) = C",
        ),
        (
            "문제\n(1, 1)에서 (R, C)까지 걷는다.\n입력\n첫째 줄에 R과 C가 주어진다. (2 ≤ R, C ≤ 8) \
             다음 R개의 줄에 숲이 주어진다. '.'은 길, '#'은 나무이다.\n출력\n항상 도착점으로 이동할 수 있는 경우만 주어진다.",
            "2 3/..#/#..",
            "R C; repeat R: a || 2 ≤ R ≤ 8; 2 ≤ C ≤ 8; a has a path from first to last through \".\"; a is text of \"#.\"; len(a) = C",
        ),
    ]);
}

#[test]
fn the_first_tests_of_a_sample_that_is_cut_short_are_enough() {
    let statement = "[입력]\n첫 줄에 테스트 케이스의 수 T가 주어진다.\n\
    각 테스트 케이스의 첫 줄에 N(1 ≤ N ≤ 9)이 주어지고, 다음 줄에 N개의 정수가 주어진다. 각 수는 0 이상 50 이하이다.";
    let found = Proposal::of_first_tests(statement, 10, "2\n4 0\n3\n1 1 50\n").unwrap();
    assert_eq!(described(&found), "T; repeat T:;   N;   a[N] || 1 ≤ N ≤ 9; 0 ≤ a ≤ 50; 1 ≤ T ≤ 10");
    assert!(Proposal::of_first_tests(statement, 10, "2\n4 0\n3\n1 1\n").is_none());
}
