//! Shows the limits of a statement that could not be read, in the terminal and in the problem file.

use crate::authoring::NewProblem;
use judge_base::text::{Text, label};
use judge_base::visible;
use judge_study::keys;

/// Most of a description's cases are tiny, so this many cost little.
pub(crate) const GENERATED_CASES: i64 = 60;
const WIDEST_LINE: usize = 200;

/// The words of the list, in English and in Korean. A file is read in both, since members differ in language.
const HEADING: [&str; 2] = ["Limits that were not read as `constraints`:", "`constraints`로 읽지 못한 제한:"];
const NEAREST: [&str; 2] = ["nearest form:", "가장 가까운 형식:"];

#[derive(Clone, Debug, PartialEq)]
pub struct Unread {
    /// As the statement has it.
    pub line: String,
    /// The line of `constraints` that comes nearest to it, or words that say there is none. It is empty if the
    /// file has neither.
    pub nearest: String,
}

impl Unread {
    pub(crate) fn new(line: &str, nearest: Option<String>) -> Unread {
        let none = label(
            "none; write it as a `require` line, or use a `generator`",
            "없음. `require` 줄로 쓰거나 `generator`를 쓰세요",
        );
        Unread { line: line.replace('\t', " "), nearest: nearest.unwrap_or(none.to_owned()) }
    }
}

/// The unread limits that the comments of a problem file list. They stay there after a member has turned
/// `generated_cases` on, unless the member deletes them.
pub fn listed_in(problem_file: &str) -> Vec<Unread> {
    let comments = problem_file.lines().map(|line| line.strip_prefix('#').unwrap_or_default());
    let below = comments.skip_while(|comment| !HEADING.contains(&comment.trim())).skip(1);
    let mut unread: Vec<Unread> = Vec::new();
    for comment in below.take_while(|comment| comment.starts_with("  ")).map(str::trim) {
        let nearest = NEAREST.iter().find_map(|words| comment.strip_prefix(words));
        match (nearest, unread.last_mut()) {
            (Some(nearest), Some(last)) => last.nearest = nearest.trim().to_owned(),
            _ => unread.push(Unread { line: comment.to_owned(), nearest: String::new() }),
        }
    }
    unread
}

/// The lines, each with its nearest form below it.
fn listed(unread: &[Unread]) -> Text {
    let in_language = |language: usize| {
        let mut list = HEADING[language].to_owned();
        for Unread { line, nearest } in unread {
            let line = visible::shorten(&visible::line(line), WIDEST_LINE).to_string();
            list += &format!("\n  {line}\n    {} {}", NEAREST[language], visible::line(nearest));
        }
        list
    };
    let [english, korean] = [0, 1].map(in_language);
    text!("{english}", "{korean}")
}

/// `None` if every limit was read.
pub(crate) fn warning(unread: &[Unread]) -> Option<Text> {
    if unread.is_empty() {
        return None;
    }
    let list = listed(unread);
    Some(text!(
        "there are no hidden tests yet; the problem file says how to turn them on. {list}",
        "아직 숨은 테스트가 없습니다. 켜는 방법은 문제 파일에 적혀 있습니다. {list}"
    ))
}

/// Turns `generated_cases` on if every limit was read. Otherwise it leaves the key as a comment, because
/// an input that breaks an unread limit would make a right solution fail.
pub(crate) fn write(problem: &mut NewProblem, unread: &[Unread]) {
    if unread.is_empty() {
        return problem.set(keys::GENERATED_CASES, GENERATED_CASES);
    }
    problem.comment(&listed(unread).to_string());
    let advice = text!(
        "For hidden tests, say each of these in `constraints`, and then remove the # below. A nearest form is\nonly a start: change it until every input that it allows is one that the statement allows.",
        "숨은 테스트를 켜려면 위의 제한을 `constraints`에 쓴 뒤 아래 줄의 #을 지우세요. 가장 가까운 형식은 출발점일\n뿐이니, 문제가 허용하는 입력만 나오도록 고쳐 쓰세요."
    );
    problem.comment(&format!("{advice}\n{} = {GENERATED_CASES}", keys::GENERATED_CASES));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_is_read_back_in_either_language() {
        let unread =
            |line: &str, nearest: &str| Unread { line: line.to_owned(), nearest: nearest.to_owned() };
        let both = [unread("n is a prime # 1", "1 ≤ n ≤ 7"), unread("답은 하나입니다.", "a is distinct")];
        let comments: String =
            listed(&both).to_string().lines().map(|line| format!("# {line}\r\n")).collect();
        assert_eq!(listed_in(&format!("title = 'a'\n\n{comments}\n#   Another comment\n")), both);

        let korean =
            "# `constraints`로 읽지 못한 제한:\n#   가\n#   나\n#     가장 가까운 형식: n ≥ 1\n[[case]]";
        assert_eq!(listed_in(korean), [unread("가", ""), unread("나", "n ≥ 1")]);
        assert_eq!(listed_in("#   n is a prime\ngenerated_cases = 60\n"), []);
    }
}
