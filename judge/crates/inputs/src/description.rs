//! The crate's entry point: a description that has been read, and what can be done with it.

use std::sync::OnceLock;

use crate::aim::EdgeInputs;
use crate::check::Checked;
use crate::draw::style::{Recipe, Scale};
use crate::draw::{Drawn, sizes, suite};
use crate::model::expr::Expr;
use crate::model::range::Range;
use crate::model::{Layout, MOST_VALUES, Model, ROOT, Role};
use crate::parse::cleanup::without_bullet;
use crate::parse::keyword::{self, GENERATE_ONLY, Numbered, REQUIRE, TRY};
use crate::parse::names::Names;
use crate::parse::statement::Statement;
use crate::parse::{constraints, format};
use crate::require::{self, Requirement};
use crate::resolve::{
    bounds, ends, fields, forms, from_format, from_signature, links, rules, thresholds, tight,
};
use crate::source::{Breach, Lines, Mistake, OnLine};
use crate::{check, draw, shrink, summary};
use judge_base::text::Text;
use judge_values::function::Signature;

/// The recipe of the input that proves that a description can be satisfied.
const WITNESS: Recipe = Recipe { seed: 0, scale: Scale::Smallest };
/// A description that needs more attempts than this for a tiny input gets a [`Tight`] model.
const ATTEMPTS_IF_EASY: u32 = 4;

/// What a problem's input looks like, and which limits it keeps.
pub struct Description {
    pub(crate) model: Model,
    /// Names a value that lacks a bound. Inputs can still be checked then, but none can be drawn.
    unbounded: Option<Mistake>,
    warnings: Vec<Mistake>,
    tight: OnceLock<Option<Tight>>,
    edge_inputs: EdgeInputs,
    requirements: Vec<Requirement>,
    narrowed: Option<Box<Narrowed>>,
}

/// The description with its `generate only` lines too. Inputs are drawn from it.
struct Narrowed {
    description: Description,
    /// What follows the keyword in each of those lines.
    lines: Vec<String>,
}

/// The model to draw from when the plain one seldom meets its totals.
struct Tight {
    model: Model,
    /// The plain model gives no input at all. Otherwise its seeds must stay as they are, and only the
    /// edge inputs come from this one.
    is_only_way: bool,
}

impl Description {
    /// Reads the description of a problem on stdin. It fails on an unreadable line, an unknown name,
    /// a value without bounds, or a range that is plainly empty.
    pub fn parse(format: Lines, constraints: Lines) -> Result<Description, Mistake> {
        let description =
            Description::with_narrowed(constraints, &|lines| Description::of_format(format, lines))?;
        description.for_drawing().require_bounds()?;
        Ok(description)
    }

    /// Reads the description of a function's arguments. A value without bounds is allowed here,
    /// because the other limits can still be checked.
    pub fn of_arguments(signature: &Signature, constraints: Lines) -> Result<Description, Mistake> {
        Description::with_narrowed(constraints, &|lines| {
            Description::of_signature(signature, lines, constraints.first_line)
        })
    }

    /// Calls `read` without the `generate only` lines, and again with them if there are any.
    fn with_narrowed(
        constraints: Lines,
        read: &dyn Fn(&Numbered) -> Result<Description, Mistake>,
    ) -> Result<Description, Mistake> {
        let (plain, narrowing) = keyword::split(&constraints.numbered()?, GENERATE_ONLY);
        let mut description = read(&plain)?;
        if !narrowing.is_empty() {
            let without_remark = |text: &str| text.split(" #").next().unwrap_or(text).trim().to_owned();
            let mut lines: Vec<String> = narrowing.iter().map(|(_, text)| without_remark(text)).collect();
            // A threshold narrows nothing.
            lines.retain(|line| !(line.starts_with(TRY) && line.contains(" near ")));
            description.narrowed =
                Some(Box::new(Narrowed { description: read(&[plain, narrowing].concat())?, lines }));
        }
        Ok(description)
    }

    fn of_format(format: Lines, constraint_lines: &Numbered) -> Result<Description, Mistake> {
        let format_lines = format.numbered()?;
        let Some(&(last_line, _)) = format_lines.last() else {
            let cause = text!(
                "`input_format` is empty; give each line of the input a line, such as `n` and then `a[n]`",
                "`input_format`이 비어 있습니다. `n`, `a[n]`처럼 입력의 각 줄을 한 줄씩 쓰세요"
            );
            return Err(cause).on(format.first_line);
        };
        let mut names = Names::default();
        let parts = format::parse(&format_lines, &mut names)?;
        if let Some(&(line, _)) =
            keyword::split(constraint_lines, REQUIRE).1.first().filter(|_| names.find("require").is_none())
        {
            let cause = text!(
                "`require` is only for a `function`; remove the word, or use a `generator`",
                "`require`는 `function`에만 쓸 수 있습니다. 이 낱말을 지우거나 `generator`를 쓰세요"
            );
            return Err(cause).on(line);
        }
        let (plain, tried) = split_thresholds(constraint_lines, &names);
        let mut statements = constraints::parse(&plain, &mut names)?;
        let forms = forms::extract(&mut statements, &mut names)?;

        let mut model = empty_model(&[&format_lines[..], constraint_lines].concat(), last_line);
        from_format::build(&mut model, &parts, &mut names, &statements, &forms)?;
        fields::require_used(&model, &names, &forms)?;
        Description::finish(model, &mut names, &statements, &tried, format_lines[0].0)
    }

