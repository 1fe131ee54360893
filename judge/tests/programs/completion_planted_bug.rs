//! N-Queen Completion with a planted bug, for `judge stress` to find.
//!
//! The given queens are checked against each other for a shared row or column, but not for
//! a shared diagonal. No case in the problem file has such a pair, so all of them pass.

use std::io;

/// `columns[row]` is the column of that row's queen, if it has one.
fn fill_from(row: usize, columns: &mut [Option<usize>]) -> bool {
    if row == columns.len() {
        return true;
    }
    if columns[row].is_some() {
        return fill_from(row + 1, columns);
    }
    for column in 1..=columns.len() {
        let attacked = columns.iter().enumerate().any(|(other_row, queen)| {
            queen.is_some_and(|other| other == column || other.abs_diff(column) == other_row.abs_diff(row))
        });
        if !attacked {
            columns[row] = Some(column);
            if fill_from(row + 1, columns) {
                return true;
            }
            columns[row] = None;
        }
    }
    false
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();

    let mut columns = vec![None; numbers[0]];
    let mut given_clash = false;
    for queen in numbers[2..].chunks(2) {
        let (row, column) = (queen[0] - 1, queen[1]);
        // The planted bug: the diagonals are missing from this check.
        given_clash |= columns[row].is_some() || columns.contains(&Some(column));
        columns[row] = Some(column);
    }

    if given_clash || !fill_from(0, &mut columns) {
        println!("-1");
        return;
    }
    let words: Vec<String> = columns.iter().flatten().map(usize::to_string).collect();
    println!("{}", words.join(" "));
}
