//! Frames, values and printed lines are packed into strings, and each string is stored once.
//!
//! A learner's run can have millions of calls that all differ. As structs with vectors of their
//! own they would take several times the memory.

use rustc_hash::FxBuildHasher;
use string_interner::backend::StringBackend;
use string_interner::symbol::SymbolU32;
use string_interner::{StringInterner, Symbol as _};

use super::site::{Anchors, StoredSite};
use super::{CompoundId, Frame, Symbol, Value, Variable};

pub(super) type TextId = SymbolU32;

/// Follows each field of a packed string.
const END: char = '\0';

#[derive(Debug, PartialEq)]
pub(super) struct Texts {
    all: StringInterner<StringBackend, FxBuildHasher>,
    pub anchors: Anchors,
    bytes: usize,
    /// Reused, so that packing does not allocate.
    packed: String,
}

impl Default for Texts {
    fn default() -> Self {
        Self {
            all: StringInterner::new(),
            anchors: Anchors::default(),
            bytes: 0,
            packed: String::new(),
        }
    }
}

impl Texts {
    pub fn add(&mut self, text: &str) -> TextId {
        let known = self.all.len();
        let id = self.all.get_or_intern(text);
        self.bytes += (self.all.len() - known) * text.len();
        id
    }

    pub fn get(&self, id: TextId) -> &str {
        self.all.resolve(id).expect("an id comes from this tree")
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// With each text's place in the index.
    pub fn bytes(&self) -> usize {
        self.bytes + 16 * self.count()
    }

    /// The names are stored once for the function, and a frame refers to them by number.
    pub fn add_frame(&mut self, frame: &Frame) -> TextId {
        let StoredSite(site) = self.anchors.store(frame.defined_at);
        let names = self.pack(|packed| {
            push_field(packed, itoa::Buffer::new().format(site));
            let parameters = frame.args.iter().map(|(name, _)| *name);
            let names = [frame.function].into_iter().chain(parameters);
            names.for_each(|name| push_field(packed, name));
        });
        self.pack(|packed| {
            push_field(packed, itoa::Buffer::new().format(names.to_usize()));
            push_field(packed, itoa::Buffer::new().format(frame.context));
            frame.args.iter().for_each(|(_, value)| push_value(packed, value));
        })
    }

    pub fn frame(&self, id: TextId) -> Frame<'_> {
        let mut fields = split_fields(self.get(id));
        let mut number = || fields.next().and_then(|digits| digits.parse().ok()).unwrap_or(0);
        let (names, context): (u32, u32) = (number(), number());
        let names = TextId::try_from_usize(names as usize).map_or("", |names| self.get(names));
        let mut names = split_fields(names);
        let site = names.next().and_then(|digits| digits.parse().ok()).unwrap_or(0);
        let (function, defined_at) =
            (names.next().unwrap_or(""), self.anchors.read(StoredSite(site)));
        Frame { function, defined_at, args: names.zip(fields.map(unpack)).collect(), context }
    }

    pub fn add_value(&mut self, value: &Value) -> TextId {
        self.pack(|packed| push_value(packed, value))
    }

    pub fn value(&self, id: TextId) -> Value<'_> {
        unpack(self.get(id).trim_end_matches(END))
    }

    /// What [`push_variable`] has packed, each with its tag.
    pub fn entries(&self, id: TextId) -> impl Iterator<Item = (char, &str, Value<'_>)> {
        let mut fields = split_fields(self.get(id));
        let entries = std::iter::from_fn(move || fields.next().zip(fields.next()));
        entries.map(|(name, value)| (char::from(name.as_bytes()[0]), &name[1..], unpack(value)))
    }

    /// The variables that were packed with this tag.
    pub fn variables(&self, id: TextId, wanted: char) -> impl Iterator<Item = Variable<'_>> {
        self.entries(id)
            .filter(move |(tag, ..)| *tag == wanted)
            .map(|(_, name, value)| (name, value))
    }

    pub fn pack(&mut self, fill: impl FnOnce(&mut String)) -> TextId {
        let mut packed = std::mem::take(&mut self.packed);
        fill(&mut packed);
        let id = self.add(&packed);
        packed.clear();
        self.packed = packed;
        id
    }
}

pub(super) fn push_variable(packed: &mut String, tag: char, (name, value): &Variable) {
    packed.push(tag);
    push_field(packed, name);
    push_value(packed, value);
}

/// Most are a few bytes long, for which a plain scan is twice as fast as `split`.
pub(super) fn split_fields(mut packed: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = packed.bytes().position(|byte| byte == END as u8)?;
        let field = &packed[..length];
        packed = &packed[length + 1..];
        Some(field)
    })
}

#[inline(always)]
pub(super) fn push_field(packed: &mut String, text: &str) {
    match text.bytes().any(|byte| byte == END as u8) {
        true => packed.push_str(&text.replace(END, "\\0")),
        false => packed.push_str(text),
    }
    packed.push(END);
}

pub(super) fn push_value(packed: &mut String, value: &Value) {
    let mut digits = itoa::Buffer::new();
    let (tag, text) = match value {
        Value::Integer(digits) => ('i', &**digits),
        Value::Symbol(symbol) => ('y', digits.format(symbol.0)),
        Value::Text { text, shortened: false } => ('t', &**text),
        Value::Text { text, shortened: true } => ('s', &**text),
        Value::Compound { id, is_whole: true } => ('c', digits.format(id.index())),
        Value::Compound { id, is_whole: false } => ('p', digits.format(id.index())),
        Value::Reference(label) => ('r', digits.format(*label)),
        Value::Dangling { was_freed } => ('d', if *was_freed { "freed" } else { "" }),
        Value::Unset => ('u', ""),
    };
    packed.push(tag);
    push_field(packed, text);
}

pub(super) fn unpack(field: &str) -> Value<'_> {
    match field.split_at(1) {
        ("i", digits) => Value::Integer(digits.into()),
        ("y", digits) => Value::Symbol(Symbol(digits.parse().unwrap_or(0))),
        (tag @ ("c" | "p"), digits) => {
            let id = CompoundId::at(digits.parse().unwrap_or(0));
            Value::Compound { id, is_whole: tag == "c" }
        }
        ("r", digits) => Value::Reference(digits.parse().unwrap_or(0)),
        ("u", _) => Value::Unset,
        ("d", cause) => Value::Dangling { was_freed: !cause.is_empty() },
        (tag, text) => Value::Text { text: text.into(), shortened: tag == "s" },
    }
}
