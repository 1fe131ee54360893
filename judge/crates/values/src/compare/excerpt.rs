//! Cuts small pieces out of texts of any size, escaped so that a report can show them.

use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{DiffOp, DiffTag};

use super::contrast;
use super::difference::{Difference, is_space, skip_spaces, token_around};
use judge_base::visible;

const CONTEXT_LINES: usize = 2;
/// The diff looks at this many lines from the first difference on, so long texts do not make it slow.
const WINDOW_LINES: usize = 40;
const MOST_CHANGED_PER_SIDE: usize = 4;
const MOST_DIFF_LINES: usize = 10;
const LINE_BYTES: usize = 100;
const TOKEN_CHARACTERS: usize = 40;
const HEAD_LINES: usize = 6;
const TAIL_LINES: usize = 8;

/// One line of a diff between the answer and the output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiffLine {
    pub side: Side,
    /// The line's number in the text that it comes from, counted from 1.
    pub number: usize,
    pub text: String,
}

/// Which of the two texts has a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Both,
    Expected,
    Printed,
}

/// The first few lines, then `…` if there are more.
pub fn head(text: &[u8]) -> Vec<String> {
    first_lines(text, HEAD_LINES)
}

/// The first lines, then `…` if there are more.
pub fn first_lines(text: &[u8], count: usize) -> Vec<String> {
    let mut lines = lines_from(text, 0);
    let mut shown: Vec<String> = lines.by_ref().take(count).map(|line| show(line, 0)).collect();
    if lines.next().is_some() {
        shown.push("…".to_owned());
    }
    shown
}

/// A few lines of `text` at the line and column where the byte `at` stands in `other`. A line number
/// comes first if they do not start the text.
pub fn at_same_place(text: &[u8], other: &[u8], at: usize) -> Vec<String> {
    let (number, column) = (line_number(other, at), at - line_start(other, at));
    let first = if number <= HEAD_LINES { 1 } else { number };
    let mut shown = if first == 1 { Vec::new() } else { vec![format!("… {number}:")] };
    let mut lines = (1..).zip(lines_from(text, 0)).skip(first - 1);
    for (each, line) in lines.by_ref().take(HEAD_LINES) {
        shown.push(show(line, if each == number { column.min(line.len()) } else { 0 }));
    }
    if lines.next().is_some() {
        shown.push("…".to_owned());
    }
    shown
}

/// The last lines of a log, after `…` if there are more.
pub fn tail(log: &str) -> Vec<String> {
    let mut lines = log.trim().lines().rev();
    let mut shown: Vec<String> =
        lines.by_ref().take(TAIL_LINES).map(|line| visible::shorten(&visible::block(line), 160)).collect();
    if lines.next().is_some() {
        shown.push("…".to_owned());
    }
    shown.reverse();
    shown
}

/// The token at a difference; `None` past the end of the text. A long one is cut around the difference.
pub fn token_at(text: &[u8], at: usize) -> Option<String> {
    let is_inside = at > 0 && !is_space(text[at - 1]);
    let at = if is_inside { at } else { skip_spaces(text, at, true) };
    let token = token_around(text, 0, at);
    if token.is_empty() {
        return None;
    }
    Some(contrast::around(&text[token.clone()], at - token.start, TOKEN_CHARACTERS))
}

/// Which character of its line the byte at `at` is, counted from 1. It is `None` unless the token
/// there is too long to be shown whole.
pub fn column_in_long_token(text: &[u8], at: usize) -> Option<usize> {
    let characters = |bytes: &[u8]| bytes.iter().filter(|&byte| byte & 0xC0 != 0x80).count();
    let is_long = characters(&text[token_around(text, 0, at)]) > TOKEN_CHARACTERS;
    is_long.then(|| characters(&text[line_start(text, at)..at]) + 1)
}

fn line_start(text: &[u8], at: usize) -> usize {
    memchr::memrchr(b'\n', &text[..at]).map_or(0, |newline| newline + 1)
}

/// The number of the line that has the byte at `at`, counted from 1.
pub fn line_number(text: &[u8], at: usize) -> usize {
    memchr::memchr_iter(b'\n', &text[..at]).count() + 1
}

/// `similar::capture_diff_slices` gives the same, but makes the first build compile all of its algorithms.
fn edits(old: &[&[u8]], new: &[&[u8]]) -> Vec<DiffOp> {
    let mut found = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut found, old, 0..old.len(), new, 0..new.len());
    found.into_inner().into_inner().into_ops()
}

