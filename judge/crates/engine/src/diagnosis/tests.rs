//! Tests each rule, with each language's hints, on logs and outputs that are written down here.

use super::*;
use judge_languages::built_in::{c, cpp, java, javascript, kotlin, python, rust};
use judge_languages::hints::{CheckedRun, Code};
use judge_values::compare::{Comparison, Mode};

const LINES: Comparison = Comparison {
    mode: Mode::Lines,
    case_sensitive: true,
    absolute_tolerance: None,
    relative_tolerance: None,
};

fn code<'a>(name: &str, source: &'a str) -> Code<'a> {
    let syntax = match name.rsplit('.').next().unwrap() {
        "py" => python::SYNTAX,
        "java" => java::SYNTAX,
        "kt" => kotlin::SYNTAX,
        "js" => javascript::SYNTAX,
        "rs" => rust::SYNTAX,
        "cpp" => cpp::SYNTAX,
        _ => c::SYNTAX,
    };
    Code::new(syntax, vec![(format!("풀이/{name}"), source)])
}

fn outputs<'a>(expected: &'a str, printed: &'a str) -> Outputs<'a> {
    Outputs { expected, printed, rules: LINES, is_returned: false }
}

/// `wanted` is the line, a space, and words of the text; or empty for no diagnosis.
#[track_caller]
fn gives(diagnosis: Option<Diagnosis>, wanted: &str) {
    let found =
        diagnosis.map(|diagnosis| (diagnosis.line.unwrap_or(0).to_string(), diagnosis.text.to_string()));
    let is_right = match (&found, wanted.split_once(' ')) {
        (Some((line, text)), Some((at, words))) => line == at && text.contains(words),
        (found, wanted) => found.is_none() && wanted.is_none(),
    };
    assert!(is_right, "wanted {wanted:?}, found {found:?}");
}

/// Explains the wrong answer `7` for `9` from a checked run. `passes` are the logs of cases that it passes.
fn weigh(code: &Code<'_>, warnings: &str, log: &str, differs: bool, passes: &[&str]) -> Option<Diagnosis> {
    let run = CheckedRun { log: log.to_owned(), output: Some("7".to_owned()), differs };
    let checked = CheckedReport { code, warnings, run: &run, input: "3 4", outputs: Some(outputs("9", "7")) };
    checked.of_failure(&mut || passes.iter().map(|&log| log.to_owned()).collect())
}

#[test]
fn a_report_points_at_the_members_frame_and_never_at_a_library_or_a_driver() {
    let code = code("queue.cpp", "int f() {\n  return v[i];\n}\nchar word[5], s[2];\n");
    let frames = "==1==ERROR: AddressSanitizer: ABRT on unknown address\n    #0 0x1 in abort stdlib/abort.c:1\n    \
        #1 0x2 in at /usr/include/c++/12/queue.cpp:3\n    #2 0x3 in f() /tmp/a b/풀이/queue.cpp:2\n    #3 0x4 in main judge_main.cpp:1\n";
    for (words, wanted) in [
        (
            "Error: attempt to subscript container with out-of-bounds index -1, but \ncontainer only holds 5 elements.\n",
            "2 index -1, which is out of range for 5 elements (0 to 4)",
        ),
        (
            "terminate called after throwing an instance of 'std::out_of_range'\n  what():  __n (which is 9) >= this->size() (which is 0)\n",
            "2 index 9, which is out of range: the container is empty",
        ),
        ("stl_stack.h:234: top(): Assertion '!this->empty()' failed.\n", "2 empty container"),
        ("a: 풀이/queue.cpp:2: int f(): Assertion `!empty()' failed.\n", "2 stopped on this line"),
        ("Error: attempt to increment a singular iterator.\n", "2 changed meanwhile"),
        ("Error: comparison doesn't meet irreflexive requirements, assert(!(a < a)).\n", "2 not `<=`"),
        ("my own debug line\n", ""),
    ] {
        gives(weigh(&code, "", &format!("{words}{frames}"), false, &[]), wanted);
    }
    // Without a sanitizer the library still speaks, but nobody tells the line.
    gives(
        weigh(&code, "", "Error: attempt to access an element in an empty container.\n", false, &[]),
        "0 empty container",
    );
    let leak = "==1==ERROR: LeakSanitizer: detected memory leaks\n    #1 0x3 in f() 풀이/queue.cpp:2\n";
    gives(weigh(&code, "", leak, false, &[]), "");
    let written = "==1==ERROR: AddressSanitizer: stack-buffer-overflow on address\nWRITE of size 9\n    #0 0x1 in f 풀이/queue.cpp:2:7\n\n    \
        #0 0x1 in f 풀이/queue.cpp:1\n    [32, 37) 'word' (line 1) <== Memory access at offset 37 overflows this variable\n";
    gives(weigh(&code, "", written, false, &[]), "2 It wrote outside `word`");
    let between = "==1==ERROR: AddressSanitizer: global-buffer-overflow on address\nREAD of size 1\n    #0 0x1 in f 풀이/queue.cpp:2\n\n\
        0x9 is located 54 bytes to the left of global variable 'next' defined in 'a'\n0x9 is located 0 bytes to the right of global variable 's' defined in 'a'\n";
    gives(weigh(&code, "", between, false, &[]), "2 It read outside `s`");
}

