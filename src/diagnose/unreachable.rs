//! Lines that stand right after a `return`.

use itertools::Itertools;

use crate::recording::Run;
use crate::syntax::{Parsed, Syntax};
use crate::text::tr;

/// An editor that keeps the indentation after a `return` leaves the rest of a program behind it.
pub fn unreachable_lines(run: &Run) -> Option<String> {
    let parsed = Parsed::new(run.source.text.clone(), run.source.language.grammar);
    let blocks = parsed.root().descendants().filter(|node| node.is("block"));
    let statements =
        |block| Syntax::parts(block).filter(|part| !part.is("comment")).tuple_windows();
    let (last, lost) = blocks.flat_map(statements).find(|(one, _)| one.is("return_statement"))?;
    let [line, after] = [lost, last].map(|node: Syntax| run.source.place(node.line()));
    Some(tr!("program-unreachable", line = line, after = after))
}
