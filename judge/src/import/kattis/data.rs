//! A package's `data/`: its cases, and the validator arguments that hold for them.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use yaml_rust2::Yaml;

use super::Package;
use crate::base::error::Result;
use crate::base::{files, names};
use crate::import::{add_case_files, cannot_judge, yaml};
use crate::study::problem::CASE_SIZE_LIMIT;

/// What the settings of a folder of cases are called, in the 2025-09 format and before.
const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
const VALIDATOR_KEYS: [&str; 2] = ["output_validator_args", "output_validator_flags"];

impl Package<'_> {
    /// Returns the validator's arguments, which must be the same for every case.
    pub(super) fn carry_cases(&mut self) -> Result<Vec<String>> {
        let data = self.folder.join("data");
        let mut paths =
            [files::all_below(&data.join("sample"))?, files::all_below(&data.join("secret"))?].concat();
        if paths
            .iter()
            .flat_map(|path| path.ancestors().take_while(|above| *above != data))
            .any(|part| names::extension(part) == "files")
        {
            return Err(cannot_judge(text!(
                "its cases supply files (.files) besides standard input",
                "케이스가 표준 입력 외에 파일(.files)도 제공합니다"
            )));
        }
        paths.retain(|path| names::extension(path) == "in");

        let mut read = HashMap::new();
        let mut argument_lists = BTreeSet::new();
        for input in &paths {
            let answer = input.with_extension("ans");
            files::checked_size(input, CASE_SIZE_LIMIT)?;
            files::checked_size(&answer, CASE_SIZE_LIMIT)?;
            if !self.setting(input, &["args"], &mut read)?.is_empty() {
                return Err(cannot_judge(text!(
                    "its cases pass command-line arguments (`args`)",
                    "케이스가 명령줄 인자(`args`)를 전달합니다"
                )));
            }
            argument_lists.insert(self.setting(input, &VALIDATOR_KEYS, &mut read)?);
            let name = names::of_path(&input.strip_prefix(&data).unwrap_or(input).with_extension(""));
            add_case_files(&mut self.problem, self.folder, &name, [input, &answer])?;
        }
        let mut argument_lists = argument_lists.into_iter();
        match (argument_lists.next(), argument_lists.next()) {
            (Some(arguments), None) => {
                Ok([yaml::words(&self.metadata["validator_flags"]).unwrap_or_default(), arguments].concat())
            }
            (Some(one), Some(other)) => Err(cannot_judge(text!(
                "its cases use different validator arguments ({one:?} and {other:?}), and a problem here has one set",
                "케이스마다 검증기 인자가 다릅니다({one:?}, {other:?}). 여기서는 문제마다 한 가지만 쓸 수 있습니다"
            ))),
            (None, _) => bail!(
                "{}: found no case in sample/ or secret/",
                "{}: sample/이나 secret/에 케이스가 없습니다",
                names::shown(&data)
            ),
        }
    }

    /// A case's own value for one of `keys`, else that of the nearest folder above it.
    fn setting(&self, input: &Path, keys: &[&str], read: &mut HashMap<PathBuf, Yaml>) -> Result<Vec<String>> {
        let folders = input.ancestors().skip(1).take_while(|folder| *folder != self.folder);
        let groups = folders.flat_map(|folder| GROUP_FILES.map(|name| folder.join(name)));
        for path in std::iter::once(input.with_extension("yaml")).chain(groups).filter(|path| path.exists()) {
            if !read.contains_key(&path) {
                read.insert(path.clone(), yaml::read(&path, &|text| self.with_constants(text))?);
            }
            if let Some(words) = keys.iter().find_map(|&key| yaml::words(&read[&path][key])) {
                return Ok(words);
            }
        }
        Ok(Vec::new())
    }
}
