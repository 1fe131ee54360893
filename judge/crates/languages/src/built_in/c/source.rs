//! Reads a source in C or C++: its tokens, its includes and its classes.

use std::ops::Range;

use crate::source::functions::Scan;
use crate::source::lexer::{self, Kind, Rules, Token, Upcoming};
use crate::source::mentions::{Mention, paths};
use crate::source::tokens::lines;

pub(crate) const RULES: Rules = Rules {
    has_ticks_in_numbers: true,
    special_token: raw_string,
    keywords: "auto bool case catch char class const constexpr default define delete do double enum false float goto \
        include inline int long namespace new nullptr operator private public short signed sizeof static struct \
        switch template this throw true try typedef typename unsigned using void",
    ..Rules::USUAL
};

/// Reads `R"x(…)x"`. The mark before the bracket has at most 16 characters.
fn raw_string(next: &Upcoming<'_>) -> Option<(Kind, usize)> {
    let rest = next.after_word();
    if next.word != "R" || !rest.starts_with('"') {
        return None;
    }
    let mark = &rest[1..rest.bytes().take(18).position(|byte| byte == b'(')?];
    Some((Kind::Quoted, next.length_through(2, &format!("){mark}\""))))
}

pub(crate) fn owner_at<'a>(scan: &Scan<'a, '_>, at: usize) -> Option<(&'a str, Range<usize>)> {
    match (scan.text(at), scan.text(at + 1)) {
        ("namespace", "{") => Some(("", scan.inside(at + 1))),
        // These words also start a type, as in `struct Node *first(void) {` or `template <class T>`.
        ("class" | "struct" | "union" | "namespace", _)
            if matches!(scan.text(at + 2), "{" | ":" | "final") =>
        {
            scan.class_at(at, &|at| matches!(scan.text(at), "(" | "="))
        }
        _ => None,
    }
}

/// Whether a name between these two tokens is being defined: `struct Name {`, or `} Name;`.
pub(crate) fn is_type_definition(before: &str, after: &str) -> bool {
    matches!([before, after], ["struct" | "class", "{" | ":" | "final"] | ["}", ";"])
}

pub(crate) fn includes(source: &str) -> Vec<Mention> {
    let tokens = lexer::code_by(&RULES, up_to_last_include(source));
    // A name in quotes is looked for beside the file first, and then in the search folders.
    let quoted = |name: String| [Mention::Beside(name.clone()), Mention::Header(name)];
    let (mut found, mut defined) = (Vec::new(), Vec::new());
    for line in lines(&tokens) {
        let [Token { text: "#", .. }, directive, rest @ ..] = line else {
            continue;
        };
        match (directive.text, rest) {
            ("include" | "include_next" | "import", [Token { text: "<", .. }, name @ ..]) => {
                let name = name.iter().map(|token| token.text).take_while(|text| *text != ">");
                found.push(Mention::Header(name.collect()));
            }
            ("include", [Token { kind: Kind::Word, .. }, ..]) => found.push(Mention::ComputedHeader),
            ("include" | "include_next" | "import", _) => found.extend(paths(rest).flat_map(quoted)),
            ("embed", _) => found.extend(paths(rest).map(Mention::Bytes)),
            ("define", _) => defined.extend(paths(rest)),
            _ => {}
        }
    }
    // With `#include NAME`, any string that a macro defines may be the header.
    if found.contains(&Mention::ComputedHeader) {
        found.extend(defined.into_iter().flat_map(quoted));
    }
    found
}

/// The start of the source that holds all its includes. Of the 6,000 lines of `testlib.h`, that is about 200.
fn up_to_last_include(source: &str) -> &str {
    let may_include = |&(at, _): &(usize, &str)| {
        let rest = source[at + 1..].trim_start();
        ["include", "import", "embed", "/*"].iter().any(|start| rest.starts_with(start))
    };
    let last = source.rmatch_indices('#').find(may_include).map_or(0, |(at, _)| at);
    source[last..].find("\n#").map_or(source, |length| &source[..last + length])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::mentions::shown;

    #[test]
    fn includes_count_only_as_directives() {
        let source = "/*\n#include \"a.h\"\n*/ # include \"lib\" // \"b.h\"\n#include<x/y++.h>\nputs(\"#include <c>\");";
        assert_eq!(shown(&includes(source)), "Beside(lib) Header(lib) Header(x/y++.h)");
        assert_eq!(shown(&includes("#define H \"h\"\n#include H")), "ComputedHeader Beside(h) Header(h)");
        let late = "#include <a>\n#if 1\nint a;\n#  include \"C#/b\"\n#endif\n#define B";
        assert_eq!(shown(&includes(late)), "Header(a) Beside(C#/b) Header(C#/b)");
    }
}
