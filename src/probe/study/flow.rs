//! Where a function can stop calling itself.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Kind, Memo, Studied, Syntax};

pub struct Flow<'s, 'p> {
    function: Studied<'s, 'p>,
    pub can_stop: bool,
    guards: Vec<Guard<'p>>,
    stops: Vec<Stop<'p>>,
    /// A call that gets to one of these has not been stopped by any earlier statement.
    pub undecided: FxHashSet<Syntax<'p>>,
    /// The `if`s that look like a base case, but after which the recursion goes on.
    pub open_ended: Vec<Syntax<'p>>,
    /// What can turn a run of calls from its course: a test that chooses between two calls, or an
    /// argument that wraps round.
    pub forks: Vec<Syntax<'p>>,
}

/// What may stop the recursion.
#[derive(Clone, Copy)]
pub struct Guard<'p> {
    pub test: Syntax<'p>,
    pub stops_when: StopsWhen,
}

/// A guard that can end a call with no recursive call made, while this statement runs.
#[derive(Clone, Copy)]
pub struct Stop<'p> {
    pub guard: Guard<'p>,
    pub statement: Syntax<'p>,
    /// Whether it stops only a call that has not recursed elsewhere.
    pub is_partial: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StopsWhen {
    Holds,
    Fails,
    LoopIsIdle,
    Otherwise,
}

/// Where the paths with no recursive call lead.
#[derive(Clone, Copy)]
struct Ways {
    stops: bool,
    goes_on: bool,
}

/// Where a statement stands.
#[derive(Clone, Copy, Default)]
struct StatementContext {
    recurses_later: bool,
    is_in_loop: bool,
    may_have_recursed: bool,
    has_recursed: bool,
}

impl<'s, 'p> Flow<'s, 'p> {
    pub fn of(function: Studied<'s, 'p>) -> Self {
        let (guards, stops, undecided, open_ended, forks) = Default::default();
        let mut flow =
            Self { function, can_stop: true, guards, stops, undecided, open_ended, forks };
        if function.is_on_a_cycle() {
            let ways = flow.without_recursing(function.body);
            flow.can_stop = ways.stops || ways.goes_on;
            flow.find_guards(function.body, StatementContext::default());
        }
        flow
    }

    /// A test of a table of results is no base case.
    pub fn guards(&self, memo: &Memo<'p>) -> impl Iterator<Item = Guard<'p>> {
        self.guards.iter().copied().filter(|guard| !memo.tests.contains(&guard.test))
    }

    /// Each with the number of its statement, which a call reports if it was stopped there.
    pub fn stops(&self, memo: &Memo<'p>) -> Vec<(Stop<'p>, u32)> {
        let stops = self.stops.iter().filter(|stop| !memo.tests.contains(&stop.guard.test));
        let numbers: FxHashMap<_, _> = stops.clone().map(|stop| stop.statement).zip(1..).collect();
        stops.map(|stop| (*stop, numbers[&stop.statement])).collect()
    }

    fn may_recurse(&self, node: Syntax<'p>) -> bool {
        node.own_nodes().any(|inner| self.function.may_lead_back(inner))
    }

    fn must_recurse(&self, node: Syntax<'p>) -> bool {
        let must = |part: Option<Syntax<'p>>| part.is_some_and(|part| self.must_recurse(part));
        match node.kind() {
            Kind::Conditional => must(node.condition()) || node.branches().into_iter().all(must),
            Kind::Binary if node.is_logical() => must(node.field("left")),
            Kind::Lambda | Kind::Class | Kind::Switch => false,
            _ if node.is_field("update") => false,
            _ => self.function.is_recursive_call(node) || node.parts().map(Some).any(must),
        }
    }

    fn without_recursing(&self, statement: Syntax<'p>) -> Ways {
        let is_tested_last = statement.is("do_statement");
        if !is_tested_last && statement.head().any(|part| self.must_recurse(part)) {
            return Ways { stops: false, goes_on: false };
        }
        let ways_of = |inner: Syntax<'p>| self.without_recursing(inner);
        let nothing = Ways { stops: false, goes_on: true };
        match statement.kind() {
            _ if statement.leaves() => Ways { stops: true, goes_on: false },
            Kind::Goto => Ways { stops: true, goes_on: true },
            Kind::If => {
                let [a, b] = statement.branches().map(|branch| branch.map_or(nothing, ways_of));
                Ways { stops: a.stops || b.stops, goes_on: a.goes_on || b.goes_on }
            }
            kind if matches!(kind, Kind::Block | Kind::Labeled) || self.always_loops(statement) => {
                statement.inner_statements().fold(nothing, |so_far, inner| match so_far.goes_on {
                    true => {
                        let ways = ways_of(inner);
                        Ways { stops: so_far.stops || ways.stops, ..ways }
                    }
                    false => so_far,
                })
            }
            _ => Ways { stops: statement.inner_statements().any(|s| ways_of(s).stops), ..nothing },
        }
    }

    /// True of `for (i = 0; i < n; i++)` with a global n, which is the same in every call.
    fn always_loops(&self, statement: Syntax<'p>) -> bool {
        let skips = || statement.direct_nodes().any(|node| node.kind() == Kind::Skip);
        if statement.kind() != Kind::Loop || skips() {
            return false;
        }
        let counted = statement.fields("update").flat_map(Syntax::tokens).map(Syntax::text);
        let counted = counted.collect_vec();
        let varies = |node: Syntax<'p>| match node.kind() {
            Kind::Name => {
                !counted.contains(&node.text()) && self.function.variable(node.text()).is_some()
            }
            kind => matches!(kind, Kind::Call | Kind::Field | Kind::Subscript),
        };
        let is_counted = !counted.is_empty();
        let is_forever =
            statement.condition().is_none_or(|test| matches!(test.text(), "1" | "true"));
        is_forever || is_counted && !statement.head().flat_map(Syntax::descendants).any(varies)
    }

