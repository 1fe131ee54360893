//! Splits a statement's line into tokens, and gives numbers and signs one spelling each.
//!
//! `times의 길이 ≦ 10만` becomes `times` `의` `길이` `≤` `100000`.

use super::hangul;
use judge_base::visible::is_invisible;

pub(super) const SIGNS: &str = "< ≤ > ≥ = !=";

/// These are replaced in this order, before a line is split.
const SPELLINGS: &[(&str, &str)] = &[
    ("<=", "≤"),
    (">=", "≥"),
    ("==", "="),
    ("≦", "≤"),
    ("≧", "≥"),
    ("＜", "<"),
    ("＞", ">"),
    ("≠", "!="),
    ("≤^", "≤"),
    ("×", "*"),
    ("−", "-"),
    ("–", "-"),
    ("“", "\""),
    ("”", "\""),
    ("‘", "'"),
    ("’", "'"),
    ("] [", "]["),
    ("n't", " not"),
    ("It's", "It is"),
    ("i.e.", "ie"),
    ("e.g.", "ie"),
    ("floor(", "("),
    ("and/or", "and"),
    ("valid ascii", "ascii"),
    ("(excluding the quotes)", ""),
    ("'0's", "'0'"),
    ("'1's", "'1'"),
    ("0's", "0"),
    ("1's", "1"),
    ("'000", ",000"),
    ("0kg", "0"),
    ("0cm", "0"),
    ("컬럼(column)", "열"),
    ("로우(row)", "행"),
    ("개 이상 담겨", "개 이상 들어"),
    ("과 같은 구조", " 형태"),
    ("와 같은 구조", " 형태"),
    ("과 같은 형태", " 형태"),
    ("와 같은 형태", " 형태"),
    (" HH:MM 형", " \"HH:MM\" 형"),
    ("er-case", "ercase"),
    ("er case", "ercase"),
    ("non-", "non"),
    ("non zero", "nonzero"),
    ("node.val", "Node.val"),
    ("well-formed", "balanced"),
    ("self-loop", "loop"),
    ("0-indexed", ""),
    ("1-indexed", ""),
    ("1차원", ""),
    ("2차원", ""),
    ("각 행", "각 원소"),
    ("매개 변수", "매개변수"),
    ("의 지수 승", "의 거듭제곱"),
    ("의 지수승", "의 거듭제곱"),
    ("형태를 하고 있", "형태로 있"),
    ("의 구조로", " 형태로"),
    ("소수점 이하", "소수부"),
    ("의 배 수", "의 배수"),
    ("최소 길이 ", "길이는 최소 "),
    ("최대 길이 ", "길이는 최대 "),
    ("배열로,", "배열이며,"),
    ("이하로 빈 ", "이하이며 빈 "),
    ("최댓값", "최대 값"),
    ("최솟값", "최소 값"),
    ("최소 크기는", "크기는 최소"),
    ("최대 크기는", "크기는 최대"),
    ("최소 길이는", "길이는 최소"),
    ("최대 길이는", "길이는 최대"),
    ("int 범위의 정수", "-2147483648 이상 2147483647 이하의 정수"),
    ("generated such the", "generated such that the"),
    ("특수 문자", "특수문자"),
    ("아라비아", ""),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// An English word, a name with its subscripts, or a Korean word of the vocabulary.
    Word,
    /// Any other Korean word, without its particles.
    Noun,
    Number,
    /// What stands between quotes.
    Quoted,
    Symbol,
}

#[derive(Clone, PartialEq)]
pub(super) struct Token {
    pub text: String,
    pub kind: Kind,
}

impl Token {
    pub(super) fn new(text: &str, kind: Kind) -> Token {
        Token { text: text.to_owned(), kind }
    }

    /// Whether it is one of these words, which have blanks between them.
    pub(super) fn is(&self, words: &str) -> bool {
        self.kind != Kind::Quoted && words.split(' ').any(|word| word.eq_ignore_ascii_case(&self.text))
    }

    /// Whether it is a Korean noun that starts with one of these, which have blanks between them.
    pub(super) fn is_noun(&self, starts: &str) -> bool {
        self.kind == Kind::Noun && starts.split_whitespace().any(|start| self.text.starts_with(start))
    }

    /// Whether it could name a value, as `n` or `a[i]` do.
    pub(super) fn is_latin(&self) -> bool {
        self.kind == Kind::Word && self.text.starts_with(|c: char| c.is_ascii_alphabetic())
    }

    pub(super) fn as_character(&self) -> Option<char> {
        self.text.parse().ok().filter(char::is_ascii)
    }
}

/// Questions about several tokens. `words` always have blanks between them.
pub(super) trait Tokens {
    fn has(&self, words: &str) -> bool;
    fn has_noun(&self, starts: &str) -> bool;
    fn has_at(&self, at: usize, words: &str) -> bool;
    fn find(&self, words: &str) -> Option<usize>;
    fn ends_in(&self, words: &str) -> bool;
    fn without(&self, words: &str) -> Vec<Token>;
    /// The position of the bracket that closes the one at `open`.
    fn closing(&self, open: usize) -> Option<usize>;
    /// Splits at these words, except inside brackets.
    fn split_at_each(&self, words: &str) -> Vec<&[Token]>;
}

impl Tokens for [Token] {
    fn has(&self, words: &str) -> bool {
        self.find(words).is_some()
    }

