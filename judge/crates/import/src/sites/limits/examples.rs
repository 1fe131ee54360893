//! What a part of the arguments is like in the statement's examples.

use super::parts::{Names, Part};
use judge_base::order::Order;
use judge_values::function::Value;

/// The values that a part has in all the examples.
pub(super) fn values_of<'a>(part: &Part, names: &Names, calls: &'a [Vec<Value>]) -> Vec<&'a Value> {
    let position = names.parameters.iter().position(|parameter| parameter.path == part.parameter());
    let mut values: Vec<&Value> = calls.iter().filter_map(|call| call.get(position?)).collect();
    for subscript in part.path.split('[').skip(1) {
        values = match subscript.trim_end_matches(']').parse::<usize>() {
            Ok(column) => values.into_iter().filter_map(|value| items(value).get(column)).collect(),
            Err(_) => values.into_iter().flat_map(items).collect(),
        };
    }
    values
}

/// The columns of a table whose rows are short records, such as pairs. A grid has none.
pub(super) fn columns_of(table: &Part, names: &Names, calls: &[Vec<Value>]) -> Vec<Part> {
    let lengths = |part: &Part| values_of(part, names, calls).into_iter().map(length).collect::<Vec<_>>();
    let (heights, widths) = (lengths(table), lengths(&table.item()));
    match widths.first() {
        Some(&width @ 2..=4)
            if table.kind.dimensions() == 2
                && widths.iter().all(|other| *other == width)
                && (width == 2 || heights.iter().any(|height| *height != width))
                && !["grid", "board", "mat", "matrix", "map", "maps"].contains(&table.path.as_str()) =>
        {
            (0..width).map(|column| table.item().at(&column.to_string())).collect()
        }
        _ => Vec::new(),
    }
}

/// The numbers or characters that a container has in the examples, as `constraints` spells them.
pub(super) fn different_items(container: &Part, names: &Names, calls: &[Vec<Value>]) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for value in values_of(&container.values(), names, calls) {
        match value {
            Value::Text(text) => items.extend(text.chars().map(|character| format!("\"{character}\""))),
            other => items.push(other.to_string()),
        }
    }
    items.order();
    items.dedup();
    items
}

pub(super) fn items(value: &Value) -> &[Value] {
    if let Value::List(items) = value { items } else { &[] }
}

pub(super) fn length(value: &Value) -> usize {
    if let Value::Text(text) = value { text.chars().count() } else { items(value).len() }
}

pub(super) fn characters_of(strings: &Part, names: &Names, calls: &[Vec<Value>]) -> Vec<char> {
    let texts = values_of(strings, names, calls).into_iter();
    texts.flat_map(|value| if let Value::Text(text) = value { text.chars() } else { "".chars() }).collect()
}
