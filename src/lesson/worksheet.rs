//! A ready worksheet for any subject.

use std::rc::Rc;

use super::contents::{Item, Lesson};
use super::exercise::{Exercise, Task};
use super::markdown::inline;
use super::read::Edition;
use crate::examples::Example;
use crate::exercise::question::{Forecast, Hidden, Hide, MOST_PRINTED_LINES};
use crate::hanoi::{Peg, Puzzle, Tower};
use crate::recording::Recording;
use crate::render::{Prose, Span};
use crate::request::ViewRequest;
use crate::text::{Problem, grouped, problem, tr};
use crate::tree::{Census, Cursor, Ending, Folded};

/// Beyond these, a run is not one to trace by hand.
const MAX_STEPS: u128 = 400;
const LONGEST_VALUE: usize = 40;

const HANOI_BUG: (&str, &str) = ("n - 1, via, to", "n - 1, to, via");

const TRACE_ROWS: u128 = 10;
const TREE_CALLS: u128 = 15;

impl Lesson {
    pub fn about(
        recording: &Rc<Recording>,
        Edition { code, varies_numbers }: Edition,
    ) -> Result<Self, Problem> {
        let mut lesson = match recording.run() {
            Some(_) => Self::about_program(recording),
            None => Self::about_built_in(recording),
        }?;
        lesson.set_code(code);
        Ok(Self { varies_numbers, ..lesson })
    }

    fn about_built_in(recording: &Recording) -> Result<Self, Problem> {
        let (tree, subject) = (&recording.tree, &recording.spelling);
        let never_ends = tree.calls().any(|call| matches!(call.ending(), Ending::Raised(_)));
        let is_long = |value| recording.tree.spell(value).len() > LONGEST_VALUE;
        if !never_ends && tree.calls().filter_map(|call| call.ending().value()).any(is_long) {
            return Err(problem!("worksheet-long-values", subject = subject, most = LONGEST_VALUE));
        }
        if !never_ends && tree.size().steps > MAX_STEPS {
            return Err(problem!(
                "worksheet-too-large",
                subject = subject,
                steps = grouped(tree.size().steps),
                most = MAX_STEPS
            ));
        }
        if tree.size().calls < 2 {
            return Err(problem!("worksheet-too-small", subject = subject));
        }
        let name = recording.title.split(' ').next().unwrap_or_default();
        let example = Example::named(name);
        let Plan { worked, tasks } = match Puzzle::of(recording) {
            Some(puzzle) => about_hanoi(recording, puzzle.tower)?,
            None => about_example(
                recording,
                example.map(|example| example.worked).unwrap_or_default(),
                never_ends,
            )?,
        };
        let words = |topic: &str| inline(&tr!(&format!("{name}-{topic}")));
        let why = Exercise::open(words("why"), Span::text_of(&words("why-answer")));
        let mut bug =
            Exercise::open(inline(&tr!("worksheet-bug")), Span::text_of(&words("bug-answer")));
        bug.show = Some(ViewRequest::parse(&format!("examples {name}"))?);
        let changes = example.map_or(&[HANOI_BUG][..], |example| example.bugs);
        bug.changes = changes.iter().map(|&(old, new)| (old.into(), new.into())).collect();

        let view = |line: &str| ViewRequest::parse(line).map(|request| Item::View(request.into()));
        let mut items = vec![
            Item::Prose(Prose::paragraph(words("goal"))),
            view(&format!("examples {name} --function"))?,
            Item::heading(tr!("worksheet-worked")),
        ];
        for line in worked {
            items.push(view(&line)?);
        }
        items.push(Item::heading(tr!("worksheet-exercises")));
        items.extend(tasks.into_iter().chain([why, bug]).map(Item::from));
        let lesson = Self::worksheet(recording, 20, items);
        // On another grid or tree, calls with equal arguments are not alike, so none gives one away.
        if example.is_some_and(|example| example.needs_a_picture) {
            lesson.exposure.get_or_init(Default::default);
        }
        Ok(lesson)
    }
}

/// What differs from subject to subject.
struct Plan {
    /// The commands of the worked example.
    worked: Vec<String>,
    tasks: Vec<Exercise>,
}

