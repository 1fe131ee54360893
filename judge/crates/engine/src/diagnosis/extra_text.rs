//! Recognises an output that holds the right answer, with a prompt or debug output around it.

use std::collections::HashSet;

use super::outputs::Outputs;
use judge_languages::hints::{Code, Diagnosis, Place, cited};

const LABEL_WORDS: [&str; 8] = ["debug", "enter", "input", "answer", "result", "입력", "정답", "결과"];
/// Every printed line is searched for every label, so their number is limited.
const MOST_LABELS: usize = 64;

/// A part of a string in the source that reads like a prompt or a caption, such as `Answer:`.
struct Label {
    text: String,
    place: Place,
}

pub(crate) fn find(code: &Code<'_>, outputs: Outputs<'_>) -> Option<Diagnosis> {
    let [expected, printed] = outputs.lines();
    if expected.is_empty() {
        return None;
    }
    let labels = labels(code, outputs.expected);
    let are_labelled = |extras: &[&str]| extras.iter().all(|extra| first_label_in(&labels, extra).is_some());

    // First assume that the extra text is on lines of its own, then that it shares lines with the answer.
    let whole_line = |want: &str, line| outputs.agree(want, line).then_some("");
    let extras = match without_answer(&expected, &printed, &whole_line) {
        Some(extras) if are_labelled(&extras) || are_debug_values(code, &expected, &printed, &extras) => {
            extras
        }
        _ if ends_with_answer(&labels, &expected, &printed) => {
            without_answer(&expected, &printed, &|want, line| label_beside(&labels, want, line))
                .filter(|extras| are_labelled(extras))?
        }
        _ => return None,
    };
    let first = extras.first()?;
    let shown = cited(first);
    let what = text!(
        "The right answer is there, but with extra text: `{shown}`",
        "정답은 들어 있지만 불필요한 출력이 섞여 있습니다: `{shown}`"
    );
    let advice = text!(
        "Print only the answer: remove prompts and debug prints, or send them to stderr.",
        "답만 출력하세요. 입력 안내 문구와 디버그 출력은 지우거나 stderr로 보내세요."
    );
    Some(code.diagnosis(first_label_in(&labels, first).map(|label| label.place), what, Some(advice)))
}

/// The label that comes first in `text`. Of two that start at the same place, the longer one counts.
fn first_label_in<'l>(labels: &'l [Label], text: &str) -> Option<&'l Label> {
    let present = labels.iter().filter(|label| text.contains(&label.text));
    present.min_by_key(|label| (text.find(&label.text), usize::MAX - label.text.len()))
}

/// Whether the last line with a value holds a line of the answer. In `i = 5` followed by `Answer: 6`,
/// the real answer is the wrong 6, and the right 5 is there only by chance.
fn ends_with_answer(labels: &[Label], expected: &[&str], printed: &[&str]) -> bool {
    let has_value = |line: &&&str| {
        line.contains(|digit: char| digit.is_ascii_digit()) || first_label_in(labels, line).is_none()
    };
    match printed.iter().rfind(has_value) {
        Some(last) => expected.iter().any(|want| label_beside(labels, want, last).is_some()),
        None => true,
    }
}

/// Takes the answer's lines out of `printed`, from the last to the first, and gives what is left.
/// It is `None` if a line of the answer is missing.
///
/// `rest_of_line(want, line)` gives what else `line` holds, or `None` if it does not hold `want`.
fn without_answer<'a>(
    expected: &[&str],
    printed: &[&'a str],
    rest_of_line: &dyn Fn(&str, &'a str) -> Option<&'a str>,
) -> Option<Vec<&'a str>> {
    let (mut wanted, mut extras) = (expected.to_vec(), Vec::new());
    for &line in printed.iter().rev() {
        match wanted.last().and_then(|want| rest_of_line(want, line)) {
            Some(rest) => {
                wanted.pop();
                if !rest.is_empty() {
                    extras.push(rest);
                }
            }
            None => extras.push(line),
        }
    }
    extras.reverse();
    wanted.is_empty().then_some(extras)
}

