//! The call tree and the output of a stretch of a run.

use itertools::Itertools;
use serde_json::{Value, json};

use super::calls::{named, without_grids};
use super::words::css_class;
use crate::debugger::pane_lines::{lines_of_output, output_line};
use crate::recording::{Detail, Recording};
use crate::render::Tone;
use crate::text::{grouped, printable, shortened, tr, width};
use crate::tree::{Call, Cursor, Ending, Event, FoldedRow};
use crate::view::parts;

/// Of the calls that are waiting throughout, the innermost so many are drawn.
const MOST_ABOVE: usize = 12;
/// In characters.
const CALL_ROOM: usize = 34;
const LEAF_ROOM: usize = 14;
/// Where calls are longer than this, and all of one function, its name is said once.
const LONGEST_NAMED: usize = 13;
/// A folded call that prints more lines only says how many.
const MOST_FOLDED_LINES: u128 = 3;

struct Node<'r> {
    /// How many calls it is inside.
    level: usize,
    call: Option<Call<'r>>,
    text: String,
    remark: String,
    tone: Tone,
    first: u128,
    last: u128,
}

/// A `Part`. There is at least one row.
pub fn part(recording: &Recording, rows: &[FoldedRow]) -> Value {
    let mut nodes = nodes(recording, rows);
    let signature = without_the_name(&mut nodes);
    let top = nodes.iter().map(|node| node.level).min().unwrap_or(0);
    let node = |node: &Node| {
        let (result, is_trouble) = node.call.map(result).unwrap_or_default();
        json!({
            "level": node.level - top,
            "isCall": node.call.is_some(),
            "text": printable(&node.text),
            "title": printable(&node.call.map_or(node.text.clone(), |call| named(recording, call))),
            "remark": node.remark,
            "tone": css_class(node.tone),
            "first": node.first.to_string(),
            "last": node.last.to_string(),
            "ends": !node.call.is_some_and(Call::is_cut_short),
            "result": printable(&result),
            "isTrouble": is_trouble,
        })
    };
    json!({
        "signature": signature,
        "above": (top > 0).then(|| tr!("page-calls-above", calls = grouped(top as u128))),
        "nodes": nodes.iter().map(node).collect_vec(),
        "output": output(recording, rows),
    })
}

/// Each before those inside it.
fn nodes<'r>(recording: &'r Recording, rows: &[FoldedRow<'r>]) -> Vec<Node<'r>> {
    let start = Cursor::at_step(&recording.tree, rows[0].so_far.steps).expect("a row is a step");
    let lowest = rows.iter().map(|row| row.depth).min().unwrap_or(0);
    let stack = start.stack();
    let waiting =
        stack.iter().zip(1..).skip(lowest.saturating_sub(MOST_ABOVE + 1)).map(FoldedRow::opening);
    let earlier = waiting.filter(|row| row.so_far.steps < start.number());
    let mut nodes: Vec<Node> = Vec::new();
    for row in earlier.chain(rows.iter().copied()) {
        let (step, name) = (row.so_far.steps, |peg| recording.tree.symbols.name(peg));
        let node = |text: String| Node {
            level: row.level(),
            call: None,
            text,
            remark: String::new(),
            tone: parts::tone(recording.narrator.why(row.step).part),
            first: step,
            last: step,
        };
        match row.step.event() {
            Event::Call(call) => nodes.push(Node {
                call: Some(call),
                remark: remark(call, row.folded.is_some()),
                last: step + call.size().steps - 1,
                ..node(
                    without_grids(call, false)
                        .unwrap_or_else(|| recording.show_call(call, Detail::Within(CALL_ROOM))),
                )
            }),
            Event::Move(made) => nodes.push(node(format!("{}→{}", name(made.from), name(made.to)))),
            // Prints in a row, such as those of a board, are one leaf.
            Event::Print(_)
                if let Some(leaf) = nodes.last_mut().filter(|leaf| {
                    leaf.call.is_none() && leaf.level == row.level() && leaf.last + 1 == step
                }) =>
            {
                leaf.text += if leaf.first == leaf.last { " …" } else { "" };
                leaf.last = step;
            }
            Event::Print(print) => {
                nodes.push(node(format!("“{}”", shortened(print.text, LEAF_ROOM))))
            }
            Event::End(_) => {}
        }
    }
    nodes
}

fn remark(call: Call, is_folded: bool) -> String {
    const MOST_IN_FULL: u128 = 999_999_999;
    match call.size().calls - 1 {
        _ if matches!(call.ending(), Ending::Cached(_)) => tr!("tree-from-cache"),
        inside @ 1..=MOST_IN_FULL if is_folded => tr!("tree-folded", calls = grouped(inside)),
        inside @ 1.. if is_folded => tr!("tree-folded", calls = format!("{:.1e}", inside as f64)),
        _ => String::new(),
    }
}

/// What flows back from it, and whether that is bad news.
fn result(call: Call) -> (String, bool) {
    match (call.ending(), call.ending().value()) {
        (_, Some(value)) | (Ending::Yielded(value), _) => {
            (call.tree().show(&value, CALL_ROOM), false)
        }
        (Ending::Raised(_), _) => (tr!("tree-raised"), true),
        _ => (String::new(), false),
    }
}

/// Takes the function's name out of the calls if that helps, and then says how to read them.
fn without_the_name(nodes: &mut [Node]) -> Option<String> {
    let frame = nodes.iter().find_map(|node| node.call)?.frame();
    let calls = || nodes.iter().filter(|node| node.call.is_some());
    let opening = format!("{}(", frame.function);
    if frame.args.is_empty()
        || calls().all(|node| width(&node.text) <= LONGEST_NAMED)
        || !calls().all(|node| node.text.starts_with(&opening))
    {
        return None;
    }
    for node in nodes.iter_mut().filter(|node| node.call.is_some()) {
        node.text = node.text[opening.len()..node.text.len() - 1].into();
    }
    Some(format!("{opening}{})", frame.args.iter().map(|(name, _)| name).join(", ")))
}

/// Each line with the step by which it has been printed.
fn output(recording: &Recording, rows: &[FoldedRow]) -> Vec<Value> {
    let line = |step: u128, text: String, is_gap: bool| json!({"step": step.to_string(), "text": text, "isGap": is_gap});
    let gap = |step, count| line(step, tr!("page-more-output", lines = grouped(count)), true);
    let before = |row: &FoldedRow| lines_of_output(row.so_far - row.step.size());
    let mut lines = Vec::from_iter((before(&rows[0]) > 0).then(|| gap(0, before(&rows[0]))));
    for row in rows {
        match lines_of_output(row.folded.map_or(row.step.size(), Call::size)) {
            count @ ..=MOST_FOLDED_LINES => {
                let printed =
                    (1..=count).filter_map(|number| output_line(recording, before(row) + number));
                lines.extend(printed.map(|printed| line(row.last_step(), printed.text, false)));
            }
            count => lines.push(gap(row.last_step(), count)),
        }
    }
    lines
}
