//! The grammar of English limits.

use super::parts::{Names, Part};
use super::predicate::{self, Rule};
use super::terms;
use super::tokens::{Kind, SIGNS, Token, Tokens};
use judge_values::function::Type;

pub(super) const VERBS: &str = "is are will consist consists contain contains has have does do must only can cannot may could \
    represent represents appear appears exist exists occur occurs start starts end ends form forms";
/// These words change nothing in a predicate.
const FILLERS: &str = "is are will be must does do has have a an the of only either both all also always any guaranteed \
    in order english integer integers value values number numbers element elements string strings character characters \
    array pairwise inclusive given already node nodes representing cell cells on among sequence";
/// What "the values of `a`" may be called.
const ITEMS: &str = "value values integer integers number numbers element elements string strings word words \
    entry entries id ids";

/// What a sentence may start with before its claim.
const LEAD_INS: [&str; 4] = [
    "note|also? :|,? that? it|you is|are also? guaranteed that?",
    "note? :? the? input|inputs|test|tests|testcases cases|data? is|are|will|has? be|been? generated|guaranteed in? such|so? a? way? that",
    "note? :? you|we may|can always|also? assume that?",
    "note that",
];

/// A text that is a number within bounds. Another line may have given its characters or its length already.
const NUMERAL: &str = "{t} is text of \"0-9\"\n{t} has no leading zero\nrequire {0} ≤ int({t}) ≤ {1} \
    || {t} has no leading zero\nrequire {0} ≤ int({t}) ≤ {1}";

