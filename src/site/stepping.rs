//! The viewer's requests. Each moment is worked out when it is asked for, so a run may have any size.

use std::rc::Rc;

use clap::{CommandFactory, FromArgMatches, Parser};
use itertools::Itertools;
use serde_json::{Value, json};

use super::typed::{PROGRAM, save};
use super::{IS_WHOLE, Request, Site, out_of_turn};
use crate::examples::Example;
use crate::probe;
use crate::recording::{Code, Recording, StackVersion};
use crate::request::{SubjectArgs, allow_negative_numbers};
use crate::text::{Problem, problem, tr};
use crate::tree::{Cursor, Direction, Folded, Moment};
use crate::view::{self, Start, lines};
use crate::web::{ShownRun, part, scene};

/// A longer run has its tree drawn only around the present step, for so many steps either way.
const MOST_STEPS_WHOLE: u128 = 3000;
const REACH: u128 = 200;
const SAMPLES: u128 = 16;

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Typed {
    #[command(flatten)]
    subject: SubjectArgs,
}

impl Site {
    pub(super) fn open_example(&mut self, request: Request) -> Result<Value, Problem> {
        let text = request.text("subject");
        let matches = shlex::split(text).and_then(|words| {
            Typed::command().mut_args(allow_negative_numbers).try_get_matches_from(words).ok()
        });
        let typed = matches.and_then(|matches| Typed::from_arg_matches(&matches).ok());
        let mut subject = typed.ok_or_else(|| problem!("site-not-numbers", text = text))?.subject;
        subject.records_lines = true;
        let recording = subject.record("debug", None)?;
        if recording.tree.size().steps == 0 {
            return Err(problem!("no-discs"));
        }
        Ok(opened(
            self.example.insert(ShownRun::new(recording.clone(), ready_stack_version(&recording))),
        ))
    }

    /// A stack version is made only when it is asked for: a learner's takes another run.
    pub(super) fn make_loop(&mut self, request: Request) -> Result<Value, Problem> {
        let slot = if request.is("isOwn") { &mut self.own } else { &mut self.example };
        let shown = slot.as_ref().ok_or_else(out_of_turn)?;
        let (recording, first_fault) = (shown.recording.clone(), shown.first_fault.clone());
        let converted = match Example::of(&recording) {
            Some(example) => example.stack_version()?,
            None if IS_WHOLE && let Some(run) = recording.run() => {
                save(PROGRAM, &run.source.text)?;
                probe::stack_version(&recording, None)?
            }
            None => return Err(out_of_turn()),
        };
        let shown = slot.insert(ShownRun::new(recording, Ok(Rc::new(converted))));
        // One that was the browser's has been taken out.
        shown.first_fault = first_fault;
        Ok(opened(shown))
    }

    /// The one `at` a step, a line or a move, or the one beside that; null past an end.
    pub(super) fn moment(&self, request: Request) -> Result<Value, Problem> {
        let run = self.shown(request)?;
        let mut moment = find(&run.recording, request.text("at"))?;
        let direction = match request.0["direction"].as_i64() {
            Some(1) => Some(Direction::Forward),
            Some(-1) => Some(Direction::Back),
            _ => None,
        };
        let is_there = match direction {
            Some(direction) if request.is("byLine") => moment.advance(direction),
            Some(direction) => moment.search(direction, false, |_| true, None),
            None => true,
        };
        let described = is_there.then(|| {
            let mut described = run.moment(&moment, &moment);
            described["choices"] =
                if moment.number().0 > 0 { run.choices_after(moment.cursor()) } else { json!([]) };
            described
        });
        Ok(described.into())
    }

    /// With the steps for which it serves.
    pub(super) fn part(&self, request: Request) -> Result<Value, Problem> {
        let recording = &self.shown(request)?.recording;
        let (step, steps) =
            (request.text("step").parse::<u128>().unwrap_or(1), recording.tree.size().steps);
        let reach = if steps <= MOST_STEPS_WHOLE { steps } else { REACH };
        let (first, last) =
            (step.saturating_sub(reach).max(1), step.saturating_add(reach).min(steps));
        let rows = Folded::new(Cursor::at_step(&recording.tree, first), None)
            .take((last - first + 1) as usize)
            .collect_vec();
        let margin = REACH / 4;
        Ok(json!({
            "part": part(recording, &rows),
            "first": if first == 1 { 0 } else { first + margin }.to_string(),
            "last": if last == steps { last } else { last - margin }.to_string(),
        }))
    }

    fn shown(&self, request: Request) -> Result<&ShownRun, Problem> {
        if request.is("isOwn") { &self.own } else { &self.example }.as_ref().ok_or_else(out_of_turn)
    }
}

/// Hanoi has its own. For any other there is none yet, and no reason to give.
pub(super) fn ready_stack_version(recording: &Recording) -> Result<Rc<dyn StackVersion>, Problem> {
    recording.stack_version.clone().ok_or(Problem(String::new()))
}

/// An `OpenedRun`. It has at least one step.
pub(super) fn opened(run: &ShownRun) -> Value {
    let (recording, steps) = (&*run.recording, run.recording.tree.size().steps);
    let samples = (0..=SAMPLES).map(|nth| (steps / SAMPLES * nth + nth).clamp(1, steps)).dedup();
    let scenes = samples.filter_map(|step| {
        let moment = Moment::from(Cursor::at_step(&recording.tree, step)?);
        view::scene::any(recording, &moment, moment.depth(), false).map(scene)
    });
    let (title, notes) =
        (tr!("page-title", subject = recording.title), lines::limit_note(recording));
    json!({
        "run": run.describe(&title, Code::default(), notes.as_slice()),
        "steps": steps.to_string(),
        "sampleScenes": scenes.collect_vec(),
        "hasLoop": run.stack_version.is_ok(),
    })
}

/// What `--step` takes, or `move` and what `--move` takes.
fn find<'r>(recording: &'r Recording, text: &str) -> Result<Moment<'r>, Problem> {
    let text = text.trim();
    let lines_before = recording.tree.root().lines_before(0).len();
    let early = text.strip_prefix("0.").and_then(|line| line.parse().ok());
    if let Some(line) = early.filter(|line| (1..=lines_before).contains(line)) {
        let mut moment = Start::Step("1").find_moment(recording)?;
        (line..=lines_before).for_each(|_| _ = moment.advance(Direction::Back));
        return Ok(moment);
    }
    let of_a_move = ["move", "이동"].iter().find_map(|word| text.strip_prefix(word));
    of_a_move.map_or(Start::Step(text), |number| Start::Move(number.trim())).find_moment(recording)
}
