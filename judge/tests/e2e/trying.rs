//! `judge try` runs one solution on one input, and shows its output as it is.

use std::fs::File;

#[cfg(unix)]
use crate::has;
use crate::support::{ONE_CASE, Run, Study};

#[test]
fn the_output_passes_through_and_the_rest_goes_to_stderr() {
    let study = Study::new(&format!("time_limit = '200ms'\n{ONE_CASE}"));
    study.solutions(&[
        ("a.act", "log my note; bytes 1b 41; echo"),
        ("crash.act", "print 1; index 9"),
        ("slow.act", "spin"),
        ("broken.rs", "fn main() {"),
    ]);
    study.write("../input.txt", "\u{FEFF}1 2\r\n");
    let piped =
        Run::of(study.command(&["try", "a.act"]).stdin(File::open(study.beside("input.txt")).unwrap()));
    for run in [
        piped,
        study.judge(&["try", "a.act", "--input", "1 2"]),
        study.judge(&["try", "p/a.act", "--input-file", "../input.txt"]),
    ] {
        assert_eq!(run.exits(0).says(&["my note Time", "ms, memory"]).stdout, "\u{1B}A1 2\n");
    }
    assert_eq!(study.judge(&["try", "crash.act"]).exits(1).says(&["RE", "index out of range"]).stdout, "1\n");
    study.judge(&["try", "slow.act"]).exits(1).says(&["TLE", "200 ms"]);
    study.judge(&["try", "broken.rs"]).exits(1).says(&["CE", "broken.rs:1"]);
    study.judge(&["try", "p"]).exits(2).says(&["means 4 solutions"]);
    study.judge(&["try", "a.act", "--case", "1"]).exits(1).says(&["expected 92"]);
    study.judge(&["try", "a.act", "--case", "7"]).exits(2).says(&["no case `7`"]);
}

#[test]
fn the_reference_is_asked_about_valid_inputs_and_answers_what_is_saved() {
    let study = Study::new("reference = 'right.act'\ninput_format = 'n'\nconstraints = '1 ≤ n ≤ 50'");
    study.solutions(&[("right.act", "echo"), ("a.act", "from 17 print 0; echo")]);
    study.judge(&["try", "a.act", "--input", "3"]).exits(0).says(&["the reference agrees"]);
    study.judge(&["try", "a.act", "--input", "99", "--save"]).exits(0).says(&[
        "not checked",
        "1 ≤ n ≤ 50",
        "Not saved",
    ]);
    study.judge(&["try", "a.act", "--input", "20", "--save"]).exits(1).says(&[
        "The reference disagrees",
        "expected 20, got 0",
        "Saved as case tried",
    ]);
    assert!(study.read("testcases/p.toml").ends_with("name = \"tried\"\ninput = \"20\"\noutput = \"20\"\n"));
}

#[test]
fn a_file_needs_no_problem_and_no_study() {
    let study = Study::empty();
    study.write("solutions/member/a.act", "echo").write("../away/a.rs", "fn main() { println!(\"퀸\"); }");
    assert_eq!(study.judge(&["try", "solutions/member/a.act", "--input", "5"]).exits(0).stdout, "5\n");
    let mut outside = study.command(&["try", "a.rs"]);
    outside
        .current_dir(study.beside("away"))
        .envs(["XDG_CACHE_HOME", "LOCALAPPDATA"].map(|name| (name, study.beside("cache"))));
    assert_eq!(Run::of(&mut outside).exits(0).stdout, "퀸\n");
    assert_eq!(study.beside("away").read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn at_a_terminal_the_dialogue_is_live_and_typing_is_not_timed() {
    use std::io::{Read, Write};

    use rustix::pty;
    if !has(&["gcc", "cc"]) {
        return;
    }
    let study = Study::new(&format!("time_limit = '100ms'\nreference = 'right.act'\n{ONE_CASE}"));
    let doubling = "#include <stdio.h>\nint main() { int n; while (scanf(\"%d\", &n) == 1 && n) printf(\"twice %d\\n\", 2 * n); }";
    study.solutions(&[("a.c", doubling), ("right.act", "print twice 42")]);
    let mut screen = File::from(pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY).unwrap());
    pty::grantpt(&screen).and_then(|()| pty::unlockpt(&screen)).unwrap();
    let name = pty::ptsname(&screen, Vec::new()).unwrap().into_string().unwrap();
    let terminal = File::options().read(true).write(true).open(name).unwrap();
    let end = || terminal.try_clone().unwrap();
    let mut judge = crate::support::Background(
        study.command(&["try", "a.c"]).stdin(end()).stdout(end()).stderr(end()).spawn().unwrap(),
    );
    let mut shown = Vec::new();
    for (awaited, pause, typed) in
        [("Type the input", 0, "21\n"), ("twice 42", 1500, "0\n"), ("the reference agrees", 0, "")]
    {
        crate::support::wait_until(awaited, || {
            let mut piece = vec![0; rustix::io::ioctl_fionread(&screen).unwrap() as usize];
            screen.read_exact(&mut piece).unwrap();
            shown.extend(piece);
            String::from_utf8_lossy(&shown).contains(awaited)
        });
        // The member thinks for longer than the wall limit, which must not stop the solution.
        std::thread::sleep(std::time::Duration::from_millis(pause));
        screen.write_all(typed.as_bytes()).unwrap();
    }
    assert_eq!(judge.0.wait().unwrap().code(), Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn the_header_is_precompiled_after_the_second_verdict_and_changes_no_build() {
    if !has(&["g++"]) {
        return;
    }
    let study = Study::new(ONE_CASE);
    let headers = || walkdir::WalkDir::new(study.work().join("headers")).into_iter().flatten();
    let source =
        |body: &str| format!("// mine\n#include <bits/stdc++.h>\nint main() {{ std::cout << {body}; }}");
    study.solutions(&[("a.cpp", &source("92"))]).json(&[]).exits(0);
    let left = Vec::from_iter(headers().skip(1).map(|entry| entry.into_path()));
    assert!(matches!(&left[..], [note] if note.extension().unwrap() == "missed"), "{left:?}");
    study.solutions(&[("a.cpp", &source("90 + 2"))]).json(&[]).exits(0);
    let is_ready = || headers().any(|entry| entry.file_name() == "stdc++.h.gch");
    // It is made at a low priority, beside all the other tests.
    assert!((0..3000).any(|_| is_ready() || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        false
    }));
    study.solutions(&[("a.cpp", &source("91")), ("b.cpp", &source("missing"))]);
    study.json(&[]).gives("a.cpp", "WA", "got 91").gives("b.cpp", "CE", "solutions/p/b.cpp:3");
}

#[test]
fn a_file_is_found_by_its_name_and_tried_although_its_problem_has_no_case() {
    let study = Study::new("untested = true");
    study.solutions(&[("kim/풀이.act", "echo")]);
    study.judge(&["try", "풀이.act", "--input", "4242"]).exits(0).says(&["4242"]);
    study.json(&["풀이.act"]).gives("kim/풀이.act", "SKIP", "no case yet");
}

#[test]
fn an_empty_input_is_pointed_out() {
    let study = Study::new("[[case]]\ninput = 1\noutput = 1");
    let mut command = study.solutions(&[("a.act", "echo")]).command(&["try", "a.act"]);
    let run = Run::of(command.stdin(std::process::Stdio::null()));
    assert!(run.stderr.contains("The input is empty. To give one, add --case"), "{}", run.stderr);
}
