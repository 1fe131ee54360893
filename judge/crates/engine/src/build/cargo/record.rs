//! Remembers the binary that a crate's exact contents gave. An unchanged crate then needs no call to
//! Cargo, which takes tenths of a second in a large workspace even when there is nothing to do.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::build::cache::{self, BINARY};
use crate::build::request::Request;
use crate::build::sources::{SIZE_LIMIT, Source};
use judge_base::digest::digest;
use judge_base::error::{AtPath, Result};
use judge_base::order::Order;
use judge_base::{files, kept};
use judge_languages::built_in::rust;
use judge_languages::source::mentions::Mention;
use judge_process::Workspace;
use judge_study::{MANIFEST, Study};

const RECORD: &str = "crate.json";

/// A record is kept only if it covers everything that the binary depends on.
#[derive(Serialize, Deserialize)]
struct Record {
    /// Every file that the compiler read, which may lie outside the crate.
    inputs: Vec<PathBuf>,
    /// The digest of those files.
    contents: String,
    settings: String,
    /// The name of the folder that holds the binary.
    build: String,
}

pub(crate) struct CrateCache {
    slot: PathBuf,
    settings: String,
}

impl CrateCache {
    pub(crate) fn open(study: &Study, request: &Request, compiler_version: &str) -> CrateCache {
        CrateCache {
            slot: cache::slot(study, request),
            settings: settings_of(&request.path, compiler_version),
        }
    }

    /// The binary, if nothing has changed since it was built.
    pub(crate) fn up_to_date(&self) -> Option<PathBuf> {
        let record = kept::read::<Option<Record>>(&self.slot.join(RECORD))?.filter(|record| {
            record.settings == self.settings && record.contents == contents_of(&record.inputs)
        })?;
        let build = self.slot.join(record.build);
        cache::is_whole(&build).then(|| build.join(BINARY))
    }

    /// Copies the binary that Cargo built, so that a later build cannot replace it while it runs.
    /// `since` is when the build started. Only a plain crate gets a record; see `Package::is_plain`.
    pub(crate) fn store(
        &self,
        executable: &Path,
        is_plain: bool,
        since: SystemTime,
        workspace: &Workspace,
    ) -> Result<PathBuf> {
        let build = digest(&std::fs::read(executable).at(executable)?);
        let destination = self.slot.join(&build);
        if !cache::is_whole(&destination) {
            let draft = workspace.folder()?;
            std::fs::copy(executable, draft.path().join(BINARY)).at(draft.path())?;
            cache::publish(draft.path(), &destination, workspace)?;
        }
        let inputs = files_read_for(executable);
        // A file saved during the build may not be what was compiled.
        let is_settled = |input: &PathBuf| kept::modified(input).is_some_and(|saved| saved < since);
        let is_known = is_plain
            && !inputs.is_empty()
            && inputs.iter().all(|input| is_settled(input) && is_self_contained(input));
        let record = is_known.then(|| Record {
            contents: contents_of(&inputs),
            inputs,
            settings: self.settings.clone(),
            build,
        });
        kept::write(&self.slot.join(RECORD), &record)?;
        Ok(destination.join(BINARY))
    }
}

/// False for a file that reads a variable with `env!`, or that is too large to read on every run.
/// Cargo must be asked about a crate that has such a file.
fn is_self_contained(input: &Path) -> bool {
    Source::read(input.to_owned()).is_ok_and(|source| {
        !rust::SYNTAX.mentions(&source.text).iter().any(|mention| matches!(mention, Mention::Variable(_)))
    })
}

/// The files that went into a binary. Cargo lists them beside it as a Makefile rule, in which a
/// space within a name is written `\ `.
pub(crate) fn files_read_for(executable: &Path) -> Vec<PathBuf> {
    let rule =
        std::fs::read_to_string(executable.with_extension("d")).unwrap_or_default().replace("\\ ", "\0");
    let inputs = rule.lines().next().and_then(|line| line.split_once(": ")).map_or("", |(_, inputs)| inputs);
    inputs.split(' ').filter(|input| !input.is_empty()).map(|input| input.replace('\0', " ").into()).collect()
}

fn contents_of(paths: &[PathBuf]) -> String {
    digest(&paths.iter().map(|path| files::read(path, SIZE_LIMIT).ok()).collect::<Vec<_>>())
}

/// A digest of all else that affects a build: manifests, Cargo's settings, variables and the compiler.
fn settings_of(folder: &Path, compiler_version: &str) -> String {
    let cargo_home = std::env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    let mut paths = vec![folder.join("build.rs"), cargo_home.unwrap_or_default().join("config.toml")];
    for above in folder.ancestors() {
        paths.extend([MANIFEST, ".cargo/config.toml", ".cargo/config"].map(|name| above.join(name)));
    }
    let affects_build = |name: &str| {
        name.ends_with("RUSTFLAGS")
            || ["CARGO_PROFILE_", "CARGO_BUILD_", "RUSTC"].iter().any(|start| name.starts_with(start))
    };
    let mut variables: Vec<_> =
        std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(affects_build)).collect();
    variables.order();
    digest(&(folder, contents_of(&paths), variables, compiler_version))
}
