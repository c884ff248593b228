use super::Example;
use super::search_tree::{Order, Subtree, TRAVERSAL};
use crate::recording::program;
use crate::tree::Site::Anchor;

pub const EXAMPLE: Example = Example {
    name: "inorder",
    run: |recorder, given| {
        let root = Subtree::planted(recorder, given);
        root.print(recorder, Anchor("start"), Order::In);
    },
    program: program!("inorder", "inorder"),
    ..TRAVERSAL
};
