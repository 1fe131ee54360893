//! What a language contributes to explaining a failure: how to read its logs, which of its idioms are
//! slow, and what to advise.
//!
//! The engine runs a failing solution again and weighs the evidence. It asks [`Hints`] whatever
//! depends on the language. A wrong explanation is worse than none, so answer `None` when in doubt.

mod checked;
mod code;
mod fault;
mod frames;
mod functions;
mod log;
mod streams;

pub use checked::{Certainty, CheckedRun, Evidence, Outcome};
pub use code::{Code, Diagnosis, Place};
pub(crate) use fault::missing_return;
pub use fault::{Fault, Trace, too_deep};
pub(crate) use frames::Thrown;
pub use functions::Function;
pub use log::{CITED_COLUMNS, Cause, LogSigns, any_language_logs, cause_in, cited, last_words};
pub(crate) use log::{between, first_two_joined, last_error_line, number_after};
pub(crate) use streams::Loop;
pub use streams::{Idioms, SlowCall, Volume};

use crate::changes::Experiments;
use crate::source::lexer::Token;
use judge_base::text::Text;

/// Every method has a default, so a new language can start with none and add them one by one.
pub trait Hints: Sync {
    /// The words by which the runtime's error messages are recognised.
    fn log_signs(&self) -> &'static LogSigns {
        &LogSigns::NONE
    }

    /// The runtime's last message, if the lines of a log end in a form that only this language has.
    fn last_words(&self, _log: &[&str]) -> Option<String> {
        None
    }

    /// The cause and the fix for an error message that only this language has.
    fn explain_error(&self, _message: &str) -> Option<Text> {
        None
    }

    /// Reads the stack trace that a program printed as it died.
    fn trace(&self, code: &Code<'_>, log: &str) -> Option<Trace> {
        let thrown = Thrown::find(&Vec::from_iter(log.lines()))?;
        Some(thrown.trace(code, Fault::in_message(thrown.message, "null")?))
    }

    /// How to learn which function overflows the stack.
    fn stack_overflow(&self) -> StackOverflow {
        StackOverflow::InPlainRun
    }

    /// The source for a build with run-time checks, if it needs changes. Lines must keep their numbers.
    fn checked_source(&self, _source: &str) -> Option<String> {
        None
    }

    /// Every fault that a run with checks reported, in order.
    fn checked_traces(&self, code: &Code<'_>, log: &str) -> Vec<Trace> {
        Vec::from_iter(self.trace(code, log))
    }

    /// The mistakes that a checked build shows besides its traces, such as a wrong `scanf` format.
    /// Among equally certain ones, the first is reported.
    fn mistakes(&self, _code: &Code<'_>, _evidence: &Evidence<'_>) -> Vec<(Certainty, Diagnosis)> {
        Vec::new()
    }

    /// Whether a missing `return` could be why this program never ends.
    fn may_hang_without_return(&self, _code: &Code<'_>) -> bool {
        false
    }

    /// The small changes to try on a source that gives wrong answers.
    fn experiments(&self) -> Option<&'static Experiments> {
        None
    }

    /// How programs read and print.
    fn idioms(&self) -> &'static Idioms {
        &Idioms::COMMON
    }

    /// The slow ways to read or print that this source uses.
    fn slow_calls(&self, _code: &Code<'_>, _input: Volume, _output: Volume) -> Vec<SlowCall> {
        Vec::new()
    }

    /// Whether `tokens`, which stand at `place`, start a loop that goes on reading after the input ends.
    fn reads_forever(&self, code: &Code<'_>, _place: Place, tokens: &[Token<'_>]) -> bool {
        // With a `catch`, the loop is probably meant to end by an exception.
        Loop::with_braces(tokens)
            .is_some_and(|found| found.reads_forever(self.idioms()) && !code.has("catch"))
    }

    /// What to use when an integer of this many bits overflows. `None` if integers never overflow.
    fn overflow_advice(&self, _bits: u32) -> Option<Text> {
        None
    }

    /// What to do when a large integer lost its last digits in a floating-point number.
    fn rounding_advice(&self) -> Text {
        text!("Keep to integers: no `double`, and no `pow`.", "`double`이나 `pow` 없이 정수로만 계산하세요.")
    }

    /// How to print a number with this many decimal places, which may be none.
    fn decimals_advice(&self, _code: &Code<'_>, _places: i32) -> Option<Text> {
        None
    }

    /// Explains a wrong word of output that only this language prints, such as `undefined`.
    fn explain_word(&self, _expected: &str, _printed: &str) -> Option<Text> {
        None
    }
}

/// The hints for a language that the judge knows nothing about.
pub(crate) struct NoHints;

impl Hints for NoHints {}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StackOverflow {
    /// An ordinary run prints whatever there is to know.
    InPlainRun,
    /// Only a checked build prints a trace.
    InCheckedBuild,
    /// The program runs in a thread, whose stack the judge cannot measure. It may pass the memory
    /// limit before it overflows, so it must run again with a smaller stack.
    InThread,
}

/// Advises a wider integer type.
pub(crate) fn use_wider_type(name: &str) -> Text {
    text!(
        "Use `{name}`, for the values on the way to the answer too.",
        "`{name}`을(를) 쓰세요. 중간 계산에 쓰는 값도 바꿔야 합니다."
    )
}

/// Advises the code in `example`, which prints `places` decimal places.
pub(crate) fn print_decimals_with(places: i32, example: &str) -> Text {
    if places == 0 {
        return text!("Compute and print it as an integer.", "정수로 계산해서 출력하세요.");
    }
    text!("Print it with `{example}`.", "`{example}`(으)로 출력하세요.")
}
