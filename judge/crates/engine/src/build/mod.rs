//! Turns a source file or a crate into a command that runs it. Solutions and helpers are both built here.

mod access;
mod all;
mod bundle;
mod cache;
mod cargo;
pub(crate) mod changed;
mod checked;
mod compiler;
mod cpp_helper;
mod external_files;
mod inputs;
mod job;
mod lean_header;
mod message;
mod packages;
pub mod precompiled;
mod program;
mod request;
mod round;
mod single_file;
mod sources;
pub mod toolchain;
pub(crate) mod traced;
mod windows;

pub use all::build_all;
pub(crate) use all::build_with_tools_of;
pub(crate) use cache::was_ever_built;
pub use inputs::inputs_of;
pub use program::{Program, as_argument};
pub use request::{Build, Built, Request, Role, Variant};
pub(crate) use sources::may_read;
pub use sources::{Source, explanation_of, is_code};
