//! Works out what kind of graph a list of edges is.

use std::collections::HashSet;

use super::super::clauses::Clause;
use super::super::sentences::Section;
use super::super::words::Kind::*;
use super::super::words::{Token, has};
use super::story::says;
use super::{Limits, Rule};
use judge_base::text::label;

const LINKS: [&str; 9] = ["간선", "연결", "잇", "도로", "관계", "친구", "edge", "road", "connect"];
/// The words by which a statement allows an edge from a vertex to itself, and several edges between two vertices.
pub(super) const LOOPS: [&str; 6] = ["자기", "자신", "루프", "같", "itself", "loop"];
const REPEATS: [&str; 9] = ["여러", "중복", "많", "이상", "같", "두 번", "multiple", "several", "more"];
const ONE_WAY: [&str; 4] = ["단방향", "일방", "방향", "directed"];
const CONNECTED: [&str; 9] = ["연결", "이어", "도달", "경로", "이동", "갈", "connected", "reach", "path"];

const TREES: [&str; 2] = ["트리", "tree"];
const CYCLES: [&str; 2] = ["사이클", "cycle"];

/// What we know of the graph.
#[derive(Clone, Copy, Default)]
struct Graph {
    is_one_way: bool,
    is_tree: bool,
    is_simple: bool,
    is_connected: bool,
    is_acyclic: bool,
}

impl Limits<'_> {
    /// Describes the first list of edges, and takes the sentences that it covers off the unread ones.
    pub(super) fn read_graph(&mut self) {
        let is_plain = |to: &usize| self.layout.rows[self.layout.fields[*to].row].commands.is_empty();
        let Some((from, to, vertices)) =
            (1..self.seen.len()).filter(is_plain).find_map(|to| self.edge(to - 1, to))
        else {
            return;
        };
        let row = &self.layout.rows[self.layout.fields[from].row];
        let (mention, pair) = (row.mention, format!("({}, {})", self.name(from), self.name(to)));
        let has_rule = |start: String| self.rules.iter().any(|rule| rule.text.starts_with(&start));
        let is_one_way =
            self.clauses.iter().any(|clause| says(&clause.tokens, &ONE_WAY) && !has(&clause.tokens, Not));
        let mut graph = Graph {
            is_one_way,
            // With one edge less than vertices, a problem nearly always means a tree, even if it does not say so.
            is_tree: row.count == Some(format!("{vertices} - 1")),
            // If no edge comes twice, it does not come turned round either.
            is_simple: !is_one_way && has_rule(format!("{pair} is distinct")),
            // A statement asks for at least `N-1` edges because they connect all vertices.
            is_connected: !is_one_way && has_rule(format!("{vertices}-1 ≤")),
            is_acyclic: false,
        };
        for (at, clause) in self.clauses.iter().enumerate() {
            if clause.section == Section::Story {
                graph.learn_from_story(&clause.tokens);
            }
            let is_near = clause.section != Section::Input
                || self.mention_at(at) == Some(mention)
                || says(&clause.tokens, &["간선"]);
            if self.unread.contains(&clause.sentence)
                && let Some(known) = self.with_promise(graph, clause, is_near)
            {
                graph = known;
                self.unread.remove(&clause.sentence);
            }
        }

        // Statements often take it for granted that there is a path, and that no edge comes twice.
        let may_turn_round = is_one_way && !graph.is_simple;
        if self.is_of_links(from) {
            if !graph.is_tree && !graph.is_connected && !graph.is_acyclic && self.needs_a_path() {
                graph.is_connected = true;
                if is_one_way {
                    let doubt = label(
                        "The statement has no answer for when there is no path.",
                        "경로가 없을 때의 답이 문제에 없습니다.",
                    );
                    self.doubts.push(doubt.to_owned());
                }
            }
            graph.is_simple |= !self.allows(&LOOPS)
                && !self.allows(&REPEATS)
                && self.are_samples_simple(from, to, is_one_way);
        }
        let kind = match graph {
            Graph { is_tree: true, .. } if self.is_parent_first(from) => "directed tree",
            Graph { is_tree: true, .. } => "tree",
            Graph { is_acyclic: true, is_simple: true, .. } => "directed acyclic simple graph",
            Graph { is_acyclic: true, .. } => "directed acyclic graph",
            Graph { is_connected: true, is_simple: true, .. } => "connected simple graph",
            Graph { is_connected: true, .. } => "connected graph",
            Graph { is_simple: true, .. } if may_turn_round => "directed simple graph",
            Graph { is_simple: true, .. } => "simple graph",
            _ => return,
        };
        self.add(
            Rule::plain(format!("{pair} is a {kind} on {vertices}")),
            self.mentions.list[mention].clauses[0],
        );
    }

    /// The graph with what the clause promises. `None` if its sentence may say more than a kind of graph can.
    fn with_promise(&self, graph: Graph, clause: &Clause, is_near: bool) -> Option<Graph> {
        let tokens = &clause.tokens;
        let is_alone = self.clauses.iter().filter(|other| other.sentence == clause.sentence).count() == 1;
        let says_simple = is_near && forbids_repeated_edges(tokens);
        let connects =
            |part: &[Token]| says(part, &CONNECTED) && (has(part, All) || has(part, Sure)) && !has(part, Not);
        let says_connected = !graph.is_one_way
            && (connects(tokens) || tokens.split(|token| token.kind == Comma).any(connects));
        let has_more = tokens.iter().any(|token| {
            token.kind == Special && !says(std::slice::from_ref(token), &["연결", "connected", "유일"])
        });
        // A root matters only if the input's edges point away from it.
        let has_parents = self.clauses.iter().any(|other| {
            other.section != Section::Story
                && says(&other.tokens, &["부모", "자식", "parent", "child", "루트", "root"])
        });
        let is_special_tree =
            says(tokens, &["이진", "binary"]) || says(tokens, &["루트", "root"]) && has_parents;
        let says_tree = graph.is_tree
            && !graph.is_one_way
            && !is_special_tree
            && (says(tokens, &TREES) || says(tokens, &CYCLES) || says(tokens, &CONNECTED));
        // The two words that restrict are 사이클 and 없다.
        let says_acyclic = graph.is_one_way
            && !graph.is_tree
            && has(tokens, Not)
            && says(tokens, &CYCLES)
            && !says(tokens, &["음", "negative"])
            && tokens.iter().filter(|token| token.kind.may_restrict() && token.kind != Sure).count() == 2;
        let is_covered = says_tree || says_acyclic || (says_simple || says_connected) && !has_more;
        (is_covered && is_alone && clause.chains.is_empty()).then_some(Graph {
            is_simple: graph.is_simple || says_simple,
            is_connected: graph.is_connected || says_connected,
            is_acyclic: graph.is_acyclic || says_acyclic,
            ..graph
        })
    }

    /// Whether the sentences on the field's line speak of edges, roads or the like.
    pub(super) fn is_of_links(&self, field: usize) -> bool {
        let mention = self.layout.rows[self.layout.fields[field].row].mention;
        let is_near =
            |at: &usize| self.clauses[*at].section == Section::Input && self.mention_at(*at) == Some(mention);
        let mut words = (0..self.clauses.len()).filter(is_near).flat_map(|at| &self.clauses[at].tokens);
        words.any(|word| LINKS.iter().any(|link| word.text.contains(link)))
    }

    /// A problem that asks for a path, and has no answer for when there is none, takes a path for granted.
    fn needs_a_path(&self) -> bool {
        let has_way_out = |tokens: &[Token]| {
            has(tokens, If) || has(tokens, Not) || says(tokens, &["- 1", "불가능", "impossible"])
        };
        self.clauses.iter().any(|clause| says(&clause.tokens, &["경로", "최단", "shortest", "path"]))
            && !self.output.iter().any(|clause| has_way_out(&clause.tokens))
    }

    /// Whether some sentence on the input has one of the words, and says that it may be so.
    pub(super) fn allows(&self, words: &[&str]) -> bool {
        let mut stated = self.clauses.iter().filter(|clause| clause.section != Section::Story);
        stated.any(|clause| has(&clause.tokens, May) && says(&clause.tokens, words))
    }

    fn are_samples_simple(&self, from: usize, to: usize, is_one_way: bool) -> bool {
        self.seen[from].tests.iter().zip(&self.seen[to].tests).all(|(starts, ends)| {
            let mut edges = HashSet::new();
            starts.iter().zip(ends).all(|(start, end)| {
                start != end && edges.insert((start, end)) && (is_one_way || edges.insert((end, start)))
            })
        })
    }

    fn is_parent_first(&self, from: usize) -> bool {
        self.layout.fields[from].title.iter().any(|noun| noun == "부모")
    }
}

