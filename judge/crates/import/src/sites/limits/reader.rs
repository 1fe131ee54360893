//! Reads the sentences of the limits, one clause at a time.

use super::confirmed::{Choice, Confirmed};
use super::examples;
use super::korean::Subject;
use super::members::SYMBOLS;
use super::nouns::Glosses;
use super::parts::{Names, Part};
use super::sentences::{self, MOST_TOKENS, Sentence};
use super::tokens::{Kind, SIGNS, Token, Tokens};
use super::{answers, asides, english, graphs, idioms, korean, predicate, terms, unnamed};
use judge_base::order::Order;
use judge_values::function::{Type, Value};

const FORM: &str = " has the form ";
const LETTERS: &str = "알파벳 문자 글자 letter letters character characters";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    /// It limits nothing.
    Explains,
    Read,
    Unread,
}

pub(super) struct Reader<'a> {
    pub names: Names,
    pub glosses: Glosses,
    pub confirmed: Confirmed<'a>,
    /// The statement in lower case.
    pub story: &'a str,
    /// The arguments of each example.
    pub calls: &'a [Vec<Value>],
    /// Nouns are tied to parameters only after the lines with names have been read, since a noun
    /// usually bounds what those have left open.
    pub ties_nouns: bool,
    /// Some line was read only by tying a noun.
    pub has_tied: bool,
    /// The texts that are times or dates.
    pub clocks: Vec<Part>,
    /// In the last round, the names that no line has bounded.
    pub open: Option<Vec<String>>,
    /// The sentence that promises that the answer is not too large.
    pub bound_on_answer: Option<String>,
}

