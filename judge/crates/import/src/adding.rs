//! Starts a problem, or adds cases to one. `judge add` and the page both work in two steps: they plan, so that
//! the member can see what was read, and then they write.

use std::path::Path;

use crate::Imported;
use crate::authoring::document::Document;
use crate::authoring::{EditLock, NewCase, NewProblem, append_cases, baekjoon_number};
use crate::imported::name_from;
use crate::known::{self, Added, Known};
use crate::pasted::Page;
use crate::sites::{FunctionTask, PastedPage, PastedProblem};
use judge_base::error::Result;
use judge_base::names;
use judge_base::text::Text;
use judge_base::units::{parse_size_limit, parse_time_limit};
use judge_study::problem::Problem;
use judge_study::sites::{Identity, Site};
use judge_study::{Study, keys};

pub enum Given {
    Page(Box<PastedPage>),
    Cases(Vec<NewCase>),
}

/// What becomes of the given cases. A number is the position of a problem in the study.
#[derive(Clone, Copy)]
pub enum Target {
    New,
    /// A problem without cases takes everything that a page says, as a new one does.
    Untested(usize),
    /// The problem keeps its settings, and gets only the cases.
    Tested(usize),
    /// A new problem with the bank's tests.
    Bank(&'static Known),
    /// A problem without cases, which gets the bank's tests.
    OntoBank(&'static Known, usize),
}

pub struct Adding {
    /// The name that the problem has, or will have.
    pub name: String,
    pub given: PastedProblem,
    pub target: Target,
    url: Option<String>,
    is_pasted: bool,
}

/// The limits that the member gave as options. They win over the page's.
#[derive(Clone, Copy, Default)]
pub struct OwnLimits<'a> {
    pub time: Option<&'a str>,
    pub memory: Option<&'a str>,
}

impl Adding {
    /// `name` and `url` are as the member typed them. Nothing is written.
    pub fn plan(study: &Study, name: &str, url: Option<&str>, given: Given) -> Result<Adding> {
        let site = match (url, &given) {
            (Some(url), _) => Some(Site::of_address(url.trim()).unwrap_or(Site::Other)),
            (None, Given::Page(pasted)) => pasted.page.site,
            (None, Given::Cases(_)) => None,
        };
        let existing = existing_problem(study, name, site).or_else(|| known_in_study(study, name, url, site));
        let problem = existing.map(|index| study.problem(index)).transpose()?;
        let (mut given, is_pasted) = match given {
            Given::Page(page) => {
                (page.into_problem(problem.and_then(|own| own.interface.signature()))?, true)
            }
            Given::Cases(cases) => (PastedProblem { cases, ..PastedProblem::default() }, false),
        };
        // Half of our description would not fit half of one that a member wrote.
        if problem
            .is_some_and(|own| own.generation.description.is_some() || !own.generation.generators.is_empty())
        {
            given.proposal = None;
        }
        let url = url.or(given.page.url.as_deref());
        let added = Added { name, url, given: &given, is_pasted };
        let in_bank = added.known().filter(|known| known.entry.is_some());
        let target = match (existing.zip(problem), in_bank) {
            (None, Some(known)) => Target::Bank(known),
            (None, None) => Target::New,
            (Some((index, problem)), Some(known))
                if known::in_study(study, known) == Some(index)
                    && problem.awaits_cases()
                    && known::may_upgrade(study, problem) =>
            {
                Target::OntoBank(known, index)
            }
            (Some((index, problem)), _) if is_pasted && problem.awaits_cases() => Target::Untested(index),
            (Some((index, _)), _) => Target::Tested(index),
        };
        if let (Target::Tested(index), Some(function)) = (target, &given.function) {
            require_function(study.problem(index)?, function)?;
        }
        if !matches!(target, Target::Bank(_) | Target::OntoBank(..)) {
            require_answers(problem, &given.cases)?;
        }
        let name = match (target, existing) {
            (_, Some(index)) => study.problems[index].name.clone(),
            (Target::Bank(known), _)
                if added.only_points_at(known) && known::in_study(study, known).is_none() =>
            {
                known.name()
            }
            _ => names::composed(name),
        };
        Ok(Adding { name, url: url.map(|url| url.trim().to_owned()), given, target, is_pasted })
    }

    /// Whether the problem gets the page's function, limits and description, and not only its cases.
    pub fn takes_settings(&self) -> bool {
        matches!(self.target, Target::New | Target::Untested(_))
    }

    /// Returns warnings about cases that were left out.
    pub fn write(self, lock: &EditLock, study: &Study, limits: OwnLimits<'_>) -> Result<Vec<Text>> {
        limits.check()?;
        match self.target {
            Target::New => drop(self.draft(study, limits)?.create(lock)?),
            Target::Untested(index) => {
                self.draft(&Study::blank(&study.root)?, limits)?.fill(lock, &study.problems[index].path)?;
            }
            Target::Tested(index) => append_cases(lock, study, index, self.given.cases)?,
            Target::Bank(known) => return self.write_from_bank(lock, study, known, limits),
            Target::OntoBank(known, index) => {
                known::upgrade(lock, study, study.problem(index)?, known)?;
                if !self.given.cases.is_empty() {
                    append_cases(lock, &Study::load(&study.root)?, index, self.given.cases)?;
                }
            }
        }
        Ok(Vec::new())
    }

