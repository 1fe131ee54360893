//! Finds known titles in the name of a file or folder, such as `[PGS] Lv2_기능 개발(김철수)`.
//!
//! A name is a title with labels around it. A label is a site, a level, a number, a word in Latin letters,
//! or anything in brackets. Any other word would make it another title: `순위 검색` is not `순위`.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use judge_bank::{KNOWN, Known};
use judge_base::order::Order;
use judge_study::sites::Site;
use judge_study::words::{self, is_number, pieces, plain, title_key};

/// Korean words that stand beside titles, besides the fillers of any path.
#[rustfmt::skip]
const TAGS: &[&str] = &[
    "모의", "역량테스트", "모의역량테스트", "역량", "테스트", "문제해결", "기본", "응용", "샘플문제", "파이썬", "자바",
    "차", "카카오", "인턴", "기출", "기출문제", "단계", "복습", "재풀이", "다시", "다른풀이",
];
/// Titles that Programmers has changed, each with its problem's number. Older files still have them.
const FORMER_TITLES: &[(&str, u32)] = &[
    ("위장", 42578),
    ("프린터", 42587),
    ("두 수의 합", 120802),
    ("두 수의 차", 120803),
    ("두 수의 곱", 120804),
    ("문자열 뒤집기", 120822),
];
/// A name with more words than this is a sentence.
const MOST_WORDS: usize = 24;
/// In a shorter title, one keystroke often makes another title.
const SHORTEST_WITH_SLIP: usize = 4;

/// For each [`title_key`], the problems that have it, with or without the site's own tags.
static BY_KEY: LazyLock<HashMap<String, Vec<&'static Known>>> = LazyLock::new(|| {
    let mut all: HashMap<String, Vec<&Known>> = HashMap::new();
    for known in KNOWN.iter() {
        let mut keys = vec![title_key(known.title), title_key(without_tags(known.title))];
        keys.dedup();
        for key in keys.into_iter().filter(|key| !key.is_empty()) {
            all.entry(key).or_default().push(known);
        }
    }
    for &(title, number) in FORMER_TITLES {
        all.entry(title_key(title))
            .or_default()
            .extend(Known::numbered(judge_bank::Site::Programmers, number));
    }
    all
});

/// How well a name gives a title. The best is last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// A small number follows, as in `기능개발2`. It may count attempts, or belong to another title.
    Numbered,
    /// One keystroke is wrong in a title so short that another title may be meant, as in `포켓몬`.
    ShortSlip,
    /// One keystroke is wrong.
    Slip,
    Exact,
}

pub(crate) struct Mention {
    pub known: &'static Known,
    pub likeness: Likeness,
    /// How many letters of the name the title explains.
    pub length: usize,
}

/// `View` for `[S/W 문제해결 기본] 1일차 - View`, and `붕대 감기` for `[PCCP 기출문제] 1번 / 붕대 감기`.
pub(crate) fn without_tags(title: &str) -> &str {
    let Some((_, rest)) = title.strip_prefix('[').and_then(|title| title.split_once(']')) else {
        return title;
    };
    let after_count = ["일차 - ", "번 / ", ": "].iter().find_map(|sign| rest.split_once(sign));
    after_count.map_or(rest, |(_, own)| own).trim()
}

/// Whether the whole name is a known title in Korean. One in Latin letters may also be a member's login.
pub(crate) fn is_known_title(name: &str) -> bool {
    !name.is_ascii() && BY_KEY.contains_key(&title_key(name))
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Label,
    /// A label beside a Korean title, but a part of a title in Latin letters.
    Latin,
    Title,
}

struct Word {
    text: String,
    role: Role,
}

/// A name, cut into its words.
pub(crate) struct Name(Vec<Word>);

fn is_label(word: &str) -> bool {
    is_number(word)
        || words::is_filler(word)
        || words::is_round_word(word)
        || (word.is_ascii() && (word.len() == 1 || words::is_topic(word)))
        || (word.chars().count() <= 6 || word.is_ascii()) && Site::called(word).is_some()
        || TAGS.contains(&word)
}

