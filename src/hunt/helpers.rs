//! Going on from a culprit into the helpers that its lines use.

use super::search::Hunt;
use crate::recording::Recording;
use crate::tree::{Cursor, Event, LiveCall};

/// `wider` is the same run as that of `users`, with all its functions shown. `None` if it has gone
/// another way, or if they call no helper.
pub fn among_helpers<'w>(users: &[LiveCall], wider: &'w Recording) -> Option<Hunt<'w>> {
    let users: Vec<_> = users.iter().map(|user| same_call(*user, wider)).collect::<Option<_>>()?;
    let is_a_helper = |live: &LiveCall| {
        wider.function_of(live.call).is_some_and(|function| !function.is_recursive)
    };
    let mut helpers = users.into_iter().flat_map(LiveCall::callees).filter(is_a_helper).peekable();
    helpers.peek()?;
    Some(Hunt::among(wider, helpers))
}

fn same_call<'w>(live: LiveCall, wider: &'w Recording) -> Option<LiveCall<'w>> {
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
    found.stack().pop().filter(|found| spelled(found) == spelled(&live))
}
