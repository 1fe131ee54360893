//! Reads the sentences that say that something does not come twice.

use super::super::words::Kind::*;
use super::super::words::{Token, has};
use super::claims::Claim;
use super::story::says;
use super::subjects::{Measure, Subject};
use super::{Limits, Rule};

/// With such a word, what differs is not simply the values of a list.
const NOT_THE_VALUES: [&str; 14] = [
    "합",
    "차",
    "곱",
    "거리",
    "길이",
    "이웃",
    "인접",
    "연속",
    "자리",
    "문자",
    "접두",
    "나머지",
    "sum",
    "adjacent",
];

impl Limits<'_> {
    /// Reads `두 점의 위치가 같은 경우는 없다` and `같은 수가 두 번 이상 주어지지 않는다`.
    pub(super) fn claim_of_no_repeats(&self, tokens: &[Token], clause: usize) -> Option<Vec<Claim>> {
        let is_expected = |token: &Token| {
            !token.kind.may_restrict() || matches!(token.kind, Same | Repeated | Not | Sure | Distinct)
        };
        let denials = tokens.iter().filter(|token| token.kind == Not).count();
        if !(has(tokens, Same) || has(tokens, Repeated)) || denials != 1 || !tokens.iter().all(is_expected) {
            return None;
        }
        let line = self.fields_at(clause);
        let named: Vec<usize> = tokens
            .iter()
            .filter(|token| token.is_name())
            .map(|token| self.layout.find(&token.text))
            .collect::<Option<_>>()?;
        let nouns: Vec<Token> = tokens
            .iter()
            .filter(|token| token.kind.is_noun() && !token.text.ends_with('지'))
            .cloned()
            .collect();
        let fields = match (&named[..], &line[..]) {
            ([_, ..], _) => named,
            (_, &[x, y]) if self.is_point(x, y) && is_of_places(tokens) => line,
            (_, [_]) if nouns.len() < 2 => line,
            _ => self.subject(&nouns, &line, clause)?.fields,
        };
        Some(vec![Claim {
            subject: Subject { fields, measure: Measure::Value },
            limits: vec![Token::new(Distinct, "")],
        }])
    }

    /// `1부터 N까지의 수가 한 번씩 적혀 있다`, if the input has only one list and the samples agree.
    pub(super) fn each_number_once(&self, tokens: &[Token]) -> Option<Rule> {
        let list = self.only_list().filter(|&list| self.seen[list].are_permutations())?;
        let has_range = has(tokens, From) && has(tokens, Until) || has(tokens, Low) && has(tokens, High);
        let is_once = |token: &Token| token.text.replace(' ', "") == "한번씩";
        let has_no_repeats = has(tokens, Distinct)
            || tokens.iter().any(is_once)
            || tokens.iter().any(|token| token.kind == Numeral && token.text == "1");
        let says_no_more = |token: &Token| {
            !token.kind.may_restrict()
                || is_once(token)
                || matches!(token.kind, Low | High | Positive | Distinct | Permutation | Sure)
        };
        let is_said =
            (has_range && has_no_repeats || has(tokens, Permutation)) && tokens.iter().all(says_no_more);
        let text = format!("{} is a permutation", self.name(list));
        is_said.then(|| Rule { text, sentence: None, low: vec![list], high: vec![list] })
    }

    /// The only field that has many values, unless it is a grid.
    fn only_list(&self) -> Option<usize> {
        let list = self.only_map()?;
        let field = &self.layout.fields[list];
        (field.size.is_none() || self.layout.rows[field.row].count.is_none()).then_some(list)
    }

    /// `서로 다른 정수 N개가 있다` or `같은 단어는 주어지지 않는다`, if the input has only one list.
    pub(super) fn distinct_list(&self, tokens: &[Token]) -> Option<Vec<String>> {
        let denials = tokens.iter().filter(|token| token.kind == Not).count();
        let differs = if has(tokens, Distinct) {
            denials == 0
        } else {
            denials == 1 && (has(tokens, Same) || has(tokens, Repeated))
        };
        let says_no_more = tokens.iter().all(|token| {
            !token.kind.may_restrict()
                || matches!(token.kind, Same | Repeated | Not | Sure | Distinct | Positive)
        });
        let list = self.only_list()?;
        let field = &self.layout.fields[list];
        let names_it = |token: &Token| {
            matches!(token.kind, Integer | Positive)
                || token.kind.is_noun() && field.title.last() == Some(&token.text)
        };

        let is_about_values = tokens.iter().any(names_it)
            && !says(tokens, &NOT_THE_VALUES)
            && !has(tokens, Characters)
            && !says(tokens, &["i", "j"]);
        (differs && says_no_more && is_about_values && !self.seen[list].has_repeats())
            .then(|| vec![format!("{} is distinct", field.name)])
    }
}

/// `같은 위치` and `좌표가 중복`, but not `같은 직선`.
fn is_of_places(tokens: &[Token]) -> bool {
    let words: Vec<&Token> = tokens.iter().filter(|token| !matches!(token.kind, Subject | Topic)).collect();
    let is_place = |token: &Token| ["위치", "좌표"].contains(&token.text.as_str());
    let is_same = |token: &Token| matches!(token.kind, Same | Repeated);
    words.windows(2).any(|two| is_place(two[0]) && is_same(two[1]) || is_same(two[0]) && is_place(two[1]))
}
