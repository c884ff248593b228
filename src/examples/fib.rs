use num_bigint::BigInt;

use super::{Example, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "fib",
    takes: Takes::Numbers { count: 1..=1, each: 0..=LARGEST },
    sample: "5",
    worked: ["2", "1"],
    bugs: &[("n < 2", "n == 1")],
    run: |recorder, given| _ = fib(recorder, Anchor("start"), given.numbers[0]),
    program: program!("fib", "fib"),
    ..Example::PLAIN
};

/// A little further, and the steps no longer fit in a `u128`.
const LARGEST: i64 = 180;

fn fib(recorder: &mut Recorder, site: Site, n: i64) -> BigInt {
    let known = recorder.enter_pure(site, Frame::new("fib", [("n", Value::integer(n))]));
    if let Some(result) = known.and_then(|ending| ending.value()?.as_integer()) {
        return result;
    }
    if recorder.test(Site::TEST, "{n} < 2", || [Value::integer(n)], n < 2) {
        return recorder.on(Anchor("base")).returns(Anchor("base"), n.into());
    }
    let sum = fib(recorder.on(Anchor("left")), Anchor("left"), n - 1)
        + fib(recorder, Anchor("right"), n - 2);
    recorder.returns(Anchor("end"), sum)
}
