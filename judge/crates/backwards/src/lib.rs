//! Makes inputs from a testlib validator, by running it backwards.
//!
//! A validator states the format and every bound: `int n = inf.readInt(1, 100, "n");`. Compiled against the
//! headers in `cpp/` in place of testlib, that line draws a number from 1 to 100, and the validator goes on
//! as if it had read it. Each place where `inf` reads is called a *site*.
//!
//! | Module | Job |
//! |---|---|
//! | `source` | Rewrites the validator, so that a failed `ensuref` draws the current item of a loop again |
//! | `orders`, `report` | What the judge tells that program, and what it answers |
//! | `learn`, `remedies` | Find the rules that luck cannot satisfy, such as "distinct" or "a tree" |
//! | `draw` | Makes an input of a wanted size |
//! | `trace`, `shrink` | Read any valid input into its values and loops, and make it small |
//!
//! This crate starts no process. The caller builds and runs the programs: see [`Programs`].
//!
//! **The same seed must give the same input on every system.** So nothing here or in `cpp/` depends on a
//! clock, on a library's random numbers, or on the order in which a compiler evaluates arguments.

mod draw;
mod learn;
mod orders;
mod remedies;
mod report;
mod shrink;
mod source;
mod trace;

pub use draw::{Drawn, MOST_BYTES, SEED_OF_LONG_ITEMS, Wanted};
pub use learn::Plan;
pub use shrink::{Failure, shrink};
pub use source::{HEADERS, RUNTIME, Validator};

/// The two builds of a validator.
pub trait Programs {
    /// Runs the rewritten validator with this stdin, and returns its stdout. `None` if it fails.
    fn run_backwards(&mut self, orders: &[u8]) -> Option<Vec<u8>>;
    /// Whether the real validator passes the input.
    fn is_valid(&mut self, input: &[u8]) -> bool;
}
