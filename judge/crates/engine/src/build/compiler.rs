//! Runs the build command of a single file, inside the sandbox.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::cache::BINARY;
use super::job::Job;
use super::program::{as_argument, minimal_environment, scratch_variables};
use super::request::{Built, Role, Variant};
use super::round::Round;
use super::sources::{is_withheld, lies_in};
use super::{checked, cpp_helper, message, toolchain};
use crate::events::Event;
use judge_base::encoding::text_of;
use judge_base::error::Result;
use judge_base::files;
use judge_base::units::ByteSize;
use judge_languages::driver::{Attempt, Driver};
use judge_process::{Confinement, Launch, Limits, Output, Stop, Worker};
use judge_study::TESTCASES;

const BUILD_MEMORY: ByteSize = ByteSize::megabytes(2048);
const BUILD_FILES: ByteSize = ByteSize::megabytes(1024);
const BUILD_LOG: ByteSize = ByteSize::megabytes(16);
/// A helper's build gets this many times a solution's limit. It decides no verdict, and on a slow
/// laptop testlib alone takes most of that limit.
const HELPER_TIME_FACTOR: u32 = 4;

struct Failure {
    log: String,
    stop: Option<Stop>,
    is_starved: bool,
}

/// Builds the copies in `folder`, and returns the outcome if that is a failure.
pub(crate) fn compile(
    round: &Round<'_>,
    worker: &mut Worker,
    job: &Job<'_>,
    folder: &Path,
) -> Result<Option<Built>> {
    if job.language.build.is_empty() {
        let misfit = job.driver.as_ref().filter(|driver| driver.attempts.is_empty());
        return Ok(misfit.map(|driver| Built::Failed(driver.mismatch())));
    }
    (round.on_event)(Event::Compiling { name: job.own_name.clone(), paths: vec![job.request.path.clone()] });
    let launch = launch(round, job, folder);
    let failure = match &job.driver {
        None if job.request.role != Role::Solution => build_helper(round, worker, job, &launch)?,
        None => attempt_with_header(round, worker, job, launch)?,
        Some(driver) => match build_function(worker, job, driver, &launch)? {
            FunctionBuild::Ready => None,
            FunctionBuild::Broken(failure) => {
                Some(Failure { log: driver.hidden_in(&failure.log), ..failure })
            }
            FunctionBuild::WrongSignature => return Ok(Some(Built::Failed(driver.mismatch()))),
        },
    };
    Ok(match failure {
        None => None,
        Some(Failure { is_starved: true, .. }) => Some(message::starved()),
        Some(Failure { log, stop, .. }) => {
            let (syntax, limit) = (job.language.syntax, time_limit(job));
            Some(Built::Failed(message::compile_error(syntax, &log, stop, limit, worker.workspace())?))
        }
    })
}

/// Builds a bundle's `source`, which lies in `folder` in place of the job's own. Returns the log of a failure.
pub(super) fn compile_bundle(
    round: &Round<'_>,
    worker: &mut Worker,
    job: &Job<'_>,
    source: &str,
    folder: &Path,
) -> Result<Option<String>> {
    let quick = cpp_helper::make_quick(job, source, launch(round, job, folder))?;
    Ok(attempt(worker, job, quick)?.map(|failure| failure.log))
}

fn build_helper(
    round: &Round<'_>,
    worker: &mut Worker,
    job: &Job<'_>,
    launch: &Launch,
) -> Result<Option<Failure>> {
    if cpp_helper::has_quick_build(job) {
        let quick = cpp_helper::make_quick(job, &cpp_helper::own_text(job), launch.clone())?;
        match attempt_with_header(round, worker, job, quick)? {
            Some(Failure { stop: None, .. }) => {}
            settled => return Ok(settled),
        }
    }
    let options = &job.language.helper_options;
    Ok(match attempt_with(worker, job, launch, options)? {
        // An old helper may use something that the newer standard removed, so try the usual one too.
        Some(failure @ Failure { stop: None, .. }) if !options.is_empty() => {
            attempt(worker, job, launch.clone())?
                .map(|second| if second.is_starved { second } else { failure })
        }
        settled => settled,
    })
}

/// The outcome of building a function with its driver.
enum FunctionBuild {
    Ready,
    /// The source does not compile, even without the call.
    Broken(Failure),
    /// The source compiles, but not with the call.
    WrongSignature,
}

fn build_function(
    worker: &mut Worker,
    job: &Job<'_>,
    driver: &Driver,
    launch: &Launch,
) -> Result<FunctionBuild> {
    let mut build = |way: &Attempt| {
        files::write(&launch.folder.join(job.beside(&driver.started)), way.text.as_bytes())?;
        attempt_with(worker, job, launch, if way.is_newer { &job.language.function_options } else { &[] })
    };
    let mut first = None;
    for way in &driver.attempts {
        match build(way)? {
            None => return Ok(FunctionBuild::Ready),
            Some(stopped @ Failure { stop: Some(_), .. }) => return Ok(FunctionBuild::Broken(stopped)),
            failure => first = first.or(failure),
        }
    }
    // Only a build without the call tells a mistake in the source from a wrong signature.
    let failure = match first {
        Some(failure) if !Driver::is_blamed_in(&failure.log) => Some(failure),
        _ => build(&driver.without_call)?,
    };
    Ok(failure.map_or(FunctionBuild::WrongSignature, FunctionBuild::Broken))
}

