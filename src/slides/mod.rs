//! What each slide of a run shows: all that has happened up to its step, and nothing later.

use itertools::Itertools;

use crate::debugger::snapshot::Snapshot;
use crate::recording::{Code, Recording};
use crate::render::picture::slides::{Deck, Slide};
use crate::render::picture::{Illustration, Node, State};
use crate::text::{Problem, grouped, problem, shortened, tr, width};
use crate::tree::{Action, Cursor, Folded, FoldedRow, LiveCall, Moment};
use crate::view::{Window, names, parts, scene};

const MOST_SLIDES: u128 = 300;
/// Of the calls that only wait, all through the slides.
const MOST_CALLERS: usize = 2;
/// In characters.
const LABEL_ROOM: usize = 34;
const OUTCOME_ROOM: usize = 16;
/// Of the leaves side by side. A tree that is wider leaves its one function's name out.
const WIDEST_NAMED_TREE: usize = 72;
/// What a box and its gap add to a label.
const ROUND_A_LABEL: usize = 4;
const MOST_OUTPUT_LINES: usize = 30;

pub fn deck(
    recording: &Recording,
    window: Window,
    depth: Option<usize>,
    code: Code,
) -> Result<Deck, Problem> {
    let rows = Folded::new(window.first_step(recording)?, depth);
    let count = window.limited(rows.rows_left())?;
    if count == 0 {
        return Err(problem!("slides-none"));
    }
    if count > MOST_SLIDES {
        let (subject, arguments) = (&recording.spelling, recording.arguments());
        return Err(problem!(
            "slides-too-many",
            slides = grouped(count),
            most = MOST_SLIDES,
            subject = subject,
            arguments = arguments
        ));
    }
    let rows = rows.take(count as usize).collect_vec();
    let (calls, listing) = (Calls::of(recording, &rows), recording.listing(code));
    let lines = listing.function().into_iter().map(|(number, _)| number).collect_vec();
    let row_of = |line: usize| lines.iter().position(|number| *number == line);
    let slide = |row: &FoldedRow| {
        let [first, last] = [row.so_far.steps, row.last_step()]
            .map(|step| Moment::from(cursor_at(recording, step)));
        let (now, then) = (Snapshot::at(recording, &first), Snapshot::at(recording, &last));
        let stack = now.cursor.stack();
        let folded = row.folded.filter(|call| call.height() > 1);
        let result = row
            .folded
            .and_then(|call| call.ending().value())
            .map(|value| format!(" = {}", recording.show_value(value)));
        let prints = recording.tree.size().prints > 0;
        Slide {
            progress: tr!("slides-step", step = row.so_far.steps),
            event: now.event() + &result.unwrap_or_default(),
            reason: folded.map_or_else(|| now.why().text, |call| recording.narrator.summary(call)),
            running_row: row_of(now.line(&listing, now.selected)),
            waiting_rows: now.waiting_lines(&listing).into_iter().filter_map(row_of).collect(),
            stack: (1..)
                .zip(&stack)
                .map(|(depth, live)| (depth, names::call(recording, live.call)))
                .collect(),
            calls: calls.at(row, stack.last()),
            scene: scene(then),
            output: prints
                .then(|| then.output(MOST_OUTPUT_LINES).iter().map(|line| &line.text).join(" / ")),
        }
    };
    let last = rows.last().expect("there is a row");
    Ok(Deck {
        title: recording.title.clone(),
        code: parts::excerpt(&listing, String::new()),
        calls: calls
            .at(last, None)
            .into_iter()
            .zip(calls.all.iter().map(|(_, caller)| *caller))
            .collect(),
        slides: rows.iter().map(slide).collect(),
    })
}

/// The calls that the slides have, in the order of calling, each with its caller.
struct Calls<'r> {
    recording: &'r Recording,
    all: Vec<(LiveCall<'r>, Option<usize>)>,
    are_named: bool,
}

impl<'r> Calls<'r> {
    fn of(recording: &'r Recording, rows: &[FoldedRow]) -> Self {
        let shallowest = rows.iter().map(|row| row.depth).min().unwrap_or(0);
        let mut all: Vec<(LiveCall, Option<usize>)> = Vec::new();
        for row in rows {
            let (stack, mut caller) = (cursor_at(recording, row.so_far.steps).stack(), None);
            for live in stack.into_iter().skip(shallowest.saturating_sub(MOST_CALLERS + 1)) {
                let known =
                    all.iter().rposition(|(other, _)| other.first_step() == live.first_step());
                all.extend(known.is_none().then_some((live, caller)));
                caller = known.or(Some(all.len() - 1));
            }
        }
        let has_one_function = all.iter().map(|(live, _)| live.call.frame().function).all_equal();
        let leaves =
            (0..all.len()).filter(|&index| all.iter().all(|(_, caller)| *caller != Some(index)));
        let breadth: usize = leaves
            .map(|leaf| {
                width(&names::call(recording, all[leaf].0.call)).min(LABEL_ROOM) + ROUND_A_LABEL
            })
            .sum();
        Self { recording, are_named: breadth <= WIDEST_NAMED_TREE || !has_one_function, all }
    }

    /// Those that have begun by this row, as they look after it.
    fn at(&self, row: &FoldedRow, running: Option<&LiveCall>) -> Vec<Node> {
        let node = |(live, _): &(LiveCall, _)| {
            let name = names::call(self.recording, live.call);
            let start = name.find('(').filter(|_| !self.are_named).unwrap_or(0);
            let state = match live.last_step() < row.so_far.steps {
                true => State::Finished,
                false
                    if running.is_some_and(|running| running.first_step() == live.first_step()) =>
                {
                    State::Running
                }
                false => State::Waiting,
            };
            let title = shortened(&name[start..], LABEL_ROOM).into();
            Node { title, detail: self.outcome(live, row.last_step()), state, ..Node::default() }
        };
        self.all
            .iter()
            .take_while(|(live, _)| live.first_step() <= row.so_far.steps)
            .map(node)
            .collect()
    }

    /// What the call has returned, or moved itself, by this step. A space keeps the place for it.
    fn outcome(&self, live: &LiveCall, step: u128) -> String {
        let (call, tree) = (live.call, &self.recording.tree);
        let own_move = call.slots().take(3).find_map(|slot| match slot.action() {
            Action::Move(made) => Some((made, live.first_step() + 1 + slot.size_before().steps)),
            _ => None,
        });
        match (call.ending().value(), own_move) {
            (Some(value), _) if live.last_step() <= step => {
                format!("= {}", tree.show(&value, OUTCOME_ROOM))
            }
            (_, Some((made, at))) if at <= step => {
                format!("{} → {}", tree.symbols.name(made.from), tree.symbols.name(made.to))
            }
            (None, None) => String::new(),
            _ => " ".into(),
        }
    }
}

fn cursor_at(recording: &Recording, step: u128) -> Cursor<'_> {
    Cursor::at_step(&recording.tree, step).expect("a row is a step of the run")
}

/// Only the most telling figure of the data, so that there is room for the tree.
fn scene(now: Snapshot) -> Option<Box<dyn Illustration>> {
    if now.recording.scene.is_some() {
        return now.scene(false);
    }
    let mut picture = scene::of_data(now.recording, now.moment, now.selected)?;
    picture.figures.truncate(1);
    Some(Box::new(picture))
}
