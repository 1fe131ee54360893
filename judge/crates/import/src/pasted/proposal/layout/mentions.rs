//! Finds the clauses that say what a line of the input has, and notes what each tells of it.

use super::super::clauses::Clause;
use super::super::sentences::Section;
use super::super::words::Kind::*;
use super::super::words::{Token, has, kinds, names_in, without_index};
use super::endings;
use super::wording::{is_english, read};

const SHORTEST_WORD: usize = 3;

/// A value that a clause lists: `정점의 개수 N`.
#[derive(Clone, Default)]
pub(crate) struct Item {
    pub name: Option<String>,
    /// The nouns that say what it is.
    pub title: Vec<String>,
    /// How many values it stands for: 2 in `두 정점의 번호`.
    pub times: Option<usize>,
}

/// What a statement says of one line, or of a run of lines that are alike.
#[derive(Default)]
pub(crate) struct Mention {
    /// The indices of the clauses that it was read from.
    pub clauses: Vec<usize>,
    /// The number of its first line, or 0 for "the next line". `None` if it names no line.
    pub start: Option<i128>,
    /// The terms that may be the number of lines, best first.
    pub line_counts: Vec<String>,
    /// The words suggest several lines, as 둘째 줄부터 does.
    pub may_repeat: bool,
    /// It may only announce or illustrate other lines.
    pub is_optional: bool,
    /// It is about each test, or each of whatever the first line counts.
    pub is_of_each_test: bool,
    /// The terms that count something else: the `N` of `N개의 정수`.
    pub counts: Vec<String>,
    /// The plain numbers of its clauses. One may be the width of a line, as in `9×9`.
    pub numbers: Vec<usize>,
    pub items: Vec<Item>,
}

impl Mention {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|item| item.name.as_deref())
    }

    /// Takes in a later clause about the same lines.
    fn absorb(&mut self, later: Mention) {
        if self.names().next().is_none() && !later.items.is_empty() {
            let earlier_nouns: Vec<String> = self.items.iter().flat_map(|item| item.title.clone()).collect();
            self.items = later.items;
            if let [only] = &mut self.items[..] {
                only.title.splice(0..0, earlier_nouns);
            }
        }
        if self.line_counts.is_empty() {
            self.line_counts = later.line_counts;
        }
        self.clauses.extend(later.clauses);
        self.counts.extend(later.counts);
        self.numbers.extend(later.numbers);
        self.may_repeat |= later.may_repeat;
        self.is_optional &= later.is_optional;
        self.is_of_each_test |= later.is_of_each_test;
    }
}

/// Everything that the section on the input says of its lines.
#[derive(Default)]
pub(crate) struct Mentions {
    pub list: Vec<Mention>,
    /// The clauses that only say that there are tests, or how they end.
    pub framing: Vec<usize>,
    /// The tests go on until a marker or the end of the input.
    pub are_tests_uncounted: bool,
    /// The names that the statement gives limits for.
    pub limited: Vec<String>,
    /// The line that all samples end with, if it is a marker such as `0 0`.
    pub marker: Option<String>,
}

pub(crate) fn find(clauses: &[Clause], samples: &[&str]) -> Mentions {
    let mut found = Mentions {
        limited: limited_names(clauses),
        marker: endings::marker(clauses, samples),
        ..Mentions::default()
    };
    let mut is_in_test = false;
    for (index, clause) in clauses.iter().enumerate().filter(|(_, clause)| clause.section == Section::Input) {
        let tokens = &with_words_as_nouns(&clause.tokens, &found.limited);
        let declared: Vec<&str> = found.list.iter().flat_map(Mention::names).collect();
        let mut mention = read(tokens, &declared);
        mention.clauses.push(index);
        let has_names = mention.names().next().is_some();

        let announces_tests =
            has(tokens, Several) && (has(tokens, Case) || has(tokens, Line)) && found.list.is_empty();
        if !has_names && (announces_tests || endings::ends_tests(clause, found.marker.as_deref())) {
            found.are_tests_uncounted = true;
            found.framing.push(index);
            continue;
        }
        // `T개의 테스트 케이스가 주어진다` only announces the tests.
        if !has_names
            && mention.line_counts.is_empty()
            && !has(tokens, OnePerLine)
            && !has(tokens, Ordinal)
            && kinds(tokens).windows(4).any(|four| four == [Term, Unit, Of, Case])
        {
            is_in_test |= !found.list.is_empty();
            found.framing.push(index);
            continue;
        }
        let is_about_tests = mention.is_of_each_test;
        mention.is_of_each_test |= is_in_test;
        let names_lines = mention.start.is_some() || !mention.line_counts.is_empty() || has(tokens, Line);
        let gives = has(tokens, Given) || has(tokens, MadeOf) && is_about_tests;
        let is_bare =
            !tokens.is_empty() && tokens.iter().all(|token| token.is_name() || token.kind == Series);
        let is_first = found.list.is_empty();
        mention.is_optional = !has_names && (mention.start.is_none() || !gives);
        if mention.items.is_empty()
            && mention.start.is_none()
            && (is_about_tests || is_first && !has(tokens, Letters))
            && (gives || has(tokens, MadeOf))
            || !has_names && has(tokens, Case) && has(tokens, Next) && !has(tokens, Line) && !gives
        {
            // `각 테스트 케이스는 두 줄로 이루어져 있다` leaves the lines to the next clauses.
            is_in_test |= is_about_tests;
            found.framing.push(index);
        } else if let Some(count) = last_line_of_run(tokens, found.list.last()) {
            // The `xN yN` below `x1 y1` and a row of dots.
            found.list.last_mut().into_iter().for_each(|run| end_run(run, &count, index));
        } else if spells_out_last(tokens, &mention, &found.list) {
            found.list.last_mut().into_iter().for_each(|last| last.absorb(std::mem::take(&mut mention)));
        } else if is_bare && has_names {
            found.list.push(Mention { start: Some(0), ..mention });
        } else if (names_lines
            && !has(tokens, Example)
            && (gives
                || !has(tokens, Means)
                || mention.start == Some(0)
                || mention.start.is_some() && mention.may_repeat))
            || (gives && !has(tokens, If) && (has_names && !has(tokens, Only) || is_first || is_about_tests))
            || (is_first && has_names && (has(tokens, Integer) || has(tokens, MadeOf)) && is_english(tokens))
        {
            add(&mut found.list, mention, has(tokens, Line) || is_about_tests);
        }
    }
    found
}

