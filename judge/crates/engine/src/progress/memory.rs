//! The verdicts of earlier runs, by the fingerprint of all that decided them.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::build::toolchain;
use crate::results::{Basis, SolutionResult};
use judge_base::digest::digest;
use judge_base::error::Result;
use judge_base::kept;
use judge_base::units::ByteSize;
use judge_study::language::Language;
use judge_study::verdict::Verdict;
use judge_study::{Study, work_folder};

/// Verdicts of other branches and of undone edits are kept until there are this many.
const MOST_UNUSED: usize = 2000;

/// What a scoreboard shows of a solution's runs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    /// Of its slowest case; `None` if it never ran.
    pub cpu: Option<Duration>,
    /// How far that time may be off.
    pub error: Duration,
    pub bytes: u64,
    pub failed_case: Option<String>,
    /// Its points, and the most.
    pub score: Option<(f64, f64)>,
    /// The cases on which its answer was checked and found right.
    pub passed: usize,
    /// Cases on which nobody knew the answer.
    pub unchecked: usize,
    /// Such cases, if another member shares each answer. They then do not count as `unchecked`.
    #[serde(default)]
    pub agreed: usize,
    pub basis: Option<Basis>,
    /// It is accepted, and no table of answers.
    pub competes: bool,
    /// It is yet to be judged, so nothing else here says anything.
    #[serde(skip)]
    pub is_awaited: bool,
    /// For a failure: the language, and the stamp of the tools that it failed with.
    #[serde(default)]
    toolchain: Option<(String, String)>,
}

impl Outcome {
    pub(crate) const UNJUDGED: Outcome = Outcome {
        verdict: Verdict::JudgeError,
        cpu: None,
        error: Duration::ZERO,
        bytes: 0,
        failed_case: None,
        score: None,
        passed: 0,
        unchecked: 0,
        agreed: 0,
        basis: None,
        competes: false,
        is_awaited: false,
        toolchain: None,
    };

    pub(crate) fn awaited() -> Outcome {
        Outcome { is_awaited: true, ..Outcome::UNJUDGED }
    }

    pub fn of(result: &SolutionResult) -> Outcome {
        Outcome {
            verdict: result.verdict,
            cpu: (result.time.runs > 0).then_some(result.time.cpu),
            error: result.time.error,
            bytes: result.memory().0,
            failed_case: result.first_failure().map(|case| case.name.clone()),
            score: result.points.as_ref().map(|points| (points.score, points.max_score)),
            passed: result.graded().filter(|case| case.verdict == Verdict::Accepted).count(),
            unchecked: result.graded().filter(|case| case.is_unchecked && !case.is_agreed).count(),
            agreed: result.graded().filter(|case| case.is_agreed).count(),
            basis: result.basis,
            competes: result.standing.is_some(),
            is_awaited: false,
            toolchain: None,
        }
    }

    pub fn memory(&self) -> Option<ByteSize> {
        self.cpu.map(|_| ByteSize(self.bytes))
    }
}

pub(crate) struct Memory {
    path: PathBuf,
    outcomes: HashMap<String, Outcome>,
    /// The stamp of each language whose tools are installed.
    toolchains: HashMap<String, String>,
}

impl Memory {
    pub(crate) fn of(study: &Study) -> Memory {
        let path = work_folder(&study.root).join("progress/verdicts.json");
        let mut toolchains = HashMap::new();
        for language in study.languages.all() {
            if let Some(stamp) = toolchain_stamp(study, language) {
                toolchains.insert(language.name.clone(), stamp);
            }
        }
        let mut outcomes: HashMap<String, Outcome> = kept::read(&path).unwrap_or_default();
        // A newer compiler may accept what the old one refused, so such a failure is judged again.
        outcomes.retain(|_, outcome| match &outcome.toolchain {
            Some((language, then)) => toolchains.get(language).is_none_or(|now| now == then),
            None => true,
        });
        Memory { path, outcomes, toolchains }
    }

    pub(crate) fn recall(&self, fingerprint: &str) -> Option<&Outcome> {
        self.outcomes.get(fingerprint)
    }

    /// Remembers a result, unless it comes from the machine or from a broken helper. That may be fixed by
    /// tomorrow.
    pub(crate) fn note(&mut self, fingerprint: String, result: &SolutionResult) {
        let mut verdicts = result.graded().map(|case| case.verdict).chain([result.verdict]);
        if result.info.lacks_toolchain
            || result.is_provisional
            || verdicts.any(|verdict| verdict == Verdict::JudgeError)
        {
            return;
        }
        let mut outcome = Outcome::of(result);
        if result.verdict.is_failure() {
            let language = &result.info.language;
            outcome.toolchain = self.toolchains.get(language).map(|stamp| (language.clone(), stamp.clone()));
        }
        self.outcomes.entry(fingerprint).or_insert(outcome);
    }

    /// For the fingerprints of the whole study.
    pub(crate) fn forget_all_but(&mut self, used: &HashSet<&String>) {
        if self.outcomes.len() > used.len() + MOST_UNUSED {
            self.outcomes.retain(|fingerprint, _| used.contains(fingerprint));
        }
    }

    pub(crate) fn save(&self) -> Result<()> {
        kept::write(&self.path, &self.outcomes)
    }
}

/// Changes when a tool of the language is replaced. It starts no tool, so it is quick. `None` if one is
/// not installed.
fn toolchain_stamp(study: &Study, language: &Language) -> Option<String> {
    let mut stamps = Vec::new();
    for tool in language.tools() {
        stamps.push(toolchain::stamp(&study.root, tool)?);
    }
    Some(digest(&stamps))
}
