//! Explains a crash from the trace that the runtime printed.

use judge_languages::hints::{Code, Diagnosis, Function, Place, StackOverflow, Trace, too_deep};
use judge_languages::source::tokens::starts_with;

/// `None` unless the trace passes through the member's own code.
pub(crate) fn of_crash(code: &Code<'_>, log: &str) -> Option<Diagnosis> {
    let trace = code.hints.trace(code, log).filter(|trace| trace.place().is_some())?;
    Some(Diagnosis { news: trace.news(code), ..trace.describe(code)? })
}

/// Finds the recursion in the log of a run that was meant to overflow its stack. `has_overflowed` says
/// that the failing run is known to have done so.
pub(crate) fn of_full_stack(code: &Code<'_>, log: &str, has_overflowed: bool) -> Option<Diagnosis> {
    if let Some(trace) = code.hints.checked_traces(code, log).pop().filter(Trace::is_recursion) {
        return trace.describe(code).or_else(|| Some(too_deep(code, call_in_cut_trace(code, &trace)?, None)));
    }
    // If a checked build did not show a recursion, one huge local array may have filled the stack.
    if !has_overflowed || code.hints.stack_overflow() == StackOverflow::InCheckedBuild {
        return None;
    }
    only_recursive_call(code).map(|call| too_deep(code, call, None))
}

/// Clang's sanitizer loses the callers if the stack ends just as a function begins. Where it ends varies from
/// run to run. A whole trace has `main` below the function.
fn call_in_cut_trace(code: &Code<'_>, trace: &Trace) -> Option<Place> {
    let [innermost] = trace.frames[..] else { return None };
    own_call(&code.function_around(innermost)?)
}

/// The first line on which a function calls itself.
fn own_call(function: &Function<'_>) -> Option<Place> {
    let body = function.body;
    let at = (0..body.len()).find(|&at| starts_with(&body[at..], &[function.name, "("]))?;
    Some(Place { line: body[at].line, ..function.place })
}

/// Some runtimes print no trace for a full stack. If only one function calls itself, it is the cause.
fn only_recursive_call(code: &Code<'_>) -> Option<Place> {
    match Vec::from_iter(code.functions().iter().filter_map(own_call))[..] {
        [only] => Some(only),
        _ => None,
    }
}
