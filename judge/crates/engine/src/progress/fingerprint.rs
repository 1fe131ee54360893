//! A fingerprint is a hash of everything that decides a solution's verdict. It is found without building
//! anything. While it stays the same, the solution need not be judged again.
//!
//! Only contents and relative paths go into it, so a fresh checkout has the same fingerprints.

use std::collections::HashMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::build::inputs_of;
use crate::running::agreement::is_decided_by_vote;
use judge_base::digest::digest;
use judge_base::names;
use judge_base::{files, kept};
use judge_study::problem::{CASE_SIZE_LIMIT, Problem};
use judge_study::{Solution, Study, work_folder};

/// Raise this when the same files get another result than before, so that nothing older is remembered.
const RULES_OF_JUDGING: u32 = 5;
/// The hash of a file of this size or more is remembered. A smaller file is simply read every time.
const LARGE: u64 = 32 << 10;
/// The hash of a younger file is not remembered. Its date is too coarse to show a second change within
/// this time.
const SETTLED: Duration = Duration::from_secs(2);

/// Results that are slow to work out, kept on disk between runs. Each comes with a stamp, and is used
/// only while that stamp is the same.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Shortcuts {
    /// For each large file, its stamp and the hash of its contents.
    large_files: HashMap<String, (String, String)>,
    /// For each helper and crate, its fingerprint and the files that it is built from. Finding those
    /// takes milliseconds for `testlib.h` or a Cargo workspace.
    inputs: HashMap<String, (String, Vec<String>)>,
}

pub(crate) struct Fingerprints<'a> {
    study: &'a Study,
    is_confined: bool,
    /// The shortcuts as they are on disk. `known` also has those that were found since.
    stored: Shortcuts,
    known: Shortcuts,
}

impl<'a> Fingerprints<'a> {
    pub(crate) fn of(study: &'a Study, is_confined: bool) -> Fingerprints<'a> {
        let stored: Shortcuts = kept::read(&shortcuts_file(study)).unwrap_or_default();
        Fingerprints { study, is_confined, known: stored.clone(), stored }
    }

    /// Writes the shortcuts to disk. A failure is ignored, because it only makes the next run slower.
    pub(crate) fn save(&self) {
        if self.known != self.stored {
            let _ = kept::write(&shortcuts_file(self.study), &self.known);
        }
    }

    /// The fingerprint of a problem's limits, cases and helpers. `None` if its file has a mistake.
    pub(crate) fn problem(&mut self, index: usize) -> Option<String> {
        let problem = self.study.problem(index).ok()?;
        let reference = self.study.reference_of(index).ok()?;
        let cases = Vec::from_iter(problem.cases.iter().map(|case| &case.name));
        let data = Vec::from_iter(problem.case_files().map(|path| self.file(path)));
        let helpers = problem.helper_sources().chain(&reference);
        let helpers = Vec::from_iter(helpers.map(|path| self.program(path, None, true)));
        let judge =
            (env!("CARGO_PKG_VERSION"), RULES_OF_JUDGING, self.is_confined, self.study.settings.local_input);
        let own = digest(&(&problem.rules, cases, data, helpers, judge));
        if !has_vote(problem) {
            return Some(own);
        }
        // What an AC rests on then depends on every member's solution.
        let solutions = self.study.solutions_of(index);
        Some(digest(&(Vec::from_iter(solutions.map(|solution| self.solution(solution, &own))), &own)))
    }

    /// The fingerprint of a solution. `problem` is the fingerprint of its problem.
    pub(crate) fn solution(&mut self, solution: &Solution, problem: &str) -> String {
        let python = self.study.python_of(solution.problem);
        let program = self.program(&solution.path, python, solution.path.is_dir());
        // In a vote it matters whose file it is, and `[expect]` takes a vote away by the file's name.
        if self.study.problem(solution.problem).is_ok_and(has_vote) {
            return digest(&(problem, program, &solution.member, &solution.name));
        }
        digest(&(problem, program))
    }

    fn program(&mut self, path: &Path, python: Option<&str>, is_slow_to_read: bool) -> String {
        let study = self.study;
        let language = digest(&format!("{:?}", study.languages.chosen(path, python).ok()));
        let name = study.relative(path);
        // If the files from last time are unchanged, they cannot include any new file, so the list still
        // holds.
        if let Some((stamp, inputs)) = self.known.inputs.get(&name).cloned() {
            let inputs = Vec::from_iter(inputs.iter().map(|input| study.root.join(input)));
            if self.contents(path, &inputs, &language) == stamp {
                return stamp;
            }
        }
        let inputs = inputs_of(study, path);
        let stamp = self.contents(path, &inputs, &language);
        if is_slow_to_read {
            let portable =
                |input: &PathBuf| Some(input.strip_prefix(&study.root).unwrap_or(input).to_str()?.into());
            let inputs: Option<Vec<String>> = inputs.iter().map(portable).collect();
            self.known.inputs.extend(inputs.map(|inputs| (name, (stamp.clone(), inputs))));
        }
        stamp
    }

    /// Hashes the files that a program is built from. Its own name and folder are left out, so moving it
    /// changes nothing.
    fn contents(&mut self, program: &Path, inputs: &[PathBuf], language: &str) -> String {
        let mut parts = Vec::new();
        for input in inputs {
            // A crate's README is skipped. If the source includes it, it is listed in `inputs` by
            // itself.
            let below = files::walk(input, &|_| false).into_iter().flatten();
            for file in below.filter(|file| names::extension(file) != "md").chain([input.clone()]) {
                if let Some(content) = self.file(&file) {
                    let bases = [program, files::parent(program), &self.study.root];
                    let place = bases.iter().find_map(|base| file.strip_prefix(base).ok()).unwrap_or(&file);
                    parts.push((names::of_path(place), content));
                }
            }
        }
        digest(&(parts, language, names::extension(program), program.is_symlink()))
    }

    /// The hash of a file's contents, or `None` if it cannot be read.
    fn file(&mut self, path: &Path) -> Option<String> {
        let metadata = path.metadata().ok().filter(Metadata::is_file)?;
        let read = || files::read(path, CASE_SIZE_LIMIT).ok().map(|bytes| digest(&bytes));
        let age = metadata.modified().ok().and_then(|date| date.elapsed().ok());
        if metadata.len() < LARGE || age.is_none_or(|age| age < SETTLED) {
            return read();
        }
        let (name, stamp) = (self.study.relative(path), stamp(&metadata));
        if let Some((_, content)) = self.known.large_files.get(&name).filter(|(known, _)| *known == stamp) {
            return Some(content.clone());
        }
        let content = read()?;
        self.known.large_files.insert(name, (stamp, content.clone()));
        Some(content)
    }
}

fn has_vote(problem: &Problem) -> bool {
    problem.generation.count > 0 && is_decided_by_vote(problem)
}

fn shortcuts_file(study: &Study) -> PathBuf {
    work_folder(&study.root).join("progress/shortcuts.json")
}

/// Changes whenever the file does, and can be found without reading it.
fn stamp(file: &Metadata) -> String {
    // Copying or unpacking a file can set its modification time to an old value, but cannot set this
    // time.
    #[cfg(unix)]
    let changed =
        (std::os::unix::fs::MetadataExt::ctime(file), std::os::unix::fs::MetadataExt::ctime_nsec(file));
    #[cfg(not(unix))]
    let changed = file.created().ok();
    digest(&(file.len(), file.modified().ok(), changed))
}
