//! The things that a limit can be about: a parameter, a part of one, or its length.

use super::tokens::{Kind, Token};
use judge_values::function::{Signature, Type};

#[derive(Clone, PartialEq)]
pub(super) struct Part {
    /// How `constraints` spells it, such as `edges[i][0]`.
    pub path: String,
    pub kind: Type,
    /// The limit is about the length of `path`.
    pub is_length: bool,
    /// It was named as "the values of `a[i]`". So "are distinct" means within each row.
    pub is_within_row: bool,
}

impl Part {
    pub(super) fn new(path: String, kind: Type) -> Part {
        Part { path, kind, is_length: false, is_within_row: false }
    }

    pub(super) fn spelled(&self) -> String {
        if self.is_length { format!("len({})", self.path) } else { self.path.clone() }
    }

    pub(super) fn depth(&self) -> usize {
        self.path.matches('[').count()
    }

    pub(super) fn is_array(&self) -> bool {
        !self.is_length && matches!(self.kind, Type::Array(_))
    }

    pub(super) fn is_nodes(&self) -> bool {
        !self.is_length && matches!(self.kind, Type::ListNode | Type::TreeNode)
    }

    pub(super) fn is_container(&self) -> bool {
        self.is_array() || self.is_nodes() || (!self.is_length && self.kind == Type::String)
    }

    pub(super) fn holds_text(&self) -> bool {
        !self.is_length && self.kind.holds_text()
    }

    /// Whether it has rows: a table, or an array of strings.
    pub(super) fn is_grid(&self) -> bool {
        self.is_array() && self.item().is_container()
    }

    /// The length of a container. Anything else stays as it is, because "the size of `n`" is `n`.
    pub(super) fn length(&self) -> Part {
        Part { is_length: self.is_length || self.is_container(), ..self.clone() }
    }

    /// Each item of an array, or each character of a string. Anything else stays as it is.
    pub(super) fn item(&self) -> Part {
        self.at(["i", "j", "k", "l"][self.depth().min(3)])
    }

    pub(super) fn at(&self, subscript: &str) -> Part {
        let kind = match &self.kind {
            Type::Array(item) if !self.is_length => (**item).clone(),
            Type::String if !self.is_length => Type::Char,
            _ => return self.clone(),
        };
        Part::new(format!("{}[{subscript}]", self.path), kind)
    }

    /// The numbers or strings inside all of its arrays.
    pub(super) fn values(&self) -> Part {
        if self.is_array() { self.item().values() } else { self.clone() }
    }

    /// What "the items of" it means.
    pub(super) fn named_items(&self) -> Part {
        Part { is_within_row: self.depth() > 0, ..self.item() }
    }

    /// The subject of `is distinct`. `None` for a single value, and for the cells of a whole grid.
    pub(super) fn as_distinct(&self) -> Option<String> {
        let is_column = self.path.trim_end_matches(']').ends_with(|c: char| c.is_ascii_digit());
        match self.depth() {
            _ if self.is_length => None,
            0 if !self.is_container() && !self.path.contains('.') => None,
            1 => Some(self.parameter().to_owned()),
            2.. if !is_column && !self.is_within_row => None,
            _ => Some(self.path.clone()),
        }
    }

    pub(super) fn parameter(&self) -> &str {
        self.path.split('[').next().unwrap_or_default()
    }
}

/// The parameters, and the other names that the statement gives to their parts.
pub(super) struct Names {
    pub parameters: Vec<Part>,
    /// Such as `n` for `len(a)`, or `u` for `edges[i][0]`.
    aliases: Vec<(String, Part)>,
    /// In Korean text every Latin word is meant as a name, so a slip in its spelling can be forgiven.
    pub is_korean: bool,
}

impl Names {
    pub(super) fn of(signature: &Signature, is_korean: bool) -> Names {
        let parameters =
            signature.parameters.iter().map(|each| Part::new(each.name.clone(), each.kind.clone()));
        Names { parameters: parameters.collect(), aliases: Vec::new(), is_korean }
    }

