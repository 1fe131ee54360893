//! Imports a plain folder of `.in` and `.out` files, with any checker and limits that lie beside them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::authoring::NewProblem;
use crate::imported::{
    Imported, TESTLIB, add_case_files, cannot_judge, file_name, has_word, included, listed, program_text,
    require_in_package,
};
use crate::pasted::plain_spaces;
use crate::pasted::stated_limits::{self, NOTE_SIZE_LIMIT, Stated};
use judge_base::encoding::text_of;
use judge_base::error::Result;
use judge_base::files;
use judge_base::names;
use judge_base::text::Text;
use judge_base::units::{parse_size_limit, parse_time_limit};
use judge_study::{Study, case_files, keys};

/// A program whose name has one of these words is probably a checker.
const CHECKER_WORDS: [&str; 6] = ["check", "checker", "chk", "spj", "scorer", "grader"];
/// The endings of the text files in which we look for limits.
const NOTE_ENDINGS: [&str; 11] =
    ["", "txt", "md", "yaml", "yml", "json", "toml", "ini", "conf", "cfg", "xml"];

struct Folder<'a> {
    study: &'a Study,
    path: &'a Path,
    /// The files that are not cases and have not been used yet. What is left at the end gets a warning.
    others: Vec<PathBuf>,
    /// The headers that have been looked for already.
    headers: HashSet<String>,
    problem: NewProblem,
    warnings: Vec<Text>,
}

pub(crate) fn read(study: &Study, path: &Path, problem: NewProblem) -> Result<Imported> {
    let mut others = files::all_below(path)?;
    let pairs = case_files::pair_up(path, &others)?;
    if pairs.is_empty() {
        bail!(
            "{}: found no .in files, problem.yaml, metadata.yaml, or one problem's README.md from BaekjoonHub or LeetHub here; a Competitive Companion or CPH file is imported by its own path",
            "{}: .in 파일, problem.yaml, metadata.yaml도, BaekjoonHub나 LeetHub가 쓴 문제 하나의 README.md도 없습니다. Competitive Companion이나 CPH 파일은 그 파일의 경로로 가져오세요",
            names::shown(path)
        );
    }
    others.retain(|path| !["in", "out", "ans"].contains(&names::extension(path).as_str()));
    let mut folder = Folder { study, path, others, headers: HashSet::new(), problem, warnings: Vec::new() };
    folder.carry_limits();
    let is_interactive = folder.carry_interactor()?;
    for pair in pairs {
        if pair.output.is_none() && !is_interactive {
            bail!(
                "{}: this input has no .out or .ans file beside it",
                "{}: 이 입력에 짝이 되는 .out이나 .ans 파일이 없습니다",
                names::shown(&pair.input)
            );
        }
        add_case_files(&mut folder.problem, path, &pair.name, &pair.input, pair.output.as_deref())?;
    }
    folder.carry_checker()?;
    if !folder.others.is_empty() {
        let others = folder.listed(&folder.others);
        folder.warnings.push(text!("not carried over: {others}", "가져오지 않은 파일: {others}"));
    }
    Ok(Imported { problem: folder.problem, warnings: folder.warnings })
}

