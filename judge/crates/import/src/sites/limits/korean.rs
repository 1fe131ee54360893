//! The grammar of Korean limits. Its words are those that `hangul` makes of a sentence.

use super::parts::{Names, Part};
use super::predicate::{self, Rule};
use super::tokens::{Kind, SIGNS, Token, Tokens};
use super::{asides, terms};
use judge_values::function::Type;

/// These words change nothing in a clause that states a limit.
pub(super) const FILLERS: &str = "의 각 모든 항상 만 서로 배열 정수 이다 단";
/// Nor do these, once the subject has been read.
const PREDICATE_FILLERS: &str =
    "은 있 주어 담 의미 입력 원소 값 수 개수 범위 문자 문자열 행 열 세로 가로 string boolean int";
pub(super) const BOUNDS: &str = "이상 이하 미만 초과 넘 사이";

pub(super) const RULES: &[Rule] = &[
    ("중 최소 # 이상? #", "count({x}, {1}) ≥ {0}"),
    ("최소 하나 씩? 짝수|홀수 와 짝수|홀수", "1 ≤ sum({i} % 2) < len({x})"),
    ("2 거듭제곱 거듭제곱? 형태?", predicate::POWER_OF_TWO),
    ("# 최소 하나|1 번? 이상?", "count({x}, {0}) ≥ 1"),
    ("# 하나 번? 이상", "count({x}, {0}) ≥ 1"),
    ("최소? 하나 이상 #", "count({x}, {0}) ≥ 1"),
    ("# 와|, # 하나 번? 씩", "count({x}, {0}) = 1; count({x}, {1}) = 1"),
    ("# 하나 번?", "count({x}, {0}) = 1"),
    ("최소? # 이상 # 이하 하나 번 씩", "{0} ≤ {v} ≤ {1}; {x} is a permutation"),
    ("최소? # 이상 ,? 최대? # 이하", "{0} ≤ {v} ≤ {1}"),
    ("# 부터|에서|~ # 까지? 사이?", "{0} ≤ {v} ≤ {1}"),
    ("# 와 # 사이", "{0} ≤ {v} ≤ {1}"),
    ("최소? # 이상", "{0} ≤ {v}"),
    ("최대? # 이하", "{v} ≤ {0}"),
    ("# 초과|넘 경우? 없", "{v} ≤ {0}"),
    ("# 초과", "{0} < {v}"),
    ("# 미만", "{v} < {0}"),
    ("최소 #", "{0} ≤ {v}"),
    ("최대 # 까지?", "{v} ≤ {0}"),
    ("# 보다 크 또는 같", "{0} ≤ {v}"),
    ("# 보다|와 같 또는 크", "{0} ≤ {v}"),
    ("# 보다 작 또는 같", "{v} ≤ {0}"),
    ("# 보다|와 같 또는 작", "{v} ≤ {0}"),
    ("# 보다 # 작", "{v} = {0} - {1}"),
    ("# 보다 # 크", "{v} = {0} + {1}"),
    ("# 보다 크 없", "{v} ≤ {0}"),
    ("# 보다 작 없", "{0} ≤ {v}"),
    ("# 보다 크", "{0} < {v}"),
    ("# 보다 작", "{v} < {0}"),
    ("음 없", "0 ≤ {v}"),
    // Statements call a value 자연수 even where their own bounds and examples allow 0.
    ("자연수", "1 ≤ {v} ||"),
    ("# 배수|단위로", "{v} % {0} = 0"),
    ("# 약수", "{0} % {v} = 0"),
    ("짝수", "{v} % 2 = 0"),
    ("홀수", "{v} % 2 = 1"),
    ("# 제외|없 경우? 숫자? 0 시작하 경우? 없", "{t} has no leading zero || {t}[0] != \"0\""),
    ("0 시작하 경우? 없", "{t}[0] != \"0\""),
    ("# 시작하 경우? 없", "{t}[0] != {0}"),
    ("맨? 첫? 와|또는|, 맨? 마지막? 공백 없", "{t} is trimmed"),
    ("시작 와|또는 마지막 공백 없", "{t} is trimmed"),
    ("연속 공백 없", "{t} is single-spaced"),
    ("공백 연속 두? 이상? 없", "{t} is single-spaced"),
    ("# 와 같 없", "{v} != {0}"),
    ("# 와 다르", "{v} != {0}"),
    ("# 와 같", "{v} = {0}"),
    ("같 경우? 없", "{y} != {z}"),
    ("다르", "{y} != {z}"),
    ("같|다르? 중복 경우? 없", "{a} is distinct"),
    ("같 두 번 이상? 경우? 없", "{a} is distinct"),
    ("같|중복 숫자? 2|두 번? 이상 경우? 없", "{a} is distinct"),
    ("중복 숫자 경우? 없", "{a} is distinct"),
    ("같 경우? 없", "{a} is distinct"),
    ("다르", "{a} is distinct"),
    ("다르", "{c} has distinct cells"),
    ("같|다르? 중복 경우? 없", "{c} has distinct cells"),
    ("# 중복 경우? 없", "{0} is distinct"),
    ("같", "{y} = {z}"),
    ("같", "len({g}[i]) = len({g}[0])"),
    ("직사각형 형태?", "len({g}[i]) = len({g}[0])"),
    ("정사각형 형태?", "len({g}[0]) = len({g})"),
    ("# 기준 오름차순 정렬?", "{0} is sorted"),
    ("# 기준 내림차순 정렬?", "{0} is sorted descending"),
    ("기준? 오름차순 정렬?", "{a} is sorted"),
    ("기준? 내림차순 정렬?", "{a} is sorted descending"),
    ("# 이루어 경우? 없", "count({t}, {0}) < len({t})"),
    ("# 경우 없", "{y} + {z} != 2 * {0}"),
    ("# 경우? 없", "{v} != {0}"),
    ("# 형태 이루어?", "{t} has the form {0}"),
    ("길이|크기 # 이상 ,? 길이? # 이하", "{0} ≤ len({x}) ≤ {1}"),
    ("길이 # #", "len({t}) = {0}; len({x}) = {1}"),
    ("길이 # 인", "len({x}) = {0}"),
    ("# 속함 중? 하나? 이루어?", "{i} in {0}"),
    ("빈 경우? 없", "1 ≤ len({t})"),
    ("특수문자|숫자|공백 또는|와|,? 특수문자|숫자|공백 없", ""),
];

