//! The job of `judge progress`: fills the members' board, and judges only what has changed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use super::{Job, Status};
use crate::plan::{Plan, Selection};
use crate::progress::{Fingerprints, Memory, Outcome, Scope, Scoreboard};
use crate::results::{ProblemResult, SolutionResult};
use crate::running::{self, Options, Runs};
use judge_base::error::Result;
use judge_base::names;
use judge_base::order::Order;
use judge_base::text::Text;
use judge_study::history::History;
use judge_study::verdict::Verdict;
use judge_study::{Solution, Study};

const LONGEST_UNSHOWN: Duration = Duration::from_millis(300);

/// The result of [`Job::progress`].
pub struct ProgressReport {
    pub board: Scoreboard,
    /// What the board lacks on this computer, such as the verdicts of a language that is not installed.
    pub warnings: Vec<Text>,
    /// Why some solutions could not be judged.
    pub errors: Vec<Text>,
}

impl ProgressReport {
    /// A wrong solution is only an entry on the board, so it does not count as a failure here.
    pub fn status(&self) -> Status {
        if self.errors.is_empty() { Status::Success } else { Status::JudgeFailed }
    }
}

impl Job<'_> {
    /// Makes the board for `scope`. With `with_sources`, each entry holds its source files.
    pub fn progress(self, scope: &Scope, with_sources: bool) -> Result<ProgressReport> {
        let mut filling = Filling::recall(&self, scope);
        let all = Vec::from_iter(filling.awaited.keys().copied());
        filling.judge(&self, &all)?;
        self.report(filling, &History::of(&self.study.root), with_sources)
    }

    /// Like [`Job::progress`], but it builds and judges one problem at a time, first those of `member`, and
    /// among those the newest. `show` gets the board as far as it is known: at once, and then now and again.
    pub fn progress_bit_by_bit(
        self,
        scope: &Scope,
        member: &str,
        show: &mut dyn FnMut(Scoreboard),
    ) -> Result<ProgressReport> {
        let mut filling = Filling::recall(&self, scope);
        let history = History::of(&self.study.root);
        let mut problems = Vec::from_iter(filling.awaited.keys().copied());
        problems.order_by_cached_key(|problem| {
            let solutions = filling.awaited[problem].iter().map(|&at| &scope.selection.solutions[at]);
            let urgency = |solution: &Solution| {
                let added = history.dates(&self.study.relative(&solution.path)).added;
                // A file that is not committed yet is the newest.
                (solution.member.as_deref() == Some(member), added.is_none(), added)
            };
            Reverse(solutions.map(urgency).max())
        });
        let mut shown_at: Option<Instant> = None;
        for problem in problems {
            self.cancel.check()?;
            // A problem that waits for its cases takes no time, and a study may have hundreds of those.
            let is_slow = self.study.problem(problem).is_ok_and(|problem| problem.has_cases());
            if is_slow || shown_at.is_none_or(|at| at.elapsed() > LONGEST_UNSHOWN) {
                show(Scoreboard::new(self.study, scope, &filling.outcomes, &history, false));
                shown_at = Some(Instant::now());
            }
            filling.judge(&self, &[problem])?;
        }
        self.report(filling, &history, false)
    }

    fn report(&self, filling: Filling<'_>, history: &History, with_sources: bool) -> Result<ProgressReport> {
        self.cancel.check()?;
        let Messages { mut warnings, problem_errors, errors, .. } = filling.messages;
        if history.is_shallow {
            warnings.push(text!(
                "this clone lacks older commits, so their files have no date; run `git fetch --unshallow`",
                "이 클론에는 예전 커밋이 없어 그때 올린 파일의 날짜를 알 수 없습니다. `git fetch --unshallow`를 실행하세요"
            ));
        }
        let board = Scoreboard::new(self.study, filling.scope, &filling.outcomes, history, with_sources);
        Ok(ProgressReport { board, warnings, errors: [problem_errors, errors].concat() })
    }

    /// Runs each case once, hands over each problem's result, and returns the errors.
    fn judge_once(
        &self,
        selection: &Selection,
        deliver: &mut dyn FnMut(usize, ProblemResult) -> Result<()>,
    ) -> Result<Vec<Text>> {
        let plan = Plan::on_cases(self.study, selection, &[]);
        if plan.problems.is_empty() {
            return Ok(plan.errors);
        }
        let options = Options { runs: Runs::Exactly(1), skips_disputes: true, ..Options::default() };
        running::judge_each(self.study, &mut self.workers()?, plan, &options, self.on_event, deliver)
    }
}

