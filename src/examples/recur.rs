use super::{Example, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "recur",
    // A little further, and the steps no longer fit in a `u128`.
    takes: Takes::Numbers { count: 1..=1, each: 0..=170 },
    sample: "3",
    worked: ["1", "0"],
    bugs: &[("n > 0", "n != 0")],
    run: |recorder, given| recur(recorder, Anchor("start"), given.numbers[0]),
    program: program!("recur", "recur"),
    ..Example::PLAIN
};

fn recur(recorder: &mut Recorder, site: Site, n: i64) {
    if recorder.enter_pure(site, Frame::new("recur", [("n", Value::integer(n))])).is_some() {
        return;
    }
    if !recorder.test(Site::TEST, "{n} > 0", || [Value::integer(n)], n > 0) {
        return recorder.on(Anchor("base")).leave(Anchor("base"));
    }
    recur(recorder.on(Anchor("first")), Anchor("first"), n - 1);
    recorder.on(Anchor("print")).print_line(Anchor("print"), &n.to_string());
    recur(recorder.on(Anchor("second")), Anchor("second"), n - 2);
    recorder.on(Anchor("end")).leave(Anchor("end"));
}
