//! Prepares the build of a single file: the files to copy, the cache key and the commands.

use std::path::{Path, PathBuf};

use super::cache::BINARY;
use super::cpp_helper;
use super::external_files::ExternalFiles;
use super::program::{as_argument, cc_link_options, stack_option};
use super::request::{Built, Request, Role, Variant};
use super::round::Round;
use super::sources::Gathered;
use super::toolchain::{Tool, Toolchains};
use super::traced;
use judge_base::digest::digest;
use judge_base::encoding::text_of;
use judge_base::files;
use judge_base::names;
use judge_languages::driver::{self, Driver};
use judge_languages::source::local_files;
use judge_languages::source::mentions::Mention;
use judge_languages::tracer::Tracer;
use judge_study::language::Language;

const REPORT_REFUSALS: &str = include_str!("report_refusals.c");
const WRAP_ALLOCATORS: &str = "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc";

pub(crate) struct Job<'a> {
    pub request: &'a Request,
    pub language: &'a Language,
    /// Each file's place in the build folder, and its bytes. The main one is first.
    pub copies: Vec<(PathBuf, Vec<u8>)>,
    pub external: ExternalFiles,
    /// The path of the member's own file, for messages.
    pub own_name: String,
    /// `None` for a whole program. The driver's files are among the copies.
    pub driver: Option<Driver>,
    toolchains: &'a Toolchains,
    tools: Vec<&'a Tool>,
    /// What `{class}` stands for.
    class: String,
    /// The values of the variables that the source reads at compile time.
    variables: Vec<Option<std::ffi::OsString>>,
    /// What `{cc_malloc}` stands for.
    malloc_words: Vec<String>,
    /// `None` unless the build is a traced one.
    tracer: Option<&'static Tracer>,
    /// The options that make this compiler accept what the sites accept.
    fitting_options: Vec<&'static str>,
}

impl<'a> Job<'a> {
    /// `Err` has the outcome of a build that cannot even start, such as one without its compiler.
    pub(crate) fn prepare(
        round: &'a Round<'_>,
        request: &'a Request,
        language: &'a Language,
        gathered: &Gathered,
    ) -> Result<Job<'a>, Box<Built>> {
        let tools = round.toolchains.of(language).map_err(Built::NoToolchain)?;
        let extension = names::extension(&request.path);
        let mut copies = copies_of(gathered);
        if request.function.is_none() {
            let syntax = language.syntax.for_ending(&extension);
            if let Some(text) = syntax.modernised(&text_of(&copies[0].1)) {
                copies[0].1 = text.into_bytes();
            }
            if request.role == Role::Solution && round.study.settings.local_input {
                copies[0].1 = local_files::with_standard_streams(syntax, &text_of(&copies[0].1)).into_bytes();
            }
        }
        if request.role == Role::Backwards {
            cpp_helper::turn_backwards(&mut copies);
        }
        if request.variant == Variant::Checked
            && let Some(text) =
                language.syntax.for_ending(&extension).hints().checked_source(&text_of(&copies[0].1))
        {
            copies[0].1 = text.into_bytes();
        }
        let (entry, driver) = match &request.function {
            None => (language.syntax.entry_point(&gathered.sources[0].text).map_err(Built::Failed)?, None),
            Some(signature) => {
                let driver = driver::around(language.syntax, signature, &text_of(&copies[0].1), &extension)
                    .ok_or_else(|| no_driver(language))?;
                copies[0].1 = driver.source.clone().into_bytes();
                for (name, text) in &driver.files {
                    copies.push((copies[0].0.with_file_name(name), text.clone().into_bytes()));
                }
                (driver.entry_point.clone(), Some(driver))
            }
        };
        // The copy gets a plain name. Tools fail on Hangul, on a leading dash, or on a name like `queue.py`.
        copies[0].0.set_file_name(format!("{}.{extension}", entry.stem));

