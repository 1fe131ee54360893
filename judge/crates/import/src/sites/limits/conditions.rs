//! Spells a formula as a `require` line, where each subscript keeps its own meaning.
//!
//! `terms` reads `g[j][i]` as "each cell", which is right for a bound. It is wrong for `g[i][j] == g[j][i]`.

use super::confirmed::{Choice, or_required};
use super::parts::{Names, Part};
use super::tokens::{self, Kind, SIGNS, Token, Tokens};
use super::{examples, terms};
use judge_inputs::{GENERATE_ONLY, REQUIRE};
use judge_values::function::Value;

const LETTERS: [&str; 4] = ["i", "j", "k", "l"];
/// Each code costs a check of the examples.
const MOST_CODES: usize = 40;
const FUNCTIONS: &str = "min max sum len abs int count different words";
/// English for a test, and how `require` says it. `#` is what stands before or after the verb.
const VERBS: &[(&str, &str)] = &[
    ("does not contain", "{1} not in {0}"),
    ("contains", "{1} in {0}"),
    ("is a lowercase letter", "\"a\" ≤ {0} ≤ \"z\""),
    ("is a lowercase english letter", "\"a\" ≤ {0} ≤ \"z\""),
    ("is an uppercase letter", "\"A\" ≤ {0} ≤ \"Z\""),
    ("is a digit", "\"0\" ≤ {0} ≤ \"9\""),
    ("is a prime number", "{0} is prime"),
    ("is even", "{0} % 2 = 0"),
    ("is odd", "{0} % 2 = 1"),
    ("은", "{0} = {1}"),
    ("is not", "{0} != {1}"),
    ("is equal to the character", "{0} = {1}"),
    ("is equal to", "{0} = {1}"),
    ("is either", "{0} in {{1}}"),
    ("is", "{0} in {{1}}"),
    ("are", "{0} in {{1}}"),
];

struct Speller<'a> {
    names: &'a Names,
    /// The statement's letters for positions. The first is spelled `i`, the second `j`, and so on.
    letters: Vec<String>,
}

/// The lines for a clause that is a formula, or a plain claim about one item such as `s[2] is ':'`.
/// `story` is in lower case.
pub(super) fn read(clause: &[Token], story: &str, names: &Names) -> Option<Vec<Choice>> {
    let has_fixed_position =
        |token: &Token| token.text.split('[').skip(1).any(|subscript| !subscript.starts_with(['i', 'j']));
    if story.contains("1-indexed") && clause.iter().any(has_fixed_position) {
        return None;
    }
    let mut speller = Speller { names, letters: Vec::new() };
    if let Some((test, amount)) = counted(clause) {
        // Two letters could stand at the same position, which "a pair" does not mean.
        let test = speller.claim(test).filter(|_| speller.letters.len() == 1 || amount == "= 0")?;
        return Some(vec![vec![format!("{REQUIRE}count({test}) {amount}")]]);
    }
    let (claim, scope) = without_scope(clause);
    if let Some(at) = claim.windows(4).position(|words| words[0].is("if") && words[2].is("only")) {
        let (left, right) = (speller.claim(&claim[..at])?, speller.claim(&claim[at + 4..])?);
        let both = [format!("if {left} then {right}"), format!("if {right} then {left}")];
        return Some(both.map(|line| vec![format!("{REQUIRE}{line}")]).to_vec());
    }
    let parts = match claim.find("if") {
        Some(0) => claim.find("then").map(|then| (&claim[1..then], &claim[then + 1..])),
        Some(at) => Some((&claim[at + 1..], &claim[..at])),
        None => None,
    };
    if let Some((premise, conclusion)) = parts {
        let (premise, conclusion) = (speller.claim(premise)?, speller.claim(conclusion)?);
        return Some(vec![vec![format!("{REQUIRE}if {premise} then {conclusion}")]]);
    }
    let whole = speller.claim(claim)?;
    // Without its scope a claim says more, which is safe if the examples allow it.
    let of_two = (speller.letters.len() == 2 && claim.has("!=")).then(|| "i != j".to_owned());
    let limited =
        speller.premise(scope).or(of_two).map(|premise| format!("{REQUIRE}if {premise} then {whole}"));
    // A written case may have a number that is too long to calculate with.
    if whole.contains("int(") {
        return Some(vec![vec![format!("{GENERATE_ONLY}{REQUIRE}{whole}")]]);
    }
    if limited.is_some() || !claim.has(SIGNS) || claim.has("or and ,") {
        return Some(vec![[Some(format!("{REQUIRE}{whole}")), limited].into_iter().flatten().collect()]);
    }
    // The plain links of a chain are bounds, which inputs are drawn within.
    let sides: Vec<String> =
        claim.split_at_each(SIGNS).iter().map(|side| speller.term(side)).collect::<Option<_>>()?;
    let signs = claim.iter().filter(|token| token.is(SIGNS));
    let link = |(pair, sign): (&[String], &Token)| {
        let line = format!("{} {} {}", pair[0], sign.text, pair[1]);
        let is_bound = pair.iter().any(|side| side.chars().all(|c| !c.is_alphabetic() && c != '"'));
        if is_bound { or_required(&line) } else { vec![format!("{REQUIRE}{line}")] }
    };
    Some(sides.windows(2).zip(signs).map(link).collect())
}

