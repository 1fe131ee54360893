//! Decides `any_order` for a function that returns arrays.
//!
//! "Return the answer in any order" frees the outer array. Whether it also frees the inner arrays
//! depends on what they are. A subset may be written in any order, but a permutation or a pair of
//! coordinates may not.

use std::collections::{HashMap, HashSet};

use super::typing::Call;
use judge_base::order::Order;
use judge_values::function::{AnyOrder, Type, Value, read_value};

/// Words for inner arrays that are sets.
const SETS: [&str; 8] =
    ["group", "grouped", "subset", "combination", "triplet", "quadruplet", "anagram", "component"];
/// Words for inner arrays in which each position has its own meaning.
const SEQUENCES: [&str; 19] = [
    "permutation",
    "arrangement",
    "ordering",
    "sequence",
    "subsequence",
    "subarray",
    "substring",
    "consecutive",
    "contiguous",
    "path",
    "route",
    "pair",
    "coordinate",
    "point",
    "cell",
    "position",
    "interval",
    "board",
    "traversal",
];
/// Phrases that ask for one particular order.
const FIXED_ORDER: [&str; 12] = [
    "sorted",
    "ascending",
    "descending",
    "increasing",
    "decreasing",
    "lexicograph",
    "alphabetical",
    "same order",
    "original order",
    "relative order",
    "order they",
    "order in which they",
];
/// Phrases that point inside the inner arrays, as in "the numbers within each group".
const INSIDE: [&str; 9] = [
    "within",
    "inside",
    "in each",
    "of each",
    "inner",
    "in the lists",
    "in a group",
    "in the groups",
    "and the order of",
];
/// Words for what an inner array holds.
const ITEMS: [&str; 8] = ["element", "item", "member", "number", "integer", "value", "string", "word"];
/// The words after an answer such as `[[2,1]]` that say that it is right too.
const ALSO_RIGHT: [&str; 3] = ["also accepted", "also be accepted", "also a valid"];

/// What the statement and the examples say about the order of the result.
#[derive(Debug, PartialEq)]
pub(crate) enum ResultOrder {
    Fixed,
    /// The outer array may be in any order. It has no inner arrays, or their order counts.
    OuterFree,
    /// The outer array may be in any order, and we cannot tell whether the inner ones may.
    InnerUnknown,
    AllFree,
}

impl ResultOrder {
    /// `prose` is the whole statement in lower case.
    pub(crate) fn of(prose: &str, answer: &Type, examples: &[Call]) -> ResultOrder {
        let freeing: Vec<&str> = prose.split(['.', '\n']).filter(|sentence| frees_order(sentence)).collect();
        if freeing.is_empty() || !matches!(answer, Type::Array(_)) {
            return ResultOrder::Fixed;
        }
        // With three levels, the innermost arrays are records such as `[x, y]`.
        if answer.dimensions() != 2 || examples.iter().any(has_one_set_in_two_orders) {
            return if answer.dimensions() > 2 { ResultOrder::InnerUnknown } else { ResultOrder::OuterFree };
        }
        let task = what_is_asked(prose);
        if FIXED_ORDER.iter().any(|phrase| task.contains(phrase)) {
            return ResultOrder::OuterFree;
        }
        let frees_inside = |sentence: &&str| {
            let is_about_items = sentence.contains("order of") || has_noun(sentence, &ITEMS);
            is_about_items
                && INSIDE.iter().any(|phrase| sentence.contains(phrase))
                && !sentence.contains(" but ")
        };
        if freeing.iter().any(frees_inside) || accepts_other_inner_order(prose, examples) {
            ResultOrder::AllFree
        } else if has_noun(&task, &SEQUENCES) || examples.iter().any(returns_rows_of_an_argument) {
            ResultOrder::OuterFree
        } else if has_noun(&task, &SETS) || examples.iter().any(regroups_an_argument) {
            ResultOrder::AllFree
        } else {
            ResultOrder::InnerUnknown
        }
    }

    pub(crate) fn any_order(&self) -> AnyOrder {
        match self {
            ResultOrder::Fixed => AnyOrder::No,
            ResultOrder::OuterFree | ResultOrder::InnerUnknown => AnyOrder::Outer,
            ResultOrder::AllFree => AnyOrder::Deep,
        }
    }
}

fn frees_order(sentence: &str) -> bool {
    let is_free = sentence.contains("in any order")
        || (sentence.contains("order")
            && ["does not matter", "doesn't matter", "do not matter"]
                .iter()
                .any(|words| sentence.contains(words)));
    // "You may do the operations in any order" is not about the result.
    let is_about_result = ["return", "answer", "output"].iter().any(|word| sentence.contains(word))
        || (sentence.contains("order of the") && has_noun(sentence, &SETS));
    is_free && is_about_result
}

/// The text above the examples, without clauses such as "Given a sorted array," that describe the input.
fn what_is_asked(prose: &str) -> String {
    let task = prose.split("example 1").next().unwrap_or_default();
    let mut asked = String::new();
    for sentence in task.split(['.', '\n']) {
        let is_about_input =
            ["given ", "you are given "].iter().any(|start| sentence.trim_start().starts_with(start));
        let verb = ["return", "find", "group ", "split"].iter().filter_map(|verb| sentence.find(verb)).min();
        asked += if is_about_input { verb.map_or("", |at| &sentence[at..]) } else { sentence };
        asked.push('.');
    }
    asked
}

