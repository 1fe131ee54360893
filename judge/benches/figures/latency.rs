//! From saving a solution to its verdict, beside compiling and running it by hand.

use std::cell::Cell;
use std::process::Command;

use crate::support::wait_until;
use crate::{race, study};

pub const CASES: &str = "[[cases]]\ninput = '1 2'\noutput = '3'\n[[cases]]\ninput = '4 5'\noutput = '9'";
/// File, source, start of a comment, and the commands that compile and run it.
pub const SOLUTIONS: [(&str, &str, &str, &str, &str); 3] = [
    (
        "a.cpp",
        "#include <bits/stdc++.h>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b; }",
        "//",
        "g++ -O2 -std=gnu++17 a.cpp -o ../../a",
        "../../a",
    ),
    ("a.py", "print(sum(map(int, input().split())))", "#", "true", "python3 a.py"),
    (
        "Main.java",
        "public class Main { public static void main(String[] words) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            System.out.println(in.nextInt() + in.nextInt()); } }",
        "//",
        "javac -d ../.. Main.java",
        "java -cp ../.. Main",
    ),
];

pub fn after_an_edit() {
    for (name, source, comment, compile, run) in SOLUTIONS {
        let (study, edits) = (study(CASES), Cell::new(0));
        let judge = || {
            edits.set(edits.get() + 1);
            study.solutions(&[(name, &format!("{source}\n{comment} {}\n", edits.get()))]);
            study.judge(&[]).exits(0);
        };
        let by_hand = || {
            let script = format!("{compile} && echo 1 2 | {run} && echo 4 5 | {run}");
            let mut shell = Command::new("sh");
            shell.args(["-c", &script]).current_dir(study.root.join("solutions/p"));
            assert!(shell.output().unwrap().status.success());
        };
        let first = crate::seconds(&judge);
        if name.ends_with(".cpp") {
            // The second build orders the header.
            judge();
            let has_header = |entry: walkdir::DirEntry| entry.file_name() == "stdc++.h.gch";
            wait_until("it is precompiled", || {
                walkdir::WalkDir::new(&study.root).into_iter().flatten().any(has_header)
            });
        }
        let [judged, manual] = race(9, &[&judge, &by_hand])[..] else { unreachable!() };
        println!(
            "{name:9} first {first:.2} s, then {judged:.2} s; by hand {manual:.2} s; ratio {:.2}",
            judged / manual
        );
    }
}
