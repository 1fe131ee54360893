//! Reads a page that was copied from SWEA: its title, its limits for each language, and its one sample.

mod limits;
mod sample;

use super::page::{Page, starts_limits};
use super::samples::Pasted;
use crate::authoring::NewCase;
use judge_base::text::Text;
use judge_study::sites::Site;

/// `None` if the text is not from SWEA. It must have been through `names::composed` and `plain_spaces`.
pub(crate) fn read(text: &str) -> Option<Pasted> {
    let lines: Vec<&str> = text.lines().collect();
    let limits_at = lines.iter().position(|line| limits::states_time(line));
    let has_download =
        lines.windows(2).any(|pair| sample::is_download(pair[0].trim()) && pair[1].trim() == "출력");
    if (limits_at.is_none() && !has_download) || lines.iter().any(|line| starts_limits(line)) {
        return None;
    }
    let mut page = Page {
        site: Some(Site::Swea),
        title: lines[..limits_at.unwrap_or(0)].iter().find_map(|line| title(line)),
        memory_limit: lines.iter().find_map(|line| limits::memory(line)),
        is_from_other_site: true,
        statement: text.to_owned(),
        ..Page::default()
    };
    if let Some(at) = limits_at {
        (page.time_limit, page.language_time_limits) = limits::times(lines[at]);
    }
    let mut samples = Vec::new();
    match sample::whole(&lines) {
        Some((input, output)) => {
            samples.push(NewCase { input: input.into(), output: Some(output.into()), ..NewCase::default() });
        }
        None => {
            page.warnings.push(download_advice());
            page.first_tests = sample::first_tests(&lines);
        }
    }
    Some(Pasted { page, samples })
}

/// The title in a line such as `1234. 두 수의 합 D2`.
fn title(line: &str) -> Option<String> {
    let (number, rest) = line.trim().split_once(". ")?;
    if number.len() < 4 || number.parse::<u32>().is_err() {
        return None;
    }
    let without_level =
        rest.strip_suffix(|c: char| c.is_ascii_digit()).and_then(|rest| rest.strip_suffix(" D"));
    Some(without_level.unwrap_or(rest).trim().to_owned())
}

fn download_advice() -> Text {
    text!(
        "the page does not show its whole sample, so no case was made of it. Download the two files below the sample, and add them with --input-file input.txt --output-file output.txt",
        "페이지에 예제가 다 나와 있지 않아 케이스로 만들지 않았습니다. 예제 아래의 두 파일을 내려받아 --input-file input.txt --output-file output.txt로 추가하세요"
    )
}
