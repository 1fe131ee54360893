//! Finds out from the statements whether a value is a number, a character or a word.
//!
//! `s is text of "a-c"` makes `s` a character with the members `a`, `b` and `c`.

use super::expression;
use crate::model::{Kind, Members, Usage};
use crate::parse::attribute::Attribute;
use crate::parse::names::{NameId, Names};
use crate::parse::statement::{Claim, Statement};
use crate::parse::term::Term;
use crate::source::{Mistake, OnLine};
use judge_base::order::Order;
use judge_base::text::Text;

const MOST_CHARACTERS: usize = 20_000;

/// What the statements say that a value is.
pub(crate) struct StatedKind {
    /// It is `None` if they say nothing.
    pub kind: Option<Kind>,
    pub members: Option<Members>,
    /// The line that says so, for messages.
    pub line: usize,
}

/// Looks at the statements about any of `names`, which are all names of one value.
fn own_kind(statements: &[Statement], names: &[NameId], spelling: &str) -> Result<StatedKind, Mistake> {
    let (mut kind, mut set, mut members, mut last) = (None, None, None, 0);
    for Statement { line, claim } in statements {
        let Claim::Is(subject, attribute) = claim else { continue };
        let is_said_twice = match attribute {
            _ if !subject.iter().any(|name| names.contains(name)) => continue,
            Attribute::Text(characters) => {
                members = Some((alphabet(characters).on(*line)?, *line));
                kind.replace(Kind::Character).is_some() || set.is_some()
            }
            Attribute::Decimal(places) => kind.replace(Kind::Number { places: *places }).is_some(),
            Attribute::Among(terms) => set.replace((terms, *line)).is_some() || members.is_some(),
            _ => continue,
        };
        last = *line;
        if is_said_twice {
            let cause = text!(
                "an earlier line already says what `{spelling}` is; keep one of the two",
                "`{spelling}`의 종류는 앞에서 이미 정했습니다. 둘 중 하나만 남기세요"
            );
            return Err(cause).on(last);
        }
    }
    let Some((terms, line)) = set else { return Ok(StatedKind { kind, members, line: last }) };
    let (kind, values) = set_members(terms, kind).on(line)?;
    Ok(StatedKind { kind: Some(kind), members: Some((values, line)), line })
}

/// As [`own_kind`]. But if nothing is said, a value is of the kind of the array that it is borrowed from.
pub(crate) fn stated_kind(
    statements: &[Statement],
    all_names: &Names,
    names: &[NameId],
    spelling: &str,
) -> Result<StatedKind, Mistake> {
    let (mut stated, mut names) = (own_kind(statements, names, spelling)?, names.to_vec());
    // A source may be borrowed in turn. The steps are counted, because two arrays may borrow from each other.
    for _ in 0..statements.len() {
        let source = statements.iter().find_map(|statement| match &statement.claim {
            Claim::Is(subject, Attribute::From(source, _)) if names.contains(&subject[0]) => Some(*source),
            Claim::Is(subject, Attribute::From(source, Usage::Once)) if names.contains(source) => {
                Some(subject[0])
            }
            _ => None,
        });
        let Some(source) = source.filter(|_| stated.kind.is_none()) else { break };
        names = names_of_same_value(statements, all_names, source);
        stated = own_kind(statements, &names, spelling)?;
    }
    Ok(stated)
}

/// All the names by which statements may speak of a value: `a`, `a[i]`, and a column's own name.
fn names_of_same_value(statements: &[Statement], names: &Names, mut name: NameId) -> Vec<NameId> {
    let aliases = statements.iter().filter_map(|statement| match &statement.claim {
        Claim::Is(alias, Attribute::Alias(column)) => Some((alias[0], *column)),
        _ => None,
    });
    let aliases: Vec<_> = aliases.collect();
    name = aliases.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, column)| *column);
    // Two paths meet if their subscripts agree wherever both have a number.
    let meets = |other: &NameId| {
        let [own, other] = [name, *other].map(|name| names[name].spelling.split('['));
        let is_each =
            |part: &str| part.len() == 2 && part.starts_with(char::is_alphabetic) && part.ends_with(']');
        own.zip(other).all(|(own, other)| own == other || is_each(own) || is_each(other))
    };
    let mut found: Vec<NameId> = (0..names.len()).filter(meets).collect();
    found.extend(aliases.iter().filter(|(_, column)| meets(column)).map(|(alias, _)| alias));
    found
}

/// The code points that a list such as `"a-z0-9_"` allows, in rising order.
///
/// A `-` makes a range between two letters or digits, and before `~` (`!-~` is all of ASCII).
/// Anywhere else it stands for itself.
fn alphabet(written: &str) -> Result<Vec<i128>, Text> {
    let written: Vec<char> = written.chars().collect();
    let (mut rest, mut all) = (&written[..], Vec::new());
    while let [first, after @ ..] = rest {
        let (last, after) = match after {
            ['-', last, after @ ..] if first.is_alphanumeric() && last.is_alphanumeric() || *last == '~' => {
                (last, after)
            }
            _ => (first, after),
        };
        all.extend(
            (*first..=*last).take(MOST_CHARACTERS + 1).map(|character| i128::from(u32::from(character))),
        );
        if first > last || all.len() > MOST_CHARACTERS || (*first..=*last).any(char::is_control) {
            bail!(
                "list up to {MOST_CHARACTERS} visible characters, with ranges from low to high, as in `\"a-z0-9\"`",
                "보이는 문자를 {MOST_CHARACTERS}개까지, 범위는 `\"a-z0-9\"`처럼 작은 쪽부터 쓰세요"
            );
        }
        rest = after;
    }
    all.sort_unstable();
    all.dedup();
    Ok(all)
}

/// The kind and the values of a set such as `{0, 1}` or `{"L", "R"}`.
fn set_members(terms: &[Term], declared: Option<Kind>) -> Result<(Kind, Vec<i128>), Text> {
    let word = |term: &Term| if let Term::Quoted(word) = term { Some(word.clone()) } else { None };
    let mut words: Vec<String> = terms.iter().filter_map(word).collect();
    if words.len() == terms.len() {
        words.order();
        words.dedup();
        let indexes = (0..words.len() as i128).collect();
        return Ok((Kind::Word(words), indexes));
    }
    let numbers = terms.iter().map(expression::constant).collect::<Option<Vec<_>>>().ok_or_else(|| {
        text!(
            "a set holds numbers or quoted words: `c in {{0, 1}}`, `op in {{\"L\", \"R\"}}`",
            "집합에는 수나 따옴표로 감싼 단어를 쓰세요: `c in {{0, 1}}`, `op in {{\"L\", \"R\"}}`"
        )
    })?;
    // All members get the same number of decimal places: `{1, 0.5}` is held as 10 and 5.
    let least = if let Some(Kind::Number { places }) = declared { places } else { 0 };
    let places = numbers.iter().fold(least, |most, (_, places)| most.max(*places));
    let mut values: Vec<i128> = numbers
        .iter()
        .map(|(value, own)| value.saturating_mul(10_i128.pow(places - own)).max(-i128::MAX))
        .collect();
    values.sort_unstable();
    values.dedup();
    Ok((Kind::Number { places }, values))
}
