//! What the Unix back end needs from Linux.

mod executable;
mod files;
mod machine;
mod peak;
mod sampling;
mod syscalls;

use std::ffi::c_char;
use std::io;
use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::rc::Rc;

use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
use rustix::thread::CapabilitySet;

use super::launch::{Confinement, Launch};
use super::protection::{Protection, list_protections};
pub use executable::unmappable_data;
pub use machine::{free_memory, physical_cores};
use peak::Forgetting;
pub use sampling::{activity, descendants, processes, sample, time_queued};

pub const SLOW_FIRST_START: bool = false;
pub const OPEN_FILES: &str = "/proc/self/fd";
pub const MAXRSS_UNIT: u64 = 1024;
/// Unlike 0, a limit of 1 also keeps a crash from being piped to a slow crash reporter.
pub const NO_CORE_DUMP: u64 = 1;
/// The first Landlock version that can keep signals inside the sandbox.
const SCOPED_SIGNALS: i32 = 6;
/// Threads that the member's other programs and all runs together may add.
const SPARE_THREADS: u64 = 4096;

/// Still this program after Cargo has replaced its file.
pub fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// `fork` without the C library's bookkeeping for threads, which costs several page faults.
///
/// # Safety
/// The caller must have one thread, so that the child finds no lock held.
pub unsafe fn fork() -> libc::pid_t {
    // SAFETY: with no flag but the signal and no new stack, this is a plain fork and takes no pointer.
    unsafe {
        libc::syscall(libc::SYS_clone, libc::SIGCHLD as libc::c_long, 0_usize, 0_usize, 0_usize, 0_usize)
            as libc::pid_t
    }
}

pub fn protections() -> Vec<Protection> {
    let version = files::landlock_version();
    let landlock = (version > 0).then(|| format!("Landlock ABI {version}"));
    let seccomp = syscalls::are_filterable().then(|| "seccomp".to_owned());
    let signals = if version >= SCOPED_SIGNALS { landlock.clone() } else { seccomp.clone() };
    list_protections([landlock, seccomp, signals, Some("subreaper".to_owned())])
}

/// The keeper's means of confining its children.
pub struct Sandbox {
    /// The ABI in use.
    landlock: Option<i32>,
    filters_signals: bool,
    peak: Rc<Forgetting>,
}

impl Sandbox {
    /// Sets up, once, all that children can inherit from the keeper.
    pub fn prepare(confinement: Confinement) -> io::Result<Sandbox> {
        rustix::thread::set_name(c"run-keeper")?;
        // Orphans come to the keeper, so that none escapes the account or the kill.
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        // With huge pages, touching one byte of a large array would count as 2 MB.
        let _ = rustix::thread::disable_transparent_huge_pages(true);
        limit_threads();
        let peak = Rc::new(Forgetting::new());
        if confinement == Confinement::Off {
            return Ok(Sandbox { landlock: None, filters_signals: false, peak });
        }
        rustix::thread::set_no_new_privs(true)?;
        drop_root_powers()?;
        let (version, filterable) = (files::landlock_version(), syscalls::are_filterable());
        if filterable {
            syscalls::deny_for_good(confinement)?;
        }
        Ok(Sandbox {
            landlock: (version > 0).then_some(version),
            filters_signals: filterable && version < SCOPED_SIGNALS,
            peak,
        })
    }

    pub fn entry_for(&self, launch: &Launch) -> io::Result<Entry> {
        let ruleset = self.landlock.map(|version| files::ruleset(version, launch)).transpose()?;
        Ok(Entry { ruleset, filters_signals: self.filters_signals, peak: Rc::clone(&self.peak) })
    }
}

/// The confinement of one launch.
pub struct Entry {
    ruleset: Option<OwnedFd>,
    filters_signals: bool,
    peak: Rc<Forgetting>,
}

impl Entry {
    /// # Safety
    /// As for `execve`.
    pub unsafe fn execute(&self, arguments: *const *const c_char, environment: *const *const c_char) {
        // SAFETY: the caller vouches for both lists.
        unsafe { self.peak.execute(arguments, environment) };
    }

    /// The child calls this between fork and exec.
    pub fn enter(&self) -> io::Result<()> {
        self.peak.open();
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        if let Some(ruleset) = &self.ruleset {
            files::enforce(ruleset)?;
        }
        if self.filters_signals {
            syscalls::deny_signals_to_others()?;
        }
        Ok(())
    }
}

/// A backstop for a fork loop that outruns the samples. The kernel counts per user.
fn limit_threads() {
    if let Some(running) = machine::thread_count() {
        let Rlimit { current, maximum } = getrlimit(Resource::Nproc);
        let wanted = (running + SPARE_THREADS).min(current.unwrap_or(u64::MAX));
        let _ = setrlimit(Resource::Nproc, Rlimit { current: Some(wanted), maximum });
    }
}

/// Root keeps only the right to pass file modes, which it may need to reach the study.
fn drop_root_powers() -> io::Result<()> {
    let mut sets = rustix::thread::capabilities(None)?;
    sets.effective &= CapabilitySet::DAC_OVERRIDE;
    sets.permitted &= CapabilitySet::DAC_OVERRIDE;
    sets.inheritable = CapabilitySet::empty();
    Ok(rustix::thread::set_capabilities(None, sets)?)
}
