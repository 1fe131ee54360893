//! Moves a helper's source into a namespace, if it means the same there and cannot disturb other helpers.
//!
//! Only plain sources are taken: standard includes, functions, types, and variables that run no code of the
//! helper's before `main`. A macro, for example, would reach into the next helper.

use super::VARIABLE;
use judge_languages::built_in::cpp;
use judge_languages::source::lexer::{self, Kind, Token};
use judge_languages::source::tokens::{self, has, nesting, starts_with};

const TYPE_KEYWORDS: [&str; 4] = ["struct", "class", "enum", "union"];

/// One helper's share of a bundle's source.
pub(super) struct Part {
    pub name: String,
    /// The standard headers that it includes.
    headers: Vec<String>,
    /// The names of its functions, apart from `main`.
    functions: Vec<String>,
    /// Its source without the includes. Every line keeps its number.
    code: String,
}

impl Part {
    /// `None` unless the source is plain and includes `library`.
    pub(super) fn of(source: &str, library: &str, name: &str) -> Option<Part> {
        let all = lexer::code(cpp::SYNTAX, source);
        let (mut code, mut headers, mut edits) = (Vec::new(), Vec::new(), Vec::new());
        let mut has_library = false;
        for line in tokens::lines(&all) {
            if line[0].text != "#" {
                code.extend_from_slice(line);
            } else if !starts_with(line, &["#", "line"]) {
                let included = tokens::joined(line).strip_prefix("#include")?.trim().to_owned();
                if included == format!("\"{library}\"") {
                    has_library = true;
                } else {
                    headers.push(standard_header(&included)?.to_owned());
                }
                edits.push((line[0].span(source).start..line[line.len() - 1].span(source).end, ""));
            }
        }
        let (mut functions, mut has_main) = (Vec::new(), false);
        for (function, last_brace) in functions_if_plain(&code)? {
            if function == "main" {
                // Only the real `main` may leave out its `return`.
                edits.push((last_brace.span(source), "return 0; }"));
                has_main = true;
            } else if !functions.iter().any(|known| known == function) {
                functions.push(function.to_owned());
            }
        }
        if !(has_library && has_main) {
            return None;
        }
        Some(Part { name: name.to_owned(), headers, functions, code: tokens::edited(source, edits) })
    }

    /// In a namespace, the helper's `pow` would hide the standard one, where alone it is one more overload. So
    /// each function's name is first used in a way that is an error if something else has that name.
    fn text(&self) -> String {
        let Part { name, functions, code, .. } = self;
        let (names, uses) =
            (functions.join(", "), String::from_iter(functions.iter().map(|f| format!(" + {f}"))));
        format!(
            "#line 1 \"{name}.cpp\"\n\
             namespace {name}_names {{ enum {{ {names} }}; }}\n\
             namespace {name}_check {{ using namespace std; using namespace {name}_names; const int all = 0{uses}; }}\n\
             namespace {name} {{\n\
             #line 1\n\
             {code}\n\n\
             int judge_start(int argc, char** argv) {{ return judge_call(main, argc, argv); }}\n\
             }}\n"
        )
    }
}

/// The source of a program that acts as the part which [`VARIABLE`] names.
pub(super) fn joined(library: &str, parts: &[&Part]) -> String {
    let mut source = format!("#include \"{library}\"\n#include <cstdlib>\n#include <cstring>\n");
    for header in parts.iter().flat_map(|part| &part.headers) {
        source += &format!("#include <{header}>\n");
    }
    source += "int judge_call(int (*start)(), int, char**) { return start(); }\n";
    source +=
        "int judge_call(int (*start)(int, char**), int argc, char** argv) { return start(argc, argv); }\n";
    source.extend(parts.iter().map(|part| part.text()));
    source += "#line 1 \"bundle.cpp\"\nint main(int argc, char** argv) {\n";
    source += &format!("const char* chosen = std::getenv(\"{VARIABLE}\");\n");
    for Part { name, .. } in parts {
        source += &format!(
            "if (chosen && !std::strcmp(chosen, \"{name}\")) return {name}::judge_start(argc, argv);\n"
        );
    }
    source + "std::abort();\n}\n"
}

/// The name in `<vector>`. A header such as `<math.h>` adds global overloads, which other helpers would see.
fn standard_header(included: &str) -> Option<&str> {
    let name = included.strip_prefix('<')?.strip_suffix('>')?;
    (name == "bits/stdc++.h" || !name.contains(['.', '/'])).then_some(name)
}

