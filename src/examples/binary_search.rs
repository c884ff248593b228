use super::values::{list, number_at, set};
use super::{Example, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "binary-search",
    takes: Takes::TargetAndList,
    sample: "9 1 3 5 7 9",
    worked: ["6 2 4 6", "2 2 4 6"],
    bugs: &[("mid + 1", "mid")],
    run: |recorder, given| {
        let (target, items) = (given.numbers[0], &given.numbers[1..]);
        search(recorder, Anchor("start"), items, target, [0, items.len() as i64 - 1]);
    },
    detail: |call| Some(((number_at(call, 2)? + number_at(call, 3)?) / 2).to_string()),
    program: program!("binary-search", "binary_search"),
    ..Example::PLAIN
};

fn search(
    recorder: &mut Recorder,
    site: Site,
    items: &[i64],
    target: i64,
    [lo, hi]: [i64; 2],
) -> i64 {
    let [wanted, low, high] = [target, lo, hi].map(Value::integer);
    let args = [("items", list(recorder, items)), ("target", wanted), ("lo", low), ("hi", high)];
    recorder.enter(site, Frame::new("search", args));
    if recorder.test(Site::TEST, "{lo} > {hi}", || [lo, hi].map(Value::integer), lo > hi) {
        return recorder.on(Anchor("base")).returns(Anchor("base"), -1);
    }
    let mid = (lo + hi) / 2;
    set(recorder.on(Anchor("line-middle")), "mid", |_| Value::integer(mid));
    let item = items[mid as usize];
    let both = || [item, target].map(Value::integer);
    if recorder.test(Anchor("line-found"), "{items[mid]} == {target}", both, item == target) {
        return recorder.on(Anchor("found")).returns(Anchor("found"), mid);
    }
    let (side, half) =
        match recorder.test(Anchor("line-side"), "{items[mid]} < {target}", both, item < target) {
            true => (Anchor("right"), [mid + 1, hi]),
            false => (Anchor("left"), [lo, mid - 1]),
        };
    let place = search(recorder.on(side), side, items, target, half);
    recorder.returns(side, place)
}
