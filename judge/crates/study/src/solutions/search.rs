//! Finds the solutions: those in the study's folders, and those that problem files list.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::clues::Days;
use crate::fault::Fault;
use crate::language::{CONFIG_FILE, Languages};
use crate::layout::{SOLUTIONS, TESTCASES, as_typed, is_crate, on_disk, relative};
use crate::problem::list::Problems;
use crate::settings::Settings;
use crate::solutions::placing::{Placing, Solution, misfit};
use judge_base::files;
use judge_base::names;
use judge_base::order::Order;
use judge_base::text::Text;

#[derive(Default)]
pub(crate) struct Found {
    pub solutions: Vec<Solution>,
    /// Programs outside `solutions/` that fit no problem.
    pub unplaced: Vec<PathBuf>,
    pub faults: Vec<Fault>,
    /// Warnings about files that look like solutions but are not judged.
    pub oddities: Vec<Text>,
}

struct Search<'a> {
    root: &'a Path,
    languages: &'a Languages,
    settings: &'a Settings,
    found: Found,
    /// The endings that have had their warning.
    warned_endings: HashSet<String>,
}

pub(crate) fn find(root: &Path, languages: &Languages, problems: &Problems, settings: &Settings) -> Found {
    let mut search =
        Search { root, languages, settings, found: Found::default(), warned_endings: HashSet::new() };
    let mut sources = search.walk_folders();
    let mut known: HashSet<String> = sources.iter().map(|path| as_typed(&relative(root, path))).collect();
    let days = &Days::among(known.iter().map(String::as_str));
    for file in problems.iter() {
        for listed in &file.listed {
            if known.contains(&listed.name) {
                continue;
            }
            match search.listed_sources(&listed.name) {
                Ok(more) => {
                    sources.extend(
                        more.into_iter().filter(|path| known.insert(as_typed(&relative(root, path)))),
                    );
                }
                Err(cause) => {
                    let (path, line) = (names::shown(&file.path), listed.line);
                    search.found.oddities.push(Text::verbatim(format_args!("{path}:{line}: {cause}")));
                }
            }
        }
    }
    let placing = Placing { root, problems, settings, days };
    for path in sources {
        let placed = placing.place(&path);
        if placed.is_empty() {
            search.note_unplaced(path);
        }
        search.found.solutions.extend(placed);
    }
    make_names_unique(root, problems, &mut search.found.solutions);
    search.found
}

impl Search<'_> {
    /// The sources in `solution_folders`.
    fn walk_folders(&mut self) -> Vec<PathBuf> {
        let (own, mut sources) = (self.root.join(SOLUTIONS), Vec::new());
        for folder in self.settings.folders(self.root) {
            if folder != own && !folder.is_dir() {
                let shown = names::shown(&folder);
                self.found.oddities.push(text!(
                    "{CONFIG_FILE}: `solution_folders` has {shown}, which is no folder",
                    "{CONFIG_FILE}: `solution_folders`의 {shown}은(는) 폴더가 아닙니다"
                ));
            }
            for entry in self.settings.walk(self.root, &folder) {
                match entry {
                    Ok(path) if self.languages.is_source(&path) => sources.push(path),
                    Ok(path) => self.note_added_txt(&path),
                    Err(error) if folder == own => self.found.faults.push(Fault::new(&own, error)),
                    Err(error) => self.found.oddities.push(Text::verbatim(error)),
                }
            }
        }
        sources
    }

    /// What one entry of a problem's `solutions` stands for: one program, or all the sources in a folder.
    fn listed_sources(&self, listed: &str) -> Result<Vec<PathBuf>, Text> {
        let Some(path) = on_disk(self.root, listed) else {
            bail!(
                "`solutions` has {listed}, which does not exist; correct the path, which starts at the study's root, or delete it",
                "`solutions`의 {listed}이(가) 없습니다. 스터디의 맨 위 폴더부터 쓴 경로인지 확인하거나 지우세요"
            );
        };
        let testcases = self.root.join(TESTCASES);
        if path.starts_with(&testcases)
            || files::resolve(&path).is_ok_and(|real| real.starts_with(&testcases))
        {
            bail!(
                "{listed} is not judged: a solution may not lie in {TESTCASES}/, beside the answers",
                "{listed}은(는) 채점하지 않습니다. 풀이는 정답이 있는 {TESTCASES}/에 둘 수 없습니다"
            );
        }
        if path.is_dir() && !is_crate(&path) {
            let below = self.settings.walk(self.root, &path).into_iter().flatten();
            return Ok(below.filter(|path| self.languages.is_source(path)).collect());
        }
        self.languages.chosen(&path, None).map_err(Text::verbatim)?;
        Ok(vec![path])
    }

    fn note_unplaced(&mut self, path: PathBuf) {
        if let Some(language) = self.languages.unjudged(&path) {
            // It would not be judged with a problem either, so it must not fail the run.
            let (shown, ending, title) = (names::shown(&path), names::extension(&path), &language.title);
            let warning = text!(
                "{shown} is not judged: it fits no problem, and no language has the ending .{ending} ({title}); {CONFIG_FILE} can add one",
                "{shown}은(는) 채점하지 않습니다. 맞는 문제가 없고 .{ending} 확장자({title})의 언어도 없습니다. 언어는 {CONFIG_FILE}에서 추가할 수 있습니다"
            );
            self.warn(&path, warning);
        } else if path.starts_with(self.root.join(SOLUTIONS)) {
            self.found.faults.push(Fault::stray(&path, misfit(self.root, &path)));
        } else {
            self.found.unplaced.push(path);
        }
    }

    /// Notepad saves `kim.py` as `kim.py.txt`.
    fn note_added_txt(&mut self, path: &Path) {
        if names::extension(path) == "txt" && self.languages.of_file(&path.with_extension("")).is_some() {
            let shown = names::shown(path);
            let warning = text!(
                "{shown} is not judged: the editor added .txt to its name; rename it without",
                "{shown}은(는) 채점하지 않습니다. 편집기가 이름에 .txt를 붙였으니 빼고 이름을 바꾸세요"
            );
            self.warn(path, warning);
        }
    }

    /// A group's own folders may hold hundreds of such files, so there each ending gets one warning.
    fn warn(&mut self, path: &Path, warning: Text) {
        if path.starts_with(self.root.join(SOLUTIONS)) || self.warned_endings.insert(names::extension(path)) {
            self.found.oddities.push(warning);
        }
    }
}

/// Whether the judge can run what a walk has found. The only folders that a walk returns are crates.
pub fn is_program(languages: &Languages, path: &Path) -> bool {
    languages.of_file(path).is_some() || path.is_dir()
}

/// If two solutions of a problem have one name, the one outside `solutions/PROBLEM/` is named by its whole path.
pub(crate) fn make_names_unique(root: &Path, problems: &Problems, solutions: &mut [Solution]) {
    solutions.order_by_cached_key(|solution| {
        !solution.path.starts_with(root.join(SOLUTIONS).join(&problems[solution.problem].name))
    });
    let mut taken = HashSet::new();
    for solution in solutions.iter_mut() {
        if !taken.insert((solution.problem, solution.name.clone())) {
            solution.name = relative(root, &solution.path);
        }
    }
    solutions.order_by(|a, b| a.problem.cmp(&b.problem).then_with(|| names::natural_order(&a.name, &b.name)));
}
