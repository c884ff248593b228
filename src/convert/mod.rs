//! A recursion rewritten as a loop and a stack.
//!
//! `front` finds the functions and variables, `lower` makes a graph of them, `machine` finds its
//! states and what to save, `back` writes the loop, and `splice` puts it in the file.

mod back;
mod call_graph;
mod callees;
mod choice;
mod converted;
mod front;
mod graph;
mod lockstep;
mod lower;
mod machine;
mod names;
mod outline;
mod plan;
mod refusal;
mod splice;
mod types;

use itertools::Itertools;

use self::call_graph::CallGraph;
pub use self::converted::{
    Check, Converted, Extent, LoopStep, LoopSteps, Op, Place, PushedFrame, Version,
};
use self::machine::Machine;
use self::outline::Outline;
pub use self::plan::{Conversion, Loop, Order};
pub use self::refusal::Refusal;
use self::refusal::{Attempt, refuse};
use self::splice::{Splicer, Written};
use crate::recording::{PASTED_SPACES, SourceFile};
use crate::syntax::{Grammar, Parsed};
use crate::text::{Problem, problem, quoted, tr};

/// Python allows 100.
const MOST_INDENTATION: usize = 60;

#[derive(Clone, Copy, Default)]
pub struct Wishes<'w> {
    /// Only the recursions that these functions are part of.
    pub only: Option<&'w [String]>,
    /// Whether a call after which nothing is left to do is a jump, with no push.
    pub jumps_at_tails: bool,
    /// For Python: whether the loop's own parts are in words.
    pub is_pseudocode: bool,
    /// Where the language leaves the order of two calls open.
    pub goes_from_the_right: bool,
}

pub enum Failure {
    Refused {
        refusal: Refusal,
        /// The functions of other recursions, which can be converted.
        others: Vec<String>,
    },
    /// With the names of the functions that do recurse, if others were asked for.
    NoRecursion(Vec<String>),
}

impl Failure {
    pub fn told_of(self, source: &SourceFile, path: &str) -> Problem {
        match self {
            Self::Refused { refusal, others } => {
                let refused =
                    problem!("convert-refused", file = source.name).and(refusal.in_words(source));
                let other = others
                    .first()
                    .map(|name| tr!("convert-try-only", file = quoted(path), name = name));
                other.into_iter().fold(refused, Problem::and)
            }
            Self::NoRecursion(names) if names.is_empty() => {
                problem!("convert-no-recursion", file = source.name)
            }
            Self::NoRecursion(names) => {
                problem!("convert-other-recursion", names = names.join(", "))
            }
        }
    }
}

/// A file that is indented with a web page's spaces is read with plain ones, as it is when traced.
pub fn convert_file(source: &SourceFile, wishes: Wishes) -> Result<Conversion, Failure> {
    let is_pasted = source
        .text
        .lines()
        .any(|line| line.trim_start_matches([' ', '\t']).starts_with(PASTED_SPACES));
    let mended = source.with_plain_spaces().filter(|_| is_pasted).map(|(mended, _)| mended.text);
    convert(mended.as_ref().unwrap_or(&source.text), source.language.grammar, wishes)
}

pub fn convert(source: &str, grammar: Grammar, wishes: Wishes) -> Result<Conversion, Failure> {
    let alone = |refusal| Failure::Refused { refusal, others: Vec::new() };
    let parsed = &Parsed::new(source.into(), grammar);
    front::refuse_great_depth(parsed.root()).map_err(alone)?;
    let outline = front::outline(parsed.root(), grammar);
    let graph = CallGraph::of(&outline);
    let loops = choice::loops(&outline, &graph, wishes.only).map_err(alone)?;
    choice::refuse_a_broken_file(&outline, !loops.is_empty()).map_err(alone)?;
    let mut left = choice::hidden_recursion(&outline, &graph);
    if loops.is_empty() {
        let recursive =
            outline.functions.iter().zip(&graph.cycles).filter(|(_, cycle)| cycle.is_some());
        let names = recursive.map(|(function, _)| function.name.to_owned()).unique().collect_vec();
        return Err(if names.is_empty() && !left.is_empty() {
            alone(left.remove(0))
        } else {
            Failure::NoRecursion(names)
        });
    }
    let attempts = loops.iter().map(|members| write(&outline, &graph, members, &loops, wishes));
    let (written, refusals): (Vec<_>, Vec<_>) = attempts.partition_result();
    if let Some(refusal) = refusals.into_iter().next() {
        let others =
            written.iter().map(|written| written.members[0].name.to_owned()).unique().collect();
        return Err(Failure::Refused { refusal, others });
    }
    let order = match written.iter().any(|written| written.has_an_open_order) {
        false => Order::Fixed,
        true if wishes.goes_from_the_right => Order::FromTheRight,
        true => Order::FromTheLeft,
    };
    let (text, header, loops) = Splicer { parsed, source, grammar }.program(written);
    let text =
        if grammar == Grammar::Python { splice::with_coding_line_mended(&text) } else { text };
    Ok(Conversion { text, loops, left, order, header })
}

fn write<'o, 'p>(
    outline: &'o Outline<'p>,
    graph: &CallGraph<'p>,
    numbers: &[usize],
    all: &[Vec<usize>],
    wishes: Wishes,
) -> Attempt<Written<'o, 'p>> {
    let members = numbers.iter().map(|&number| &outline.functions[number]).collect_vec();
    let mut hosts = all.iter().map(|other| &outline.functions[other[0]]);
    if let Some(inner) =
        hosts.find(|other| members.iter().any(|member| member.body.contains(other.node)))
    {
        return refuse(
            inner.node,
            tr!("unconvertible-nested", name = inner.name, other = members[0].name),
        );
    }
    let lower::Lowered { graph, names, copied, locks, has_an_open_order } =
        lower::lower(outline, graph, numbers, wishes.goes_from_the_right)?;
    let machine = Machine::new(graph, outline.grammar, wishes.jumps_at_tails)?;

    let (rows, sw) =
        back::write(&machine, names, outline.grammar, wishes.is_pseudocode, outline.root);
    if rows.iter().any(|row| row.depth > MOST_INDENTATION) {
        return refuse(members[0].node, tr!("unconvertible-too-large"));
    }
    Ok(Written { members, machine, rows, sw, copied, locks, has_an_open_order })
}
