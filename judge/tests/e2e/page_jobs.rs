//! What a member does on the page of `judge serve`, in Chromium.

use crate::has;
use crate::page_support::Server;
use crate::page_support::chromium::{self, Browser};
use crate::support::{ONE_CASE, Study};

const WALLS: &str = r#"title = "Walls"
function = "solution(board: int[][]) -> int"
constraints = """
1 <= len(board) <= 6
1 <= len(board[i]) <= 6
0 <= board[i][j] <= 1
"""
generated_cases = 20
reference = "lee.py"

[[case]]
input = "[[1, 0], [0, 1]]"
output = "2"
"#;
const COUNTS_WALLS: &str = "def solution(board):\n    return sum(map(sum, board))\n";
/// It takes every board for a square.
const SQUARES_ONLY: &str = "def solution(board):
    walls = 0
    for row in range(len(board)):
        for column in range(len(board)):
            walls += board[row][column]
    return walls
";
const PAGE: &str = "사탕 세기\n문제 설명\n사탕의 개수가 담긴 배열 candies가 주어집니다.\n제한사항\n\
    candies의 길이는 1 이상 9 이하입니다.\n사탕은 모두 무지개 규칙을 따라 3개씩만 묶여 있습니다.\n입출력 예\ncandies\tresult\n[3, 6]\t9\n";

#[test]
fn a_folder_is_adopted_and_a_new_file_follows_its_layout() {
    if !has(&[&chromium::program()]) || !has(&["python3"]) {
        return;
    }
    let study = Study::bare();
    for member in ["kim", "lee"] {
        study.write(
            &format!("{member}/1주차/기능개발.py"),
            "def solution(progresses, speeds):\n    return [1]\n",
        );
    }
    let (server, browser) = (Server::start(&study, "0"), Browser::start());
    let tab = browser.open(&server.address);
    tab.sees("#adoption", "Placed: 2 of 2 files").sees("#adoption", "kim/1주차/기능개발.py");
    assert!(!study.root.join("testcases").exists());
    tab.clicks("Adopt this folder").clicks("kim").sees("h1", "This week").sees(".problem-card", "WA");
    tab.sees("#board", "lee").wait_for("document.querySelectorAll('#board .bad').length === 2");

    tab.clicks("Add a problem").types("[name=words]", "타겟").sees("#found", "타겟 넘버");
    tab.types("[name=week]", "2주차").clicks_on("#found button", "");
    tab.sees("h1", "타겟 넘버").clicks("Create the file").sees("#verdict", "Your file is ready");
    assert!(study.read("kim/2주차/타겟넘버.py").contains("def solution(numbers"));
    assert!(study.read("testcases/programmers-43165.toml").contains("week = \"2주차\""));
}

#[test]
fn a_study_is_started_and_a_pasted_page_gets_its_limits_corrected() {
    if !has(&[&chromium::program()]) {
        return;
    }
    let study = Study::bare();
    let (server, browser) = (Server::start(&study, "0"), Browser::start());
    let tab = browser.open(&server.address);
    tab.clicks("Start a study").types("[name=member]", "민수").clicks("Go on").sees("h1", "Newest problems");
    tab.clicks("Add a problem").types("[name=page]", "nothing").sees("[role=alert]", "");
    tab.types("[name=page]", PAGE).sees("#preview", "[3, 6]").clicks("Add this problem");
    tab.sees(".notice", "무지개").sees("main", "Hidden tests are off");

    let limits = "[name=constraints]";
    tab.types(limits, "1 <= len(candies) <= 9\n0 <= candy[i] <= 9").sees("#checked", "Line 2 of the limits");
    tab.types(limits, "1 <= len(candies) <= 9\n0 <= candies[i] <= 5").sees("#checked", "does not fit case 1");
    tab.types(limits, "1 <= len(candies) <= 9\n3 <= candies[i] <= 6").sees("#checked", "candies = [");
    tab.clicks("Save, with hidden tests").sees("main", "60 hidden tests are on");
    assert!(study.read("testcases/사탕-세기.toml").contains("3 <= candies[i] <= 6"));
    study.judge(&["check"]).exits(0);
}

#[test]
fn a_failure_is_drawn_explained_stepped_through_and_taken_to_the_ide() {
    if !has(&[&chromium::program()]) || !has(&["python3"]) {
        return;
    }
    let study = Study::new(WALLS);
    study.solutions(&[(
        "kim.py",
        SQUARES_ONLY.replace("(board)):\n            ", "(board[0]) + 1):\n            ").as_str(),
    )]);
    study.solutions(&[("lee.py", COUNTS_WALLS)]);
    let (server, browser) = (Server::of_member(&study, "kim"), Browser::start());
    let solve = format!("{}solve?problem=p", server.address);
    let tab = browser.open(&solve);
    tab.sees(".marked", "board[row][column]").sees(".marked .remark", "").sees(".why .grid", "");
    tab.sees(".why", "The smallest failing input").sees(".why", "board = [[0]]");

    study.solutions(&[("kim.py", SQUARES_ONLY)]);
    tab.sees(".why", "The smallest failing input")
        .clicks("Run the samples")
        .sees(".headline", "The samples pass");
    tab.clicks("Run the hidden tests")
        .sees(".squares .bad", "✗")
        .clicks("Debug in my IDE")
        .sees("#own-main", "solution(");
    let input = tab.value("fetch(document.querySelector('[download]').href).then(answer => answer.text())");
    assert!(input.as_str().unwrap().starts_with("[["), "{input}");

    tab.go(&solve)
        .sees(".samples", "AC")
        .clicks("Step through")
        .sees(".current", "walls = 0")
        .sees("#variables .grid", "1");
    tab.presses("ArrowRight").sees("#variables .changed", "walls").presses("ArrowLeft").sees("#count", "1 /");
    tab.presses("End").sees("#stack", "solution").clicks_on("[data-variable=walls]", "");
    tab.sees("#variables", "0010");

    tab.go(&solve).clicks("Compare").sees("main", "Hidden until you have solved it");
    assert_eq!(tab.value("document.body.innerHTML.includes('sum(')"), false);
    tab.clicks("Show them anyway").sees(".ranking", "lee.py").sees("article", "sum(map(sum, board))");
    tab.clicks_on(".others a", "lee.py");
    tab.sees("#source", "Their code").clicks("Paste code").sees("button", "Overwrite kim.py");
}

