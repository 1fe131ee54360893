//! What a description means, however it was spelled: a tree of scopes with variables in them, and
//! rules about those variables.
//!
//! For the format `n` / `a[n]` and the constraint `1 ≤ a ≤ n`, the variables are `n` and `a`. `a` lies
//! in a scope of `n` iterations, and the rules `1 ≤ a` and `a ≤ n` hold in each of them.

mod collection;
pub(crate) mod comparison;
pub(crate) mod expr;
mod form;
mod propagate;
pub(crate) mod range;
mod rule;
mod scope;
mod var;

pub(crate) use collection::{Borrowing, Collection, Moves, Path, PathEnd, Usage};
pub(crate) use form::{Form, Piece};
pub(crate) use rule::{GraphKind, Group, Iterations, Property, Rule};
pub(crate) use scope::{Arguments, Layout, Node, ROOT, Scope, ScopeId, Slot};
pub(crate) use var::{BLANK, Kind, Links, Members, Role, Total, Var, VarId};

use crate::parse::names::{length_of, without_letters};
use expr::{Expr, Operator};
use range::Range;

/// No drawn input has more values than this. See [`Var::weight`].
pub(crate) const MOST_VALUES: i128 = 5_000_000;

#[derive(Clone, Default)]
pub(crate) struct Model {
    /// It is set for a function, whose input is a list of arguments and not lines of words.
    pub arguments: Option<Arguments>,
    pub scopes: Vec<Scope>,
    pub vars: Vec<Var>,
    pub forms: Vec<Form>,
    pub collections: Vec<Collection>,
    /// The rules, groups, borrowings and paths decide whether an input is valid.
    pub rules: Vec<Rule>,
    pub groups: Vec<Group>,
    pub borrowings: Vec<Borrowing>,
    pub paths: Vec<Path>,
    /// Hints that are known before the others are worked out. A subset is no longer than its source.
    pub implied: Vec<Rule>,
    /// The rules that hold in every iteration, and what else follows from the description: a tree on
    /// `n` vertices needs `n - 1` edges. Hints guide drawing, and never judge an input.
    pub hints: Vec<Rule>,
    /// For each variable, the range that it lies in for every valid input.
    pub ranges: Vec<Range>,
    /// The numbers that `try` lines name, each with its variable. Some cases aim at them.
    pub thresholds: Vec<(VarId, i128)>,
    /// It is the copy that `resolve::tight` makes. Its arrays are built to fit their totals.
    pub is_tight: bool,
    /// The description's lines by number, for messages.
    pub written: Vec<(usize, String)>,
}

impl Model {
    /// Adds a scope with an empty body. The caller puts it into the body of its parent.
    pub(crate) fn add_scope(
        &mut self,
        parent: Option<ScopeId>,
        layout: Layout,
        count: Expr,
        line: usize,
    ) -> ScopeId {
        let id = self.scopes.len();
        let path = match parent {
            Some(parent) => [&self.scopes[parent].path[..], &[id]].concat(),
            None => Vec::new(),
        };
        self.scopes.push(Scope {
            layout,
            line,
            path,
            count,
            body: Vec::new(),
            unprinted_count: None,
            end_marker: None,
            derived: Vec::new(),
            peers: Vec::new(),
            groups: Vec::new(),
            has_fixed_count: false,
            is_trimmed: false,
            is_one_key: layout == Layout::Text,
            holds_tests: parent.is_none(),
        });
        id
    }

    /// Adds an integer variable that stands in no scope's body.
    pub(crate) fn add_var(&mut self, name: &str, scope: ScopeId, role: Role, line: usize) -> VarId {
        let (kind, links) = (Kind::Number { places: 0 }, Links::default());
        self.vars.push(Var { name: name.to_owned(), line, scope, role, kind, members: None, links });
        self.vars.len() - 1
    }

    /// Adds an integer variable to the end of a scope's body.
    pub(crate) fn add_value(&mut self, name: &str, scope: ScopeId, role: Role, line: usize) -> VarId {
        let var = self.add_var(name, scope, role, line);
        self.scopes[scope].body.push(Node::Value(var));
        var
    }

    /// Adds a repeat whose length is an unprinted variable of its own, named `len(name)`.
    pub(crate) fn add_measured(
        &mut self,
        name: &str,
        layout: Layout,
        scope: ScopeId,
        line: usize,
    ) -> ScopeId {
        let length = self.add_value(&length_of(name), scope, Role::Unprinted, line);
        let repeat = self.add_scope(Some(scope), layout, Expr::Var(length), line);
        self.scopes[repeat].unprinted_count = Some(length);
        self.scopes[scope].body.push(Node::Repeat(repeat));
        repeat
    }

    /// The variable that holds a container's length.
    pub(crate) fn length_of(&self, slot: &Slot) -> Option<VarId> {
        match slot {
            Slot::Value(..) | Slot::Forms(_) => None,
            Slot::Text(repeat) | Slot::List(repeat, _) | Slot::Tree(repeat, _) => {
                self.scopes[*repeat].unprinted_count
            }
            Slot::Row(length, _) => Some(*length),
        }
    }

