//! Reads the problem's own text. Its sentences are about anything, so most are passed over. They fill in
//! limits that are lacking, and count as unread only if they sound like a promise about the input.

use super::super::words::Kind::*;
use super::super::words::{Token, has, kinds};
use super::claims::Claim;
use super::subjects::are_alike;
use super::{Limits, Type};

/// The stems of verbs that tell what a solution does: `서로 다른 두 수를 고른다`.
const ACTIONS: [&str; 11] =
    ["고르", "고른", "골라", "선택", "구하", "구해", "출력", "작성", "찾아", "choose", "find"];

/// The nouns for what a solution works out.
pub(super) const RESULTS: [&str; 6] = ["답", "정답", "결과", "출력", "answer", "result"];

impl Limits<'_> {
    pub(super) fn read_story(&mut self, clause: usize) {
        let tokens = &self.clauses[clause].tokens;
        let mut subject = tokens.iter().take_while(|token| !token.kind.is_limit());
        if has(tokens, Example) || !subject.any(|token| token.is_name() || matches!(token.kind, Noun | Text))
        {
            return;
        }
        let is_useful = |claim: &Claim| {
            let is_lacking = claim.subject.fields.iter().all(|&field| !self.has_high(field));
            is_lacking || claim.limits.iter().all(|limit| !limit.kind.is_bound())
        };
        if let Some(claims) =
            self.claims_of_sentence(tokens, clause).filter(|claims| claims.iter().all(is_useful))
        {
            self.apply_all(claims, clause);
        }
    }

    pub(super) fn look_for_promise(&mut self, clause: usize) {
        let is_read = self.rules.iter().any(|rule| rule.sentence == Some(self.clauses[clause].sentence));
        let tokens = &self.clauses[clause].tokens;
        let may_promise = !is_read
            && (is_promise(tokens)
                || self.tells_of_structure(tokens)
                || self.asks_for_kth(tokens)
                || self.promises_about_mark(tokens));
        if !has(tokens, Example)
            && (may_promise && !self.read_as_last_resort(&self.clauses[clause])
                || self.qualifies_name(tokens))
        {
            self.leave_unread(clause);
        }
    }

    /// The section on the output may say `답이 하나인 경우만 주어진다`.
    pub(super) fn look_for_promises_in_output(&mut self) {
        for clause in self.output {
            if is_promise(&clause.tokens) && !self.read_as_last_resort(clause) {
                self.unread.insert(clause.sentence);
            }
        }
    }

    /// `사전 순으로 K번째` takes for granted that there are that many.
    fn asks_for_kth(&self, tokens: &[Token]) -> bool {
        says(tokens, &["사전"])
            && tokens
                .windows(2)
                .any(|two| two[0].is_name() && two[1].kind == Nth && self.layout.find(&two[0].text).is_some())
    }

    /// Whether a word such as 않는 or 소수 comes right before a value's name: `3으로 나누어지지 않는 정수 n`.
    fn qualifies_name(&self, tokens: &[Token]) -> bool {
        (0..tokens.len())
            .filter(|&at| tokens[at].is_name() && self.layout.find(&tokens[at].text).is_some())
            .any(|at| {
                let is_counter = tokens.get(at + 1).is_some_and(|next| matches!(next.kind, Unit | Letters));
                let mut before = tokens[..at].iter().rev().skip_while(|word| {
                    matches!(word.kind, Integer | Positive | Numeral) || word.text == "수"
                });
                let is_title = matches!(tokens[..at], [.., Token { kind: Of, .. }, _]);
                !is_counter
                    && !is_title
                    && before.next().is_some_and(|word| {
                        matches!(word.kind, Not | Odd | MultipleOf) && !word.text.ends_with('면')
                            || says(std::slice::from_ref(word), &["소수", "서로소", "prime"])
                    })
            })
    }

    /// Whether it says that the values of a list differ, or form a tree, or the like.
    fn tells_of_structure(&self, tokens: &[Token]) -> bool {
        let lists: Vec<usize> = (0..self.seen.len())
            .filter(|&field| self.layout.has_many(field) || self.types[field] == Type::Text)
            .collect();
        let is_described = |field: &usize| {
            let starts = ["distinct", "a permutation"].map(|form| format!("{} is {form}", self.name(*field)));
            self.rules.iter().any(|rule| starts.contains(&rule.text))
        };
        if lists.is_empty() && self.seen.len() > 1 {
            let ends_with_distinct = tokens.last().is_some_and(|last| last.kind == Distinct);
            let is_known = self.rules.iter().any(|rule| rule.text.contains("!="));
            return !is_known && (ends_with_distinct || has(tokens, Distinct) && has(tokens, Given));
        }
        if lists.iter().all(is_described) {
            return false;
        }
        if says(tokens, &["트리", "tree", "순열", "permutation"])
            || says(tokens, &["경로"]) && (has(tokens, Sure) || says(tokens, &["유일"]))
        {
            return true;
        }
        if (has(tokens, Rising) || has(tokens, Falling)) && says(tokens, &["적혀", "놓여", "정렬되"]) {
            return true;
        }
        // A walk from one corner of a map to another needs those corners free.
        let has_walls = self
            .types
            .iter()
            .enumerate()
            .any(|(field, &kind)| kind == Type::Text && self.layout.has_many(field))
            && says(tokens, &["왼쪽", "좌측", "top"]);
        if has_walls
            && says(tokens, &["오른쪽", "우측", "bottom"])
            && says(tokens, &["위", "상단", "left"])
            && says(tokens, &["아래", "하단", "right"])
            && !has(tokens, Comma)
        {
            return true;
        }
        let names_list = |token: &Token| {
            let is_in_title = |field: &usize| {
                self.layout.fields[*field].title.iter().any(|noun| are_alike(noun, &token.text))
            };
            let is_named =
                token.is_name() && self.layout.find(&token.text).is_some_and(|field| lists.contains(&field));
            is_named
                || matches!(token.kind, Integer | Positive | Value)
                || token.kind.is_noun() && lists.iter().any(is_in_title)
        };
        // `세 잔을 모두 마실 수는 없다` and `겹치면 안 된다` are rules of the game.
        let is_about_ability = matches!(
            kinds(tokens)[..],
            [.., Noun | Object, Value, Topic, Not] | [.., Noun | Object, Value, Not]
        );
        if tokens.last().is_some_and(|last| last.text == "안") {
            return false;
        }
        let denies = tokens.last().is_some_and(|last| last.kind == Not)
            && (has(tokens, Same) || has(tokens, Repeated) || has(tokens, All) && !is_about_ability);
        let has_each_once = (has(tokens, From) && has(tokens, Until)
            || has(tokens, Low) && has(tokens, High))
            && tokens.iter().any(|token| token.kind == Numeral && token.text == "1");
        let is_special =
            has(tokens, Distinct) || denies || has_each_once || says(tokens, &["유일", "한 번씩", "겹치"]);
        let ends_with_distinct =
            tokens.last().is_some_and(|last| last.kind == Distinct && last.text != "다르게");
        // English says `different` of anything, but `distinct` mostly of the input.
        (ends_with_distinct || says(tokens, &["distinct"]) || is_special && tokens.iter().any(names_list))
            && !says(tokens, &ACTIONS)
            && !has(tokens, If)
    }
}

