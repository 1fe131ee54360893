//! The keeper: a second, small process of the judge's executable, which starts programs and watches
//! them.
//!
//! It exists for two reasons. First, a child's peak memory begins at that of its parent. The judge may
//! hold hundreds of MB of cases, so a small process has to be the parent. Second, when the judge dies,
//! even by SIGKILL, the keeper sees its socket close and kills the program.
//!
//! The keeper has only one thread, so it may fork safely.

use std::collections::HashMap;
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::family::Family;
use super::kernel;
use super::spawn::{Prepared, Spawner};
use super::wire::{self, Request, wait_readable};
use crate::launch::Confinement;
use crate::monitor::{Monitor, SAMPLE_INTERVAL, Scheduler};
use crate::usage::{Ending, Stop, Usage};
use judge_base::cancel::Cancel;
use judge_base::files;
use judge_base::units::ByteSize;

/// The keeper's process name. It is not "judge", so that a member's `pkill judge` leaves the keeper
/// alive to clean up.
pub const NAME: &str = "run-keeper";
pub const FLAG: &str = "--internal-keeper";
/// A compiler's figures are never reported, and sampling its processes as often as a solution's would add a
/// tenth to the cost of a build.
const COMPILER_INTERVAL: Duration = Duration::from_millis(50);

/// Does a keeper's work if this process was started as one, or else that of a debugger's wrapper.
pub fn serve_if_keeper() -> Option<ExitCode> {
    #[cfg(target_os = "linux")]
    if let Some(code) = kernel::debugged::serve_if_wrapper() {
        return Some(code);
    }
    if std::env::args_os().nth(1)? != FLAG {
        return None;
    }
    Some(match serve() {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    })
}

/// Answers the judge's requests until the judge closes the socket, which is the keeper's stdin.
fn serve() -> io::Result<()> {
    // The keeper leaves the terminal's session. Then Ctrl-C reaches only the judge, and programs cannot
    // open the terminal.
    rustix::process::setsid()?;
    let terminated = catch_termination()?;
    hide_inherited_files();
    let judge = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let (child_ended, notifier) = UnixStream::pair()?;
    child_ended.set_nonblocking(true)?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, notifier)?;

    let (confinement, _) = wire::receive::<Confinement>(&judge)?;
    let spawner = Spawner::new(confinement).map_err(|error| error.to_string());
    let own_process = spawner.as_ref().ok().and_then(Spawner::own_process);
    wire::send(&judge, &own_process.map(|process| process.as_raw_pid()), &[])?;
    let mut slots: HashMap<usize, Result<Prepared, String>> = HashMap::new();
    while !terminated.is_cancelled() {
        // A signal does not end this wait. That is harmless, because no program is running now.
        let (request, streams) = wire::receive(&judge)?;
        match request {
            // The run that was meant has ended already.
            Request::Cancel => {}
            Request::Prepare { slot, launch } => {
                let prepare = |spawner: &Spawner| spawner.prepare(*launch).map_err(|error| error.to_string());
                slots.insert(slot, spawner.as_ref().map_err(String::clone).and_then(prepare));
            }
            Request::Run { slot } => {
                let usage = slots[&slot].as_ref().map_err(String::clone).and_then(|prepared| {
                    run(spawner.as_ref()?, prepared, &streams, &judge, &child_ended, &terminated)
                        .map_err(|error| error.to_string())
                });
                wire::send(&judge, &usage, &[])?;
            }
        }
    }
    Ok(())
}

/// A keeper that is told to terminate, as at logout, must kill its program before it exits. These
/// handlers belong to the keeper's own process, never to the judge's.
fn catch_termination() -> io::Result<Cancel> {
    let flag = Arc::new(AtomicBool::new(false));
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(Cancel::from(flag))
}

/// Keeps programs from inheriting files that the shell left open, as in `judge 7>file`. They would be a
/// way out of the sandbox.
fn hide_inherited_files() {
    let listed = files::children(Path::new(kernel::OPEN_FILES));
    let numbers = listed.filter_map(|entry| entry.file_name()?.to_str()?.parse::<libc::c_int>().ok());
    for number in numbers.filter(|&number| number > libc::STDERR_FILENO) {
        // SAFETY: the call takes only numbers and closes nothing in this process.
        unsafe { libc::fcntl(number, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
}

/// Runs one program until it ends, passes a limit or is cancelled. Then kills all that it started.
fn run(
    spawner: &Spawner,
    prepared: &Prepared,
    streams: &[OwnedFd],
    judge: &UnixStream,
    mut child_ended: &UnixStream,
    terminated: &Cancel,
) -> io::Result<Usage> {
    let launch = &prepared.launch;
    let mut monitor = Monitor::start(launch.limits, &launch.folder);
    let mut family = Family::of(spawner.start(prepared, streams)?, spawner.own_process());
    let interval =
        if launch.confinement == Confinement::Compiler { COMPILER_INTERVAL } else { SAMPLE_INTERVAL };
    let mut next_sample = interval;
    let stop = loop {
        let pause = next_sample.saturating_sub(monitor.elapsed());
        let readable = wait_readable(&[judge.as_fd(), child_ended.as_fd()], pause)?;
        let (cancelled, signalled) = (readable[0], readable[1]);
        if signalled {
            let _ = child_ended.read(&mut [0; 256]);
        }
        family.reap(libc::WNOHANG);
        if family.status.is_some() {
            break None;
        }
        if cancelled || terminated.is_cancelled() {
            // The judge cancels a run that prints too much. If the judge is gone instead, nobody reads
            // this result.
            break Some(Stop::Output);
        }
        // A SIGCHLD also wakes us, possibly one left from the last run. We wait for the next sample's
        // time anyway, because a sample costs more than a short run does.
        if monitor.elapsed() < next_sample {
            continue;
        }
        let processes = family.processes();
        let mut sample = kernel::sample(&processes);
        sample.cpu += family.ended.cpu;
        sample.stdout = ByteSize(rustix::fs::fstat(&streams[1])?.st_size as u64);
        let scheduler = Scheduler {
            time_queued: &|| kernel::time_queued(&processes),
            activity: &|| kernel::activity(&processes),
        };
        if let Some(stop) = monitor.observe(&sample, &scheduler) {
            break Some(stop);
        }
        next_sample = monitor.elapsed() + interval;
    };
    let wall = monitor.elapsed();
    family.kill();

    if terminated.is_cancelled() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    family.ended.cpu = family.ended.cpu.saturating_sub(spawner.setup_time()?);
    let status = family.status.ok_or_else(|| io::Error::other("its exit status was lost"))?;
    let ending = match status.signal() {
        Some(signal) => Ending::Signalled(signal),
        None => Ending::Exited(status.code().unwrap_or(-1)),
    };
    let mut usage = monitor.finish(ending, stop, wall, &family.ended);
    match status.signal() {
        Some(libc::SIGXFSZ) if stop.is_none() => usage.stop = Some(Stop::Files),
        // The kernel's rough count of CPU time ran ahead of the true one (see `backstops` in
        // spawn.rs). The program did not crash and was not too slow: it was not given its time.
        Some(libc::SIGXCPU) if usage.stop.is_none() && usage.cpu <= launch.limits.cpu => {
            (usage.stop, usage.starved) = (Some(Stop::Wall), true);
        }
        // Linux ends a program this way when its global arrays are too large to be mapped.
        Some(libc::SIGSEGV) => usage.refused = kernel::unmappable_data(Path::new(&launch.command[0])),
        _ => {}
    }
    Ok(usage)
}
