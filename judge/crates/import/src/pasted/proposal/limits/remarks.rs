//! Tells a clause that only explains the input from one that restricts it.

use super::super::layout::Tests;
use super::super::words::Kind::{self, *};
use super::super::words::{Token, has, is_name, kinds};
use super::prose::{is_light, may_restrict};
use super::story::says;
use super::{Limits, Type};

const KINDS_OF_VALUE: [&str; 12] =
    ["번호", "개수", "횟수", "크기", "위치", "가격", "시간", "무게", "점수", "거리", "비용", "이름"];

impl Limits<'_> {
    /// `N은 사람의 수이다`, `0은 빈 칸을 의미한다`, `같은 수가 여러 번 나올 수 있다`.
    pub(super) fn only_explains(&self, tokens: &[Token]) -> bool {
        let has_any = |kinds: &[Kind]| tokens.iter().any(|token| kinds.contains(&token.kind));
        let last = tokens.last().map(|last| last.kind);
        let has_bound = tokens.iter().any(|token| token.kind.is_bound() && !is_name(&token.text));
        let is_firm =
            has_bound || has_any(&[Sure, Special, Choice]) || has_any(&[Characters]) && has_any(&[MadeOf]);
        let is_legend =
            matches!(kinds(tokens)[..], [Term | Quoted | Symbol, Topic | Subject | Symbol | If | Noun, ..])
                && last != Some(Not)
                && self.layout.find(&tokens[0].text).is_none()
                && (tokens[0].kind != Term || tokens[0].number().is_some() || tokens[0].text.len() == 1);
        // A generated text never has a blank at an end, or two in a row.
        let is_of_blanks = has(tokens, Blank)
            && (has(tokens, Between) || has(tokens, Not))
            && !tokens
                .iter()
                .any(|token| token.kind.is_limit() || matches!(token.kind, Same | Repeated | Special));
        let forbids_empty = matches!(tokens, [first, Token { kind: Text, .. }, ..] if first.text == "빈")
            && last == Some(Not);
        // `도시는 1번부터 N번까지 있다` is used when the vertices get their bounds.
        let counts_up = |kinds: &[Kind]| {
            matches!(kinds, [Term, Unit, From, Term, Unit, Until, ..])
                || matches!(kinds, [Term, From, Term, Until, ..]) && says(tokens, &["번호"])
        };
        let all_kinds = kinds(tokens);
        let starts_numbers = says(tokens, &["번호", "numbered"]) && has(tokens, From)
            || all_kinds.windows(3).any(|three| three == [Term, Unit, From]) && says(tokens, &["시작"]);
        let is_numbering = (starts_numbers || (0..tokens.len()).any(|at| counts_up(&all_kinds[at..])))
            && tokens.iter().all(|token| token.kind == Sure || !token.kind.may_restrict())
            && !has(tokens, Numeral)
            && !has(tokens, Last);
        // The section on limits may say just 없다.
        if kinds(tokens) == [Not]
            || has(tokens, Example)
            || is_of_blanks
            || forbids_empty
            || is_numbering
            || self.forbids_nothing_new(tokens)
            || self.is_legend(tokens)
            || only_announces(tokens)
            || tells_the_task(tokens)
        {
            return true;
        }
        // `겹치는 점은 없고, 밖에 있을 수 있다` forbids something before it allows something.
        let before_comma = &tokens[..tokens.iter().rposition(|token| token.kind == Comma).unwrap_or(0)];
        let forbids_first = before_comma.windows(3).any(|three| kinds(three) == [If, Topic, Not])
            || has(before_comma, Distinct);
        let is_firm = is_firm || forbids_first;
        let is_definition = last == Some(Means) && !has(tokens, Distinct);
        if !is_firm
            && !has(tokens, Only)
            && (last == Some(May)
                || is_definition
                || is_legend && !has_any(&[Given, AtLeast, AtMost, OrMore, Unit]))
        {
            return true;
        }
        // What is left of `A < B인 입력만 주어진다` and `모든 i에 대해` without the formula.
        let is_idle = tokens.iter().all(|token| {
            is_light(token.kind)
                || matches!(token.kind, Topic | Integer | Dots | Case)
                || token.is_name()
                || token.text == "."
        });
        let numbers = tokens.iter().filter(|token| token.kind == Term && token.number().is_some()).count();
        let first = tokens.iter().find(|token| !matches!(token.kind, Ordinal | Integer));
        let defines_name = first.is_some_and(Token::is_name) && numbers == 0;
        // `이 수는 학생이 처음 보는 영상의 번호이다` only says what kind of value it is.
        let names_kind = numbers == 0
            && has(tokens, Topic)
            && tokens.last().is_some_and(|last| KINDS_OF_VALUE.contains(&last.text.as_str()));
        let is_label = tokens.iter().all(|token| token.kind.is_noun() || token.kind == Of);
        // `빈 칸은 0, 벽은 1로 주어진다` has several numbers. One number may fix a value.
        let says_how_given = has(tokens, Given) && numbers != 1 && !has(tokens, Unit);
        is_idle
            || !may_restrict(tokens)
                && (defines_name || names_kind || is_label || has(tokens, Means) || says_how_given)
    }

    /// Whether the clause forbids something that no generated input has anyway.
    fn forbids_nothing_new(&self, tokens: &[Token]) -> bool {
        let restricts_only_by = |allowed: &[Kind]| {
            tokens.iter().all(|token| !token.kind.may_restrict() || allowed.contains(&token.kind))
        };
        let is_of_leading_zeros = tokens.iter().any(|token| token.text == "0")
            && says(tokens, &["시작하", "leading"])
            && has(tokens, Not)
            && !self.types.contains(&Type::Text);
        // `문제에 나와있지 않은 명령이 주어지는 경우는 없다`.
        let is_of_other_commands = self.layout.rows.iter().any(|row| !row.commands.is_empty())
            && says(tokens, &["문제"])
            && says(tokens, &["명령", "연산", "쿼리"]);
        // Uncounted tests are never more than a sample has.
        let is_of_test_count = matches!(self.layout.tests, Tests::Uncounted(_))
            && has(tokens, High)
            && (has(tokens, Case) || has(tokens, Count))
            && tokens.iter().all(|token| {
                matches!(
                    token.kind,
                    Case | Count | Value | Topic | Of | High | Below | Comma | Given | MadeOf
                )
            });
        let has_negatives = self.rules.iter().any(|rule| rule.text.starts_with(['-', '|']));
        let is_of_negatives = tokens
            .iter()
            .find(|token| token.kind != Comma)
            .is_some_and(|first| ["음", "음수"].contains(&first.text.as_str()))
            && has(tokens, Not)
            && !has_negatives
            && tokens.len() <= 5;
        let is_of_square = says(tokens, &["정사각형"])
            && has(tokens, Same)
            && restricts_only_by(&[Same])
            && self.layout.fields_of(|field| field.row == 0).len() == 1;
        is_of_square
            || is_of_negatives
            || is_of_test_count
            || (is_of_leading_zeros || is_of_other_commands) && restricts_only_by(&[Not, Sure])
    }
}

