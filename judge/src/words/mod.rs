//! Text on its way in and out: encodings, names, units, and messages and errors in two languages.

#[macro_use]
pub mod text;
#[macro_use]
pub mod error;
pub mod encoding;
pub mod names;
pub mod order;
pub mod particles;
pub mod units;
pub mod visible;
