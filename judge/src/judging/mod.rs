//! Runs solutions on cases and gives verdicts. A failing solution is a value here, not an `Err`.

mod checker;
mod crash;
mod examiner;
mod passes;
pub mod stress;
mod timing;
mod trial;

pub use examiner::{Examiner, Helpers};
pub use passes::{Reach, Sheet, judge_cases, try_beyond};
pub use timing::{Lap, Runs, Timing, time_solutions};
pub use trial::Entrant;
