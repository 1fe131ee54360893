//! Splits a Korean word into its stem and its particles, and gives synonyms one spelling.
//!
//! `심사관은` becomes the noun `심사관` and `은`. `들어있지않으며` becomes `있`, `없` and `;`, which ends a clause.

use super::tokens::{Kind, Token, Tokens};

/// In each table, an entry is a list of spellings, and all of them are read as the first.
type Table = &'static [&'static str];

const WORDS: Table = &[
    "길이",
    "크기 사이즈",
    "개수 갯수 대수",
    "수",
    "원소 요소",
    "행",
    "열",
    "세로",
    "가로",
    "값",
    "합 총합 합계",
    "범위",
    "자릿수 자리수",
    "배열 리스트 수열 행렬 이차원 일차원",
    "문자열",
    "문자",
    "이상",
    "이하 이내",
    "미만",
    "초과",
    "최대",
    "최소 적어도 최소한",
    "사이",
    "중",
    "하나 한",
    "두 둘",
    "번",
    "번째",
    "첫",
    "마지막 끝",
    "맨",
    "배수",
    "약수",
    "짝수",
    "홀수",
    "자연수 양의 양수",
    "정수 실수",
    "음 음수",
    "소문자 영소문자",
    "대문자 영대문자",
    "알파벳 영어 영문 영문자 대소문자",
    "숫자",
    "공백 빈칸",
    "특수문자 기호 부호",
    "오름차순 비내림차순",
    "내림차순",
    "기준",
    "형태 형식 꼴",
    "경우 때",
    "항상 반드시 무조건 언제나",
    "만 오직 오로지",
    "모든 모두 전부 전체 임의",
    "각 각각 각기",
    "서로",
    "또는 혹은",
    "와 및 그리고",
    "정사각형 정사각",
    "직사각형",
    "트리",
    "입력 매개변수",
    "정답 답 결괏값 결과값",
    "즉 따라서",
    "예 예를 예를들어 예시 주의",
    "단 또한 이때",
    "단위로",
    "외 이외",
    "이다 입니다",
    "개",
    "거듭제곱 거듭 제곱 제곱수",
    // These words always limit something. No rule reads them, so their clause is left unread.
    "? 소수 순열 회문 유일 순으로 사전순 번갈아 홀수개 짝수개 부분집합",
];

/// A verb is known by its first syllables, whatever its ending is.
const VERBS: Table = &[
    "없 않 아니 아닌 아닙",
    "있 존재 포함 등장 들어 가지고 가지며 가지지 가지는 가집 가진 갖 나오 나옵 나올 나온 나타나 나타납 되어 사용되 사용됩",
    "주어 제공 입력받",
    "담 적힌 적혀 저장",
    "이루어 이뤄 구성",
    "의미 나타내 나타냅 나타낸 뜻 표현 표시 표기",
    "반환 리턴 출력",
    "크 크거 크게 크고 크며 크다 크지 큰 큽",
    "작 작거 작게 작고 작은 작으 작다 작지 작습",
    "같 동일",
    "다르 다른 다릅 다를 달라",
    "넘",
    "중복 겹치 겹칩 겹칠",
    "정렬",
    "구분 구별 나누어져",
    "시작하 시작합 시작한 시작되 시작할",
    "제외",
    "보장",
    "연속",
    "무시",
    "? 올바르 올바른 잘못 유효한 유일",
];

const NOUNS_LIKE_VERBS: [&str; 6] = ["넘버", "담당", "담장", "구성원", "저장소", "등장인물"];

const ENDINGS: Table = &[
    "은 는 이 가 에는 에서는",
    "의 을 를 들 에 인 일 형 로 으로 도",
    "에서",
    "만",
    "와 과",
    "또는 이나 나",
    "보다",
    "부터",
    "까지",
    "씩",
    "각 별 당 마다",
    "이다 입니다 다 임",
    "; 이며 이고 이지만",
    "경우 이면 이라면 라면",
];

/// These count things only when they follow a number: `3명`, `20글자`.
const COUNTERS: Table = &["개 명 편 종류 마리 곳 권 가지 문제 쌍 대 장 그루 송이", "글자 자 자리"];

/// A longer run of Hangul is no word, and trying to split it would only take time.
const LONGEST_WORD: usize = 16;

