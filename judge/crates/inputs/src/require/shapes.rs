//! The shapes that `require x is …` knows. Each has a test, and a way to turn any value into that shape.

use super::data::Data;
use super::evaluate::{Work, columns};
use crate::draw::random::Random;
use judge_base::order::Order;

const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Prime,
    Palindrome,
    Balanced,
    Distinct,
    Sorted {
        descending: bool,
    },
    SortedColumns {
        descending: bool,
    },
    Rotated,
    Mountain,
    /// Each row starts with the two ends of an interval, and no two intervals share a point.
    Disjoint,
    CompleteTree,
    PerfectTree,
    FullTree,
    Subsequence,
    /// A text that is some of the listed words, one after another.
    MadeOf,
}

impl Shape {
    /// A name comes before any shorter one that it starts with.
    pub(super) const NAMES: [(&str, Shape); 16] = [
        ("prime", Shape::Prime),
        ("a palindrome", Shape::Palindrome),
        ("balanced", Shape::Balanced),
        ("distinct", Shape::Distinct),
        ("sorted descending in each column", Shape::SortedColumns { descending: true }),
        ("sorted in each column", Shape::SortedColumns { descending: false }),
        ("sorted descending", Shape::Sorted { descending: true }),
        ("sorted", Shape::Sorted { descending: false }),
        ("rotated", Shape::Rotated),
        ("a mountain", Shape::Mountain),
        ("disjoint", Shape::Disjoint),
        ("a complete tree", Shape::CompleteTree),
        ("a perfect tree", Shape::PerfectTree),
        ("a full tree", Shape::FullTree),
        ("a subsequence of", Shape::Subsequence),
        ("made of", Shape::MadeOf),
    ];

    pub(super) fn needs_other(self) -> bool {
        matches!(self, Shape::Subsequence | Shape::MadeOf)
    }

    pub(super) fn holds(self, data: &Data, other: Option<&Data>, work: &Work) -> bool {
        work.spend(data.size() + other.map_or(0, Data::size));
        let Some(items) = data.items() else {
            return self == Shape::Prime && data.number().is_some_and(|number| is_prime(number, work));
        };
        let other = other.and_then(Data::items).unwrap_or_default();
        match self {
            Shape::Prime => false,
            Shape::Palindrome => items.iter().eq(items.iter().rev()),
            Shape::Balanced => is_balanced(items),
            Shape::Distinct => sorted(items, false).windows(2).all(|pair| pair[0] != pair[1]),
            Shape::Sorted { descending } => items == sorted(items, descending),
            Shape::SortedColumns { descending } => {
                with_sorted_columns(data, descending).as_ref() == Some(data)
            }
            Shape::Rotated => {
                items.iter().zip(items.iter().cycle().skip(1)).filter(|(item, next)| item > next).count() <= 1
            }
            Shape::Mountain => {
                let peak = items.windows(2).take_while(|pair| pair[0] < pair[1]).count();
                peak > 0 && peak + 1 < items.len() && items[peak..].windows(2).all(|pair| pair[0] > pair[1])
            }
            Shape::Disjoint => {
                let ends: Option<Vec<[i128; 2]>> = sorted(items, false).iter().map(ends).collect();
                ends.is_some_and(|ends| ends.windows(2).all(|pair| pair[0][1] < pair[1][0]))
            }
            Shape::CompleteTree => !items.contains(&Data::Null),
            Shape::PerfectTree => !items.contains(&Data::Null) && (items.len() + 1).is_power_of_two(),
            // After the root, the list has the two children of each node.
            Shape::FullTree => items.get(1..).unwrap_or_default().chunks(2).all(|children| {
                matches!(
                    children,
                    [Data::Null] | [Data::Null, Data::Null] | [Data::Number(_), Data::Number(_)]
                )
            }),
            Shape::Subsequence => {
                let mut rest = other.iter();
                items.iter().all(|item| rest.any(|next| next == item))
            }
            Shape::MadeOf => is_made_of(items, other),
        }
    }

    /// A value of this shape that is like `data`. A list may lose some items.
    pub(super) fn arrange(
        self,
        data: &Data,
        other: Option<&Data>,
        random: &mut Random,
        work: &Work,
    ) -> Option<Data> {
        work.spend(data.size());
        if self == Shape::Prime {
            let below = (2..=data.number()?.max(2)).rev();
            return below
                .take_while(|_| !work.is_spent())
                .find(|&number| is_prime(number, work))
                .map(Data::Number);
        }
        let (items, other) = (data.items()?, other.and_then(Data::items).unwrap_or_default());
        let mut nodes: Vec<Data> = items.iter().filter(|item| **item != Data::Null).cloned().collect();
        Some(Data::List(match self {
            Shape::Prime | Shape::Distinct => return None,
            Shape::Palindrome => {
                (0..items.len()).map(|at| items[at.min(items.len() - 1 - at)].clone()).collect()
            }
            Shape::Balanced => balanced(items, random),
            Shape::Sorted { descending } => sorted(items, descending),
            Shape::SortedColumns { descending } => return with_sorted_columns(data, descending),
            Shape::Rotated => {
                let mut rotated = sorted(items, false);
                rotated.rotate_left(random.index(items.len() + 1));
                rotated
            }
            Shape::Mountain => mountain(items, random)?,
            Shape::Disjoint => disjoint(items)?,
            Shape::CompleteTree => nodes,
            Shape::PerfectTree => {
                nodes.truncate((1 << (nodes.len() + 1).ilog2()) - 1);
                nodes
            }
            Shape::FullTree => full_tree(&nodes, random),
            Shape::Subsequence => {
                let mut is_taken: Vec<bool> = (0..other.len()).map(|at| at < items.len()).collect();
                random.shuffle(&mut is_taken);
                other
                    .iter()
                    .zip(is_taken)
                    .filter(|(_, is_taken)| *is_taken)
                    .map(|(item, _)| item.clone())
                    .collect()
            }
            Shape::MadeOf => made_of(other, items.len(), random)?,
        }))
    }
}

