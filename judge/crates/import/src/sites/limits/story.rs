//! Finds the limits that a statement gives in its story, outside the list of limits.
//!
//! A sentence that promises something, such as "You may assume that …", is a limit like any other.
//! A sentence that introduces the parameters may have one in a single word: "a sorted array".

use super::confirmed::{Confirmed, Line};
use super::nouns::introductions;
use super::parts::{Names, Part};
use super::predicate::{self, Rule};
use super::sentences::Sentence;
use super::tokens::{self, Kind, Token, Tokens};
use super::{asides, graphs, korean, members, topics};
use judge_values::function::Type;

/// The words of an introduction that limit its parameter. If the examples disagree, they meant something else.
const HINTS: &[Rule] = &[
    ("binary search tree", "{x} is a binary search tree || {x} is sorted"),
    ("bst", "{x} is a binary search tree || {x} is sorted"),
    ("strictly increasing", "{a} is increasing"),
    (
        "sorted|nondecreasing|nonincreasing|정렬|오름차순|내림차순",
        "{a} is sorted || {a} is sorted descending",
    ),
    ("distinct|unique|different|다르", "{y} != {z}"),
    ("distinct|unique|다르", "{a} is distinct"),
    ("중복 의|은? 없", "{a} is distinct"),
    ("no|without duplicate|duplicates", "{a} is distinct"),
    ("permutation|permutations", "{a} is a permutation"),
    ("even length", "len({x}) % 2 = 0"),
    ("same|equal length|size", "len({y}) = len({z})"),
    ("길이|크기 은 같", "len({y}) = len({z})"),
    ("same|equal length", "len({g}[i]) = len({g}[0])"),
    ("square matrix|grid", "len({g}[0]) = len({g})"),
    ("binary string|strings", "{t} is text of \"01\""),
    ("binary array|matrix|grid", "{v} in {0, 1} ||"),
    ("공백 하나 개? 의? 구분", "{t} is single-spaced"),
    ("공백 하나 개? 이상 의? 구분", ""),
    ("separated by a? single|one space|spaces", "{t} is single-spaced and trimmed"),
    ("# format", "{t} has the form {0}"),
];

/// An introduction with one of these words describes a shape that `constraints` cannot say.
const SHAPES: &str = "valid complete perfect full rotated except nonoverlapping disjoint separated format formatted swapped \
    properties traversal expression mountain twice once exactly encoded balanced palindromic palindrome vps ? 거듭제곱 구분";
/// Where the introduction ends and the task begins.
const TASKS: &str = "return find determine check count write implement design compute calculate construct convert \
    remove delete reverse sort merge partition split rearrange move choose replace create decompose tasked asked your how what if 주어";

/// Whether a sentence of the story promises something about the input.
pub(super) fn is_promise(tokens: &[Token], names: &Names) -> bool {
    if !names.is_korean {
        let is_assumed = tokens.has("assume") && tokens.has("may can");
        let is_rule = tokens.has("optimally infinite infinitely unlimited surrounded time multiple circular");
        let is_guaranteed = tokens.find("guaranteed").is_some_and(|at| {
            // "Pupils that are guaranteed to pass" only describes them.
            !tokens[..at].ends_in("not") && !tokens[..at.saturating_sub(1)].ends_in("that who which")
        });
        let is_sorted =
            tokens.first().and_then(|first| names.part(first)).is_some_and(|part| part.is_array())
                && tokens.has_at(1, "is")
                && tokens.has("sorted")
                && !tokens.has("if and");
        let is_always = tokens.has("always")
            && tokens.has("exists exist valid unique solution")
            && !tokens.has("shown proven proved show prove then");
        let is_generated = tokens.has("generated") && tokens.has("input inputs test tests testcases");
        let has_exception = tokens.has_at(0, "all every each")
            && tokens.has("except")
            && tokens.iter().any(|word| names.part(word).is_some())
            && !tokens.has("can may calculated defined");
        let is_task = tokens.has_at(0, "if count return") && tokens.has("return count") && !is_guaranteed;
        return !is_task
            && ((is_assumed && !is_rule)
                || is_generated
                || is_guaranteed
                || is_always
                || is_sorted
                || has_exception);
    }
    let words = tokens.without("의 입력 은");
    let has_pair =
        |first: &str, second: &str| words.windows(2).any(|pair| pair[0].is(first) && pair[1].is(second));
    let asks = tokens.has("return 반환");
    let is_past = tokens.ends_in("동사") && !tokens.has("주어 보장 없");
    !asides::is_aside(tokens)
        && !is_past
        && (has_pair("만", "주어")
            || (has_pair("만", "있") && tokens.has("아래 다음"))
            || (has_pair("주어", "없") && words.ends_in("없"))
            || matches!(&words.without("있")[..], [.., case, not] if case.is("경우") && not.is("없"))
            || words.ends_in("보장")
            || (tokens.has("항상") && tokens.has("주어") && !asks))
}

