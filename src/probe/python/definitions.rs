//! `--definitions-only`: a file without the statements that ask for input and try its functions out.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::recording::SourceFile;
use crate::syntax::{Grammar, Parsed, Syntax};
use crate::text::has_call;

const WAYS_IN_AND_OUT: [&str; 6] = ["input", "stdin", "argv", "exit", "quit", "unittest"];
const DEFINITIONS: &str = "function_definition class_definition decorated_definition \
                           import_statement import_from_statement future_import_statement";

/// The same lines, with those left blank that read input, use what `calls` call, or need a variable
/// that such a line has set.
pub fn only_definitions(source: &SourceFile, calls: &str) -> String {
    let mended = source.with_plain_spaces().map(|(mended, _)| mended.text);
    let parsed = Parsed::new(mended.unwrap_or_else(|| source.text.clone()), Grammar::Python);
    let root = parsed.root();
    if root.has_error() || has_a_fault_for_python(root) {
        return source.text.clone();
    }
    let functions = root.descendants().filter(|node| node.is("function_definition"));
    let functions =
        functions.filter_map(|node| Some((node.field("name")?.text(), node))).collect_vec();
    let mut names = Names { unwanted: unwanted_functions(&functions, calls), ..Names::default() };
    names.functions.extend(functions.iter().map(|(name, _)| *name));
    let mut lines = source.text.split('\n').collect_vec();
    // `a = 1; b = input()` goes as a whole.
    let groups =
        root.parts().map(|statement| vec![statement]).coalesce(|before, next| {
            match before.last().is_some_and(|last| last.last_line() == next[0].line()) {
                true => Ok([before, next].concat()),
                false => Err((before, next)),
            }
        });
    for group in groups {
        let set = group.iter().flat_map(|statement| names_set_by(*statement));
        if group.iter().any(|statement| names.leave_out(*statement)) {
            names.unset.extend(set.filter(|name| !names.set.contains(name)));
            let rows = group[0].line() - 1..group[group.len() - 1].last_line();
            lines.get_mut(rows).into_iter().for_each(|rows| rows.fill(""));
        } else {
            names.set.extend(set);
        }
    }
    lines.join("\n")
}

/// The grammar accepts some things that Python refuses. Leaving such a line out would hide the fault.
fn has_a_fault_for_python(root: Syntax) -> bool {
    let is_inside = |node: Syntax, kinds| node.ancestors().any(|outer| outer.is_any(kinds));
    let is_out_of_place = |node: Syntax| {
        node.is_any("return_statement yield nonlocal_statement")
            && !is_inside(node, "function_definition lambda")
            || node.is_any("break_statement continue_statement")
                && !is_inside(node, "for_statement while_statement")
    };
    let is_uneven = |block: Syntax| {
        let statements = block.parts().filter(|part| !part.is_any("comment line_continuation"));
        let margins = statements.map(Syntax::line_start).filter(|start| start.trim().is_empty());
        !margins.chain(block.is("module").then_some("")).all_equal()
            || block.is("block") && block.parts().next().is_none()
    };
    [root].into_iter().chain(root.descendants()).any(|node| {
        node.is_any("print_statement exec_statement")
            || is_out_of_place(node)
            || node.is_any("module block") && is_uneven(node)
    })
}

#[derive(Default)]
struct Names<'p> {
    functions: FxHashSet<&'p str>,
    /// The ways to read input or to make the call.
    unwanted: FxHashSet<&'p str>,
    /// The variables of the statements so far that stay, and of those that do not.
    set: FxHashSet<&'p str>,
    unset: FxHashSet<&'p str>,
}

impl Names<'_> {
    fn leave_out(&self, statement: Syntax) -> bool {
        let is_missing = |name: &str| {
            self.unwanted.contains(name) || self.unset.contains(name) && !self.set.contains(name)
        };
        let first = statement.parts().next();
        match first.filter(|part| part.is("assignment")).and_then(|part| part.field("right")) {
            _ if statement.descendants().any(|node| node.is_any(DEFINITIONS)) => false,
            Some(value) if value.is("lambda") => false,
            // `fib = memoize(fib)` only hands the function on.
            Some(value) => uses_any(value, |name| {
                let callee = name.parent().filter(|outer| outer.is("attribute")).unwrap_or(name);
                is_missing(name.text())
                    && (callee.is_field("function") || !self.functions.contains(name.text()))
            }),
            None => {
                first
                    .and_then(|call| call.field("function"))
                    .is_some_and(|name| name.text() == "print")
                    || uses_any(statement, |name| is_missing(name.text()))
            }
        }
    }
}

/// Those that read input or are to be called, and all that lead to them.
fn unwanted_functions<'p>(functions: &[(&'p str, Syntax)], calls: &'p str) -> FxHashSet<&'p str> {
    let is_called = |name: &&str| has_call(calls, name);
    let mut unwanted: FxHashSet<&str> =
        functions.iter().map(|(name, _)| *name).filter(is_called).chain(WAYS_IN_AND_OUT).collect();
    while let Some((name, _)) = functions.iter().find(|(name, node)| {
        !unwanted.contains(name) && uses_any(*node, |used| unwanted.contains(used.text()))
    }) {
        unwanted.insert(name);
    }
    unwanted
}

/// `open(0)` is standard input too.
fn uses_any<'p>(node: Syntax<'p>, is_unwanted: impl Fn(Syntax<'p>) -> bool) -> bool {
    node.text().contains("open(0")
        || node.tokens().filter(|token| token.is("identifier")).any(is_unwanted)
}

fn names_set_by(statement: Syntax<'_>) -> Vec<&str> {
    let setting = statement.descendants_outside(|node| node.is_any(DEFINITIONS));
    let targets = setting
        .filter(|node| node.is_any("assignment for_statement") && !statement.is_any(DEFINITIONS));
    let names = targets
        .filter_map(|node| node.field("left"))
        .filter(|left| !left.is_any("subscript attribute"));
    names.flat_map(Syntax::tokens).filter(|name| name.is("identifier")).map(Syntax::text).collect()
}
