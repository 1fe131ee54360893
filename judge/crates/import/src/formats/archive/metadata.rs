//! Reads a problem's `metadata.yaml`: its title, address, limits and authors.

use std::path::{Path, PathBuf};
use std::time::Duration;

use yaml_rust2::Yaml;

use crate::formats::yaml;
use crate::imported::{Imported, with_unit};
use judge_base::error::Result;
use judge_base::names;
use judge_base::order::Order;
use judge_base::text::Text;
use judge_base::units::{parse_size_limit, parse_time_limit};
use judge_study::{Study, keys};

pub(crate) const METADATA: &str = "metadata.yaml";
/// Keys that tell the archive's `metadata.yaml` from another tool's file of that name.
const OWN_KEYS: [&str; 5] = ["externalLink", "timeLimitMs", "memoryLimitMb", "isSpecialJudge", "outputOnly"];
const COMMON_KEYS: [&str; 3] = ["title", "authors", "codes"];
/// What testcase-ac lets a program print, on every problem.
const OUTPUT_LIMIT: &str = "80MB";
const LONGEST_HELPER_TIME: Duration = Duration::from_secs(3600);
/// The default of `helper_time_limit`. We write that key only if helpers need longer.
const USUAL_HELPER_TIME: Duration = Duration::from_secs(10);

pub(crate) struct Metadata {
    path: PathBuf,
    mapping: Yaml,
    /// Several answers are right, so the problem needs a checker.
    pub is_special_judge: bool,
    /// The problem has no input.
    pub is_output_only: bool,
}

impl Metadata {
    /// Whether the folder has such a file. We search its text instead of parsing it, so that a
    /// broken file is still recognised, and its error is reported.
    pub(crate) fn lies_in(folder: &Path) -> bool {
        yaml::text(&folder.join(METADATA)).is_ok_and(|text| OWN_KEYS.iter().any(|key| text.contains(key)))
    }

    pub(crate) fn read(folder: &Path) -> Result<Metadata> {
        let path = folder.join(METADATA);
        let mapping = yaml::read(&path)?;
        let flag = |key: &str| match &mapping[key] {
            Yaml::BadValue | Yaml::Null => Ok(false),
            value => value.as_bool().ok_or_else(|| {
                let path = names::shown(&path);
                text!(
                    "{path}: `{key}` must be true or false",
                    "{path}: `{key}`은(는) true나 false여야 합니다"
                )
            }),
        };
        let (is_special_judge, is_output_only) = (flag("isSpecialJudge")?, flag("outputOnly")?);
        Ok(Metadata { path, mapping, is_special_judge, is_output_only })
    }

    /// The author of each file that has one listed, after the file's name and in the order of those.
    pub(crate) fn authors(&self) -> Vec<(String, String)> {
        let listed = yaml::entries(&self.mapping["authors"]);
        let mut authors =
            Vec::from_iter(listed.filter_map(|(file, author)| Some((file, yaml::scalar(author)?))));
        authors.order();
        authors
    }

    /// Whether the metadata asks for a particular compiler for this file, such as C++14 or PyPy.
    pub(crate) fn pins_language_of(&self, file: &str) -> bool {
        !self.mapping["codes"][file].is_badvalue()
    }

    pub(crate) fn carry(&self, study: &Study, imported: &mut Imported) -> Result<()> {
        let Imported { problem, warnings } = imported;
        problem.set_title(&yaml::scalar(&self.mapping["title"]).unwrap_or_default());
        if let Some(url) = yaml::scalar(&self.mapping["externalLink"]).filter(|url| !url.is_empty()) {
            problem.set_url(study, &url);
        }
        let known = || OWN_KEYS.into_iter().chain(COMMON_KEYS);
        for (key, _) in yaml::entries(&self.mapping).filter(|(key, _)| known().all(|known| known != key)) {
            let suggestion = names::suggestion(&key, known());
            warnings.push(text!(
                "{METADATA}: unknown key `{key}` was ignored{suggestion}",
                "{METADATA}: 알 수 없는 키 `{key}`은(는) 무시했습니다{suggestion}"
            ));
        }
        // The archive writes 0 for a limit that it does not know.
        let mut limit = |field: &str, unit: &str, default: &str| {
            let stated = yaml::scalar(&self.mapping[field]).filter(|number| number != "0");
            stated.map(|number| with_unit(number, unit)).unwrap_or_else(|| {
                warnings.push(text!(
                    "{METADATA} gives no `{field}`; the problem file has {default}, so check it",
                    "{METADATA}에 `{field}` 값이 없습니다. 문제 파일에 {default}를 적었으니 확인하세요"
                ));
                default.to_owned()
            })
        };
        let (time, memory) = (limit("timeLimitMs", "ms", "2s"), limit("memoryLimitMb", "MB", "256MB"));
        let located = |field: &str, cause: Text| {
            Text::verbatim(format_args!("{}: {field}: {cause}", names::shown(&self.path)))
        };
        let time_limit = parse_time_limit(&time).map_err(|cause| located("timeLimitMs", cause))?;
        parse_size_limit(&memory).map_err(|cause| located("memoryLimitMb", cause))?;
        problem.set(keys::TIME_LIMIT, time);
        problem.set(keys::MEMORY_LIMIT, memory);
        problem.set(keys::OUTPUT_LIMIT, OUTPUT_LIMIT);
        // A reference in Python may need all the time that Baekjoon gives it: three times the limit, and 2 s.
        let helper_time = (time_limit * 3 + Duration::from_secs(2)).min(LONGEST_HELPER_TIME);
        if helper_time > USUAL_HELPER_TIME {
            problem.set(keys::HELPER_TIME_LIMIT, format!("{}s", helper_time.as_secs()));
        }
        Ok(())
    }
}
