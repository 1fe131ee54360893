//! Reads the lines that name thresholds, such as `try price near 100000, 300000`. They limit nothing.

use super::expression::constant;
use super::rules::unknown_name;
use crate::model::expr::Expr;
use crate::model::{Kind, Model, Role, VarId};
use crate::parse::lexer;
use crate::parse::names::Names;
use crate::parse::parser::Parser;
use crate::parse::term::Term;
use judge_base::text::Text;

/// Adds the thresholds of one line, which is given without its `try`, to a finished model. Returns a warning
/// if one lies outside the bounds. That is no error, because a subtask may have narrowed those.
pub(crate) fn add(model: &mut Model, names: &mut Names, line: &str) -> Result<Option<Text>, Text> {
    let lexemes = lexer::tokens(line, Some(names))?;
    let (subject, numbers) = parse(Parser { rest: &lexemes, names }).ok_or_else(usage)?;
    let name = match &subject {
        Term::Name(_, Some(subscript)) if matches!(**subscript, Term::Number(..)) => return Err(usage()),
        Term::Name(name, _) | Term::Length(name) => &names[*name],
        _ => return Err(usage()),
    };
    if name.vars.is_empty() {
        return Err(if name.spelling.contains('[') { usage() } else { unknown_name(model, &name.spelling) });
    }
    let mut outside = numbers.clone();
    for &named in &name.vars {
        let var = if matches!(subject, Term::Length(_)) { length_of(model, named) } else { Some(named) };
        let var = var.filter(|&var| is_chosen_integer(model, var)).ok_or_else(usage)?;
        let range = model.ranges[var];
        outside.retain(|&number| !range.contains(number));
        for &number in &numbers {
            if range.contains(number) && !model.thresholds.contains(&(var, number)) {
                model.thresholds.push((var, number));
            }
        }
    }
    Ok(outside.first().map(|number| {
        text!(
            "{number} is not tried, because the other lines rule it out; widen those, or write several numbers as in `near 100, 200`",
            "{number}은(는) 다른 줄의 범위를 벗어나서 시험하지 않습니다. 범위를 넓히거나, 수가 여럿이면 `near 100, 200`처럼 쓰세요"
        )
    }))
}

fn parse(mut parser: Parser) -> Option<(Term, Vec<i128>)> {
    let subject = parser.term()?;
    parser.expect("near")?;
    let mut numbers = Vec::new();
    while numbers.is_empty() || parser.eat(",") {
        let (number, 0) = constant(&parser.term()?)? else { return None };
        numbers.push(number);
    }
    parser.rest.is_empty().then_some((subject, numbers))
}

/// The variable that holds the length of this text or array.
fn length_of(model: &Model, item: VarId) -> Option<VarId> {
    match model.length_around(item)? {
        Expr::Var(length) => Some(*length),
        _ => None,
    }
}

fn is_chosen_integer(model: &Model, var: VarId) -> bool {
    let var = &model.vars[var];
    matches!(var.role, Role::Printed | Role::Unprinted) && var.kind == Kind::Number { places: 0 }
}

fn usage() -> Text {
    text!(
        "`try` takes one integer, all the integers of an array, or a length, and then whole numbers: `try k near 50, 1000`, \
         `try a[i] near 50` or `try len(s) near 11`",
        "`try` 뒤에는 정수 하나, 배열의 모든 정수, 길이 가운데 하나와 수를 씁니다. `try k near 50, 1000`, `try a[i] near 50`, \
         `try len(s) near 11`처럼 쓰세요"
    )
}
