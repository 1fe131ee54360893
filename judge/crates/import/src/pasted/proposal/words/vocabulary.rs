//! The words of statements, by meaning.
//!
//! In a word, `_` stands for an optional blank. A Korean word that ends in `*` is the stem of a verb, and
//! takes any ending. A word is followed by `=` and a text where its meaning needs one.
//!
//! Never list a word as `Filler` if it can negate or restrict: its sentence would pass as harmless.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::Kind::{self, *};

const WORDS: &[(Kind, &str)] = &[
    (
        Filler,
        "단 이 또한 또 즉 이때 이_때 여기서 먼저 우선 총 그 차례* 순서대로 순서로 임의의 입력_데이터 입력_파일 입력 표준_입력 걸쳐* 거쳐* 동안 대해* 대한 대하여",
    ),
    (
        Filler,
        "공백으로_구분* 공백으로_분리* 공백을_사이에_두고 공백을_사이로_두고 공백을_두고 공백을_기준으로 공백을_구분* 공백_하나로 공백_한_칸* 하나의_공백을_사이에_두고 하나의_공백으로",
    ),
    (
        Filler,
        "빈_칸을_사이에_두고 빈_칸으로_구분* 빈_칸을_구분* 빈_칸_하나를 띄어쓰기* 사이에_두고 구분되* 구분된* 구분됩* 구분돼* 구분하* 구분해* 구분한* 구분으로",
    ),
    (
        Filler,
        "표준_입력을_사용* 구분되어져_있* 구분되어_있* 빈_줄로_구분* 공백_하나씩을_사이로_두고 공백을_간격으로 공백을_통해 공백으로_구분되어져_있* 공백으로_구분되어_있* 하나_이상의_빈_칸을_사이에_두고 한_개의_빈_칸을_사이에_두고 한_개의_공백을_사이에_두고 하나의_공백을_두고 가지고 주어지는 주어진  입력되는 입력받은 들어오는 나타내는 의미하는 뜻하는 해당하는 만족* 범위 형태 형식 영어 영문 이내의_범위 다음과_같이 다음과_같은 위와_같이 아래와_같이  아래와_같은 중 이는 이것은 이다 입니다 된다 된 한다 하며 해야 가진다 갖는다 가지며",
    ),
    (
        Filler,
        "the of a an input inputs then also which that this these it its they there with by in on as single space_separated space-separated separated_by_a_space separated_by_spaces separated_by_a_single_space separated_by_single_spaces separated_by_space separated_by_one_space separated_by_exactly_one_space respectively inclusive where denoting representing indicating describing giving english latin will be standard here either from_standard_input following_format as_follows specifying designating input_file in_the_range preceded_by_a_blank_line",
    ),
    (And, "그리고 및 and"),
    (Blank, "공백 빈칸 공백_문자 space spaces blank"),
    (Or, "또는 혹은 or"),
    (Topic, "is are will_be"),
    (From, "from"),
    (Until, "to"),
    (Between, "사이 between"),
    (Than, "than"),
    (Only, "오직 뿐* only"),
    (If, "만약 만일 경우 때 if when otherwise"),
    (
        Not,
        "없* 않* 아니* 아닌 아닙* 안 못하* 못한* 외에* 외의 제외* not no never cannot without except neither none",
    ),
    (Line, "줄 line lines"),
    (
        Ordinal,
        "첫=1 첫째=1 둘째=2 셋째=3 넷째=4 다섯째=5 여섯째=6 열_번째=10 first=1 second=2 third=3 fourth=4 fifth=5 only_line=1",
    ),
    (Nth, "번_째 번쨰 째 th"),
    (
        Next,
        "다음 그_다음 이후 그_이후 그_후 이어서 이어지는 이어 그_아래 그_밑 그_뒤 next following followed_by follow follows subsequent",
    ),
    (Last, "마지막 last final"),
    (
        Numeral,
        "한=1 하나=1 두=2 세=3 네=4 다섯=5 여섯=6 일곱=7 여덟=8 아홉=9 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10",
    ),
    (Term, "십만=100000 백만=1000000 천만=10000000 십억=1000000000 zeros=0 zeroes=0"),
    (Unit, "개 명 가지 마리"),
    (Letters, "자 글자 자리 characters_long characters_in_length character_long"),
    (Each, "각 각각 매 each every per"),
    (All, "모든 모두 전부 all both"),
    (Several, "여러 several multiple"),
    (OnePerLine, "한_줄에_하나씩 한_줄에_한_개씩 한_줄에_1개씩 한_줄에_한_쌍씩 한_줄씩 one_per_line"),
    (
        Unspaced,
        "공백_없이 공백이_없이 빈_칸_없이 띄어쓰기_없이 붙어서 붙여서 공백을_포함하지_않* 공백이_없* 공백은_없*",
    ),
    (
        Case,
        "테스트_케이스 테스트_데이터 테스트 케이스 데이터_세트 test_case test_cases testcase testcases tests cases case data_set data_sets dataset datasets",
    ),
    (Ends, "끝난* 끝납* 끝나며 끝 종료* 처리하지_않* 멈춘* end ends terminated terminates terminate"),
    (
        Given,
        "주어_진다*  주어집* 주어지고 주어지며 주어지는데 주어지는_데 주어져* 주어짐* 주어질_것* 입력된다 입력됩* 입력되고 입력되며 입력_받는다 입력_받으* 입력_받습* 입력받고 입력한다 나온다 나오고 나오며 들어온다 들어옵* 들어오고 들어오며 contains contain containing given start_with starts_with begins_with",
    ),
    (
        MadeOf,
        "이루어져_있* 이루어* 되어_있* 이뤄* 구성되어_있* 구성되* 구성된* 구성됩* 구성돼* consists consist consisting made_of made_up_of",
    ),
    (
        Value,
        "수 둘 값 숫자 원소 원소값 성분 요소 수열 배열 정보 number numbers value values element elements array sequence",
    ),
    (Text, "문자열 단어 문자 문장 string strings word words character characters"),
    // Their last syllables would be taken for particles.
    (Noun, "경로 도로 결과 파일"),
    (Count, "날짜의_수=개수 개수 갯수 횟수"),
    (Length, "길이 length"),
    (Sum, "합 총_합 합계 sum"),
    (Absolute, "절댓값 절대값 absolute"),
    (OrMore, "이상 크거나_같* 같거나_크* 같거나_큰 많거나_같* 길거나_같* greater_than_or_equal_to"),
    (OrLess, "이하 이내 작거나_같* 같거나_작* 적거나_같* 짧거나_같* less_than_or_equal_to"),
    (Over, "초과 크고 크며 크다 큰 큽니다 크지 많* greater more larger longer"),
    (Under, "미만 작고 작으며 작다 작은 작습니다 작지 적다 짧* less smaller fewer shorter"),
    (AtLeast, "최소 적어도 at_least"),
    (AtMost, "최대 많아야 at_most up_to"),
    (Exceeds, "넘* 초과하* exceed exceeds exceeding"),
    (Same, "같* 동일* 똑같* same equal identical"),
    (Repeated, "중복* 겹치* 두_번_이상 2번_이상 여러_번 duplicate duplicates twice"),
    (Multiple, "배수"),
    (MultipleOf, "짝수=2 even=2"),
    (OneOf, "중_하나 중의_하나 중_하나*"),
    (Integer, "정수 integer integers"),
    (Positive, "자연수 양의_정수 양수 양의 positive natural"),
    (NonNegative, "음이_아닌 non-negative nonnegative"),
    (Odd, "홀수 odd"),
    (
        Distinct,
        "모두_다른 서로_다른 서로_다르* 서로_다릅* 다르다 다르며 다르고 다릅니다 다르게 distinct different unique pairwise",
    ),
    (Rising, "오름차순* 증가하는_순* ascending 비내림차순*=loosely non-decreasing=loosely"),
    (Falling, "내림차순* 감소하는_순* descending 비오름차순*=loosely non-increasing=loosely"),
    (Permutation, "순열 permutation"),
    (
        Characters,
        "소문자=a-z 알파벳_소문자=a-z 영소문자=a-z 소문자_알파벳=a-z 대문자=A-Z 알파벳_대문자=A-Z 영대문자=A-Z 대문자_알파벳=A-Z 대소문자=a-zA-Z 알파벳_대소문자=a-zA-Z 알파벳=A-Za-z",
    ),
    (
        Characters,
        "lower-case=a-z lower-case_letters=a-z lower_case_letters=a-z upper-case=A-Z upper-case_letters=A-Z capital_letters=A-Z lowercase=a-z lowercase_letters=a-z lowercase_english_letters=a-z lowercase_latin_letters=a-z uppercase=A-Z uppercase_letters=A-Z uppercase_english_letters=A-Z uppercase_latin_letters=A-Z",
    ),
    (
        Sure,
        "항상 언제나 반드시 무조건 보장* 가정* you_may_assume you_can_assume always guaranteed guarantee assume must",
    ),
    (
        Special,
        "소수 소수점 소숫점 실수 서로소 약수 제곱* 완전_제곱* 거듭제곱* 트리 사이클 올바른 올바르* 유효* 유일* 정확히 정렬되* 정렬된* 정렬돼* 증가* 감소* 날짜 이진수 진법 진수 한_번씩 볼록* 반시계* 다각형* 연결_그래프",
    ),
    (
        Special,
        "prime real decimal coprime connected_graph power tree cycle valid exactly sorted increasing decreasing connected convex polygon order exists",
    ),
    (
        Means,
        "의미* 뜻* 나타낸다 나타내고 나타내며 나타냅* 말한다 말합니다 표현* 표시* 것이다 것이고 양방향* 단방향* 일방_통행* 주어진_순서대로 주어지는_순서대로 사이에는_빈_칸이_하나_있* 사이에는_빈_칸이_하나씩_있* means denotes denote represents represent indicates describes describe",
    ),
    (May, "수_있* 수도_있* 수가_있* 필요는_없* 필요가_없* may can"),
    (Filler, "유의* 주의하* 주의한다 주의해* 참고로 하지만 따라서 note however"),
    (Example, "예를_들* 예시 예컨대 for_example"),
];

