//! Lists the shapes that a mention may stand for, each with a cost. The cost is 0 for the plain meaning of
//! the words, and grows with everything that has to be assumed.

use super::super::commands::Command;
use super::super::words::{names_in, without_index};
use super::mentions::{Item, Mention};
use super::{Field, Layout, Row, Tests};
use judge_base::order::Order;

/// From this cost on, only the samples speak for a shape.
const GUESS: u32 = 4;
const MOST_ITEMS: usize = 12;
/// The names of values that the statement leaves unnamed.
const SPARE_NAMES: &str = "abcdefghpqrsuvwxyz";
/// Nouns that fit any value, and so say nothing about which is meant.
const VAGUE: [&str; 9] = ["수", "개수", "값", "숫자", "정보", "크기", "길이", "number", "번호"];

/// The values on one line. The last may be an array.
#[derive(Clone)]
struct Shape {
    items: Vec<Item>,
    size: Option<String>,
    takes_line: bool,
    cost: u32,
}

/// Each layout that `layout` may become with the mention, and its cost. The cheapest come first.
pub(super) fn after(
    layout: &Layout,
    mention: &Mention,
    index: usize,
    limited: &[String],
    commands: &[Command],
) -> Vec<(Layout, u32)> {
    let mut layouts = Vec::new();
    for (count, cost) in line_counts(layout, mention) {
        if count.is_some() && !commands.is_empty() {
            let row =
                Row { count: count.clone(), mention: index, is_guess: false, commands: commands.to_vec() };
            let cost = cost + if mention.names().next().is_some() { 2 } else { 0 };
            layouts.extend(with_commands(layout, row).map(|longer| (longer, cost)));
        }
        for shape in shapes(layout, mention, count.as_deref(), limited) {
            let cost = cost + shape.cost;
            let row =
                Row { count: count.clone(), mention: index, is_guess: cost >= GUESS, commands: Vec::new() };
            layouts.extend(with_row(layout, row, shape, limited).map(|longer| (longer, cost)));
        }
    }
    // `A, B, C가 한 줄에 하나씩` gives each value a line of its own.
    let items = expanded(&mention.items);
    if (2..=MOST_ITEMS).contains(&items.len()) {
        let cost = match mention.may_repeat {
            _ if mention.line_counts == [items.len().to_string()] => 0,
            true => 1,
            false => 3,
        };
        let column = items.into_iter().try_fold(layout.clone(), |layout, item| {
            with_row(
                &layout,
                Row { count: None, mention: index, is_guess: false, commands: Vec::new() },
                values(vec![item], 0),
                limited,
            )
        });
        layouts.extend(column.map(|longer| (longer, cost)));
    }
    // `그래프가 입력으로 주어진다` only announces what the next clauses give in detail.
    if mention.is_optional {
        layouts.push((layout.clone(), 3));
    } else if mention.start.is_none() || mention.names().next().is_none() {
        let skipped = [&layout.skipped[..], &[index]].concat();
        layouts.push((Layout { skipped, ..layout.clone() }, GUESS));
    }
    layouts.extend(with_counted_list(layout, mention, limited).map(|longer| (longer, 2)));
    layouts.retain(|(longer, _)| {
        longer.tests != Tests::Counted || longer.fields.iter().filter(|field| field.row == 0).count() <= 1
    });
    layouts.order_by_key(|(_, cost)| *cost);
    layouts
}

/// How often the line may be repeated. `None` is once.
fn line_counts(layout: &Layout, mention: &Mention) -> Vec<(Option<String>, u32)> {
    let mut stated: Vec<String> =
        mention.line_counts.iter().filter_map(|term| layout.renamed(term)).collect();
    if layout.tests == Tests::Counted {
        // `T개의 줄에` then speaks of all tests together.
        stated.retain(|term| layout.fields.first().is_none_or(|tests| *term != tests.name));
    }
    let mut counts = vec![(None, if stated.is_empty() { 0 } else { 3 })];
    if stated.is_empty() {
        let assumed = if mention.may_repeat { 0 } else { 2 };
        counts.extend(sizes(layout, mention).into_iter().map(|(size, cost)| (Some(size), cost + assumed)));
    }
    // A browser copies 2 to the power of N as `2N`.
    let powers: Vec<String> = stated
        .iter()
        .filter_map(|term| term.strip_prefix("2 * "))
        .map(|rest| format!("2 ^ {rest}"))
        .collect();
    counts.extend(stated.into_iter().chain(powers).map(|term| (Some(term), 0)));
    counts
}

