use itertools::Itertools;

use super::values::{set, share_grid};
use super::{Example, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Call, Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "queens",
    takes: Takes::Numbers { count: 1..=1, each: 1..=8 },
    sample: "4",
    worked: ["2", "3"],
    bugs: &[("board[row][col] = \".\"", ""), ("board[row][col] = '.';", "")],
    run: |recorder, given| _ = queens(recorder, Anchor("start"), given.numbers[0] as usize, &[]),
    local: |slot, name| match name {
        "col" => Some(Value::integer(columns_of(slot.callee()?).pop()?)),
        _ => {
            let earlier = slot.owner.callees().take(slot.index);
            Some(Value::integer(
                earlier
                    .filter_map(|call| call.ending().value()?.as_integer())
                    .sum::<num_bigint::BigInt>(),
            ))
        }
    },
    detail: |call| Some(format!("[{}]", columns_of(call).iter().join(", "))),
    needs_a_picture: true,
    program: program!("queens", "queens"),
    ..Example::PLAIN
};

/// `columns` are those of the queens so far. The board is global, so a frame's context has them.
fn queens(recorder: &mut Recorder, site: Site, n: usize, columns: &[usize]) -> i64 {
    let row = columns.len();
    let context = columns.iter().fold(0, |digits, col| 10 * digits + *col as u32 + 1);
    recorder.enter(site, Frame { context, ..Frame::new("queens", [("row", Value::integer(row))]) });
    recorder.effect();
    show_board(recorder, n, columns);
    if recorder.test(Site::TEST, "{row} == {n}", || [row, n].map(Value::integer), row == n) {
        return recorder.on(Anchor("base")).returns(Anchor("base"), 1);
    }
    let (mut found, mut ending) = (0, Anchor("dead-end"));
    set(recorder.on(Anchor("line-found")), "found", |_| Value::integer(0));
    for col in 0..n {
        set(recorder.on(Anchor("line-loop")), "col", |_| Value::integer(col));
        let is_safe =
            columns.iter().enumerate().all(|(r, c)| ![0, row - r].contains(&c.abs_diff(col)));
        if recorder.test(
            Anchor("line-safe"),
            "safe({row}, {col})",
            || [row, col].map(Value::integer),
            is_safe,
        ) {
            let more = [columns, &[col]].concat();
            show_board(recorder.on(Anchor("line-choose")), n, &more);
            found += queens(recorder.on(Anchor("explore")), Anchor("explore"), n, &more);
            set(recorder, "found", |_| Value::integer(found));
            show_board(recorder.on(Anchor("line-undo")), n, columns);
            ending = Anchor("end");
        }
    }
    recorder.on(Anchor("line-loop"));
    recorder.on(ending).returns(ending, found)
}

fn show_board(recorder: &mut Recorder, n: usize, columns: &[usize]) {
    let mut board = vec![vec!['.'; n]; n];
    board.iter_mut().zip(columns).for_each(|(row, col)| row[*col] = 'Q');
    share_grid(recorder, "board", &board, &[("n", n)]);
}

fn columns_of(call: Call) -> Vec<u8> {
    call.frame().context.to_string().bytes().filter_map(|digit| digit.checked_sub(b'1')).collect()
}