fn is_prime(number: i128, work: &Work) -> bool {
    let divisors = (2..).take_while(|divisor| divisor * divisor <= number);
    for divisor in divisors {
        work.spend(1);
        if number % divisor == 0 || work.is_spent() {
            return false;
        }
    }
    number > 1
}

fn sorted(items: &[Data], descending: bool) -> Vec<Data> {
    let mut items = items.to_vec();
    items.sort_unstable();
    if descending {
        items.reverse();
    }
    items
}

/// Rows that were sorted stay so.
fn with_sorted_columns(grid: &Data, descending: bool) -> Option<Data> {
    let sorted_column = |column: &Data| Some(Data::List(sorted(column.items()?, descending)));
    columns(&Data::List(columns(grid)?.items()?.iter().map(sorted_column).collect::<Option<_>>()?))
}

fn bracket_of(item: &Data) -> Option<(Data, Data)> {
    let pairs = BRACKETS.map(|(open, close)| (Data::Character(open), Data::Character(close)));
    pairs.into_iter().find(|(open, close)| item == open || item == close)
}

fn is_balanced(items: &[Data]) -> bool {
    let mut awaited = Vec::new();
    for item in items {
        match bracket_of(item) {
            Some((open, close)) if *item == open => awaited.push(close),
            Some(_) if awaited.pop().as_ref() != Some(item) => return false,
            _ => {}
        }
    }
    awaited.is_empty()
}

/// Turns brackets round until they match. If their number is odd, the last one goes.
fn balanced(items: &[Data], random: &mut Random) -> Vec<Data> {
    let mut brackets_left = items.iter().filter_map(bracket_of).count() / 2 * 2;
    let (mut text, mut awaited) = (Vec::new(), Vec::new());
    for item in items {
        let Some((open, close)) = bracket_of(item) else {
            text.push(item.clone());
            continue;
        };
        if brackets_left == 0 {
            continue;
        }
        let wants_to_close = *item == close && !random.one_in(4);
        if awaited.len() == brackets_left || (wants_to_close && !awaited.is_empty()) {
            text.extend(awaited.pop());
        } else {
            text.push(open);
            awaited.push(close);
        }
        brackets_left -= 1;
    }
    text
}

fn mountain(items: &[Data], random: &mut Random) -> Option<Vec<Data>> {
    let mut values = sorted(items, false);
    values.dedup();
    let peak = values.pop().filter(|_| values.len() > 1)?;
    random.shuffle(&mut values);
    let (up, down) = values.split_at(1 + random.index(values.len() - 1));
    Some([sorted(up, false), vec![peak], sorted(down, true)].concat())
}

fn ends(row: &Data) -> Option<[i128; 2]> {
    let [start, end, ..] = row.items()? else { return None };
    Some([start.number()?, end.number()?])
}

/// Hands the ends out again in their order. A row goes if no different ends are left for it.
fn disjoint(rows: &[Data]) -> Option<Vec<Data>> {
    let mut points: Vec<i128> = rows.iter().map(ends).collect::<Option<Vec<_>>>()?.concat();
    points.sort_unstable();
    points.dedup();
    let mut ranks: Vec<(&Data, usize)> = rows.iter().zip(0..).collect();
    ranks.order();
    let mut moved = vec![None; rows.len()];
    for ((row, place), ends) in ranks.into_iter().zip(points.chunks_exact(2)) {
        let ends = [Data::Number(ends[0]), Data::Number(ends[1])];
        moved[place] = Some(Data::List([&ends, &row.items()?[2..]].concat()));
    }
    Some(moved.into_iter().flatten().collect())
}

fn full_tree(nodes: &[Data], random: &mut Random) -> Vec<Data> {
    let Some((root, others)) = nodes.split_first() else { return Vec::new() };
    // `waiting` counts the nodes whose children have not been listed yet.
    let (mut tree, mut waiting) = (vec![root.clone()], 1);
    for children in others.chunks_exact(2) {
        while waiting > 1 && random.one_in(3) {
            tree.extend([Data::Null, Data::Null]);
            waiting -= 1;
        }
        tree.extend_from_slice(children);
        waiting += 1;
    }
    tree
}

fn is_made_of(text: &[Data], words: &[Data]) -> bool {
    let mut can_start = vec![false; text.len() + 1];
    can_start[0] = true;
    for at in 0..text.len() {
        for word in words.iter().filter_map(Data::items) {
            if can_start[at] && text[at..].starts_with(word) {
                can_start[at + word.len()] = true;
            }
        }
    }
    can_start[text.len()]
}

/// Random words that fill about `length` characters. There is at least one.
fn made_of(words: &[Data], length: usize, random: &mut Random) -> Option<Vec<Data>> {
    let words: Vec<&[Data]> = words.iter().filter_map(Data::items).filter(|word| !word.is_empty()).collect();
    let mut text = words.get(random.index(words.len().max(1)))?.to_vec();
    loop {
        let word = words[random.index(words.len())];
        if text.len() + word.len() > length {
            return Some(text);
        }
        text.extend_from_slice(word);
    }
}
