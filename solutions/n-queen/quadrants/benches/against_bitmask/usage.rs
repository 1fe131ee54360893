//! Asks the operating system what a child process used, which `std` does not report.

use std::process::Child;
use std::time::Duration;

/// What the one-thread table is measured in.
pub const CLOCK: &str = if cfg!(unix) { "CPU time" } else { "Wall time" };

/// The figures that this system gives.
pub struct Usage {
    pub cpu: Option<Duration>,
    pub peak_bytes: Option<u64>,
}

#[cfg(unix)]
pub fn wait_for_success(child: Child) -> Usage {
    use std::ffi::{c_int, c_long};

    #[cfg(target_os = "macos")]
    type Microseconds = i32;
    #[cfg(not(target_os = "macos"))]
    type Microseconds = c_long;
    const BYTES_PER_RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

    #[derive(Default)]
    #[repr(C)]
    struct Timeval(c_long, Microseconds);

    #[derive(Default)]
    #[repr(C)]
    struct Rusage {
        user: Timeval,
        system: Timeval,
        max_rss: c_long,
        other_counters: [c_long; 13],
    }

    unsafe extern "C" {
        fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    }

    let (pid, mut status, mut usage) = (child.id() as c_int, 0, Rusage::default());
    // SAFETY: `Rusage` is laid out as C's `struct rusage`, and both references outlive the call.
    let ended = unsafe { wait4(pid, &mut status, 0, &mut usage) };
    assert!(ended == pid && status == 0, "the program failed");

    let duration = |Timeval(seconds, microseconds)| {
        Duration::from_secs(seconds as u64) + Duration::from_micros(microseconds as u64)
    };
    Usage {
        cpu: Some(duration(usage.user) + duration(usage.system)),
        peak_bytes: Some(usage.max_rss as u64 * BYTES_PER_RSS_UNIT),
    }
}

#[cfg(not(unix))]
pub fn wait_for_success(mut child: Child) -> Usage {
    let succeeded = child.wait().is_ok_and(|status| status.success());
    assert!(succeeded, "the program failed");
    Usage {
        cpu: None,
        peak_bytes: None,
    }
}
