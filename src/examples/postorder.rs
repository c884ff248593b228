use super::Example;
use super::search_tree::{Order, Subtree, TRAVERSAL};
use crate::recording::program;
use crate::tree::Site::Anchor;

pub const EXAMPLE: Example = Example {
    name: "postorder",
    run: |recorder, given| {
        let root = Subtree::planted(recorder, given);
        root.print(recorder, Anchor("start"), Order::Post);
    },
    program: program!("postorder", "postorder"),
    ..TRAVERSAL
};