/// A diff of the lines around the first difference. Blanks at line ends count only if `exact` is set.
pub fn diff(expected: &[u8], printed: &[u8], at: Difference, exact: bool) -> Vec<DiffLine> {
    let (old, new) = (Window::new(expected, at.expected), Window::new(printed, at.printed));
    let mut lines = old.context();
    let operations = edits(&old.keys(exact), &new.keys(exact));
    for (position, operation) in operations.iter().enumerate() {
        let (tag, old_range, new_range) = operation.as_tag_tuple();
        if tag != DiffTag::Equal {
            let is_cut = old_range.len().max(new_range.len()) > MOST_CHANGED_PER_SIDE;
            lines.extend(old_range.take(MOST_CHANGED_PER_SIDE).map(|index| old.line(index, Side::Expected)));
            lines.extend(new_range.take(MOST_CHANGED_PER_SIDE).map(|index| new.line(index, Side::Printed)));
            if is_cut {
                break;
            }
        } else if position == 0 {
            // The first lines look equal, so they differ in their endings or in a token that moved to
            // another line. They are shown anyway, since the diff must not be empty.
            lines.extend([old.line(0, Side::Expected), new.line(0, Side::Printed)]);
            break;
        } else {
            lines.extend(old_range.clone().take(CONTEXT_LINES).map(|index| old.line(index, Side::Both)));
            if old_range.len() > CONTEXT_LINES || lines.len() >= MOST_DIFF_LINES {
                break;
            }
        }
    }
    lines
}

/// The lines of one text from its first difference on.
struct Window<'a> {
    before: &'a [u8],
    lines: Vec<&'a [u8]>,
    first_number: usize,
    column: usize,
}

impl<'a> Window<'a> {
    fn new(text: &'a [u8], at: usize) -> Window<'a> {
        let start = line_start(text, at);
        Window {
            before: &text[..start],
            lines: lines_from(text, start).take(WINDOW_LINES).collect(),
            first_number: line_number(text, start),
            column: at - start,
        }
    }

    /// The lines as the diff compares them.
    fn keys(&self, exact: bool) -> Vec<&'a [u8]> {
        self.lines.iter().map(|line| if exact { line } else { line.trim_ascii_end() }).collect()
    }

    /// The last few lines before the window.
    fn context(&self) -> Vec<DiffLine> {
        let start =
            memchr::memrchr_iter(b'\n', self.before).nth(CONTEXT_LINES).map_or(0, |newline| newline + 1);
        let lines: Vec<&[u8]> = lines_from(self.before, start).collect();
        let numbers = self.first_number - lines.len()..;
        numbers
            .zip(lines)
            .map(|(number, line)| DiffLine { side: Side::Both, number, text: show(line, 0) })
            .collect()
    }

    fn line(&self, index: usize, side: Side) -> DiffLine {
        let focus = if index == 0 { self.column } else { 0 };
        DiffLine { side, number: self.first_number + index, text: show(self.lines[index], focus) }
    }
}

fn lines_from(text: &[u8], start: usize) -> impl Iterator<Item = &[u8]> {
    let mut rest = &text[start..];
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end = memchr::memchr(b'\n', rest).unwrap_or(rest.len());
        let line = &rest[..end];
        rest = &rest[rest.len().min(end + 1)..];
        Some(line)
    })
}

/// The part of a line around the byte `focus`, escaped. Spaces at its end are shown as dots.
fn show(line: &[u8], focus: usize) -> String {
    // A cut must not split a character. In UTF-8, up to three bytes of the form 10xxxxxx continue one.
    let character_start = |mut at: usize| {
        for _ in 0..3 {
            at -= usize::from(at > 0 && line.get(at).is_some_and(|byte| byte & 0xC0 == 0x80));
        }
        at
    };
    let start =
        if line.len() > LINE_BYTES { character_start(focus.saturating_sub(LINE_BYTES / 3)) } else { 0 };
    let end = character_start(line.len().min(start + LINE_BYTES));
    let text = visible::data(&line[start..end]);
    let before = if start > 0 { "…" } else { "" };
    if end < line.len() {
        return format!("{before}{text}…");
    }
    let body = text.trim_end_matches(' ');
    format!("{before}{body}{}", "·".repeat(text.len() - body.len()))
}
