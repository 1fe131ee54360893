//! Reads the paths as if members put their names into file names, as in `1000/kim` and `B1000_kim`.

use std::collections::{HashMap, HashSet};

use super::{Sighting, is_one_keystroke_from, may_be_member_among_members};
use judge_base::order::Order;
use judge_study::clues::{Clues, Days};
use judge_study::sites::Site;
use judge_study::words::title_key;

/// What tells one problem from another before any problem is known.
#[derive(PartialEq, Eq, Hash)]
enum Problem<'a> {
    Numbered(Vec<u32>),
    /// The folder, and the file's name without the member's.
    Named(&'a str, String),
}

struct File<'a> {
    folder: &'a str,
    name: &'a str,
    /// The problem numbers in its path.
    numbers: Vec<u32>,
    /// The parts of its name that may be a member's name.
    parts: Vec<&'a str>,
}

/// Where one possible name appears.
#[derive(Default)]
struct Uses<'a> {
    files: usize,
    problems: HashSet<Problem<'a>>,
    folders: HashSet<&'a str>,
}

pub(crate) struct Names<'a> {
    pub sightings: Vec<Sighting<'a>>,
    /// Most of the names stand in paths that also have a problem number, so they are not the problems' titles.
    pub go_with_numbers: bool,
}

impl<'a> File<'a> {
    fn read(path: &'a str, is_name: &dyn Fn(&str) -> bool) -> File<'a> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let mut parts = parts_of(name);
        parts.retain(|part| is_name(part) && !repeats_title(folder, part));
        let mut numbers = Vec::new();
        if !parts.is_empty() {
            let all = Clues::read(path, None, &Days::default()).numbers;
            numbers.extend(all.iter().filter(|number| number.is_sure).map(|number| number.value));
        }
        File { folder, name, numbers, parts }
    }

    /// The part that is `name` with digits joined to it, such as `moon7310` for `moon`.
    fn with_digits(&self, name: &str) -> Option<&'a str> {
        let is_it = |part: &&str| *part != name && part.trim_matches(|c: char| c.is_ascii_digit()) == name;
        self.parts.iter().copied().filter(is_it).max_by_key(|part| part.len())
    }
}

/// As in BaekjoonHub's `1012. 배추/배추`.
fn repeats_title(folder: &str, name: &str) -> bool {
    title_key(folder).ends_with(&title_key(name))
}

impl<'a> Names<'a> {
    /// A name is a member's if it comes with several problems, or is a whole file name in a problem's folder.
    pub(crate) fn among(
        paths: &[&'a str],
        is_name: &dyn Fn(&str) -> bool,
        is_title: &dyn Fn(&str) -> bool,
    ) -> Names<'a> {
        let files: Vec<File<'a>> = paths.iter().map(|path| File::read(path, is_name)).collect();
        let mut uses: HashMap<&str, Uses<'_>> = HashMap::new();
        for file in &files {
            for part in &file.parts {
                let uses = uses.entry(part).or_default();
                uses.files += 1;
                uses.folders.insert(file.folder);
                uses.problems.insert(match &file.numbers[..] {
                    [] => Problem::Named(file.folder, file.name.replace(part, "")),
                    numbers => Problem::Numbered(numbers.to_vec()),
                });
            }
        }
        let problem_count = |name: &str| uses[name].problems.len();
        let likeliest =
            |file: &File<'a>| file.parts.iter().copied().max_by_key(|part| (problem_count(part), part.len()));
        let mut chosen: Vec<(&File<'a>, &'a str)> =
            files.iter().filter_map(|file| Some((file, likeliest(file)?))).collect();
        // The last word of many titles, such as `구하기`, is chosen only where a file lacks its member's name.
        let mut times_chosen: HashMap<&str, usize> = HashMap::new();
        for (_, name) in &chosen {
            *times_chosen.entry(name).or_default() += 1;
        }
        chosen.retain(|(_, name)| 2 * times_chosen[name] > uses[name].files);
        let incomplete = names_that_need_their_digits(&chosen, &problem_count);

        let (mut sightings, mut with_numbers) = (Vec::new(), 0);
        for (file, name) in chosen {
            let name = file.with_digits(name).filter(|_| incomplete.contains(name)).unwrap_or(name);
            let is_in_problem_folder =
                !file.numbers.is_empty() || is_title(file.folder.rsplit('/').next().unwrap_or(file.folder));
            // In `kim/1000/sum` and `lee/1000/sum`, the name comes with one problem in two folders: it is the title.
            let is_whole_name = name == file.name && is_in_problem_folder && uses[name].folders.len() == 1;
            if problem_count(name) > 1 || is_whole_name {
                sightings.push(Sighting { name, folder: file.folder });
                with_numbers += usize::from(!file.numbers.is_empty());
            }
        }
        Names { go_with_numbers: 2 * with_numbers > sightings.len(), sightings }
    }