        let compiler = language.build.first().and_then(|name| round.toolchains.get(name).ok());
        let compiler = compiler.map(Tool::description).unwrap_or_default();
        let fitting = language.syntax.for_ending(&extension).fitting(&compiler, &gathered.sources[0].text);
        if let Some(advice) = fitting.too_old_for_functions.filter(|_| driver.is_some()) {
            return Err(Built::NoToolchain(advice).into());
        }
        for (name, text) in language.syntax.support_files().iter().chain(&fitting.files) {
            // The member's own file of that name stays.
            if copies.iter().all(|(place, _)| place != Path::new(name)) {
                copies.push((name.into(), text.as_bytes().to_vec()));
            }
        }
        // A wrapper around `malloc` reports when memory is refused. Apple's and Microsoft's linkers
        // cannot add one.
        let can_wrap = !cfg!(target_os = "macos") && !tools.iter().any(|tool| tool.uses_msvc());
        let mut malloc_words = Vec::new();
        if can_wrap
            && request.role == Role::Solution
            && language.build.iter().any(|word| word == "{cc_malloc}")
        {
            let name = format!("judge_report_refusals.{extension}");
            copies.push((name.clone().into(), REPORT_REFUSALS.into()));
            malloc_words = vec![name, WRAP_ALLOCATORS.to_owned()];
        }
        let tracer =
            traced::tracer_of(language, &request.path).filter(|_| request.variant == Variant::Traced);
        let tracers_files = tracer.iter().flat_map(|tracer| tracer.compiled);
        copies.extend(tracers_files.map(|(name, text)| (name.into(), text.as_bytes().to_vec())));
        let variables = gathered.mentions.iter().filter_map(|mention| match mention {
            Mention::Variable(name) => Some(std::env::var_os(name)),
            _ => None,
        });
        Ok(Job {
            request,
            language,
            copies,
            external: ExternalFiles::of(round.study, language, &gathered.mentions),
            own_name: round.study.relative(&request.path),
            driver,
            toolchains: &round.toolchains,
            tools,
            class: entry.class,
            variables: variables.collect(),
            malloc_words,
            tracer,
            fitting_options: fitting.options,
        })
    }

    /// A digest of all that the build depends on, apart from its request.
    pub(crate) fn key(&self) -> String {
        let Language { build, helper_options, function_options, check_options, environment, .. } =
            self.language;
        let row = (build, helper_options, function_options, check_options, environment);
        digest(&(
            &self.copies,
            self.driver.as_ref().map(|driver| &driver.attempts),
            self.external.digest(),
            &self.variables,
            row,
            cpp_helper::line_end_option(self),
            &self.tools,
            env!("CARGO_PKG_VERSION"),
        ))
    }

    pub(crate) fn write_copies(&self, folder: &Path) -> judge_base::error::Result<()> {
        self.copies.iter().try_for_each(|(place, bytes)| files::write(&folder.join(place), bytes))
    }

    /// The place of the main file in the build folder.
    pub(crate) fn built_as(&self) -> &Path {
        &self.copies[0].0
    }

    pub(crate) fn tool_versions(&self) -> impl Iterator<Item = &str> {
        self.tools.iter().map(|tool| tool.version.as_str())
    }

    pub(crate) fn tool_paths(&self) -> Vec<&'a Path> {
        self.tools.iter().map(|tool| tool.path.as_path()).collect()
    }

    /// The place of a file of the driver.
    pub(crate) fn beside(&self, name: &str) -> PathBuf {
        self.built_as().with_file_name(name)
    }

    /// The command that builds, to be started in the build folder.
    pub(crate) fn build_command(&self) -> Vec<String> {
        let mut sources: Vec<PathBuf> = match &self.driver {
            Some(driver) => driver.compiled.iter().map(|name| self.beside(name)).collect(),
            None => vec![self.built_as().to_owned()],
        };
        sources.extend(self.tracer.iter().flat_map(|tracer| tracer.compiled).map(|(name, _)| name.into()));
        let mut command = self.command(&self.language.build, Path::new(""), &sources);
        if let Some(tracer) = self.tracer {
            command.retain(|word| !word.starts_with("-O"));
            command.extend(tracer.options.iter().map(|&option| option.to_owned()));
        }
        command.splice(1..1, self.fitting_options.iter().map(|&option| option.to_owned()));
        command.extend(cpp_helper::line_end_option(self));
        command
    }

    /// The command that runs the finished build in `folder`.
    pub(crate) fn run_command(&self, folder: &Path) -> Vec<String> {
        let started = self.driver.as_ref().map(|driver| self.beside(&driver.started));
        self.command(&self.language.run, folder, &[started.unwrap_or_else(|| self.built_as().to_owned())])
    }

    /// Each name that a log may use for the main file in `folder`, with the member's own name for it.
    pub(crate) fn renamed(&self, folder: &Path) -> Vec<(String, String)> {
        let alias = self.driver.iter().flat_map(|driver| &driver.alias).map(|name| self.beside(name));
        let names = alias.chain([self.built_as().to_owned()]).flat_map(|name| [folder.join(&name), name]);
        names.map(|name| (as_argument(&name), self.own_name.clone())).collect()
    }

    /// Replaces the placeholders in a command of the language table, for files that lie in `folder`.
    fn command(&self, template: &[String], folder: &Path, sources: &[PathBuf]) -> Vec<String> {
        let tool = self.toolchains.get(&template[0]).ok();
        let uses_msvc = tool.is_some_and(Tool::uses_msvc);
        let values = [
            ("{source}", as_argument(&folder.join(&sources[0]))),
            ("{binary}", as_argument(&folder.join(BINARY))),
            ("{dir}", if folder.as_os_str().is_empty() { ".".to_owned() } else { as_argument(folder) }),
            ("{class}", self.class.clone()),
        ];
        let mut command = Vec::from_iter(tool.map(|tool| as_argument(&tool.path)));
        for word in &template[command.len()..] {
            match word.as_str() {
                "{cc_stack}" if uses_msvc => {
                    command.extend(stack_option(true).map(|option| format!("-Wl,{option}")))
                }
                "{cc_stack}" => command.extend(cc_link_options()),
                "{rustc_stack}" => {
                    command.extend(stack_option(uses_msvc).map(|option| format!("-Clink-arg={option}")))
                }
                "{source}" => command.extend(sources.iter().map(|source| as_argument(&folder.join(source)))),
                "{cc_malloc}" => command.extend_from_slice(&self.malloc_words),
                _ => command.push(
                    values
                        .iter()
                        .fold(word.clone(), |word, (placeholder, value)| word.replace(placeholder, value)),
                ),
            }
        }
        command
    }
}

