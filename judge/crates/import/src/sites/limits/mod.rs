//! Turns the limits of a function problem's statement into `constraints`.
//!
//! An invalid input would accuse a right solution. So every reading must be confirmed by the examples, and
//! a sentence that leaves any doubt is unread. Cases are generated only if no sentence is.
//!
//! | Step | Files | For `심사관은 1명 이상 9명 이하입니다` |
//! |---|---|---|
//! | Split the text | `sentences`, `tokens`, `hangul` | `심사관` `은` `1` `개` `이상` `9` `개` `이하` `이다` |
//! | Find what it is about | `parts`, `definitions`, `nouns` | The length of `times` |
//! | Find what it says | `reader`, with `korean` or `english`; `asides`, `idioms`, `predicate`, `members`, `terms`, `graphs` | `1 ≤ len(times) ≤ 9` |
//! | Or else try the freer readings | `free`, with `topics`, `tallies`, `conditions`, `clocks` and `unnamed`; `answers` | |
//! | Try that on the examples | `confirmed` | They have 2 and 3 times, so the line is kept |
//! | Add what the list leaves out | `story`, `gaps`, `likenesses`, `open_bounds`, `examples` | |
//! | Name the numbers to aim at | `thresholds` | |
//! | Suggest a form for the rest | `nearest` | |

mod answers;
mod asides;
mod clocks;
mod conditions;
mod confirmed;
mod definitions;
mod english;
mod examples;
mod free;
mod gaps;
mod graphs;
mod hangul;
mod idioms;
mod korean;
mod likenesses;
mod members;
mod nearest;
mod nouns;
mod open_bounds;
mod parts;
mod predicate;
mod reader;
mod sentences;
mod story;
mod tallies;
mod terms;
#[cfg(test)]
mod tests;
mod thresholds;
mod tokens;
mod topics;
mod unnamed;

use crate::authoring::NewCase;
use crate::sites::statement::Statement;
use crate::unread::Unread;
use confirmed::{Confirmed, Line, guessed};
use definitions::Definer;
use gaps::Guesser;
use judge_base::text::label;
use judge_inputs::{GENERATE_ONLY, REQUIRE};
use judge_study::sites::Site;
use judge_values::function::{Signature, Type, Value};
use nouns::Glosses;
use parts::{Names, Part};
use reader::{Outcome, Reader};
use sentences::{MOST_TOKENS, Sentence};
use tokens::{Kind, Token, Tokens};

/// No real statement comes near this. The sentences beyond it are left unread.
const MOST_SENTENCES: usize = 100;
/// Checking a reading against longer examples than this would take too long.
const MOST_EXAMPLE_BYTES: usize = 100_000;

/// What was made of a statement's limits.
#[derive(Default)]
pub(crate) struct Limits {
    /// The lines of `constraints`.
    pub constraints: Vec<String>,
    /// The further lines that hold for the accuracy tests.
    pub accuracy: Vec<String>,
    /// The lines of the list that were taken to limit nothing.
    pub explanations: Vec<String>,
    /// If this is empty, inputs can be drawn from `constraints`.
    pub unread: Vec<Unread>,
}

