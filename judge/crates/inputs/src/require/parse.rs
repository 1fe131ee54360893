//! Reads the condition of a `require` line by recursive descent.
//!
//! From the loosest to the tightest, its parts are: `if … then …`, `or`, `and`, a comparison, a sum, a
//! product, a power, and a value with its subscripts.

use super::data::Data;
use super::shapes::Shape;
use super::syntax::{Function, LETTERS, Quantified, Sign, Span, Term, Test};
use crate::model::expr::Operator;
use crate::parse::lexer::{self, Token};
use crate::parse::names::Names;
use crate::parse::parser::Parser;
use crate::source::quoted;
use judge_base::text::Text;
use judge_values::function::{Signature, Type};

const SIGNS: [(&str, Sign); 6] = [
    ("<", Sign::Below),
    ("<=", Sign::AtMost),
    ("=", Sign::Equal),
    ("!=", Sign::Unequal),
    (">=", Sign::AtLeast),
    (">", Sign::Above),
];

const FUNCTIONS: [(&str, Function); 14] = [
    ("len", Function::Len),
    ("sum", Function::Sum),
    ("product", Function::Product),
    ("min", Function::Min),
    ("max", Function::Max),
    ("abs", Function::Abs),
    ("factorial", Function::Factorial),
    ("count", Function::Count),
    ("different", Function::Different),
    ("int", Function::Int),
    ("str", Function::Str),
    ("words", Function::Words),
    ("sorted", Function::Sorted),
    ("columns", Function::Columns),
];

struct Reader<'a> {
    tokens: Parser<'a>,
    signature: &'a Signature,
    /// The spans found so far, and the letters that were used.
    spans: Vec<Span>,
    letters: Vec<usize>,
    /// A name that is neither an argument nor a subscript.
    unknown: Option<String>,
    /// Reading stopped at the word after `is`.
    wants_shape: bool,
}

pub(super) fn condition(text: &str, signature: &Signature) -> Result<Quantified, Text> {
    let mut names = Names::default();
    let lexemes = lexer::tokens(text, Some(&names))?;
    let tokens = Parser { rest: &lexemes, names: &mut names };
    let mut reader = Reader {
        tokens,
        signature,
        spans: Vec::new(),
        letters: Vec::new(),
        unknown: None,
        wants_shape: false,
    };
    let condition = reader.quantified().filter(|_| reader.tokens.rest.is_empty());
    condition.ok_or_else(|| reader.mistake(text))
}

