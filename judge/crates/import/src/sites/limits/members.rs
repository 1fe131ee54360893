//! Reads the words that list values or characters: `0 또는 1`, `lowercase letters, digits and '.'`.

use super::confirmed::Choice;
use super::parts::{Names, Part};
use super::terms;
use super::tokens::{Kind, Token, Tokens};
use judge_base::order::Order;
use judge_values::function::Type;

/// Stands for the signs that the examples have, in a text that allows "symbols" without listing them.
pub(super) const SYMBOLS: &str = "\u{E000}";

const MADE_OF: &str = "이루어 consist consists consisting composed contain contains containing";
const LISTING: &str = ", ( ) [ ] { } : 와 또는 중 하나 두 and or one following";
/// A sign is often called by its name before it is shown, as in "dashes '-'".
pub(super) const SIGN_NAMES: &str = "dash dashes hyphens star stars dots periods commas underscores slashes brackets square \
    dot period comma underscore slash hyphen exclamation question mark marks sign signs operator operators plus minus \
    vertical bar bars asterisk asterisks colon colons";
const LETTERS: &str = "알파벳 letter letters alphabet alphabets";

/// The words for each class of characters, and the class.
const CLASSES: [(&str, &str); 8] = [
    ("소문자 lowercase lower small", "a-z"),
    ("대문자 uppercase upper capital", "A-Z"),
    ("숫자 digit digits", "0-9"),
    ("자연수", "1-9"),
    ("공백 space spaces", " "),
    ("parentheses round", "()"),
    ("ascii printable", " -~"),
    ("특수문자 symbol symbols special", SYMBOLS),
];

/// `words` are those that no rule has read. `None` if one of them is no member either.
pub(super) fn read(words: &[Token], subjects: &[Part], names: &Names) -> Option<Vec<Choice>> {
    let is_made_of = words.has(MADE_OF);
    let words = words.without(MADE_OF);
    let mut choices = Vec::new();
    for subject in subjects {
        let choice = if subject.holds_text() {
            of_text(&words, subject, is_made_of, names)?
        } else {
            of_numbers(&words, subject, names)?
        };
        if !choice.is_empty() {
            choices.push(choice);
        }
    }
    Some(choices)
}

fn of_numbers(words: &[Token], subject: &Part, names: &Names) -> Option<Choice> {
    let (mut members, mut rest) = (Vec::new(), words);
    while let Some(first) = rest.first() {
        let taken = match terms::term(rest, names) {
            _ if first.is(LISTING) || first.is("숫자 digit digits") => 1,
            Some((member, taken)) => {
                members.push(member.trim_matches('"').to_owned());
                taken
            }
            None => return None,
        };
        rest = &rest[taken..];
    }
    let values = subject.values().spelled();
    Some(match &members[..] {
        _ if *subject.kind.innermost() == Type::Bool && !subject.is_length && members.len() == 2 => {
            Vec::new()
        }
        [] => Vec::new(),
        [only] if *only == values || only == subject.parameter() => Vec::new(),
        [only] => vec![format!("{values} = {only}")],
        _ => vec![format!("{values} in {{{}}}", members.join(", "))],
    })
}

fn of_text(words: &[Token], subject: &Part, is_made_of: bool, names: &Names) -> Option<Choice> {
    // `한 종류의 대문자로 이루어져` limits more than the characters.
    if is_made_of && words.has("하나") && !words.has("중") {
        return None;
    }
    let (mut classes, mut ranges, mut members, mut at) = (Vec::new(), String::new(), Vec::new(), 0);
    while let Some(word) = words.get(at) {
        let range_end = words.get(at + 2).and_then(Token::as_character);
        if let Some((_, class)) = CLASSES.iter().find(|(names, _)| word.is(names)) {
            classes.push(*class);
        } else if let Some((from, to)) = word.as_character().zip(range_end)
            && (words[at + 1].is("- ~ 부터 에서 to through") || words.has_at(at + 3, "사이"))
            && (from.is_alphanumeric() && to.is_alphanumeric() && from < to)
        {
            ranges += &format!("{from}-{to}");
            at += 2;
        } else if word.is(LISTING) || word.is(LETTERS) || word.is("까지 사이 some") || word.is(SIGN_NAMES)
        {
            // The word only holds the list together.
        } else if word.kind == Kind::Quoted
            || word.as_character().is_some()
            || (word.is_latin() && names.is_korean && names.part(word).is_none())
        {
            members.push(word.text.as_str());
        } else {
            return None;
        }
        at += 1;
    }
    let listed = members.concat() + &ranges;
    let has_letters = words.has(LETTERS) && !classes.contains(&"a-z") && !classes.contains(&"A-Z");
    // `the letters 'a' and 'b'` allows those two, and not the whole alphabet.
    if has_letters && !listed.contains(char::is_alphabetic) {
        classes.extend(["a-z", "A-Z"]);
    }
    classes.retain(|class| match *class {
        "a-z" => !listed.contains(|c: char| c.is_ascii_lowercase()),
        "A-Z" => !listed.contains(|c: char| c.is_ascii_uppercase()),
        "0-9" | "1-9" => !listed.contains(|c: char| c.is_ascii_digit()),
        "()" => !listed.contains(['(', '[', '{']),
        SYMBOLS => !members.concat().contains(|c: char| c.is_ascii_punctuation()),
        _ => true,
    });
    classes.dedup();

    let (strings, mut choice) = (subject.values(), Vec::new());
    let only_lists = classes.is_empty() && ranges.is_empty();
    if only_lists && members.is_empty() {
        return Some(choice);
    }
    // A member such as `"[]"` lists two characters, but `"up"` is a word.
    let has_words = members.iter().any(|member| member.len() > 1 && member.contains(char::is_alphanumeric));
    if only_lists && strings.kind == Type::String && (has_words || !is_made_of) && members.len() > 1 {
        choice.push(format!("{} in {{\"{}\"}}", strings.path, members.join("\", \"")));
    }
    if only_lists && has_words && is_made_of && members.len() > 1 {
        let characters = text_of(&strings, &members.concat(), "");
        choice.push(format!(
            "{characters}\nrequire {} is made of {{\"{}\"}}",
            strings.path,
            members.join("\", \"")
        ));
    }
    if !has_words && (is_made_of || !only_lists || members.len() > 1) {
        choice.push(text_of(&strings, &members.concat(), &(ranges + &classes.concat())));
    }
    if let ([only], true, Type::Char) = (&members[..], only_lists, &strings.kind) {
        choice.push(format!("{} = \"{only}\"", strings.path));
    }
    if choice.is_empty() { None } else { Some(choice) }
}

/// The line that allows these single characters and these ranges.
pub(super) fn text_of(strings: &Part, singles: &str, ranges: &str) -> String {
    // A `-` goes first, so that it is not read as a range. A `"` cannot be written, so inputs go without it.
    let dash = if singles.contains('-') { "-" } else { "" };
    let mut singles: Vec<char> =
        singles.chars().filter(|&c| !"-\"".contains(c) && !ranges.contains(c)).collect();
    singles.order();
    singles.dedup();
    format!("{} is text of \"{dash}{ranges}{}\"", strings.path, String::from_iter(singles))
}
