//! A group of a package's cases, which becomes one subtask of the problem.

use std::path::Path;

use yaml_rust2::Yaml;

use crate::formats::yaml;
use crate::imported::cannot_judge;
use judge_base::error::{Error, Result};
use judge_base::names;
use judge_base::order::Order;
use judge_base::text::Text;
use judge_study::parse_number;
use judge_study::subtasks::Scoring;

pub(crate) const SAMPLE: &str = "sample";
pub(crate) const SECRET: &str = "secret";

pub(crate) struct Group {
    /// Its folder below `data/`, such as `secret/small`.
    pub path: String,
    pub points: f64,
    pub scoring: Scoring,
    /// The paths of the groups that must be passed for this one to score.
    pub requires: Vec<String>,
    /// More groups that must be passed. These may come later, and may include this one.
    pub only_if_passed: Vec<String>,
    /// Its cases, by name or pattern. `None` means every case below its folder.
    pub cases: Option<Vec<String>>,
    /// The score that the package's validator gives a perfect answer, if it gives scores.
    pub full_score: Option<f64>,
}

impl Group {
    pub(crate) fn of(path: &str, points: f64, scoring: Scoring) -> Group {
        Group {
            path: path.to_owned(),
            points,
            scoring,
            requires: Vec::new(),
            only_if_passed: Vec::new(),
            cases: None,
            full_score: None,
        }
    }

    /// The subtask's `cases`.
    pub(crate) fn patterns(&self) -> Vec<String> {
        self.cases.clone().unwrap_or_else(|| vec![format!("{}/*", self.path)])
    }
}

/// The cases that lie directly in `folder`, and its subfolders that have cases, both in order.
pub(crate) fn contents<'a>(folder: &str, cases: &'a [String]) -> (Vec<&'a str>, Vec<&'a str>) {
    let start = if folder.is_empty() { String::new() } else { format!("{folder}/") };
    let (mut own, mut folders) = (Vec::new(), Vec::new());
    for case in cases.iter().filter(|case| case.starts_with(&start)) {
        match case[start.len()..].find('/') {
            Some(end) => folders.push(&case[..start.len() + end]),
            None => own.push(case.as_str()),
        }
    }
    folders.order();
    folders.dedup();
    (own, folders)
}

/// The error for a settings file whose scoring subtasks cannot reproduce.
pub(crate) fn refusal(file: &Path, what: Text) -> Error {
    cannot_judge(Text::verbatim(format_args!("{}: {what}", names::shown(file))))
}

pub(crate) fn unbounded(file: &Path) -> Error {
    refusal(
        file,
        text!(
            "its score is unbounded, and a subtask needs a maximum",
            "점수에 상한이 없습니다. 서브태스크에는 배점이 있어야 합니다"
        ),
    )
}

/// The number at `key` of the settings in `file`, or `None` if the key is absent.
pub(crate) fn number(settings: &Yaml, key: &str, file: &Path) -> Result<Option<f64>> {
    let located = |cause| Text::verbatim(format_args!("{}: {key}: {cause}", names::shown(file))).into();
    yaml::scalar(&settings[key]).map(|typed| parse_number(&typed).map_err(located)).transpose()
}
