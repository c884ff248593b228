use super::Example;
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Ending, Frame, Recorder};

pub const EXAMPLE: Example = Example {
    name: "hello",
    run: |recorder, _| hello(recorder, Anchor("start"), 1),
    program: program!("hello", "hello"),
    ..Example::PLAIN
};

/// Python's default recursion limit.
const DEEPEST: usize = 1000;

fn hello(recorder: &mut Recorder, site: Site, depth: usize) {
    recorder.enter(site, Frame::new("hello", []));
    recorder.on(Anchor("print")).print_line(Anchor("print"), "Hello, World!");
    recorder.on(Anchor("again"));
    let failed_at = if depth < DEEPEST {
        hello(recorder, Anchor("again"), depth + 1);
        Anchor("again")
    } else {
        Anchor("overflow")
    };
    recorder.end(failed_at, Ending::Raised("RecursionError"));
}
