//! Reads a clause whose subject cannot be tied to any one part: `1 <= xi, yi <= 500` where nothing defines `xi`.
//!
//! The claim is then made of every part that could be meant, as far as the examples allow. The part that is
//! meant gets its limit so, and the others are only narrowed.

use super::confirmed::Confirmed;
use super::examples;
use super::korean::{self, Subject};
use super::nouns::Glosses;
use super::parts::{Names, Part};
use super::tokens::{Kind, SIGNS, Token, Tokens};
use super::{english, predicate, terms};
use judge_inputs::REQUIRE;
use judge_values::function::{Type, Value};

const MEASURES: &str = "길이 크기 개수 개 글자 length lengths";
/// A subject with one of these is worked out from the input, and is no part of it.
const DERIVED: &str = "answer solution result output mode maximum minimum largest smallest closest sum total product \
    frequency distance difference area path paths way count depth height 정답 return 합 최대 최소 연속";
const KOREAN_DERIVED: &str = "거리 차이 결과 경로 방법 종류 동시";
const POINTS: &str =
    "point points position positions location locations coordinates tuples pairs entries cards";
const KOREAN_POINTS: &str = "점 좌표 위치 튜플 쌍";

pub(super) struct Unnamed<'a, 'b> {
    pub names: &'a Names,
    pub calls: &'a [Vec<Value>],
    /// The names that had no upper bound when the other lines had been read.
    pub open: &'a [String],
    pub glosses: &'a Glosses,
    pub confirmed: &'a mut Confirmed<'b>,
}

impl Unnamed<'_, '_> {
    pub(super) fn read(&mut self, clause: &[Token], source: &str) -> bool {
        if let Some(line) = self.comparison(clause) {
            return self.confirmed.add(&line, source);
        }
        let Some((subject, claim)) = self.split(clause) else { return false };
        if subject.has(DERIVED) || subject.has_noun(KOREAN_DERIVED) || subject.len() > 12 {
            return false;
        }
        if self.says_distinct(clause) {
            return self.add_distinct(clause, source);
        }
        if clause.has("sorted 정렬 오름차순 내림차순") {
            return !clause.has(DERIVED)
                && !clause.has(MEASURES)
                && !clause.has("then if not 없 경우")
                && self.add_order(clause, source);
        }
        let is_of_length = clause.has(MEASURES) || subject.ends_in("수") || subject.has_at(1, "number");
        let is_named = |part: &Part| {
            let mut named = subject.iter().filter_map(|word| self.names.part(word)).peekable();
            named.peek().is_none() || named.any(|name| name.parameter() == part.parameter())
        };
        let mut parts = self.open_parts();
        parts.retain(|part| is_named(part) && (!part.is_length || is_of_length));
        let mut is_read = false;
        for part in parts {
            let choices = match &claim[..] {
                _ if !clause.has(SIGNS) => predicate::read(&claim, std::slice::from_ref(&part), self.names),
                _ if part.holds_text() => None,
                _ => Some(vec![terms::formula(&with_name(&claim, &part), self.names)]),
            };
            let mut choices = choices.unwrap_or_default();
            // The words of a sentence are made of letters, and the sentence has spaces too.
            for choice in choices.iter_mut().filter(|_| subject.has("word words 단어")) {
                choice.extend(choice.first().map(|line| line.replacen("text of \"", "text of \" ", 1)));
            }
            is_read |= !choices.is_empty() && self.confirmed.add_all(&choices, source);
        }
        is_read
    }