/// `follows_value` says that a name or a number stands before the word, which may then be just a particle.
pub(super) fn add_words(word: &str, follows_value: bool, tokens: &mut Vec<Token>) {
    if word.chars().count() > LONGEST_WORD {
        return tokens.push(Token::new("?", Kind::Word));
    }
    // The `고` of `담고 있습니다` does not end a clause.
    if word.starts_with('있') && tokens.ends_in(";") {
        tokens.pop();
    }
    let first: &[Table] = if follows_value { &[WORDS, ENDINGS, COUNTERS] } else { &[WORDS] };
    let is_noun = NOUNS_LIKE_VERBS.iter().any(|noun| word.starts_with(noun));
    let words = match split(word, first).filter(|_| !is_noun) {
        Some(words) => words,
        None if [
            "니다", "한다", "된다", "는다", "든다", "진다", "간다", "온다", "준다", "난다", "린다", "세요",
            "시오", "하라", "하며", "되며", "하고",
        ]
        .iter()
        .any(|end| word.ends_with(end) && !word.ends_with("입니다")) =>
        {
            [vec!["동사"], verb_ending(word)].concat()
        }
        None => {
            let (noun, words) = noun_and_rest(word);
            tokens.push(Token::new(noun, Kind::Noun));
            words
        }
    };
    tokens.extend(words.into_iter().map(|word| Token::new(word, Kind::Word)));
}

/// Splits a word wholly into known pieces. Its first piece is a verb, or comes from one of the `first` tables.
fn split(word: &str, first: &[Table]) -> Option<Vec<&'static str>> {
    if word.is_empty() {
        return Some(Vec::new());
    }
    let ends = word.char_indices().map(|(at, syllable)| at + syllable.len_utf8());
    for (start, rest) in ends.rev().map(|end| word.split_at(end)) {
        let meaning = first.iter().find_map(|table| meaning_in(table, start));
        if let Some(meaning) = meaning
            && let Some(others) = split(rest, &[ENDINGS, WORDS])
        {
            return Some([vec![meaning], others].concat());
        }
        // `크` and `작` alone start too many nouns, such as `작업`.
        if let Some(verb) = meaning_in(VERBS, start).filter(|_| !["크", "작"].contains(&start)) {
            let is_negated = rest.contains(['않', '없']);
            let ending = if verb == "제외" { Vec::new() } else { verb_ending(word) };
            return Some([vec![verb], if is_negated { vec!["없"] } else { Vec::new() }, ending].concat());
        }
    }
    None
}

fn meaning_in(table: Table, piece: &str) -> Option<&'static str> {
    let entry =
        table.iter().find(|entry| entry.contains(piece) && entry.split(' ').any(|known| known == piece))?;
    entry.split(' ').next()
}

fn verb_ending(verb: &str) -> Vec<&'static str> {
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| verb.ends_with(ending));
    if ends_in(&["거나"]) {
        vec!["또는"]
    } else if ends_in(&["며", "고", "지만", "으나"]) && !ends_in(&["다고", "라고"]) {
        vec![";"]
    } else if ends_in(&["으면", "다면", "하면", "되면", "더라도"]) {
        vec!["경우"]
    } else {
        Vec::new()
    }
}

/// Splits the particles from a word that is not in the vocabulary.
fn noun_and_rest(word: &str) -> (&str, Vec<&'static str>) {
    for (syllables, (at, _)) in word.char_indices().enumerate().skip(1) {
        let (noun, rest) = word.split_at(at);
        // `나이` and `도로` only look as if they had a particle.
        if syllables == 1 && !rest.starts_with(['은', '는', '을', '를', '의', '입']) {
            continue;
        }
        let is_compound = syllables > 1 && rest.chars().count() > 1;
        let first: &[Table] = if is_compound { &[ENDINGS, WORDS] } else { &[ENDINGS] };
        // In `속도`, `도` belongs to the noun. In `진도는` it must stay there too.
        // And `도난당한` has no particle `당`, since only particles can follow one.
        let are_particles =
            |words: &Vec<&str>| words[1..].iter().all(|word| meaning_in(ENDINGS, word).is_some());
        if let Some(words) = split(rest, first).filter(|_| !rest.starts_with('도')).filter(are_particles) {
            return (noun, words);
        }
    }
    (word, verb_ending(word).into_iter().filter(|&ending| ending != ";" || word.ends_with('며')).collect())
}