/// Reads "grid[0][0] is not a wall". Whatever a wall is, the cell may have the `code` that the examples give it.
pub(super) fn of_one_cell(clause: &[Token], names: &Names, calls: &[Vec<Value>]) -> Option<Choice> {
    let [cell, verb, thing @ ..] = clause else { return None };
    let is_thing = thing.len() <= 4 && thing.iter().all(|word| word.is_latin() && names.part(word).is_none());
    let mut speller = Speller { names, letters: Vec::new() };
    let spelled =
        speller.name(&cell.text).filter(|_| verb.is("is") && is_thing && cell.text.contains('['))?;
    let grid = names.exactly(cell.text.split('[').next()?).filter(|_| speller.letters.is_empty())?;
    Some(
        examples::different_items(grid, names, calls)
            .iter()
            .take(MOST_CODES)
            .map(|code| format!("{REQUIRE}{spelled} = {code}"))
            .collect(),
    )
}

/// Splits "There is at least one i such that …" into its test and how often that holds.
fn counted(clause: &[Token]) -> Option<(&[Token], &'static str)> {
    // `x = 0인 경우는 주어지지 않습니다`
    if let Some(end) =
        clause.find("경우 입력").filter(|&end| clause[..end].has(SIGNS) && clause.ends_in("없"))
    {
        return clause[end..]
            .without("경우 입력 은 주어 있 없")
            .is_empty()
            .then_some((&clause[..end], "= 0"));
    }
    let joint = clause.find("that where with").filter(|_| clause.has_at(0, "there") && clause.has(SIGNS))?;
    let amount = match &clause[..joint] {
        start if start.has("no") => "= 0",
        start if start.has("exactly") && start.has("one") => "= 1",
        start if start.has("one some a an") && !start.has("most") => "≥ 1",
        _ => return None,
    };
    Some((&clause[joint + 1..], amount))
}

/// Splits off `for all i != j` and the like, from either end.
fn without_scope(clause: &[Token]) -> (&[Token], &[Token]) {
    if clause.has_at(0, "for") {
        // The claim starts with the first subscript.
        let start = clause.iter().position(|token| token.text.contains('[') && token.is_latin()).unwrap_or(0);
        return (&clause[start..], &clause[..start]);
    }
    let starts_scope = |at: &usize| {
        clause[*at].is("for where")
            || (clause[*at].is("(") && clause.has_at(at + 1, "i j for") && clause[*at..].has(SIGNS))
    };
    clause.split_at((0..clause.len()).find(starts_scope).unwrap_or(clause.len()))
}

