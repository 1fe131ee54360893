//! The options that a C++ helper gets beyond those of its language's row.
//!
//! An archive problem has three or four helpers, and compiling them is most of the wait for its first
//! verdict. So the judge first tries a build that is about twice as quick. A helper that does not compile
//! that way is then built as the row says.

use std::path::{Path, PathBuf};

use super::job::Job;
use super::lean_header;
use super::request::Role;
use judge_backwards::{HEADERS, RUNTIME, Validator};
use judge_base::encoding::text_of;
use judge_base::error::Result;
use judge_base::files;
use judge_languages::built_in::cpp;
use judge_process::Launch;

pub(super) const TESTLIB: &str = "testlib.h";

/// The folder of the lean `<bits/stdc++.h>`, within the build's folder.
const LEAN_FOLDER: &str = "judge_lean";
/// This macro guards libstdc++'s Bessel functions and their like, which are half of `<cmath>`.
const WITHOUT_SPECIAL_FUNCTIONS: &str = "-D_GLIBCXX_BITS_SPECFUN_H";

/// A source with one of these could compile as C++17 and yet do something else than as C++23.
const ASKS_FOR_THE_STANDARD: [&str; 2] = ["__cplusplus", "__cpp_"];

/// The text of the helper's own files.
pub(super) fn own_text(job: &Job<'_>) -> String {
    let is_library =
        |place: &Path| place.ends_with(TESTLIB) || HEADERS.iter().any(|(name, _)| place.ends_with(name));
    let own_files =
        job.copies.iter().filter(|(place, _)| !is_library(place) && !place.starts_with("judge_headers"));
    own_files.map(|(_, bytes)| text_of(bytes) + "\n").collect()
}

pub(super) fn has_quick_build(job: &Job<'_>) -> bool {
    if !is_cpp_helper(job) || !job.language.builds_helpers_as_built_in {
        return false;
    }
    let text = own_text(job);
    !ASKS_FOR_THE_STANDARD.iter().any(|word| text.contains(word))
}

/// Turns `launch` into the quick build of `source`, and writes the header that this needs.
pub(super) fn make_quick(job: &Job<'_>, source: &str, mut launch: Launch) -> Result<Launch> {
    let header = launch.folder.join(LEAN_FOLDER).join("bits/stdc++.h");
    files::write(&header, lean_header::for_sources(source).as_bytes())?;
    launch.command.extend(["-w", "-fwhole-program", WITHOUT_SPECIAL_FUNCTIONS].map(String::from));
    launch.command.push(format!("-I{LEAN_FOLDER}"));
    // A generator, validator or checker does little more than read and print. A reference needs -O2.
    if library_of(job).is_some() {
        launch.command.push("-Og".to_owned());
    }
    Ok(launch)
}

/// The large header that this helper has in common with others.
pub(super) fn library_of(job: &Job<'_>) -> Option<&'static str> {
    if job.request.role == Role::Backwards { Some(RUNTIME) } else { testlib_of(job).map(|_| TESTLIB) }
}

/// Turns the copies of a testlib validator into those of its backwards build.
pub(super) fn turn_backwards(copies: &mut Vec<(PathBuf, Vec<u8>)>) {
    copies[0].1 = Validator::of(&text_of(&copies[0].1)).rewritten.into_bytes();
    copies.retain(|(place, _)| !place.ends_with(TESTLIB));
    let main = copies[0].0.clone();
    copies.extend(HEADERS.map(|(name, text)| (main.with_file_name(name), text.into())));
}

/// On Windows, a testlib validator wants each line to end with CRLF. Inputs end theirs with LF everywhere.
pub(super) fn line_end_option(job: &Job<'_>) -> Option<String> {
    (cfg!(windows) && testlib_of(job).is_some()).then(|| "-DFOR_LINUX".to_owned())
}

/// The text of the testlib.h that a helper includes.
pub(super) fn testlib_of<'a>(job: &'a Job<'_>) -> Option<&'a [u8]> {
    let header = job.copies.iter().find(|(place, _)| place.ends_with(TESTLIB));
    header.filter(|_| is_cpp_helper(job)).map(|(_, bytes)| bytes.as_slice())
}

pub(super) fn is_cpp_helper(job: &Job<'_>) -> bool {
    job.request.role != Role::Solution && job.language.syntax.name() == cpp::SYNTAX.name()
}
