//! What a parameter's type, or else its uses, say about the values that it takes.

use crate::recording::Parameter;
use crate::text::{is_among, names_in};

/// `levels` of lists or arrays around an item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub item: Item,
    pub levels: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Integer,
    Real,
    Truth,
    Letter,
    Text,
    Tree,
    /// A node with any number of children.
    Branching,
    Linked,
    Map,
    Set,
    /// An expression that someone has written in the program's language.
    Code,
    /// An object that we cannot make.
    Other,
}

const LISTS: &str = "list List vector deque array Sequence Iterable tuple Tuple \
                     ArrayList LinkedList Collection";
/// What says nothing about the values.
const WRAPPERS: &str = "Optional Union None Any typing std java util struct const final T object";
/// The outermost first, since a map or a set names its items too.
const ITEMS: [(Item, &str); 9] = [
    (Item::Map, "dict Dict Mapping map unordered_map Map HashMap TreeMap"),
    (Item::Set, "set Set unordered_set HashSet TreeSet"),
    (Item::Tree, "TreeNode"),
    (Item::Linked, "ListNode"),
    (Item::Text, "str string String string_view"),
    (Item::Letter, "char Character"),
    (Item::Truth, "bool boolean Boolean _Bool"),
    (Item::Real, "float double Double Float"),
    (Item::Integer, "int long short unsigned size_t Integer Long"),
];

impl Parameter {
    /// `None` if its type is not declared, or leaves the items open.
    pub fn shape(&self) -> Option<Shape> {
        let mut telling =
            self.words().filter(|word| !is_among(LISTS, word) && !is_among(WRAPPERS, word));
        let known = ITEMS.iter().find(|(_, names)| self.words().any(|word| is_among(names, word)));
        let item = match (known, telling.next()?) {
            (Some((item, _)), _) => *item,
            // Only its uses tell what kind of node it is.
            _ if !self.uses.is_empty() => return None,
            // Such as `ll` and `int64_t`.
            (_, word) if word.starts_with(char::is_lowercase) && !self.declared.contains('*') => {
                Item::Integer
            }
            _ => Item::Other,
        };
        let levels = match item {
            Item::Map | Item::Set | Item::Other => 0,
            Item::Tree | Item::Linked => self.levels() - usize::from(self.declared.contains('*')),
            _ => self.levels(),
        };
        Some(Shape { item, levels })
    }

    /// For one whose shape is not declared: whether all that is done with it would work.
    pub fn admits(&self, Shape { item, levels }: Shape) -> bool {
        let depth = match item {
            Item::Text | Item::Set => levels + 1,
            Item::Map => 2,
            _ => levels,
        };
        let admits = |usage: &String| match &**usage {
            "arithmetic" => matches!(item, Item::Integer | Item::Real) && levels == 0,
            "sequence" => depth >= 1,
            "nested" | "pairs" | "triples" => depth >= 2,
            "changed" => levels >= 1 || item == Item::Map,
            "text" | "digits" => item == Item::Text,
            "tree" => item == Item::Tree,
            "linked" => item == Item::Linked,
            "branching" => item == Item::Branching,
            "map" => item == Item::Map,
            "set" => item == Item::Set,
            _ => true,
        };
        levels >= self.levels() && self.uses.iter().all(admits)
    }

    fn levels(&self) -> usize {
        let marks = ["*", "[]"].map(|mark| self.declared.matches(mark).count());
        self.words().filter(|word| is_among(LISTS, word)).count() + marks.iter().sum::<usize>()
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        names_in(&self.declared)
    }
}
