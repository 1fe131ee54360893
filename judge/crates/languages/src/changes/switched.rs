//! Puts all the changes of a C, C++ or Java source into one program, because a build for each would take
//! minutes. An environment variable chooses the change when the program runs:
//!
//! ```text
//! if (i < n)    becomes    if ((CHANGE == 0 ? (i <= n) : CHANGE == 7 ? (i > n) : (i < n)))
//! best = 0;     becomes    { if (CHANGE == 3) best = 1; else best = 0; }
//! ```
//!
//! The condition or statement that is repeated is a *site*. Only plain ones are taken, since one site that
//! does not compile spoils all.

use std::ops::Range;

use super::{Change, span_of, with_long_operators};
use crate::hints::Code;
use crate::source::lexer::{Kind, Token};
use crate::source::tokens::{edited, enclosed, has, surface, without_directives};

/// It holds the index of the change to make.
pub const SWITCH_VARIABLE: &str = "JUDGE_CHANGE";
/// A Java method has room for about this many.
const MOST_CHANGES: usize = 300;
/// The types of the variables whose starting value is a site.
const PLAIN_TYPES: [&str; 6] = ["int", "long", "ll", "double", "bool", "boolean"];

/// How a program asks which change is chosen.
pub struct Switch {
    /// Lines to put at the top of the source.
    pub(crate) prelude: &'static str,
    /// The condition that holds if the change with this index is chosen.
    pub(crate) is_chosen: fn(variable: &str, index: usize) -> String,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Condition,
    Value,
    Statement,
}

struct Site {
    shape: Shape,
    span: Range<usize>,
}

impl Site {
    fn holds(&self, change: &Change) -> bool {
        self.span.start <= change.span.start && change.span.end <= self.span.end
    }
}

impl Switch {
    /// The source with all these changes, and then one with only those in conditions. The second is for when
    /// the first does not build.
    pub fn sources(&self, code: &Code<'_>, changes: &[Change]) -> [String; 2] {
        let main = &code.files[0];
        let mut sites = sites(main.text, &with_long_operators(main.text, &main.tokens));
        let with_all = self.source(main.text, &sites, changes);
        sites.retain(|site| site.shape == Shape::Condition);
        [with_all, self.source(main.text, &sites, changes)]
    }

    fn source(&self, source: &str, sites: &[Site], changes: &[Change]) -> String {
        let mut edits = Vec::new();
        for site in sites {
            let (mut choices, old) = (String::new(), &source[site.span.clone()]);
            for (index, change) in changes.iter().enumerate().filter(|(_, change)| site.holds(change)) {
                let (before, after) =
                    (&source[site.span.start..change.span.start], &source[change.span.end..site.span.end]);
                let (is_chosen, new) =
                    ((self.is_chosen)(SWITCH_VARIABLE, index), format!("{before}{}{after}", change.text));
                choices += &match site.shape {
                    Shape::Statement => format!("if ({is_chosen}) {new} else "),
                    _ => format!("{is_chosen} ? ({new}) : "),
                };
            }
            match site.shape {
                _ if choices.is_empty() => {}
                Shape::Statement => edits.push((site.span.clone(), format!("{{ {choices}{old} }}"))),
                _ => edits.push((site.span.clone(), format!("({choices}({old}))"))),
            }
        }
        // A precompiled header is used only if its include comes first.
        let top = if source.starts_with("#include") { source.find('\n').map_or(0, |end| end + 1) } else { 0 };
        edits.push((top..top, self.prelude.to_owned()));
        edited(source, edits.iter().map(|(span, text)| (span.clone(), text.as_str())).collect())
    }
}

