//! Reads one problem's folder: its README, its solutions, and any examples saved beside them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::heading::Heading;
use super::saved_examples;
use crate::authoring::NewCase;
use crate::imported::{file_name, program_text};
use crate::pasted::{self, Proposal, stated_limits};
use crate::sites::function::FunctionTask;
use crate::sites::html::text_of_html;
use crate::sites::markdown;
use crate::sites::statement::programmers::{self, Form};
use crate::sites::statement::{leetcode, several_answers, sql_problem};
use judge_base::encoding::text_of;
use judge_base::error::Result;
use judge_base::files;
use judge_base::names;
use judge_base::order::Order;
use judge_base::text::Text;
use judge_base::units::ByteSize;
use judge_languages::source::functions::declared;
use judge_study::language::Languages;
use judge_study::sites::Site;

pub(crate) const README: &str = "README.md";
/// A README can be this large because pictures are sometimes embedded in it.
const README_SIZE_LIMIT: ByteSize = ByteSize::megabytes(16);

pub(crate) struct Folder {
    pub path: PathBuf,
    pub heading: Heading,
    /// The files beside the README, except notes and examples. The study may not know their languages.
    pub solutions: Vec<PathBuf>,
    examples: Vec<PathBuf>,
    readme: String,
}

/// What a solution has to do.
pub(crate) enum Task {
    Function(FunctionTask),
    Stdin(StdinTask),
}

/// A problem with standard input and output. BaekjoonHub saves no limits, but a member may add them.
#[derive(Default)]
pub(crate) struct StdinTask {
    pub samples: Vec<NewCase>,
    pub time_limit: Option<String>,
    pub memory_limit: Option<String>,
    /// The error that the statement allows in a real number.
    pub tolerance: Option<f64>,
    pub proposal: Option<Proposal>,
    /// Why our verdicts may differ from the site's.
    pub warnings: Vec<Text>,
}

impl Folder {
    /// `None` if the folder has no README that one of the extensions wrote.
    pub(crate) fn open(path: &Path) -> Result<Option<Folder>> {
        let mut beside: Vec<PathBuf> = files::children(path).filter(|file| file.is_file()).collect();
        let Some(readme) = beside.iter().find(|file| file_name(file).eq_ignore_ascii_case(README)) else {
            return Ok(None);
        };
        let readme = text_of(&files::read(readme, README_SIZE_LIMIT)?);
        let Some(heading) = Heading::of(&readme) else { return Ok(None) };
        beside.retain(|file| names::extension(file) != "md" && files::is_searched(&file_name(file)));
        beside.order();
        let (examples, solutions) = beside.into_iter().partition(|file| saved_examples::is_example(file));
        Ok(Some(Folder { path: path.to_owned(), heading, solutions, examples, readme }))
    }

    /// Reads the problem. If the judge cannot judge it, the error says why.
    pub(crate) fn task(&self, languages: &Languages) -> Result<Task> {
        if self.solutions.iter().any(|file| names::extension(file) == "sql") {
            return Err(sql_problem());
        }
        let text = plain_text(&self.readme);
        // A fence right below HTML is no Markdown, so it is still in the text.
        let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with("```")).collect();
        let statement = match self.heading.site {
            Site::LeetCode => leetcode::read(&lines)?,
            Site::Programmers => match programmers::read(&lines)? {
                Form::Function(statement) => statement,
                Form::Stdin(samples) => {
                    return Ok(Task::Stdin(StdinTask { samples, ..StdinTask::default() }));
                }
            },
            _ => return self.stdin_task(&lines).map(Task::Stdin),
        };
        let mut sources = Vec::new();
        for file in &self.solutions {
            if let Some(language) = languages.of_file(file) {
                sources.push(declared(language.syntax, &program_text(file)?));
            }
        }
        FunctionTask::of(statement, &sources, &self.heading.title).map(Task::Function)
    }

    /// The statement's examples. There are none if the README cannot be read as a problem.
    pub(crate) fn examples(&self, languages: &Languages) -> Vec<NewCase> {
        match self.task(languages) {
            Ok(Task::Function(task)) => task.cases(),
            Ok(Task::Stdin(task)) => task.samples,
            Err(_) => Vec::new(),
        }
    }

    fn stdin_task(&self, lines: &[&str]) -> Result<StdinTask> {
        // The plain headings 입력 and 출력 stand above descriptions, so we look for 예제 입력.
        let first = lines.iter().position(|line| line.contains("예제") && pasted::is_sample_heading(line));
        let (statement, rest) = lines.split_at(first.unwrap_or(lines.len()));
        let statement = statement.join("\n");
        let mut samples = saved_examples::read(&self.path, &self.examples)?;
        let saved: HashSet<Vec<u8>> = samples.iter().map(|case| case.input.trim_ascii().to_vec()).collect();
        let written = pasted::read(&rest.join("\n")).map(|read| read.samples).unwrap_or_default();
        samples.extend(written.into_iter().filter(|case| !saved.contains(case.input.trim_ascii())));

        // The README does not have Baekjoon's label 스페셜 저지, so we go by the statement's words.
        let mut warnings = Vec::new();
        let proposal = Proposal::of(&statement, &samples, false);
        if let Some(words) = pasted::words_of_several_answers(&statement) {
            warnings.push(several_answers(words));
        }
        let stated = stated_limits::find(&statement);
        Ok(StdinTask {
            samples,
            time_limit: stated.times.into_iter().next(),
            memory_limit: stated.memories.into_iter().next(),
            tolerance: tolerance_in(&statement),
            proposal,
            warnings,
        })
    }
}

/// The README as plain text. It is Markdown, with the statement's HTML pasted into it.
fn plain_text(readme: &str) -> String {
    let (mut text, mut done, mut checked, mut is_in_pre) = (String::new(), 0, 0, false);
    for (place, block) in markdown::headings_and_code(readme) {
        // For Markdown, a blank line ends the HTML. But what follows it inside a `<pre>` is still an example.
        let between = &readme[checked..place.start];
        match (between.rfind("<pre"), between.rfind("</pre")) {
            (None, None) => {}
            (opening, closing) => is_in_pre = opening > closing,
        }
        checked = place.start;
        if !is_in_pre {
            text += &text_of_html(&readme[done..place.start]);
            text += &pasted::plain_spaces(&names::composed(block.trim_end_matches('\n')));
            text.push('\n');
            done = place.end;
        }
    }
    text + &text_of_html(&readme[done..])
}

/// The 10^-9 of a sentence such as "절대/상대 오차는 10^-9까지 허용한다".
fn tolerance_in(statement: &str) -> Option<f64> {
    let line = statement.lines().find(|line| line.contains("오차") || line.contains("relative error"))?;
    let line = line.replace(['{', ' '], "").replace('−', "-");
    let exponent = line.split_once("10^-")?.1.split(|character: char| !character.is_ascii_digit()).next()?;
    format!("1e-{exponent}").parse().ok().filter(|tolerance| *tolerance < 1.0)
}
