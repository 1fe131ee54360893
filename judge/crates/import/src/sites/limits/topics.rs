//! Reads claims that statements word too freely for a pattern, such as "nums is an array that is possibly rotated".
//!
//! A clause is about a topic if it has a word of each of the topic's groups, and no word that the topic does not
//! expect. So a clause that says anything more stays unread.

use super::confirmed::Choice;
use super::parts::{Names, Part};
use super::tokens::{Kind, Token};
use judge_values::function::Type;

/// The groups, the other words that may come, and the lines.
///
/// A Korean word may have any ending, and `*` allows any Korean noun. In the lines, ` || ` separates
/// readings to try in turn. A kind in braces stands for each parameter of that kind that the clause names. If it
/// names none, it stands for each that the examples allow.
type Topic = (&'static [&'static str], &'static str, &'static str);

pub(super) struct Reading {
    pub lines: Vec<Choice>,
    /// The clause names the parameters, so every line must hold.
    pub is_of_named: bool,
}

/// These words may stand in any clause.
const COMMON: &str = "the a an is are will be of in that it its there given input guaranteed always to also has have \
    does do must array string integer integers element elements value values number numbers order ie , ( ) : \
    의 은 각 모든 항상 만 서로 배열 정수 이다 단 있 주어 담 입력 원소 값 수 문자열 경우 와 에서 동사 ; .";

const ORDERS: &str = "sorted ascending increasing nondecreasing";
const TREE: &str = "tree binary root valid";
const EXCEPT_ONE: &str = "each every all appears appear exactly except for one which only once where";

