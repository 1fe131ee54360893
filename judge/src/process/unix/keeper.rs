//! The keeper: a small copy of the judge that starts programs and outlives none of them.
//!
//! It exists for two reasons. A child's peak memory starts at its parent's, so the parent must be
//! small whatever the judge holds. And when the judge dies, even by SIGKILL, the keeper sees its
//! socket close and kills the run. It has one thread, so any code may run between fork and exec.

use std::collections::HashMap;
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitCode, ExitStatus};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use super::spawn::Prepared;
use super::wire::{self, Request};
use super::{kernel, wait_readable};
use crate::base::interrupt;
use crate::base::units::ByteSize;
use crate::process::limits::{Monitor, SAMPLE_INTERVAL, Sample};
use crate::process::{Confinement, Ending, Stop, Usage};

/// Not "judge", so that `pkill judge` leaves the keeper to clean up.
pub const NAME: &str = "run-keeper";
pub const FLAG: &str = "--internal-keeper";

/// Does a keeper's work if this process was started as one.
pub fn serve_if_keeper() -> Option<ExitCode> {
    if std::env::args_os().nth(1)? != FLAG {
        return None;
    }
    Some(match serve() {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    })
}

fn serve() -> io::Result<()> {
    // Away from the terminal: its Ctrl-C is the judge's to handle, and programs cannot open it.
    rustix::process::setsid()?;
    interrupt::defer();
    let judge = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let (child_ended, notifier) = UnixStream::pair()?;
    child_ended.set_nonblocking(true)?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, notifier)?;

    let (confinement, _) = wire::receive::<Confinement>(&judge)?;
    let sandbox = kernel::Sandbox::prepare(confinement).map_err(|error| error.to_string());
    let mut slots: HashMap<usize, Result<Prepared, String>> = HashMap::new();
    while !interrupt::requested() {
        // A signal does not end this wait, but then no program is running.
        let (request, streams) = wire::receive(&judge)?;
        match request {
            // That run has already ended.
            Request::Cancel => {}
            Request::Prepare { slot, launch } => {
                let prepare = |sandbox| Prepared::new(*launch, sandbox).map_err(|error| error.to_string());
                slots.insert(slot, sandbox.as_ref().map_err(String::clone).and_then(prepare));
            }
            Request::Run { slot } => {
                let usage = slots[&slot].as_ref().map_err(String::clone).and_then(|prepared| {
                    run(prepared, &streams, &judge, &child_ended).map_err(|error| error.to_string())
                });
                wire::send(&judge, &usage, &[])?;
            }
        }
    }
    Ok(())
}

fn run(
    prepared: &Prepared,
    streams: &[OwnedFd],
    judge: &UnixStream,
    mut child_ended: &UnixStream,
) -> io::Result<Usage> {
    let launch = &prepared.launch;
    let mut family =
        Family { leader: prepared.start(streams)?, status: None, ended: Sample::default(), all_gone: false };
    let mut monitor = Monitor::start(launch.limits, &launch.folder);
    let stop = loop {
        let [cancelled, signalled] = wait_readable([judge.as_fd(), child_ended.as_fd()], SAMPLE_INTERVAL)?;
        if signalled {
            let _ = child_ended.read(&mut [0; 256]);
        }
        family.reap(libc::WNOHANG);
        if family.status.is_some() {
            break None;
        }
        if cancelled || interrupt::requested() {
            // Too much output, or the judge is gone and nobody reads this.
            break Some(Stop::Output);
        }
        let processes = kernel::processes(family.leader);
        let mut sample = kernel::sample(&processes);
        sample.cpu += family.ended.cpu;
        if let Some(stop) = monitor.observe(&sample, &|| kernel::time_queued(&processes)) {
            break Some(stop);
        }
    };
    let wall = monitor.elapsed();
    family.kill();

    if interrupt::requested() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    family.ended.cpu = family.ended.cpu.saturating_sub(prepared.setup_time()?);
    let status = family.status.ok_or_else(|| io::Error::other("its exit status was lost"))?;
    let (ending, backstop) = match status.signal() {
        Some(libc::SIGXFSZ) => (Ending::Signalled(libc::SIGXFSZ), Some(Stop::Files)),
        Some(signal) => (Ending::Signalled(signal), None),
        None => (Ending::Exited(status.code().unwrap_or(-1)), None),
    };
    Ok(monitor.finish(ending, stop.or(backstop), wall, &family.ended))
}

/// A program and all the processes that it starts.
struct Family {
    leader: Pid,
    /// The leader's, once it has ended.
    status: Option<ExitStatus>,
    /// The account of the processes that have ended.
    ended: Sample,
    all_gone: bool,
}

impl Family {
    /// Collects every process that has ended. With `flags` 0 it first waits for one.
    fn reap(&mut self, mut flags: libc::c_int) {
        loop {
            let mut status = 0;
            // SAFETY: `rusage` holds only integers, for which zero is valid.
            let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
            // SAFETY: both pointers are to live locals of the types that `wait4` fills in.
            let pid = unsafe { libc::wait4(-1, &mut status, flags, &mut usage) };
            if pid <= 0 {
                self.all_gone = pid < 0 && io::Error::last_os_error().raw_os_error() == Some(libc::ECHILD);
                return;
            }
            for time in [usage.ru_utime, usage.ru_stime] {
                self.ended.cpu += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
            }
            let memory = ByteSize(usage.ru_maxrss as u64 * kernel::MAXRSS_UNIT);
            self.ended.memory = self.ended.memory.max(memory);
            if pid == self.leader.as_raw_pid() {
                self.status = Some(ExitStatus::from_raw(status));
            }
            flags = libc::WNOHANG;
        }
    }

    fn kill(&mut self) {
        // The group first: one signal reaches all of it, however fast it forks. Its id cannot
        // name another group while a member lives, and ids are not reused this soon otherwise.
        let _ = kill_process_group(self.leader, Signal::KILL);
        while !self.all_gone {
            for process in kernel::processes(self.leader) {
                let _ = rustix::process::kill_process(process, Signal::KILL);
            }
            self.reap(0);
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.all_gone {
            self.kill();
        }
    }
}
