//! JSON in which every distinct value is written once. One step is much like the next, so a page
//! of thousands stays small. `viewer/unpack.js` reads it.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde_json::{Value, json};

/// An entry refers to earlier ones by their places.
#[derive(Default)]
pub struct Packer(IndexSet<Entry, FxBuildHasher>);

#[derive(PartialEq, Eq, Hash)]
enum Entry {
    Scalar(Value),
    List(Vec<usize>),
    /// The list of its keys, and then its values.
    Object(Vec<usize>),
}

impl Packer {
    /// Gives the value's place.
    pub fn add(&mut self, value: Value) -> usize {
        let entry = match value {
            Value::Array(items) => {
                Entry::List(items.into_iter().map(|item| self.add(item)).collect())
            }
            Value::Object(fields) => {
                let (keys, values): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
                let keys = self.add(keys.into());
                Entry::Object(
                    [keys]
                        .into_iter()
                        .chain(values.into_iter().map(|value| self.add(value)))
                        .collect(),
                )
            }
            scalar => Entry::Scalar(scalar),
        };
        self.0.insert_full(entry).0
    }

    /// The last entry is a list of the values at these places.
    pub fn finish(self, places: Vec<usize>) -> Value {
        let written = |entry| match entry {
            Entry::Scalar(value) => value,
            Entry::List(places) => json!(places),
            Entry::Object(places) => json!({"o": places}),
        };
        self.0.into_iter().chain([Entry::List(places)]).map(written).collect()
    }
}
