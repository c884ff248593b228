//! Small values that suit a parameter, in no language yet.

use crate::sorting::InOrder;
use crate::text::is_among;
use itertools::Itertools;
use serde_json::{Value, json};

use super::table::{LAST_INDEX, LENGTH, ROW_LENGTHS, ROWS, SPARE_PEG};
use super::{Item, Shape};
use crate::recording::{Entry, Parameter};

#[derive(Clone, PartialEq, Eq)]
pub struct Sample {
    pub shape: Shape,
    /// A tree or a linked list is the array that builds it.
    pub value: Value,
}

/// The likeliest first. There is always one.
pub fn of(parameter: &Parameter, entry: &Entry) -> Vec<Sample> {
    let rows = |clue: String| {
        let rows = ROWS.iter().filter(move |(clues, ..)| is_among(clues, &clue));
        rows.flat_map(|&(_, item, levels, values)| {
            let values: Vec<Value> =
                serde_json::from_str(&format!("[{values}]")).expect("the table is JSON");
            values.into_iter().map(move |value| Sample { shape: Shape { item, levels }, value })
        })
    };
    let all = clues(parameter, entry).into_iter().flat_map(rows);
    let mut fitting = Vec::new();
    for sample in all.filter_map(|one| one.in_letters(&entry.letters).fitted(parameter)) {
        if !fitting.contains(&sample) {
            fitting.push(sample);
        }
    }
    // Where the shape is open, a third value of one shape waits until the others have had a turn.
    let is_late =
        |at: usize| fitting[..at].iter().filter(|one| one.shape == fitting[at].shape).count() > 1;
    let order = (0..fitting.len()).in_order_of(|&at| is_late(at));
    let fitting = order.map(|at| fitting[at].clone()).collect_vec();
    let shape = parameter.shape().unwrap_or(Shape { item: Item::Integer, levels: 0 });
    let last_resort = match shape {
        Shape { item: Item::Integer, levels: 0 } => json!(3),
        Shape { levels: 0, .. } => Value::Null,
        _ => json!([]),
    };
    if fitting.is_empty() { vec![Sample { shape, value: last_resort }] } else { fitting }
}

/// The most telling first.
fn clues(parameter: &Parameter, entry: &Entry) -> Vec<String> {
    let name = parameter.name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let others = entry.parameters.iter().filter(|other| other.name != parameter.name);
    let has_other = |names| others.clone().any(|other| is_among(names, &other.name.to_lowercase()));
    let has_an_array = others.clone().any(|other| other.declared.ends_with(['*', ']']));
    let meaning = match &*name {
        "returnsize" | "returncolumnsizes" => &name,
        _ if name.ends_with("colsize") => "colsize",
        _ if name.ends_with("size") || name == "n" && has_an_array => "size",
        "r" if has_other("l") => "right",
        // One more than the last node of the first sample of edges.
        "n" | "numcourses" if has_other("edges prerequisites connections roads") => "total",
        // Alone, or as the base of a power, these are no index.
        "x" | "y" | "i" if entry.parameters.len() == 1 || has_other("n") && !has_other("y j") => {
            "*"
        }
        "a" | "b" | "c" if has_other("n") && entry.parameters.len() == 4 => {
            ["from", "via", "to"][usize::from(name.as_bytes()[0] - b'a')]
        }
        _ => &name,
    };
    // With no type to tell them from indices, the pegs are known by their company.
    let first = match meaning {
        "src" | "source" | "start" if has_other(SPARE_PEG) => "from",
        "dst" | "destination" | "end" | "target" if has_other(SPARE_PEG) => "to",
        _ => meaning,
    };
    let letters = entry.letters.chars().filter(|_| parameter.is_text()).map(String::from);
    let uses = parameter.uses.iter().cloned();
    [first.into(), name.clone()]
        .into_iter()
        .chain(uses)
        .chain(letters)
        .chain(["*".into()])
        .collect()
}

/// With each length and last index worked out.
pub fn with_sizes(mut arguments: Vec<Sample>) -> Vec<Sample> {
    let mut measured = json!([0, 0, 0, 0]);
    for Sample { shape, value } in &mut arguments {
        match value.as_str().filter(|_| shape.item == Item::Integer) {
            Some(LENGTH) => *value = length(&measured).into(),
            Some(LAST_INDEX) => *value = length(&measured).saturating_sub(1).into(),
            Some(ROW_LENGTHS) => *value = items(&measured).iter().map(length).collect(),
            _ if length(value) > 1 => measured = value.clone(),
            _ => {}
        }
    }
    arguments
}

