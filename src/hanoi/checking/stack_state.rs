//! The first variable of a learner's loop that departs from the textbook's machine.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::candidate::FinishedRun;
use super::follower::{ARRAYS, Follower, POINTERS, State};
use super::printed_moves::PrintedMoves;
use crate::diagnose::Finding;
use crate::hanoi::MAX_DISCS;
use crate::recording::{Invocation, Recording, SourceFile};
use crate::syntax::{self, Parsed};
use crate::text::{names_in, tr};
use crate::tree::{Cursor, Direction, Event, Line, Moment, Scope, Tree, Value};

/// A loop that is wrong goes wrong early, and may never end.
const MOST_FOLLOWED_DISCS: u8 = 10;
const TIME_TO_GO_WRONG: Duration = Duration::from_secs(3);

impl FinishedRun<'_> {
    /// For a run that is wrong: the variable that goes wrong first, if it is the textbook's loop.
    pub fn stack_state(&self) -> Option<Finding> {
        let ((_, source), discs) = (self.program.source?, self.attempt.discs);
        let invocation = self.invocation(self.program.task.timeout.min(TIME_TO_GO_WRONG))?;
        let is_worth_it = discs <= MOST_FOLLOWED_DISCS && has_the_textbooks_variables(&source.text);
        let own = is_worth_it.then(|| {
            self.program.toolchain.trace(Invocation { records_lines: true, ..invocation })
        })??;
        departure(&own, &PrintedMoves::of(&own, discs.max(MOST_FOLLOWED_DISCS)).ok()??)
    }
}

/// Whether it is worth running with its lines.
fn has_the_textbooks_variables(source: &str) -> bool {
    let words = FxHashSet::from_iter(names_in(source));
    words.contains("sw") && POINTERS.iter().chain(&ARRAYS).any(|name| words.contains(name))
}

/// For a run that is known to go wrong.
pub fn departure(own: &Recording, printed: &PrintedMoves) -> Option<Finding> {
    let moves = printed.steps();
    let (tree, source) = (&own.tree, &own.run()?.source);
    let assigned = assignments(source);
    let (mut state, mut follower) = (State::default(), None::<Follower>);
    let mut look_at = |line: Option<Line>, step: Option<u128>| {
        let is_a_move = step.is_some_and(|step| moves.binary_search(&step).is_ok());
        let is_at_rest = is_a_move || line.is_some_and(|line| line.test().is_some());
        if follower.is_none() && is_at_rest {
            follower = Follower::starting_at(&state);
        }
        line.into_iter().for_each(|line| note_changes(line, &assigned, &mut state));
        let follower = follower.as_mut()?;
        if is_a_move {
            follower.at_a_move(&state)
        } else {
            follower.after_a_line(&state, is_at_rest)
        }
    };
    let mut found = tree.root().lines_before(0).find_map(|line| look_at(Some(line), None));
    let mut moment = Cursor::at_step(tree, 1).map(Moment::from);
    while let Some(now) = moment.as_mut().filter(|_| found.is_none()) {
        let is_a_print = now.line().is_none() && matches!(now.cursor().event(), Event::Print(_));
        found = look_at(now.line(), is_a_print.then(|| now.number().0));
        if !now.advance(Direction::Forward) {
            break;
        }
    }
    let finding = found.or_else(|| follower.as_mut()?.at_the_end(&state))?;
    let last_set = tr!("finding-stack-state-line", line = source.place(finding.line?));
    Some(
        Finding { statement: format!("{} {last_set}", finding.statement), ..finding }
            .quoting(source),
    )
}

/// Each variable that a line gives a value, with that line. A recording has only the changes.
fn assignments(source: &SourceFile) -> FxHashSet<(usize, String)> {
    let parsed = Parsed::new(source.text.clone(), source.language.grammar);
    let targets = parsed
        .root()
        .descendants()
        .filter(|node| node.kind() == syntax::Kind::Assignment)
        .filter_map(|node| node.field("left"));
    let names = targets.flat_map(|target| {
        if target.is("pattern_list") { target.parts().collect() } else { vec![target] }
    });
    names.map(|name| (name.line(), name.text().to_owned())).collect()
}

fn note_changes(line: Line, assigned: &FxHashSet<(usize, String)>, state: &mut State) {
    let (tree, number) = (line.call.tree(), line.site().line().unwrap_or(0));
    // A parameter is set where its function begins.
    let head = line.call.frame().defined_at.line().unwrap_or(number);
    for (scope, at) in [(line.scope_before(), head), (line.scope_after(), number)] {
        for (name, value) in numbers(scope, tree) {
            // What follows a test on its line may not have run.
            let is_set =
                at == number && line.test().is_none() && assigned.contains(&(number, name.clone()));
            let known = state.entry(name).or_insert((value, at));
            if known.0 != value || is_set {
                *known = (value, at);
            }
        }
    }
}

/// Those of the textbook, an array's items and its length too.
fn numbers(scope: Scope, tree: &Tree) -> Vec<(String, i64)> {
    let number = |value: &Value| i64::try_from(value.as_integer()?).ok();
    let mut all = Vec::new();
    for variable in scope.variables() {
        let name = variable.name.rsplit('.').next().unwrap_or_default();
        all.extend(number(&variable.value).map(|value| (name.to_owned(), value)));
        if let Some(array) = tree.compound(&variable.value).filter(|_| ARRAYS.contains(&name)) {
            all.push((name.to_owned(), array.items.len() as i64));
            let items = array.values().take(usize::from(MAX_DISCS)).enumerate();
            all.extend(
                items.filter_map(|(place, item)| Some((format!("{name}[{place}]"), number(item)?))),
            );
        }
    }
    all
}
