//! Programmers and LeetCode: pasted pages, and the folders of BaekjoonHub and LeetHub.

use unicode_normalization::UnicodeNormalization;

use crate::support::{ONE_CASE, Run, Study};

const TABLE: &str = "names\tk\tresult\n[\"가\\\"\", 'b\\\\']\t1,000\t[2, 1]\n[]\t7\t[]\n";
const APPLES: &str = "7001. Count Apples\nEasy\nReturn the baskets in any order.\n\nExample 1:\n\n\
    Input: baskets = [[1,2],\n  [3]], s = \"a = 1, b\"\nOutput: [1.50000]\nExplanation: Input: is plain.\n\
    Example 2:\n\nInput: s = \"\", baskets = []\nOutput:\n[2,\n3]\n \n\nConstraints:\n\n\
    0 <= baskets.length <= 105\nApples are red.\n\nFollow up: faster?\n";

fn programmers(examples: &str) -> String {
    format!(
        "이름 세기\ndarklight\nsublimevimemacs\nJava\n문제 설명\n표\t값\n가\t1\n제한사항\nk는 1 이상 1,000 이하입니다.\n\
        이름은 \"멋집니다\" \u{1B}.\n입출력 예\n{examples}입출력 예 설명\n입출력 예 #1\n그렇습니다.\n"
    )
}

fn paste_into(study: &Study, page: &str) -> Run {
    let page = std::fs::File::open(study.write("../page", page).beside("page")).unwrap();
    Run::of(study.command(&["add", "p", "--paste"]).stdin(page))
}

