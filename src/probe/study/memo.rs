//! Recognises a table of results that the learner keeps: an entry is tested, stored and returned.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Kind, Studied, Syntax};

/// Each one costs a search of the function.
const MOST_RETURNS: usize = 16;

const LOOK_UPS: [&str; 4] = ["get", "getOrDefault", "at", "find"];
const STORES: [&str; 3] = ["put", "emplace", "insert"];
const PRESENCE_TESTS: [&str; 4] = ["count", "find", "contains", "containsKey"];

#[derive(Default)]
pub struct Memo<'p> {
    pub tests: FxHashSet<Syntax<'p>>,
    /// Assignments and calls.
    pub stores: FxHashSet<Syntax<'p>>,
    /// A call that gets to one of these with no store on the way was answered by the table.
    pub returns: FxHashSet<Syntax<'p>>,
    entries: Vec<Syntax<'p>>,
}

impl<'p> Memo<'p> {
    pub fn of(function: Studied<'_, 'p>) -> Self {
        let mut memo = Self::default();
        let nodes = || function.body.direct_nodes().filter(|_| function.is_on_a_cycle());
        let returns = nodes().filter(|node| node.kind() == Kind::Return);
        let entries = returns.filter_map(|giving| {
            let value = giving.operand()?;
            Some((giving, value, entry_behind(function, value)?))
        });
        for (giving, value, entry) in entries.take(MOST_RETURNS) {
            let stores =
                nodes().filter(|&node| stores_in(function, node, value, entry)).collect_vec();
            let guards_the_entry = |choice: &Syntax<'p>| {
                let branch = choice.field("consequence").filter(|_| choice.kind() == Kind::If);
                branch.is_some_and(|branch| {
                    stores.iter().chain([&giving]).any(|&one| branch.contains(one))
                })
            };
            let tests = nodes().filter(guards_the_entry).filter_map(Syntax::condition);
            let tests = tests.filter(|&test| asks_for(test, value, entry)).collect_vec();
            let holds_links = || nodes().any(|node| compares_with_its_key(node, entry));
            if !stores.is_empty() && !tests.is_empty() && !holds_links() {
                memo.stores.extend(stores);
                memo.tests.extend(tests);
                memo.returns.insert(giving);
                memo.entries.push(entry);
            }
        }
        memo
    }

    /// The places of the parameters that its keys are made of, if they are made of nothing else.
    pub fn key_parameters(&self, function: Studied<'_, 'p>) -> Option<Vec<usize>> {
        let unchanged = |name: Syntax| {
            function.variable(name.text()).filter(|variable| function.keeps(variable))
        };
        let mut places = Vec::new();
        for &entry in &self.entries {
            let table = table_of(entry);
            for name in variables_in(entry).filter(|name| *name != table) {
                let given =
                    unchanged(name)?.initial_value.filter(|value| function.body.contains(*value));
                for part in variables_in(given.unwrap_or(name)) {
                    let parameter = unchanged(part)?.name;
                    places.push(function.parameters.iter().position(|one| one.name == parameter)?);
                }
            }
        }
        Some(places.into_iter().unique().collect())
    }

    pub fn is_kept_in(&self, variable: &str) -> bool {
        self.entries.iter().any(|entry| table_of(*entry).text() == variable)
    }
}

/// `memo`, for `memo[i][j]`.
fn table_of(entry: Syntax) -> Syntax {
    entry.object().map_or(entry, table_of)
}

/// `memo[n]` or `memo.get(n)`: the value itself, or what its variable was given. For `found->second`
/// it is the `memo.find(n)` that `found` was given.
fn entry_behind<'p>(function: Studied<'_, 'p>, value: Syntax<'p>) -> Option<Syntax<'p>> {
    let is_entry = |node: &Syntax| {
        node.kind() == Kind::Subscript || node.called().is_some_and(|name| LOOK_UPS.contains(&name))
    };
    let source = || function.variable(variable_in(value).text())?.initial_value;
    Some(value).filter(is_entry).or_else(|| source().filter(is_entry))
}

fn variables_in(expression: Syntax) -> impl Iterator<Item = Syntax> {
    let is_a_members =
        |name: &Syntax| ["name", "function", "field"].iter().any(|role| name.is_field(role));
    expression.tokens().filter(move |token| token.kind() == Kind::Name && !is_a_members(token))
}

fn variable_in(value: Syntax) -> Syntax {
    let is_of_a_pair = value.field("field").is_some_and(|field| field.text() == "second");
    value.object().filter(|_| is_of_a_pair).unwrap_or(value)
}

fn stores_in<'p>(function: Studied<'_, 'p>, node: Syntax, value: Syntax, entry: Syntax) -> bool {
    let is_a_reference = function.variable(value.text()).is_some_and(|one| one.is_reference);
    let is_its_place = |target: Syntax| match entry.kind() {
        _ if target.is_spelled_like(value) && value != entry => is_a_reference,
        Kind::Subscript => target.is_spelled_like(entry),
        _ => target.kind() == Kind::Subscript && have_one_table(target, entry),
    };
    node.kind() == Kind::Assignment && node.sides().is_some_and(|(target, _)| is_its_place(target))
        || is_method(node, &STORES, entry)
}

fn asks_for(test: Syntax, value: Syntax, entry: Syntax) -> bool {
    let is_it = |side: Syntax| {
        [variable_in(value), entry].iter().any(|&spelling| side.is_spelled_like(spelling))
            || is_method(side, &PRESENCE_TESTS, entry)
    };
    // Union-find's `parent[x] != x` compares with no fixed mark for "empty", and is no cache.
    let is_mark = |side: Syntax| match side.kind() {
        Kind::Number | Kind::Literal | Kind::Unary => true,
        Kind::Call => side.called() == Some("end"),
        _ => !side.text().contains(char::is_lowercase),
    };
    match (test.kind(), test.sides()) {
        (Kind::Unary, _) => test.operand().is_some_and(is_it),
        (Kind::Binary, Some((left, right))) => {
            is_it(left) && is_mark(right) || is_it(right) && is_mark(left)
        }
        _ => is_it(test),
    }
}

/// As in union-find, whose table holds links and no results.
fn compares_with_its_key(node: Syntax, entry: Syntax) -> bool {
    let Some((left, right)) = node.sides().filter(|_| node.kind() == Kind::Binary) else {
        return false;
    };
    let is_its_key = |side: Syntax| {
        entry.tokens().map(Syntax::text).collect_vec().iter().rev().nth(1) == Some(&side.text())
    };
    matches!(node.operator(), "==" | "!=")
        && [(left, right), (right, left)]
            .into_iter()
            .any(|(one, other)| one.is_spelled_like(entry) && is_its_key(other))
}

fn have_one_table(one: Syntax, other: Syntax) -> bool {
    one.object().zip(other.object()).is_some_and(|(a, b)| a.is_spelled_like(b))
}

/// Whether it calls one of these methods of the entry's table.
fn is_method(node: Syntax, methods: &[&str], entry: Syntax) -> bool {
    have_one_table(node, entry) && node.called().is_some_and(|name| methods.contains(&name))
}
