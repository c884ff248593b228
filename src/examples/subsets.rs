use super::values::{list, share};
use super::{Example, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Place, Recorder, Role, Value};

pub const EXAMPLE: Example = Example {
    name: "subsets",
    takes: Takes::Numbers { count: 1..=1, each: 0..=14 },
    sample: "3",
    worked: ["1", "0"],
    bugs: &[
        ("chosen.pop()", ""),
        ("chosen->length--;", ""),
        ("chosen.remove(chosen.size() - 1);", ""),
        ("take the last number off chosen", ""),
        ("chosen의 맨 뒤 수를 뺀다", ""),
    ],
    run: |recorder, given| subsets(recorder, Anchor("start"), 1, given.numbers[0], &mut Vec::new()),
    program: program!("subsets", "subsets"),
    ..Example::PLAIN
};

fn subsets(recorder: &mut Recorder, site: Site, k: i64, n: i64, chosen: &mut Vec<i64>) {
    let args =
        [("k", Value::integer(k)), ("n", Value::integer(n)), ("chosen", list(recorder, chosen))];
    recorder.enter(site, Frame::new("subsets", args));
    show(recorder, chosen);
    if recorder.test(Site::TEST, "{k} > {n}", || [k, n].map(Value::integer), k > n) {
        recorder.on(Anchor("print")).print_line(Anchor("print"), &format!("{chosen:?}"));
        return recorder.on(Anchor("base")).leave(Anchor("base"));
    }
    chosen.push(k);
    show(recorder.on(Anchor("line-choose")), chosen);
    subsets(recorder.on(Anchor("with")), Anchor("with"), k + 1, n, chosen);
    chosen.pop();
    show(recorder.on(Anchor("line-undo")), chosen);
    subsets(recorder.on(Anchor("without")), Anchor("without"), k + 1, n, chosen);
    recorder.on(Anchor("end")).leave(Anchor("end"));
}

/// All calls have the one list.
fn show(recorder: &mut Recorder, chosen: &[i64]) {
    let value = list(recorder, chosen);
    share(recorder, "chosen", Role::Lent, Place(1), value);
}
