//! What a line shows: its test with its values, and what it changed.

use itertools::Itertools;

use super::records;
use crate::recording::{Listing, Recording};
use crate::render::{Field, Record};
use crate::text::{before_cut, grouped, tr};
use crate::tree::{
    Call, Change, Cursor, Event, Formula, Line, MOST_LINES, Moment, Part, Step, Tree, Value,
};

pub const LINE_COLUMNS: [&str; 4] = ["substep", "line", "changed", "test"];

/// In characters.
const OPERAND_ROOM: usize = 24;
const CHANGE_ROOM: usize = 40;
const CODE_ROOM: usize = 60;
const MOST_CHANGES: usize = 6;

/// A line with its number, such as `12.3`.
#[derive(Clone, Copy)]
pub struct NumberedLine<'r> {
    pub line: Line<'r>,
    pub step: u128,
    pub substep: usize,
    pub depth: usize,
}

impl<'r> NumberedLine<'r> {
    /// Those that follow a step, which has this number and depth.
    pub fn after(step: Step<'r>, number: u128, depth: usize) -> impl Iterator<Item = Self> {
        Self::all(step.lines(), number, depth - usize::from(step.closing))
    }

    /// Only a program without recursion has any.
    pub fn before_the_start(tree: &'r Tree) -> impl Iterator<Item = Self> {
        Self::all(tree.root().lines_before(0), 0, 0)
    }

    fn all(
        lines: impl Iterator<Item = Line<'r>>,
        step: u128,
        depth: usize,
    ) -> impl Iterator<Item = Self> {
        lines.zip(1..).map(move |(line, substep)| Self { line, step, substep, depth })
    }

    pub fn number(self) -> String {
        format!("{}.{}", self.step, self.substep)
    }

    pub fn record(self, recording: &'r Recording, listing: &Listing) -> Record<'r> {
        let (tree, line) = (&recording.tree, self.line);
        let mut record = vec![
            ("step", Field::Count(self.step)),
            ("event", Field::text("line")),
            ("substep", Field::Number(self.substep)),
            ("depth", Field::Number(self.depth)),
        ];
        record.extend(records::frame(line.call));
        record.extend(records::place(listing.place(listing.line_of(line.site()))));
        let changed = changes(line, listing).into_iter().map(|Change { path, new, .. }| {
            (path, new.map_or(Field::Null, |new| Field::text(tree.spell_part(&new))))
        });
        record.push(("changed", Field::Map(changed.collect())));
        record.extend(line.test().map(|test| {
            let values = test
                .operands()
                .into_iter()
                .map(|(text, value)| (text, Field::Text(tree.spell(value))));
            let (text, values) = (Field::text(test.text()), Field::Record(values.collect()));
            (
                "test",
                Field::Record(vec![
                    ("text", text),
                    ("values", values),
                    ("result", Field::Flag(test.holds())),
                ]),
            )
        }));
        record.extend(records::receiver(recording, line.call));
        record
    }
}

pub fn changes<'r>(line: Line<'r>, listing: &Listing) -> Vec<Change<'r>> {
    line.changes(listing.code_on(listing.line_of(line.site())))
}

/// `12` or `12.3`
pub fn number_of(moment: &Moment) -> String {
    match moment.number() {
        (step, 0) => step.to_string(),
        (step, substep) => format!("{step}.{substep}"),
    }
}

/// `line 8: visited[x][y] = True`
pub fn line_in_words(line: Line, listing: &Listing) -> String {
    let number = listing.line_of(line.site());
    tr!(
        "lines-line",
        line = listing.place(number).in_words(),
        code = clipped(listing.code_on(number), CODE_ROOM)
    )
}

/// Code as evidence: indented, after the number of its line.
pub fn quoted(code: &str, number: usize, listing: &Listing) -> String {
    format!("  {}", tr!("finding-line", line = listing.place(number).in_words(), code = code))
}

