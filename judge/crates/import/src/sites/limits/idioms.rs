//! English limits that do not split into a subject and a predicate, and phrases that stand for a term.

use super::confirmed::Choice;
use super::parts::{Names, Part};
use super::predicate::{self, Rule};
use super::tokens::{self, Kind, Token, Tokens};
use judge_values::function::Type;

/// Each pattern is a whole clause without its articles. `{tree}` is each tree among the parameters.
/// Where `constraints` has no word for a limit, the line allows fewer inputs than the statement does.
const IDIOMS: &[Rule] = &[
    ("# divides #", "{1} % {0} = 0"),
    ("# is|equals equal? to? one? element|value of|in #", "{0} in {1}"),
    ("each|every character|letter|element|value occurs|appears at most once in #", "{0} is distinct"),
    ("no character|letter|element|value occurs|appears more than once in #", "{0} is distinct"),
    (
        "# contains every|each|all integer|integers|number|numbers from # to # exactly once",
        "{1} ≤ {0} ≤ {2}; len({0}) = {2} - ({1}) + 1; {0} is distinct",
    ),
    ("there is|exists at least one element|index i where|such that? # = #", "count({0}, {1}) ≥ 1"),
    (
        "there are at most # unique|distinct|different values|elements|integers in #",
        "max({1}) - min({1}) < {0}",
    ),
    ("there are|will be? at most two|2 digits after decimal point in #", "{0} is decimal with 2 places"),
    ("half of integers|numbers|elements in|of # are even|odd", "2 * sum({0} % 2) = len({0})"),
    (
        "depth|height of binary? tree will|does not exceed #",
        "len({tree}) ≤ {0} || generate only len({tree}) ≤ {0}",
    ),
    (
        "depth|height of binary? tree is|will be? in range [ 1 , # ]",
        "1 ≤ len({tree}) ≤ {0} || generate only 1 ≤ len({tree}) ≤ {0}",
    ),
    ("there is exactly one cell|element|index with|where # = #", "count({0}, {1}) = 1"),
    ("no word|value|element|string|integer is? present|appears|occurs in both # and #", "{1} not in {0}"),
    // The root of a tree has the parent -1.
    ("0 ≤ # ≤ # for all? i ≥ 1", BUT_THE_ROOT),
    ("0 ≤ # ≤ # for all? i !=|> 0", BUT_THE_ROOT),
    ("0 ≤ # ≤ # for all? i in [ 1 , # ]", BUT_THE_ROOT),
    ("0 ≤ # < # for all? i ≥ 1", "first({0}) = -1; min(0, i - 1) ≤ {0} < {1}"),
    (
        "array? # represents|forms valid? tree rooted? at? node? 0?",
        "first({0}) = -1; min(0, i - 1) ≤ {0}[i] < i",
    ),
    ("# ≤ # ≤ # or # = #", "min({0}, {4}) ≤ {1} ≤ max({2}, {4})\nrequire {0} ≤ {1} ≤ {2} or {1} = {4}"),
    ("there is|exists|exist some? node in tree where|with # = #", "require {1} in {tree}"),
    (
        "there is at least one? common string|element|value|integer between # and #",
        "require count({0}[i] in {1}) ≥ 1",
    ),
    (
        "frequency of each element|value|integer is in range [ 1 , # ]",
        "require count({list}, {list}[i]) ≤ {0}",
    ),
    ("# and # consist|have of? same number of digits", "require len(str({0})) = len(str({1}))"),
    ("# is same for each|every row i?", "require {0} = {first}"),
    ("length of each word in # is in range [ # , # ]", "require {1} ≤ len(words({0})[i]) ≤ {2}"),
    ("length of each word in # is at most #", "require len(words({0})[i]) ≤ {1}"),
    ("each node in linked? list|tree has # ≤ # ≤ #", "{0} ≤ {1} ≤ {2}"),
    ("each node value is between|in range? [ # ,|- # ]", "{0} ≤ Node.val ≤ {1}"),
    ("# = # or # ≤ # ≤ #", "{1} ≤ {0} ≤ {4}; ({0} - ({1})) * ({3} - ({2})) ≥ 0"),
];

const BUT_THE_ROOT: &str = "first({0}) = -1; min(0, i - 1) ≤ {0} ≤ {1}";