#[test]
fn pasted_code_and_own_inputs_are_run_and_cases_are_edited() {
    if !has(&[&chromium::program()]) {
        return;
    }
    let study = Study::new(&format!("# ours\n{ONE_CASE}"));
    study.solutions(&[("lee.act", "print 92")]);
    let (server, browser) = (Server::of_member(&study, "kim"), Browser::start());
    let tab = browser.open(&format!("{}solve?problem=p", server.address));
    tab.clicks("Paste code")
        .types("[name=code]", "echo")
        .clicks("Judge it")
        .sees(".headline", "Wrong Answer");
    assert!(!study.root.join("solutions/p/kim.act").exists());
    tab.clicks("Save as that file").sees(".file", "solutions/p/kim.act");
    assert_eq!(study.read("solutions/p/kim.act"), "echo\n");

    tab.clicks("Run an input of your own").types("[name=input]", "3 2\n1 2\n1 3").submits("[name=input]");
    tab.sees("#own-trial", "You printed").sees("#own-trial figure", "as an edge");
    assert_eq!(tab.value("document.querySelectorAll('.graph circle').length"), 3);

    tab.clicks("Cases").types("[name=input]", "5").types("[name=output]", "6").submits("[name=input]");
    tab.sees(".case", "Case 2")
        .types(".case + .case [name=output]", "5")
        .submits(".case + .case [name=output]");
    tab.wait_for("document.querySelector('.case + .case [name=output]').textContent.trim() === '5'");
    tab.clicks("Remove").wait_for("document.querySelectorAll('.case').length === 1");
    assert_eq!(study.read("testcases/p.toml"), "# ours\n\n[[case]]\ninput = \"5\"\noutput = \"5\"\n");
    tab.clicks("Solve").sees(".headline", "Accepted").clicks("Compare").sees(".ranking", "lee.act");
}

#[test]
fn a_disagreement_is_settled_with_one_click() {
    if !has(&[&chromium::program()]) {
        return;
    }
    let study = Study::new(
        "input_format = 'n'\nconstraints = '1 <= n <= 99'\ngenerated_cases = 8\n[[case]]\ninput = 1\noutput = 1\n",
    );
    study.solutions(&[("kim.act", "from 7 print 0; echo"), ("lee.act", "echo")]);
    let (server, browser) = (Server::of_member(&study, "kim"), Browser::start());
    let tab = browser.open(&format!("{}solve?problem=p", server.address));
    tab.sees(".dispute", "Your answer")
        .clicks_on(".dispute .side-by-side > :nth-child(2) > [name=answer]", "");
    tab.sees(".why", "The input of case settled");
    assert!(study.read("testcases/p.toml").ends_with("input = \"7\"\noutput = \"7\"\n"));
}

#[test]
fn the_screen_follows_the_file_saved_last_and_overwrites_only_with_its_language() {
    if !has(&[&chromium::program()]) || !has(&["python3"]) {
        return;
    }
    let study = Study::new(ONE_CASE);
    study.solutions(&[("kim/a.py", "print(1)"), ("kim/b.act", "print 92")]);
    let (server, browser) = (Server::of_member(&study, "kim"), Browser::start());
    let tab = browser.open(&format!("{}solve?problem=p", server.address));
    tab.sees(".headline", "");
    study.solutions(&[("kim/b.act", "print 92; exit 0")]);
    tab.sees(".file code", "b.act").sees("#source", "exit 0").sees(".headline", "Accepted");

    let python = "import sys\nprint(92)";
    tab.clicks("Paste code").types("[name=code]", python);
    tab.clicks("Overwrite").sees("[role=alert]", "this code in Python");
    assert_eq!(study.read("solutions/p/kim/b.act"), "print 92; exit 0");

    study.solutions(&[("kim/a.py", "print(2)")]);
    tab.sees(".file code", "a.py").sees(".headline", "Wrong Answer");
    study.solutions(&[("kim/a.py", "print(3)")]);
    tab.sees("#source", "print(3)").types("[name=code]", python);
    tab.clicks("Overwrite").sees(".headline", "Accepted");
    assert_eq!(study.read("solutions/p/kim/a.py"), format!("{python}\n"));
}
