//! Throw-away studies, and the real judge to run in them. The tests and the benchmark share this.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
pub const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
pub const ONE_CASE: &str = "[[case]]\ninput = \"8\"\noutput = \"92\"\n";
#[cfg(unix)]
const NOBODY: u32 = 65534;

/// `programs/actor.rs`, compiled once.
fn actor() -> &'static Path {
    static ACTOR: OnceLock<PathBuf> = OnceLock::new();
    ACTOR.get_or_init(|| {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/actor.rs");
        let binary =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("actor{}", std::env::consts::EXE_SUFFIX));
        let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        if modified(&binary) < modified(&source) {
            let draft = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
            let built = draft.path().join(binary.file_name().unwrap());
            let options = ["-O", "--edition=2024", "-Cstrip=symbols", "-o"];
            assert!(Command::new("rustc").args(options).arg(&built).arg(&source).status().unwrap().success());
            fs::rename(built, &binary).unwrap();
        }
        binary
    })
}

/// Copied by another process: one that this one had open for writing could not be run at once.
fn copy_executable(from: &Path, to: &Path) {
    if cfg!(unix) {
        assert!(Command::new("cp").arg(from).arg(to).status().unwrap().success());
    } else {
        fs::copy(from, to).unwrap();
    }
}

/// The judge reads the names of folders, and tests search output that holds paths. So a random name must not
/// spell a site, a number or a verdict by chance, as `bj7WAx` would.
fn meaningless_name() -> String {
    const LETTERS: [char; 8] = ['f', 'h', 'k', 'q', 'v', 'x', 'y', 'z'];
    let random: String = (0..12).map(|_| LETTERS[fastrand::usize(..LETTERS.len())]).collect();
    format!("judge-test-{random}")
}

pub struct Study {
    folder: TempDir,
    pub root: PathBuf,
    /// Run the judge as an ordinary user although the tests run as root.
    pub demoted: bool,
    pub judge: PathBuf,
}

impl Study {
    /// A folder that is not a study yet.
    pub fn bare() -> Study {
        let folder = tempfile::Builder::new().prefix(&meaningless_name()).rand_bytes(0).tempdir().unwrap();
        let root = dunce::canonicalize(folder.path()).unwrap().join("스터디 1");
        fs::create_dir(&root).unwrap();
        Study { folder, root, demoted: false, judge: JUDGE.into() }
    }

    /// A study with no problem, in which `.act` files are scripts for the actor.
    pub fn empty() -> Study {
        let study = Study::bare();
        fs::create_dir_all(study.root.join("testcases")).unwrap();
        study.write("../tools/alive", "");
        copy_executable(actor(), &study.actor());
        let run = toml::Value::from(study.actor().to_str().unwrap());
        study.write(
            "judge.toml",
            format!("[languages.act]\nextensions = [\"act\"]\nrun = [{run}, \"{{source}}\"]\n"),
        );
        study
    }

    /// With the problem `p`.
    pub fn new(problem: &str) -> Study {
        let study = Study::empty();
        study.write("testcases/p.toml", problem);
        study
    }

    pub fn actor(&self) -> PathBuf {
        self.beside("tools").join(actor().file_name().unwrap())
    }

    /// The folder that holds the study's builds.
    pub fn work(&self) -> PathBuf {
        judge_study::work_folder(&self.root)
    }

