//! The calls of a run that a person would tell apart: each is a question.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::recording::Recording;
use crate::text::{grouped, names_in, tr};
use crate::tree::{
    Call, Change, Cursor, Ending, Event, LiveCall, LiveVariable, NodeId, ROW_ROOM, Role, Scope,
    Value,
};
use crate::view::lines::{clipped, show_changes};

/// Of a call's output or moves.
const MOST_LINES: usize = 8;
const MOST_TRUTHS: usize = 8;

pub struct Question<'r> {
    /// The first call that reads so.
    pub live: LiveCall<'r>,
    /// The outermost call around it.
    pub start: LiveCall<'r>,
    /// The places of the questions about the calls that it made. They are all before its own.
    pub callees: Vec<usize>,
}

#[derive(PartialEq, Eq, Hash)]
struct Wording<'r> {
    function: &'r str,
    receiver: Option<String>,
    arguments: Vec<Value<'r>>,
    result: Option<Value<'r>>,
    state: Option<[Option<String>; 2]>,
    effects: Vec<String>,
}

/// Callees come before their callers. Each call's place comes too.
pub fn questions(recording: &Recording) -> (Vec<Question<'_>>, FxHashMap<NodeId, usize>) {
    let mut questions = Vec::new();
    let (mut by_node, mut by_wording) =
        (FxHashMap::<NodeId, usize>::default(), FxHashMap::default());
    for start in LiveCall::outermost(&recording.tree) {
        let mut path = Vec::from_iter(
            (!by_node.contains_key(&start.call.id)).then(|| (start, start.callees())),
        );
        while let Some((live, callees)) = path.last_mut() {
            if let Some(callee) = callees.find(|callee| !by_node.contains_key(&callee.call.id)) {
                path.push((callee, callee.callees()));
                continue;
            }
            let (live, frame) = (*live, live.call.frame());
            let wording = Wording {
                function: frame.function,
                receiver: recording.notation.receiver(live.call),
                arguments: frame.args.into_iter().map(|(_, value)| value).collect(),
                result: result(live),
                // Beside a recursion's result, the state is most often a mere counter.
                state: (result(live).is_none() || is_a_helper(recording, live.call))
                    .then(|| state(recording, live, start)),
                effects: effects(recording, live),
            };
            let place = *by_wording.entry(wording).or_insert_with(|| {
                let callees =
                    live.call.callees().map(|callee| by_node[&callee.id]).unique().collect();
                questions.push(Question { live, start, callees });
                questions.len() - 1
            });
            by_node.insert(live.call.id, place);
            path.pop();
        }
    }
    (questions, by_node)
}

