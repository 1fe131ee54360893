//! `judge run`: judges a selection and delivers its reports.

use std::path::Path;

use clap::CommandFactory;

use super::{Context, Status, changes, open_pool, watch};
use crate::base::error::Result;
use crate::base::{files, names};
use crate::cli::{Cli, RunArgs};
use crate::judging::Runs;
use crate::outcome::{Report, Verdict};
use crate::report::Format;
use crate::report::text::Look;
use crate::session::{Options, Session};
use crate::study::language::CONFIG_FILE;
use crate::study::selection::Selection;
use crate::study::{MANIFEST, SOLUTIONS, Study, TESTCASES};

pub struct Run<'a> {
    pub context: &'a Context,
    pub arguments: &'a RunArgs,
    files: Vec<(&'a Path, Format)>,
    options: Options,
}

pub fn execute(context: &Context, arguments: &RunArgs) -> Result<Status> {
    let run = Run {
        context,
        arguments,
        files: arguments
            .outputs
            .iter()
            .map(|path| Ok((path.as_path(), format_of(path, arguments)?)))
            .collect::<Result<_>>()?,
        options: Options {
            cases: arguments.cases.iter().map(|name| names::composed(name.trim())).collect(),
            runs: arguments.runs.map_or(Runs::Budgeted, Runs::Exactly),
            beyond: arguments.beyond,
            all_cases: arguments.all_cases,
            invocation: context.invocation(),
        },
    };
    let study = context.study()?;
    run.files.iter().try_for_each(|(path, _)| spare_own_files(&study, path))?;
    study.oddities.iter().for_each(|oddity| context.console.warn(oddity));
    let mut selection = run.select(&study)?;
    if let Some(revision) = &arguments.changed {
        changes::keep_whole_problems(&study, &mut selection, &changes::since(&study.root, revision)?);
    }
    context.note_unconfined(&arguments.machine);
    if arguments.watch {
        return watch::execute(&run, study, selection);
    }
    run.judge(&study, &selection)
}

/// Checked before judging, so that a typing mistake does not cost the whole run.
fn format_of(path: &Path, arguments: &RunArgs) -> Result<Format> {
    let shown = names::shown(path);
    files::resolve(files::parent(path))?;
    if path.is_dir() {
        bail!(
            "{shown} is a folder; --output needs a file's name",
            "{shown}은(는) 폴더입니다. --output에는 파일 이름을 쓰세요"
        );
    }
    arguments.format.or_else(|| Format::of_file(path)).ok_or_else(|| {
        text!(
            "{shown}: the ending tells no format; use .html, .md, .json or .txt, or add --format",
            "{shown}: 확장자로 형식을 알 수 없습니다. .html, .md, .json, .txt를 쓰거나 --format을 붙이세요"
        )
        .into()
    })
}

fn spare_own_files(study: &Study, path: &Path) -> Result<()> {
    let own = [SOLUTIONS, TESTCASES, CONFIG_FILE, MANIFEST, "README.md"].map(|name| study.root.join(name));
    if files::resolve(path).is_ok_and(|existing| own.iter().any(|place| existing.starts_with(place))) {
        bail!(
            "--output would overwrite {}, one of the study's own files; choose another name",
            "--output이 스터디의 파일인 {}을(를) 덮어쓰게 됩니다. 다른 이름을 고르세요",
            names::shown(path)
        );
    }
    Ok(())
}

impl Run<'_> {
    pub fn select(&self, study: &Study) -> Result<Selection> {
        study.select(&self.arguments.targets, self.arguments.problem.as_deref()).inspect_err(|_| {
            let typed =
                self.arguments.targets.first().map(|target| names::of_path(target)).unwrap_or_default();
            let cli = Cli::command();
            let mut commands = cli.get_subcommands().map(|command| command.get_name());
            if let Some(command) = commands.find(|command| strsim::damerau_levenshtein(command, &typed) == 1)
            {
                self.context
                    .console
                    .note(&text!("Did you mean the command `{command}`?", "혹시 `{command}` 명령인가요?"));
            }
        })
    }

    pub fn judge(&self, study: &Study, selection: &Selection) -> Result<Status> {
        let console = &self.context.console;
        for &index in &selection.problems {
            study.unknown_expectations(index).for_each(|error| console.warn(&error));
        }
        let session = Session { study, options: &self.options, progress: &|event| console.progress(event) };
        // New workers each time: under --watch, old ones would remember builds that were replaced.
        let report = session.judge(&mut open_pool(study, &self.arguments.machine)?, selection)?;
        if report.problems.is_empty() && report.errors.is_empty() {
            match &self.arguments.changed {
                Some(revision) => console.note(&text!(
                    "Nothing to judge has changed since {revision}.",
                    "{revision} 이후로 채점할 변경 사항이 없습니다."
                )),
                None => bail!(
                    "nothing to judge: no solution was found; put one in {SOLUTIONS}/PROBLEM/, or start one with `{}`",
                    "채점할 풀이가 없습니다. {SOLUTIONS}/문제이름/에 넣거나 `{}`로 만드세요",
                    self.context.command(&["new", "NAME"])
                ),
            }
        }
        self.deliver(&report)?;
        Ok(self.status_of(&report))
    }

    /// One report that cannot be written does not cost the others.
    fn deliver(&self, report: &Report) -> Result<()> {
        let console = &self.context.console;
        let on_stdout = self.arguments.format.filter(|_| self.files.is_empty()).unwrap_or(Format::Text);
        let mut outcome = console.print(&on_stdout.render(report, console.look));
        report.errors.iter().for_each(|error| console.error(error));
        for (path, format) in &self.files {
            let written =
                files::replace(path, format.render(report, Look { color: false, ..console.look }).as_bytes());
            if written.is_ok() {
                console.note(&text!("Wrote {}", "저장했습니다: {}", names::shown(path)));
            }
            outcome = outcome.and(written);
        }
        outcome
    }

    fn status_of(&self, report: &Report) -> Status {
        let statuses = report.solutions().map(|solution| {
            let lacks_toolchain = solution.verdict == Verdict::Skipped && solution.cases.is_empty();
            if solution.verdict == Verdict::JudgeError
                || solution.graded().any(|case| case.verdict == Verdict::JudgeError)
            {
                Status::JudgeFailed
            } else if solution.is_surprise() || (lacks_toolchain && self.arguments.strict) {
                Status::SolutionFailed
            } else {
                Status::Success
            }
        });
        statuses.chain(report.errors.iter().map(|_| Status::JudgeFailed)).max().unwrap_or(Status::Success)
    }
}
