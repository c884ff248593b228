use super::Example;
use super::search_tree::{NUMBERS_TO_PLANT, Subtree, val_of};
use super::values::set;
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "tree-height",
    takes: NUMBERS_TO_PLANT,
    sample: "4 2 6 1 3",
    worked: ["8", "9"],
    bugs: &[("return 1 + ", "return "), ("반환: 1 + ", "반환: ")],
    run: |recorder, given| {
        let root = Subtree::planted(recorder, given);
        height(recorder, Anchor("start"), &root, given.is_flawed);
    },
    detail: val_of,
    needs_a_picture: true,
    has_a_flawed_twin: true,
    program: program!("tree-height", "tree_height"),
    ..Example::PLAIN
};

/// The flawed one adds the two heights.
fn height(recorder: &mut Recorder, site: Site, subtree: &Subtree, is_flawed: bool) -> i64 {
    subtree.enter(recorder, site, "height");
    let Some(node) = &subtree.node else {
        return recorder.on(Anchor("base")).returns(Anchor("base"), 0);
    };
    let [left, right] = [("left", &node.left), ("right", &node.right)].map(|(side, below)| {
        let result = height(recorder.on(Anchor(side)), Anchor(side), below, is_flawed);
        set(recorder, side, |_| Value::integer(result));
        result
    });
    let below = if is_flawed { left + right } else { left.max(right) };
    recorder.on(Anchor("end")).returns(Anchor("end"), 1 + below)
}
