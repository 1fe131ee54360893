//! Draws inputs inside the judge, from a description or by a bank entry's generator. Unlike the inputs of
//! a generator program, these can be shrunk.

use judge_bank::Entry;
use judge_inputs::choices::{self, Choices};
use judge_inputs::{Description, Mistake, Recipe};

#[derive(Clone, Copy)]
pub enum Drawer<'a> {
    Description(&'a Description),
    Bank {
        entry: &'static Entry,
        /// Limits that the problem file adds to the entry's. An input that breaks them is drawn again.
        own_limits: Option<&'a Description>,
        /// The line of the key `bank`.
        line: usize,
    },
}

pub struct DrawnInput {
    pub text: Vec<u8>,
    /// Its first count or length.
    pub size: Option<u64>,
    /// How many tests it holds, if it is made of tests as on SWEA.
    pub tests: Option<usize>,
    /// It was to be the largest, and is below the upper bounds.
    pub falls_short: bool,
}

impl<'a> Drawer<'a> {
    /// Draws only inputs that satisfy `narrowed`, such as a subtask's description.
    pub fn within(self, narrowed: &'a Description) -> Drawer<'a> {
        match self {
            Drawer::Description(_) => Drawer::Description(narrowed),
            Drawer::Bank { entry, line, .. } => Drawer::Bank { entry, own_limits: Some(narrowed), line },
        }
    }

    /// The names and recipes of `count` generated cases, from small to large.
    pub fn suite(self, count: usize) -> Vec<(String, Recipe)> {
        match self {
            Drawer::Description(description) => description.suite(count),
            Drawer::Bank { .. } => choices::suite(count),
        }
    }

    pub fn draw(self, recipe: &Recipe) -> Result<DrawnInput, Mistake> {
        match self {
            Drawer::Description(description) => {
                let drawn = description.draw(recipe)?;
                let size = description.check(drawn.text()).ok().map(|checked| checked.size);
                Ok(DrawnInput {
                    text: drawn.text().to_vec(),
                    size,
                    tests: None,
                    falls_short: drawn.falls_short,
                })
            }
            Drawer::Bank { entry, own_limits, line } => {
                let chosen = choices::draw(&|choices| draw_entry(entry, own_limits, choices), recipe);
                let cause = || {
                    text!(
                        "the bank found no input for these `constraints`; widen or remove them",
                        "문제 은행이 이 `constraints`에 맞는 입력을 찾지 못했습니다. 범위를 넓히거나 지우세요"
                    )
                };
                let chosen = chosen.ok_or_else(|| Mistake { line, cause: cause() })?;
                Ok(DrawnInput {
                    text: chosen.text.into_bytes(),
                    size: chosen.size,
                    tests: chosen.parts,
                    falls_short: false,
                })
            }
        }
    }

    /// Asks `still_fails` about simpler and simpler versions of the recipe's input. It answers `None` to
    /// end the search.
    pub fn shrink(self, recipe: &Recipe, still_fails: &mut dyn FnMut(&[u8]) -> Option<bool>) {
        match self {
            Drawer::Description(description) => {
                if let Ok(drawn) = description.draw(recipe) {
                    description.shrink(drawn, still_fails);
                }
            }
            Drawer::Bank { entry, own_limits, .. } => {
                choices::shrink(&|choices| draw_entry(entry, own_limits, choices), recipe, still_fails);
            }
        }
    }
}

fn draw_entry(entry: &Entry, limits: Option<&Description>, choices: &mut Choices) -> Option<String> {
    entry.draw(choices).filter(|text| limits.is_none_or(|limits| limits.could_generate(text.as_bytes())))
}