    /// Messages about the whole input point at `line`.
    fn of_signature(signature: &Signature, lines: &Numbered, line: usize) -> Result<Description, Mistake> {
        let (plain, conditions) = keyword::split(lines, REQUIRE);
        let mut names = Names::default();
        for parameter in &signature.parameters {
            names.part(&parameter.name, parameter.kind.clone());
        }
        let (plain, tried) = split_thresholds(&plain, &names);
        let mut statements = constraints::parse(&plain, &mut names)
            .map_err(|mistake| require::with_hint(mistake, &plain, signature))?;
        let mut model = empty_model(lines, line);
        ends::rewrite(&mut statements, &mut names)?;
        let forms = forms::extract(&mut statements, &mut names)?;
        from_signature::build(&mut model, signature, &mut names, &mut statements, &forms)?;
        fields::require_used(&model, &names, &forms)?;
        let mut description = Description::finish(model, &mut names, &statements, &tried, line)?;
        for (line, text) in conditions {
            description.requirements.push(Requirement::parse(line, text, signature)?);
        }
        Ok(description)
    }

    /// Takes a model that has its values, and gives it its rules, ranges, links and thresholds.
    fn finish(
        mut model: Model,
        names: &mut Names,
        statements: &[Statement],
        tried: &Numbered,
        line: usize,
    ) -> Result<Description, Mistake> {
        rules::bind(&mut model, names, statements)?;
        let unbounded = bounds::infer(&mut model)?;
        links::link(&mut model)?;
        let mut warnings = Vec::new();
        for &(line, text) in tried {
            warnings.extend(
                thresholds::add(&mut model, names, text).on(line)?.map(|cause| Mistake { line, cause }),
            );
        }
        if sizes::cost(&model, ROOT, &model.ranges) > MOST_VALUES {
            let cause = text!(
                "even the smallest input has more than {MOST_VALUES} values; lower a count, or use a `generator`",
                "가장 작은 입력도 값이 {MOST_VALUES}개를 넘습니다. 개수를 줄이거나 `generator`를 쓰세요"
            );
            return Err(Mistake { line, cause });
        }
        let (tight, edge_inputs, requirements, narrowed) = Default::default();
        Ok(Description { model, unbounded, warnings, tight, edge_inputs, requirements, narrowed })
    }

    fn for_drawing(&self) -> &Description {
        self.narrowed.as_ref().map_or(self, |narrowed| &narrowed.description)
    }

    /// What its `generate only` lines say. Generated inputs then reach only a part of the valid ones.
    pub fn narrowing_lines(&self) -> &[String] {
        self.narrowed.as_ref().map_or(&[], |narrowed| &narrowed.lines)
    }

    /// Whether an input is valid and also obeys the `generate only` lines.
    pub fn could_generate(&self, input: &[u8]) -> bool {
        self.for_drawing().check(input).is_ok()
    }

    /// Makes some of the edge inputs variations of these written inputs. Invalid ones are ignored.
    pub fn set_examples(&mut self, examples: Vec<Vec<u8>>) {
        match &mut self.narrowed {
            Some(narrowed) => narrowed.description.set_examples(examples),
            None => self.edge_inputs = EdgeInputs::near(examples),
        }
    }

    /// If some value lacks a bound, this says which. Nothing can be drawn then.
    pub fn unbounded(&self) -> Option<&Mistake> {
        self.for_drawing().unbounded.as_ref()
    }

    /// The lines that can be read but have no effect.
    pub fn warnings(&self) -> &[Mistake] {
        &self.for_drawing().warnings
    }

    /// The name of each value and length, with its lowest and highest value where the lines give one.
    /// The ends of `int` and `long` count as none.
    pub fn bounds(&self) -> Vec<(&str, Option<i128>, Option<i128>)> {
        let (model, mut bounds) = (&self.for_drawing().model, Vec::new());
        for (id, (var, range)) in model.vars.iter().zip(&model.ranges).enumerate() {
            let mut limits = model.arguments.iter().flat_map(|arguments| &arguments.limits);
            let widest = limits.find(|(var, _)| *var == id).map_or(Range::ALL, |(_, limit)| *limit);
            if matches!(var.role, Role::Printed | Role::Unprinted) && !var.name.is_empty() {
                let low = Some(range.low).filter(|&low| low > widest.low + 1);
                let high = Some(range.high).filter(|&high| high < widest.high - 1);
                bounds.push((var.name.as_str(), low, high));
            }
        }
        bounds
    }