#[test]
fn a_neighbour_is_named_only_if_the_source_confirms_it() {
    let code = code("a.c", "int n, b[8][8], c[4];\np[r - 1][0] = n;\nb[0][k] = 1;\nscanf(\"%lld\", &n);\n");
    let local = |start, end, name, offset| {
        format!(
            "[{start}, {end}) '{name}' (line 1) <== Memory access at offset {offset} overflows this variable"
        )
    };
    let global = |bytes, side, name| {
        format!("0x9 is located {bytes} bytes {side} global variable '{name}' defined in 'a'")
    };
    for (line, beside, wanted) in [
        (2, local(48, 52, "n", 32), "2 outside an array"),
        (2, local(48, 52, "n", 52), "2 outside an array"),
        (2, local(48, 64, "c", 80), "2 outside an array"),
        (2, local(48, 64, "c", 64), "2 outside `c`"),
        (3, local(64, 320, "b", 400), "3 outside `b`"),
        (4, local(48, 52, "n", 48), "4 outside `n`"),
        (2, global(28, "after", "c") + "\n" + &global(4, "before", "b"), "2 outside `b`"),
        (2, global(16, "to the right of", "c"), "2 outside an array"),
    ] {
        let log = format!(
            "==1==ERROR: AddressSanitizer: stack-buffer-overflow\n    #0 0x1 in f 풀이/a.c:{line}\n\n{beside}\n"
        );
        gives(weigh(&code, "", &log, false, &[]), wanted);
    }
}

#[test]
fn a_crash_adds_only_its_line_to_the_verdicts_message() {
    let python = code("a.py", "a = []\nprint(a[0])\n");
    let news = |error: &str| {
        let log = format!("  File \"풀이/a.py\", line 2, in f\n{error}\n");
        of_crash(&python, &log).unwrap().news.map(|news| news.to_string())
    };
    assert_eq!(news("IndexError: list index out of range").unwrap(), "2 | print(a[0])");
    assert_eq!(news("IndexError: pop from empty list"), None);
}

#[test]
fn a_long_word_is_cited_at_its_difference() {
    let with = |middle: &str| format!("{0}{middle}{0}", "ab".repeat(99));
    gives(of_output(&code("a.py", ""), outputs(&with("xyz"), &with("xYz")), ""), "0 abxYzab");
}

#[test]
fn an_overflow_is_the_diagnosis_unless_it_is_meant_or_also_occurs_in_a_pass() {
    let code = code(
        "a.c",
        "#define P 131\nh = h * P + c;\nr = r * x % M;\nif (a * b > c) k++;\nn = n * 10 + d;\nh *= 0x1F1;\nh *= 1'009;\n",
    );
    let at = |line| {
        format!(
            "풀이/a.c:{line}:5: runtime error: signed integer overflow: 99999 * 99999 cannot be represented in type 'int'\n"
        )
    };
    for meant in [2, 6, 7] {
        gives(weigh(&code, "", &at(meant), false, &[]), "");
    }
    gives(weigh(&code, "", &(at(2) + &at(3)), false, &[&at(2)]), "3 99999 * 99999 does not fit in `int`");
    gives(weigh(&code, "", &at(4), false, &[&at(4)]), "");
    gives(weigh(&code, "", &at(4), true, &[&at(4)]), "4 `long long`");
    gives(weigh(&code, "", &at(5).replace("'int'", "'long int'"), false, &[]), "5 Even 64 bits");
}

