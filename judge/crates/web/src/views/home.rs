//! The home screen: this week's problems with the member's verdicts, and the group's board.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::SystemTime;

use maud::{Markup, html};

use super::Screen;
use super::pieces::{messages, title_of, waiting};
use crate::app::App;
use crate::form::{Form, address};
use judge_base::error::Result;
use judge_base::order::Order;
use judge_base::text::{Text, label};
use judge_base::{kept, names, visible};
use judge_engine::progress::Scoreboard;
use judge_report::parts;
use judge_study::{Fault, Study};

/// The board below has the others.
const MOST_CARDS: usize = 12;

pub(crate) fn screen(app: &Arc<App>, _form: &Form) -> Result<Screen> {
    let (loaded, member) = (app.loaded()?, app.member().unwrap_or_default());
    app.board.note_wanted();
    let (board, mut warnings) = app.board.latest(&loaded);
    warnings.extend(Fault::messages(&loaded.study.faults, false));
    warnings.extend(Study::unplaced_warning(&loaded.study.unplaced, false));
    let (study, week) = (&loaded.study, current_week(&loaded.study, &board));
    let cards =
        |problems: Vec<usize>| html! { @for index in problems { (card(study, index, &board, &member)) } };
    let without_week = newest_without_week(study, &board);
    let waiting_count =
        board.rows.iter().flat_map(|row| &row.entries).filter(|entry| entry.outcome.is_awaited).count();
    let body = html! {
        section #week data-live {
            @match &week {
                Some(week) => h1 { (label("This week", "이번 주")) " · " (parts::week_name(week)) },
                None => h1 { (label("Newest problems", "최근 문제")) },
            }
            div.problems {
                (cards(week.as_ref().map_or(without_week.clone(), |week| problems_of(week, study, &board, &member))))
                a.problem-card.new href="add" { (label("+ Add a problem", "+ 문제 추가")) }
            }
            @if week.is_some() && !without_week.is_empty() {
                h3 { (label("The newest problems without a week", "주차가 없는 최근 문제")) }
                div.problems { (cards(without_week.into_iter().take(MOST_CARDS / 3).collect())) }
            }
        }
        section {
            div.row {
                h2 { (label("The group's board", "스터디 현황")) }
                input type="search" data-filters="board" placeholder=(label("Find a problem", "문제 찾기"))
                    aria-label=(label("Find a problem", "문제 찾기"));
            }
            div #board-status data-live {
                @if waiting_count > 0 {
                    (waiting(&text!("Judging the rest. Solutions left: {waiting_count}", "채점 중입니다. 남은 풀이 {waiting_count}개").to_string()))
                }
                (warnings_fold(&warnings))
            }
            div #board data-live {
                @if board.rows.is_empty() {
                    p.dim { (label("Add a problem, and everybody's verdicts appear here.", "문제를 추가하면 여기에 모두의 결과가 나옵니다.")) }
                } @else {
                    (parts::board(&board, &|_, row, entry| {
                        let is_others = entry.is_some_and(|entry| entry.member != member);
                        address(if is_others { "compare" } else { "solve" }, &[("problem", &row.name)])
                    }))
                }
            }
        }
    };
    Ok(Screen::new(label("Home", "홈"), body))
}

/// The week that is due next, or else the last one.
pub(super) fn current_week(study: &Study, board: &Scoreboard) -> Option<String> {
    let problems = || study.problems.iter().filter_map(|file| file.problem.as_ref().ok());
    let ahead = problems().filter_map(|problem| problem.due.zip(problem.week.as_ref()));
    let next = ahead.filter(|(due, _)| !due.has_passed(SystemTime::now())).min().map(|(_, week)| week);
    // If members choose their own problems, a week may be known only from their files.
    let weeks = problems().filter_map(|problem| problem.week.as_ref());
    let last =
        weeks.chain(board.rows.iter().flat_map(|row| &row.week)).max_by(|a, b| names::natural_order(a, b));
    next.or(last).cloned()
}

fn problems_of(week: &str, study: &Study, board: &Scoreboard, member: &str) -> Vec<usize> {
    let rows = Vec::from_iter(board.rows.iter().filter(|row| row.week.as_deref() == Some(week)));
    let row_of = |index: usize| rows.iter().find(|row| row.name == study.problems[index].name);
    let is_named =
        |index: usize| study.problem(index).is_ok_and(|problem| problem.week.as_deref() == Some(week));
    let mut problems =
        Vec::from_iter((0..study.problems.len()).filter(|&at| is_named(at) || row_of(at).is_some()));
    if board.problems_per_week.is_some() {
        // Each member chooses their own problems, so those that only others have chosen come last.
        problems.order_by_key(|&index| row_of(index).is_some_and(|row| row.best(member).is_none()));
    }
    problems.truncate(MOST_CARDS);
    problems
}

fn newest_without_week(study: &Study, board: &Scoreboard) -> Vec<usize> {
    let in_a_week: HashSet<&String> =
        board.rows.iter().filter(|row| row.week.is_some()).map(|row| &row.name).collect();
    let lacks_week = |&index: &usize| {
        !in_a_week.contains(&study.problems[index].name)
            && !study.problem(index).is_ok_and(|own| own.week.is_some())
    };
    let mut problems = Vec::from_iter((0..study.problems.len()).filter(lacks_week));
    problems.order_by_cached_key(|&index| Reverse(kept::modified(&study.problems[index].path)));
    problems.truncate(MOST_CARDS);
    problems
}

fn card(study: &Study, index: usize, board: &Scoreboard, member: &str) -> Markup {
    let file = &study.problems[index];
    let rows = || board.rows.iter().filter(|row| row.name == file.name);
    let accepted = rows().flat_map(|row| &row.entries).filter(|entry| entry.is_accepted());
    let solvers: HashSet<&String> = accepted.map(|entry| &entry.member).collect();
    let due = study.problem(index).ok().and_then(|problem| problem.due);
    html! { a.problem-card href=(address("solve", &[("problem", &file.name)])) {
        b { (title_of(file)) }
        small {
            (visible::line(&file.name))
            @if let Some(due) = due { " · " (text!("due {}", "마감 {}", due.day())) }
        }
        span.row {
            @match rows().filter_map(|row| row.best(member)).max_by_key(|entry| entry.is_accepted()) {
                Some(entry) => (parts::entry_badge(entry)),
                None => span.badge.neutral { (label("Not started", "시작 전")) },
            }
            small { (text!("Solved by {}", "{}명 해결", solvers.len())) }
        }
    } }
}

fn warnings_fold(warnings: &[Text]) -> Markup {
    html! { @if !warnings.is_empty() { details #warnings {
        summary { (text!("Things to look at: {}", "살펴볼 것 {}개", warnings.len())) }
        (messages("notice", warnings))
    } } }
}
