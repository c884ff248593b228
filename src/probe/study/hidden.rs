//! Finds functions by their tokens alone: in a macro, in a header, or where the parser is lost.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Syntax;

const KEYWORDS: [&str; 11] = [
    "if",
    "for",
    "while",
    "switch",
    "catch",
    "try",
    "synchronized",
    "return",
    "sizeof",
    "noexcept",
    "decltype",
];
/// Between a function's parameters and its body stand at most this many tokens.
const LONGEST_GAP: usize = 40;

/// `name(…) {…}`, by places among the tokens.
pub struct Head {
    pub name: usize,
    pub body: Range<usize>,
}

pub fn heads(tokens: &[Syntax]) -> Vec<Head> {
    let closers = closers(tokens);
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text());
    let head = |name: usize| {
        let is_name = is_word(text(name)) && !KEYWORDS.contains(&text(name));
        if !is_name || text(name + 1) != "(" || name > 0 && text(name - 1) == "new" {
            return None;
        }
        let after = closers.get(&(name + 1))? + 1;
        // In the old style, the parameters' types follow their names.
        let is_old_style = tokens.get(after)?.is("primitive_type");
        let is_between = |at: &usize| match text(*at) {
            ";" | "[" | "]" | "*" => is_old_style,
            "," => *at > after,
            other => is_word(other) || matches!(other, "->" | "::" | "<" | ">" | "&" | "."),
        };
        let opening = (after..after + LONGEST_GAP).find(|at| !is_between(at))?;
        let closing = closers.get(&opening).filter(|_| text(opening) == "{")?;
        Some(Head { name, body: opening..closing + 1 })
    };
    (0..tokens.len()).filter_map(head).collect()
}

/// The names of those that may lie on a cycle of calls.
pub fn recursive_heads<'p>(tokens: &[Syntax<'p>]) -> Vec<Syntax<'p>> {
    let heads = heads(tokens);
    let by_name = (0..heads.len()).into_group_map_by(|&at| tokens[heads[at].name].text());
    let callees = heads.iter().map(|head| {
        let called = tokens[head.body.clone()].windows(2).filter(|pair| pair[1].text() == "(");
        called.filter_map(|pair| by_name.get(pair[0].text())).flatten().copied().collect()
    });
    let cycles = cycles(&callees.collect_vec());
    let recursive = heads.iter().zip(cycles).filter(|(_, cycle)| !cycle.is_empty());
    recursive.map(|(head, _)| tokens[head.name]).collect()
}

/// For each function, those that it reaches and that reach it.
pub fn cycles(callees: &[FxHashSet<usize>]) -> Vec<FxHashSet<usize>> {
    let reached_from = |start: usize| {
        let (mut reached, mut pending) = (FxHashSet::default(), vec![start]);
        while let Some(caller) = pending.pop() {
            pending.extend(callees[caller].iter().filter(|&&callee| reached.insert(callee)));
        }
        // Only a function on a cycle needs its set kept.
        if reached.contains(&start) { reached } else { FxHashSet::default() }
    };
    let reached = (0..callees.len()).map(reached_from).collect_vec();
    let cycle = |own: usize| {
        reached[own].iter().copied().filter(|&other| reached[other].contains(&own)).collect()
    };
    (0..callees.len()).map(cycle).collect()
}

/// Where each `(` and `{` is closed.
fn closers(tokens: &[Syntax]) -> FxHashMap<usize, usize> {
    let (mut closers, mut open) = (FxHashMap::default(), [Vec::new(), Vec::new()]);
    for (at, token) in tokens.iter().enumerate() {
        let open = &mut open[usize::from(matches!(token.text(), "{" | "}"))];
        match token.text() {
            "(" | "{" => open.push(at),
            ")" | "}" => closers.extend(open.pop().map(|opening| (opening, at))),
            _ => {}
        }
    }
    closers
}

fn is_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_alphabetic() || first == '_')
}
