//! Builds a crate whose solution is a lone function. It has no `main`, and the member's files must
//! not be changed. So Cargo builds a copy that has the driver, with the same edition, dependencies
//! and profile.

use std::path::{Path, PathBuf};

use toml::{Table, Value};

use super::crates;
use super::inputs::{Inputs, entries, manifest_in, path_in};
use crate::build::job::copies_of;
use crate::build::program::{Program, as_argument, in_own_names};
use crate::build::request::{Build, Built, Request};
use crate::build::round::Round;
use crate::build::sources::{self, Gathered};
use judge_base::digest::digest;
use judge_base::error::Result;
use judge_base::files;
use judge_base::names;
use judge_base::text::Text;
use judge_languages::built_in::rust;
use judge_languages::driver::{Attempt, Driver};
use judge_process::Worker;
use judge_study::{MANIFEST, work_folder};
use judge_values::function::Signature;

const LOCK_FILE: &str = "Cargo.lock";

pub(crate) fn build(
    round: &Round<'_>,
    worker: &mut Worker,
    request: &Request,
    signature: &Signature,
) -> Result<Build> {
    let sources = crates::sources_of(round, request);
    let outcome = match manifest_in(&request.path) {
        // The manifest cannot be read. Cargo gives the best message for that.
        None => through_cargo(round, worker, request.clone())?,
        Some(manifest) => match root_with_function(round, &request.path, &manifest, signature) {
            Ok((gathered, driver)) => build_copy(round, worker, request, &manifest, &gathered, &driver)?,
            Err(error) => Built::Failed(Text::verbatim(error)),
        },
    };
    Ok(Build { sources, outcome })
}

fn through_cargo(round: &Round<'_>, worker: &mut Worker, request: Request) -> Result<Built> {
    let mut builds = crates::build(round, worker, std::slice::from_ref(&request))?;
    Ok(builds.remove(&request).expect("every request gets a build").outcome)
}

/// The sources and driver of `lib.rs` if the function is there, and else those of `main.rs`. A
/// `main.rs` beside such a library only tries the function out.
fn root_with_function(
    round: &Round<'_>,
    folder: &Path,
    manifest: &Value,
    signature: &Signature,
) -> Result<(Gathered, Driver)> {
    let root = |target: Option<&Value>, usual: &str| {
        target.and_then(|target| path_in(folder, target)).unwrap_or_else(|| folder.join(usual))
    };
    let read = |root: &Path| -> Result<(Gathered, Driver)> {
        let gathered = sources::gather(round.study, rust::SYNTAX, &sources::without_dots(root))?;
        let driver = rust::driver_for_crate(signature, &gathered.sources[0].text);
        Ok((gathered, driver))
    };
    let program = root(manifest.get("bin").and_then(|all| all.get(0)), "src/main.rs");
    match read(&root(manifest.get("lib"), "src/lib.rs")) {
        Ok(library) if !library.1.attempts.is_empty() || !program.is_file() => Ok(library),
        _ => read(&program),
    }
}

