use std::borrow::Cow;

use num_bigint::BigInt;

/// A place in the source: the name of a listing's anchor, or a line's number in a learner's file.
pub type Site<'a> = &'a str;

/// The anchor on the first line of a built-in function.
pub const FUNCTION_HEAD: Site = "enter";

/// A function and the arguments of one call to it, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Frame<'a> {
    pub function: &'a str,
    pub defined_at: Site<'a>,
    pub args: Vec<Variable<'a>>,
    /// Keeps apart calls that differ in something that is not shown, such as `self`.
    pub context: u32,
}

pub type Variable<'a> = (&'a str, Value<'a>);

/// An argument or a result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value<'a> {
    /// In decimal, whatever its size.
    Integer(Cow<'a, str>),
    Symbol(Symbol),
    Text {
        text: Cow<'a, str>,
        shortened: bool,
    },
}

/// One of a few things, such as a peg, that gets its name only when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub u8);

/// The names to show symbols by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols(pub Vec<String>);

impl<'a> Frame<'a> {
    pub fn new<const N: usize>(function: &'a str, args: [Variable<'a>; N]) -> Self {
        Self { function, defined_at: FUNCTION_HEAD, args: args.into(), context: 0 }
    }

    /// False if an argument was shortened: two such frames may look equal and not be.
    pub fn is_whole(&self) -> bool {
        self.args.iter().all(|(_, value)| value.is_whole())
    }
}

impl<'a> Value<'a> {
    pub fn integer(number: impl Into<BigInt>) -> Self {
        Self::Integer(number.into().to_string().into())
    }

    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text { text: text.into(), shortened: false }
    }

    pub fn as_integer(&self) -> Option<BigInt> {
        match self {
            Self::Integer(digits) => digits.parse().ok(),
            _ => None,
        }
    }

    pub fn is_whole(&self) -> bool {
        !matches!(self, Self::Text { shortened: true, .. })
    }
}

impl Symbols {
    pub fn name(&self, symbol: Symbol) -> &str {
        &self.0[usize::from(symbol.0)]
    }

    /// The value in full.
    pub fn show<'a>(&'a self, value: Value<'a>) -> Cow<'a, str> {
        match value {
            Value::Integer(text) | Value::Text { text, .. } => text,
            Value::Symbol(symbol) => self.name(symbol).into(),
        }
    }
}