/// Whether the text has one of the nouns, in the singular or the plural.
fn has_noun(text: &str, nouns: &[&str]) -> bool {
    let mut words = text.split(|character: char| !character.is_alphabetic());
    words.any(|word| nouns.contains(&word.strip_suffix('s').unwrap_or(word)))
}

/// The inner arrays of a value, each item as text. It is empty for any other kind of value.
fn rows(value: &Value) -> Vec<Vec<String>> {
    let Value::List(rows) = value else { return Vec::new() };
    rows.iter().filter_map(items).collect()
}

fn items(value: &Value) -> Option<Vec<String>> {
    let Value::List(items) = value else { return None };
    Some(items.iter().map(Value::to_string).collect())
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.order();
    items
}

/// An answer with both `[1, 2]` and `[2, 1]` shows that these two differ.
fn has_one_set_in_two_orders((_, answer): &Call) -> bool {
    let different: HashSet<Vec<String>> = rows(answer).into_iter().collect();
    let sets: HashSet<Vec<String>> = different.iter().cloned().map(sorted).collect();
    sets.len() < different.len()
}

/// Whether the answer only picks rows of an argument, as "the k closest points" does.
fn returns_rows_of_an_argument((arguments, answer): &Call) -> bool {
    let returned = rows(answer);
    arguments.iter().any(|argument| {
        let given: HashSet<Vec<String>> = rows(argument).into_iter().collect();
        !returned.is_empty() && returned.iter().all(|row| given.contains(row))
    })
}

/// Whether the answer deals the items of an argument into groups of different sizes, and some group
/// does not keep the argument's order. The example's author then cared for no order inside a group.
fn regroups_an_argument((arguments, answer): &Call) -> bool {
    let groups = rows(answer);
    let has_different_sizes = groups.iter().any(|group| group.len() != groups[0].len());
    let dealt = sorted(groups.concat());
    let is_regrouped = |given: Vec<String>| {
        let positions: HashMap<&String, usize> = given.iter().zip(0..).collect();
        let keeps_order = |group: &Vec<String>| group.iter().map(|item| positions.get(item)).is_sorted();
        !groups.iter().all(keeps_order) && sorted(given.clone()) == dealt
    };
    has_different_sizes && arguments.iter().filter_map(items).any(is_regrouped)
}

/// Whether an explanation such as "[[3,1]] is also accepted" reorders the inside of an example's answer.
fn accepts_other_inner_order(prose: &str, examples: &[Call]) -> bool {
    let as_sets = |rows: &[Vec<String>]| sorted(rows.iter().cloned().map(sorted).collect());
    let mut answers: HashMap<Vec<Vec<String>>, Vec<Vec<String>>> = HashMap::new();
    for (_, answer) in examples {
        // `prose` is in lower case, so the answers must be too.
        let answer = rows(&read_value(&answer.to_string().to_lowercase()).unwrap_or(Value::Null));
        answers.insert(as_sets(&answer), sorted(answer));
    }
    for line in prose.lines().filter(|line| ALSO_RIGHT.iter().any(|words| line.contains(words))) {
        let Some((start, end)) = line.find("[[").zip(line.rfind("]]")) else { continue };
        let Some(Ok(other)) = line.get(start..end + 2).map(read_value) else { continue };
        let other = rows(&other);
        if answers.get(&as_sets(&other)).is_some_and(|answer| *answer != sorted(other)) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::ResultOrder::{AllFree, Fixed, InnerUnknown, OuterFree};
    use super::*;

    #[test]
    fn inner_arrays_are_free_only_where_they_are_sets() {
        let plain = ("[5, 6, 7]", "[[5, 6], [6, 7]]");
        for (task, (argument, answer), order) in [
            ("Return all subsets.", plain, Fixed),
            ("Return all subsets, in any order.", plain, AllFree),
            ("Given a sorted array, return its combinations in the range, in any order.", plain, AllFree),
            ("Group the words by length. Return the answer in any order.", plain, AllFree),
            ("The order of the groups and of the numbers within each group does not matter.", plain, AllFree),
            ("Return the pairs in any order.\nExample 1:\n[[6,5],[6,7]] is also accepted.", plain, AllFree),
            ("Share out the numbers. Return them in any order.", ("[7, 6, 5]", "[[5, 7], [6]]"), AllFree),
            ("Return the pairs in any order.\nExample 1:\n[[6,7],[5,6]] is also accepted.", plain, OuterFree),
            ("Return all permutations in any order.", plain, OuterFree),
            ("Return the coordinates of each group in any order.", plain, OuterFree),
            ("Return the groups in any order. Each group must be sorted.", plain, OuterFree),
            ("Return all combinations in any order.", ("[1, 2]", "[[1, 2], [2, 1]]"), OuterFree),
            ("Return the largest group in any order.", ("[[1, 2], [3, 4]]", "[[3, 4]]"), OuterFree),
            ("Return the results in any order.", plain, InnerUnknown),
        ] {
            let example = (vec![read_value(argument).unwrap()], read_value(answer).unwrap());
            assert_eq!(
                ResultOrder::of(&task.to_lowercase(), &Type::Int.in_arrays(2), &[example]),
                order,
                "{task}"
            );
        }
    }

    #[test]
    fn only_an_array_of_arrays_has_an_inner_order() {
        let of = |dimensions| {
            ResultOrder::of("return the groups in any order", &Type::Int.in_arrays(dimensions), &[])
        };
        assert_eq!([0, 1, 2, 3].map(of), [Fixed, OuterFree, AllFree, InnerUnknown]);
    }
}
