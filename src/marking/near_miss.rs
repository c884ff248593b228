//! A function that is right, but not as the cases call it: its name or its parameters' order differs.

use std::time::Duration;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::answer::Comparison;
use super::cases::Case;
use super::reference::in_its_names;
use super::running::{MOST_STOPS, Program, Reply};
use super::task::Task;
use crate::recording::Facts;
use crate::text::{Problem, shortened, tr};

const MOST_PARAMETERS: usize = 3;
/// With its arguments in the wrong places, a call may well never end.
const TIME_FOR_A_GUESS: Duration = Duration::from_secs(1);

/// If that is why the calls could not be made.
pub fn missing_function(task: &Task, program: &Program) -> Option<Problem> {
    let mut wanted = task.cases.iter().filter_map(|case| Some(case.call()?.name())).peekable();
    let facts = wanted.peek().and_then(|_| program.facts(&task.cases[0]).ok())?;
    let name = wanted.find(|name| !facts.functions.iter().any(|one| one.is_named(name)))?;
    let names = facts.functions.iter().map(|function| &*function.name);
    let names = names.filter(|name| *name != "main" && !name.starts_with("__")).unique().join(", ");
    let lack = match names.is_empty() {
        true => tr!("marking-no-functions", name = name),
        false => tr!("marking-no-such-function", name = name, names = shortened(&names, 200)),
    };
    Some(Problem([lack].into_iter().chain(under_its_own_name(task, program, &facts)).join(" ")))
}

/// How its one fitting function does on the cases.
fn under_its_own_name(task: &Task, program: &Program, facts: &Facts) -> Option<String> {
    let renamed = task.cases.iter().map(|case| in_its_names(case, facts, program.source).ok());
    let renamed: Vec<Case> = renamed.collect::<Option<_>>()?;
    let name = renamed[0].call()?.name();
    if name == task.cases[0].call()?.name() {
        return None;
    }
    let replies = program.run(&renamed, &mut |_| true).ok()?.all;
    let passed = replies.iter().enumerate().filter(|(at, reply)| passes(task, *at, reply)).count();
    let score = match swapped_parameters(task, &renamed, program, &replies) {
        Some([first, second]) => {
            tr!("marking-under-its-name-swapped", name = name, first = first, second = second)
        }
        None => tr!("marking-under-its-name", name = name, passed = passed, cases = renamed.len()),
    };
    let is_a_loop =
        task.requires_recursion && facts.functions.iter().all(|one| one.cycle.is_none());
    let not_run = renamed.len() - replies.len();
    let not_run = (not_run > 0).then(|| tr!("marking-not-run", count = not_run, most = MOST_STOPS));
    Some(
        [score]
            .into_iter()
            .chain(not_run)
            .chain(is_a_loop.then(|| tr!("marking-none-calls-itself")))
            .join(" "),
    )
}

/// Two places, from 1, whose arguments need only be exchanged for every case to pass. `cases` are the task's, as the program was given them.
pub fn swapped_parameters(
    task: &Task,
    cases: &[Case],
    program: &Program,
    replies: &[Reply],
) -> Option<[usize; 2]> {
    let failing = (0..replies.len()).find(|&at| !passes(task, at, &replies[at]))?;
    let count = cases[failing].call()?.arguments.len();
    if count > MOST_PARAMETERS || replies[failing].as_ref().is_err_and(|why| why.is_a_limit()) {
        return None;
    }
    let known: FxHashMap<_, _> = cases.iter().map(|case| &case.name).zip(replies).collect();
    // Most wrong functions are ruled out by the cases already run. Only Python is quick to ask again.
    let is_worth_a_run = |swapped: &[Case]| {
        let may_pass = |(at, case): (usize, &Case)| {
            known.get(&case.name).is_none_or(|reply| passes(task, at, reply))
        };
        swapped.iter().enumerate().all(may_pass)
            && (known.contains_key(&swapped[failing].name)
                || program.toolchain.is_quick_with_inputs(program.source))
    };
    let hasty = Program { timeout: program.timeout.min(TIME_FOR_A_GUESS), ..*program };
    (0..count).tuple_combinations().find_map(|(first, second)| {
        let cases = cases.iter().map(|case| swapped(case, first, second));
        let cases = cases.collect::<Option<Vec<_>>>().filter(|all| is_worth_a_run(all))?;
        let mut passed = 0;
        let mut goes_on =
            |reply: &Reply| passes(task, passed, reply).then(|| passed += 1).is_some();
        hasty.run(&cases, &mut goes_on).ok()?;
        (passed == cases.len()).then_some([first + 1, second + 1])
    })
}

/// Then it is no slip in the order, whatever an exchange would do.
pub fn has_the_references_parameters(task: &Task, program: &Program) -> bool {
    let parameters = |facts: &Facts, case: &Case| {
        let name = case.call()?.name();
        Some(facts.functions.iter().find(|function| function.is_named(name))?.parameters.clone())
    };
    let own =
        program.facts(&task.cases[0]).ok().and_then(|facts| parameters(&facts, &task.cases[0]));
    let reference = task.expected.reference.as_ref();
    own.is_some() && own == reference.and_then(|right| parameters(&right.facts, &right.cases[0]))
}

fn swapped(case: &Case, first: usize, second: usize) -> Option<Case> {
    let mut call =
        case.call().filter(|call| case.is_one_call() && second < call.arguments.len())?;
    call.arguments.swap(first, second);
    Some(Case::of_call(format!("{}{}({})", call.before, call.callee, call.arguments.join(", "))))
}

fn passes(task: &Task, number: usize, reply: &Reply) -> bool {
    reply.as_ref().is_ok_and(|answer| matches!(task.compare(number, answer), Comparison::Same))
}
