//! Reads sentences about a graph. They seldom name the parameter that holds its edges, and they are
//! worded in many ways, so they are recognised by a few words each.

use super::confirmed::Choice;
use super::parts::{Names, Part};
use super::tokens::{Token, Tokens};
use judge_inputs::GENERATE_ONLY;

/// What a sentence says of the graph if it has a word of each group. A Korean word may have any ending.
const PROPERTIES: &[(&str, &[&str])] = &[
    ("tree", &["tree trees 트리"]),
    ("acyclic directed", &["acyclic dag"]),
    ("acyclic directed", &["no 없", "cycle cycles 사이클"]),
    ("acyclic directed", &["possible", "take complete finish", "every all", "course courses task tasks"]),
    ("acyclic directed", &["logically", "consistent"]),
    ("acyclic directed", &["모순", "없"]),
    ("simple", &["no not", "repeated duplicate multiple parallel", "edges edge roads flights connections"]),
    ("simple", &["no not", "loop loops"]),
    ("simple", &["no", "two", "connected", "more", "one"]),
    ("simple", &["at", "most", "one", "edge road between"]),
    ("simple", &["연결 잇 간선 도로 길", "최대 중복", "하나 1 없"]),
    ("simple", &["같", "연결 간선 도로 길", "두", "번", "없"]),
    ("simple", &["두", "간 사이", "1 하나", "만", "주어"]),
    ("simple", &["[", "경우 중복", "주어", "없"]),
    ("connected", &["graph", "is", "connected"]),
    ("connected", &["reach reached reachable path", "any every all each", "other another"]),
    ("connected", &["least", "path", "between"]),
    ("connected", &["경로", "있", "항상 만", "주어 보장"]),
    ("connected", &["모든", "경로 이동 도달 연결", "있"]),
    ("connected", &["연결", "수", "주어", "없"]),
];

/// A sentence with one of these words says more than its keywords show.
const DOUBTS: &str = "binary 이진 may except 제외 additional";

/// A story with one of these words has edges without a direction.
pub(super) const TWO_WAY: &[&str] =
    &["undirected", "bidirectional", "bi-directional", "vice versa", "two-way", "양방향", "무방향", "왕복"];

/// `story` is the statement's task, which tells whether an edge has a direction.
pub(super) fn read(tokens: &[Token], story: &str, names: &Names) -> Option<Vec<Choice>> {
    let has_word = |words: &&str| tokens.has(words) || tokens.has_noun(words);
    let found = PROPERTIES.iter().filter(|(_, groups)| groups.iter().all(has_word));
    let mut properties: Vec<&str> = found.map(|(property, _)| *property).collect();
    properties.dedup();
    let tables = names.those(|part| part.kind.dimensions() == 2 && !part.holds_text());
    let named: Vec<&Part> = tables.iter().filter(|table| tokens.has(&table.path)).collect();
    if named.len() > 1 && properties == ["tree"] && !tokens.has(DOUBTS) && story.contains("undirected") {
        let tree = |edges: &&Part| {
            let line = format!("({0}[i][0], {0}[i][1]) is a tree on len({0}) + 1", edges.path);
            vec![line.clone(), format!("0 ≤ {0}[i][0], {0}[i][1]; {line}", edges.path)]
        };
        return Some(named.iter().map(tree).collect());
    }
    let edges = match (&named[..], &tables[..]) {
        (&[only], _) | ([], [only]) => only,
        _ => tables.iter().find(|table| table.path.starts_with("edge"))?,
    };
    if properties.is_empty() || tokens.has(DOUBTS) {
        return None;
    }
    let says = |words: &[&str]| words.iter().any(|word| story.contains(word));
    // A graph without loops may still repeat an edge.
    if properties == ["simple"]
        && !tokens.has("repeated duplicate multiple parallel")
        && tokens.has("loop loops")
        && says(&[
            "have repeated edges",
            "have multiple edges",
            "contain multiple edges",
            "be multiple edges",
        ])
    {
        return Some(vec![vec![format!("{0}[i][0] != {0}[i][1]", edges.path)]]);
    }
    let is_undirected = says(TWO_WAY)
        || (says(&["연결", "간선", "between"]) && !says(&["directed", "단방향", "부모", "parent"]));
    // "Connected" would have to mean that every vertex reaches every other along the edges' directions.
    if properties.contains(&"connected") && !is_undirected {
        return None;
    }
    let direction = if is_undirected { "" } else { "directed " };
    let kinds = match &properties[..] {
        ["tree", ..] => vec![format!("{direction}tree")],
        _ if is_undirected || properties[0].starts_with("acyclic") => {
            vec![format!("{} graph", properties.join(" "))]
        }
        _ => vec![
            format!("{} graph", properties.join(" ")),
            format!("directed {} graph", properties.join(" ")),
        ],
    };
    let mut counts: Vec<String> =
        ["n", "N"].iter().filter_map(|name| names.exactly(name)).map(Part::spelled).collect();
    if counts.is_empty() {
        let others = names.those(|part| !part.is_container() || part.kind.dimensions() == 1);
        counts.extend(others.first().map(|part| part.length().spelled()));
    }
    if properties[0] == "tree" || names.exactly("n").or(names.exactly("N")).is_none() {
        counts.push(format!("len({}) + 1", edges.path));
    }
    let line =
        |kind: &String, count: &String| format!("({0}[i][0], {0}[i][1]) is a {kind} on {count}", edges.path);
    let lines: Choice =
        kinds.iter().flat_map(|kind| counts.iter().map(move |count| line(kind, count))).collect();
    // Vertices are numbered from 1, unless a line says that they start at 0.
    let from_zero = lines.iter().map(|line| format!("0 ≤ {0}[i][0], {0}[i][1]; {line}", edges.path));
    // A promise of one path needs no more than that, so an example may have several parts.
    let narrowed = lines
        .first()
        .filter(|_| properties == ["connected"] && tokens.has("항상 만"))
        .map(|line| format!("{GENERATE_ONLY}{line}"));
    Some(vec![lines.iter().cloned().chain(from_zero).chain(narrowed).collect()])
}
