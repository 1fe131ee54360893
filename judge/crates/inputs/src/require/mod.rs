//! `require` lines: conditions on a function's arguments that the model has no rule for.
//!
//! The model cannot draw with such a condition in mind. So it draws without it, and the input is then mended.
//! For `require g[i][j] = g[j][i]`:
//!
//! | Step | Files | Result |
//! |---|---|---|
//! | Read the line | `parse`, `syntax` | `i` runs over `g`, and `j` over `g[i]` |
//! | Test an input | `data`, `evaluate` | `[[0, 1], [5, 0]]` breaks it at `i = 0, j = 1` |
//! | Mend it | `mend`, `change`, `shapes` | `[[0, 5], [5, 0]]` |
//! | Find a size at which that works | `draw` | |

mod change;
mod data;
pub(crate) mod draw;
mod evaluate;
mod mend;
mod parse;
mod shapes;
mod syntax;

use crate::model::Model;
use crate::source::{Breach, Mistake, OnLine, quoted};
use evaluate::{Scene, Work};
use judge_values::function::Signature;
use syntax::Quantified;

/// Testing a written case stops after this many steps, and the case passes. Only a condition on all pairs
/// of a long array takes that many.
const MOST_STEPS_IN_A_CHECK: usize = 10_000_000;

pub(crate) struct Requirement {
    line: usize,
    condition: Quantified,
}

impl Requirement {
    /// `text` is what follows the keyword.
    pub(crate) fn parse(line: usize, text: &str, signature: &Signature) -> Result<Requirement, Mistake> {
        Ok(Requirement { line, condition: parse::condition(text, signature).on(line)? })
    }
}

/// Names the first requirement that an input breaks. The model must have accepted the input.
pub(crate) fn check(model: &Model, requirements: &[Requirement], input: &[u8]) -> Result<(), Breach> {
    if requirements.is_empty() {
        return Ok(());
    }
    let Some(arguments) = data::read(model, input) else { return Ok(()) };
    let work = Work::of(MOST_STEPS_IN_A_CHECK);
    let scene = Scene { arguments: &arguments, work: &work };
    for Requirement { line, condition } in requirements {
        let Some(at) = scene.first_breach(condition).filter(|_| !work.is_spent()) else { continue };
        let position =
            |span: &syntax::Span| format!("{} = {}", syntax::LETTERS[span.letter], at[span.letter]);
        let positions: Vec<String> = condition.spans.iter().map(position).collect();
        let detail = if positions.is_empty() { String::new() } else { format!(": {}", positions.join(", ")) };
        let written = quoted(model.written(*line));
        let cause = text!("breaks `{written}`{detail}", "`{written}`에 맞지 않습니다{detail}");
        return Err(Breach { input_line: 1, line: *line, cause });
    }
    Ok(())
}

/// Adds to the mistake of an unreadable line that `require` could read it, if that is so.
pub(crate) fn with_hint(mistake: Mistake, lines: &[(usize, &str)], signature: &Signature) -> Mistake {
    let Mistake { line, cause } = mistake;
    if !lines.iter().any(|&(number, text)| number == line && parse::condition(text, signature).is_ok()) {
        return Mistake { line, cause };
    }
    let cause = text!(
        "{cause}; to make it a condition, put `require` before it",
        "{cause}. 조건으로 쓰려면 앞에 `require`를 붙이세요"
    );
    Mistake { line, cause }
}
