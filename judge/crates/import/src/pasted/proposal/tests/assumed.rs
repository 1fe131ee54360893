//! What a statement takes for granted. A proposal must keep to it, or leave hidden tests off.

use super::{LIST, assert_read, proposal};
use judge_base::text::Lang;

const ROADS: &str = "입력\n첫째 줄에 마을의 수 N과 M이 주어진다. (2 ≤ N, M ≤ 9)\n\
    다음 M개의 줄에 도로가 잇는 u와 v가 주어진다. (1 ≤ u, v ≤ N)\n";

#[test]
fn edges_are_no_wilder_than_the_samples_or_the_statement_allow() {
    for (story, more, sample, last_rule) in [
        ("", "", "4 2/1 2/3 4", "(u, v) is a simple graph on N"),
        ("", "", "4 2/1 2/2 1", "u != v"),
        ("", "", "4 2/1 2/3 3", "1 ≤ v ≤ N"),
        ("", "두 마을 사이에 도로가 여러 개 있을 수 있다.", "4 2/1 2/3 4", "u != v"),
        ("", "도로는 일방통행이다.", "4 2/1 2/2 1", "(u, v) is a directed simple graph on N"),
        (
            "",
            "도로는 일방통행이다. 사이클은 없다.",
            "4 2/1 2/3 4",
            "(u, v) is a directed acyclic simple graph on N",
        ),
        ("연결그래프가 주어진다.", "", "3 2/1 2/3 2", "(u, v) is a connected simple graph on N"),
        (
            "가장 짧은 경로를 찾자.",
            "출력\n길이를 출력한다.",
            "3 2/1 2/3 2",
            "(u, v) is a connected simple graph on N",
        ),
        (
            "가장 짧은 경로를 찾자.",
            "출력\n갈 수 없으면 -1을 출력한다.",
            "3 2/1 2/3 2",
            "(u, v) is a simple graph on N",
        ),
    ] {
        let found = proposal(&format!("문제\n{story}\n{ROADS}{more}"), &[sample]).unwrap();
        let last = found.constraints.lines().last().unwrap().split("  #").next();
        assert_eq!((last, found.unread.len()), (Some(last_rule), 0), "{story} {more} {sample}");
    }
}

#[test]
fn a_habit_of_every_sample_is_kept() {
    assert_read(&[
        (
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             다음 N개의 줄에 짝의 번호 k(1 ≤ k ≤ N)가 주어진다.",
            "3/2/3/1",
            "N; repeat N: k || 1 ≤ N ≤ 9; 1 ≤ k ≤ N; k is a permutation",
        ),
        (
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             다음 N개의 줄에 짝의 번호 k(1 ≤ k ≤ N)가 주어진다.",
            "3/2/3/1|2/1/1",
            "N; repeat N: k || 1 ≤ N ≤ 9; 1 ≤ k ≤ N",
        ),
        (
            "입력\n첫째 줄에 N과 M이 주어진다. (1 ≤ M ≤ N ≤ 9) 둘째 줄에 M개의 위치 pi가 주어진다. (1 ≤ pi ≤ N)",
            "5 2/4 1",
            "N M; p[M] || 1 ≤ M ≤ N ≤ 9; 1 ≤ p ≤ N; p is distinct",
        ),
        (
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             다음 N개의 줄에 손님의 이름이 주어진다. 다음 N-1개의 줄에 떠난 손님의 이름이 주어진다. \
             이름은 길이가 8 이하이고, 알파벳으로 이루어져 있다.",
            "2/ann/bob/bob",
            "N; repeat N: a; repeat N-1: b || 1 ≤ N ≤ 9; 1 ≤ len(a) ≤ 8; 1 ≤ len(b) ≤ 8; b is a subset of a; a is text of \"a-z\"; b is text of \"a-z\"",
        ),
    ]);
}