    /// The first meaning of a name counts.
    pub(super) fn define(&mut self, name: &str, part: Part) {
        if self.exactly(name).is_none() {
            self.aliases.push((name.to_owned(), part));
        }
    }

    pub(super) fn exactly(&self, name: &str) -> Option<&Part> {
        let alias = || self.aliases.iter().find(|(alias, _)| alias == name).map(|(_, part)| part);
        self.parameters.iter().find(|part| part.path == name).or_else(alias)
    }

    pub(super) fn those(&self, is_wanted: impl Fn(&Part) -> bool) -> Vec<Part> {
        self.parameters.iter().filter(|part| is_wanted(part)).cloned().collect()
    }

    /// The fields of the texts that have a form.
    pub(super) fn fields(&self) -> Vec<Part> {
        let is_field = |(alias, part): &&(String, Part)| *alias == part.path;
        self.aliases.iter().filter(is_field).map(|(_, part)| part.clone()).collect()
    }

    /// The part that `constraints` spells so.
    pub(super) fn spelled(&self, name: &str) -> Option<Part> {
        let measured = name.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')'));
        let part = self.part(&Token::new(measured.unwrap_or(name), Kind::Word))?;
        Some(if measured.is_some() { part.length() } else { part })
    }

    /// What a token such as `grid[r][c]` or `s.length` names.
    pub(super) fn part(&self, token: &Token) -> Option<Part> {
        if token.kind != Kind::Word || !token.is_latin() {
            return None;
        }
        if token.is("Node.val") {
            return Some(Part::new("Node.val".to_owned(), Type::Int));
        }
        // A column `weighti` is sometimes written `weight[i]`.
        if let Some(name) = token.text.strip_suffix("[i]").filter(|name| self.nearly(name).is_none()) {
            return self.exactly(&format!("{name}i")).cloned();
        }
        let (path, member) =
            token.text.split_once('.').filter(|(_, end)| !end.contains(']')).unwrap_or((&token.text, ""));
        let mut pieces = path.split('[').map(|piece| piece.trim_end_matches(']').trim());
        let (mut part, mut letters) = (self.nearly(pieces.next()?)?.clone(), Vec::new());
        for subscript in pieces {
            if !part.is_container() {
                return None;
            }
            // `g[i][i]` is only the diagonal. Any other letter stands for every position.
            let is_letter = subscript.len() == 1 && subscript.starts_with(char::is_alphabetic);
            let is_each = (is_letter || ["row", "col"].contains(&subscript)) && !letters.contains(&subscript);
            letters.push(subscript);
            part = if is_each { part.item() } else { part.at(subscript) };
        }
        Some(if member.is_empty() || member == "val" { part } else { part.length() })
    }

    fn nearly(&self, name: &str) -> Option<&Part> {
        let other_case = || {
            let spellings = [name.to_lowercase(), name.to_uppercase()];
            let parameter = self.parameters.iter().find(|part| part.path.eq_ignore_ascii_case(name));
            parameter.or_else(|| spellings.iter().find_map(|spelling| self.exactly(spelling)))
        };
        let misspelled = || {
            let is_near = |part: &&Part| name.len() >= 5 && strsim::levenshtein(&part.path, name) == 1;
            let near: Vec<&Part> = self.parameters.iter().filter(is_near).collect();
            if let [only] = near[..] { Some(only) } else { None }
        };
        // LeetCode's limits sometimes write `ui` for a column that its task calls `uj`.
        let other_index =
            || self.exactly(&format!("{}j", name.strip_suffix('i').filter(|start| !start.is_empty())?));
        let exact = self.exactly(name);
        if self.is_korean {
            exact.or_else(other_case).or_else(misspelled)
        } else {
            let is_near = |(alias, _): &&(String, Part)| {
                name.len() >= 6 && name.ends_with('i') && strsim::levenshtein(alias, name) == 1
            };
            let other_number =
                || self.exactly(&format!("{name}s")).filter(|part| name.len() > 2 && !part.is_container());
            exact
                .or_else(other_index)
                .or_else(other_number)
                .or_else(|| self.aliases.iter().find(is_near).map(|(_, part)| part))
        }
    }
}
