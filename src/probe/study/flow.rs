//! Where a function can stop calling itself.

use itertools::Itertools;

use super::{Kind, Memo, Studied, Syntax};

pub struct Flow<'s, 'p> {
    function: Studied<'s, 'p>,
    pub can_stop: bool,
    guards: Vec<Guard<'p>>,
    /// The `if`s that look like a base case, but after which the recursion goes on.
    pub open_ended: Vec<Syntax<'p>>,
}

#[derive(Clone, Copy)]
pub struct Guard<'p> {
    pub test: Syntax<'p>,
    pub stops_when: StopsWhen,
    is_in_loop: bool,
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
struct Place {
    recurses_later: bool,
    is_in_loop: bool,
}

impl<'s, 'p> Flow<'s, 'p> {
    pub fn of(function: Studied<'s, 'p>) -> Self {
        let mut flow =
            Self { function, can_stop: true, guards: Vec::new(), open_ended: Vec::new() };
        if function.is_on_a_cycle() {
            let ways = flow.without_recursing(function.body);
            flow.can_stop = ways.stops || ways.goes_on;
            flow.find_guards(function.body, Place::default());
        }
        flow
    }

    /// A test of a table of results is no base case.
    pub fn guards(&self, memo: &Memo<'p>) -> impl Iterator<Item = Guard<'p>> {
        self.guards.iter().copied().filter(|guard| !memo.tests.contains(&guard.test))
    }

    /// The facts about its base cases.
    pub fn stops(&self, memo: &Memo<'p>) -> Vec<(&'static str, usize)> {
        let fact = |guard: Guard| match guard.stops_when {
            _ if guard.is_in_loop => None,
            StopsWhen::Holds => Some(("stops-holds", guard.test.line())),
            StopsWhen::Fails => Some(("stops-fails", guard.test.line())),
            StopsWhen::LoopIsIdle => Some(("stops-loop", guard.test.line())),
            StopsWhen::Otherwise => None,
        };
        self.guards(memo).filter_map(fact).collect()
    }

    fn may_recurse(&self, node: Syntax<'p>) -> bool {
        node.own_nodes().any(|inner| self.function.is_recursive_call(inner))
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

    fn find_guards(&mut self, statement: Syntax<'p>, place: Place) {
        for node in statement.head().flat_map(Syntax::direct_nodes) {
            self.find_guard_in(node, place);
        }
        let is_loop = matches!(statement.kind(), Kind::Loop | Kind::ForEach);
        let recurses = self.may_recurse(statement);
        match statement.kind() {
            Kind::If => self.find_guard_at(statement, place),
            Kind::Switch | Kind::Try => self.guard(statement, StopsWhen::Otherwise, place),
            _ if is_loop && recurses && !self.always_loops(statement) => {
                self.guard(statement, StopsWhen::LoopIsIdle, place);
            }
            // A `break` in a loop without a recursive call stops only that loop.
            _ if is_loop && !recurses && !statement.direct_nodes().any(Syntax::leaves) => return,
            _ => {}
        }
        let place = match is_loop && recurses {
            true => Place { recurses_later: false, is_in_loop: true },
            false => place,
        };
        let inner = statement.inner_statements().collect_vec();
        let is_sequence = matches!(statement.kind(), Kind::Block | Kind::Clause);
        let last_call = inner.iter().rposition(|&one| is_sequence && self.may_recurse(one));
        for (index, one) in inner.into_iter().enumerate() {
            let recurses_later = place.recurses_later || last_call.is_some_and(|last| index < last);
            self.find_guards(one, Place { recurses_later, ..place });
        }
    }

    fn find_guard_at(&mut self, choice: Syntax<'p>, place: Place) {
        let Some(test) = choice.condition().filter(|&test| !self.may_recurse(test)) else { return };
        let leads_to_a_call = |branch: Option<Syntax<'p>>| {
            branch.is_some_and(|branch| self.may_recurse(branch))
                || place.recurses_later && branch.is_none_or(goes_on)
        };
        let [when_true, when_false] = choice.branches().map(leads_to_a_call);
        if when_true != when_false {
            return self.guard(test, stops_when(when_false), place);
        }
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

    fn find_guard_in(&mut self, node: Syntax<'p>, place: Place) {
        if let (Kind::Conditional, Some(test)) = (node.kind(), node.condition()) {
            let [when_true, when_false] =
                node.branches().map(|branch| branch.is_some_and(|own| self.may_recurse(own)));
            if when_true != when_false {
                self.guard(test, stops_when(when_false), place);
            }
        } else if let Some((left, right)) = node.sides().filter(|_| node.is_logical()) {
            if !self.may_recurse(left) && self.may_recurse(right) {
                self.guard(left, stops_when(node.operator() == "||"), place);
            }
        } else if matches!(node.kind(), Kind::Lambda | Kind::Switch) && self.may_recurse(node) {
            self.guard(node, StopsWhen::Otherwise, place);
        }
    }

    fn guard(&mut self, test: Syntax<'p>, stops_when: StopsWhen, place: Place) {
        self.guards.push(Guard { test, stops_when, is_in_loop: place.is_in_loop });
    }
}

fn stops_when(holds: bool) -> StopsWhen {
    if holds { StopsWhen::Holds } else { StopsWhen::Fails }
}

/// Whether the statement after this one can be reached from it.
fn goes_on(statement: Syntax) -> bool {
    match statement.kind() {
        Kind::Block => statement.inner_statements().all(goes_on),
        Kind::If => statement.branches().into_iter().any(|branch| branch.is_none_or(goes_on)),
        kind => !statement.leaves() && !matches!(kind, Kind::Skip | Kind::Goto),
    }
}
