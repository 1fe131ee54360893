//! Reads a statement from LeetCode.

use super::cells::{Nesting, outside_quotes, split_outside};
use super::{Example, Examples, Hints, Statement, no_examples, order_of, sql_problem, unmarked};
use crate::imported::cannot_judge;
use crate::sites::readme::numbered;
use judge_base::error::Result;
use judge_study::sites::Site;
use judge_values::function::is_identifier;

/// Phrases which show that the site does not pass an example's input straight to the function.
const NOT_THE_ARGUMENTS: [&str; 11] = [
    "can't access the",
    "only given to initialize",
    "and an object ",
    "not passed as a parameter",
    "not given these inputs",
    "not be given access to",
    "given an api",
    "pre-defined api",
    "this is an interactive problem",
    "class node {",
    "struct node {",
];
const SEVERAL_ANSWERS: [&str; 9] = [
    "return any",
    "any one answer",
    "any answer which",
    "both acceptable",
    "any of them will be",
    "also accepted",
    "also be accepted",
    "also a valid answer",
    "also valid outputs",
];
/// Words after "return" that mean a tree, and words that mean an array.
const TREES: [&str; 5] = ["root", "the binary tree", "the tree", "subtree", "ancestor"];
const ARRAYS: [&str; 5] = ["array", "values", "traversal", "list of", "the mode"];
/// A line that starts with one of these ends the list of limits.
const AFTER_LIMITS: [&str; 10] =
    ["Follow", "Seen this question", "Accepted", "Note:", "class ", "impl ", "/*", "var ", "```", ".spoiler"];

/// What follows a label such as `Input:` or `**Input:**` at the start of the line.
fn after_label<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let rest = unmarked(line).trim_start_matches('*').strip_prefix(label)?.trim_start_matches('*');
    let value = if rest.is_empty() { rest } else { rest.trim_start().strip_prefix(':')? };
    Some(value.strip_prefix("**").unwrap_or(value).trim())
}

/// Splits `k = 2` into its name and its value.
fn named(piece: &str) -> Option<(&str, &str)> {
    let (name, value) = piece.split_once('=')?;
    if is_identifier(name.trim()) { Some((name.trim(), value.trim())) } else { None }
}

/// Whether pasted text is from LeetCode. `Input:` alone is not enough, as other sites write it too.
pub(crate) fn is_page(lines: &[&str]) -> bool {
    let is_numbered = lines.iter().any(|line| after_label(line, "Example 1") == Some(""));
    let is_value = |input: &str| input.starts_with(['[', '"']) || named(input).is_some();
    examples(lines).iter().any(|(input, _)| is_numbered && (is_value(input) || is_table(input)))
        || lines.iter().filter_map(|line| after_label(line, "Input")).any(|input| named(input).is_some())
}

pub(crate) fn title<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let mut above = lines.iter().take_while(|line| !line.ends_with('.') && !line.contains("Example"));
    above.find_map(|line| Some(numbered(unmarked(line))?.1))
}

fn is_table(input: &str) -> bool {
    input.contains("+--") && input.contains("\n|")
}

/// The text of each input and output.
fn examples(lines: &[&str]) -> Vec<(String, String)> {
    let mut examples = Vec::new();
    let mut input: Option<Vec<&str>> = None;
    let mut lines = lines.iter().copied().filter(|line| !line.trim().is_empty() && !line.starts_with("```"));
    let plain = |lines: &[&str]| lines.join("\n").trim().trim_matches('`').to_owned();
    while let Some(line) = lines.next() {
        if let Some(first) = after_label(line, "Input") {
            input = Some(vec![first]);
        } else if let Some((first, input)) =
            after_label(line, "Output").and_then(|first| Some((first, input.take()?)))
        {
            let mut output = vec![if first.is_empty() { lines.next().unwrap_or_default() } else { first }];
            let mut nesting = Nesting::default();
            while nesting.stays_open(output[output.len() - 1]) {
                let Some(next) = lines.next() else { break };
                output.push(next);
            }
            examples.push((plain(&input), plain(&output)));
        } else if let Some(input) = &mut input {
            input.push(line);
        }
    }
    examples
}

pub(crate) fn read(lines: &[&str]) -> Result<Statement> {
    let prose = lines.join("\n").to_lowercase().replace(['*', '`'], "");
    let typed = examples(lines);
    refuse_other_kinds(&prose, typed.first().ok_or_else(no_examples)?)?;
    let has_code = |input: &str| input.contains(['{', '(']);
    if typed.iter().any(|(input, _)| has_code(&outside_quotes(input))) {
        bail!(
            "nothing was imported: this is a problem for JavaScript alone, whose examples hold objects or functions; the judge passes numbers, strings, arrays and nodes",
            "예제에 객체나 함수가 들어 있는 JavaScript 전용 문제여서 가져오지 않았습니다. 인자로는 수, 문자열, 배열, 노드만 넘길 수 있습니다"
        );
    }
    let (mut examples, mut has_changed_argument) = (Examples::default(), false);
    for (input, output) in &typed {
        let (names, mut arguments) = arguments(input);
        if examples.rows.is_empty() {
            examples.names = names;
        } else if let Some(order) = order_of(&examples.names, &names) {
            arguments = order.into_iter().map(|at| arguments[at].clone()).collect();
        }
        // An output such as `2, nums = [1,2,_]` has the returned value, and then a changed argument.
        let answer = match split_outside(output, |c| c == ',')[..] {
            [returned, changed] if named(changed).is_some() => returned,
            _ => output,
        };
        has_changed_argument |= answer.len() < output.len();
        examples.rows.push(Example { arguments, answer: answer.to_owned() });
    }
    let mut warnings = Vec::new();
    if has_changed_argument {
        warnings.push(text!(
            "the site's custom judge also checks the array that the function changed; here only the returned value is compared, so a wrong solution may get AC",
            "사이트의 전용 채점기는 함수가 바꾼 배열도 검사하지만 여기서는 반환값만 비교하므로 틀린 풀이도 AC를 받을 수 있습니다"
        ));
    }
    let (limits, hints) = (limits(lines), hints(&prose));
    Ok(Statement {
        site: Site::LeetCode,
        task: task(lines),
        accuracy_limits: Vec::new(),
        examples,
        limits,
        hints,
        warnings,
        prose,
    })
}

