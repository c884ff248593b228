//! What the probe is told before each statement: its line, and what it may do.

use rustc_hash::FxHashMap;

use super::effects::reads;
use super::flow::Flow;
use super::{Kind, Memo, Studied, Syntax};

// The runtimes have the same numbers.
const PRINTS: u32 = 1;
const READS: u32 = 2;
/// It has an effect from its start on.
const CHANGES: u32 = 4;
/// It has one only once its value is there, so `memo[n] = f(n)` is still seen not to shrink.
const ASSIGNS: u32 = 8;
const RETURNS: u32 = 16;
/// It returns an entry of a table of results.
const LOOKS_UP: u32 = 32;
const STORES: u32 = 64;
/// A branch begins that looks like a base case, but does not end the call.
const PASSES: u32 = 128;
/// The function's last line is reached.
pub const ENDS: u32 = 256;
/// From here on, only this statement can have stopped the call. Its number, or 0, is above the flags.
const DECIDES: u32 = 512;
const DECIDER_SHIFT: u32 = 10;

/// Outer ones come first.
pub enum Mark<'p> {
    Before {
        statement: Syntax<'p>,
        line: usize,
        flags: u32,
    },
    /// A loop's test runs again after the statements inside the loop.
    InTest {
        test: Syntax<'p>,
        flags: u32,
    },
    /// A call in a statement of several lines. It is written twice, as in `(from(7) ? f(n) : f(n))`,
    /// which keeps its type. Java has no comma, and gcc moves the left side of one out of a sum.
    Site {
        call: Syntax<'p>,
    },
}

impl<'p> Studied<'_, 'p> {
    pub fn marks(self, is_traced: impl Fn(usize) -> bool + Copy) -> Vec<Mark<'p>> {
        let (flow, memo, mut marks) = (Flow::of(self), Memo::of(self), Vec::new());
        let deciders: FxHashMap<_, _> =
            flow.stops(&memo).into_iter().map(|(stop, number)| (stop.statement, number)).collect();
        for statement in self.statements() {
            let passed = statement.parent().filter(|choice| {
                statement.is_field("consequence") && flow.open_ended.contains(choice)
            });
            if let Some(choice) = passed {
                marks.push(Mark::Before { statement, line: choice.line(), flags: PASSES });
            }
            if statement.is_mere_frame() {
                continue;
            }
            let flags = self.flags(statement, &memo, is_traced);
            let decider = deciders.get(&statement).or(flow.undecided.get(&statement).map(|_| &0));
            let decides = decider.map_or(0, |number| DECIDES | number << DECIDER_SHIFT);
            // In `({…})` or a `switch` with a value, the statement around it is still at work.
            let around = statement.ancestors().take_while(|outer| *outer != self.body);
            let around = around.filter(|outer| {
                outer.is_statement() && outer.head().any(|part| part.contains(statement))
            });
            let inherited = around.fold(0, |all, outer| all | self.flags(outer, &memo, is_traced));
            let all = flags | decides | inherited & (PRINTS | ASSIGNS);
            marks.push(Mark::Before { statement, line: statement.line(), flags: all });
            let calls = statement.head().flat_map(Syntax::direct_nodes);
            let calls = calls.filter(|&node| self.has_targets(node));
            if let Some(test) = statement.condition().filter(|_| statement.kind() == Kind::Loop)
                && (flags != 0 || calls.clone().next().is_some())
                && !test.is_statement()
            {
                marks.push(Mark::InTest { test, flags });
            }
            if calls.clone().any(|call| call.line() != statement.line()) {
                marks.extend(
                    calls.filter(|&call| can_be_repeated(call)).map(|call| Mark::Site { call }),
                );
            }
        }
        marks
    }

    fn flags(
        self,
        statement: Syntax<'p>,
        memo: &Memo<'p>,
        is_traced: impl Fn(usize) -> bool + Copy,
    ) -> u32 {
        let whole = statement.operand().filter(|operand| operand.kind() == Kind::Assignment);
        let flags_of = |node: Syntax<'p>| {
            let effect = if Some(node) == whole { ASSIGNS } else { CHANGES };
            flag(effect, self.may_change(node))
                | flag(PRINTS, self.may_print(node, is_traced))
                | flag(READS, reads(node))
                | flag(STORES, memo.stores.contains(&node))
        };
        let nodes = statement.head().flat_map(Syntax::own_nodes);
        nodes.map(flags_of).fold(0, |all, flags| all | flags)
            | flag(RETURNS, statement.kind() == Kind::Return)
            | flag(LOOKS_UP, memo.returns.contains(&statement))
    }
}

fn can_be_repeated(call: Syntax) -> bool {
    let has_code =
        |node: Syntax| node.is_statement() || matches!(node.kind(), Kind::Lambda | Kind::Class);
    call.line() == call.last_line() && !call.descendants().any(has_code)
}

fn flag(bit: u32, is_set: bool) -> u32 {
    if is_set { bit } else { 0 }
}
