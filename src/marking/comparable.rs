//! A value of one run, in a form that can be held against one of another run, in any language.

use std::cell::LazyCell;
use std::iter::zip;

use itertools::Itertools;

use crate::sorting::{InOrder, Order};
use crate::text::tr;
use crate::tree::{Compound, CompoundKind, Item, ROW_ROOM, Rest, Tree, Value};

/// Two numbers as small as this are both zero.
const NEARLY_ZERO: f64 = 1e-12;
/// In characters. A scalar this short is never shortened, and so differs from one that was.
const SHORT_SCALAR: usize = 100;

/// Past this many, the objects that are met again are taken to be in a cycle.
const MOST_COPIES: usize = 100;

/// How far a floating-point number may be from the right one, as a share of that.
#[derive(Clone, Copy)]
pub struct Tolerance(pub f64);

#[derive(Clone)]
pub struct Comparable {
    /// Each container is followed by its items.
    tokens: Vec<Token>,
    /// `None` for no value.
    pub spelled: Option<String>,
    pub shown: String,
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Null,
    /// A truth is 1 or 0, as in C.
    Integer(String),
    Real(f64),
    Text(String),
    /// With how many values follow as its own, recorded or not.
    Container(CompoundKind, u64),
    Object(Vec<String>),
    /// The object with this label, in a value that has a cycle.
    Again(u32),
    /// A scalar that was too long, or that nothing is known of but its kind.
    Shortened,
    Unrecorded,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    Same,
    /// From this token on.
    Different(usize),
    /// They are the same as far as they can be compared.
    Unknown,
}

impl Tolerance {
    pub const USUAL: Self = Self(1e-9);
    /// What a few steps with 32 bits may lose.
    pub const OF_A_FLOAT: Self = Self(1e-5);

    pub fn admits(self, own: f64, right: f64) -> bool {
        let is_near =
            right.is_finite() && (own - right).abs() <= (self.0 * right.abs()).max(NEARLY_ZERO);
        own == right || is_near || own.is_nan() && right.is_nan()
    }
}

impl Comparable {
    pub fn none() -> Self {
        Self { tokens: vec![Token::Null], spelled: None, shown: tr!("marking-no-value") }
    }

    pub fn of(value: Option<Value>, tree: &Tree) -> Self {
        let Some(value) = value.filter(|value| !value.is_null()) else {
            return Self::none();
        };
        let tokens = tokens_of(&value, tree, true).or_else(|| tokens_of(&value, tree, false));
        let tokens = tokens.unwrap_or_default();
        Self { tokens, shown: tree.show(&value, ROW_ROOM), spelled: Some(tree.spell(value).into()) }
    }

    pub fn is_whole(&self) -> bool {
        !self.tokens.iter().any(|token| matches!(token, Token::Shortened | Token::Unrecorded))
    }

    pub fn is_null(&self) -> bool {
        self.spelled.is_none()
    }

    pub fn has_reals(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Real(_)))
    }

    pub fn is_a_fraction(&self) -> bool {
        matches!(self.tokens[..], [Token::Real(number)] if number.fract() != 0.0)
    }

    pub fn is_negative(&self) -> bool {
        matches!(&self.tokens[..], [Token::Integer(digits)] if digits.starts_with('-'))
    }

    /// Equal for equal values. `None` unless it is whole.
    pub fn key(&self) -> Option<String> {
        self.is_whole().then(|| format!("{:?}", self.tokens))
    }

    pub fn beside(&self, right: &Self, tolerance: Tolerance) -> Likeness {
        use Token::*;
        for (at, pair) in zip(&self.tokens, &right.tokens).enumerate() {
            let is_same = match pair {
                (Shortened, other) | (other, Shortened) if other.is_short() => false,
                (Shortened | Unrecorded, _) | (_, Shortened | Unrecorded) => {
                    return Likeness::Unknown;
                }
                // An object may have been recorded as the text of its `__repr__`.
                (Object(_), Text(_)) | (Text(_), Object(_)) => return Likeness::Unknown,
                (Object(own), Object(right)) if own != right => return Likeness::Unknown,
                // A whole number that went through a double may have lost its last digits.
                (Real(own), Integer(right)) if format!("{:.0}", own.round() + 0.0) != *right => {
                    false
                }
                (own @ Real(_), right) | (own, right @ Real(_)) => own
                    .number()
                    .zip(right.number())
                    .is_some_and(|(own, right)| tolerance.admits(own, right)),
                (own, right) => own == right,
            };
            if !is_same {
                return Likeness::Different(at);
            }
        }
        Likeness::Same
    }

    /// A sentence on where two long lists differ, which their shortened forms may hide.
    pub fn whereabouts(&self, right: &Self, at: usize) -> Option<String> {
        let is_in_sight = |value: &Self| value.shown.chars().count() < ROW_ROOM / 2;
        if is_in_sight(self) && is_in_sight(right) {
            return None;
        }
        let mut open: Vec<(u64, u64)> = Vec::new();
        for token in &self.tokens[..at] {
            match token {
                Token::Container(CompoundKind::Sequence, length @ 1..) => open.push((0, *length)),
                Token::Container(_, 1..) | Token::Object(_) => return None,
                _ => {
                    while open.pop_if(|(index, length)| *index + 1 == *length).is_some() {}
                    open.last_mut()?.0 += 1;
                }
            }
        }
        let place = open.iter().map(|(index, _)| format!("[{index}]")).join("");
        match (&self.tokens[at], &right.tokens[at]) {
            (
                Token::Container(CompoundKind::Sequence, got),
                Token::Container(CompoundKind::Sequence, expected),
            ) if at == 0 => Some(tr!("marking-other-length", got = got, expected = expected)),
            _ => (at > 0).then(|| tr!("marking-differs-at", place = place)),
        }
    }

    pub fn has_the_items_of(&self, right: &Self) -> bool {
        self.sorted_items().is_some_and(|items| Some(items) == right.sorted_items())
    }

    /// Those of a whole list, as keys.
    fn sorted_items(&self) -> Option<Vec<String>> {
        let [Token::Container(CompoundKind::Sequence, _), rest @ ..] = &self.tokens[..] else {
            return None;
        };
        let mut due = 0;
        let items = rest.split_inclusive(|token| {
            due = due.max(1) - 1 + token.item_count();
            due == 0
        });
        self.is_whole().then(|| items.map(|item| format!("{item:?}")).in_order().collect())
    }
}