/// The words of a predicate that a rule must read.
pub(super) fn meaningful(tokens: &[Token], names: &Names) -> Vec<Token> {
    let (tokens, mut words, mut at) = (tokens.without(FILLERS), Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        at += 1;
        if let Some(part) = names.part(token) {
            // The words after a name must be read now, because some of them are fillers anywhere else.
            let (meant, taken) = terms::part_words(&tokens[at..], part.clone());
            let path = if meant.is_length { format!("{}.length", meant.path) } else { meant.path.clone() };
            words.push(Token::new(&path, Kind::Word));
            at += taken;
            if part.is_array()
                && meant.path == part.item().path
                && !meant.is_length
                && !tokens[at..].has(BOUNDS)
            {
                words.last_mut().expect("a word was just added").text = part.path;
                words.push(Token::new("속함", Kind::Word));
            }
        } else if token.is("외") && tokens.ends_in("없") {
            // "No other characters are given" says what the text is made of.
            words.push(Token::new("이루어", Kind::Word));
            break;
        } else if token.is("자연수") && words.has("이상 부터 초과") {
            // The lower bound has been given already.
        } else if token.kind == Kind::Noun && is_about_noun(&words, &tokens[at..]) {
            words.push(token.clone());
        } else if token.text == "빈" {
            words.push(Token::new("빈", Kind::Word));
        } else if token.kind == Kind::Number && is_whole_length(&words, &tokens[at..]) {
            words.extend([token.clone(), Token::new("인", Kind::Word)]);
        } else if token.is("형태") && tokens[..at - 1].ends_in("문자열") {
            // `문자열 형태` only repeats the type.
        } else if token.kind != Kind::Noun && !token.is(PREDICATE_FILLERS) {
            words.push(token.clone());
        }
    }
    words
}

