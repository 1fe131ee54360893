//! `judge generate`: prints one generated input.

use super::context::{Context, Status};
use super::saving;
use super::targets::Opened;
use crate::cli::GenerateArgs;
use judge_base::error::Result;
use judge_inputs::{Recipe, Scale};
use judge_study::generation::Origin;

pub(crate) fn execute(context: &Context, arguments: &GenerateArgs) -> Result<Status> {
    let (Opened { study, problem, .. }, console) =
        (Opened::with(context, &[], Some(&arguments.problem))?, &context.console);
    let index = study.problem_named(&problem.unwrap_or_default())?;
    context.warn_of(&study, [index]);
    let problem = study.problem(index)?;
    let scale = if arguments.from_validator {
        if !matches!(problem.generation.origin_of(Scale::Largest), Origin::Validator) {
            bail!(
                "`{}` has no largest cases from a validator; that takes a `validator` written with testlib, and `largest_cases`",
                "`{}`에는 검증기로 만드는 최대 크기 케이스가 없습니다. testlib로 쓴 `validator`와 `largest_cases`가 있어야 합니다",
                problem.name
            );
        }
        Scale::Largest
    } else if arguments.largest {
        problem.largest_of_generators()
    } else if arguments.edge {
        Scale::Edge
    } else {
        Scale::UpTo(arguments.size as u64)
    };
    let recipe = Recipe { seed: arguments.seed, scale };
    let generated =
        context.with_job(&study, &arguments.machine, |job| job.generate(index, &recipe, arguments.save))?;
    console.print(&generated.input)?;
    if generated.falls_short {
        console.note(&text!(
            "This input stays below the upper bounds: the judge found no larger one that is valid.",
            "이 입력은 상한에 못 미칩니다. 더 큰 유효한 입력을 찾지 못했습니다."
        ));
    }
    if let Some(answer) = generated.answer {
        let name = format!("seed-{}", arguments.seed);
        console.note(&saving::save(&study, index, &name, &generated.input, answer?)?);
    }
    Ok(Status::Success)
}
