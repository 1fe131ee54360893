//! Turns logs, outputs and a source into a few plain lines on why a solution failed.
//!
//! Nothing here runs a program; `running::explain` does that. Nothing here knows a language either:
//! what depends on one is asked of its `Hints`. A wrong diagnosis is worse than none, so each rule
//! needs evidence that ties it to this failure.
//!
//! | The solution | Files |
//! |---|---|
//! | crashed | `crash` |
//! | was run again with checks | `checked`, `intended_overflow` |
//! | printed something wrong | `outputs`, then `wrong_form`, `extra_text`, `numbers` and `multiple_tests` |
//! | passed after one small change | `repair` |
//! | took too long | `slow` |

mod checked;
mod crash;
mod extra_text;
mod intended_overflow;
mod multiple_tests;
mod numbers;
mod outputs;
mod repair;
mod slow;
#[cfg(test)]
mod tests;
mod wrong_form;

pub(crate) use checked::{CheckedReport, of_missing_return};
pub(crate) use crash::{of_crash, of_full_stack};
pub use judge_languages::hints::Diagnosis;
pub(crate) use multiple_tests::{state_carried_over, tests_to_isolate};
pub(crate) use numbers::of_numbers;
pub(crate) use outputs::Outputs;
pub(crate) use repair::of_repair;
pub(crate) use slow::{endless_reading, slow_streams, whole_reading};
pub(crate) use wrong_form::of_output;