fn blanks(view: &str, hidden: Hidden, hide: Hide) -> Result<Exercise, Problem> {
    Ok(Exercise::new(Task::Blanks { hide, hidden }, Some(ViewRequest::parse(view)?)))
}

fn predict(subject: &str, forecast: Forecast) -> Result<Exercise, Problem> {
    about_a_run(subject, Task::Predict { forecast, step: None })
}

fn about_a_run(subject: &str, task: Task) -> Result<Exercise, Problem> {
    Ok(Exercise::new(task, Some(ViewRequest::parse(&format!("trace {subject}"))?)))
}

/// The worked example and the first exercise take two discs each, with other pegs.
fn about_hanoi(recording: &Recording, tower: Tower) -> Result<Plan, Problem> {
    let names = recording.tree.symbols.0.join(",");
    let spell = |n: u8, from: Peg, to: Peg| {
        let options = [
            ("--pegs", &*names),
            ("--from", recording.tree.symbols.name(from.into())),
            ("--to", recording.tree.symbols.name(to.into())),
        ];
        let quoted = options.map(|(option, value)| {
            shlex::try_quote(&format!("{option}={value}")).unwrap_or_default().into_owned()
        });
        format!("{n} {}", quoted.join(" "))
    };
    let Tower { n, from, to, via } = tower;
    // Two discs go from `from` to `to` inside every even tower, and the other way round in an odd one.
    let (worked, faded) = if n % 2 == 1 {
        (spell(2, from, to), spell(2, to, via))
    } else {
        (spell(2, to, from), spell(2, via, to))
    };
    let whole = spell(n, from, to);
    let tasks = vec![
        blanks(&format!("trace {faded}"), Hidden::Steps, Hide::Last(3))?,
        blanks(&format!("tree {whole} --depth 3"), Hidden::Calls, Hide::Any(5))?,
        match n {
            ..=5 => about_a_run(&whole, Task::DrawPegs { moments: "any".into() })?,
            _ => predict(&whole, Forecast::Next)?,
        },
    ];
    Ok(Plan { worked: vec![format!("trace {worked} --explain")], tasks })
}

fn about_example(
    recording: &Recording,
    worked: [&str; 2],
    never_ends: bool,
) -> Result<Plan, Problem> {
    let (tree, subject) = (&recording.tree, &recording.spelling);
    let name = subject.split(' ').next().unwrap_or_default();
    if never_ends {
        let tasks = vec![predict(subject, Forecast::Depth)?, predict(subject, Forecast::Next)?];
        // Its own trace would end with the diagnosis, so the worked example is a recursion that stops.
        let stops = ["examples countdown --function", "trace countdown 1 --explain"];
        return Ok(Plan { worked: stops.map(String::from).into(), tasks });
    }
    let rows_at = |depth| Folded::new(Cursor::at_step(tree, 1), Some(depth)).rows_left();
    let depth = (3..=tree.max_depth())
        .take_while(|&depth| rows_at(depth) <= TRACE_ROWS)
        .last()
        .unwrap_or(2);
    let has_repeats = Census::of(tree).distinct_calls() < tree.size().calls;
    let tasks = match tree.size().prints {
        0 => vec![
            blanks(&format!("trace {subject} --depth {depth}"), Hidden::Results, Hide::Last(3))?,
            match has_repeats && tree.size().calls <= TREE_CALLS {
                true => blanks(&format!("tree {subject}"), Hidden::Repeats, Hide::Any(4))?,
                false => predict(subject, Forecast::Depth)?,
            },
        ],
        prints => vec![
            blanks(&format!("trace {subject} --limit {TRACE_ROWS}"), Hidden::Steps, Hide::Any(3))?,
            predict(
                subject,
                if prints <= MOST_PRINTED_LINES { Forecast::Output } else { Forecast::Next },
            )?,
        ],
    };
    // It must not be the subject itself.
    let mut smaller = worked.into_iter().map(|numbers| format!("{name} {numbers}"));
    let worked = smaller.find(|other| other != subject).unwrap_or_default();
    Ok(Plan { worked: vec![format!("trace {worked} --explain")], tasks })
}
