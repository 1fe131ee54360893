//! Tells the Korean lines that only explain from those that limit the input.

use super::korean::{BOUNDS, FILLERS, PLAIN};
use super::parts::Names;
use super::sentences::Sentence;
use super::tokens::{Kind, SIGNS, Token, Tokens};

/// A clause with one of these promises something about the input, whatever else it says.
const PROMISES: &str = "항상 주어 보장 입력 ? 거듭제곱 보다";

/// Whether a clause only says how far an index such as `i` goes, or how long a row of named columns is.
pub(super) fn repeats_definition(clause: &[Token], sentence: &Sentence, names: &Names) -> bool {
    let words = clause.without(FILLERS).without("은 의미 담 있 이루어 . ( )");
    match &words[..] {
        [length, width] if length.is("길이 크기") => sentence.definitions.iter().any(|line| {
            line.ends_with(&format!(") = {}", width.text))
                || (line.ends_with(']') && line.split(',').count().to_string() == width.text)
        }),
        [index, ..] => {
            index.is("i j") && clause.has_at(1, "은") && !words.iter().any(|word| names.part(word).is_some())
        }
        [] => false,
    }
}

/// Whether a clause says no more than `잘못된 값은 주어지지 않습니다`. After a limit, that only repeats it.
pub(super) fn only_denies_mistakes(clause: &[Token]) -> bool {
    let words = clause.without("은 의 값 입력 주어 경우 , 있");
    matches!(&words[..], [wrong, nouns @ .., not] if wrong.is("?") && not.is("없") && nouns.iter().all(|word| word.kind == Kind::Noun))
}

/// Whether a whole sentence tells the solver what to do, as in `정렬되어야 합니다`, and names no parameter.
pub(super) fn is_demand(sentence: &Sentence, names: &Names) -> bool {
    let (text, tokens) = (sentence.text.trim_end_matches('.'), &sentence.tokens);
    ["야 합니다", "야합니다", "야 한다", "간주합니다", "세요", "담습니다", "넣습니다"]
        .iter()
        .any(|end| text.ends_with(end))
        && (text.ends_with("담습니다")
            || text.ends_with("간주합니다")
            || !tokens.iter().any(|token| names.part(token).is_some()))
        && !tokens.has("주어 입력 보장 항상 ;")
        && !tokens.has(BOUNDS)
}

/// Whether a whole sentence is an example, or says what to return.
pub(super) fn is_aside(tokens: &[Token]) -> bool {
    let asking = tokens.iter().rposition(|token| token.is("return 반환"));
    let only_asks =
        |at: usize| tokens[at + 1..].iter().all(|token| token.kind == Kind::Noun || token.is("동사 경우 의"));
    let limits_answer =
        tokens.has(BOUNDS) || tokens.has(PROMISES) || tokens.has("범위 없 만 하나") || tokens.has(SIGNS);
    let has_text = |text: &str| tokens.iter().any(|token| token.text.starts_with(text));
    // `return할 배열의 길이는 11입니다` tells the form of the answer.
    let is_of_form = asking.is_some_and(|at| tokens.get(at + 1).is_some_and(|next| next.text == "할"))
        && !tokens.has(PROMISES);
    let is_remark = is_of_form
        || tokens.has_at(0, "예")
        || (has_text("추가") && has_text("제한"))
        || tokens.ends_in("무시");
    is_remark || asking.is_some_and(only_asks) || (tokens.has("return 반환 정답") && !limits_answer)
}

/// Whether a clause only says what something means, or what is allowed.
pub(super) fn explains(clause: &[Token]) -> bool {
    let words = clause.without("의 이다 .");
    let ends_in = |ending: &[&str]| {
        words.len() >= ending.len()
            && words.iter().rev().zip(ending.iter().rev()).all(|(word, end)| word.is(end))
    };
    let is_meaning = ends_in(&["의미"]) || ends_in(&["의미", "있"]);
    let denies_rule = words.len() > 1 && ends_in(&["없"]) && {
        let verb =
            words.iter().rev().find(|word| !word.is("없 있 은 동사")).map_or("", |word| word.text.as_str());
        ["보장", "구분", "고려", "생각", "신경", "정해", "상관", "관계", "필요"]
            .iter()
            .any(|stem| verb.starts_with(stem))
    };
    (is_meaning && !clause.has("항상 보장 이하 미만 이루어") && !(clause.has("모든") && clause.has("다르")))
        || (ends_in(&["수", "있"]) && !clause.has("항상 만 모든 최대 최소 이하"))
        || (ends_in(&["수", "있"]) && clause.has("여러") && !clause.has("항상 만 최대 최소 이하"))
        || denies_rule
        || clause.iter().any(|token| token.text.starts_with("신경"))
        || (clause.iter().any(|token| token.text == "단위")
            && !clause.iter().any(|token| token.kind == Kind::Number))
        || (clause.has("하나") && clause.has("문자") && ends_in(&["구분"]))
        || (clause.has("알파벳 대문자 번호") && ends_in(&["구분"]) && !clause.has("공백"))
        || ends_in(&["아래 다음", "와", "같"])
}

