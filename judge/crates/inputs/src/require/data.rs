//! The arguments in a form that is easy to test and to change: a string is a list of characters.

use std::cmp::Ordering;

use crate::model::Model;
use judge_base::encoding::text_of;
use judge_values::function::{Type, Value};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Data {
    /// A missing child in a tree.
    Null,
    /// A `bool` is 0 or 1.
    Number(i128),
    Character(char),
    /// The bits of a `double`. Conditions cannot calculate with it.
    Float(u64),
    List(Vec<Data>),
}

/// The indices that lead to a part of the arguments. The first is the argument's place in the signature.
pub(super) type Path = Vec<usize>;

impl Data {
    pub(super) fn text(text: &str) -> Data {
        Data::List(text.chars().map(Data::Character).collect())
    }

    pub(super) fn items(&self) -> Option<&[Data]> {
        if let Data::List(items) = self { Some(items) } else { None }
    }

    pub(super) fn number(&self) -> Option<i128> {
        if let Data::Number(number) = self { Some(*number) } else { None }
    }

    /// The characters of a text, or a single character.
    pub(super) fn to_text(&self) -> Option<String> {
        let character =
            |data: &Data| if let Data::Character(character) = data { Some(*character) } else { None };
        self.items().unwrap_or(std::slice::from_ref(self)).iter().map(character).collect()
    }

    /// Adds the numbers and characters inside it, at any depth.
    pub(super) fn collect_leaves<'a>(&'a self, leaves: &mut Vec<&'a Data>) {
        match self {
            Data::List(items) => items.iter().for_each(|item| item.collect_leaves(leaves)),
            Data::Null => {}
            leaf => leaves.push(leaf),
        }
    }

    /// How many lists, numbers and characters it is made of.
    pub(super) fn size(&self) -> usize {
        1 + self.items().map_or(0, |items| items.iter().map(Data::size).sum())
    }

    /// `None` if the two are of different kinds. A text of one character equals that character.
    pub(super) fn compare(&self, other: &Data) -> Option<Ordering> {
        match (self, other) {
            (Data::Number(_), Data::Number(_)) | (Data::Character(_), Data::Character(_)) => {
                Some(self.cmp(other))
            }
            (Data::List(_), Data::List(_)) => Some(self.cmp(other)),
            (Data::Character(_), Data::List(text)) => Some(std::slice::from_ref(self).cmp(text)),
            (Data::List(_), Data::Character(_)) => other.compare(self).map(Ordering::reverse),
            _ => None,
        }
    }

    pub(super) fn equals(&self, other: &Data) -> bool {
        self.compare(other) == Some(Ordering::Equal)
    }

    fn of(value: &Value, kind: &Type) -> Data {
        match value {
            Value::Null => Data::Null,
            Value::Bool(flag) => Data::Number((*flag).into()),
            Value::Integer(number) => Data::Number(*number),
            Value::Float(number) => Data::Float(number.to_bits()),
            Value::Text(text) if *kind == Type::Char => {
                text.chars().next().map_or(Data::Null, Data::Character)
            }
            Value::Text(text) => Data::text(text),
            Value::List(items) => {
                Data::List(items.iter().map(|item| Data::of(item, item_type(kind))).collect())
            }
        }
    }

    fn to_value(&self, kind: &Type) -> Value {
        match (self, kind) {
            (Data::Character(_), _) | (Data::List(_), Type::String) => {
                self.to_text().map_or(Value::Null, Value::Text)
            }
            (Data::List(items), _) => {
                Value::List(items.iter().map(|item| item.to_value(item_type(kind))).collect())
            }
            (Data::Number(flag @ (0 | 1)), Type::Bool) => Value::Bool(*flag == 1),
            (Data::Number(number), _) => Value::Integer(*number),
            (Data::Float(bits), _) => Value::Float(f64::from_bits(*bits)),
            (Data::Null, _) => Value::Null,
        }
    }
}

fn item_type(kind: &Type) -> &Type {
    if let Type::Array(item) = kind { item } else { &Type::Int }
}

/// `None` if the input is not a call of the model's function.
pub(super) fn read(model: &Model, input: &[u8]) -> Option<Vec<Data>> {
    let signature = &model.arguments.as_ref()?.signature;
    let values = signature.read_arguments(&text_of(input)).ok()?;
    Some(
        values
            .iter()
            .zip(&signature.parameters)
            .map(|(value, parameter)| Data::of(value, &parameter.kind))
            .collect(),
    )
}

/// The arguments as an input, in the layout of a drawn one.
pub(super) fn print(model: &Model, arguments: &[Data]) -> Vec<u8> {
    let parameters = model.arguments.iter().flat_map(|arguments| &arguments.signature.parameters);
    let values: Vec<String> = arguments
        .iter()
        .zip(parameters)
        .map(|(data, parameter)| data.to_value(&parameter.kind).to_string())
        .collect();
    (values.join(", ") + "\n").into_bytes()
}

pub(super) fn at<'a>(arguments: &'a [Data], path: &[usize]) -> Option<&'a Data> {
    let (last, parents) = path.split_last()?;
    parents.iter().try_fold(arguments, |items, &index| items.get(index)?.items())?.get(*last)
}

/// Puts `data` at the path, and leaves in it what was there before.
pub(super) fn exchange(arguments: &mut [Data], path: &[usize], data: &mut Data) {
    let Some((first, rest)) = path.split_first() else { return };
    match arguments.get_mut(*first) {
        Some(place) if rest.is_empty() => std::mem::swap(place, data),
        Some(Data::List(items)) => exchange(items, rest, data),
        _ => {}
    }
}
