//! The back end for Linux and macOS: the judge's side of the keeper.

mod keeper;
mod spawn;
mod wire;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::{self, PipeReader, Read};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};

use super::capture::{CHUNK, Capture, Stream};
#[cfg(target_os = "linux")]
use super::linux as kernel;
#[cfg(target_os = "macos")]
use super::macos as kernel;
use super::{Confinement, Crash, Ending, Finished, Launch, Usage};
use crate::base::interrupt;
pub use keeper::serve_if_keeper;
pub use kernel::{SLOW_FIRST_START, free_memory, physical_cores, protections};
use wire::Request;

/// The smallest step in which CPU time is reported.
pub const CLOCK_STEP: Duration = Duration::from_micros(1);
const SLOTS: usize = 16;
/// Most runs end this soon with little output, and then the judge need wake only once.
const QUIET_START: Duration = Duration::from_millis(5);
const INTERRUPT_CHECK: Duration = Duration::from_millis(50);

/// The kind and name of a crash; `None` for an ordinary exit.
pub fn describe_ending(ending: Ending) -> Option<(Crash, String)> {
    let Ending::Signalled(signal) = ending else {
        return None;
    };
    let crash = match signal {
        libc::SIGSEGV | libc::SIGBUS => Crash::BadAddress,
        libc::SIGFPE => Crash::Division,
        libc::SIGABRT => Crash::Abort,
        libc::SIGILL | libc::SIGTRAP => Crash::IllegalInstruction,
        _ => Crash::Other,
    };
    let name = signal_hook::low_level::signal_name(signal);
    Some((crash, name.map_or_else(|| format!("signal {signal}"), str::to_owned)))
}

/// One keeper per kind of confinement, since a keeper takes on its system call filter for good.
#[derive(Default)]
pub struct Runner {
    keepers: HashMap<Confinement, Keeper>,
}

impl Runner {
    pub fn run(&mut self, launch: &Launch, stdin: &[u8], workspace: &Path) -> io::Result<Finished> {
        let keeper = match self.keepers.entry(launch.confinement) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Keeper::start(launch.confinement)?),
        };
        let finished = keeper.run(launch, kernel::input_file(stdin, workspace)?);
        if finished.is_err() {
            self.keepers.remove(&launch.confinement);
        }
        finished
    }
}

struct Keeper {
    process: Child,
    socket: UnixStream,
    buffer: Vec<u8>,
    /// What the keeper has in its slots.
    prepared: Vec<Launch>,
}

impl Keeper {
    fn start(confinement: Confinement) -> io::Result<Keeper> {
        let (socket, keepers_end) = UnixStream::pair()?;
        let process = Command::new(kernel::own_executable()?)
            .arg0(keeper::NAME)
            .arg(keeper::FLAG)
            .stdin(OwnedFd::from(keepers_end))
            .stdout(Stdio::null())
            .spawn()?;
        wire::send(&socket, &confinement, &[])?;
        Ok(Keeper { process, socket, buffer: vec![0; CHUNK], prepared: Vec::new() })
    }

    fn slot_of(&mut self, launch: &Launch) -> io::Result<usize> {
        if let Some(slot) = self.prepared.iter().position(|prepared| prepared == launch) {
            return Ok(slot);
        }
        if self.prepared.len() == SLOTS {
            self.prepared.clear();
        }
        let slot = self.prepared.len();
        wire::send(&self.socket, &Request::Prepare { slot, launch: Box::new(launch.clone()) }, &[])?;
        self.prepared.push(launch.clone());
        Ok(slot)
    }

    fn run(&mut self, launch: &Launch, stdin: std::fs::File) -> io::Result<Finished> {
        let (stdout, stdout_writer) = io::pipe()?;
        let (stderr, stderr_writer) = io::pipe()?;
        // All three stay open here. So a pipe is readable only when it holds data, and the program
        // is not the one who frees a large input, at the cost of its own CPU time.
        let streams = [stdin.as_fd(), stdout_writer.as_fd(), stderr_writer.as_fd()];
        let slot = self.slot_of(launch)?;
        wire::send(&self.socket, &Request::Run { slot }, &streams)?;

        let mut capture = Capture::new(launch.limits);
        let mut cancelled = false;
        let [ended_at_once] = wait_readable([self.socket.as_fd()], QUIET_START)?;
        let mut running = !ended_at_once;
        while running {
            let watched = [stdout.as_fd(), stderr.as_fd(), self.socket.as_fd()];
            let [has_output, has_log, has_ended] = wait_readable(watched, INTERRUPT_CHECK)?;
            if interrupt::requested() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            running = !has_ended;
            if has_output {
                self.read_once(&stdout, Stream::Stdout, &mut capture)?;
            }
            if has_log {
                self.read_once(&stderr, Stream::Stderr, &mut capture)?;
            }
            if capture.overflowed() && !std::mem::replace(&mut cancelled, true) {
                wire::send(&self.socket, &Request::Cancel, &[])?;
            }
        }
        let (usage, _) = wire::receive::<Result<Usage, String>>(&self.socket)?;
        for (pipe, stream) in [(&stdout, Stream::Stdout), (&stderr, Stream::Stderr)] {
            // Only what is there now: on macOS a process that left its group may write on.
            let mut left = rustix::io::ioctl_fionread(pipe)?;
            while left > 0 {
                left = left.saturating_sub(self.read_once(pipe, stream, &mut capture)? as u64);
            }
        }
        Ok(capture.finish(usage.map_err(io::Error::other)?))
    }

    fn read_once(
        &mut self,
        mut pipe: &PipeReader,
        stream: Stream,
        capture: &mut Capture,
    ) -> io::Result<usize> {
        let count = pipe.read(&mut self.buffer)?;
        capture.push(stream, &self.buffer[..count]);
        Ok(count)
    }
}

impl Drop for Keeper {
    /// On end of input the keeper kills what it runs and exits.
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}

/// Which of the descriptors can be read. A signal ends the wait early.
fn wait_readable<const N: usize>(
    descriptors: [std::os::fd::BorrowedFd<'_>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let mut polled = descriptors.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    match rustix::event::poll(&mut polled, Some(&timeout)) {
        Ok(_) | Err(rustix::io::Errno::INTR) => Ok(polled.map(|fd| !fd.revents().is_empty())),
        Err(error) => Err(error.into()),
    }
}
