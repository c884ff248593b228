//! Putting into words what the trace of a failing case shows.

use itertools::Itertools;

use super::answer::Difference;
use super::cases::{Case, Given};
use super::comparable::Comparable;
use super::culprit::Culprit;
use super::judge::Judge;
use super::mistake::Mistake;
use super::output::LineDifference;
use super::parting::Parting;
use super::printer::who_printed;
use super::report::{Explanation, NamedCulprit};
use super::wording::sentences;
use crate::diagnose::{Finding, unreachable_lines};
use crate::recording::{Detail, Input, Recording};
use crate::text::{quoted, tr};
use crate::tree::{Call, Cursor, LiveCall, ROW_ROOM};
use crate::view::call_lines::{
    CallLines, Remarks, hidden_helpers, memo_hint, memo_key_hint, names_of_hidden_helpers,
};
use crate::view::lines::clipped;

/// The learner's trace of one case.
#[derive(Clone, Copy)]
pub struct Explainer<'r> {
    pub recording: &'r Recording,
    pub case: &'r Case,
}

impl Explainer<'_> {
    pub fn culprit(self, culprit: &Culprit, mistake: Mistake, judge: &Judge) -> Explanation {
        let Culprit { live, difference, stray_call, .. } = culprit;
        let (recording, call) = (self.recording, live.call);
        let pair = judge.runs.of_own(call);
        let is_the_case = pair
            .is_some_and(|pair| pair.is_asked_for && pair.own.first.call.id == call.id)
            && self.case.is_one_call();
        let lead = [
            match is_the_case {
                true => tr!("culprit-is-the-case"),
                false => sentences([
                    tr!("culprit-is", step = live.first_step()),
                    difference.in_words(&self.named(call)),
                ]),
            },
            match stray_call {
                Some(stray) => tr!("culprit-stray-call", call = self.named(*stray)),
                None if let Some(names) = unmatched_callees(call, judge) => {
                    tr!("culprit-or-helpers", names = names)
                }
                None if mistake == Mistake::Fraction => tr!("culprit-passes-a-fraction"),
                None if let Some(names) = names_of_hidden_helpers(recording, call) => {
                    tr!("culprit-or-hidden-helpers", names = names)
                }
                None if judge.runs.own_among(live.callees()).is_empty() => {
                    tr!("culprit-no-callees")
                }
                None => tr!("culprit-callees-right"),
            },
        ];
        let has_a_point = |callee: Call| {
            mistake == Mistake::Fraction && judge.brings_in(call, callee, Comparable::has_reals)
        };
        let callee = |callee: Call| match stray_call {
            Some(stray) if stray.id == callee.id => Some(tr!("culprit-remark-stray")),
            Some(_) => None,
            None if is_unlike_the_cases(judge, call, callee) || has_a_point(callee) => {
                Some(tr!("culprit-remark-odd"))
            }
            None => judge.runs.of_own(callee).map(|_| tr!("culprit-remark-right")),
        };
        let last = match difference {
            Difference::Value { name: None, expected, .. } | Difference::Error { expected, .. }
                if !expected.is_null() =>
            {
                tr!("culprit-remark-expected", value = clipped(&expected.shown, ROW_ROOM / 2))
            }
            _ => String::new(),
        };

        let hint = [
            Some(match difference {
                Difference::Error { .. } if stray_call.is_none() => tr!("culprit-error-hint"),
                _ if mistake == Mistake::NoResult
                    && let Some(why) = recording.run().and_then(unreachable_lines) =>
                {
                    why
                }
                _ if mistake == Mistake::Table => memo_hint(recording, call),
                _ => tr!(&format!("mistake-{}", mistake.code())),
            }),
            (self.doubt_of_its_arguments(culprit, judge).filter(|_| mistake != Mistake::Table))
                .or_else(|| {
                    pair.filter(|pair| !pair.is_asked_for).map(|_| tr!("culprit-by-counterpart"))
                }),
            hidden_helpers(recording, call),
        ];
        let [got, expected] = difference.spelled();
        Explanation {
            culprit: Some(NamedCulprit {
                step: live.first_step(),
                call: recording.spell_frame(call),
                got,
                expected,
            }),
            lead: sentences(lead),
            lines: Some(CallLines::of(
                recording,
                *live,
                Remarks { callee: &callee, last, up_to: None },
            )),
            hint: hint.into_iter().flatten().join(" "),
            next_steps: self.debug_at(live.first_step()),
        }
    }

    /// For a wrong call that makes calls which nothing can judge.
    pub fn narrowed(
        self,
        Culprit { live, difference, .. }: &Culprit,
        judge: &Judge,
    ) -> Explanation {
        let callee = |callee: Call| {
            Some(tr!(if judge.runs.of_own(callee).is_some() {
                "culprit-remark-right"
            } else {
                "culprit-remark-unmatched"
            }))
        };
        let remarks = Remarks { callee: &callee, last: tr!("hunt-remark-wrong"), up_to: None };
        let lead = [
            tr!("narrowed-to", step = live.first_step()),
            difference.in_words(&self.named(live.call)),
            tr!(
                "culprit-or-helpers",
                names = unmatched_callees(live.call, judge).unwrap_or_default()
            ),
        ];
        Explanation {
            lead: sentences(lead),
            lines: Some(CallLines::of(self.recording, *live, remarks)),
            next_steps: self.hunt_or_debug_at(live.first_step()),
            ..Explanation::default()
        }
    }

    /// Outside what the exercise means, the reference's answer is only an accident.
    fn doubt_of_its_arguments(self, culprit: &Culprit, judge: &Judge) -> Option<String> {
        let (call, caller) =
            (culprit.live.call, Some(culprit.live.made_at.owner).filter(|owner| !owner.is_root())?);
        let id = match judge.runs.of_own(call)?.right.function.is_recursive {
            true => culprit.counterpart.is_none().then_some("culprit-never-made"),
            false => is_unlike_the_cases(judge, caller, call).then_some("culprit-odd-argument"),
        };
        Some(tr!(id?, caller = self.named(caller)))
    }

    /// For a parting that names no culprit.
    pub fn parting(self, parting: &Parting, right_run: &Recording) -> Explanation {
        let (live, step, what) = match parting {
            Parting::Culprit(culprit) => (
                Some(culprit.live),
                culprit.live.last_step(),
                self.other_ending(culprit.live, &culprit.difference),
            ),
            Parting::Ending { live, difference } => {
                (Some(*live), live.last_step(), self.other_ending(*live, difference))
            }
            Parting::Calls { caller, own, right, outcome } => {
                let who =
                    caller.map_or(tr!("parting-the-program"), |caller| self.named(caller.call));
                let theirs = right.map(|call| right_run.show_call(call, Detail::Within(ROW_ROOM)));
                // The names of the reference's parameters are part of its code.
                let ours =
                    own.map(|own| self.recording.show_call(own.call, Detail::Within(ROW_ROOM)));
                let what = match (ours, theirs) {
                    (Some(own), Some(right)) => {
                        tr!("parting-other-call", who = who, own = own, right = right)
                    }
                    (Some(own), None) => tr!("parting-extra-call", who = who, own = own),
                    (None, right) => {
                        tr!("parting-missing-call", who = who, right = right.unwrap_or_default())
                    }
                };
                let end =
                    caller.map_or(self.recording.tree.size().steps, |caller| caller.last_step());
                let outcome = caller.zip(outcome.as_ref()).map(|(live, difference)| {
                    tr!("parting-outcome", what = self.other_ending(live, difference))
                });
                (
                    *caller,
                    own.map_or(end, |own| own.first_step()),
                    sentences([what].into_iter().chain(outcome)),
                )
            }
        };
        let remarks = Remarks { callee: &|_| None, last: tr!("parting-remark"), up_to: Some(step) };
        Explanation {
            lead: tr!("parting-at", step = step, what = what),
            lines: live.map(|live| CallLines::of(self.recording, live, remarks)),
            hint: tr!("parting-hint"),
            next_steps: self.hunt_or_debug_at(step),
            ..Explanation::default()
        }
    }

    /// `why` says what keeps a culprit from being named.
    pub fn without_culprit(self, why: String, line: Option<&LineDifference>) -> Explanation {
        let (printer, step) = line.and_then(|line| who_printed(self.recording, line)).unzip();
        let has_recursed = self.recording.run().is_some_and(|run| run.facts.has_recursed());
        let hunt = has_recursed.then(|| self.hunt()).flatten();
        // At a print outside the recursion there is nothing left to see.
        let is_in_a_call = |step: &u128| {
            Cursor::at_step(&self.recording.tree, *step).is_some_and(|cursor| cursor.depth() > 0)
        };
        let debug =
            (self.recording.tree.max_depth() > 0).then(|| match step.filter(is_in_a_call) {
                Some(step) => self.debug_at(step),
                None => self.debug_with("marking-debug-from-the-start", ""),
            });
        Explanation {
            lead: printer.into_iter().chain([why]).filter(|text| !text.is_empty()).join("\n"),
            hint: memo_key_hint(self.recording).unwrap_or_default(),
            next_steps: hunt.into_iter().chain(debug).join("\n"),
            ..Explanation::default()
        }
    }

    /// For a finding of the tracer's, which says the rest.
    pub fn at(self, finding: &Finding) -> Explanation {
        let step = finding.step.filter(|_| !finding.hint.contains("recursee debug"));
        let next_steps = step.map(|step| self.debug_at(step)).unwrap_or_default();
        Explanation { next_steps, ..Explanation::default() }
    }

    pub fn missed_stop(self, caller: LiveCall, callee: LiveCall) -> Explanation {
        let up_to = Some(callee.first_step());
        let remarks = Remarks { callee: &|_| None, last: tr!("parting-remark"), up_to };
        Explanation {
            lead: tr!(
                "parting-missed-stop",
                who = self.named(caller.call),
                own = self.named(callee.call)
            ),
            lines: Some(CallLines::of(self.recording, caller, remarks)),
            next_steps: self.debug_at(caller.first_step()),
            ..Explanation::default()
        }
    }

    /// For a run that had to be stopped, and whose cause the tracer has not found.
    pub fn stopped(self) -> Explanation {
        let tree = &self.recording.tree;
        let stack = Cursor::at_step(tree, tree.size().steps).map(|last| last.stack());
        let innermost =
            stack.unwrap_or_default().into_iter().rfind(|live| live.call.is_cut_short());
        let Some(live) = innermost else { return Explanation::default() };
        let remarks = Remarks { callee: &|_| None, last: String::new(), up_to: None };
        Explanation {
            lead: tr!("marking-stopped-in", call = self.named(live.call)),
            lines: live.call.opening_scope().map(|_| CallLines::of(self.recording, live, remarks)),
            // Otherwise the debugger would open only after the usual wait.
            next_steps: self
                .debug_with("marking-debug", &format!(" --timeout 2 --step {}", live.first_step())),
            ..Explanation::default()
        }
    }

    fn hunt_or_debug_at(self, step: u128) -> String {
        self.hunt().into_iter().chain([self.debug_at(step)]).join("\n")
    }

    fn debug_at(self, step: u128) -> String {
        self.debug_with("marking-debug", &format!(" --step {step}"))
    }

    fn debug_with(self, lead: &str, options: &str) -> String {
        let input = match &self.case.given {
            Given::Input { file: Some(file), .. } if self.is_input_piped() => {
                format!(" < {}", quoted(&file.to_string_lossy()))
            }
            _ => String::new(),
        };
        format!("{}\n  recursee debug {}{options}{input}", tr!(lead), self.recording.spelling)
    }

    /// Its answers come from standard input, so the program's input must fit in the command.
    fn hunt(self) -> Option<String> {
        (!self.is_input_piped()).then(|| {
            format!("{}\n  recursee hunt {}", tr!("marking-hunt"), self.recording.spelling)
        })
    }

    fn is_input_piped(self) -> bool {
        self.recording.run().is_some_and(|run| matches!(run.invocation.input, Input::Piped(_)))
    }

    pub fn other_ending(self, live: LiveCall, difference: &Difference) -> String {
        let who = self.named(live.call);
        match difference {
            Difference::Value { name, got, expected, at } => {
                let (own, right) = (&got.shown, &expected.shown);
                let sentence = match name {
                    Some(name) => tr!(
                        "parting-other-variable",
                        who = who,
                        name = name,
                        own = own,
                        right = right
                    ),
                    None => tr!("parting-other-result", who = who, own = own, right = right),
                };
                sentences([sentence, got.whereabouts(expected, *at).unwrap_or_default()])
            }
            Difference::Output(_) => tr!("parting-other-output", who = who),
            Difference::Error { .. } => difference.in_words(&who),
        }
    }

    fn named(self, call: Call) -> String {
        self.recording.show_call(call, Detail::Named)
    }
}

/// The names of the functions that it calls and that the reference has no like one for.
fn unmatched_callees(call: Call, judge: &Judge) -> Option<String> {
    let unmatched = call.callees().filter(|callee| judge.runs.of_own(*callee).is_none());
    Some(unmatched.map(|callee| callee.frame().function).unique().join(", "))
        .filter(|names| !names.is_empty())
}

fn is_unlike_the_cases(judge: &Judge, caller: Call, callee: Call) -> bool {
    let oddities = [Comparable::is_negative, Comparable::is_a_fraction];
    judge.recorded(callee).is_none()
        && oddities.into_iter().any(|is_odd| judge.brings_in(caller, callee, is_odd))
}
