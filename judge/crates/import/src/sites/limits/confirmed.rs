//! The lines of `constraints` so far. A line is added only if the statement's examples obey it.

use crate::authoring::NewCase;
use judge_base::text::label;
use judge_base::visible;
use judge_inputs::{Description, Lines, REQUIRE, Recipe, Scale};
use judge_values::function::Signature;

/// A line of a description may have 1,000 characters, its comment included.
const WIDEST_SOURCE: usize = 160;

/// Lines that say the same or nearly the same, the best first. An empty one means "or nothing at all".
pub(super) type Choice = Vec<String>;

/// The line itself, or else the same as a condition, which is slower to draw for.
pub(super) fn or_required(line: &str) -> Choice {
    vec![line.to_owned(), format!("{REQUIRE}{line}")]
}

#[derive(Clone)]
pub(super) struct Line {
    pub constraint: String,
    /// The statement's sentence, or why we guessed the line.
    pub source: String,
}

/// The source of a line that no sentence states.
pub(super) fn guessed() -> &'static str {
    label("guessed from the examples", "예제를 보고 짐작함")
}

impl Line {
    /// The line as the problem file has it. The comment lets a member check our reading.
    pub(super) fn written(&self) -> String {
        if self.constraint == self.source {
            return self.constraint.clone();
        }
        format!("{}  # {}", self.constraint, visible::shorten(&visible::line(&self.source), WIDEST_SOURCE))
    }
}

#[derive(Clone)]
pub(super) struct Confirmed<'a> {
    pub signature: &'a Signature,
    pub examples: &'a [NewCase],
    pub lines: Vec<Line>,
}

impl Confirmed<'_> {
    /// The description with one more line, if it can be read and the examples obey it.
    fn with(&self, line: &str) -> Option<Description> {
        let lines: Vec<&str> = self.lines.iter().map(|line| line.constraint.as_str()).chain([line]).collect();
        let text = lines.join("\n");
        let description =
            Description::of_arguments(self.signature, Lines { text: &text, first_line: 1 }).ok()?;
        let is_obeyed = self.examples.iter().all(|example| description.check(&example.input).is_ok());
        if is_obeyed { Some(description) } else { None }
    }

    pub(super) fn description(&self) -> Option<Description> {
        self.with("")
    }

    /// Whether some line has these words.
    pub(super) fn says(&self, words: &str) -> bool {
        self.lines.iter().any(|line| line.constraint.contains(words))
    }

    /// Whether a line can be read beside the others, whatever the examples are like.
    pub(super) fn understands(&self, line: &str) -> bool {
        Confirmed { examples: &[], ..self.clone() }.allows(line)
    }

    /// Whether the lines so far leave room for an input that obeys this one, whatever the examples are like.
    pub(super) fn could_draw(&self, line: &str) -> bool {
        Confirmed { examples: &[], ..self.clone() }.with(line).is_some_and(|read| read.verify().is_ok())
    }

    pub(super) fn allows(&self, line: &str) -> bool {
        self.with(line).is_some()
    }

    /// Several lines are added together or not at all.
    pub(super) fn add(&mut self, constraint: &str, source: &str) -> bool {
        if constraint.contains('\n') {
            let choices: Vec<Choice> = constraint.lines().map(|line| vec![line.to_owned()]).collect();
            return self.add_all(&choices, source);
        }
        if constraint.is_empty() || self.lines.iter().any(|line| line.constraint == constraint) {
            return true;
        }
        let is_allowed = self.allows(constraint);
        if is_allowed {
            self.lines.push(Line { constraint: constraint.to_owned(), source: source.to_owned() });
        }
        is_allowed
    }

    pub(super) fn add_first(&mut self, choice: &[String], source: &str) -> bool {
        choice.iter().any(|line| self.add(line, source))
    }

    /// Adds a line for each choice, or none at all.
    pub(super) fn add_all(&mut self, choices: &[Choice], source: &str) -> bool {
        let before = self.lines.len();
        let are_added =
            choices.iter().all(|choice| self.add_first(choice, source) || self.add_required(choice, source));
        if !are_added {
            self.lines.truncate(before);
        }
        are_added
    }

    /// Adds as a `require` line what no other form can say, such as `k ≤ factorial(n)`. A grid can be sorted in
    /// too many ways for that.
    fn add_required(&mut self, choice: &[String], source: &str) -> bool {
        let required = |line: &String| format!("{REQUIRE}{}", line.replace("; ", " and "));
        let lines: Vec<String> = choice
            .iter()
            .filter(|line| !line.contains(" is sorted") && !self.understands(line))
            .map(required)
            .collect();
        self.add_first(&lines, source)
    }

    /// Takes out the lines that no input could be drawn for, and returns them.
    pub(super) fn drop_undrawable(&mut self) -> Vec<Line> {
        let is_drawable = |lines: &Confirmed| {
            lines
                .description()
                .is_some_and(|read| read.verify().is_ok() && (!lines.says(REQUIRE) || is_varied(&read)))
        };
        if is_drawable(self) {
            return Vec::new();
        }
        let mut dropped = Vec::new();
        for line in std::mem::take(&mut self.lines) {
            self.lines.push(line);
            if !is_drawable(self) {
                dropped.extend(self.lines.pop());
            }
        }
        dropped
    }

    /// The names of the values and lengths that have no upper bound yet.
    pub(super) fn open_ended(&self) -> Vec<String> {
        let Some(description) = self.description() else { return Vec::new() };
        let bounds = description.bounds().into_iter();
        bounds.filter(|(_, _, high)| high.is_none()).map(|(name, ..)| name.to_owned()).collect()
    }
}

/// A hard condition may leave only one or two inputs that the judge can find. Those would test nothing.
fn is_varied(description: &Description) -> bool {
    if description.unbounded().is_some() {
        return true;
    }
    let draw =
        |seed: u64| Some(description.draw(&Recipe { seed, scale: Scale::UpTo(6) }).ok()?.text().to_vec());
    let mut inputs = Vec::new();
    for input in [0, 1, 4, 8, 16].map(draw) {
        if input.is_some() && !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    inputs.len() > 2
}
