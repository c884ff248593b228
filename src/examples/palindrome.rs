use super::values::character;
use super::{Example, Given, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Ending, Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "palindrome",
    takes: Takes::Word,
    sample: "racecar",
    worked: ["mom", "dad"],
    bugs: &[("lo >= hi", "lo == hi")],
    run: |recorder, given| {
        _ = palindrome(recorder, Anchor("start"), 0, given.words[0].chars().count() - 1, given)
    },
    program: program!("palindrome", "palindrome"),
    ..Example::PLAIN
};

fn palindrome(recorder: &mut Recorder, site: Site, lo: usize, hi: usize, given: &Given) -> bool {
    let (word, ends) = (&given.words[0], [lo, hi].map(Value::integer));
    let args = [("word", given.string(word)), ("lo", ends[0].clone()), ("hi", ends[1].clone())];
    recorder.enter(site, Frame::new("palindrome", args));
    let letters = [lo, hi].map(|place| word.chars().nth(place).unwrap_or_default());
    let (site, result) = if recorder.test(Site::TEST, "{lo} >= {hi}", || ends, lo >= hi) {
        recorder.on(Anchor("base"));
        ("base", true)
    } else if recorder.test(
        Anchor("line-ends"),
        "{word[lo]} != {word[hi]}",
        || letters.map(character),
        letters[0] != letters[1],
    ) {
        recorder.on(Anchor("differ"));
        ("differ", false)
    } else {
        ("inner", palindrome(recorder.on(Anchor("inner")), Anchor("inner"), lo + 1, hi - 1, given))
    };
    let value = Value::text(given.word(if result { "True" } else { "False" }));
    recorder.end(Anchor(site), Ending::Returned(Some(value)));
    result
}
