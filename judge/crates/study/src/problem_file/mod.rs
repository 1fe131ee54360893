//! Reads `testcases/NAME.toml` into a [`Problem`].

mod bank;
pub(crate) mod cases;
mod comparison;
mod interface;
pub mod keys;
mod testcase_ac;

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::Moment;
use crate::clues::sites::{self, Identity};
use crate::language::parse_python;
use crate::layout::path_from_root;
use crate::problem::generation::Generation;
use crate::problem::subtasks;
use crate::problem::{Mention, Problem};
use crate::typed::{Field, Node, TomlText, parse_choice};
use crate::verdict::{PARTIAL, Verdict};
use judge_base::error::Result;
use judge_base::names;
use judge_base::text::Text;
use judge_base::units::{ByteSize, NO_BONUS, parse_size_limit, parse_time_limit};
use keys::Key;

const DEFAULT_TIME: Duration = Duration::from_secs(2);
const DEFAULT_MEMORY: ByteSize = ByteSize::megabytes(256);
const DEFAULT_OUTPUT: ByteSize = ByteSize::megabytes(64);
const LEAST_HELPER_TIME: Duration = Duration::from_secs(10);
const LARGEST_OUTPUT: ByteSize = ByteSize::megabytes(1024);
/// The keys that are left out of [`Problem::rules`], so that editing them judges nothing again. `python`
/// does matter, but a solution's language is tracked on its own.
const NOT_FOR_VERDICTS: &[&[Key]] =
    &[NAMING, &[keys::WEEK, keys::DUE, keys::PYTHON, keys::EXPECT, keys::EXPECT_ANY]];
/// The keys by which solutions find their problem.
const NAMING: &[Key] =
    &[keys::ALIASES, keys::DEFAULT, keys::EXAMPLE, keys::TITLE, keys::URL, keys::SOLUTIONS];

/// A problem file, readable or not. The names of a broken one are still read, so that its solutions do not
/// look misplaced as well.
pub struct ProblemFile {
    pub name: String,
    pub path: PathBuf,
    pub aliases: Vec<String>,
    pub title: Option<String>,
    /// The paths in its `solutions` key, from the study's root.
    pub listed: Vec<Mention>,
    /// Which problem of which site it is, as told by its `url` and by numbers in its names.
    pub identities: Vec<Identity>,
    /// It says `default = true`, so it takes the solutions whose paths name no problem.
    pub is_default: bool,
    /// It is the example from `judge init`, which is not the default problem even if it is the only one.
    pub is_example: bool,
    pub problem: Result<Problem>,
}

impl ProblemFile {
    pub fn load(path: &Path) -> ProblemFile {
        ProblemFile::interpret(path, TomlText::read(path))
    }

    /// A problem with every default and no case. The file need not exist.
    pub fn blank(path: &Path) -> ProblemFile {
        ProblemFile::interpret(path, TomlText::from_bytes(path, b""))
    }

    /// The problem that a file with this text would be. The file need not exist.
    pub fn of_text(path: &Path, text: &str) -> ProblemFile {
        ProblemFile::interpret(path, TomlText::from_bytes(path, text.as_bytes()))
    }

