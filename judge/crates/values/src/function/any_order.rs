//! Compares two arrays whose order does not count, by giving each expected item a returned partner.
//!
//! Sorting both arrays is not enough, because doubles have a tolerance. `[0.30000000000000004, 1]`
//! sorts after `[0.3, 2]`, and yet its partner is `[0.3, 1]`. So there are two steps:
//!
//! 1. Items are grouped by their *outline*, which is everything about them that must be exactly equal.
//! 2. Inside a group only the doubles differ, and [`matching`] pairs the items by those.

use std::collections::HashMap;

use super::compare::{Divergence, Rules, first_divergence};
use super::matching;
use super::value::Value;
use judge_base::order::Order;

/// The positions of the items that have one outline.
#[derive(Default)]
struct Group {
    expected: Vec<usize>,
    returned: Vec<usize>,
}

/// Finds an expected item that is missing or, if none is, a returned item that is one too many.
pub(super) fn unpaired_item<'a>(
    rules: Rules,
    expected: &'a [Value],
    returned: &'a [Value],
) -> Option<Divergence<'a>> {
    let item_rules = Rules { free_levels: rules.free_levels - 1, ..rules };
    let mut groups: HashMap<String, Group> = HashMap::new();
    for (position, item) in expected.iter().enumerate() {
        groups.entry(outline(item_rules, item)).or_default().expected.push(position);
    }
    for (position, item) in returned.iter().enumerate() {
        groups.entry(outline(item_rules, item)).or_default().returned.push(position);
    }
    let (mut missing, mut extra) = (Vec::new(), Vec::new());
    for group in groups.values() {
        let unpaired = pair_up(item_rules, group, expected, returned);
        missing.extend(unpaired.expected.iter().map(|&index| group.expected[index]));
        extra.extend(unpaired.returned.iter().map(|&index| group.returned[index]));
    }
    if let Some(&first) = missing.iter().min() {
        return Some(Divergence { path: None, expected: Some(&expected[first]), returned: None });
    }
    let &first = extra.iter().min()?;
    Some(Divergence { path: None, expected: None, returned: Some(&returned[first]) })
}

/// Writes a value with `~` for each finite double, and with its free arrays sorted: `[~,~]`, `["a","b"]`.
fn outline(rules: Rules, value: &Value) -> String {
    match value {
        Value::Float(number) if number.is_finite() => "~".to_owned(),
        Value::Text(_) if !rules.comparison.case_sensitive => value.to_string().to_ascii_lowercase(),
        Value::List(items) => {
            let item_rules = Rules { free_levels: rules.free_levels.saturating_sub(1), ..rules };
            let mut outlines: Vec<String> = items.iter().map(|item| outline(item_rules, item)).collect();
            if rules.free_levels > 0 {
                outlines.sort_unstable();
            }
            format!("[{}]", outlines.join(","))
        }
        _ => value.to_string(),
    }
}

/// Pairs as many items of a group as possible. The result holds indices into the group.
fn pair_up(rules: Rules, group: &Group, expected: &[Value], returned: &[Value]) -> matching::Unpaired {
    let has_doubles = group.expected.first().is_some_and(|&first| has_double(&expected[first]));
    if !has_doubles {
        // The items are all equal, so only their number can differ.
        let pairs = group.expected.len().min(group.returned.len());
        return matching::Unpaired {
            expected: (pairs..group.expected.len()).collect(),
            returned: (pairs..group.returned.len()).collect(),
        };
    }
    let points = |items: &[Value], positions: &[usize]| -> Vec<Vec<f64>> {
        positions.iter().map(|&position| point(rules, &items[position])).collect()
    };
    matching::largest(&matching::Task {
        expected: &points(expected, &group.expected),
        returned: &points(returned, &group.returned),
        comparison: &rules.comparison,
        can_pair: &|one, other| {
            first_divergence(rules, &expected[group.expected[one]], &returned[group.returned[other]])
                .is_none()
        },
    })
}

/// The numbers by which an item's partner is looked up. Partners have close numbers at every index.
///
/// For `[2.0, 1.0]` they are 2 and 1, or 1 and 2 if its order is free. For `[[5.0, 1.0], [2.0, 3.0]]` with
/// both levels free, they are the rows' minimums 1 and 2, and then their maximums 3 and 5.
fn point(rules: Rules, item: &Value) -> Vec<f64> {
    let items = match item {
        Value::Float(number) if number.is_finite() => return vec![*number],
        Value::List(items) => items,
        _ => return Vec::new(),
    };
    let item_rules = Rules { free_levels: rules.free_levels.saturating_sub(1), ..rules };
    let mut points: Vec<Vec<f64>> = items.iter().map(|item| point(item_rules, item)).collect();
    if rules.free_levels == 0 {
        return points.concat();
    }
    // If two lists of numbers are close in some order, they are also close when both are sorted. That
    // fails only for a relative tolerance above 1: with 2, the number -5 is close to 10 but not to 1.
    if rules.comparison.relative_tolerance.is_some_and(|tolerance| tolerance > 1.0) {
        return Vec::new();
    }
    let mut numbers = Vec::new();
    points.order_by_key(Vec::len);
    for alike in points.chunk_by(|a, b| a.len() == b.len()) {
        for axis in 0..alike[0].len() {
            let start = numbers.len();
            numbers.extend(alike.iter().map(|point| point[axis]));
            numbers[start..].sort_unstable_by(f64::total_cmp);
        }
    }
    numbers
}

fn has_double(value: &Value) -> bool {
    match value {
        Value::Float(number) => number.is_finite(),
        Value::List(items) => items.iter().any(has_double),
        _ => false,
    }
}
