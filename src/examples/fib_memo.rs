use std::collections::HashMap;

use num_bigint::BigInt;

use super::{Example, LONGEST_CHAIN, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{
    Compound, CompoundKind, Ending, Frame, LineWriter, Place, Recorder, Role, Value,
};

pub const EXAMPLE: Example = Example {
    name: "fib-memo",
    takes: Takes::Numbers { count: 1..=1, each: 0..=LONGEST_CHAIN },
    sample: "5",
    worked: ["2", "1"],
    bugs: &[("memo[n] =", "return")],
    run: |recorder, given| {
        _ = fib_memo(
            recorder,
            Anchor("start"),
            given.numbers[0],
            &mut Memo { function: given.word("fib_memo"), ..Memo::default() },
        )
    },
    program: program!("fib-memo", "fib_memo"),
    ..Example::PLAIN
};

const MEMO: Place = Place(1);

#[derive(Default)]
struct Memo {
    /// The name of the function that keeps it.
    function: &'static str,
    results: HashMap<i64, BigInt>,
    /// Only with lines: its keys and results, and these as one value.
    cells: Vec<Value<'static>>,
    value: Option<Value<'static>>,
}

fn fib_memo(recorder: &mut Recorder, site: Site, n: i64, memo: &mut Memo) -> BigInt {
    recorder.enter(site, Frame::new(memo.function, [("n", Value::integer(n))]));
    if let Some(mut opening) = recorder.lines() {
        memo.show(&mut opening);
        opening.bind("memo", Role::Outside, MEMO);
    }
    if recorder.test(Site::TEST, "{n} < 2", || [Value::integer(n)], n < 2) {
        return recorder.on(Anchor("base")).returns(Anchor("base"), n.into());
    }
    let operands = || [Value::integer(n), memo.value.clone().unwrap_or(Value::Unset)];
    if recorder.test(Anchor("line-known"), "{n} in {memo}", operands, memo.results.contains_key(&n))
    {
        let known = memo.results[&n].clone();
        recorder
            .on(Anchor("cached"))
            .end(Anchor("cached"), Ending::Cached(Some(Value::integer(known.clone()))));
        return known;
    }
    let sum = fib_memo(recorder.on(Anchor("left")), Anchor("left"), n - 1, memo)
        + fib_memo(recorder, Anchor("right"), n - 2, memo);
    memo.results.insert(n, sum.clone());
    if let Some(mut line) = recorder.lines() {
        memo.cells.extend([Value::integer(n), Value::integer(sum.clone())]);
        memo.value = None;
        memo.show(&mut line);
    }
    recorder.on(Anchor("end")).returns(Anchor("end"), sum)
}

impl Memo {
    fn show(&mut self, line: &mut LineWriter) {
        let table = || Compound {
            kind: CompoundKind::Map,
            ..Compound::sequence(self.cells.iter().cloned())
        };
        let value = self.value.get_or_insert_with(|| line.compound(&table())).clone();
        line.hold(MEMO, Some(value));
    }
}