    fn interpret(path: &Path, text: Result<TomlText>) -> ProblemFile {
        let problem_file = |top: Option<Field<'_>>, problem| {
            let aliases = top.into_iter().flat_map(|top| top.items_of(keys::ALIASES));
            let listed = top.into_iter().flat_map(|top| top.items_of(keys::SOLUTIONS));
            let listed = listed.filter_map(|typed| Some(mention(&path_from_root(typed.text()).ok()?, typed)));
            let aliases: Vec<String> = aliases.map(|alias| names::composed(alias.text().trim())).collect();
            let name = names::stem(path);
            let url = top.and_then(|top| top.text_of(keys::URL));
            ProblemFile {
                identities: sites::identities(url, std::iter::once(&name).chain(&aliases)),
                listed: listed.collect(),
                name,
                path: path.to_owned(),
                aliases,
                title: top.and_then(title),
                is_default: top.and_then(|top| top.flag_of(keys::DEFAULT)) == Some(true),
                is_example: top.and_then(|top| top.flag_of(keys::EXAMPLE)) == Some(true),
                problem,
            }
        };
        let file = match &text {
            Ok(file) => file,
            Err(error) => return problem_file(None, Err(error.clone())),
        };
        let parsed = Node::parse(file, &keys::PROBLEM_KEYS).and_then(|mut node| {
            bank::fill_in(file, &mut node)?;
            Ok(node)
        });
        match &parsed {
            Ok(node) => problem_file(Some(Field { file, node }), problem(Field { file, node })),
            Err(error) => {
                problem_file(Some(Field { file, node: &Node::salvage(file, NAMING) }), Err(error.clone()))
            }
        }
    }

    /// Its name and its aliases.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(&self.aliases)
    }

    /// The folder of its case files: `testcases/NAME/`.
    pub fn folder(&self) -> PathBuf {
        self.path.with_extension("")
    }
}

fn title(top: Field<'_>) -> Option<String> {
    top.text_of(keys::TITLE).filter(|title| !title.trim().is_empty()).map(str::to_owned)
}

fn problem(top: Field<'_>) -> Result<Problem> {
    let time_limit = top.value_of(keys::TIME_LIMIT, parse_time_limit)?.unwrap_or(DEFAULT_TIME);
    let helper_time_limit = top.value_of(keys::HELPER_TIME_LIMIT, parse_time_limit)?;
    let without_bonus = top.text_of(keys::TIME_LIMIT).is_some_and(|typed| typed.contains(NO_BONUS));
    let is_from_archive = testcase_ac::is_origin_of(top.path());
    let default_output = if is_from_archive { testcase_ac::OUTPUT_LIMIT } else { DEFAULT_OUTPUT };
    let mut warnings = Vec::new();
    let (interface, checker) = (interface::read(top, &mut warnings)?, interface::helper(top, keys::CHECKER)?);
    let reference = top.get(keys::REFERENCE).map(|typed| mention(typed.text(), typed));
    let has_raw_cases = top.flag_of(keys::RAW_CASES).unwrap_or(false);
    let entry = bank::entry_of(top)?;
    let mut generation = Generation::read(top, entry)?;
    let may_lack_output = checker.is_some()
        || interface.interactor().is_some()
        || reference.is_some()
        || entry.is_some()
        || is_from_archive
        || generation.description.is_some();
    let mut cases = cases::read(top, may_lack_output, has_raw_cases)?;
    cases.extend(entry.into_iter().flat_map(bank::cases));
    generation.set_examples(&cases);
    if let Some(signature) = interface.signature() {
        cases::require_fit(top, signature)?;
    }
    // `interpret` skips a bad path in `solutions`. Here it becomes an error.
    for typed in top.items_of(keys::SOLUTIONS) {
        typed.parse(path_from_root)?;
    }
    let word =
        |key| top.text_of(key).map(|typed| names::composed(typed.trim())).filter(|word| !word.is_empty());
    warnings.extend(cases::shared_name(top, &cases));
    for idle in generation.description.iter().flat_map(|description| description.warnings()) {
        warnings.push(Text::verbatim(top.file.error_on_line(idle.line, idle.cause.clone())));
    }
    let subtasks = subtasks::read(top, &cases, &generation, &mut warnings)?;
    let expected = top.get(keys::EXPECT).into_iter().flat_map(Field::entries);
    let expect_partial =
        expected.filter(|(_, listed)| is_partial(*listed)).map(|(name, listed)| mention(name, listed).name);
    let entry_version = entry.map(|entry| entry.version.to_string());
    Ok(Problem {
        name: names::stem(top.path()),
        path: top.path().to_owned(),
        title: title(top),
        url: top.text_of(keys::URL).map(str::to_owned),
        week: word(keys::WEEK),
        due: top.value_of(keys::DUE, Moment::parse)?,
        python: top.value_of(keys::PYTHON, parse_python)?,
        rules: top.digest_without(&NOT_FOR_VERDICTS.concat()) + &entry_version.unwrap_or_default(),
        bank: entry,
        is_from_archive,
        checker_reads_answer: is_from_archive
            && checker.as_ref().is_some_and(|checker| testcase_ac::reads_answer(&checker.source)),
        is_untested: top.flag_of(keys::UNTESTED).unwrap_or(false),
        time_limit,
        language_time_limits: language_time_limits(top)?,
        memory_limit: top.value_of(keys::MEMORY_LIMIT, parse_size_limit)?.unwrap_or(DEFAULT_MEMORY),
        output_limit: top.value_of(keys::OUTPUT_LIMIT, parse_output_limit)?.unwrap_or(default_output),
        helper_time_limit: helper_time_limit.unwrap_or(time_limit.max(LEAST_HELPER_TIME)),
        language_bonus: top.flag_of(keys::LANGUAGE_BONUS).unwrap_or(!without_bonus),
        interface,
        comparison: comparison::read(top, &mut warnings)?,
        checker,
        generation,
        reference,
        expect: expectations(top, keys::EXPECT)?,
        expect_any: expectations(top, keys::EXPECT_ANY)?,
        expect_partial: expect_partial.collect(),
        subtasks,
        cases,
        has_raw_cases,
        warnings,
    })
}