/// Refuses the kinds of problems that are not one function of plain values. It gets the first example.
fn refuse_other_kinds(prose: &str, (input, output): &(String, String)) -> Result<()> {
    if prose.contains("dataframe") {
        bail!(
            "nothing was imported: this is a pandas problem, and the judge has no type for a DataFrame",
            "pandas 문제여서 가져오지 않았습니다. DataFrame에 해당하는 타입이 없습니다"
        );
    }
    if is_table(input) {
        return Err(sql_problem());
    }
    let names_class = |line: &str| line.contains("implement the ") && line.trim_end().ends_with(" class:");
    let lists_calls = input.starts_with('[') && output.trim_start_matches(['[', ' ']).starts_with("null");
    let is_codec =
        ["deserialization algorithm", "decode algorithm"].iter().any(|words| prose.contains(words));
    if lists_calls || is_codec || prose.lines().any(names_class) {
        bail!(
            "nothing was imported: this is a design-a-class problem, whose examples call several methods; the judge calls one function",
            "클래스를 설계하는 문제여서 가져오지 않았습니다. 예제가 여러 메서드의 호출이지만 채점은 함수 하나만 호출합니다"
        );
    }
    match NOT_THE_ARGUMENTS.iter().find(|words| prose.contains(**words)) {
        Some(words) => Err(cannot_judge(text!(
            "the examples are not the function's arguments; the site builds those from them (the statement says \"{words}\")",
            "예제가 함수의 인자가 아니라, 사이트가 예제로부터 인자를 따로 만듭니다(문제의 \"{words}\" 부분)"
        ))),
        None => Ok(()),
    }
}

/// Splits `nums = [1,2], k = 3` into the names and the values.
fn arguments(input: &str) -> (Vec<Option<String>>, Vec<String>) {
    let mut arguments: Vec<(Option<String>, String)> = Vec::new();
    for piece in split_outside(input, |c| c == ',' || c == '\n') {
        match (named(piece), arguments.last_mut()) {
            (Some((name, value)), _) => arguments.push((Some(name.to_owned()), value.to_owned())),
            (None, Some((_, value))) if value.is_empty() => piece.clone_into(value),
            (None, _) => arguments.push((None, piece.to_owned())),
        }
    }
    arguments.into_iter().unzip()
}

fn hints(prose: &str) -> Hints {
    // The explanations of the examples could mislead us, so we read only the text above them.
    let task = prose.split("example 1").next().unwrap_or_default();
    let returned =
        task.split_once("return").map(|(_, rest)| rest.split(['.', '\n']).next().unwrap_or_default());
    let says = |all: &[&str]| all.iter().any(|words| task.contains(words));
    let returns =
        |all: &[&str]| returned.is_some_and(|returned| all.iter().any(|words| returned.contains(words)));
    Hints {
        returns_tree: returns(&TREES) && !returns(&ARRAYS),
        returns_array: returns(&ARRAYS),
        has_trees: says(&["binary tree", "binary search tree", "bst"]),
        has_linked_lists: says(&["linked list", "linked-list"]),
        is_in_place: says(&["not return anything", "not need to return anything", "not be returned"])
            || (returned.is_none() && says(&["in-place", "in place"])),
        several_answers: SEVERAL_ANSWERS.into_iter().find(|words| prose.contains(words)),
    }
}

fn task(lines: &[&str]) -> Vec<String> {
    let goes_on = |line: &&&str| {
        ["Example 1", "Example", "Input"].iter().all(|label| after_label(line, label).is_none())
    };
    lines.iter().take_while(goes_on).map(|line| unmarked(line).replace('`', "").replace("**", "")).collect()
}

fn limits(lines: &[&str]) -> Vec<String> {
    let below = lines.iter().skip_while(|line| after_label(line, "Constraints") != Some("")).skip(1);
    let goes_on = |line: &&&str| {
        let line = unmarked(line).trim_start_matches('*');
        !AFTER_LIMITS.iter().any(|start| line.starts_with(start)) && !line.starts_with("Definition for")
    };
    let limits = below.take_while(goes_on).map(|line| unmarked(line).replace('`', ""));
    limits.filter(|line| !line.is_empty()).collect()
}