pub(super) const RULES: &[Rule] = &[
    ("range [ # , # ]", "{0} ≤ {v} ≤ {1}"),
    ("# or range [ # , # ]", "{0} ≤ {v} ≤ {2}; ({v} - ({0})) * ({v} - ({1})) ≥ 0 || {1} ≤ {v} ≤ {2}"),
    ("permutation|permutations [ # , # , # , . . . ,? # ]", "{0} ≤ {v} ≤ {3}; {a} is a permutation"),
    ("permutation|permutations [ # , # , . . . ,? # ]", "{0} ≤ {v} ≤ {2}; {a} is a permutation"),
    ("permutation from|range? [? # to|, # ]?", "{0} ≤ {v} ≤ {1}; {a} is a permutation"),
    ("between|from # and|to #", "{0} ≤ {v} ≤ {1}"),
    ("between [ # , # ]", "{0} ≤ {v} ≤ {1}"),
    ("not start|begin with #", "{t}[0] != {0}"),
    ("start|starts|begin|begins with #", "{t}[0] = {0}"),
    ("end|ends with #", "{t}[-1] = {0}"),
    ("exactly # # and # #", "count({x}, {1}) = {0}; count({x}, {3}) = {2}"),
    ("exactly # #", "count({x}, {1}) = {0}"),
    ("at most # #", "count({x}, {1}) ≤ {0}"),
    ("at least # #", "count({x}, {1}) ≥ {0}"),
    ("at most one #", "count({x}, {0}) ≤ 1"),
    ("at least two #", "count({x}, {0}) ≥ 2"),
    ("at least three #", "count({x}, {0}) ≥ 3"),
    ("power|powers 2|two", predicate::POWER_OF_TWO),
    ("one # , # ,? and #", "count({x}, {0}) = 1; count({x}, {1}) = 1; count({x}, {2}) = 1"),
    ("appears? as? subsequence within? #", "require {x} is a subsequence of {0}"),
    ("# , # ,? or range [ # , # ]", "{0} ≤ {v} ≤ {3}\nrequire {v} in {{0}, {1}} or {2} ≤ {v}"),
    ("represents? range [ # , # ]", NUMERAL),
    ("represents? positive", "{t} is text of \"0-9\"\n{t}[0] != \"0\" || {t}[0] != \"0\""),
    ("represents|valid? between # and #", NUMERAL),
    ("substring #", "{x} is a substring of {0}"),
    ("at least two different|distinct", "min({x}) != max({x})"),
    ("at least one word", "count({t}, \" \") < len({t})"),
    ("at least one #", "count({x}, {0}) ≥ 1"),
    ("exactly one #", "count({x}, {0}) = 1"),
    ("at most #", "{v} ≤ {0}"),
    ("at least #", "{0} ≤ {v}"),
    ("less|smaller than or equal to? #", "{v} ≤ {0}"),
    ("greater|larger than or equal to? #", "{0} ≤ {v}"),
    ("strictly? less|smaller than #", "{v} < {0}"),
    ("strictly? greater|larger than #", "{0} < {v}"),
    ("not|never exceed #", "{v} ≤ {0}"),
    ("not empty", "1 ≤ len({x})"),
    ("nonempty", "1 ≤ len({x})"),
    ("positive", "1 ≤ {v}"),
    ("nonnegative", "0 ≤ {v}"),
    ("even length", "len({x}) % 2 = 0"),
    ("even", "{v} % 2 = 0"),
    ("odd", "{v} % 2 = 1"),
    ("multiple|divisible by? #", "{v} % {0} = 0"),
    ("same|equal length", "len({y}) = len({z})"),
    ("same|equal length", "len({g}[i]) = len({g}[0])"),
    ("unique|distinct|different", "{y} != {z}"),
    ("unique|distinct words|points|pairs|coordinates?", "{a} is distinct"),
    ("unique|distinct", "{c} has distinct cells"),
    ("no|not contain? duplicate|duplicates|repeated point|points|pairs?", "{a} is distinct"),
    ("sorted increasing|ascending|nondecreasing #", "{0} is sorted"),
    ("sorted by # ascending|increasing|nondecreasing?", "{0} is sorted"),
    ("form|forms? sorted? strictly increasing|ascending", "{a} is increasing"),
    ("sorted? strictly decreasing|descending", "{a} is decreasing"),
    ("sorted? descending|decreasing|nonincreasing", "{a} is sorted descending"),
    ("sorted? ascending|increasing|nondecreasing", "{a} is sorted"),
    ("sorted", "{a} is sorted"),
    ("binary search tree", "{x} is a binary search tree"),
    ("bst", "{x} is a binary search tree"),
    ("binary", "{t} is text of \"01\""),
    ("permutation n", "{a} is a permutation"),
    ("permutation #", "{x} is a permutation of {0}"),
    (
        "no|not|cannot contain? leading zero|zeros|zeroes|0 ,? except? for? zero|0? itself?",
        "{x} has no leading zero || {i}[0] != \"0\" || {x}[0] != 0",
    ),
    ("no|not contain? leading or|and|nor trailing spaces", "{t} is trimmed"),
    ("without leading or|and trailing spaces", "{t} is trimmed"),
    ("format|form #", "{t} has the form {0}"),
    ("# format", "{t} has the form {0}"),
    ("subset #", "{x} is a subset of {0}"),
    ("anagram #", "{x} is an anagram of {0}"),
    ("words? to? separated by single|one|exactly one? space", "{t} is single-spaced"),
    ("not exist|appear|within|present #", "{i} not in {0}"),
    ("occur|occurs|appear|appears at least once #", "{i} in {0} || count({0}, {i}) ≥ 1"),
    ("exist|exists|appear|appears|from|within|present #", "{i} in {0}"),
    ("not equal? to? #", "{v} != {0}"),
    ("equal|equals to? #", "{v} = {0}"),
    ("not equal|same", "{y} != {z}"),
    ("equal|same", "len({g}[i]) = len({g}[0])"),
    ("anagrams each other", "{y} is an anagram of {z}"),
    ("anagrams each other", "require sorted({g}[i]) = sorted({g}[0])"),
    ("not contain # as one its digits", "require str({0})[0] not in str({v})"),
    ("not contain # or #", "require {0}, {1} not in {t}"),
    ("not contain #", "count({x}, {0}) = 0"),
    ("single|one space between consecutive|adjacent? words", "{t} is single-spaced and trimmed"),
];

