//! Reads terms and formulas, and spells them as `constraints` does.
//!
//! `0 ≤ s < arr의 길이 - 1` becomes `0 ≤ queries[i][0] < len(arr) - 1`. The tokens have lost their filler words.

use super::parts::{Names, Part};
use super::tokens::{Kind, SIGNS, Token, Tokens};
use judge_values::function::Type;

const MEASURES: &str = "길이 크기 개수 수";

/// Reads a name with the Korean words that pick a part of it. Returns the parts and the number of tokens.
/// There are several parts in `a와 b의 길이`, where the words are meant for both names.
pub(super) fn reference(tokens: &[Token], names: &Names) -> Option<(Vec<Part>, usize)> {
    let first = names.part(tokens.first()?)?;
    let (mut group, mut end) = (vec![first.clone()], 1);
    while tokens.has_at(end, ", 와")
        && let Some(next) = tokens.get(end + 1).and_then(|token| names.part(token))
    {
        group.push(next);
        end += 2;
    }
    let taken = part_words(&tokens[end..], first.clone()).1;
    if group.len() == 1 || (taken > 0 && group.iter().all(Part::is_container)) {
        let parts = group.into_iter().map(|part| part_words(&tokens[end..], part).0);
        let mut parts: Vec<Part> = parts.collect();
        // `행과 열의 길이` is both sides of a grid.
        if let [row, and, column, measure, ..] = &tokens[end..]
            && (row.is("행") && and.is("와") && column.is("열") && measure.is(MEASURES))
        {
            let grids = parts.iter().filter_map(|row| names.exactly(row.parameter()));
            parts = grids.flat_map(|grid| [grid.length(), grid.at("0").length()]).collect();
            return Some((parts, end + 4));
        }
        return Some((parts, end + taken));
    }
    Some((vec![first], 1))
}

/// Follows words such as `원소 길이` from a part to a part of it. Returns that, and the number of words.
pub(super) fn part_words(tokens: &[Token], mut part: Part) -> (Part, usize) {
    let mut at = 0;
    while let Some(token) = tokens.get(at).filter(|token| token.kind == Kind::Word) {
        let is_measured = tokens.has_at(at + 1, MEASURES);
        let (next, taken) = match token.text.as_str() {
            "원소" | "문자" | "문자열" if tokens.has_at(at + 1, "개수 수") => (part.length(), 2),
            "숫자" | "수" if tokens.has_at(at + 1, "개수") && !part.holds_text() => (part.length(), 2),
            "행" | "세로" if is_measured && part.is_grid() => (part.length(), 2),
            "열" | "가로" if is_measured && part.is_grid() => (part.at("0").length(), 2),
            "첫" if tokens.has_at(at + 1, "번째") && tokens.has_at(at + 2, "원소") => (part.at("0"), 3),
            "마지막" if tokens.has_at(at + 1, "원소") => (part.at("-1"), 2),
            "원소" | "행" if part.is_array() => (part.named_items(), 1),
            "문자열" if part.holds_text() => (part.values(), 1),
            "수" | "숫자" | "값" if !part.holds_text() => (part.values(), 1),
            "값" | "원소" | "범위" | "문자" => (part.clone(), 1),
            "담" | "있" if tokens.has_at(at + 1, "수 숫자 값 원소 문자열") => (part.clone(), 1),
            "길이" | "크기" => (part.length(), 1),
            "자릿수" if part.holds_text() => (part.length(), 1),
            "합" if !part.holds_text() => (Part::new(format!("sum({})", part.spelled()), Type::Long), 1),
            _ => break,
        };
        (part, at) = (next, at + taken);
    }
    (part, at)
}

/// Reads as long a term as it can, such as `n * (n - 1) / 2`. Returns it and the number of tokens.
pub(super) fn term(tokens: &[Token], names: &Names) -> Option<(String, usize)> {
    let (mut spelled, mut end) = atom(tokens, names)?;
    if tokens.has_at(end, "!") {
        (spelled, end) = (format!("factorial({spelled})"), end + 1);
    }
    while tokens.has_at(end, "+ - * / % ^ x")
        && let Some((next, taken)) = atom(&tokens[end + 1..], names)
    {
        spelled += &match tokens[end].text.as_str() {
            "^" => format!("^{next}"),
            "x" | "X" => format!(" * {next}"),
            operator => format!(" {operator} {next}"),
        };
        end += 1 + taken;
    }
    Some((spelled, end))
}

