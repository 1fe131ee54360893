//! Draws a tree from the top down, and any other graph on a circle.

use std::f64::consts::TAU;

use maud::{Markup, html};

use super::shapes::Cells;
use judge_base::order::Order;
use judge_base::{names, visible};

/// The distance between neighbours, in pixels.
const STEP: f64 = 52.0;
const RADIUS: f64 = 16.0;

type Point = (f64, f64);

struct Edge<'a> {
    ends: [usize; 2],
    weight: Option<&'a str>,
}

pub(super) fn of_edges(rows: &Cells) -> Markup {
    let mut nodes: Vec<&str> = rows.iter().flat_map(|row| &row[..2]).map(String::as_str).collect();
    nodes.order_by(|a, b| names::natural_order(a, b));
    nodes.dedup();
    let place = |name: &String| nodes.iter().position(|node| node == name).unwrap_or(0);
    let edges = rows
        .iter()
        .map(|row| Edge { ends: [place(&row[0]), place(&row[1])], weight: row.get(2).map(String::as_str) });
    let edges: Vec<Edge<'_>> = edges.collect();
    let points = as_tree(nodes.len(), &edges).unwrap_or_else(|| on_circle(nodes.len()));
    draw(&nodes, &points, &edges)
}

pub(super) fn of_binary_tree(levels: &[Option<String>]) -> Markup {
    let (mut nodes, mut children, mut edges) = (Vec::new(), Vec::<[Option<usize>; 2]>::new(), Vec::new());
    for (at, name) in levels.iter().enumerate() {
        let Some(name) = name else { continue };
        // After the root, each node that exists has the next two places for its children.
        if let Some(place) = at.checked_sub(1) {
            let Some(of_parent) = children.get_mut(place / 2) else { break };
            of_parent[place % 2] = Some(nodes.len());
            edges.push(Edge { ends: [place / 2, nodes.len()], weight: None });
        }
        nodes.push(name.as_str());
        children.push([None, None]);
    }
    let mut points = vec![(0.0, 0.0); nodes.len()];
    place_in_order(&children, (!nodes.is_empty()).then_some(0), 0.0, &mut 0.0, &mut points);
    draw(&nodes, &points, &edges)
}

/// Each node gets a column of its own, so a left child always lies to the left.
fn place_in_order(
    children: &[[Option<usize>; 2]],
    node: Option<usize>,
    y: f64,
    x: &mut f64,
    points: &mut [Point],
) {
    let Some(node) = node else { return };
    place_in_order(children, children[node][0], y + STEP, x, points);
    points[node] = (*x, y);
    *x += STEP * 0.7;
    place_in_order(children, children[node][1], y + STEP, x, points);
}

/// `None` unless the edges make one tree. The first node is its root.
fn as_tree(count: usize, edges: &[Edge<'_>]) -> Option<Vec<Point>> {
    if edges.len() + 1 != count {
        return None;
    }
    let mut points = vec![None; count];
    place_below(edges, 0, 0.0, &mut 0.0, &mut points);
    points.into_iter().collect()
}

/// Leaves stand side by side, and a parent in the middle above its children.
fn place_below(edges: &[Edge<'_>], node: usize, y: f64, next_leaf: &mut f64, points: &mut [Option<Point>]) {
    let first_leaf = *next_leaf;
    points[node] = Some((first_leaf, y));
    for edge in edges.iter().filter(|edge| edge.ends.contains(&node)) {
        let other = edge.ends[usize::from(edge.ends[0] == node)];
        if points[other].is_none() {
            place_below(edges, other, y + STEP * 1.2, next_leaf, points);
        }
    }
    *next_leaf = next_leaf.max(first_leaf + STEP);
    points[node] = Some(((first_leaf + *next_leaf - STEP) / 2.0, y));
}

fn on_circle(count: usize) -> Vec<Point> {
    let radius = (count as f64 * STEP / TAU).max(STEP * 1.3);
    let point = |node: usize| {
        let angle = TAU * node as f64 / count as f64;
        (radius * (1.0 + angle.sin()), radius * (1.0 - angle.cos()))
    };
    (0..count).map(point).collect()
}

fn draw(nodes: &[&str], points: &[Point], edges: &[Edge<'_>]) -> Markup {
    let margin = RADIUS + 4.0;
    let points: Vec<Point> =
        points.iter().map(|(x, y)| ((x + margin).round(), (y + margin).round())).collect();
    let (width, height) =
        points.iter().fold((0.0, 0.0), |(w, h), (x, y)| (f64::max(w, x + margin), f64::max(h, y + margin)));
    html! { svg.graph width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } role="img" {
        @for edge in edges {
            @let [(x1, y1), (x2, y2)] = edge.ends.map(|end| points[end]);
            line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {}
        }
        @for edge in edges {
            @let [(x1, y1), (x2, y2)] = edge.ends.map(|end| points[end]);
            // A weight stands nearer to the first end, so that crossing edges do not share a spot.
            @if let Some(weight) = edge.weight { text.weight x=(x1 * 0.57 + x2 * 0.43) y=(y1 * 0.57 + y2 * 0.43) { (visible::line(weight)) } }
        }
        @for (name, (x, y)) in nodes.iter().zip(&points) {
            circle cx=(x) cy=(y) r=(RADIUS) {}
            text x=(x) y=(y) { (visible::shorten(&visible::line(name), 6)) }
        }
    } }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edges(ends: &[[usize; 2]]) -> Vec<Edge<'static>> {
        ends.iter().map(|&ends| Edge { ends, weight: None }).collect()
    }

    #[test]
    fn a_parent_stands_in_the_middle_above_its_children() {
        let below = STEP * 1.2;
        assert_eq!(
            as_tree(3, &edges(&[[1, 0], [0, 2]])).unwrap(),
            [(26.0, 0.0), (0.0, below), (52.0, below)]
        );
        assert_eq!(as_tree(3, &edges(&[[0, 1], [1, 2], [2, 0]])), None);
        assert_eq!(as_tree(4, &edges(&[[0, 1], [1, 0], [2, 3]])), None);
    }

    #[test]
    fn a_lone_right_child_lies_to_the_right() {
        let tree = of_binary_tree(&[Some("1".into()), None, Some("2".into())]).into_string();
        assert!(tree.contains("<line x1=\"20\" y1=\"20\" x2=\"56\" y2=\"72\">"), "{tree}");
    }
}
