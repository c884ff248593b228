use super::values::{list, set};
use super::{Example, Given, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Ending, Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "merge-sort",
    takes: Takes::Numbers { count: 1..=64, each: -1_000_000_000..=1_000_000_000 },
    sample: "5 2 4 1",
    worked: ["9 7", "8 6"],
    bugs: &[("<= 1", "== 0")],
    run: |recorder, given| _ = merge_sort(recorder, Anchor("start"), &given.numbers, given),
    local: |slot, name| {
        let items = slot.owner.tree().compound(&slot.owner.frame().args[0].1)?.items;
        (name == "middle").then(|| Value::integer(items.len() / 2))
    },
    has_a_flawed_twin: true,
    program: program!("merge-sort", "merge_sort"),
    ..Example::PLAIN
};

fn merge_sort(recorder: &mut Recorder, site: Site, items: &[i64], given: &Given) -> Vec<i64> {
    let whole = list(recorder, items);
    recorder.enter(site, Frame::new(given.word("merge_sort"), [("items", whole.clone())]));
    if recorder.test(
        Site::TEST,
        "{len(items)} <= 1",
        || [Value::integer(items.len())],
        items.len() <= 1,
    ) {
        recorder.on(Anchor("base")).end(Anchor("base"), Ending::Returned(Some(whole)));
        return items.to_vec();
    }
    let (left, right) = items.split_at(items.len() / 2);
    set(recorder.on(Anchor("line-middle")), "middle", |_| Value::integer(left.len()));
    let left = merge_sort(recorder.on(Anchor("left")), Anchor("left"), left, given);
    set(recorder, "left", |recorder| list(recorder, &left));
    let right = merge_sort(recorder.on(Anchor("right")), Anchor("right"), right, given);
    set(recorder, "right", |recorder| list(recorder, &right));
    let merged = merge(&left, &right, given.is_flawed);
    let result = list(recorder, &merged);
    recorder.on(Anchor("end")).end(Anchor("end"), Ending::Returned(Some(result)));
    merged
}

/// The flawed one forgets what is left of the right half.
fn merge<'a>(mut left: &'a [i64], mut right: &'a [i64], is_flawed: bool) -> Vec<i64> {
    let mut merged = Vec::new();
    while let ([a, ..], [b, ..]) = (left, right) {
        let smaller = if a <= b { &mut left } else { &mut right };
        merged.extend(smaller.split_off_first());
    }
    [&merged[..], left, if is_flawed { &[] } else { right }].concat()
}
