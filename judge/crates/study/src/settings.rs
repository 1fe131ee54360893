//! The `[study]` section of `judge.toml`: where solutions lie, and who the members are.

use std::path::{Path, PathBuf};

use crate::glob;
use crate::language::parse_python;
pub use crate::layout::as_typed;
use crate::layout::{SOLUTIONS, TESTCASES, is_crate, on_disk, path_from_root, relative};
use crate::typed::{Field, Key, Shape};
use judge_base::error::Result;
use judge_base::files;
use judge_base::names;
use judge_base::order::Order;
use judge_base::text::Text;

const WORDS: Shape = Shape::List(&Shape::Text);
/// Files and folders that editors and package managers create. They are never solutions.
const TOOLS_FILES: [&str; 8] = [
    "venv",
    "site-packages",
    "cmake-build-*",
    "CMakeFiles",
    "__init__.py",
    "tempCodeRunnerFile.*",
    "module-info.java",
    "package-info.java",
];

keys!(STUDY_KEYS {
    SOLUTION_FOLDERS: "solution_folders" | "solution_folder" => WORDS,
    MEMBERS: "members" | "member" => WORDS,
    MEMBER_ALIASES: "member_aliases" | "member_alias" => Shape::Map(&Shape::Text),
    PROBLEMS_PER_WEEK: "problems_per_week" => Shape::Text,
    IGNORE: "ignore" => WORDS,
    ARCHIVE: "archive" => Shape::Text,
    PYTHON: "python" => Shape::Text,
    LOCAL_INPUT: "local_input" => Shape::Flag,
});

pub struct Settings {
    /// Paths from the study's root. The root itself is the empty path.
    pub solution_folders: Vec<String>,
    pub members: Vec<String>,
    /// Other names that members go by in paths, each with the member that it stands for.
    member_aliases: Vec<(String, String)>,
    /// Set if members choose their own problems: how many each owes a week.
    pub problems_per_week: Option<usize>,
    /// Glob patterns of the files that are not solutions.
    pub ignore: Vec<String>,
    /// Where hidden tests come from: a checkout's path from the root, or a Git address.
    pub archive: Option<String>,
    /// The entry of the language table that judges `.py` solutions, such as `pypy`.
    pub python: Option<String>,
    /// A file that a solution opens, such as `input.txt`, stands for the case's input.
    pub local_input: bool,
}

fn parse_quota(typed: &str) -> Result<usize, Text> {
    typed.trim().parse().ok().filter(|&count| count > 0).ok_or_else(|| {
        text!(
            "`{typed}` is not a whole number from 1 up; write {PROBLEMS_PER_WEEK} = 3",
            "`{typed}`은(는) 1 이상의 정수가 아닙니다. {PROBLEMS_PER_WEEK} = 3처럼 쓰세요"
        )
    })
}

impl Settings {
    pub fn read(table: Option<Field<'_>>) -> Result<Settings> {
        let clean = |typed: &str| Some(names::composed(typed.trim())).filter(|text| !text.is_empty());
        let items = |key| table.into_iter().flat_map(move |table| table.items_of(key));
        let word = |key| table.and_then(|table| table.text_of(key)).and_then(clean);
        let mut members = Vec::new();
        for member in items(MEMBERS).filter_map(|typed| clean(typed.text())) {
            if !members.contains(&member) {
                members.push(member);
            }
        }
        let mut member_aliases = Vec::new();
        for (alias, meant) in
            table.and_then(|table| table.get(MEMBER_ALIASES)).into_iter().flat_map(Field::entries)
        {
            let Some(member) = clean(meant.text()).filter(|name| members.contains(name)) else {
                let (name, suggestion) =
                    (meant.text(), names::suggestion(meant.text(), members.iter().map(String::as_str)));
                return Err(meant.error(text!(
                    "`{name}` is not in `{MEMBERS}`; add it there, or write the name of a member{suggestion}",
                    "`{name}`이(가) `{MEMBERS}`에 없습니다. 거기에 추가하거나 멤버의 이름을 쓰세요{suggestion}"
                )));
            };
            member_aliases.extend(clean(alias).map(|alias| (alias, member)));
        }
        members
            .retain(|member| !member_aliases.iter().any(|(alias, meant)| alias == member && meant != member));
        Ok(Settings {
            member_aliases,
            solution_folders: match table.and_then(|table| table.get(SOLUTION_FOLDERS)) {
                Some(list) => list.items().map(|typed| typed.parse(path_from_root)).collect::<Result<_>>()?,
                None => vec![SOLUTIONS.to_owned()],
            },
            members,
            problems_per_week: table
                .map_or(Ok(None), |table| table.value_of(PROBLEMS_PER_WEEK, parse_quota))?,
            ignore: items(IGNORE).filter_map(|typed| clean(&typed.text().replace('\\', "/"))).collect(),
            archive: word(ARCHIVE),
            local_input: table.and_then(|table| table.flag_of(LOCAL_INPUT)).unwrap_or(false),
            python: table.map_or(Ok(None), |table| table.value_of(PYTHON, parse_python))?,
        })
    }

    /// Every name that stands for a member in a path: the members' own names, and their aliases.
    pub fn member_names(&self) -> Vec<String> {
        self.members.iter().chain(self.member_aliases.iter().map(|(alias, _)| alias)).cloned().collect()
    }

    /// The member that one of the [`Self::member_names`] stands for.
    pub fn member_called<'a>(&'a self, name: &'a str) -> &'a str {
        self.member_aliases.iter().find(|(alias, _)| alias == name).map_or(name, |(_, member)| member)
    }

    /// The solution folders on disk. One that lies inside another is left out, so nothing is found twice.
    pub fn folders(&self, root: &Path) -> Vec<PathBuf> {
        let found = |folder: &String| on_disk(root, folder).unwrap_or_else(|| root.join(folder));
        let mut all: Vec<PathBuf> = self.solution_folders.iter().map(found).collect();
        all.order();
        all.dedup_by(|inner, outer| inner.starts_with(outer));
        all
    }

    /// Whether solutions are looked for at this path from the root.
    pub fn searches(&self, path: &str) -> bool {
        let path = &as_typed(path);
        self.solution_folders.iter().any(|folder| Path::new(path).starts_with(folder))
            && !self.passes_over(path)
    }

    /// Whether this path from the root is ignored: it is in `testcases/` or the archive, matches `ignore`,
    /// or is a tool's file.
    pub fn passes_over(&self, path: &str) -> bool {
        let is_below = |folder: &str| Path::new(path).starts_with(folder);
        let archive = self.archive.as_deref().unwrap_or_default().trim_start_matches("./");
        if is_below(TESTCASES) || (!archive.is_empty() && is_below(archive)) {
            return true;
        }
        // In `solutions/`, a folder named `venv` may well be a problem or a member.
        let is_of_a_tool =
            !is_below(SOLUTIONS) && TOOLS_FILES.iter().any(|pattern| glob::covers(pattern, path));
        is_of_a_tool || self.ignore.iter().any(|pattern| glob::covers(pattern, path))
    }

    /// The files and crates below `folder` that are not passed over.
    pub fn walk(&self, root: &Path, folder: &Path) -> Vec<Result<PathBuf>> {
        let is_ignored = |path: &Path| self.passes_over(&as_typed(&relative(root, path)));
        let mut found = files::walk(folder, &|folder| is_ignored(folder) || is_crate(folder));
        found.retain(|entry| !entry.as_ref().is_ok_and(|path| is_ignored(path)));
        found
    }
}
