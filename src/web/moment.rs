//! All that the viewer shows of one step or line.

use itertools::Itertools;
use serde_json::{Value, json};

use super::calls::{named, without_grids};
use super::run::{Listings, ShownRun};
use super::scene::scene;
use super::words::{css_class, lines};
use crate::debugger::pane_lines::Line;
use crate::debugger::snapshot::Snapshot;
use crate::exercise::{Choice, choices_for};
use crate::recording::Listing;
use crate::render::Tone;
use crate::sorting::InOrder;
use crate::text::{grouped, printable, tr};
use crate::tree::{Cursor, Event, Moment};
use crate::view::lines::number_of;
use crate::view::parts;

/// A deeper stack shows its outermost frame and its innermost ones.
const MOST_FRAMES: usize = 12;
const MOST_STEPS_WITH_TOTALS: u128 = 999_999_999;
/// In characters.
const VALUE_ROOM: usize = 40;

impl ShownRun {
    /// A `Moment`. For a folded call, `ending` is where it ends: it is told as it opens, and shown
    /// as it leaves things. Otherwise the two are one.
    pub fn moment<'r>(&'r self, moment: &Moment<'r>, ending: &Moment<'r>) -> Value {
        let recording = &*self.recording;
        let (now, then) = (Snapshot::at(recording, moment), Snapshot::at(recording, ending));
        let steps = now.cursor.number()..=then.cursor.number();
        let opened = match now.cursor.event() {
            Event::Call(call) if moment.line().is_none() => Some(call),
            _ => None,
        };
        let folded = opened.filter(|_| steps.start() < steps.end());
        let end =
            opened.filter(|_| folded.is_none()).map(|call| steps.start() + call.size().steps - 1);
        let progress = match folded {
            Some(_) => {
                tr!("page-folded-progress", first = grouped(*steps.start()), rest = progress(then))
            }
            None => progress(now),
        };
        let is_last = *steps.end() == recording.tree.size().steps;
        let fault = match recording.scene.as_ref().and_then(|scene| scene.first_illegal()) {
            Some((step, how)) if steps.contains(&step) => Some(tr!("debug-illegal", how = how)),
            illegal if is_last => self
                .first_fault
                .clone()
                .or(illegal.map(|(step, how)| tr!("page-illegal", step = step, how = how))),
            _ => None,
        };
        let why = moment.line().is_none().then(|| now.why());
        let detail = folded.map(|call| recording.narrator.summary(call)).or_else(|| now.shows());
        let frames = then.frames(MOST_FRAMES, |call| named(recording, call));
        json!({
            "number": number_of(moment),
            "step": ending.number().0.to_string(),
            "isLine": moment.line().is_some(),
            "end": end.map(|step| step.to_string()),
            "progress": progress,
            "event": printable(&opened.and_then(|call| without_grids(call, true)).unwrap_or_else(|| now.event())),
            "reason": why.as_ref().map(|why| printable(&why.text)),
            "tone": css_class(why.as_ref().map_or(Tone::Plain, |why| parts::tone(why.part))),
            "detail": printable(&detail.unwrap_or_default()),
            "fault": fault,
            "places": self.listings.iter().map(|listings| self.places(now, listings)).collect_vec(),
            "variables": variables(then),
            "stack": {"title": tr!("pane-call-stack", depth = ending.depth()), "lines": lines(frames)},
            "idea": idea(now),
            "generalIdea": general_idea(now),
            "scene": then.scene(false).map(scene),
            "loop": self.beside_the_loop(now, then),
        })
    }

    /// What may be guessed to follow the cursor's step. There are none after the last.
    pub fn choices_after(&self, cursor: &Cursor) -> Value {
        let mut next = cursor.clone();
        let choices = if next.forward() { choices_for(&self.recording, &next) } else { Vec::new() };
        let choice =
            |Choice { text, mistake }| json!({"text": printable(&text), "mistake": mistake});
        choices.into_iter().map(choice).collect()
    }

    fn places(&self, now: Snapshot, listings: &Listings) -> Value {
        let place = |listing: &Listing| json!({"line": now.line(listing, now.selected), "waiting": now.waiting_lines(listing)});
        let in_loop = self
            .stack_version
            .as_ref()
            .ok()
            .map(|version| version.line_at(now.cursor, listings.code));
        json!({
            "recursion": place(&listings.recursion),
            "paired": listings.paired.as_ref().map(place),
            "loop": in_loop.map(|line| json!({"line": line, "waiting": []})),
        })
    }

    fn beside_the_loop(&self, now: Snapshot, then: Snapshot) -> Option<Value> {
        let (recording, version) = (now.recording, self.stack_version.as_ref().ok()?);
        let state = version.state_at(now.cursor);
        let frames = Snapshot { is_brief: true, ..then }.frames(MOST_FRAMES, |call| {
            version.show_call(call).unwrap_or_else(|| named(recording, call))
        });
        Some(json!({
            "state": {"title": state.title, "lines": lines(state.lines.iter().map(|text| Line::new(text, Tone::Plain)))},
            "frames": lines(frames),
            "event": match now.cursor.event() {
                Event::Call(call) => version.show_call(call),
                _ => None,
            },
            // Only a subject's own scene has other names there.
            "scene": recording.scene.as_ref().and_then(|_| then.scene(true)).map(scene),
        }))
    }
}

/// A vast run's totals would take a line of their own, and its numbers cannot be read without commas.
fn progress(now: Snapshot) -> String {
    let (step, moves) = (now.moment.number(), now.cursor.so_far().moves);
    if now.recording.tree.size().steps <= MOST_STEPS_WITH_TOTALS {
        return now.progress();
    }
    let line = if step.1 > 0 { format!(".{}", step.1) } else { String::new() };
    tr!("page-vast-progress", step = grouped(step.0) + &line, moves = grouped(moves))
}

fn variables(now: Snapshot) -> Value {
    let changed = now.just_changed();
    let known = now.variables().into_iter().in_order_of(|known| {
        (now.is_outside(known), now.recording.tree.compound(&known.live.value).is_some())
    });
    known
        .map(|known| {
            let value = now.recording.tree.show(&known.live.value, VALUE_ROOM);
            let value = if known.is_current { value } else { tr!("debug-at-first", value = value) };
            json!({
                "name": printable(known.live.name),
                "value": printable(&value),
                "isChanged": changed.contains(&known.live.name),
                "isOutside": now.is_outside(&known),
            })
        })
        .collect()
}

fn idea(now: Snapshot) -> Value {
    let (title, points) = now.numbered_steps().unwrap_or_else(|| (tr!("pane-idea"), now.idea()));
    json!({"title": title, "lines": lines(points)})
}

/// The numbered steps without the values, which would give the next step away.
fn general_idea(now: Snapshot) -> Option<Value> {
    let names = now.recording.narrator.step_names();
    names.first()?;
    let points = now.idea().into_iter().zip(names).map(|(line, text)| Line { text, ..line });
    Some(json!({"title": tr!("pane-three-steps-general"), "lines": lines(points)}))
}
