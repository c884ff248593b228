//! The recursive version beside the stack version, step by step.

use std::io;

use super::machine::{ArrayLabels, MACHINE_COLUMNS, machine_record, write_peg_numbers};
use crate::hanoi::{Lockstep, Machine, Op, Puzzle, Tally, Tower, Variant, machine_site};
use crate::recording::{Code, Listing, Recording};
use crate::render::{Block, Column, Content, Data, Field, Page, Row, Table, Tone};
use crate::text::{Problem, grouped, tr};
use crate::tree::{Call, Cursor, Event};
use crate::view::memo::Memo;
use crate::view::{Window, parts, records};

/// A deeper call stack shows its two ends.
const MOST_SHOWN_FRAMES: usize = 4;

pub struct Compare<'r> {
    puzzle: &'r Puzzle,
    start: Option<Cursor<'r>>,
    row_count: u128,
    /// The two-peg and the stack version, if the rows should name their lines.
    listings: Option<[Listing; 2]>,
    advance_machine: fn(&mut Machine),
}

/// Both versions running through the table's rows.
struct RunningComparison<'r> {
    lockstep: Option<Lockstep<'r>>,
    rows_shown: u128,
    row_count: u128,
}

impl<'r> Compare<'r> {
    pub fn new(
        recording: &'r Recording,
        puzzle: &'r Puzzle,
        window: Window,
        code: Option<Code>,
    ) -> Result<Self, Problem> {
        let (start, row_count) = window.steps(recording, "compare")?;
        let versions = [Variant::TwoPeg, Variant::Stack];
        let listings = code.map(|code| versions.map(|version| version.program().listing(code)));
        Ok(Self { puzzle, start, row_count, listings, advance_machine: Machine::advance })
    }

    fn run(&self) -> RunningComparison<'r> {
        let start = self.start.clone().filter(|_| self.row_count > 0);
        let lockstep = start.map(|cursor| Lockstep::new(cursor, self.advance_machine));
        RunningComparison { lockstep, rows_shown: 0, row_count: self.row_count }
    }

    /// The line that each version is at.
    fn lines(&self, Lockstep { cursor, machine, .. }: &Lockstep) -> Option<[usize; 2]> {
        let [recursive, stack] = self.listings.as_ref()?;
        Some([recursive.line_beside_a_loop(cursor), stack.line_of(machine_site(machine.op))])
    }

    fn columns(&self, first_step: u128) -> Vec<Column> {
        vec![
            Column::number(tr!("column-step")).up_to(first_step + self.row_count - 1),
            Column::text(tr!("compare-column-recursion")),
            Column::text(tr!("compare-column-call-stack")),
            Column::text(tr!("column-op")),
            Column::text("no,x,y,sw"),
            Column::text("xstk"),
            Column::text("ystk"),
            Column::text("sstk"),
        ]
    }
}

impl Content for Compare<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        let Some(start) = &self.start else {
            return page.paragraph(&tr!("no-discs"));
        };
        if let Some([recursive, stack]) = &self.listings {
            page.add(Block::Listings(&[
                parts::excerpt(recursive, tr!("compare-column-recursion")),
                parts::excerpt(stack, tr!("compare-column-machine")),
            ]))?;
            page.paragraph(&tr!("compare-legend-lines"))?;
        }
        page.paragraph(&tr!("compare-legend"))?;
        write_peg_numbers(self.puzzle, page)?;
        let (mut run, mut labels) = (self.run(), (Memo::new(), ArrayLabels::new()));
        let next_row = &mut |row: &mut Row| {
            run.advance().map(|now| fill(row, now, self.lines(now), &mut labels)).is_some()
        };
        page.add(Block::Table(Table { columns: self.columns(start.number()), next_row }))?;
        match run.lockstep {
            Some(lockstep) => write_tally(lockstep.tally, start, page),
            None => page.paragraph(&tr!("compare-nothing")),
        }
    }

    fn data(&self) -> Option<Data<'_>> {
        let own_columns = ["step", "event", "call_stack"];
        let totals = ["agree", "moves", "calls", "pushes", "max_depth"];
        let line_columns = ["recursion_line", "machine_line"];
        let mut columns = [&own_columns[..], &MACHINE_COLUMNS, &totals].concat();
        columns.extend(self.listings.iter().flat_map(|_| line_columns));
        let mut run = self.run();
        let rows = std::iter::from_fn(move || {
            let now @ Lockstep { cursor, machine, agree, tally, .. } = run.advance()?;
            let lines = self.lines(now).into_iter().flatten().map(Field::Number);
            let frame = |call| {
                let numbers = two_peg_frame(call).map(Field::number);
                Field::Record(["no", "x", "y"].into_iter().zip(numbers).collect())
            };
            let call_stack = now.call_stack().map(frame);
            let fields = [
                Field::Count(cursor.number()),
                Field::text(records::event_name(cursor.event())),
                Field::List(call_stack.collect()),
            ];
            let so_far = [
                Field::Flag(*agree),
                Field::Count(tally.recursive_moves),
                Field::Count(tally.calls),
                Field::Count(tally.pushes),
                Field::Number(tally.deepest_call_stack),
            ];
            let record = own_columns.into_iter().zip(fields).chain(machine_record(machine));
            let record = record.chain(totals.into_iter().zip(so_far));
            Some(record.chain(line_columns.into_iter().zip(lines)).collect())
        });
        Some(Data::rows(columns, rows))
    }
}

