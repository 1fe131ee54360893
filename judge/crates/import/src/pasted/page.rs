//! Reads the part of a pasted page above its samples: the title, number, limits and kind of problem.

use super::stated_limits::{self, is_table_head};
use crate::authoring::baekjoon_url;
use judge_base::text::Text;
use judge_study::sites::Site;

const SPECIAL_JUDGE: &str = "스페셜 저지";
const INTERACTIVE: &str = "인터랙티브";
const SUBTASKS: &str = "서브태스크";
const FUNCTION: &str = "함수 구현";
/// The labels that Baekjoon puts after a title.
const BADGES: [&str; 11] = [
    SPECIAL_JUDGE,
    INTERACTIVE,
    SUBTASKS,
    FUNCTION,
    "다국어",
    "부분 성공",
    "언어 제한",
    "전체 채점",
    "투 스텝",
    "채점 준비 중",
    "번외",
];
/// Labels that are also ordinary words at the end of a title, as 점수 is in 시험 점수.
const WORDLIKE_BADGES: [&str; 3] = ["점수", "분류", "출처"];
/// The labels that Baekjoon adds once the member has submitted a solution.
const RESULTS: [&str; 2] = ["성공", "실패"];
const LANGUAGE_MENU: [&str; 2] = ["한국어", "영어"];
const CODEFORCES_LIMIT: &str = "time limit per test";

/// What a page says about its problem, apart from the samples.
#[derive(Default)]
pub struct Page {
    /// `None` if the page does not show which site it is from.
    pub site: Option<Site>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit: Option<String>,
    /// The languages that have a time limit of their own.
    pub language_time_limits: Vec<(&'static str, String)>,
    pub memory_limit: Option<String>,
    /// The page is not Baekjoon's, so Baekjoon's extra time for slow languages does not apply.
    pub is_from_other_site: bool,
    /// Why our verdicts may differ from the site's.
    pub warnings: Vec<Text>,
    /// The text above the samples. It is empty if they are no plain inputs, as in an interactive problem.
    pub(crate) statement: String,
    pub(crate) has_special_judge: bool,
    /// If SWEA cuts the sample short: how many tests it has, and the lines of the first few.
    pub(crate) first_tests: Option<(usize, String)>,
}

/// The words by which a statement allows more than one answer, if it has some.
pub(crate) fn words_of_several_answers(statement: &str) -> Option<&'static str> {
    const SEVERAL_ANSWERS: [&str; 5] = ["아무거나", "아무 거나", "아무것이나", "그 중 하나만", "any of them"];
    SEVERAL_ANSWERS.into_iter().find(|words| statement.contains(words))
}

/// Whether the line is where a problem's limits begin, right below its title.
pub(crate) fn starts_limits(line: &str) -> bool {
    is_table_head(line) || line.trim_start().starts_with(CODEFORCES_LIMIT)
}

/// `statement` is the text above the samples.
pub(crate) fn read(statement: &str) -> Page {
    let stated = stated_limits::find(statement);
    let lines: Vec<&str> = statement.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let limits_at = lines.iter().position(|line| starts_limits(line));
    let above = &lines[..limits_at.unwrap_or(0)];
    let headline = above.iter().rev().find(|line| !LANGUAGE_MENU.contains(line)).copied().unwrap_or_default();
    let is_baekjoon = limits_at.is_some_and(|at| is_table_head(lines[at]));
    // A member may have copied the title with its labels, but not the table of limits.
    let (title, badges) = match limits_at {
        Some(_) if !is_baekjoon => (headline, ""),
        Some(_) => split_badges(headline),
        None => (
            "",
            lines.iter().map(|line| split_badges(line).1).find(|badges| !badges.is_empty()).unwrap_or(""),
        ),
    };
    let number = above.iter().filter(|_| is_baekjoon).find_map(|line| line.strip_suffix('번')?.parse().ok());
    let time_limit = stated.times.into_iter().next();
    Page {
        site: limits_at.map(|_| if is_baekjoon { Site::Baekjoon } else { Site::Codeforces }),
        title: Some(title.to_owned()).filter(|title| !title.is_empty()),
        url: number.map(baekjoon_url),
        is_from_other_site: time_limit.is_some() && !statement.contains("시간 제한"),
        time_limit,
        language_time_limits: Vec::new(),
        memory_limit: stated.memories.into_iter().next(),
        warnings: warnings(badges, &lines),
        statement: if is_interactive(badges, &lines) || badges.contains(FUNCTION) { "" } else { statement }
            .to_owned(),
        has_special_judge: is_marked(SPECIAL_JUDGE, badges, &lines),
        first_tests: None,
    }
}

