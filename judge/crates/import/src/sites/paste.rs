//! Reads the text of `judge add --paste`, whichever site it is from.

use super::function::FunctionTask;
use super::html::text_of_html;
use super::readme::Heading;
use super::statement::programmers::{self, Form};
use super::statement::{leetcode, limits};
use super::writing::{MEMORY_LIMIT, TIME_LIMIT};
use crate::authoring::NewCase;
use crate::pasted::{self, Page, Pasted, Proposal, plain_spaces};
use judge_base::error::Result;
use judge_base::names;
use judge_languages::built_in;
use judge_languages::source::functions::{Declared, declared};
use judge_languages::types::Stated;
use judge_study::sites::Site;
use judge_values::function::Signature;

const ADDRESSES: [&str; 3] = [
    "https://school.programmers.co.kr/learn/courses/",
    "https://programmers.co.kr/learn/courses/",
    "https://leetcode.com/problems/",
];

/// A pasted page whose examples have no types yet. Its site tells which of the study's problems it is
/// for, and that problem may have a signature that gives the types.
pub struct PastedPage {
    pub page: Page,
    form: Form,
    /// The page as plain text, which may end with the starter code.
    text: String,
}

/// A pasted page with its cases, and with its function if it asks for one.
#[derive(Default)]
pub struct PastedProblem {
    pub page: Page,
    pub cases: Vec<NewCase>,
    pub function: Option<FunctionTask>,
    /// The description of its standard input, if the statement could be read.
    pub proposal: Option<Proposal>,
}

impl PastedPage {
    pub fn read(text: &str) -> Result<PastedPage> {
        let heading = Heading::of(text);
        let is_html =
            heading.is_some() || ["<table", "<pre>", "</strong>"].iter().any(|tag| text.contains(tag));
        let plain = if is_html { text_of_html(text) } else { plain_spaces(&names::composed(text)) };
        if let Some(Pasted { page, samples }) = pasted::swea::read(&plain) {
            return Ok(PastedPage { page, form: Form::Stdin(samples), text: String::new() });
        }
        let lines: Vec<&str> = plain.lines().collect();
        let is_other_site = lines.iter().any(|line| pasted::starts_limits(line));
        let (site, mut form, title) = if !is_other_site && leetcode::is_page(&lines) {
            (Site::LeetCode, Form::Function(leetcode::read(&lines)?), leetcode::title(&lines))
        } else if !is_other_site && programmers::is_page(&lines) {
            match programmers::read(&lines) {
                Ok(form) => (Site::Programmers, form, programmers::title(&lines)),
                // Other Korean sites use the same headings as Programmers.
                Err(error) => return PastedPage::with_samples(text).map_err(|_| error),
            }
        } else {
            return PastedPage::with_samples(text);
        };
        let address =
            plain.split_whitespace().find(|word| ADDRESSES.iter().any(|start| word.starts_with(start)));
        let (title, url) = match heading {
            Some(heading) => (Some(heading.title), heading.url),
            None => (title.map(str::to_owned), address.map(str::to_owned)),
        };
        if let Form::Function(statement) = &mut form
            && !is_html
            && !statement.limits.iter().any(|line| line.contains('^'))
        {
            for line in &mut statement.limits {
                *line = limits::with_powers(line);
            }
        }
        let page =
            Page { site: Some(site), title, url, is_from_other_site: true, ..pasted::read_page(&plain) };
        Ok(PastedPage { page, form, text: plain })
    }

    /// Reads a page that has samples of standard input and output, such as Baekjoon's.
    fn with_samples(text: &str) -> Result<PastedPage> {
        let Pasted { page, samples } = pasted::read(text)?;
        Ok(PastedPage { page, form: Form::Stdin(samples), text: String::new() })
    }

    /// `known` is the signature of the problem that the cases are for, if it has one already.
    pub fn into_problem(self, known: Option<&Signature>) -> Result<PastedProblem> {
        let PastedPage { mut page, form, text } = self;
        let statement = match form {
            Form::Stdin(cases) => {
                let proposal = proposal(&page, &cases);
                return Ok(PastedProblem { page, cases, function: None, proposal });
            }
            Form::Function(statement) => statement,
        };
        let functions = match known {
            Some(known) => vec![as_declared(known)],
            None => declared(built_in::of_pasted(&text), &text),
        };
        let task = FunctionTask::of(statement, &[functions], page.title.as_deref().unwrap_or_default())?;
        page.time_limit.get_or_insert(TIME_LIMIT.to_owned());
        page.memory_limit.get_or_insert(MEMORY_LIMIT.to_owned());
        page.warnings.clone_from(&task.warnings);
        Ok(PastedProblem { page, cases: task.cases(), function: Some(task), proposal: None })
    }
}

fn proposal(page: &Page, samples: &[NewCase]) -> Option<Proposal> {
    let statement = match &page.statement {
        html if html.contains("</p>") => text_of_html(html),
        text if text.contains('^') => text.clone(),
        flattened => limits::with_powers(flattened),
    };
    match &page.first_tests {
        Some((count, tests)) => Proposal::of_first_tests(&statement, *count, tests),
        None => Proposal::of(&statement, samples, page.has_special_judge),
    }
}

fn as_declared(signature: &Signature) -> Declared {
    let parameters =
        signature.parameters.iter().map(|each| (each.name.clone(), Stated::Known(each.kind.clone())));
    let returns = signature.returns.clone().map_or(Stated::Void, Stated::Known);
    Declared::new(signature.name.clone(), parameters.collect(), returns)
}