impl Sample {
    /// Whether two parameters are as likely as not to have it both.
    pub fn may_repeat(&self) -> bool {
        let is_a_measure = self.shape.item == Item::Integer && self.value.is_string();
        is_a_measure || self.value == 0 || self.value == json!([]) || self.shape.item == Item::Tree
    }

    /// Each list with `list`, which is told the levels inside it, and each item with `item`.
    pub fn spelled(
        &self,
        list: &impl Fn(usize, Vec<String>) -> String,
        item: &impl Fn(&Value) -> String,
    ) -> String {
        let Some(levels) = self.shape.levels.checked_sub(1) else { return item(&self.value) };
        let shape = Shape { levels, ..self.shape };
        let inner = items(&self.value).iter().map(|value| Self { shape, value: value.clone() });
        list(levels, inner.map(|inner| inner.spelled(list, item)).collect())
    }

    /// As C, C++ and Java all write an item. `null` is the language's word for no object.
    pub fn c_like(&self, value: &Value, null: &str) -> String {
        match (self.shape.item, value) {
            (Item::Tree, Value::Array(all)) => format!("tree({})", all.iter().join(", ")),
            (Item::Linked, Value::Array(all)) => format!("linked({})", all.iter().join(", ")),
            (Item::Letter, Value::String(letter)) => format!("'{letter}'"),
            (Item::Code, Value::String(code)) => code.clone(),
            (_, Value::Null) => null.into(),
            _ => value.to_string(),
        }
    }

    /// A grid of ones and zeros, drawn with the characters that the file looks for.
    fn in_letters(mut self, letters: &str) -> Self {
        let is_a_drawing = self.value.get(0).is_some_and(|row| row == "110");
        if let Some(land) = letters.chars().next().filter(|_| is_a_drawing) {
            let sea = letters.chars().chain(['0', '1']).find(|&other| other != land);
            let drawn = |cell| if cell == '1' { land } else { sea.unwrap_or(cell) };
            let rows = items(&self.value).iter().filter_map(Value::as_str);
            self.value = rows.map(|row| String::from_iter(row.chars().map(drawn))).collect();
        }
        self
    }

    fn fitted(self, parameter: &Parameter) -> Option<Self> {
        let Shape { item, levels } = self.shape;
        let as_letters = Shape { item, levels: levels + 1 };
        let Some(shape) = parameter.shape() else {
            return match parameter.admits(self.shape) {
                // A program may write into the rows of a grid.
                true if item == Item::Text
                    && levels == 1
                    && parameter.is_used_as("nested")
                    && parameter.is_used_as("changed") =>
                {
                    Some(Self { shape: as_letters, value: letters_of(&self.value) })
                }
                true => Some(self),
                false => None,
            };
        };
        let is_of_letters = item == Item::Text && matches!(shape.item, Item::Letter | Item::Text);
        let value = match self.value {
            value
                if shape == self.shape || value == json!([]) && levels > 0 && shape.levels > 0 =>
            {
                value
            }
            value if is_of_letters && shape.levels == levels + 1 && shape != TEXTS => {
                letters_of(&value)
            }
            value if is_of_letters && shape.levels + levels == 0 => {
                letters_of(&value).get(0)?.clone()
            }
            _ => return None,
        };
        Some(Self { shape, value })
    }
}

/// These are words, not the letters of one.
const TEXTS: Shape = Shape { item: Item::Text, levels: 1 };

impl Parameter {
    fn is_text(&self) -> bool {
        let is_declared = |shape: Shape| matches!(shape.item, Item::Text | Item::Letter);
        self.shape().is_some_and(is_declared) || self.is_used_as("text")
    }

    fn is_used_as(&self, wanted: &str) -> bool {
        self.uses.iter().any(|usage| usage == wanted)
    }
}

fn letters_of(value: &Value) -> Value {
    match value.as_str() {
        Some(text) => text.chars().map(String::from).collect(),
        None => items(value).iter().map(letters_of).collect(),
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn length(value: &Value) -> usize {
    value.as_str().map_or(items(value).len(), str::len)
}
