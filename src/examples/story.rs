//! The narrator of every example. It picks a message by where the step is, and offers it the
//! call's arguments and results.

use std::fmt::Display;

use crate::recording::{Idea, Narrator, Part, Reason, show_frame_briefly, summary};
use crate::text::{message, tr};
use crate::tree::{Call, Ending, Event, ROW_ROOM, Site, Slot, Step, Value};

pub struct Story {
    pub name: &'static str,
    pub function: String,
    pub detail: fn(Call) -> Option<String>,
}

const DEAD_END: Site = Site::Anchor("dead-end");

impl Story {
    fn tell(&self, moment: &str, site: Site, call: Call, waiting_at: Option<Slot>) -> String {
        let Site::Anchor(site) = site else { unreachable!("an example records only anchors") };
        let show = |value: Value| call.tree().show(&value, ROW_ROOM);
        let args = call.frame().args.into_iter();
        let mut facts: Vec<(&str, String)> = args.map(|(name, v)| (name, show(v))).collect();
        facts.extend(call.ending().value().map(|value| ("value", show(value))));
        facts.extend((self.detail)(call).map(|detail| ("detail", detail)));
        facts.push(("function", self.function.clone()));
        facts.push(("calls", call.callees().count().to_string()));
        facts.extend(waiting_at.map(|slot| ("nth", (slot.index + 1).to_string())));
        for (callee, names) in call.callees().zip([["call1", "result1"], ["call2", "result2"]]) {
            facts.push((names[0], show_frame_briefly(callee.frame(), call.tree())));
            facts.extend(callee.ending().value().map(|value| (names[1], show(value))));
        }
        let facts: Vec<_> =
            facts.iter().map(|(name, text)| (*name, text as &dyn Display)).collect();
        message(&format!("{}-{moment}-{site}", self.name), &facts)
    }
}

impl Narrator for Story {
    fn idea(&self) -> Idea {
        let sentence =
            |point: &str| tr!(&format!("{}-{point}", self.name), function = self.function);
        Idea {
            lead: sentence("idea"),
            points: vec![
                Part::BaseCase.because(tr!("case-base", text = sentence("idea-base"))),
                Part::Recursive.because(tr!("case-recursive", text = sentence("idea-recursive"))),
            ],
        }
    }

    fn why(&self, step: Step) -> Reason {
        let call = step.running();
        let (part, case) = match call.ending() {
            Ending::Cached(_) => (Part::Cached, "case-cached"),
            _ if self.is_dead_end(call) => (Part::DeadEnd, "case-dead-end"),
            Ending::Returned(_) if call.height() == 1 => (Part::BaseCase, "case-base"),
            _ => (Part::Recursive, "case-recursive"),
        };
        match step.event() {
            Event::Call(_) => {
                part.because(tr!(case, text = self.tell("enter", call.ending_site(), call, None)))
            }
            Event::End(_) => {
                let has_raised = matches!(call.ending(), Ending::Raised(_));
                let part = if has_raised { Part::Failure } else { part };
                part.because(self.tell("leave", call.ending_site(), call, None))
            }
            Event::Print(_) | Event::Move(_) => {
                part.because(self.tell("print", step.slot.site(), call, None))
            }
        }
    }

    fn is_base_case(&self, call: Call) -> bool {
        call.height() == 1
            && matches!(call.ending(), Ending::Returned(_))
            && !self.is_dead_end(call)
    }

    fn is_dead_end(&self, call: Call) -> bool {
        call.ending_site() == DEAD_END
    }

    fn summary(&self, call: Call) -> String {
        summary(call, false)
    }

    fn waiting(&self, slot: Slot) -> String {
        self.tell("wait", slot.site(), slot.owner, Some(slot))
    }
}
