//! Puts into words a small change with which a solution has passed every case.

use judge_languages::changes::{Change, Effect};
use judge_languages::hints::{Code, Diagnosis, Place};
use judge_values::compare::contrast;

const SHOWN_COLUMNS: usize = 120;

/// `source` is the main file without the change.
pub(crate) fn of_repair(code: &Code<'_>, source: &str, change: &Change, cases: usize) -> Diagnosis {
    let what = text!(
        "The judge tried small changes on a copy of this code. With one change to this line, it passes all {cases} cases that have an answer.",
        "코드의 복사본을 조금씩 바꿔서 실행해 보았습니다. 이 줄 한 곳만 바꾸면 정답을 아는 케이스 {cases}개를 모두 통과합니다."
    );
    let how = match change.effect {
        Effect::Rewrites => {
            let line_of =
                |text: &str| text.lines().nth(change.line - 1).unwrap_or_default().trim().replace('\t', " ");
            let [_, new] =
                contrast::texts(&line_of(source), &line_of(&change.applied_to(source)), SHOWN_COLUMNS);
            text!("The change: `{}`", "바꾼 줄: `{}`", new)
        }
        Effect::Removes => text!("The change: leave this line out.", "바꾼 내용: 이 줄을 뺐습니다."),
        Effect::Indents => text!(
            "The change: indent it one level, into the block above it.",
            "바꾼 내용: 한 단계 들여 써서 바로 위 블록 안에 넣었습니다."
        ),
        Effect::Outdents => text!(
            "The change: indent it one level less, so that it comes after its block.",
            "바꾼 내용: 들여쓰기를 한 단계 줄여서 블록 밖으로 꺼냈습니다."
        ),
    };
    let caution = text!(
        "That does not prove the change right. Work out why it matters for the failing input.",
        "그렇다고 이 수정이 꼭 맞는 것은 아닙니다. 틀린 입력에서 왜 결과가 달라지는지 생각해 보세요."
    );
    code.diagnosis(Some(Place { file: 0, line: change.line }), what, Some(how.above(caution)))
}
