//! The results of judging, as plain data. They are built once, and every report is drawn from them.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::diagnosis::Diagnosis;
use crate::facts::{Allowance, Credit, Evidence};
use judge_base::encoding::text_of;
use judge_base::files;
use judge_base::names;
use judge_base::text::Text;
use judge_base::units::ByteSize;
use judge_languages::source::Syntax;
use judge_study::problem::Data;
use judge_study::verdict::{Expectation, Verdict};

pub struct Report {
    pub problems: Vec<ProblemResult>,
    /// Why parts of the study could not be judged.
    pub errors: Vec<Text>,
}

/// Explanations of failures. A key is the position of a problem in the report, and of a solution in that
/// problem.
pub(crate) type Diagnoses = HashMap<(usize, usize), Diagnosis>;

impl Report {
    /// The same report with explanations attached. They are made after the verdicts, and change no verdict.
    pub fn with(mut self, diagnoses: Diagnoses) -> Report {
        for ((problem, solution), diagnosis) in diagnoses {
            self.problems[problem].solutions[solution].diagnosis = Some(diagnosis);
        }
        self
    }

    pub fn solutions(&self) -> impl Iterator<Item = &SolutionResult> {
        self.problems.iter().flat_map(|problem| &problem.solutions)
    }
}

#[derive(Clone)]
pub struct ProblemResult {
    pub name: String,
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit: Duration,
    /// The problem has `time_limits`, so a language's other limit need not be a bonus.
    pub has_language_limits: bool,
    pub memory_limit: ByteSize,
    /// The ranked solutions, fastest first, and then the others.
    pub solutions: Vec<SolutionResult>,
    /// Sentences about the problem as a whole, such as that some cases have no known answer.
    pub remarks: Vec<Text>,
    pub disputes: Vec<Dispute>,
}

/// An input whose right answer nobody knows, and to which solutions give different answers.
#[derive(Clone)]
pub struct Dispute {
    /// The case on which they were seen to differ. An input from `stress` has none.
    pub case: Option<String>,
    /// The input is not that of the case, but a smaller one.
    pub is_shrunk: bool,
    /// Its first lines, safe to print.
    pub input: Vec<String>,
    pub whole_input: Vec<u8>,
    /// For a function, the input as a call.
    pub call: Option<String>,
    /// The answer of the majority is first, if there is one.
    pub answers: Vec<DisputedAnswer>,
    /// Why the answers may all be right.
    pub caution: Text,
}

#[derive(Clone)]
pub struct DisputedAnswer {
    /// The names of the solutions that give it.
    pub solutions: Vec<String>,
    pub is_majority: bool,
    /// Its lines around the first difference, safe to print.
    pub lines: Vec<String>,
    pub whole: Vec<u8>,
    /// The words of the command that saves the input with this answer as a written case.
    pub save: Vec<String>,
}

impl Dispute {
    /// Whether this solution gave an answer that has no majority.
    pub fn is_against(&self, solution: &str) -> bool {
        let odd = self.answers.iter().filter(|answer| !answer.is_majority);
        odd.flat_map(|answer| &answer.solutions).any(|name| name == solution)
    }
}

/// What is known of a solution before it runs.
#[derive(Clone)]
pub struct SolutionInfo {
    pub name: String,
    pub member: Option<String>,
    pub language: String,
    pub language_title: String,
    pub syntax: Syntax,
    /// Its compiler or interpreter is not installed.
    pub lacks_toolchain: bool,
    /// Relative to the study's root, if the solution lies inside the study.
    pub path: String,
    /// What `[expect]` and `[expect_any]` in the problem file say of it.
    pub expectation: Expectation,
    pub allowance: Allowance,
    pub code_size: ByteSize,
    /// The source files as they were when it was built. The main file is first.
    pub sources: Vec<ShownFile>,
    /// The Markdown file in which the member explains the solution.
    pub explanation: Option<ShownFile>,
    /// The words of the command that judges this solution again.
    pub rerun: Vec<String>,
}

#[derive(Clone)]
pub struct ShownFile {
    pub name: String,
    /// `None` if the file is too large to show.
    pub text: Option<String>,
}

impl ShownFile {
    pub const LARGEST: ByteSize = ByteSize::kilobytes(256);

    pub fn read(path: &Path) -> ShownFile {
        ShownFile {
            name: names::of_file(path.file_name().unwrap_or_default()),
            text: files::read(path, ShownFile::LARGEST).ok().map(|bytes| text_of(&bytes)),
        }
    }
}

/// With fewer written cases than this, a problem has little more than the statement's samples.
pub const FEW_CASES: usize = 8;

/// What a verdict rests on. The JSON report calls it `evidence`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// Only written cases.
    Written,
    /// Generated cases too, but nobody checked the answers to those.
    Limits,
    /// Generated cases too, and on each of them another member's solution gave the same answer.
    Agreement,
    /// Generated cases whose answers were checked by a reference or a checker.
    Reference,
}

#[derive(Clone)]
pub struct SolutionResult {
    pub info: SolutionInfo,
    pub verdict: Verdict,
    pub message: Option<Text>,
    pub cases: Vec<CaseResult>,
    /// `None` if it ran on no case.
    pub basis: Option<Basis>,
    /// Present only if the problem has subtasks and the run was not limited to named cases.
    pub points: Option<Points>,
    pub time: SlowestTime,
    /// `None` if it is not ranked.
    pub standing: Option<Standing>,
    pub growth: Option<Growth>,
    pub notes: Vec<Note>,
    pub diagnosis: Option<Diagnosis>,
    /// The result may change without any edit to the study, so it must not be remembered. For example,
    /// a package is not installed yet, or the reference crashed.
    pub is_provisional: bool,
    /// The whole input that is shown for its first failure, if [`Options`](crate::Options) asks for it.
    pub failing_input: Option<Data>,
}