/// Whether a line of the limits only introduces the parameters, as those under 입력 형식 do.
pub(super) fn is_introduction(tokens: &[Token], names: &Names) -> bool {
    let last_verb = tokens
        .iter()
        .rposition(|token| token.is("주어") || (token.is("있") && tokens.has("입력")))
        .unwrap_or(0);
    let has_parameter_last =
        tokens[..last_verb].without("의 은 입력 ( )").last().is_some_and(|last| names.part(last).is_some());
    let has_number =
        (0..tokens.len()).any(|at| tokens[at].kind == Kind::Number && !tokens.has_at(at + 1, "개"));
    let lists_all = tokens.has_at(0, "입력")
        && names.parameters.iter().all(|part| tokens.has(&part.path))
        && !tokens.has("; 중복 다르 정렬 ? 만");
    (has_parameter_last || lists_all)
        && !has_number
        && !tokens.has("없 항상 이상 이하 보장 경우")
        && tokens.ends_in("주어 있")
}

/// Adds what a sentence says of the parameters that it introduces. Returns false if it says more than that.
pub(super) fn read_introduction(
    sentence: &Sentence,
    story: &str,
    names: &Names,
    confirmed: &mut Confirmed,
) -> bool {
    let tokens = &sentence.tokens;
    let start = if names.is_korean {
        tokens.find("주어 입력").map(|_| 0)
    } else {
        tokens
            .find("given")
            .filter(|&at| at < 5 && !tokens[..at].ends_in("a") && !tokens.has_at(0, "return if"))
    };
    let Some(tokens) = start.map(|start| &tokens[start..]) else { return true };
    let end = (0..tokens.len()).find(|&at| tokens[at].is(TASKS) && names.part(&tokens[at]).is_none());
    let tokens = &tokens[..end.unwrap_or(tokens.len())];

    let mut is_read = true;
    // The list may have said it already, in a way that fits the statement's numbering.
    let has_tree = confirmed.says(" is a tree on ") && !tokens.has("binary");
    if let Some(graph) = graphs::read(tokens, story, names)
        .filter(|_| tokens.has("tree 트리 acyclic connected") && !tokens.has("location position"))
    {
        return confirmed.add_all(&graph, &sentence.text) || has_tree;
    }
    for (parts, words) in if names.is_korean { introductions(tokens, names) } else { phrases(tokens, names) }
    {
        let has_form = confirmed.says(" has the form ") || confirmed.says(" format ");
        let mut words = words.without(if has_form { "format formatted valid" } else { "" });
        for (lines, others) in topics::in_introduction(&words.clone(), names) {
            let shapes_in = |words: &[Token]| {
                words.iter().filter(|word| word.is(SHAPES) || word.is("column columns")).count()
            };
            let names_shape = shapes_in(&others) < shapes_in(&words);
            if names_shape && confirmed.add_all(&lines, &sentence.text) {
                words = others;
            }
        }
        let words = &words;
        let mut shapes = (0..words.len()).filter(|&at| is_shape(words, at, names, confirmed)).count();
        for at in 0..words.len() {
            for (pattern, constraint) in HINTS {
                let Some((terms, taken)) = predicate::matched(pattern, &words[at..], names) else { continue };
                // `len({y})` needs the containers themselves, where a rule of the limits has their lengths.
                let (constraint, measured) = match constraint.strip_prefix("len({y})") {
                    Some(_) => (
                        "{y} = {z}",
                        parts.iter().filter(|part| part.is_container()).map(Part::length).collect(),
                    ),
                    None => (*constraint, parts.clone()),
                };
                match predicate::filled(constraint, &terms, &parts, &measured) {
                    Some(choices) if confirmed.add_all(&choices, &sentence.text) => {
                        shapes = shapes.saturating_sub(usize::from(words[at..at + taken].has(SHAPES)));
                        break;
                    }
                    // An array that is called sorted, and is not so in the examples, has some other order.
                    Some(_)
                        if constraint.contains("tree")
                            || (words[at].is("sorted") && !confirmed.says("sorted")) =>
                    {
                        is_read = false
                    }
                    _ => {}
                }
            }
        }
        is_read &= shapes == 0 || parts.iter().all(|part| !part.is_container());
    }
    is_read
}

