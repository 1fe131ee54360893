//! Generates an input in the judge, by a generator program or from the validator, and asks the validator about it.

use std::path::Path;

use super::prepared::Prepared;
use super::{backwards, interface};
use judge_base::encoding::{clean, text_of, with_final_newline};
use judge_base::error::Result;
use judge_base::text::{Text, plural};
use judge_base::units::ByteSize;
use judge_base::{names, visible};
use judge_inputs::{Breach, Description, Mistake, Recipe, Scale, summary_of_plain_input};
use judge_process::{Ending, Worker};
use judge_study::generation::Origin;
use judge_study::problem::{Drawer, DrawnInput};

/// If the validator refuses an input, other seeds are tried, up to this many tries in all.
const TRIES: u64 = 8;
/// The distance between those seeds. It is far from the seeds that members type. It is also a prime, so
/// that each of several generators gets a turn.
const SEED_STRIDE: u64 = 1_000_003;
/// Looking at every number of a longer input would take longer than making it.
const MOST_SUMMARISED: usize = 300_000;

pub(crate) struct Generated {
    pub text: Vec<u8>,
    pub size: Option<u64>,
    pub tests: Option<usize>,
    /// The recipe that made it. Its seed is not the wanted one if the validator refused earlier tries.
    pub recipe: Recipe,
    /// It was to be the largest, but no valid input with every size at its bound was found.
    pub falls_short: bool,
    /// Its items share a total that the validator bounds, so they are either many or long.
    pub shares_total: bool,
}

impl Generated {
    /// One line on what the input is like.
    pub(crate) fn summary(&self, description: Option<&Description>) -> Text {
        if self.falls_short {
            let summary = self.plain_summary();
            return text!("{summary} (below the upper bounds)", "{summary} (상한에는 못 미침)");
        }
        match (self.tests, self.size) {
            (Some(tests), Some(size)) => text!(
                "{tests} test{}, up to size {size}",
                "테스트 {tests}개{}, 크기 {size} 이하",
                plural(tests)
            ),
            (Some(tests), None) => text!("{tests} test{}", "테스트 {tests}개{}", plural(tests)),
            (None, _) => {
                let described = description.and_then(|description| description.summary(&self.text));
                described.unwrap_or_else(|| self.plain_summary())
            }
        }
    }

    fn plain_summary(&self) -> Text {
        if self.text.len() <= MOST_SUMMARISED {
            return summary_of_plain_input(&self.text);
        }
        let start = text_of(&self.text[..100]);
        let first_line = visible::shorten(start.lines().next().unwrap_or_default(), 24);
        Text::verbatim(format_args!("{first_line} / … ({:#})", ByteSize(self.text.len() as u64)))
    }
}

/// Generates a valid input. The inner `Err` says why the last try was refused.
pub(crate) fn generate(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    recipe: &Recipe,
) -> Result<Result<Generated, Text>> {
    generate_from(prepared.problem.generation.origin_of(recipe.scale), prepared, worker, recipe)
}

/// Like [`generate`], but from this origin.
pub(crate) fn generate_from(
    origin: Origin<'_>,
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    recipe: &Recipe,
) -> Result<Result<Generated, Text>> {
    let drawer = match origin {
        Origin::Drawer(drawer) => Some(drawer),
        Origin::Generators => None,
        Origin::Validator => return backwards::draw(prepared, worker, recipe),
    };
    let mut attempt = 0;
    loop {
        let seed = recipe.seed.wrapping_add(attempt * SEED_STRIDE);
        let generated = make(drawer, prepared, worker, &Recipe { seed, scale: recipe.scale })?;
        attempt += 1;
        let breach = match (drawer, &prepared.problem.generation.description) {
            (None, Some(description)) => {
                description.check(&generated.text).err().map(|Breach { cause, .. }| {
                    text!(
                        "the generator's input breaks the description: {cause}",
                        "생성기의 입력이 입력 설명에 어긋납니다: {cause}"
                    )
                })
            }
            _ => None,
        };
        let objection = if breach.is_some() { breach } else { refusal(prepared, worker, &generated.text)? };
        match objection {
            None => return Ok(Ok(generated)),
            Some(cause) if attempt == TRIES => return Ok(Err(cause)),
            Some(_) => {}
        }
    }
}

fn make(
    drawer: Option<Drawer<'_>>,
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    recipe: &Recipe,
) -> Result<Generated> {
    let generation = &prepared.problem.generation;
    if let Some(drawer) = drawer {
        let located = |Mistake { line, cause }| {
            Text::verbatim(format_args!("{}:{line}: {cause}", names::shown(&prepared.problem.path)))
        };
        let DrawnInput { text, size, tests, falls_short } = drawer.draw(recipe).map_err(located)?;
        return Ok(Generated { text, size, tests, recipe: recipe.clone(), falls_short, shares_total: false });
    }
    let size = match recipe.scale {
        Scale::Smallest => 1,
        Scale::UpTo(size) => size,
        Scale::Edge | Scale::Special => Scale::EDGE_SIZE,
        Scale::Largest => prepared.problem.largest_size(),
    };
    let generator = generation.generator_for(recipe.seed).map_or(Path::new(""), |path| path);
    let text = printed_by(prepared, worker, generator, &generation.arguments(recipe.seed, size))?;
    Ok(Generated {
        text,
        size: generation.passes_size().then_some(size),
        tests: None,
        recipe: recipe.clone(),
        falls_short: false,
        shares_total: false,
    })
}

/// Runs a generator program, and returns the input that it prints.
pub(crate) fn printed_by(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    generator: &Path,
    arguments: &[String],
) -> Result<Vec<u8>> {
    let name = || names::shown(generator);
    match prepared.helper(generator)?.run(worker, b"", arguments)?.into_output() {
        Err(cause) => {
            bail!("the generator failed ({}): {cause}", "생성기가 실패했습니다({}): {cause}", name())
        }
        Ok(text) if text.is_empty() => {
            bail!("the generator printed nothing ({})", "생성기가 아무것도 출력하지 않았습니다({})", name())
        }
        Ok(text) if prepared.problem.has_raw_cases => Ok(text),
        Ok(text) => Ok(with_final_newline(clean(text))),
    }
}

/// Why the validator refuses an input, or `None` if it is valid.
///
/// Exit codes 0 and 42 mean valid. Any other code, a failed `assert` and an exception are refusals. A
/// validator that breaks a limit or cannot import a module has not judged the input, so that is an error.
pub(crate) fn refusal(prepared: &Prepared<'_>, worker: &mut Worker, input: &[u8]) -> Result<Option<Text>> {
    let Some(validator) = prepared.validator()? else {
        return Ok(None);
    };
    let execution = validator.run(worker, &interface::input_for_helper(prepared.problem, input)?, &[])?;
    let is_valid = matches!(execution.exit.usage.ending, Ending::Exited(0 | 42));
    if !execution.exit.kept_limits() || (!is_valid && execution.exit.lacked_module()) {
        let cause = execution.into_output().err().into_iter();
        return Err(cause.fold(text!("the validator failed:", "검증기가 실패했습니다:"), Text::above).into());
    }
    if is_valid {
        return Ok(None);
    }
    let reason = execution.exit.clues.last_words.as_deref().or(execution.stderr.trim().lines().next());
    let reason = reason.map(|line| format!(": {}", visible::shorten(line, 200))).unwrap_or_default();
    Ok(Some(text!("the validator refuses this input{reason}", "검증기가 이 입력을 거부합니다{reason}")))
}
