//! A built program with its limits, and one execution of it.

use std::path::PathBuf;

use crate::build::Program;
use crate::facts::{Allowance, BadReturn, Clues, Dialogue, Exit};
use crate::verdicts;
use judge_base::error::Result;
use judge_base::text::Text;
use judge_process::{Finished, Launch, Limits, Relay, SLOW_FIRST_START, Stop, Usage, Worker};
use judge_study::verdict::{Score, Verdict};

/// A first attempt may run this many times its limit. If it ends by then, it missed narrowly and is run
/// again on a quiet machine.
const NEAR_THE_LIMIT: f64 = 1.5;

/// A solution or a helper that is ready to run.
#[derive(Clone, Copy)]
pub(crate) struct Executable<'a> {
    pub program: &'a Program,
    pub allowance: Allowance,
    /// Whether a narrow or doubtful TLE is run again. That is not worth the time where no verdict depends
    /// on it.
    pub gets_second_chance: bool,
    /// In `judge try`, the connection that shows the output to the member as it is printed.
    pub relay: Option<&'a Relay>,
    /// The call that flushes output in its language, for the advice in interactive problems.
    pub flush: Option<&'a str>,
}

/// One finished execution with everything that it printed. The output can be large, so only a `Run` is kept
/// afterwards.
pub(crate) struct Execution {
    pub exit: Exit,
    /// What is judged: stdout, a function's result, or what an interactor wrote for the checker.
    pub output: Vec<u8>,
    pub stderr: String,
    /// What a function printed. It is shown, but not judged.
    pub debug: Vec<u8>,
    /// Why a function has no result, although the program exited cleanly.
    pub bad_return: Option<BadReturn>,
    pub dialogue: Option<Box<Dialogue>>,
    /// The last lines of the dialogue, ready to be shown.
    pub last_lines: Vec<String>,
    /// The folder in which it ran. The worker empties it for its next run.
    pub folder: PathBuf,
}

impl Execution {
    /// An execution that printed nothing.
    pub(crate) fn silent(exit: Exit) -> Execution {
        let (output, stderr, debug, bad_return, dialogue, last_lines, folder) = Default::default();
        Execution { exit, output, stderr, debug, bad_return, dialogue, last_lines, folder }
    }

    /// Whether it ended well enough for its output to be checked.
    pub(crate) fn gave_output(&self) -> bool {
        self.exit.is_clean() && self.bad_return.is_none() && self.breakdown().is_none()
    }

    /// The verdict and its cause, if it broke a limit, crashed, or its dialogue went wrong.
    pub(crate) fn failure(&self) -> Option<(Verdict, Text)> {
        self.breakdown().or_else(|| verdicts::failure(&self.exit))
    }

    fn breakdown(&self) -> Option<(Verdict, Text)> {
        let Score { verdict, message } = verdicts::breakdown(self.dialogue.as_ref()?, &self.exit)?;
        Some((verdict, message?))
    }

    /// A helper's output, or why it has none.
    pub(crate) fn into_output(self) -> Result<Vec<u8>, Text> {
        let failure = self.failure().map(|(_, cause)| cause);
        failure.or(self.bad_return.as_ref().map(verdicts::bad_return)).map_or(Ok(self.output), Err)
    }
}

impl Executable<'_> {
    /// The same program with at most `time`, and without a second attempt after a TLE.
    pub(crate) fn stopped_after(self, time: std::time::Duration) -> Self {
        let allowance = Allowance { time: time.min(self.allowance.time), ..self.allowance };
        Executable { allowance, gets_second_chance: false, ..self }
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits::new(self.allowance.time, self.allowance.memory, self.allowance.output)
    }

    pub(crate) fn launch(&self, folder: PathBuf, limits: Limits, arguments: &[String]) -> Launch {
        self.program.launch(folder, self.allowance.memory, limits, arguments)
    }

    /// For the store's keys: it changes whenever the program's output could. The command holds the name of
    /// the build, which depends on the source and on the toolchain.
    pub(crate) fn identity(&self) -> impl std::hash::Hash + use<> {
        let Launch { command, environment, .. } = self.launch(PathBuf::new(), self.limits(), &[]);
        (command, environment, self.allowance)
    }

    pub(crate) fn run(&self, worker: &mut Worker, input: &[u8], arguments: &[String]) -> Result<Execution> {
        self.attempt(worker, arguments, &mut |worker, launch, is_alone| match self.relay {
            Some(relay) => worker.run_relayed(launch, input, relay),
            None if is_alone => worker.run_alone(launch, input),
            None => worker.run(launch, input),
        })
    }

    /// Runs the program by calling `start`. After a doubtful TLE it calls `start` once more, with `true` to
    /// ask for the machine alone.
    pub(crate) fn attempt(
        &self,
        worker: &mut Worker,
        arguments: &[String],
        start: &mut dyn FnMut(&mut Worker, Launch, bool) -> Result<Finished>,
    ) -> Result<Execution> {
        let limits = self.limits();
        let cpu = if self.gets_second_chance { limits.cpu.mul_f64(NEAR_THE_LIMIT) } else { limits.cpu };
        let folder = worker.scratch()?;
        // A run that will not be repeated on a quiet machine must not pay for waiting for a CPU.
        let patient = !self.gets_second_chance;
        let first =
            start(worker, self.launch(folder.clone(), Limits { cpu, patient, ..limits }, arguments), false)?;
        if !(self.gets_second_chance && self.is_doubtful(&first.usage)) {
            return Ok(Execution { folder, ..self.record(first, patient, None) });
        }
        let earlier_cpu = if first.usage.stop.is_none() { Some(first.usage.cpu) } else { None };
        drop(first);
        // If the first run was held up, only this one can tell a near miss from a hopeless run.
        let cpu = if earlier_cpu.is_some() { limits.cpu } else { cpu };
        let folder = worker.scratch()?;
        let launch = self.launch(folder.clone(), Limits { cpu, patient: true, ..limits }, arguments);
        Ok(Execution { folder, ..self.record(start(worker, launch, true)?, true, earlier_cpu) })
    }

    /// Whether a TLE may be the machine's fault: the run ended just past its limit, or got too little CPU.
    fn is_doubtful(&self, usage: &Usage) -> bool {
        match usage.stop {
            None => usage.cpu > self.allowance.time,
            Some(Stop::Wall) => usage.starved || SLOW_FIRST_START,
            Some(_) => false,
        }
    }

    /// Turns what the process layer measured into an execution.
    pub(crate) fn record(
        &self,
        finished: Finished,
        was_patient: bool,
        earlier_cpu: Option<std::time::Duration>,
    ) -> Execution {
        let Finished { usage, mut stdout, stderr } = finished;
        let stderr = self.program.in_own_names(stderr.text());
        // On Windows the C runtime turns "\n" into CRLF, which is not the solution's doing.
        if cfg!(windows) {
            judge_base::encoding::unify_line_ends(&mut stdout);
        }
        let exit = Exit {
            allowance: self.allowance,
            usage,
            was_patient,
            earlier_cpu,
            clues: Clues::in_log(&stderr),
        };
        Execution { output: stdout, stderr, ..Execution::silent(exit) }
    }
}
