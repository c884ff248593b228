//! The one formatter: a value of any language as a learner would write it, in the room at hand.
//!
//! [`spelling`] turns a value into [`pieces`], which know how to be shorter.

mod grid;
mod pieces;
mod spelling;

use std::borrow::Cow;

use itertools::Itertools;

use self::pieces::Piece;
use self::spelling::Speller;
use super::{Compound, Item, Part, Tree, Value};
use crate::text::{Language, shortened};

/// In characters, for a value that shares a row with other things.
pub const ROW_ROOM: usize = 80;

const UNSET_MARK: &str = "?";
const RECEIVER_FIELDS: usize = 2;
const RECEIVER_FIELD_ROOM: usize = 20;

impl Tree {
    /// All that was recorded of it, and the same in every language: for the machine formats.
    pub fn spell<'a>(&'a self, value: Value<'a>) -> Cow<'a, str> {
        match value {
            Value::Integer(text) | Value::Text { text, .. } => text,
            Value::Symbol(symbol) => self.symbols.name(symbol).into(),
            _ => Language::English.during(|| self.show(&value, usize::MAX)).into(),
        }
    }

    /// An object by its number, and by the first few fields that may tell a reader which it is.
    pub fn show_receiver(&self, value: &Value, with_fields: bool) -> String {
        let Some(Compound { name, number: Some(number), items, .. }) = self.compound(value) else {
            return self.show(value, RECEIVER_FIELD_ROOM);
        };
        let is_telling = |item: &&Item| {
            matches!(item.value, Value::Integer(_) | Value::Text { shortened: false, .. })
                && !item.value.is_null()
        };
        let fields =
            items.iter().filter(is_telling).take(if with_fields { RECEIVER_FIELDS } else { 0 });
        match fields
            .map(|item| format!("{}={}", item.field, self.show(&item.value, RECEIVER_FIELD_ROOM)))
            .join(", ")
        {
            none if none.is_empty() => format!("{name}#{number}"),
            fields => format!("{name}#{number}({fields})"),
        }
    }

    /// In about `room` characters. A container loses whole items, and a scalar keeps its two ends.
    pub fn show(&self, value: &Value, room: usize) -> String {
        self.show_within(value, value, room)
    }

    /// In a cell, where an unset value has no room for a word.
    pub fn show_item(&self, value: &Value, room: usize) -> String {
        if *value == Value::Unset { UNSET_MARK.into() } else { self.show(value, room) }
    }

    pub fn show_part(&self, part: &Part, room: usize) -> String {
        self.show_within(&part.value, &part.outermost, room)
    }

    /// For a node of a list or a tree: the first of its own data.
    pub fn node_data(&self, part: &Part) -> Option<String> {
        let node =
            self.compound_of(part).filter(|node| node.items.iter().any(Item::may_be_a_link))?;
        node.first_datum().map(|data| self.show(data, RECEIVER_FIELD_ROOM))
    }

    pub fn spell_part(&self, part: &Part) -> String {
        Language::English.during(|| self.show_part(part, usize::MAX))
    }

    fn show_within(&self, value: &Value, outermost: &Value, room: usize) -> String {
        match Speller::new(self, outermost).piece(value) {
            Piece::Word(word) => shortened(&word, room).into_owned(),
            piece => piece.within(room),
        }
    }
}
