//! Counts N-Queen solutions by joining quarter boards, without searching the whole board.
//!
//! [`quarters`] lists the placements on one quarter. For each way to share the rows between
//! west and east ([`splits`]), [`count`] pairs north and south quarters into half boards, and
//! [`join`] counts the west and east halves that fit together, a [`block`] at a time.

mod block;
mod board;
mod count;
mod join;
mod kernels;
mod parallel;
mod quarters;
mod splits;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use board::{Board, MAX_SIZE};

/// Smaller boards are done in a few milliseconds, which threads would barely shorten.
const SMALLEST_THREADED_SIZE: u32 = 15;

/// Each thread has buffers of its own, so this bounds the memory on a machine with many cores.
const MOST_DEFAULT_THREADS: NonZeroUsize = NonZeroUsize::new(16).unwrap();

const USAGE: &str = "usage: echo N | quadrants [--threads COUNT] [--portable]";

/// What the command line asks for.
#[derive(Default)]
struct Options {
    threads: Option<NonZeroUsize>,
    portable: bool,
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("quadrants: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), String> {
    let options = parse_options()?;
    let board = read_board()?;
    writeln!(io::stdout(), "{}", solve(board, &options))
        .map_err(|error| format!("cannot write the answer: {error}"))
}

fn parse_options() -> Result<Options, String> {
    let mut options = Options::default();
    let mut arguments = std::env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        if argument == "--portable" {
            options.portable = true;
        } else if argument == "--threads" {
            let threads = arguments.next().and_then(|n| n.to_str()?.parse().ok());
            options.threads = Some(threads.ok_or("--threads needs a number, 1 or more")?);
        } else {
            return Err(format!("unknown argument {argument:?}; {USAGE}"));
        }
    }
    Ok(options)
}

fn read_board() -> Result<Board, String> {
    let mut input = String::new();
    io::stdin()
        .read_line(&mut input)
        .map_err(|error| format!("cannot read the board size: {error}"))?;
    // PowerShell may put a byte order mark in front of piped text.
    let size = input.trim_start_matches('\u{feff}').trim();
    let board = size.parse().ok().and_then(Board::new);
    board.ok_or_else(|| format!("the input must be one board size, from 1 to {MAX_SIZE}"))
}

fn solve(board: Board, options: &Options) -> u64 {
    let threads = options.threads.unwrap_or_else(|| useful_threads(board));
    if options.portable {
        return count::solutions(board, kernels::Portable, threads);
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = kernels::Avx2::detect() {
        return count::solutions(board, avx2, threads);
    }
    count::solutions(board, kernels::Portable, threads)
}

fn useful_threads(board: Board) -> NonZeroUsize {
    if board.size() < SMALLEST_THREADED_SIZE {
        return NonZeroUsize::MIN;
    }
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    cores.min(MOST_DEFAULT_THREADS)
}