/// The label that stands right before or after `want` in this line. It is empty if the line is just `want`.
fn label_beside<'a>(labels: &[Label], want: &str, line: &'a str) -> Option<&'a str> {
    let may_precede = |text: &str| text.is_empty() || labels.iter().any(|label| text.ends_with(&label.text));
    let (before, after) = line.rsplit_once(want)?;
    let (before, after) = (before.trim(), after.trim());
    let may_follow = after.is_empty() || labels.iter().any(|label| label.text == after);
    if !may_precede(before) || !may_follow {
        return None;
    }
    Some(if before.is_empty() { after } else { before })
}

/// Whether extra lines without any label are debug output. They could also be surplus answers, so the
/// output must end with the answer, the source must print in more than one place, and the lines must
/// look unlike the answer.
fn are_debug_values(code: &Code<'_>, expected: &[&str], printed: &[&str], extras: &[&str]) -> bool {
    let printers = code.hints.idioms().printers;
    let printing_places = code.suffixes().filter(|(_, tokens)| printers.contains(&tokens[0].text)).count();
    if printing_places < 2 || printed.last() != expected.last() {
        return false;
    }
    let shape = |line: &&str| (line.split_whitespace().count(), line.starts_with(['[', '{', '(']));
    let answer_shapes: HashSet<_> = expected.iter().map(shape).collect();
    let has_other_shape = extras.iter().all(|extra| {
        !answer_shapes.contains(&shape(extra))
            && extra.contains(|mark: char| mark.is_ascii_digit() || mark == '[')
    });
    // Many numbers before a single answer are the steps of a loop.
    let are_loop_steps =
        expected.len() == 1 && extras.len() > 1 && extras.iter().all(|line| line.parse::<f64>().is_ok());
    has_other_shape || are_loop_steps
}

fn labels(code: &Code<'_>, expected: &str) -> Vec<Label> {
    let mut labels = Vec::new();
    for (index, file) in code.files.iter().enumerate() {
        for (at, token) in file.tokens.iter().enumerate() {
            let Some(string) = token.unquoted() else { continue };
            let is_prompt = at >= 2 && code.hints.idioms().prompters.contains(&file.tokens[at - 2].text);
            // A word alone may be one of the problem's other answers, such as `IMPOSSIBLE`. It is a
            // caption only if a value is printed with it.
            let is_caption = string.contains(['{', '%']) || string.ends_with(' ');
            for piece in literal_pieces(string) {
                let is_label = is_prompt
                    || reads_like_label(piece)
                    || (is_caption && piece.contains(char::is_alphabetic));
                if is_label && !piece.is_empty() && !expected.contains(piece) {
                    labels.push(Label {
                        text: piece.to_owned(),
                        place: Place { file: index, line: token.line },
                    });
                }
            }
        }
    }
    labels.truncate(MOST_LABELS);
    labels
}

fn reads_like_label(text: &str) -> bool {
    let lower = text.to_lowercase();
    text.contains([':', '=', '?', '>']) || LABEL_WORDS.iter().any(|word| lower.contains(word))
}

/// The parts of a string that are printed as they stand: those between its escapes and placeholders.
/// For `sum = %d\n` that is `sum =`.
fn literal_pieces(string: &str) -> Vec<&str> {
    let (mut pieces, mut rest) = (Vec::new(), string);
    while let Some(at) = rest.find(['\\', '%', '{']) {
        pieces.push(rest[..at].trim_end_matches('$').trim());
        let after = &rest[at + 1..];
        let last_of_placeholder = match &rest[at..=at] {
            "{" => after.find('}'),
            "%" => after.find(|letter: char| letter.is_ascii_alphabetic() && letter != 'l'),
            _ => after.starts_with(|escaped: char| escaped.is_ascii()).then_some(0),
        };
        rest = last_of_placeholder.map_or(after, |last| &after[last + 1..]);
    }
    pieces.push(rest.trim());
    pieces
}
