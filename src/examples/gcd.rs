use super::{Example, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "gcd",
    takes: Takes::Numbers { count: 2..=2, each: 0..=1_000_000_000_000_000_000 },
    sample: "48 18",
    worked: ["12 8", "15 10"],
    bugs: &[("gcd(b, a % b)", "gcd(a % b, b)")],
    run: |recorder, given| _ = gcd(recorder, Anchor("start"), given.numbers[0], given.numbers[1]),
    program: program!("gcd", "gcd"),
    ..Example::PLAIN
};

fn gcd(recorder: &mut Recorder, site: Site, a: i64, b: i64) -> i64 {
    recorder.enter(site, Frame::new("gcd", [("a", Value::integer(a)), ("b", Value::integer(b))]));
    if recorder.test(Site::TEST, "{b} == 0", || [Value::integer(b)], b == 0) {
        return recorder.on(Anchor("base")).returns(Anchor("base"), a);
    }
    let divisor = gcd(recorder.on(Anchor("smaller")), Anchor("smaller"), b, a % b);
    recorder.returns(Anchor("end"), divisor)
}
