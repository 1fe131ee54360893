//! Gives a member a new file, in the place where the group's layout puts it.

use std::path::{Path, PathBuf};

use super::document::Document;
use super::naming::checked_name;
use super::new_files::{EditLock, NewFiles};
use judge_base::error::Result;
use judge_base::names;
use judge_base::order::Order;
use judge_study::language::{CONFIG_FILE, STUDY};
use judge_study::{SOLUTIONS, Solution, Study, TESTCASES, keys, member, settings, without_ending};

/// A path from the study's root, without its ending. It follows the member's own files if it can, and else a
/// teammate's. This looks at every solution, so ask once and give the result to [`free_place`].
pub fn suggested_stem(study: &Study, problem: usize, member: &str) -> String {
    let is_model =
        |solution: &&Solution| solution.path.is_file() && !study.problems[solution.problem].is_example;
    let site_of = |index: usize| study.problems[index].identities.first().map(|identity| identity.site);
    let mut models: Vec<&Solution> = study.solutions.iter().filter(is_model).collect();
    // The best model is last. Among equals that is the last by path, which is usually the newest.
    models.order_by_key(|model| {
        let is_own = model.member.as_deref().is_none_or(|author| author == member);
        let is_same_week = week_of(study, model.problem) == week_of(study, problem);
        (site_of(model.problem) == site_of(problem), is_same_week, is_own, model.problem == problem)
    });
    let places = models.iter().rev().filter_map(|model| like(study, model, problem, member));
    let usual = format!("{SOLUTIONS}/{}/{member}", study.problems[problem].name);
    places.into_iter().next().unwrap_or(usual)
}

/// The stem with this ending, and with a number if such a file exists.
pub fn free_place(study: &Study, stem: &str, ending: &str) -> String {
    let numbered = (1..).map(|count| match count {
        1 => format!("{stem}.{ending}"),
        _ => format!("{stem}_{count}.{ending}"),
    });
    numbered.into_iter().find(|place| !study.root.join(place).exists()).unwrap_or_default()
}

fn week_of(study: &Study, problem: usize) -> Option<&str> {
    study.problem(problem).ok()?.week.as_deref()
}

/// The model's path without its ending, with the other member, problem and week in it. `None` if the path
/// does not spell out what has to be changed.
fn like(study: &Study, model: &Solution, problem: usize, member: &str) -> Option<String> {
    let mut path = without_ending(&study.root, &model.path);
    if let Some(author) = model.member.as_deref().filter(|author| *author != member) {
        path = with_word(&path, author, member)?;
    }
    if model.problem == problem {
        return Some(path);
    }
    let (old, new) = (&study.problems[model.problem], &study.problems[problem]);
    let number_of = |index: usize| study.problems[index].identities.iter().find_map(|each| each.number());
    let new_title = new.title.as_deref().unwrap_or(&new.name).replace(|c| "/\\<>:\"|?*".contains(c), "");
    let mut swaps = vec![(old.name.clone(), new.name.clone())];
    if let Some(number) = number_of(model.problem) {
        let new_number = number_of(problem).map_or(new.name.clone(), |number| number.to_string());
        // A Baekjoon problem's name is its number, which must not become a longer name.
        swaps.retain(|(name, _)| *name != number.to_string());
        swaps.push((number.to_string(), new_number));
    }
    // Members write the blanks of a title in several ways. BaekjoonHub's is U+2005.
    for blank in ["", "_", "-", "\u{2005}", " "] {
        // They also leave out a beginning such as `[PCCP 기출문제] 2번 /`.
        let forms = old
            .title
            .iter()
            .flat_map(|title| [title, title.rsplit([']', '/']).next().unwrap_or(title).trim()]);
        swaps.extend(forms.map(|title| (title.replace(' ', blank), new_title.replace(' ', blank))));
    }
    let unchanged = path.clone();
    for (from, to) in swaps {
        path = with_word(&path, &from, &to).unwrap_or(path);
    }
    if path == unchanged {
        return None;
    }
    if let (Some(from), Some(to)) = (week_of(study, model.problem), week_of(study, problem)) {
        // If the folder `1주차` is week `1`, then week `2주차` must not get the folder `2주차주차`.
        let number = to.trim_matches(|c: char| !c.is_ascii_digit());
        let to = if from.parse::<u32>().is_ok() && !number.is_empty() { number } else { to };
        path = with_word(&path, from, to).unwrap_or(path);
    }
    Some(path)
}

