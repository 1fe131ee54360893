//! Sees whether each member picks their own problems, and how many of them a week.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::program::Program;
use judge_base::order::Order;
use judge_study::Moment;
use judge_study::history::History;

/// Fewer solutions than this may differ by chance, as in a group's first days.
const LEAST_EVIDENCE: usize = 4;
/// Members pick their own problems if less than this part of the solutions is for a problem that another
/// member solved in the same week.
const SHARED_IN_A_WEEK: f64 = 1.0 / 3.0;
/// Members who joined late, or who commit late, solve the common problems in other weeks. So the part that
/// is shared at any time must be limited too.
const SHARED_EVER: f64 = 2.0 / 3.0;

#[derive(PartialEq, Eq, Hash)]
struct HandIn<'a> {
    week: String,
    member: &'a str,
    problem: usize,
}

/// The number of problems that a member usually hands in a week. `None` if the group solves common problems.
pub(super) fn per_week(root: &Path, programs: &[Program]) -> Option<usize> {
    let placed = Vec::from_iter(
        programs
            .iter()
            .filter_map(|program| Some((program, program.member.as_deref()?, program.fit.entry()?))),
    );
    // As on the board, Git's dates count only if nothing names a week.
    let has_weeks = placed.iter().any(|(program, ..)| program.week.is_some());
    let history = if has_weeks { History::default() } else { History::of(root) };
    let mut hand_ins = HashSet::new();
    let mut without_week = 0;
    for &(program, member, problem) in &placed {
        let week =
            program.week.clone().or_else(|| history.dates(&program.from_root).added.map(Moment::monday));
        without_week += usize::from(week.is_none());
        hand_ins.extend(week.map(|week| HandIn { week, member, problem }));
    }
    // A few folders that look like weeks say nothing about the rest of the repository.
    if 2 * without_week > placed.len() { None } else { usual_count(&hand_ins) }
}

fn usual_count(hand_ins: &HashSet<HandIn<'_>>) -> Option<usize> {
    let mut counts_by_week: HashMap<&str, HashMap<&str, usize>> = HashMap::new();
    let mut by_problem: HashMap<usize, Vec<&HandIn<'_>>> = HashMap::new();
    for hand_in in hand_ins {
        *counts_by_week.entry(&hand_in.week).or_default().entry(hand_in.member).or_default() += 1;
        by_problem.entry(hand_in.problem).or_default().push(hand_in);
    }
    // A week in which only one member handed in shows nothing.
    counts_by_week.retain(|_, counts| counts.len() > 1);
    let (mut all, mut shared_in_week, mut shared_ever) = (0, 0, 0);
    for own in hand_ins.iter().filter(|own| counts_by_week.contains_key(own.week.as_str())) {
        let others = || by_problem[&own.problem].iter().filter(|other| other.member != own.member);
        all += 1;
        shared_in_week += usize::from(others().any(|other| other.week == own.week));
        shared_ever += usize::from(others().next().is_some());
    }
    let part = |count: usize| count as f64 / all as f64;
    if all < LEAST_EVIDENCE || part(shared_in_week) >= SHARED_IN_A_WEEK || part(shared_ever) >= SHARED_EVER {
        return None;
    }
    let mut counts = Vec::from_iter(counts_by_week.values().flat_map(|counts| counts.values().copied()));
    counts.order();
    Some(counts[(counts.len() - 1) / 2])
}