    fn require_bounds(&self) -> Result<(), Mistake> {
        match &self.unbounded {
            Some(mistake) => Err(mistake.clone()),
            None => Ok(()),
        }
    }

    fn model_for(&self, scale: Scale) -> &Model {
        let tight = self.tight.get_or_init(|| {
            let model = tight::tightened(&self.model)?;
            let is_only_way = draw::draw(&self.model, &WITNESS).is_err();
            let is_hard = |seed| {
                let recipe = Recipe { seed, scale: Scale::UpTo(Scale::EDGE_SIZE) };
                draw::draw_in_attempts(&self.model, &recipe, ATTEMPTS_IF_EASY).is_err()
            };
            // These seeds give random values, near zero and from the whole range.
            (is_only_way || is_hard(0) || is_hard(8)).then_some(Tight { model, is_only_way })
        });
        match tight {
            Some(tight) if tight.is_only_way || matches!(scale, Scale::Edge | Scale::Special) => &tight.model,
            _ => &self.model,
        }
    }

    /// Proves that some input satisfies the description, by drawing one. A description that lacks a
    /// bound passes untested.
    pub fn verify(&self) -> Result<(), Mistake> {
        if self.unbounded().is_some() { Ok(()) } else { self.draw(&WITNESS).map(drop) }
    }

    /// Draws a valid input. The same recipe gives the same input on every system and in every release.
    /// It fails only if [`Description::verify`] does, or if a bound is lacking.
    pub fn draw(&self, recipe: &Recipe) -> Result<Drawn, Mistake> {
        let own = self.for_drawing();
        own.require_bounds()?;
        if own.requirements.is_empty() {
            return own.draw_from_model(recipe);
        }
        let mended = |recipe| {
            require::draw::draw(&own.model, &own.requirements, recipe, &|recipe| own.draw_from_model(recipe))
        };
        mended(recipe).or_else(|mistake| if *recipe == WITNESS { Err(mistake) } else { mended(&WITNESS) })
    }

    fn draw_from_model(&self, recipe: &Recipe) -> Result<Drawn, Mistake> {
        let model = self.model_for(recipe.scale);
        let aimed = match recipe.scale {
            Scale::Edge => self.edge_inputs.draw(model, recipe.seed),
            Scale::Special => self.edge_inputs.draw_special(model, recipe.seed),
            _ => None,
        };
        if let Some(drawn) = aimed {
            return Ok(drawn);
        }
        let witness = || draw::draw(self.model_for(WITNESS.scale), &WITNESS);
        if *recipe == WITNESS { witness() } else { draw::draw(model, recipe).or_else(|_| witness()) }
    }

    /// The names and recipes of `count` generated cases, from small to large.
    pub fn suite(&self, count: usize) -> Vec<(String, Recipe)> {
        suite::suite(&self.for_drawing().model, count)
    }

    /// Tests an input, and names the first line of the description that it breaks.
    pub fn check(&self, input: &[u8]) -> Result<Checked, Breach> {
        let checked = check::check(&self.model, input)?;
        require::check(&self.model, &self.requirements, input).map(|()| checked)
    }

    /// One line on what the input is like, such as `n = 5000, a: all 1000`. `None` if it cannot be read.
    pub fn summary(&self, input: &[u8]) -> Option<Text> {
        summary::of_described_input(&self.model, input)
    }

    /// Returns the simplest input found for which `still_fails` says `Some(true)`.
    ///
    /// `still_fails` is asked only about valid inputs, and never twice about one. It can return
    /// `None` to end the search, for example when time is up.
    pub fn shrink(&self, drawn: Drawn, still_fails: &mut dyn FnMut(&[u8]) -> Option<bool>) -> Drawn {
        let own = self.for_drawing();
        shrink::shrink(&own.model, &own.requirements, drawn, still_fails)
    }
}

/// Returns the other lines and the `try` lines. There are none if a value is called `try`.
fn split_thresholds<'a>(lines: &Numbered<'a>, names: &Names) -> (Numbered<'a>, Numbered<'a>) {
    if names.find("try").is_some() { (lines.clone(), Vec::new()) } else { keyword::split(lines, TRY) }
}

/// Makes a model that has only its root scope. Messages about the whole input point at `line`.
fn empty_model(written: &[(usize, &str)], line: usize) -> Model {
    let written = written.iter().map(|&(line, text)| (line, without_bullet(text).to_owned())).collect();
    let mut model = Model { written, ..Model::default() };
    model.add_scope(None, Layout::Lines, Expr::number(1), line);
    model
}
