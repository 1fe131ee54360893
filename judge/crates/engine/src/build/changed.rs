//! Builds copies of a solution with another text in its main file. They are not cached, and the member's own
//! file is never touched.

use super::job::Job;
use super::program::Program;
use super::request::Request;
use super::round::Round;
use super::sources::{self, Source};
use super::toolchain::{Freshness, Toolchains};
use super::{access::Access, compiler, precompiled::Headers, single_file};
use judge_base::error::Result;
use judge_base::files;
use judge_process::{Folder, Pool, Worker};
use judge_study::Study;
use judge_study::language::Language;

pub(crate) struct Copier<'a> {
    round: Round<'a>,
    language: &'a Language,
    request: Request,
    /// The sources that got the verdict.
    sources: &'a [Source],
}

/// A built copy. Its files are removed when it is dropped.
pub(crate) struct ChangedCopy {
    pub program: Program,
    _folder: Folder,
}

impl<'a> Copier<'a> {
    /// `request` is that of the ordinary build of a single file, and `sources` are what that build read.
    pub(crate) fn new(
        study: &'a Study,
        pool: &mut Pool,
        (language, request): (&'a Language, Request),
        sources: &'a [Source],
    ) -> Result<Copier<'a>> {
        let toolchains =
            Toolchains::find(&study.root, pool, language.tools().collect(), Freshness::LastSeen)?;
        let (access, headers) = (Access::new(&study.root), Headers::of(&study.root));
        let round = Round { study, toolchains, access, headers, on_event: &|_| () };
        Ok(Copier { round, language, request, sources })
    }

    /// `None` if it does not build, or the member has edited the solution since its verdict. A language whose
    /// build only checks the syntax can do without `compiles`.
    pub(crate) fn build(
        &self,
        worker: &mut Worker,
        text: String,
        compiles: bool,
    ) -> Result<Option<ChangedCopy>> {
        let mut gathered = sources::gather(self.round.study, self.language.syntax, &self.request.path)?;
        if gathered.sources != self.sources {
            return Ok(None);
        }
        gathered.sources[0].text = text;
        let Ok(job) = Job::prepare(&self.round, &self.request, self.language, &gathered) else {
            return Ok(None);
        };
        let folder = worker.workspace().folder()?;
        job.write_copies(folder.path())?;
        if compiles {
            if compiler::compile(&self.round, worker, &job, folder.path())?.is_some() {
                return Ok(None);
            }
        } else if let Some(driver) = &job.driver
            && let Some(way) = driver.attempts.first()
        {
            files::write(&folder.path().join(job.beside(&driver.started)), way.text.as_bytes())?;
        }
        let program = single_file::program_in(folder.path(), &self.round, worker, &job, &gathered.sources)?;
        Ok(Some(ChangedCopy { program, _folder: folder }))
    }
}
