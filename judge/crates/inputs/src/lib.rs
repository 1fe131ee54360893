//! Descriptions of a problem's input. One description checks inputs, draws new ones, and shrinks
//! those that make a solution fail. This crate knows nothing of processes or files.
//!
//! ```toml
//! input_format = "n\na[n]"
//! constraints = "1 ≤ n ≤ 100; 0 ≤ a ≤ 9"
//! ```
//!
//! | Folder | Job | For the example |
//! |---|---|---|
//! | `parse` | Reads the text | `1 ≤ n ≤ 100` is two comparisons |
//! | `resolve` | Makes a `model` of what was read | `a` lies in a scope of `n` iterations |
//! | `check` | Tests an input | `2\n5 10` breaks `0 ≤ a ≤ 9` |
//! | `draw` | Makes an input from a seed | `3\n4 0 7` |
//! | `shrink` | Makes a failing input small | `1\n7` |
//!
//! The last three go through an input value by value with `walk`. A drawn input is kept as a `tape`.
//! `aim` steers `draw` to tiny inputs whose single values are 0, a bound, the sum of an array and the like.
//! `require` mends a function's drawn arguments until they meet conditions that the model has no rule for.
//! For reports, `summary` says in one line what an input is like.
//! Where a description cannot say enough, a Rust function draws from `choices` instead.
//!
//! **A seed must give the same input for ever.** So a change must keep the order in which random
//! numbers are taken, and the order of a model's variables, rules and hints. `tests/seeds.rs` pins it.

#[macro_use]
extern crate judge_base;

mod aim;
mod check;
pub mod choices;
mod description;
mod draw;
mod model;
mod parse;
mod require;
mod resolve;
mod shrink;
mod source;
mod summary;
mod tape;
#[cfg(test)]
mod tests;
mod walk;

pub use check::Checked;
pub use description::Description;
pub use draw::Drawn;
pub use draw::style::{Recipe, Scale};
pub use parse::cleanup::without_bullet;
pub use parse::keyword::{GENERATE_ONLY, REQUIRE, TRY};
pub use source::{Breach, Lines, Mistake};
pub use summary::of_plain_input as summary_of_plain_input;
