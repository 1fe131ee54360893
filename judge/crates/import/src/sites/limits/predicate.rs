//! Reads what a clause says about its subjects, by the rules of `korean` or `english`.
//!
//! Every word must be read by a rule, or be known to mean nothing. A limit that is half understood would
//! give invalid inputs, so one word that is left over makes the whole clause unread.

use super::confirmed::Choice;
use super::members;
use super::parts::{Names, Part};
use super::terms;
use super::tokens::{Kind, Token, Tokens};
use super::{english, korean};
use judge_values::function::Type;

/// A pattern, and the constraint that it stands for.
///
/// In the pattern, `#` is a term, `a|b` is either word, and `?` marks a word that may be missing.
/// In the constraint, ` || ` separates spellings to try in turn. These are filled in for each subject:
///
/// | | |
/// |---|---|
/// | `{0}`, `{1}` | The terms |
/// | `{x}` | The subject itself |
/// | `{v}` | The subject as a number: its values, or its length after a word such as "length" |
/// | `{i}` | The numbers or strings in the subject |
/// | `{t}` | The subject's strings |
/// | `{a}` | The array or column whose items the subject means |
/// | `{g}` | The grid that the subject is, or whose rows it measures |
/// | `{c}` | The grid whose cells the subject is |
/// | `{y}`, `{z}` | Two of the subjects, for each pair of them |
///
/// A rule is passed over if the subject has no such thing.
pub(super) type Rule = (&'static str, &'static str);

/// A length has no set of values, so it is said to divide a large power.
pub(super) const POWER_OF_TWO: &str = "{v} in {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, \
    32768, 65536, 131072, 262144, 524288, 1048576} || 2^30 % {v} = 0";

const LENGTH_WORDS: &str = "길이 크기 length";

/// The lines that the predicate stands for. They are none if it only repeats the subjects' type.
pub(super) fn read(tokens: &[Token], subjects: &[Part], names: &Names) -> Option<Vec<Choice>> {
    let (rules, words) = if names.is_korean {
        (korean::RULES, korean::meaningful(tokens, names))
    } else {
        (english::RULES, english::meaningful(tokens, names))
    };
    let mut subjects = subjects.to_vec();
    // `3개 이상` counts the items of an array, and `3글자 이상` the characters of its strings.
    let counted: Option<fn(&Part) -> Part> = match () {
        () if words.has("글자") => Some(|part| part.values().length()),
        () if words.has("개") => Some(Part::length),
        () => None,
    };
    if words.has("글자") && !subjects.iter().all(|part| part.kind.holds_text()) {
        return None;
    }
    let words = words.without("개 글자");
    let mut measured: Vec<Part> = subjects.iter().map(counted.unwrap_or(Part::clone)).collect();
    let (mut choices, mut left, mut at) = (Vec::new(), Vec::new(), 0);
    while at < words.len() {
        let applied = |(pattern, constraint): &Rule| {
            let (terms, taken) = matched(pattern, &words[at..], names)?;
            Some((filled(constraint, &terms, &subjects, &measured)?, taken))
        };
        if let Some((more, taken)) = rules.iter().find_map(applied) {
            choices.extend(more);
            at += taken;
            continue;
        }
        if words[at].is(LENGTH_WORDS) {
            measured = subjects.iter().map(Part::length).collect();
        } else {
            left.push(words[at].clone());
        }
        at += 1;
    }
    if !subjects.iter().any(Part::holds_text) {
        subjects = measured;
    }
    choices.extend(members::read(&left, &subjects, names)?);
    Some(choices)
}

/// If the tokens start with the pattern, returns its terms and the number of tokens.
pub(super) fn matched(pattern: &str, tokens: &[Token], names: &Names) -> Option<(Vec<String>, usize)> {
    let (mut terms, mut at) = (Vec::new(), 0);
    for step in pattern.split(' ') {
        if step == "#" {
            let (term, taken) = terms::term(&tokens[at..], names)?;
            terms.push(term);
            at += taken;
            continue;
        }
        let (words, is_optional) = step.strip_suffix('?').map_or((step, false), |words| (words, true));
        let token = tokens.get(at).filter(|token| token.kind != Kind::Noun);
        if token.is_some_and(|token| words.split('|').any(|word| token.is(word))) {
            at += 1;
        } else if !is_optional {
            return None;
        }
    }
    Some((terms, at))
}

/// Fills a rule's constraint in. `measured` has, for each subject, what a number would be compared with.
pub(super) fn filled(
    constraint: &str,
    terms: &[String],
    subjects: &[Part],
    measured: &[Part],
) -> Option<Vec<Choice>> {
    let mut lines = Vec::new();
    if constraint.contains("{y}") {
        // "a and b are distinct" is about each of them if they are arrays.
        if measured.len() < 2
            || measured.iter().any(|part| part.is_array() || part.is_nodes() || part.is_within_row)
        {
            return None;
        }
        for (at, first) in measured.iter().enumerate() {
            let pair =
                |second: &Part| constraint.replace("{y}", &first.spelled()).replace("{z}", &second.spelled());
            lines.extend(measured[at + 1..].iter().map(pair));
        }
    } else {
        for (subject, measured) in subjects.iter().zip(measured) {
            lines.push(filled_for(constraint, subject, measured)?);
        }
    }
    let choice =
        |line: &String| line.split("||").map(|spelling| with_terms(spelling.trim(), terms)).collect();
    Some(lines.iter().map(choice).collect())
}

/// Puts the terms in the places of `{0}`, `{1}` and so on.
pub(super) fn with_terms(line: &str, terms: &[String]) -> String {
    terms
        .iter()
        .enumerate()
        .fold(line.to_owned(), |line, (at, term)| line.replace(&format!("{{{at}}}"), term))
}

fn filled_for(constraint: &str, subject: &Part, measured: &Part) -> Option<String> {
    let is_rows = Part { is_length: false, ..subject.clone() }.is_grid()
        || (measured.depth() == 1 && (measured.is_length || measured.kind == Type::String));
    let strings = subject.values();
    let meanings = [
        ("{x}", Some(subject.spelled())),
        ("{v}", Some(measured.values().spelled()).filter(|_| !measured.holds_text())),
        ("{i}", Some(strings.spelled())),
        ("{t}", Some(strings.spelled()).filter(|_| strings.holds_text() && strings.kind == Type::String)),
        ("{a}", subject.as_distinct()),
        ("{c}", Some(subject.parameter().to_owned()).filter(|_| subject.depth() == 2 && !subject.is_length)),
        ("{g}", Some(subject.parameter().to_owned()).filter(|_| is_rows)),
    ];
    let mut line = constraint.to_owned();
    for (placeholder, meaning) in meanings {
        if line.contains(placeholder) {
            line = line.replace(placeholder, &meaning?);
        }
    }
    // A count in `a[i]` is about each row or text, and not about all of them together.
    if line.starts_with("count(")
        && subject.depth() > 0
        && subject.is_container()
        && !line.contains(['|', ';'])
    {
        line += " per line";
    }
    Some(line)
}
