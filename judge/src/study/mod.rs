//! A study repository as it lies on disk: its root, problems, solutions and languages.

pub mod case_files;
pub mod language;
pub mod problem;
mod problem_file;
pub mod selection;
mod solution;
mod toml_file;

use std::path::{Path, PathBuf};

use crate::base::error::{AtPath, Error, Result};
use crate::base::text::Text;
use crate::base::{files, names};
use language::Languages;
use problem::{Mention, Problem};
pub use problem_file::ProblemFile;
pub use solution::Solution;
pub use toml_file::{SIZE_LIMIT as PROBLEM_SIZE_LIMIT, parse_number};

pub const TESTCASES: &str = "testcases";
pub const SOLUTIONS: &str = "solutions";
pub const MANIFEST: &str = "Cargo.toml";

pub struct Study {
    pub root: PathBuf,
    pub languages: Languages,
    pub problems: Vec<ProblemFile>,
    pub solutions: Vec<Solution>,
    /// Solutions that fit no problem, and other faults of the layout.
    pub faults: Vec<Fault>,
    /// Files that look meant for the judge, but that it does not read.
    pub oddities: Vec<Text>,
}

pub struct Fault {
    pub path: PathBuf,
    pub error: Error,
}

/// The given folder, else the nearest one at or above the current that holds `testcases/`.
pub fn find_root(given: Option<&Path>) -> Result<PathBuf> {
    let start = files::resolve(given.unwrap_or(Path::new(".")))?;
    let depth = if given.is_some() { 1 } else { usize::MAX };
    let Some(root) = start.ancestors().take(depth).find(|folder| folder.join(TESTCASES).is_dir()) else {
        bail!(
            "no {TESTCASES}/ folder found from {}; go into a study, name one with --root, or start one with `judge init`",
            "{}에서 {TESTCASES}/ 폴더를 찾지 못했습니다. 스터디 폴더로 이동하거나 --root로 지정하거나 `judge init`으로 만드세요",
            names::of_path(&start)
        );
    };
    if root.to_str().is_none() {
        bail!(
            "{}: a folder's name in this path is not UTF-8; rename it",
            "{}: 경로의 폴더 이름이 UTF-8이 아닙니다. 이름을 바꾸세요",
            names::of_path(root)
        );
    }
    Ok(root.to_owned())
}

/// Where the judge keeps all that it writes by itself.
pub fn work_folder(root: &Path) -> PathBuf {
    root.join("target").join("judge")
}

impl Study {
    pub fn load(root: &Path) -> Result<Study> {
        let mut study = Study {
            root: root.to_owned(),
            languages: Languages::load(root)?,
            problems: Vec::new(),
            solutions: Vec::new(),
            faults: Vec::new(),
            oddities: Vec::new(),
        };
        study.find_problems()?;
        study.find_solutions();
        Ok(study)
    }

    fn find_problems(&mut self) -> Result<()> {
        let folder = self.root.join(TESTCASES);
        std::fs::read_dir(&folder).at(&folder)?;
        let mut others = Vec::new();
        for entry in files::walk(&folder, &|_| true) {
            match entry {
                Ok(path) if names::extension(&path) == "toml" => self.problems.push(ProblemFile::load(&path)),
                Ok(path) => others.push(path),
                Err(error) => self.faults.push(Fault { path: folder.clone(), error }),
            }
        }
        self.problems.sort_by(|a, b| names::natural_order(&a.name, &b.name));
        for path in others.iter().filter(|path| self.problems.iter().all(|file| file.folder() != **path)) {
            let name = names::of_file(path.file_name().unwrap_or_default());
            let holds_cases = || {
                let below = files::walk(path, &|_| false);
                below.iter().flatten().any(|file| ["in", "toml"].contains(&names::extension(file).as_str()))
            };
            if name.ends_with(".toml.txt") || names::extension(path) == "in" || holds_cases() {
                self.oddities.push(text!(
                    "{} belongs to no problem: a problem is {TESTCASES}/NAME.toml, with its case files in {TESTCASES}/NAME/",
                    "{}은(는) 어느 문제에도 속하지 않습니다. 문제는 {TESTCASES}/이름.toml이고 케이스 파일은 {TESTCASES}/이름/에 둡니다",
                    names::shown(path)
                ));
            }
        }
        self.find_conflicts();
        Ok(())
    }

