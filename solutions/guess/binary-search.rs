//! Each guess halves the range that is left, so 30 of them cover 2^30 - 1 numbers.

fn main() {
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    let n: i64 = lines.next().unwrap().trim().parse().unwrap();
    let (mut low, mut high) = (1, n);
    loop {
        let middle = (low + high) / 2;
        // `println!` flushes each line. Behind a `BufWriter`, the interactor would wait for ever.
        println!("{middle}");
        match lines.next().unwrap().trim() {
            "up" => low = middle + 1,
            "down" => high = middle - 1,
            _ => return,
        }
    }
}
