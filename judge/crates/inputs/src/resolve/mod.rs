//! Makes a model of what `parse` has read. For the format `n` / `a[n]` and the constraints
//! `1 ≤ a ≤ n ≤ 9`, the steps are:
//!
//! | Step | Files | Result |
//! |---|---|---|
//! | Shorthands | `ends`, `forms` | Nothing here. `a[0]` would become `first(a)` |
//! | The tree | `from_format` or `from_signature`, `kinds`, `fields` | `n`, and an array with `a` in it |
//! | The rules | `rules`, `groups`, `collections`, `expression` | `1 ≤ a` and `a ≤ n` for each item, and `n ≤ 9` |
//! | The ranges | `bounds`, `hints` | `n` lies in 0 to 9, and `a` in 1 to 9 |
//! | The links | `links` | `n` is a size; `a ≤ n` is tested when `a` gets its value |

pub(crate) mod bounds;
mod collections;
pub(crate) mod ends;
mod expression;
pub(crate) mod fields;
pub(crate) mod forms;
pub(crate) mod from_format;
pub(crate) mod from_signature;
mod groups;
mod hints;
mod kinds;
pub(crate) mod links;
pub(crate) mod rules;
pub(crate) mod thresholds;
pub(crate) mod tight;