    fn has_noun(&self, starts: &str) -> bool {
        self.iter().any(|token| token.is_noun(starts))
    }

    fn has_at(&self, at: usize, words: &str) -> bool {
        self.get(at).is_some_and(|token| token.is(words))
    }

    fn find(&self, words: &str) -> Option<usize> {
        self.iter().position(|token| token.is(words))
    }

    fn ends_in(&self, words: &str) -> bool {
        self.last().is_some_and(|token| token.is(words))
    }

    fn without(&self, words: &str) -> Vec<Token> {
        self.iter().filter(|token| !token.is(words)).cloned().collect()
    }

    fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.len())
            .find(|&at| {
                depth += nesting(&self[at]);
                depth == 0
            })
            // A bracket between quotes opens nothing.
            .filter(|&close| close > open)
    }

    fn split_at_each(&self, words: &str) -> Vec<&[Token]> {
        let mut depth = 0;
        let is_gap = |token: &Token| {
            depth += nesting(token);
            depth <= 0 && token.is(words)
        };
        self.split(is_gap).collect()
    }
}

fn nesting(token: &Token) -> i32 {
    i32::from(token.is("( [ {")) - i32::from(token.is(") ] }"))
}

pub(super) fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

pub(super) fn of(line: &str) -> Vec<Token> {
    // An empty `<sup>` leaves a `^` behind.
    let line = respelled(line.trim_start_matches('^'));
    let (mut tokens, mut rest): (Vec<Token>, &str) = (Vec::new(), &line);
    while let Some(first) = rest.chars().next() {
        let before = &line[..line.len() - rest.len()];
        let length = if first.is_whitespace() {
            first.len_utf8()
        } else if first == '\'' && before.ends_with(|c: char| c.is_ascii_alphanumeric()) {
            // This is the apostrophe of `node's`.
            if rest.starts_with("'s") { 2 } else { 1 }
        } else if let Some(end) = rest.strip_prefix(['"', '\'']).and_then(|inside| inside.find(first)) {
            tokens.push(Token::new(&rest[1..=end], Kind::Quoted));
            end + 2
        } else if is_hangul(first) {
            let length = rest.find(|c| !is_hangul(c)).unwrap_or(rest.len());
            let follows_value = !before.trim_end().ends_with(|c| is_hangul(c) || c == ',');
            hangul::add_words(&rest[..length], follows_value && !tokens.is_empty(), &mut tokens);
            length
        } else if first.is_ascii_digit() {
            // `[1,100]` is a range, and not the number 1100.
            let (digits, length) = number(rest, !tokens.ends_in("["));
            tokens.push(Token::new(&digits, Kind::Number));
            length
        } else if first.is_ascii_alphabetic() {
            let length = name_length(rest);
            tokens.push(Token::new(&rest[..length], Kind::Word));
            length
        } else {
            let length = if rest.starts_with("!=") { 2 } else { first.len_utf8() };
            tokens.push(Token::new(&rest[..length], Kind::Symbol));
            length
        };
        rest = &rest[length..];
    }
    tokens
}

fn respelled(line: &str) -> String {
    let (mut plain, mut is_raised) = (String::new(), false);
    for character in line.chars().filter(|&character| !is_invisible(character)) {
        let digit = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..='9').find(|(raised, _)| *raised == character);
        if digit.is_some() && !is_raised {
            plain.push('^');
        }
        is_raised = digit.is_some();
        plain.push(digit.map_or(character, |(_, digit)| digit));
    }
    SPELLINGS.iter().fold(plain, |line, (spelling, usual)| line.replace(spelling, usual))
}

/// Reads `1,000`, `0.5` or `10만`. Returns its plain digits, and how many bytes it took.
fn number(text: &str, allows_groups: bool) -> (String, usize) {
    let digits_in = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits_in(text);
    while let Some(after) = text[length..].strip_prefix([',', '.']) {
        let is_group = text[length..].starts_with(',');
        if digits_in(after) == 0 || (is_group && !(allows_groups && digits_in(after) == 3)) {
            break;
        }
        length += 1 + digits_in(after);
    }
    let mut digits = text[..length].replace(',', "");
    for (unit, zeros) in
        [("백", "00"), ("천", "000"), ("만", "0000"), ("억", "00000000"), ("조", "000000000000")]
    {
        // `만` also means "only", as in `0과 1만 있습니다`.
        let is_amount = |after: &str| {
            let after = after.trim_start();
            unit != "만"
                || !after.starts_with(is_hangul)
                || after.starts_with(['이', '미', '개', '명', '보', '까', '원'])
        };
        if text[length..].strip_prefix(unit).is_some_and(is_amount) && !digits.contains('.') {
            digits += zeros;
            length += unit.len();
        }
    }
    (digits, length)
}

/// The length of a name with all that is glued to it, as in `grid[i].length`.
fn name_length(text: &str) -> usize {
    let mut length = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len());
    loop {
        let rest = &text[length..];
        let subscript = closing_bracket(rest).map(|end| end + 1);
        let member =
            [".length()", ".length", ".size()", ".val"].into_iter().find(|member| rest.starts_with(member));
        match subscript.or(member.map(str::len)) {
            Some(more) => length += more,
            None => return length,
        }
    }
}

/// If the text starts with `[`, this is where that bracket is closed.
pub(super) fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 0;
    let is_closed = |byte: u8| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    };
    if text.starts_with('[') { text.bytes().position(is_closed) } else { None }
}