/// `calls` are the arguments of the `examples`.
pub(crate) fn read(
    statement: &Statement,
    signature: &Signature,
    examples: &[NewCase],
    calls: &[Vec<Value>],
) -> Limits {
    let split = |lines: &[String]| lines.iter().flat_map(|line| sentences::of(line)).collect::<Vec<_>>();
    let (mut task, mut listed, mut accuracy) =
        (split(&statement.task), sentences::of_list(&statement.limits), split(&statement.accuracy_limits));
    let mut sizes = examples.iter().scan(0, |total, example| {
        *total += example.input.len();
        Some(*total)
    });
    let examples =
        &examples[..sizes.position(|total| total > MOST_EXAMPLE_BYTES).unwrap_or(examples.len()).max(1)];
    let mut confirmed = Confirmed { signature, examples, lines: Vec::new() };
    let mut names = Names::of(signature, statement.site != Site::LeetCode);
    task.retain(|sentence| sentence.tokens.len() <= MOST_TOKENS);
    task.truncate(MOST_SENTENCES);
    listed.iter_mut().for_each(|sentence| sentences::unquote_subject(&mut sentence.tokens, &names));
    let (introductions, mut listed): (Vec<_>, Vec<_>) =
        listed.into_iter().partition(|sentence| story::is_introduction(&sentence.tokens, &names));
    task.extend(
        introductions
            .into_iter()
            .filter(|sentence| sentence.tokens.len() <= MOST_TOKENS)
            .take(MOST_SENTENCES),
    );
    let mut unread = listed.split_off(listed.len().min(MOST_SENTENCES));
    unread.truncate(1);
    accuracy.truncate(MOST_SENTENCES);

    // The list comes first, because its names are surer than the story's.
    let mut definer =
        Definer { names: &mut names, confirmed: &confirmed, calls, phrases: Vec::new(), unnamed_pair: None };
    for sentence in listed.iter_mut().filter(|sentence| sentence.tokens.len() <= MOST_TOKENS) {
        definitions::replace_phrases(&mut sentence.tokens, &definer.phrases);
        definer.read(sentence, true);
    }
    for sentence in &mut task {
        definer.read(sentence, false);
    }
    definer.name_columns();
    listed.iter().for_each(|sentence| definer.name_derived_size(&sentence.tokens));
    for sentence in
        listed.iter_mut().chain(&mut accuracy).filter(|sentence| sentence.tokens.len() <= MOST_TOKENS)
    {
        definitions::replace_phrases(&mut sentence.tokens, &definer.phrases);
    }
    if !names.is_korean {
        let promises = task.iter_mut().filter(|sentence| story::is_promise(&sentence.tokens, &names));
        for sentence in listed.iter_mut().chain(promises).filter(|each| each.tokens.len() <= MOST_TOKENS) {
            idioms::replace_phrases(&mut sentence.tokens, &statement.prose, &names);
        }
    }
    let glosses = Glosses::of(&task, &listed, &names);
    let clocks = clocks::add_forms(&mut confirmed, &names, &statement.prose, calls);
    let mut reader = Reader {
        names,
        glosses,
        confirmed,
        story: &statement.prose,
        calls,
        ties_nouns: false,
        has_tied: false,
        clocks,
        open: None,
        bound_on_answer: None,
    };
    let (promises, task): (Vec<_>, Vec<_>) =
        task.into_iter().partition(|sentence| story::is_promise(&sentence.tokens, &reader.names));

    let mut limits = Limits::default();
    let outcomes = read_list(&mut reader, &listed, &task);
    // If a noun was tied to the wrong part, the right one is left without a bound. That must stay visible.
    let has_read = outcomes.contains(&Outcome::Read);
    let has_bounds = has_read && !reader.has_tied;
    let stated: Vec<String> = listed.iter().flat_map(|sentence| reader.spelled(sentence)).collect();
    for (sentence, outcome) in listed.into_iter().zip(outcomes) {
        match outcome {
            Outcome::Read => {}
            Outcome::Explains => limits.explanations.push(sentence.text),
            Outcome::Unread => unread.push(sentence),
        }
    }
    unread.extend(promises.into_iter().filter(|sentence| reader.read(sentence) != Outcome::Read));
    let mut is_in_definition = false;
    let mut rules = Vec::new();
    for sentence in task {
        is_in_definition = story::is_in_definition(&sentence.tokens, is_in_definition);
        if let Some(part) =
            story::called_distinct(&sentence.tokens, &reader.names).filter(|_| !is_in_definition)
        {
            reader.confirmed.add(&format!("{} is distinct", part.path), &sentence.text);
        }
        story::read_connection(&sentence, reader.story, &reader.names, &mut reader.confirmed);
        story::read_alphabets(&sentence, &reader.names, &mut reader.confirmed);
        if story::read_introduction(&sentence, reader.story, &reader.names, &mut reader.confirmed) {
            rules.push(sentence);
        } else {
            unread.push(sentence);
        }
    }
    let stated: Vec<String> =
        stated.into_iter().chain(reader.confirmed.lines.iter().map(|line| line.constraint.clone())).collect();
    let numbered = reader.glosses.numbered();
    guesser(&mut reader).numberings(&numbered);
    guesser(&mut reader).subsets();
    guesser(&mut reader).fields();
    guesser(&mut reader).keys();
    guesser(&mut reader).trees();
    guesser(&mut reader).intervals();
    guesser(&mut reader).numerals();
    guesser(&mut reader).marks();
    guesser(&mut reader).two_way_edges();
    guesser(&mut reader).ranges_for_mending();
    if unread.is_empty() && has_bounds {
        guesser(&mut reader).pairs();
        guesser(&mut reader).word_lists();
        guesser(&mut reader).upper_bounds();
        guesser(&mut reader).possible_positions();
    }
    if unread.is_empty() && has_read {
        guesser(&mut reader).remaining_bounds(has_bounds);
    }
    clocks::guess_years(&mut reader.confirmed, &reader.clocks, &reader.names, calls);
    guesser(&mut reader).lower_bounds(&stated);
    guesser(&mut reader).alphabets();
    if let Some(source) = reader.bound_on_answer.take()
        && reader.confirmed.description().is_some_and(|description| description.unbounded().is_none())
        && !answers::keep_inputs_small(&mut reader.confirmed, &reader.names, &source)
    {
        unread.extend(sentences::of(&source));
    }
    unread.extend(reader.confirmed.drop_undrawable().iter().flat_map(|line| sentences::of(&line.source)));

    limits.unread = unread.iter().map(|sentence| with_nearest(&reader, sentence)).collect();
    limits.unread.extend(unstated(&mut reader, !unread.is_empty()));
    thresholds::add(&rules, &reader.names, &mut reader.confirmed);
    limits.constraints = reader.confirmed.lines.iter().map(Line::written).collect();
    for sentence in &accuracy {
        if reader.read(sentence) == Outcome::Unread {
            let Unread { line, nearest } = with_nearest(&reader, sentence);
            limits
                .unread
                .push(Unread { line: format!("({}) {line}", label("accuracy", "정확성")), nearest });
        }
    }
    limits.accuracy = reader.confirmed.lines[limits.constraints.len()..].iter().map(Line::written).collect();
    limits.unread.dedup_by(|later, earlier| later.line == earlier.line);
    limits
}