/// The terms that may count the mention's values: those that it names, and then any earlier single value.
fn sizes(layout: &Layout, mention: &Mention) -> Vec<(String, u32)> {
    let mut sizes: Vec<(String, u32)> = Vec::new();
    let mut offer = |term: String, cost| {
        let counts_tests =
            layout.tests == Tests::Counted && layout.fields.first().is_some_and(|tests| tests.name == term);
        if !counts_tests && sizes.iter().all(|(earlier, _)| *earlier != term) {
            sizes.push((term, cost));
        }
    };
    for term in mention.counts.iter().filter_map(|term| layout.renamed(term)) {
        offer(term.clone(), 0);
        names_in(&term).for_each(|name| offer(name.to_owned(), 1));
    }
    let nouns: Vec<&String> = mention
        .items
        .iter()
        .flat_map(|item| &item.title)
        .filter(|noun| !VAGUE.contains(&noun.as_str()))
        .collect();
    for (_, field) in layout.fields.iter().enumerate().filter(|(at, _)| !layout.has_many(*at)) {
        let shares_noun = field.title.iter().any(|noun| nouns.contains(&noun));
        offer(field.name.clone(), if shares_noun { 1 } else { 2 });
    }
    sizes
}

fn shapes(layout: &Layout, mention: &Mention, count: Option<&str>, limited: &[String]) -> Vec<Shape> {
    let named: Vec<Item> = mention.items.iter().filter(|item| item.name.is_some()).cloned().collect();
    let all = expanded(&mention.items);
    let whole = as_one(mention);
    let mut sizes = sizes(layout, mention);
    for (size, cost) in &mut sizes {
        // The `N` of `N개의 줄에` is used up, so a grid's other side more likely is another value.
        *cost += u32::from(Some(size.as_str()) == count && !mention.counts.contains(size));
    }
    let is_indexed = whole.name.as_deref().and_then(without_index).is_some();
    let suggests_array =
        count.is_none() && named.len() < 2 && (is_indexed || sizes.iter().any(|(_, cost)| *cost == 0));
    let is_long_list = matches!(mention.items[..], [Item { times: Some(4..=MOST_ITEMS), .. }]);
    let mut shapes = Vec::new();
    if named.len() < 2 {
        let assumed = u32::from(!named.is_empty() && !suggests_array && count.is_none());
        let array = |size, cost| Shape { size: Some(size), ..values(vec![whole.clone()], cost) };
        shapes.extend(sizes.iter().map(|(size, cost)| array(size.clone(), cost + assumed)));
        if is_long_list {
            shapes.push(array(all.len().to_string(), 0));
        }
        let widths = mention.numbers.iter().filter(|&&width| width > 3);
        shapes.extend(widths.map(|width| array(width.to_string(), 2)));
        shapes.push(Shape { takes_line: true, ..values(vec![whole.clone()], 3) });
    }
    if named.is_empty() {
        if all.len() > 1 && !is_long_list {
            shapes.push(values(all.clone(), 0));
        }
        shapes.push(values(vec![whole.clone()], if suggests_array { 3 } else { 1 }));
        // A 좌표 or a 쌍 has two values.
        let is_point =
            mention.items.len() == 1 && whole.title.last().is_some_and(|noun| noun == "좌표" || noun == "쌍");
        shapes.extend(is_point.then(|| values(vec![whole.clone(); 2], 2)));
        let blurred = if mention.items.len() == 1 { whole } else { Item::default() };
        shapes.extend(
            (2..=6)
                .filter(|&width| width != all.len())
                .map(|width| values(vec![blurred.clone(); width], GUESS)),
        );
        return shapes;
    }
    shapes.push(values(named.clone(), if suggests_array { 3 } else { 0 }));
    if all.len() > named.len() {
        shapes.push(values(all, 1));
    }
    // A name without limits may be no value at all, as the `A` of `배열 A, B의 크기 N`.
    let with_limits: Vec<Item> = named
        .iter()
        .filter(|item| item.name.as_deref().is_some_and(|name| limited.iter().any(|other| other == name)))
        .cloned()
        .collect();
    if !with_limits.is_empty() && with_limits.len() < named.len() {
        shapes.push(values(with_limits, 1));
    }
    // English explains a line after listing it, and may bring in other names there.
    shapes.extend((1..named.len()).map(|width| values(named[..width].to_vec(), 3)));
    if named.len() > 1 {
        shapes.extend(
            mention.counts.iter().map(|size| Shape { size: Some(size.clone()), ..values(named.clone(), 1) }),
        );
    }
    shapes
}

