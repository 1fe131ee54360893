//! Run as `interactor INPUT TOUT ANSWER`, with its stdin and stdout joined to the solution's.
//! It exits with 0 to accept, and with 1 and a reason on stderr to reject.

use std::process::ExitCode;

const MOST_GUESSES: usize = 30;

fn main() -> ExitCode {
    let path = std::env::args().nth(1).expect("the input's path");
    let input = std::fs::read_to_string(path).expect("a readable input");
    let numbers: Vec<i64> = input
        .split_whitespace()
        .map(|word| word.parse().expect("a number"))
        .collect();
    match play(numbers[0], numbers[1]) {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("{reason}");
            ExitCode::FAILURE
        }
    }
}

fn play(n: i64, secret: i64) -> Result<(), String> {
    // `println!` flushes each line.
    println!("{n}");
    let mut lines = std::io::stdin().lines();
    for _ in 0..MOST_GUESSES {
        let Some(Ok(line)) = lines.next() else {
            return Err("the solution ended without finding the number".to_owned());
        };
        let guess = line
            .trim()
            .parse()
            .ok()
            .filter(|guess| (1..=n).contains(guess));
        let guess: i64 = guess.ok_or(format!("`{line}` is not a number from 1 to {n}"))?;
        if guess == secret {
            println!("correct");
            return Ok(());
        }
        println!("{}", if guess < secret { "up" } else { "down" });
    }
    Err(format!("{MOST_GUESSES} guesses did not find {secret}"))
}
