//! The first variable of a learner's loop that departs from the textbook's machine.
//!
//! Loops set their variables in many orders. So after each push or pop, a variable is right if it has
//! the machine's value at some time before the next push, pop or move.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnose::{Finding, Kind};
use crate::hanoi::{MAX_DISCS, Machine, Op};
use crate::recording::{Recording, SourceFile};
use crate::syntax::{self, Parsed};
use crate::text::{names_in, tr};
use crate::tree::{Cursor, Direction, Event, Line, Moment, Scope, Tree, Value};

const POINTERS: [&str; 3] = ["ptr", "top", "sp"];
const ARRAYS: [&str; 3] = ["xstk", "ystk", "sstk"];

/// The learner's variables at one moment, each with the line that last set it.
type State = FxHashMap<String, (i64, usize)>;

/// A variable that is yet to take the machine's value.
struct Awaited {
    /// Any of these, the usual one first: an array may be filled from 0 or from 1.
    names: Vec<String>,
    values: Vec<i64>,
}

struct Follower {
    machine: Machine,
    /// What the learner calls `no` and `ptr`.
    discs: &'static str,
    pointer: &'static str,
    /// The pointer of an empty stack, and what is added to a peg to count from 1.
    bottom: i64,
    shift: i64,
    awaited: Vec<Awaited>,
    /// As it was at the last test, when no push was half done.
    settled: State,
    pushes: usize,
    pops: usize,
}

/// Whether it is worth running with its lines.
pub fn has_the_textbooks_variables(source: &str) -> bool {
    let words = FxHashSet::from_iter(names_in(source));
    words.contains("sw") && POINTERS.iter().chain(&ARRAYS).any(|name| words.contains(name))
}