/// The problem's function, if it has one, and then a line `input => output` for each case.
fn function_and_cases(study: &Study, name: &str) -> String {
    let file: toml::Table = study.read(&format!("testcases/{name}.toml")).parse().unwrap();
    let text = |value: &toml::Value| value.as_str().unwrap().to_owned();
    let cases = file.get("case").into_iter().flat_map(|cases| cases.as_array().unwrap());
    let cases = cases.map(|case| format!("{} => {}", text(&case["input"]), text(&case["output"])));
    file.get("function").map(text).into_iter().chain(cases).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn pasted(page: &str) -> String {
    let study = Study::empty();
    paste_into(&study, page).exits(0);
    function_and_cases(&study, "p")
}

#[track_caller]
fn assert_refused(page: &str, words: &[&str]) {
    let study = Study::empty();
    paste_into(&study, page).exits(2).says(words);
    assert!(!study.root.join("testcases/p.toml").exists());
}

fn import(study: &Study, folder: &str, files: &[(&str, &str)]) -> Run {
    for (name, content) in files {
        study.write(&format!("../{folder}/{name}"), content);
    }
    study.judge(&["import", study.beside(folder).to_str().unwrap()])
}

fn hub_readme(statement: &str) -> String {
    format!(
        "# [level 2] 이름 세기 - 7001 \n\n[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/7001?language=c) \n\n\
        ### 성능 요약\n\n메모리: 4.14 MB, 시간: 0.02 ms\n\n### 문제 설명\n\n{statement}\n\n> 출처: 프로그래머스 코딩 테스트 연습"
    )
}

fn html_table(rows: &[&[&str]]) -> String {
    let row = |cells: &&[&str]| format!("<tr>\n<td>{}</td>\n</tr>\n", cells.join("</td>\n<td>"));
    format!("<table class=\"table\">\n<tbody>{}</tbody></table>", rows.iter().map(row).collect::<String>())
}

fn leet_readme(task: &str, input: &str, output: &str) -> String {
    format!(
        "<h2><a href=\"https://leetcode.com/problems/apples/\">7001. Apples</a></h2><h3>Easy</h3><hr><p>{task}</p>\n\
        <p><strong>Example 1:</strong></p>\n<pre><strong>Input:</strong> {input}\n<strong>Output:</strong> {output}\n</pre>"
    )
}

#[test]
fn a_programmers_table_however_it_was_copied() {
    let expected =
        "solution(names: string[], k: int) -> int[]\n[\"가\\\"\", \"b\\\\\"], 1000 => [2, 1]\n[], 7 => []";
    let markdown = "| names | k | return |\n|:--|---|--:|\n| `[\"가\\\"\", ‘b\\\\’]` | 1000 | \\[2, 1\\] |\n| [] | 7 | [] |\n";
    let page = programmers(TABLE);
    for page in [
        TABLE.to_owned(),
        markdown.to_owned(),
        programmers(markdown),
        page.replace('\t', "    "),
        page.replace('\t', " \t").replace('\n', "\r\n\r\n"),
        page.replace(' ', "\u{A0}").replace("result", "answer").nfd().collect(),
        page.replace(", 'b", ",\n'b"),
        page,
    ] {
        assert_eq!(pasted(&page), expected, "{page}");
    }
}

#[test]
fn limits_become_constraints_or_comments() {
    let study = Study::empty();
    let run = paste_into(&study, &programmers(TABLE)).exits(0);
    let run = run.says(&["solution(names: string[], k: int) -> int[]"]);
    assert!(run.stderr.contains("이름은 \"멋집니다\" \\x1b.\n    nearest form: "), "{}", run.stderr);
    let text = study.read("testcases/p.toml");
    let file: toml::Table = text.parse().unwrap();
    assert_eq!(file["title"].as_str(), Some("이름 세기"));
    assert!(file["constraints"].as_str().unwrap().starts_with("k는 1 이상 1,000 이하입니다.\n"), "{text}");
    assert!(
        text.contains("#   이름은 \"멋집니다\" \\x1b.\n") && !file.contains_key("generated_cases"),
        "{text}"
    );
    assert!(
        text.replace("# generated", "generated")
            .parse::<toml::Table>()
            .unwrap()
            .contains_key("generated_cases")
    );
}

#[test]
fn starter_code_tells_what_the_values_do_not() {
    let page = programmers("works\tn\tresult\n[]\t4\t11\n");
    assert_eq!(pasted(&page), "solution(works: int[], n: int) -> int\n[], 4 => 11");
    let starter =
        "Solution.java\n1\n2\nclass Solution {\n  public String solution(long n, String[] works) {\n";
    assert_eq!(pasted(&(page + starter)), "solution(n: long, works: string[]) -> string\n4, [] => \"11\"");
}

#[test]
fn the_older_forms_of_examples() {
    for (examples, expected) in [
        (
            "예제\t점수(darts)\t걸린시간\t설명\n1\t1S2D\t3\t1 + 2\n2\t007\t4\t없음\n",
            "solution(darts: string) -> int\n\"1S2D\" => 3\n\"007\" => 4",
        ),
        (
            "매개변수\t값\nn\t5\n출력\t[a, b]\n\n매개변수\t값\nn\t6\n출력\t[]\n",
            "solution(n: int) -> string[]\n5 => [\"a\", \"b\"]\n6 => []",
        ),
        (
            "입력: [true], 2\n출력: -9223372036854775808\n",
            "solution(arg1: bool[], arg2: int) -> long\n[true], 2 => -9223372036854775808",
        ),
        ("입력 #1\n\n4 5\n출력 #1\n\n9\n※ 지문이 바뀌었습니다.\n", "4 5 => 9"),
    ] {
        assert_eq!(pasted(&programmers(examples)), expected);
    }
}

#[test]
fn examples_that_cannot_be_read_are_named() {
    assert_refused(&programmers("a\tresult\n[1, 2\t3\n"), &["`a` of example 1", "expected `,` or `]`"]);
    assert_refused(&programmers("a\tb\tresult\n1\t2\t3\n4\t5\n"), &["the row `4", "a, b, result"]);
    assert_refused(&programmers("1이면 2를 반환합니다.\n"), &["no table of examples"]);
    assert_refused(
        "문제 설명\n이름을 조회하는 SQL문을 작성하세요.\n예시\nID\tNAME\n1\t가\n",
        &["an SQL problem"],
    );
    let study = Study::empty();
    paste_into(&study, "a\tresult\n[1, ..., 9]\t9\n[1]\t1\n")
        .exits(0)
        .says(&["left out: 1 of the 2 examples"]);
    assert_eq!(function_and_cases(&study, "p"), "solution(a: int[]) -> int\n[1] => 1");
}

#[test]
fn a_leetcode_page_with_and_without_its_starter() {
    let cases = "(baskets: int[][], s: string) -> double[]\n[[1, 2], [3]], \"a = 1, b\" => [1.5]\n[], \"\" => [2.0, 3.0]";
    let study = Study::empty();
    paste_into(&study, APPLES).exits(0).says(&["`countApples` and its types are a guess"]);
    assert_eq!(function_and_cases(&study, "p"), format!("countApples{cases}"));
    let text = study.read("testcases/p.toml");
    for part in [
        "any_order = true",
        "float_tolerance = 0.00001",
        "0 <= baskets.length <= 10^5",
        "#   Apples are red.\n#     nearest form: ",
    ] {
        assert!(text.contains(part), "{text}");
    }
    let starter = "class Solution:\n    def weigh(self, baskets: List[List[int]], s: str) -> List[float]:\n";
    assert_eq!(pasted(&format!("{APPLES}{starter}")), format!("weigh{cases}"));
    assert_eq!(
        pasted(&APPLES.replace("\nInput:", "\n> **Input:**").replace("Output:", "**Output**:")),
        format!("countApples{cases}")
    );
}

#[test]
fn the_statement_tells_of_nodes_and_of_changes_in_place() {
    for (task, input, signature) in [
        ("Turn the binary tree, and return its root.", "root = [1,2]", "apples(root: TreeNode) -> TreeNode"),
        ("Walk the binary tree, and return its values.", "root = [1,2]", "apples(root: TreeNode) -> int[]"),
        ("Turn the linked list, and return it.", "head = [1,2]", "apples(head: ListNode) -> ListNode"),
        ("Turn the array in-place.", "nums = [1,2]", "apples(nums: int[]) -> void"),
    ] {
        assert_eq!(pasted(&leet_readme(task, input, "[2,1]")), format!("{signature}\n[1, 2] => [2, 1]"));
    }
}

#[test]
fn leetcode_problems_of_other_kinds_are_refused_or_warned_of_by_name() {
    for (task, input, output, words) in [
        ("", "\n[\"Pile\",\"put\"]\n[[],[1]]", "\n[null,null]", "design-a-class"),
        ("", "\nA table:\n+----+\n| id |\n+----+", "\n+----+", "an SQL problem"),
        ("", "f = (x) => x, n = 1", "1", "JavaScript alone"),
        (
            "<code>k</code> is not passed as a parameter.",
            "head = [1], k = 0",
            "true",
            "not the function's arguments",
        ),
        ("", "n = 0011", "2", "`0011` is no decimal number"),
    ] {
        assert_refused(&leet_readme(task, input, output), &[words]);
    }
    let tree = leet_readme("", "root = [1], p = 1", "1") + "\nTreeNode* find(TreeNode* root, TreeNode* p) {";
    assert_refused(&tree, &["`p` is declared as TreeNode, and the examples show int"]);
    for (task, output, words) in [
        ("If several fit, return any of them.", "1", "several answers"),
        ("If several fit, you can choose any one answer.", "1", "several answers"),
        ("Here 0 and 1 are both acceptable.", "1", "several answers"),
        ("", "1, a = [1,_]", "custom judge"),
    ] {
        let study = Study::empty();
        paste_into(&study, &leet_readme(task, "a = [1,1]", output)).exits(0).says(&[words]);
        assert_eq!(function_and_cases(&study, "p"), "apples(a: int[]) -> int\n[1, 1] => 1");
        assert!(study.read("testcases/p.toml").contains(words));
    }
}

#[test]
fn pasted_examples_join_a_problem_only_if_it_has_their_function() {
    let study = Study::empty();
    study.write("testcases/p.toml", "function = 'solution(n: long) -> string'\n");
    paste_into(&study, "n\tresult\n4\t11\n").exits(0);
    assert_eq!(function_and_cases(&study, "p"), "solution(n: long) -> string\n4 => \"11\"");
    study.write("testcases/p.toml", "title = 'stdin'\n");
    paste_into(&study, "n\tresult\n4\t11\n").exits(2).says(&["function = \"solution(n: int) -> int\""]);
}

#[test]
fn other_sites_samples_are_not_taken_for_a_function() {
    assert_eq!(pasted("Example\nInput:\nx = 1\nOutput:\n1\n"), "x = 1 => 1");
    assert_eq!(pasted("예제 입력 1\nthe answer\n예제 출력 1\n42\n"), "the answer => 42");
}

#[test]
fn a_baekjoonhub_folder_comes_with_its_solutions() {
    let table = html_table(&[&["s", "n", "result"], &["<code>\"a  &lt;&amp;\"</code>", "3", "<q>가</q>"]]);
    let readme = hub_readme(&format!(
        "<h5>제한 조건</h5><ul><li>1 ≤ <code>n</code> ≤ 10<sup>15</sup></li></ul><h5>입출력 예</h5>{table}"
    ));
    let source = "def solution(s, n):\n    return '가' if s == 'a  <&' else ''\n";
    let study = Study::empty();
    let files = [("README.md", readme.as_str()), ("이름\u{2005}세기.py", source), ("이름.hs", "")];
    import(&study, "프로그래머스/lv2/7001.\u{2005}이름\u{2005}세기", &files)
        .exits(0)
        .says(&["1 case", "이름.hs"]);
    assert_eq!(
        function_and_cases(&study, "7001-이름-세기"),
        "solution(s: string, n: long) -> string\n\"a  <&\", 3 => \"가\""
    );
    assert!(study.read("testcases/7001-이름-세기.toml").contains("lessons/7001\"\n"));
    assert_eq!(study.read("solutions/7001-이름-세기/이름 세기.py"), source);
}

#[test]
fn baekjoonhub_folders_of_other_kinds() {
    let study = Study::empty();
    let printing = hub_readme("<p>출력 예시</p>\n<div><pre><code> *\n&lt;&gt;\n</code></pre></div>");
    import(&study, "print", &[("README.md", &printing)]).exits(0);
    assert_eq!(function_and_cases(&study, "7001-이름-세기"), " =>  *\n<>\n");
    import(&study, "query", &[("README.md", &hub_readme("")), ("a.sql", "")])
        .exits(2)
        .says(&["query: ", "an SQL problem"]);

    let baekjoon = "# [Silver V] 더하기 - 4242 \n\n[문제 링크](https://www.acmicpc.net/problem/4242) \n\n\
        메모리: 2020 KB, 시간: 0 ms\n\n### 입력 \n\n<p>두 수</p>\n\n### 출력 \n\n<p>합</p>\n";
    import(&study, "bare", &[("README.md", baekjoon)])
        .exits(0)
        .says(&["no examples", "judge add 4242 --paste"]);
    assert_eq!(function_and_cases(&study, "4242"), "");
    let added = baekjoon.replace("4242", "4243")
        + "시간 제한: 3 초\n### 예제 입력 1\n```\n1 2\n```\n### 예제 출력 1\n<pre>3\n</pre>";
    import(&study, "added", &[("README.md", &added)]).exits(0);
    assert_eq!(function_and_cases(&study, "4243"), "1 2 => 3");
    assert!(study.read("testcases/4243.toml").contains("time_limit = \"3 초\""));
    import(&study, "cases", &[("README.md", baekjoon), ("1.in", "1"), ("1.out", "1")])
        .exits(0)
        .says(&["cases.toml with 1 case"]);
}

#[test]
fn a_leethub_folder_takes_its_function_from_the_solutions() {
    let readme = leet_readme("Return it.", "grid = [[&quot;a&quot;]]", "1");
    let helper_first = "class Solution {\n int size(vector<vector<char>>& grid) { return 1; }\n\
        public:\n long long count(vector<vector<char>>& g) { return size(g); }\n};";
    let python = "class Solution:\n    def count(self, grid: List[List[str]]) -> int:\n        return 1\n";
    let study = Study::empty();
    let files = [("README.md", readme.as_str()), ("NOTES.md", ""), ("a.py", python), ("b.cpp", helper_first)];
    import(&study, "7001-apples", &files).exits(0).says(&["(no limit was found for `len(grid)`)"]);
    assert_eq!(function_and_cases(&study, "7001-apples"), "count(grid: char[][]) -> long\n[[\"a\"]] => 1");
}

#[test]
fn an_adopted_hub_repository_has_hidden_tests_with_nothing_typed() {
    let readme = |number: u32, limit: &str| {
        let statement = format!(
            "<p>각 상자의 무게가 담긴 배열 weights가 매개변수로 주어집니다.</p>\n<h5>제한사항</h5>\n<ul>\n\
            <li>상자는 1개 이상 50개 이하입니다.</li>\n<li>상자의 무게는 0 이상 9 이하입니다.</li>\n<li>{limit}</li>\n</ul>\n\
            <h5>입출력 예</h5>\n{}",
            html_table(&[&["weights", "result"], &["[3, 5]", "5"]])
        );
        hub_readme(&statement).replace("7001", &number.to_string())
    };
    let study = crate::adopt::repository(&[]);
    let add = |number: u32, limit: &str, result: &str| {
        let folder = format!("프로그래머스/2/{number}. 이름 세기");
        study.write(&format!("{folder}/README.md"), readme(number, limit));
        study.write(
            &format!("{folder}/이름 세기.py"),
            format!("def solution(weights):\n    return {result}\n"),
        );
    };
    add(7001, "같은 무게가 있을 수 있습니다.", "weights[1]");
    add(7002, "답이 하나뿐인 경우만 입력으로 주어집니다.", "max(weights)");
    study.judge(&["adopt"]).exits(0).says(&[
        "1 will be judged on hidden tests",
        "답이 하나뿐인",
        "nearest form",
    ]);
    if crate::has(&["python3"]) {
        study.judge(&["--runs", "1", "--no-explain"]).exits(1).says(&["IndexError", "generated/"]);
    }
    for number in 7003..7009 {
        add(number, "답이 하나뿐인 경우만 입력으로 주어집니다.", "max(weights)");
    }
    let again = study.judge(&["adopt"]).exits(0).says(&["6 problems have no hidden tests"]);
    assert!(!again.stderr.contains("nearest form"), "{}", again.stderr);
}

#[test]
fn the_tests_of_accuracy_and_of_efficiency_are_two_subtasks() {
    let study = Study::empty();
    let page = "문제 설명\n제한사항\n1 ≤ k ≤ 1,000,000\n정확성 테스트 케이스 제한 사항\n1 ≤ k ≤ 20\nk는 멋집니다.\n\
        효율성 테스트 케이스 제한 사항\n주어진 조건 외 추가 제한사항 없습니다.\n입출력 예\nk\tresult\n3\t3\n";
    paste_into(&study, page).exits(0);
    let file = study.read("testcases/p.toml");
    assert!(file.contains("#   (accuracy) k는 멋집니다."), "{file}");
    study.write(
        "testcases/p.toml",
        file.replace("# generated_cases", "reference = 'right.py'\ngenerated_cases"),
    );
    if crate::has(&["python3"]) {
        let solution = |result| format!("def solution(k):\n    return {result}\n");
        study.solutions(&[("right.py", &solution("k")), ("small.py", &solution("min(k, 20)"))]);
        study
            .judge(&["--runs", "1", "--no-explain"])
            .exits(1)
            .says(&["small.py: accuracy 50/50 · efficiency 0/50 WA"]);
    }
}

#[test]
fn a_page_fills_the_untested_problem_of_its_site() {
    let study = Study::empty();
    study.write("testcases/7001.toml", ONE_CASE).write(
        "testcases/programmers-7001.toml",
        "url = 'https://school.programmers.co.kr/learn/courses/30/lessons/7001'\nuntested = true\nmemory_limit = 64 # ours\n",
    );
    let page = std::fs::File::open(study.write("../page", programmers(TABLE)).beside("page")).unwrap();
    Run::of(study.command(&["add", "7001", "--paste"]).stdin(page)).exits(0).says(&["programmers-7001.toml"]);
    assert_eq!(function_and_cases(&study, "programmers-7001"), pasted(&programmers(TABLE)));
    let file = study.read("testcases/programmers-7001.toml");
    assert!(
        ["memory_limit = 64 # ours", "time_limit = \"10s\"", "constraints ="]
            .iter()
            .all(|line| file.contains(line)),
        "{file}"
    );
    assert!(!file.contains("untested") && study.read("testcases/7001.toml") == ONE_CASE);
}

#[test]
fn a_number_or_a_title_means_the_problem_that_has_it_unless_the_site_differs() {
    let study = Study::empty();
    let url = "https://school.programmers.co.kr/learn/courses/30/lessons/7001";
    study.write(
        "testcases/programmers-7001.toml",
        format!("title = '이름 세기'\nurl = '{url}'\nuntested = true\n"),
    );
    study.judge(&["add", "7001"]).exits(2).says(&["programmers-7001.toml exists already", "--url"]);
    study.judge(&["add", "7001", "--url", url]).exits(2).says(&["programmers-7001.toml exists already"]);
    for name in ["7001", "이름 세기"] {
        study.judge(&["add", name, "--input", name, "--output", "1"]).exits(0);
    }
    assert_eq!(function_and_cases(&study, "programmers-7001"), "7001 => 1\n이름 세기 => 1");
    assert_eq!(study.root.join("testcases").read_dir().unwrap().count(), 1);
    study
        .judge(&["add", "7001", "--url", "https://www.acmicpc.net/problem/7001"])
        .exits(0)
        .says(&["Created"]);
}

#[test]
fn examples_saved_beside_a_solution_are_cases() {
    let readme = "# [Silver V] 나누기 - 4242 \n\n[문제 링크](https://www.acmicpc.net/problem/4242) \n\n\
        ### 출력 \n\n<p>절대/상대 오차는 10<sup>-6</sup>까지 허용한다.</p>\n\n\
        ### **예제 입력 1**\n~~~\n1 2\n~~~\n### 예제 출력 1\n~~~\n0.5\n~~~\n\
        ### 예제 입력 2\n```text\n<a> &lt;\n```\n### 예제 출력 2\n```\n# b\n```\n";
    let files = [
        ("README.md", readme),
        ("input10.txt", "9 3"),
        ("output10.txt", "3"),
        ("Input2.txt", "1\u{A0}2\r\n"),
        ("output2.txt", "0.5\r\n"),
        ("input.txt", "has no output"),
    ];
    let study = Study::empty();
    assert_eq!(import(&study, "numbered", &files).exits(0).stderr, "");
    assert_eq!(function_and_cases(&study, "4242"), "1 2 => 0.5\n9 3 => 3\n<a> &lt; => # b");
    assert!(study.read("testcases/4242.toml").contains("float_tolerance = 0.000001\n"));

    let goorm = "# 줄 서기 - 4243/1 \n\n[문제 링크](https://level.goorm.io/exam/4243/line/quiz/1) \n\n아무거나 출력한다.";
    import(&study, "single", &[("README.md", goorm), ("input.txt", "1"), ("output.txt", "2")])
        .exits(0)
        .says(&["several answers are right"]);
    assert_eq!(function_and_cases(&study, "4243-줄-서기"), "1 => 2");
}

#[test]
fn groups_may_be_in_any_order_inside_but_permutations_may_not() {
    for (task, setting) in [("all subsets", "any_order = \"deep\""), ("all permutations", "any_order = true")]
    {
        let study = Study::empty();
        let page = leet_readme(&format!("Return {task} in <b>any order</b>."), "a = [1]", "[[1]]");
        assert!(!paste_into(&study, &page).exits(0).stderr.contains("any_order"));
        assert!(study.read("testcases/p.toml").contains(setting));
    }
}

#[test]
fn a_guessed_result_is_long_if_the_limits_allow_a_large_answer() {
    let page = "문제 설명\n모든 원소의 합을 return 하세요.\n제한사항\na의 길이는 100,000 이하입니다.\n\
        a의 원소는 1,000,000 이하입니다.\n입출력 예\na\tresult\n[1, 2]\t3\n";
    assert_eq!(pasted(page), "solution(a: int[]) -> long\n[1, 2] => 3");
    assert_eq!(pasted(&page.replace("100,000 ", "100 ")), "solution(a: int[]) -> int\n[1, 2] => 3");
    let large_items = page
        .replace("모든 원소의 합", "뒤집은 배열")
        .replace("1,000,000 ", "10^15 ")
        .replace("\t3", "\t[2, 1]");
    assert_eq!(pasted(&large_items), "solution(a: long[]) -> long[]\n[1, 2] => [2, 1]");
    let with_starter = format!("{page}Solution.java\nclass Solution {{\n public int solution(int[] a) {{\n");
    assert_eq!(pasted(&with_starter), "solution(a: int[]) -> int\n[1, 2] => 3");
}

#[test]
fn a_function_is_skipped_until_its_problems_page_is_pasted() {
    if !crate::has(&["python3"]) {
        return;
    }
    let study = Study::empty();
    study.write(
        "testcases/programmers-7001.toml",
        "untested = true\nurl = 'https://school.programmers.co.kr/learn/courses/30/lessons/7001'",
    );
    study.write("solutions/programmers-7001/a.py", "def solution(k):\n    return k\n");
    study.json(&["7001"]).exits(0).gives("a.py", "SKIP", "judge add programmers-7001 --paste");
}
