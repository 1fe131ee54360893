//! The machine that the judge is on: its files and their digests, Git, and Ctrl-C.

pub mod digest;
pub mod files;
pub mod git;
pub mod interrupt;
pub mod kept;