    fn find_guards(&mut self, statement: Syntax<'p>, mut place: StatementContext) {
        // Of the cases of a `switch`, one may leave and another go on.
        place.recurses_later =
            place.recurses_later && (holds_cases(statement) || goes_on(statement, place));
        let is_loop = matches!(statement.kind(), Kind::Loop | Kind::ForEach);
        let recurses = self.may_recurse(statement);
        let is_undecided =
            if place.is_in_loop { statement.leaves() } else { recurses || place.recurses_later };
        if is_undecided {
            self.undecided.insert(statement);
        }
        if !place.has_recursed {
            let nodes = statement.head().flat_map(Syntax::direct_nodes);
            self.forks.extend(nodes.filter_map(|node| self.fork_at(node)).collect_vec());
        }
        let is_tested_first = !statement.is("do_statement");
        place.has_recursed |=
            is_tested_first && statement.head().any(|part| self.must_recurse(part));
        self.find_guards_in(statement, place);
        place.may_have_recursed |= statement.head().any(|part| self.may_recurse(part));
        match statement.kind() {
            Kind::If => self.find_guard_at(statement, place),
            Kind::Switch | Kind::Try => {
                self.add(guard(statement, StopsWhen::Otherwise), None, place);
                for case in self.stopping_cases(statement, place) {
                    let mut inside = case.direct_nodes().filter(|node| node.is_statement());
                    let first = inside.find(|node| !node.is_mere_frame()).unwrap_or(statement);
                    self.add_stop(guard(case, StopsWhen::Holds), first, place);
                }
            }
            // A `break` in a loop without a recursive call stops only that loop.
            _ if is_loop && !recurses && !statement.direct_nodes().any(Syntax::leaves) => return,
            _ => {}
        }
        match is_loop && recurses {
            true => self.find_guard_of_loop(statement, place),
            false => self.find_guards_inside(statement, place),
        }
    }

    fn find_guards_inside(&mut self, statement: Syntax<'p>, mut place: StatementContext) {
        let inner = statement.inner_statements().collect_vec();
        let holds_cases = holds_cases(statement);
        let is_sequence = matches!(statement.kind(), Kind::Block | Kind::Clause) && !holds_cases;
        let last_call = inner.iter().rposition(|&one| is_sequence && self.may_recurse(one));
        for (index, &one) in inner.iter().enumerate() {
            let falls_to_a_call = holds_cases
                && !ends_its_case(one)
                && inner[index + 1..].iter().any(|&later| self.may_recurse(later));
            let recurses_later = place.recurses_later
                || falls_to_a_call
                || last_call.is_some_and(|last| index < last);
            self.find_guards(one, StatementContext { recurses_later, ..place });
            if is_sequence && self.may_recurse(one) {
                place.may_have_recursed |= self.recurses_on(one, place);
                place.has_recursed |= !self.without_recursing(one).goes_on;
            }
        }
    }

