//! Tries inputs of growing size and then the largest ones, until every solution has failed once.

use super::observe::{self, Seen, Tested};
use super::shrink;
use super::sizes::Sizes;
use crate::analysis::votes_of;
use crate::events::Stage;
use crate::running::answers::{self, Reply};
use crate::running::prepared::Prepared;
use crate::running::repetition::InputCounts;
use crate::running::vouching;
use crate::running::{agreement, inputs};
use crate::stress_results::{Finding, Subject, Sweep, Tally};
use judge_base::digest::digest;
use judge_base::error::{Error, Result};
use judge_base::text::Text;
use judge_inputs::{Recipe, Scale};
use judge_process::{Pool, Worker};
use judge_study::verdict::Verdict;

struct Search<'a> {
    prepared: &'a Prepared<'a>,
    tested: &'a [Tested<'a>],
    sizes: &'a Sizes,
    sweep: Sweep,
    /// The reference failed or was too slow on an input, so it is not asked about larger ones.
    reference_gave_up: bool,
    /// Why the validator refused inputs.
    refusals: Vec<Text>,
    tried: InputCounts,
}

/// What came of one recipe.
enum Outcome {
    Ran(Attempt),
    /// The input with this digest was tried before, so nothing was run.
    Repeated(String),
    Refused(Text),
}

/// One valid input, with what each remaining solution did on it.
struct Attempt {
    digest: String,
    input: Vec<u8>,
    reply: Reply,
    seen: Vec<(usize, Seen)>,
}

