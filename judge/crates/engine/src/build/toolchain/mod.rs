//! Finds compilers and interpreters and asks their versions. If a version manager such as pyenv is
//! on the PATH, it finds the real program behind it.

mod places;
mod probe;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use judge_base::digest::digest;
use judge_base::error::Result;
use judge_base::text::Text;
use judge_base::{kept, names};
use judge_languages::tool;
use judge_process::Pool;
use judge_study::language::{CONFIG_FILE, Language};
use judge_study::work_folder;
use probe::{Probe, Remembered};

pub(super) use probe::{ask, path_with};

pub const RUSTC: &str = "rustc";
const GXX: &str = "g++";

#[derive(Clone, PartialEq, Hash, Serialize, Deserialize)]
pub struct Tool {
    pub path: PathBuf,
    /// All that it prints when asked for its version.
    pub version: String,
    /// A digest of the place, size and date of the file that was found.
    identity: String,
}

impl Tool {
    pub(crate) fn uses_msvc(&self) -> bool {
        self.version.contains("windows-msvc")
    }

    /// Its version, or the name of its file if it was not asked.
    pub(crate) fn description(&self) -> String {
        if self.version.is_empty() { names::stem(&self.path) } else { self.version.clone() }
    }

    /// One line that tells members which tool this is.
    pub fn headline(&self) -> String {
        match self.version.lines().next() {
            // kotlinc starts its version line with `info: `.
            Some(line) => line.trim_start_matches("info: ").to_owned(),
            None => self.path.display().to_string(),
        }
    }
}

/// How sure the caller must be that a saved answer is still right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freshness {
    /// Sure enough to build: the tool is asked again unless its entry is settled.
    Checked,
    /// Sure enough to list: the saved answer holds while the file on the PATH is the same.
    LastSeen,
}

#[derive(Default)]
pub struct Toolchains {
    tools: HashMap<String, Tool>,
    /// For a tool that is missing: what was wrong with a program of its name.
    complaints: HashMap<String, Text>,
}

impl Toolchains {
    pub fn find(
        root: &Path,
        pool: &mut Pool,
        names: BTreeSet<&str>,
        freshness: Freshness,
    ) -> Result<Toolchains> {
        let cache = work_folder(root).join("toolchains.json");
        let mut remembered: HashMap<String, Remembered> = kept::read(&cache).unwrap_or_default();
        let (mut toolchains, mut has_changed) = (Toolchains::default(), false);
        for wave in in_waves(names) {
            let found = pool.map(&wave, &|worker, &name| {
                let trusted =
                    remembered.get(name).filter(|entry| entry.is_settled || freshness == Freshness::LastSeen);
                let partner = partner_of(name).and_then(|partner| toolchains.tools.get(partner));
                let partner = partner.map(|partner| partner.path.as_path());
                let mut probe = Probe { worker, root, name, partner, trusted, complaint: None };
                Ok((find_one(&mut probe)?, probe.complaint))
            })?;
            for (name, (entry, complaint)) in wave.into_iter().zip(found) {
                if let Some(entry) = entry {
                    toolchains.tools.insert(name.to_owned(), entry.tool.clone());
                    has_changed |= remembered.insert(name.to_owned(), entry.clone()) != Some(entry);
                } else if let Some(complaint) = complaint {
                    toolchains.complaints.insert(name.to_owned(), complaint);
                }
            }
        }
        if has_changed {
            kept::write(&cache, &remembered)?;
        }
        Ok(toolchains)
    }

    /// A tool, or what to install.
    pub fn get(&self, name: &str) -> Result<&Tool, Text> {
        self.tools.get(name).ok_or_else(|| {
            let advice = match tool::named(name).map(|known| known.install.on_this_system()) {
                Some(how) => text!(
                    "`{name}` was not found; install it ({how})",
                    "`{name}`을(를) 찾지 못했습니다. 설치하세요({how})"
                ),
                None => text!(
                    "`{name}` was not found; install it and make sure that it is on the PATH",
                    "`{name}`을(를) 찾지 못했습니다. 설치하고 PATH에 있는지 확인하세요"
                ),
            };
            match self.complaints.get(name) {
                Some(complaint) => Text::build(&|_| format!("{advice}. {complaint}")),
                None => advice,
            }
        })
    }

    /// The tools of a language, or what to install if one is missing or too old.
    pub fn of(&self, language: &Language) -> Result<Vec<&Tool>, Text> {
        if !language.can_run() {
            let title = &language.title;
            bail!(
                "the judge cannot run {title}, so this solution only counts as handed in; {CONFIG_FILE} can add a language",
                "{title} 풀이는 실행할 수 없어 제출한 것으로만 셉니다. 언어는 {CONFIG_FILE}에서 추가할 수 있습니다"
            );
        }
        let mut tools = Vec::new();
        for name in language.tools() {
            let tool = self.get(name)?;
            if let Some(advice) = language.syntax.too_old(name, &tool.version) {
                return Err(advice);
            }
            tools.push(tool);
        }
        Ok(tools)
    }
}

fn partner_of(name: &str) -> Option<&'static str> {
    tool::named(name)?.partner
}

/// These tools and their partners, in groups that can be asked at once. A partner is in an earlier group.
fn in_waves(names: BTreeSet<&str>) -> Vec<Vec<&str>> {
    let mut waves: Vec<Vec<&str>> = Vec::new();
    for name in names {
        let chain = Vec::from_iter(std::iter::successors(Some(name), |name| partner_of(name)));
        waves.resize(waves.len().max(chain.len()), Vec::new());
        for (wave, name) in waves.iter_mut().zip(chain.into_iter().rev()) {
            if !wave.contains(&name) {
                wave.push(name);
            }
        }
    }
    waves
}

fn find_one(probe: &mut Probe<'_>) -> Result<Option<Remembered>> {
    let found = probe.first_working(&mut places::candidates(probe.root, probe.name, probe.partner))?;
    // The `g++` of macOS is Clang. A real GCC builds all that the sites build, so it is preferred.
    if probe.name == GXX && found.as_ref().is_none_or(|entry| entry.tool.version.contains("clang")) {
        return Ok(probe.first_working(&mut places::numbered(GXX).into_iter())?.or(found));
    }
    Ok(found)
}

/// Changes when the tool is replaced. It starts nothing, so it is quick. `None` if the tool is not installed.
pub(crate) fn stamp(root: &Path, name: &str) -> Option<String> {
    let mut programs = Vec::from_iter(places::candidates(root, name, None).next());
    if name == GXX {
        programs.extend(places::numbered(GXX));
    }
    let identities = Vec::from_iter(programs.iter().map(|program| probe::identity(program)));
    if identities.is_empty() { None } else { Some(digest(&identities)) }
}
