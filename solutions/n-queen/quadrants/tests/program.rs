//! Runs the program as a user would.

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Where AVX2 is missing, the first of these is portable too.
const BOTH_PATHS: [&[&str]; 2] = [&[], &["--portable"]];

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_quadrants"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A program that refuses its arguments may be gone before its input is written.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn assert_prints(arguments: &[&str], input: &str, expected: u64) {
    let output = run(arguments, input.as_bytes());
    assert!(output.status.success(), "{input:?}: {output:?}");
    let printed = String::from_utf8_lossy(&output.stdout);
    assert_eq!(printed, format!("{expected}\n"), "{input:?} {arguments:?}");
}

fn assert_refuses(arguments: &[&str], input: &[u8]) {
    let output = run(arguments, input);
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(output.stdout.is_empty());
    assert_eq!(String::from_utf8_lossy(&output.stderr).lines().count(), 1);
}

/// Row-by-row backtracking, with no symmetry. `taken` marks columns and both kinds of diagonal.
fn backtrack(size: usize, row: usize, taken: &mut [[bool; 32]; 3]) -> u64 {
    if row == size {
        return 1;
    }
    let mut count = 0;
    for column in 0..size {
        let (rising, falling) = (row + column, size + row - column);
        if !(taken[0][column] || taken[1][rising] || taken[2][falling]) {
            (taken[0][column], taken[1][rising], taken[2][falling]) = (true, true, true);
            count += backtrack(size, row + 1, taken);
            (taken[0][column], taken[1][rising], taken[2][falling]) = (false, false, false);
        }
    }
    count
}

#[test]
fn both_paths_agree_with_backtracking() {
    for size in 1..=13 {
        let expected = backtrack(size, 0, &mut [[false; 32]; 3]);
        for arguments in BOTH_PATHS {
            assert_prints(arguments, &size.to_string(), expected);
        }
    }
}

#[test]
fn both_paths_give_the_known_answers_for_larger_boards() {
    for arguments in BOTH_PATHS {
        assert_prints(arguments, "14", 365_596);
        assert_prints(arguments, "15", 2_279_184);
    }
}

#[test]
fn the_number_of_threads_does_not_change_the_answer() {
    for threads in ["1", "2", "5"] {
        for (size, expected) in [("1", 1), ("10", 724), ("11", 2680)] {
            assert_prints(&["--threads", threads], size, expected);
        }
    }
}

#[test]
fn reads_a_size_however_the_shell_sends_it() {
    for input in ["8\n", " 8 \r\n", "\u{feff}8\r\n"] {
        assert_prints(&[], input, 92);
    }
}

#[test]
fn refuses_what_is_no_board_size() {
    for input in ["", "0", "-1", "21", "99999999999", "eight", "8 8", "8.0"] {
        assert_refuses(&[], input.as_bytes());
    }
    assert_refuses(&[], b"\xff\n");
}

#[test]
fn refuses_bad_arguments() {
    assert_refuses(&["8"], b"8");
    assert_refuses(&["--threads"], b"8");
    assert_refuses(&["--threads", "0"], b"8");
}
