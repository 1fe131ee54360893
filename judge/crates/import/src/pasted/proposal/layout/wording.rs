//! Reads one clause for the lines that it names and the values that it lists.

use super::super::words::Kind::*;
use super::super::words::{Token, has, kinds, names_in, without_index};
use super::mentions::{Item, Mention};

/// `declared` are the names that earlier lines have.
pub(super) fn read(tokens: &[Token], declared: &[&str]) -> Mention {
    let (mut mention, kinds) = (Mention::default(), kinds(tokens));
    let (mut item, mut at) = (Item::default(), 0);
    while at < tokens.len() {
        let token = &tokens[at];
        let mut taken = 1;
        // In `수가 한 줄에 하나씩`, the nouns before the line are its values.
        let follows_values =
            kinds[..at].iter().rfind(|kind| !matches!(kind, Ordinal | Numeral | Each | Next))
                == Some(&Subject);
        if matches!(token.kind, Term | Numeral) {
            mention.numbers.extend(token.text.split(' ').filter_map(|piece| piece.parse::<usize>().ok()));
        }
        match kinds[at..] {
            [Ordinal, Line, And, Ordinal, Line, ..] => {
                (mention.start, mention.line_counts, taken) =
                    (token.text.parse().ok(), vec!["2".to_owned()], 5);
            }
            [Ordinal, Line, Until, ..]
            | [Term, Nth, Line, Until, ..]
            | [Term, Nth, Each, Line, Until, ..]
            | [Term, Line, Until, ..] => {
                mention.line_counts.extend(counts_up_to(&token.text, mention.start));
            }
            [Ordinal, Line, ..] => mention.start = mention.start.or(token.text.parse().ok()),
            [Term, Nth, Line, ..] | [Term, Line, From, ..]
                if names_in(&token.text).any(|name| declared.contains(&name)) =>
            {
                mention.start.get_or_insert(0);
            }
            // `E개의 줄 이후에는` speaks of the line after them.
            [Term, Unit, Of, Line, Next, ..] => mention.start = Some(0),
            [Term, Nth, ..] => mention.may_repeat |= kinds.get(at + 2) == Some(&Line),
            [Term | Numeral, Line, ..]
            | [Term | Numeral, Unit, Line, ..]
            | [Term | Numeral, Unit, Of | At, Line, ..]
            | [Term | Numeral, Unit, Of, Each, Line, ..] => {
                let bare = token
                    .text
                    .strip_prefix("( ")
                    .and_then(|rest| rest.strip_suffix(" )"))
                    .filter(|inside| !inside.contains('('));
                mention.line_counts.push(bare.unwrap_or(&token.text).to_owned());
            }
            [Next, ..] | [Last, Line, ..] if has(tokens, Line) || has(tokens, Given) => {
                mention.start = mention.start.or(Some(0))
            }
            [Line, From | Each, ..] | [Each, Line, ..] | [Each, Of, Line, ..] | [OnePerLine, ..] => {
                mention.may_repeat = true;
                if !follows_values {
                    item = Item::default();
                }
            }
            [Line, ..] if follows_values => {}
            [Line, ..] => {
                // In `각 게임의 첫 줄에`, the nouns before the line are not its values.
                mention.is_of_each_test |=
                    kinds[..at].contains(&Each) && !item.title.is_empty() && mention.start == Some(1);
                item = Item::default();
            }
            [Case, ..]
                if kinds[..at].contains(&Each)
                    || matches!(kinds[at + 1..], [Topic | Each | At, ..] | [Of, Ordinal, ..]) =>
            {
                mention.is_of_each_test = true;
            }
            [Series, ..] => {
                let (name, count) = token.text.split_once(' ').unwrap_or_default();
                mention.counts.insert(0, count.to_owned());
                mention.items.retain(|earlier| earlier.name.as_deref() != without_index(name));
                item.name = Some(name.to_owned());
                mention.items.push(std::mem::take(&mut item));
            }
            [Term | Numeral, ..] if token.number().is_some() => {
                let counts_values = token.kind == Numeral
                    || kinds.get(at + 1).is_some_and(|next| matches!(next, Integer | Positive))
                    || tokens.get(at + 1).is_some_and(|next| next.text == "개");
                if counts_values && token.text != "1" {
                    item.times = token.text.parse().ok();
                }
            }
            [Term, ..] => {
                let is_new = token.is_name()
                    && !declared.contains(&token.text.as_str())
                    && !mention.names().any(|name| name == token.text);
                let is_modifier =
                    matches!(kinds[at + 1..], [Of | Unit | Letters | At | From | Until | If, ..])
                        || kinds[..at].ends_with(&[Text, Length]) && is_english(tokens);
                // `i` is usually an index, but a value in `두 정수 i, j가`.
                let is_listed = matches!(kinds[at + 1..], [Term | Comma | And | Subject, ..])
                    && !has(tokens, Series)
                    || token.text == "j" && mention.names().last() == Some("i");
                let is_index = ["i", "j"].contains(&token.text.as_str()) && !is_listed;
                // `직원 수 n명` names a value, but `n명의 직원` only counts.
                let is_titled = matches!(kinds[at + 1..], [Unit, Comma | And | Subject, ..])
                    && item.title.last().is_some_and(|noun| noun.ends_with('수'))
                    && item.title.len() > 1;
                if is_new && (!is_modifier || is_titled) && !is_index {
                    // `수열 A를 이루는 Ai` names one thing twice.
                    if let Some(whole) = without_index(&token.text) {
                        mention.items.retain(|earlier| earlier.name.as_deref() != Some(whole));
                    }
                    item.name = Some(token.text.clone());
                    if item.title.is_empty() {
                        item.title = mention.items.last().map(|last| last.title.clone()).unwrap_or_default();
                    }
                    mention.items.push(Item { times: None, ..std::mem::take(&mut item) });
                } else {
                    mention.counts.push(token.text.clone());
                }
            }
            [And | Comma, ..] if !item.title.is_empty() && !is_english(tokens) => {
                mention.items.push(std::mem::take(&mut item))
            }
            // In `x, y좌표`, the noun comes after its names.
            [Noun, ..]
                if token.text == "좌표"
                    && at > 0
                    && tokens[at - 1].is_name()
                    && !mention.items.is_empty() =>
            {
                let axes = mention
                    .items
                    .iter_mut()
                    .rev()
                    .take_while(|axis| axis.name.is_some() && axis.title.last() != Some(&token.text));
                axes.take(2).for_each(|axis| axis.title.push(token.text.clone()));
            }
            [kind, ..] if kind.is_noun() => item.title.push(token.text.clone()),
            [Integer | Positive | Permutation, ..] if item.title.is_empty() => {
                item.title.push("수".to_owned())
            }
            _ => {}
        }
        at += taken;
    }
    mention.line_counts.retain(|count| count != "1");
    match mention.items.last_mut() {
        // English puts the title after the name: `an integer T, the number of tests`.
        Some(last) if is_english(tokens) => last.title.extend(item.title),
        _ if !item.title.is_empty() => mention.items.push(item),
        _ => {}
    }
    // `A에 있는 N개의 수` gives the list its name.
    if let [only] = &mut mention.items[..]
        && only.name.is_none()
        && only.title.last().is_some_and(|noun| noun == "수")
    {
        let place = tokens
            .windows(2)
            .find(|two| two[0].is_name() && two[1].kind == At && !declared.contains(&two[0].text.as_str()));
        only.name =
            place.filter(|two| two[0].text.starts_with(char::is_uppercase)).map(|two| two[0].text.clone());
    }
    mention
}

pub(super) fn is_english(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| token.text.is_ascii() || token.kind == Symbol)
}

/// How many lines there may be up to the line numbered `last`. The samples will choose.
fn counts_up_to(last: &str, start: Option<i128>) -> Vec<String> {
    match last.parse::<i128>() {
        Ok(last) => vec![(last - start.unwrap_or(1).max(1) + 1).to_string()],
        Err(_) => names_in(last).flat_map(|name| [name.to_owned(), format!("{name} - 1")]).collect(),
    }
}
