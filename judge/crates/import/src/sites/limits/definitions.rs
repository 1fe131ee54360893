//! Finds the names that a statement gives to sizes and columns, wherever it does so.
//!
//! | The statement says | It defines |
//! |---|---|
//! | `an m x n grid`, `n × m 크기의 배열` | `m = len(grid)` and `n = len(grid[0])` |
//! | `edges[i] = [u, v]`, `각 원소는 [시각, 피해량] 형태` | A name for each column |
//! | `nums of length n`, `1 ≤ a의 길이 = n ≤ 9` | `n = len(nums)` |
//! | `gifts의 원소는 "A B" 형태` | A name for each field |

use super::confirmed::Confirmed;
use super::korean::FILLERS;
use super::parts::{Names, Part};
use super::sentences::{self, Sentence};
use super::tokens::{self, Kind, SIGNS, Token, Tokens};
use super::{examples, terms};
use judge_base::order::Order;
use judge_values::function::{Type, Value};

/// A Korean name of a column, such as `공격 시간`, and the column's path.
pub(super) type Phrase = (Vec<Token>, String);

pub(super) struct Definer<'a, 'b> {
    pub names: &'a mut Names,
    pub confirmed: &'a Confirmed<'b>,
    /// The arguments of each example.
    pub calls: &'a [Vec<Value>],
    pub phrases: Vec<Phrase>,
    /// The first two names in the limits that look like columns, and had no meaning then.
    pub unnamed_pair: Option<[String; 2]>,
}

impl Definer<'_, '_> {
    pub(super) fn read(&mut self, sentence: &mut Sentence, is_limit: bool) {
        if is_limit {
            self.slips(&sentence.tokens);
            self.node_count(&sentence.tokens);
            if let Some(grid) = self.named_near(&sentence.tokens, 0, Part::is_grid).first()
                && sentences::shorten_squares(&mut sentence.tokens)
            {
                sentence.definitions.push(format!("len({0}[0]) = len({0})", grid.path));
            }
            self.unnamed_columns(&sentence.tokens);
        }
        if is_limit || (self.names.is_korean && !sentence.tokens.has("return 반환")) {
            self.fields(sentence);
        }
        // A sentence may define the rows of two tables.
        for _ in 0..2 {
            self.rows(sentence, is_limit);
        }
        // In the task's story, `n x n` may be anything: a result, or a piece of the grid.
        let asking = sentence.tokens.find("return 반환").unwrap_or(sentence.tokens.len());
        if is_limit
            || sentence.tokens[..asking].has("given 주어 입력")
            || self.names_grid(&sentence.tokens[..asking])
        {
            self.sides(sentence, asking);
            self.lengths(sentence, asking);
        }
        if is_limit {
            self.equations(&sentence.tokens.without(FILLERS));
        }
    }

    /// Limits sometimes call a parameter by another name, such as `arr.length` for `matrix`.
    fn slips(&mut self, tokens: &[Token]) {
        let subject = tokens.find("은").and_then(|topic| tokens[..topic].last());
        if let Some(name) =
            subject.filter(|name| name.is("array arr str num") && self.names.part(name).is_none())
        {
            let meant = self.names.those(|part| match name.text.as_str() {
                "num" => !part.is_container(),
                "str" => part.kind == Type::String,
                _ => part.is_array(),
            });
            if let [only] = &meant[..] {
                self.names.define(&name.text, only.clone());
            }
        }
        for token in tokens.iter().filter(|token| token.is_latin() && token.text.contains(['[', '.'])) {
            let name = token.text.split(['[', '.']).next().unwrap_or_default();
            let containers = self.names.those(Part::is_container);
            let near = containers
                .iter()
                .find(|part| name.len() > 2 && strsim::damerau_levenshtein(&part.path, name) == 1);
            let is_usual = ["arr", "nums", "grid", "matrix", "mat", "board", "s", "str"].contains(&name);
            if let Some(rows) = containers.iter().find(|part| name.strip_suffix('i') == Some(&part.path)) {
                self.names.define(name, rows.item());
            } else if let Some(meant) =
                near.or(containers.first().filter(|_| containers.len() == 1 && is_usual))
            {
                self.names.define(name, meant.clone());
            }
        }
    }

    /// Limits such as `1 <= ui, vi <= n` may name the columns of a list of pairs that nothing has defined.
    fn unnamed_columns(&mut self, tokens: &[Token]) {
        let is_new = |name: &Token| {
            name.is_latin()
                && name.text.len() == 2
                && name.text.ends_with('i')
                && self.names.part(name).is_none()
        };
        let is_pair = |words: &&[Token]| words[1].is(",") && is_new(&words[0]) && is_new(&words[2]);
        self.unnamed_pair = self
            .unnamed_pair
            .take()
            .or(tokens.windows(3).find(is_pair).map(|words| [words[0].text.clone(), words[2].text.clone()]));
    }