/// Splits `다리 놓기 성공스페셜 저지` into the title and its labels. A space comes before the labels,
/// but usually not between them.
fn split_badges(headline: &str) -> (&str, &str) {
    let (mut title, mut rest) = (headline, headline);
    let mut has_certain_badge = false;
    while let Some(badge) =
        [&BADGES[..], &RESULTS, &WORDLIKE_BADGES].concat().iter().find(|b| rest.ends_with(**b))
    {
        has_certain_badge |= !WORDLIKE_BADGES.contains(badge);
        rest = &rest[..rest.len() - badge.len()];
        if rest.ends_with(' ') || rest.is_empty() {
            if !has_certain_badge {
                break;
            }
            rest = rest.trim_end();
            (title, has_certain_badge) = (rest, false);
        }
    }
    (title, &headline[title.len()..])
}

fn is_marked(badge: &str, badges: &str, lines: &[&str]) -> bool {
    badges.contains(badge) || lines.contains(&badge)
}

fn is_interactive(badges: &str, lines: &[&str]) -> bool {
    let says_so = |line: &&str| *line == "Interaction" || line.starts_with("This is an interactive");
    is_marked(INTERACTIVE, badges, lines) || lines.iter().any(says_so)
}

fn warnings(badges: &str, lines: &[&str]) -> Vec<Text> {
    let mut warnings = Vec::new();
    if is_marked(SPECIAL_JUDGE, badges, lines) {
        warnings.push(text!(
            "the page says {SPECIAL_JUDGE} (special judge): several answers are right, so a right solution may get WA until the problem has a `float_tolerance` or a `checker`",
            "{SPECIAL_JUDGE} 문제입니다. 정답이 여러 개이므로 `float_tolerance`나 `checker`를 추가하기 전에는 맞는 풀이도 WA를 받을 수 있습니다"
        ));
    }
    if is_interactive(badges, lines) {
        warnings.push(text!(
            "the problem is interactive ({INTERACTIVE}): its samples show one conversation, so a right solution may fail them. Write an `interactor`, and replace them with its inputs",
            "{INTERACTIVE} 문제입니다. 예제는 대화의 한 예일 뿐이어서 맞는 풀이도 통과하지 못할 수 있습니다. `interactor`를 만들고 예제를 그것이 읽을 입력으로 바꾸세요"
        ));
    }
    if is_marked(SUBTASKS, badges, lines) {
        warnings.push(text!(
            "the page says {SUBTASKS} (subtasks): for points, add a [[subtask]] with `points` and `constraints` for each",
            "{SUBTASKS} 문제입니다. 부분 점수를 매기려면 서브태스크마다 [[subtask]]에 `points`와 `constraints`를 적으세요"
        ));
    }
    if badges.contains(FUNCTION) {
        warnings.push(text!(
            "the page says {FUNCTION} (write a function): a solution here needs a `main` that reads the sample's input and prints its output",
            "{FUNCTION} 문제입니다. 여기서는 예제 입력을 읽고 출력을 내는 `main`이 풀이에 있어야 합니다"
        ));
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_no_part_of_a_title() {
        for (headline, title) in [
            ("A+B", "A+B"),
            ("다리 놓기 성공스페셜 저지다국어", "다리 놓기"),
            ("다리 놓기 성공 서브태스크", "다리 놓기"),
            ("줄 서기 스페셜 저지분류", "줄 서기"),
            ("기말 점수", "기말 점수"),
            ("기말 점수 성공", "기말 점수"),
            ("대성공", "대성공"),
        ] {
            assert_eq!(split_badges(headline).0, title);
        }
    }
}
