//! The binary search tree that the examples on trees work on.

use super::input::MOST_ITEMS;
use super::values::{item_of_first_argument, share};
use super::{Example, Given, Takes};
use crate::tree::Site::{self, Anchor};
use crate::tree::{Call, Compound, CompoundKind, Frame, Item, Place, Recorder, Role, Value};

pub const NUMBERS_TO_PLANT: Takes = Takes::Numbers { count: 1..=MOST_ITEMS, each: -999..=999 };

/// What the examples that print a tree have in common.
pub const TRAVERSAL: Example = Example {
    takes: NUMBERS_TO_PLANT,
    sample: "4 2 6 1 3",
    worked: ["8 7", "9 8"],
    bugs: &[("(node.right)", "(node.left)"), ("(node->right)", "(node->left)")],
    detail: val_of,
    needs_a_picture: true,
    ..Example::PLAIN
};

/// A node, or the lack of one.
pub struct Subtree {
    value: Value<'static>,
    pub node: Option<Box<Node>>,
}

pub struct Node {
    pub val: i64,
    pub left: Subtree,
    pub right: Subtree,
    place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    In,
    Post,
}

impl Subtree {
    /// The numbers go in one by one. An equal one goes to the right.
    pub fn planted(recorder: &mut Recorder, given: &Given) -> Self {
        Self::of(recorder, &Vec::from_iter(given.numbers.iter().copied().zip(1..)), given)
    }

    /// Each number comes with that of its node.
    fn of(recorder: &mut Recorder, numbers: &[(i64, u32)], given: &Given) -> Self {
        let Some((&(val, number), rest)) = numbers.split_first() else {
            return Self { value: Value::text(given.word("None")), node: None };
        };
        let (smaller, others): (Vec<_>, Vec<_>) = rest.iter().partition(|(other, _)| *other < val);
        let [left, right] = [smaller, others].map(|side| Self::of(recorder, &side, given));
        let link = |field, side: &Self| Item { field, is_link: true, value: side.value.clone() };
        let own = Item { field: "val", is_link: false, value: Value::integer(val) };
        let value = recorder.compound(&Compound {
            kind: CompoundKind::Object,
            name: "TreeNode",
            number: Some(number),
            items: vec![own, link("left", &left), link("right", &right)],
            ..Compound::default()
        });
        Self { value, node: Some(Node { val, left, right, place: Place(number) }.into()) }
    }

    pub fn print(&self, recorder: &mut Recorder, site: Site, order: Order) {
        self.enter(recorder, site, if order == Order::In { "inorder" } else { "postorder" });
        let Some(node) = &self.node else {
            return recorder.on(Anchor("base")).leave(Anchor("base"));
        };
        let own = |recorder: &mut Recorder| {
            recorder.on(Anchor("print")).print_line(Anchor("print"), &node.val.to_string())
        };
        node.left.print(recorder.on(Anchor("left")), Anchor("left"), order);
        if order == Order::In {
            own(recorder);
        }
        node.right.print(recorder.on(Anchor("right")), Anchor("right"), order);
        if order == Order::Post {
            own(recorder);
        }
        recorder.on(Anchor("end")).leave(Anchor("end"));
    }

    /// A call on it begins, and tests for its base case.
    pub fn enter(&self, recorder: &mut Recorder, site: Site, function: &str) {
        recorder.enter(site, Frame::new(function, [("node", self.value.clone())]));
        if let Some(node) = &self.node {
            share(recorder, "node", Role::Lent, node.place, self.value.clone());
        }
        recorder.test(Site::TEST, "{node} is None", || [self.value.clone()], self.node.is_none());
    }
}

/// The number in the node that a call is about.
pub fn val_of(call: Call) -> Option<String> {
    item_of_first_argument(call, 0)
}
