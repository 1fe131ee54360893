//! `judge stress`: looks for a small input on which each solution fails, or solutions disagree.

use super::context::{Context, Status};
use super::saving;
use super::targets::Opened;
use crate::cli::{StressArgs, TextOrJson};
use judge_base::error::Result;
use judge_base::names;
use judge_base::text::Text;
use judge_engine::diagnosis::Diagnosis;
use judge_engine::plan::Selection;
use judge_engine::results::Dispute;
use judge_engine::stress_results::{Finding, Subject, Sweep};
use judge_engine::{Reply, Sizes, StressOptions, StressWatcher};
use judge_inputs::Scale;
use judge_report::{diagnoses, findings};
use judge_study::Study;
use judge_study::problem::Problem;

pub(crate) fn execute(context: &Context, arguments: &StressArgs) -> Result<Status> {
    let opened = Opened::with(context, &arguments.targets, arguments.problem.as_deref())?;
    let selection = opened.select(&arguments.targets)?;
    let (study, console) = (opened.study, &context.console);
    context.warn_of(&study, selection.problems.iter().copied());
    context.note_unconfined(&arguments.machine);
    let options = StressOptions {
        iterations: arguments.iterations,
        seed: arguments.seed,
        min_size: arguments.min_size as u64,
        max_size: arguments.max_size.map(|size| size as u64),
        only_largest: arguments.largest,
        only_edge: arguments.edge,
        explains: !arguments.no_explain,
        wants_answers: arguments.save,
        invocation: context.invocation(),
    };
    let printer = Printer { context, study: &study, selection: &selection, format: arguments.format };
    context.with_job(&study, &arguments.machine, |job| {
        let report = job.stress(&selection, &options, &printer)?;
        if arguments.format == TextOrJson::Json {
            console.print(&findings::as_json(&report.findings, &report.errors))?;
        }
        report.errors.iter().for_each(|error| console.error(error));
        Ok(report.status)
    })
}

/// Prints each result as the engine hands it over.
struct Printer<'a> {
    context: &'a Context,
    study: &'a Study,
    selection: &'a Selection,
    format: TextOrJson,
}

impl Printer<'_> {
    /// With `--format json` the message goes to stderr, so that stdout holds only the JSON.
    fn say(&self, message: &Text) -> Result<()> {
        match self.format {
            TextOrJson::Text => self.context.console.say(message)?,
            TextOrJson::Json => self.context.console.note(message),
        }
        Ok(())
    }

    /// The command that finds the same input again.
    fn rerun_command(&self, problem: usize, finding: &Finding) -> String {
        let mut solutions = self.selection.solutions_of(problem);
        solutions.retain(|solution| finding.subject.is_about(&solution.name));
        let mut words = vec!["stress".to_owned()];
        words.extend(solutions.iter().map(|solution| names::as_target(&solution.path)));
        if !solutions.iter().all(|solution| self.study.places(solution)) {
            words.push(format!("--problem={}", self.study.problems[problem].name));
        }
        let size = match finding.recipe.scale {
            Scale::UpTo(size) => format!("--min-size {size} --max-size {size}"),
            Scale::Edge | Scale::Special => "--edge".to_owned(),
            _ => "--largest".to_owned(),
        };
        let options = format!("--seed {} {size} --iterations 1", finding.recipe.seed);
        self.context.command(&words.iter().map(String::as_str).chain(options.split(' ')).collect::<Vec<_>>())
    }
}

impl StressWatcher for Printer<'_> {
    fn left_out(&self, message: &Text, is_failure: bool) {
        if is_failure { self.context.console.error(message) } else { self.context.console.warn(message) }
    }

    fn found(&self, problem: usize, finding: &Finding, dispute: Option<&Dispute>) -> Result<()> {
        if self.format == TextOrJson::Text {
            let (console, again) = (&self.context.console, self.rerun_command(problem, finding));
            console.print(&findings::as_text(finding, dispute, console.look))?;
            console.say(&text!("Rerun: {again}", "다시 실행: {again}"))?;
        }
        Ok(())
    }

    fn examined(
        &self,
        problem: usize,
        finding: &Finding,
        diagnosis: Option<&Diagnosis>,
        answer: Option<Reply>,
    ) -> Result<()> {
        let console = &self.context.console;
        if self.format == TextOrJson::Text
            && let Some(diagnosis) = diagnosis
        {
            console.print(&diagnoses::as_text(diagnosis, console.look))?;
        }
        let path = names::shown(&self.study.problem(problem)?.path);
        let name = format!("stress-{}", finding.recipe.seed);
        let saved = match (&finding.subject, answer) {
            (Subject::Disagreement(_), _) => saving::unknown_answer(),
            (_, Some(answer)) => saving::save(self.study, problem, &name, &finding.input, answer)?,
            (_, None) => text!("Add --save to append it to {path}.", "--save를 붙이면 {path}에 추가합니다."),
        };
        self.say(&Text::verbatim(format_args!("{saved}\n\n")))
    }

    fn searched(&self, problem: &Problem, sweep: &Sweep, sizes: &Sizes) -> Result<()> {
        let (seed, smallest, largest) =
            (sizes.seed, sizes.range.start(), sizes.middling.last().unwrap_or(sizes.range.end()));
        let inputs = match (sizes.growing, sizes.largest) {
            (0, 0) => text!("with edge values, from seed {seed}", "경계값, 시드 {seed}부터"),
            (0, _) => text!("of the largest size, from seed {seed}", "최대 크기, 시드 {seed}부터"),
            (_, 0) => text!(
                "of sizes {smallest} to {largest}, from seed {seed}",
                "크기 {smallest}~{largest}, 시드 {seed}부터"
            ),
            _ => text!(
                "of sizes {smallest} to {largest} and of the largest size, from seed {seed}",
                "크기 {smallest}~{largest} 및 최대 크기, 시드 {seed}부터"
            ),
        };
        let has_oracle = problem.needs_no_answer() || problem.has_reference();
        findings::tallies(sweep, has_oracle, &inputs).iter().try_for_each(|line| self.say(line))?;
        let next_seed = seed.wrapping_add((sizes.growing + sizes.edge + sizes.largest) as u64);
        match sweep.findings.len() {
            0 => self.say(&text!(
                "To try others, add --seed {next_seed}.",
                "다른 입력으로 해 보려면 --seed {next_seed}을(를) 붙이세요."
            )),
            _ => Ok(()),
        }
    }
}
