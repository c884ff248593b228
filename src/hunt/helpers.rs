//! Going on from a culprit into the helpers that its lines use.

use itertools::Itertools;

use super::search::Hunt;
use super::wording::Conclusion;
use crate::recording::Recording;
use crate::text::{is_among, names_in};
use crate::tree::{Cursor, Event, LiveCall};

/// Of the calls around a culprit, the outermost. A wrong choice is most often an early one.
const MOST_CALLERS: usize = 12;

/// The helpers that the culprit has called. If it may be a call that should never have been made, also
/// the test that each call around it made before going deeper.
///
/// `wider` is the same run with all its functions shown. `None` if it has gone another way.
pub fn among_helpers<'w>(conclusion: &Conclusion, wider: &'w Recording) -> Option<Hunt<'w>> {
    let culprit = conclusion.culprit()?;
    let stack = stack_at(culprit, wider)?;
    let is_a_helper = |live: &LiveCall| {
        wider.function_of(live.call).is_some_and(|function| !function.is_recursive)
    };
    let is_a_test = |live: &LiveCall| {
        let code = live.made_at.site().line().and_then(|line| wider.run()?.source.line(line));
        code.is_some_and(|code| names_in(code).any(|word| is_among("if elif while", word)))
    };
    let admitting = |(outer, inner): (&LiveCall<'w>, &LiveCall<'w>)| {
        outer.callees().take_while(|live| live.first_step() < inner.first_step()).last()
    };
    let callers =
        if conclusion.caller_of_a_base_case(culprit).is_some() { MOST_CALLERS } else { 0 };
    let tests = stack.iter().tuple_windows().take(callers).filter_map(admitting).filter(is_a_test);
    let helpers = tests.chain(stack.last()?.callees()).filter(is_a_helper).collect_vec();
    (!helpers.is_empty()).then(|| Hunt::among(wider, helpers.into_iter()))
}

/// With the same call on top.
fn stack_at<'w>(live: LiveCall, wider: &'w Recording) -> Option<Vec<LiveCall<'w>>> {
    let function = live.call.frame().function;
    let is_of_its_function = |cursor: &Cursor| matches!(cursor.event(), Event::Call(call) if call.frame().function == function);
    let steps = Cursor::at_step(live.call.tree(), 1)?.onwards();
    let earlier = steps.take_while(|cursor| cursor.number() < live.first_step());
    let earlier = earlier.filter(is_of_its_function).count();
    let found =
        Cursor::at_step(&wider.tree, 1)?.onwards().filter(is_of_its_function).nth(earlier)?;
    let spelled = |live: &LiveCall| {
        let values = live.call.frame().args.into_iter().map(|(_, value)| value);
        let values = values.chain(live.call.ending().value());
        Vec::from_iter(values.map(|value| live.call.tree().spell(value).into_owned()))
    };
    Some(found.stack()).filter(|stack| stack.last().map(spelled) == Some(spelled(&live)))
}
