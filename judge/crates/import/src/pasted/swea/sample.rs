//! Reads the sample on an SWEA page.
//!
//! Each half of it is a table: the data, a column of `//` comments, and a link to download the file. A
//! browser copies them in that order. A long sample is shown only in part.

/// The headings that follow the sample if the link to its output was not copied.
const CLOSING: [&str; 3] = ["문제 풀이", "댓글", "다운로드"];
/// The problems that do not give their number of tests have this many.
const FIXED_TESTS: usize = 10;
/// A row of a map in a sample is no longer than this.
const WIDEST_MAP: usize = 100;

/// Whether the text is a link's label, such as `sample_input.txt`.
pub(super) fn is_download(text: &str) -> bool {
    let name = text.replace("다운로드", "").trim().to_lowercase();
    name.ends_with(".txt") && !name.contains(' ') && (name.contains("input") || name.contains("output"))
}

/// The input and the output. `None` if the page lacks them, or has cut one short.
pub(super) fn whole(lines: &[&str]) -> Option<(String, String)> {
    let (input, output) = shown(lines)?;
    if input.is_empty()
        || output.is_empty()
        || cut_at(&input).is_some()
        || cut_at(&output).is_some()
        || lacks_tests(&input, &output)
    {
        return None;
    }
    Some((input.join("\n") + "\n", output.join("\n") + "\n"))
}

/// The count of tests, and the lines after it up to where the page cuts it short.
pub(super) fn first_tests(lines: &[&str]) -> Option<(usize, String)> {
    let (input, _) = shown(lines)?;
    let (count, tests) = input[..cut_at(&input).unwrap_or(input.len())].split_first()?;
    Some((count.trim().parse().ok()?, tests.join("\n") + "\n"))
}

fn shown<'a>(lines: &[&'a str]) -> Option<(Vec<&'a str>, Vec<&'a str>)> {
    let output_at = lines.iter().rposition(|line| line.trim() == "출력")?;
    let input_at = lines[..output_at].iter().rposition(|line| line.trim() == "입력")?;
    Some((data(&lines[input_at + 1..output_at]), data(&lines[output_at + 1..])))
}

/// The lines before the comments and the link.
fn data<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut data = Vec::new();
    for line in lines.iter().take_while(|line| !is_download(line) && !CLOSING.contains(&line.trim())) {
        let link = line.rfind('\t').filter(|&at| is_download(&line[at..]));
        let end = comment_start(line).or(link);
        data.push(line[..end.unwrap_or(line.len())].trim_end());
        if end.is_some() {
            break;
        }
    }
    while data.last().is_some_and(|line| line.is_empty()) {
        data.pop();
    }
    data.into_iter().skip_while(|line| line.is_empty()).collect()
}

/// A `//` may also be data, as in a map of mirrors. A comment stands apart, and has words.
fn comment_start(line: &str) -> Option<usize> {
    line.match_indices("//").map(|(at, _)| at).find(|&at| {
        let (before, comment) = line.split_at(at);
        let has_words =
            comment.contains(char::is_alphabetic) && (comment.contains(' ') || !comment.is_ascii());
        (before.is_empty() || before.ends_with(char::is_whitespace)) && has_words
    })
}

/// The line that has dots in the place of data.
fn cut_at(lines: &[&str]) -> Option<usize> {
    (0..lines.len()).find(|&at| {
        let has_dots = lines[at].contains("...") || lines[at].contains(". . .");
        let neighbours = [lines[..at].last(), lines.get(at + 1)];
        let is_in_map = neighbours.into_iter().flatten().any(|other| are_rows_of_a_map(lines[at], other));
        (has_dots && !is_in_map) || ["…", "⋯", "생략", "중략"].iter().any(|mark| lines[at].contains(mark))
    })
}

/// Dots also stand for the empty cells of a map, whose rows are equally long and hold no numbers of two digits.
fn are_rows_of_a_map(one: &str, other: &str) -> bool {
    let (one, other) = (without_label(one), without_label(other));
    let is_row = |row: &str| {
        let cells = Vec::from_iter(row.split(' '));
        let is_map = cells.len() == 1 || cells.iter().all(|cell| cell.len() == 1);
        is_map && row.len() <= WIDEST_MAP && !row.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
    };
    one.len() == other.len() && is_row(one) && is_row(other)
}

/// The line without its `#3 `.
fn without_label(line: &str) -> &str {
    line.split_once(' ').filter(|(first, _)| is_label(first)).map_or(line, |(_, rest)| rest)
}

fn is_label(word: &str) -> bool {
    word.strip_prefix('#').is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Whether the input announces more tests than the output answers. Some pages just stop, with no dots.
fn lacks_tests(input: &[&str], output: &[&str]) -> bool {
    let answered = output.iter().filter(|line| line.split(' ').next().is_some_and(is_label)).count();
    let announced: usize = input[0].trim().parse().unwrap_or(0);
    answered > 0 && answered != FIXED_TESTS && announced > answered
}
