use super::values::{list, set};
use super::{Example, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "permutations",
    takes: Takes::Numbers { count: 1..=1, each: 0..=8 },
    sample: "3",
    worked: ["1", "0"],
    bugs: &[("pick not in", "pick in"), ("if (chosen.c", "if (!chosen.c"), ("if (has", "if (!has")],
    run: |recorder, given| permutations(recorder, Anchor("start"), &[], given.numbers[0]),
    local: |slot, _pick| {
        let mut longer = slot.owner.tree().compound(&slot.callee()?.frame().args[0].1)?;
        Some(longer.items.pop()?.value.into_owned())
    },
    program: program!("permutations", "permutations"),
    ..Example::PLAIN
};

fn permutations(recorder: &mut Recorder, site: Site, chosen: &[i64], n: i64) {
    let given = list(recorder, chosen);
    let args = [("chosen", given.clone()), ("n", Value::integer(n))];
    recorder.enter(site, Frame::new("permutations", args));
    let sizes = || [Value::integer(chosen.len()), Value::integer(n)];
    if recorder.test(Site::TEST, "{len(chosen)} == {n}", sizes, chosen.len() as i64 == n) {
        let words: Vec<String> = chosen.iter().map(i64::to_string).collect();
        recorder.on(Anchor("print")).print_line(Anchor("print"), &words.join(" "));
        return recorder.on(Anchor("base")).leave(Anchor("base"));
    }
    for pick in 1..=n {
        set(recorder.on(Anchor("line-loop")), "pick", |_| Value::integer(pick));
        let values = || [Value::integer(pick), given.clone()];
        if recorder.test(
            Anchor("line-free"),
            "{pick} not in {chosen}",
            values,
            !chosen.contains(&pick),
        ) {
            permutations(
                recorder.on(Anchor("longer")),
                Anchor("longer"),
                &[chosen, &[pick]].concat(),
                n,
            );
        }
    }
    recorder.on(Anchor("line-loop"));
    recorder.on(Anchor("end")).leave(Anchor("end"));
}
