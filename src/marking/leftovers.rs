//! A function that passes only because each case starts afresh: it gathers its answer in a global,
//! a default list or a memo that outlives the call.

use itertools::Itertools;

use super::cases::{Case, Given};
use super::comparable::{Comparable, Likeness};
use super::oracle::{Oracle, ReferenceReply};
use super::running::Program;
use super::task::Task;
use crate::text::{names_in, shortened, tr};

const GATHERING: [&str; 8] =
    ["global ", "+=", "|=", ".append(", ".extend(", ".add(", ".insert(", ".update("];
/// These may as well be of work that is meant to be done in place. Only a reference can tell.
const STORING: [&str; 2] = ["]=", "] ="];
const MOST_EARLIER_CALLS: usize = 8;

/// If the last case gives another result after other calls, and the reference's does not.
pub fn note_on_later_calls(
    task: &Task,
    program: &Program,
    oracle: Option<&Oracle>,
) -> Option<String> {
    let (source, last) = (program.source, task.cases.len().checked_sub(1)?);
    let mut signs = GATHERING.iter().chain(STORING.iter().filter(|_| oracle.is_some()));
    // Only Python is that quick: another build of every file would slow a class down.
    let is_worth_a_run = task.purposes[last].gives_a_result
        && program.toolchain.is_quick_with_inputs(source)
        && signs.any(|sign| source.text.contains(sign))
        && !passes_a_global(&task.cases[last], &source.text);
    if !is_worth_a_run {
        return None;
    }
    let in_a_row = [Case::of_call(all_in_a_row(&task.cases)?)];
    let later = program.run(&in_a_row, &mut |_| true).ok()?.all.pop()?.ok()?.result;
    let right = &task.expected.answers[last].result;
    let differs =
        |value: &Comparable| matches!(value.beside(right, task.tolerance), Likeness::Different(_));
    let is_meant = |oracle: &Oracle| {
        all_in_a_row(&oracle.reference.cases).is_some_and(|calls| {
            oracle.ask([calls.clone()].into_iter());
            matches!(oracle.reply_to(&calls), Some(ReferenceReply::Answer(its)) if differs(&its.result))
        })
    };
    (differs(&later) && !oracle.is_some_and(is_meant)).then(|| {
        let [first, second] = [right, &later].map(|value| shortened(&value.shown, 40));
        tr!("marking-only-once", call = task.cases[last].in_words(), first = first, second = second)
    })
}

/// Then the second call may be given what the first has rightly changed.
fn passes_a_global(case: &Case, source: &str) -> bool {
    let is_set = |name: &str| {
        source
            .lines()
            .filter_map(|line| line.strip_prefix(name))
            .any(|rest| rest.trim_start().starts_with('='))
    };
    case.call()
        .is_some_and(|call| call.arguments.iter().any(|argument| names_in(argument).any(is_set)))
}

/// An expression that makes some of the calls and then the last one twice, and gives its second result.
fn all_in_a_row(cases: &[Case]) -> Option<String> {
    fn call(case: &Case) -> Option<&String> {
        match &case.given {
            Given::Call(call) if case.is_one_call() => Some(call),
            _ => None,
        }
    }
    let (last, earlier) = cases.split_last()?;
    let some = earlier.iter().step_by(earlier.len().div_ceil(MOST_EARLIER_CALLS).max(1));
    Some(format!("[{}][-1]", some.filter_map(call).chain([call(last)?; 2]).join(", ")))
}