/// Whether a noun after a value is what the clause is about, as in `0이 선행하는 경우는 없습니다`. Without
/// the noun, that would read as "is not 0". A unit, as in `3분 이하`, can be left out.
fn is_about_noun(before: &[Token], after: &[Token]) -> bool {
    let follows_value =
        before.last().is_some_and(|last| matches!(last.kind, Kind::Number | Kind::Quoted) || last.is_latin());
    let next = after.iter().find(|token| token.kind != Kind::Noun && !token.is(PREDICATE_FILLERS));
    follows_value && next.is_some_and(|next| next.is("없 경우"))
}

/// Whether a number is the length itself, as in `길이가 3인`, and not a bound on it.
fn is_whole_length(before: &[Token], after: &[Token]) -> bool {
    before.ends_in("길이")
        && !after.has_at(0, BOUNDS)
        && !after.has_at(0, "~ 부터 에서 보다 또는 글자 개 ^ * x 배수")
}

pub(super) fn clauses(tokens: &[Token]) -> Vec<Vec<Token>> {
    let mut clauses: Vec<Vec<Token>> = Vec::new();
    for clause in tokens.split_at_each(";") {
        if asides::explains(clause) || (clause.has("j") && clause.has("!=") && clause.has("경우")) {
            clauses.push(clause.to_vec());
            continue;
        }
        // A comma ends a clause if the pieces on both sides have a subject, as in `n은 1 이상, m은 2 이상`.
        let (mut current, is_whole) =
            (Vec::<Token>::new(), |piece: &[Token]| piece.has("은") || piece.has(SIGNS));
        for piece in clause.split_at_each(",") {
            // `1 ≤ a, b ≤ 9` is one chain, but `1 ≤ a ≤ 9, a != b` are two.
            let signs = current.iter().filter(|token| token.is(SIGNS)).count();
            if is_whole(&current) && (piece.has("은") || (piece.has(SIGNS) && signs != 1)) {
                clauses.push(std::mem::take(&mut current));
            } else if !current.is_empty() {
                current.push(Token::new(",", Kind::Symbol));
            }
            current.extend_from_slice(piece);
        }
        clauses.push(current);
    }
    clauses
}

/// Rewrites `1 ≤ 상자 개수 ≤ 9` as `상자 개수는 1 이상 9 이하`, so that its noun can be tied to a parameter.
pub(super) fn in_words(clause: &[Token]) -> Option<Vec<Token>> {
    let [low, nouns, high] = clause.split_at_each("≤")[..] else { return None };
    if !nouns.iter().all(|token| token.kind == Kind::Noun || token.is("의 각 수 개수 길이 크기 값"))
        || nouns.is_empty()
    {
        return None;
    }
    let [topic, from, to] = ["은", "이상", "이하"].map(|word| [Token::new(word, Kind::Word)]);
    Some([nouns, &topic, low, &from, high, &to].concat()).filter(|words| !words.has(SIGNS))
}

/// What a clause says of the spaces or zeros of the text `{t}`. Statements word these too freely for a rule.
pub(super) fn property_of_text(clause: &[Token]) -> Option<&'static str> {
    let is_zero = |token: &Token| token.text == "0";
    let has_other_number = clause.iter().any(|token| token.kind == Kind::Number && !is_zero(token));
    let has_word = |start: &str| clause.iter().any(|token| token.text.starts_with(start));
    let words = clause.without(FILLERS).without("은 문자열 있 이루어 개");
    if matches!(&words[..], [name, rest @ ..] if name.is_latin() && rest.len() == 3 && rest.has("단어") && rest.has("하나") && rest.has("이상"))
    {
        Some("count({t}, \" \") < len({t})")
    } else if !clause.ends_in("없") || has_other_number {
        None
    } else if clause.has("공백")
        && (clause.has("첫 시작 처음") || has_word("앞"))
        && (clause.has("마지막") || has_word("뒤") || has_word("앞뒤"))
    {
        Some("{t} is trimmed")
    } else if clause.has("공백") && clause.has("연속") && !clause.has("세 네") {
        Some("{t} is single-spaced")
    } else if clause.has("시작하")
        && clause.iter().filter(|token| is_zero(token)).count() == 2
        && !clause.has("공백 ,")
    {
        Some("{t} has no leading zero")
    } else {
        None
    }
}