    fn find_conflicts(&mut self) {
        for (index, later) in self.problems.iter().enumerate() {
            for earlier in &self.problems[..index] {
                let (first, second) = (&earlier.path, &later.path);
                let shared =
                    std::iter::once(&later.name).chain(&later.aliases).find(|name| earlier.is_called(name));
                let conflict = match shared {
                    Some(name) => text!(
                        "{} and {} are both called `{name}`; change one alias",
                        "{}와(과) {}이(가) 모두 `{name}`입니다. 별칭 하나를 바꾸세요",
                        names::shown(first),
                        names::shown(second)
                    ),
                    None if earlier.is_default && later.is_default => text!(
                        "{} and {} both say default = true; keep it in one",
                        "{}와(과) {}에 모두 default = true가 있습니다. 하나에만 남기세요",
                        names::shown(first),
                        names::shown(second)
                    ),
                    None => continue,
                };
                self.faults.push(Fault { path: later.path.clone(), error: conflict.into() });
            }
        }
    }

    /// The index of the problem with this name or, unless two share it, this alias.
    pub fn find_problem(&self, name: &str) -> Option<usize> {
        let name = names::composed(name);
        let exact = self.problems.iter().position(|file| file.name == name);
        exact.or_else(|| self.only_problem(|file| file.is_called(&name)))
    }

    pub fn problem_named(&self, name: &str) -> Result<usize> {
        self.find_problem(name).ok_or_else(|| {
            let suggestion = names::suggestion(name, self.problems.iter().map(|file| file.name.as_str()));
            text!("there is no problem `{name}`{suggestion}", "`{name}`이라는 문제는 없습니다{suggestion}")
                .into()
        })
    }

    pub fn default_problem(&self) -> Option<usize> {
        self.only_problem(|file| file.is_default || self.problems.len() == 1)
    }

    fn only_problem(&self, matches: impl Fn(&ProblemFile) -> bool) -> Option<usize> {
        let mut found = (0..self.problems.len()).filter(|&index| matches(&self.problems[index]));
        found.next().filter(|_| found.next().is_none())
    }

    pub fn problem(&self, index: usize) -> Result<&Problem> {
        self.problems[index].problem.as_ref().map_err(Error::clone)
    }

    pub fn solutions_of(&self, problem: usize) -> impl Iterator<Item = &Solution> {
        self.solutions.iter().filter(move |solution| solution.problem == problem)
    }

    /// The crate or file that a problem's `reference` names.
    pub fn reference_of(&self, index: usize) -> Result<Option<PathBuf>> {
        let problem = self.problem(index)?;
        let Some(mention) = &problem.reference else {
            return Ok(None);
        };
        let testcases = files::parent(&problem.path);
        let beside = testcases.join(&mention.name);
        match self.mentioned(index, mention) {
            Ok(solution) => Ok(Some(solution.path.clone())),
            Err(_) if beside.exists() => case_files::inside_study(&beside, testcases).map(Some),
            Err(error) => Err(error),
        }
    }

    /// The names in a problem's `[expect]` that no solution bears.
    pub fn unknown_expectations(&self, index: usize) -> impl Iterator<Item = Error> {
        let expectations = self.problem(index).into_iter().flat_map(|problem| &problem.expectations);
        expectations.filter_map(move |(mention, _)| self.mentioned(index, mention).err())
    }

    /// The solution that a problem file names.
    fn mentioned(&self, index: usize, Mention { name, line }: &Mention) -> Result<&Solution> {
        self.solutions_of(index).find(|solution| solution.name == *name).ok_or_else(|| {
            let path = names::shown(&self.problems[index].path);
            let suggestion = names::suggestion(name, self.solutions_of(index).map(|s| s.name.as_str()));
            text!(
                "{path}:{line}: this problem has no solution `{name}`{suggestion}",
                "{path}:{line}: 이 문제에는 `{name}`이라는 풀이가 없습니다{suggestion}"
            )
            .into()
        })
    }

    /// A path for reports: relative to the root when it lies below it.
    pub fn relative(&self, path: &Path) -> String {
        names::of_path(path.strip_prefix(&self.root).unwrap_or(path))
    }
}

impl ProblemFile {
    fn is_called(&self, name: &str) -> bool {
        std::iter::once(&self.name).chain(&self.aliases).any(|own| own.eq_ignore_ascii_case(name))
    }
}