    /// Call it when every sentence has been read, since a later one may define those names.
    pub(super) fn name_columns(&mut self) {
        let Some(pair) = self.unnamed_pair.take().filter(|pair| self.names.exactly(&pair[0]).is_none())
        else {
            return;
        };
        if let [table] = &self.names.those(|part| part.kind.dimensions() == 2)[..]
            && let [first, second] = &examples::columns_of(table, self.names, self.calls)[..]
        {
            self.names.define(&pair[0], first.clone());
            self.names.define(&pair[1], second.clone());
        }
    }

    /// Gives `n` its meaning in `a.length == 2 * n` or `a.length == n + 1`, unless it has one.
    pub(super) fn name_derived_size(&mut self, tokens: &[Token]) {
        let [left, right] = tokens.split_at_each("=")[..] else { return };
        let (length, sum) = if left.len() == 1 { (left, right) } else { (right, left) };
        let Some(length) = length
            .first()
            .and_then(|name| self.names.part(name))
            .filter(|part| part.is_length && part.depth() == 0)
        else {
            return;
        };
        let (name, undone, number) = match sum {
            [number, sign, name] if sign.is("*") => (name, "/", number),
            [name, sign, number] if sign.is("+") => (name, "-", number),
            _ => return,
        };
        if name.is("n m") && number.kind == Kind::Number {
            self.names.define(
                &name.text,
                Part::new(format!("({} {undone} {})", length.spelled(), number.text), Type::Long),
            );
        }
    }

    /// Reads "The number of nodes in the list is sz".
    fn node_count(&mut self, tokens: &[Token]) {
        if let ([.., is, name], [nodes]) = (tokens, &self.names.those(Part::is_nodes)[..])
            && is.is("is")
            && name.is_latin()
            && name.text.len() <= 2
            && tokens.has("number")
            && tokens.has("nodes")
        {
            self.names.define(&name.text, nodes.length());
        }
    }

    /// Reads `"A B" 형태의 문자열`. Each word is a field if every example has as many.
    fn fields(&mut self, sentence: &mut Sentence) {
        let tokens = &sentence.tokens;
        let quoted: Vec<usize> = (0..tokens.len())
            .filter(|&at| tokens[at].kind == Kind::Quoted && tokens[at].text.contains(' '))
            .collect();
        let [at] = quoted[..] else { return };
        let Some(end) = (at + 1..at + 3).find(|&end| tokens.has_at(end, "형태")) else { return };
        let Some(strings) = self.named_near(&tokens[..at], at, Part::holds_text).first().map(Part::values)
        else {
            return;
        };
        let words: Vec<&str> = tokens[at].text.split(' ').collect();
        let text =
            |value: &'_ Value| if let Value::Text(text) = value { text.clone() } else { String::new() };
        let examples: Vec<String> =
            examples::values_of(&strings, self.names, self.calls).into_iter().map(text).collect();
        let is_name = |word: &&str| {
            word.starts_with(char::is_alphabetic)
                && word.chars().all(char::is_alphanumeric)
                && self.names.exactly(word).is_none()
        };
        if !words.iter().all(is_name)
            || examples.iter().any(|example| example.split(' ').count() != words.len())
        {
            return;
        }
        let mut form = Vec::new();
        for (index, word) in words.into_iter().enumerate() {
            let name = if word.is_ascii() { word.to_owned() } else { format!("field{}", index + 1) };
            let is_number = |example: &String| {
                example
                    .split(' ')
                    .nth(index)
                    .is_some_and(|field| field.parse::<i64>().is_ok_and(|number| number.to_string() == field))
            };
            let kind = if examples.iter().all(is_number) { Type::Long } else { Type::String };
            self.names.define(&name, Part::new(name.clone(), kind));
            if !word.is_ascii() {
                self.phrases.push((tokens::of(word), name.clone()));
            }
            form.push(format!("{{{name}}}"));
        }
        sentence.definitions.push(format!("{} has the form \"{}\"", strings.path, form.join(" ")));
        sentence.tokens.splice(at..=end, [Token::new(";", Kind::Word)]);
    }

