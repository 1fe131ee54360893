//! Notices when the reference, and not the members, may be wrong on an input from an archive's validator.
//!
//! The site accepted the reference on its own tests. On a larger input it may overflow, and so give every right
//! solution WA. Nothing runs here unless several solutions have failed on such an input.

use super::agreement::voter_of;
use super::interface;
use super::prepared::{BuiltSolution, Prepared};
use super::ready::ReadyCase;
use super::vouching;
use crate::analysis::votes_of;
use crate::facts::Run;
use crate::verdicts;
use judge_base::error::Result;
use judge_base::names;
use judge_base::text::Text;
use judge_process::Worker;
use judge_study::verdict::Verdict;

/// The remark for the first such case on which several members give one answer, and none the reference's. Members
/// can share a mistake, so the verdicts stay.
pub(super) fn remark(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    solutions: &[BuiltSolution<'_>],
    cases: &[ReadyCase],
    runs: &[Run],
) -> Result<Option<Text>> {
    let problem = prepared.problem;
    let planned = prepared.plan.cases.iter().filter(|case| vouching::is_needed_for(problem, case));
    let from_validator = Vec::from_iter(planned.map(|case| &case.name));
    // With a checker, equal outputs prove nothing.
    if from_validator.is_empty() || problem.is_judged_by_helper() {
        return Ok(None);
    }
    let is_from_validator = |case: usize| from_validator.contains(&&cases[case].info.name);
    let verdict_of = |run: &Run| verdicts::of_run(run).verdict;
    // A solution that fails an ordinary case is known to be wrong, and a copy of the reference is no witness.
    let failed_elsewhere =
        runs.iter().filter(|run| !is_from_validator(run.case) && verdict_of(run).is_failure());
    let known_wrong = Vec::from_iter(failed_elsewhere.map(|run| run.solution));
    let is_witness =
        |run: &&Run| !known_wrong.contains(&run.solution) && !solutions[run.solution].answers_itself;

    for case in (0..cases.len()).filter(|&case| is_from_validator(case)) {
        let on_case = || runs.iter().filter(|run| run.case == case).filter(is_witness);
        let wrong = on_case().filter(|run| verdict_of(run) == Verdict::WrongAnswer);
        let wrong = Vec::from_iter(wrong.map(|run| &solutions[run.solution]));
        let votes = votes_of(&Vec::from_iter(wrong.iter().map(|built| voter_of(built))));
        if votes >= 2
            && on_case().all(|run| verdict_of(run) != Verdict::Accepted)
            && all_agree(prepared, worker, &wrong, &cases[case])?
        {
            let (name, path) = (&cases[case].info.name, names::shown(&problem.path));
            return Ok(Some(text!(
                "On {name}, {votes} members' solutions give the same answer, and only the archive's reference differs. They may share a mistake, or the reference may be wrong on an input that the site never gives. If the reference is wrong, correct it, or set largest_cases = 0 in {path}.",
                "{name}에서 멤버 {votes}명의 풀이는 답이 같고 아카이브의 기준 풀이만 다릅니다. 모두 같은 실수를 했을 수도 있고, 사이트에는 없는 입력이라 기준 풀이가 틀렸을 수도 있습니다. 기준 풀이가 틀렸다면 고치거나 {path}에 largest_cases = 0을 적으세요."
            )));
        }
    }
    Ok(None)
}

/// Runs the solutions again, because a run keeps only an excerpt of a wrong output.
fn all_agree(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    solutions: &[&BuiltSolution<'_>],
    case: &ReadyCase,
) -> Result<bool> {
    let Ok(input) = &case.input else { return Ok(false) };
    let (input, mut first) = (input.load_as_input()?, None);
    for executable in solutions.iter().flat_map(|built| &built.executable) {
        let Ok(output) = interface::execute(prepared, executable, worker, &input)?.into_output() else {
            return Ok(false);
        };
        if !interface::agree(prepared.problem, first.get_or_insert_with(|| output.clone()), &output) {
            return Ok(false);
        }
    }
    Ok(true)
}
