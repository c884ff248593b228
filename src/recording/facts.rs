//! What a probe has found out about the source, in terms that fit every language.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Entry, Evidence};
use crate::tree::{Call, Value};

#[derive(Default)]
pub struct Facts {
    pub functions: Vec<Function>,
    pub untraced: Vec<Untraced>,
    /// The lines where a web page's spaces were read as plain ones.
    pub pasted_lines: Vec<usize>,
    pub shared_lists: Vec<SharedList>,
    pub has_read_input: bool,
    /// What it printed with no line end before a read, while it had printed nothing else.
    pub prompts: String,
    /// Whether it prints in two ways whose order is not kept in a plain run.
    pub has_mixed_output: bool,
    /// Whether its last output was still in a buffer of its own when it ended.
    pub has_unflushed_output: bool,
    /// Whether it passed so many large values that the later ones were recorded only in part.
    pub has_spared_values: bool,
    /// Whether the compiler refused what we added to record lines.
    pub were_lines_refused: bool,
    /// The watched expressions that were left out somewhere, to keep the run as it is.
    pub withheld_watches: BTreeSet<String>,
    /// What a `--call` could be to, the likeliest first.
    pub entries: Vec<Entry>,
    /// Whether its source shows no way to reach a file, another program or the network.
    pub keeps_to_itself: bool,
    by_line: FxHashMap<usize, usize>,
}

#[derive(Default)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// The line that names it.
    pub line: usize,
    /// With its decorators.
    pub first_line: usize,
    pub last_line: usize,
    pub is_generator: bool,
    /// A `main` whose call is not recorded: what it does stands outside every call, in its true
    /// order with what its threads do.
    pub is_top_level: bool,
    /// Every path through it, and through the functions that it recurses with, calls again.
    pub is_endless: bool,
    pub is_result_used: bool,
    pub stops: Vec<Stop>,
    /// The cycle of calls that its source puts it on.
    pub cycle: Option<usize>,
    /// Whether it, or a function that it called, reads state that its arguments do not show.
    pub reads_outside: bool,
    /// The parameters that it never gives another value, by their places.
    pub kept_parameters: Vec<usize>,
    /// Likewise, those that alone make up the key of its table of results.
    pub key_parameters: Vec<usize>,
    /// Those that are such a table.
    pub table_parameters: Vec<usize>,
    /// The variables that it names, and that `--watch` can show.
    pub watchable: Vec<String>,
    /// The lines on which a recursive call's result goes nowhere.
    pub dropping_lines: Vec<usize>,
    /// Those on which it is stored, by a function that returns nothing after its calls.
    pub storing_lines: Vec<usize>,
    /// Those, in any function, that need its result, where the language would not notice its lack.
    pub needing_lines: Vec<usize>,
    /// Whether the language leaves it undefined what follows if it reaches its end.
    pub must_return: bool,
    /// Whether its last statement returns true or false, and stands directly in a loop.
    pub answers_inside_its_loop: bool,
    pub has_reached_its_end: bool,
    /// A line that needed the result of a call of it that reached its end.
    pub line_left_without: Option<usize>,
    pub was_called: bool,
    /// Whether it lay on a cycle of calls in this run.
    pub is_recursive: bool,
}

pub struct Untraced {
    pub name: String,
    pub line: usize,
    pub reason: UntracedCause,
}

#[derive(PartialEq, Eq)]
pub enum UntracedCause {
    ItsKind,
    /// The compiler refused what we made of it.
    OurFault,
    OtherFile(String),
}

/// A place where a call can end without having recursed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stop {
    pub line: usize,
    pub how: Stopping,
    /// Whether the call may have recursed elsewhere, so that this alone does not make a base case.
    pub is_partial: bool,
    /// The number of its statement. Two tests in one statement cannot be told apart in a run.
    pub decider: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stopping {
    TestHolds,
    TestFails,
    IdleLoop,
}

/// One list that a line has put into another several times, changing it in between.
pub struct SharedList {
    pub line: usize,
    pub times: usize,
    pub final_value: Value<'static>,
}

impl Facts {
    pub(super) fn add(&mut self, function: Function) {
        self.by_line.insert(function.line, self.functions.len());
        self.functions.push(function);
    }

    pub fn function_of(&self, call: Call) -> Option<&Function> {
        let frame = call.frame();
        let line = frame.defined_at.line()?;
        let is_it = |function: &&Function| function.line == line && function.name == frame.function;
        // Only a line with several functions on it needs the search.
        Some(&self.functions[*self.by_line.get(&line)?])
            .filter(is_it)
            .or_else(|| self.functions.iter().find(is_it))
    }

    /// The same, if it lay on a cycle of calls in this run.
    pub fn recursive_function_of(&self, call: Call) -> Option<&Function> {
        self.function_of(call).filter(|function| function.is_recursive)
    }

    pub fn has_recursed(&self) -> bool {
        self.functions.iter().any(|function| function.is_recursive)
    }
}

impl Function {
    /// The stops that a call of it was seen to meet one of.
    pub fn stops_of(&self, call: Call) -> impl Iterator<Item = &Stop> {
        let decider = Evidence::Stopped.lines(call).next();
        self.stops.iter().filter(move |stop| Some(stop.decider) == decider)
    }

    /// Beside a test that ends the recursion, a loop with nothing to call is only a dead end.
    pub fn is_dead_end(&self, stop: &Stop) -> bool {
        let is_a_test = |other: &Stop| other.how != Stopping::IdleLoop;
        !is_a_test(stop) && self.stops.iter().any(is_a_test)
    }

    pub fn is_named(&self, typed: &str) -> bool {
        bare_name(typed) == self.name
    }
}

/// `Solution.dfs` and `dfs()` name `dfs` too.
pub fn bare_name(typed: &str) -> &str {
    typed.trim_end_matches("()").rsplit(['.', ':']).next().unwrap_or(typed)
}
