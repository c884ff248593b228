//! What is particular to reading each language.

mod c;
mod java;
pub mod python;

use super::outline::{Function, Outline};
use super::refusal::{Attempt, refuse};
use crate::syntax::{Grammar, Kind, Syntax};
use crate::text::tr;

/// Of a file's syntax tree, which is walked by recursion.
const MOST_NESTING: usize = 200;
/// Of one function: some 500 lines.
const MOST_NODES: usize = 10_000;

pub fn outline(root: Syntax, grammar: Grammar) -> Outline {
    let (function, declarations): (fn(Syntax) -> Option<Function>, _) = match grammar {
        Grammar::Python => (python::function, python::declarations(root)),
        Grammar::C | Grammar::Cpp => (c::function, c::declarations(root)),
        Grammar::Java => (java::function, java::declarations(root)),
    };
    let definitions = root.descendants().filter(|node| node.kind() == Kind::Function);
    let functions = definitions.filter_map(function).collect();
    Outline::new(grammar, root, functions, declarations)
}

/// Refuses what shows at a glance that the function cannot be converted.
pub fn look_over<'p>(function: &Function<'p>, outline: &Outline<'p>) -> Attempt {
    let node = function.node;
    readable(node)?;
    if node.descendants().count() > MOST_NODES {
        return refuse(node, tr!("unconvertible-too-large"));
    }
    if function.parameters.iter().any(|parameter| parameter.takes_any_number) {
        return refuse(node, tr!("unconvertible-any-number"));
    }
    match outline.grammar {
        Grammar::Python => python::look_over(function, outline),
        Grammar::C | Grammar::Cpp => c::look_over(function, outline),
        Grammar::Java => Ok(()),
    }
}

pub fn readable(node: Syntax) -> Attempt {
    let is_innermost = |node: &Syntax| node.has_error() && !node.children().any(Syntax::has_error);
    node.descendants()
        .find(is_innermost)
        .map_or(Ok(()), |error| refuse(error, tr!("unconvertible-unreadable")))
}

pub fn refuse_great_depth(root: Syntax) -> Attempt {
    let too_deep = root.descendants().find(|node| node.depth() > MOST_NESTING);
    too_deep.map_or(Ok(()), |node| refuse(node, tr!("unconvertible-too-large")))
}
