//! Writes a sentence's mathematics in one plain way: `$1 \le A_{i} \le 2\,000$` becomes `1 ≤ A_i ≤ 2000`.

/// A command that is not listed keeps its backslash, and so makes its formula unreadable.
const COMMANDS: [(&str, &str); 17] = [
    ("∈", "in"),
    ("≤", "le leq leqq leqslant"),
    ("≥", "ge geq geqq geqslant"),
    ("<", "lt"),
    (">", "gt"),
    ("≠", "ne neq"),
    ("*", "times cdot"),
    ("…", "dots ldots cdots vdots dotsc dotsm dotsb"),
    ("|", "vert lvert rvert mid"),
    ("~", "sim"),
    ("min", "min"),
    ("(", "lfloor"),
    (")", "rfloor"),
    ("{", "lbrace"),
    ("}", "rbrace"),
    ("max", "max"),
    ("", "left right displaystyle quad space text textrm texttt mathrm mathbf mathit textbf rm"),
];

const SPELLINGS: [(&str, &str); 17] = [
    ("{", r"\{"),
    ("}", r"\}"),
    ("≤", "<= ≦ ⩽"),
    ("≥", ">= ≧ ⩾"),
    ("≠", "!="),
    ("<", "＜"),
    ("fi", "ﬁ"),
    ("fl", "ﬂ"),
    ("…", "... ⋯ ··· ⋮"),
    ("*", "× ⋅ ∗"),
    ("-", "− –"),
    ("~", "∼ ～"),
    ("'", "‘ ’ `"),
    ("\"", "“ ”"),
    (",", "{,} ，"),
    (" ", r"\, \; \:"),
    ("", r"\( \) \! $ • ※"),
];

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

pub(crate) fn plain(sentence: &str) -> String {
    // A `$a$` is a name, and never the English article.
    let mut text = sentence
        .replace("$a$", "a_")
        .replace("\\ ", " ")
        .replace("{}", " ")
        .replace(". . .", "…")
        .replace(", 000", ",000");
    for (meaning, spellings) in SPELLINGS {
        for spelling in spellings.split(' ') {
            text = text.replace(spelling, meaning);
        }
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    with_joined_indices(&without_separators(&without_braces(&without_commands(&without_over(
        &words.join(" "),
    )))))
}

/// A browser copies the two indices of a cell as `Ai, j`.
fn with_joined_indices(text: &str) -> String {
    let mut joined = text.to_owned();
    for name in 'A'..='Z' {
        joined = joined
            .replace(&format!("{name}i, j"), &format!("{name}ij"))
            .replace(&format!("{name}i,j"), &format!("{name}ij"));
    }
    joined
}

/// `{N \over 2}` becomes `(N)/(2)`.
fn without_over(text: &str) -> String {
    let Some((before, after)) = text.split_once(r"\over ") else { return text.to_owned() };
    match before.rsplit_once('{').zip(after.split_once('}')) {
        Some(((start, top), (bottom, end))) => format!("{start}({})/({bottom}){end}", top.trim()),
        None => text.to_owned(),
    }
}

fn without_commands(text: &str) -> String {
    let mut pieces = text.split('\\');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let command = &piece[..piece.len() - rest.len()];
        match COMMANDS.iter().find(|(_, names)| names.split(' ').any(|name| name == command)) {
            Some((meaning, _)) => plain.extend([*meaning, rest]),
            None if command == "sum" => plain += &format!("∑{}", without_range(rest).replace(['{', '}'], "")),
            None if command == "frac" => {
                plain += &rest.replacen("}{", ")/(", 1).replacen('{', "(", 1).replacen('}', ")", 1)
            }
            None => plain.extend(["\\", piece]),
        }
    }
    plain
}

/// Drops the `_{i=1}^{N}` of a sum over all values.
fn without_range(text: &str) -> &str {
    let Some(rest) = text.strip_prefix("_{i=1}^") else { return text };
    let mut characters = rest.chars();
    match (characters.next(), rest.split_once('}')) {
        (Some('{'), Some((inside, after))) if inside.len() == 2 => after,
        (Some(name), _) if name.is_ascii_alphabetic() => characters.as_str(),
        _ => text,
    }
}

/// `10^{9}` becomes `10^9`, `2^{N-1}` becomes `2^(N-1)`, and `A_{i, j}` becomes `A_ij`.
fn without_braces(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        let braced = if "^_".contains(first) {
            rest.strip_prefix('{').and_then(|rest| rest.split_once('}'))
        } else {
            None
        };
        if let Some((inside, after)) = braced {
            let inside = inside.replace([' ', ','], "");
            let is_simple = inside.chars().all(|c| c.is_ascii_alphanumeric());
            plain += &match first {
                _ if is_simple => format!("{first}{inside}"),
                '^' => format!("^({inside})"),
                _ => format!("[{inside}]"),
            };
            rest = after;
        } else if let Some(digit) = RAISED.chars().position(|raised| raised == first) {
            let goes_on =
                text[..text.len() - rest.len() - first.len_utf8()].ends_with(|c| RAISED.contains(c));
            plain += &format!("{}{digit}", if goes_on { "" } else { "^" });
        } else {
            plain.push(first);
        }
    }
    plain
}

/// `1,000,000` and `1 000 000` become `1000000`.
fn without_separators(text: &str) -> String {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (mut plain, mut group) = (String::new(), 0);
    for (at, character) in text.char_indices() {
        if !(", ".contains(character) && (1..=3).contains(&group) && digits(&text[at + 1..]) == 3) {
            plain.push(character);
        }
        group = if character.is_ascii_digit() { group + 1 } else { 0 };
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn tex_and_separators_become_plain() {
        for (written, meant) in [
            (r"$(1 \le A_{i} \leq 2\,000\ 000)$", "(1 ≤ A_i ≤ 2000000)"),
            (r"\(M \le \frac{N(N-1)}{2}\)", "M ≤ (N(N-1))/(2)"),
            ("−10¹⁸ <= x, y <= 1,000", "-10^18 ≤ x, y ≤ 1000"),
            (r"$2^{N-1} \times B_{i, j}$", "2^(N-1) * B_ij"),
            (r"M \le {N+1 \over 2}", "M ≤ (N+1)/(2)"),
            (r"$a \equiv 1$", r"a \equiv 1"),
        ] {
            assert_eq!(plain(written), meant);
        }
    }
}