fn guesser<'a, 'b>(reader: &'a mut Reader<'b>) -> Guesser<'a, 'b> {
    Guesser {
        names: &reader.names,
        story: reader.story,
        calls: reader.calls,
        confirmed: &mut reader.confirmed,
    }
}

/// Reads the list in several rounds, because a sentence may need a later one: `1 <= n <= 9` means nothing
/// before `n == a.length`.
fn read_list(reader: &mut Reader, listed: &[Sentence], task: &[Sentence]) -> Vec<Outcome> {
    let mut outcomes = vec![Outcome::Unread; listed.len()];
    let mut round = |reader: &mut Reader| {
        for (sentence, outcome) in listed.iter().zip(&mut outcomes) {
            if *outcome == Outcome::Unread {
                *outcome = reader.read(sentence);
            }
        }
    };
    for sentence in task {
        for line in &sentence.definitions {
            reader.confirmed.add(line, &sentence.text);
        }
    }
    round(reader);
    round(reader);
    reader.ties_nouns = true;
    round(reader);
    round(reader);
    define_length(reader, listed);
    guesser(reader).shapes();
    round(reader);
    reader.open = Some(reader.confirmed.open_ended());
    round(reader);
    round(reader);
    outcomes
}

/// If the list bounds an `n` that it never defines, `n` is the only length, or the one that lacks a bound.
fn define_length(reader: &mut Reader, listed: &[Sentence]) {
    let is_undefined =
        |token: &&Token| token.kind == Kind::Word && token.is("n") && reader.names.part(token).is_none();
    let formulas = listed.iter().filter(|sentence| sentence.tokens.has("≤ < 이하 까지"));
    let Some(name) = formulas.flat_map(|sentence| &sentence.tokens).find(is_undefined) else { return };
    let open = reader.confirmed.open_ended();
    let mut containers = reader.names.those(Part::is_container);
    let is_open = |part: &Part| open.contains(&part.length().spelled());
    if containers.iter().any(is_open) {
        containers.retain(is_open);
    }
    if let [first, others @ ..] = &containers[..]
        && others
            .iter()
            .all(|other| reader.confirmed.allows(&format!("len({}) = len({})", other.path, first.path)))
    {
        reader.names.define(&name.text, first.length());
    }
}

