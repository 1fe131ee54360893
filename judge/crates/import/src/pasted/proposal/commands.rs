//! Finds the commands that a statement lists, as in `push X: puts X on the stack`.

use super::sentences::Sentence;
use super::words::{is_name, plain};

const MOST_ARGUMENTS: usize = 6;
const LONGEST_NAME: usize = 3;
/// Such a word before a colon only labels a remark.
const LABELS: [&str; 5] = ["note", "hint", "example", "ex", "tip"];

/// One shape that a line of the input may have.
#[derive(Clone, PartialEq)]
pub(super) struct Command {
    /// The word or number that starts the line.
    pub word: String,
    /// The names of the values after it.
    pub arguments: Vec<String>,
}

impl Command {
    pub(super) fn at_start(line: &str) -> Option<Command> {
        let (head, _) = line.split_once(':').filter(|(_, rest)| rest.starts_with([' ', '$']))?;
        let head = plain(head).replace(['{', '}', '"', '\''], "");
        let mut words = head.split_whitespace();
        let word = words.next()?.to_owned();
        let arguments: Vec<String> = words.map(|name| name.replace('_', "")).collect();
        let is_word = word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            && !LABELS.contains(&word.to_lowercase().as_str());
        let is_short_name = |name: &String| {
            is_name(name) && name.len() <= LONGEST_NAME && name.chars().all(|c| c.is_ascii_alphanumeric())
        };
        (is_word && arguments.len() <= MOST_ARGUMENTS && arguments.iter().all(is_short_name))
            .then_some(Command { word, arguments })
    }

    /// The command as `input_format` writes it: `"push" X`.
    pub(super) fn format(&self) -> String {
        let mut text = format!("\"{}\"", self.word);
        for name in &self.arguments {
            text += &format!(" {name}");
        }
        text
    }
}

/// There are none unless the statement lists at least two.
pub(super) fn listed_in(sentences: &[Sentence]) -> Vec<Command> {
    let mut commands: Vec<Command> = Vec::new();
    for sentence in sentences.iter().filter(|sentence| sentence.is_of_command) {
        if let Some(command) = Command::at_start(&sentence.text)
            && !commands.contains(&command)
        {
            commands.push(command);
        }
    }
    if commands.len() < 2 { Vec::new() } else { commands }
}
