//! Explains failures of Python programs.

use super::{packages, traces};
use crate::changes::Experiments;
use crate::hints::{
    Cause, Code, Hints, Idioms, LogSigns, Loop, Place, SlowCall, Trace, Volume, print_decimals_with,
};
use crate::source::lexer::Token;
use judge_base::text::Text;

pub(crate) struct PythonHints;

impl Hints for PythonHints {
    fn experiments(&self) -> Option<&'static Experiments> {
        Some(&super::changes::EXPERIMENTS)
    }

    fn log_signs(&self) -> &'static LogSigns {
        &LogSigns {
            causes: &[
                (Cause::Index, &["IndexError"]),
                (Cause::Division, &["ZeroDivisionError"]),
                (Cause::Null, &["'NoneType'"]),
                (Cause::Key, &["KeyError"]),
                (Cause::Number, &["invalid literal for int", "values to unpack"]),
                (Cause::EndOfInput, &["EOFError"]),
                (Cause::Overflow, &["OverflowError"]),
                (Cause::File, &["FileNotFound", "PermissionError"]),
                (Cause::Module, &["ModuleNotFoundError"]),
                (Cause::Assertion, &["AssertionError"]),
            ],
            recursion_limit: &[traces::RECURSION_ERROR],
            out_of_memory: &["MemoryError"],
            uncaught_error: &[traces::HEADING],
            crashed_thread: &["Exception in thread"],
            library_folders: &["/lib/", "/Lib/"],
            has_paths_from_src: false,
        }
    }

    fn last_words(&self, log: &[&str]) -> Option<String> {
        traces::last_words(log)
    }

    fn explain_error(&self, message: &str) -> Option<Text> {
        if message.contains(traces::RECURSION_ERROR) {
            return Some(text!(
                "stack overflow; Python allows 1000 nested calls unless you call sys.setrecursionlimit(10**6). Check the base case too",
                "스택 오버플로. Python은 sys.setrecursionlimit(10**6)을 호출하지 않으면 재귀를 1000단계까지만 허용합니다. 종료 조건도 확인하세요"
            ));
        }
        packages::explain_error(message)
    }

    fn trace(&self, code: &Code<'_>, log: &str) -> Option<Trace> {
        traces::read(code, log)
    }

    fn idioms(&self) -> &'static Idioms {
        &Idioms {
            whole_input_readers: &[
                &["stdin", ".", "read", "(", ")"],
                &["buffer", ".", "read", "(", ")"],
                &["open", "(", "0", ")", ".", "read", "("],
                &["readlines", "(", ")"],
                &["=", "sys", ".", "stdin", ".", "read"],
            ],
            ..Idioms::COMMON
        }
    }

    fn slow_calls(&self, code: &Code<'_>, input: Volume, _output: Volume) -> Vec<SlowCall> {
        if code.has_sequence(&["input", "="]) || code.has_sequence(&["def", "input"]) {
            return Vec::new();
        }
        vec![SlowCall {
            places: code.places_of(&["input", "("]),
            name: "input()",
            count: input.lines,
            nanoseconds: 1000,
            faster: "import sys; input = sys.stdin.readline",
        }]
    }

    fn reads_forever(&self, code: &Code<'_>, place: Place, tokens: &[Token<'_>]) -> bool {
        let Some(found) = while_loop(code, place, tokens) else { return false };
        // The built-in `input` raises an error at the end, unless it was replaced by `readline`.
        let reads = found.uses_any(&["readline"]) || (found.uses_any(&["input"]) && code.has("readline"));
        // Converting or indexing the empty line raises an error, which ends the loop.
        let may_raise = found.uses_any(&["int", "float", "split", "["]);
        found.is_endless() && reads && !may_raise
    }

    fn rounding_advice(&self) -> Text {
        text!(
            "Keep to integers: `//` for `/`, and `**` for `math.pow`.",
            "정수로만 계산하세요. `/` 대신 `//`, `math.pow` 대신 `**`를 씁니다."
        )
    }

    fn decimals_advice(&self, _code: &Code<'_>, places: i32) -> Option<Text> {
        Some(match places {
            0 => text!(
                "Keep to integers: `//` divides them, and `/` gives a float.",
                "정수로 계산하세요. `/`의 결과는 실수이고, 정수 나눗셈은 `//`입니다."
            ),
            _ => print_decimals_with(places, &format!("f\"{{x:.{places}f}}\"")),
        })
    }
}

/// The `while` loop that `tokens` start with. Its body stops at an `except`: `readline` raises nothing
/// at the end of the input, so a `break` there is never reached.
fn while_loop<'t, 'a>(code: &Code<'_>, place: Place, tokens: &'t [Token<'a>]) -> Option<Loop<'t, 'a>> {
    if tokens[0].text != "while" {
        return None;
    }
    let indent = code.indent(place);
    let is_after_loop = |token: &Token<'_>| {
        token.line > place.line && code.indent(Place { line: token.line, ..place }) <= indent
    };
    let end = tokens.iter().position(|token| is_after_loop(token) || token.text == "except");
    let whole = &tokens[1..end.unwrap_or(tokens.len())];
    let (condition, body) = whole.split_at(whole.iter().position(|token| token.text == ":")?);
    Some(Loop { condition, body })
}
