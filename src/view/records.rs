//! Steps as rows of the machine formats. Scripts rely on these fields: add, but never change.

use crate::diagnose::{Finding, ProvingCall};
use crate::recording::{Place, Recording, storing_call};
use crate::render::{Field, Record};
use crate::tree::{Call, Ending, Event, FoldedRow, Move, Step, Symbols, Tree, Variable};

pub const STEP_COLUMNS: [&str; 17] = [
    "step",
    "event",
    "depth",
    "function",
    "args",
    "move",
    "disc",
    "from",
    "to",
    "value",
    "cached",
    "text",
    "newline",
    "error",
    "last_step",
    "watched",
    "yielded",
];

pub const MOVE_COLUMNS: [&str; 4] = ["move", "disc", "from", "to"];

pub fn step<'r>(recording: &'r Recording, row: &FoldedRow<'r>) -> Record<'r> {
    let tree = &recording.tree;
    let event = row.step.event();
    let mut record = Vec::with_capacity(10);
    record.extend([
        ("step", Field::Count(row.so_far.steps)),
        ("event", Field::text(event_name(event))),
        ("depth", Field::Number(row.depth)),
    ]);
    record.extend(frame(row.step.running()));
    match event {
        Event::Call(call) => {
            if let Ending::Cached(_) = call.ending() {
                record.push(("cached", Field::Flag(true)));
                record.extend(
                    storing_call(call)
                        .map(|storer| ("stored_by", Field::Record(variables(storer.args, tree)))),
                );
            }
        }
        Event::Move(made) => record.extend(a_move(row.so_far.moves, made, &tree.symbols)),
        Event::Print(print) => record
            .extend([("text", Field::text(print.text)), ("newline", Field::Flag(print.newline))]),
        Event::End(call) => record.push(match call.ending() {
            Ending::Raised(error) => ("error", Field::text(error)),
            _ => ("value", value(call)),
        }),
    }
    if let Some(call) = row.folded.or(row.step.slot.callee().filter(|_| row.step.closing))
        && let Ending::Yielded(all) = call.ending()
    {
        record.push(("yielded", Field::Text(tree.spell(all))));
    }
    record.extend(watched(recording, row.step));
    if let Some(call) = row.folded {
        record.extend(call.ending().value().map(|_| ("value", value(call))));
        record.push(("last_step", Field::Count(row.last_step())));
    }
    record.extend(receiver(recording, row.step.running()));
    record
}

/// For a method that was called on more than one object.
pub fn receiver<'r>(recording: &Recording, call: Call) -> Option<(&'static str, Field<'r>)> {
    recording.notation.receiver(call).map(|text| ("receiver", Field::text(text)))
}

/// On each call and return, if anything is watched.
pub fn watched<'r>(recording: &'r Recording, step: Step<'r>) -> Option<(&'static str, Field<'r>)> {
    (recording.has_watches() && step.slot.callee().is_some())
        .then(|| ("watched", Field::Record(variables(step.watched(), &recording.tree))))
}

pub fn event_name(event: Event) -> &'static str {
    match event {
        Event::Call(_) => "call",
        Event::Move(_) => "move",
        Event::Print(_) => "print",
        Event::End(call) if matches!(call.ending(), Ending::Raised(_)) => "raise",
        Event::End(_) => "return",
    }
}

pub fn frame<'r>(call: Call<'r>) -> [(&'static str, Field<'r>); 2] {
    let frame = call.frame();
    let function = if call.is_root() { Field::Null } else { Field::text(frame.function) };
    [("function", function), ("args", Field::Record(variables(frame.args, call.tree())))]
}

/// In a notebook, the line is counted from the start of its cell.
pub fn place<'r>(Place { cell, line }: Place) -> impl Iterator<Item = (&'r str, Field<'r>)> {
    let cell = cell.map(|cell| ("cell", Field::Number(cell)));
    [("line", Field::Number(line))].into_iter().chain(cell)
}

fn variables<'r>(all: impl IntoIterator<Item = Variable<'r>>, tree: &'r Tree) -> Record<'r> {
    all.into_iter().map(|(name, value)| (name, Field::Text(tree.spell(value)))).collect()
}

pub fn value<'r>(call: Call<'r>) -> Field<'r> {
    call.ending().value().map_or(Field::Null, |value| Field::Text(call.tree().spell(value)))
}

pub fn a_move(number: u128, made: Move, symbols: &Symbols) -> [(&'static str, Field<'_>); 4] {
    [
        ("move", Field::Count(number)),
        ("disc", Field::number(made.piece)),
        ("from", Field::text(symbols.name(made.from))),
        ("to", Field::text(symbols.name(made.to))),
    ]
}

pub fn finding(finding: &Finding) -> Field<'static> {
    Field::Record(finding_fields(finding))
}

pub fn finding_fields<'r>(finding: &Finding) -> Record<'r> {
    let mut record =
        vec![("code", Field::text(finding.kind.code)), ("message", Field::text(finding.message()))];
    let line = finding.line.map(|line| Place { cell: None, line });
    record.extend(finding.place.or(line).into_iter().flat_map(place));
    record.extend(finding.step.map(|step| ("step", Field::Count(step))));
    let frame = |ProvingCall { step, receiver, call }: &ProvingCall| {
        let mut frame = vec![("step", Field::Count(*step)), ("call", Field::text(call.clone()))];
        frame.extend(receiver.clone().map(|receiver| ("receiver", Field::text(receiver))));
        Field::Record(frame)
    };
    let frames = Vec::from_iter(finding.proof.iter().map(frame));
    record.extend((!frames.is_empty()).then_some(("frames", Field::List(frames))));
    record
}

/// `outcomes` are what it gave and what it should have, where there is such a value.
pub fn culprit(step: u128, call: String, outcomes: [Option<String>; 2]) -> Field<'static> {
    let [got, expected] = outcomes.map(|text| text.map_or(Field::Null, Field::text));
    Field::Record(vec![
        ("step", Field::Count(step)),
        ("call", Field::text(call)),
        ("got", got),
        ("expected", expected),
    ])
}
