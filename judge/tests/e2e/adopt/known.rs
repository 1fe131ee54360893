//! How `judge adopt` recognises the problems of Programmers and SWEA, and gives them the bank's tests.

use super::{adopted, repository};

const RELEASES: &str =
    "class Solution { public int[] solution(int[] progresses, int[] speeds) { return speeds; } }";
const RENAMED: &str = "def solution(a, b):\n    return b\n";
const NUMBERED: &str = "for test in range(1, 11):\n    print(f'#{test} {input()}')\n";
const READS: &str = "def solution(n, times):\n    return n\nprint(solution(int(input()), []))\n";

#[test]
fn a_title_places_a_file_however_it_is_typed() {
    let files = [
        ("kim/[PGS] [Lv2] 기능 개발.java", RELEASES),
        ("kim/기능개발(김철수).py", RENAMED),
        ("kim/기능게발.java", RELEASES),
        ("kim/기능개발2.java", RELEASES),
        ("kim/기능개발_다시_풀어_봄.java", RELEASES),
        ("lee/기능개발/Solution.java", RELEASES),
        ("lee/monday.py", &format!("# 프로그래머스 기능개발\n{RENAMED}")),
    ];
    let placed = adopted(&files);
    assert!(
        placed.len() == files.len() && placed.iter().all(|line| line.ends_with("= programmers-42586")),
        "{placed:?}"
    );

    let placed = adopted(&[
        ("kim/1일차 - View.py", NUMBERED),
        ("kim/S1206.py", "print(input())"),
        ("kim/D3_1206.py", "print(input())"),
        ("lee/[모의 SW 역량테스트] 벽돌 깨기.py", NUMBERED),
        ("lee/[1차] 캐시.py", "def solution(cacheSize, cities):\n    return 0\n"),
        ("lee/소수_찾기.py", "def solution(numbers):\n    return 0\n"),
        ("lee/입양 시각 구하기(1).sql", "select 1"),
    ]);
    let expected = [
        "kim/1일차 - View.py = swea-1206",
        "kim/D3_1206.py = swea-1206",
        "kim/S1206.py = swea-1206",
        "lee/[1차] 캐시.py = programmers-17680",
        "lee/[모의 SW 역량테스트] 벽돌 깨기.py = swea-5656",
        "lee/소수_찾기.py = programmers-42839",
        "lee/입양 시각 구하기(1).sql = programmers-59412",
    ];
    assert_eq!(placed, expected);
}

#[test]
fn a_title_is_not_enough_if_the_code_is_for_another_problem() {
    let placed = adopted(&[
        ("kim/1000.py", ""),
        ("kim/입국심사.py", READS),
        ("kim/View.py", "print(input())"),
        ("kim/기능개발.py", "def solution(n):\n    return n\n"),
        ("kim/기능개발.java", "class Solution { int solution(String a, String b) { return 0; } }"),
        ("lee/기능개발 계획표.py", RENAMED),
        ("lee/소수 찾기.py", "def solution(x):\n    return 0\n"),
        ("lee/백준/벽돌 깨기.py", NUMBERED),
    ]);
    assert_eq!(placed, ["kim/1000.py = 1000"]);
}

#[test]
fn the_title_and_the_function_correct_a_mistyped_number() {
    let placed = adopted(&[("kim/PGS_42587_기능개발.java", RELEASES), ("lee/PGS_42587.java", RELEASES)]);
    assert_eq!(placed, ["kim/PGS_42587_기능개발.java = programmers-42586"]);
}

#[test]
fn a_site_and_a_title_start_a_problem_that_nothing_else_knows() {
    let placed = adopted(&[
        ("CodeTree/kim_구슬 굴리기 대작전.py", ""),
        ("CodeTree/lee_구슬굴리기대작전.py", ""),
        ("CodeTree/lee_탑_쌓기.py", ""),
        ("CodeTree/lee_구슬 굴리기.py", ""),
        ("SQL/Late orders.sql", ""),
        ("SQL/kim_Sales in 2016.sql", ""),
        ("SQL/kim_Late_Orders.sql", ""),
        ("SQL/lee_late orders.sql", ""),
        ("SWEA/kim_아무도 모르는 문제.py", ""),
    ]);
    let expected = [
        "CodeTree/kim_구슬 굴리기 대작전.py = codetree-구슬-굴리기-대작전",
        "CodeTree/lee_구슬굴리기대작전.py = codetree-구슬-굴리기-대작전",
        "CodeTree/lee_탑_쌓기.py = codetree-탑-쌓기",
        "SQL/Late orders.sql = sql-late-orders",
        "SQL/kim_Late_Orders.sql = sql-late-orders",
        "SQL/kim_Sales in 2016.sql = sql-sales-in-2016",
        "SQL/lee_late orders.sql = sql-late-orders",
    ];
    assert_eq!(placed, expected);
}