impl Speller<'_> {
    /// The comparison in a scope that leaves some positions out: `i != j`, `i < j` or `i > 0`.
    fn premise(&mut self, scope: &[Token]) -> Option<String> {
        let is_premise = |words: &&[Token]| match words {
            [left, sign, right] if left.is("i j") && right.is("i j") => sign.is("< > !="),
            [left, sign, right] => left.is("i j") && sign.is("> ≥ !=") && right.kind == Kind::Number,
            _ => false,
        };
        let is_from_one =
            |words: &&[Token]| words[0].is("1") && words[1].is("≤") && words[2].is("i") && !scope.has("j");
        self.term(scope.windows(3).find(|words| is_premise(words) || is_from_one(words))?)
    }

    fn claim(&mut self, tokens: &[Token]) -> Option<String> {
        let tokens = &tokens[..tokens.len() - usize::from(tokens.ends_in(","))];
        if tokens.has(SIGNS) {
            return self.term(tokens);
        }
        let at = tokens.find("does contains is are 은")?;
        let is_verb =
            |words: &str| words.split(' ').enumerate().all(|(index, word)| tokens.has_at(at + index, word));
        let (verb, meaning) = VERBS.iter().find(|(verb, _)| is_verb(verb))?;
        let subject = self.term(&listed(
            tokens[..at].strip_prefix(&[Token::new("both", Kind::Word)]).unwrap_or(&tokens[..at]),
        ))?;
        let rest = &tokens[at + verb.split(' ').count()..];
        // A claim about a whole parameter is for the rules of `english`.
        if !subject.contains('[') || rest.is_empty() == meaning.contains("{1}") {
            return None;
        }
        Some(meaning.replace("{0}", &subject).replace("{1}", &self.term(&listed(rest))?))
    }

    /// Spells a term, or terms with signs between them. `None` if some word has no meaning there.
    fn term(&mut self, mut tokens: &[Token]) -> Option<String> {
        let mut words: Vec<String> = Vec::new();
        while let Some(token) = tokens.first() {
            // `(x, y)` is a point, unless it follows the name of a function.
            if let Some(close) = tokens
                .closing(0)
                .filter(|&close| token.is("(") && tokens[1..close].split_at_each(",").len() > 1)
                && words.last().is_none_or(|name| !FUNCTIONS.contains(name.as_str()))
            {
                words.push(format!("[{}]", self.term(&tokens[1..close])?));
                tokens = &tokens[close + 1..];
                continue;
            }
            tokens = &tokens[1..];
            let word = match token.kind {
                Kind::Number => token.text.clone(),
                Kind::Quoted if !token.text.contains('"') => format!("\"{}\"", token.text),
                Kind::Symbol if token.is("!") => format!("factorial({})", words.pop()?),
                Kind::Symbol if token.is(SIGNS) || token.is("+ - * / % ^ ( ) [ ] , |") => token.text.clone(),
                Kind::Noun if token.is("이면서") => "and".to_owned(),
                Kind::Word if token.is("and or true false") => token.text.to_lowercase(),
                Kind::Word if token.is(FUNCTIONS) && tokens.has_at(0, "(") => token.text.clone(),
                Kind::Word if token.is_latin() => {
                    match self.names.part(token).map(|part| terms::part_words(tokens, part)) {
                        Some((part, taken @ 1..)) if self.names.is_korean => {
                            tokens = &tokens[taken..];
                            part.spelled()
                        }
                        _ => self.name(&token.text)?,
                    }
                }
                _ => return None,
            };
            words.push(word);
        }
        let tight = [("( ", "("), (" )", ")"), ("[ ", "["), (" ]", "]"), (" ,", ","), (" ^ ", "^")];
        let line = tight.iter().fold(words.join(" "), |line, (loose, tight)| line.replace(loose, tight));
        Some(
            FUNCTIONS
                .split(' ')
                .fold(line, |line, name| line.replace(&format!("{name} ("), &format!("{name}("))),
        )
    }

    /// Spells a name with its subscripts, such as `grid[x][n - 1].length`.
    fn name(&mut self, text: &str) -> Option<String> {
        let measured =
            [".length()", ".length", ".size()"].iter().find_map(|member| text.strip_suffix(member));
        let text = measured.unwrap_or(text);
        let (head, mut rest) = text.split_at(text.find('[').unwrap_or(text.len()));
        let mut spelled = match self.names.part(&Token::new(head, Kind::Word)) {
            Some(part) if !head.contains('.') => self.at_its_position(head, &part),
            _ => self.other_position(head)?,
        };
        while !rest.is_empty() {
            let end = tokens::closing_bracket(rest)?;
            spelled += &format!("[{}]", self.term(&tokens::of(&rest[1..end]))?);
            rest = &rest[end + 1..];
        }
        Some(if measured.is_some() { format!("len({spelled})") } else { spelled })
    }

    /// A column such as `xi` or `xj` ends with the letter of its position.
    fn at_its_position(&mut self, name: &str, part: &Part) -> String {
        match part.spelled().split_once("[i]") {
            Some((before, after)) => {
                format!("{before}[{}]{after}", self.letter(if name.ends_with('j') { "j" } else { "i" }))
            }
            None => part.spelled(),
        }
    }

    /// Spells a letter for a position, or a column such as `xj` where the statement defines `xi`.
    fn other_position(&mut self, name: &str) -> Option<String> {
        if name.len() == 1 {
            return Some(self.letter(name));
        }
        let column = self.names.exactly(&format!("{}i", name.strip_suffix('j')?))?;
        Some(self.at_its_position(name, column))
    }

    fn letter(&mut self, written: &str) -> String {
        if !self.letters.iter().any(|known| known == written) {
            self.letters.push(written.to_owned());
        }
        let mut free =
            LETTERS.iter().filter(|letter| self.names.parameters.iter().all(|part| part.path != **letter));
        let place = self.letters.iter().position(|known| known == written).unwrap_or(0);
        // If the letters run out, the line cannot be read, and is dropped.
        free.nth(place).map_or("?".to_owned(), |letter| (*letter).to_owned())
    }
}

/// Puts commas in the place of `and` and `or`.
fn listed(tokens: &[Token]) -> Vec<Token> {
    let members = tokens.split_at_each(", and or").into_iter().filter(|member| !member.is_empty());
    members.collect::<Vec<_>>().join(&Token::new(",", Kind::Symbol))
}
