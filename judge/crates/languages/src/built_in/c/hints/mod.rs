//! Explains failures of C and C++ programs. They crash without a trace, or do not crash at all, so
//! nearly everything comes from a second build with warnings and sanitizers.

mod formats;
mod missing_return;
mod mistakes;
mod overrun;
mod row_checks;
mod sanitizer;
mod uninitialised;
mod warnings;

use crate::changes::{Experiments, Switch};
use crate::hints::{
    Cause, Certainty, Code, Diagnosis, Evidence, Hints, Idioms, LogSigns, Loop, Place, SlowCall,
    StackOverflow, Trace, Volume, first_two_joined, print_decimals_with, use_wider_type,
};
use crate::source::lexer::Token;
use crate::source::tokens::{enclosed, starts_with};
use judge_base::text::Text;

/// What the allocator prints when it finds its own records overwritten. Some of it is worded as a
/// failed assertion, which would send the member looking for an `assert`.
const HEAP_DAMAGE: [&str; 12] = [
    "malloc.c:",
    "sysmalloc",
    "malloc assertion",
    "malloc(): ",
    "realloc(): ",
    "free(): ",
    "munmap_chunk()",
    "malloc_consolidate()",
    "double free",
    "corrupted size",
    "corrupted double-linked",
    "malloc: ***",
];
const FAST_STREAMS: &str = "ios::sync_with_stdio(false); cin.tie(nullptr);";

pub(crate) struct CHints {
    /// In C++, reaching the end of a function without `return` is undefined even if nobody uses the value.
    pub is_cpp: bool,
}

impl Hints for CHints {
    fn experiments(&self) -> Option<&'static Experiments> {
        Some(&Experiments {
            swaps: &[],
            add_own: |_| (),
            switch: Some(Switch {
                prelude: "#include <stdlib.h>\n",
                is_chosen: |variable, index| format!("atoi(getenv(\"{variable}\")) == {index}"),
            }),
        })
    }

    fn log_signs(&self) -> &'static LogSigns {
        &LogSigns {
            causes: &[
                (Cause::Index, &["out_of_range", "smashing detected", "buffer overflow"]),
                (Cause::Assertion, &["Assertion", "assertion"]),
            ],
            out_of_memory: &["std::bad_alloc"],
            library_folders: &["/include/", "/lib/", "/libsanitizer/"],
            ..LogSigns::NONE
        }
    }

    fn last_words(&self, log: &[&str]) -> Option<String> {
        let start = log.iter().position(|line| line.starts_with("terminate called"))?;
        Some(first_two_joined(&log[start..]))
    }

    fn explain_error(&self, message: &str) -> Option<Text> {
        if !HEAP_DAMAGE.iter().any(|sign| message.contains(sign)) {
            return None;
        }
        Some(text!(
            "the heap was damaged: most often a write past the end of a vector or a malloc'd array; else memory freed twice",
            "힙 메모리가 손상되었습니다. 대개 vector나 malloc한 배열의 끝을 넘어 쓴 경우이고, 같은 메모리를 두 번 해제한 경우일 수도 있습니다"
        ))
    }

    fn trace(&self, _code: &Code<'_>, _log: &str) -> Option<Trace> {
        None
    }

    fn stack_overflow(&self) -> StackOverflow {
        StackOverflow::InCheckedBuild
    }

    fn checked_source(&self, source: &str) -> Option<String> {
        row_checks::added_to(source)
    }

    fn checked_traces(&self, code: &Code<'_>, log: &str) -> Vec<Trace> {
        sanitizer::traces(code, log)
    }

    fn mistakes(&self, code: &Code<'_>, evidence: &Evidence<'_>) -> Vec<(Certainty, Diagnosis)> {
        mistakes::find(code, evidence, self.is_cpp)
    }

    fn may_hang_without_return(&self, code: &Code<'_>) -> bool {
        // The optimiser assumes that the end of such a function is never reached, so it removes the
        // exit of a loop that leads there.
        self.is_cpp && missing_return::is_possible(code)
    }

    fn idioms(&self) -> &'static Idioms {
        &Idioms {
            printers: &["print", "println", "printf", "puts", "putchar", "cout", "write", "append"],
            readers: &["scanf", "cin", "getchar", "fgets", "getline"],
            ..Idioms::COMMON
        }
    }

    fn slow_calls(&self, code: &Code<'_>, input: Volume, output: Volume) -> Vec<SlowCall> {
        let mut calls = Vec::new();
        if !code.has_sequence(&["define", "endl"]) {
            let places = [code.places_of(&["<", "endl"]), code.places_of(&[":", "endl"])].concat();
            calls.push(SlowCall {
                places,
                name: "endl",
                count: output.lines,
                nanoseconds: 1300,
                faster: "'\\n'",
            });
        }
        let cin = |count, nanoseconds| SlowCall {
            places: code.places_of(&["cin", ">", ">"]),
            name: "cin",
            count,
            nanoseconds,
            faster: FAST_STREAMS,
        };
        if !code.has("sync_with_stdio") {
            calls.push(cin(input.words, 200));
        }
        // While `cin` is tied to `cout`, every read flushes what was printed.
        if code.has("cout") && !code.has_sequence(&["tie", "("]) {
            calls.push(cin(input.lines.min(output.lines), 1200));
        }
        calls
    }

    fn reads_forever(&self, _code: &Code<'_>, _place: Place, tokens: &[Token<'_>]) -> bool {
        let Some(found) = Loop::with_braces(tokens) else { return false };
        found.reads_forever(self.idioms()) || (takes_eof_for_true(found.condition) && !found.has_exit())
    }

    fn overflow_advice(&self, bits: u32) -> Option<Text> {
        Some(use_wider_type(if bits == 32 { "long long" } else { "__int128" }))
    }

    fn decimals_advice(&self, code: &Code<'_>, places: i32) -> Option<Text> {
        let example = if code.has("cout") {
            format!("cout << fixed << setprecision({places})")
        } else {
            format!("printf(\"%.{places}f\", x)")
        };
        Some(print_decimals_with(places, &example))
    }
}

/// Whether a condition is `scanf(…)` or `scanf(…) != 0`. At the end of the input `scanf` gives -1, which is true.
fn takes_eof_for_true(condition: &[Token<'_>]) -> bool {
    if !starts_with(condition, &["scanf"]) {
        return false;
    }
    let rest = condition.get(enclosed(&condition[1..]).len() + 3..).unwrap_or_default();
    rest.is_empty() || (rest.len() == 3 && starts_with(rest, &["!", "=", "0"]))
}
