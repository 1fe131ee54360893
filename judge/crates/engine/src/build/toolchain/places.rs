//! Lists the files that may be a tool: those on the PATH, and then those where installers put it. It starts none.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use judge_base::order::Order;
use judge_base::{files, names};
use judge_languages::tool;

/// Where Homebrew lies if `HOMEBREW_PREFIX` does not say.
const HOMEBREW: &[&str] = if cfg!(target_os = "macos") {
    &["/opt/homebrew", "/usr/local"]
} else {
    &["/home/linuxbrew/.linuxbrew"]
};

/// The programs that a command may mean by `name`, the best first. `partner` is the path of the tool's partner.
pub(super) fn candidates<'a>(
    root: &'a Path,
    name: &'a str,
    partner: Option<&'a Path>,
) -> impl Iterator<Item = PathBuf> + 'a {
    let (names, places) = match tool::named(name) {
        Some(known) => (known.names.to_vec(), known.places),
        None => (vec![name], &[][..]),
    };
    let beside = partner.and_then(|partner| in_folder(files::parent(partner), name));
    let on_path = names.clone().into_iter().flat_map(move |name| {
        which::which_in_all(name, std::env::var_os("PATH"), root).into_iter().flatten()
    });
    let elsewhere = places
        .iter()
        .flat_map(|place| folders(place))
        .flat_map(move |folder| Vec::from_iter(names.iter().filter_map(|name| in_folder(&folder, name))));
    beside.into_iter().chain(on_path).chain(elsewhere)
}

/// The programs like `g++-15` that the member has added, the newest first. Homebrew names GCC so. Those of
/// a Linux distribution are left out, because its plain name already leads to the one that was chosen.
pub(super) fn numbered(name: &str) -> Vec<PathBuf> {
    if cfg!(windows) {
        return Vec::new();
    }
    let mut searched = Vec::from_iter(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()));
    searched
        .retain(|folder| folder.is_absolute() && !["/usr/bin", "/bin"].map(Path::new).contains(&&**folder));
    searched.extend(folders("$BREW/bin"));
    let mut found = Vec::new();
    for path in searched.iter().flat_map(|folder| files::children(folder)) {
        let file = path.file_name().and_then(|file| file.to_str());
        if let Some((_, number)) = file.and_then(tool::numbered).filter(|(stem, _)| *stem == name) {
            found.push((number, path));
        }
    }
    found.order_by_key(|(number, _)| Reverse(*number));
    found.into_iter().map(|(_, path)| path).collect()
}

/// On Windows this tries the endings of programs too, such as `.exe` and `.bat`.
fn in_folder(folder: &Path, name: &str) -> Option<PathBuf> {
    which::which(folder.join(name)).ok()
}

/// The folders that one of a tool's `places` stands for.
fn folders(place: &str) -> Vec<PathBuf> {
    let (start, rest) = place.split_once('/').unwrap_or((place, ""));
    let mut found = match start {
        "" => vec![PathBuf::from("/")],
        "~" => Vec::from_iter(std::env::home_dir()),
        "$BREW" => match std::env::var_os("HOMEBREW_PREFIX") {
            Some(prefix) => vec![prefix.into()],
            None => HOMEBREW.iter().map(PathBuf::from).collect(),
        },
        _ => Vec::from_iter(std::env::var(&start[1..]).ok().filter(|value| !value.is_empty()).map(as_folder)),
    };
    found.retain(|folder| folder.is_absolute());
    below(found, rest)
}

/// Members often type quotes into a variable on Windows. A bare `C:` means the drive's current folder, and not
/// its top.
fn as_folder(value: String) -> PathBuf {
    PathBuf::from(format!("{}{}", value.trim_matches('"'), std::path::MAIN_SEPARATOR))
}

fn below(mut found: Vec<PathBuf>, pattern: &str) -> Vec<PathBuf> {
    for part in pattern.split('/').filter(|part| !part.is_empty()) {
        found = match part.strip_suffix('*') {
            Some(start) => found.iter().flat_map(|folder| newest_first(folder, start)).collect(),
            None => found.iter().map(|folder| folder.join(part)).collect(),
        };
    }
    found
}

/// The folders whose names start so. Only the numbers count, so `temurin-21` comes before `zulu-17`.
fn newest_first(parent: &Path, start: &str) -> Vec<PathBuf> {
    let name = |path: &Path| names::of_file(path.file_name().unwrap_or_default());
    let mut found = Vec::from_iter(files::children(parent).filter(|path| name(path).starts_with(start)));
    found.order();
    found.order_by_cached_key(|path| {
        let name = name(path);
        let numbers = name.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse::<u64>);
        Reverse(Vec::from_iter(numbers))
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_highest_version_comes_first() {
        let top = tempfile::tempdir().unwrap();
        let newest = ["corretto-21.0.10", "temurin-21.0.2", "zulu-17", "corretto-1.8.0_392"];
        for name in newest {
            std::fs::create_dir_all(top.path().join("jdks").join(name)).unwrap();
        }
        let bin = |name: &str| top.path().join("jdks").join(name).join("bin");
        assert_eq!(below(vec![top.path().to_owned()], "jdks/*/bin"), newest.map(bin));
        assert_eq!(below(vec![top.path().to_owned()], "jdks/zu*/bin"), [bin("zulu-17")]);
    }
}
