//! Descriptions that are proposed from a statement of a problem with standard input.

use crate::pasting::paste;
use crate::support::{Run, Study};

const INPUT: &str = "첫째 줄에 화분의 개수 N(1 ≤ N ≤ 40)이 주어진다.\n둘째 줄에 화분의 높이가 주어진다. 높이는 절댓값이 109 이하인 정수이다.";

fn page(badge: &str, promise: &str) -> String {
    format!(
        "4242번\n화분 {badge}\n시간 제한\t메모리 제한\n1 초\t64 MB\n문제\n가장 높은 화분을 찾자.\n입력\n{INPUT}\n{promise}\n출력\n높이\n\
         예제 입력 1\n3\n4 -1 9\n예제 출력 1\n9\n"
    )
}

fn settings(study: &Study, name: &str) -> toml::Table {
    study.read(&format!("testcases/{name}.toml")).parse().unwrap()
}

#[test]
fn a_page_that_is_read_whole_gets_hidden_tests_that_catch_a_crash() {
    let (study, run) = paste(&page("", ""));
    run.exits(0).says(&["a[N]", "Hidden tests are on"]);
    let file = settings(&study, "p");
    assert_eq!(file["input_format"].as_str(), Some("N\na[N]\n"));
    assert_eq!(file["constraints"].as_str(), Some("1 ≤ N ≤ 40\n|a| ≤ 10^9\n"));
    if crate::has(&["python3"]) {
        study.write(
            "solutions/p/kim.py",
            "input()\nprint(max(a for a in map(int, input().split()) if a > 0))\n",
        );
        study.judge(&["run", "p"]).exits(1).says(&["RE", "generated/"]);
    }
}

#[test]
fn an_unread_line_keeps_hidden_tests_off_and_is_shown_with_its_nearest_form() {
    let promise = "왼쪽 절반의 높이의 합은 500 이하이다.";
    let (study, run) = paste(&page("", promise));
    run.exits(0).says(&[promise, "nearest form: sum(a) ≤ 500"]);
    let file = settings(&study, "p");
    assert!(file.contains_key("constraints") && !file.contains_key("generated_cases"));
    assert!(study.read("testcases/p.toml").contains(promise));
    study.judge(&["generate", "p"]).exits(0);
}

#[test]
fn several_right_answers_keep_hidden_tests_off() {
    for page in [page("스페셜 저지", ""), page("", "").replace("\n높이\n", "\n여럿이면 아무거나 출력한다.\n")]
    {
        let (study, run) = paste(&page);
        run.exits(0).says(&["Several answers may be right"]);
        assert!(!settings(&study, "p").contains_key("generated_cases"));
    }
}

#[test]
fn a_draft_with_guessed_bounds_works_once_its_comment_marks_are_removed() {
    let (study, run) = paste(&page("", "").replace("높이는 절댓값이 109 이하인 정수이다.", ""));
    run.exits(0).says(&["-1 ≤ a ≤ 9"]);
    assert!(!settings(&study, "p").contains_key("constraints"));
    let text = study.read("testcases/p.toml");
    let (start, end) = (text.find("# input_format").unwrap(), text.rfind("# \"\"\"").unwrap() + 5);
    let draft = &text[start..end];
    study.write("testcases/p.toml", text.replace(draft, &draft[2..].replace("\n# ", "\n")));
    study.judge(&["generate", "p"]).exits(0);
}

#[test]
fn an_untested_problem_gets_the_proposal_unless_it_has_a_description() {
    let own = "input_format = 'k h[k]'\nconstraints = '1 ≤ k ≤ 5, |h| ≤ 9'\n";
    for (description, is_on) in [("", true), (own, false)] {
        let study = Study::empty();
        study
            .write("testcases/p.toml", format!("untested = true\n{description}"))
            .write("../page", page("", ""));
        let pasted = std::fs::File::open(study.beside("page")).unwrap();
        Run::of(study.command(&["add", "p", "--paste"]).stdin(pasted)).exits(0);
        assert_eq!(settings(&study, "p").contains_key("generated_cases"), is_on);
    }
}

#[test]
fn an_swea_page_gets_a_description_of_its_tests() {
    let (study, run) = paste(
        "99001. 화분 D2\n시간 : 10개 테스트케이스를 합쳐서 C++의 경우 1초 / Java의 경우 2초\n\
         메모리 : 힙, 정적 메모리 합쳐서 256MB 이내, 스택 메모리 1MB 이내\n[제약 사항]\n1. N은 1 이상 30 이하이다.\n\
         [입력]\n첫 줄에 테스트 케이스의 개수 T가 주어진다.\n각 테스트 케이스의 첫 줄에 N이 주어진다.\n[출력]\n답\n\
         입력\n2\n3\n4\ninput.txt\n출력\n#1 9\n#2 16\noutput.txt\n",
    );
    run.exits(0).says(&["Hidden tests are on"]);
    assert_eq!(settings(&study, "p")["input_format"].as_str(), Some("T\nrepeat T:\n  N\n"));
}

#[test]
fn an_swea_page_that_cuts_its_sample_short_gets_a_description_that_the_whole_file_fits() {
    let (study, run) = paste(
        "99002. 화분 D2\n시간 : 10개 테스트케이스를 합쳐서 C++의 경우 1초 / Java의 경우 2초\n\
         [입력]\n첫 줄에 테스트 케이스의 개수 T가 주어진다.\n각 테스트 케이스의 첫 줄에 N(1 ≤ N ≤ 30)이 주어진다.\n[출력]\n답\n\
         입력\n4\n3\n4\n...\ninput.txt\n출력\n#1 9\n#2 16\n...\noutput.txt\n",
    );
    run.exits(0).says(&["Hidden tests are on", "--input-file"]);
    study.write("input.txt", "4\n3\n4\n1\n2\n").write("output.txt", "#1 9\n#2 16\n#3 1\n#4 4\n");
    study.judge(&["add", "p", "--input-file", "input.txt", "--output-file", "output.txt"]).exits(0);
    study.judge(&["check"]).exits(0);
    study.judge(&["generate", "p"]).exits(0);
}

#[test]
fn a_baekjoonhub_readme_gets_a_proposal_only_with_a_sample() {
    let readme = format!(
        "# [Bronze I] 화분 - 4242\n\n[문제 링크](https://www.acmicpc.net/problem/4242)\n\n### 문제 설명\n\n<p>찾자.</p>\n\n\
         ### 입력\n\n<p>{}</p>\n\n### 출력\n\n<p>높이</p>\n",
        INPUT.replace("109", "10<sup>9</sup>")
    );
    for has_sample in [true, false] {
        let study = Study::bare();
        let write = |name: &str, text: &str| study.write(&format!("kim/백준/Bronze/4242. 화분/{name}"), text);
        write("README.md", &readme);
        write("화분.py", "print(9)\n");
        if has_sample {
            write("input.txt", "3\n4 -1 9\n");
            write("output.txt", "9\n");
        }
        study.judge(&["adopt"]).exits(0);
        let file = settings(&study, "4242");
        assert_eq!(file.contains_key("generated_cases"), has_sample);
        let constraints = file.get("constraints").and_then(toml::Value::as_str);
        assert_eq!(constraints, has_sample.then_some("1 ≤ N ≤ 40\n|a| ≤ 10^9\n"));
    }
}
