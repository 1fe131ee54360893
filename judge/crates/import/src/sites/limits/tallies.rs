//! Reads how many items of some kind an array has: "There is at least one negative value", `출구는 하나만 있습니다`.

use super::confirmed::{Choice, Confirmed, or_required};
use super::examples;
use super::members::SIGN_NAMES;
use super::parts::{Names, Part};
use super::predicate::{self, Rule};
use super::tokens::{Kind, Token, Tokens};
use judge_inputs::{GENERATE_ONLY, REQUIRE};
use judge_values::function::{Type, Value};

/// How a number of items is given. `{n}` is that number.
const AMOUNTS: &[Rule] = &[
    ("at least #", "{n} ≥ {0}"),
    ("at most #", "{n} ≤ {0}"),
    ("no|not more than #", "{n} ≤ {0}"),
    ("cannot be more than #", "{n} ≤ {0}"),
    ("not exceed #", "{n} ≤ {0}"),
    ("exactly|only #", "{n} = {0}"),
    ("range [ # , # ]", "{0} ≤ {n} ≤ {1}"),
    ("between # and #", "{0} ≤ {n} ≤ {1}"),
    ("even number", "{n} % 2 = 0"),
    ("odd number", "{n} % 2 = 1"),
    ("최소? # 개|번? 이상", "{n} ≥ {0}"),
    ("최소 # 개|번?", "{n} ≥ {0}"),
    ("# 개 이하", "{n} ≤ {0}"),
    ("# 개 미만", "{n} < {0}"),
    ("최대 # 개|번?", "{n} ≤ {0}"),
    ("# 개|번? 씩? 만", "{n} = {0}"),
    ("# 개|번? 씩", "{n} = {0}"),
];

/// The kinds of item, and the term that counts them. `{c}` is the container, and `{v}` each of its items.
const KINDS: &[Rule] = &[
    ("positive", "count({v} > 0)"),
    ("negative 음", "count({v} < 0)"),
    ("nonnegative", "count({v} ≥ 0)"),
    ("nonzero", "count({v} != 0)"),
    ("even 짝수", "count({v} % 2 = 0)"),
    ("odd 홀수", "count({v} % 2 = 1)"),
    ("prime primes", "count({v} is prime)"),
    ("digit digits 숫자", "count(\"0\" ≤ {v} ≤ \"9\")"),
    ("vowel vowels", "count({v} in \"aeiouAEIOU\")"),
    ("parentheses", "count({v} in \"()\")"),
    ("word words token tokens", "len(words({c}))"),
    ("different distinct unique", "different({c})"),
    ("repeated duplicate", "len({c}) - different({c})"),
    ("node nodes", "len({c})"),
];

const NUMBER_WORDS: [&str; 5] = ["one a an 하나", "two 두", "three", "four", "five"];
const FILLERS: &str = "there is are will be has have contains contain a an the of in on number numbers integer integers value \
    values element elements character characters cell cells string array grid matrix board given input initially \
    inclusive index indices containing linked list tree and , ( ) 의 은 항상 만 모든 있 주어 담 이다 단 원소 값 수 문자 배열 와 , 중 각";
/// Such a thing is made of several items, so it cannot be counted by their value.
const COMPOUNDS: &str = "island islands path paths way answer solution pair pairs group region component subarray \
    substring subsequence triplet cycle peak valid possible each every row column no not combinations optimal";
const KOREAN_COMPOUNDS: &str = "경로 방법 해 섬 쌍 영역 단어 가능 조건";
/// Items with more different values than this are numbers, and no codes for things.
const MOST_CODES: usize = 7;
/// How many bytes of the story may lie between a thing and its code.
const NEAR: usize = 60;

pub(super) struct Tally<'a, 'b> {
    pub confirmed: &'a Confirmed<'b>,
    pub names: &'a Names,
    /// The statement in lower case.
    pub story: &'a str,
    pub calls: &'a [Vec<Value>],
}

impl Tally<'_, '_> {
    /// The lines of which at least one must be added, and all that the examples allow should be. `earlier` is what
    /// the clause before was about.
    pub(super) fn read(&self, clause: &[Token], earlier: &[Part]) -> Vec<Choice> {
        let Some((amount, rest)) = self.amount(clause) else { return Vec::new() };
        let mut containers: Vec<Part> = rest.iter().filter_map(|word| self.names.part(word)).collect();
        if containers.len() > 1 {
            return Vec::new();
        }
        if containers.is_empty() {
            containers =
                self.names.those(|part| earlier.iter().any(|subject| subject.parameter() == part.path));
        }
        let is_known = !containers.is_empty() || self.names.those(Part::is_container).len() == 1;
        if containers.is_empty() {
            containers = self.names.those(Part::is_container);
        }
        let mut words = rest.without(FILLERS);
        words.retain(|word| self.names.part(word).is_none());
        // "There is only one of each 'A', 'B' and 'C'"
        if let ([container], true) = (&containers[..], words.has_at(0, "each") && words.len() > 2)
            && words[1..].iter().all(|word| word.kind == Kind::Quoted)
        {
            let lines: Vec<String> = words[1..]
                .iter()
                .map(|code| count_of(container, &format!("\"{}\"", code.text), &amount).remove(0))
                .collect();
            return vec![vec![lines.join("\n")]];
        }
        let of_each = |container: &Part| {
            let counted = if is_known { self.counted_kind(container, &amount, &words) } else { None };
            counted.map_or_else(|| self.counted_thing(container, &amount, &words), |choice| vec![choice])
        };
        containers.iter().filter(|part| part.is_container()).flat_map(of_each).collect()
    }

