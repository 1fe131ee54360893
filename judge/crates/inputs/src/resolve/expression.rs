//! Turns a written term into an expression over integers, given the variable that each name stands for.
//!
//! Decimals are scaled to integers. If `x` has two decimal places, `x ≤ 1.5` becomes `x ≤ 150`.
//! `sum(a)` and `a[i-1]` become variables of their own.

use crate::model::comparison::{Comparison, Relation};
use crate::model::expr::{Expr, Operator};
use crate::model::{Iterations, Kind, Layout, Model, ROOT, Role, ScopeId, Total, VarId};
use crate::parse::lexer::{LARGEST, too_large};
use crate::parse::names::{NameId, without_letters};
use crate::parse::term::{End, Term};
use crate::source::quoted;
use judge_base::text::Text;

/// An expression, and its number of decimal places. With two places, the expression 150 means 1.5.
type Scaled = (Expr, u32);

/// Translates the terms of one comparison or count.
pub(crate) struct Translator<'a> {
    model: &'a mut Model,
    binding: &'a [(NameId, VarId)],
    line: usize,
    /// Totals are over one array or text, and not over the repeat around it.
    pub per_line: bool,
    /// The iterations that the subscripts limit the comparison to, once it has been translated.
    pub only: Option<(ScopeId, Iterations)>,
    /// This is 1 if a subscript is `i+1`, and 0 otherwise. A rule cannot look ahead, so `a[i] < b[i+1]`
    /// is shifted to `a[i-1] < b[i]`.
    shift: i128,
}

/// Works out a term without names. Returns its digits and its number of decimal places.
pub(crate) fn constant(term: &Term) -> Option<(i128, u32)> {
    let translated = Translator::new(&mut Model::default(), &[], 0).number(term).ok()?;
    Some((translated.0.range(&[]).single()?, translated.1))
}