    fn find_guard_of_loop(&mut self, statement: Syntax<'p>, place: StatementContext) {
        let guards_outside = self.guards.len();
        self.find_guards_inside(
            statement,
            StatementContext { recurses_later: false, is_in_loop: true, ..place },
        );
        let (idle, may_be_idle) =
            (guard(statement, StopsWhen::LoopIsIdle), !self.always_loops(statement));
        if (may_be_idle || self.guards.len() > guards_outside) && !place.recurses_later {
            self.add_stop(idle, statement, place);
        }
        if may_be_idle {
            self.add(idle, None, place);
        }
    }

    /// Whether the next statement may be reached after a recursive call in this one.
    fn recurses_on(&self, statement: Syntax<'p>, place: StatementContext) -> bool {
        let is_choice = statement.kind() == Kind::If
            && !statement.condition().is_some_and(|test| self.may_recurse(test));
        let mut branches = statement.branches().into_iter().flatten();
        match is_choice {
            true => branches.any(|branch| self.may_recurse(branch) && goes_on(branch, place)),
            false => goes_on(statement, place),
        }
    }

    fn leads_to_a_call(&self, branch: Option<Syntax<'p>>, place: StatementContext) -> bool {
        branch.is_some_and(|branch| self.may_recurse(branch))
            || place.recurses_later && branch.is_none_or(|branch| goes_on(branch, place))
    }

    fn find_guard_at(&mut self, choice: Syntax<'p>, place: StatementContext) {
        let Some(test) = choice.condition().filter(|&test| !self.may_recurse(test)) else { return };
        let [when_true, when_false] =
            choice.branches().map(|branch| self.leads_to_a_call(branch, place));
        if when_true != when_false {
            return self.add(guard(test, stops_when(when_false)), Some(choice), place);
        }
        let recurses_inside = choice.branches()[0].is_some_and(|branch| self.may_recurse(branch));
        self.forks.extend((when_true && recurses_inside && !place.has_recursed).then_some(test));
        let is_parameter =
            |name: &str| self.function.variable(name).is_some_and(|v| v.is_parameter);
        let is_about_size = test.tokens().map(Syntax::text).any(|name| {
            is_parameter(name) || matches!(name, "size" | "length" | "empty" | "isEmpty")
        });
        let only_works = choice.field("consequence").is_some_and(|branch| {
            !self.may_recurse(branch) && !branch.direct_nodes().any(Syntax::leaves)
        });
        if when_true && !place.is_in_loop && is_about_size && only_works {
            self.open_ended.push(choice);
        }
    }

    /// The cases of a `switch` that end the recursion.
    fn stopping_cases(&self, switch: Syntax<'p>, place: StatementContext) -> Vec<Syntax<'p>> {
        let matters =
            switch.kind() == Kind::Switch && (place.recurses_later || self.may_recurse(switch));
        let body = switch.field("body").filter(|_| matters);
        let cases = body.into_iter().flat_map(Syntax::inner_statements).collect_vec();
        let stops = |case: &Syntax<'p>| {
            (ends_its_case(*case) || cases.last() == Some(case))
                && !self
                    .leads_to_a_call(Some(*case), StatementContext { is_in_loop: false, ..place })
        };
        cases.iter().copied().filter(stops).collect()
    }