/// The words of a predicate that a rule must read.
pub(super) fn meaningful(tokens: &[Token], names: &Names) -> Vec<Token> {
    let mut words: Vec<Token> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        // In "digits from '0' to '4'" and "equal to either 'a' or 'b'", only the members matter.

        let starts_digits = token.is("from")
            && tokens[..at].ends_in("digit digits letters letter character characters")
            && tokens[at + 1..]
                .without("the string")
                .first()
                .is_some_and(|next| next.as_character().is_some() || next.kind == Kind::Quoted);
        if starts_digits
            || (token.is("from set") && tokens[at..].has("{") && tokens.has("set"))
            || (tokens.has("either")
                && token.is("equal to")
                && !tokens.has("than")
                && tokens[at..].has("either"))
        {
            continue;
        }
        // A parameter may have the name of a filler, such as `order`.
        let is_last_name =
            (at + 1 == tokens.len() || tokens[..at].ends_in("the")) && names.part(token).is_some();
        // In "x exists in the tree", the tree is a parameter.
        if let [nodes] = &names.those(Part::is_nodes)[..]
            && token.is("tree bst list")
            && tokens[..at].has("in")
        {
            words.retain(|word| !word.is("original one linked"));
            words.extend(if words.is_empty() { Some(Token::new("within", Kind::Word)) } else { None });
            words.push(Token::new(&nodes.path, Kind::Word));
            continue;
        }
        let place =
            tokens[at + 1..].iter().find(|next| !next.is("the array list") || names.part(next).is_some());
        if token.is("list")
            && tokens.get(at + 1).is_some_and(|next| next.is("of") || names.part(next).is_some())
        {
            continue;
        }
        if token.is("in") && place.and_then(|next| names.part(next)).is_some_and(|part| part.is_array()) {
            if words.is_empty() || words.ends_in("not") {
                words.push(Token::new("within", Kind::Word));
            }
        } else if is_last_name
            || !(token.is(FILLERS)
                || (token.is("to") && (tokens.has_at(at + 1, "be") || tokens[..at].ends_in("guaranteed"))))
        {
            words.push(token.clone());
        }
    }
    words
}

pub(super) fn without_lead_in<'a>(tokens: &'a [Token], names: &Names) -> &'a [Token] {
    let lead_in = LEAD_INS.iter().find_map(|pattern| predicate::matched(pattern, tokens, names));
    &tokens[lead_in.map_or(0, |(_, taken)| taken)..]
}

pub(super) fn clauses(tokens: &[Token], names: &Names) -> Vec<Vec<Token>> {
    let tokens = without_lead_in(tokens, names);
    let equations = tokens.split_at_each(",");
    if equations.iter().all(|piece| piece.len() == 3 && piece.has_at(1, "=")) {
        return equations.into_iter().map(<[Token]>::to_vec).collect();
    }
    let mut clauses: Vec<Vec<Token>> = vec![Vec::new()];
    for (at, token) in tokens.iter().enumerate() {
        // An `and` between two pieces that both have a verb ends a clause.
        let is_whole = |piece: &[Token]| piece.without("only start end").has(VERBS) || piece.has(SIGNS);
        let current = clauses.last_mut().expect("there is a clause from the start");
        // In "x, and both y and z are true", the second `and` is within the subject.
        let pieces = 1 + usize::from(tokens.has_at(at + 1, "both"));
        let next: Vec<&[Token]> = tokens[at + 1..].split(|token| token.is("and")).take(pieces).collect();
        let is_joint = token.is("and") && !tokens[..at].ends_in("if");
        if is_joint && is_whole(current) && is_whole(&next.concat()) {
            *current = current[..current.len() - usize::from(current.ends_in(","))].to_vec();
            clauses.push(Vec::new());
        } else {
            current.push(token.clone());
        }
    }
    clauses
}