impl Reader<'_> {
    pub(super) fn read(&mut self, sentence: &Sentence) -> Outcome {
        let (tokens, source) = (&sentence.tokens, sentence.text.as_str());
        if tokens.len() > MOST_TOKENS {
            return Outcome::Unread;
        }
        // A line that `constraints` understands as it stands keeps the statement's words.
        // `1 ≤ a != b ≤ n` does not, because it would leave `a` without an upper bound.
        let is_odd_chain = tokens.has("!=") && tokens.has("≤ <");
        // `constraints` takes `int 범위` for the type alone, which leaves nothing to draw from.
        let is_type = source.contains("int 범위");
        let names_fields = sentence.definitions.iter().any(|line| line.contains(FORM));
        // As it stands, `xi-1 < xi` would be true of any value.
        let has_lost_subscript = terms::speaks_of_next_row(tokens, &self.names)
            || (tokens.len() == 5
                && tokens.has("+ -")
                && tokens[0].is_latin()
                && tokens[1..].contains(&tokens[0]));
        if !has_lost_subscript
            && !is_odd_chain
            && !names_fields
            && !is_type
            && !source.contains('#')
            && self.confirmed.add(source, source)
        {
            return Outcome::Read;
        }
        if !sentence.definitions.iter().all(|line| self.confirmed.add(line, source)) {
            return Outcome::Unread;
        }
        if idioms::is_consequence(tokens) {
            return Outcome::Read;
        }
        let clauses = sentences::clauses(tokens, &self.names);
        let has_bound_on_answer = clauses.iter().any(|clause| answers::is_bound_on_answer(clause));
        if self.names.is_korean
            && !has_bound_on_answer
            && (asides::is_aside(tokens) || asides::is_demand(sentence, &self.names))
        {
            return Outcome::Explains;
        }
        let mut outcome = if sentence.definitions.is_empty() { Outcome::Explains } else { Outcome::Read };
        let mut subjects = Vec::new();
        for clause in &clauses {
            let (is_of_answer, earlier) = (answers::is_bound_on_answer(clause), subjects.clone());
            let mut read = self.read_clause(clause, sentence, &mut subjects);
            if read != Outcome::Read && is_of_answer {
                self.bound_on_answer = Some(source.to_owned());
                read = Outcome::Read;
            } else if read == Outcome::Unread
                && outcome == Outcome::Read
                && asides::only_denies_mistakes(clause)
            {
                read = Outcome::Explains;
            } else if read == Outcome::Unread && self.read_freely(clause, &earlier, source) {
                read = Outcome::Read;
            }
            match read {
                Outcome::Explains => {}
                _ if outcome == Outcome::Unread => {}
                other => outcome = other,
            }
        }
        if outcome == Outcome::Unread && clauses.len() > 1 && self.read_whole(sentence) {
            return Outcome::Read;
        }
        // A sentence that starts with 즉 repeats the one before it.
        let only_repeats = tokens.has_at(0, "즉") && !tokens.has("주어 보장");
        if outcome == Outcome::Unread && (only_repeats || asides::is_action(tokens, &self.names)) {
            Outcome::Explains
        } else {
            outcome
        }
    }

    /// `subjects` are those of the clause before, which this one may go on about.
    fn read_clause(&mut self, clause: &[Token], sentence: &Sentence, subjects: &mut Vec<Part>) -> Outcome {
        let (is_korean, source) = (self.names.is_korean, sentence.text.as_str());
        let candidates = self.subjects(clause, subjects);
        if let Some((parts, _)) = candidates.first() {
            subjects.clone_from(parts);
        }
        if if is_korean { asides::explains(clause) } else { english::explains(clause, &sentence.tokens) } {
            return Outcome::Explains;
        }
        if !is_korean
            && idioms::read(clause, self.story, &self.names)
                .is_some_and(|lines| self.confirmed.add_all(&lines, source))
        {
            return Outcome::Read;
        }
        if is_korean && asides::repeats_definition(clause, sentence, &self.names) {
            return Outcome::Explains;
        }
        // The form has the spaces already.
        if clause.has("공백") && clause.without("있").ends_in("구분") && self.confirmed.says(FORM) {
            return Outcome::Explains;
        }
        if clause.has(SIGNS) {
            let words = if is_korean { clause.without(korean::FILLERS) } else { clause.to_vec() };
            let words = &words[words.iter().rposition(|word| word.is("은")).map_or(0, |topic| topic + 1)..];
            // `1 ≤ a ≤ 9인 자연수` ends by repeating the type, and `…를 만족합니다` with a verb.
            let words = &words[..words.len() - usize::from(words.ends_in("자연수 동사"))];
            let spellings = terms::formula(words, &self.names);
            // A bound that holds only "for i > 0" must not be widened to fit the first item.
            let is_widened = words.has("for where")
                && spellings.first().is_some_and(|first| !self.confirmed.allows(first));
            if self.confirmed.add_first(&spellings, source) {
                return if is_widened { Outcome::Unread } else { Outcome::Read };
            }
            return korean::in_words(clause)
                .map_or(Outcome::Unread, |words| self.read_clause(&words, sentence, subjects));
        }
        if let Some(strings) = self.with_distinct_letters(clause, subjects) {
            let is_sure = clause.has(LETTERS);
            let choice = |path: &String| {
                let (letters, words) =
                    (format!("{path} has distinct characters"), format!("{path} is distinct"));
                // If the clause may mean either, what the examples allow is kept.
                if is_sure { vec![letters] } else { vec![format!("{letters}; {words}"), letters, words] }
            };
            let choices: Vec<Choice> = strings.iter().map(choice).collect();
            return if self.confirmed.add_all(&choices, source) { Outcome::Read } else { Outcome::Unread };
        }
        if let Some(rows) = english::distinct_rows(clause, &self.names)
            && self.confirmed.add(&format!("{} is distinct", rows.path), source)
        {
            return Outcome::Read;
        }
        if graphs::read(clause, self.story, &self.names)
            .is_some_and(|graph| self.confirmed.add_all(&graph, source))
        {
            return Outcome::Read;
        }
        if let [text] = &self.names.those(Part::holds_text)[..]
            && let Some(property) = korean::property_of_text(clause)
            && self.confirmed.add(&property.replace("{t}", &text.values().path), source)
        {
            return Outcome::Read;
        }
        if korean::relation(clause, &self.names).is_some_and(|line| self.confirmed.add(&line, source)) {
            return Outcome::Read;
        }
        for (parts, predicate) in candidates {
            let Some(choices) = predicate::read(&predicate, &parts, &self.names) else { continue };
            if choices.is_empty() {
                // `n은 정수입니다` limits nothing, but `p는 항상 s의 부분입니다` does.
                if !is_korean || !predicate.iter().any(|word| word.kind == Kind::Noun) {
                    return Outcome::Explains;
                }
            } else if self.confirmed.add_all(&self.with_symbols(choices, &parts), source) {
                if clause.has("unique distinct 다르") && !self.keep_apart(&parts, source) {
                    return Outcome::Unread;
                }
                if self.ties_nouns && is_korean {
                    self.keep_columns_distinct(clause, &parts, source);
                }
                self.has_tied |= self.ties_nouns && is_korean;
                *subjects = parts;
                return Outcome::Read;
            }
        }
        if is_korean && asides::is_about_task(clause, &self.names) {
            Outcome::Explains
        } else {
            Outcome::Unread
        }
    }

    /// The arrays of strings, if a clause may say that the letters within each string differ.
    fn with_distinct_letters(&self, clause: &[Token], subjects: &[Part]) -> Option<Vec<String>> {
        let claim: Vec<Token> = if self.names.is_korean {
            let words = korean::meaningful(&clause[clause.find("은").unwrap_or(0)..], &self.names);
            words.without("알파벳 같 경우")
        } else {
            english::meaningful(&english::subject(clause, &self.names)?.1, &self.names)
                .without("contain contains consist consists letters")
        };
        let is_claimed = match &claim[..] {
            [word] => word.is("unique distinct"),
            [first, second] => {
                (first.is("중복") && second.is("없"))
                    || (first.is("no not") && second.is("repeated duplicate"))
            }
            _ => false,
        };
        let has_name = clause.iter().any(|token| self.names.part(token).is_some());
        let is_of_letters = clause.has(LETTERS)
            || (self.names.is_korean && !has_name && subjects.iter().all(|part| part.depth() > 0));
        let mut arrays = self.names.those(|part| part.kind == Type::String.in_arrays(1));
        if has_name || !subjects.is_empty() {
            arrays.retain(|array| subjects.iter().any(|part| part.parameter() == array.path));
        } else if !clause.has("문자열") || arrays.len() != self.names.those(Part::holds_text).len() {
            return None;
        }
        let is_meant = is_claimed && is_of_letters && !arrays.is_empty() && arrays.len() >= subjects.len();
        is_meant.then(|| arrays.into_iter().map(|array| array.path).collect())
    }

    /// "All values in a and b are unique" may mean that the two share none, unless an example shows otherwise.
    /// Returns false if that cannot be said.
    fn keep_apart(&mut self, parts: &[Part], source: &str) -> bool {
        let arrays = self
            .names
            .those(|array| array.is_array() && parts.iter().any(|part| part.parameter() == array.path));
        let [first, second] = &arrays[..] else { return true };
        let shares = |call: &Vec<Value>| {
            let items =
                |array: &Part| examples::values_of(&array.item(), &self.names, std::slice::from_ref(call));
            items(first).iter().any(|item| items(second).contains(item))
        };
        self.calls.iter().any(shares)
            || (!first.is_grid() || first.holds_text())
                && self.confirmed.add(&format!("{} not in {}", second.path, first.path), source)
    }

    /// In `같은 이름은 없습니다`, the noun may be one column of a table, so it is not enough that its rows differ.
    fn keep_columns_distinct(&mut self, clause: &[Token], parts: &[Part], source: &str) {
        for table in parts.iter().filter(|part| part.is_grid() && !unnamed::is_of_points(clause)) {
            if self.confirmed.says(&format!("{} is distinct", table.path)) {
                let columns = examples::columns_of(table, &self.names, self.calls);
                let width = format!("len({}[i]) = {}", table.path, columns.len());
                for column in &columns {
                    self.confirmed.add(&format!("{width}\n{} is distinct", column.path), source);
                }
            }
        }
    }

    /// What the clause may be about, the likeliest first, each with what it says of that.
    fn subjects(&self, clause: &[Token], earlier: &[Part]) -> Vec<(Vec<Part>, Vec<Token>)> {
        let mut candidates: Vec<Vec<Part>> = Vec::new();
        let predicate = if self.names.is_korean {
            match korean::subject(clause, &self.names) {
                Subject::Named(parts, predicate) => {
                    candidates.push(parts);
                    predicate
                }
                Subject::Noun(nouns, predicate) => {
                    let goes_on = |part: &Part| terms::part_words(&nouns, part.clone());
                    let is_continued = earlier
                        .first()
                        .is_some_and(|part| goes_on(part).1 == nouns.len() || nouns.has_at(0, "이"));
                    if is_continued {
                        candidates.push(earlier.iter().map(|part| goes_on(part).0).collect());
                        // In `길이는 9 이하이고 중복은 없습니다`, the second clause is about the array again.
                        candidates.push(
                            earlier.iter().map(|part| Part { is_length: false, ..part.clone() }).collect(),
                        );
                    } else if earlier.iter().any(|part| part.holds_text() && part.depth() > 0)
                        && clause.has("중복")
                    {
                        // The clause may be about the strings, or about the letters within each.
                    } else if self.ties_nouns {
                        candidates = self.glosses.tie(&nouns, clause, &self.confirmed.open_ended());
                    }
                    predicate
                }
            }
        } else {
            let Some((parts, predicate)) = english::subject(clause, &self.names) else { return Vec::new() };
            let containers = self.names.those(Part::is_container);
            let named = predicate.iter().filter_map(|word| self.names.part(word)).find(Part::is_container);
            match named {
                _ if !parts.is_empty() => candidates.push(parts),
                // "There is at least one 0 in mat" names its subject last.
                Some(part) if clause.has_at(0, "there") => {
                    return vec![(
                        vec![part.clone()],
                        predicate.into_iter().filter(|word| word.text != part.path).collect(),
                    )];
                }
                _ if !earlier.is_empty() => candidates.push(earlier.to_vec()),
                _ => candidates.push(containers),
            }
            predicate
        };
        let predicate = self.with_counts(predicate);
        candidates
            .into_iter()
            .filter(|parts| !parts.is_empty())
            .map(|parts| (parts, predicate.clone()))
            .collect()
    }

    /// Puts `rocks.length` in the place of `바위의 개수`, where that is a bound.
    fn with_counts(&self, mut predicate: Vec<Token>) -> Vec<Token> {
        let is_bound =
            |at: &usize| predicate[*at].is("개수 수") && predicate.has_at(at + 1, "이하 미만 보다 와 -");
        if let Some(at) = (0..predicate.len()).find(is_bound) {
            let start =
                predicate[..at].iter().rposition(|word| word.kind != Kind::Noun).map_or(0, |last| last + 1);
            if let Some(array) = self.glosses.counted(&predicate[start..at]) {
                // In brackets, all the words before the count describe it.
                let open = predicate[..at].iter().rposition(|word| word.is("("));
                let start =
                    open.filter(|&open| predicate.closing(open) > Some(at)).map_or(start, |open| open + 1);
                predicate.splice(start..=at, [Token::new(&format!("{}.length", array.path), Kind::Word)]);
            }
        }
        predicate
    }

    /// Fits the characters of a text to the examples. One that allows "symbols" gets those that they have.
    fn with_symbols(&self, mut choices: Vec<Choice>, parts: &[Part]) -> Vec<Choice> {
        let texts =
            parts.iter().flat_map(|part| examples::values_of(&part.values(), &self.names, self.calls));
        let mut signs: Vec<char> =
            texts.flat_map(|text| text.to_string().into_bytes()).map(char::from).collect();
        signs.retain(|sign| sign.is_ascii_punctuation() && !"\"\\-".contains(*sign));
        signs.order();
        signs.dedup();
        for line in choices.iter_mut().flatten() {
            *line = line.replace(SYMBOLS, &String::from_iter(&signs));
        }
        // In "letters and exactly one '*'", the character that is counted is allowed too.
        let counted = |choice: &Choice| Some(choice[0].strip_prefix("count(")?.split('"').nth(1)?.to_owned());
        let counted: String =
            choices.iter().filter_map(counted).filter(|sign| sign.len() == 1 && sign != "-").collect();
        for choice in
            choices.iter_mut().filter(|choice| !counted.is_empty() && choice[0].contains(" is text of "))
        {
            choice.push(choice[0].replacen("a-z", &format!("a-z{counted}"), 1));
        }
        // "All strings are lowercase" adds nothing to a string that is one of some words.
        if choices.len() > 1 && parts.len() > 1 {
            let is_listed = |path: &str| self.confirmed.says(&format!("{path} in {{"));
            choices.retain(|choice| {
                !choice[0].split_once(" is text of ").is_some_and(|(path, _)| is_listed(path))
            });
        }
        // Some statements say "letters", and have a space or a capital in their own example.
        for choice in choices
            .iter_mut()
            .filter(|choice| choice[0].contains(" is text of ") && choice[0].contains("a-z"))
        {
            choice.extend(["a-z ", "a-zA-Z", "a-zA-Z "].map(|wider| choice[0].replacen("a-z", wider, 1)));
        }
        for choice in choices.iter_mut().filter(|choice| choice[0].ends_with(" is text of \"A-Z\"")) {
            choice.push(choice[0].replacen("A-Z", "A-Z ", 1));
        }
        choices
    }

    /// The sentence's formulas in our own spelling, whether or not they were kept in the statement's.
    pub(super) fn spelled(&self, sentence: &Sentence) -> Vec<String> {
        let mut lines = Vec::new();
        for clause in
            sentences::clauses(&sentence.tokens[..sentence.tokens.len().min(MOST_TOKENS)], &self.names)
        {
            lines.extend(terms::formula(&clause.without(korean::FILLERS), &self.names));
            for (parts, predicate) in self.subjects(&clause, &[]) {
                lines.extend(predicate::read(&predicate, &parts, &self.names).unwrap_or_default().concat());
            }
        }
        lines
    }
}