/// What a clause says of the parameters that it names, whatever nouns stand between them.
pub(super) fn relation(clause: &[Token], names: &Names) -> Option<String> {
    let parts: Vec<Part> = clause.iter().filter_map(|token| names.part(token)).collect();
    let literals: Vec<&str> =
        clause.iter().filter(|token| token.kind == Kind::Number).map(|token| token.text.as_str()).collect();
    let words = clause.without(FILLERS).without("은 원소 값 문자 문자열 알파벳 숫자 수 입력");
    let words: Vec<Token> = words.into_iter().filter(|word| names.part(word).is_none()).collect();
    let is_case = |pair: &&[Token]| pair[0].is("경우") && pair[1].kind == Kind::Number;
    let cases: Vec<&str> = clause.windows(2).filter(is_case).map(|pair| pair[1].text.as_str()).collect();
    let is_only = |allowed: &str| words.iter().all(|word| word.is(allowed));
    let quoted: Vec<String> = clause
        .iter()
        .filter(|token| token.kind == Kind::Quoted)
        .map(|token| format!("\"{}\"", token.text))
        .collect();
    let only_has = |others: &str, nouns: &str| {
        words.iter().all(|word| word.kind == Kind::Quoted || word.is(others) || word.is_noun(nouns))
    };
    match &parts[..] {
        [part]
            if quoted.len() == 2
                && words.has("같")
                && only_has("와 , 개수 같 이루어", "이루")
                && part.holds_text() =>
        {
            Some(format!("count({0}, {1}) = count({0}, {2})", part.path, quoted[0], quoted[1]))
        }
        // `goal의 원소는 a와 b의 원소로만 이루어져 있습니다`
        [part, first, second]
            if words.has("이루어") && is_only("와 이루어 있") && first.is_array() && second.is_array() =>
        {
            Some(format!("require {0} in {1} or {0} in {2}", part.values().path, first.path, second.path))
        }
        // `tops[i]는 붙이는 경우 1, 아닌 경우 0입니다`
        [part] if cases.len() > 1 && part.depth() > 0 && !part.holds_text() && clause.ends_in("이다") => {
            Some(format!("{} in {{{}}}", part.path, cases.join(", ")))
        }
        // A number has no leading zero anyway.
        [_, ..]
            if words.has("시작하")
                && words.ends_in("없")
                && literals.iter().all(|digit| *digit == "0")
                && !literals.is_empty()
                && parts.iter().all(|part| !part.holds_text() && !part.is_container()) =>
        {
            Some(String::new())
        }
        // `"Kim"은 반드시 names 안에 있습니다`
        [part] if quoted.len() == 1 && words.has("있") && only_has("있 담", "안") && part.is_container() => {
            Some(format!("require count({}, {}) ≥ 1", part.path, quoted[0]))
        }
        [part]
            if quoted.len() > 1
                && words.has_noun("조합 이어")
                && only_has(", 있 와 공백 없 이루어", "조합 이어 붙") =>
        {
            Some(format!("require {} is made of {{{}}}", part.values().path, quoted.join(", ")))
        }
        [part, whole] if words.has("부분") && is_only("부분 주어") && part.kind == Type::String => {
            Some(format!("{} is a substring of {}", part.path, whole.path))
        }
        // `skip에 포함되는 알파벳은 s에 포함되지 않습니다`
        [first, second]
            if words.ends_in("없")
                && is_only("있 없 담")
                && words.without("있 담").len() == 1
                && first.is_container()
                && second.is_container() =>
        {
            Some(format!("{} not in {}", second.path, first.path))
        }
        // `board에는 벽인 칸 1과 빈 칸 0만 존재합니다`
        [part]
            if clause.ends_with(&["만", "있"].map(|word| Token::new(word, Kind::Word)))
                && literals.len() > 1
                && !part.holds_text()
                && words.iter().all(|word| {
                    matches!(word.kind, Kind::Noun | Kind::Number) || word.is("있 없 와 , 의미")
                }) =>
        {
            Some(format!("{} in {{{}}}", part.values().path, literals.join(", ")))
        }
        _ => None,
    }
}