    /// Those in its own expressions.
    fn find_guards_in(&mut self, statement: Syntax<'p>, place: StatementContext) {
        let nodes = statement.head().flat_map(Syntax::own_nodes);
        let calls = nodes.filter(|&node| self.function.may_lead_back(node)).collect_vec();
        let is_last =
            !place.recurses_later && !statement.inner_statements().any(|one| self.may_recurse(one));
        for node in statement.head().flat_map(Syntax::direct_nodes).filter(|_| !calls.is_empty()) {
            let calls_elsewhere = calls.iter().any(|&call| !node.contains(call));
            let place = StatementContext {
                may_have_recursed: place.may_have_recursed || calls_elsewhere,
                ..place
            };
            if let Some(found) = self.guard_of(node) {
                let is_a_stop = is_last && found.stops_when != StopsWhen::Otherwise;
                self.add(found, is_a_stop.then_some(statement), place);
            }
            for case in self
                .stopping_cases(node, StatementContext::default())
                .into_iter()
                .filter(|_| is_last)
            {
                self.add_stop(guard(case, StopsWhen::Holds), statement, place);
            }
        }
    }

    fn fork_at(&self, node: Syntax<'p>) -> Option<Syntax<'p>> {
        let recurses = |branch: Option<Syntax<'p>>| branch.is_some_and(|one| self.may_recurse(one));
        let is_unsteady = |argument: &Syntax| match argument.kind() {
            Kind::Binary => argument.operator() == "%",
            Kind::Call => matches!(argument.called(), Some("abs" | "min" | "max")),
            kind => kind == Kind::Conditional,
        };
        match node.kind() {
            Kind::Conditional if node.branches().into_iter().all(recurses) => node.condition(),
            _ if self.function.is_recursive_call(node) => {
                node.arguments().iter().any(is_unsteady).then_some(node)
            }
            _ => None,
        }
    }

    fn guard_of(&self, node: Syntax<'p>) -> Option<Guard<'p>> {
        if let (Kind::Conditional, Some(test)) = (node.kind(), node.condition()) {
            let [when_true, when_false] =
                node.branches().map(|branch| branch.is_some_and(|one| self.may_recurse(one)));
            (when_true != when_false).then(|| guard(test, stops_when(when_false)))
        } else if let Some((left, right)) = node.sides().filter(|_| node.is_logical()) {
            (!self.may_recurse(left) && self.may_recurse(right))
                .then(|| guard(left, stops_when(node.operator() == "||")))
        } else {
            let may_skip =
                matches!(node.kind(), Kind::Lambda | Kind::Switch) || node.is("method_reference");
            (may_skip && self.may_recurse(node)).then(|| guard(node, StopsWhen::Otherwise))
        }
    }

    fn add(&mut self, guard: Guard<'p>, stopping: Option<Syntax<'p>>, place: StatementContext) {
        self.guards.extend((!place.has_recursed).then_some(guard));
        stopping.into_iter().for_each(|statement| self.add_stop(guard, statement, place));
    }

    fn add_stop(&mut self, guard: Guard<'p>, statement: Syntax<'p>, place: StatementContext) {
        if !place.has_recursed && !place.is_in_loop {
            self.stops.push(Stop { guard, statement, is_partial: place.may_have_recursed });
        }
    }
}

fn guard(test: Syntax, stops_when: StopsWhen) -> Guard {
    Guard { test, stops_when }
}

fn stops_when(holds: bool) -> StopsWhen {
    if holds { StopsWhen::Holds } else { StopsWhen::Fails }
}

fn holds_cases(statement: Syntax) -> bool {
    statement.parent().is_some_and(|outer| outer.kind() == Kind::Switch)
}

/// Whether a case of a `switch` cannot fall into the next.
fn ends_its_case(case: Syntax) -> bool {
    let skipping = StatementContext { is_in_loop: true, ..StatementContext::default() };
    let yields = case.inner_statements().any(|one| one.is("yield_statement"));
    case.is("switch_rule") || yields || !goes_on(case, skipping)
}

/// Whether what follows the statement can be reached from it. Only in a loop that recurses does a
/// `break` or a `continue` skip a call.
fn goes_on(statement: Syntax, place: StatementContext) -> bool {
    let is_a_case = statement.is("case_statement")
        || statement.is("switch_rule")
        || statement.is("switch_block_statement_group");
    match statement.kind() {
        kind if kind == Kind::Block || is_a_case => {
            statement.inner_statements().all(|inner| goes_on(inner, place))
        }
        Kind::If => {
            statement.branches().iter().any(|one| one.is_none_or(|one| goes_on(one, place)))
        }
        Kind::Skip => !place.is_in_loop,
        kind => !statement.leaves() && kind != Kind::Goto,
    }
}
