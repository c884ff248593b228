use std::borrow::Cow;

use num_bigint::BigInt;

/// A function and the arguments of one call to it, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Frame {
    pub function: Cow<'static, str>,
    pub args: Vec<(Cow<'static, str>, Value)>,
}

/// An argument or a result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Integer(BigInt),
    Symbol(Symbol),
    Text { text: Box<str>, shortened: bool },
}

/// One of a few things, such as a peg, that gets its name only when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub u8);

/// The names to show symbols by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols(pub Vec<String>);

impl Frame {
    pub fn new<const N: usize>(function: &'static str, args: [(&'static str, Value); N]) -> Self {
        Self {
            function: function.into(),
            args: args.map(|(name, value)| (name.into(), value)).into(),
        }
    }

    pub fn argument(&self, name: &str) -> Option<&Value> {
        self.args.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }

    /// False if an argument was shortened: two such frames may look equal and not be.
    pub fn is_whole(&self) -> bool {
        let is_shortened = |value| matches!(value, &Value::Text { shortened: true, .. });
        !self.args.iter().any(|(_, value)| is_shortened(value))
    }
}

impl Value {
    pub fn integer(number: impl Into<BigInt>) -> Self {
        Self::Integer(number.into())
    }
}

impl Symbols {
    pub fn name(&self, symbol: Symbol) -> &str {
        &self.0[usize::from(symbol.0)]
    }

    /// The value in full.
    pub fn show<'a>(&'a self, value: &'a Value) -> Cow<'a, str> {
        match value {
            Value::Integer(number) => number.to_string().into(),
            Value::Symbol(symbol) => self.name(*symbol).into(),
            Value::Text { text, .. } => Cow::Borrowed(text),
        }
    }
}