fn values(items: Vec<Item>, cost: u32) -> Shape {
    Shape { items, size: None, takes_line: false, cost }
}

/// Lists `두 정점의 번호` twice.
fn expanded(items: &[Item]) -> Vec<Item> {
    items.iter().flat_map(|item| vec![item.clone(); item.times.unwrap_or(1).min(MOST_ITEMS + 1)]).collect()
}

/// The arguments of all commands become the fields of the row. Commands may share a name.
fn with_commands(layout: &Layout, row: Row) -> Option<Layout> {
    let (mut longer, at) = (layout.clone(), layout.rows.len());
    for name in row.commands.iter().flat_map(|command| &command.arguments) {
        match longer.fields.iter().find(|field| field.name == *name) {
            Some(field) if field.row != at => return None,
            Some(_) => {}
            None => longer.fields.push(Field {
                name: name.clone(),
                spelled: Some(name.clone()),
                length_name: None,
                title: Vec::new(),
                size: None,
                takes_line: false,
                row: at,
            }),
        }
    }
    longer.rows.push(row);
    Some(longer)
}

/// `N이 주어지고, 이어서 N개의 점수가 주어진다` may put the list on the line of its count.
fn with_counted_list(layout: &Layout, mention: &Mention, limited: &[String]) -> Option<Layout> {
    let count =
        layout.fields.last().filter(|last| last.size.is_none() && last.row + 1 == layout.rows.len())?;
    let is_counted = mention.counts.iter().any(|term| layout.renamed(term).as_ref() == Some(&count.name));
    if !is_counted || !mention.line_counts.is_empty() || mention.names().count() > 1 {
        return None;
    }
    let list = Shape { size: Some(count.name.clone()), ..values(vec![as_one(mention)], 0) };
    let mut longer = with_row(layout, layout.rows[count.row].clone(), list, limited)?;
    longer.rows.pop();
    longer.fields.last_mut()?.row = count.row;
    Some(longer)
}

/// The mention's only named value, or else one value with all of its nouns.
fn as_one(mention: &Mention) -> Item {
    match Vec::from_iter(mention.items.iter().filter(|item| item.name.is_some()))[..] {
        [only] => only.clone(),
        _ => Item {
            title: mention.items.iter().flat_map(|item| item.title.clone()).collect(),
            ..Item::default()
        },
    }
}

fn with_row(layout: &Layout, row: Row, shape: Shape, limited: &[String]) -> Option<Layout> {
    if shape.items.is_empty() || shape.items.len() > MOST_ITEMS {
        return None;
    }
    let mut longer = layout.clone();
    let (at, has_own_size) = (layout.rows.len(), shape.items.len() > 1);
    longer.rows.push(row);
    for Item { name: spelled, title, .. } in shape.items {
        let is_free = |name: &&str| longer.fields.iter().all(|field| field.name != *name);
        let is_spare = |name: &&str| {
            let mut taken = longer
                .fields
                .iter()
                .map(|field| field.name.as_str())
                .chain(limited.iter().map(String::as_str));
            !taken.any(|other| without_index(other).unwrap_or(other).eq_ignore_ascii_case(name))
        };
        let own = spelled.as_deref().into_iter().flat_map(|name| [without_index(name).unwrap_or(name), name]);
        let own = own.filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric())).find(is_free);
        let name = own.or_else(|| SPARE_NAMES.split_inclusive(|_| true).find(is_spare))?.to_owned();
        longer.fields.push(Field {
            name,
            spelled,
            length_name: None,
            title,
            size: None,
            takes_line: shape.takes_line,
            row: at,
        });
    }
    // The size of the array in `K a1 ... aK` is known only now that `K` is a field.
    let size = match shape.size {
        Some(size) if has_own_size => Some(longer.renamed(&size)?),
        size => size,
    };
    longer.fields.last_mut()?.size = size;
    Some(longer)
}