pub(super) fn keep_switchable(changes: &mut Vec<Change>, source: &str, tokens: &[Token<'_>]) {
    let sites = sites(source, tokens);
    changes.retain(|change| sites.iter().any(|site| site.holds(change)));
    changes.truncate(MOST_CHANGES);
}

/// The sites inside functions, in their order. No two overlap.
fn sites(source: &str, tokens: &[Token<'_>]) -> Vec<Site> {
    let tokens = without_directives(tokens);
    let mut finder = Finder { source, sites: Vec::new() };
    // For each open brace, whether it is in a function.
    let mut is_code: Vec<bool> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let (rest, is_in_function) = (&tokens[at..], is_code.last() == Some(&true));
        let Some((end, last)) = surface(rest).find(|(_, token)| matches!(token.text, ";" | "{" | "}")) else {
            break;
        };
        at += match rest[0].text {
            "else" | "do" => 1,
            "if" | "while" | "for" if is_in_function && rest[1].text == "(" => {
                let head = enclosed(&rest[1..]);
                finder.add_head(rest[0].text, head);
                head.len() + 3
            }
            _ => {
                match last.text {
                    "{" => is_code.push(is_in_function || has(&rest[..end], "(")),
                    "}" => drop(is_code.pop()),
                    _ if is_in_function => finder.add_statement(&rest[..=end]),
                    _ => {}
                }
                end + 1
            }
        };
    }
    finder.sites
}

struct Finder<'a> {
    source: &'a str,
    sites: Vec<Site>,
}

impl Finder<'_> {
    fn add(&mut self, shape: Shape, tokens: &[Token<'_>]) {
        if !tokens.is_empty() && !has(tokens, "{") && !has_type_arguments(tokens) {
            self.sites.push(Site { shape, span: span_of(tokens, self.source) });
        }
    }

    /// `head` is what stands in the parentheses after `keyword`.
    fn add_head(&mut self, keyword: &str, head: &[Token<'_>]) {
        let parts = Vec::from_iter(head.split(|token| token.text == ";"));
        let condition = match (keyword, &parts[..]) {
            ("for", &[start, condition, _]) => {
                self.add_starting_value(start);
                condition
            }
            ("if" | "while", &[condition]) => condition,
            _ => return,
        };
        // Java must see that `while (true)` never ends, and which variables a condition sets.
        if condition.len() > 1 && !has(condition, "=") && !has(condition, "instanceof") {
            self.add(Shape::Condition, condition);
        }
    }

    /// `statement` ends with its `;`.
    fn add_statement(&mut self, statement: &[Token<'_>]) {
        let body = &statement[..statement.len() - 1];
        if is_plain_statement(body) {
            self.add(Shape::Statement, statement)
        } else {
            self.add_starting_value(body)
        }
    }

    /// Adds the values in `int low = 0, high = n`.
    fn add_starting_value(&mut self, declaration: &[Token<'_>]) {
        let types = declaration.iter().take_while(|token| PLAIN_TYPES.contains(&token.text)).count();
        let (mut start, rest) = (0, &declaration[types..]);
        let commas = surface(rest).filter(|(_, token)| token.text == ",").map(|(at, _)| at);
        for end in commas.chain([rest.len()]) {
            if let [_, equals, value @ ..] = &rest[start..end]
                && types > 0
                && equals.text == "="
            {
                self.add(Shape::Value, value);
            }
            start = end + 1;
        }
    }
}

/// Whether it returns, assigns, calls or prints. A declaration or a label does not count.
fn is_plain_statement(body: &[Token<'_>]) -> bool {
    let [first, second, ..] = body else { return false };
    let goes_on = matches!(second.text, "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "(" | "." | "->" | "<<")
        || (second.text == "[" && !enclosed(&body[1..]).is_empty());
    // `Map.Entry entry = …` and `rep(i, n) x++` begin like the others.
    let outer = Vec::from_iter(surface(body).map(|(_, token)| token));
    let has_second_part = outer.windows(2).any(|pair| {
        pair[1].kind == Kind::Word
            && pair[0].text != "new"
            && (pair[0].kind == Kind::Word || pair[0].text == "(")
    });
    match first.text {
        "return" => true,
        "super" | "this" | "auto" | "static_assert" if second.text != "." => false,
        _ => first.kind == Kind::Word && goes_on && !has_second_part,
    }
}

/// Whether a `<` opens a list of types, as in `vector<int>(n)` or `new ArrayList<>()`.
fn has_type_arguments(tokens: &[Token<'_>]) -> bool {
    (0..tokens.len()).filter(|&at| tokens[at].text == "<").any(|at| {
        let is_in_type = |token: &&Token<'_>| {
            token.kind != Kind::Symbol || matches!(token.text, "," | "::" | "." | "<" | "[" | "]" | "*")
        };
        tokens[at..]
            .iter()
            .find(|token| !is_in_type(token))
            .is_some_and(|token| matches!(token.text, ">" | ">>" | ">>>"))
    })
}