/// Builds with the first set of options that the compiler knows, or else with none of them.
fn attempt_with(
    worker: &mut Worker,
    job: &Job<'_>,
    launch: &Launch,
    sets: &[Vec<String>],
) -> Result<Option<Failure>> {
    for options in sets {
        let command = [&launch.command[..], options].concat();
        let failure = attempt(worker, job, Launch { command, ..launch.clone() })?;
        // A compiler that does not know an option names it in its log.
        let is_unknown =
            |failure: &Failure| options.first().is_some_and(|option| failure.log.contains(option));
        if !failure.as_ref().is_some_and(is_unknown) {
            return Ok(failure);
        }
    }
    attempt(worker, job, launch.clone())
}

fn time_limit(job: &Job<'_>) -> Duration {
    let decides_nothing = job.request.role != Role::Solution || job.request.variant != Variant::Plain;
    job.language.build_time_limit * if decides_nothing { HELPER_TIME_FACTOR } else { 1 }
}

fn attempt_with_header(
    round: &Round<'_>,
    worker: &mut Worker,
    job: &Job<'_>,
    mut launch: Launch,
) -> Result<Option<Failure>> {
    let _link = round.headers.lend(worker, job, &mut launch)?;
    attempt(worker, job, launch)
}

/// Runs the compiler once. `None` means that the build succeeded.
fn attempt(worker: &mut Worker, job: &Job<'_>, launch: Launch) -> Result<Option<Failure>> {
    let folder = launch.folder.clone();
    let run = if job.request.variant == Variant::Checked {
        checked::compile(worker, job, &launch)?
    } else {
        worker.run(launch, b"")?
    };
    let lacks_binary = job.language.run[0] == "{binary}" && !folder.join(BINARY).is_file();
    if run.succeeded() && !lacks_binary {
        return Ok(None);
    }
    let built_as = as_argument(job.built_as());
    let log = format!("{}{}", run.stderr.text(), text_of(&run.stdout))
        .replace(&as_argument(&folder.join(&built_as)), &built_as)
        .replace(&built_as, &job.own_name);
    Ok(Some(Failure { log, stop: run.usage.stop, is_starved: run.usage.starved }))
}

fn launch(round: &Round<'_>, job: &Job<'_>, folder: &Path) -> Launch {
    let language = job.language;
    // Compilers call the system's linker, wherever the member has it.
    let linker = which::which("cc").ok();
    let tools: Vec<&Path> = job.tool_paths().into_iter().chain(linker.as_deref()).collect();
    // On macOS and Windows, a compiler needs the member's environment to find its SDK.
    let is_isolated = cfg!(target_os = "linux");
    let mut environment =
        if is_isolated { minimal_environment(&tools) } else { vec![toolchain::path_with(&job.tool_paths())] };
    environment.extend(scratch_variables(folder));
    environment.push(("CCACHE_DISABLE".to_owned(), "1".to_owned()));
    // Conda's compilers are scripts that find their files by this.
    environment.extend(std::env::var("CONDA_PREFIX").map(|prefix| ("CONDA_PREFIX".to_owned(), prefix)));
    environment.extend(language.environment.clone());
    environment.extend(job.external.variables.clone());
    let time = time_limit(job);
    Launch {
        command: job.build_command(),
        inherits_environment: !is_isolated,
        environment,
        folder: folder.to_owned(),
        readable: round
            .access
            .readable(tools, &[&language.readable[..], &readable_headers(round, job)].concat()),
        confinement: Confinement::Compiler,
        stdout: Output::Pipe,
        limits: Limits {
            wall: time,
            patient: true,
            stdout: BUILD_LOG,
            stderr: Some(BUILD_LOG),
            // Members are told `time`. It counts the compiler's CPU time and its sleep, but never more than
            // the clock shows, so a compiler with several threads may use more CPU time than that.
            ..Limits::new(time * 4, BUILD_MEMORY, BUILD_FILES)
        },
    }
}

/// What the compiler may read of its search folders. A folder that holds private files, such as
/// the study's root, is not opened as a whole: only the headers that are used from it are.
fn readable_headers(round: &Round<'_>, job: &Job<'_>) -> Vec<PathBuf> {
    let real = |path: &PathBuf| files::resolve(path).ok();
    let folders: Vec<PathBuf> = job.external.folders.iter().filter_map(real).collect();
    let headers = job
        .external
        .files
        .iter()
        .filter_map(real)
        .filter(|file| folders.iter().any(|folder| file.starts_with(folder)));
    let headers = headers.filter(|file| !is_withheld(round.study, &job.request.path, file));
    let open = folders.iter().filter(|folder| !round.access.holds_private(folder)).cloned();
    let among_cases = |path: &Path| lies_in(round.study, path, TESTCASES);
    open.chain(headers).filter(|path| !among_cases(path) || among_cases(&job.request.path)).collect()
}