/// What may follow a Korean noun, a name or a number.
const ENDINGS: &[(&[Kind], &str)] = &[
    (
        &[],
        "로 으로 로는 으로는 인 이다 다 이고 이며 고 며 입니다 임 임이 임을 이어야 여야 들 씩 짜리 라는 이라는 라고 이라고",
    ),
    (&[Topic], "은 는 들은"),
    (&[Subject], "이 가 들이"),
    (&[Object], "을 를 들을"),
    (&[Of], "의 들의"),
    (&[At], "에 에는 에서 에서는 엔 에도"),
    (&[And], "와 과 들과"),
    (&[Or], "이나 이거나"),
    (&[From], "부터 부터는 에서부터 로부터"),
    (&[Until], "까지 까지는 까지의 까지이다 까지이며 까지에는 까지에"),
    (&[Than], "보다 보다는"),
    (&[Only], "만 로만 으로만 만으로 만이 만을"),
    (&[If], "이면 면 라면 이라면 일"),
    (&[Each], "마다"),
];

/// The meaning of a word, and the text that goes with it.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub kind: Kind,
    pub text: Option<&'static str>,
    pub takes_any_ending: bool,
}

pub(super) fn entry(word: &str) -> Option<Entry> {
    static ENTRIES: OnceLock<HashMap<String, Entry>> = OnceLock::new();
    ENTRIES.get_or_init(entries).get(word).copied()
}

fn entries() -> HashMap<String, Entry> {
    let mut entries = HashMap::new();
    for &(kind, words) in WORDS {
        for word in words.split(' ') {
            let (word, text) = word.split_once('=').map_or((word, None), |(word, text)| (word, Some(text)));
            let entry = Entry { kind, text, takes_any_ending: word.ends_with('*') };
            let mut parts = word.trim_end_matches('*').split('_');
            let mut spellings = vec![parts.next().unwrap_or_default().to_owned()];
            for part in parts {
                spellings = spellings
                    .iter()
                    .flat_map(|start| [format!("{start}{part}"), format!("{start} {part}")])
                    .collect();
            }
            entries.extend(spellings.into_iter().map(|spelling| (spelling, entry)));
        }
    }
    entries
}

/// The meanings of a particle or an ending. Most have one, and `이다` has none.
pub(super) fn ending(text: &str) -> Option<&'static [Kind]> {
    static KINDS: OnceLock<HashMap<&str, &[Kind]>> = OnceLock::new();
    let all = || {
        ENDINGS
            .iter()
            .flat_map(|(kinds, endings)| endings.split(' ').map(|ending| (ending, *kinds)))
            .collect()
    };
    KINDS.get_or_init(all).get(text).copied()
}
