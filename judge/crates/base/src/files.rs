//! Reading files within a limit, walking folders, and writing whole files or none.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;
use walkdir::WalkDir;

use crate::cancel::Cancel;
use crate::error::{AtPath, Result};
use crate::names::{natural_order, of_file, shown};
use crate::order::Order;
use crate::units::ByteSize;

/// How long another program may hold a file before the judge gives up on it.
const LONGEST_HOLD: Duration = Duration::from_secs(5);
/// What Windows answers when another program has the file open: access denied, sharing violation, lock
/// violation, and folder not empty.
const HELD_ERRORS: [i32; 4] = [5, 32, 33, 145];

/// Repeats `attempt` while another program holds the file. On Windows a virus scanner or OneDrive opens
/// every new file for a moment, and meanwhile neither it nor its folder can be moved or removed.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let is_held = |error: &io::Error| error.raw_os_error().is_some_and(|code| HELD_ERRORS.contains(&code));
    let started = Instant::now();
    loop {
        match attempt() {
            Err(error) if cfg!(windows) && is_held(&error) && started.elapsed() < LONGEST_HOLD => {
                std::thread::sleep(Duration::from_millis(20));
            }
            outcome => return outcome,
        }
    }
}

/// Moves a file or a folder.
pub fn rename(from: &Path, to: &Path) -> Result<()> {
    patiently(|| fs::rename(from, to)).at(to)
}

/// Removes a folder with all that is in it.
pub fn remove_folder(folder: &Path) -> Result<()> {
    patiently(|| fs::remove_dir_all(folder)).at(folder)
}

/// Refuses what is no regular file or is larger than `limit`, without reading it.
pub fn checked_size(path: &Path, limit: ByteSize) -> Result<ByteSize> {
    let metadata = fs::metadata(path).at(path)?;
    let size = ByteSize(metadata.len());
    if !metadata.is_file() {
        bail!("{}: this is not a regular file", "{}: 일반 파일이 아닙니다", shown(path));
    }
    if size > limit {
        bail!(
            "{}: the file is too large ({size}); the limit is {limit}",
            "{}: 파일이 너무 큽니다({size}). 제한은 {limit}입니다",
            shown(path)
        );
    }
    Ok(size)
}

pub fn read(path: &Path, limit: ByteSize) -> Result<Vec<u8>> {
    // One spare byte, so that adding a final newline does not move 100 MB.
    let mut bytes = Vec::with_capacity(checked_size(path, limit)?.0 as usize + 1);
    patiently(|| File::open(path)).and_then(|file| file.take(limit.0).read_to_end(&mut bytes)).at(path)?;
    Ok(bytes)
}

/// A file that a confined program wrote in its folder; not one that a link of its making leads to.
pub fn read_inside(folder: &Path, name: &str, limit: ByteSize) -> Option<Vec<u8>> {
    let (path, folder) = (resolve(&folder.join(name)).ok()?, resolve(folder).ok()?);
    path.starts_with(folder).then(|| read(&path, limit).ok())?
}

/// The absolute path without links, in a form that compilers on Windows accept.
pub fn resolve(path: &Path) -> Result<PathBuf> {
    let real = canonical(path).at(path)?;
    Ok(real.to_str().filter(|_| cfg!(windows)).and_then(usual_form).map_or(real, PathBuf::from))
}

/// On Windows the result starts with `\\?\`. There a RAM disk or a cloud drive may not tell a file's real
/// path, and then links stay as they are.
fn canonical(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        if !cfg!(windows) || !path.exists() {
            return Err(error);
        }
        let absolute = std::path::absolute(path)?;
        let on_drive = absolute.to_str().filter(|text| text.get(1..2) == Some(":"));
        Ok(on_drive.map(|text| PathBuf::from(format!(r"\\?\{text}"))).unwrap_or(absolute))
    })
}