fn build_copy(
    round: &Round<'_>,
    worker: &mut Worker,
    request: &Request,
    manifest: &Value,
    gathered: &Gathered,
    driver: &Driver,
) -> Result<Built> {
    let all = work_folder(&round.study.root).join("functions");
    let folder = all.join(digest(&(round.study.relative(&request.path), &request.function)));
    let _copying = files::lock(&all.with_extension("lock"), worker.cancel_token())?;
    let mut copies = Vec::from_iter(
        copies_of(gathered).into_iter().map(|(place, bytes)| (Path::new("src").join(place), bytes)),
    );
    let own_names = gathered.sources.iter().map(|source| round.study.relative(&source.path));
    let renamed = Vec::from_iter(copies.iter().map(|(place, _)| as_argument(place)).zip(own_names));
    let root = copies[0].0.clone();
    copies[0].1 = driver.source.clone().into_bytes();
    copies.extend(
        driver.files.iter().map(|(name, text)| (root.with_file_name(name), text.clone().into_bytes())),
    );

    let (top, workspace) = Inputs::default()
        .workspace_of(&request.path, manifest)
        .unwrap_or((request.path.clone(), manifest.clone()));
    let copied = copied_manifest((&request.path, manifest), (&top, &workspace), &root);
    copies.push((MANIFEST.into(), copied.to_string().into_bytes()));
    for (place, bytes) in &copies {
        write_if_changed(&folder.join(place), bytes)?;
    }
    // Cargo removes the workspace's other crates from the copied lock file. So a second, untouched
    // copy is needed to tell when the original has changed.
    let versions = std::fs::read(top.join(LOCK_FILE)).unwrap_or_default();
    if write_if_changed(&folder.join("original.lock"), &versions)? && !versions.is_empty() {
        files::write(&folder.join(LOCK_FILE), &versions)?;
    }

    let mut build = |way: &Attempt| {
        write_if_changed(&folder.join(root.with_file_name(&driver.started)), way.text.as_bytes())?;
        through_cargo(round, worker, Request { path: folder.clone(), function: None, ..request.clone() })
    };
    let mut outcome = driver.attempts.first().map(&mut build).transpose()?;
    // Only a build without the call tells a mistake in the source from a wrong signature.
    outcome.take_if(|built| matches!(built, Built::Failed(log) if Driver::is_blamed_in(&log.to_string())));
    let outcome = match outcome {
        Some(outcome) => outcome,
        None => match build(&driver.without_call)? {
            Built::Ready(_) => return Ok(Built::Failed(driver.mismatch())),
            failed => failed,
        },
    };
    Ok(match outcome {
        Built::Ready(program) => Built::Ready(Program { renamed, main_file: as_argument(&root), ..program }),
        Built::Failed(log) => Built::Failed(Text::build(&|_| {
            in_own_names(&renamed, driver.hidden_in(&log.to_string())).trim_end().to_owned()
        })),
        missing => missing,
    })
}

/// Writes the file only if its contents differ, since a new date makes Cargo build again. Returns
/// whether it wrote.
fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<bool> {
    let differs = !std::fs::read(path).is_ok_and(|old| old == bytes);
    if differs { files::write(path, bytes).map(|()| true) } else { Ok(false) }
}

/// The manifest of the copy. The copy is a workspace of its own, so all that the crate inherited from
/// the study's workspace is written out. Each pair is a folder and the manifest in it.
fn copied_manifest((folder, own): (&Path, &Value), (top, workspace): (&Path, &Value), root: &Path) -> Table {
    let shared = |table: &str, key: &str| workspace.get("workspace")?.get(table)?.get(key);
    let of_package = |key: &str| {
        let value = own.get("package")?.get(key)?;
        if value.is_table() { shared("package", key) } else { Some(value) }
    };
    let mut package = toml::toml! { version = "0.0.0" autobins = false autolib = false };
    package.extend(
        ["name", "edition"].into_iter().filter_map(|key| Some((key.to_owned(), of_package(key)?.clone()))),
    );
    let mut dependencies = Table::new();
    for (name, written) in entries(own.get("dependencies")) {
        let inherited = written.get("workspace").and_then(|_| shared("dependencies", name));
        let mut dependency =
            with_absolute_path(inherited.unwrap_or(written), if inherited.is_some() { top } else { folder });
        let features =
            inherited.into_iter().chain([written]).filter_map(|each| each.get("features")?.as_array());
        dependency.insert("features".to_owned(), Vec::from_iter(features.flatten().cloned()).into());
        dependencies.insert(name.clone(), Value::Table(dependency));
    }
    let path = names::of_path(root);
    let mut manifest = toml::toml! { package = package dependencies = dependencies [workspace] [[bin]] name = "function" path = path };
    for (holder, key) in [(own, "features"), (workspace, "profile")] {
        manifest.extend(holder.get(key).map(|value| (key.to_owned(), value.clone())));
    }
    manifest
}

/// The dependency as a table, with its `path` made absolute.
fn with_absolute_path(dependency: &Value, folder: &Path) -> Table {
    let version = || toml::toml! { version = (dependency.clone()) };
    let mut table = dependency.as_table().cloned().unwrap_or_else(version);
    let path: Option<PathBuf> = path_in(folder, dependency);
    table.extend(path.map(|path| ("path".to_owned(), as_argument(&path).into())));
    table
}