/// `0 <= 2 < 4: true; k: 0 → 1`
pub fn shows(line: Line, listing: &Listing) -> String {
    let tree = line.call.tree();
    let changed = show_changes(&changes(line, listing), tree);
    let worked_out = line.expression().and_then(|expression| show_expression(&expression, tree));
    let test = line.test().map(|test| show_test(&test, tree));
    let is_a_loop = listing.code_on(listing.line_of(line.site())).starts_with("for");
    if is_a_loop { [worked_out, changed, test] } else { [test, worked_out, changed] }
        .into_iter()
        .flatten()
        .join("; ")
}

/// At a return: how its result was worked out, and what it has left changed outside itself.
pub fn step_shows(step: Step) -> String {
    let Event::End(call) = step.event() else { return String::new() };
    let left = show_changes(&step.slot.left_changed(), call.tree());
    let left = left.map(|changes| tr!("lines-left-changed", changes = changes));
    worked_out(call).into_iter().chain(left).join("; ")
}

/// How its result was made of the results of its calls.
pub fn worked_out(call: Call) -> Option<String> {
    let is_the_result = |expression: &Formula| {
        let shown = |value: &Value| call.tree().show(value, OPERAND_ROOM);
        expression.result.as_ref().map(shown) == call.ending().value().as_ref().map(shown)
    };
    show_expression(&call.final_expression().filter(is_the_result)?, call.tree())
}

/// Where lines stop, if they do.
pub fn limit_note(recording: &Recording) -> Option<String> {
    let last = Cursor::at_the_end_of_lines(&recording.tree)?;
    Some(tr!("lines-end", step = last.number(), most = grouped(MOST_LINES as u128)))
}

/// The start of a line of code.
pub fn clipped(code: &str, room: usize) -> String {
    match code.char_indices().nth(room - 1).filter(|_| code.chars().count() > room) {
        Some((end, _)) => format!("{}…", before_cut(code, end)),
        None => code.into(),
    }
}

fn show_test(test: &Formula, tree: &Tree) -> String {
    let verdict = if test.holds() { tr!("lines-true") } else { tr!("lines-false") };
    let is_a_truth =
        |(_, value): &(_, Value)| ["true", "false"].contains(&&*tree.show(value, 5).to_lowercase());
    match test.is_bare() && test.operands().iter().all(is_a_truth) {
        true => verdict,
        false => format!("{}: {verdict}", test.with_values(OPERAND_ROOM)),
    }
}

fn show_expression(expression: &Formula, tree: &Tree) -> Option<String> {
    let result = expression.result.as_ref().filter(|result| !result.is_null())?;
    Some(format!("{} = {}", expression.with_values(OPERAND_ROOM), tree.show(result, OPERAND_ROOM)))
}

pub fn show_changes(changes: &[Change], tree: &Tree) -> Option<String> {
    let show = |Change { path, old, new, .. }: &Change| {
        let old = old.as_ref().filter(|old| old.value != Value::Unset);
        // A list's own arrows would hide the one between old and new.
        let node = |part: &Part| {
            tree.node_data(part)
                .filter(|_| old.is_some())
                .map(|data| tr!("lines-node", data = data))
        };
        let show = |part: &Part| node(part).unwrap_or_else(|| tree.show_part(part, CHANGE_ROOM));
        match [old, new.as_ref()].map(|part| part.map(show)) {
            [_, None] => tr!("lines-removed", path = path),
            [Some(old), Some(new)] if old != new => format!("{path}: {old} → {new}"),
            [_, Some(new)] => format!("{path} = {new}"),
        }
    };
    let more = changes.len().saturating_sub(MOST_CHANGES);
    let more = (more > 0).then(|| tr!("lines-more-changes", count = more));
    Some(changes.iter().take(MOST_CHANGES).map(show).chain(more).join(", "))
        .filter(|text| !text.is_empty())
}
