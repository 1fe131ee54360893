//! Recognises one file that lies in no study, as `judge 기능개발.java` needs.

use std::path::Path;

use super::catalog::Catalog;
use super::headers;
use super::matching::{self, Fit};
use super::recognition;
use super::site_votes::SiteVotes;
use super::source::Hints;
use super::survey::File;
use crate::known::signature::only_one_with_names_of;
use crate::known::titles::Name;
use crate::known::{self, Known};
use judge_base::names;
use judge_base::text::Text;
use judge_study::Study;
use judge_study::clues::{Clues, Days};
use judge_study::sites::Site;
use judge_study::words::plain;

/// Only this many folders above the file count. Those further up are the member's home and the like.
const MOST_FOLDERS: usize = 3;

/// Why a file was not recognised.
pub struct Unrecognised {
    /// How to name its problem.
    pub advice: Text,
    /// The file is a lone function, so it cannot run without a problem.
    pub is_function: bool,
    /// Its title or its function points at a known problem, which the advice names.
    pub has_candidates: bool,
}

/// The known problem that the path or a comment names. `path` is absolute.
pub fn recognise(study: &Study, path: &Path) -> Result<&'static Known, Unrecognised> {
    let whole = if path.is_dir() { path.to_owned() } else { path.with_extension("") };
    // Adopting reads a path from the study's root. Where a member keeps the study must not change the reason
    // why one of its files fits no problem.
    let is_unplaced = study.unplaced.iter().any(|unplaced| unplaced == path);
    let whole = if is_unplaced { study.relative(&whole) } else { names::of_path(&whole) };
    let parts: Vec<&str> = whole.rsplit('/').take(MOST_FOLDERS + 1).collect();
    let site = parts.iter().find_map(|part| Site::named_in(&plain(part)));
    let hints = Hints::of(study, path);
    let (mut bare, mut rivals) = (String::new(), Vec::new());
    let mut doubt = None;
    // The file's own name is tried first, so that a number in some folder's name cannot overrule it.
    for part in &parts {
        bare = if bare.is_empty() { (*part).to_owned() } else { format!("{part}/{bare}") };
        let bare = &site.map_or(bare.clone(), |site| format!("{}/{bare}", site.name()));
        let clues = Clues::read(bare, None, &Days::default());
        let (hints, readmes) = (hints.clone(), Vec::new());
        let mut file = File { path, bare, name_in_path: None, clues, hints, readmes, conflict: None };
        let mut catalog = Catalog::default();
        headers::mark_conflicts(std::slice::from_mut(&mut file), &catalog);
        match matching::fit_of(&file, &SiteVotes::default(), &mut catalog) {
            Fit::One(entry, _) => match catalog.entries[entry].known() {
                Some(known) => return Ok(known),
                None => break,
            },
            Fit::Several(entries) if rivals.is_empty() => {
                rivals.extend(entries.iter().filter_map(|&entry| catalog.entries[entry].known()));
            }
            Fit::None if doubt.is_none() => doubt = recognition::unconfirmed_title(&file),
            _ => {}
        }
    }
    if rivals.is_empty() {
        rivals.extend(only_one_with_names_of(&hints.solutions));
    }
    let has_candidates = !rivals.is_empty() || doubt.is_some();
    if !has_candidates {
        // The title is in the file's name, or else in its folder's.
        let mut titles = parts.iter().take(2).map(|part| Name::read(part).korean_key());
        rivals =
            titles.find(|title| !title.is_empty()).map(|title| known::nearest(&title)).unwrap_or_default();
    }
    let advice = match doubt.filter(|_| rivals.is_empty()) {
        Some(doubt) => text!(
            "{}: {doubt}. Correct the code, or add --problem with the name of the problem that it solves",
            "{}: {doubt}. 코드를 고치거나, --problem 뒤에 이 파일이 푸는 문제의 이름을 붙이세요",
            names::shown(path)
        ),
        None => advice(path, &rivals),
    };
    Err(Unrecognised { advice, is_function: hints.is_function, has_candidates })
}

fn advice(path: &Path, candidates: &[&Known]) -> Text {
    let shown = names::shown(path);
    let advice = text!(
        "{shown}: its name and comments tell no problem of the bank. Add --problem with the problem's title or a name such as programmers-42586 or swea-1206, put its address in a comment, or name the file after it. `judge list --bank` shows the problems",
        "{shown}: 파일 이름과 주석으로는 문제 은행의 어느 문제인지 알 수 없습니다. --problem 뒤에 문제 제목이나 programmers-42586, swea-1206 같은 이름을 붙이거나, 주석에 문제 주소를 적거나, 파일 이름을 문제 제목으로 지으세요. 문제 목록은 `judge list --bank`로 볼 수 있습니다"
    );
    if candidates.is_empty() {
        return advice;
    }
    advice.above(text!("It may be:", "이 문제일 수 있습니다:")).above(known::listed(candidates))
}
