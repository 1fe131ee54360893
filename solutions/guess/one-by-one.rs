//! Tries 1, 2, 3 and so on. That is enough for the small subtask, and runs out of guesses on the large.

fn main() {
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    let n: i64 = lines.next().unwrap().trim().parse().unwrap();
    for guess in 1..=n {
        println!("{guess}");
        if lines.next().unwrap().trim() == "correct" {
            return;
        }
    }
}