impl<'r> RunningComparison<'r> {
    fn advance(&mut self) -> Option<&Lockstep<'r>> {
        let lockstep = self.lockstep.as_mut().filter(|_| self.rows_shown < self.row_count)?;
        self.rows_shown += 1;
        (self.rows_shown == 1 || lockstep.advance()).then_some(lockstep)
    }
}

fn fill(
    row: &mut Row,
    now @ Lockstep { cursor, machine, agree, .. }: &Lockstep,
    lines: Option<[usize; 2]>,
    (words, arrays): &mut (Memo<&'static str, String>, ArrayLabels),
) {
    let [recursive_line, machine_line] =
        lines.map_or_else(Default::default, |lines| lines.map(|line| format!("{line:2}: ")));
    row.cell().count(cursor.number()).tone(Tone::Faint);
    let event = cursor.event();
    let kind = words
        .get(records::event_name(event), || tr!(&format!("kind-{}", records::event_name(event))));
    row.cell().text(&recursive_line).text(kind);
    if let Event::Move(made) = event {
        row.text(" ").number(made.from.0 + 1).text("→").number(made.to.0 + 1).tone(Tone::Strong);
    }

    let depth = cursor.depth_after();
    row.cell();
    for (index, call) in now.call_stack().enumerate() {
        if depth <= MOST_SHOWN_FRAMES || index == 0 || index + 2 >= depth {
            write_triple(row.text(if index == 0 { "" } else { " " }), two_peg_frame(call));
        } else if index == 1 {
            row.text(" …");
        }
    }

    row.cell().text(&machine_line).text(machine.op.name());
    if machine.op == Op::Move {
        row.tone(Tone::Strong);
    }
    if !agree {
        row.text(" ").text(&tr!("compare-differs")).tone(Tone::Trouble);
    }
    write_triple(row.cell(), [machine.no, machine.x, machine.y]);
    row.text(",").number(machine.sw);
    for (_, array) in machine.arrays() {
        row.cell().label(arrays.get(array));
    }
}

pub fn two_peg_frame(call: Call) -> [u8; 3] {
    let Tower { n, from, to, .. } = Tower::of(call.frame());
    [n, from.number(), to.number()]
}

fn write_triple(row: &mut Row, [no, x, y]: [u8; 3]) {
    row.number(no).text(",").number(x).text(",").number(y);
}

fn write_tally(tally: Tally, start: &Cursor, page: &mut dyn Page) -> io::Result<()> {
    let columns = vec![
        Column::text(tr!("compare-column-counted")),
        Column::number(tr!("compare-column-recursion")),
        Column::number(tr!("compare-column-machine")),
    ];
    let counts = [
        (tr!("compare-moves"), tally.recursive_moves, tally.machine_moves),
        (tr!("compare-calls"), tally.calls, tally.pushes),
        (tr!("compare-returns"), tally.returns, tally.pops),
        (tr!("compare-deepest"), tally.deepest_call_stack as u128, tally.highest_ptr as u128),
    ];
    page.table(columns, counts, |row, (name, recursion, machine)| {
        row.cell().text(&name);
        row.cell().text(&grouped(recursion));
        row.cell().text(&grouped(machine));
    })?;
    let (first, total) = (start.number(), start.tree().size().steps);
    page.paragraph(&match tally.first_disagreement {
        Some(step) => tr!("compare-disagreed", step = step),
        None if tally.steps == total => tr!("compare-agreed", steps = grouped(total)),
        None => tr!("compare-agreed-window", first = first, last = first + tally.steps - 1),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{Format, Look, Rendering};

    #[test]
    fn a_machine_that_is_broken_on_purpose_is_reported() {
        fn forgets_to_count_up(machine: &mut Machine) {
            machine.advance();
            if machine.op == Op::Pop {
                machine.no -= 1;
            }
        }
        let puzzle = Puzzle::new(3, None, None, None).unwrap();
        let recording = Recording::of_puzzle(puzzle.clone());
        let sound = Compare::new(&recording, &puzzle, Window::default(), None).unwrap();
        let broken = Compare { advance_machine: forgets_to_count_up, ..sound };
        let (look, mut out) = (Look::default(), Vec::new());
        Rendering::new(&broken, Format::Text, look).unwrap().write(look, &mut out).unwrap();
        let text = String::from_utf8(out).unwrap();
        assert!(text.lines().any(|line| line.starts_with("   5") && line.contains("differs")));
        assert!(text.contains("first differ at step 5."), "{text}");
        assert!(!text.contains("agreed"));
    }
}
