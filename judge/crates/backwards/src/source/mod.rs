//! Rewrites a validator's source so that it runs backwards, and notes what the source says of its input.
//!
//! ```text
//! for (int i = 0; i < n; i++) { a = inf.readInt(1, n); ensuref(a != i); }
//! for (int i = 0; i < n; i++) { loop.begin(n - i); again: try { a = Reader{1}.readInt(1, n); ensuref(a != i); }
//!                               catch (...) { if (loop.may_retry()) goto again; throw; } }
//! ```

mod code;
mod literals;
mod loops;
mod sizes;

use std::ops::Range;

use code::Code;
use judge_base::order::Order;
pub(crate) use literals::Literals;
pub(crate) use sizes::Meaning;

/// The header that the rewritten source includes in place of `testlib.h`.
pub const RUNTIME: &str = "backwards/runtime.h";
/// The names and texts of the files that must lie beside the rewritten source.
pub const HEADERS: [(&str, &str); 6] = [
    ("backwards/interface.h", include_str!("../../cpp/interface.h")),
    ("backwards/state.h", include_str!("../../cpp/state.h")),
    ("backwards/numbers.h", include_str!("../../cpp/numbers.h")),
    ("backwards/texts.h", include_str!("../../cpp/texts.h")),
    ("backwards/reads.h", include_str!("../../cpp/reads.h")),
    (RUNTIME, include_str!("../../cpp/runtime.h")),
];

/// Validators rely on the headers that testlib includes. Each is included only if one of these names is
/// used, because reading them all would double the time of the build.
const STANDARD_HEADERS: [(&str, &str); 11] = [
    (
        "algorithm",
        "all_of any_of binary_search count count_if equal fill find find_if is_sorted lower_bound max max_element \
         min min_element minmax next_permutation none_of reverse sort stable_sort transform unique upper_bound",
    ),
    ("cctype", "isalnum isalpha isdigit islower isprint isspace isupper tolower toupper"),
    ("functional", "function greater"),
    ("iostream", "cerr cout"),
    ("limits", "numeric_limits"),
    ("map", "map multimap"),
    ("numeric", "accumulate gcd iota lcm"),
    ("set", "set multiset"),
    ("sstream", "istringstream ostringstream stringstream"),
    ("stdexcept", "exception invalid_argument out_of_range runtime_error"),
    ("tuple", "make_tuple tie tuple"),
];

/// The runtime has room for 512 sites. Reads inside a macro, and all beyond that number, share the last.
const LAST_SITE: usize = 511;

/// A testlib validator, ready to be compiled backwards.
pub struct Validator {
    pub rewritten: String,
    pub(crate) meanings: Vec<Meaning>,
    pub(crate) literals: Literals,
}

impl Validator {
    pub fn of(source: &str) -> Validator {
        let code = Code::of(source);
        let is_site = |&at: &usize| {
            let is_spacing = matches!(code.text(at + 2), "readSpace" | "readEoln" | "readEof");
            code.text(at) == "inf" && code.text(at + 2).starts_with("read") && !is_spacing
        };
        let sites: Vec<usize> = (0..code.tokens.len()).filter(is_site).take(LAST_SITE).collect();
        let loops = loops::reading_loops(&code);
        Validator {
            rewritten: rewritten(&code, &sites, &loops),
            meanings: sizes::meanings(&code, &sites, &loops),
            literals: Literals::of(&code),
        }
    }
}

fn rewritten(code: &Code<'_>, sites: &[usize], loops: &[loops::ReadingLoop]) -> String {
    let span = |at: usize| code.tokens.get(at).map_or(0..0, |token| token.span(code.source));
    let before = |at: usize| span(at).start..span(at).start;
    let after = |end: usize| span(end - 1).end..span(end - 1).end;
    // Each edit replaces some bytes. Of those at one place, inner loops end first and outer loops begin first.
    let (mut edits, mut beginnings): (Vec<(Range<usize>, String)>, Vec<_>) = (Vec::new(), Vec::new());
    for (id, each) in loops.iter().enumerate() {
        let [before_loop, before_body, after_body, after_loop] = each.wrapping(code, id);
        beginnings.extend([(before(each.whole.start), before_loop), (before(each.body.start), before_body)]);
        edits.splice(0..0, [(after(each.body.end), after_body), (after(each.whole.end), after_loop)]);
    }
    edits.extend(beginnings);
    for at in 0..code.tokens.len() {
        match (code.text(at), code.text(at + 1), code.text(at + 2)) {
            ("inf", ".", "ensuref" | "quitf" | "quitif" | "setTestCase") => {
                edits.push((span(at).start..span(at + 1).end, String::new()));
            }
            ("inf", ..) => {
                let site = sites.binary_search(&at).unwrap_or(LAST_SITE);
                edits.push((span(at), format!("backwards::Reader{{{site}}}")));
            }
            ("validator", ".", _) => edits.push((span(at), "ValidatorOptions()".to_owned())),
            ("assert", "(", _) => edits.push((span(at), "ensure".to_owned())),
            ("main", "(", _) => {
                edits.push((span(at), "judge_validate".to_owned()));
                // Only a function that is called `main` may leave out its `return`.
                let end = code.closing(code.closing(at + 1) + 1);
                if code.text(end) == "}" {
                    edits.push((before(end), "return 0; ".to_owned()));
                }
            }
            _ => {}
        }
    }
    edits.order_by_key(|(bytes, _)| bytes.start);

    let mut text = String::new();
    let mut copied = 0;
    for (bytes, replacement) in edits {
        text += code.source.get(copied..bytes.start).unwrap_or_default();
        text += &replacement;
        copied = copied.max(bytes.end);
    }
    text += &code.source[copied..];
    let is_testlib = |line: &str| line.trim_start().starts_with('#') && line.contains("testlib.h");
    let lines: Vec<&str> = text.lines().map(|line| if is_testlib(line) { "" } else { line }).collect();
    // Some validators begin with `#define int long long`.
    let undefine = if code.directives.iter().any(|token| token.text == "int") { "#undef int\n" } else { "" };
    format!(
        "{}#line 1\n{}\n{undefine}int main() {{ return backwards::start(judge_validate); }}\n",
        prelude(code),
        lines.join("\n")
    )
}

fn prelude(code: &Code<'_>) -> String {
    let mut prelude = String::new();
    for (header, names) in STANDARD_HEADERS {
        let names: Vec<&str> = names.split_whitespace().collect();
        if code.tokens.iter().chain(&code.directives).any(|token| names.contains(&token.text)) {
            prelude += &format!("#include <{header}>\n");
        }
    }
    prelude + &format!("#include \"{RUNTIME}\"\nstatic InStream inf{{{LAST_SITE}}};\n")
}