    fn write_from_bank(
        self,
        lock: &EditLock,
        study: &Study,
        known: &Known,
        limits: OwnLimits<'_>,
    ) -> Result<Vec<Text>> {
        // A pasted example that does not fit is left out. A typed case that does not fit is an error.
        let cases = self.given.cases;
        let (pasted, typed) = if self.is_pasted { (cases, Vec::new()) } else { (Vec::new(), cases) };
        let Imported { mut problem, warnings } =
            known::with_examples(study, known, Some(&self.name), pasted)?;
        typed.into_iter().for_each(|case| problem.add_case(case));
        for (key, limit) in [(keys::TIME_LIMIT, limits.time), (keys::MEMORY_LIMIT, limits.memory)] {
            if let Some(limit) = limit {
                problem.set(key, limit);
            }
        }
        problem.create(lock).map(|_| warnings)
    }

    /// A new problem with everything that the page and the options say.
    fn draft(self, study: &Study, limits: OwnLimits<'_>) -> Result<NewProblem> {
        let PastedProblem { page, cases, function, proposal } = self.given;
        let [time_limit, memory_limit] = limits.or_those_of(&page);
        let mut problem = NewProblem::named(study, &self.name)?;
        problem.set_title(page.title.as_deref().unwrap_or_default());
        if let Some(url) = &self.url {
            problem.set_url(study, url);
        }
        if page.is_from_other_site {
            problem.set(keys::LANGUAGE_BONUS, false);
        }
        problem.set(keys::TIME_LIMIT, time_limit);
        if limits.time.is_none() && !page.language_time_limits.is_empty() {
            let mut by_language = toml::Table::new();
            for (name, limit) in &page.language_time_limits {
                by_language.insert(name.to_string(), limit.as_str().into());
            }
            problem.set(keys::TIME_LIMITS, by_language);
        }
        problem.set(keys::MEMORY_LIMIT, memory_limit);
        if let Some(function) = function {
            function.describe(&mut problem);
        }
        if let Some(proposal) = proposal {
            proposal.describe(&mut problem);
        }
        for case in cases {
            problem.add_case(case);
        }
        Ok(problem)
    }
}

impl<'a> OwnLimits<'a> {
    /// The time limit and the memory limit of a new problem.
    pub fn or_those_of(self, page: &'a Page) -> [&'a str; 2] {
        [
            self.time.or(page.time_limit.as_deref()).unwrap_or("2s"),
            self.memory.or(page.memory_limit.as_deref()).unwrap_or("256MB"),
        ]
    }

    fn check(self) -> Result<(), Text> {
        if let Some(Err(cause)) = self.time.map(parse_time_limit) {
            return Err(Text::verbatim(format_args!("--time-limit: {cause}")));
        }
        if let Some(Err(cause)) = self.memory.map(parse_size_limit) {
            return Err(Text::verbatim(format_args!("--memory-limit: {cause}")));
        }
        Ok(())
    }
}

impl PastedPage {
    /// The name for its problem if the member gives none: the site's number, or else the title.
    pub fn usual_name(&self) -> Option<String> {
        let url = self.page.url.as_deref().unwrap_or_default();
        let known = Identity::of_address(url).and_then(|identity| known::identified(&identity));
        let titled = || self.page.title.as_deref().map(name_from).filter(|name| !name.is_empty());
        known.map(Known::name).or_else(|| baekjoon_number(url)).or_else(titled)
    }
}

/// Puts the problem with this name into a week, unless it has one or `week` is empty.
pub fn set_week(_lock: &EditLock, root: &Path, name: &str, week: &str) -> Result<()> {
    let study = Study::load(root)?;
    let mut document = Document::open(root, &study.problems[study.problem_named(name)?].path, None)?;
    if !week.is_empty() && !document.has(keys::WEEK) {
        document.set(keys::WEEK, &week.into());
    }
    document.save_problem()
}

/// The problem that `name` means. As in other commands, that may be its number or its title, so
/// `340212` finds `programmers-340212`. If we know the `site`, another site's number or title does not count.
fn existing_problem(study: &Study, name: &str, site: Option<Site>) -> Option<usize> {
    let Some(site) = site else {
        return study.find_problem(name).or_else(|| study.problems.also_called(name));
    };
    let is_on_site = |index: &usize| study.problems[*index].identities.iter().any(|own| own.site == site);
    let numbered = name.parse().ok().and_then(|number| study.problems.numbered(Some(site), number));
    numbered.or_else(|| study.find_problem(name)).or_else(|| study.problems.titled(name).filter(is_on_site))
}

/// The study's problem that a known title or an address means, such as `programmers-17680` for `캐시`.
fn known_in_study(study: &Study, name: &str, url: Option<&str>, site: Option<Site>) -> Option<usize> {
    let mut given = PastedProblem::default();
    given.page.site = site;
    let added = Added { name, url, given: &given, is_pasted: false };
    known::in_study(study, added.known().filter(|known| added.only_points_at(known))?)
}

/// A case needs an answer, unless the problem has a way to judge without one.
fn require_answers(problem: Option<&Problem>, cases: &[NewCase]) -> Result<()> {
    let needs_no_answer = problem.is_some_and(|problem| {
        problem.is_judged_by_helper() || problem.has_reference() || problem.generation.description.is_some()
    });
    if !needs_no_answer && cases.iter().any(|case| case.output.is_none()) {
        bail!(
            "add --output with the right answer; this problem has no `reference` or `checker` to work it out",
            "--output으로 정답을 주세요. 이 문제에는 답을 구할 `reference`나 `checker`가 없습니다"
        );
    }
    Ok(())
}

fn require_function(problem: &Problem, pasted: &FunctionTask) -> Result<()> {
    if problem.interface.signature().is_none() {
        bail!(
            "the pasted examples are a function's, and {} has none; choose another name, or write there\n  function = \"{}\"",
            "붙여 넣은 예제는 함수 문제의 것인데 {}에는 함수가 없습니다. 다른 이름을 고르거나 그 파일에 다음을 쓰세요\n  function = \"{}\"",
            names::shown(&problem.path),
            pasted.signature
        );
    }
    Ok(())
}
