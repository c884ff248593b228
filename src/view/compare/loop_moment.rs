//! Which moment of a learner's loop shows best why a line of its output is wrong.

use itertools::Itertools;

use crate::recording::Recording;
use crate::tree::{Call, Cursor, Event, Scope, Site};

/// Of the calls that both programs make, only so many are compared.
const MOST_CALLS: usize = 200;

pub struct LoopMoment<'r> {
    pub scope: Scope<'r>,
    pub site: Site,
    /// The one that the loop is in, if it is in one.
    pub function: Option<&'r str>,
    /// Set if this is the end of a call, and not the print itself.
    pub ended: Option<Call<'r>>,
}

impl<'r> LoopMoment<'r> {
    /// `step` printed the line. Without one, the output stops short.
    pub fn of(recursion: &Recording, own: &'r Recording, step: Option<u128>) -> Option<Self> {
        let cursor = Cursor::at_step(&own.tree, step.unwrap_or(own.tree.size().steps))?;
        let (slot, is_a_print) = (cursor.step().slot, matches!(cursor.event(), Event::Print(_)));
        let is_outermost = |call: Call| call.is_root() || call.frame().function == "main";
        let at_the_print = cursor.step().scope().map(|scope| {
            let function = (!is_outermost(slot.owner)).then(|| slot.owner.frame().function);
            Self { scope, site: slot.site(), function, ended: None }
        });
        if is_a_print && !is_outermost(slot.owner) {
            return at_the_print.filter(Self::has_variables);
        }
        // What is printed outside the loop's function came from a call of it, but which one is
        // known only if there is just one, or if the recursion gave something else for one.
        let callers = [own.tree.root()]
            .into_iter()
            .chain(own.tree.root().callees().filter(|call| is_outermost(*call)));
        let has_a_loop = |call: &Call| {
            let mut lines =
                (0..=call.slot_count()).flat_map(|slot| call.lines_before(slot)).take(1000);
            !is_outermost(*call) && !lines.by_ref().map(|line| line.site().line()).all_unique()
        };
        let only_call = || {
            callers.flat_map(Call::callees).take(MOST_CALLS).filter(has_a_loop).exactly_one().ok()
        };
        let call = first_other_result(recursion, own).map(|(_, call)| call).or_else(only_call);
        let at_its_end = call.and_then(|call| {
            let (scope, function) = (call.closing_scope()?, Some(call.frame().function));
            Some(Self { scope, site: call.ending_site(), function, ended: Some(call) })
        });
        at_its_end.filter(Self::has_variables).or(at_the_print.filter(Self::has_variables))
    }

    fn has_variables(&self) -> bool {
        !self.scope.variables().is_empty()
    }
}

/// The first outermost call of the recursion that the loop's program makes too, with another result.
pub fn first_other_result<'a, 'b>(
    recursion: &'a Recording,
    own: &'b Recording,
) -> Option<(Call<'a>, Call<'b>)> {
    let top = own.tree.root().callees();
    let calls = top.flat_map(|call| {
        [call].into_iter().chain(call.callees().filter(move |_| call.frame().function == "main"))
    });
    let mut calls = calls.take(MOST_CALLS);
    let result = |call: Call| {
        call.ending()
            .value()
            .filter(|value| value.is_whole())
            .map(|value| call.tree().spell(value).into_owned())
    };
    recursion.tree.root().callees().take(MOST_CALLS).find_map(|right| {
        let spelled = recursion.spell_frame(right);
        let call = calls.find(|call| own.spell_frame(*call) == spelled)?;
        (result(right)? != result(call)?).then_some((right, call))
    })
}
