//! Finds the texts that are times or dates, and reads the sentences about them.
//!
//! The examples show such a form more surely than a statement's words do.

use super::confirmed::{Confirmed, guessed, or_required};
use super::examples;
use super::parts::{Names, Part};
use super::tokens::{Kind, Token, Tokens};
use judge_inputs::GENERATE_ONLY;
use judge_values::function::{Type, Value};

/// `9` stands for any digit.
const FORMS: [(&str, &str); 6] = [
    ("99:99", "HH:MM"),
    ("99:99:99", "HH:MM:SS"),
    ("9999-99-99", "YYYY-MM-DD"),
    ("9999.99.99", "YYYY.MM.DD"),
    ("9999/99/99", "YYYY/MM/DD"),
    ("99-99", "MM-DD"),
];
const UNITS: &str = "hh mm ss yyyy dd";
const SUBJECTS: &str = "time times date dates format form";
const KOREAN_SUBJECTS: [&str; 3] = ["시각", "시간", "날짜"];
const WORDS: &str = "the a an all are is in of and given provided valid between years year inclusive both follow follows \
    represent represents representing string strings event gregorian calendar input generated such that always you may can \
    assume as shown examples their two hour nonleap leap not which occur same to from jan dec st digits other \
    의 은 각 모든 항상 만 이다 있 주어 담 입력 원소 문자열 형태 이루어 부터 까지 에서 사이 의미 동사 와 ; 이상 이하 ? 경우 배열 값 s";
const ORDER: &str = "earlier before later after 보다";

/// Gives its form to each text that is a time or a date in every example. Returns those texts.
pub(super) fn add_forms(
    confirmed: &mut Confirmed,
    names: &Names,
    story: &str,
    calls: &[Vec<Value>],
) -> Vec<Part> {
    let mut clocks = Vec::new();
    for text in names.those(|part| *part.kind.innermost() == Type::String) {
        let columns =
            if text.kind.dimensions() == 2 { examples::columns_of(&text, names, calls) } else { Vec::new() };
        let width = if columns.is_empty() {
            String::new()
        } else {
            format!("len({}[i]) = {}\n", text.path, columns.len())
        };
        for part in if columns.is_empty() { vec![text.values()] } else { columns } {
            let outline = |value: &&Value| {
                value.to_string().trim_matches('"').replace(|c: char| c.is_ascii_digit(), "9")
            };
            let examples = examples::values_of(&part, names, calls);
            let fits = |(wanted, _): &&(&str, &str)| {
                !examples.is_empty() && examples.iter().all(|value| outline(value) == *wanted)
            };
            let Some((_, form)) = FORMS.iter().find(fits) else { continue };
            let form = if *form == "HH:MM" && story.contains("mm:ss") { "MM:SS" } else { form };
            // A `?` in a time, or the hours of a 12-hour clock, would need another form.
            let line = format!("{width}{} has the form \"{form}\"", part.path);
            if !story.contains("12-hour") && confirmed.add(&line, guessed()) {
                clocks.push(part);
            }
        }
    }
    if confirmed.says("\"MM-DD\"") {
        confirmed.add(&format!("{GENERATE_ONLY}MM * 100 + DD != 229"), guessed());
    }
    clocks
}

/// Keeps the years as the examples have them, unless a line bounds them.
pub(super) fn guess_years(confirmed: &mut Confirmed, clocks: &[Part], names: &Names, calls: &[Vec<Value>]) {
    let dates = clocks.iter().flat_map(|part| examples::values_of(part, names, calls));
    let years: Vec<u32> = dates.filter_map(|date| date.to_string().get(1..5)?.parse().ok()).collect();
    if let (Some(first), Some(last), false) =
        (years.iter().min(), years.iter().max(), confirmed.says("YYYY "))
    {
        confirmed.add(&format!("{GENERATE_ONLY}{first} ≤ YYYY ≤ {last}"), guessed());
    }
}

/// Reads a clause that tells the form of the times, their range, or which comes first.
pub(super) fn read(
    tokens: &[Token],
    source: &str,
    clocks: &[Part],
    names: &Names,
    confirmed: &mut Confirmed,
) -> bool {
    let are_all_clocks = clocks.len() == names.parameters.len();
    let is_subject = |token: &Token| {
        names.part(token).is_some_and(|part| {
            clocks.iter().any(|clock| clock.parameter() == part.parameter() && clock.depth() == 0)
        }) || (are_all_clocks && token.is("valid"))
            || token.is(SUBJECTS)
            || token.is(UNITS)
            || KOREAN_SUBJECTS.iter().any(|subject| token.text.starts_with(subject))
    };
    if clocks.is_empty() || !tokens.iter().any(is_subject) {
        return false;
    }
    if tokens.has(ORDER) || (tokens.has("자정") && tokens.ends_in("없")) {
        return add_orders(clocks, confirmed, source);
    }
    // `잘못된 시각은 주어지지 않습니다` only repeats the form. Any other denial is a limit of its own.
    let is_plain = |token: &Token| {
        token.kind != Kind::Word
            || is_subject(token)
            || token.is(WORDS)
            || names.part(token).is_some()
            || (token.is("없") && tokens.has("?"))
    };
    if !tokens.iter().all(is_plain) || tokens.has("< ≤ > ≥ !=") {
        return false;
    }
    let pieces = source.split(|c: char| !c.is_ascii_digit() && c != ':');
    let times: Vec<&str> =
        pieces.clone().filter(|piece| piece.len() > 4 && piece.contains(':') && !tokens.has("없")).collect();
    let years: Vec<&str> = pieces.filter(|piece| piece.len() == 4 && !piece.contains(':')).collect();
    match (&times[..], &years[..]) {
        ([first, last], _) => {
            let within = |part: &&Part| {
                let line = format!("\"{first}\" ≤ {} ≤ \"{last}\"", part.path);
                confirmed.add_first(&or_required(&line), source)
            };
            clocks.iter().filter(within).count() > 0
        }
        (_, [first, last]) => confirmed.add(&format!("{first} ≤ YYYY ≤ {last}"), source),
        _ => times.is_empty() && years.is_empty(),
    }
}

/// We cannot tell which two times are meant, so each two that are neighbours get the order of the examples.
fn add_orders(clocks: &[Part], confirmed: &mut Confirmed, source: &str) -> bool {
    let in_order = |pair: &&[Part]| {
        let lines = ["<", "≤"].map(|sign| format!("{} {sign} {}", pair[0].path, pair[1].path));
        lines.iter().any(|line| confirmed.add_first(&or_required(line), source))
    };
    clocks.windows(2).filter(in_order).count() > 0
}