impl Folder<'_> {
    fn listed(&self, paths: &[PathBuf]) -> Text {
        let name = |path: &PathBuf| names::of_path(path.strip_prefix(self.path).unwrap_or(path));
        listed(&paths.iter().map(name).collect::<Vec<_>>())
    }

    /// Looks for limits in the folder's text files. A limit is used only if all that state it agree.
    fn carry_limits(&mut self) {
        let mut all = Stated::default();
        all.times.extend(stated_limits::time_limit_in(self.path));
        let mut files_with_limits = HashSet::new();
        for path in self.others.iter().filter(|path| NOTE_ENDINGS.contains(&names::extension(path).as_str()))
        {
            let Ok(bytes) = files::read(path, NOTE_SIZE_LIMIT) else { continue };
            let stated = stated_limits::find(&plain_spaces(&names::composed(&text_of(&bytes))));
            if !stated.times.is_empty() || !stated.memories.is_empty() {
                files_with_limits.insert(path.clone());
            }
            all.times.extend(stated.times);
            all.memories.extend(stated.memories);
        }
        let times: HashSet<_> = all.times.iter().map(|typed| parse_time_limit(typed).ok()).collect();
        let memories: HashSet<_> = all.memories.iter().map(|typed| parse_size_limit(typed).ok()).collect();
        let limits = [
            (keys::TIME_LIMIT, "2s", times.len() == 1 && !times.contains(&None), all.times),
            (keys::MEMORY_LIMIT, "256MB", memories.len() == 1, all.memories),
        ];
        if limits.iter().all(|(_, _, is_clear, found)| *is_clear || found.is_empty()) {
            self.others.retain(|path| {
                !files_with_limits.contains(path) && !path.ends_with(stated_limits::TIME_LIMIT_FILES[1])
            });
        }
        for (key, default, is_clear, found) in limits {
            self.problem.set(key, if is_clear { &found[0] } else { default });
            if found.is_empty() {
                self.warnings.push(text!(
                    "found no limit with a unit for `{key}` in the folder; the problem file has the default, {default}",
                    "폴더에서 단위가 있는 `{key}` 값을 찾지 못해 문제 파일에 기본값({default})을 적었습니다"
                ));
            } else if !is_clear {
                let found = listed(&found);
                self.warnings.push(text!(
                    "the folder gives no one clear `{key}` ({found}); the problem file has the default, {default}",
                    "폴더의 `{key}` 값이 분명하지 않아({found}) 문제 파일에 기본값({default})을 적었습니다"
                ));
            }
        }
    }

    /// The source files among `others`. Only C and C++ can use testlib, so only their text is read.
    fn programs(&self) -> Result<Vec<(PathBuf, String)>> {
        let mut programs = Vec::new();
        for path in self.others.iter().filter(|path| !path.ends_with(TESTLIB)) {
            let Some(language) = self.study.languages.of_file(path) else { continue };
            programs.push((
                path.clone(),
                if language.syntax.searches_for_headers() { program_text(path)? } else { String::new() },
            ));
        }
        Ok(programs)
    }

    /// Copies the folder's interactor, and returns whether it has one. We accept only one that uses
    /// testlib, because for any other we cannot know which arguments it expects.
    fn carry_interactor(&mut self) -> Result<bool> {
        let mut found = self.programs()?;
        let uses_testlib = |source: &str| has_word(source, "registerInteraction");
        found.retain(|(path, source)| {
            uses_testlib(source) || names::stem(path).to_lowercase() == "interactor"
        });
        let Some((path, source)) = found.first() else {
            return Ok(false);
        };
        if !uses_testlib(source) || found.iter().any(|(_, other)| other != source) {
            let name = file_name(path);
            return Err(cannot_judge(text!(
                "the problem is interactive ({name}), and the judge cannot tell which interactor to call, or how. Write its problem file yourself, with `interactor` and `checker_protocol`",
                "인터랙티브 문제({name})인데 어느 인터랙터를 어떻게 호출할지 알 수 없습니다. `interactor`와 `checker_protocol`을 넣어 문제 파일을 직접 쓰세요"
            )));
        }
        self.others.retain(|other| found.iter().all(|(copy, _)| copy != other));
        self.carry_testlib_helper(keys::INTERACTOR, path, source).map(|()| true)
    }

    fn carry_checker(&mut self) -> Result<()> {
        let (mut checkers, mut suspects) = (Vec::new(), Vec::new());
        for (path, source) in self.programs()? {
            let stem = names::stem(&path).to_lowercase();
            if has_word(&source, "registerTestlibCmd") {
                checkers.push((path, source));
            } else if stem.split(|c: char| !c.is_alphabetic()).any(|word| CHECKER_WORDS.contains(&word)) {
                suspects.push(path);
            }
        }
        if let Some((path, source)) = checkers.first()
            && checkers.iter().all(|(_, other)| other == source)
        {
            self.others.retain(|other| checkers.iter().all(|(copy, _)| copy != other));
            return self.carry_testlib_helper(keys::CHECKER, path, source);
        }
        suspects.extend(checkers.into_iter().map(|(path, _)| path));
        if !suspects.is_empty() {
            let (names, folder) = (self.listed(&suspects), &self.problem.name);
            self.warnings.push(text!(
                "not carried over: {names}, because the judge cannot tell which checker to call, or how. Right answers may get WA until you copy it to testcases/{folder}/ and set `checker` and `checker_protocol`",
                "어느 체커를 어떻게 호출할지 알 수 없어 가져오지 않았습니다: {names}. testcases/{folder}/에 복사하고 `checker`와 `checker_protocol`을 지정하기 전에는 맞는 답도 WA를 받을 수 있습니다"
            ));
            let suspects: HashSet<PathBuf> = suspects.into_iter().collect();
            self.others.retain(|path| !suspects.contains(path));
        }
        Ok(())
    }

    fn carry_testlib_helper(&mut self, key: keys::Key, path: &Path, source: &str) -> Result<()> {
        require_in_package(self.path, path)?;
        let helper = self.problem.copy_file(&file_name(path), path);
        self.problem.set(key, helper);
        // The checker and the interactor may include the same header, which is copied once.
        for header in included(source).filter(|header| self.headers.insert((*header).to_owned())) {
            let beside = path.with_file_name(header);
            let found = self.others.iter().position(|other| *other == beside);
            match found.or_else(|| self.others.iter().position(|other| file_name(other) == header)) {
                Some(index) => {
                    let found = self.others.remove(index);
                    require_in_package(self.path, &found)?;
                    self.problem.copy_file(header, &found);
                }
                None if header.ends_with(TESTLIB) => self.warnings.push(text!(
                    "the {key} includes {header}, which is not in the folder; put it in testcases/{}/",
                    "{key}에 포함되는 {header}이(가) 폴더에 없습니다. testcases/{}/에 넣으세요",
                    self.problem.name
                )),
                None => {}
            }
        }
        Ok(())
    }
}
