//! Compiles several new C++ helpers as one program, a *bundle*.
//!
//! A generator or validator is a few dozen lines, and nearly all of its build goes to `testlib.h`. In a bundle
//! that work is done once. Each helper gets a namespace, and an environment variable chooses whose `main` runs.
//!
//! A bundle only fills the cache: each helper gets a copy of the program as its own build. So a helper that is
//! left out for any reason is simply built alone afterwards, and only that build reports errors.

mod part;

use std::collections::BTreeMap;
use std::path::Path;

use super::cache::{self, BINARY};
use super::job::Job;
use super::request::{Request, Role};
use super::round::Round;
use super::{compiler, cpp_helper, sources};
use crate::events::Event;
use judge_base::digest::digest;
use judge_base::encoding::text_of;
use judge_base::error::{AtPath, Result};
use judge_base::{files, names};
use judge_process::Worker;
use part::Part;

/// The variable that tells a bundle which helper to be.
pub(super) const VARIABLE: &str = "JUDGE_HELPER";
/// A larger bundle would gain little, and cost more if it had to be compiled again.
const MOST_MEMBERS: usize = 16;
/// An idle core is no reason to split a bundle of this size.
const FEW_MEMBERS: usize = 4;

/// A helper that can join a bundle.
pub(super) struct Member<'a> {
    pub job: &'a Job<'a>,
    /// The header that takes so long.
    library: &'static str,
    part: Part,
}

/// The name of a helper's namespace, and of its file in the compiler's messages.
pub(super) fn name_of(round: &Round<'_>, request: &Request) -> String {
    format!("helper_{}", names::stem(&cache::slot(round.study, request)))
}

/// The helpers with a library that are about to be built for the first time.
pub(super) fn new_helpers<'a>(round: &'a Round<'_>, requests: &'a [Request]) -> Vec<Job<'a>> {
    let job_of = |request: &'a Request| {
        let language = round.study.languages.chosen(&request.path, request.python.as_deref()).ok()?;
        let gathered = sources::gather(round.study, language.syntax, &request.path).ok()?;
        Job::prepare(round, request, language, &gathered).ok()
    };
    let is_new = |request: &&Request| {
        request.role != Role::Solution
            && request.function.is_none()
            && !cache::was_ever_built(round.study, request)
    };
    let jobs = requests.iter().filter(is_new).filter_map(job_of);
    jobs.filter(|job| cpp_helper::has_quick_build(job) && cpp_helper::library_of(job).is_some()).collect()
}

/// Makes bundles of those helpers that can join one. `cores` is how many builds run side by side.
pub(super) fn plan<'a>(round: &Round<'_>, helpers: &'a [Job<'a>], cores: usize) -> Vec<Vec<Member<'a>>> {
    let mut alike: BTreeMap<String, Vec<Member<'a>>> = BTreeMap::new();
    for job in helpers {
        let Some(library) = cpp_helper::library_of(job) else { continue };
        if let Some(part) = Part::of(&text_of(&job.copies[0].1), library, &name_of(round, job.request)) {
            let all_else = digest(&(job.build_command(), &job.copies[1..]));
            alike.entry(all_else).or_default().push(Member { job, library, part });
        }
    }
    let mut bundles = Vec::new();
    for mut members in alike.into_values() {
        let size = members.len().div_ceil(cores).clamp(FEW_MEMBERS, MOST_MEMBERS);
        for bundles_left in (1..=members.len().div_ceil(size)).rev() {
            bundles.push(Vec::from_iter(members.drain(..members.len().div_ceil(bundles_left))));
        }
    }
    bundles.retain(|members| members.len() > 1);
    bundles
}

/// Puts a build of each member into the cache, apart from those that do not compile in a bundle.
pub(super) fn build(round: &Round<'_>, worker: &mut Worker, members: &[Member<'_>]) -> Result<()> {
    let own_names = Vec::from_iter(members.iter().map(|member| member.job.own_name.as_str()));
    let paths = members.iter().map(|member| member.job.request.path.clone()).collect();
    (round.on_event)(Event::Compiling { name: own_names.join(", "), paths });

    let mut members = Vec::from_iter(members);
    while let [first, _, ..] = members[..] {
        let draft = worker.workspace().folder()?;
        first.job.write_copies(draft.path())?;
        let source = part::joined(first.library, &Vec::from_iter(members.iter().map(|member| &member.part)));
        files::write(&draft.path().join(first.job.built_as()), source.as_bytes())?;
        let Some(log) = compiler::compile_bundle(round, worker, first.job, &source, draft.path())? else {
            let program = draft.path().join(BINARY);
            return members.iter().try_for_each(|member| publish(round, worker, member.job, &program));
        };
        // The log names the helpers that are to blame, and the others try again.
        let count = members.len();
        members.retain(|member| !blames(&log, &member.part.name));
        if members.len() == count {
            break;
        }
    }
    Ok(())
}

/// Whether an error lies in this helper, or in a template that it uses. A note such as "did you mean" may point to
/// an innocent one.
fn blames(log: &str, name: &str) -> bool {
    let is_complaint =
        |line: &str| ["error: ", "required from", "requested here"].iter().any(|words| line.contains(words));
    log.lines().any(|line| line.starts_with(name) && is_complaint(line))
}

fn publish(round: &Round<'_>, worker: &Worker, job: &Job<'_>, program: &Path) -> Result<()> {
    let draft = worker.workspace().folder()?;
    job.write_copies(draft.path())?;
    std::fs::copy(program, draft.path().join(BINARY)).at(program)?;
    cache::publish(draft.path(), &cache::slot(round.study, job.request).join(job.key()), worker.workspace())
}
