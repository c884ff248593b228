//! Recognises a table of results that the learner keeps: an entry is tested, stored and returned.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Kind, Studied, Syntax};

/// Each one costs a search of the function.
const MOST_RETURNS: usize = 16;

const LOOK_UPS: [&str; 2] = ["get", "at"];
const STORES: [&str; 3] = ["put", "emplace", "insert"];
const PRESENCE_TESTS: [&str; 4] = ["count", "find", "contains", "containsKey"];

#[derive(Default)]
pub struct Memo<'p> {
    pub tests: FxHashSet<Syntax<'p>>,
    /// Assignments and calls.
    pub stores: FxHashSet<Syntax<'p>>,
    /// A call that gets to one of these with no store on the way was answered by the table.
    pub returns: FxHashSet<Syntax<'p>>,
}

impl<'p> Memo<'p> {
    pub fn of(function: Studied<'_, 'p>) -> Self {
        let mut memo = Self::default();
        let nodes = || function.body.direct_nodes().filter(|_| function.is_on_a_cycle());
        let returns = nodes().filter(|node| node.kind() == Kind::Return);
        let entries = returns.filter_map(|giving| Some((giving, giving.operand()?)));
        for (giving, entry) in
            entries.filter(|&(_, own)| is_entry(function, own)).take(MOST_RETURNS)
        {
            let stores = nodes().filter(|&node| stores_in(node, entry)).collect_vec();
            let choices = nodes().filter(|node| node.kind() == Kind::If);
            let tests = choices.filter_map(Syntax::condition).filter(|&test| asks_for(test, entry));
            let tests = tests.collect_vec();
            if !stores.is_empty() && !tests.is_empty() {
                memo.stores.extend(stores);
                memo.tests.extend(tests);
                memo.returns.insert(giving);
            }
        }
        memo
    }
}

/// `memo[n]`, `memo.get(n)`, or the name in `int &known = memo[n]`.
fn is_entry(function: Studied, value: Syntax) -> bool {
    match value.kind() {
        Kind::Subscript => true,
        Kind::Call => value.called().is_some_and(|name| LOOK_UPS.contains(&name)),
        Kind::Name => function.variable(value.text()).is_some_and(|own| {
            own.is_reference && own.initial_value.is_some_and(|of| of.kind() == Kind::Subscript)
        }),
        _ => false,
    }
}

fn stores_in(node: Syntax, entry: Syntax) -> bool {
    let is_assigned = node.kind() == Kind::Assignment
        && node.sides().is_some_and(|(target, _)| target.is_spelled_like(entry));
    is_assigned || is_method(node, &STORES, entry)
}

fn asks_for(test: Syntax, entry: Syntax) -> bool {
    let is_it =
        |side: Syntax| side.is_spelled_like(entry) || is_method(side, &PRESENCE_TESTS, entry);
    // Union-find's `parent[x] != x` compares with no fixed mark for "empty", and is no cache.
    let is_mark = |side: Syntax| match side.kind() {
        Kind::Number | Kind::Literal | Kind::Unary => true,
        Kind::Call => side.called() == Some("end"),
        _ => !side.text().contains(char::is_lowercase),
    };
    match (test.kind(), test.sides()) {
        (Kind::Unary, _) => test.operand().is_some_and(is_it),
        (Kind::Binary, Some((left, right))) => is_it(left) && is_mark(right),
        _ => is_it(test),
    }
}

/// Whether it calls one of these methods of the entry's table.
fn is_method(node: Syntax, methods: &[&str], entry: Syntax) -> bool {
    let same_table = node.object().zip(entry.object()).is_some_and(|(a, b)| a.is_spelled_like(b));
    same_table && node.called().is_some_and(|name| methods.contains(&name))
}
