//! `judge import` of problem folders in the format of the archive testcase-ac.

use crate::has;
use crate::support::{Run, Study};

const FOLDER: &str = "../ac/testcase/boj/4242";
const METADATA: &str = "title: 따라 하기\nexternalLink: https://www.acmicpc.net/problem/4242\n\
    timeLimitMs: 500\nmemoryLimitMb: 64\nauthors:\n  correct_a.act: <b>누군가</b>\n";
const SAMPLE: [(&str, &str); 2] = [("sample_1.in", "1\n"), ("sample_1.out", "1\n")];

/// An empty study, and beside it an archive whose one problem has these files.
fn archive(metadata: &str, files: &[(&str, &str)]) -> Study {
    let study = Study::empty();
    study.write("../ac/LICENSE", "the archive's terms");
    study.write("../ac/third_party/testlib/LICENSE", "testlib's terms");
    study.write("../ac/third_party/testlib/testlib.h", "#include <cstdio>\n");
    for (name, content) in [&[("metadata.yaml", metadata)], files].concat() {
        study.write(&format!("{FOLDER}/{name}"), content);
    }
    study
}

fn import(study: &Study) -> Run {
    study.judge(&["import", FOLDER])
}

fn problem_file(study: &Study) -> toml::Table {
    study.read("testcases/4242.toml").parse().unwrap()
}

#[test]
fn every_kind_of_case_is_carried_over_and_judged() {
    let study = archive(
        METADATA,
        &[
            ("sample_1.in", "1\u{A0}2\n"),
            ("sample_1.out", "1 2\n"),
            ("additional_10.in", "4\n"),
            ("additional_2.in", "3\n"),
            ("testcase_a.in.txt", "5\n"),
            ("testcase_a.out.txt", "5\n"),
            ("testcase_b.txt", "6\n"),
            ("singlegen_big.act", "print 7"),
            ("singlegen_big.act.out", "7\n"),
            ("generator_a.act", "argument 0"),
            ("generator_b.act", "print 8"),
            ("correct_0.cs", ""),
            ("correct_a.act", "echo"),
            ("rejected_a.act", ""),
        ],
    );
    assert_eq!(import(&study).exits(0).stderr, "");
    let expected = "title = '따라 하기'\nurl = 'https://www.acmicpc.net/problem/4242'\n\
        time_limit = '500ms'\nmemory_limit = '64MB'\noutput_limit = '80MB'\nreference = '4242/correct_a.act'\n\
        generator = ['4242/generator_a.act', '4242/generator_b.act']\ngenerator_args = ['{seed}']\n\
        generated_cases = 30\ncase = [\n\
        { name = 'sample_1', input = '1 2', output = '1 2' },\n\
        { name = 'additional_2', input = '3' },\n{ name = 'additional_10', input = '4' },\n\
        { name = 'testcase_a', input = '5', output = '5' },\n{ name = 'testcase_b', input = '6' },\n\
        { name = 'singlegen_big', input_generator = '4242/singlegen_big.act', \
        output_file = '4242/singlegen_big.act.out' }]";
    assert_eq!(Ok(problem_file(&study)), expected.parse());
    assert_eq!(study.read("testcases/4242/LICENSE"), "the archive's terms");
    let credits = study.read("testcases/4242/CREDITS.md");
    assert!(
        credits.contains("testcase/boj/4242") && credits.contains(r"- correct\_a.act: \<b\>누군가\</b\>")
    );

    study.write("solutions/4242/right.act", "echo").write("solutions/4242/wrong.act", "print 1 2");
    let run = study.json(&[]).exits(1).gives("right.act", "AC", "").gives("wrong.act", "WA", "");
    assert!(run.case_verdicts("right.act").split(' ').count() > 6);
}

#[test]
fn the_checker_and_validator_get_testlib_and_its_licence() {
    let checker = "#include \"testlib.h\"\nint main(int, char** files) {\n    int n = 0;\n    \
        std::fscanf(std::fopen(files[2], \"r\"), \"%d\", &n);\n    return n % 2;\n}\n";
    let programs = [("checker.cpp", checker), ("validator.cpp", "int main() {}"), ("additional_1.in", "1\n")];
    let study = archive(&format!("{METADATA}isSpecialJudge: true"), &programs);
    import(&study).exits(0);
    assert_eq!(problem_file(&study)["validator"].as_str(), Some("4242/validator.cpp"));
    assert_eq!(study.read("testcases/4242/LICENSE-testlib"), "testlib's terms");
    if has(&["g++"]) {
        study.write("solutions/even.act", "print 4").write("solutions/odd.act", "print 3");
        study.json(&[]).gives("even.act", "AC", "").gives("odd.act", "WA", "");
    }
    std::fs::rename(study.root.join(FOLDER), study.beside("alone")).unwrap();
    study
        .judge(&["import", "../alone"])
        .exits(2)
        .says(&["checker.cpp includes testlib.h, which was not found"]);
    study
        .write("../alone/testlib.h", "")
        .judge(&["import", "../alone"])
        .exits(0)
        .says(&["LICENSE was not found"]);
}