    /// Reads `무게 제한은 항상 몸무게의 최댓값보다 큽니다`, where nouns stand on both sides.
    fn comparison(&self, clause: &[Token]) -> Option<String> {
        let (topic, than) = (clause.find("은")?, clause.find("보다")?);
        let direction = clause.get(than + 1..).filter(|rest| topic < than && !rest.has("같 또는"))?;
        let sign = if direction.has_at(0, "크") { ">" } else { direction.has_at(0, "작").then_some("<")? };
        let is_plain = |side: &[Token]| {
            side.iter().all(|word| word.kind == Kind::Noun || word.is("의 각 모든 항상 중 최대 값"))
        };
        let (left, right) = (&clause[..topic], &clause[topic + 1..than]);
        let left = self.glosses.likest(left, None).filter(|_| is_plain(left) && !direction.has("없"))?;
        let right = self.glosses.likest(right, Some(&left)).filter(|_| is_plain(right))?;
        Some(format!("{} {sign} {}", left.values().path, right.values().path))
    }

    /// The subject and the claim. The claim of a formula has a `#` in the subject's place.
    fn split(&self, clause: &[Token]) -> Option<(Vec<Token>, Vec<Token>)> {
        if clause.has(SIGNS) {
            let [low, names, high] = clause.split_at_each("≤ <")[..] else { return None };
            let is_unknown =
                |word: &Token| word.is(",") || (word.is_latin() && self.names.part(word).is_none());
            let claim = [
                &clause[..=low.len()],
                &[Token::new("#", Kind::Symbol)],
                &clause[clause.len() - high.len() - 1..],
            ];
            // A bound on a value inside a text, such as `hh`, fits none of the parts.
            let is_plain = names.iter().all(is_unknown) && self.names.those(Part::holds_text).is_empty();
            return is_plain.then(|| (Vec::new(), claim.concat()));
        }
        if let [name, topic, claim @ ..] = clause
            && name.is_latin()
            && topic.is("은")
            && self.names.part(name).is_none()
        {
            return Some((Vec::new(), claim.to_vec()));
        }
        if self.names.is_korean {
            let (Subject::Noun(nouns, claim), true) = (korean::subject(clause, self.names), clause.has("은"))
            else {
                return self.says_distinct(clause).then(|| {
                    (clause.iter().filter(|word| word.kind == Kind::Noun).cloned().collect(), Vec::new())
                });
            };
            return Some((nouns, claim));
        }
        let verb = clause.find(english::VERBS).filter(|&verb| verb > 0)?;
        Some((clause[..verb].to_vec(), clause[verb..].to_vec()))
    }

    /// The values, columns, lengths and texts that still need a limit.
    fn open_parts(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        for part in self.open.iter().filter_map(|name| self.names.spelled(name)) {
            let table = self
                .names
                .exactly(part.parameter())
                .filter(|_| part.path.ends_with("[i][j]") && !part.is_length);
            let columns =
                table.map(|table| examples::columns_of(table, self.names, self.calls)).unwrap_or_default();
            parts.extend(if columns.is_empty() { vec![part] } else { columns });
        }
        parts
    }

    fn says_distinct(&self, clause: &[Token]) -> bool {
        if self.names.is_korean {
            let words = clause.without("있 은 의 경우 주어 이다 입력 동사 담 . 보장");
            let denies_twins =
                words.ends_in("없") && words.has("중복 같") && !words.has("보다 연속 이하 미만 와 제외");
            let is_literal = |word: &Token| {
                matches!(word.kind, Kind::Quoted) || (word.kind == Kind::Number && !word.is("2"))
            };
            return (denies_twins || (words.ends_in("다르") && words.has("서로 모든")))
                && !clause.iter().any(is_literal);
        }
        let is_claimed = clause.ends_in("unique distinct different")
            && clause[..clause.len() - 1].ends_in("is are all pairwise be");
        let is_denied = clause.has_at(0, "no")
            && clause.has_at(1, "two")
            && clause.has("same")
            && !clause.has("adjacent consecutive");
        let is_once = clause.has("appear appears occur occurs")
            && clause.windows(2).any(|pair| pair[0].is("most") && pair[1].is("once"));
        (is_claimed || is_denied || is_once) && !clause.has("if except it")
    }

