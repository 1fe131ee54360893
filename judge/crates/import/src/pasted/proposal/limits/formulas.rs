//! Makes rules of formulas such as `1 ≤ K ≤ N`.

use super::super::clauses::Chain;
use super::super::sentences::Section;
use super::super::words::{Kind, is_name, kinds, names_in, without_index};
use super::{Limits, Rule, Type};

const INDICES: [&str; 2] = ["i", "j"];

impl Limits<'_> {
    /// `N은 학생의 수이다` and `각 수는 보석의 가치를 나타낸다` say what a value is, after the line that has it.
    pub(super) fn adopt_titles(&mut self) {
        for (at, clause) in
            self.clauses.iter().enumerate().filter(|(_, clause)| clause.section == Section::Input)
        {
            if clause.tokens.iter().any(|token| token.kind.may_restrict()) {
                continue;
            }
            for part in clause.tokens.split(|token| token.kind == Kind::Comma) {
                let Some(topic) = part.iter().position(|token| token.kind == Kind::Topic) else { continue };
                let field = match (&part[..topic], &self.fields_at(at)[..]) {
                    ([name], _) if name.is_name() => self.layout.find(&name.text),
                    ([.., noun], &[only]) if matches!(noun.kind, Kind::Value | Kind::Integer) => Some(only),
                    _ => None,
                };
                let nouns =
                    part[topic..].iter().filter(|token| token.kind.is_noun()).map(|token| token.text.clone());
                if let Some(field) = field.filter(|&field| self.layout.fields[field].title.len() < 2) {
                    self.layout.fields[field].title.extend(nouns);
                }
            }
        }
    }

    /// Gives the unnamed values the names that later formulas use for them. The statement may say
    /// `둘째 줄에 각 음료의 양이 주어진다`, and only then `1 ≤ xi ≤ 9`.
    pub(super) fn adopt_names(&mut self) {
        for mention in (0..self.mentions.list.len()).map(Some).chain([None]) {
            let mut unknown: Vec<&str> = Vec::new();
            for (at, clause) in self.clauses.iter().enumerate() {
                let is_near = clause.section == Section::Input && self.mention_at(at) == mention;
                if is_near || (mention.is_none() && clause.section == Section::Limits) {
                    for name in
                        clause.chains.iter().flat_map(|chain| &chain.terms).flat_map(|term| names_in(term))
                    {
                        let is_other = |known: &&str| {
                            without_index(known).unwrap_or(known) != without_index(name).unwrap_or(name)
                        };
                        if self.layout.find(name).is_none()
                            && !INDICES.contains(&name)
                            && unknown.iter().all(is_other)
                        {
                            unknown.push(name);
                        }
                    }
                }
            }
            let rows = &self.layout.rows;
            let unnamed = self.layout.fields_of(|field| {
                field.spelled.is_none() && mention.is_none_or(|at| rows[field.row].mention == at)
            });
            let are_numbers = unnamed.iter().all(|&field| self.types[field] != Type::Text);
            if unknown.len() == unnamed.len()
                && (are_numbers || unnamed.len() == 1)
                && (mention.is_some() || unnamed.len() == 1)
            {
                for (field, name) in unnamed.into_iter().zip(unknown) {
                    self.layout.fields[field].spelled = Some(name.to_owned());
                }
            }
        }
    }

    /// The story may have the name of the only unnamed list: `수열 a1, a2, ..., an이 있다`.
    pub(super) fn adopt_name_of_series(&mut self) {
        let [list] = self.layout.fields_of(|field| field.spelled.is_none())[..] else { return };
        let story = self.clauses.iter().filter(|clause| clause.section == Section::Story);
        let mut series = story.flat_map(|clause| &clause.tokens).filter(|token| token.kind == Kind::Series);
        if let Some((name, count)) = series.next().and_then(|token| token.text.split_once(' '))
            && self.layout.fields[list].size.as_deref() == Some(count)
            && self.layout.find(name).is_none()
        {
            self.layout.fields[list].spelled = Some(name.to_owned());
        }
    }

    /// `글 S가 주어진다. 길이는 L이다` makes `L` stand for the length of `S`.
    pub(super) fn adopt_length_names(&mut self) {
        for (at, clause) in
            self.clauses.iter().enumerate().filter(|(_, clause)| clause.section == Section::Input)
        {
            for three in clause.tokens.windows(3) {
                if matches!(kinds(three)[..], [Kind::Length, Kind::Topic | Kind::Subject, _])
                    && three[2].is_name()
                    && self.layout.find(&three[2].text).is_none()
                    && let [field] = self.fields_at(at)[..]
                    && self.types[field] == Type::Text
                {
                    self.layout.fields[field].length_name = Some(three[2].text.clone());
                }
            }
        }
    }

    pub(super) fn read_formulas(&mut self, clause: usize) {
        // `N = 0` may be the marker at the end, and `Ai = x` may be what a command does.
        let has_other_equations =
            self.mentions.framing.contains(&clause) || self.clauses[clause].is_of_command;
        for chain in
            self.clauses[clause].chains.iter().filter(|chain| !has_other_equations || chain.signs != ["="])
        {
            // `1 ≤ i ≤ N` and `i ≠ j` only say which values are meant.
            let is_of_index = chain
                .terms
                .iter()
                .any(|term| INDICES.contains(&term.as_str()) && self.layout.find(term).is_none())
                && chain
                    .terms
                    .iter()
                    .flat_map(|term| names_in(term))
                    .all(|name| self.layout.find(name).is_none_or(|field| !self.layout.has_many(field)));
            match self.rule_of(chain) {
                Some(rule) => {
                    self.add(rule, clause);
                    self.bounds_of_shared_arguments(chain)
                        .into_iter()
                        .for_each(|rule| self.add(rule, clause));
                }
                None if is_of_index => {}
                None => self.leave_unread(clause),
            }
        }
    }

    /// `1 ≤ l ≤ r ≤ N` bounds `l` only next to `r`. If another command has `l` alone, it needs a line of its own.
    fn bounds_of_shared_arguments(&self, Chain { terms, signs }: &Chain) -> Vec<Rule> {
        let commands = || self.layout.rows.iter().flat_map(|row| &row.commands);
        let is_shared =
            |name: &String| commands().filter(|command| command.arguments.contains(name)).count() > 1;
        let strictest =
            |signs: &[String]| if signs.iter().any(|sign| sign == "<") { "<" } else { "≤" }.to_owned();
        if terms.len() < 4 || !signs.iter().all(|sign| "≤<".contains(sign.as_str())) {
            return Vec::new();
        }
        let alone = |at: usize| Chain {
            terms: [0, at, terms.len() - 1].map(|at| terms[at].clone()).to_vec(),
            signs: vec![strictest(&signs[..at]), strictest(&signs[at..])],
        };
        (1..terms.len() - 1)
            .filter(|&at| is_shared(&terms[at]))
            .filter_map(|at| self.rule_of(&alone(at)))
            .collect()
    }

    /// The story has formulas about all sorts of things, so only plain bounds count there.
    pub(super) fn read_story_formulas(&mut self, clause: usize) {
        for chain in &self.clauses[clause].chains {
            let is_example = self.clauses[clause].tokens.iter().any(|token| token.kind == Kind::Example);
            // An equation is an example, or only counts as in `t = 1, …, N`.

            if let Some(rule) = self.rule_of(chain).filter(|_| !is_example && chain.signs != ["="]) {
                let is_range = chain.terms.len() > 2 && !rule.high.is_empty();
                // Next to its ranges, `(1 ≤ a, b ≤ N, a ≤ b)` may relate the values too.
                let follows_range = self
                    .rules
                    .last()
                    .is_some_and(|last| last.sentence == Some(self.clauses[clause].sentence));
                if is_range || follows_range || rule.high.iter().any(|&field| !self.has_high(field)) {
                    self.add(rule, clause);
                }
            }
        }
    }

    pub(super) fn rule_of(&self, chain: &Chain) -> Option<Rule> {
        if let ([left, right], [sign]) = (&chain.terms[..], &chain.signs[..])
            && let Some(field) =
                self.layout.find(left).filter(|&field| Some(field) == self.layout.find(right))
        {
            return (sign == "≠").then(|| Rule::plain(format!("{} is distinct", self.name(field))));
        }
        let rises = chain.signs.iter().all(|sign| "≤<=".contains(sign.as_str()));
        let (mut rule, mut has_field) = (Rule::default(), false);
        for (at, term) in chain.terms.iter().enumerate() {
            let term = &self.with_square(term);
            let fields: Vec<usize> =
                names_in(term).map(|name| self.layout.find(name)).collect::<Option<_>>()?;
            has_field |= !fields.is_empty();
            let is_absolute = term.starts_with('|') && term.split(' ').count() == 3;
            let is_alone = is_name(term) || is_absolute && self.types[*fields.first()?] == Type::Text;
            let is_equal =
                chain.signs == ["="] && chain.terms.iter().any(|term| names_in(term).next().is_none());
            if rises
                && (at + 1 < chain.terms.len() || is_equal)
                && !term.contains(['-', '/'])
                && !term.starts_with("min")
            {
                rule.high.extend(&fields);
                rule.low.extend(fields.iter().filter(|_| is_absolute && !is_alone));
            }
            if rises && (at > 0 || is_equal) && is_alone {
                rule.low.extend(&fields);
            }
            if at > 0 {
                rule.text += &format!(" {} ", chain.signs[at - 1].replace('≠', "!="));
            }
            rule.text += &match chain.signs.get(at).map(String::as_str) {
                Some("≤") if at == 0 => self.rounded_up(term)?,
                // `/` rounds down, so `A/B ≤ 9` would let in more than the statement does.
                Some("≤") if term.contains('/') => return None,
                _ => self.written(term)?,
            };
        }
        has_field.then_some(rule)
    }

    /// A lower bound as `constraints` writes it. Its `/` rounds down, so `H/10` must become `(H+9)/10`.
    pub(super) fn rounded_up(&self, term: &str) -> Option<String> {
        let Some((top, bottom)) = term.split_once(" / ") else { return self.written(term) };
        let (top, bottom) = (self.written(top)?, self.written(bottom)?.parse::<u32>().ok()?);
        let is_one_factor =
            !top.contains(['+', '-']) || top.starts_with('(') && top.find(')') == Some(top.len() - 1);
        is_one_factor.then(|| format!("({top}+{})/{bottom}", bottom.saturating_sub(1)))
    }

    /// A browser copies N² as `N2`.
    fn with_square(&self, term: &str) -> String {
        let is_single =
            |name: &&str| self.layout.find(name).is_some_and(|field| !self.layout.has_many(field));
        match term.strip_suffix('2').filter(is_single) {
            Some(name) if self.layout.find(term).is_none() => format!("{name} ^ 2"),
            _ => term.to_owned(),
        }
    }

    /// A term of the statement as `constraints` writes it. `None` if it has an unknown name.
    pub(super) fn written(&self, term: &str) -> Option<String> {
        let pieces: Vec<&str> = term.split(' ').collect();
        let (mut text, mut rest) = (String::new(), &pieces[..]);
        while let Some((piece, after)) = rest.split_first() {
            let is_text =
                |name: &str| self.layout.find(name).filter(|&field| self.types[field] == Type::Text);
            rest = match rest {
                ["|", name, "|", after @ ..] if is_text(name).is_some() => {
                    text += &self.measured(is_text(name)?);
                    after
                }
                ["(", only, ")", after @ ..] if !text.ends_with(char::is_alphabetic) => {
                    text += &self.written(only)?;
                    after
                }
                _ if is_name(piece) => {
                    // An unnamed text may have taken the name of its length, as in `길이는 L이다`.
                    let field = self.layout.find(piece).filter(|_| {
                        is_text(piece).is_none() || without_index(piece).is_none() && self.is_adopted(piece)
                    })?;
                    text += &self.measured(field);
                    after
                }
                // A browser copies 10² as `102`. If that was meant, 100 is still a valid limit.
                ["102", ..] => {
                    text += "10^2";
                    after
                }
                _ => {
                    text += piece;
                    after
                }
            };
        }
        Some(text)
    }

    fn is_adopted(&self, name: &str) -> bool {
        self.mentions.list.iter().all(|mention| mention.names().all(|own| own != name))
    }
}