#[rustfmt::skip]
const TOPICS: &[Topic] = &[
    (&["rotated"], "sorted ascending and possibly at some pivot between 1 n times unknown index", "require {array} is rotated"),
    (&["mountain bitonic"], "valid", "require {array} is a mountain"),
    (&["complete"], TREE, "require {tree} is a complete tree"),
    (&["perfect"], TREE, "require {tree} is a perfect tree"),
    (&["full"], TREE, "require {tree} is a full tree"),
    (&["0 zero", "2 two", "children"], "every each node either or exactly tree", "require {tree} is a full tree"),
    (&["parentheses parenthesis brackets bracket", "balanced valid vps matched"], "all expression sequence properly", "require {text} is balanced"),
    (&["vps"], "", "require {text} is balanced"),
    (&["no", "letter character", "more", "once"], "occurs appears than any or and", "{text} has distinct characters"),
    (&["palindrome palindromic"], "", "require {text} is a palindrome"),
    (&["prime primes"], "all each every and both", "require {number} is prime"),
    (&["row rows", "column columns", "sorted"], "all each and both where - wise matrix grid ascending nondecreasing nonincreasing descending",
        "require {grid}[i] is sorted\nrequire {grid} is sorted in each column || require {grid}[i] is sorted descending\nrequire {grid} is sorted descending in each column"),
    (&["row rows", ORDERS], "all each matrix grid from left right", "{grid}[i] is sorted"),
    (&["column columns", ORDERS], "all each matrix grid from top bottom", "require {grid} is sorted in each column"),
    (&["nonoverlapping disjoint"], "all intervals ranges segments pairwise", "len({table}[i]) = 2\nrequire {table} is disjoint || len({table}[i]) = 2\ngenerate only require {table} is disjoint"),
    (&["no not", "overlap intersect"], "two intervals ranges segments with each other", "len({table}[i]) = 2\nrequire {table} is disjoint || len({table}[i]) = 2\ngenerate only require {table} is disjoint"),
    (&["구간", "중복", "없"], "", "len({table}[i]) = 2\nrequire {table} is disjoint"),
    (&["twice", "except", "one"], EXCEPT_ONE, "require count({array}, {array}[i]) ≤ 2\nrequire 2 * different({array}) = len({array}) + 1"),
    (&["twice", "two", "once"], "each every all appears appear exactly only other and which except for", "require count({array}, {array}[i]) ≤ 2\nrequire 2 * different({array}) = len({array}) + 2"),
    (&["three", "times", "except", "one"], EXCEPT_ONE, "require count({array}, {array}[i]) in {1, 3}\nrequire 3 * different({array}) = len({array}) + 2"),
    (&["once most", "twice"], "each every appears appear occurs either or at where letter character", "require count({list}, {list}[i]) ≤ 2"),
    (&["exactly", "twice"], "each every appears appear occurs where letter character", "require count({list}, {list}[i]) = 2"),
    (&["majority dominant"], "exists exactly one", "require count(2 * count({array}, {array}[i]) > len({array})) ≥ 1"),
    (&["equal same", "positive", "negative"], "consists contains and", "require count({array}[i] > 0) = count({array}[i] < 0)\n{array}[i] != 0"),
    (&["same equal", "digits"], "all consist", "require len(str({array}[i])) = len(str({array}[0]))"),
    (&["no", "adjacent consecutive", "equal same"], "two cells", "require {grid}[i][j] != {grid}[i][j + 1]\nrequire {grid}[i][j] != {grid}[i + 1][j]"),
    (&["no", "adjacent consecutive", "equal same"], "two characters letters", "require {list}[i] != {list}[i + 1]"),
    (&["same", "consecutively", "not"], "city listed multiple times", "require {table}[i][j] != {table}[i][j + 1]"),
    (&["같", "연속", "없"], "* 두 번", "require {table}[i][j] != {table}[i][j + 1]"),
    (&["같", "연속", "없"], "* 두 번 문자 숫자", "require {list}[i] != {list}[i + 1]"),
    (&["no not", "consecutive", "spaces"], "two contains contain", "{text} is single-spaced"),
    (&["not", "begin start", "end", "space"], "or with", "{text} is trimmed"),
    (&["separated separates", "single one", "space"], "all every two consecutive words tokens by exactly consists without any leading or trailing spaces no", "{text} is single-spaced and trimmed"),
    (&["most", "two three four 2 3 4", "each every", "edges paths roads neighbors"], "at connected node garden city vertex coming into or leaving",
        "len({table}[i]) = 2\ngenerate only require count({table}, {table}[i][j]) ≤ {amount}"),
    (&["single one", "space", "between"], "only exactly words two 2 each consecutive adjacent", "{text} is single-spaced and trimmed"),
    (&["symmetric"], "matrix", "require {grid}[i][j] = {grid}[j][i]"),
    (&["nonzero", "area"], "all rectangles", "len({table}[i]) = 4\n{table}[i][0] < {table}[i][2]; {table}[i][1] < {table}[i][3]"),
    (&["parent parents", "tree"], "represents represent forms valid", "generate only first({array}) = -1; min(0, i - 1) ≤ {array}[i] < i"),
    (&["empty open 발판 빈"], "* cell cells space both and exist on",
        "require {grid}[{point}[0]][{point}[1]] = 0 || require {grid}[{point}[0]][{point}[1]] = 1 || require {grid}[{point}[0]][{point}[1]] = \".\""),
    (&["출발 시작 처음", "도착 목적", "경로 도달 이동 건설 갈"], "* 까지 부터 형태 하나 이상",
        "{maze} has a path from first to last through 0 || {maze} has a path from first to last through 1"),
    (&["출발 시작", "도착 목적", "0"], "*", "{maze}[0][0] = 0; {maze}[-1][-1] = 0"),
    (&["출발 시작", "도착 목적", "1"], "*", "{maze}[0][0] = 1; {maze}[-1][-1] = 1"),
    (&["다르", "곳 칸 위치"], "*", "1 ≤ len({map})"),
    (&["행 세로", "열 가로", "같"], "크기 길이 개수", "len({grid}[0]) = len({grid})"),
    (&["하나", "종류", "이루어"], "알파벳 대문자 소문자 문자 숫자", "require different({text}) = 1"),
    (&["상단 출발", "하단 도착", "위치 좌표"], "* 0 1 - n m",
        "{maze}[0][0] = 1; {maze}[-1][-1] = 1 || {maze}[0][0] = 0; {maze}[-1][-1] = 0"),
    (&["자기 자신 스스로", "없"], "*", "field1 != field2 || {table}[i][0] != {table}[i][1]"),
];

