use super::{Example, Given, LONGEST_CHAIN, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "down-up",
    takes: Takes::Numbers { count: 1..=1, each: 0..=LONGEST_CHAIN },
    sample: "3",
    worked: ["1", "2"],
    bugs: &[("(n - 1)", "(n - 2)")],
    run: |recorder, given| down_up(recorder, Anchor("start"), given.numbers[0], given),
    program: program!("down-up", "down_up"),
    ..Example::PLAIN
};

fn down_up(recorder: &mut Recorder, site: Site, n: i64, given: &Given) {
    recorder.enter(site, Frame::new(given.word("down_up"), [("n", Value::integer(n))]));
    if recorder.test(Site::TEST, "{n} == 0", || [Value::integer(n)], n == 0) {
        return recorder.on(Anchor("base")).leave(Anchor("base"));
    }
    recorder.on(Anchor("down")).print_line(Anchor("down"), &format!("down {n}"));
    down_up(recorder.on(Anchor("smaller")), Anchor("smaller"), n - 1, given);
    recorder.on(Anchor("up")).print_line(Anchor("up"), &format!("up {n}"));
    recorder.on(Anchor("end")).leave(Anchor("end"));
}