impl<'a> Translator<'a> {
    pub(crate) fn new(model: &'a mut Model, binding: &'a [(NameId, VarId)], line: usize) -> Translator<'a> {
        Translator { model, binding, line, per_line: false, only: None, shift: 0 }
    }

    /// Translates a term that must be a whole number, such as the length of an array.
    pub(crate) fn count(&mut self, term: &Term) -> Result<Expr, Text> {
        match self.number(term)? {
            (count, 0) if self.only.is_none() => Ok(count),
            _ => bail!(
                "a count is a whole number, such as `n` or `2*n-1`",
                "개수는 `n`이나 `2*n-1` 같은 정수여야 합니다"
            ),
        }
    }

    pub(crate) fn comparison(
        &mut self,
        left: &Term,
        relation: Relation,
        right: &Term,
    ) -> Result<Comparison, Text> {
        for side in [left, right] {
            side.each_name(&mut |_, subscript| {
                if let Some((_, offset)) = subscript.and_then(Term::letter_and_offset) {
                    self.shift = self.shift.max(offset);
                }
            });
        }
        let (left, right) = match (self.non_numeric_var(left), self.non_numeric_var(right)) {
            (Some(var), _) | (_, Some(var)) => {
                (self.character_or_word(left, var)?, self.character_or_word(right, var)?)
            }
            _ => aligned(self.number(left)?, self.number(right)?).0,
        };
        Ok(Comparison { left, relation, right })
    }

    fn var(&self, name: NameId) -> Result<VarId, Text> {
        let found = self.binding.iter().find(|(bound, _)| *bound == name);
        found.map(|(_, var)| *var).ok_or_else(bad_subscript)
    }

    /// The variable of a term, if that is a character or a word and not a number.
    fn non_numeric_var(&self, term: &Term) -> Option<VarId> {
        let name = if let Term::End { of, .. } = term { of.name()? } else { term.name()? };
        self.var(name).ok().filter(|&var| !matches!(self.model.vars[var].kind, Kind::Number { .. }))
    }

    /// Translates a term that is compared with the characters or words of the variable `like`.
    fn character_or_word(&mut self, term: &Term, like: VarId) -> Result<Expr, Text> {
        let kind = self.model.vars[like].kind.clone();
        match term {
            Term::Quoted(_) => self.member(term, like).map(Expr::number),
            Term::Name(name, subscript)
                if self.model.vars[self.var(*name)?].kind == kind
                    && (subscript.is_some() || kind != Kind::Character) =>
            {
                self.element(self.var(*name)?, subscript.as_deref())
            }
            Term::End { end, per_line, of } => match self.non_numeric_var(of) {
                Some(var) if self.model.vars[var].kind == kind => {
                    let value = self.end(*end, *per_line, (Expr::Var(var), 0))?.0;
                    for total in value.vars() {
                        self.model.vars[total].kind = kind.clone();
                    }
                    Ok(value)
                }
                _ => Err(self.not_a_number(like)),
            },
            _ => Err(self.not_a_number(like)),
        }
    }

    /// The integer that `var` holds when it has the value of a constant term, such as `"S"`.
    pub(crate) fn member(&self, term: &Term, var: VarId) -> Result<i128, Text> {
        let var = &self.model.vars[var];
        let value = match (term, &var.kind) {
            (Term::Quoted(text), Kind::Word(words)) => {
                words.iter().position(|word| word == text).map(|i| i as i128)
            }
            (Term::Quoted(text), Kind::Character) => text.parse::<char>().ok().map(|c| u32::from(c).into()),
            (_, Kind::Number { places }) => constant(term)
                .and_then(|(value, own)| value.checked_mul(10_i128.checked_pow(places.checked_sub(own)?)?)),
            _ => None,
        };
        let name = &var.name;
        value.filter(|value| var.members.as_ref().is_none_or(|(all, _)| all.contains(value))).ok_or_else(|| {
            text!(
                "`{name}` never has that value; name one of its characters, words or numbers, as in \
                 `count(row, \"S\")` or `count(a, 0)`",
                "`{name}`에는 그런 값이 없습니다. `count(row, \"S\")`나 `count(a, 0)`처럼 문자, 단어, 수 하나를 쓰세요"
            )
        })
    }

    fn not_a_number(&self, var: VarId) -> Text {
        let name = &self.model.vars[var].name;
        text!(
            "`{name}` is not a number; write as in `1 ≤ len(s) ≤ 50`, `s[1] != \"0\"` or `op != \"L\"`",
            "`{name}`은(는) 수가 아닙니다. `1 ≤ len(s) ≤ 50`, `s[1] != \"0\"`, `op != \"L\"`처럼 쓰세요"
        )
    }

    /// Translates a term that must be a number.
    fn number(&mut self, term: &Term) -> Result<Scaled, Text> {
        let (mut expr, mut places) = match term {
            Term::Number(value, places) => (Expr::number(*value), *places),
            Term::Quoted(text) => {
                let text = quoted(text);
                bail!(
                    "`\"{text}\"` is not a number; for words, write `op in {{\"L\", \"R\"}}`",
                    "`\"{text}\"`은(는) 수가 아닙니다. 단어는 `op in {{\"L\", \"R\"}}`처럼 쓰세요"
                );
            }
            Term::Name(name, subscript) => {
                let var = self.var(*name)?;
                let Kind::Number { places } = self.model.vars[var].kind else {
                    return Err(self.not_a_number(var));
                };
                // When the subscripts are shifted back by one, an `i` that stands alone is shifted too.
                let is_shifted = self.model.vars[var].role == Role::Counter && self.shift == 1;
                (self.element(var, subscript.as_deref())?.plus(-i128::from(is_shifted)), places)
            }
            Term::Length(name) => (self.length(self.var(*name)?)?, 0),
            Term::Bars(inner) => match self.non_numeric_var(inner) {
                Some(text) => (self.length(text)?, 0),
                None => {
                    self.number(inner).map(|(inner, places)| (Expr::Magnitude(Box::new(inner)), places))?
                }
            },
            Term::Binary(operator, sides) => {
                binary(*operator, self.number(&sides[0])?, self.number(&sides[1])?)?
            }
            Term::Sum(inner) => self.number(inner).and_then(|term| self.total(Total::Sum, term))?,
            Term::Extreme(operator, inner) => {
                let total = if *operator == Operator::Least { Total::Least } else { Total::Greatest };
                self.number(inner).and_then(|term| self.total(total, term))?
            }
            Term::Count(sides) => {
                let var = self.var(sides[0].names()[0])?;
                match sides[1] {
                    Term::Name(value, None) => (self.occurrences(var, self.var(value)?)?, 0),
                    _ => self.total(Total::Count(self.member(&sides[1], var)?), (Expr::Var(var), 0))?,
                }
            }
            Term::End { end, per_line, of } => {
                self.number(of).and_then(|term| self.end(*end, *per_line, term))?
            }
        };
        if let Expr::Constant(range) = &expr {
            let Some(mut value) = range.single() else {
                bail!(
                    "this divides by 0 or has a negative power; write the number out, such as `0.001`",
                    "0으로 나누거나 지수가 음수입니다. `0.001`처럼 수를 그대로 쓰세요"
                );
            };
            // `2.5 × 10` is the whole number 25.
            while places > 0 && value % 10 == 0 {
                (value, places) = (value / 10, places - 1);
            }
            if value.abs() > LARGEST {
                return Err(too_large());
            }
            expr = Expr::number(value);
        }
        if places <= 18 { Ok((expr, places)) } else { Err(too_large()) }
    }

    fn length(&self, var: VarId) -> Result<Expr, Text> {
        let name = &self.model.vars[var].name;
        match self.model.length_around(var) {
            Some(length) => Ok(length.clone()),
            None => bail!(
                "`{name}` has no length; if it is text, add `{name} is text of \"a-z\"`",
                "`{name}`에는 길이가 없습니다. 문자열이라면 `{name} is text of \"a-z\"`를 추가하세요"
            ),
        }
    }

    /// Translates `a`, `a[i]`, `a[i-1]`, `a[i+1]`, `a[1]` or `a[n]`. It notes in `only` which iterations
    /// the comparison is about.
    fn element(&mut self, var: VarId, subscript: Option<&Term>) -> Result<Expr, Text> {
        let Some(subscript) = subscript else { return Ok(Expr::Var(var)) };
        let scope = self.model.vars[var].scope;
        let count = self.model.scopes[scope].count.clone();
        let (iterations, element) = match subscript.letter_and_offset() {
            _ if *subscript == Term::Number(1, 0) => (Iterations::First, var),
            _ if self
                .number(subscript)
                .is_ok_and(|(index, _)| index == count && !self.is_counter(&count)) =>
            {
                (Iterations::Last, var)
            }
            Some((_, added)) if added == self.shift => return Ok(Expr::Var(var)),
            Some((_, added)) if added == self.shift - 1 => {
                (Iterations::AllButFirst, self.model.previous(var, self.line))
            }
            _ => return Err(bad_subscript()),
        };
        let is_repeated = scope != ROOT && self.model.scopes[scope].layout != Layout::Alternative;
        // One comparison cannot be about both the first value and the last.
        let earlier = self.only.replace((scope, iterations));
        if !is_repeated || earlier.is_some_and(|earlier| earlier != (scope, iterations)) {
            return Err(bad_subscript());
        }
        Ok(Expr::Var(element))
    }

    fn is_counter(&self, expr: &Expr) -> bool {
        matches!(expr, Expr::Var(var) if self.model.vars[*var].role == Role::Counter)
    }

    /// Translates `count(array, value)`, where `value` is a name.
    fn occurrences(&mut self, array: VarId, value: VarId) -> Result<Expr, Text> {
        let model = &mut *self.model;
        let is_single = value < array
            && model.vars[value].role == Role::Printed
            && model.outermost_apart(value, array).is_none();
        match model.outermost_apart(array, value) {
            Some(over) if is_single && model.vars[array].kind == model.vars[value].kind => {
                Ok(Expr::Var(model.occurrences(array, value, over, self.line)))
            }
            _ => bail!(
                "`count` takes a constant or a single value that comes before the array, as in `count(a, 0)`; or write `x in a`",
                "`count`에는 `count(a, 0)`처럼 상수나 배열보다 먼저 나오는 값 하나를 쓰세요. `x in a`로 쓸 수도 있습니다"
            ),
        }
    }

    /// Makes the variable for `first(a)` or `last(a)`. A repeat of whole tests is not part of the array.
    fn end(&mut self, end: End, per_line: bool, term: Scaled) -> Result<Scaled, Text> {
        let model = &*self.model;
        let is_in_test = |&var: &VarId| {
            let lines = model.holder(var, &[Layout::Lines]);
            lines.is_some_and(|lines| model.scopes[lines].holds_tests && lines != model.vars[var].scope)
        };
        let per_line = per_line || self.per_line || term.0.vars().iter().any(is_in_test);
        let before = std::mem::replace(&mut self.per_line, per_line);
        let value = self.total(if end == End::First { Total::First } else { Total::Last }, term);
        self.per_line = before;
        value
    }

    /// Makes the variable for a total. It is over the `repeat` of lines that holds the term. If there is
    /// none, or with `per_line`, it is over the term's array or text.
    fn total(&mut self, total: Total, (term, places): Scaled) -> Result<Scaled, Text> {
        let model = &*self.model;
        let vars = term.vars();
        let deepest = vars.iter().copied().max_by_key(|&var| model.path_of(var).len());
        let over = deepest.and_then(|deepest| {
            let is_input_value = |&var: &VarId| {
                matches!(model.vars[var].role, Role::Printed | Role::Unprinted)
                    && model.encloses(model.vars[var].scope, model.vars[deepest].scope)
            };
            if !vars.iter().all(is_input_value) || self.only.is_some() {
                return None;
            }
            let in_line = model.holder(deepest, &[Layout::Array]).or(model.holder(deepest, &[Layout::Text]));
            if self.per_line { in_line } else { model.holder(deepest, &[Layout::Lines]).or(in_line) }
        });
        let (Some(over), Some(deepest)) = (over, deepest) else {
            bail!(
                "`sum`, `count`, `min`, `max`, `first` and `last` take the values of one array or repeat, as in `sum(n) ≤ 200,000`",
                "`sum`, `count`, `min`, `max`, `first`, `last`에는 `sum(n) ≤ 200,000`처럼 배열이나 repeat 안의 값을 쓰세요"
            );
        };
        let function = match total {
            Total::Sum => "sum",
            Total::Count(_) => "count",
            Total::Least => "min",
            Total::Greatest => "max",
            Total::First => "first",
            Total::Last => "last",
        };
        let argument = if term == Expr::Var(deepest) { &model.vars[deepest].name } else { "…" };
        // `first(a[i])` would read as if there were one for each `i`.
        let is_end = matches!(total, Total::First | Total::Last);
        let argument = if is_end { without_letters(argument) } else { argument };
        let name = format!("{function}({argument})");
        let var = self.model.derive(over, Role::Total { total, term, over }, &name, self.line);
        self.model.vars[var].kind = Kind::Number { places };
        Ok((Expr::Var(var), places))
    }
}

