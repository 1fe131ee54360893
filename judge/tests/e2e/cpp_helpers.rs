//! C++ helpers: their quick build, their bundles, their precompiled header, and what the member sees while they compile.

use crate::has;
use crate::support::Study;

/// Stands in for testlib.h.
fn header(answer: u32) -> String {
    format!("#ifndef GUARD\n#define GUARD\n#include <cstdio>\nconst int ANSWER = {answer};\n#endif\n")
}

fn printing(value: &str) -> String {
    format!("#include \"testlib.h\"\nint main() {{ std::printf(\"%d\\n\", {value}); }}")
}

/// Case N gets its input from `p/N.cpp`, and must print it. Each generator comes with the input that it should give.
fn study_of_generators(generators: &[(&str, &str)]) -> Study {
    let mut problem = String::new();
    for (number, (_, input)) in generators.iter().enumerate() {
        problem += &format!("[[case]]\ninput_generator = 'p/{number}.cpp'\noutput = '{input}'\n");
    }
    let study = Study::new(&problem);
    for (number, (source, _)) in generators.iter().enumerate() {
        study.write(&format!("testcases/p/{number}.cpp"), source);
    }
    study.write("testcases/p/testlib.h", header(92)).solutions(&[(
        "echo.c",
        "#include <stdio.h>\nint main() { for (int c; (c = getchar()) != EOF;) putchar(c); }",
    )]);
    study
}

/// A generator that prints `value`, with these lines before its `main`.
fn declaring(lines: &str, value: &str) -> String {
    printing(value).replace("int main", &format!("{lines}\nint main"))
}

/// The builds of helpers that a run announced, such as `0.cpp, 1.cpp` for a bundle.
fn compiled(stderr: &str) -> Vec<String> {
    let builds = stderr.lines().filter_map(|line| line.strip_prefix("Compiling testcases/p/"));
    builds.map(|names| names.replace("testcases/p/", "")).collect()
}

#[test]
fn helpers_in_a_bundle_do_what_they_do_alone() {
    if !has(&["g++"]) {
        return;
    }
    let own_pow = "#include <cmath>\nusing namespace std;\nint pow(int, int) { return -1; }";
    let with_arguments =
        "#include \"testlib.h\"\nint main(int argc, char* argv[]) { std::printf(\"%d\", argc); }";
    let study = study_of_generators(&[
        (&declaring("const int STEP = 1; int mine() { return ANSWER + STEP; }", "mine()"), "93"),
        (&declaring("const int STEP = 2; int mine() { return ANSWER + STEP; }", "mine()"), "94"),
        (with_arguments, "1"),
        (&declaring(own_pow, "int(pow(9.0, 0.5))"), "3"),
        (&declaring("consteval int mine() { return 5; }", "mine()"), "5"),
        (&declaring("int early = std::printf(\"7\");", "early"), "71"),
    ]);
    let run = study.json(&["--jobs", "1"]).gives("echo.c", "AC", "");
    assert_eq!(compiled(&run.stderr), ["0.cpp, 1.cpp, 2.cpp, 3.cpp, 4.cpp", "3.cpp", "4.cpp", "5.cpp"]);

    study.write("testcases/p/0.cpp", printing("0"));
    let run = study.json(&["--all-cases"]);
    assert_eq!(run.case_verdicts("echo.c"), "WA AC AC AC AC AC");
    assert_eq!(compiled(&run.stderr), ["0.cpp"]);
}

#[test]
fn a_mistake_in_a_bundled_helper_is_reported_with_its_own_file_and_line() {
    if !has(&["g++"]) {
        return;
    }
    let asserting = declaring("#include <cassert>\nint mine() { assert(ANSWER == 1); return 1; }", "mine()");
    let study = study_of_generators(&[(&printing("ANSWER"), "92"), (&asserting, "1")]);
    let run = study.json(&[]);
    assert_eq!(compiled(&run.stderr), ["0.cpp, 1.cpp"]);
    let said = run.gives("echo.c", "JE", "testcases/p/1.cpp").solution("echo.c").to_string();
    assert!(said.contains("ANSWER == 1") && !said.contains("helper_"), "{said}");

    let study = study_of_generators(&[(&printing("ANSWER"), "92"), (&printing("missing"), "1")]);
    study.json(&[]).gives("echo.c", "JE", "testcases/p/1.cpp:2");
}

