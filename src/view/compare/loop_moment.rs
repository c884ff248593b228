//! Which moment of a learner's loop shows best why a line of its output is wrong.

use std::iter::zip;

use itertools::{Either, Itertools};

use super::difference::Difference;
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
    /// Whether the line was printed in pieces, and this is only some time after the last of them.
    pub is_late: bool,
}

impl<'r> LoopMoment<'r> {
    /// Without a line of the loop's that differs, it is at the end of the run.
    pub fn of(
        recursion: &Recording,
        own: &'r Recording,
        difference: Option<&Difference>,
    ) -> Option<Self> {
        let step = difference.and_then(|difference| Some(difference.found.as_ref()?.step));
        let cursor = Cursor::at_step(&own.tree, step.unwrap_or(own.tree.size().steps))?;
        let (slot, is_a_print) = (cursor.step().slot, matches!(cursor.event(), Event::Print(_)));
        let lines = slot
            .owner
            .lines_before(slot.index)
            .filter(|line| is_a_print && line.site() == slot.site());
        let prints = lines.collect_vec();
        let wrong_piece = difference.and_then(|at| wrong_piece(cursor.event(), prints.len(), at));
        let scope = wrong_piece.and_then(|place| prints.get(place)).map(|line| line.scope_after());
        let is_late = scope.is_none() && prints.len() > 1;
        let at_the_print = scope.or(cursor.step().scope()).map(|scope| {
            let function = (!is_outermost(slot.owner)).then(|| slot.owner.frame().function);
            Self { scope, site: slot.site(), function, ended: None, is_late }
        });
        if is_a_print && !is_outermost(slot.owner) {
            return at_the_print.filter(Self::has_variables);
        }
        // What is printed outside the loop's function came from a call of it, but which one is
        // known only if there is just one, or if the recursion gave something else for one.
        let has_a_loop =
            |call: &Call| !call.lines().take(1000).map(|line| line.site().line()).all_unique();
        let only_call = || first_calls(own).filter(has_a_loop).exactly_one().ok();
        let call = first_other_result(recursion, own).map(|(_, call)| call).or_else(only_call);
        let at_its_end = call.and_then(|call| {
            let (scope, function) = (call.closing_scope()?, Some(call.frame().function));
            Some(Self {
                scope,
                site: call.ending_site(),
                function,
                ended: Some(call),
                is_late: false,
            })
        });
        at_its_end.filter(Self::has_variables).or(at_the_print.filter(Self::has_variables))
    }

    fn has_variables(&self) -> bool {
        !self.scope.variables().is_empty()
    }
}

fn is_outermost(call: Call) -> bool {
    call.is_root() || call.frame().function == "main"
}

/// Those that the program makes itself, or its `main` does.
fn first_calls(own: &Recording) -> impl Iterator<Item = Call<'_>> {
    let calls = own.tree.root().callees().flat_map(|call| match is_outermost(call) {
        true => Either::Left(call.callees()),
        false => Either::Right([call].into_iter()),
    });
    calls.take(MOST_CALLS)
}

/// What a loop prints on one line is one step. If its print ran once for each word, or for each
/// letter, the one that differs tells which time it was.
fn wrong_piece(event: Event, times: usize, difference: &Difference) -> Option<usize> {
    let (Event::Print(print), Some(found)) = (event, &difference.found) else { return None };
    let start = found.text.rfind(print.text.trim_end())?;
    let (own, right) = (print.text, difference.expected.as_ref()?.text.get(start..)?);
    match times {
        _ if times == own.split_whitespace().count() => Some(
            zip(own.split_whitespace(), right.split_whitespace())
                .take_while(|(a, b)| a == b)
                .count(),
        ),
        _ if times == own.chars().count() => {
            Some(zip(own.chars(), right.chars()).take_while(|(a, b)| a == b).count())
        }
        _ => None,
    }
}

/// The first outermost call of the recursion that the loop's program makes too, with another result.
pub fn first_other_result<'a, 'b>(
    recursion: &'a Recording,
    own: &'b Recording,
) -> Option<(Call<'a>, Call<'b>)> {
    let mut calls = first_calls(own);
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
