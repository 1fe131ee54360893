//! Keeps `<bits/stdc++.h>` and `testlib.h` precompiled for GCC. Reading them is half the work of compiling a
//! C++ solution or helper.
//!
//! The header takes longer to make than three builds save, so the first run that misses it only notes that. If a
//! later run misses it too, it leaves an order file. After the verdicts are out, a judge in the background compiles
//! what was ordered. A run with many builds does not wait for that. A helper is built only once, so it orders
//! nothing. GCC ignores a precompiled header that does not suit the source, so the header makes a build faster and
//! never different.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use tempfile::TempPath;

use super::cpp_helper::{TESTLIB, testlib_of};
use super::job::Job;
use super::program::{as_argument, scratch_variables};
use super::request::{Role, Variant};
use judge_base::cancel::Cancel;
use judge_base::digest::digest;
use judge_base::error::{AtPath, Result};
use judge_base::names;
use judge_base::order::Order as _;
use judge_base::{files, kept};
use judge_languages::built_in::cpp;
use judge_languages::source::lexer;
use judge_process::{Launch, Machine, Worker};
use judge_study::work_folder;

/// `judge --internal-precompile ROOT` compiles the headers that are ordered in that study.
const FLAG: &str = "--internal-precompile";
const STANDARD: &str = "bits/stdc++.h";
const ORDER: &str = "order";
const MISSED: &str = "missed";
/// A precompiled header takes up to 100 MB, so only this many are kept.
const MOST_KEPT: usize = 5;
/// Precompiling costs as much as it saves in about three builds. So the next build of the same run makes the
/// header at once.
const BUILDS_WITHOUT_HEADER: usize = 3;
/// With fewer helpers than this outside bundles, too few builds would be left to gain from their header.
const MANY_HELPERS: usize = 10;

/// How to make one precompiled header.
#[derive(Serialize, Deserialize)]
struct Order {
    /// The name that sources include.
    name: String,
    text: String,
    /// The build of a program that wanted it, with the compiler and its options alone as the command.
    launch: Launch,
}

/// The precompiled headers of a study, as one run sees them.
pub(crate) struct Headers {
    folder: PathBuf,
    /// How many builds of this run have found each header missing.
    misses: Mutex<HashMap<PathBuf, usize>>,
    has_many_helpers: AtomicBool,
}

impl Headers {
    pub(crate) fn of(root: &Path) -> Headers {
        Headers {
            folder: folder_in(root),
            misses: Mutex::default(),
            has_many_helpers: AtomicBool::new(false),
        }
    }

    /// Tells how many new helpers this run will build one by one.
    pub(crate) fn expect_helpers(&self, count: usize) {
        self.has_many_helpers.store(count >= MANY_HELPERS, Ordering::Relaxed);
    }

    /// Lets a build use the precompiled header that suits it. If that takes a link in the build's folder,
    /// the link is returned, and dropping it removes it.
    pub(crate) fn lend(
        &self,
        worker: &mut Worker,
        job: &Job<'_>,
        launch: &mut Launch,
    ) -> Result<Option<TempPath>> {
        let Some(order) = Order::for_build(job, launch) else {
            return Ok(None);
        };
        let versions = Vec::from_iter(job.tool_versions());
        let ready = self.folder.join(digest(&(&order.launch.command, versions, &order.text)));
        if !ready.exists() {
            let is_solution = job.request.role == Role::Solution;
            let has_many_builds = is_solution || self.has_many_helpers.load(Ordering::Relaxed);
            let misses = self.count_miss(&ready);
            if misses == BUILDS_WITHOUT_HEADER + 1 && has_many_builds {
                order.fill(worker, &ready)?;
            } else if misses == 1 && is_solution {
                let ending = if ready.with_extension(MISSED).exists() { ORDER } else { MISSED };
                // If the file cannot be saved, later builds are only slower.
                let _ = kept::write(&ready.with_extension(ending), &order);
            }
        }
        let compiled = ready.join(order.compiled_name());
        if !compiled.is_file() {
            return Ok(None);
        }
        if order.name == STANDARD {
            launch.command.push(format!("-I{}", as_argument(&ready)));
            launch.readable.push(ready);
            return Ok(None);
        }
        // GCC finds the testlib.h beside the source before it looks in any other folder.
        let link = launch.folder.join(job.beside(&order.compiled_name()));
        Ok(std::fs::hard_link(&compiled, &link).ok().and_then(|()| TempPath::try_from_path(link).ok()))
    }

    fn count_miss(&self, header: &Path) -> usize {
        let mut misses = self.misses.lock().unwrap_or_else(PoisonError::into_inner);
        let count = misses.entry(header.to_owned()).or_default();
        *count += 1;
        *count
    }
}