/// The words of a clause that says what a value is for.
pub(super) const PLAIN: &str = "의 은 각 이다 배열 정수 원소 값 수 개수 길이 크기 문자 문자열 숫자 행 열 세로 가로 번 번째 두 와 \
    에서 담 있 의미 개 서로 하나 사이 부터 까지 기준";

pub(super) enum Subject {
    /// The parts, and the predicate.
    Named(Vec<Part>, Vec<Token>),
    /// The words that stand for a parameter, and the predicate.
    Noun(Vec<Token>, Vec<Token>),
}

pub(super) fn subject(clause: &[Token], names: &Names) -> Subject {
    let words = clause.without(FILLERS);
    let is_title = |token: &Token| {
        token.kind == Kind::Noun
            || (token.is(PLAIN) && !token.is("하나 기준"))
            || token.is("입력 주어 범위 즉 , 자연수 직사각형")
    };
    let mut title = words.iter().position(|token| !is_title(token)).unwrap_or(words.len());
    // A single value may have any words before it, as `s` has in `원소들의 합 s는`.
    let is_single = |at: &usize| names.part(&words[*at]).is_some_and(|part| !part.is_container());
    if let Some(name) = words.find("은").and_then(|topic| topic.checked_sub(1)).filter(is_single)
        && words[title.min(name)..name]
            .iter()
            .all(|word| word.kind == Kind::Noun || word.is("합 최대 최소 첫 마지막 번째 수 개수 길이 값"))
    {
        title = title.max(name);
    }
    let (mut parts, mut at) = (Vec::new(), title);
    while let Some((more, taken)) = terms::reference(&words[at..], names) {
        parts.extend(more);
        at += taken;
        if words.has_at(at, ", 와") {
            at += 1;
        } else if words.get(at).is_some_and(|next| names.part(next).is_some()) {
            // In `attacks의 공격 시간`, the second name is a part of the first.
            parts.clear();
        }
    }
    // `prices의 각 가격은` is about the items, and `board의 한 변의 길이는` about the length.
    let nouns = words[at..].iter().take_while(|token| token.kind == Kind::Noun || token.is("하나")).count();
    if nouns > 0 && words.has_at(at + nouns, "은") && parts.iter().all(|part| part.kind.dimensions() == 1) {
        parts = parts.iter().map(Part::item).collect();
        at += nouns;
    } else if words.has_at(at + 1, "변") && words.has_at(at + 2, "길이") {
        parts = parts.iter().map(Part::length).collect();
        at += 3;
    }
    let is_ended = words.has_at(at, "은 에서 :") || (!words[at..].has(BOUNDS) && !words[..title].has("은"));
    let has_literal = words.get(at).is_some_and(|next| matches!(next.kind, Kind::Number | Kind::Quoted));
    if !parts.is_empty() && (is_ended || (has_literal && title == 0)) {
        return Subject::Named(parts, words[at + usize::from(words.has_at(at, "은 에서 :"))..].to_vec());
    }
    let title = if words.has_at(title, ":") { title + 1 } else { title };
    let end = words[..title].iter().rposition(|token| token.is("은 :")).map_or(0, |topic| topic + 1);
    Subject::Noun(words[..end].without("은 :"), words[end..].to_vec())
}
