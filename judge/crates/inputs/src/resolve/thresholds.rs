//! Reads the lines that name thresholds, such as `try price near 100000, 300000`. They limit nothing.

use super::expression::constant;
use super::rules::unknown_name;
use crate::model::expr::Expr;
use crate::model::{Kind, Layout, Model, Role, VarId};
use crate::parse::lexer;
use crate::parse::names::Names;
use crate::parse::parser::Parser;
use crate::parse::term::Term;
use judge_base::text::Text;

/// Adds the thresholds of one line, which is given without its `try`, to a finished model.
pub(crate) fn add(model: &mut Model, names: &mut Names, line: &str) -> Result<(), Text> {
    let lexemes = lexer::tokens(line, Some(names))?;
    let (subject, numbers) = parse(Parser { rest: &lexemes, names }).ok_or_else(usage)?;
    let (Term::Name(name, _) | Term::Length(name)) = subject else { return Err(usage()) };
    if names[name].vars.is_empty() {
        return Err(unknown_name(model, &names[name].spelling));
    }
    for &named in &names[name].vars {
        let var = if matches!(subject, Term::Length(_)) { length_of(model, named) } else { Some(named) };
        let var = var.filter(|&var| is_chosen_integer(model, var)).ok_or_else(usage)?;
        for &number in &numbers {
            // A subtask or a `generate only` line may leave a threshold outside the range.
            if model.ranges[var].contains(number) && !model.thresholds.contains(&(var, number)) {
                model.thresholds.push((var, number));
            }
        }
    }
    Ok(())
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
    match model.scopes[model.holder(item, &[Layout::Text, Layout::Array])?].count {
        Expr::Var(length) => Some(length),
        _ => None,
    }
}

fn is_chosen_integer(model: &Model, var: VarId) -> bool {
    let var = &model.vars[var];
    matches!(var.role, Role::Printed | Role::Unprinted) && var.kind == Kind::Number { places: 0 }
}

fn usage() -> Text {
    text!(
        "`try` takes one integer or length and then whole numbers, as in `try k near 50, 1000` or `try len(s) near 11`",
        "`try` 뒤에는 정수나 길이 하나와 수를 씁니다. `try k near 50, 1000`이나 `try len(s) near 11`처럼 쓰세요"
    )
}