fn language_time_limits(top: Field<'_>) -> Result<Vec<(Mention, Duration)>> {
    let typed = top.get(keys::TIME_LIMITS).into_iter().flat_map(Field::entries);
    typed
        .map(|(name, limit)| Ok((mention(&name.to_lowercase(), limit), limit.parse(parse_time_limit)?)))
        .collect()
}

fn parse_output_limit(typed: &str) -> Result<ByteSize, Text> {
    match parse_size_limit(typed)? {
        limit if limit <= LARGEST_OUTPUT => Ok(limit),
        _ => bail!(
            "the output limit can be {LARGEST_OUTPUT} at most",
            "출력 제한은 최대 {LARGEST_OUTPUT}입니다"
        ),
    }
}

fn mention(name: &str, place: Field<'_>) -> Mention {
    Mention { name: names::composed(&name.trim().replace('\\', "/")), line: place.line() }
}

fn is_partial(listed: Field<'_>) -> bool {
    listed.items().any(|typed| typed.text().trim().eq_ignore_ascii_case(PARTIAL))
}

/// Reads `[expect]` or `[expect_any]`. "partial" allows every verdict that a running solution can get.
fn expectations(top: Field<'_>, table: Key) -> Result<Vec<(Mention, Vec<Verdict>)>> {
    let choices = Verdict::OF_SOLUTIONS.map(|verdict| (verdict.code(), verdict));
    let entry = |(name, listed): (&str, Field<'_>)| {
        if is_partial(listed) && table.name == keys::EXPECT.name {
            if top.get(keys::SUBTASK).is_none() {
                return Err(listed.error(text!(
                    "\"{PARTIAL}\" is a part of the points, and this problem has no [[subtask]]; add some, or name a verdict",
                    "\"{PARTIAL}\"은(는) 부분 점수를 뜻하는데 이 문제에는 [[subtask]]가 없습니다. 서브태스크를 추가하거나 WA 같은 결과를 적으세요"
                )));
            }
            let any = Verdict::OF_SOLUTIONS.into_iter().filter(|verdict| *verdict != Verdict::CompileError);
            return Ok((mention(name, listed), any.collect()));
        }
        let verdicts = listed.items().map(|typed| typed.parse(|typed| parse_choice(typed, &choices)));
        Ok((mention(name, listed), verdicts.collect::<Result<_>>()?))
    };
    top.get(table).into_iter().flat_map(Field::entries).map(entry).collect()
}