fn is_promise(tokens: &[Token]) -> bool {
    let rules_out = kinds(tokens)
        .windows(3)
        .zip(tokens)
        .any(|(three, first)| three == [If, Topic, Not] && !first.text.is_ascii())
        || says(tokens, &["주어지지", "들어오지"])
        || tokens.windows(3).any(|three| kinds(&three[..2]) == [If, Topic] && three[2].text == "존재하지");
    let is_unsure = says(tokens, &["보장이", "보장은", "보장되어야", "보장하기"]);
    let is_always_possible = has(tokens, Sure)
        && says(tokens, &["존재", "가능", "exist", "possible"])
        && !says(tokens, &["증명", "prove"]);
    let lists_characters = has(tokens, MadeOf) && (has(tokens, Choice) || has(tokens, Characters));
    let is_only_given = has(tokens, Only) && has(tokens, Given) && !lists_characters;
    // A right solution may overflow on an input whose answer is larger.
    let bounds_answer = (has(tokens, High) || has(tokens, Below))
        && !has(tokens, If)
        && !says(tokens, &["오차", "error", "출력", "print"])
        && tokens.windows(2).any(|two| two[1].kind == Topic && says(&two[..1], &RESULTS));
    says(tokens, &["보장", "guarantee"]) && !is_unsure
        || rules_out
        || is_only_given
        || is_always_possible
        || bounds_answer
}

/// Whether some word starts with one of the stems.
pub(super) fn says(tokens: &[Token], stems: &[&str]) -> bool {
    tokens.iter().any(|token| stems.iter().any(|stem| token.text.starts_with(stem)))
}