/// `각 학기의 정보는 다음과 같이 구성된다` and `Your program will be tested on one or more data sets`.
fn only_announces(tokens: &[Token]) -> bool {
    let is_of_program = says(&tokens[..tokens.len().min(2)], &["program", "프로그램"])
        && !tokens.iter().any(|token| token.kind.is_bound() || matches!(token.kind, Sure | Not));
    is_of_program || kinds(tokens).ends_with(&[Topic, MadeOf]) && !may_restrict(tokens)
}

/// `A 안에 있는지 알아내면 된다` and `x가 0이면 가장 작은 값을 꺼낸다` say what a solution has to do.
fn tells_the_task(tokens: &[Token]) -> bool {
    let is_plain =
        |token: &Token| !token.kind.may_restrict() && token.kind != Given && token.number().is_none();
    if says(tokens, &["알아내", "출력해야"]) {
        return tokens.iter().all(|token| is_plain(token) || token.text == "안");
    }
    // Each part must have a condition. Whatever limits that has, they restrict nothing.
    tokens.split(|token| token.kind == Comma).all(|part| {
        let end = part.iter().skip(1).position(|token| token.kind == If && token.text.is_empty());
        end.is_some_and(|end| {
            part[end + 2..].iter().any(|token| token.kind == Object)
                && part[end + 2..]
                    .iter()
                    .all(|token| is_plain(token) || token.text == "작은" || token.text == "큰")
        })
    })
}