fn no_driver(language: &Language) -> Built {
    Built::NoToolchain(text!(
        "this problem is a function, and the judge cannot call one in {}; if it is written like a built-in language, set its `syntax` in judge.toml",
        "이 문제는 함수형인데 {}의 함수는 호출할 수 없습니다. 기본 언어와 문법이 같다면 judge.toml에서 `syntax`를 지정하세요",
        language.title
    ))
}

/// The place and bytes of each file to copy. Places start at the nearest folder that holds all the
/// files, so that an include like `../lib.h` still works.
pub(crate) fn copies_of(gathered: &Gathered) -> Vec<(PathBuf, Vec<u8>)> {
    let sources = gathered.sources.iter().map(|source| (source.path.clone(), source.copy()));
    let all: Vec<(PathBuf, Vec<u8>)> = sources.chain(gathered.data.iter().cloned()).collect();
    let holds_all = |folder: &&Path| all.iter().all(|(path, _)| path.starts_with(folder));
    let base = files::parent(&gathered.sources[0].path).ancestors().find(holds_all).unwrap_or(Path::new(""));
    let place = |path: &Path| PathBuf::from(names::of_path(path.strip_prefix(base).unwrap_or(path)));
    all.into_iter().map(|(path, bytes)| (place(&path), bytes)).collect()
}