impl Name {
    pub(crate) fn read(name: &str) -> Name {
        let name = plain(name).replace('×', "x");
        let (pieces, mut all, mut depth) = (pieces(&name), Vec::new(), 0_usize);
        for (at, piece) in pieces.iter().enumerate() {
            if !piece.starts_with(char::is_alphanumeric) {
                depth = (depth + piece.matches(['[', '(']).count())
                    .saturating_sub(piece.matches([']', ')']).count());
                continue;
            }
            // In `n진수`, the letter belongs to the Korean word.
            let starts_korean_word = pieces.get(at + 1).is_some_and(|next| next.starts_with(is_korean))
                && !is_number(piece)
                && Site::called(piece).is_none();
            let role = if depth > 0 || (is_label(piece) && !starts_korean_word) {
                Role::Label
            } else if piece.is_ascii() && !starts_korean_word {
                Role::Latin
            } else {
                Role::Title
            };
            all.push(Word { text: (*piece).to_owned(), role });
        }
        Name(if all.len() <= MOST_WORDS { all } else { Vec::new() })
    }

    /// From the first to the last word that has one of these roles.
    fn span_of(&self, roles: &[Role]) -> Option<Range<usize>> {
        let has_role = |word: &Word| roles.contains(&word.role);
        Some(self.0.iter().position(has_role)?..self.0.iter().rposition(has_role)? + 1)
    }

    fn key_of(&self, run: Range<usize>) -> String {
        self.0[run].iter().map(|word| word.text.as_str()).collect()
    }

    /// The key of its Korean words without the labels. It is empty for a name such as `Solution_2`.
    pub(crate) fn korean_key(&self) -> String {
        self.span_of(&[Role::Title]).map(|span| self.key_of(span)).unwrap_or_default()
    }

    pub(crate) fn has_number(&self, number: u32) -> bool {
        self.0.iter().any(|word| word.text.parse() == Ok(number))
    }

    /// Whether the word at this position is a small number that counts no week or level.
    fn has_small_number_at(&self, at: usize) -> bool {
        let counts_something =
            |next: &Word| words::is_round_word(&next.text) || TAGS.contains(&next.text.as_str());
        self.0.get(at).is_some_and(|word| is_number(&word.text) && word.text.len() <= 2)
            && !self.0.get(at + 1).is_some_and(counts_something)
    }

    /// The known titles that it gives, among the problems that `may_be` accepts.
    pub(crate) fn mentions(&self, may_be: &dyn Fn(&Known) -> bool) -> Vec<Mention> {
        let (korean, latin) = (self.span_of(&[Role::Title]), self.span_of(&[Role::Title, Role::Latin]));
        let mut found = Vec::new();
        for start in 0..self.0.len() {
            for end in start + 1..=self.0.len() {
                let covers = |span: &Option<Range<usize>>| {
                    span.as_ref().is_none_or(|span| start <= span.start && span.end <= end)
                };
                let key = self.key_of(start..end);
                if !covers(if key.is_ascii() { &latin } else { &korean }) {
                    continue;
                }
                // A title in brackets is only a remark if other words stand outside, as in `mine (배달)`.
                if korean.is_none() && !covers(&latin) {
                    continue;
                }
                let likeness =
                    if self.has_small_number_at(end) { Likeness::Numbered } else { Likeness::Exact };
                let titled = BY_KEY.get(&key).into_iter().flatten().filter(|known| may_be(known));
                found.extend(titled.map(|known| Mention { known, likeness, length: key.chars().count() }));
            }
        }
        match korean {
            Some(span) if found.is_empty() => self.slips(span, may_be),
            _ => found,
        }
    }

    /// The title may have one more word on each side, such as the number of `2 x n` or of `미로2`.
    fn slips(&self, korean: Range<usize>, may_be: &dyn Fn(&Known) -> bool) -> Vec<Mention> {
        let end = korean.end + usize::from(self.has_small_number_at(korean.end));
        let mut found = Vec::new();
        for start in korean.start.saturating_sub(1)..=korean.start {
            let typed = self.key_of(start..end);
            for (key, problems) in BY_KEY.iter() {
                let likeness = if is_slip(&typed, key) {
                    Likeness::Slip
                } else if is_short_slip(&typed, key) {
                    Likeness::ShortSlip
                } else {
                    continue;
                };
                let mention = |known| Mention { known, likeness, length: key.chars().count() };
                found.extend(problems.iter().copied().filter(|known| may_be(known)).map(mention));
            }
        }
        found
    }
}

fn is_korean(letter: char) -> bool {
    letter.is_alphabetic() && !letter.is_ascii()
}

