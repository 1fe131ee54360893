//! Holds the source to its shape: imports go only downwards and never in a circle, only the
//! process layer is `unsafe`, and only commands print.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::host::files;
use crate::source::{Syntax, lexer};
use crate::words::names;

/// A module may import only from later rows. `docs/development.md` has the same table.
const LAYERS: &[&[&str]] = &[
    &["commands"],
    &["cli", "console"],
    &["adopt"],
    &["judging", "import", "report"],
    &["scoreboard"],
    &["analysis", "authoring", "plan"],
    &["score"],
    &["results", "findings"],
    &["diagnosis"],
    &["run", "build"],
    &["study", "events"],
    &["description", "driver"],
    &["process", "compare", "function", "source", "verdict"],
    &["host"],
    &["words"],
];

type Route = Vec<String>;

#[derive(Default)]
struct Module {
    /// Its tokens, up to its tests.
    words: Vec<String>,
    /// What it needs, as written.
    needs: Vec<Route>,
    /// By the name that it gives each import.
    imports: BTreeMap<String, Route>,
}

impl Module {
    fn of(source: &str) -> Module {
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let words: Vec<String> =
            lexer::code(Syntax::Rust, code).iter().map(|token| token.text.to_owned()).collect();
        let mut module = Module::default();
        let mut at = 0;
        while let Some(word) = words.get(at) {
            let (is_use, is_offered) = (word == "use", at > 0 && words[at - 1] == "pub");
            if !is_use && (!["crate", "super"].contains(&word.as_str()) || words[at + 1] != ":") {
                at += 1;
                continue;
            }
            at += usize::from(is_use);
            for (name, route) in tree(&words, &mut at, Route::new()) {
                module.needs.extend((!(is_use && is_offered)).then(|| route.clone()));
                module.imports.extend(is_use.then_some((name, route)));
            }
        }
        Module { words, ..module }
    }
}

/// Reads `a::{b, c as d}`, and gives each name with its route.
fn tree(words: &[String], at: &mut usize, mut route: Route) -> Vec<(String, Route)> {
    while words[*at] != "{" {
        route.extend(Some(words[*at].clone()).filter(|word| word != "self"));
        *at += 1;
        if words[*at] != ":" || words[*at + 1] != ":" {
            let name = if words[*at] == "as" { &words[*at + 1] } else { route.last().unwrap() };
            return vec![(name.clone(), route)];
        }
        *at += 2;
    }
    let mut all = Vec::new();
    while words[*at] != "}" {
        *at += 1;
        if words[*at] != "}" {
            all.extend(tree(words, at, route.clone()));
            *at += words[*at..].iter().position(|word| word == "," || word == "}").unwrap();
        }
    }
    *at += 1;
    all
}

struct Crate(BTreeMap<Route, Module>);

impl Crate {
    fn of(sources: impl IntoIterator<Item = (String, String)>) -> Crate {
        let route = |place: &str| place.split('/').filter(|part| *part != "mod").map(str::to_owned).collect();
        Crate(sources.into_iter().map(|(place, source)| (route(&place), Module::of(&source))).collect())
    }

    /// The file that defines what a route names, past any that only hand it on.
    fn origin(&self, from: &Route, route: &[String]) -> Route {
        let Some((first, rest)) = route.split_first() else {
            return from.clone();
        };
        let child = [from.as_slice(), std::slice::from_ref(first)].concat();
        match (first.as_str(), self.0.get(from).and_then(|module| module.imports.get(first))) {
            ("crate", _) => self.origin(&Route::new(), rest),
            ("super", _) => self.origin(&from[..from.len() - 1].to_vec(), rest),
            _ if self.0.contains_key(&child) => self.origin(&child, rest),
            (_, Some(imported)) if imported[0] != *first => self.origin(from, &[imported, rest].concat()),
            _ => from.clone(),
        }
    }

    fn faults(&self) -> BTreeSet<String> {
        let layer = |route: &Route| LAYERS.iter().position(|row| row.contains(&route[0].as_str()));
        let mut faults = BTreeSet::new();
        let mut edges: BTreeSet<(&Route, Route)> = BTreeSet::new();
        for (route, module) in &self.0 {
            let (name, has) = (route.join("/"), |words: &[&str]| {
                module.words.windows(words.len()).any(|some| some == words)
            });
            let prints =
                ["print", "println", "eprint", "eprintln", "dbg"].iter().any(|word| has(&[word, "!"]))
                    || ["stdout", "stderr"].iter().any(|word| has(&[word, "(", ")"]));
            faults.extend(layer(route).is_none().then(|| format!("{name} is in no layer")));
            faults.extend((prints && route[0] != "commands").then(|| format!("{name} prints")));
            faults.extend((has(&["unsafe"]) && route[0] != "process").then(|| format!("{name} is unsafe")));
            for other in
                module.needs.iter().map(|need| self.origin(route, need)).filter(|other| other != route)
            {
                let is_upward =
                    other.first() != route.first() && (other.is_empty() || layer(&other) <= layer(route));
                faults.extend(is_upward.then(|| format!("{name} imports {}", other.join("/"))));
                edges.insert((route, other));
            }
        }
        // An edge that nothing leads to, or that leads nowhere, is in no circle.
        let mut count = usize::MAX;
        while std::mem::replace(&mut count, edges.len()) != count {
            let (starts, ends): (BTreeSet<&Route>, BTreeSet<Route>) = edges.iter().cloned().unzip();
            edges.retain(|(from, to)| starts.contains(to) && ends.contains(*from));
        }
        faults
            .extend(edges.iter().map(|(from, to)| format!("circle: {} -> {}", from.join("/"), to.join("/"))));
        faults
    }
}

#[test]
fn the_source_keeps_its_shape() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let sources = files::all_below(&folder).unwrap().into_iter().filter_map(|path| {
        let place = names::of_path(path.strip_prefix(&folder).unwrap()).strip_suffix(".rs")?.to_owned();
        let is_layered = !["lib", "main", "layers"].contains(&place.as_str())
            && !place.split('/').any(|part| part == "tests");
        is_layered.then(|| (place, std::fs::read_to_string(&path).unwrap()))
    });
    let faults = Crate::of(sources).faults();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_kind_of_breach_is_found() {
    let sources = [
        ("study/mod", "pub use a::A; use crate::{report::draw, process};"),
        ("study/a", "use super::b::{self, B as C}; fn f() { println!(); }"),
        ("study/b", "fn g(_: super::A) { unsafe {} }"),
        ("report", "// unsafe\nfn draw() {}"),
        ("process", "unsafe fn h() {}"),
    ];
    let faults = Crate::of(sources.map(|(place, source)| (place.to_owned(), source.to_owned()))).faults();
    assert_eq!(
        Vec::from_iter(faults),
        [
            "circle: study/a -> study/b",
            "circle: study/b -> study/a",
            "study imports report",
            "study/a prints",
            "study/b is unsafe"
        ]
    );
}
