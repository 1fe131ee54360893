//! A set of files that is created whole or not at all.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::base::error::{AtPath, Result};
use crate::base::{files, interrupt, names};
use crate::study::problem::CASE_SIZE_LIMIT;

enum Content {
    Bytes(Vec<u8>),
    /// Read only when it is written, so that one large case is in memory at a time.
    CopyOf(PathBuf),
}

pub struct NewFiles {
    root: PathBuf,
    files: Vec<(PathBuf, Content)>,
}

impl NewFiles {
    pub fn below(root: &Path) -> NewFiles {
        NewFiles { root: root.to_owned(), files: Vec::new() }
    }

    /// `place` is relative to the root.
    pub fn add(&mut self, place: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        self.files.push((self.root.join(place), Content::Bytes(bytes.into())));
    }

    pub fn copy(&mut self, place: impl AsRef<Path>, source: &Path) {
        self.files.push((self.root.join(place), Content::CopyOf(source.to_owned())));
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().map(|(path, _)| path)
    }

    /// Takes out the files that exist already, and returns them.
    pub fn leave_existing(&mut self) -> Vec<PathBuf> {
        self.files.extract_if(.., |(path, _)| path.symlink_metadata().is_ok()).map(|(path, _)| path).collect()
    }

    /// Creates the files in order, then calls `finish`. If anything fails, all is taken back.
    pub fn create_then(&self, finish: impl FnOnce() -> Result<()>) -> Result<()> {
        for path in self.paths() {
            if path.symlink_metadata().is_ok() {
                return Err(ErrorKind::AlreadyExists.into()).at(path);
            }
            require_inside(&self.root, path)?;
        }
        let mut created = Vec::new();
        let outcome = self.write(&mut created).and_then(|()| finish());
        if outcome.is_err() {
            for path in created.iter().rev() {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
        }
        outcome
    }

    pub fn create(&self) -> Result<()> {
        self.create_then(|| Ok(()))
    }

    fn write(&self, created: &mut Vec<PathBuf>) -> Result<()> {
        for (path, content) in &self.files {
            interrupt::check()?;
            let missing: Vec<&Path> =
                files::parent(path).ancestors().take_while(|folder| !folder.exists()).collect();
            for folder in missing.into_iter().rev() {
                fs::create_dir(folder).at(folder)?;
                created.push(folder.to_owned());
            }
            match content {
                Content::Bytes(bytes) => files::create(path, bytes)?,
                Content::CopyOf(source) => files::create(path, &files::read(source, CASE_SIZE_LIMIT)?)?,
            }
            created.push(path.clone());
        }
        Ok(())
    }
}

/// Refuses a path that a link leads out of the root.
pub fn require_inside(root: &Path, path: &Path) -> Result<()> {
    let mut below_root = path.ancestors().take_while(|above| *above != root);
    match below_root.find(|above| above.symlink_metadata().is_ok()) {
        Some(existing) if !files::resolve(existing)?.starts_with(root) => bail!(
            "{} leads outside the study, and the judge writes nothing there",
            "{}은(는) 스터디 폴더 밖을 가리킵니다. 밖에는 아무것도 쓰지 않습니다",
            names::shown(existing)
        ),
        _ => Ok(()),
    }
}