/// Whether the word at `at` describes a shape that has not been read.
fn is_shape(words: &[Token], at: usize, names: &Names, confirmed: &Confirmed) -> bool {
    let word = &words[at];
    let is_verb = word.is("complete") && words[..at].ends_in("to");
    let is_thing = word.is("mountain") && words.has_at(at + 1, "i");
    let is_spaced =
        word.is("separated") && words[at..].has("space spaces") && confirmed.says("single-spaced");
    let is_duration = word.is("traversal") && words.has_at(at + 1, "time cost");
    let is_counted = word.is("exactly")
        && words.get(at + 2).is_some_and(|character| {
            character.kind == Kind::Quoted && confirmed.says(&format!(", \"{}\") = ", character.text))
        });
    let is_distinct = word.is("once") && words[..at].ends_in("most") && confirmed.says(" is distinct");
    // The list says what an encoded string is made of. Brackets would have to match as well.
    let is_plain = |line: &Line| {
        line.constraint.split_once(" is text of ").is_some_and(|(_, signs)| !signs.contains(['(', '[', '{']))
    };
    let is_spelled_out =
        word.is("encoded") && words.has_at(at + 1, "string") && confirmed.lines.iter().any(is_plain);
    let is_of_things = (word.is("properties") && words.has_at(at + 1, "of"))
        || (word.is("valid") && words.has_at(at + 1, "index indices prefix"));
    let is_of_story =
        word.is("full complete perfect") && !words.has("tree graph binary matrix grid square squares");
    let is_more_than_tree = word.is("additional") && words.has_at(at + 1, "edge directed");
    (word.is(SHAPES) || is_more_than_tree)
        && !is_of_things
        && !is_of_story
        && names.part(word).is_none()
        && !(is_verb || is_spaced || is_thing || is_duration || is_counted || is_distinct || is_spelled_out)
}

/// Splits "an array a, and a string s" into its phrases, each with the parameters that it names.
fn phrases<'a>(tokens: &'a [Token], names: &Names) -> Vec<(Vec<Part>, &'a [Token])> {
    let starts_phrase = |&at: &usize| tokens[at].is("and ,") && tokens.has_at(at + 1, "a an two the");
    let (mut phrases, mut start) = (Vec::new(), 0);
    for end in (0..tokens.len()).filter(starts_phrase).chain([tokens.len()]) {
        let words = &tokens[start..end];
        let mut parts = names.those(|part| words.iter().any(|word| word.text == part.path));
        if parts.is_empty() {
            parts = names.those(Part::is_container);
        } else if parts.iter().any(Part::is_container) {
            parts.retain(Part::is_container);
        }
        phrases.push((parts, words));
        start = end;
    }
    phrases
}

/// Adds the characters that an introduction gives a string, as in `소문자로 이루어진 문자열 s`.
pub(super) fn read_alphabets(sentence: &Sentence, names: &Names, confirmed: &mut Confirmed) {
    for (parts, words) in introductions(&sentence.tokens, names) {
        let Some(made) = words.find("이루어") else { continue };
        let listed = korean::meaningful(&words[..=made], names);
        let listed: Vec<Token> = listed.into_iter().filter(|word| word.kind != Kind::Symbol).collect();
        let open = confirmed.open_ended();
        let parts: Vec<Part> = parts.into_iter().filter(|part| open.contains(&part.values().path)).collect();
        if let Some(choices) = members::read(&listed, &parts, names) {
            confirmed.add_all(&choices, &sentence.text);
        }
    }
}

/// Adds what the story tells in passing: "There are n towns, and all of them are connected".
pub(super) fn read_connection(sentence: &Sentence, story: &str, names: &Names, confirmed: &mut Confirmed) {
    let tokens = &sentence.tokens;
    let says_so =
        tokens.windows(2).any(|pair| pair[0].is("are") && pair[1].is("connected")) && tokens.has("all");
    if says_so && !tokens.has("if return so such until not") && !confirmed.says("connected") {
        let words = tokens::of("the graph is connected");
        confirmed.add_all(&graphs::read(&words, story, names).unwrap_or_default(), &sentence.text);
    }
}

/// Whether a sentence belongs to a list such as "An array is good if: …", which limits nothing. `was` is the
/// answer for the sentence before.
pub(super) fn is_in_definition(tokens: &[Token], was: bool) -> bool {
    (tokens.ends_in(":") && tokens.has("if")) || (was && !tokens.has("given return example"))
}

/// The parameter that a sentence of the story seems to call distinct, as in "Each town has a unique name".
pub(super) fn called_distinct(tokens: &[Token], names: &Names) -> Option<Part> {
    let is_task = tokens
        .has("return if must should choose select pick count find given called not 반환 경우 주어 수 개수");
    let says_so = tokens.has("distinct unique permutation") || (tokens.has("모든") && tokens.ends_in("다르"));
    if is_task || !says_so {
        return None;
    }
    let mut containers = names.those(|part| part.is_container() && part.kind.dimensions() < 2);
    // A string may describe a permutation, but it is none.
    containers.retain(|part| part.kind != Type::String || tokens.has("distinct unique 다르"));
    let named = containers.iter().find(|part| tokens.has(&part.path));
    named.or(containers.first().filter(|_| containers.len() == 1 && tokens.has("each all 모든"))).cloned()
}