#[test]
fn the_checker_gets_trimmed_texts_even_in_a_problem_without_the_keys_for_that() {
    if !has(&["python3"]) {
        return;
    }
    let study =
        archive(METADATA, &[("sample_1.in", "1\n"), ("sample_1.out", " a \nb\n"), ("checker.cpp", "")]);
    import(&study).exits(0);
    let checker =
        "import sys\nsys.exit(0 if all(open(f, newline='').read() == ' a\\nb' for f in sys.argv[2:]) else 2)";
    study.write("testcases/4242/checker.py", checker).write("solutions/4242/a.py", "print(' a \\t\\nb \\n')");
    let imported = study.read("testcases/4242.toml").replace("checker.cpp", "checker.py");
    let without_keys = imported.replace("checker_trim = true\n", "").replace("output_limit = \"80MB\"\n", "");
    assert_eq!(imported.lines().count() - without_keys.lines().count(), 2);
    for (file, verdict) in
        [(&imported, "AC"), (&without_keys, "AC"), (&imported.replace("true", "false"), "PE")]
    {
        study.write("testcases/4242.toml", file).json(&[]).gives("a.py", verdict, "");
    }
    std::fs::remove_file(study.root.join("testcases/4242/CREDITS.md")).unwrap();
    study.write("testcases/4242.toml", without_keys).json(&[]).gives("a.py", "PE", "");
}

#[test]
fn leading_spaces_of_an_answer_count_with_or_without_input() {
    let picture = [("sample_1.in", "2\n"), ("sample_1.out", " *\n**\n")];
    let output_only = format!("{METADATA}outputOnly: true");
    for study in
        [archive(METADATA, &picture), archive(&output_only, &[("correct.act", "bytes 20 2a 0a 2a 2a")])]
    {
        import(&study).exits(0).says(&["with 1 case"]);
        study.write("solutions/flat.act", "print *; print **").json(&[]).gives("flat.act", "PE", "");
    }
}

#[test]
fn a_problem_with_only_a_generator_is_not_said_to_have_no_cases() {
    let study = archive(METADATA, &[("generator_a.act", "argument 0"), ("correct_a.act", "echo")]);
    import(&study).exits(0).says(&["no written case. Its cases are generated"]);
}

#[test]
fn without_a_reference_only_written_answers_count() {
    let others =
        [("additional_1.in", "2\n"), ("singlegen_a.act", "print 3"), ("correct_a.cs", ""), ("notes.txt", "")];
    let study = archive(&METADATA.replace("500", "0"), &[&SAMPLE[..], &others].concat());
    import(&study).exits(0).says(&[
        "with 3 cases",
        "no usable reference",
        "correct_a.cs, because",
        "not carried over: notes.txt",
        "gives no `timeLimitMs`",
    ]);
    // An input without an answer can still show a crash.
    if has(&["python3"]) {
        study.write("solutions/4242/a.py", "n = int(input())\nprint(n // (n < 3))");
        assert_eq!(study.json(&[]).case_verdicts("a.py"), "AC SKIP RE");
    }
    // A checker that reads the answer is not asked where there is none.
    if has(&["g++"]) {
        let checker = "#include <cstdio>\nint main(int, char** files) {\n    \
            std::FILE* ans = std::fopen(files[3], \"r\");\n    return std::fgetc(ans) == EOF ? 3 : 0;\n}\n";
        let study = archive(METADATA, &[&SAMPLE[..], &others, &[("checker.cpp", checker)]].concat());
        import(&study).exits(0);
        assert_eq!(
            study.write("solutions/4242/a.act", "echo").json(&[]).case_verdicts("a.act"),
            "AC SKIP SKIP"
        );
    }
}

#[test]
fn add_takes_the_number_of_another_sites_problem_from_the_archive_only_with_its_address() {
    let study = archive(METADATA, &SAMPLE);
    study.write("judge.toml", study.read("judge.toml") + "\n[study]\narchive = '../ac'\n");
    study.write("testcases/programmers-4242.toml", "untested = true");
    study.judge(&["add", "4242"]).exits(2).says(&["programmers-4242.toml exists already", "--url"]);
    study
        .judge(&["add", "4242", "--url", "https://www.acmicpc.net/problem/4242"])
        .exits(0)
        .says(&["from the archive"]);
}

#[test]
fn another_contests_problem_is_named_by_its_place_and_gets_no_bonus() {
    let study = archive("", &[]);
    let metadata = "externalLink: https://example.com/2020\ntimeLimitMs: 5000";
    for (name, content) in [&SAMPLE[..], &[("metadata.yaml", metadata)]].concat() {
        study.write(&format!("../ac/testcase/koi/2020/mid/1/{name}"), content);
    }
    study.judge(&["import", "../ac/testcase/koi/2020/mid/1"]).exits(0);
    let file = study.read("testcases/koi-2020-mid-1.toml");
    assert!(
        file.contains("language_bonus = false") && file.contains("helper_time_limit = \"17s\""),
        "{file}"
    );
}

#[test]
fn what_would_be_judged_wrongly_is_named_and_not_imported() {
    let reference = [("correct_a.act", "echo")];
    for (more, files, cause) in [
        ("isSpecialJudge: true", &SAMPLE[..], "no checker.cpp"),
        ("isSpecialJudge: maybe", &SAMPLE, "`isSpecialJudge` must be true or false"),
        ("", &reference, "no case that can be judged"),
        ("outputOnly: true", &[], "no case that can be judged"),
        ("", &[("checker.cpp", "int main() { registerInteraction(); }")], "problem is interactive"),
        ("codes: [", &SAMPLE, "metadata.yaml:"),
    ] {
        let study = archive(&format!("{METADATA}{more}"), files);
        import(&study).exits(2).says(&[cause]);
        assert_eq!(study.root.join("testcases").read_dir().unwrap().count(), 0);
    }
}

#[cfg(unix)]
#[test]
fn links_may_lead_to_other_problems_only() {
    for (target, code) in [("../1/correct.act", 0), ("../../../../private", 2)] {
        let study = archive(METADATA, &SAMPLE);
        study.write("../ac/testcase/boj/1/correct.act", "echo").write("../private", "");
        std::os::unix::fs::symlink(target, study.root.join(FOLDER).join("correct.act")).unwrap();
        import(&study).exits(code);
    }
}
