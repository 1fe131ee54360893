//! A package's output validator and example submissions.

use std::path::{Path, PathBuf};

use toml::Value;

use super::Package;
use crate::base::error::Result;
use crate::base::text::Text;
use crate::base::{files, names};
use crate::build::SOURCE_SIZE_LIMIT;
use crate::import::{cannot_judge, require_in_package, yaml};
use crate::study::{SOLUTIONS, TESTCASES};

/// Kattis counts a memory overrun as a run-time error.
const VERDICTS: [(&str, &[&str]); 8] = [
    ("accepted", &[]),
    ("wrong_answer", &["WA"]),
    ("time_limit_exceeded", &["TLE"]),
    ("run_time_error", &["RE", "MLE"]),
    ("memory_limit_exceeded", &["MLE"]),
    ("output_limit_exceeded", &["OLE"]),
    ("brute_force", &["TLE", "RE", "MLE"]),
    ("rejected", &["WA", "TLE", "RE", "MLE", "OLE"]),
];
const HEADER_ENDINGS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

/// A program of the package: the file to build, and those that it includes.
struct Sources {
    main: PathBuf,
    others: Vec<PathBuf>,
}

fn entries_of(folder: &Path) -> Result<Vec<PathBuf>> {
    files::walk(folder, &|_| true).into_iter().collect()
}