#[test]
fn a_warning_is_the_diagnosis_only_with_evidence() {
    let source = "int f(int n) {\n  if (n) return 1;\n}\nint main() {\n  int n, best;\n  int seen[9];\n  scanf(\"%d\", &n);\n  \
        printf(\"%d\", best + f(n));\n  seen[n]++;\n}\n";
    let code = code("a.c", source);
    let at = |line, words| format!("풀이/a.c:{line}:3: warning: {words}\n");
    let format = |wanted, given| {
        format!(
            "format ‘%d’ expects argument of type ‘{wanted}’, but argument 2 has type ‘{given}’ [-Wformat=]"
        )
    };
    for (line, words, differs, wanted) in [
        (8, "‘best’ may be used uninitialized [-Wmaybe-uninitialized]".to_owned(), false, ""),
        (
            8,
            "‘best’ may be used uninitialized [-Wmaybe-uninitialized]".to_owned(),
            true,
            "5 `best` is uninitialised: line 8",
        ),
        (8, "variable 'best' is uninitialized when used here [-Wuninitialized]".to_owned(), true, "5 `best`"),
        (7, "ignoring return value of ‘scanf’ [-Wunused-result]".to_owned(), false, ""),
        (
            7,
            "ignoring return value of ‘scanf’ [-Wunused-result]".to_owned(),
            true,
            "6 `seen` is uninitialised: line 9",
        ),
        (3, "control reaches end of non-void function [-Wreturn-type]".to_owned(), false, ""),
        (7, format("int *", "int"), false, "7 Put `&`"),
        (7, format("float *", "double *"), false, "7 Write `%lf` for `double`"),
        (7, format("int *", "long long int *"), false, ""),
        (7, format("int *", "long long int *"), true, "7 Write `%lld`"),
        (7, format("char *", "char (*)[9]"), false, ""),
        (7, "too many arguments for format [-Wformat-extra-args]".to_owned(), false, "7 number of values"),
        (8, format("int", "long unsigned int"), false, ""),
        (
            8,
            "format specifies type 'int' but the argument has type 'double' [-Wformat]".to_owned(),
            true,
            "8 Write `%f`",
        ),
    ] {
        gives(weigh(&code, &at(line, words), "", differs, &[]), wanted);
    }
}

#[test]
fn traces_name_the_line_and_the_function() {
    let python = code("queue.py", "def a():\n    return 1\ndef walk(n):\n    return walk(n + 1)\nwalk(0)\n");
    let frame = |line| format!("  File \"풀이/queue.py\", line {line}, in f\n    source\n");
    let library = "  File \"/usr/lib/python3/queue.py\", line 2, in get\n";
    gives(
        of_crash(&python, &format!("{}{library}IndexError: pop from an empty deque\n", frame(5))),
        "5 empty container",
    );
    gives(
        of_crash(&python, &format!("{}{}RecursionError: maximum\n", frame(5), frame(4).repeat(3))),
        "4 in `walk`",
    );
    gives(of_crash(&python, &format!("{}IndexError: index out of range\n", frame(2))), "2 empty container");
    gives(of_crash(&python, &format!("{}KeyError: 3\n", frame(2))), "2 KeyError: 3");
    gives(of_crash(&python, &format!("{library}TypeError: x\n")), "");
    gives(of_crash(&python, &format!("{}MemoryError\n", frame(2))), "");

    let kotlin = code("a.kt", "fun main() {\n  println(a[5])\n}\n");
    let thrown = "Exception in thread \"main\" java.lang.reflect.InvocationTargetException\n\tat Driver.main(Driver.java:1)\n\
        Caused by: java.lang.ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 1\n\tat MainKt.main(풀이/a.kt:2)\n";
    gives(of_crash(&kotlin, thrown), "2 index 5, which is out of range for 1 element (0 to 0)");

    let node = code("a.js", "let k = 0\nconst dive = (n) => {\n  if (n < 0) { return }\n  dive(n + 1)\n}\n");
    let deep = format!(
        "RangeError: Maximum call stack size exceeded\n{}",
        "    at dive (풀이/a.js:4:3)\n".repeat(9)
    );
    gives(of_crash(&node, &deep), "4 in `dive`");

    let rust = code("k/src/main.rs", "fn main() { go(1); }\nfn go<T>(n: T) -> u8 {\n    go(n)\n}\n");
    gives(
        of_crash(&rust, "thread 'main' panicked at src\\main.rs:3:5:\nattempt to divide by zero\n"),
        "3 Division by zero",
    );
    gives(of_full_stack(&rust, "", true), "3 in `go`");
    gives(of_full_stack(&rust, "", false), "");
}

