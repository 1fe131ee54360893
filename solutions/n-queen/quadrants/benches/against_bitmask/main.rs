//! Times `quadrants` beside `bitmask`, both built for release, and prints Markdown tables.
//!
//! `cargo bench -p quadrants` takes a few minutes, most of them in `bitmask`.

mod usage;

use std::env;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const QUADRANTS: &str = env!("CARGO_BIN_EXE_quadrants");
const ONE_THREAD: &[&str] = &["--threads", "1"];
const TWO_THREADS: &[&str] = &["--threads", "2"];
const PORTABLE: &[&str] = &["--threads", "1", "--portable"];

/// Each figure is the median of this many runs.
const RUNS: usize = 15;
/// Each size with its number of `bitmask` runs. It would need many minutes for 18.
const SIZES: [(u32, usize); 5] = [(14, 5), (15, 5), (16, 3), (17, 1), (18, 0)];

struct Run {
    answer: String,
    wall: Duration,
    usage: usage::Usage,
}

fn main() {
    // `cargo test --all-targets` starts this too, without the flag and without optimisation.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let bitmask = build_bitmask();
    let default_path = if has_avx2() { "AVX2" } else { "portable" };

    println!("{}, one thread, {default_path} path:\n", usage::CLOCK);
    println!("| N | bitmask | quadrants | lead | with `--portable` | peak memory |");
    println!("|---|---|---|---|---|---|");
    for (size, bitmask_runs) in SIZES {
        compare_with_bitmask(&bitmask, size, bitmask_runs);
    }

    println!("\nWall time:\n");
    println!("| N | one thread | two threads | speed-up | peak memory on two |");
    println!("|---|---|---|---|---|");
    for (size, _) in SIZES {
        compare_threads(size);
    }
}

fn compare_with_bitmask(bitmask: &Path, size: u32, bitmask_runs: usize) {
    let (mut plain, mut fast, mut portable) = (Vec::new(), Vec::new(), Vec::new());
    // Taking turns spreads a slow spell of the machine over all the programs.
    for turn in 0..RUNS {
        if turn < bitmask_runs {
            plain.push(run(bitmask, &[], size));
        }
        fast.push(run(QUADRANTS.as_ref(), ONE_THREAD, size));
        portable.push(run(QUADRANTS.as_ref(), PORTABLE, size));
    }
    assert_same_answer(&[&plain, &fast, &portable]);

    let cpu = |runs: &[Run]| median_seconds(runs, |run| run.usage.cpu.unwrap_or(run.wall));
    let against = if plain.is_empty() {
        format!("not run | {:.4} s | ", cpu(&fast))
    } else {
        let (plain, fast) = (cpu(&plain), cpu(&fast));
        format!("{plain:.2} s | {fast:.4} s | {:.0}x", plain / fast)
    };
    let (portable, memory) = (cpu(&portable), peak_memory(&fast));
    println!("| {size} | {against} | {portable:.4} s | {memory} |");
}

fn compare_threads(size: u32) {
    let time = |arguments| run(QUADRANTS.as_ref(), arguments, size);
    let (one, two): (Vec<_>, Vec<_>) = (0..RUNS)
        .map(|_| (time(ONE_THREAD), time(TWO_THREADS)))
        .unzip();
    assert_same_answer(&[&one, &two]);

    let memory = peak_memory(&two);
    let [one, two] = [one, two].map(|runs| median_seconds(&runs, |run| run.wall));
    let speed_up = one / two;
    println!("| {size} | {one:.4} s | {two:.4} s | {speed_up:.2}x | {memory} |");
}

fn build_bitmask() -> PathBuf {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("../bitmask/Cargo.toml");
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bitmask");
    let status = Command::new(env!("CARGO"))
        .args(["build", "--release", "--manifest-path"])
        .arg(manifest)
        .arg("--target-dir")
        .arg(&target)
        .status()
        .expect("cannot start Cargo");
    assert!(status.success(), "cannot build bitmask");
    target.join(format!("release/bitmask{}", env::consts::EXE_SUFFIX))
}

fn run(program: &Path, arguments: &[&str], size: u32) -> Run {
    let start = Instant::now();
    let mut child = Command::new(program)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("cannot start the program");
    writeln!(child.stdin.take().unwrap(), "{size}").expect("cannot write the size");
    let mut answer = String::new();
    let mut stdout = child.stdout.take().unwrap();
    stdout.read_to_string(&mut answer).expect("no answer");
    let usage = usage::wait_for_success(child);
    Run {
        answer,
        wall: start.elapsed(),
        usage,
    }
}

fn assert_same_answer(series: &[&[Run]]) {
    let runs: Vec<_> = series.iter().copied().flatten().collect();
    for run in &runs {
        assert_eq!(run.answer, runs[0].answer, "the programs disagree");
    }
}

fn median_seconds(runs: &[Run], time: impl Fn(&Run) -> Duration) -> f64 {
    let mut times: Vec<_> = runs.iter().map(time).collect();
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

fn peak_memory(runs: &[Run]) -> String {
    match runs.iter().filter_map(|run| run.usage.peak_bytes).max() {
        Some(bytes) => format!("{:.0} MB", bytes as f64 / 1e6),
        None => "unknown".into(),
    }
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}
