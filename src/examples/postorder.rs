use super::Example;
use super::search_tree::{NUMBERS_TO_PLANT, Order, Subtree, val_of};
use crate::recording::program;
use crate::tree::Site::Anchor;

pub const EXAMPLE: Example = Example {
    name: "postorder",
    takes: NUMBERS_TO_PLANT,
    sample: "4 2 6 1 3",
    worked: ["8 7", "9 8"],
    bugs: &[("(node.right)", "(node.left)"), ("(node->right)", "(node->left)")],
    run: |recorder, given| {
        let root = Subtree::planted(recorder, given);
        root.print(recorder, Anchor("start"), Order::Post);
    },
    detail: val_of,
    needs_a_picture: true,
    program: program!("postorder", "postorder"),
    ..Example::PLAIN
};