const NUMBER_WORDS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// The lines that a whole clause stands for. They are none if it limits nothing.
pub(super) fn read(clause: &[Token], story: &str, names: &Names) -> Option<Vec<Choice>> {
    let words: Vec<Token> =
        clause.iter().filter(|word| !word.is("the a an") || names.part(word).is_some()).cloned().collect();
    for (pattern, constraint) in IDIOMS {
        let Some((terms, _)) = predicate::matched(pattern, &words, names).filter(|(_, n)| *n == words.len())
        else {
            continue;
        };
        let line = predicate::with_terms(constraint, &terms);
        let line =
            line.replace("{first}", &terms.first().map_or(String::new(), |term| term.replace("[i]", "[0]")));
        let lists = names.those(|part| part.kind.dimensions() == 1);
        let line = if let [list] = &lists[..] { line.replace("{list}", &list.path) } else { line };
        if !line.contains("{tree}") {
            return Some(vec![vec![line]]);
        }
        return for_each(names, Type::TreeNode, |tree| line.replace("{tree}", tree));
    }
    if words.has("leading") && words.has("zero zeros zeroes") && words.has("no not") && !words.has("and") {
        // An `int` cannot have a leading zero anyway.
        if names.those(Part::is_container).is_empty() {
            return Some(Vec::new());
        }
        return for_each(names, Type::ListNode, |list| {
            // Some problems keep the digits in reverse.
            let end = if story.contains("reverse order") { "last" } else { "first" };
            format!("{end}({list}) ≥ min(1, len({list}) - 1)")
        });
    }
    // `n == grid.length` is about something that the solution builds, if no parameter has a length.
    let is_of_result = matches!(&words[..], [name, sign, length]
        if sign.is("=") && names.part(name).is_some() && length.text.ends_with(".length"));
    if is_of_result && names.those(Part::is_container).is_empty() {
        return Some(Vec::new());
    }
    distinct_columns(&words, names).map(|line| vec![vec![line]])
}

fn for_each(names: &Names, kind: Type, line: impl Fn(&str) -> String) -> Option<Vec<Choice>> {
    let parts = names.those(|part| part.kind == kind);
    Some(parts.iter().map(|part| line(&part.path).split(" || ").map(str::to_owned).collect()).collect())
        .filter(|_| !parts.is_empty())
}

/// Reads "All the sizes (h, w) are distinct". The rows may have more columns than these.
fn distinct_columns(words: &[Token], names: &Names) -> Option<String> {
    let open = words.find("( [")?;
    let close = words.closing(open)?;
    let column = |name: &Token| names.part(name).filter(|part| part.depth() == 2).map(|part| part.path);
    let columns: Vec<String> =
        words[open + 1..close].without(",").iter().map(column).collect::<Option<_>>()?;
    let mut claim = words[close + 1..].without("are is pairwise all in of");
    claim.retain(|word| names.part(word).is_none_or(|part| part.depth() > 0));
    let is_distinct = claim.len() == 1 && claim.has("distinct unique") && !words.has("no not");
    (is_distinct && columns.len() > 1).then(|| format!("({}) is distinct", columns.join(", ")))
}

/// Whether the statement itself says that a claim follows from its other limits.
pub(super) fn is_consequence(tokens: &[Token]) -> bool {
    let words = tokens.without("the given");
    words.windows(2).any(|pair| pair[0].is("under for with") && pair[1].is("constraints"))
}

/// Puts a name or a term in the place of each phrase that stands for one. `story` is in lower case.
pub(super) fn replace_phrases(tokens: &mut Vec<Token>, story: &str, names: &Names) {
    let mut at = 0;
    while at < tokens.len() {
        if let Some((meaning, taken)) = phrase(tokens, at, story, names) {
            tokens.splice(at..at + taken, tokens::of(&meaning));
        }
        at += 1;
    }
}

/// What the phrase that starts at `at` stands for, and its number of tokens.
fn phrase(tokens: &[Token], at: usize, story: &str, names: &Names) -> Option<(String, usize)> {
    let (before, rest) = tokens.split_at(at);
    let mut terms = vec![
        ("the maximum|largest element|value|integer|number in|of #", "max({0})"),
        ("the minimum|smallest element|value|integer|number in|of #", "min({0})"),
        (
            "the? number of unique|distinct|different elements|values|integers|characters|letters|words? in|of #",
            "different({0})",
        ),
    ];
    if story.contains("single space") {
        terms.push(("the number of words in #", "(count({0}, \" \") + 1)"));
    }
    let whole = names.those(Part::is_container).first().map(|only| format!("different({})", only.path));
    if let Some(whole) = whole.as_deref().filter(|_| names.those(Part::is_container).len() == 1) {
        terms.push(("the number of unique|distinct|different elements|values|integers in the array", whole));
        terms.push(("the number of unique|distinct #", whole));
    }
    for (pattern, term) in terms {
        if let Some((parts, taken)) = predicate::matched(pattern, rest, names) {
            return Some((predicate::with_terms(term, &parts), taken));
        }
    }
    let word = rest.first().filter(|word| word.is_latin() && names.part(word).is_none())?;
    if let Some(index) = NUMBER_WORDS.iter().position(|number| word.is(number)) {
        let counts_character = rest.get(1).is_some_and(|next| next.kind == Kind::Quoted);
        return counts_character.then(|| ((index + 2).to_string(), 1));
    }
    let meant = names.those(|part| {
        (part.is_array() && word.text.strip_suffix('s') == Some(&part.path))
            || (part.is_grid() && word.is("grid matrix board"))
    });
    match &meant[..] {
        [only] if before.ends_in("the") => Some((only.path.clone(), 1)),
        _ => None,
    }
}