#[test]
fn an_archives_checker_shares_its_build_with_the_other_helpers() {
    if !has(&["g++"]) {
        return;
    }
    let study = Study::new(
        "checker = 'p/check.cpp'\nvalidator = 'p/valid.cpp'\nreference = 'p/answer.cpp'\n\
        [[case]]\ninput = '8'\noutput = '92'\n[[case]]\ninput = '9'",
    );
    study.write("testcases/p/CREDITS.md", "[testcase-ac](https://github.com/testcase-ac/testcase-ac)");
    for helper in ["check", "valid"] {
        study.write(&format!("testcases/p/{helper}.cpp"), "#include \"testlib.h\"\nint main() {}");
    }
    study.write("testcases/p/testlib.h", header(92)).write("testcases/p/answer.cpp", printing("ANSWER"));
    let run = study.solutions(&[("a.act", "print 92")]).json(&[]).gives("a.act", "AC", "");
    assert_eq!(compiled(&run.stderr), ["check.cpp, valid.cpp", "answer.cpp"]);
}

#[test]
fn a_helper_gets_only_the_standard_headers_that_it_names() {
    if !has(&["g++"]) {
        return;
    }
    let source = "#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n\
        #if defined(_GLIBCXX_VALARRAY) || defined(_LIBCPP_VALARRAY)\nputs(\"all headers\");\n#endif\n\
        priority_queue<long long> q; q.push(abs(-5000000000LL)); cout << setw(3) << q.top() << ' ' << abs(-0.5); }";
    study_of_generators(&[(source, "5000000000 0.5")]).json(&[]).gives("echo.c", "AC", "");
}

#[test]
fn written_cases_are_tried_before_the_helpers_are_compiled() {
    if !has(&["g++"]) {
        return;
    }
    let study =
        Study::new("reference = 'p/answer.cpp'\n[[case]]\ninput = '8'\noutput = '92'\n[[case]]\ninput = '9'");
    study.write("testcases/p/testlib.h", header(92)).write("testcases/p/answer.cpp", printing("ANSWER"));
    let broken = study.solutions(&[("a.c", "no C")]).json(&[]).gives("a.c", "CE", "");
    assert!(!broken.stderr.contains("answer.cpp"), "{}", broken.stderr);

    let first = study.solutions(&[("right.act", "print 92"), ("wrong.act", "print 91")]).json(&[]);
    let (early, _) = first.stderr.split_once("Compiling testcases/p/answer.cpp").unwrap();
    assert!(early.contains("right.act (p) passes 1 written case."), "{early}");
    assert!(early.contains("wrong.act (p) gets WA on case "), "{early}");
    assert_eq!(first.case_verdicts("right.act"), "AC AC");
    assert!(!study.json(&[]).stderr.contains("So far"));
}

#[test]
fn a_helper_that_needs_more_than_the_quick_build_gets_it() {
    if !has(&["g++"]) {
        return;
    }
    let references = [
        "#include <cstdio>\nconsteval int answer() { return 92; }\nint main() { std::printf(\"%d\", answer()); }",
        "#include <cstdio>\nint main() { std::printf(\"%d\", __cplusplus > 201703 ? 92 : 17); }",
        "#include <valarray>\n#include <cstdio>\nint main() { std::printf(\"%d\", std::valarray<int>(46, 2).sum()); }",
        "#include <bits/stdc++.h>\nint main() { std::cout << std::valarray<int>(46, 2).sum(); }",
    ];
    let study = Study::new("reference = 'p/answer.cpp'\n[[case]]\ninput = '8'");
    for reference in references {
        study.write("testcases/p/answer.cpp", reference).solutions(&[("a.act", "print 92")]);
        study.json(&[]).gives("a.act", "AC", "");
    }
}

#[test]
fn many_helpers_share_a_precompiled_header_until_its_text_changes() {
    if !has(&["g++"]) {
        return;
    }
    // The macro keeps them out of a bundle.
    let generator = printing("ANSWER") + "\n#define ALONE";
    let study = study_of_generators(&[(generator.as_str(), "92"); 10]);
    study.write("testcases/p/testlib.h", header(92)).json(&["--jobs", "1"]).gives("echo.c", "AC", "");
    let precompiled = |folder: &str| {
        let entries = walkdir::WalkDir::new(study.work().join(folder)).into_iter().flatten();
        entries.filter(|entry| entry.file_name() == "testlib.h.gch").count()
    };
    let version = std::process::Command::new("g++").arg("--version").output().unwrap().stdout;
    let is_gcc = String::from_utf8_lossy(&version).contains("Free Software Foundation");
    assert_eq!((precompiled("headers"), precompiled("build")), (usize::from(is_gcc), 0));
    study.write("testcases/p/testlib.h", header(91)).json(&[]).gives("echo.c", "WA", "got 91");
}