#[test]
fn a_story_can_say_that_the_only_list_has_no_repeats() {
    assert_read(&[
        (
            "문제\nN개의 자연수는 모두 다른 수이다.\n\
             입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             둘째 줄에 N개의 수가 주어진다. 각 수는 1 이상 30 이하이다.",
            "2/4 9",
            "N; a[N] || 1 ≤ N ≤ 9; 1 ≤ a ≤ 30; a is distinct",
        ),
        (
            "문제\n카드에는 1부터 N까지의 정수가 한 번씩 적혀 있다.\n\
             입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\
             둘째 줄에 N장의 카드가 주어진다.",
            "3/2 3 1",
            "N; a[N] || 1 ≤ N ≤ 9; a is a permutation",
        ),
    ]);
}

#[test]
fn a_bound_in_doubt_is_read_the_narrow_way() {
    assert_read(&[(
        "입력\n첫째 줄에 H와 D가 주어진다. (1 ≤ H ≤ 102, H/10 ≤ D ≤ H)",
        "39 4",
        "H D || 1 ≤ H ≤ 10^2; (H+9)/10 ≤ D ≤ H",
    )]);
}

#[test]
fn what_cannot_be_described_keeps_hidden_tests_off() {
    let grid = "입력\n첫째 줄에 N이 주어진다. (3 ≤ N ≤ 9) 다음 N개의 줄에 N개의 수가 주어진다. 각 수는 0 이상 9 이하이다.";
    let map =
        "입력\n첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 지도가 주어진다. '.'은 흙, 'o'는 공이다.";
    for (statement, sample, reason) in [
        (grid.to_owned(), "3/0 1 2/3 0 4/5 6 0", "diagonal"),
        (grid.to_owned(), "4/1 1 1 1/1 2 3 1/1 4 5 1/1 1 1 1", "border"),
        (format!("문제\n공은 항상 바닥에 놓인다.\n{map}"), "2/../o.", "바닥"),
        (format!("문제\n최단 거리를 구하자.\n{ROADS}도로는 일방통행이다."), "3 2/1 2/2 3", "no path"),
        (format!("{LIST}출력\n답이 하나인 경우만 주어진다."), "2/4 9", "하나인"),
        (format!("{LIST}출력\n정답은 2^31보다 작다."), "2/4 9", "정답은"),
        (format!("{LIST}N은 9 이하인 회문이다."), "2/4 9", "회문"),
        (format!("{LIST}1 ≤ Ai/N ≤ 5"), "2/4 9", "Ai/N"),
        (format!("{ROADS}N*M의 합은 50 이하이다."), "3 2/1 2/2 3", "N*M"),
        // `2N` may be a power that the browser flattened.
        (
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 2N개의 줄에 x(1 ≤ x ≤ 5)가 주어진다.".to_owned(),
            "1/3/4",
            "2N",
        ),
    ] {
        let unread = Lang::En.during(|| proposal(&statement, &[sample])).expect(reason).unread;
        assert!(matches!(&unread[..], [(line, _)] if line.contains(reason)), "{reason}: {unread:?}");
    }
}

#[test]
fn a_rule_of_the_game_is_no_promise() {
    for story in [
        "이웃한 세 수를 모두 고를 수는 없다.",
        "세 수를 모두 골라서는 안 된다.",
        "답이 있다는 보장이 없다.",
        "N = 3일 때를 보자.",
    ] {
        assert_eq!(proposal(&format!("문제\n{story}\n{LIST}"), &["2/4 9"]).unwrap().unread, [], "{story}");
    }
}

#[test]
fn a_relation_next_to_a_range_in_the_story_counts() {
    assert_read(&[(
        "문제\n두 수를 더한다. (1 ≤ a, b ≤ 9, a < b)\n입력\n첫째 줄에 a와 b가 주어진다.",
        "2 5",
        "a b || 1 ≤ a ≤ 9; 1 ≤ b ≤ 9; a < b",
    )]);
}
