//! Finds the samples in text that was copied from a problem's page.

use super::problem_text::NewCase;
use crate::base::error::Result;

/// Headings of what follows the samples on common judges.
const CLOSING: [&str; 8] = ["힌트", "출처", "노트", "알고리즘분류", "note", "notes", "hint", "explanation"];

enum Heading {
    Input,
    Output,
    Other,
}

/// The kind of heading that a line is, and whether it says "sample" itself.
fn heading(line: &str) -> Option<(Heading, bool)> {
    let letters: String =
        line.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_digit() && !":#".contains(*c)).collect();
    let letters = letters.to_lowercase();
    let words = letters.trim_end_matches("copy").trim_end_matches("복사");
    let sample = ["sample", "example", "예제"].iter().find_map(|word| words.strip_prefix(word));
    match sample.unwrap_or(words) {
        "input" | "입력" => Some((Heading::Input, sample.is_some())),
        "output" | "출력" => Some((Heading::Output, sample.is_some())),
        word => CLOSING.contains(&word).then_some((Heading::Other, true)),
    }
}

/// The time and memory limit from the table at the top of a Baekjoon page.
pub fn limits(text: &str) -> Option<(&str, &str)> {
    let mut lines = text.lines().skip_while(|line| !line.starts_with("시간 제한\t메모리 제한"));
    let mut cells = lines.nth(1)?.split('\t').map(str::trim);
    Some((cells.next()?, cells.next()?))
}

pub fn samples(text: &str) -> Result<Vec<NewCase>> {
    // Where samples are called so, a bare "Input" heads the statement's description of it.
    let are_named = text.lines().any(|line| matches!(heading(line), Some((Heading::Input, true))));
    let mut sections: Vec<(Heading, Vec<&str>)> = Vec::new();
    let is_korean = text.contains("예제");
    for line in text.lines() {
        // A word like "Note" may be data: it ends only an output, and only in the page's language.
        let may_close = matches!(sections.last(), Some((Heading::Output, _))) && line.is_ascii() != is_korean;
        let counts = |(kind, is_named): &(Heading, bool)| match kind {
            Heading::Other => may_close,
            _ => *is_named || !are_named,
        };
        match (heading(line).filter(counts), sections.last_mut()) {
            (Some((kind, _)), _) => sections.push((kind, Vec::new())),
            (None, Some((_, body))) if body.is_empty() && ["Copy", "복사"].contains(&line.trim()) => {}
            (None, Some((_, body))) => body.push(line),
            (None, None) => {}
        }
    }
    let mut cases: Vec<NewCase> = Vec::new();
    for (kind, body) in sections {
        let data =
            format!("{}\n", body.join("\n").replace('\u{A0}', " ").trim_start_matches('\n').trim_end())
                .into_bytes();
        match (kind, cases.last_mut()) {
            (Heading::Input, _) => cases.push(NewCase { input: data, ..NewCase::default() }),
            (Heading::Output, Some(case)) => case.output = Some(data),
            _ => {}
        }
    }
    if cases.is_empty() || cases.iter().any(|case| case.output.is_none()) {
        bail!(
            "the pasted text needs a line `Sample Input` or `예제 입력 1` above each input, and a line `Sample Output` or `예제 출력 1` above its output",
            "붙여 넣은 글에는 입력마다 위에 `예제 입력 1`(또는 `Sample Input`) 줄이, 출력 위에 `예제 출력 1`(또는 `Sample Output`) 줄이 있어야 합니다"
        );
    }
    Ok(cases)
}
