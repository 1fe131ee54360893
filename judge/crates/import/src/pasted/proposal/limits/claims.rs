//! Writes the limits that a sentence states as rules.

use super::super::layout::Tests;
use super::super::words::Kind::{self, *};
use super::super::words::{Token, has};
use super::subjects::{Measure, Subject};
use super::{Limits, Rule, Type};

/// The nouns that stand for a whole line of values, as 위치 does for `x y`.
const TUPLES: [&str; 6] = ["위치", "좌표", "점", "쌍", "순서쌍", "point"];

/// Some limits in a row, and what they are about.
pub(super) struct Claim {
    pub subject: Subject,
    pub limits: Vec<Token>,
}

impl Limits<'_> {
    /// Adds all of the claims, or none.
    pub(super) fn apply_all(&mut self, claims: Vec<Claim>, clause: usize) -> Option<()> {
        let (notes, mut rules) = (self.notes.clone(), Vec::new());
        if claims.iter().try_for_each(|claim| self.apply(claim, clause, &mut rules)).is_none() {
            self.notes = notes;
            return None;
        }
        rules.into_iter().for_each(|rule| self.add(rule, clause));
        Some(())
    }

    fn apply(
        &mut self,
        Claim { subject, limits }: &Claim,
        clause: usize,
        rules: &mut Vec<Rule>,
    ) -> Option<()> {
        let (texts, numbers): (Vec<usize>, Vec<usize>) =
            subject.fields.iter().partition(|&&field| self.types[field] == Type::Text);
        for &field in &subject.fields {
            if limits.iter().any(|limit| limit.kind.is_bound()) {
                rules.extend(self.bounds(
                    field,
                    subject.measure,
                    limits,
                    has(&self.clauses[clause].tokens, Length),
                )?);
            }
        }
        for limit in limits {
            let each = |fields: &[usize], rest: &str| {
                fields
                    .iter()
                    .map(|&field| Rule::plain(format!("{} {rest}", self.name(field))))
                    .collect::<Vec<_>>()
            };
            let is_after_class = has(limits, Characters);
            let is_of_values = subject.measure == Measure::Value;
            let is_one_list =
                is_of_values && matches!(subject.fields[..], [field] if self.layout.has_many(field));
            match limit.kind {
                Positive | NonNegative | OrZero => numbers
                    .iter()
                    .for_each(|&field| self.notes[field].floor = Some((limit.kind == Positive).into())),
                Characters if !texts.is_empty() => {
                    texts.iter().for_each(|&field| self.notes[field].class += &limit.text)
                }
                Characters if limit.text == "0-9" => {
                    numbers.iter().for_each(|&field| self.notes[field].floor = Some(0))
                }
                Choice if is_of_values || numbers.is_empty() => subject
                    .fields
                    .iter()
                    .try_for_each(|&field| self.choose(field, &limit.text, is_after_class, rules))?,
                Odd if texts.is_empty() && is_of_values => rules.extend(each(&numbers, "% 2 = 1")),
                MultipleOf if texts.is_empty() && is_of_values => rules.extend(each(
                    &numbers,
                    &format!("% {} = 0", self.written(&format!("( {} )", limit.text))?),
                )),
                Rising | Falling if is_one_list => {
                    rules.extend(each(&subject.fields, self.order(subject.fields[0], limit)))
                }
                Permutation if is_one_list && texts.is_empty() => {
                    let rule = each(&numbers, "is a permutation").pop()?;
                    rules.push(Rule { low: numbers.clone(), high: numbers.clone(), ..rule });
                }
                Distinct if is_of_values => rules.extend(self.all_different(&subject.fields, clause)?),
                kind if kind == Integer || kind.is_bound() => {}
                _ => return None,
            }
        }
        Some(())
    }

    /// 오름차순 may or may not allow equal values. They are allowed only if a sample has some.
    fn order(&self, field: usize, limit: &Token) -> &'static str {
        let has_equal = self.seen[field].tests.iter().any(|test| test.windows(2).any(|two| two[0] == two[1]));
        match (limit.kind, has_equal || limit.text == "loosely") {
            (Rising, true) => "is sorted",
            (Rising, false) => "is increasing",
            (_, true) => "is sorted descending",
            (_, false) => "is decreasing",
        }
    }

    /// `listed` are the numbers or words that the field may be, or the characters that it may have.
    fn choose(
        &mut self,
        field: usize,
        listed: &str,
        is_after_class: bool,
        rules: &mut Vec<Rule>,
    ) -> Option<()> {
        let values: Vec<&str> = listed.split('\t').collect();
        let written: Vec<String> = if self.types[field] != Type::Text {
            values
                .iter()
                .map(|value| value.parse::<i64>().ok().map(|number| number.to_string()))
                .collect::<Option<_>>()?
        } else if values.iter().all(|value| value.chars().count() == 1) {
            // `대문자 A, B, C로만` allows only those, and not all capitals.
            if values.iter().all(|value| value.chars().all(char::is_alphabetic)) && is_after_class {
                self.notes[field].class.clear();
            }
            self.notes[field].marks += &values.concat();
            return Some(());
        } else if !listed.contains('"') && self.seen[field].words().all(|word| values.contains(&word)) {
            self.notes[field].is_listed = true;
            values.iter().map(|value| format!("\"{value}\"")).collect()
        } else {
            return None;
        };
        let text = format!("{} in {{{}}}", self.name(field), written.join(", "));
        rules.push(Rule { text, sentence: None, low: vec![field], high: vec![field] });
        Some(())
    }

    /// The bounds among `limits`, as one line if there is one on each side.
    fn bounds(
        &mut self,
        field: usize,
        measure: Measure,
        limits: &[Token],
        is_of_lengths: bool,
    ) -> Option<Vec<Rule>> {
        let side = |kinds: [Kind; 2]| limits.iter().filter(move |limit| kinds.contains(&limit.kind));
        let is_text = self.types[field] == Type::Text;
        if is_text && measure == Measure::Value {
            // `각 칸의 높이는 1 이상 9 이하이다` is about the digits of a row.
            let digit = |limit: &Token| limit.text.parse::<u8>().ok().filter(|&digit| digit < 10);
            let (low, high) = (digit(side([Low, Low]).next()?)?, digit(side([High, High]).next()?)?);
            self.notes[field].class = format!("{low}-{high}");
            return Some(Vec::new());
        }
        let term = match measure {
            Measure::Sum if is_text && !is_of_lengths => return None,
            Measure::Length if !is_text => return None,
            Measure::Sum => format!("sum({})", self.measured(field)),
            Measure::Greatest
                if is_text || side([High, Below]).next().is_some() || self.layout.tests != Tests::One =>
            {
                return None;
            }
            Measure::Greatest => format!("max({})", self.name(field)),
            Measure::Absolute => format!("|{}|", self.name(field)),
            Measure::Value | Measure::Length => self.measured(field),
        };
        let sign = |limit: &Token| if matches!(limit.kind, Low | High) { "≤" } else { "<" };
        let plain = |limit: &Token| self.written(&limit.text);
        let (mut lows, mut highs) = (side([Low, Above]), side([High, Below]));
        let mut rule = Rule::plain(term);
        if let Some(low) = lows.next() {
            rule.text = format!("{} {} {}", self.rounded_up(&low.text)?, sign(low), rule.text);
            rule.low.extend(matches!(measure, Measure::Value | Measure::Length).then_some(field));
        }
        if let Some(high) = highs.next() {
            rule.text += &format!(" {} {}", sign(high), plain(high)?);
            rule.high.push(field);
            rule.low.extend((measure == Measure::Absolute).then_some(field));
        }
        (lows.next().is_none() && highs.next().is_none()).then(|| vec![rule])
    }

    /// 서로 다르다 may be about the values of an array, about some values on one line, or about whole lines.
    fn all_different(&self, fields: &[usize], clause: usize) -> Option<Vec<Rule>> {
        let names: Vec<&str> = fields.iter().map(|&field| self.name(field)).collect();
        let row = self.layout.fields[*fields.first()?].row;
        let are_lists = fields.iter().all(|&field| self.layout.has_many(field));
        let is_one_line =
            fields.len() > 1 && fields.iter().all(|&field| self.layout.fields[field].row == row);
        let tokens = &self.clauses[clause].tokens;
        let is_whole_line =
            self.layout.fields_of(|field| field.row == row) == fields && has(tokens, Repeated);
        if are_lists
            && is_one_line
            && (is_whole_line || tokens.iter().any(|token| TUPLES.contains(&token.text.as_str())))
        {
            return Some(vec![Rule::plain(format!("({}) is distinct", names.join(", ")))]);
        }
        if let ([name], true) = (&names[..], are_lists) {
            let field = &self.layout.fields[fields[0]];
            let is_grid = field.size.is_some() && self.layout.rows[row].count.is_some();
            return (!is_grid).then(|| vec![Rule::plain(format!("{name} is distinct"))]);
        }
        // With 없다, two names in a list of lines could also mean that no line comes twice.
        if names.len() < 2 || (are_lists && (!is_one_line || has(tokens, Not) || has(tokens, All))) {
            return None;
        }
        let pairs = (0..names.len()).flat_map(|right| (0..right).map(move |left| (left, right)));
        Some(pairs.map(|(left, right)| Rule::plain(format!("{} != {}", names[left], names[right]))).collect())
    }
}
