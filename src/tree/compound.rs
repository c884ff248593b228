//! Values with other values inside them. Each is stored once, so two grids that differ in one cell
//! share all their other rows.

use string_interner::Symbol as _;

use super::texts::{TextId, Texts, push_field, push_value, split_fields, unpack};
use super::{Tree, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CompoundId(pub(super) TextId);

#[derive(Clone, Debug, Default)]
pub struct Compound<'a> {
    pub kind: CompoundKind,
    /// An object's class, or a container's type if its language spells that one in its own way.
    pub name: &'a str,
    /// Tells an object from the others of its class, all through the run.
    pub number: Option<u32>,
    /// What a [`Value::Reference`] in the same outermost value calls it.
    pub label: Option<u32>,
    /// A map's keys and values take turns.
    pub items: Vec<Item<'a>>,
    pub rest: Rest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CompoundKind {
    #[default]
    Sequence,
    Tuple,
    Set,
    Map,
    Object,
}

#[derive(Clone, Debug)]
pub struct Item<'a> {
    /// Empty in a container.
    pub field: &'a str,
    /// Whether the field is declared to lead to another object of the same class.
    pub is_link: bool,
    pub value: Value<'a>,
}

/// What follows the items that were recorded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rest {
    #[default]
    Nothing,
    Counted(u64),
    Unknown,
}

/// A value, inside the outermost one in which its references have their meaning.
#[derive(Clone, Debug)]
pub struct Part<'t> {
    pub value: Value<'t>,
    pub outermost: Value<'t>,
}

impl<'a> Compound<'a> {
    pub fn sequence(values: impl IntoIterator<Item = Value<'a>>) -> Self {
        Self { items: values.into_iter().map(Item::from).collect(), ..Self::default() }
    }

    pub fn values(&self) -> impl Iterator<Item = &Value<'a>> {
        self.items.iter().map(|item| &item.value)
    }

    /// The first number or text in it, by which a reader knows a node.
    pub(super) fn first_datum(&self) -> Option<&Value<'a>> {
        self.values().find(|value| {
            matches!(value, Value::Integer(_) | Value::Text { .. }) && !value.is_null()
        })
    }

    /// Nothing is known of an object that shows no fields and has no number.
    fn is_whole(&self) -> bool {
        let is_opaque =
            self.kind == CompoundKind::Object && self.items.is_empty() && self.number.is_none();
        self.rest == Rest::Nothing && !is_opaque && self.values().all(Value::is_whole)
    }
}

impl<'a> From<Value<'a>> for Item<'a> {
    fn from(value: Value<'a>) -> Self {
        Self { field: "", is_link: false, value }
    }
}

impl CompoundKind {
    const ALL: [Self; 5] = [Self::Sequence, Self::Tuple, Self::Set, Self::Map, Self::Object];
}

impl Texts {
    pub fn add_compound(&mut self, compound: &Compound) -> Value<'static> {
        let id = self.pack(|packed| {
            let rest = match compound.rest {
                Rest::Nothing => None,
                Rest::Unknown => Some(0),
                Rest::Counted(count) => Some(count),
            };
            let [number, label] = [compound.number, compound.label].map(|n| n.map(u64::from));
            let mut digits = itoa::Buffer::new();
            for number in [Some(compound.kind as u64), number, label, rest] {
                push_field(packed, number.map_or("", |number| digits.format(number)));
            }
            push_field(packed, compound.name);
            for item in &compound.items {
                if compound.kind == CompoundKind::Object {
                    packed.push(if item.is_link { '>' } else { '.' });
                    push_field(packed, item.field);
                }
                push_value(packed, &item.value);
            }
        });
        Value::Compound { id: CompoundId(id), is_whole: compound.is_whole() }
    }
}

impl Tree {
    /// What is inside a value of this tree, unless it is a scalar.
    pub fn compound(&self, value: &Value) -> Option<Compound<'_>> {
        let Value::Compound { id, .. } = value else { return None };
        let mut fields = split_fields(self.texts.get(id.0));
        let mut next_number = || fields.next()?.parse::<u64>().ok();
        let kind = CompoundKind::ALL[next_number()? as usize];
        let [number, label] = [next_number(), next_number()].map(|n| n.map(|n| n as u32));
        let rest = match next_number() {
            None => Rest::Nothing,
            Some(0) => Rest::Unknown,
            Some(count) => Rest::Counted(count),
        };
        let name = fields.next()?;
        let items = std::iter::from_fn(|| {
            let field = if kind == CompoundKind::Object { fields.next()? } else { "." };
            let value = unpack(fields.next()?);
            Some(Item { field: &field[1..], is_link: field.starts_with('>'), value })
        });
        Some(Compound { kind, name, number, label, items: items.collect(), rest })
    }

    /// The same, only for a list or an array.
    pub fn list(&self, value: &Value) -> Option<Compound<'_>> {
        self.compound(value).filter(|list| list.kind == CompoundKind::Sequence)
    }

    /// As [`compound`](Self::compound), but a reference is followed.
    pub fn compound_of<'t>(&'t self, part: &Part) -> Option<Compound<'t>> {
        match part.value {
            Value::Reference(label) => self
                .objects_in(&part.outermost)
                .into_iter()
                .find(|object| object.label == Some(label)),
            _ => self.compound(&part.value),
        }
    }

    /// Every object inside a value, each once, and the outer ones first.
    pub fn objects_in<'t>(&'t self, value: &Value) -> Vec<Compound<'t>> {
        let (mut objects, mut pending) = (Vec::new(), Vec::from_iter(self.compound(value)));
        while let Some(compound) = pending.pop() {
            pending
                .extend(compound.items.iter().rev().filter_map(|item| self.compound(&item.value)));
            objects.extend((compound.kind == CompoundKind::Object).then_some(compound));
        }
        objects
    }
}

impl CompoundId {
    pub(super) fn index(self) -> usize {
        self.0.to_usize()
    }

    pub(super) fn at(index: usize) -> Self {
        Self(TextId::try_from_usize(index).expect("an id comes from this tree"))
    }
}
