//! What a `require` line says, once it has been read.

use super::data::Data;
use super::shapes::Shape;
use crate::model::expr::Operator;

/// The letters that stand for every position of an array.
pub(super) const LETTERS: [&str; 4] = ["i", "j", "k", "l"];

/// A position for each of the [`LETTERS`].
pub(super) type Positions = [usize; LETTERS.len()];

/// A test with the positions that its letters run over.
#[derive(Clone)]
pub(super) struct Quantified {
    /// A later span may use the letter of an earlier one.
    pub spans: Vec<Span>,
    pub test: Test,
}

/// A letter runs over the positions of the first array that it is a subscript of.
#[derive(Clone)]
pub(super) struct Span {
    pub letter: usize,
    pub of: Term,
}

#[derive(Clone)]
pub(super) enum Test {
    Compare(Term, Sign, Term),
    /// The second term is an array or a text that has the first among its items.
    In(Term, Term),
    /// Some shapes need a second term, as in `t is a subsequence of s`.
    Is(Term, Shape, Option<Term>),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    Below,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Above,
}

#[derive(Clone)]
pub(super) enum Term {
    Constant(Data),
    /// The argument at this place of the signature.
    Argument(usize),
    /// An index into [`LETTERS`].
    Letter(usize),
    /// An array and a subscript.
    Item(Box<[Term; 2]>),
    List(Vec<Term>),
    Arithmetic(Operator, Box<[Term; 2]>),
    Call(Function, Vec<Term>),
    /// `count(a[i] < 0)`: at how many positions a test holds. Its letters are its own.
    Count(Box<Quantified>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Function {
    Len,
    /// The `len` of a tree, whose list also has the missing children.
    Nodes,
    Sum,
    Product,
    Min,
    Max,
    Abs,
    Factorial,
    Count,
    Different,
    Int,
    Str,
    Words,
    Sorted,
    Columns,
}

impl Term {
    /// The letter of a subscript such as `i` or `i + 1`.
    pub(super) fn as_moving_subscript(&self) -> Option<usize> {
        match self {
            Term::Letter(letter) => Some(*letter),
            Term::Arithmetic(Operator::Add | Operator::Subtract, sides) => match &**sides {
                [Term::Letter(letter), Term::Constant(_)] => Some(*letter),
                _ => None,
            },
            _ => None,
        }
    }
}