pub fn result(live: LiveCall<'_>) -> Option<Value<'_>> {
    match live.call.ending() {
        Ending::Yielded(all) => Some(all),
        ending => ending.value(),
    }
}

/// What else there is to judge it by: sentences, each followed by its indented lines.
pub fn effects(recording: &Recording, live: LiveCall) -> Vec<String> {
    let (call, size, mut lines) = (live.call, live.call.size(), Vec::new());
    if let Ending::Raised(error) = call.ending() {
        lines.push(tr!("hunt-raises", error = error));
    }
    let mut list = |heading: String, mut items: Vec<String>, has_more: bool| {
        items.extend(has_more.then(|| "…".into()));
        lines.push(heading);
        lines.extend(items.iter().map(|item| format!("  {}", clipped(item, ROW_ROOM - 4))));
    };
    if size.prints > 0 {
        let printed = call.printed_text(2 * MOST_LINES * ROW_ROOM);
        let first = printed.lines().take(MOST_LINES).map(String::from).collect();
        list(tr!("hunt-prints"), first, printed.lines().count() > MOST_LINES);
    }
    if size.moves > 0 {
        let made = (1..=size.moves)
            .take(MOST_LINES)
            .filter_map(|number| Cursor::at_move(call.tree(), live.before.moves + number));
        let made =
            made.map(|cursor| cursor.event()).filter(|event| matches!(event, Event::Move(_)));
        let first = made.map(|event| recording.show_event(event)).collect();
        list(
            tr!("hunt-moves", count = grouped(size.moves)),
            first,
            size.moves > MOST_LINES as u128,
        );
    }
    lines
}

/// What it finds changed outside itself since `start` began, and what it leaves changed. A memo is
/// no part of the question.
pub fn state(recording: &Recording, live: LiveCall, start: LiveCall) -> [Option<String>; 2] {
    let function = recording.function_of(live.call);
    match function
        .is_some_and(|function| !function.key_parameters.is_empty() && result(live).is_some())
    {
        true => [None, None],
        false => {
            let (call, changes) = (live.call, live.made_at.left_changed());
            [found_changed(recording, call, start.call, &changes), left_changed(call, changes)]
        }
    }
}

/// Each board that the question's text has cut short, by its name and then row by row.
pub fn boards(call: Call, text: &str) -> Vec<String> {
    const MOST_SIDE: usize = 12;
    let (tree, variables) =
        (call.tree(), call.opening_scope().map(Scope::variables).unwrap_or_default());
    let list = |value: &Value| tree.list(value).filter(|list| list.items.len() <= MOST_SIDE);
    let board = |LiveVariable { name, value, .. }: LiveVariable| {
        let whole = tree.show(&value, usize::MAX);
        let is_cut = value.is_whole() && names_in(text).contains(&name) && !text.contains(&whole);
        let row = |row: &Value| {
            Some(list(row)?.values().map(|cell| tree.show_item(cell, 8)).collect_vec())
        };
        let rows: Vec<_> =
            list(&value).filter(|_| is_cut)?.values().map(row).collect::<Option<_>>()?;
        let room = rows.iter().flatten().map(|cell| cell.chars().count()).max()?;
        let line = move |row: Vec<String>| {
            format!("  {}", row.iter().map(|cell| format!("{cell:>room$}")).join(" "))
        };
        Some([format!("{name}:")].into_iter().chain(rows.into_iter().map(line)))
    };
    variables.into_iter().filter_map(board).flatten().collect()
}

/// The counters and lists of answers that its function adds to. A search that finds nothing would
/// otherwise look like one that has tidied up well.
pub fn idle_tallies(recording: &Recording, call: Call) -> Option<String> {
    let (source, function) = (&recording.run()?.source, recording.function_of(call)?);
    let lines = (function.line..=function.last_line).filter_map(|number| source.line(number));
    let code = lines.map(|line| line.replace([' ', '\t'], "")).collect_vec();
    let does = |name: &str, ways: &[&str]| {
        let mut rests = code.iter().filter_map(|line| line.strip_prefix(name));
        rests.any(|rest| ways.iter().any(|way| rest.starts_with(way)))
    };
    let is_a_tally = |variable: &LiveVariable| {
        variable.role != Role::Own
            && does(variable.name, &["+=", "++", ".append(", ".add(", ".push_back("])
            && !does(variable.name, &["-=", "--", ".pop", ".remove", ".discard"])
    };
    let tallies = call.opening_scope()?.variables().into_iter().filter(is_a_tally);
    Some(tallies.map(|variable| variable.name).join(", ")).filter(|names| !names.is_empty())
}

fn is_a_helper(recording: &Recording, call: Call) -> bool {
    recording.run().is_some_and(|run| run.facts.has_recursed())
        && recording.function_of(call).is_some_and(|function| !function.is_recursive)
        && call.height() == 1
}

/// A helper that looks at a board cannot be judged without it, changed or not.
/// Nor can a call that fills in part of a list, whose first items may be choices that happen to be 0.
fn found_changed(
    recording: &Recording,
    call: Call,
    start: Call,
    changes: &[Change],
) -> Option<String> {
    let is_a_helper = is_a_helper(recording, call);
    let fills_in = |name| {
        call.id != start.id && changes.iter().any(|one| one.name == name && one.path != name)
    };
    let now = call.opening_scope()?;
    let at_first = now.at_the_time_of(start.opening_scope()?);
    let outside = now.variables().into_iter().filter(|variable| variable.role == Role::Outside);
    let changed = outside.filter(|now| {
        is_a_helper
            || fills_in(now.name)
            || at_first.variable(now.name).is_none_or(|first| first.value != now.value)
    });
    let all = changed.map(|variable| show_variable(&variable, call)).join(", ");
    (!all.is_empty()).then(|| tr!("hunt-finds", variables = all))
}

/// An argument that it has changed is shown whole, as it was given whole.
fn left_changed<'r>(call: Call<'r>, changes: Vec<Change<'r>>) -> Option<String> {
    let at_the_end = call.opening_scope()?.at_the_time_of(call.closing_scope()?);
    let is_all_marks = |change: &&Change| {
        let new = change.new.as_ref().filter(|_| change.path == change.name);
        new.is_some_and(|new| marked_places(&new.value, call).is_some())
    };
    let of_marks = changes.iter().filter(is_all_marks).map(|change| change.name).collect_vec();
    let lent = |name| {
        at_the_end
            .variable(name)
            .filter(|variable| variable.role == Role::Lent || of_marks.contains(&name))
    };
    let arguments = changes.iter().map(|change| change.name).unique().filter_map(lent);
    let arguments = arguments.map(|variable| show_variable(&variable, call)).collect_vec();
    let others = changes.into_iter().filter(|change| lent(change.name).is_none()).collect_vec();
    let all = arguments.into_iter().chain(show_changes(&others, call.tree())).join(", ");
    (!all.is_empty()).then(|| tr!("hunt-leaves", changes = all))
}

fn show_variable(variable: &LiveVariable, call: Call) -> String {
    match marked_places(&variable.value, call) {
        Some(places) if places.is_empty() => tr!("hunt-no-marks", name = variable.name),
        Some(places) => {
            tr!(
                "hunt-marks",
                name = variable.name,
                places = clipped(&places.iter().join(" "), ROW_ROOM)
            )
        }
        None => format!("{} = {}", variable.name, call.tree().show(&variable.value, 2 * ROW_ROOM)),
    }
}

/// Where a long list of truths is true. Written out, it would lose just those items.
fn marked_places(value: &Value, call: Call) -> Option<Vec<usize>> {
    let list = call
        .tree()
        .list(value)
        .filter(|list| list.items.len() > MOST_TRUTHS && value.is_whole())?;
    let truths = list.values().map(|item| match item {
        Value::Text { text, .. } => text.to_lowercase().parse::<bool>().ok(),
        _ => None,
    });
    Some(truths.collect::<Option<Vec<_>>>()?.into_iter().positions(|is_true| is_true).collect())
}
