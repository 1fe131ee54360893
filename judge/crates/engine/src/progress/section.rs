//! Rewrites the board between two markers in a Markdown file, for `judge progress --update`. Every other
//! byte of the file stays as it is.

use std::ops::Range;
use std::path::Path;

use encoding_rs::Encoding;
use pulldown_cmark::{Event, Parser};

use judge_base::encoding::{decode, encode};
use judge_base::error::Result;
use judge_base::files;
use judge_base::names;
use judge_base::order::Order;
use judge_base::units::ByteSize;
use judge_study::{PROGRESS_END, PROGRESS_START};

const SIZE_LIMIT: ByteSize = ByteSize::megabytes(16);

/// A Markdown file, split at its markers.
pub struct Section<'a> {
    path: &'a Path,
    /// The bytes that are on disk.
    saved: Vec<u8>,
    encoding: &'static Encoding,
    line_end: &'static str,
    /// The text up to the end of the opening marker, and from the closing one on.
    around: [String; 2],
}

impl<'a> Section<'a> {
    /// A missing file counts as empty. A file without markers gets them at its end.
    pub fn read(path: &'a Path) -> Result<Section<'a>> {
        let shown = names::shown(path);
        files::resolve(files::parent(path))?;
        if !["md", "markdown", "txt", ""].contains(&names::extension(path).as_str()) {
            bail!(
                "{shown}: --update writes Markdown; name a file such as README.md",
                "{shown}: --update는 Markdown을 씁니다. README.md 같은 파일을 지정하세요"
            );
        }
        let saved = if path.exists() { files::read(path, SIZE_LIMIT)? } else { Vec::new() };
        let decoded = decode(&saved);
        let (encoding, mark) = (decoded.encoding, Encoding::for_bom(&saved).map_or("", |_| "\u{FEFF}"));
        if encode(&format!("{mark}{}", decoded.text), encoding).as_ref() != Some(&saved) {
            bail!(
                "{shown} holds bytes that are no text, and rewriting it would lose them; save it as UTF-8",
                "{shown}에 글자가 아닌 바이트가 있어 다시 쓰면 내용이 손상됩니다. UTF-8로 저장하세요"
            );
        }
        let mut text = decoded.text.into_owned();
        let first_end = &text[text.find(['\r', '\n']).unwrap_or(text.len())..];
        let line_end = ["\r\n", "\r"].into_iter().find(|end| first_end.starts_with(end)).unwrap_or("\n");
        if markers(&text).is_empty() {
            while !text.is_empty() && !text.ends_with(&line_end.repeat(2)) {
                text += line_end;
            }
            text += &format!("{PROGRESS_START}{line_end}{PROGRESS_END}{line_end}");
        }
        let inside = between(&text, &shown)?;
        let around = [format!("{mark}{}", &text[..inside.start]), text[inside.end..].to_owned()];
        Ok(Section { path, saved, encoding, line_end, around })
    }

    /// Puts `markdown` between the markers, and says whether that changed the file.
    pub fn update(&self, markdown: &str) -> Result<bool> {
        let [before, after] = &self.around;
        // A file in CP949 cannot hold every character. Such a character is written like `&#9989;`, which
        // Markdown shows correctly.
        let writable = |character: char| match encode(character.encode_utf8(&mut [0; 4]), self.encoding) {
            Some(_) => character.to_string(),
            None => format!("&#{};", character as u32),
        };
        let inside: String =
            format!("\n\n{markdown}\n").replace('\n', self.line_end).chars().map(writable).collect();
        match encode(&format!("{before}{inside}{after}"), self.encoding) {
            Some(updated) if updated != self.saved => files::replace(self.path, &updated).map(|()| true),
            _ => Ok(false),
        }
    }
}

/// Finds each marker and its position. A marker inside a code block or backticks does not count.
fn markers(text: &str) -> Vec<(usize, &'static str)> {
    // The parser does not always accept a lone CR as a line's end. These replacements keep every
    // position the same.
    let unified = text.replace("\r\n", " \n").replace('\r', "\n");
    let mut found = Vec::new();
    for (event, place) in Parser::new(&unified).into_offset_iter() {
        if matches!(event, Event::Html(_) | Event::InlineHtml(_)) {
            for marker in [PROGRESS_START, PROGRESS_END] {
                found.extend(
                    text[place.clone()].match_indices(marker).map(|(at, _)| (place.start + at, marker)),
                );
            }
        }
    }
    found.order();
    found
}

/// The place between the two markers, or an error that names the line of a misplaced one.
fn between(text: &str, shown: &str) -> Result<Range<usize>> {
    match markers(text)[..] {
        [(start, PROGRESS_START), (end, PROGRESS_END)] => Ok(start + PROGRESS_START.len()..end),
        [] => bail!(
            "{shown} ends inside a block of code; close it with ```",
            "{shown}이(가) 코드 블록 안에서 끝납니다. ```로 블록을 닫으세요"
        ),
        [(_, PROGRESS_START), (_, PROGRESS_END), (at, _), ..] | [(at, _), ..] => {
            let line = text[..at].matches('\n').count() + 1;
            bail!(
                "{shown}:{line}: the file needs one {PROGRESS_START}, and after it one {PROGRESS_END}",
                "{shown}:{line}: {PROGRESS_START} 하나와 그 뒤의 {PROGRESS_END} 하나만 있어야 합니다"
            )
        }
    }
}