#[test]
fn a_full_stack_whose_callers_are_lost_is_blamed_on_the_function_that_calls_itself() {
    let c =
        code("a.c", "int go(int n) {\n    return go(n - 1) + 1;\n}\nint main() {\n    return go(1);\n}\n");
    let log =
        |frames: &str| format!("==1==ERROR: AddressSanitizer: stack-overflow on address 0x7f\n{frames}");
    let (in_go, in_main) = ("    #0 0x50 in go 풀이/a.c:1\n", "    #1 0x60 in main 풀이/a.c:5\n");
    gives(of_full_stack(&c, &log(in_go), true), "2 in `go`");
    // One huge local array fills the stack without any recursion.
    gives(of_full_stack(&c, &log(&in_main.replace("#1", "#0")), true), "");
    gives(of_full_stack(&c, &log(&format!("{in_go}{in_main}")), true), "");
}

#[test]
fn a_right_answer_in_the_wrong_form_is_told_from_a_wrong_answer() {
    let code = code(
        "a.py",
        "n = input('수 ')\nprint(f'i = {i}')\nprint('Answer:', n)\nprint('IMPOSSIBLE')\nprint(f'{n}개')\n",
    );
    for (expected, printed, wanted) in [
        ("Yes\nNo", "YES\nNO", "0 `YES` for `Yes`"),
        ("Yes\nNo", "YES\nYES", ""),
        ("3", "3.0", "0 decimal point"),
        ("3", "3.5", ""),
        ("1000000", "1e+06", "0 scientific"),
        ("2000000", "1e+06", ""),
        ("0.333333333", "0.333333", "0 too few decimals"),
        ("2.00", "2", "0 too few decimals"),
        ("0.33", "0.3333333", "0 too many decimals"),
        ("2.33", "2", ""),
        ("2.33", "2.0", ""),
        ("0.33", "0.34", ""),
        ("a b", "['a', 'b']", "0 brackets"),
        ("1 2", "1,2", "0 commas"),
        ("1 2", "[2, 1]", ""),
        ("1\n2\n3", "3\n1\n2", "0 another order"),
        ("YES\nNO", "NO\nYES", ""),
        ("5", "수 수 5", "1 extra text: `수 수`"),
        ("5", "수 15", ""),
        ("5", "i = 1\ni = 5\n5", "2 extra text: `i = 1`"),
        ("5", "Answer: 5", "3 `Answer:`"),
        ("5", "5개", "5 `개`"),
        ("5", "i = 5\nAnswer: 6", ""),
        ("5", "i = 5\n6", ""),
        ("5", "[1, 4]\n5", "0 extra text: `[1, 4]`"),
        ("5", "IMPOSSIBLE\n5", ""),
        ("2\n3\n5", "1\n2\n3\n5", ""),
        ("", "i = 1", ""),
        ("3\n7", "3", "0 only the first of 2 tests"),
        ("3\n7", "4", ""),
    ] {
        gives(of_output(&code, outputs(expected, printed), "2\n1 2\n3 4\n"), wanted);
    }
    gives(of_output(&code, outputs("1\n2", "1"), "2\n"), "");
}

#[test]
fn a_number_shows_what_it_was_too_large_for() {
    for (name, expected, printed, wanted) in [
        ("a.java", "5000050000", "705082704", "0 `long`"),
        ("a.kt", "1250025000", "-897458648", "0 `Long`"),
        ("a.java", "51090942171709440000", "-4249290049419214848", "0 `BigInteger`"),
        ("a.java", "3000000000", "2147483647", "0 32-bit"),
        ("a.java", "5000050000", "4999950000", ""),
        ("a.java", "8589934592", "0", ""),
        ("a.py", "5000050000", "705082704", ""),
        ("a.js", "9007199254740993", "9007199254740992", "0 `BigInt`"),
        ("a.js", "9007199254740995", "9007199254740997", ""),
        ("a.js", "12", "12n", "0 BigInt"),
        ("a.js", "7", "NaN", "0 `NaN`"),
    ] {
        gives(of_numbers(&code(name, ""), outputs(expected, printed)), wanted);
    }
    let returned = Outputs { is_returned: true, ..outputs("[1, 5000050000]", "[1, 705082704]") };
    gives(of_numbers(&code("a.java", ""), returned), "0 `long`");
}

#[test]
fn later_tests_are_cut_out_by_their_own_lengths() {
    let input = "2\n3 1\n1 2\n3 2\n1 2\n2 3\n";
    assert_eq!(tests_to_isolate(outputs("2\n1", "2\n0"), input), [("1\n3 2\n1 2\n2 3\n".to_owned(), "1")]);
    assert!(tests_to_isolate(outputs("2\n1", "1\n0"), input).is_empty());
}