/// Scales two expressions to the same number of decimal places.
fn aligned((left, left_places): Scaled, (right, right_places): Scaled) -> ((Expr, Expr), u32) {
    let places = left_places.max(right_places);
    let scaled = |expr: Expr, own: u32| match 10_i128.pow(places - own) {
        1 => expr,
        factor => expr.with(Operator::Multiply, Expr::number(factor)),
    };
    ((scaled(left, left_places), scaled(right, right_places)), places)
}

fn binary(operator: Operator, left: Scaled, right: Scaled) -> Result<Scaled, Text> {
    // `10^-6` is a 1 with six decimal places.
    if let (Operator::Power, (Expr::Constant(base), 0), (Expr::Constant(power), 0)) =
        (operator, &left, &right)
        && let (10, -18..0) = (base.low, power.low)
    {
        return Ok((Expr::number(1), -power.low as u32));
    }
    match operator {
        Operator::Multiply => Ok((left.0.with(operator, right.0), left.1 + right.1)),
        Operator::Divide | Operator::Remainder | Operator::Power if left.1 + right.1 > 0 => bail!(
            "`/`, `%` and `^` take whole numbers; multiply instead, as in `2*x ≤ y`",
            "`/`, `%`, `^`에는 정수만 쓸 수 있습니다. `2*x ≤ y`처럼 곱셈으로 쓰세요"
        ),
        _ => {
            let ((left, right), places) = aligned(left, right);
            Ok((left.with(operator, right), places))
        }
    }
}

pub(crate) fn bad_subscript() -> Text {
    text!(
        "a subscript means each value (`a[i]`), its neighbour (`a[i-1]`), the first (`a[1]`) or the last \
         (`a[n]`), and is compared with earlier values",
        "첨자는 각 값(`a[i]`), 이웃한 값(`a[i-1]`), 첫 값(`a[1]`), 마지막 값(`a[n]`)에만 쓸 수 있고, \
         앞에 나온 값과 비교해야 합니다"
    )
}