#[derive(Clone)]
pub struct Points {
    pub score: f64,
    pub max_score: f64,
    pub subtasks: Vec<SubtaskResult>,
}

impl Points {
    pub fn is_full(&self) -> bool {
        self.score >= self.max_score
    }
}

#[derive(Clone)]
pub struct SubtaskResult {
    pub name: String,
    /// The verdict of its first failing case.
    pub verdict: Verdict,
    pub score: f64,
    pub max_score: f64,
    /// The name of a subtask that this one requires, and that the solution did not pass.
    pub lacks: Option<String>,
    /// How many of its cases count as passed although nobody checked their answers.
    pub unchecked: usize,
}

/// The CPU time of a solution's slowest case.
#[derive(Clone, Copy, Debug, Default)]
pub struct SlowestTime {
    /// The median over the runs of that case.
    pub cpu: Duration,
    pub runs: usize,
    /// How far one run typically lies from the median.
    pub spread: Option<Duration>,
    /// The standard error of the median.
    pub error: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub rank: usize,
    /// Its time divided by that of the fastest ranked solution.
    pub ratio: f64,
}

impl SolutionResult {
    /// The cases that decide the verdict: all but the `beyond` cases.
    pub fn graded(&self) -> impl Iterator<Item = &CaseResult> + Clone {
        self.cases.iter().filter(|case| !case.beyond)
    }

    /// The cases outside the statement's range. They show how far a solution gets.
    pub fn beyond(&self) -> impl Iterator<Item = &CaseResult> + Clone {
        self.cases.iter().filter(|case| case.beyond)
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.graded().find(|case| case.verdict.is_failure())
    }

    pub fn memory(&self) -> ByteSize {
        self.graded().map(|case| case.memory).max().unwrap_or_default()
    }

    /// Whether it got what `[expect]` says, which is AC unless the problem file names it.
    pub(crate) fn is_as_expected(&self) -> bool {
        let only_went_beyond = self.verdict == Verdict::Accepted && self.graded().next().is_none();
        let expectation = &self.info.expectation;
        let misses_partial =
            self.points.as_ref().is_some_and(|points| points.is_full() || points.score == 0.0);
        only_went_beyond
            || (expectation.is_met(self.verdict, self.graded().map(|case| case.verdict))
                && !(expectation.is_partial && misses_partial))
    }

    /// Whether it failed unexpectedly, or passed although `[expect]` says that it fails.
    pub fn is_surprise(&self) -> bool {
        !self.is_as_expected() && self.verdict != Verdict::Skipped
    }
}

/// What is known of a case before it runs.
#[derive(Clone, Default)]
pub struct CaseInfo {
    pub name: String,
    /// For a generated case or one of the bank, one line on what its input is like.
    pub input_summary: Option<Text>,
    pub size: Option<f64>,
    pub beyond: bool,
    /// Why the case is left out, such as that the validator refuses its input.
    pub refusal: Option<Text>,
    /// The positions of the subtasks that it belongs to.
    pub subtasks: Vec<usize>,
    /// The reference failed on it in a way that may not happen next time.
    pub may_get_answer: bool,
    pub is_generated: bool,
    /// Its answer is known, or a helper judges without one.
    pub can_be_checked: bool,
}

#[derive(Clone)]
pub struct CaseResult {
    pub name: String,
    /// For a generated case, one line on what its input is like, such as `n = 5000, a: all 1000`.
    pub input_summary: Option<Text>,
    pub verdict: Verdict,
    pub beyond: bool,
    pub size: Option<f64>,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: ByteSize,
    pub message: Option<Text>,
    /// The run kept its limits, but nothing independent of the solution checked its answer.
    pub is_unchecked: bool,
    /// It is unchecked, but the solution rests on [`Basis::Agreement`].
    pub is_agreed: bool,
    /// The position of the case in its problem. Two cases can have the same name.
    pub index: usize,
    pub evidence: Option<Box<Evidence>>,
    /// Partial credit from a checker or an interactor.
    pub credit: Option<Credit>,
}

impl CaseResult {
    /// Whether the run ended normally and was not found wrong. Only then is its time meaningful.
    pub fn ran_well(&self) -> bool {
        self.verdict == Verdict::Accepted || self.is_unchecked
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    /// Time is multiplied by `factor` with each step of size.
    Exponential { factor: f64 },
    /// Time is proportional to the size raised to this power.
    Polynomial { exponent: f64 },
}

/// A sentence about one solution that changes no verdict.
#[derive(Clone)]
pub struct Note {
    pub kind: NoteKind,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// The function relies on an import that the judge supplies and its site does not.
    MissingImport,
    /// The function failed, and some lines around it were not run.
    LeftOut,
    /// It opens a local file such as `input.txt`, and got the case's input in its place.
    LocalInput,
    /// On Windows: the site's Linux may give it another verdict.
    SiteDiffers,
    /// Its source holds the answers, so it is not ranked.
    LookupTable,
    /// It passed a case once and failed it when timed again.
    Unstable,
    /// Where nobody knows the answer, other solutions printed something else, and it is not in the majority.
    Disagreement,
    /// It is the reference or a copy of it, so some of its answers were compared only with themselves.
    OwnReference,
}