/// A path of Windows without the `\\?\` that it gets when it is resolved. A long path loses that too, or it
/// would not start with its study's path. The standard library adds it again where it is needed.
fn usual_form(resolved: &str) -> Option<String> {
    let path = resolved.strip_prefix(r"\\?\")?;
    match path.strip_prefix(r"UNC\") {
        Some(on_network) => Some(format!(r"\\{on_network}")),
        None if path.get(1..2) == Some(":") => Some(path.to_owned()),
        None => None,
    }
}

/// Whether the judge looks at a file or folder of this name.
pub fn is_searched(name: &str) -> bool {
    !name.starts_with('.') && !["target", "__pycache__", "__MACOSX", "node_modules"].contains(&name)
}

/// The files below `folder` in natural order, and the folders that `is_leaf` keeps closed.
pub fn walk(folder: &Path, is_leaf: &dyn Fn(&Path) -> bool) -> Vec<Result<PathBuf>> {
    if !folder.is_dir() {
        return Vec::new();
    }
    let mut found = Vec::new();
    let mut entries = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) => {
                let is_folder = entry.file_type().is_dir();
                let searched = is_searched(&entry.file_name().to_string_lossy());
                let opened = is_folder && searched && !is_leaf(entry.path());
                if is_folder && !opened {
                    entries.skip_current_dir();
                }
                if searched && !opened {
                    found.push((of_file(entry.path().as_os_str()), Ok(entry.into_path())));
                }
            }
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                // Editors leave hidden dangling links as lock files.
                if is_searched(&path.file_name().unwrap_or_default().to_string_lossy()) {
                    found.push((String::new(), Err(io::Error::from(error)).at(&path)));
                }
            }
        }
    }
    found.order_by(|a, b| natural_order(&a.0, &b.0));
    found.into_iter().map(|(_, path)| path).collect()
}

/// What lies directly in `folder`, hidden or not; nothing if it cannot be listed.
pub fn children(folder: &Path) -> Box<dyn Iterator<Item = PathBuf>> {
    // In a box, these adapters are compiled once, and not again for each caller.
    Box::new(fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()))
}

/// Every file below `folder`, or the first failure to list one.
pub fn all_below(folder: &Path) -> Result<Vec<PathBuf>> {
    walk(folder, &|_| false).into_iter().collect()
}

/// Writes a file that may be left incomplete: for the judge's temporary folders only.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    create_parent(path)?;
    patiently(|| fs::write(path, bytes)).at(path)
}

pub fn create_parent(path: &Path) -> Result<()> {
    let folder = parent(path);
    fs::create_dir_all(folder).at(folder)
}

pub fn parent(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Puts the whole of `bytes` at `path`, or leaves what was there.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A device or pipe such as /dev/stdout must be written to, never renamed over.
        return fs::write(path, bytes).at(path);
    }
    let target = resolve(path).unwrap_or_else(|_| path.to_owned());
    let draft = draft_in(parent(&target), bytes).at(path)?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions()).at(path)?;
    }
    let mut draft = draft.into_temp_path();
    patiently(|| fs::rename(&draft, &target)).at(path)?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Puts the whole of `bytes` at `path`, which must not exist.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    // Unlike the standard library, tempfile takes a long path on Windows only in its resolved form.
    let folder = canonical(parent(path)).at(path)?;
    let target = folder.join(path.file_name().unwrap_or_default());
    let mut draft = Some(draft_in(&folder, bytes).at(path)?);
    patiently(|| match draft.take().map(|draft| draft.persist_noclobber(&target)) {
        Some(Err(failure)) => {
            draft = Some(failure.file);
            Err(failure.error)
        }
        _ => Ok(()),
    })
    .at(path)
}

fn draft_in(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Opened by hand to get the usual permissions; tempfile's own are private.
    let mut draft =
        tempfile::Builder::new().prefix(".judge-").make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// Waits for an exclusive lock, held until the returned file is dropped.
pub fn lock(path: &Path, cancel: &Cancel) -> Result<File> {
    create_parent(path)?;
    let file = patiently(|| File::options().append(true).read(true).create(true).open(path)).at(path)?;
    // A file system without locks reports another error; there the judge goes on unlocked.
    while let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
        cancel.check()?;
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resolved_path_of_windows_gets_the_form_that_people_type() {
        assert_eq!(usual_form(r"\\?\C:\스터디").unwrap(), r"C:\스터디");
        assert_eq!(usual_form(r"\\?\UNC\wsl$\Ubuntu\home").unwrap(), r"\\wsl$\Ubuntu\home");
        assert_eq!(usual_form(r"\\?\Volume{1}\study"), None);
    }
}
