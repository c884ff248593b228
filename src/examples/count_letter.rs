use super::values::{character, set};
use super::{Example, Given, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "count-letter",
    takes: Takes::LetterAndWord,
    sample: "a banana",
    worked: ["o on", "a an"],
    bugs: &[("return 1 + rest", "return 1")],
    run: |recorder, given| _ = count(recorder, Anchor("start"), 0, given),
    program: program!("count-letter", "count_letter"),
    ..Example::PLAIN
};

fn count(recorder: &mut Recorder, site: Site, i: usize, given: &Given) -> i64 {
    let [letter, word] = [0, 1].map(|place| Vec::from_iter(given.words[place].chars()));
    let args = [
        ("letter", character(letter[0])),
        ("word", given.string(&given.words[1])),
        ("i", Value::integer(i)),
    ];
    recorder.enter(site, Frame::new("count", args));
    if recorder.test(
        Site::TEST,
        "{i} == {len(word)}",
        || [i, word.len()].map(Value::integer),
        i == word.len(),
    ) {
        return recorder.on(Anchor("base")).returns(Anchor("base"), 0);
    }
    let rest = count(recorder.on(Anchor("rest")), Anchor("rest"), i + 1, given);
    set(recorder, "rest", |_| Value::integer(rest));
    let both = [word[i], letter[0]];
    if recorder.test(
        Anchor("line-match"),
        "{word[i]} == {letter}",
        || both.map(character),
        both[0] == both[1],
    ) {
        return recorder.on(Anchor("match")).returns(Anchor("match"), 1 + rest);
    }
    recorder.on(Anchor("end")).returns(Anchor("end"), rest)
}