/// A board's outcomes while they come in: remembered if possible, and else judged.
struct Filling<'a> {
    scope: &'a Scope,
    memory: Memory,
    fingerprints: Fingerprints<'a>,
    /// This and `outcomes` have one item for each solution in the scope.
    before: Vec<Option<String>>,
    outcomes: Vec<Outcome>,
    /// For each problem, the positions of its solutions that have to be judged.
    awaited: BTreeMap<usize, Vec<usize>>,
    messages: Messages,
}

impl<'a> Filling<'a> {
    fn recall(job: &Job<'a>, scope: &'a Scope) -> Filling<'a> {
        let (study, selection) = (job.study, &scope.selection);
        let mut memory = Memory::of(study);
        let mut fingerprints = Fingerprints::of(study, job.engine.machine.is_sandboxed());
        let before = fingerprints_of(selection, &mut fingerprints);
        if scope.is_whole_study {
            memory.forget_all_but(&before.iter().flatten().collect());
        }
        let mut outcomes = vec![Outcome::awaited(); before.len()];
        let mut awaited: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (at, solution) in selection.solutions.iter().enumerate() {
            match before[at].as_ref().and_then(|fingerprint| memory.recall(fingerprint)) {
                Some(outcome) => outcomes[at] = outcome.clone(),
                None => awaited.entry(solution.problem).or_default().push(at),
            }
        }
        // A problem whose file has a mistake is planned too, so that the plan reports the mistake.
        for &index in selection.problems.iter().filter(|&&index| study.problem(index).is_err()) {
            awaited.entry(index).or_default();
        }
        Filling { scope, memory, fingerprints, before, outcomes, awaited, messages: Messages::default() }
    }

    /// Judges the awaited solutions of these problems.
    fn judge(&mut self, job: &Job<'_>, problems: &[usize]) -> Result<()> {
        let mut changed = Selection { problems: problems.iter().copied().collect(), ..Selection::default() };
        for &at in problems.iter().flat_map(|problem| &self.awaited[problem]) {
            changed.solutions.push(self.scope.selection.solutions[at].clone());
            // It stays so if its problem cannot be judged.
            self.outcomes[at] = Outcome::UNJUDGED;
        }
        // The verdicts are saved after each problem, so that a cancelled job loses little.
        let errors = job.judge_once(&changed, &mut |index, judged| {
            self.note(job.study, index, &judged);
            self.memory.save()
        })?;
        self.messages.problem_errors.extend(errors);
        Ok(())
    }

    fn note(&mut self, study: &Study, index: usize, judged: &ProblemResult) {
        let problem = self.fingerprints.problem(index);
        for &at in &self.awaited[&index] {
            let solution = &self.scope.selection.solutions[at];
            let path = study.relative(&solution.path);
            let Some(result) = judged.solutions.iter().find(|result| result.info.path == path) else {
                continue;
            };
            // If a file was saved meanwhile, we cannot tell which version was judged.
            let after = problem.as_ref().map(|problem| self.fingerprints.solution(solution, problem));
            if after == self.before[at]
                && let Some(fingerprint) = after
            {
                self.memory.note(fingerprint, result);
            }
            // Two equal files share one outcome, so the board is the same the next time.
            let remembered = self.before[at].as_ref().and_then(|fingerprint| self.memory.recall(fingerprint));
            self.outcomes[at] = remembered.cloned().unwrap_or_else(|| Outcome::of(result));
            self.messages.note(solution, result);
        }
    }
}

/// One for each selected solution. It is `None` if the solution's problem has a mistake in its file.
fn fingerprints_of(selection: &Selection, fingerprints: &mut Fingerprints<'_>) -> Vec<Option<String>> {
    let of_problems: HashMap<usize, Option<String>> =
        selection.problems.iter().map(|&index| (index, fingerprints.problem(index))).collect();
    let mut found = Vec::new();
    for solution in &selection.solutions {
        let problem = of_problems[&solution.problem].as_ref();
        found.push(problem.map(|problem| fingerprints.solution(solution, problem)));
    }
    fingerprints.save();
    found
}

#[derive(Default)]
struct Messages {
    warnings: Vec<Text>,
    problem_errors: Vec<Text>,
    errors: Vec<Text>,
    causes_told: Vec<Text>,
}

impl Messages {
    /// Says why a solution has no real verdict. Each cause is told once, however many solutions it hits.
    fn note(&mut self, solution: &Solution, result: &SolutionResult) {
        let list = if result.verdict == Verdict::JudgeError {
            &mut self.errors
        } else if result.info.lacks_toolchain {
            &mut self.warnings
        } else {
            return;
        };
        if let Some(cause) = &result.message
            && !self.causes_told.contains(cause)
        {
            list.push(Text::verbatim(format_args!("{}: {cause}", names::shown(&solution.path))));
            self.causes_told.push(cause.clone());
        }
    }
}
