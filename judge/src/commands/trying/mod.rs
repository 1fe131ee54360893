//! `judge try`: runs one solution once, on an input of the member's own.

mod target;
mod tracing;
mod watcher;

use std::io::{self, BufReader, IsTerminal};

use super::context::{Context, Status};
use super::{given, saving};
use crate::cli::TryArgs;
use judge_base::encoding::{clean, with_final_newline};
use judge_base::error::Result;
use judge_base::names;
use judge_engine::{TryInput, TryOptions};
use judge_report::diagnoses;
use judge_report::text::Look;
use judge_study::problem::{CASE_SIZE_LIMIT, Problem};
use watcher::Watcher;

pub(crate) fn execute(context: &Context, arguments: &TryArgs) -> Result<Status> {
    let ((study, solution), console) = (target::find(context, arguments)?, &context.console);
    let input = choose_input(context, arguments, study.problem(solution.problem)?)?;
    context.note_unconfined(&arguments.machine);
    if arguments.trace {
        return tracing::execute(context, arguments, (&study, &solution), input);
    }
    let options = TryOptions {
        explains: !arguments.no_explain,
        wants_answer: arguments.save,
        shows_on_terminal: io::stdout().is_terminal(),
    };
    let watcher = Watcher::new(console, &solution.name, matches!(input, TryInput::Typed(_)));
    let trial = context
        .with_job(&study, &arguments.machine, |job| job.try_solution(&solution, input, &options, &watcher))?;
    let status = trial.status();
    console.clear_status_line();
    if let Some(diagnosis) = &trial.diagnosis {
        console.note(&diagnoses::as_text(diagnosis, Look { color: false, ..console.look }));
    }
    if arguments.save
        && let Some(input) = &trial.input
    {
        console.note(&match trial.answer {
            Some(answer) => saving::save(&study, solution.problem, "tried", input, answer)?,
            None => saving::unknown_answer(),
        });
    }
    Ok(status)
}

/// The input comes from `--case`, from `--input` or `--input-file`, or else from stdin.
fn choose_input(context: &Context, arguments: &TryArgs, problem: &Problem) -> Result<TryInput> {
    if let Some(name) = &arguments.case {
        return Ok(TryInput::Case(names::composed(name.trim())));
    }
    if let Some(data) = given::data(context, &arguments.input, &arguments.input_file, problem.has_raw_cases) {
        return data.load_as_input().map(TryInput::Given);
    }
    if io::stdin().is_terminal() {
        if judge_engine::reads_as_it_goes(problem) && !arguments.trace {
            return Ok(TryInput::Typed(Box::new(BufReader::new(io::stdin()))));
        }
        if problem.interface.interactor().is_some() {
            context.console.note(&text!(
                "This input is a case for the interactor, which then speaks with the solution. --case takes one of the problem's.",
                "이 입력은 인터랙터가 읽을 케이스이고, 풀이와는 인터랙터가 대화합니다. 문제의 케이스를 쓰려면 --case를 붙이세요."
            ));
        }
        context.console.note(&given::prompt());
    }
    let bytes = given::stdin(CASE_SIZE_LIMIT)?;
    if bytes.trim_ascii().is_empty() {
        context.console.note(&text!(
            "The input is empty. To give one, add --case NAME, --input TEXT or --input-file FILE.",
            "입력이 비어 있습니다. 입력을 주려면 --case 이름, --input 텍스트, --input-file 파일 중 하나를 붙이세요."
        ));
    }
    Ok(TryInput::Given(if problem.has_raw_cases { bytes } else { with_final_newline(clean(bytes)) }))
}
