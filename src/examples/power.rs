use num_bigint::BigInt;

use super::values::set;
use super::{Example, Given, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "power",
    // Python prints no number of more than 4,300 digits.
    takes: Takes::Numbers { count: 2..=2, each: 0..=999 },
    sample: "2 10",
    worked: ["5 2", "7 2"],
    bugs: &[("x * half * half", "half * half")],
    run: |recorder, given| _ = power(recorder, Anchor("start"), given.numbers[1], given),
    has_a_flawed_twin: true,
    program: program!("power", "power"),
    ..Example::PLAIN
};

/// The flawed one doubles where it should square.
fn power(recorder: &mut Recorder, site: Site, n: i64, given: &Given) -> BigInt {
    let x = given.numbers[0];
    recorder.enter(site, Frame::new("power", [("x", Value::integer(x)), ("n", Value::integer(n))]));
    if recorder.test(Site::TEST, "{n} == 0", || [Value::integer(n)], n == 0) {
        return recorder.on(Anchor("base")).returns(Anchor("base"), 1.into());
    }
    let half = power(recorder.on(Anchor("half")), Anchor("half"), n / 2, given);
    set(recorder, "half", |_| Value::integer(half.clone()));
    if recorder.test(Anchor("line-even"), "{n} % 2 == 0", || [Value::integer(n)], n % 2 == 0) {
        let result = if given.is_flawed { 2 * half } else { half.pow(2) };
        return recorder.on(Anchor("even")).returns(Anchor("even"), result);
    }
    recorder.on(Anchor("odd")).returns(Anchor("odd"), x * half.pow(2))
}