/// Whether a whole sentence tells what somebody does, as in `나이는 매년 1살씩 증가합니다`.
pub(super) fn is_action(tokens: &[Token], names: &Names) -> bool {
    let has_name = tokens.iter().any(|token| names.part(token).is_some());
    let outcome = &tokens[tokens.iter().rposition(|token| token.is("경우")).unwrap_or(0)..];
    let has_limit = outcome.has("이상 이하 미만 시작하 보다")
        || (outcome.has("없") && !tokens.has("경우"))
        || (outcome.has("중복") && !outcome.has("중"))
        || (outcome.has("정렬 ? 거듭제곱") && !tokens.has("경우"));
    tokens.ends_in("동사") && !has_name && !tokens.has("항상 주어 보장") && !has_limit
}

/// Whether a clause that no rule reads is about the task, and not about the input.
pub(super) fn is_about_task(clause: &[Token], names: &Names) -> bool {
    // A rule such as `점수가 같은 경우 앞사람이 이깁니다` is judged by what follows its condition.
    let condition = clause.iter().rposition(|token| token.is("경우"));
    let is_rule = |at: &usize| clause[*at..].iter().any(|token| token.kind == Kind::Noun || token.is("동사"));
    let condition = condition.filter(is_rule).filter(|&at| !clause.has_at(at + 1, "만"));
    let clause = &clause[condition.map_or(0, |at| at + 1)..];
    let first_topic = clause.find("은").unwrap_or(0);
    // `왼쪽 위 칸의 좌표는 (0, 0)입니다` tells how positions are counted.
    let is_corner = clause[..first_topic].has("상단 하단 좌측 우측 왼쪽 오른쪽")
        && clause[..first_topic].ends_in("좌표 위치");
    if is_corner && clause.has_at(first_topic + 1, "(") && !clause.has(PROMISES) {
        return true;
    }
    if clause.has("순서대") && clause.ends_in("이루어") && !clause.iter().any(Token::is_latin) {
        return true;
    }
    // `0은 짝수입니다` tells how to treat a value.
    if first_topic == 1
        && clause[0].kind == Kind::Number
        && clause.ends_in("이다")
        && !clause.has("하나 개 최소 최대")
    {
        return true;
    }
    let has_named_subject = clause[..first_topic].iter().any(|token| names.part(token).is_some());
    // `값이 양수일 경우 사용량은 전보다 늘어납니다` tells what happens then.
    if condition.is_some()
        && !has_named_subject
        && first_topic > 0
        && clause.ends_in("동사 같")
        && !clause.has("항상 주어 보장 입력")
    {
        return true;
    }
    // `scores에는 [1번 성적, 2번 성적, …] 순서로 들어있습니다` tells which item is which.
    if clause.has("[")
        && clause.windows(2).any(|pair| pair[0].is("]") && pair[1].text.starts_with('순'))
        && !clause.has("정렬 ?")
    {
        return true;
    }
    if clause.has(PROMISES) || clause.has(SIGNS) || clause.has("이상 이하 미만 초과 넘") {
        return false;
    }
    if condition.is_some() && clause.without("있").ends_in("담") {
        return true;
    }
    // A length that is told in terms of another parameter is a limit, however it is worded.
    let names_other =
        clause[first_topic..].iter().any(|token| names.parameters.iter().any(|part| part.path == token.text));
    if has_named_subject && clause[..first_topic].ends_in("길이 크기") && names_other {
        return false;
    }
    let words = clause.without("의");
    // `종이를 겹쳐서 자를 수 없습니다` is a rule of the game, but `0은 맨 앞에 올 수 없습니다` is a limit.
    if let [.., verb, can, not] = &words[..]
        && (can.is("수") && not.is("없"))
    {
        let is_literal =
            |token: &Token| matches!(token.kind, Kind::Number | Kind::Quoted) || names.part(token).is_some();
        return verb.kind == Kind::Noun && !verb.is("올 될") && !clause.iter().any(is_literal);
    }
    if words.ends_in("동사") {
        return (!has_named_subject || condition.is_some()) && !clause.has("없 중복 정렬");
    }
    // `"prev"는 10초 전으로 가는 명령입니다` says what a value stands for.
    let is_definition = matches!(&words[..], [.., noun, end] if end.is("이다") && (noun.kind == Kind::Noun || noun.is("개수")));
    let is_of_one_value = clause[..first_topic].iter().any(|token| {
        token.kind == Kind::Quoted
            || token.is("번째")
            || names.part(token).is_some_and(|part| part.depth() > 0 && !part.is_container())
    });
    if is_definition
        && is_of_one_value
        && !clause.has("없 중복 같 다르 정렬 모든 만 배수 약수 짝수 홀수 최대 최소 첫 마지막")
    {
        return true;
    }
    // What is left are clauses such as `w는 두 지점 사이를 가는 시간입니다`.
    let is_plain = |(at, token): (usize, &Token)| match token.kind {
        Kind::Noun => true,
        Kind::Number => clause.has("i j") || clause.has_at(at + 1, "번 번째"),
        Kind::Quoted => false,
        Kind::Symbol => token.is(", + ( )"),
        // `모두` makes a claim about every value, unless it only describes a noun.
        Kind::Word => {
            token.is_latin()
                || token.is(PLAIN)
                || (token.is("이루어") && words.without("이다").ends_in("배열"))
                || (token.is("모든") && has_named_subject && clause.has("담 있"))
        }
    };
    clause.iter().enumerate().all(is_plain) && (!words.ends_in("있") || clause.has("담") || has_named_subject)
}