impl Token {
    fn number(&self) -> Option<f64> {
        match self {
            Self::Integer(digits) => digits.parse().ok(),
            Self::Real(number) => Some(*number),
            _ => None,
        }
    }

    fn item_count(&self) -> u64 {
        match self {
            Self::Container(_, count) => *count,
            Self::Object(fields) => fields.len() as u64,
            _ => 0,
        }
    }

    fn is_short(&self) -> bool {
        match self {
            Self::Integer(text) | Self::Text(text) => text.len() < SHORT_SCALAR,
            other => matches!(other, Self::Null | Self::Real(_)),
        }
    }
}

/// If it `unfolds`, an object that is met again counts as its copy. That gives `None` for a cycle.
fn tokens_of(value: &Value, tree: &Tree, unfolds: bool) -> Option<Vec<Token>> {
    let objects = LazyCell::new(|| tree.objects_in(value));
    let (mut tokens, mut pending, mut copies) = (Vec::new(), vec![Some(value.clone())], 0);
    while let Some(next) = pending.pop() {
        let compound = match &next {
            Some(Value::Reference(label)) if unfolds => {
                copies = Some(copies + 1).filter(|copies| *copies <= MOST_COPIES)?;
                Some(objects.iter().find(|object| object.label == Some(*label))?.clone())
            }
            other => other.as_ref().and_then(|value| tree.compound(value)),
        };
        match compound {
            None => tokens.push(next.as_ref().map_or(Token::Unrecorded, scalar)),
            Some(compound) => {
                pending.extend((compound.rest != Rest::Nothing).then_some(None));
                let (opening, items) = opened(compound, tree);
                tokens.push(opening);
                pending.extend(items.into_iter().rev().map(Some));
            }
        }
    }
    Some(tokens)
}

fn scalar(value: &Value) -> Token {
    match value {
        _ if value.is_null() => Token::Null,
        Value::Integer(digits) => Token::Integer(digits.to_string()),
        Value::Text { text, shortened: true } if ["…", "?"].contains(&&**text) => {
            Token::Unrecorded
        }
        Value::Text { shortened: true, .. } => Token::Shortened,
        Value::Text { text, .. } => match &**text {
            "True" | "true" => Token::Integer("1".into()),
            "False" | "false" => Token::Integer("0".into()),
            _ if text.starts_with(['"', '\'']) => {
                Token::Text(text.get(1..text.len() - 1).unwrap_or(text).into())
            }
            _ => text.parse().map_or_else(|_| Token::Text(text.to_string()), Token::Real),
        },
        Value::Reference(label) => Token::Again(*label),
        // No right answer has one of these.
        Value::Dangling { .. } | Value::Unset => Token::Text("\0".into()),
        Value::Symbol(_) | Value::Compound { .. } => Token::Unrecorded,
    }
}

/// With its values in an order that depends on neither its language nor its history.
fn opened<'t>(compound: Compound<'t>, tree: &'t Tree) -> (Token, Vec<Value<'t>>) {
    let Compound { kind, mut items, rest, .. } = compound;
    let width = 1 + usize::from(kind == CompoundKind::Map);
    let length = match rest {
        Rest::Nothing => items.len() as u64,
        Rest::Counted(more) => items.len() as u64 + more * width as u64,
        Rest::Unknown => return (Token::Unrecorded, Vec::new()),
    };
    let opening = match kind {
        CompoundKind::Sequence | CompoundKind::Tuple => {
            Token::Container(CompoundKind::Sequence, length)
        }
        CompoundKind::Set | CompoundKind::Map if rest != Rest::Nothing => {
            return (Token::Container(kind, length), Vec::new());
        }
        CompoundKind::Set | CompoundKind::Map => {
            let entries =
                items.chunks(width).in_order_of(|entry| tree.spell(entry[0].value.clone()));
            items = entries.flatten().cloned().collect();
            Token::Container(kind, length)
        }
        CompoundKind::Object if items.is_empty() => Token::Unrecorded,
        CompoundKind::Object => {
            // One program's `val` is another's `data`.
            let is_data = |item: &Item| !item.may_be_a_link() && !item.leads_back();
            let is_a_node = items.iter().filter(|item| is_data(item)).count() == 1;
            let name = |item: &Item| {
                if is_a_node && is_data(item) { String::new() } else { item.field.to_owned() }
            };
            items.order_of(name);
            Token::Object(items.iter().map(name).collect())
        }
    };
    (opening, items.into_iter().map(|item| item.value).collect())
}