/// Whether a clause only allows something, asks a question, or says what a value means.
pub(super) fn explains(clause: &[Token], sentence: &[Token]) -> bool {
    // "It is guaranteed that the end can be reached" allows nothing.
    let is_promised = sentence.has("guaranteed generated assume");
    let allows = !is_promised
        && clause.has("may can could might")
        && !clause.has("not no only all each every always at stored");
    let means = clause.has("denotes denote indicates means") && !clause.has("valid always guaranteed ≤ <");
    let asks = sentence.has_at(0, "if") && sentence.has("return") && !is_promised;
    // The lines below such a heading are read without it, and so say more.
    let is_heading = clause.ends_in(":") && (clause.len() == 1 || clause.has_at(0, "for if"));
    let frees =
        clause.windows(3).any(|words| words[0].is("may might") && words[1].is("not") && words[2].is("be"))
            && clause.has("connected sorted distinct unique");
    let is_tolerance = clause.has("answer answers") && clause.has("accepted") && clause.has("within");
    is_tolerance
        || is_heading
        || frees
        || allows
        || means
        || asks
        || clause.ends_in("?")
        || (clause.has("necessarily") && clause.has("not"))
}

/// The table that a clause such as "No two points are the same" is about.
pub(super) fn distinct_rows(clause: &[Token], names: &Names) -> Option<Part> {
    let has_start = clause.has_at(0, "no") && clause.has_at(1, "two");
    let is_of_whole = clause.ends_in("same point position location coordinates") && clause.has("same");
    let tables = names.those(|part| part.kind.dimensions() == 2);
    if has_start && is_of_whole && tables.len() == 1 { tables.into_iter().next() } else { None }
}