/// Replaces `from` wherever it stands as a whole word. `None` if it stands nowhere.
fn with_word(text: &str, from: &str, to: &str) -> Option<String> {
    let at = member::find_word(text, from).filter(|_| !from.is_empty())?;
    let rest = &text[at + from.len()..];
    Some(format!("{}{to}{}", &text[..at], with_word(rest, from, to).as_deref().unwrap_or(rest)))
}

/// Reads a place as a member has typed it.
pub fn checked_place(study: &Study, typed: &str) -> Result<PathBuf> {
    let typed = typed.trim().replace('\\', "/");
    // An IDE's project keeps its sources in `src`. That name troubles Cargo only under solutions/.
    let is_allowed = |part: &str| part == "src" && !typed.starts_with(SOLUTIONS);
    let checked = |part: &str| if is_allowed(part) { Ok(part.to_owned()) } else { checked_name(part) };
    let place: PathBuf = typed.split('/').map(checked).collect::<Result<_>>()?;
    if place.starts_with(TESTCASES) {
        bail!(
            "{TESTCASES}/ is for problems; choose another folder",
            "{TESTCASES}/는 문제를 두는 곳입니다. 다른 폴더를 고르세요"
        );
    }
    study.languages.of_program(&place)?;
    Ok(place)
}

/// Writes the file, and sees to it that the study takes it for this member's solution to this problem.
pub fn create(
    lock: &EditLock,
    study: &Study,
    problem: usize,
    member: &str,
    place: &Path,
    source: &str,
) -> Result<()> {
    let (path, from_root) = (study.root.join(place), names::of_path(place));
    let members = &study.settings.members;
    let told = study.place(&path).ok().and_then(|solution| solution.member);
    let is_named = member::listed_in(&[member.to_owned()], &without_ending(&study.root, &path)).is_some();
    if !is_named && !members.is_empty() && told.as_deref() != Some(member) {
        bail!(
            "the judge tells whose a file is by its path; put `{member}` into it, as a folder or as a word of the name",
            "파일이 누구 것인지는 경로로 판단합니다. 폴더나 파일 이름에 `{member}`을(를) 넣으세요"
        );
    }
    let mut new_files = NewFiles::below(&study.root);
    new_files.add(place, source);
    new_files.create_then(lock, || {
        if !members.is_empty() && !members.iter().any(|known| known == member) {
            let mut config = Document::open(&study.root, &study.root.join(CONFIG_FILE), Some(STUDY))?;
            config.extend(settings::MEMBERS, &[member.to_owned()]);
            config.save(&|| Study::blank(&study.root).map(drop))?;
        }
        let (file, now) = (&study.problems[problem], Study::load(&study.root)?);
        let is_found = now
            .find_problem(&file.name)
            .is_some_and(|index| now.solutions_of(index).any(|each| each.path == path));
        if is_found {
            return Ok(());
        }
        let mut document = Document::open(&study.root, &file.path, None)?;
        document.extend(keys::SOLUTIONS, &[from_root]);
        document.save_problem()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_base::files;

    #[test]
    fn a_new_file_follows_the_layout_of_the_others() {
        let problems = [
            ("1012", "url = 'https://www.acmicpc.net/problem/1012'\ntitle = '유기농 배추'\nweek = 'week1'"),
            ("1753", "url = 'https://www.acmicpc.net/problem/1753'\ntitle = '최단 경로?'\nweek = 'week2'"),
        ];
        for (existing, expected) in [
            (&[][..], "solutions/1753/kim.py"),
            (&["kim/week1/BOJ_1012.java"], "kim/week2/BOJ_1753.py"),
            (&["week1/lee/1012_유기농배추.cpp"], "week2/kim/1753_최단경로.py"),
            (&["kim/week1/1012.py", "week2/1753/lee.py"], "week2/1753/kim.py"),
            (&["lee/week1/1012.py", "kim/week1/b1012 유기농 배추.py"], "kim/week2/b1753 최단 경로.py"),
            (&["kim/1753.py"], "kim/1753_2.py"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let root = files::resolve(folder.path()).unwrap();
            let write = |path: &str, text: &str| files::write(&root.join(path), text.as_bytes()).unwrap();
            write(CONFIG_FILE, "[study]\nmembers = ['kim', 'lee']\nsolution_folders = ['.']");
            problems.iter().for_each(|(name, text)| write(&format!("testcases/{name}.toml"), text));
            existing.iter().for_each(|path| write(path, ""));
            let study = Study::load(&root).unwrap();
            assert_eq!(free_place(&study, &suggested_stem(&study, 1, "kim"), "py"), expected);
        }
    }
}