    /// Reads words that say exactly which items are counted: `'*'`, or `negative`.
    fn counted_kind(&self, container: &Part, amount: &str, words: &[Token]) -> Option<Choice> {
        if let [literal] = &words.without(SIGN_NAMES).without("symbol letter")[..]
            && matches!(literal.kind, Kind::Quoted | Kind::Number)
        {
            let value = if literal.kind == Kind::Quoted {
                format!("\"{}\"", literal.text)
            } else {
                literal.text.clone()
            };
            return Some(count_of(container, &value, amount));
        }
        let words = words.without("letter letters");
        // In "two houses have different colors", any nouns will do.
        let is_kind = |(kind, _): &&Rule| {
            words.has(kind) && (words.len() == 1 || (kind.starts_with("different") && words.len() <= 3))
        };
        let (_, counted) =
            KINDS.iter().find(is_kind).filter(|_| container.depth() == 0 && !words.has(COMPOUNDS))?;
        let item =
            if container.values().is_container() { container.values().item() } else { container.values() };
        let line = amount.replace("{n}", &counted.replace("{c}", &container.path).replace("{v}", &item.path));
        Some(or_required(&line))
    }

    /// Reads words for a thing, such as a wall, that is one of a few codes. The examples tell which can be meant.
    fn counted_thing(&self, container: &Part, amount: &str, words: &[Token]) -> Vec<Choice> {
        let is_simple = |word: &Token| {
            (word.is_latin() && !word.is(COMPOUNDS))
                || (word.kind == Kind::Noun && !word.is_noun(KOREAN_COMPOUNDS))
        };
        if (words.is_empty() && !self.names.is_korean) || words.len() > 5 || !words.iter().all(is_simple) {
            return Vec::new();
        }
        // Few enough items cannot hold too many things, whatever those are.
        if let Some(most) = amount.strip_prefix("{n} ≤ ").or(amount.strip_prefix("{n} < ")) {
            let path = &container.path;
            let size = if container.kind.dimensions() > 1 {
                format!("len({path}) * len({path}[0])")
            } else {
                format!("len({path})")
            };
            let is_roomy = most.parse::<u32>().is_ok_and(|most| most >= 16) && container.depth() == 0;
            return if is_roomy { vec![vec![format!("{GENERATE_ONLY}{size} < {most}")]] } else { Vec::new() };
        }
        if amount.contains('%') || !words.iter().all(|word| self.names.is_korean || self.is_beside_code(word))
        {
            return Vec::new();
        }
        self.codes(container).iter().map(|code| count_of(container, code, amount)).collect()
    }

    /// The claim on the number `{n}`, and the clause's other words.
    fn amount(&self, clause: &[Token]) -> Option<(String, Vec<Token>)> {
        let mut words = clause.to_vec();
        for at in 0..words.len() {
            let is_amount = words[..at].ends_in("least most exactly only than") || self.names.is_korean;
            if let Some(index) = NUMBER_WORDS.iter().position(|number| is_amount && words[at].is(number)) {
                words[at] = Token::new(&(index + 1).to_string(), Kind::Number);
            }
        }
        (0..words.len()).find_map(|at| {
            let (claim, (terms, taken)) = AMOUNTS.iter().find_map(|(pattern, claim)| {
                Some((claim, predicate::matched(pattern, &words[at..], self.names)?))
            })?;
            // In `S만`, the value is what is counted, and not how many there are.
            if terms.iter().any(|term| term.contains('"')) || (self.names.is_korean && words[at].is_latin()) {
                return None;
            }
            let start = if self.names.is_korean { at } else { at - usize::from(words[..at].ends_in("a an")) };
            Some((predicate::with_terms(claim, &terms), [&clause[..start], &clause[at + taken..]].concat()))
        })
    }

    /// The different items that the examples have. There are none unless the limits allow only a few.
    fn codes(&self, container: &Part) -> Vec<String> {
        let (values, codes) =
            (container.values(), examples::different_items(container, self.names, self.calls));
        let is_narrow = |(name, low, high): &(&str, Option<i128>, Option<i128>)| {
            *name == values.path && low.zip(*high).is_some_and(|(low, high)| high - low < MOST_CODES as i128)
        };
        let has_few = match values.kind {
            Type::Bool => true,
            Type::String | Type::Char => container.is_array() && codes.len() <= MOST_CODES,
            _ => self.confirmed.description().is_some_and(|read| read.bounds().iter().any(is_narrow)),
        };
        if has_few { codes } else { Vec::new() }
    }

    /// Whether the story explains a word beside some code, as in "1 is a wall".
    fn is_beside_code(&self, word: &Token) -> bool {
        let (story, stem) = (self.story.as_bytes(), word.text.trim_end_matches('s').to_lowercase());
        let has_code = |(at, _): (usize, &str)| {
            story[at.saturating_sub(NEAR)..story.len().min(at + NEAR)]
                .iter()
                .any(|byte| b"012'\"".contains(byte))
        };
        word.is("one space spaces") || self.story.match_indices(&stem).any(has_code)
    }
}

fn count_of(container: &Part, value: &str, amount: &str) -> Choice {
    let line = amount.replace("{n}", &format!("count({}, {value})", container.path));
    // In a part such as `a[i]`, each row or text is counted on its own.
    let own = if container.depth() > 0 { format!("{line} per line") } else { line.clone() };
    vec![own, format!("{REQUIRE}{line}")]
}