/// The name and the last brace of each function, or `None` if one of the declarations is not plain.
fn functions_if_plain<'a>(mut code: &[Token<'a>]) -> Option<Vec<(&'a str, Token<'a>)>> {
    let type_names = code.windows(2).filter(|pair| TYPE_KEYWORDS.contains(&pair[0].text));
    let own_types =
        Vec::from_iter(type_names.filter(|pair| pair[1].kind == Kind::Word).map(|pair| pair[1].text));
    let mut functions = Vec::new();
    while !code.is_empty() {
        let head = &code[..first_outside_brackets(code, &["{", ";"])?];
        let parameters = head.iter().position(|token| token.text == "(");
        let end = match parameters {
            Some(1..) if has(head, "operator") => return None,
            Some(at @ 1..) if code[head.len()].text == "{" && !has(&head[..at], "=") => {
                let end = first_outside_brackets(code, &["}"])?;
                functions.push((head[at - 1].text, code[end]));
                end
            }
            _ => {
                let end = first_outside_brackets(code, &[";"])?;
                if !is_plain(&code[..end], &own_types) {
                    return None;
                }
                end
            }
        };
        code = &code[end + 1..];
    }
    Some(functions)
}

/// Whether a declaration that is not a function is plain. It comes without its semicolon.
fn is_plain(declaration: &[Token<'_>], own_types: &[&str]) -> bool {
    let has_any = |words: &[&str]| words.iter().any(|word| has(declaration, word));
    if starts_with(declaration, &["using"]) && !has_any(&["="]) {
        return tokens::joined(declaration) == "using namespace std";
    }
    if has_any(&["namespace", "extern", "inline"]) {
        return false;
    }
    // A type alone runs nothing, but `struct A {…} a;` would run its constructor.
    if declaration.last().is_some_and(|last| last.text == "}") && has_any(&TYPE_KEYWORDS) {
        let body = first_outside_brackets(declaration, &["{"]).unwrap_or(0);
        return !has(&declaration[..body], "=")
            && first_outside_brackets(declaration, &["}"]) == Some(declaration.len() - 1);
    }
    // Every helper of the bundle would wait for the constructors of `vector<int> edges[200000]`.
    let is_large = has_any(&["["]) && !has_any(&["const", "constexpr"]);
    !(is_large || has_any(&["("]) || has_any(&TYPE_KEYWORDS) || has_any(own_types))
}

/// The position of the first of these tokens that no bracket encloses.
fn first_outside_brackets(code: &[Token<'_>], texts: &[&str]) -> Option<usize> {
    let mut depth = 0;
    code.iter().position(|token| {
        let before = depth;
        depth += nesting(token);
        before.min(depth) == 0 && texts.contains(&token.text)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn part(declarations: &str) -> Option<Part> {
        Part::of(&format!("#include \"testlib.h\"\n{declarations}\nint main() {{}}"), "testlib.h", "a")
    }

    #[test]
    fn a_part_keeps_its_lines_and_gives_up_its_includes() {
        let part = part("#include <set> // ours\nint f(int a = 1) { return a; }\nint f(char) { return 0; }")
            .unwrap();
        assert_eq!((part.headers, part.functions), (vec!["set".to_owned()], vec!["f".to_owned()]));
        let code =
            "\n // ours\nint f(int a = 1) { return a; }\nint f(char) { return 0; }\nint main() {return 0; }";
        assert_eq!(part.code, code);
    }

    #[test]
    fn types_functions_and_simple_variables_are_plain() {
        for plain in [
            "#include <bits/stdc++.h>\nusing namespace std; using ll = long long; typedef pair<int, int> P;",
            "const int DX[4] = {0, 1, 0, -1}; static const string NAME = \"(\"; int n, m; vector<int> a;",
            "struct Dsu { vector<int> up; Dsu(int n) : up(n) {} bool operator<(Dsu) { return 0; } };",
            "enum class Side { Left, Right }; template <class T> struct Box { T item; };",
            "template <class T> static inline T twice(T a) { return a + a; };",
        ] {
            assert!(part(plain).is_some(), "{plain}");
        }
    }

    #[test]
    fn what_could_run_early_or_reach_another_helper_is_not() {
        for other in [
            "#define int long long",
            "#pragma GCC optimize(\"O3\")",
            "#include <math.h>",
            "#include \"mine.h\"",
            "int early = puts(\"hello\");",
            "int early = [] { return puts(\"hello\"); }();",
            "mt19937 random(5);",
            "struct Loud { Loud() { puts(\"hello\"); } } loud;",
            "struct Loud { Loud() { puts(\"hello\"); } } loud{};",
            "struct Loud { Loud() { puts(\"hello\"); } }; const Loud loud{};",
            "struct Loud { static inline int early = puts(\"hello\"); };",
            "vector<int> edges[200000];",
            "namespace std { int x; }",
            "using std::abs;",
            "bool operator<(A a, A b) { return true; }",
            "void open() {",
            "}",
        ] {
            assert!(part(other).is_none(), "{other}");
        }
        assert!(Part::of("int main() {}", "testlib.h", "a").is_none());
        assert!(Part::of("#include \"testlib.h\"", "testlib.h", "a").is_none());
    }
}
