//! Tests of how large drawn inputs are, and of the cases that a suite has.

use super::*;

#[test]
fn seeds_are_pinned() {
    let array = described("n\na[n]", "1 ≤ n ≤ 100\n|a| ≤ 10^30");
    let tree = described(
        "n\nrepeat n-1: u v s",
        "1 ≤ n ≤ 100\n(u, v) is a tree on n\ns is text of \"a-z\"\nlen(s) = 2",
    );
    let inputs = [
        drawn(&array, 0, Scale::UpTo(5)),
        drawn(&array, 8, Scale::UpTo(2)),
        drawn(&tree, 16, Scale::UpTo(4)),
    ];
    assert_eq!(
        inputs,
        [
            "5\n-11 9 -7 -4 2\n",
            "2\n355052381694788353599986854757 845993092975036772034723804488\n",
            "4\n2 3 yn\n1 4 uk\n1 3 ll\n"
        ]
    );
}

#[test]
fn the_smallest_is_at_the_lower_bounds() {
    let graph = described("n m\na[n]\nrepeat m: u v", "1 ≤ n ≤ 9, 0 ≤ m ≤ 9, 3 ≤ a ≤ 9\n1 ≤ u < v ≤ n");
    assert_eq!(drawn(&graph, 5, Scale::Smallest), "1 0\n3\n");
}

#[test]
fn a_size_caps_counts_but_not_below_their_bounds() {
    let description = described("n m\na[n]\nb[m]", "1 ≤ n ≤ 1000, 7 ≤ m ≤ 1000, 1 ≤ a, b ≤ 9");
    for seed in 0..32 {
        let values = numbers(drawn(&description, seed, Scale::UpTo(4)));
        assert!(values[0] <= 4 && values[1] == 7, "{values:?}");
    }
}

#[test]
fn a_lone_value_is_mostly_small_in_small_inputs_and_at_its_bound_in_the_largest() {
    let description = described("n", "1 ≤ n ≤ 10^9");
    let values = |scale| (0..32).map(|seed| numbers(drawn(&description, seed, scale))[0]).collect::<Vec<_>>();
    assert!(values(Scale::UpTo(5)).iter().filter(|&&n| n <= 50).count() >= 28);
    assert!(values(Scale::UpTo(5)).contains(&1_000_000_000));
    assert!(values(Scale::Largest).iter().filter(|&&n| n == 1_000_000_000).count() >= 16);
}

#[test]
fn the_largest_share_a_joint_bound_in_several_ways() {
    let firsts = |format, constraints| {
        let description = described(format, constraints);
        [0, 2, 3].map(|seed| numbers(drawn(&description, seed, Scale::Largest))[..2].to_vec())
    };
    let tests = firsts("t\nrepeat t:\n n\n a[n]", "1 ≤ t ≤ 100, 1 ≤ n, a ≤ 400\nsum(n) ≤ 400");
    assert_eq!(tests, [[20, 20], [100, 4], [1, 400]]);
    let grids = firsts("n m\nrepeat n: a[m]", "1 ≤ n, m, a ≤ 10^6\nn*m ≤ 900");
    assert_eq!(grids, [[30, 30], [900, 1], [1, 900]]);
}

#[test]
fn the_largest_stays_within_the_limit() {
    let model = described("n\nrepeat n: a[n]", "1 ≤ n ≤ 10^18, 0 ≤ a ≤ 1").model;
    let sizes = crate::draw::sizes::plan(&model, i128::MAX, crate::draw::style::Priority::Even, 5_000_000);
    assert_eq!(sizes.goals[0].low, 2235);
}

#[test]
fn a_suite_has_as_many_cases_as_asked_from_small_to_large() {
    let description = described("n", "1 ≤ n ≤ 9");
    let names = |count| description.suite(count).into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    assert_eq!(names(1), ["largest-1"]);
    assert_eq!(names(5), ["smallest", "edge-1", "random-1", "largest-1", "largest-2"]);
    for (count, largest) in [(0, 0), (30, 6), (1000, 12)] {
        let mut names = names(count);
        assert_eq!(names.iter().filter(|name| name.starts_with("largest")).count(), largest);
        names.sort();
        names.dedup();
        assert_eq!(names.len(), count);
    }
}
