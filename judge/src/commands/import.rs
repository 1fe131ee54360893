//! `judge import`: brings a problem in from the bank, from a path or from the browser.

use std::path::Path;

use super::{Context, Status};
use crate::cli::ImportArgs;
use crate::signals::cancel_token;
use judge_base::error::Result;
use judge_base::names;
use judge_base::text::plural;
use judge_import::Imported;
use judge_import::authoring::EditLock;
use judge_import::companion::{self, Origin};
use judge_import::known::{self, Known};
use judge_study::problem::Problem;
use judge_study::{SOLUTIONS, Study};
use judge_web::extension::Listener;

pub(crate) fn execute(context: &Context, arguments: &ImportArgs) -> Result<Status> {
    let (root, console) = (context.root()?, &context.console);
    let name = arguments.name.as_deref();
    if let Some(path) = &arguments.path {
        match path.to_str().filter(|_| !is_meant_as_path(path)) {
            Some(typed) => import_known(context, &root, known_or_missing(typed, path)?, name)?,
            None => store(context, &root, |study| judge_import::read(study, path, name))?,
        }
        return Ok(Status::Success);
    }
    let listener = Listener::open(arguments.port)?;
    let port = listener.port;
    console.note(&text!(
        "Listening on 127.0.0.1:{port}. Click Competitive Companion on a problem's page; Ctrl-C stops.",
        "127.0.0.1:{port}에서 기다립니다. 문제 페이지에서 Competitive Companion을 누르세요. Ctrl-C로 끝냅니다."
    ));
    listener.serve(cancel_token(), &|request| {
        let body = request
            .map_err(|reason| text!("refused a request: {reason}", "요청을 거절했습니다: {reason}").into());
        let stored = body.and_then(|body| {
            store(context, &root, |study| companion::read(study, &body, Origin::Request, name))
        });
        stored.inspect_err(|error| console.error(error)).is_ok()
    })?;
    Ok(Status::Success)
}

/// Whatever exists is a path. So is what has a folder in it, unless it is an address or a known title.
fn is_meant_as_path(path: &Path) -> bool {
    let typed = names::of_path(path);
    let is_address = typed.contains(":/");
    path.symlink_metadata().is_ok() || (typed.contains('/') && !is_address && known::named(&typed).is_err())
}

fn known_or_missing(typed: &str, path: &Path) -> Result<&'static Known> {
    known::named(typed).map_err(|cause| {
        // Korean words without a file's ending are meant as a title.
        if !typed.is_ascii() && path.extension().is_none_or(|ending| !ending.is_ascii()) {
            return cause.into();
        }
        let shown = names::of_path(path);
        text!("there is no file or folder `{shown}`", "`{shown}`(이)라는 파일이나 폴더가 없습니다")
            .above(cause)
            .into()
    })
}

/// Writes the file of a problem from the bank. If the study has the problem, that gets the bank's tests.
fn import_known(context: &Context, root: &Path, known: &Known, name: Option<&str>) -> Result<()> {
    let shown = known::shown(known);
    if known.entry.is_none() {
        bail!(
            "{shown} has no tests yet. To judge on its examples, copy its page, {}, and paste it into\n  {}",
            "{shown}은(는) 아직 테스트가 없습니다. 예제로 채점하려면 문제 페이지({})를 복사해 다음 명령에 붙여 넣으세요\n  {}",
            known.url(),
            context.command(&["add", &known.name(), "--paste"])
        );
    }
    let lock = EditLock::take(root, cancel_token())?;
    let study = Study::load(root)?;
    let Some(index) = known::in_study(&study, known).filter(|_| name.is_none()) else {
        return announce(context, &known::new_problem(&study, known, name)?.create(&lock)?, false);
    };
    let problem = study.problem(index)?;
    let path = names::shown(&problem.path);
    if !known::may_upgrade(&study, problem) {
        bail!(
            "the study has {shown} already, in {path}; for a second copy, choose another name with --name",
            "{shown}은(는) 이미 {path}에 있습니다. 하나 더 만들려면 --name으로 다른 이름을 고르세요"
        );
    }
    known::upgrade(&lock, &study, problem, known)?;
    context.console.say(&text!(
        "{path} now has the bank's hidden tests, besides its own cases.\nNext:\n  {}",
        "{path}에 문제 은행의 숨은 테스트를 넣었습니다. 원래 있던 케이스도 그대로 있습니다.\n다음:\n  {}",
        context.command(&["run", &problem.name])
    ))
}

/// Writes the problem that `read` returns, and tells the member what to do next.
fn store(context: &Context, root: &Path, read: impl FnOnce(&Study) -> Result<Imported>) -> Result<()> {
    // The extension sends all the problems of a contest at once. We load the study under the lock,
    // so that each sees the names that the others took.
    let lock = EditLock::take(root, cancel_token())?;
    let Imported { problem, warnings } = read(&Study::load(root)?)?;
    let has_solutions = problem.files.places().any(|place| place.starts_with(SOLUTIONS));
    let problem = problem.create(&lock)?;
    for warning in &warnings {
        context.console.warn(warning);
    }
    announce(context, &problem, has_solutions)
}

/// Says what a new problem has, and what to do next.
pub(super) fn announce(context: &Context, problem: &Problem, has_solutions: bool) -> Result<()> {
    let (name, count) = (&problem.name, problem.cases.len());
    let next = context.command(&if has_solutions {
        vec!["run", name]
    } else {
        vec!["new", "NAME", "--problem", name]
    });
    let (path, generated) = (names::shown(&problem.path), problem.generation.count);
    if let Some(entry) = problem.bank {
        let title = entry.title();
        return context.console.say(&text!(
            "Imported {path} from the bank: {title}, with {count} written and {generated} generated cases.\nNext:\n  {next}",
            "문제 은행에서 {path}을(를) 가져왔습니다: {title}. 작성된 케이스 {count}개, 생성 케이스 {generated}개입니다.\n다음:\n  {next}"
        ));
    }
    if count == 0 && generated > 0 {
        return context.console.say(&text!(
            "Imported {path} with no written case. Its cases are generated.\nNext:\n  {next}",
            "{path}을(를) 가져왔습니다. 작성된 케이스는 없고, 케이스를 생성해서 채점합니다.\n다음:\n  {next}"
        ));
    }
    context.console.say(&text!(
        "Imported {path} with {count} case{}.\nNext:\n  {next}",
        "{path}을(를) 가져왔습니다. 케이스는 {count}개{}입니다.\n다음:\n  {next}",
        plural(count)
    ))
}
