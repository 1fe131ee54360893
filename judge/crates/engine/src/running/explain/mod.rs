//! Runs a failing solution again to find out why it fails. `diagnosis` interprets the runs.
//!
//! Nothing here changes a verdict. If a build or a run goes wrong on the way, the solution simply gets
//! no explanation.

mod case;
mod experiment;
mod report;
mod rerun;
mod time;

pub(crate) use case::explain;
pub use report::Explain;
pub(crate) use report::{Judged, MOST_EXPLAINED, of_report};
