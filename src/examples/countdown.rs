use super::{Example, LONGEST_CHAIN, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "countdown",
    takes: Takes::Numbers { count: 1..=1, each: 0..=LONGEST_CHAIN },
    sample: "3",
    worked: ["2", "1"],
    bugs: &[("(n - 1)", "(n)")],
    run: |recorder, given| countdown(recorder, Anchor("start"), given.numbers[0]),
    program: program!("countdown", "countdown"),
    ..Example::PLAIN
};

fn countdown(recorder: &mut Recorder, site: Site, n: i64) {
    recorder.enter(site, Frame::new("countdown", [("n", Value::integer(n))]));
    if recorder.test(Site::TEST, "{n} == 0", || [Value::integer(n)], n == 0) {
        return recorder.on(Anchor("base")).leave(Anchor("base"));
    }
    recorder.on(Anchor("print")).print_line(Anchor("print"), &format!("{n}: Hello, World!"));
    countdown(recorder.on(Anchor("smaller")), Anchor("smaller"), n - 1);
    recorder.on(Anchor("end")).leave(Anchor("end"));
}