fn atom(tokens: &[Token], names: &Names) -> Option<(String, usize)> {
    let first = tokens.first()?;
    if first.is("-") {
        let (inner, taken) = atom(&tokens[1..], names)?;
        return Some((format!("-{inner}"), taken + 1));
    }
    let is_call = first.is("min max sum len count different words") && tokens.has_at(1, "( {");
    if is_call || first.is("(") {
        let open = usize::from(is_call);
        let close = tokens.closing(open)?;
        let inside = list(&tokens[open + 1..close], names).filter(|list| is_call || list.len() == 1)?;
        let function = if is_call { first.text.as_str() } else { "" };
        return Some((format!("{function}({})", inside.join(", ")), close + 1));
    }
    match first.kind {
        Kind::Number => Some((first.text.clone(), 1)),
        Kind::Quoted if !first.text.contains('"') => Some((format!("\"{}\"", first.text), 1)),
        _ if first.is("true false") => Some((format!("\"{}\"", first.text.to_lowercase()), 1)),
        _ => {
            let (part, taken) = part_words(&tokens[1..], names.part(first)?);
            Some((part.spelled(), taken + 1))
        }
    }
}

/// Reads all the tokens as terms with commas between them.
fn list(mut tokens: &[Token], names: &Names) -> Option<Vec<String>> {
    let mut terms = Vec::new();
    loop {
        let taken = match reference(tokens, names) {
            Some((parts, taken)) if parts.len() > 1 => {
                terms.extend(parts.iter().map(Part::spelled));
                taken
            }
            _ => {
                let (term, taken) = term(tokens, names)?;
                terms.push(term);
                taken
            }
        };
        match tokens.get(taken) {
            None => return Some(terms),
            Some(gap) if gap.is(", and 와") => tokens = &tokens[taken + 1..],
            Some(_) => return None,
        }
    }
}

/// The ways to read a chain of comparisons, the likeliest first.
pub(super) fn formula(tokens: &[Token], names: &Names) -> Vec<String> {
    let is_in_order = tokens.windows(3).any(|words| words[0].is("i") && words[1].is("<") && words[2].is("j"));
    // A bound "for all valid i" holds for every position, which is what `a[i]` means anyway.
    let is_scope =
        |at: &usize| tokens[*at].is("for") || (tokens[*at].is("where") && tokens.has_at(at + 1, "i"));
    let tokens = &tokens[..(0..tokens.len()).find(is_scope).unwrap_or(tokens.len())];
    let tokens = &tokens[tokens.find(":").map_or(0, |title| title + 1)..];
    // The condition of `i ≠ j이면 a[i] ≠ a[j]` is what two positions mean anyway.
    let is_of_positions = |at: &usize| tokens[..*at].ends_in("j") && tokens[..*at].has("!=");
    let tokens = &tokens[tokens.find("경우").filter(is_of_positions).map_or(0, |condition| condition + 1)..];
    // `g[i][j] = g[j][i]` would lose its meaning if both sides were read as "each cell".
    let cells: Vec<&Token> =
        tokens.iter().filter(|token| token.is_latin() && token.text.contains("][")).collect();
    if let ([first, second], true) = (&cells[..], tokens.has("="))
        && first != second
        && names.part(first) == names.part(second)
    {
        return Vec::new();
    }
    let read = alternatives(tokens, names)
        .or_else(|| unequal_points(tokens, names))
        .or_else(|| chain(tokens, names));
    let mut spellings: Vec<String> = read.into_iter().collect();
    // LeetCode's subscripts get lost, so `xi-1 < xi` compares a column's neighbours.
    if let [before, minus, one, sign, item] = tokens
        && minus.is("-")
        && one.is("1")
        && before == item
    {
        let column = names.part(item).and_then(|part| part.as_distinct()).filter(|_| sign.is("< ≤"));
        let order = if sign.is("<") { "increasing" } else { "sorted" };
        return column.map(|column| format!("{column} is {order}")).into_iter().collect();
    }
    // `a[i] < a[j] for i < j` is an order.
    if let [left, sign, right] = tokens
        && is_in_order
        && sign.is("< ≤")
        && left.text.ends_with(['i', ']'])
        && right.text.trim_end_matches(']').ends_with('j')
        && let Some(item) = names.part(left).filter(|item| names.part(right).as_ref() == Some(item))
    {
        let order = if sign.is("<") { "increasing" } else { "sorted" };
        return item.as_distinct().map(|items| format!("{items} is {order}")).into_iter().collect();
    }
    // `a[i] != a[j]` says that all items differ.
    if let [left, sign, right] = tokens
        && let Some(item) =
            names.part(left).filter(|item| sign.is("!=") && names.part(right).as_ref() == Some(item))
    {
        return item.as_distinct().map(|items| format!("{items} is distinct")).into_iter().collect();
    }
    // Some statements write `1 ≤ s ≤ 100` for the length of a string, or `a[0]` for a column.
    let mut meant = tokens.to_vec();
    for token in &mut meant {
        match names.part(token) {
            Some(part)
                if *part.kind.innermost() == Type::String
                    && !part.is_length
                    && (part.depth() == 0 || !part.is_array()) =>
            {
                token.text = format!("{}.length", part.path)
            }
            Some(part) if part.is_array() && part.depth() == 1 => token.text = part.path.replace('[', "[i]["),
            _ => {}
        }
    }
    spellings.extend(chain(&meant, names));
    let Some(first) = spellings.first().cloned() else { return spellings };
    if speaks_of_next_row(tokens, names)
        && let Some((before, after)) = first.trim_end_matches(" + 1").rsplit_once("[i]")
    {
        // With two different columns, `+ 1` could also be meant as it stands. Both readings are kept if they can be.
        let next_row = format!("{before}[i+1]{after}");
        return if tokens[0] == tokens[2] {
            vec![next_row]
        } else {
            vec![format!("{next_row}; {first}"), next_row, first]
        };
    }
    // The rows of two tables are equally long only if each table has one width.
    spellings.push(first.replace("[i])", "[0])"));
    // If the statement's own example is just outside a bound, the bound was mistyped.
    if first.starts_with(|c: char| c.is_ascii_digit())
        && first.ends_with(|c: char| c.is_ascii_digit())
        && !first.contains("len(")
    {
        spellings.extend(first.strip_prefix("1 ≤").map(|rest| format!("0 ≤{rest}")));
        spellings.extend(first.rsplit_once(" < ").map(|(start, bound)| format!("{start} ≤ {bound}")));
    }
    spellings
}

