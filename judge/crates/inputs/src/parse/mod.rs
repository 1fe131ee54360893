//! Reads the text of a description. Names are only collected here; `resolve` ties them to values.
//!
//! | Step | File | `1 ≤ N ≤ 2×10⁵` becomes |
//! |---|---|---|
//! | Tokens | `lexer` | `1` `<=` `N` `<=` `2` `*` `10` `^` `(` `5` `)` |
//! | Terms | `parser`, `term` | `1`, `N` and `2 * 10^5` |
//! | Statements | `constraints` | `1 ≤ N` and `N ≤ 2 * 10^5` |
//!
//! `format` reads `input_format`. `attribute` reads `is sorted`, and `sentence` reads limits that are
//! written in Korean or English, such as `N은 1 이상 20만 이하입니다`. `borrowing`, `form` and
//! `path` each read one kind of sentence, in both languages.
//!
//! A function here that returns `None` could not read its tokens. The line is then refused as a
//! whole, because a limit that is half understood would give invalid inputs.

mod argument_path;
pub(crate) mod attribute;
mod borrowing;
pub(crate) mod cleanup;
pub(crate) mod constraints;
pub(crate) mod form;
pub(crate) mod format;
pub(crate) mod keyword;
pub(crate) mod lexer;
pub(crate) mod names;
pub(crate) mod parser;
pub(crate) mod path;
mod predicate;
mod sentence;
pub(crate) mod statement;
pub(crate) mod term;
mod vocabulary;