impl Graph {
    /// The story may say what kind of graph it is in a sentence that does not sound like a promise.
    fn learn_from_story(&mut self, tokens: &[Token]) {
        let forbids = has(tokens, Not) && says(tokens, &["중복", "루프"]) || is_at_most_one(tokens);
        self.is_simple |= forbids && says(tokens, &LINKS)
            || says(tokens, &["단순", "simple"]) && says(tokens, &["그래프", "graph"]);
        self.is_connected |=
            has(tokens, Given) && says(tokens, &["연결그래프", "연결 그래프", "connected graph"]);
    }
}

fn forbids_repeated_edges(tokens: &[Token]) -> bool {
    let denies = has(tokens, Not)
        && (has(tokens, Same)
            || has(tokens, Repeated)
            || has(tokens, Several)
            || says(tokens, &["자기", "자신"]));
    let comes_once = has(tokens, Same) && has(tokens, Numeral) && has(tokens, Only);
    let joins_two = has(tokens, Distinct) && says(tokens, &["잇", "연결", "이어"]);
    let is_only_one = (says(tokens, &["유일"]) || is_at_most_one(tokens)) && !says(tokens, &["경로"]);
    denies || comes_once || joins_two || is_only_one
}

fn is_at_most_one(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.kind == High && token.text == "1")
        || tokens.windows(2).any(|two| two[0].kind == AtMost && two[1].text == "1")
}
