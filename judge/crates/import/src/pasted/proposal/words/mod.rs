//! Turns a sentence into tokens: `N은 10만 이하이다` becomes a term, a topic mark and an upper bound.
//!
//! `notation` makes TeX and numbers plain, `lexer` looks the words up in `vocabulary`, `terms` joins the
//! pieces of a formula, and `phrases` turns runs of words into the limits that they state.

mod lexer;
mod notation;
mod phrases;
mod terms;
mod vocabulary;

pub(super) use notation::plain;
pub(super) use terms::{is_name, names_in, without_index};

/// What a token means. Korean and English words share these meanings.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Kind {
    /// A number, a name or a formula, with a blank between its pieces: `N - 1`.
    Term,
    /// `A1, A2, ..., AN`. The text is the name and the count: `Ai N`.
    Series,
    Quoted,
    /// One of `≤ < ≥ > = ≠`.
    Sign,
    Symbol,
    Comma,
    Open,
    Close,
    Dots,
    /// A word that the vocabulary does not have.
    Noun,
    /// A word that changes nothing. It is dropped at once.
    Filler,

    // Particles, and the English words that do their jobs.
    Topic,
    Subject,
    Object,
    Of,
    At,
    And,
    Or,
    From,
    Until,
    Between,
    Than,
    Only,
    If,
    Not,

    // Words about the lines of the input.
    Line,
    /// 둘째. The text is the number.
    Ordinal,
    Nth,
    Next,
    Last,
    /// 두, as in 두 정수. The text is the number.
    Numeral,
    /// What follows a count: 개, 명.
    Unit,
    /// The unit of a length: 글자.
    Letters,
    Each,
    All,
    Several,
    OnePerLine,
    Unspaced,
    Blank,
    Case,
    Ends,
    Given,
    MadeOf,

    // Words for values.
    Value,
    Text,
    Count,
    Length,
    Sum,
    Absolute,

    // Words that limits are made of.
    OrMore,
    OrLess,
    Over,
    Under,
    AtLeast,
    AtMost,
    Exceeds,
    Same,
    Repeated,
    Multiple,
    OneOf,

    // Limits. The text of a bound is its term, and that of `Characters` is a class such as `a-z`.
    Low,
    Above,
    High,
    Below,
    MultipleOf,
    Integer,
    Positive,
    NonNegative,
    OrZero,
    Odd,
    Distinct,
    Rising,
    Falling,
    Permutation,
    Characters,
    /// `0 또는 1`. The text has the values with a tab between them.
    Choice,

    /// 항상, 보장된다: the sentence promises something.
    Sure,
    /// 소수, 사이클: a property that we cannot describe.
    Special,
    /// 의미한다: the sentence says what a value stands for.
    Means,
    /// 수 있다: the sentence allows something.
    May,
    Example,
}

impl Kind {
    pub(super) fn is_bound(self) -> bool {
        matches!(self, Kind::Low | Kind::Above | Kind::High | Kind::Below)
    }

    pub(super) fn is_limit(self) -> bool {
        use Kind::*;
        self.is_bound()
            || matches!(
                self,
                MultipleOf
                    | Integer
                    | Positive
                    | NonNegative
                    | OrZero
                    | Odd
                    | Distinct
                    | Rising
                    | Falling
                    | Permutation
                    | Characters
                    | Choice
            )
    }

    /// Whether a sentence with such a token may restrict the input, so that it cannot be passed over.
    pub(super) fn may_restrict(self) -> bool {
        use Kind::*;
        (self.is_limit() && self != Integer)
            || matches!(
                self,
                Sign | Only
                    | Not
                    | Sure
                    | Special
                    | Same
                    | Repeated
                    | Multiple
                    | OrMore
                    | OrLess
                    | Over
                    | Under
                    | AtLeast
                    | AtMost
                    | Exceeds
                    | Than
            )
    }

    /// Whether the word can say which value is meant.
    pub(super) fn is_noun(self) -> bool {
        use Kind::*;
        matches!(self, Noun | Value | Text | Count | Length | Sum | Case)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub text: String,
    /// No blank stands before it.
    pub is_glued: bool,
}

impl Token {
    pub(super) fn new(kind: Kind, text: impl Into<String>) -> Token {
        Token { kind, text: text.into(), is_glued: false }
    }

    /// Whether it is one name, such as `N`, and not a number or a formula.
    pub(super) fn is_name(&self) -> bool {
        self.kind == Kind::Term && is_name(&self.text)
    }

    pub(super) fn number(&self) -> Option<i128> {
        if matches!(self.kind, Kind::Term | Kind::Numeral) {
            self.text.replace(' ', "").parse().ok()
        } else {
            None
        }
    }
}

pub(super) fn has(tokens: &[Token], kind: Kind) -> bool {
    tokens.iter().any(|token| token.kind == kind)
}

pub(super) fn kinds(tokens: &[Token]) -> Vec<Kind> {
    tokens.iter().map(|token| token.kind).collect()
}

pub(super) fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

/// In a Korean statement, even a sentence without Hangul has names in place of English words.
pub(super) fn tokens(sentence: &str, is_korean: bool) -> Vec<Token> {
    phrases::with_limits(&terms::joined(&lexer::tokens(&plain(sentence), is_korean)))
}