#[test]
fn adopting_again_puts_problems_on_the_bank_and_loses_nothing() {
    let study = repository(&[("kim/기능개발.java", RELEASES), ("lee/swea_1206.py", NUMBERED)]);
    study.write("testcases/swea-1206.toml", "week = 3\nuntested = true\n").write(
        "testcases/ours.toml",
        "url = 'https://programmers.co.kr/learn/courses/30/lessons/42586'\ntime_limit = '10s'\nmemory_limit = '64MB'\n\
         # From the page.\nfunction = 'solution(p: int[], s: int[]) -> int[]'\nconstraints = '''\n1 <= p[i] <= 99\n'''\n\
         [[case]]\ninput = '[50], [50]'\noutput = '[1]'\n",
    );
    study.judge(&["adopt"]).exits(0).says(&["Of these files, 2 will be judged on hidden tests"]);
    assert!(study.read("testcases/swea-1206.toml").starts_with("week = 3\nbank = \"swea-1206\"\n"));
    let ours = study.read("testcases/ours.toml");
    for kept in [
        "bank = \"programmers-42586\"",
        "# time_limit = '10s'",
        "\nmemory_limit = '64MB'",
        "# From the page.\n# function = ",
        "# 1 <= p[i] <= 99",
        "input = '[50], [50]'",
    ] {
        assert!(ours.contains(kept), "no {kept} in\n{ours}");
    }

    let taken_off = "# bank = \"swea-1206\"\nuntested = true\n";
    study.write("testcases/swea-1206.toml", taken_off).judge(&["adopt"]).exits(0);
    assert_eq!(study.read("testcases/swea-1206.toml"), taken_off);
}

#[test]
fn a_slip_in_a_short_title_needs_the_names_of_the_parameters() {
    let placed = adopted(&[
        ("kim/폰캣몬.py", "def solution(nums):\n    return 0\n"),
        ("lee/포켓몬.py", "def solution(x):\n    return 0\n"),
    ]);
    assert_eq!(placed, ["kim/폰캣몬.py = programmers-1845"]);
}

#[test]
fn an_exact_title_places_a_function_of_another_name_or_says_what_is_missing() {
    let files = [
        ("kim/기능개발.py", "def second_try(progresses, speeds):\n    return speeds\n"),
        ("kim/입국심사.swift", "func wait(_ n: Int, times: [Int]) -> Int { return n }\n"),
        ("lee/타겟 넘버.py", "def count(a, b):\n    return 0\n"),
        ("lee/네트워크.py", "n, computers = input().split()\n"),
    ];
    let expected = ["kim/기능개발.py = programmers-42586", "kim/입국심사.swift = programmers-43238"];
    assert_eq!(adopted(&files), expected);
    let (study, lack) = (repository(&files), "타겟 넘버, but it has no `solution(numbers, target)`");
    study.judge(&["adopt"]).exits(0).says(&[lack, "네트워크, but it reads input"]);
    let run = study.judge(&["lee/타겟 넘버.py"]).exits(2).says(&[lack]);
    assert!(!run.stderr.contains("judge adopt"), "{}", run.stderr);
}

#[test]
fn a_site_in_the_name_of_the_studys_folder_does_not_hide_what_a_file_lacks() {
    let mut study = repository(&[
        ("BOJ/kim/기능개발.java", RELEASES),
        ("BOJ/lee/타겟 넘버.py", "def count(a, b):\n    return 0\n"),
    ]);
    study.root.push("BOJ");
    let lack = "타겟 넘버, but it has no `solution(numbers, target)`";
    study.judge(&["adopt"]).exits(0).says(&[lack]);
    study.judge(&["lee/타겟 넘버.py"]).exits(2).says(&[lack]);
}
