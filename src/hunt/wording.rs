//! A hunt's questions and its end, in words and as rows.

use std::io;

use itertools::Itertools;

use super::questions::{Question, boards, effects, idle_tallies, result, state};
use super::search::Hunt;
use crate::diagnose::{Finding, Kind};
use crate::recording::{Code, Detail, Recording};
use crate::render::{Content, Data, Field, Gist, Page};
use crate::text::{first_of, grouped, printable, tr};
use crate::tree::{Call, Cursor, Ending, FoldedRow, LiveCall};
use crate::view::call_lines::{
    CallLines, Remarks, hidden_helpers, memo_hint, skipped_call, table_returned,
};
use crate::view::records;

/// In characters. A result must be seen whole to be judged.
const RESULT_ROOM: usize = 400;
const MOST_NAMED: usize = 3;

/// One question.
pub struct Posed<'h, 'r> {
    pub hunt: &'h Hunt<'r>,
    pub number: usize,
    pub place: usize,
    pub suspects: usize,
}

/// Where a hunt has got to.
pub struct Conclusion<'h, 'r> {
    pub hunt: &'h Hunt<'r>,
    /// The calls of the culprit's that the learner could not judge. `None` if they stopped early.
    pub unsure: Option<Vec<LiveCall<'r>>>,
    /// Whether the learner has been asked about the helpers too, and found them right.
    pub are_helpers_right: bool,
}

impl Content for Posed<'_, '_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        let Question { live, start, .. } = *self.hunt.question(self.place);
        let (recording, call) = (self.hunt.recording, live.call);
        let heading =
            tr!("hunt-question", number = self.number, count = grouped(self.suspects as u128));
        let (who, [before, after]) =
            (recording.show_call(call, Detail::Whole), state(recording, live, start));
        let effects = effects(recording, live).into_iter().chain(after).collect_vec();
        let opening = match result(live) {
            Some(value) => {
                tr!("hunt-gives", who = who, value = call.tree().show(&value, RESULT_ROOM))
            }
            None if effects.is_empty() => match idle_tallies(recording, call) {
                Some(names) => tr!("hunt-adds-nothing", who = who, names = names),
                None => tr!("hunt-does-nothing", who = who),
            },
            None => who,
        };
        let given = [opening].into_iter().chain(before).collect_vec();
        let boards = boards(call, &given.join("\n"));
        let lines = given
            .into_iter()
            .chain(boards)
            .chain(effects)
            .map(|line| format!("  {}\n", printable(&line)));
        page.verbatim(&format!("{heading}\n{}", String::from_iter(lines)))
    }

    fn data(&self) -> Option<Data<'_>> {
        let recording = self.hunt.recording;
        let returning =
            Cursor::at_step(&recording.tree, self.hunt.question(self.place).live.last_step())?;
        Some(Data::Object(records::step(recording, &FoldedRow::at(&returning))))
    }
}

