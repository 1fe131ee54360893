//! `judge import`: brings a problem in from a path or from the browser.

use std::sync::{Mutex, PoisonError};

use super::{Context, Status};
use crate::base::error::Result;
use crate::base::names;
use crate::base::text::plural;
use crate::cli::ImportArgs;
use crate::import::listener::Listener;
use crate::import::{self, Imported, companion};
use crate::study::{ProblemFile, SOLUTIONS, Study};

pub fn execute(context: &Context, arguments: &ImportArgs) -> Result<Status> {
    let (study, console) = (context.study()?, &context.console);
    let name = arguments.name.as_deref();
    if let Some(path) = &arguments.path {
        store(context, &study, import::read(&study, path, name)?)?;
        return Ok(Status::Success);
    }
    let listener = Listener::open(arguments.port)?;
    let port = listener.port;
    console.note(&text!(
        "Listening on 127.0.0.1:{port}. Click Competitive Companion on a problem's page; Ctrl-C stops.",
        "127.0.0.1:{port}에서 기다립니다. 문제 페이지에서 Competitive Companion을 누르세요. Ctrl-C로 끝냅니다."
    ));
    // A contest's problems arrive together, and each must see the names that the others took.
    let one_at_a_time = Mutex::new(());
    listener.serve(&|request| {
        let _turn = one_at_a_time.lock().unwrap_or_else(PoisonError::into_inner);
        let body = request
            .map_err(|reason| text!("refused a request: {reason}", "요청을 거절했습니다: {reason}").into());
        let stored = body.and_then(|body| {
            let study = Study::load(&study.root)?;
            store(context, &study, companion::read(&study, &body, "request", name)?)
        });
        stored.inspect_err(|error| console.error(error)).is_ok()
    })?;
    Ok(Status::Success)
}

fn store(context: &Context, study: &Study, Imported { problem, left_out }: Imported) -> Result<()> {
    let name = problem.name.clone();
    let solutions = study.root.join(SOLUTIONS);
    let has_solutions = problem.files.paths().any(|path| path.starts_with(&solutions));
    let path = problem.create(study)?;
    let count = ProblemFile::load(&path).problem?.cases.len();
    for what in left_out {
        context.console.warn(&text!("not carried over: {what}", "{what}"));
    }
    let next = context.command(&if has_solutions {
        vec!["run", &name]
    } else {
        vec!["new", "NAME", "--problem", &name]
    });
    context.console.say(&text!(
        "Imported {} with {count} case{}.\nNext:\n  {next}",
        "{}을(를) 가져왔습니다. 케이스는 {count}개{}입니다.\n다음:\n  {next}",
        names::shown(&path),
        plural(count)
    ))
}
