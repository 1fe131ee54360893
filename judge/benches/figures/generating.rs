//! What drawing and checking an input costs.

use std::process::Stdio;

use crate::trust::peak_of;
use crate::{race, study, with_each_build};

/// Start to exit: `judge generate --largest`, then `judge check` of that input as a written case.
pub fn drawing() {
    let shapes = [
        ("integers", 1_000_000, "n\\na[n]", "|a| ≤ 10^9"),
        ("edges of a tree", 200_000, "n\\nrepeat n-1: u v", "(u, v) is a tree on n"),
        ("edges of a simple graph", 200_000, "n m\\nrepeat m: u v", "m = n\\n(u, v) is a simple graph on n"),
    ];
    for (name, most, format, more) in shapes {
        for count in [most / 10, most] {
            let study =
                study(&format!("input_format = \"{format}\"\nconstraints = \"3 ≤ n ≤ {count}\\n{more}\""));
            let generate = ["generate", "p", "--largest"];
            study.write("testcases/p/1.in", study.judge(&generate).exits(0).stdout);
            with_each_build(study, &|study, build| {
                let drawing = race(5, &[&|| drop(study.judge(&generate).exits(0))])[0];
                let peak = peak_of(study.command(&generate).stdout(Stdio::null()));
                let checking = race(5, &[&|| drop(study.judge(&["check"]).exits(0))])[0];
                println!(
                    "{build} {count:9} {name:24} drawn in {drawing:.2} s and {peak:3.0} MB, checked in {checking:.2} s"
                );
            });
        }
    }
}
