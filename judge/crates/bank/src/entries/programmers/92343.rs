use crate::prelude::*;

pub const ENTRY: Function = Function {
    title: "양과 늑대",
    signature: "solution(info: int[], edges: int[][]) -> int",
    constraints: "
        2 ≤ len(info) ≤ 17
        0 ≤ info[i] ≤ 1
        len(edges) = len(info) - 1
        edges[i] = [parent, child]
        0 ≤ parent < len(info)
        1 ≤ child < len(info)
        child is distinct",
    draw: Some(draw),
    reference: reference!(solve(animals, edges)),
    cases: &[
        case("one wolf is as many as the sheep", "늑대 수가 양과 같아짐", "[0, 1, 0], [[0, 1], [1, 2]]", "1"),
        case(
            "a sheep of another branch opens the way",
            "다른 가지의 양을 먼저 모아야 함",
            "[0, 1, 0, 0], [[0, 1], [1, 2], [0, 3]]",
            "3",
        ),
        case(
            "a child has a lower number than its parent",
            "자식 번호가 부모보다 작음",
            "[0, 0, 1, 0], [[2, 1], [3, 2], [0, 3]]",
            "3",
        ),
    ],
    ..Function::USUAL
};

/// The usual solution tries every order of visits. Sheep become wolves until Python can do that.
const MOST_ORDERS: i64 = 100_000;

/// The tree is binary, and its root is node 0, which holds a sheep.
fn draw(choices: &mut Choices) -> Option<Arguments> {
    let count = choices.size(2..=17).max(2 + choices.index(11));
    let numbers = choices.permutation(count - 1);
    let (mut free_places, mut edges) = (vec![0, 0], Vec::new());
    choices.times(count - 1, &mut |choices, index| {
        let (parent, child) = (free_places.remove(choices.index(free_places.len())), numbers[index] + 1);
        free_places.extend([child, child]);
        edges.push(vec![parent, child]);
    });
    choices.shuffle(&mut edges);
    let wolf_percent = choices.pick(&[25, 40, 55]);
    let mut animals = choices.repeat(count, |choices| i64::from(choices.chance(wolf_percent)));
    animals[0] = 0;
    for node in 1..count {
        if search(&animals, &edges).1 <= MOST_ORDERS {
            break;
        }
        animals[node] = 1;
    }
    Some(arguments![animals, edges])
}

/// Goes through the safe sets of visited nodes, as bit masks. Returns the most sheep in one of them, and
/// the number of orders of visits that lead to them all.
fn search(animals: &[i64], edges: &[Vec<usize>]) -> (i64, i64) {
    let (mut most_sheep, mut all_orders) = (0, 0);
    let mut waiting: BTreeMap<i64, i64> = BTreeMap::new();
    waiting.insert(1, 1);
    while let Some((visited, orders)) = waiting.pop_first() {
        let mut wolves = 0;
        for (node, animal) in animals.iter().enumerate() {
            wolves += animal * ((visited >> node) & 1);
        }
        let sheep = i64::from(visited.count_ones()) - wolves;
        if sheep <= wolves {
            continue;
        }
        most_sheep = most_sheep.max(sheep);
        all_orders += orders;
        for edge in edges {
            if visited & (1 << edge[0]) != 0 && visited & (1 << edge[1]) == 0 {
                *waiting.entry(visited | (1 << edge[1])).or_default() += orders;
            }
        }
    }
    (most_sheep, all_orders)
}

fn solve(animals: Vec<i64>, edges: Vec<Vec<usize>>) -> i64 {
    search(&animals, &edges).0
}
