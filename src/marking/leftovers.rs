//! A function that passes only because each case starts afresh: it gathers its answer in a global,
//! a default list or a memo that outlives the call.

use itertools::Itertools;

use super::cases::{Case, Given};
use super::comparable::Likeness;
use super::running::Program;
use super::task::Task;
use crate::text::{shortened, tr};

const GATHERING: [&str; 10] =
    ["global ", "+=", "|=", "]=", "] =", ".append(", ".extend(", ".add(", ".insert(", ".update("];
const MOST_EARLIER_CALLS: usize = 8;

/// If the last case gives another result once it, and some of the others, have run before it.
pub fn note_on_later_calls(task: &Task, program: &Program) -> Option<String> {
    let (cases, source) = (&task.cases, program.source);
    let last = cases.len().checked_sub(1)?;
    let call = |number: usize| match &cases[number].given {
        Given::Call(call) if cases[number].is_one_call() => Some(call),
        _ => None,
    };
    // Only Python is that quick: another build of every file would slow a class down.
    let is_worth_a_run = task.purposes[last].gives_a_result
        && program.toolchain.is_quick_with_inputs(source)
        && GATHERING.iter().any(|sign| source.text.contains(sign));
    let repeated = call(last).filter(|_| is_worth_a_run)?;
    let earlier = (0..last).step_by(last.div_ceil(MOST_EARLIER_CALLS).max(1)).filter_map(call);
    let calls = earlier.chain([repeated; 2]).join(", ");
    let in_a_row = [Case::of_call(format!("[{calls}][-1]"))];
    let later = program.run(&in_a_row, &mut |_| true).ok()?.all.pop()?.ok()?.result;
    let right = &task.expected.answers[last].result;
    matches!(later.beside(right, task.tolerance), Likeness::Different(_)).then(|| {
        let [first, second] = [right, &later].map(|value| shortened(&value.shown, 40));
        tr!("marking-only-once", call = cases[last].in_words(), first = first, second = second)
    })
}
