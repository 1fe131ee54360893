//! `--watch`: judges again whatever the member saves.
//!
//! It looks at the files several times a second. The system's change notifications would be cheaper, but
//! they do not work across WSL or shared folders, where many members keep their code.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::time::Duration;

use super::round::Round;
use crate::commands::context::Status;
use crate::signals::cancel_token;
use judge_base::error::{Error, Result};
use judge_base::{files, kept};
use judge_base::{names, visible};
use judge_engine::build;
use judge_engine::plan::Selection;
use judge_engine::plan::changes::{Changes, keep_changed};
use judge_study::language::CONFIG_FILE;
use judge_study::{Study, TESTCASES};

const POLL_INTERVAL: Duration = Duration::from_millis(150);

/// The size and date of each watched file.
type Snapshot = HashMap<PathBuf, kept::Stamp>;

/// Runs until Ctrl-C. If a saved file has a mistake, it prints the error and waits for the next save.
pub(crate) fn execute(round: &Round<'_>, study: Study, selection: Selection) -> Result<Status> {
    let console = &round.context.console;
    let mut watched = places(round, &study, &selection);
    // The snapshot is taken before judging, so that a save during the run is noticed.
    let mut seen = snapshot(&watched);
    let mut outcome = round.judge(&study, &selection).map(Some);
    loop {
        match outcome {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(ref error) => console.error(error),
            Ok(_) => {}
        }
        if !matches!(outcome, Ok(None)) {
            console.note(&text!(
                "\nWatching for changes. Ctrl-C stops.",
                "\n변경을 기다립니다. Ctrl-C로 끝냅니다."
            ));
        }
        let changes = wait_for_changes(&watched, &mut seen)?;
        outcome = round.open().and_then(|opened| {
            let (mut selection, study) = (round.select(&opened)?, opened.study);
            let added: Vec<PathBuf> =
                places(round, &study, &selection).difference(&watched).cloned().collect();
            seen.extend(snapshot(&added));
            watched.extend(added);
            keep_changed(&study, &mut selection, &changes);
            round.context.warns_of_unplaced(&selection.unplaced);
            let has_bad_file = selection.problems.iter().any(|&index| study.problem(index).is_err());
            let has_work = has_bad_file || !selection.solutions.is_empty() || !selection.faults.is_empty();
            if !has_work {
                return Ok(None);
            }
            console.note(&separator(&changes, console.look.width));
            round.judge(&study, &selection).map(Some)
        });
    }
}

/// A line such as `==== a.py ====`, which separates two rounds and names the saved files.
fn separator(changes: &Changes, width: usize) -> String {
    let saved: Vec<String> = changes.0.iter().map(|path| names::shown(path)).collect();
    let saved = visible::shorten(&visible::line(saved.join(", ")), width - 10);
    format!("\n==== {saved} {}\n", "=".repeat(width - 7 - visible::width(&saved)))
}

/// The places to watch: the study's own folders, and the files outside them that the selection uses.
fn places(round: &Round<'_>, study: &Study, selection: &Selection) -> BTreeSet<PathBuf> {
    let mut own = study.settings.folders(&study.root);
    own.extend([TESTCASES, CONFIG_FILE].map(|name| study.root.join(name)));
    let targets = round.arguments.targets.iter().flat_map(|target| files::resolve(target));
    let problems = selection.problems.iter().flat_map(|&index| study.problem(index));
    let of_problems = problems.clone().flat_map(|problem| problem.case_files()).cloned();
    let references = selection.problems.iter().flat_map(|&index| study.reference_of(index)).flatten();
    let helpers = problems.flat_map(|problem| problem.helper_sources()).cloned().chain(references);
    let programs = selection.solutions.iter().map(|solution| solution.path.clone()).chain(helpers);
    let sources = programs.flat_map(|program| build::inputs_of(study, &program));
    let outside = sources
        .chain(targets)
        .chain(of_problems)
        .filter(|path| !own.iter().any(|folder| path.starts_with(folder)));
    outside.chain(own.clone()).collect()
}

fn snapshot<'a>(places: impl IntoIterator<Item = &'a PathBuf>) -> Snapshot {
    let all = places
        .into_iter()
        .flat_map(|place| files::walk(place, &|_| false).into_iter().flatten().chain([place.clone()]));
    // No verdict depends on an editor's backup files, on notes, or on the lock file that a build itself
    // writes.
    let matters = |path: &PathBuf| {
        !path.to_string_lossy().ends_with('~')
            && !["md", "lock", "swp", "tmp"].contains(&names::extension(path).as_str())
    };
    all.filter(matters).filter_map(|path| Some((names::of_path(&path).into(), kept::stamp(&path)?))).collect()
}

/// Waits until files differ from `seen` and have stopped changing, because an editor may save in several
/// steps.
fn wait_for_changes(places: &BTreeSet<PathBuf>, seen: &mut Snapshot) -> Result<Changes> {
    let mut last = seen.clone();
    loop {
        std::thread::sleep(POLL_INTERVAL);
        cancel_token().check()?;
        let now = snapshot(places);
        if now == last && now != *seen {
            let changed = now.keys().chain(seen.keys()).filter(|path| now.get(*path) != seen.get(*path));
            let changes = Changes(changed.cloned().collect());
            *seen = now;
            return Ok(changes);
        }
        last = now;
    }
}
