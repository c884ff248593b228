use num_bigint::BigInt;

use super::{Example, LONGEST_CHAIN, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "factorial",
    takes: Takes::Numbers { count: 1..=1, each: 0..=LONGEST_CHAIN },
    sample: "4",
    worked: ["2", "1"],
    bugs: &[("return n *", "n *"), ("return BigInteger.valueOf(n)", "BigInteger.valueOf(n)")],
    run: |recorder, given| _ = factorial(recorder, Anchor("start"), given.numbers[0]),
    program: program!("factorial", "factorial"),
    ..Example::PLAIN
};

fn factorial(recorder: &mut Recorder, site: Site, n: i64) -> BigInt {
    recorder.enter(site, Frame::new("factorial", [("n", Value::integer(n))]));
    if recorder.test(Site::TEST, "{n} == 0", || [Value::integer(n)], n == 0) {
        return recorder.on(Anchor("base")).returns(Anchor("base"), 1.into());
    }
    let product = n * factorial(recorder.on(Anchor("smaller")), Anchor("smaller"), n - 1);
    recorder.returns(Anchor("end"), product)
}
