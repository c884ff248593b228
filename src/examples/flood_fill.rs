use super::values::{character, share_grid};
use super::{Example, Takes};
use crate::recording::program;
use crate::tree::Site::{self, Anchor};
use crate::tree::{Frame, Recorder, Value};

pub const EXAMPLE: Example = Example {
    name: "flood-fill",
    takes: Takes::Rows,
    sample: "..x .x. ...",
    worked: [".x xx", ".x x."],
    bugs: &[("grid[r][c] = \"o\"", ""), ("grid[r][c] = 'o';", "")],
    run: |recorder, given| {
        let mut grid = Vec::from_iter(given.words.iter().map(|row| Vec::from_iter(row.chars())));
        fill(recorder, Anchor("start"), 0, 0, &mut grid);
    },
    needs_a_picture: true,
    program: program!("flood-fill", "flood_fill"),
    ..Example::PLAIN
};

const NEIGHBOURS: [(&str, i64, i64); 4] =
    [("down", 1, 0), ("right", 0, 1), ("up", -1, 0), ("left", 0, -1)];

fn fill(recorder: &mut Recorder, site: Site, r: i64, c: i64, grid: &mut [Vec<char>]) {
    recorder.enter(site, Frame::new("fill", [("r", Value::integer(r)), ("c", Value::integer(c))]));
    // Equal arguments do not make the same call, as the grid may have changed.
    recorder.effect();
    let sizes = [("rows", grid.len()), ("cols", grid[0].len())];
    share_grid(recorder, "grid", grid, &sizes);
    let [rows, cols] = sizes.map(|(_, size)| size as i64);
    let test = "{r} < 0 or {r} >= {rows} or {c} < 0 or {c} >= {cols}";
    let is_outside = !(0..rows).contains(&r) || !(0..cols).contains(&c);
    if recorder.test(Site::TEST, test, || [r, r, rows, c, c, cols].map(Value::integer), is_outside)
    {
        return recorder.on(Anchor("outside")).leave(Anchor("outside"));
    }
    let cell = &mut grid[r as usize][c as usize];
    if recorder.test(
        Anchor("line-open"),
        "{grid[r][c]} != \".\"",
        || [character(*cell)],
        *cell != '.',
    ) {
        return recorder.on(Anchor("blocked")).leave(Anchor("blocked"));
    }
    *cell = 'o';
    share_grid(recorder.on(Anchor("line-paint")), "grid", grid, &[]);
    recorder.on(Anchor("print")).print_line(Anchor("print"), &format!("{r} {c}"));
    for (way, down, right) in NEIGHBOURS {
        fill(recorder.on(Anchor(way)), Anchor(way), r + down, c + right, grid);
    }
    recorder.on(Anchor("end")).leave(Anchor("end"));
}
