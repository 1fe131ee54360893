//! Adds the groups of the model: what `is distinct`, `is sorted` or `is a tree on n` says of a repeat.

use super::expression::Translator;
use super::rules::{Binder, unknown_name};
use crate::model::comparison::Comparison;
use crate::model::expr::{Expr, Operator};
use crate::model::{BLANK, Group, Iterations, Kind, Layout, Property, ROOT, Role, ScopeId, VarId};
use crate::parse::attribute::Attribute;
use crate::parse::names::NameId;
use judge_base::text::Text;

impl Binder<'_> {
    /// Adds what an attribute says about its subject.
    pub(crate) fn describe(&mut self, subject: &[NameId], attribute: &Attribute) -> Result<(), Text> {
        if let Attribute::Alias(_) = attribute
            && self.names[subject[0]].vars.is_empty()
        {
            // The column has a form, so only its fields have variables.
            return Ok(());
        }
        for name in subject.iter().map(|&name| &self.names[name]) {
            if name.vars.iter().all(|&var| self.model.vars[var].role != Role::Printed) {
                return Err(unknown_name(self.model, &name.spelling));
            }
        }
        let other_names = match attribute {
            Attribute::From(source, usage) => return self.borrow(subject[0], *source, *usage),
            Attribute::Graph(_, vertices) => vertices.names(),
            Attribute::Path(path) => path.names(),
            _ => Vec::new(),
        };
        let bindings = self.bindings(&[subject, &other_names].concat());
        for binding in &bindings {
            let vars: Vec<VarId> = binding[..subject.len()].iter().map(|(_, var)| *var).collect();
            let property = match attribute {
                // These have been used already.
                Attribute::Text(_)
                | Attribute::Decimal(_)
                | Attribute::Among(_)
                | Attribute::Alias(_)
                | Attribute::Form(_)
                | Attribute::From(..) => continue,
                Attribute::Path(path) => {
                    self.add_path(vars[0], path, binding)?;
                    continue;
                }
                Attribute::SingleSpaced => {
                    vars.iter().try_for_each(|&var| self.single_spaced(var))?;
                    continue;
                }
                Attribute::Trimmed => {
                    vars.iter().try_for_each(|&var| self.trimmed(var))?;
                    continue;
                }
                Attribute::NoLeadingZero => {
                    vars.iter().try_for_each(|&var| self.no_leading_zero(var))?;
                    continue;
                }
                _ if bindings.len() > 1 => bail!(
                    "these names stand in several places of `input_format`; rename the others, such as `x y`",
                    "이 이름은 `input_format`의 여러 곳에 있습니다. 다른 곳은 `x y`처럼 이름을 바꾸세요"
                ),
                Attribute::DistinctRows => {
                    self.distinct_rows(vars[0])?;
                    continue;
                }
                Attribute::DistinctCells => {
                    self.distinct_cells(vars[0])?;
                    continue;
                }
                Attribute::DistinctCharacters => {
                    self.distinct_characters(vars[0])?;
                    continue;
                }
                Attribute::Distinct => Property::Distinct,
                Attribute::Permutation => Property::Permutation,
                Attribute::Sorted { descending } => Property::Sorted { descending: *descending },
                Attribute::Graph(kind, vertices) => {
                    let vertices = Translator::new(self.model, binding, self.line).count(vertices)?;
                    Property::Graph { kind: *kind, vertices }
                }
            };
            self.add_group(vars, property)?;
        }
        Ok(())
    }

    /// The scope of a text that may have blanks.
    fn text_with_blanks(&self, var: VarId) -> Result<ScopeId, Text> {
        let (scope, name) = (self.model.vars[var].scope, self.model.vars[var].name.clone());
        if !self.model.vars[var].has_blanks() {
            bail!(
                "`{name}` has no blanks; list one, as in `{name} is text of \"a-z \"`",
                "`{name}`에는 공백이 없습니다. `{name} is text of \"a-z \"`처럼 공백을 넣으세요"
            );
        }
        Ok(scope)
    }

    /// Adds the rules that a text neither starts nor ends with a blank.
    fn trimmed(&mut self, var: VarId) -> Result<(), Text> {
        let scope = self.text_with_blanks(var)?;
        self.model.scopes[scope].is_trimmed = true;
        let is_not_blank = Comparison::at_most(Expr::number(BLANK + 1), Expr::Var(var));
        self.add_rule(is_not_blank.clone(), Some((scope, Iterations::First)))?;
        self.add_rule(is_not_blank, Some((scope, Iterations::Last)))
    }

    /// Adds the rule that a text of two characters or more does not start with 0.
    fn no_leading_zero(&mut self, var: VarId) -> Result<(), Text> {
        let (scope, name) = (self.model.vars[var].scope, &self.model.vars[var].name);
        if self.model.scopes[scope].layout != Layout::Text {
            bail!(
                "`{name}` is not a text; a number never has a leading zero, and a long one is `{name} is text of \"0-9\"`",
                "`{name}`은(는) 문자열이 아닙니다. 수는 원래 0으로 시작하지 않고, 긴 수는 `{name} is text of \"0-9\"`로 씁니다"
            );
        }
        let is_long = self.model.scopes[scope].count.clone().plus(-1).with(Operator::Least, Expr::number(1));
        let from_zero = Expr::Magnitude(Box::new(Expr::Var(var).plus(-i128::from(b'0'))));
        self.add_rule(Comparison::at_most(is_long, from_zero), Some((scope, Iterations::First)))
    }

    /// Adds the rule that a text has no two blanks in a row.
    fn single_spaced(&mut self, var: VarId) -> Result<(), Text> {
        let scope = self.text_with_blanks(var)?;
        let previous = self.model.previous(var, self.line);
        // The blank is the lowest character allowed, so only two blanks add up to `2 * BLANK`.
        let both = Expr::Var(previous).with(Operator::Add, Expr::Var(var));
        self.add_rule(
            Comparison::at_most(Expr::number(2 * BLANK + 1), both),
            Some((scope, Iterations::AllButFirst)),
        )
    }

    /// Adds a group that takes each whole row of a grid as one value.
    fn distinct_rows(&mut self, var: VarId) -> Result<(), Text> {
        let model = &mut *self.model;
        let (row, name) = (model.vars[var].scope, &model.vars[var].name);
        let scope = model.parent(row);
        let is_row = model.scopes[row].layout != Layout::Lines && model.scopes[row].only_value() == Some(var);
        if !is_row || scope == ROOT || model.scopes[scope].layout == Layout::Alternative {
            bail!(
                "`{name}` has no rows; for the values of one array write `{name} is distinct`",
                "`{name}`에는 행이 없습니다. 배열 하나의 값에는 `{name} is distinct`라고 쓰세요"
            );
        }
        // If the cells differ, so do the rows. Whole rows as values would undo the rule on the cells.
        let is_of_cells = |group: &Group| {
            group.vars == [var] && group.scope == scope && group.property == Property::Distinct
        };
        if model.scopes[row].layout != Layout::Array || !model.groups.iter().any(is_of_cells) {
            model.scopes[row].is_one_key = true;
            self.add_distinct(var, scope);
        }
        Ok(())
    }

    /// Adds a group whose repeat is the whole grid, though its values are those of the rows.
    fn distinct_cells(&mut self, var: VarId) -> Result<(), Text> {
        let model = &mut *self.model;
        let (row, name) = (model.vars[var].scope, &model.vars[var].name);
        let scope = model.parent(row);
        if model.scopes[row].layout != Layout::Array
            || scope == ROOT
            || model.scopes[scope].layout != Layout::Lines
        {
            bail!(
                "`{name}` is not a grid of single values; for one array write `{name} is distinct`",
                "`{name}`은(는) 값 하나씩으로 된 격자가 아닙니다. 배열 하나에는 `{name} is distinct`라고 쓰세요"
            );
        }
        // An earlier line may have said that the rows differ. That follows from this one.
        model.scopes[row].is_one_key = false;
        self.add_distinct(var, scope);
        Ok(())
    }

    /// Adds a group whose repeat is one text, even if that is in an array.
    fn distinct_characters(&mut self, var: VarId) -> Result<(), Text> {
        let (scope, name) = (self.model.vars[var].scope, &self.model.vars[var].name);
        if self.model.scopes[scope].layout != Layout::Text {
            bail!(
                "`{name}` is not a text; for the values of an array write `{name} is distinct`",
                "`{name}`은(는) 문자열이 아닙니다. 배열의 값에는 `{name} is distinct`라고 쓰세요"
            );
        }
        self.add_distinct(var, scope);
        Ok(())
    }

    fn add_distinct(&mut self, var: VarId, scope: ScopeId) {
        let model = &mut *self.model;
        model.scopes[scope].groups.push(model.groups.len());
        model.groups.push(Group { vars: vec![var], scope, property: Property::Distinct, line: self.line });
    }

    fn add_group(&mut self, vars: Vec<VarId>, property: Property) -> Result<(), Text> {
        let model = &mut *self.model;
        // The group is about the array or repeat around the values. A single text is a repeat of characters.
        let holder = |&var: &VarId| {
            model.holder(var, &[Layout::Array, Layout::Lines]).or(model.holder(var, &[Layout::Text]))
        };
        let Some(scope) = holder(&vars[0]).filter(|&first| vars.iter().all(|var| holder(var) == Some(first)))
        else {
            bail!(
                "this is said of one array, or of values in one repeat such as `repeat n: x y`; for two single \
                 values write `x != y`",
                "배열 하나나 `repeat n: x y`처럼 한 repeat 안의 값에만 쓸 수 있습니다. 값 두 개는 `x != y`처럼 쓰세요"
            );
        };
        let is_integer = |&var: &VarId| {
            model.vars[var].kind == Kind::Number { places: 0 } && model.vars[var].scope == scope
        };
        let is_outside = |&var: &VarId| model.encloses(model.vars[var].scope, model.parent(scope));
        let fits = match &property {
            Property::Permutation => vars.len() == 1 && is_integer(&vars[0]),
            Property::Graph { vertices, .. } => {
                vars.len() == 2
                    && vars[0] != vars[1]
                    && vars.iter().all(is_integer)
                    && vertices.vars().iter().all(is_outside)
            }
            Property::Distinct | Property::Sorted { .. } => true,
        };
        if !fits {
            bail!(
                "a permutation is one integer and a graph two, in an array or a repeat: `a is a permutation`, \
                 `(u, v) is a tree on n`",
                "순열은 정수 하나, 그래프는 정수 둘에 씁니다: `a is a permutation`, `(u, v) is a tree on n`"
            );
        }
        if !model
            .groups
            .iter()
            .any(|group| group.vars == vars && group.scope == scope && group.property == property)
        {
            model.scopes[scope].groups.push(model.groups.len());
            model.groups.push(Group { vars, scope, property, line: self.line });
        }
        Ok(())
    }
}
