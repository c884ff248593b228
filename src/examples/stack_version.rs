//! An example's stack version. Its steps are worked out from the recording, so it needs no Python,
//! and any step of a huge run is found at once.

use itertools::Itertools;

use super::Example;
use crate::convert::{
    Check, Conversion, Converted, Extent, Loop, LoopStep, LoopSteps, Op, Place, PushedFrame,
    Version, Wishes, convert,
};
use crate::recording::{Code, Listing, Program};
use crate::syntax::Grammar;
use crate::text::{Problem, problem};
use crate::tree::{Call, Cursor, Ending, Event, Site, Slot, Value};

/// In the terms of the Python listing, whose variables are those of the recording.
struct WorkedOut {
    example: &'static Example,
    recursion: Listing,
    its_loop: Loop,
}

impl Program {
    /// In pseudocode, it is the Python version's loop in the pseudocode's program.
    pub fn converted(&self, code: Code, jumps_at_tails: bool) -> Result<Conversion, Problem> {
        let (written_in, grammar) =
            code.grammar().map_or((Code::Python, Grammar::Python), |grammar| (code, grammar));
        let source = self.listing(written_in);
        let wishes =
            Wishes { jumps_at_tails, is_pseudocode: code == Code::Pseudo, ..Wishes::default() };
        let mut conversion =
            convert(&source.text(), grammar, wishes).map_err(|_| problem!("convert-not-here"))?;
        if code == Code::Pseudo {
            conversion.move_into(&self.listing(code));
        }
        Ok(conversion)
    }
}

impl Example {
    pub fn stack_version(&'static self) -> Result<Converted, Problem> {
        let version = |code| {
            Ok(Version::new(code, self.program.listing(code), self.program.converted(code, false)?))
        };
        let versions: Vec<Version> =
            Code::ALL.into_iter().map(version).try_collect::<_, _, Problem>()?;
        let (recursion, its_loop) =
            (versions[0].recursion.clone(), versions[0].conversion.loops[0].clone());
        Ok(Converted {
            versions,
            steps: Box::new(WorkedOut { example: self, recursion, its_loop }),
            check: Check::None,
        })
    }
}

impl WorkedOut {
    /// The number of the call that is made there. On one line, the anchors are in the calls' order.
    fn call_at(&self, site: Site) -> usize {
        let line = self.recursion.line_of(site);
        let earlier =
            self.recursion.sites_on(line).iter().take_while(|other| **other != site).count();
        self.its_loop.calls.iter().take_while(|call| call.source_line < line).count() + earlier
    }

    fn frame(&self, waiting: Slot, extent: Extent) -> PushedFrame {
        let call = &self.its_loop.calls[self.call_at(waiting.site())];
        let value = |name: &str| {
            let argument = waiting
                .owner
                .frame()
                .args
                .into_iter()
                .find(|(parameter, _)| *parameter == name)
                .map(|(_, value)| value);
            let first_result = || waiting.owner.callees().next()?.ending().value();
            argument
                .or_else(|| (self.example.local)(waiting, name))
                .or_else(first_result)
                .unwrap_or(Value::Unset)
        };
        let saved =
            call.saved.iter().map(|name| extent.show(name, &value(name), waiting.owner.tree()));
        PushedFrame { sw: call.sw, saved: saved.collect() }
    }
}

impl LoopSteps for WorkedOut {
    fn at(&self, cursor: &Cursor, extent: Extent) -> Option<LoopStep> {
        let (slot, tree) = (cursor.step().slot, cursor.tree());
        let arguments = |call: Call| {
            call.frame()
                .args
                .iter()
                .map(|(name, value)| extent.show(name, value, tree))
                .collect_vec()
        };
        let result = |call: Call| {
            Some(extent.show(
                self.its_loop.functions[0].result.as_ref()?,
                &call.ending().value()?,
                tree,
            ))
        };
        let mut place = Place { in_loop: Some(0), ..Place::default() };
        let (op, variables) = match cursor.event() {
            // The loop has no limit to its depth, and would go on.
            Event::End(call) if matches!(call.ending(), Ending::Raised(_)) => return None,
            Event::Call(call) if slot.owner.is_root() => (Op::Start, arguments(call)),
            Event::End(call) if slot.owner.is_root() => (Op::Halt, Vec::from_iter(result(call))),
            Event::Call(call) => {
                place.call = self.call_at(slot.site());
                (Op::Push, arguments(call))
            }
            Event::End(call) => {
                let PushedFrame { sw, saved } = self.frame(slot, extent);
                (
                    Op::Pop,
                    [(self.its_loop.sw.clone(), sw.to_string())]
                        .into_iter()
                        .chain(saved)
                        .chain(result(call))
                        .collect(),
                )
            }
            Event::Print(_) | Event::Move(_) => {
                place.site = slot.site();
                (Op::Print, Vec::new())
            }
        };
        let height = cursor.depth_after().saturating_sub(1);
        let waiting = cursor.path().skip(1).take(height).skip(height.saturating_sub(extent.frames));
        let stack = waiting.map(|slot| self.frame(slot, extent)).collect();
        Some(LoopStep { op: Some(op), place, variables, height, stack, agrees: None })
    }
}