#[test]
fn slow_streams_are_priced_by_the_data() {
    let many = "1 2\n".repeat(1000).into_bytes();
    let cost = |name, source| {
        slow_streams(&code(name, source), &many, &many)
            .map(|(diagnosis, cost)| (diagnosis.line.unwrap(), cost.as_micros()))
    };
    assert_eq!(cost("a.py", "n = input()\nfor _ in n:\n    input()"), Some((3, 1000)));
    assert_eq!(cost("a.py", "input = sys.stdin.readline\ninput()"), None);
    assert_eq!(
        cost("a.cpp", "ios::sync_with_stdio(0); cin.tie(0);\ncin >> n;\ncout << n << endl;"),
        Some((3, 1300))
    );
    assert_eq!(cost("a.cpp", "ios::sync_with_stdio(0); cin.tie(0);\ncin >> n;\ncout << n; // endl"), None);
    assert_eq!(cost("a.cpp", "\ncin >> n;"), Some((2, 400)));
    assert_eq!(cost("a.java", "Scanner s; StringBuilder b;\ns.nextInt();"), Some((2, 1800)));
}

#[test]
fn only_a_reading_loop_with_no_way_out_waits_for_input() {
    for (name, source, wanted) in [
        ("a.c", "\nwhile (scanf(\"%d\", &n)) printf(\"%d\", n);", "2 never comes"),
        ("a.c", "while (scanf(\"%d\", &n) != EOF) { f(n); }", ""),
        ("a.c", "while (scanf(\"%d\", &n) && n) { f(n); }", ""),
        ("a.cpp", "while (true) { cin >> n; f(n); }", "1 never comes"),
        ("a.cpp", "while (true) { cin >> n; if (!n) break; }", ""),
        ("a.py", "while True:\n  try:\n    s = stdin.readline()\n  except:\n    break", "1 never comes"),
        ("a.py", "while True:\n  try:\n    n = int(stdin.readline())\n  except:\n    break", ""),
        ("a.java", "try { while (true) { f(in.readLine()); } } catch (Exception e) {}", ""),
    ] {
        gives(endless_reading(&code(name, source)), wanted);
    }
}

#[test]
fn no_log_or_source_makes_a_rule_panic() {
    let mut random = fastrand::Rng::with_seed(13);
    let pieces = [
        "풀이/a.c:1:",
        "풀이/a.c:2",
        " warning: ",
        "'x'",
        "[-Wuninitialized]",
        "[-Wreturn-type]",
        ": runtime error: ",
        "signed integer overflow",
        "ERROR: AddressSanitizer: ABRT",
        "Error: ",
        "  at ",
        "panicked at ",
        "  File \"",
        "\n",
        "\n",
        " ",
        "(",
        ")",
        "{",
        "}",
        "[",
        ";",
        "int x",
        "x",
        "f(",
        "def ",
        "while",
        "scanf",
        "\"%\"",
        "\"\\퀸{\"",
        "2",
        "-",
        "+=",
        "퀸",
    ];
    for _ in 0..3000 {
        let [source, log, expected, printed] = [(); 4].map(|()| {
            (0..random.usize(..14)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>()
        });
        for syntax in [c::SYNTAX, python::SYNTAX, java::SYNTAX, rust::SYNTAX] {
            let (code, outputs) =
                (Code::new(syntax, vec![("풀이/a.c".to_owned(), &source)]), outputs(&expected, &printed));
            let diagnoses = [
                weigh(&code, &log, &log, true, &[]),
                of_crash(&code, &log),
                of_full_stack(&code, &log, true),
                of_output(&code, outputs, &log),
                of_numbers(&code, outputs),
                endless_reading(&code),
            ];
            tests_to_isolate(outputs, &log);
            assert!(
                diagnoses
                    .iter()
                    .flatten()
                    .all(|diagnosis| diagnosis.line.is_none_or(|line| line <= source.lines().count()))
            );
        }
    }
}

#[test]
fn a_wrong_form_names_its_line_if_only_one_can_be_meant() {
    for (source, expected, printed, wanted) in [
        ("if a:\n    print('YES')\nelse:\n    print('No')", "Yes", "YES", "2 `YES` for `Yes`"),
        ("if a:\n    print('YES')\nelse:\n    print('YES')", "Yes", "YES", "0 `YES` for `Yes`"),
        ("a = [1, 2]\nprint(a)", "1 2", "[1, 2]", "2 brackets"),
        ("print(a)\nprint(b)", "1 2\n3", "[1, 2]\n3", "0 brackets"),
    ] {
        gives(wrong_form::of_output(&code("a.py", source), outputs(expected, printed), ""), wanted);
    }
}
