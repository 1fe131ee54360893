//! Cuts a statement into sentences, and says which section each is in.

use super::commands::Command;
use judge_inputs::without_bullet;

/// Real statements are far below these sizes. A larger text gets no proposal, so that it stays quick.
const MOST_CHARACTERS: usize = 30_000;
const MOST_SENTENCES: usize = 400;
const LONGEST_SENTENCE: usize = 3000;
const LONGEST_HEADING: usize = 40;
/// SWEA lists the limits on time and memory among those on the input.
const RESOURCES: [&str; 4] = ["시간제한", "시간:", "메모리:", "메모리제한"];
/// SWEA breaks long sentences into lines. A line that ends with one of these goes on in the next.
const OPEN_ENDINGS: [char; 7] = ['는', '의', '인', '와', '과', '을', '를'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    /// The problem's own text, which sometimes has limits too.
    Story,
    Input,
    Limits,
    Output,
}

pub(super) struct Sentence {
    pub text: String,
    pub section: Section,
    /// It is on a line such as `push X: …`, which may describe a command.
    pub is_of_command: bool,
}

/// Each heading in lower case and without blanks. `None` is a section that says nothing of the input.
const HEADINGS: [(&str, Option<Section>); 5] = [
    ("문제 문제설명 problem problemstatement description", Some(Section::Story)),
    ("입력 입력형식 입력설명 입력조건 input inputformat inputspecification", Some(Section::Input)),
    ("제한 제한사항 제한조건 제약 제약사항 제약조건 constraints limits", Some(Section::Limits)),
    ("출력 출력형식 출력설명 출력조건 output outputformat outputspecification", Some(Section::Output)),
    ("서브태스크 부분문제 subtasks 힌트 노트 note 예제 example examples 출처", None),
];

/// `statement` is the text above the samples. There are no sentences if it has no section on the input.
pub(super) fn of_statement(statement: &str) -> Vec<Sentence> {
    let (mut sentences, mut section, mut characters) = (Vec::new(), Some(Section::Story), 0);
    let (mut has_input, mut unfinished) = (false, String::new());
    for line in statement.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match (heading(line), section) {
            // On SWEA, a second 입력 stands above the sample.
            (Some(Some(Section::Input)), _) if has_input => break,
            (Some(next), _) => {
                // What stands above the heading 문제 is the site's menu.
                if next == Some(Section::Story) && !has_input {
                    sentences.clear();
                }
                has_input |= next == Some(Section::Input);
                sentences.extend(sentences_in(&std::mem::take(&mut unfinished), Section::Input));
                section = next;
            }
            (None, Some(_))
                if RESOURCES.iter().any(|start| without_bullet(line).replace(' ', "").starts_with(start)) => {
            }
            (None, Some(section)) => {
                characters += line.chars().count();
                if characters > MOST_CHARACTERS || sentences.len() > MOST_SENTENCES {
                    return Vec::new();
                }
                unfinished = format!("{unfinished} {}", without_bullet(line));
                if section != Section::Input || !line.ends_with(OPEN_ENDINGS) {
                    sentences.extend(sentences_in(&std::mem::take(&mut unfinished), section));
                }
            }
            (None, None) => {}
        }
    }
    sentences.extend(sentences_in(&unfinished, Section::Input));
    let is_modest = sentences.len() <= MOST_SENTENCES
        && sentences.iter().all(|sentence| sentence.text.len() <= LONGEST_SENTENCE);
    if has_input && is_modest { sentences } else { Vec::new() }
}

fn sentences_in(line: &str, section: Section) -> Vec<Sentence> {
    let is_of_command = section != Section::Output && Command::at_start(line).is_some();
    split(line).map(|text| Sentence { text: text.to_owned(), section, is_of_command }).collect()
}

fn heading(line: &str) -> Option<Option<Section>> {
    if line.len() > LONGEST_HEADING {
        return None;
    }
    let letters = line.replace(|c: char| c.is_whitespace() || "#[]<>*:".contains(c), "").to_lowercase();
    HEADINGS
        .iter()
        .find(|(names, _)| names.split(' ').any(|name| name == letters))
        .map(|(_, section)| *section)
}

/// The `(1 ≤ N ≤ 9)` after a full stop belongs to the sentence before it, and not to the words in `rest`.
fn is_formula_of_its_own(start: &str, rest: &str) -> bool {
    let has_sign = start.contains(['≤', '<', '≠']) || start.contains("\\le");
    start.trim_start_matches([' ', '$']).starts_with('(')
        && has_sign
        && rest.trim_start_matches('$').starts_with(' ')
        && rest.trim_start_matches([' ', '$']).starts_with(char::is_alphabetic)
}

/// Splits a line after each full stop that is outside brackets.
fn split(line: &str) -> impl Iterator<Item = &str> {
    let mut ends = Vec::new();
    let (mut depth, mut before) = (0_usize, ' ');
    for (at, character) in line.char_indices() {
        match character {
            '(' => depth += 1,
            ')' | ']' => {
                depth = depth.saturating_sub(1);
                let start = ends.last().copied().unwrap_or(0);
                if depth == 0 && is_formula_of_its_own(&line[start..at], &line[at + 1..]) {
                    ends.push(at + 1 + usize::from(line[at + 1..].starts_with('$')));
                }
            }
            '.' => {
                let next = line[at + 1..].strip_prefix(' ').and_then(|rest| rest.trim_start().chars().next());
                let ends_english = (before.is_alphanumeric() || ")$'\"’”".contains(before))
                    && next.is_some_and(|next| next.is_alphabetic() || "$(".contains(next));
                if depth == 0 && ("다오자".contains(before) || ends_english) {
                    ends.push(at + 1);
                }
            }
            _ => {}
        }
        // A bracket in quotes is a character of the input.
        if character == '(' && "'\"‘“".contains(before) {
            depth -= 1;
        }
        before = character;
    }
    ends.push(line.len());
    let mut start = 0;
    ends.into_iter()
        .map(move |end| line[std::mem::replace(&mut start, end)..end].trim())
        .filter(|text| !text.is_empty())
}
