//! The words at the start of a line of `constraints` that say how the rest of it is used.

use super::cleanup::without_bullet;

/// The line narrows the generated inputs. Written cases need not obey it.
pub const GENERATE_ONLY: &str = "generate only ";
/// The rest of the line is a condition for the `require` module.
pub const REQUIRE: &str = "require ";
/// The rest of the line names thresholds, as in `try price near 300000`.
pub const TRY: &str = "try ";

/// Lines, each with its number in the problem file.
pub(crate) type Numbered<'a> = Vec<(usize, &'a str)>;

/// Returns the lines without the keyword, and what follows it in the others.
pub(crate) fn split<'a>(lines: &[(usize, &'a str)], keyword: &str) -> (Numbered<'a>, Numbered<'a>) {
    let (mut plain, mut marked) = (Vec::new(), Vec::new());
    for &(line, text) in lines {
        // In `require ≤ 9`, the word is the name of a value.
        let is_name = |rest: &str| {
            rest.trim_start().starts_with(['<', '>', '=', '!', '≤', '≥']) || rest.starts_with("is ")
        };
        match without_bullet(text).strip_prefix(keyword).filter(|rest| !is_name(rest)) {
            Some(rest) => marked.push((line, rest)),
            None => plain.push((line, text)),
        }
    }
    (plain, marked)
}