impl Package<'_> {
    /// Whether the package has a validator of its own.
    pub(super) fn carry_validator(&mut self) -> Result<bool> {
        let asks_for_one = self.words_of("validation").iter().any(|word| word == "custom");
        let mut validators = entries_of(&self.folder.join("output_validators"))?;
        validators.extend(Some(self.folder.join("output_validator")).filter(|path| path.exists()));
        if !asks_for_one && (self.is_legacy || validators.is_empty()) {
            if !validators.is_empty() {
                self.left_out.push(text!(
                    "its output validator, because problem.yaml does not say `validation: custom`",
                    "problem.yaml에 `validation: custom`이 없어 출력 검증기는 가져오지 않았습니다"
                ));
            }
            return Ok(false);
        }
        let [validator] = validators.as_slice() else {
            let count = validators.len();
            return Err(cannot_judge(text!(
                "it has {count} output validators, and a problem here has one",
                "출력 검증기가 {count}개입니다. 여기서는 하나만 쓸 수 있습니다"
            )));
        };
        let sources = self.sources_of(validator)?.map_err(|why| {
            cannot_judge(text!("its output validator {why}", "출력 검증기를 쓸 수 없습니다: {why}"))
        })?;
        let base = if validator.is_dir() { validator } else { files::parent(validator) };
        let folder = format!("{}/validator", self.problem.name);
        let main = self.carry(&sources, base, &format!("{TESTCASES}/{folder}"))?;
        self.problem.set("checker", format!("{folder}/{main}"));
        self.problem.set("checker_protocol", "kattis");
        Ok(true)
    }

    pub(super) fn carry_submissions(&mut self) -> Result<()> {
        let base = self.folder.join("submissions");
        let settings = yaml::read(&base.join("submissions.yaml"), &|text| text)?;
        let is_credit = |key: &str| ["authors", "model_solution", "use_for_time_limit"].contains(&key);
        for (pattern, _) in yaml::entries(&settings)
            .filter(|(_, rules)| yaml::entries(rules).any(|(key, _)| !is_credit(&key)))
        {
            self.left_out.push(text!(
                "the rules for `{pattern}` in submissions.yaml; [expect] goes by folder names alone",
                "submissions.yaml의 `{pattern}` 규칙은 가져오지 않았습니다. [expect]는 폴더 이름만 따릅니다"
            ));
        }
        for folder in entries_of(&base)?.into_iter().filter(|path| path.is_dir()) {
            let kind = names::of_file(folder.file_name().unwrap_or_default());
            let Some((_, verdicts)) = VERDICTS.iter().find(|(known, _)| *known == kind) else {
                self.left_out.push(text!(
                    "submissions/{kind}/, whose name is no verdict",
                    "submissions/{kind}/는 이름이 판정이 아니어서 가져오지 않았습니다"
                ));
                continue;
            };
            for submission in entries_of(&folder)? {
                let outcome = match self.sources_of(&submission)? {
                    // Each further source would be judged as a solution of its own.
                    Ok(sources)
                        if sources.others.iter().any(|path| self.study.languages.of_file(path).is_some()) =>
                    {
                        Err(several_files())
                    }
                    outcome => outcome,
                };
                match outcome {
                    Ok(sources) => {
                        let name =
                            self.carry(&sources, &base, &format!("{SOLUTIONS}/{}", self.problem.name))?;
                        match verdicts {
                            [] => None,
                            [only] => self.problem.expectations.insert(name, Value::from(*only)),
                            several => self.problem.expectations.insert(name, several.to_vec().into()),
                        };
                    }
                    Err(why) => {
                        let name =
                            names::of_path(submission.strip_prefix(self.folder).unwrap_or(&submission));
                        self.left_out
                            .push(text!("{name}, which {why}", "{name}은(는) 가져오지 않았습니다: {why}"));
                    }
                }
            }
        }
        Ok(())
    }

    /// The inner `Err` completes the sentence "it ...".
    fn sources_of(&self, program: &Path) -> Result<Result<Sources, Text>> {
        let all = if program.is_dir() { files::all_below(program)? } else { vec![program.to_owned()] };
        if all.iter().any(|path| path.ends_with("build") || path.ends_with("run")) {
            return Ok(Err(text!(
                "has a build or run script of its own",
                "자체 build/run 스크립트를 씁니다"
            )));
        }
        // The workspace would take the folder above a `src` for a crate.
        let has_src = all
            .iter()
            .any(|path| path.strip_prefix(self.folder).unwrap_or(path).iter().any(|part| part == "src"));
        let (sources, rest): (Vec<PathBuf>, Vec<PathBuf>) =
            all.into_iter().partition(|path| self.study.languages.of_file(path).is_some());
        let main = match sources.as_slice() {
            [] => {
                return Ok(Err(text!(
                    "is in no language that this study knows",
                    "이 스터디가 모르는 언어입니다"
                )));
            }
            [only] if !has_src => only,
            several => match several.iter().find(|path| path.ends_with("__main__.py")) {
                Some(main) => main,
                None => return Ok(Err(several_files())),
            },
        };
        let text = files::read(main, SOURCE_SIZE_LIMIT)?;
        let first_line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
        if first_line.starts_with(b"#!") && memchr::memmem::find(first_line, b"python2").is_some() {
            return Ok(Err(text!("is in Python 2", "Python 2 코드입니다")));
        }
        let headers =
            rest.into_iter().filter(|path| HEADER_ENDINGS.contains(&names::extension(path).as_str()));
        Ok(Ok(Sources {
            main: main.clone(),
            others: sources.iter().filter(|path| *path != main).cloned().chain(headers).collect(),
        }))
    }

    /// Copies a program from below `base` to below `destination`, and returns its main file's place.
    fn carry(&mut self, sources: &Sources, base: &Path, destination: &str) -> Result<String> {
        let place_of = |path: &Path| {
            let place = names::of_path(path.strip_prefix(base).unwrap_or(path));
            // On Kattis a capital .C is C++.
            place.strip_suffix(".C").map(|stem| format!("{stem}.cpp")).unwrap_or(place)
        };
        for path in std::iter::once(&sources.main).chain(&sources.others) {
            require_in_package(self.folder, path)?;
            let bytes = match String::from_utf8(files::read(path, SOURCE_SIZE_LIMIT)?) {
                Ok(text) => self.with_constants(text).into_bytes(),
                Err(other_encoding) => other_encoding.into_bytes(),
            };
            self.problem.files.add(format!("{destination}/{}", place_of(path)), bytes);
        }
        Ok(place_of(&sources.main))
    }
}

fn several_files() -> Text {
    text!("is a project of several files", "여러 파일로 된 프로젝트입니다")
}
