//! Stops Cargo from reusing a build that is out of date.
//!
//! Cargo looks only at file dates. If a source is replaced by an older file, Cargo thinks that nothing
//! has changed. It also never checks the binaries that it built earlier. The ledger records the
//! contents of both, and empties Cargo's target folder when they show a change that Cargo would miss.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use judge_base::digest::digest;
use judge_base::error::Result;
use judge_base::files;
use judge_base::kept::{self, modified};

const FILE: &str = "judge-ledger.json";

#[derive(Default, Serialize, Deserialize)]
struct Entries {
    /// The digest of each source that went into the folder.
    sources: HashMap<PathBuf, String>,
    /// For each package id, its binary and the digest of that file.
    binaries: HashMap<String, (PathBuf, String)>,
}

pub(crate) struct Ledger {
    path: PathBuf,
    entries: Entries,
    opened: SystemTime,
}

impl Ledger {
    /// Call this before Cargo builds these packages from these sources.
    pub(crate) fn open(
        target: &Path,
        packages: &[&str],
        sources: impl Iterator<Item = PathBuf>,
    ) -> Result<Ledger> {
        let path = target.join(FILE);
        let written = modified(&path);
        let trusted = kept::read::<Entries>(&path).filter(|entries| {
            let is_missed = |(source, noted): (&PathBuf, &String)| {
                modified(source).is_some_and(|saved| Some(saved) <= written) && contents_of(source) != *noted
            };
            let mut binaries = packages.iter().filter_map(|id| entries.binaries.get(*id));
            !entries.sources.iter().any(is_missed)
                && binaries.all(|(binary, noted)| contents_of(binary) == *noted)
        });
        if trusted.is_none() && target.exists() {
            files::remove_folder(target)?;
        }
        let mut entries = trusted.unwrap_or_default();
        entries.binaries.retain(|id, _| !packages.contains(&id.as_str()));
        let noted = std::mem::take(&mut entries.sources).into_keys();
        entries.sources = noted.chain(sources).map(with_contents).collect();
        let ledger = Ledger { path, entries, opened: SystemTime::now() };
        // The ledger is written before the build too, in case the build is interrupted.
        ledger.write()?;
        Ok(ledger)
    }

    /// Records a finished binary. `read` lists the files that the compiler says it read. Macros and
    /// build scripts can read files that were not known before the build.
    pub(crate) fn note(&mut self, package: &str, binary: &Path, read: &[PathBuf]) {
        self.entries.binaries.insert(package.to_owned(), with_contents(binary.to_owned()));
        let target = files::parent(&self.path);
        for source in read.iter().filter(|source| source.is_file() && !source.starts_with(target)) {
            self.entries.sources.entry(source.clone()).or_insert_with(|| contents_of(source));
        }
    }

    /// Call this after the build. A source that was saved during the build has a new date, so Cargo
    /// will notice that change by itself.
    pub(crate) fn close(mut self) -> Result<()> {
        for (source, noted) in &mut self.entries.sources {
            if modified(source) >= Some(self.opened) {
                *noted = contents_of(source);
            }
        }
        self.write()
    }

    fn write(&self) -> Result<()> {
        kept::write(&self.path, &self.entries)
    }
}

fn contents_of(path: &Path) -> String {
    digest(&path.is_file().then(|| std::fs::read(path).ok()))
}

fn with_contents(path: PathBuf) -> (PathBuf, String) {
    let contents = contents_of(&path);
    (path, contents)
}
