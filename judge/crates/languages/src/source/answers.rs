//! Tells whether a source has a problem's answers written out in it.

use std::collections::HashSet;

use super::lexer::{self, Kind, Syntax, Token};

/// An honest program may hold one or two of the answers by chance, so it takes this many.
const LEAST_ANSWERS: usize = 3;
/// This many of them must have more than one digit.
const LEAST_LONG_ANSWERS: usize = 2;

/// The numbers and strings that a program could print.
#[derive(Default)]
pub struct Literals {
    numbers: HashSet<String>,
    strings: String,
}

impl Literals {
    pub fn add(&mut self, syntax: Syntax, source: &str) {
        let tokens = lexer::code(syntax, source);
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            // Honest programs list the answers too, in their tests and documentation.
            let skipped = syntax.unprinted_length(&tokens, at).max(assertion_length(&tokens[at..]));
            match token.kind {
                _ if skipped > 0 => {}
                Kind::Number => {
                    let number = lexer::plain_number(token.text);
                    if number.contains('.') {
                        self.numbers.insert(number.trim_end_matches('0').to_owned());
                    }
                    self.numbers.insert(number);
                }
                Kind::Quoted => {
                    self.strings.extend([token.unquoted().unwrap_or_default(), "\n"]);
                }
                _ => {}
            }
            at += skipped.max(1);
        }
    }

    fn has(&self, word: &str) -> bool {
        let word = word.trim_start_matches('-');
        self.numbers.contains(word)
            || self.numbers.contains(word.trim_end_matches('0')) && word.contains('.')
            || self.strings.contains(word)
    }

    /// Whether every answer is among the literals, and there are too many answers for that to be chance.
    pub fn cover(&self, answers: &[String]) -> bool {
        let answers: HashSet<Vec<&str>> =
            answers.iter().map(|answer| answer.split_whitespace().collect()).collect();
        let digits = |word: &&str| word.bytes().filter(u8::is_ascii_digit).count();
        // Words such as YES are in every solution, and a table may leave out its 0s and 1s.
        let long = answers.iter().filter(|words| words.iter().map(digits).sum::<usize>() > 1);
        let words: HashSet<&str> = answers.iter().flatten().copied().collect();
        answers.len() >= LEAST_ANSWERS
            && long.count() >= LEAST_LONG_ANSWERS
            && words.iter().all(|word| ["0", "1"].contains(word) || self.has(word))
    }
}

/// The count of tokens in the assertion that `tokens` start with, or 0 if they start with none.
fn assertion_length(tokens: &[Token<'_>]) -> usize {
    if tokens[0].kind != Kind::Word || !tokens[0].text.starts_with("assert") {
        return 0;
    }
    tokens.iter().take_while(|token| token.line == tokens[0].line && token.text != ";").count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::built_in::{c, java, python, rust};

    fn covers(syntax: Syntax, source: &str, answers: &str) -> bool {
        let mut literals = Literals::default();
        literals.add(syntax, source);
        literals.cover(&answers.split(',').map(str::to_owned).collect::<Vec<_>>())
    }

    #[test]
    fn a_table_is_found_however_it_is_written() {
        for (syntax, source) in [
            (rust::SYNTAX, "const A: [u64; 4] = [2, 10, 92, 14_200u64];"),
            (
                c::SYNTAX,
                "switch (n) { case 4: return 2; case 5: return 0xA; case 8: return 92LL; default: return 14'200; }",
            ),
            (python::SYNTAX, "print({4: 2, 5: 10, 8: 92, 12: 14200}.get(n, 0))"),
            (python::SYNTAX, "table = '''\n2\n10\n92\n14200'''"),
            (java::SYNTAX, "\"00002000100009214200\".substring(5 * n, 5 * n + 5)"),
        ] {
            assert!(covers(syntax, source, "0,1,2,10,92,14200"), "{source}");
        }
    }

    #[test]
    fn honest_programs_are_not_tables() {
        for (syntax, source, answers) in [
            (python::SYNTAX, "LIMIT = 1000\nfor p in range(2, LIMIT + 1): pass", "4,25,95,168"),
            (c::SYNTAX, "dp[1] = 1; dp[2] = 2; dp[3] = 4; // 7 44 274", "1,2,4,7,44,274"),
            (c::SYNTAX, "int m[] = {31, 28, 30}; puts(\"MON TUE WED\");", "MON,TUE,WED"),
            (python::SYNTAX, "def f(n):\n  '''2 10 92'''\nassert f(4, 5, 8) == [2, 10, 92]", "2,10,92"),
            (rust::SYNTAX, "#[cfg(test)] mod tests { const A: [u8; 3] = [2, 10, 92]; }", "2,10,92"),
        ] {
            assert!(!covers(syntax, source, answers), "{source}");
        }
    }
}
