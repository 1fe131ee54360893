//! What the judge knows about each programming language.
//!
//! Each language is one folder in `built_in/`, behind the trait [`Language`]. The other modules
//! hold what the languages share, and ask the trait wherever they differ.
//!
//! This crate works on text alone. It never reads a file or starts a program, and it does not know
//! what a study is.

#[macro_use]
extern crate judge_base;

pub mod built_in;
pub mod changes;
pub mod driver;
pub mod hints;
mod language;
mod other;
pub mod own_main;
pub mod packages;
pub mod source;
pub mod tool;
pub mod tracer;
pub mod types;

pub use language::{FunctionForm, Language, OnWindows, SiteDifference, Starters, Syntax};
pub use other::OTHER;