    fn names_grid(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|token| self.names.part(token).is_some_and(|part| part.is_grid()))
    }

    /// The parameters that a sentence names, the nearest to `at` first.
    fn named_near(&self, tokens: &[Token], at: usize, is_wanted: fn(&Part) -> bool) -> Vec<Part> {
        let mut named: Vec<(usize, Part)> = Vec::new();
        for (position, token) in tokens.iter().enumerate() {
            let part = self.names.part(token).and_then(|part| self.names.exactly(part.parameter()).cloned());
            named.extend(part.filter(is_wanted).map(|part| (position.abs_diff(at), part)));
        }
        named.order_by_key(|(distance, _)| *distance);
        named.into_iter().map(|(_, part)| part).collect()
    }

    fn rows(&mut self, sentence: &mut Sentence, is_limit: bool) {
        let tokens = &sentence.tokens;
        let opens_row = |&at: &usize| match tokens[at].text.as_str() {
            "[" => self.names.is_korean || tokens[..at].ends_in("="),
            "(" if self.names.is_korean => {
                is_limit
                    && tokens.has("원소")
                    && tokens.closing(at).is_some_and(|close| {
                        tokens[at + 1..close].iter().all(|token| token.is_latin() || token.is(","))
                    })
            }
            "(" => at > 1 && tokens[at - 1].is("=") && tokens[at - 2].text.ends_with(']'),
            _ => false,
        };
        let Some(open) = (0..tokens.len()).find(opens_row) else { return };
        let Some(close) = tokens.closing(open) else { return };
        let columns = tokens[open + 1..close].split_at_each(",");
        let is_name = |column: &&[Token]| {
            column.first().is_some_and(|first| first.kind != Kind::Number && first.kind != Kind::Symbol)
        };
        let is_stated = !self.names.is_korean
            || (!tokens.has("return 반환 없 예")
                && !tokens[close..].has("같")
                && (is_limit || tokens[close..].has("형태")));
        if columns.len() < 2 || !columns.iter().all(is_name) || !is_stated {
            return;
        }
        let mut arrays = self.named_near(tokens, open, Part::is_array);
        if arrays.is_empty() {
            arrays = self.names.those(|part| part.kind.dimensions() == 2);
        }
        if !self.names.is_korean {
            arrays.truncate(1);
        }
        let rows =
            arrays.iter().map(|array| if array.kind.dimensions() > 1 { array.item() } else { array.clone() });
        let mut rows = rows.map(|row| (format!("len({}) = {}", row.path, columns.len()), row));
        let Some((width, row)) = rows.find(|(width, _)| self.confirmed.allows(width)) else { return };

        let is_free = |column: &&[Token]| matches!(column, [name] if name.is_latin() && self.names.exactly(&name.text).is_none());
        let spelled: Vec<&str> = columns.iter().map(|column| column[0].text.as_str()).collect();
        let named = format!("{} = [{}]", row.path, spelled.join(", "));
        sentence.definitions.push(if columns.iter().all(is_free) && self.confirmed.allows(&named) {
            named
        } else {
            width
        });
        for (index, column) in columns.iter().enumerate() {
            let part = row.at(&index.to_string());
            match column {
                [name] if name.is_latin() => self.names.define(&name.text, part),
                _ if self.names.is_korean => {
                    self.phrases.push((column.to_vec(), part.path.clone()));
                    // `수량(count)` is also called `수량`.
                    self.phrases
                        .extend(column.find("(").map(|open| (column[..open].to_vec(), part.path.clone())));
                    // `r 좌표` is also called `r`.
                    if column[0].is_latin() && column[0].text.len() == 1 && !column[0].is("i j") {
                        self.names.define(&column[0].text, part);
                    }
                }
                _ => {}
            }
        }
        let end = (close + 1..tokens.len().min(close + 4)).find(|&at| tokens[at].is("형태")).unwrap_or(close);
        let start = if tokens[..open].ends_in("=") { open - 1 } else { open };
        // What follows the row explains it, and is a clause of its own.
        sentence.tokens.splice(start..=end, [Token::new(";", Kind::Word)]);
    }

    fn sides(&mut self, sentence: &mut Sentence, end: usize) {
        let tokens = &sentence.tokens;
        let is_side = |token: &Token| {
            let is_name =
                token.text.len() == 1 || token.is("row rows col cols") || self.names.part(token).is_some();
            token.kind == Kind::Number || (token.is_latin() && is_name)
        };
        let is_size = |at: &usize| {
            is_side(&tokens[*at])
                && tokens[at + 1].is("x *")
                && is_side(&tokens[at + 2])
                && (tokens[*at].is_latin() || tokens[at + 2].is_latin() || self.names_grid(tokens))
        };
        let Some(at) = (0..end.min(tokens.len()).saturating_sub(2)).find(is_size) else { return };
        if tokens[..at].ends_in(SIGNS)
            || tokens[..at].ends_in("이상 [ ,")
            || tokens.has_at(at + 3, "≤ < 이하 / - ^")
        {
            return;
        }
        let mut grids = self.named_near(tokens, at + 2, Part::is_grid);
        if grids.is_empty() {
            grids = self.names.those(Part::is_grid);
        }
        let parameter =
            |side: &Token| self.names.part(side).filter(|part| self.names.parameters.contains(part));
        let [height, width] = [&tokens[at], &tokens[at + 2]]
            .map(|side| parameter(side).map_or(side.text.clone(), |part| part.path));
        // Rows of two or three are records, whose columns may get bounds of their own.
        let row = if tokens[at + 2].is("2 3") && tokens[at].is_latin() { "i" } else { "0" };
        let sized = |grid: &Part| format!("len({0}) = {height}; len({0}[{row}]) = {width}", grid.path);
        let Some(grid) = grids.into_iter().find(|grid| self.confirmed.allows(&sized(grid))) else { return };
        sentence.definitions.push(sized(&grid));
        for (side, part) in [(&tokens[at], grid.length()), (&tokens[at + 2], grid.at("0").length())] {
            if side.is_latin() {
                self.names.define(&side.text, part);
            }
        }
        sentence.tokens.drain(at..at + 3);
    }

    /// Reads `nums of length n`, `an array of n integers` and `길이가 n인 배열`.
    fn lengths(&mut self, sentence: &mut Sentence, end: usize) {
        let tokens = &sentence.tokens;
        for at in 1..end.min(tokens.len()) {
            let (letter, before) = (&tokens[at], &tokens[..at]);
            let is_length = before.ends_in("length size lengths")
                || (before.ends_in("은") && before[..at - 1].ends_in("길이") && tokens.has_at(at + 1, "의"))
                || (before.ends_in("of containing") && tokens[at + 1..].iter().take(3).any(is_plural));
            if !is_length || !letter.is("n m") || tokens.has_at(at + 1, "x * + - / ^") {
                continue;
            }
            let containers = self.named_near(tokens, at, Part::is_container);
            // In "a and b of lengths n and m", each has its own.
            if let Some(second) = tokens.get(at + 2).filter(|next| tokens[at + 1].is("and") && next.is("n m"))
            {
                let parameters = self.names.those(Part::is_container);
                let named =
                    before.iter().filter_map(|token| parameters.iter().find(|part| part.path == token.text));
                for (letter, container) in [letter, second].into_iter().zip(named) {
                    sentence.definitions.push(format!("{} = len({})", letter.text, container.path));
                    self.names.define(&letter.text, container.length());
                }
                continue;
            }
            let is_new = self.names.part(letter).is_none();
            let shared = if before.has("two both") { 2 } else { 1 };
            for container in containers.into_iter().take(shared) {
                let line = format!("{} = len({})", letter.text, container.path);
                if (is_new || before.ends_in("length size")) && self.confirmed.allows(&line) {
                    sentence.definitions.push(line);
                    self.names.define(&letter.text, container.length());
                }
            }
        }
    }

    /// Gives a new name in a chain of `=` the meaning of the part beside it.
    fn equations(&mut self, tokens: &[Token]) {
        // In `x == p[0], y == p[1]`, a comma ends the chain too.
        let has_several = tokens.split_at_each(",").iter().filter(|piece| piece.has("=")).count() > 1;
        for run in tokens.split(|token| token.is("< ≤ > ≥ != ;") || (has_several && token.is(","))) {
            let sides: Vec<Vec<Token>> =
                run.split(|token| token.is("=")).map(|side| side.without("( )")).collect();
            let whole = |side: &Vec<Token>| {
                terms::reference(side, self.names).filter(|(_, taken)| *taken == side.len())
            };
            let Some((parts, _)) = sides.iter().find_map(whole) else { continue };
            for side in &sides {
                if let [name] = &side[..]
                    && name.is_latin()
                    && !name.text.contains(['[', '.'])
                {
                    self.names.define(&name.text, parts[0].clone());
                }
            }
        }
    }
}

fn is_plural(token: &Token) -> bool {
    token.is("integers numbers strings elements values")
}

/// Puts each column's path in the place of its Korean name.
pub(super) fn replace_phrases(tokens: &mut Vec<Token>, phrases: &[Phrase]) {
    for (phrase, path) in phrases.iter().filter(|(phrase, _)| !phrase.is_empty()) {
        while let Some(at) = tokens.windows(phrase.len()).position(|window| window == phrase) {
            tokens.splice(at..at + phrase.len(), [Token::new(path, Kind::Word)]);
        }
    }
    // `1 ≤ 개수 ≤ 3` bounds every column whose name ends in `개수`.
    if let [low, nouns, _] = tokens.split_at_each("≤")[..]
        && !nouns.is_empty()
    {
        let columns = phrases.iter().filter(|(phrase, _)| phrase.ends_with(nouns));
        let paths: Vec<&str> = columns.map(|(_, path)| path.as_str()).collect();
        let place = low.len() + 1..low.len() + 1 + nouns.len();
        if !paths.is_empty() {
            tokens.splice(place, tokens::of(&paths.join(", ")));
        }
    }
}
