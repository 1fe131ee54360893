//! Python, with its two interpreters: CPython and PyPy.

mod changes;
mod driver;
mod hints;
mod imports;
mod local_files;
mod own_main;
mod packages;
mod provided;
mod source;
mod stub;
mod syntax_errors;
mod traces;

pub use source::SCRIPT;

use std::ops::Range;

use crate::hints::Hints;
use crate::packages::PackageSearch;
use crate::source::build_log::Complaints;
use crate::source::entry_point::{self, EntryPoint};
use crate::source::functions::{Head, Scan};
use crate::source::lexer::{Rules, Token};
use crate::source::local_files::Opening;
use crate::source::mentions::Mention;
use crate::tool::{Install, Locate, Tool};
use crate::tracer::{self, Tracer};
use crate::{FunctionForm, Language, OnWindows, Starters, Syntax};
use judge_base::text::Text;

pub const SYNTAX: Syntax = &Python;

/// The names of the two rows.
pub const PYTHON: &str = "python";
pub const PYPY: &str = "pypy";

const LOCATE: Option<Locate> = Some(Locate {
    arguments: &["-X", "utf8", "-c", "import sys; print(sys.executable)"],
    line_start: "",
    suffix: "",
});
const TOOLS: [Tool; 2] = [
    Tool {
        names: &["python3", "python", "py"],
        version_option: "--version",
        locate: LOCATE,
        places: &[
            "$BREW/bin",
            "$BREW/opt/python@*/libexec/bin",
            "/Library/Frameworks/Python.framework/Versions/3*/bin",
            // These two hold the `py` launcher, which knows of a Python in any folder.
            "$LOCALAPPDATA/Programs/Python/Launcher",
            "$SystemRoot",
            "$LOCALAPPDATA/Programs/Python/Python3*",
            "$LOCALAPPDATA/Python/bin",
            "$ProgramFiles/Python3*",
            "$USERPROFILE/anaconda3",
            "$USERPROFILE/miniconda3",
        ],
        partner: None,
        install: Install {
            linux: "sudo apt install python3",
            macos: "brew install python",
            windows: "winget install Python.Python.3.13",
        },
    },
    Tool {
        names: &["pypy3"],
        version_option: "--version",
        locate: LOCATE,
        places: &["$BREW/bin", "$LOCALAPPDATA/Microsoft/WinGet/Packages/PyPy*/pypy3*"],
        partner: None,
        install: Install {
            linux: "sudo apt install pypy3",
            macos: "brew install pypy3",
            windows: "winget install PyPy.PyPy.3.11",
        },
    },
];

/// The row that a first line like `#!/usr/bin/env pypy3` asks for.
pub fn row_in_first_line(source: &str) -> Option<&'static str> {
    let command = source.lines().next()?.strip_prefix("#!")?;
    let mut programs = command.split_whitespace().filter_map(|word| word.rsplit(['/', '\\']).next());
    programs.find_map(|program| [PYPY, PYTHON].into_iter().find(|row| program.starts_with(row)))
}
const TRACER: Tracer = Tracer {
    compiled: &[],
    options: &[],
    scripts: &[tracer::RECORDS, ("judge_tracer.py", include_str!("templates/tracer/judge_tracer.py"))],
    debugger: None,
    command: |ordinary, scripts| tracer::started_by(format!("{scripts}/judge_tracer.py"), ordinary),
};

pub struct Python;

impl Language for Python {
    fn name(&self) -> &'static str {
        "python"
    }

    fn commands(&self) -> &'static str {
        include_str!("commands.toml")
    }

    fn is_inherited(&self, row: &str) -> bool {
        // A study's own row for PyPy may start another installation, which our options need not suit.
        row == PYTHON
    }

    fn tools(&self) -> &'static [Tool] {
        &TOOLS
    }

    fn build_hint(&self, complaints: &Complaints<'_>) -> Option<Text> {
        syntax_errors::hint(complaints)
    }

    fn recognises(&self, pasted: &str) -> bool {
        pasted.lines().any(|line| line.trim_start().starts_with("def "))
    }

    fn site_packages(&self, source: &str) -> Option<PackageSearch> {
        packages::search(source)
    }

    fn on_windows(&self) -> Option<OnWindows> {
        // `select` is one of the modules that lie in a file of their own beside Python.
        Some(OnWindows { options: &[], self_check: &["-c", "import select, sys; print(ascii(sys.prefix))"] })
    }

    fn hints(&self) -> &'static dyn Hints {
        &hints::PythonHints
    }

    fn tracer(&self) -> Option<&'static Tracer> {
        Some(&TRACER)
    }

    fn telltale_starts(&self) -> &'static [&'static str] {
        &["def ", "elif ", "from ", "import sys"]
    }

    fn lexer_rules(&self) -> &'static Rules {
        &source::RULES
    }

    fn entry_point(&self, source: &str) -> Result<EntryPoint, Text> {
        entry_point::of_script(&SCRIPT, source)
    }

    fn lacks_main(&self, source: &str) -> bool {
        self.entry_point(source).is_err()
    }

    fn is_only_module(&self, source: &str) -> bool {
        source::only_defines(source)
    }

    fn mentions(&self, source: &str) -> Vec<Mention> {
        imports::mentions(source)
    }

    fn local_file_at(&self, tokens: &[Token<'_>], at: usize) -> Option<Opening> {
        local_files::at(tokens, at)
    }

    fn opens_file(&self, call: &str) -> bool {
        call == "open"
    }

    fn unprinted_length(&self, tokens: &[Token<'_>], at: usize) -> usize {
        usize::from(source::is_docstring(tokens, at))
    }

    fn function_at(&self, scan: &Scan<'_, '_>, at: usize) -> Option<Head> {
        source::function_at(scan, at)
    }

    fn owner_at<'a>(&self, scan: &Scan<'a, '_>, at: usize) -> Option<(&'a str, Range<usize>)> {
        source::class_at(scan, at)
    }

    fn numbered_tests_starter(&self, tests: Option<usize>) -> Option<String> {
        let count = tests.map_or("int(input())".to_owned(), |count| count.to_string());
        Some(
            include_str!("templates/numbered_tests/main.py")
                .replace("tests = 10", &format!("tests = {count}")),
        )
    }

    fn starters(&self) -> Starters {
        Starters {
            plain: include_str!("templates/starter/main.py"),
            interactive: include_str!("templates/interactive/main.py"),
            greeting: include_str!("templates/greeting/main.py"),
        }
    }

    fn function_form(&self) -> Option<&'static dyn FunctionForm> {
        Some(&stub::Form)
    }
}