/// Splits a clause into what it is about and what it says. There are no parts if it does not name them,
/// as in "There are no leading spaces".
pub(super) fn subject(clause: &[Token], names: &Names) -> Option<(Vec<Part>, Vec<Token>)> {
    // `start` and `end` are often names.
    let verb = (0..clause.len()).find(|&at| clause[at].is(VERBS) && names.part(&clause[at]).is_none())?;
    let (words, predicate) = (&clause[..verb], clause[verb..].to_vec());
    let whole_term = terms::term(words, names).filter(|(_, taken)| *taken == words.len() && *taken > 2);
    if let Some((term, _)) = whole_term {
        return Some((vec![Part::new(format!("({term})"), Type::Long)], predicate));
    }
    if let [single] = &names.those(|part| !part.is_container())[..]
        && words.ends_in("value number integer")
        && words.without("the new given").len() == 1
        && words.has("new given")
    {
        return Some((vec![single.clone()], predicate));
    }
    // In "the words in s", only the name after `in` is meant, even if `words` is a parameter too.
    let mut owner = words.iter().rposition(|word| word.is("of in")).map_or(0, |at| at + 1);
    // In "each `u` in `edges`", the first name is a part of the second.
    let is_within = |at: &usize| names.part(&words[*at]).is_some_and(|part| part.depth() > 0);
    let words = match (0..owner).find(is_within) {
        Some(inner) if words[owner..].iter().any(|word| names.part(word).is_some()) => {
            owner = inner;
            &words[..=inner]
        }
        _ => words,
    };
    let mut parts: Vec<Part> = words[owner..].iter().filter_map(|word| names.part(word)).collect();
    // The statement names the columns of `a` only, and then speaks of "each `x` in `b`".
    if let ([column], Some(table)) = (&mut parts[..], clause[..verb].last().and_then(|last| names.part(last)))
        && table.is_grid()
        && table.depth() == 0
    {
        column.path = column.path.replacen(column.parameter(), &table.path, 1);
    }
    let is_known = |word: &Token| {
        word.is(ITEMS)
            || word.is("the all each every both of in and , ( ) [ ] there given input array length lengths character characters letters")
            || word.is("node nodes tree trees binary linked list lists pair pairs tuples points edges")
            || word.is("coordinates positions time sum total a with also always tokens initial set position cell cells")
|| (word.is("digits") && words.has("array"))
    };
    // In "every city in `route`", any noun means the items.
    let noun = 1 + usize::from(words.has_at(1, "the"));
    let has_own_noun = words.has_at(0, "each every all")
        && owner == noun + 2
        && !words.has_at(
            noun,
            "pair pairs subarray substring prefix suffix row rows column columns digit digits word words",
        )
        && parts.iter().all(Part::is_array);
    if !words.iter().enumerate().all(|(at, word)| {
        is_known(word) || (at >= owner && names.part(word).is_some()) || (has_own_noun && at == noun)
    }) {
        return None;
    }
    let is_count = words.windows(2).any(|pair| pair[0].is("number") && pair[1].is("of"));
    if words.has("( [") && parts.len() > 1 {
        // The pairs `(a, b)` are the rows that have those columns.
        parts = vec![names.exactly(parts[0].parameter())?.clone()];
    } else if parts.is_empty() && words.has("node nodes tree trees list lists") {
        let is_other =
            |part: &Part| words.has(if part.kind == Type::TreeNode { "list lists" } else { "tree trees" });
        parts = names.those(|part| part.is_nodes() && !is_other(part));
    } else if parts.is_empty() && words.has("string strings") {
        parts = names.those(Part::holds_text).iter().map(Part::values).collect();
    } else if parts.is_empty() && words.has("pairs points coordinates positions") {
        parts = names.those(|part| part.kind.dimensions() == 2);
    } else if (words[..owner].has(ITEMS) || has_own_noun) && !is_count && !words.has("length lengths") {
        // The integers of a string are written in it, and a description cannot reach them.
        if parts.iter().any(|part| part.holds_text() && !part.is_array() && !words.has("words")) {
            return None;
        }
        let items = |part: &Part| {
            // The entries of `pairs` are its rows, but those of `grid` are its cells.
            if part.kind.dimensions() > 1
                && part.path.ends_with('s')
                && words.has("elements entries")
                && predicate.has("unique distinct")
            {
                part.clone()
            } else if part.kind.dimensions() > 1 {
                part.values()
            } else {
                Part { is_within_row: true, ..part.item() }
            }
        };
        parts = parts.iter().map(|part| if part.is_array() { items(part) } else { part.clone() }).collect();
    }
    // "`a[i]` is sorted" is about the values within each row.
    if predicate.has("sorted increasing decreasing unique distinct duplicate duplicates")
        && !predicate.has("by")
        && !clause.has("are")
    {
        let is_row = |part: &Part| {
            part.is_array()
                && part.depth() > 0
                && (predicate.has("sorted increasing") || !predicate.has("is"))
        };
        parts =
            parts.iter().map(|part| if is_row(part) { part.named_items() } else { part.clone() }).collect();
    }
    if predicate.has("consists contains") && predicate.has("integers values") {
        parts = parts
            .iter()
            .map(|part| if part.kind.dimensions() > 1 { part.values() } else { part.clone() })
            .collect();
    }
    if words.has("sum total") {
        let total = |part: &Part| {
            let summed = if words.has("length lengths") { part.values().length() } else { part.values() };
            format!("sum({})", summed.spelled())
        };
        // The total of two arrays is one sum.
        let totals: Vec<String> = parts.iter().map(total).collect();
        parts = match &totals[..] {
            [] => Vec::new(),
            [only] => vec![Part::new(only.clone(), Type::Long)],
            _ => vec![Part::new(format!("({})", totals.join(" + ")), Type::Long)],
        };
    } else if is_count && words[..owner].has("edges") {
        // The rows of an adjacency list hold the edges.
        let total = |part: &Part| Part::new(format!("sum({})", part.item().length().spelled()), Type::Long);
        parts = parts.iter().map(total).collect();
    } else if is_count || words.has("length lengths") {
        if words.has("word words") && parts.iter().any(|part| !part.is_array()) {
            return None;
        }
        parts = parts.iter().map(Part::length).collect();
    }
    if parts.is_empty() && !words.is_empty() && !words.has("there input array") {
        return None;
    }
    Some((parts, predicate))
}