fn with_nearest(reader: &Reader, sentence: &Sentence) -> Unread {
    let tokens = &sentence.tokens[..sentence.tokens.len().min(MOST_TOKENS)];
    let tied = reader.glosses.tie(&[], tokens, &reader.confirmed.open_ended()).concat().into_iter().next();
    let forms = nearest::forms(tokens, tied.filter(|_| reader.names.is_korean), &reader.names, reader.calls);
    // The sentence's own numbers are worth showing even if an example breaks them.
    let fits = |form: &&String| {
        reader.confirmed.allows(form) || (form.contains(" ≤ ") && reader.confirmed.understands(form))
    };
    Unread::new(&sentence.text, forms.iter().find(fits).cloned())
}

/// What the statement does not say at all, though inputs cannot be drawn without it.
fn unstated(reader: &mut Reader, has_unread: bool) -> Vec<Unread> {
    let mut missing = Vec::new();
    // An unread sentence most likely has what is missing.
    if has_unread {
        return missing;
    }
    let is_of_pairs =
        ["graph", "connected", "adjacency", "distance between", "friend", "연결", "그래프", "사이"]
            .iter()
            .any(|word| reader.story.contains(word));
    for table in
        if is_of_pairs && !reader.confirmed.says("[j][i]") { guesser(reader).symmetric() } else { Vec::new() }
    {
        let (path, source) = (&table.path, guessed());
        let nearest = format!("{GENERATE_ONLY}{REQUIRE}{path}[i][j] = {path}[j][i]");
        if !reader.confirmed.add(&nearest, source) {
            let line = text!(
                "(`{path}` is symmetric in every example)",
                "(`{path}`이(가) 모든 예제에서 대칭입니다)"
            );
            missing.push(Unread { line: line.to_string(), nearest });
        }
    }
    let description = reader.confirmed.description();
    if description.as_ref().is_some_and(|description| description.unbounded().is_none()) {
        return missing;
    }
    let bounds = description.as_ref().map(|description| description.bounds()).unwrap_or_default();
    let open = bounds.iter().filter(|(_, low, high)| low.is_none() || high.is_none()).map(|(name, ..)| *name);
    let mut open: Vec<&str> = open.collect();
    if open.is_empty() {
        open.extend(reader.names.parameters.first().map(|part| part.path.as_str()));
    }
    for name in open {
        // A field that only a form names is unknown to `names`.
        let field = match name.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')')) {
            Some(measured) => Part::new(measured.to_owned(), Type::String).length(),
            None => Part::new(name.to_owned(), Type::String),
        };
        let part = reader.names.spelled(name).unwrap_or(field);
        let line = text!("(no limit was found for `{name}`)", "(`{name}`의 제한을 찾지 못했습니다)");
        missing.push(Unread {
            line: line.to_string(),
            nearest: nearest::like_examples(&part, &reader.names, reader.calls),
        });
    }
    missing
}
