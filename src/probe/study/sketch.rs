//! The part of a sketch that is the same for C, C++ and Java.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Kind, Studied, Study, Syntax};
use crate::check::{Argument, CallSite, Sketch, SketchedFunction};
use crate::sorting::InOrder;

impl Study<'_> {
    pub fn sketch(&self) -> Sketch {
        let uses_its_parameters = |main: Studied| {
            main.parameters.iter().any(|parameter| main.body.has_token(parameter.name.text()))
        };
        let is_xor_of_two = |(left, sign): (Syntax, Syntax)| {
            sign.text() == "^" && left.text().trim_end_matches(['l', 'L', 'u', 'U']) == "2"
        };
        let calls = self.root.descendants().filter_map(|node| Some((node.called()?, node)));
        let calls = calls.filter(|(_, call)| !is_switched_off(*call)).into_group_map();
        let sketched = |function: Studied| {
            let names = [function.name.text()].into_iter().chain(function.alias);
            let named = names.filter_map(|name| calls.get(name)).flatten();
            sketch_of(function, named.copied().unique().collect())
        };
        Sketch {
            functions: self.functions().map(sketched).collect(),
            lacks_main: !self.root.has_error() && !self.root.has_token("main"),
            reads_arguments: self.functions_named("main").any(uses_its_parameters),
            has_xor_of_two: self.root.tokens().tuple_windows().any(is_xor_of_two),
            ..Sketch::default()
        }
    }
}

/// `calls` are all that have its name, or its alias.
fn sketch_of<'p>(function: Studied<'_, 'p>, calls: Vec<Syntax<'p>>) -> SketchedFunction {
    let name = function.name.text();
    let is_overloaded = function.study.functions_named(name).nth(1).is_some();
    let fits = |call: &Syntax| !is_overloaded || function.arity.contains(&call.arguments().len());
    let calls = calls.into_iter().filter(fits).in_order_of(|call| call.bytes().end);
    let (inside, mut outside): (Vec<_>, Vec<_>) =
        calls.partition(|&call| function.body.contains(call));
    outside.retain(|call| call.called() == Some(name));
    let sites = |calls: &[Syntax]| calls.iter().map(|&call| call_site(call, function)).collect();
    let passed_on: FxHashSet<_> = inside.iter().flat_map(|call| call.arguments()).collect();
    SketchedFunction {
        name: name.into(),
        parameters: function.parameters.iter().map(|each| each.name.text().into()).collect(),
        required: *function.arity.start(),
        own_calls: sites(&inside),
        outside_calls: sites(&outside),
        used: variables_among(function.body.descendants().filter(|node| !passed_on.contains(node))),
        steady: steady_variables(function, &inside),
    }
}

fn call_site(call: Syntax, function: Studied) -> CallSite {
    let given = call.arguments();
    let passes_itself = function.alias.is_some() && given.len() > function.parameters.len();
    let argument = |(place, value): (usize, &Syntax)| {
        let place = place.checked_sub(usize::from(passes_itself));
        Argument {
            prefix: String::new(),
            value: on_one_line(value.tokens()),
            parameter: place.and_then(|at| Some(function.parameters.get(at)?.name.text().into())),
            variables: variables_among(value.descendants()),
        }
    };
    let callee = call.children().take_while(|child| !child.is_field("arguments"));
    CallSite {
        line: call.line(),
        callee: on_one_line(callee.flat_map(Syntax::tokens)),
        arguments: given.iter().enumerate().map(argument).collect(),
    }
}

fn steady_variables<'p>(function: Studied<'_, 'p>, own_calls: &[Syntax<'p>]) -> Vec<String> {
    let Some(first) = own_calls.first() else { return Vec::new() };
    let assigned = function.body.descendants().flat_map(assigned_by);
    let assigned = assigned.into_group_map_by(|target| target.text());
    let is_early = |name: &Syntax| name.bytes().end <= first.bytes().start;
    let is_seen_by_all = |name: Syntax| {
        let block = name.ancestors().find(|outer| outer.kind() == Kind::Block);
        block.is_some_and(|block| own_calls.iter().all(|&call| block.contains(call)))
    };
    let is_steady = |name: &String| {
        let Some(variable) = function.variable(name) else { return false };
        let mut targets = assigned.get(&**name).into_iter().flatten();
        match function.parameters.iter().any(|parameter| parameter.name.text() == name) {
            true => targets.next().is_none(),
            false => {
                !variable.is_static
                    && is_seen_by_all(variable.name)
                    && targets.chain([&variable.name]).all(is_early)
            }
        }
    };
    variables_among(function.node.descendants()).into_iter().filter(is_steady).collect()
}

fn assigned_by(node: Syntax) -> Vec<Syntax> {
    match node.kind() {
        Kind::Assignment | Kind::Update => Vec::from_iter(node.operand()),
        Kind::Call if node.called() == Some("swap") => node.arguments(),
        _ => Vec::new(),
    }
}

/// With fields, and without the names of the functions that are called.
fn variables_among<'p>(nodes: impl Iterator<Item = Syntax<'p>>) -> Vec<String> {
    let is_called =
        |name: &Syntax| name.ancestors().take(2).any(|outer| outer.called() == Some(name.text()));
    let names = nodes.filter(|node| node.kind() == Kind::Name || node.is("field_identifier"));
    names.filter(|name| !is_called(name)).map(Syntax::text).unique().map(String::from).collect()
}

/// `#if 0` is one more way to comment code out.
fn is_switched_off(node: Syntax) -> bool {
    node.ancestors().any(|outer| {
        outer.is("preproc_if")
            && outer.condition().is_some_and(|test| test.text() == "0")
            && outer.field("alternative").is_none_or(|other| !other.contains(node))
    })
}

/// One space stands for whatever is between two tokens.
fn on_one_line<'p>(tokens: impl Iterator<Item = Syntax<'p>>) -> String {
    let (mut text, mut end) = (String::new(), None);
    for token in tokens {
        text.extend(end.is_some_and(|end| end < token.bytes().start).then_some(' '));
        text += token.text();
        end = Some(token.bytes().end);
    }
    text
}