    /// Returns the counter, previous value or total that follows from the iterations of `owner`.
    /// It is made on first use.
    pub(crate) fn derive(&mut self, owner: ScopeId, role: Role, name: &str, line: usize) -> VarId {
        if let Some(&var) = self.scopes[owner].derived.iter().find(|&&var| self.vars[var].role == role) {
            return var;
        }
        // A total has its value only after the last iteration, so it belongs to the scope outside.
        let scope = if matches!(role, Role::Total { .. }) { self.parent(owner) } else { owner };
        let var = self.add_var(name, scope, role, line);
        self.scopes[owner].derived.push(var);
        var
    }

    /// The variable for `var[i-1]`.
    pub(crate) fn previous(&mut self, var: VarId, line: usize) -> VarId {
        let Var { name, scope, kind, .. } = self.vars[var].clone();
        let previous = self.derive(scope, Role::Previous(var), &format!("{name}[i-1]"), line);
        self.vars[previous].kind = kind;
        previous
    }

    /// The variable for `count(array, value)` over the repeat `over`, where `value` is an earlier variable.
    pub(crate) fn occurrences(&mut self, array: VarId, value: VarId, over: ScopeId, line: usize) -> VarId {
        let name = format!("count({}, {})", without_letters(&self.vars[array].name), self.vars[value].name);
        let term = Expr::Var(array).with(Operator::Subtract, Expr::Var(value));
        self.derive(over, Role::Total { total: Total::Count(0), term, over }, &name, line)
    }

    /// Takes back the derived variables that were added since there were `first` variables.
    pub(crate) fn forget_vars_from(&mut self, first: VarId) {
        self.vars.truncate(first);
        for scope in &mut self.scopes {
            scope.derived.retain(|&var| var < first);
        }
    }

    /// The scopes around a variable from the outside in, without the root.
    pub(crate) fn path_of(&self, var: VarId) -> &[ScopeId] {
        &self.scopes[self.vars[var].scope].path
    }

    /// The root is its own parent.
    pub(crate) fn parent(&self, scope: ScopeId) -> ScopeId {
        self.scopes[scope].path.iter().rev().nth(1).copied().unwrap_or(ROOT)
    }

    /// Whether `inner` is `outer` or lies in it.
    pub(crate) fn encloses(&self, outer: ScopeId, inner: ScopeId) -> bool {
        outer == inner || outer == ROOT || self.scopes[inner].path.contains(&outer)
    }

    /// The innermost scope around a variable that has one of these layouts.
    pub(crate) fn holder(&self, var: VarId, layouts: &[Layout]) -> Option<ScopeId> {
        self.path_of(var).iter().rev().copied().find(|&scope| layouts.contains(&self.scopes[scope].layout))
    }

    /// The length of the innermost text or array that holds a variable.
    pub(crate) fn length_around(&self, var: VarId) -> Option<&Expr> {
        Some(&self.scopes[self.holder(var, &[Layout::Text, Layout::Array])?].count)
    }

    /// The outermost repeat around `var` that does not hold `other` too.
    pub(crate) fn outermost_apart(&self, var: VarId, other: VarId) -> Option<ScopeId> {
        let apart = self.path_of(var).iter().copied().find(|scope| !self.path_of(other).contains(scope));
        apart.and_then(|apart| {
            let mut inner = self.path_of(var).iter().copied().skip_while(|&scope| scope != apart);
            inner.find(|&scope| self.scopes[scope].layout != Layout::Alternative)
        })
    }

    /// Whether a group takes this variable's whole text or row as one value. `w is distinct` does so for an
    /// array of words. For a single text, it is about the characters.
    pub(crate) fn is_whole_text(&self, var: VarId, group: &Group) -> bool {
        let scope = self.vars[var].scope;
        scope != group.scope && self.scopes[scope].is_one_key
    }

    /// Whether a group says that this variable's values all differ.
    pub(crate) fn is_distinct(&self, var: VarId) -> bool {
        self.groups.iter().any(|group| group.is_distinct() && group.vars == [var])
    }

    /// The index of the borrowing that gives a variable its values, if there is one.
    pub(crate) fn lender_of(&self, var: VarId) -> Option<usize> {
        self.vars[var]
            .links
            .borrowings
            .iter()
            .copied()
            .find(|&index| self.borrowings[index].usage != Usage::Never)
    }

    /// The index of the borrowing that gives this text scope whole texts, if there is one.
    pub(crate) fn lender_of_text(&self, scope: ScopeId) -> Option<usize> {
        self.lender_of(self.scopes[scope].only_value()?).filter(|&index| self.borrowings[index].is_whole_text)
    }

    /// Of these variables, the one that gets its value last.
    pub(crate) fn last_of(&self, vars: &[VarId]) -> Option<VarId> {
        vars.iter().copied().max_by_key(|&var| self.vars[var].links.position)
    }

    /// The text of a line of the description.
    pub(crate) fn written(&self, line: usize) -> &str {
        self.written.iter().find(|(number, _)| *number == line).map_or("", |(_, text)| text)
    }
}
