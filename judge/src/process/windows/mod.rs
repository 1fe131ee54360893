//! The back end for Windows. A run is a job object, which dies with the judge; nothing is confined.

mod job;

use std::io::{self, Read, Seek, Write};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use windows_sys::Win32::Foundation as status;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::capture::{CHUNK, Capture, Stream};
use super::limits::{Monitor, SAMPLE_INTERVAL};
use super::{Crash, Ending, Finished, Launch, Protection, Stop, list_protections};
use crate::base::interrupt;
use crate::base::units::ByteSize;
use job::Job;

/// Antivirus software scans an executable when it first starts.
pub const SLOW_FIRST_START: bool = true;
/// The smallest step in which CPU time is reported.
pub const CLOCK_STEP: Duration = Duration::from_micros(15_625);

/// Windows needs no keeper process.
pub fn serve_if_keeper() -> Option<ExitCode> {
    None
}

pub fn protections() -> Vec<Protection> {
    list_protections([None, None, None, Some("job object".to_owned())])
}

/// The kind and name of a crash; `None` for an ordinary exit.
pub fn describe_ending(ending: Ending) -> Option<(Crash, String)> {
    let (Ending::Exited(code) | Ending::Signalled(code)) = ending;
    let crash = match code {
        status::STATUS_ACCESS_VIOLATION | status::STATUS_HEAP_CORRUPTION => Crash::BadAddress,
        status::STATUS_STACK_OVERFLOW => Crash::StackOverflow,
        status::STATUS_INTEGER_DIVIDE_BY_ZERO | status::STATUS_INTEGER_OVERFLOW => Crash::Division,
        // `abort` ends a process with this code, whatever its name says.
        status::STATUS_STACK_BUFFER_OVERRUN => Crash::Abort,
        status::STATUS_ILLEGAL_INSTRUCTION | status::STATUS_BREAKPOINT => Crash::IllegalInstruction,
        _ if code as u32 >> 28 == 0xC => Crash::Other,
        _ => return None,
    };
    Some((crash, format!("{code:#010X}")))
}

pub fn free_memory() -> Option<ByteSize> {
    let mut memory = MEMORYSTATUSEX { dwLength: size_of::<MEMORYSTATUSEX>() as u32, ..Default::default() };
    // SAFETY: the pointer is to a live struct whose length field is set, as the call requires.
    let succeeded = unsafe { GlobalMemoryStatusEx(&mut memory) } != 0;
    succeeded.then_some(ByteSize(memory.ullAvailPhys))
}

/// Assumes two threads per core, which errs towards fewer jobs.
pub fn physical_cores() -> Option<usize> {
    Some(std::thread::available_parallelism().ok()?.get().div_ceil(2))
}

#[derive(Default)]
pub struct Runner {}

impl Runner {
    pub fn run(&mut self, launch: &Launch, stdin: &[u8], workspace: &Path) -> io::Result<Finished> {
        // SAFETY: the call takes only flags. Children inherit them, so a crash opens no dialog.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let mut input = tempfile::tempfile_in(workspace)?;
        input.write_all(stdin)?;
        input.rewind()?;

        let job = Job::new()?;
        let mut command = Command::new(&launch.command[0]);
        if !launch.inherits_environment {
            command.env_clear();
        }
        // Suspended, so that it can start nothing before it is in the job.
        let mut child = command
            .args(&launch.command[1..])
            .envs(launch.environment.iter().cloned())
            .current_dir(&launch.folder)
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP)
            .spawn()?;
        if let Err(error) = job.adopt_and_resume(&child) {
            let _ = child.kill();
            return Err(error);
        }
        let mut monitor = Monitor::start(launch.limits, &launch.folder);
        let capture = Mutex::new(Capture::new(launch.limits));
        let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
        let (stop, wall) = std::thread::scope(|scope| {
            scope.spawn(|| stdout.map(|pipe| drain(pipe, Stream::Stdout, &capture)));
            scope.spawn(|| stderr.map(|pipe| drain(pipe, Stream::Stderr, &capture)));
            let stop = loop {
                if job::ends_within(&child, SAMPLE_INTERVAL) {
                    break None;
                }
                let overflowed = capture.lock().is_ok_and(|capture| capture.overflowed());
                if overflowed || interrupt::requested() {
                    break Some(Stop::Output);
                }
                if let Some(stop) = monitor.observe(&job.sample(), &|| None) {
                    break Some(stop);
                }
            };
            let wall = monitor.elapsed();
            // This also closes the pipes that a leftover child holds, which ends the readers.
            job.kill();
            (stop, wall)
        });
        let ending = Ending::Exited(child.wait()?.code().unwrap_or(-1));
        let usage = monitor.finish(ending, stop, wall, &job.total(&child));
        Ok(capture.into_inner().unwrap_or_else(PoisonError::into_inner).finish(usage))
    }
}

fn drain(mut pipe: impl Read, stream: Stream, capture: &Mutex<Capture>) {
    let mut buffer = vec![0; CHUNK];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        capture.lock().unwrap_or_else(PoisonError::into_inner).push(stream, &buffer[..count]);
    }
}