    /// Adds the names that count only because they stand beside members' files: one such as `june` that
    /// comes back in several folders, and one that is a member's name mistyped.
    pub(crate) fn with_neighbours(
        self,
        paths: &[&'a str],
        is_name: &dyn Fn(&str) -> bool,
    ) -> Vec<Sighting<'a>> {
        let mut sightings = self.sightings;
        let members: HashSet<&str> = sightings.iter().map(|sighting| sighting.name).collect();
        let files: Vec<(&str, &str)> =
            paths.iter().map(|path| path.rsplit_once('/').unwrap_or(("", path))).collect();
        let shared: HashSet<&str> =
            files.iter().filter(|(_, name)| members.contains(name)).map(|(folder, _)| *folder).collect();
        let mut folders_of: HashMap<&str, HashSet<&str>> = HashMap::new();
        for (folder, name) in files {
            let has_member = || parts_of(name).iter().any(|part| members.contains(part));
            let may_be_name =
                || (is_name(name) || may_be_member_among_members(name)) && !repeats_title(folder, name);
            if shared.contains(folder) && !has_member() && may_be_name() {
                folders_of.entry(name).or_default().insert(folder);
            }
        }
        sightings.extend(initials_beside(&sightings, paths));
        for (name, folders) in folders_of {
            if folders.len() > 1 || members.iter().any(|member| is_one_keystroke_from(name, member)) {
                sightings.extend(folders.into_iter().map(|folder| Sighting { name, folder }));
            }
        }
        sightings
    }
}

/// Where members sign with initials, `MY_1000` beside `GE_1000` is a member's too, although `my` is a word.
fn initials_beside<'a>(sightings: &[Sighting<'a>], paths: &[&'a str]) -> Vec<Sighting<'a>> {
    let is_initials =
        |name: &str| (2..=3).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_uppercase());
    if !sightings.iter().all(|sighting| is_initials(sighting.name)) {
        return Vec::new();
    }
    let members: HashSet<&str> = sightings.iter().map(|sighting| sighting.name).collect();
    let shared: HashSet<&str> = sightings.iter().map(|sighting| sighting.folder).collect();
    let mut found: Vec<Sighting<'a>> = Vec::new();
    for (folder, file) in paths.iter().map(|path| path.rsplit_once('/').unwrap_or(("", path))) {
        let parts = parts_of(file);
        if shared.contains(folder) && !parts.iter().any(|part| members.contains(part)) {
            found.extend(
                parts.into_iter().filter(|part| is_initials(part)).map(|name| Sighting { name, folder }),
            );
        }
    }
    let comes_back =
        |one: &Sighting<'_>| found.iter().any(|other| other.name == one.name && other.folder != one.folder);
    found.iter().copied().filter(comes_back).collect()
}

/// The names whose digits are part of the name: `moon`, if most of its files say `moon7310`.
///
/// Digits that come with several names, as in `kim1000` and `lee1000`, are a problem's number.
fn names_that_need_their_digits<'a>(
    chosen: &[(&File<'a>, &'a str)],
    problem_count: &dyn Fn(&str) -> usize,
) -> HashSet<&'a str> {
    let mut names_with: HashMap<String, HashSet<&str>> = HashMap::new();
    for (file, name) in chosen {
        if let Some(longer) = file.with_digits(name) {
            names_with.entry(longer.replace(name, "")).or_default().insert(name);
        }
    }
    // The files for keeping the digits, less the files against it.
    let mut balance: HashMap<&str, isize> = HashMap::new();
    for (file, name) in chosen {
        let is_own =
            |longer: &str| problem_count(longer) > 1 && names_with[&longer.replace(name, "")].len() == 1;
        *balance.entry(name).or_default() += if file.with_digits(name).is_some_and(is_own) { 1 } else { -1 };
    }
    balance.into_iter().filter(|(_, balance)| *balance > 0).map(|(name, _)| name).collect()
}

/// In `kim_P42579`, the `P` belongs to the number.
fn without_tag(before_number: &str) -> &str {
    let is_tag = |word: &str| word.len() == 1 || Site::called(&word.to_ascii_lowercase()).is_some();
    before_number
        .rsplit_once(['_', ' '])
        .filter(|(_, last)| is_tag(last))
        .map_or(before_number, |(name, _)| name)
}

/// Where a member's name may stand: the first word, the last word, or the whole file name. Each is also
/// tried without a number at its start or its end.
fn parts_of(file: &str) -> Vec<&str> {
    let is_gap = |c: char| !c.is_alphanumeric() && c != '-';
    let mut words = file.split(is_gap).filter(|word| !word.is_empty());
    let mut parts = Vec::new();
    for word in [words.next(), words.next_back(), Some(file)].into_iter().flatten() {
        let from_letter = word.trim_start_matches(|c: char| !c.is_alphabetic());
        let without_number = from_letter.trim_end_matches(|c: char| c.is_ascii_digit());
        parts.push(from_letter);
        // In `42jun`, the digits may belong to the name.
        if word.trim_start_matches(|c: char| c.is_ascii_digit()) == from_letter
            && word.len() > from_letter.len()
        {
            parts.push(word);
        }
        if from_letter.len() >= without_number.len() + 4 || without_number.ends_with('-') {
            parts.push(without_tag(without_number).trim_end_matches(|c: char| !c.is_alphanumeric()));
        }
    }
    parts.retain(|part| part.chars().count() > 1);
    parts.order();
    parts.dedup();
    parts
}