fn limited_names(clauses: &[Clause]) -> Vec<String> {
    let terms = clauses.iter().flat_map(|clause| &clause.chains).flat_map(|chain| &chain.terms);
    let bounded = clauses.iter().filter(|clause| clause.tokens.iter().any(|token| token.kind.is_bound()));
    let topics = bounded
        .flat_map(|clause| clause.tokens.windows(2))
        .filter(|two| two[0].is_name() && matches!(two[1].kind, Topic | And));
    terms.chain(topics.map(|two| &two[0].text)).flat_map(|term| names_in(term)).map(str::to_owned).collect()
}

/// A long name that has no limits, as in `muse가 쓴 글`, is a word of the story and no value.
fn with_words_as_nouns(tokens: &[Token], limited: &[String]) -> Vec<Token> {
    let mut tokens = tokens.to_vec();
    for token in tokens.iter_mut().filter(|token| token.is_name()) {
        let is_long = without_index(&token.text).unwrap_or(&token.text).len() >= SHORTEST_WORD
            && token.text.chars().all(|c| c.is_ascii_alphabetic());
        if is_long && !limited.contains(&token.text) {
            token.kind = Noun;
        }
    }
    tokens
}

/// `각 방법은 두 정수 i j로 이루어져 있다` names the values of the repeated line just before it.
fn spells_out_last(tokens: &[Token], mention: &Mention, earlier: &[Mention]) -> bool {
    let is_open = earlier.last().is_some_and(|last| {
        last.names().next().is_none()
            && !last.line_counts.is_empty()
            && last.clauses.last() == Some(&(mention.clauses[0] - 1))
    });
    let lists_names = tokens.windows(2).any(|two| two[0].is_name() && matches!(two[1].kind, MadeOf | Means));
    is_open && lists_names && mention.start.is_none() && mention.names().next().is_some() && !has(tokens, If)
}

/// Adds the mention as a new line, or as more about the line before it.
fn add(list: &mut Vec<Mention>, mention: Mention, names_a_line: bool) {
    let is_first = list.len() == 1;
    let Some(last) = list.last_mut() else { return list.push(mention) };
    let (had_names, has_names) = (last.names().next().is_some(), mention.names().next().is_some());
    let is_same_line = match mention.start {
        Some(start) if mention.is_of_each_test && !last.is_of_each_test => start > 1 && last.items.is_empty(),
        Some(start) => start > 1 && last.start == Some(start) || last.items.is_empty() && start < 2,
        None if mention.is_of_each_test && is_first && !last.is_of_each_test => false,
        None if !mention.line_counts.is_empty() => {
            mention.line_counts == last.line_counts || !had_names && last.may_repeat
        }
        None => !had_names || !has_names && (last.may_repeat || !names_a_line),
    };
    if is_same_line { last.absorb(mention) } else { list.push(mention) }
}

/// The `N` of a line `xN yN`, if the mention before it is `x1 y1`. A line `x2 y2` gives `2`.
fn last_line_of_run(tokens: &[Token], earlier: Option<&Mention>) -> Option<String> {
    let earlier = earlier.filter(|earlier| earlier.items.len() == tokens.len())?;
    let base = earlier.names().next()?.strip_suffix(['1', 'i'])?;
    let count = tokens.first()?.text.strip_prefix(base).filter(|count| count.len() == 1)?;
    tokens.iter().all(|token| token.is_name() && token.text.ends_with(count)).then(|| count.to_owned())
}

fn end_run(run: &mut Mention, count: &str, clause: usize) {
    for name in run.items.iter_mut().filter_map(|item| item.name.as_mut()) {
        name.pop();
        name.push('i');
    }
    run.line_counts = vec![count.to_owned()];
    run.clauses.push(clause);
}
