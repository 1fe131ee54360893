//! Finds solutions, and the problem that each belongs to.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::language::CONFIG_FILE;
use super::{Fault, MANIFEST, SOLUTIONS, Study};
use crate::base::error::Result;
use crate::base::{files, names};

/// Endings of programs in languages that are not built in; worth a warning, unlike notes or data.
const OTHER_LANGUAGES: [&str; 14] =
    ["cs", "dart", "go", "hs", "ipynb", "jl", "lua", "php", "pl", "rb", "scala", "swift", "ts", "zig"];

#[derive(Clone, Debug)]
pub struct Solution {
    pub name: String,
    /// A source file, or a crate's folder.
    pub path: PathBuf,
    /// An index into the study's problems.
    pub problem: usize,
}

pub fn is_crate(folder: &Path) -> bool {
    let manifest = std::fs::read(folder.join(MANIFEST));
    // A manifest that only lists members is a folder of crates.
    manifest.is_ok_and(|bytes| {
        let has = |section: &[u8]| memchr::memmem::find(&bytes, section).is_some();
        has(b"[package]") || !has(b"[workspace]")
    })
}

impl Study {
    pub(super) fn find_solutions(&mut self) {
        let folder = self.root.join(SOLUTIONS);
        for entry in files::walk(&folder, &is_crate) {
            match entry {
                Ok(path) if self.is_program(&path) => match self.place(&path) {
                    Ok(solution) => self.solutions.push(solution),
                    Err(error) => self.faults.push(Fault { path, error }),
                },
                Ok(path) => self.note_if_meant_as_solution(&path),
                Err(error) => self.faults.push(Fault { path: folder.clone(), error }),
            }
        }
        self.make_names_unique();
    }

    /// For paths from a walk that keeps crates closed, where every folder is one.
    pub(super) fn is_program(&self, path: &Path) -> bool {
        self.languages.of_file(path).is_some() || path.is_dir()
    }

    fn note_if_meant_as_solution(&mut self, path: &Path) {
        let (shown, extension) = (names::shown(path), names::extension(path));
        if OTHER_LANGUAGES.contains(&extension.as_str()) {
            self.oddities.push(text!(
                "{shown} is not judged: no language has the ending .{extension}; {CONFIG_FILE} can add one",
                "{shown}은(는) 채점하지 않습니다. .{extension} 확장자의 언어가 없습니다. {CONFIG_FILE}에서 추가할 수 있습니다"
            ));
        } else if extension == "txt" && self.languages.of_file(&path.with_extension("")).is_some() {
            self.oddities.push(text!(
                "{shown} is not judged: the editor added .txt to its name; rename it without",
                "{shown}은(는) 채점하지 않습니다. 편집기가 이름에 .txt를 붙였으니 빼고 이름을 바꾸세요"
            ));
        }
    }

    /// Gives a path below `solutions/` its problem and name. The path need not exist.
    pub fn place(&self, path: &Path) -> Result<Solution> {
        let below = path.strip_prefix(self.root.join(SOLUTIONS)).unwrap_or(path);
        let whole = names::of_path(below);
        let placed = match whole.split_once('/') {
            Some((folder, rest)) => match self.find_problem(folder) {
                Some(problem) => Some((problem, rest)),
                None => self.problem_in_path(below).map(|problem| (problem, whole.as_str())),
            },
            None => {
                let by_name = self.find_problem(&names::stem(below));
                by_name.or_else(|| self.default_problem()).map(|problem| (problem, whole.as_str()))
            }
        };
        let Some((problem, name)) = placed else {
            let shown = names::shown(path);
            match whole.split_once('/') {
                Some((folder, _)) => bail!(
                    "{shown} fits no problem: none is called `{folder}`. Move it to {SOLUTIONS}/PROBLEM/, add `{folder}` to a problem's aliases, or start the problem with `judge add`",
                    "{shown}에 맞는 문제가 없습니다. `{folder}`이라는 문제가 없으니 {SOLUTIONS}/문제이름/으로 옮기거나, 문제의 aliases에 `{folder}`을(를) 넣거나, `judge add`로 문제를 만드세요"
                ),
                None => bail!(
                    "{shown} fits no problem: move it to {SOLUTIONS}/PROBLEM/, or put default = true in one problem file",
                    "{shown}에 맞는 문제가 없습니다. {SOLUTIONS}/문제이름/으로 옮기거나 문제 파일 하나에 default = true를 쓰세요"
                ),
            }
        };
        Ok(Solution { name: name.to_owned(), path: path.to_owned(), problem })
    }

    /// The problem that a path mentions, innermost part first: `9663.py`, `boj_9663번/main.cpp`.
    pub(super) fn problem_in_path(&self, path: &Path) -> Option<usize> {
        let parts = path.parent().into_iter().flatten().rev().map(names::of_file);
        std::iter::once(names::stem(path)).chain(parts).find_map(|part| {
            self.find_problem(&part).or_else(|| {
                let words = part.split(|c: char| !c.is_alphanumeric() && c != '-');
                // Short numbers count attempts and weeks, not problems.
                let numbers = part.split(|c: char| !c.is_ascii_digit());
                words.chain(numbers).filter(|word| word.len() > 2).find_map(|word| self.find_problem(word))
            })
        })
    }

    /// Of two with one name, the one outside the problem's own folder goes by its whole path.
    fn make_names_unique(&mut self) {
        let mut solutions = std::mem::take(&mut self.solutions);
        solutions.sort_by_cached_key(|solution| {
            !solution.path.starts_with(self.root.join(SOLUTIONS).join(&self.problems[solution.problem].name))
        });
        let mut taken = HashSet::new();
        for solution in &mut solutions {
            if !taken.insert((solution.problem, solution.name.clone())) {
                solution.name = self.relative(&solution.path);
            }
        }
        solutions
            .sort_by(|a, b| a.problem.cmp(&b.problem).then_with(|| names::natural_order(&a.name, &b.name)));
        self.solutions = solutions;
    }
}