/// LeetCode's subscripts get lost, so `endi < starti+1` is most likely about the next row.
pub(super) fn speaks_of_next_row(tokens: &[Token], names: &Names) -> bool {
    let is_column = |name: &Token| {
        name.text.ends_with(['i', 'j']) && names.part(name).is_some_and(|part| part.depth() > 0)
    };
    matches!(tokens, [left, _, right, plus, one] if plus.is("+") && one.is("1") && is_column(left) && is_column(right))
}

/// Reads `(x, y) != (r, c)`.
fn unequal_points(tokens: &[Token], names: &Names) -> Option<String> {
    let [left, right] = tokens.split_at_each("!=")[..] else { return None };
    let point = |side: &[Token]| {
        list(&side.without("( )"), names).filter(|point| side.has_at(0, "(") && point.len() == 2)
    };
    let (left, right) = (point(left)?, point(right)?);
    Some(format!("({} - {})^2 + ({} - {})^2 ≥ 1", left[0], right[0], left[1], right[1]))
}

/// Reads `a[i] = 0 or 1`, and `a[i] = 0 or a[i] = 1`.
fn alternatives(tokens: &[Token], names: &Names) -> Option<String> {
    let subject = tokens.get(..2).filter(|start| start[1].is("=") && tokens.has("or 또는"))?;
    let mut members = Vec::new();
    for member in tokens.split_at_each("or 또는") {
        members.extend(list(member.strip_prefix(subject).unwrap_or(member), names)?);
    }
    Some(format!("{} in {{{}}}", names.part(&subject[0])?.spelled(), members.join(", ")))
}

fn chain(tokens: &[Token], names: &Names) -> Option<String> {
    let operands: Vec<&[Token]> = tokens.split(|token| token.is(SIGNS)).collect();
    let signs: Vec<&str> =
        tokens.iter().filter(|token| token.is(SIGNS)).map(|token| token.text.as_str()).collect();
    let (mut spelled, mut last, mut unequal) = (String::new(), String::new(), String::new());
    let mut sign = "";
    for (index, operand) in operands.iter().enumerate() {
        let (before, after) = (index.checked_sub(1).map(|at| signs[at]), signs.get(index).copied());
        let terms = list(operand, names).map(|terms| terms.join(", "));
        // The `= 도시 개수` of `1 ≤ a의 길이 = 도시 개수 ≤ 9` only says what the length is.
        let is_gloss =
            terms.is_none() && is_gloss(operand, names) && (before == Some("=") || after == Some("="));
        if before != Some("=") || sign.is_empty() {
            sign = before.unwrap_or_default();
        }
        if is_gloss || (before == Some("=") && terms.as_ref() == Some(&last)) {
            sign = if before == Some("=") { "" } else { sign };
            continue;
        }
        let terms = terms?;
        // `a[i] ≤ a[j]` is no comparison of one item with itself.
        if terms == last && sign != "=" {
            return None;
        }
        // `1 ≤ a != b ≤ n` bounds both names on both sides.
        if sign == "!=" && signs.len() > 2 {
            unequal = format!("; {last} != {terms}");
            spelled += &format!(", {terms}");
        } else if spelled.is_empty() {
            spelled.clone_from(&terms);
        } else {
            spelled += &format!(" {sign} {terms}");
        }
        (last, sign) = (terms, "");
    }
    // A line such as `fees[0] = 기본 시간` leaves nothing to compare.
    Some(if spelled == last { String::new() } else { spelled + &unequal })
}

fn is_gloss(operand: &[Token], names: &Names) -> bool {
    let is_plain = |token: &Token| token.kind == Kind::Noun || token.is("길이 크기 개수 수 세로 가로 행 열");
    names.is_korean && !operand.is_empty() && operand.iter().all(is_plain)
}