    /// Puts every column in order that is so in the examples. Each table needs one.
    fn add_order(&mut self, clause: &[Token], source: &str) -> bool {
        let order = match (clause.has("strictly"), clause.has("decreasing descending nonincreasing 내림차순"))
        {
            (true, true) => "decreasing",
            (true, false) => "increasing",
            (false, true) => "sorted descending",
            (false, false) => "sorted",
        };
        let tables = self.meant_arrays(clause);
        let in_order = |table: &Part| {
            let columns = examples::columns_of(table, self.names, self.calls);
            columns
                .iter()
                .filter(|column| {
                    !column.holds_text() && self.confirmed.add(&format!("{} is {order}", column.path), source)
                })
                .count()
                > 0
        };
        !tables.is_empty() && tables.iter().all(in_order)
    }

    /// The arrays that the clause names, or else all of them.
    fn meant_arrays(&self, clause: &[Token]) -> Vec<Part> {
        let is_named = |array: &Part| {
            clause.iter().any(|word| self.names.part(word).is_some_and(|part| part.parameter() == array.path))
        };
        let named = self.names.those(|array| array.is_array() && is_named(array));
        if named.is_empty() { self.names.those(Part::is_array) } else { named }
    }

    fn add_distinct(&mut self, clause: &[Token], source: &str) -> bool {
        let arrays = self.meant_arrays(clause);
        let is_of_points = is_of_points(clause);
        let is_of_column = (clause.has("each") && (is_of_points || clause.has("once")))
            || clause.has("열 번째")
            || clause.has_noun("컬럼");
        let mut lines = Vec::new();
        for array in &arrays {
            let (path, columns) = (&array.path, examples::columns_of(array, self.names, self.calls));
            if is_of_column {
                // That the rows differ would not be enough.
            } else if array.kind.dimensions() == 1 || !columns.is_empty() {
                lines.push(format!("{path} is distinct"));
            } else {
                lines.push(format!("{path} has distinct cells"));
            }
            // In "the start point of each interval", the point is a column.
            if is_of_column && columns.is_empty() {
                return false;
            }
            if !is_of_points || is_of_column {
                lines.extend(columns.iter().map(|column| format!("{} is distinct", column.path)));
            }
        }
        // The parts of a text, such as its seat number, would have to differ as well.
        let has_parts = |array: &Part| {
            let characters = examples::characters_of(&array.values(), self.names, self.calls);
            array.holds_text()
                && characters.iter().any(|c| !c.is_ascii_alphabetic())
                && characters.iter().any(char::is_ascii_alphabetic)
        };
        if arrays.iter().any(has_parts) {
            return false;
        }
        let flat: Vec<&str> = arrays
            .iter()
            .filter(|array| array.kind.dimensions() == 1)
            .map(|array| array.path.as_str())
            .collect();
        // Arrays side by side hold one thing each at a position, so the things differ if their tuples do.
        if flat.len() > 1 && (is_of_points || clause.has("and [ (")) {
            let tuples = format!("{REQUIRE}columns([{}]) is distinct", flat.join(", "));
            if self.confirmed.add(&tuples, source) {
                return true;
            }
        }
        let is_read = lines.iter().filter(|line| self.confirmed.add(line, source)).count() > 0;
        let tables: Vec<&Part> = arrays.iter().filter(|array| array.kind == Type::Int.in_arrays(2)).collect();
        if let ([first, second], true) = (&tables[..], is_of_points) {
            self.confirmed.add(&format!("{REQUIRE}{}[i] not in {}", second.path, first.path), source);
        }
        is_read
    }
}

/// Whether a clause is about whole rows, as points are.
pub(super) fn is_of_points(clause: &[Token]) -> bool {
    clause.has(POINTS) || clause.has_noun(KOREAN_POINTS)
}

fn with_name(claim: &[Token], part: &Part) -> Vec<Token> {
    let name = if part.is_length { format!("{}.length", part.path) } else { part.path.clone() };
    claim
        .iter()
        .map(|token| if token.is("#") { Token::new(&name, Kind::Word) } else { token.clone() })
        .collect()
}
