//! Reads a statement from Programmers.

use super::cells::split_outside;
use super::tables;
use super::{Example, Examples, Hints, Statement, no_examples, sql_problem, unmarked};
use crate::authoring::NewCase;
use crate::pasted;
use judge_base::error::Result;
use judge_study::sites::Site;

const DESCRIPTION: &str = "문제설명";
/// The heading above the one example of a problem that has no input.
const OUTPUT_ONLY: &str = "출력예시";
const EXAMPLES: [&str; 6] = ["입출력예", "입출력예제", "입출력예시", "예제입출력", "예시", OUTPUT_ONLY];
/// Kakao's older problems have their limits under 입력 형식.
const LIMITS: [&str; 5] = ["제한사항", "재한사항", "제한조건", "입력형식", "매개변수설명"];
const OTHER_HEADINGS: [&str; 5] =
    ["제한시간안내", "출력형식", "입출력예설명", "입출력예에대한설명", "입출력설명"];
/// The heading of a table that gives each group of tests its own smaller limits.
const TEST_GROUPS: &str = "테스트케이스구성안내";
const LONGEST_HEADING: usize = 100;
/// The editor's settings, which are copied between the title and the statement.
const THEME_SWITCH: &str = "darklight";

/// Most of Programmers' problems ask for a function, but some use standard input and output.
pub(crate) enum Form {
    Function(Statement),
    Stdin(Vec<NewCase>),
}

/// A line without blanks and marks: `### 제한 사항` becomes `제한사항`. It is empty if the line is too
/// long to be a heading.
fn letters(line: &str) -> String {
    let line = Some(line.trim()).filter(|line| line.len() <= LONGEST_HEADING).unwrap_or_default();
    line.replace(|c: char| c.is_whitespace() || "#>[]*:".contains(c), "")
}

fn heads_examples(line: &str) -> bool {
    EXAMPLES.contains(&letters(line).as_str())
}

/// Whether pasted text is from Programmers.
pub(crate) fn is_page(lines: &[&str]) -> bool {
    let has = |start: &str| lines.iter().any(|line| letters(line).starts_with(start));
    // Another site's sample may look like Programmers' table, so we look only above the samples.
    let mut above_samples = lines.iter().take_while(|line| !pasted::is_sample_heading(line));
    let has_examples = has("입출력예") || (has(DESCRIPTION) && lines.iter().any(|line| heads_examples(line)));
    (has_examples && !has("예제입력"))
        || (has(DESCRIPTION) && is_sql(lines))
        || above_samples.any(|line| tables::is_certain_head(line))
}

fn is_sql(lines: &[&str]) -> bool {
    lines.iter().any(|line| line.contains("SQL")) && !lines.iter().any(|line| tables::is_certain_head(line))
}

pub(crate) fn title<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let is_below = |line: &&str| unmarked(line) == THEME_SWITCH || letters(line) == DESCRIPTION;
    let above = &lines[..lines.iter().position(is_below)?];
    above.iter().rev().map(|line| unmarked(line)).find(|line| !line.is_empty())
}

pub(crate) fn read(lines: &[&str]) -> Result<Form> {
    let lines = statement_in(lines);
    if is_sql(lines) {
        return Err(sql_problem());
    }
    let heading = lines.iter().position(|line| heads_examples(line));
    let below = heading.map_or(&[][..], |heading| &lines[heading + 1..]);
    let below = &below[below.iter().take_while(|line| line.trim().is_empty()).count()..];
    let labelled = labelled_examples(below);
    let is_output_only = heading.is_some_and(|heading| letters(lines[heading]) == OUTPUT_ONLY);
    let examples = if !is_output_only && below.first().is_some_and(|line| tables::is_head(line)) {
        tables::read(below)?
    } else if let Some(head) = lines.iter().rposition(|line| tables::is_certain_head(line)) {
        tables::read(&lines[head..])?
    } else if !labelled.rows.is_empty() {
        labelled
    } else {
        return stdin_samples(below, is_output_only).map(Form::Stdin).ok_or_else(no_examples);
    };
    let [limits, accuracy_limits] = limits(lines);
    let (hints, warnings) = (Hints::default(), Vec::new());
    Ok(Form::Function(Statement {
        site: Site::Programmers,
        prose: lines.join("\n").to_lowercase().replace('`', ""),
        task: task(lines),
        examples,
        limits,
        accuracy_limits,
        hints,
        warnings,
    }))
}