/// The kinds of parameter that a topic's lines can be about.
fn kinds(names: &Names) -> [(&'static str, Vec<Part>); 10] {
    let is_flat = |part: &Part| part.kind.dimensions() == 1;
    let is_table = |part: &Part| part.kind.dimensions() == 2 && !part.holds_text();
    [
        ("{array}", names.those(|part| is_flat(part) && !part.holds_text())),
        ("{list}", names.those(|part| is_flat(part) || part.kind == Type::String)),
        ("{text}", names.those(Part::holds_text).iter().map(Part::values).collect()),
        ("{grid}", names.those(Part::is_grid)),
        ("{table}", names.those(is_table)),
        // With parameters other than its size, the ends of the way may be anywhere.
        (
            "{maze}",
            names.those(|part| {
                is_table(part) && names.those(|other| !["n", "m"].contains(&other.path.as_str())).len() == 1
            }),
        ),
        // Two marks on a map are in different cells anyway.
        ("{map}", names.those(|part| part.is_grid() && part.holds_text() && names.parameters.len() == 1)),
        ("{tree}", names.those(|part| part.kind == Type::TreeNode)),
        ("{number}", names.those(|part| !part.holds_text()).iter().map(Part::values).collect()),
        ("{point}", names.those(|part| part.kind == Type::Int.in_arrays(1))),
    ]
}

/// The readings of a clause, the likeliest first.
pub(super) fn read(clause: &[Token], names: &Names) -> Vec<Reading> {
    let is_whole = |topic: &&Topic| {
        clause
            .iter()
            .all(|token| names.part(token).is_some() || is_word_of(token, COMMON) || expects(topic, token))
    };
    TOPICS.iter().filter(is_whole).filter_map(|topic| lines(topic, clause, names)).collect()
}

/// The readings of a phrase that introduces parameters, each with the words that it leaves.
pub(super) fn in_introduction(phrase: &[Token], names: &Names) -> Vec<(Vec<Choice>, Vec<Token>)> {
    let reading = |topic: &Topic| {
        let others = phrase.iter().filter(|token| !expects(topic, token)).cloned().collect();
        Some((
            lines(topic, phrase, names)
                .filter(|reading| reading.is_of_named || reading.lines.len() == 1)?
                .lines,
            others,
        ))
    };
    TOPICS.iter().filter_map(reading).collect()
}

fn is_word_of(token: &Token, words: &str) -> bool {
    token.is(words) || token.is_noun(words)
}

fn expects((groups, others, _): &Topic, token: &Token) -> bool {
    groups.iter().chain([others]).any(|words| is_word_of(token, words))
        || (token.kind == Kind::Noun && others.starts_with('*'))
}

/// `None` if the words are not about this topic.
fn lines((groups, _, lines): &Topic, words: &[Token], names: &Names) -> Option<Reading> {
    if !groups.iter().all(|group| words.iter().any(|word| is_word_of(word, group))) {
        return None;
    }
    let named: Vec<Part> = words.iter().filter_map(|word| names.part(word)).collect();
    let amount =
        ["two 2", "three 3", "four 4"].iter().position(|amount| words.iter().any(|word| word.is(amount)));
    let (mut filled, mut is_of_named) =
        (vec![lines.replace("{amount}", &(amount.unwrap_or(0) + 2).to_string())], false);
    for (kind, mut parts) in kinds(names).into_iter().filter(|(kind, _)| lines.contains(kind)) {
        let is_named = |part: &Part| named.iter().any(|name| name.parameter() == part.parameter());
        if parts.iter().any(is_named) {
            parts.retain(is_named);
            is_of_named = true;
        }
        filled =
            filled.iter().flat_map(|line| parts.iter().map(|part| line.replace(kind, &part.path))).collect();
    }
    // Fields belong to a text, so that line needs no table.
    if filled.is_empty() && lines.starts_with("field") {
        filled.push((*lines).to_owned());
    }
    let choices: Vec<Choice> =
        filled.iter().map(|line| line.split(" || ").map(str::to_owned).collect()).collect();
    if choices.is_empty() { None } else { Some(Reading { lines: choices, is_of_named }) }
}
