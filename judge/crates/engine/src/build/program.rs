//! A built program: its command, and the environment that it starts in.

use std::path::{Path, PathBuf};

use super::access::Access;
use super::sources::Source;
use judge_base::files;
use judge_base::text::Text;
use judge_base::units::ByteSize;
use judge_languages::driver::DriverNotes;
use judge_process::{Confinement, Launch, Limits, Output};

/// The size of stack to ask the linker for, on systems that cannot set it when a program starts.
pub(super) const LINKED_STACK: ByteSize = ByteSize::megabytes(512);
/// The largest stack that the JVM accepts.
const LARGEST_RUNTIME_STACK: ByteSize = ByteSize::megabytes(1024);
/// Roughly the memory that the JVM needs outside its heap.
const JVM_MB: u64 = 40;
/// The stack that a runtime's main thread surely has: a little under each system's real size.
/// `None` on Linux, where the judge sets the size. On Windows it holds only where `windows.rs` could not
/// give the runtime a larger stack.
const MAIN_STACK_KB: Option<u64> = if cfg!(windows) {
    Some(900)
} else if cfg!(target_os = "macos") {
    Some(60_000)
} else {
    None
};
const STDOUT_PATHS: [&str; 3] = ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];

#[derive(Clone)]
pub struct Program {
    /// It may still hold the placeholders that depend on the memory limit.
    pub(super) command: Vec<String>,
    pub(super) environment: Vec<(String, String)>,
    pub(super) readable: Vec<PathBuf>,
    pub(super) stdout: Output,
    /// The names under which the source was built, each with the member's own name for it.
    pub(super) renamed: Vec<(String, String)>,
    /// Whether its driver must be told the lengths of the answer's arrays, because it gets bare pointers.
    pub needs_lengths: bool,
    /// What to tell the member about the changes that its driver made.
    pub driver_notes: DriverNotes,
    /// The size of its stack. `None` makes it as large as the memory limit.
    pub(super) stack: Option<ByteSize>,
    pub(super) confinement: Confinement,
    /// The main source file, as the compiler knew it.
    pub(super) main_file: String,
}

impl Program {
    /// The judge's own executable, started with `arguments` and confined like a helper of the study at `root`.
    pub(crate) fn of_judge(root: &Path, arguments: &[String]) -> Result<Program, Text> {
        let judge = std::env::current_exe().map_err(Text::verbatim)?;
        Ok(Program {
            command: [&[as_argument(&judge)], arguments].concat(),
            environment: minimal_environment(&[]),
            readable: Access::new(root).readable([], &[judge]),
            stdout: stdout_for(&[]),
            renamed: Vec::new(),
            needs_lengths: false,
            driver_notes: DriverNotes::default(),
            stack: None,
            confinement: Confinement::Program,
            main_file: String::new(),
        })
    }

    /// Describes one run with `arguments` in `folder`, under the memory limit `memory`.
    pub fn launch(&self, folder: PathBuf, memory: ByteSize, limits: Limits, arguments: &[String]) -> Launch {
        let stack = self.stack.unwrap_or(memory);
        let stack_kb = stack.min(LARGEST_RUNTIME_STACK).in_kilobytes();
        let young_mb = (memory.in_megabytes().saturating_sub(JVM_MB) / 4).clamp(8, 256);
        let sizes = [
            ("{young_mb}", young_mb),
            ("{first_heap_mb}", young_mb * 2),
            ("{memory_mb}", memory.in_megabytes()),
            ("{heap_mb}", memory.in_megabytes() * 2 + 32),
            ("{stack_kb}", stack_kb),
            ("{main_stack_kb}", MAIN_STACK_KB.unwrap_or(u64::MAX).min(stack_kb / 8 * 7)),
            ("{linked_stack_kb}", stack.min(LINKED_STACK).in_kilobytes() / 8 * 7),
        ];
        let fill = |word: &String| {
            let present = sizes.iter().filter(|(placeholder, _)| word.contains(placeholder));
            present
                .fold(word.clone(), |word, (placeholder, size)| word.replace(placeholder, &size.to_string()))
        };
        Launch {
            command: self.command.iter().map(fill).chain(arguments.iter().cloned()).collect(),
            inherits_environment: false,
            environment: [&scratch_variables(&folder), &self.environment[..]].concat(),
            folder,
            readable: self.readable.clone(),
            confinement: self.confinement,
            stdout: self.stdout,
            limits: Limits { stack: Some(stack), ..limits },
        }
    }

