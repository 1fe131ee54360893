//! Remembers which binary a crate's exact contents gave.
//!
//! Cargo needs tenths of a second to find a large workspace unchanged, and it goes by file dates,
//! so it takes a source that was replaced by an older file for unchanged. This goes by contents.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{BINARY, SOURCE_SIZE_LIMIT, cache_slot, digest, publish};
use crate::base::error::{AtPath, Result};
use crate::base::files;
use crate::process::Workspace;
use crate::study::{MANIFEST, Study};

const RECORD: &str = "crate.json";

#[derive(Serialize, Deserialize)]
struct Record {
    /// Every file that the compiler read, which may lie outside the crate.
    inputs: Vec<PathBuf>,
    contents: String,
    settings: String,
    /// It has no dependency and no build script, so the above is all that its binary depends on.
    is_plain: bool,
    build: String,
}

pub struct CrateCache {
    folder: PathBuf,
    slot: PathBuf,
    settings: String,
    record: Option<Record>,
    /// Of the recorded inputs, as they were before Cargo ran.
    contents: String,
}

impl CrateCache {
    pub fn open(study: &Study, folder: &Path, compiler_version: &str) -> CrateCache {
        let slot = cache_slot(study, folder);
        let stored = std::fs::read(slot.join(RECORD)).unwrap_or_default();
        let record: Option<Record> = serde_json::from_slice(&stored).ok();
        let contents = record.as_ref().map(|record| contents_of(&record.inputs)).unwrap_or_default();
        CrateCache {
            folder: folder.to_owned(),
            slot,
            settings: settings_of(folder, compiler_version),
            record,
            contents,
        }
    }

    /// The binary, if Cargo need not even be asked.
    pub fn up_to_date(&self) -> Option<PathBuf> {
        let record =
            self.record.as_ref().filter(|record| record.is_plain && record.settings == self.settings)?;
        let binary = self.slot.join(&record.build).join(BINARY);
        (!self.sources_changed() && binary.is_file()).then_some(binary)
    }

    pub fn sources_changed(&self) -> bool {
        self.record.as_ref().is_some_and(|record| record.contents != self.contents)
    }

    /// Keeps a copy of what Cargo built, which a later build cannot replace while it runs.
    pub fn store(
        &self,
        executable: &Path,
        is_plain: bool,
        since: std::time::SystemTime,
        workspace: &Workspace,
    ) -> Result<PathBuf> {
        let bytes = std::fs::read(executable).at(executable)?;
        let build = digest(&bytes);
        let destination = self.slot.join(&build);
        if !destination.is_dir() {
            let draft = workspace.folder()?;
            std::fs::copy(executable, draft.path().join(BINARY)).at(draft.path())?;
            publish(draft.path(), &destination, workspace)?;
        }
        let inputs = inputs_of(executable);
        // A file saved during the build may not be what was compiled.
        let is_settled = |input: &PathBuf| {
            input.metadata().and_then(|file| file.modified()).is_ok_and(|saved| saved < since)
        };
        let is_known = !inputs.is_empty() && inputs.iter().all(is_settled);
        let contents = if is_known { contents_of(&inputs) } else { String::new() };
        let is_plain = is_plain && !self.folder.join("build.rs").exists();
        let record = Record { inputs, contents, settings: self.settings.clone(), is_plain, build };
        files::replace(&self.slot.join(RECORD), &serde_json::to_vec(&record).unwrap_or_default())?;
        Ok(destination.join(BINARY))
    }
}

/// From the Makefile rule that Cargo writes beside a binary, where `\ ` is a space in a name.
fn inputs_of(executable: &Path) -> Vec<PathBuf> {
    let rule =
        std::fs::read_to_string(executable.with_extension("d")).unwrap_or_default().replace("\\ ", "\0");
    let inputs = rule.lines().next().and_then(|line| line.split_once(": ")).map_or("", |(_, inputs)| inputs);
    inputs.split(' ').filter(|input| !input.is_empty()).map(|input| input.replace('\0', " ").into()).collect()
}

fn contents_of(paths: &[PathBuf]) -> String {
    digest(&paths.iter().map(|path| files::read(path, SOURCE_SIZE_LIMIT).ok()).collect::<Vec<_>>())
}

/// All else that steers a build: manifests, Cargo's configuration, variables, and the compiler.
fn settings_of(folder: &Path, compiler_version: &str) -> String {
    let cargo_home = std::env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    let mut paths = vec![folder.join("build.rs"), cargo_home.unwrap_or_default().join("config.toml")];
    for above in folder.ancestors() {
        paths.extend([MANIFEST, ".cargo/config.toml", ".cargo/config"].map(|name| above.join(name)));
    }
    let steers = |name: &str| {
        name.ends_with("RUSTFLAGS")
            || ["CARGO_PROFILE_", "CARGO_BUILD_", "RUSTC"].iter().any(|start| name.starts_with(start))
    };
    let mut variables: Vec<_> =
        std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(steers)).collect();
    variables.sort();
    digest(&(folder, contents_of(&paths), variables, compiler_version))
}