    /// A path outside the study that is removed with it.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.root.with_file_name(name)
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Study {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Adds solutions of `p`.
    pub fn solutions(&self, solutions: &[(&str, &str)]) -> &Study {
        for (name, source) in solutions {
            self.write(&format!("solutions/p/{name}"), source);
        }
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = if self.demoted { self.as_nobody() } else { Command::new(&self.judge) };
        command
            .args(arguments)
            .current_dir(&self.root)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        for variable in [
            "CARGO_PKG_NAME",
            "CARGO_TARGET_DIR",
            "COLUMNS",
            "NO_COLOR",
            "CLICOLOR_FORCE",
            "LC_ALL",
            "LC_MESSAGES",
        ] {
            command.env_remove(variable);
        }
        command.env("LANG", "C.UTF-8");
        command
    }

    #[cfg(unix)]
    fn as_nobody(&self) -> Command {
        use std::os::unix::process::CommandExt;
        // The build folder may lie where only root can look.
        let judge = self.beside("judge");
        if !judge.exists() {
            copy_executable(&self.judge, &judge);
        }
        for entry in walkdir::WalkDir::new(self.folder.path()) {
            std::os::unix::fs::lchown(entry.unwrap().path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let mut command = Command::new(judge);
        command
            .uid(NOBODY)
            .gid(NOBODY)
            .env("HOME", self.folder.path())
            .env("PATH", "/usr/local/bin:/usr/bin:/bin");
        command
    }

    #[cfg(windows)]
    fn as_nobody(&self) -> Command {
        unreachable!("only root is demoted, in {:?}", self.folder)
    }

    pub fn judge(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Judges with a JSON report, no explanations, and each case once unless `--runs` is given.
    pub fn json(&self, arguments: &[&str]) -> Run {
        let once: &[&str] = if arguments.contains(&"--runs") { &[] } else { &["--runs", "1"] };
        self.judge(&[arguments, once, &["--no-explain", "--format", "json"]].concat())
    }

    pub fn has_live_actor(&self) -> bool {
        File::open(self.beside("tools/alive")).unwrap().try_lock().is_err()
    }
}

/// A finished judge.
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).expect("the judge prints only UTF-8");
        let run =
            Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) };
        assert!(!run.stderr.contains("panicked at judge/"), "{}", run.stderr);
        run
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, Some(code), "{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Each part is on stdout or stderr, however the lines are wrapped.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Run {
        let flow = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let all = flow(&format!("{} {}", self.stdout, self.stderr));
        for part in parts {
            assert!(all.contains(&flow(part)), "no {part:?} in:\n{}\n{}", self.stdout, self.stderr);
        }
        self
    }

    pub fn report(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("no JSON:\n{}\n{}", self.stdout, self.stderr))
    }

    pub fn all_solutions(&self) -> Vec<Value> {
        let report = self.report();
        report["problems"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|problem| problem["solutions"].as_array().unwrap().clone())
            .collect()
    }

    #[track_caller]
    pub fn solution(&self, name: &str) -> Value {
        let found = self.all_solutions().into_iter().find(|solution| solution["name"] == name);
        found.unwrap_or_else(|| panic!("no solution {name}:\n{}\n{}", self.stdout, self.stderr))
    }

    /// The solution has one of the verdicts, such as `RE/MLE`, and `words` in its message.
    #[track_caller]
    pub fn gives(self, name: &str, verdicts: &str, words: &str) -> Run {
        let solution = self.solution(name);
        assert!(
            verdicts.split('/').any(|verdict| solution["verdict"] == verdict),
            "not {verdicts}: {solution:#}"
        );
        assert!(
            solution["message"].as_str().unwrap_or_default().contains(words),
            "no {words:?}: {solution:#}"
        );
        self
    }

    /// The verdicts of a solution's cases, joined by spaces.
    pub fn case_verdicts(&self, name: &str) -> String {
        let solution = self.solution(name);
        let verdicts =
            solution["cases"].as_array().unwrap().iter().map(|case| case["verdict"].as_str().unwrap());
        verdicts.collect::<Vec<_>>().join(" ")
    }
}

/// A process that is killed when the test ends, however it ends.
pub struct Background(pub Child);

impl Drop for Background {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The deadline only keeps a broken judge from hanging the tests.
#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(15), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Cases whose output is their input, with that as name and size. Those after `last` are `beyond`.
pub fn sized_cases(sizes: impl IntoIterator<Item = u64>, last: u64) -> String {
    let case = |n| {
        format!("[[case]]\nname = \"n={n}\"\ninput = {n}\noutput = {n}\nsize = {n}\nbeyond = {}\n", n > last)
    };
    sizes.into_iter().map(case).collect()
}