/// Whether two title keys differ by one keystroke, or by one syllable that was added or left out.
///
/// A whole other syllable or another digit is no slip: `대문자로 바꾸기` is not `소문자로 바꾸기`.
pub(crate) fn is_slip(typed: &str, meant: &str) -> bool {
    // A syllable has three bytes. These first checks are quick, and rule out nearly all titles.
    let shares_an_end = typed.chars().next() == meant.chars().next()
        || typed.chars().next_back() == meant.chars().next_back();
    if typed.len().abs_diff(meant.len()) > 3 || !shares_an_end {
        return false;
    }
    let digits = |key: &str| key.replace(|letter: char| !letter.is_ascii_digit(), "");
    let lengths = [typed, meant].map(|key| key.chars().count());
    if lengths[0].min(lengths[1]) < SHORTEST_WITH_SLIP
        || strsim::osa_distance(typed, meant) != 1
        || digits(typed) != digits(meant)
    {
        return false;
    }
    lengths[0] != lengths[1] || is_one_keystroke_off(typed, meant)
}

/// Whether a short Korean title has one wrong keystroke.
fn is_short_slip(typed: &str, meant: &str) -> bool {
    typed.len() == meant.len()
        && (2..SHORTEST_WITH_SLIP).contains(&meant.chars().count())
        && meant.chars().all(is_korean)
        && is_one_keystroke_off(typed, meant)
}

fn is_one_keystroke_off(typed: &str, meant: &str) -> bool {
    // Decomposed, a Korean syllable has one character for each key that types it.
    let keystrokes = |key: &str| key.nfd().collect::<String>();
    strsim::osa_distance(&keystrokes(typed), &keystrokes(meant)) == 1
}

/// The mentions that explain the name best.
pub(crate) fn best(mut mentions: Vec<Mention>) -> Vec<Mention> {
    let rank = |mention: &Mention| (mention.likeness, mention.length);
    let top = mentions.iter().map(rank).max();
    mentions.retain(|mention| Some(rank(mention)) == top);
    mentions.order_by_key(|mention| mention.known.name());
    mentions.dedup_by_key(|mention| mention.known.name());
    mentions
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str) -> String {
        let found = best(Name::read(name).mentions(&|_| true));
        Vec::from_iter(found.iter().map(|each| format!("{} {:?}", each.known.number, each.likeness)))
            .join(", ")
    }

    #[test]
    fn a_title_is_found_among_labels() {
        let decomposed: String = "기능개발".nfd().collect();
        for name in [
            "기능 개발",
            "기능_개발",
            "[PGS] [Lv2] 기능개발",
            "[기능개발]",
            "기능개발(김철수)",
            "[김철수]기능개발",
            "PGS기능개발",
            "Lv2기능개발_kim",
            "03. 기능개발 2주차",
            "프로그래머스 레벨2 기능개발 풀이",
            &decomposed,
        ] {
            assert_eq!(read(name), "42586 Exact", "{name}");
        }
        for name in ["View", "1일차 - View", "［S／W 문제해결 기본］ 1일차 － View", "SWEA_D3_view"]
        {
            assert_eq!(read(name), "1206 Exact", "{name}");
        }
        assert_eq!(read("프린터"), "42587 Exact");
        assert_eq!(read("1차_캐시"), "17680 Exact");
        assert_eq!(read("모의 SW 역량테스트 벽돌깨기"), "5656 Exact");
        assert_eq!(read("PCCP 1번 붕대감기"), "250137 Exact");
        assert_eq!(read("2×n 타일링"), "12900 Exact");
        assert_eq!(read("소수찾기"), "12921 Exact, 42839 Exact");
    }

    #[test]
    fn a_slip_is_one_keystroke_or_one_extra_syllable() {
        assert_eq!(read("기능게발"), "42586 Slip");
        assert_eq!(read("타켓 넘버"), "43165 Slip");
        assert_eq!(read("빛의 경로의 사이클"), "86052 Slip");
        assert_eq!(read("기능개발2"), "42586 Numbered");
        assert!(!is_slip("대문자로바꾸기", "소문자로바꾸기") && !is_slip("암호문제1", "암호문제2"));
    }

    #[test]
    fn a_title_inside_another_is_not_found() {
        for name in
            ["기능개발 계획표", "TreeView", "grid_view", "z진수 배달", "mine (배달)", "카펫트", "Main", ""]
        {
            assert_eq!(read(name), "", "{name}");
        }
    }
}