/// Cuts off the site's menus above the statement, and the editor or BaekjoonHub's credit below it.
fn statement_in<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let is_end = |line: &&str| {
        let line = unmarked(line).to_ascii_lowercase();
        line.starts_with("출처: 프로그래머스") || (line.starts_with("solution.") && !line.contains(' '))
    };
    let lines = &lines[lines.iter().position(|line| letters(line) == DESCRIPTION).unwrap_or(0)..];
    &lines[..lines.iter().position(is_end).unwrap_or(lines.len())]
}

fn stdin_samples(lines: &[&str], is_output_only: bool) -> Option<Vec<NewCase>> {
    // Notices about corrections to the problem start with ※, and follow the last output.
    let count = lines.iter().take_while(|line| !unmarked(line).starts_with('※')).count();
    let text = lines[..count].join("\n");
    if !is_output_only {
        return pasted::read(&text).ok().map(|read| read.samples);
    }
    let output = format!("{}\n", text.trim_end()).into_bytes();
    if count > 0 { Some(vec![NewCase { output: Some(output), ..NewCase::default() }]) } else { None }
}

/// Reads examples that are pairs of lines, such as `입력: [1, 2]` and `출력: 3`.
fn labelled_examples(lines: &[&str]) -> Examples {
    let after = |line: &str, label: &str| {
        unmarked(line).strip_prefix(label).map(str::to_owned).filter(|value| !value.is_empty())
    };
    let filled: Vec<&str> = lines.iter().copied().filter(|line| !line.trim().is_empty()).collect();
    let example = |pair: &[&str]| {
        let (input, answer) = (after(pair[0], "입력:")?, after(pair[1], "출력:")?);
        let arguments = split_outside(&input, |c| c == ',').into_iter().map(str::to_owned).collect();
        Some(Example { arguments, answer })
    };
    let rows: Vec<Example> = filled.windows(2).filter_map(example).collect();
    Examples { names: vec![None; rows.first().map_or(0, |first| first.arguments.len())], rows }
}

fn heads_limits(line: &str) -> bool {
    LIMITS.iter().any(|heading| letters(line).ends_with(heading))
}

fn task(lines: &[&str]) -> Vec<String> {
    let goes_on =
        |line: &&&str| !heads_limits(line) && !heads_examples(line) && !tables::is_certain_head(line);
    lines.iter().take_while(goes_on).map(|line| unmarked(line).replace('`', "")).collect()
}

/// The lines of the problem's limits, and those of the smaller limits of its accuracy tests.
fn limits(lines: &[&str]) -> [Vec<String>; 2] {
    let (mut inside, mut limits) = (None, [Vec::new(), Vec::new()]);
    for line in lines.iter().take_while(|line| letters(line) != TEST_GROUPS) {
        let letters = letters(line);
        if heads_limits(line) {
            inside = Some(usize::from(letters.starts_with("정확성")));
        } else if heads_examples(line)
            || OTHER_HEADINGS.contains(&letters.as_str())
            || tables::is_certain_head(line)
        {
            inside = None;
        } else if let Some(kind) = inside.filter(|_| line.contains(char::is_alphanumeric)) {
            let line = unmarked(line).replace('`', "");
            // No sentence starts with 이하, so this line was broken off the one before it.
            match limits[kind].last_mut().filter(|_| line.starts_with("이하") || line.starts_with("이상"))
            {
                Some(start) => *start = format!("{start} {line}"),
                None => limits[kind].push(line),
            }
        }
    }
    limits
}
