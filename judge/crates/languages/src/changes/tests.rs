use super::*;
use crate::Syntax;
use crate::built_in::{c, java, python};

fn changed(syntax: Syntax, source: &str, known_words: &[&str]) -> Vec<String> {
    let code = Code::new(syntax, vec![("main".to_owned(), source)]);
    let changes = code.hints.experiments().unwrap().changes(&code, known_words);
    changes.iter().map(|change| change.applied_to(source)).collect()
}

#[test]
fn the_usual_slips_of_python_have_their_repairs() {
    for (wrong, right) in [
        ("if a<b: c()", "if a<=b: c()"),
        ("for i in range(1, n): f(i)", "for i in range(1, n + 1): f(i)"),
        ("for i in range(n - 1): f(i)", "for i in range(n): f(i)"),
        ("for i in range(n): f(i)", "for i in range(1, n): f(i)"),
        ("print(s[:k])", "print(s[:k - 1])"),
        ("print(a)", "print(*a)"),
        ("print('a')\nprint(b / 2)", "pass\nprint(b / 2)"),
        ("x = b / 2", "x = b // 2"),
        ("x == 0", "x = 0"),
        ("x = -1", "x = 0"),
        ("high = 10**9", "high = 10**9 + 1"),
        ("print('Yse')", "print('Yes')"),
        ("n, m = f()\nx = n * n", "n, m = f()\nx = n * m"),
        ("for x in a:\n\tf(x)\n\tg()", "for x in a:\n\tf(x)\ng()"),
        ("for x in a:\n  if x:\n    f(x)\ng()", "for x in a:\n  if x:\n    f(x)\n  g()"),
    ] {
        assert!(changed(python::SYNTAX, wrong, &["No", "Yes"]).iter().any(|each| each == right), "{wrong}");
    }
}

#[test]
fn comments_strings_and_longer_operators_are_left_alone() {
    assert_eq!(changed(python::SYNTAX, "while a << b >> c: '<' # 1 < 2", &[]), [""; 0]);
    assert_eq!(changed(python::SYNTAX, "while 'ab': f", &["a'", "a\\", "ab"]), [""; 0]);
}

#[test]
fn only_plain_conditions_and_statements_of_a_function_are_switched() {
    let source = "#include <a>\nint a[5] = {1};\nint f(int n) { vector<int> v(2); int b[3], k = 7;\n\
        while (true) if (n < k) n = v.max(n); else rep(i, 4) k++;\nswitch (n) { case 1: break; } }";
    let code = Code::new(c::SYNTAX, vec![("main.cpp".to_owned(), source)]);
    let experiments = code.hints.experiments().unwrap();
    let [all, conditions] =
        experiments.switch.as_ref().unwrap().sources(&code, &experiments.changes(&code, &[]));
    let short = |text: String| text.replace("atoi(getenv(\"JUDGE_CHANGE\")) == ", "#");
    let with_conditions = source
        .replace("<a>\n", "<a>\n#include <stdlib.h>\n")
        .replace("n < k", "(#0 ? (n <= k) : #4 ? (n > k) : (n < k))");
    assert_eq!(short(conditions), with_conditions);
    let with_all = with_conditions
        .replace("= 7", "= (#2 ? (6) : #3 ? (8) : (7))")
        .replace("n = v.max(n);", "{ if (#1) n = v.min(n); else n = v.max(n); }");
    assert_eq!(short(all), with_all);
}

#[test]
fn any_text_gives_changes_that_can_be_applied() {
    let mut random = fastrand::Rng::with_seed(3);
    let pieces =
        "if|for|while|else|int|x|1|0|(|)|{|}|[|]|;|:|,|=|<|-|\n|\n  | |\"|'|\"Yse\"|퀸|print|range|def|\\|#";
    let pieces = Vec::from_iter(pieces.split('|'));
    let mut count = 0;
    for _ in 0..3000 {
        let body: String = (0..random.usize(..16)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        for (syntax, start) in [(python::SYNTAX, ""), (c::SYNTAX, "f() {"), (java::SYNTAX, "f() { if (")] {
            let source = format!("{start}{body}{}", if start.is_empty() { "" } else { ";}" });
            let code = Code::new(syntax, vec![("main".to_owned(), source.as_str())]);
            let experiments = code.hints.experiments().unwrap();
            let changes = experiments.changes(&code, &["Yes"]);
            for change in &changes {
                assert_eq!(change.applied_to(&source).matches('\n').count(), source.matches('\n').count());
                count += 1;
            }
            if let Some(switch) = &experiments.switch {
                assert!(switch.sources(&code, &changes)[0].len() >= source.len());
            }
        }
    }
    assert!(count > 1000, "{count}");
}
