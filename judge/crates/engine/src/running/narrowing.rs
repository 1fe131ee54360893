//! Tells the member when the generated cases cover only a part of the valid inputs.

use judge_base::text::Text;
use judge_base::visible;
use judge_study::generation::Generation;

const WIDEST: usize = 120;

/// `None` unless the cases are drawn within `generate only` lines.
pub(crate) fn remark(generation: &Generation) -> Option<Text> {
    let is_drawn = generation.count > 0 && generation.drawn_from().is_some();
    let lines = generation.description.as_ref().filter(|_| is_drawn)?.narrowing_lines().join("; ");
    if lines.is_empty() {
        return None;
    }
    let lines = visible::shorten(&visible::line(&lines), WIDEST);
    Some(text!(
        "The generated cases keep to `{lines}`, so other inputs are not tested. The `generate only` lines of the problem file say so.",
        "생성된 케이스는 `{lines}`을(를) 지키므로 그 밖의 입력은 검사하지 않습니다. 문제 파일의 `generate only` 줄에서 바꿀 수 있습니다."
    ))
}
