use super::input::{ITEM, MOST_ITEMS};
use super::values::{item_of_first_argument, list, number_at};
use super::{Example, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "list-sum",
    takes: Takes::Numbers { count: 1..=MOST_ITEMS, each: ITEM },
    sample: "3 1 4",
    worked: ["2 7", "6 2"],
    bugs: &[("n == 0", "n == 1")],
    run: |recorder, given| {
        _ = total(recorder, Anchor("start"), &given.numbers, given.numbers.len())
    },
    detail: |call| item_of_first_argument(call, usize::try_from(number_at(call, 1)? - 1).ok()?),
    program: program!("list-sum", "list_sum"),
    ..Example::PLAIN
};

fn total(recorder: &mut Recorder, site: Site, items: &[i64], n: usize) -> i64 {
    let args = [("items", list(recorder, items)), ("n", Value::integer(n))];
    recorder.enter(site, Frame::new("total", args));
    if recorder.test(Site::TEST, "{n} == 0", || [Value::integer(n)], n == 0) {
        return recorder.on(Anchor("base")).returns(Anchor("base"), 0);
    }
    let sum = total(recorder.on(Anchor("smaller")), Anchor("smaller"), items, n - 1) + items[n - 1];
    recorder.returns(Anchor("end"), sum)
}