impl Reader<'_> {
    /// Says why reading stopped where it did.
    fn mistake(&self, text: &str) -> Text {
        let text = quoted(text.trim());
        let spelled = |token: &Token| match token {
            Token::Number(number, _) => number.to_string(),
            Token::Name(word) | Token::Quoted(word) => quoted(word),
            Token::Symbol(sign) | Token::Korean(sign) => (*sign).to_owned(),
        };
        match (self.unknown.as_ref().map(quoted), self.tokens.peek().map(spelled)) {
            (Some(name), _) if name == "not" => text!(
                "a test cannot start with `not`; write `!=`, `not in` or `is not`",
                "조건은 `not`으로 시작할 수 없습니다. `!=`, `not in`, `is not`을 쓰세요"
            ),
            (Some(name), Some(next)) if next == "(" => {
                let known = FUNCTIONS.map(|(name, _)| name).join(", ");
                text!(
                    "`{name}` is not a function; the functions are {known}",
                    "`{name}`은(는) 함수가 아닙니다. 쓸 수 있는 함수는 {known}입니다"
                )
            }
            (Some(name), _) => text!(
                "`{name}` is not an argument; after `require`, write a length as `len(a)`, a column as `a[i][0]` and a node's value as `head[i]`",
                "`{name}`은(는) 매개변수가 아닙니다. `require` 뒤에서는 길이를 `len(a)`, 열을 `a[i][0]`, 노드의 값을 `head[i]`처럼 쓰세요"
            ),
            (None, Some(next)) if self.wants_shape => {
                let known = Shape::NAMES.map(|(name, _)| name).join(", ");
                text!(
                    "`is` cannot be followed by `{next}`; write a comparison such as `x % 2 = 1`, or one of: {known}",
                    "`is` 뒤에 `{next}`은(는) 올 수 없습니다. `x % 2 = 1` 같은 비교나 다음 중 하나를 쓰세요: {known}"
                )
            }
            (None, Some(next)) => text!(
                "cannot read `{text}` near `{next}`; join tests with `and`, `or` or `if … then`, without brackets around them",
                "`{text}`의 `{next}` 부근을 읽을 수 없습니다. 조건은 괄호 없이 `and`, `or`, `if … then`으로 이으세요"
            ),
            (None, None) => text!(
                "`{text}` ends too early; a condition looks like `require g[i][j] = g[j][i]`",
                "`{text}`이(가) 중간에 끝났습니다. 조건은 `require g[i][j] = g[j][i]`처럼 쓰세요"
            ),
        }
    }

    fn quantified(&mut self) -> Option<Quantified> {
        let outer = (std::mem::take(&mut self.spans), std::mem::take(&mut self.letters));
        let test = if self.tokens.eat("if") {
            let premise = self.alternatives()?;
            self.tokens.expect("then")?;
            Test::Any(vec![Test::Not(Box::new(premise)), self.alternatives()?])
        } else {
            self.alternatives()?
        };
        let has_span = |letter: &&usize| self.spans.iter().any(|span| span.letter == **letter);
        if let Some(&letter) = self.letters.iter().find(|letter| !has_span(letter)) {
            self.unknown = Some(LETTERS[letter].to_owned());
            return None;
        }
        self.letters = outer.1;
        Some(Quantified { spans: std::mem::replace(&mut self.spans, outer.0), test })
    }

    fn alternatives(&mut self) -> Option<Test> {
        let mut alternatives = Vec::new();
        while alternatives.is_empty() || self.tokens.eat("or") {
            let mut tests = Vec::new();
            while tests.is_empty() || self.tokens.eat("and") {
                self.add_tests(&mut tests)?;
            }
            alternatives.push(if tests.len() == 1 { tests.remove(0) } else { Test::All(tests) });
        }
        Some(if alternatives.len() == 1 { alternatives.remove(0) } else { Test::Any(alternatives) })
    }

    /// Reads one claim. It is several tests in `0 ≤ x, y < n`.
    fn add_tests(&mut self, tests: &mut Vec<Test>) -> Option<()> {
        let mut left = self.terms()?;
        let says_is = self.tokens.eat("is");
        let is_negated = self.tokens.eat("not");
        let claim = |test: Test| if is_negated { Test::Not(Box::new(test)) } else { test };
        if says_is {
            let shape = Shape::NAMES.into_iter().find(|(words, _)| self.tokens.phrase(words));
            self.wants_shape = shape.is_none();
            let (_, shape) = shape?;
            let other = if shape.needs_other() { Some(self.term()?) } else { None };
            tests.extend(left.into_iter().map(|term| claim(Test::Is(term, shape, other.clone()))));
            return Some(());
        }
        if self.tokens.eat("in") {
            let list = self.term()?;
            tests.extend(left.into_iter().map(|term| claim(Test::In(term, list.clone()))));
            return Some(());
        }
        let before = tests.len();
        while let Some((_, sign)) =
            SIGNS.into_iter().find(|(symbol, _)| !is_negated && self.tokens.eat(symbol))
        {
            let right = self.terms()?;
            for first in &left {
                tests.extend(right.iter().map(|second| Test::Compare(first.clone(), sign, second.clone())));
            }
            left = right;
        }
        if tests.len() > before { Some(()) } else { None }
    }

    fn terms(&mut self) -> Option<Vec<Term>> {
        let mut terms = vec![self.term()?];
        while self.tokens.eat(",") {
            terms.push(self.term()?);
        }
        Some(terms)
    }

    fn term(&mut self) -> Option<Term> {
        self.joined(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Option<Term> {
        let operators = [("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];
        self.joined(&operators, Self::signed)
    }

    fn joined(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Option<Term>,
    ) -> Option<Term> {
        let mut term = operand(self)?;
        while let Some((_, operator)) = operators.iter().find(|(symbol, _)| self.tokens.eat(symbol)) {
            term = Term::Arithmetic(*operator, Box::new([term, operand(self)?]));
        }
        Some(term)
    }

    fn signed(&mut self) -> Option<Term> {
        if self.tokens.eat("-") {
            return Some(match self.signed()? {
                Term::Constant(Data::Number(number)) => Term::Constant(Data::Number(-number)),
                term => {
                    Term::Arithmetic(Operator::Subtract, Box::new([Term::Constant(Data::Number(0)), term]))
                }
            });
        }
        let base = self.subscripted()?;
        if !self.tokens.eat("^") {
            return Some(base);
        }
        Some(Term::Arithmetic(Operator::Power, Box::new([base, self.signed()?])))
    }

    fn subscripted(&mut self) -> Option<Term> {
        let mut term = self.atom()?;
        while self.tokens.eat("[") {
            let subscript = self.term()?;
            self.tokens.expect("]")?;
            if let Some(letter) = subscript.as_moving_subscript()
                && self.spans.iter().all(|span| span.letter != letter)
            {
                self.spans.push(Span { letter, of: term.clone() });
            }
            term = Term::Item(Box::new([term, subscript]));
        }
        Some(if self.tokens.dotted_length() { self.call(Function::Len, vec![term]) } else { term })
    }

    fn atom(&mut self) -> Option<Term> {
        let (term, closer) = match self.tokens.take()? {
            Token::Number(number, 0) => return Some(Term::Constant(Data::Number(*number))),
            Token::Quoted(text) => return Some(Term::Constant(Data::text(text))),
            Token::Name(word) => return self.named(word),
            Token::Symbol("(") => (self.term()?, ")"),
            Token::Symbol("[") => (Term::List(self.terms()?), "]"),
            Token::Symbol("{") => (Term::List(self.terms()?), "}"),
            Token::Symbol("|") => (Term::Call(Function::Abs, vec![self.term()?]), "|"),
            _ => return None,
        };
        self.tokens.expect(closer).map(|()| term)
    }

    fn named(&mut self, word: &str) -> Option<Term> {
        if let Some((_, function)) =
            FUNCTIONS.into_iter().find(|(name, _)| *name == word && self.tokens.eat("("))
        {
            let term = if function == Function::Count && !self.has_second_argument() {
                Term::Count(Box::new(self.quantified()?))
            } else {
                let terms = self.terms()?;
                self.call(function, terms)
            };
            return self.tokens.expect(")").map(|()| term);
        }
        if let Some(place) = self.signature.parameters.iter().position(|parameter| parameter.name == word) {
            return Some(Term::Argument(place));
        }
        if let Some(letter) = LETTERS.iter().position(|letter| *letter == word) {
            self.letters.push(letter);
            return Some(Term::Letter(letter));
        }
        if word == "true" || word == "false" {
            return Some(Term::Constant(Data::Number((word == "true").into())));
        }
        self.unknown = Some(word.to_owned());
        None
    }

    fn call(&self, function: Function, terms: Vec<Term>) -> Term {
        let is_tree = matches!(terms[..], [Term::Argument(place)] if self.signature.parameters[place].kind == Type::TreeNode);
        Term::Call(if function == Function::Len && is_tree { Function::Nodes } else { function }, terms)
    }

    /// Whether a comma comes before the bracket that closes the current call.
    fn has_second_argument(&self) -> bool {
        let mut depth = 0;
        for lexeme in self.tokens.rest {
            match lexeme.token {
                Token::Symbol("(" | "[" | "{") => depth += 1,
                Token::Symbol(")" | "]" | "}") if depth == 0 => return false,
                Token::Symbol(")" | "]" | "}") => depth -= 1,
                Token::Symbol(",") if depth == 0 => return true,
                _ => {}
            }
        }
        false
    }
}