/// For a run that is known to go wrong. `moves` are the steps that print its moves.
pub fn departure(own: &Recording, moves: &[u128]) -> Option<Finding> {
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

impl Follower {
    fn starting_at(state: &State) -> Option<Self> {
        let value = |name: &str| Some(state.get(name)?.0);
        let discs = ["no", "n"].into_iter().find(|name| state.contains_key(*name))?;
        // A list that grows needs no pointer.
        let pointer =
            POINTERS
                .into_iter()
                .find(|name| state.contains_key(*name))
                .or((value("xstk") == Some(0)).then_some("xstk"))?;
        let shift = i64::from(value("x")? == 0 || value("y")? == 0);
        let [x, y] = ["x", "y"].map(|name| {
            u8::try_from(value(name)? + shift).ok().filter(|peg| (1..=3).contains(peg))
        });
        let no = u8::try_from(value(discs)?).ok().filter(|no| (1..=MAX_DISCS).contains(no))?;
        let machine =
            Some(Machine::start(no, x?, y?)).filter(|_| x != y && value("sw") == Some(0))?;
        Some(Self {
            machine,
            discs,
            pointer,
            bottom: value(pointer)?,
            shift,
            awaited: Vec::new(),
            settled: state.clone(),
            pushes: 0,
            pops: 0,
        })
    }

    fn after_a_line(&mut self, state: &State, is_at_rest: bool) -> Option<Finding> {
        let height = state.get(self.pointer)?.0 - self.bottom;
        if height != self.machine.ptr() as i64 && self.machine.op != Op::Halt {
            if let Some(found) = self.still_awaited() {
                return Some(found);
            }
            self.go_to_the_next_push_or_pop();
            if self.machine.op != Op::Halt && height != self.machine.ptr() as i64 {
                return self.of_the_pointer(state);
            }
            self.await_the_machine(state);
            self.settled.clone_from(state);
        }
        self.awaited.retain(|awaited| !awaited.is_met_in(state));
        if is_at_rest && !self.awaited.is_empty() {
            self.settled.clone_from(state);
        }
        None
    }

    fn at_a_move(&mut self, state: &State) -> Option<Finding> {
        self.settled.clone_from(state);
        self.at_the_end(state).or_else(|| {
            let mut next = self.machine.clone();
            next.advance();
            // Where the machine makes no move, it is a test that is wrong, and no variable.
            (next.op == Op::Move).then(|| self.machine = next)?;
            self.await_the_machine(state);
            self.awaited.retain(|awaited| {
                [self.discs, "x", "y"].contains(&&*awaited.names[0]) && !awaited.is_met_in(state)
            });
            self.still_awaited()
        })
    }

    fn at_the_end(&mut self, state: &State) -> Option<Finding> {
        self.still_awaited().or_else(|| {
            // A push or a pop that has left its pointer alone.
            let mut next = self.machine.clone();
            next.advance();
            let (discs, before) = (state.get(self.discs)?.0, i64::from(self.machine.no));
            let is_half_done = next.no != self.machine.no
                && (discs - before).signum() == i64::from(next.no) - before;
            is_half_done.then(|| self.go_to_the_next_push_or_pop())?;
            self.of_the_pointer(state)
        })
    }

    fn go_to_the_next_push_or_pop(&mut self) {
        self.machine.advance();
        if self.machine.op == Op::Move {
            self.machine.advance();
        }
        self.pushes += usize::from(matches!(self.machine.op, Op::Spread | Op::Gather));
        self.pops += usize::from(self.machine.op == Op::Pop);
    }

    fn await_the_machine(&mut self, state: &State) {
        let Self { machine, shift, .. } = &*self;
        let mut awaited = Vec::new();
        for (name, array) in machine.arrays().into_iter().filter(|(name, _)| {
            matches!(machine.op, Op::Spread | Op::Gather) && state.contains_key(*name)
        }) {
            let (top, value) = (array.len() - 1, i64::from(array[array.len() - 1]));
            // Some save `sw` as it will be after the pop.
            let values = if name == "sstk" { vec![value, value + 1] } else { vec![value - shift] };
            awaited.push(Awaited {
                names: vec![format!("{name}[{top}]"), format!("{name}[{}]", top + 1)],
                values,
            });
        }
        let plain = [
            (self.discs, machine.no, 0),
            ("x", machine.x, *shift),
            ("y", machine.y, *shift),
            ("sw", machine.sw, 0),
        ];
        awaited.extend(plain.map(|(name, value, shift)| Awaited {
            names: vec![name.into()],
            values: vec![i64::from(value) - shift],
        }));
        self.awaited = if machine.op == Op::Halt { Vec::new() } else { awaited };
    }

    fn still_awaited(&self) -> Option<Finding> {
        self.awaited.iter().find_map(|awaited| {
            Some(self.finding(
                &awaited.names[0],
                *self.settled.get(&awaited.names[0])?,
                awaited.values[0],
            ))
        })
    }

    fn of_the_pointer(&self, state: &State) -> Option<Finding> {
        let name = if self.pointer == "xstk" { "len(xstk)" } else { self.pointer };
        Some(self.finding(name, *state.get(self.pointer)?, self.machine.ptr() as i64 + self.bottom))
    }

    fn finding(&self, name: &str, (found, line): (i64, usize), expected: i64) -> Finding {
        let (when, count) = match self.machine.op {
            Op::Pop => ("stack-state-after-pop", self.pops),
            Op::Move => ("stack-state-at-move", 0),
            _ => ("stack-state-after-push", self.pushes),
        };
        let statement = tr!(
            "finding-stack-state",
            when = tr!(when, count = count),
            name = name,
            found = found,
            expected = expected
        );
        Finding::fault(Kind::STACK_STATE, statement)
            .at_line(line)
            .hinting(tr!("finding-stack-state-hint", name = name))
    }
}

impl Awaited {
    fn is_met_in(&self, state: &State) -> bool {
        self.names
            .iter()
            .filter_map(|name| state.get(name))
            .any(|(value, _)| self.values.contains(value))
    }
}
