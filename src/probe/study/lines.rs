//! Where a function's lines begin, and what each may do.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::effects::{is_mutator, is_printer, is_pure, reads};
use super::{Formula, Kind, Local, Studied, Study, Syntax, Variable};
use crate::recording::{ShownFunctions, bare_name};

// The runtimes have the same numbers.
/// A loop comes back to its head.
const AGAIN: u32 = 1;
/// It may change something that a variable leads to.
const STORES: u32 = 2;

/// The functions that get lines.
#[derive(Clone)]
pub struct Lines<'p> {
    pub functions: BTreeSet<usize>,
    /// A formula's place here is its number.
    pub formulas: Vec<Formula<'p>>,
}

/// A line begins at `node`.
pub struct LineStart<'p> {
    pub node: Syntax<'p>,
    pub place: StartsAt,
    /// Its line, its position in the source, and its flags: the arguments of the runtime's hook.
    pub arguments: String,
    /// The variables of a loop's head, which no statement can follow.
    pub declares: Vec<Local<'p>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StartsAt {
    Statement,
    /// A loop's test, and its `i++`.
    Test,
    Update,
    /// The body of a loop that has no test to put anything in.
    Body,
}

impl<'p> Study<'p> {
    pub fn lines(&self, shown: &ShownFunctions) -> Lines<'p> {
        let has_recursion = self.functions().any(Studied::is_on_a_cycle);
        let is_shown = |function: &Studied| match shown {
            ShownFunctions::Recursive => function.is_on_a_cycle() || !has_recursion,
            ShownFunctions::All => true,
            ShownFunctions::Only(names) => {
                names.iter().any(|name| bare_name(name) == function.name.text())
            }
        };
        let chosen = self.functions().filter(|function| {
            is_shown(function) && function.is_traceable && !function.body.has_error()
        });
        Lines {
            functions: chosen.clone().map(|function| function.number).collect(),
            formulas: chosen.flat_map(Studied::formulas).collect(),
        }
    }
}

impl<'p> Lines<'p> {
    /// Each with its number.
    pub fn formulas_of(&self, function: usize) -> impl Iterator<Item = (usize, &Formula<'p>)> {
        self.formulas.iter().enumerate().filter(move |(_, formula)| formula.function == function)
    }
}

impl<'p> Studied<'_, 'p> {
    /// Outer ones come first.
    pub fn line_starts(self) -> Vec<LineStart<'p>> {
        let (locals, mut starts) = (self.locals(), Vec::new());
        for statement in self.statements() {
            if statement.is_mere_frame() && statement.kind() != Kind::Skip {
                continue;
            }
            let stores =
                if statement.head().flat_map(Syntax::own_nodes).any(|node| self.may_store(node)) {
                    STORES
                } else {
                    0
                };
            let is_a_loop = matches!(statement.kind(), Kind::Loop | Kind::ForEach);
            let of_its_head = locals.iter().filter(|local| match local.declaration.kind() {
                Kind::ForEach => local.declaration == statement,
                _ => {
                    local.declaration.parent() == Some(statement)
                        && !local.declaration.is_field("body")
                }
            });
            let of_its_head = of_its_head.filter(|_| is_a_loop).cloned().collect_vec();
            let mut add =
                |node: Syntax<'p>, place, line: usize, flags: u32, declares: &[Local<'p>]| {
                    // A loop's item is a new variable in each round.
                    let position =
                        if place == StartsAt::Body { statement } else { node }.bytes().start;
                    let arguments = format!("{line}, {position}, {}", flags | stores);
                    starts.push(LineStart { node, place, arguments, declares: declares.into() });
                };
            let has_a_value = |test: &Syntax| {
                !test.is_statement()
                    && !test.is_a_mask()
                    && !matches!(test.kind(), Kind::Literal | Kind::Number)
            };
            let (test, line) = (
                statement.condition().filter(|test| is_a_loop && has_a_value(test)),
                statement.line(),
            );
            let is_a_for = statement.is("for_statement");
            if is_a_for || test.is_none() {
                add(statement, StartsAt::Statement, line, 0, &[]);
            }
            match (test, statement.field("body").filter(|_| is_a_loop)) {
                (Some(test), _) if is_a_for => add(test, StartsAt::Test, line, 0, &of_its_head),
                (Some(test), _) => add(test, StartsAt::Test, test.line(), AGAIN, &[]),
                (None, Some(body)) => add(body, StartsAt::Body, line, AGAIN, &of_its_head),
                (None, None) => {}
            }
            if let Some(update) = statement.field("update").filter(|_| is_a_for) {
                add(update, StartsAt::Update, line, AGAIN, &[]);
            }
        }
        starts
    }

    fn may_store(self, node: Syntax<'p>) -> bool {
        let variables = |name: Syntax<'p>| self.study.variables_named(name.text());
        match node.kind() {
            Kind::Assignment | Kind::Update => node.operand().is_none_or(|target| {
                target.kind() != Kind::Name || !variables(target).all(Variable::is_a_number)
            }),
            Kind::Call => {
                let name = node.called().unwrap_or_default();
                node.object().is_some() && is_mutator(name)
                    || !(is_pure(name) || is_printer(node) || self.has_targets(node))
            }
            // Reading a C++ map adds the key.
            Kind::Subscript => node
                .object()
                .is_some_and(|table| variables(table).any(|one| one.type_name.contains("map"))),
            _ => node.is("delete_expression") || node.is_a_mask() || reads(node),
        }
    }
}