impl Order {
    fn for_build(job: &Job<'_>, launch: &Launch) -> Option<Order> {
        let is_gcc = job.tool_versions().any(|version| version.contains("Free Software Foundation"));
        // A checked build is rare, and a driver puts its own lines first.
        let is_plain = job.request.variant == Variant::Plain && job.driver.is_none();
        if !(is_gcc && is_plain && job.external.folders.is_empty()) {
            return None;
        }
        let (name, text) = match testlib_of(job) {
            // A helper gets a lean header of that name.
            None if job.request.role == Role::Solution && begins_with_header(&job.copies[0].1, STANDARD) => {
                (STANDARD, format!("#include <{STANDARD}>\n"))
            }
            Some(text) if begins_with_header(&job.copies[0].1, TESTLIB) => {
                (TESTLIB, String::from_utf8_lossy(text).into_owned())
            }
            _ => return None,
        };
        let affects_code = |word: &&String| {
            ["-std", "-O", "-D", "-U", "-f", "-m", "-g", "-pthread"]
                .iter()
                .any(|start| word.starts_with(start))
        };
        let options = launch.command[1..].iter().filter(affects_code);
        let command = launch.command[..1].iter().chain(options).cloned().collect();
        Some(Order { name: name.to_owned(), text, launch: Launch { command, ..launch.clone() } })
    }

    fn compiled_name(&self) -> String {
        format!("{}.gch", self.name)
    }

    /// Compiles the header into the folder `ready`.
    fn fill(&self, worker: &mut Worker, ready: &Path) -> Result<()> {
        let draft = worker.workspace().folder()?;
        // A header under the standard one's own name would include itself.
        let source = if self.name == STANDARD { "header.h" } else { &self.name };
        files::write(&draft.path().join(source), self.text.as_bytes())?;
        let mut launch = Launch { folder: draft.path().to_owned(), ..self.launch.clone() };
        launch.command.extend(["-x", "c++-header", source, "-o", "header.gch"].map(String::from));
        launch.environment.extend(scratch_variables(draft.path()));
        let has_succeeded = worker.run(launch, b"")?.succeeded();

        let (made, compiled) = (draft.path().join("header.gch"), ready.join(self.compiled_name()));
        // The folder is made even after a failure, so that the header is not ordered again.
        files::create_parent(&compiled)?;
        if has_succeeded {
            // The file must reach the disk first. GCC fails on a header that a power cut has damaged.
            File::options().write(true).open(&made).and_then(|file| file.sync_all()).at(&made)?;
            // This fails only if another judge was quicker, and a compiler holds its header open.
            let _ = files::rename(&made, &compiled);
        }
        forget_oldest(files::parent(ready));
        Ok(())
    }
}

fn folder_in(root: &Path) -> PathBuf {
    work_folder(root).join("headers")
}

/// The include must come first, because a pragma or a macro before it could change its meaning.
fn begins_with_header(source: &[u8], header: &str) -> bool {
    let source = String::from_utf8_lossy(source);
    let code = lexer::tokens(cpp::SYNTAX, &source).filter(|token| token.kind != lexer::Kind::Comment);
    code.take(11)
        .map(|token| token.text)
        .collect::<String>()
        .replace('"', "<")
        .starts_with(&format!("#include<{header}"))
}

fn forget_oldest(folder: &Path) {
    let holds_header =
        |path: &PathBuf| [STANDARD, TESTLIB].iter().any(|name| path.join(format!("{name}.gch")).exists());
    let mut ready: Vec<PathBuf> = files::children(folder).filter(holds_header).collect();
    ready.order_by_cached_key(|path| kept::modified(path));
    for oldest in ready.iter().rev().skip(MOST_KEPT) {
        let _ = std::fs::remove_dir_all(oldest);
    }
}

fn orders(root: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files::children(&folder_in(root)).filter(|path| names::extension(path) == ORDER)
}

pub(crate) fn has_orders(root: &Path) -> bool {
    orders(root).next().is_some()
}

/// Starts the background judge. Call it only after the last timing, which it would disturb.
pub(crate) fn start_filling_orders(root: &Path) {
    if has_orders(root) {
        let _ = judge_process::start_detached(&[OsStr::new(FLAG), root.as_os_str()]);
    }
}

/// `None` unless this process was started to fill orders.
pub(crate) fn fill_if_asked(cancel_token: fn() -> &'static Cancel) -> Option<ExitCode> {
    let mut words = std::env::args_os().skip(1);
    let root = words.next().filter(|word| word == FLAG).and(words.next())?;
    Some(fill_orders(Path::new(&root), cancel_token()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

pub(crate) fn fill_orders(root: &Path, cancel: &Cancel) -> Result<()> {
    let folder = folder_in(root);
    let _only_one = files::lock(&folder.join("lock"), cancel)?;
    let mut pool = Machine::new(Some(1), true).workers(&folder.join("run"), cancel)?;
    for path in orders(root) {
        let (ready, order) = (path.with_extension(""), kept::read::<Order>(&path));
        std::fs::remove_file(&path).at(&path)?;
        if let Some(order) = order.filter(|_| !ready.exists()) {
            order.fill(pool.first(), &ready)?;
        }
    }
    Ok(())
}