/// Stresses the solutions, and shrinks what it finds. Any witnesses come last in `tested`.
pub(crate) fn search(
    prepared: &Prepared<'_>,
    pool: &mut Pool,
    tested: &[Tested<'_>],
    sizes: &Sizes,
) -> Result<Sweep> {
    answers::vet_reference(prepared, pool.first())?;
    let tallies = tested
        .iter()
        .map(|tested| Tally {
            name: tested.name.to_owned(),
            answers_itself: tested.answers_itself,
            ..Tally::default()
        })
        .collect();
    let sweep = Sweep { tallies, ..Sweep::default() };
    let mut search = Search {
        prepared,
        tested,
        sizes,
        sweep,
        reference_gave_up: false,
        refusals: Vec::new(),
        tried: InputCounts::default(),
    };

    let (mut next, steps) = (0, sizes.count());
    prepared.begin_stage(Stage::Stressing, steps);
    while next < steps && search.goes_on() {
        let batch: Vec<Recipe> =
            (next..steps.min(next + pool.jobs())).map(|step| sizes.recipe(step)).collect();
        let attempts = pool.map(&batch, &|worker, recipe| Ok(search.attempt(worker, recipe)))?;
        let had_given_up = search.reference_gave_up;
        for (recipe, attempt) in batch.iter().zip(attempts) {
            // If the reference has just given up, a single job would not have asked it about the rest of
            // this batch. That part is tried again without it.
            if !search.goes_on() || search.reference_gave_up != had_given_up {
                break;
            }
            next += 1;
            prepared.end_step(None, Some(&label(recipe).to_string()));
            match attempt {
                Ok(Outcome::Ran(attempt)) => {
                    // It may repeat an input of the same batch.
                    if search.tried.add(&attempt.digest) {
                        search.record(recipe, attempt);
                    }
                }
                Ok(Outcome::Repeated(digest)) => {
                    search.tried.add(&digest);
                }
                Ok(Outcome::Refused(refusal)) => search.refusals.push(refusal),
                Err(Error::Failed(cause)) => {
                    return Err(Text::verbatim(format_args!("JE ({}): {cause}", label(recipe))).into());
                }
                Err(interrupted) => return Err(interrupted),
            }
        }
    }
    let Search { mut sweep, refusals, tried, .. } = search;
    sweep.repeats = tried.repeats();
    sweep.tallies.truncate(tested.iter().filter(|each| !each.is_witness).count());
    if sweep.tallies.iter().any(|tally| tally.agreed > 0) {
        sweep.remarks.extend(remark_on_votes(tested));
    }
    // A search that stops at its first few inputs has seen only the smallest, which repeat anyway.
    if next == steps {
        sweep.remarks.extend(tried.warning(&prepared.problem.generation));
    }
    if let Some(refusal) = refusals.first() {
        let count = refusals.len();
        let remark =
            text!("{count} of the inputs were left out: {refusal}", "입력 {count}개는 뺐습니다: {refusal}");
        if sweep.inputs == 0 {
            return Err(remark.into());
        }
        sweep.remarks.push(remark);
    }
    let findings = shrink::all(prepared, pool, tested, std::mem::take(&mut sweep.findings), sizes)?;
    if !findings.is_empty() {
        sweep.remarks.extend(prepared.problem.bank_remark());
    }
    with_disagreement_settled(prepared, pool.first(), tested, Sweep { findings, ..sweep })
}

/// Asks the reference about the input on which solutions disagree. It gave up on the large input, but may
/// well answer the shrunken one. The disagreement then becomes a failure of those who are wrong.
fn with_disagreement_settled(
    prepared: &Prepared<'_>,
    worker: &mut Worker,
    tested: &[Tested<'_>],
    mut sweep: Sweep,
) -> Result<Sweep> {
    let Some(at) = sweep.disagreement() else {
        return Ok(sweep);
    };
    let disputed = &sweep.findings[at];
    let reply @ Reply::Answer(_) = answers::ask_reference(prepared, worker, &disputed.input)? else {
        return Ok(sweep);
    };
    let (mut failures, mut is_explained) = (Vec::new(), false);
    for (tested, tally) in tested.iter().zip(&mut sweep.tallies) {
        if disputed.subject.is_about(tested.name)
            && let Seen::Failed(score, evidence) =
                observe::observe(prepared, worker, tested, &disputed.input, &reply)?
        {
            is_explained = true;
            let had_finding = matches!(tally.end.replace((score.verdict, true)), Some((_, true)));
            if !had_finding {
                failures.push(Finding {
                    subject: Subject::Failure { solution: tested.name.to_owned(), score, evidence },
                    recipe: disputed.recipe.clone(),
                    input: disputed.input.clone(),
                    answer: reply.answer(),
                });
            }
        }
    }
    if is_explained {
        sweep.findings.splice(at..=at, failures);
    }
    Ok(sweep)
}

/// Says whose answers were compared, where that is not plain from the command.
fn remark_on_votes(tested: &[Tested<'_>]) -> Option<Text> {
    let witnesses = Vec::from_iter(tested.iter().filter(|each| each.is_witness).map(|each| each.name));
    if votes_of(tested.iter().filter(|each| each.may_vote()).map(|each| &each.voter)) < 2 {
        return Some(text!(
            "The solutions that were compared count as one in a run: they are copies of one source, or files of one member.",
            "비교한 풀이들은 같은 소스의 복사본이거나 한 멤버의 파일이어서 채점할 때는 하나로 칩니다."
        ));
    }
    if witnesses.is_empty() {
        return None;
    }
    Some(text!(
        "The problem has no `reference`, so the answers were compared with those of {}.",
        "문제에 `reference`가 없어 다음 풀이와 답을 비교했습니다: {}.",
        witnesses.join(", ")
    ))
}

fn label(Recipe { seed, scale }: &Recipe) -> Text {
    match scale {
        Scale::UpTo(size) => text!("seed {seed}, size {size}", "시드 {seed}, 크기 {size}"),
        Scale::Edge | Scale::Special => text!("seed {seed}, edge", "시드 {seed}, 경계값"),
        _ => text!("seed {seed}, largest", "시드 {seed}, 최대 크기"),
    }
}

impl Search<'_> {
    /// Whether the solution has not failed yet.
    fn is_remaining(&self, solution: usize) -> bool {
        self.sweep.tallies[solution].end.is_none()
    }

    /// Whether any solution is left to test. The reference alone is not worth more inputs, unless it is the
    /// only solution that the member asked for.
    fn goes_on(&self) -> bool {
        let is_alone = self.tested.len() == 1;
        self.tested.iter().enumerate().any(|(solution, tested)| {
            self.is_remaining(solution) && !tested.is_witness && (is_alone || !tested.is_reference)
        })
    }

    /// How the outputs differ. Witnesses matter only where the selected solution is not in their majority.
    fn disagreement(&self, outputs: &[(usize, &[u8])]) -> Option<Subject> {
        let mut compared = outputs.to_vec();
        if self.tested.iter().any(|tested| tested.is_witness) {
            let opponent = agreement::opponent_of_first(self.prepared.problem, self.tested, outputs)?;
            compared.retain(|(solution, _)| [0, opponent].contains(solution));
        }
        let named = compared.into_iter().map(|(solution, output)| (self.tested[solution].name, output));
        observe::disagreement(self.prepared, &Vec::from_iter(named))
    }

    /// Generates one input, and runs the reference and the remaining solutions on it.
    fn attempt(&self, worker: &mut Worker, recipe: &Recipe) -> Result<Outcome> {
        let input = match inputs::generate(self.prepared, worker, recipe)? {
            Ok(generated) => generated.text,
            Err(refusal) => return Ok(Outcome::Refused(refusal)),
        };
        let digest = digest(&input);
        if self.tried.contains(&digest) {
            return Ok(Outcome::Repeated(digest));
        }
        let reply = if vouching::is_needed(self.prepared.problem, recipe.scale) {
            match vouching::ask_reference(self.prepared, worker, &input)? {
                Reply::TooSlow(_) => return Ok(Outcome::Refused(vouching::too_slow())),
                Reply::Failed(cause) => return Ok(Outcome::Refused(cause)),
                reply => reply,
            }
        } else {
            observe::reply(self.prepared, worker, &input, self.reference_gave_up)?
        };
        let has_answered = matches!(reply, Reply::Answer(_));
        if let Reply::Failed(cause) = &reply
            && self.sizes.is_small(recipe)
            && !self.reference_gave_up
        {
            return Err(cause.clone().into());
        }
        let mut seen = Vec::new();
        for (solution, tested) in self.tested.iter().enumerate() {
            if self.is_remaining(solution) && (has_answered || !tested.is_reference) {
                seen.push((solution, observe::observe(self.prepared, worker, tested, &input, &reply)?));
            }
        }
        Ok(Outcome::Ran(Attempt { digest, input, reply, seen }))
    }

    /// Adds one input's results to the tallies and the findings.
    fn record(&mut self, recipe: &Recipe, Attempt { input, reply, mut seen, .. }: Attempt) {
        self.sweep.inputs += 1;
        seen.retain(|(solution, _)| self.is_remaining(*solution));
        let found = |subject| Finding {
            subject,
            recipe: recipe.clone(),
            input: input.clone(),
            answer: reply.answer(),
        };
        // With a checker or an interactor, different outputs may all be right.
        let mut outputs: Vec<(usize, &[u8])> = Vec::new();
        for (solution, seen) in &seen {
            if let Seen::Printed(output) = seen
                && self.tested[*solution].may_vote()
                && !self.prepared.problem.is_judged_by_helper()
            {
                outputs.push((*solution, output));
            }
        }
        let disagreement = self.disagreement(&outputs);
        let all_agree = outputs.len() > 1 && disagreement.is_none();
        if let Some(disagreement) = disagreement
            && self.sweep.disagreement().is_none()
        {
            self.sweep.findings.push(found(disagreement));
        }

        for (solution, seen) in seen {
            let (tested, tally) = (&self.tested[solution], &mut self.sweep.tallies[solution]);
            match seen {
                Seen::Passed if tested.answers_itself => tally.unchecked += 1,
                Seen::Passed => tally.passed += 1,
                Seen::Printed(_) if all_agree && tested.may_vote() => tally.agreed += 1,
                Seen::Printed(_) => tally.unchecked += 1,
                Seen::Failed(score, evidence) => {
                    let is_slow = score.verdict == Verdict::TimeLimit;
                    let is_unexpected = !(tested.is_witness
                        || tested.expectation.allows(score.verdict)
                        || (is_slow && tested.is_reference));
                    // An expected TLE ends its part too, because it would only be slow again on larger
                    // inputs.
                    if is_unexpected || is_slow {
                        tally.end = Some((score.verdict, is_unexpected));
                    }
                    if is_unexpected {
                        let solution = tested.name.to_owned();
                        self.sweep.findings.push(found(Subject::Failure { solution, score, evidence }));
                    }
                }
            }
        }
        let cause = match reply {
            Reply::TooSlow(_) => answers::too_slow(self.prepared),
            Reply::Failed(cause) if !self.reference_gave_up => cause,
            _ => return,
        };
        self.reference_gave_up = true;
        self.sweep.remarks.push(text!(
            "Nobody checked the answers of one input ({}) and of those after it: {cause}",
            "입력 하나({})와 그 뒤의 입력은 답을 확인하지 못했습니다: {cause}",
            label(recipe)
        ));
    }
}