    pub(crate) fn with_variable(&self, name: &str, value: String) -> Program {
        let mut program = self.clone();
        program.environment.push((name.to_owned(), value));
        program
    }

    pub(crate) fn in_own_names(&self, log: String) -> String {
        in_own_names(&self.renamed, log)
    }
}

/// The log with the member's own file names in place of the names used in the build.
pub(crate) fn in_own_names(renamed: &[(String, String)], log: String) -> String {
    renamed.iter().fold(log, |log, (built, own)| log.replace(built, own))
}

/// Chooses where a program's output goes. It is usually a file, as on an online judge: with a pipe,
/// Node on Unix loses the output that is still waiting when it exits. But a program that opens
/// `/dev/stdout` gets a pipe, because opening a file again would erase what it has printed.
pub(crate) fn stdout_for(sources: &[Source]) -> Output {
    let reopens = |source: &Source| STDOUT_PATHS.iter().any(|path| source.text.contains(path));
    if cfg!(windows) || sources.iter().any(reopens) { Output::Pipe } else { Output::File }
}

/// A path as a word of a command. Nothing is lost, since the names in the work folder are all UTF-8.
pub fn as_argument(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// The variables that make `folder` a program's home and its temporary folder.
pub(crate) fn scratch_variables(folder: &Path) -> Vec<(String, String)> {
    let names: &[&str] = if cfg!(windows) { &["TEMP", "TMP"] } else { &["HOME", "TMPDIR"] };
    names.iter().map(|&name| (name.to_owned(), as_argument(folder))).collect()
}

/// The few variables that every program needs. The folders of `tools` come first on the PATH.
pub(crate) fn minimal_environment(tools: &[&Path]) -> Vec<(String, String)> {
    let mut folders: Vec<PathBuf> = tools.iter().map(|tool| files::parent(tool).to_owned()).collect();
    let mut variables = Vec::new();
    if cfg!(windows) {
        let system = std::env::var("SystemRoot").unwrap_or_else(|_| r"C:\Windows".to_owned());
        folders.push(Path::new(&system).join("System32"));
        // A batch file needs these two to start other programs.
        variables.push(("ComSpec".to_owned(), format!(r"{system}\System32\cmd.exe")));
        variables.push(("PATHEXT".to_owned(), ".COM;.EXE;.BAT;.CMD".to_owned()));
        variables.push(("SystemRoot".to_owned(), system));
    } else {
        folders.extend(["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from));
        let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
        variables.push(("LANG".to_owned(), locale.to_owned()));
    }
    let path = std::env::join_paths(folders).unwrap_or_default();
    variables.push(("PATH".to_owned(), path.to_string_lossy().into_owned()));
    variables
}

/// What GCC and Clang need to link a solution on this system. MinGW's programs would otherwise look for
/// its libraries on the PATH, and not start if `g++` is only a launcher in another folder.
pub(crate) fn cc_link_options() -> Vec<String> {
    let mut options = Vec::from_iter(stack_option(false));
    if cfg!(windows) {
        options.push("-static".to_owned());
    }
    options
}

/// The linker option for a large stack. `None` on Linux, where the size is set when a program starts.
pub(crate) fn stack_option(uses_msvc: bool) -> Option<String> {
    let bytes = LINKED_STACK.0;
    if cfg!(target_os = "macos") {
        Some(format!("-Wl,-stack_size,{bytes:#x}"))
    } else if cfg!(windows) {
        Some(if uses_msvc { format!("-stack:{bytes}") } else { format!("-Wl,--stack,{bytes}") })
    } else {
        None
    }
}
