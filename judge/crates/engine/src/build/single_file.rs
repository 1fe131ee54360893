//! Builds one source file with the commands of its language. The compiler works on a copy, and the
//! result is cached.

use std::path::Path;

use super::job::Job;
use super::program::{Program, as_argument, minimal_environment, stdout_for};
use super::request::{Build, Built, Request};
use super::round::Round;
use super::sources::{self, Source};
use super::{bundle, cache, compiler, cpp_helper, packages, windows};
use judge_base::encoding::text_of;
use judge_base::error::Result;
use judge_base::files;
use judge_base::text::Text;
use judge_languages::driver::DriverNotes;
use judge_process::{Confinement, Worker};

pub(crate) fn build(round: &Round<'_>, worker: &mut Worker, request: &Request) -> Result<Build> {
    let read =
        round.study.languages.chosen(&request.path, request.python.as_deref()).and_then(|language| {
            Ok((language, sources::gather(round.study, language.syntax, &request.path)?))
        });
    let (language, gathered) = match read {
        Ok(read) => read,
        Err(error) => {
            return Ok(Build { sources: Vec::new(), outcome: Built::Failed(Text::verbatim(error)) });
        }
    };
    let outcome = match Job::prepare(round, request, language, &gathered) {
        Ok(job) => cached_or_built(round, worker, &job, &gathered.sources)?,
        Err(not_ready) => *not_ready,
    };
    Ok(Build { sources: gathered.sources, outcome })
}

fn cached_or_built(
    round: &Round<'_>,
    worker: &mut Worker,
    job: &Job<'_>,
    sources: &[Source],
) -> Result<Built> {
    let folder = cache::slot(round.study, job.request).join(job.key());
    if !cache::is_whole(&folder) {
        let draft = worker.workspace().folder()?;
        job.write_copies(draft.path())?;
        if let Some(failure) = compiler::compile(round, worker, job, draft.path())? {
            return Ok(failure);
        }
        cache::publish(draft.path(), &folder, worker.workspace())?;
    }
    Ok(Built::Ready(program_in(&folder, round, worker, job, sources)?))
}

/// The program whose finished build lies in `folder`.
pub(super) fn program_in(
    folder: &Path,
    round: &Round<'_>,
    worker: &mut Worker,
    job: &Job<'_>,
    sources: &[Source],
) -> Result<Program> {
    let (language, tools) = (job.language, job.tool_paths());
    let driver_notes = match &job.driver {
        Some(driver) => driver
            .notes(&text_of(&files::read(&folder.join(job.beside(&driver.started)), sources::SIZE_LIMIT)?)),
        None => DriverNotes::default(),
    };
    let mut program = Program {
        driver_notes,
        command: job.run_command(folder),
        environment: [minimal_environment(&tools), language.environment.clone().into_iter().collect()]
            .concat(),
        readable: round.access.readable(tools, &[&language.readable[..], &[folder.to_owned()]].concat()),
        stdout: stdout_for(sources),
        stack: None,
        confinement: Confinement::Program,
        main_file: as_argument(job.built_as()),
        renamed: job.renamed(folder),
        needs_lengths: job.driver.as_ref().is_some_and(|driver| driver.needs_lengths),
    };
    if cpp_helper::is_cpp_helper(job) {
        // Its build may be a bundle, and a failed `assert` then prints these names.
        let name = bundle::name_of(round, job.request);
        program
            .renamed
            .extend([(format!("{name}.cpp"), job.own_name.clone()), (format!("{name}::"), String::new())]);
        program.environment.push((bundle::VARIABLE.to_owned(), name));
    }
    packages::make_available(round, worker, job, sources, &mut program)?;
    windows::adapt(round, worker, job, folder, &mut program)?;
    Ok(program)
}
