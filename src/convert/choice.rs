//! Which functions of a file get a loop.

use itertools::Itertools;

use super::call_graph::CallGraph;
use super::front;
use super::outline::{Outline, is_mention};
use super::refusal::{Attempt, Refusal, refuse};
use crate::sorting::{InOrder, Order};
use crate::syntax::{Grammar, Kind, Syntax};
use crate::text::tr;

const MOST_LOOPS: usize = 50;

/// For each loop the functions of its recursion, with the one that is to hold it first. With
/// `wanted`, only the recursions that these functions are part of.
pub fn loops(
    outline: &Outline,
    graph: &CallGraph,
    wanted: Option<&[String]>,
) -> Attempt<Vec<Vec<usize>>> {
    let count = outline.functions.len();
    let is_named = |number: &usize| {
        wanted.is_none_or(|names| names.iter().any(|name| name == outline.functions[*number].name))
    };
    let mut loops = Vec::new();
    for cycle in graph.cycles.iter().flatten().unique() {
        let members =
            graph.cycles.iter().positions(|its| its.as_ref() == Some(cycle)).collect_vec();
        let is_entered = |number: &usize| {
            let mut from_outside = graph
                .calls
                .iter()
                .filter(|call| call.caller.is_none_or(|caller| !members.contains(&caller)));
            from_outside.any(|call| call.callees.contains(number))
        };
        let Some(first) = members.iter().copied().find(is_named) else { continue };
        if loops.len() >= MOST_LOOPS {
            return refuse(
                outline.functions[first].node,
                tr!("unconvertible-too-many", most = MOST_LOOPS),
            );
        }
        let mut hosts = members.iter().copied().filter(is_entered).collect_vec();
        if hosts.is_empty() || !members.iter().all(is_named) && !hosts.contains(&first) {
            hosts.push(first);
        }
        // The others stay as they are, unless they still recurse among themselves.
        let still_recursing = |hosts: &[usize]| {
            let cycles = graph.cycles_without(count, hosts);
            members.iter().copied().find(|&member| cycles[member].is_some())
        };
        while let Some(left) = still_recursing(&hosts) {
            hosts.push(left);
        }
        loops.extend(hosts.iter().map(|host| {
            [*host]
                .into_iter()
                .chain(members.iter().copied().filter(|member| member != host))
                .collect_vec()
        }));
    }
    loops.order_by(Ord::cmp);
    Ok(loops)
}

/// Recursion that is there, or may be, and that no call by name shows.
pub fn hidden_recursion<'p>(outline: &Outline<'p>, graph: &CallGraph<'p>) -> Vec<Refusal> {
    let in_doubt = graph.calls.iter().filter(|call| {
        !call.is_certain && call.caller.is_some_and(|caller| call.callees.contains(&caller))
    });
    let in_doubt = in_doubt.map(|call| {
        Refusal::at(
            call.node,
            tr!("unconvertible-doubt", name = call.node.called().unwrap_or_default()),
        )
    });
    let handed_over = outline.functions.iter().flat_map(|function| {
        let is_a_value = move |token: &Syntax<'p>| {
            let whole = token
                .parent()
                .filter(|parent| parent.kind() == Kind::Field && token.is_field("attribute"))
                .unwrap_or(*token);
            let is_a_function = outline
                .declaration_of(*token)
                .is_none_or(|known| known.name.parent() == Some(function.node));
            let is_meant = is_mention(*token) && is_a_function && function.class.is_none()
                || whole != *token
                    && function.class.is_some()
                    && whole.object().is_some_and(|object| object.text() == "self");
            let is_passed = whole
                .parent()
                .is_some_and(|parent| parent.is("argument_list") || parent.is("keyword_argument"));
            is_meant && is_passed
                || whole.parent().is_some_and(|parent| parent.is("method_reference"))
        };
        function.body.tokens().filter(move |token| token.text() == function.name).filter(is_a_value)
    });
    let handed_over = handed_over
        .map(|name| Refusal::at(name, tr!("unconvertible-handed-over", name = name.text())));
    let calls_itself = |lambda: &Syntax<'p>| {
        let holder =
            lambda.parent().and_then(|parent| parent.field("left")).or(lambda.lambda_name());
        let first = lambda
            .descendants()
            .find(|node| node.is("parameter_declaration") && node.has_token("auto"))
            .and_then(|first| first.tokens().last());
        let names = holder.into_iter().chain(first).map(Syntax::text).collect_vec();
        lambda.descendants().any(|node| node.called().is_some_and(|name| names.contains(&name)))
    };
    let lambdas =
        outline.root.descendants().filter(|node| node.kind() == Kind::Lambda).filter(calls_itself);
    let lambdas = lambdas.map(|lambda| Refusal::at(lambda, tr!("unconvertible-lambda")));
    let all = in_doubt.chain(handed_over).chain(lambdas);
    all.in_order_of(|refusal| refusal.line).dedup_by(|one, other| one.line == other.line).collect()
}

/// Refuses a file whose functions may not be what they seem.
pub fn refuse_a_broken_file(outline: &Outline, has_recursion: bool) -> Attempt {
    // Macros make much good C look broken, so there only the functions themselves must be sound.
    let is_forgiven = has_recursion && matches!(outline.grammar, Grammar::C | Grammar::Cpp);
    if is_forgiven { Ok(()) } else { front::readable(outline.root) }
}