impl<'r> Conclusion<'_, 'r> {
    pub fn has_a_suspect(&self) -> bool {
        self.hunt.suspect().is_some()
    }

    /// Only if it is proved, as far as the learner's answers are true.
    pub(super) fn culprit(&self) -> Option<LiveCall<'r>> {
        self.hunt.suspect().filter(|_| self.unsure.as_ref().is_some_and(Vec::is_empty))
    }

    fn statement(&self) -> String {
        let named = |live: &LiveCall| self.hunt.recording.show_call(live.call, Detail::Named);
        let unsure =
            self.unsure.as_ref().map(|calls| first_of(calls.iter().map(named), MOST_NAMED));
        match (self.hunt.suspect(), unsure) {
            (Some(live), None) => tr!("hunt-stopped-inside", call = named(&live)),
            _ if self.hunt.distinct_calls() == 0 => tr!("hunt-no-calls"),
            (None, None) => tr!("hunt-stopped"),
            (Some(live), Some(unsure)) if !unsure.is_empty() => {
                tr!("hunt-narrowed", call = named(&live), unsure = unsure)
            }
            (None, Some(unsure)) if !unsure.is_empty() => tr!("hunt-unsure", unsure = unsure),
            (Some(live), _) if matches!(live.call.ending(), Ending::Cached(_)) => {
                tr!("hunt-culprit-cached", call = named(&live))
            }
            (Some(live), _)
                if let Some((name, _)) = table_returned(self.hunt.recording, live.call) =>
            {
                tr!("hunt-culprit-table", call = named(&live), name = name)
            }
            (Some(live), _) if self.caller_of_a_base_case(live).is_some() => {
                tr!("hunt-culprit-or-caller", call = named(&live))
            }
            (Some(live), _) if live.call.height() == 1 => {
                tr!("hunt-culprit-alone", call = named(&live))
            }
            (Some(live), _) => tr!("hunt-culprit", call = named(&live)),
            (None, _) => tr!("hunt-all-right"),
        }
    }

    /// A call with arguments that it should never get is wrong too, to whoever is asked about it.
    pub(super) fn caller_of_a_base_case(&self, live: LiveCall<'r>) -> Option<Call<'r>> {
        let (caller, function) = (live.made_at.owner, self.hunt.recording.function_of(live.call));
        let is_a_base_case = live.call.height() == 1
            && !matches!(live.call.ending(), Ending::Cached(_))
            && !self.hunt.recording.narrator.is_dead_end(live.call)
            && function.is_some_and(|function| function.is_recursive);
        (is_a_base_case && !caller.is_root()).then_some(caller)
    }

    /// That of the culprit's lines, or else of the lines that let it be called.
    pub fn about_helpers(&self) -> Option<String> {
        let culprit = self.culprit().filter(|_| !self.are_helpers_right)?;
        let mut calls = [culprit.call].into_iter().chain(self.caller_of_a_base_case(culprit));
        calls.find_map(|call| hidden_helpers(self.hunt.recording, call))
    }

    fn next_step(&self, suspect: LiveCall) -> String {
        let (recording, step) = (self.hunt.recording, suspect.first_step());
        let (subject, arguments) = (&recording.spelling, recording.arguments());
        let debug = format!(
            "{}\n  recursee debug {subject} --step {step}{arguments}",
            tr!("marking-debug")
        );
        let again = self.about_helpers().map(|_| {
            format!(
                "{}\n  recursee hunt {subject} --all-functions{arguments}",
                tr!("hunt-the-helpers-too")
            )
        });
        again.into_iter().chain([debug]).join("\n")
    }

    fn hint(&self) -> String {
        let (recording, Some(live @ LiveCall { call, .. })) = (self.hunt.recording, self.culprit())
        else {
            return String::new();
        };
        let function = recording.function_of(call);
        let hint = match call.ending() {
            Ending::Cached(_) => memo_hint(recording, call),
            _ if let Some((name, line)) = table_returned(recording, call) => {
                tr!(
                    "hunt-table-store",
                    name = name,
                    line = recording.listing(Code::default()).place(line)
                )
            }
            _ if function.is_some_and(|function| function.cycle.is_none()) => {
                tr!("mistake-own-lines")
            }
            _ if recording.narrator.is_dead_end(call) => tr!("hunt-dead-end"),
            _ if let Some(caller) = self.caller_of_a_base_case(live) => {
                tr!("hunt-base-case-or-caller", caller = recording.show_call(caller, Detail::BRIEF))
            }
            _ if call.height() == 1 => tr!("mistake-base-case"),
            ending if ending.value().is_none() => tr!("mistake-own-work"),
            _ => [tr!("mistake-likely-combination")]
                .into_iter()
                .chain(skipped_call(recording, call))
                .join(" "),
        };
        [hint].into_iter().chain(self.about_helpers()).join(" ")
    }
}

impl Content for Conclusion<'_, '_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        let recording = self.hunt.recording;
        page.paragraph(&self.statement())?;
        let Some(live) = self.hunt.suspect() else { return Ok(()) };
        if let Some(unsure) = &self.unsure {
            let remark = |callee: Call| {
                let is_unsure = unsure.iter().any(|live| live.call.frame() == callee.frame());
                Some(tr!(if is_unsure { "hunt-remark-unsure" } else { "culprit-remark-right" }))
            };
            CallLines::of(
                recording,
                live,
                Remarks { callee: &remark, last: tr!("hunt-remark-wrong"), up_to: None },
            )
            .write(page)?;
        }
        page.advice(&self.hint())?;
        page.advice(&self.next_step(live))
    }

    fn gist(&self) -> Option<Gist> {
        Some(Gist { cause: self.statement(), next_step: self.next_step(self.hunt.suspect()?) })
    }

    fn data(&self) -> Option<Data<'_>> {
        let recording = self.hunt.recording;
        let Some(live) = self.hunt.suspect() else {
            return Some(Data::Object(vec![
                ("code", Field::Null),
                ("message", Field::text(self.statement())),
                ("culprit", Field::Null),
            ]));
        };
        let mut record = records::finding_fields(
            &finding(recording, live, self.statement()).hinting(self.hint()),
        );
        let culprit = |live: LiveCall| {
            let got = result(live).map(|value| recording.tree.spell(value).into());
            records::culprit(live.first_step(), recording.spell_frame(live.call), [got, None])
        };
        record.push(("culprit", self.culprit().map_or(Field::Null, culprit)));
        Some(Data::Object(record))
    }
}

fn finding(recording: &Recording, live: LiveCall, statement: String) -> Finding {
    let is_output = result(live).is_none() && live.call.size().prints > 0;
    let (kind, listing) = (
        if is_output { Kind::WRONG_OUTPUT } else { Kind::WRONG_RESULT },
        recording.listing(Code::default()),
    );
    let line = listing.line_of(live.call.ending_site());
    let finding = Finding {
        place: Some(listing.place(line)),
        step: Some(live.first_step()),
        ..Finding::fault(kind, statement)
    };
    finding.proved_by(recording, [&live])
}
