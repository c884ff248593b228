//! What else of a file someone must see in order to read a function of it.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Kind, Parsed, Syntax};

const TYPES: &str = "class_definition class_declaration record_declaration struct_specifier \
    class_specifier type_definition enum_specifier enum_declaration";

const IMPORTS: &str = "import_declaration package_declaration using_declaration";

pub struct Definition {
    pub lines: RangeInclusive<usize>,
    pub is_function: bool,
    /// Whether it has a value, which other statements may give it.
    pub is_variable: bool,
}

/// Those outside these lines that the functions on them use, and all that those use in turn.
pub fn definitions_used_by(parsed: &Parsed, shown: &[RangeInclusive<usize>]) -> Vec<Definition> {
    let is_shown = |node: &Syntax| {
        shown
            .iter()
            .any(|lines| lines.contains(&node.last_line()) && node.line() + 1 >= *lines.start())
    };
    let holds_shown = |node: Syntax| {
        !is_shown(&node) && shown.iter().any(|lines| lines_of(node).contains(lines.start()))
    };
    let holders =
        parsed.root().descendants().filter(|node| node.depth() == 0 || holds_shown(*node));
    let items = holders
        .flat_map(Syntax::parts)
        .filter(|item| !holds_shown(*item) && !is_declared(*item) && !item.is_any(IMPORTS));
    let (mut wanted, mut others): (Vec<_>, Vec<_>) = items.partition(is_shown);
    let first_added = wanted.len();
    let mut done = 0;
    while let Some(&user) = wanted.get(done) {
        let used = names_used(user);
        wanted
            .extend(others.extract_if(.., |item| {
                names_defined(*item).iter().any(|name| used.contains(name))
            }));
        done += 1;
    }
    let definition = |item: &Syntax| {
        let is_function = is_a_function(*item);
        let is_variable = !is_function && !item.is_any(TYPES) && !item.is("preproc_def");
        Definition { lines: lines_of(*item), is_function, is_variable }
    };
    wanted[first_added..].iter().map(definition).collect()
}

/// The lines of each function that calls itself by name, directly or through others.
pub fn recursive_functions(parsed: &Parsed) -> Vec<RangeInclusive<usize>> {
    let functions = parsed.root().descendants().filter(|node| node.kind() == Kind::Function);
    let functions = functions
        .filter_map(|function| Some((*names_defined(function).first()?, function)))
        .collect_vec();
    let reaches_itself = |(name, _): &&(&str, Syntax)| {
        let (mut reached, mut done) = (vec![*name], 0);
        while let Some(&caller) = reached.get(done) {
            let bodies = functions.iter().filter(|(other, _)| *other == caller);
            for called in bodies.flat_map(|(_, body)| body.own_nodes().filter_map(Syntax::called)) {
                if called == *name {
                    return true;
                }
                reached.extend((!reached.contains(&called)).then_some(called));
            }
            done += 1;
        }
        false
    };
    functions.iter().filter(reaches_itself).map(|(_, function)| lines_of(*function)).collect()
}

/// All of the function that comes before its body.
pub fn head_of_function(parsed: &Parsed, name: &str) -> Option<String> {
    let mut functions = parsed.root().descendants().filter(|node| node.kind() == Kind::Function);
    let function = functions.find(|function| names_defined(*function) == [name])?;
    let (body, indentation) = (function.field("body")?, function.indentation());
    let last = body.token_before()?;
    let length = last.bytes().end - function.bytes().start;
    let brace = if last.text() == ":" { "" } else { " {" };
    Some(format!("{indentation}{}{brace}", &function.text()[..length]))
}

/// A `#define` holds its own line end.
fn lines_of(node: Syntax) -> RangeInclusive<usize> {
    node.line()..=node.line() + node.text().trim_end().matches('\n').count()
}

fn is_a_function(item: Syntax) -> bool {
    item.kind() == Kind::Function || item.is("decorated_definition")
}

fn names<'p>(item: Syntax<'p>) -> impl Iterator<Item = Syntax<'p>> {
    item.tokens().filter(|token| token.kind() == Kind::Name || token.is("type_identifier"))
}

fn names_defined(item: Syntax<'_>) -> Vec<&str> {
    let is_a_parameter = |name: &Syntax| {
        name.ancestors()
            .any(|outer| outer.is_any("parameter_list for_in_clause") && item.contains(outer))
    };
    let declared =
        names(item).filter(|name| is_declared(*name) && !is_a_parameter(name)).map(Syntax::text);
    let has_an_inside = is_a_function(item) || item.is_any("class_definition class_declaration");
    declared.take(if has_an_inside { 1 } else { usize::MAX }).collect()
}

fn names_used(item: Syntax<'_>) -> Vec<&str> {
    let is_global = |name: &Syntax| {
        name.parent().is_some_and(|parent| parent.is_any("global_statement nonlocal_statement"))
    };
    let is_a_field =
        |name: &Syntax| ["attribute", "field"].iter().any(|field| name.is_field(field));
    let own = names(item).filter(|name| is_declared(*name)).map(Syntax::text).collect_vec();
    let is_a_method = |name: &Syntax| {
        name.parent().and_then(Syntax::parent).and_then(Syntax::called) == Some(name.text())
    };
    let used = names(item).filter(|name| {
        is_global(name) || !own.contains(&name.text()) && (!is_a_field(name) || is_a_method(name))
    });
    used.map(Syntax::text).collect()
}

/// Whether the name is given its meaning here.
fn is_declared(name: Syntax) -> bool {
    let Some(parent) = name.parent() else { return false };
    let only_names_it = parent.kind() == Kind::Call
        || parent.is("keyword_argument")
        || parent.is("struct_specifier") && parent.field("body").is_none();
    name.is_field("declarator")
        || name.is_field("name") && !only_names_it
        || name.is_field("left")
            && parent.is_any("assignment named_expression for_statement for_in_clause")
        || parent.is_any("parameters typed_parameter pattern_list tuple_pattern")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Grammar;

    /// The first lines of the recursive functions, and then of what they use.
    fn first_lines(source: &str, grammar: Grammar) -> (Vec<usize>, Vec<usize>) {
        let parsed = Parsed::new(source.into(), grammar);
        let shown = recursive_functions(&parsed);
        let used = definitions_used_by(&parsed, &shown).into_iter().map(|used| *used.lines.start());
        (shown.iter().map(|lines| *lines.start()).collect(), used.sorted().collect())
    }

    #[test]
    fn helpers_globals_and_types_are_used_but_a_namesake_of_a_parameter_is_not() {
        let python = "K = 2\nn = 5\ndef g(a):\n    return a * K\ndef f(n):\n    global seen\n    seen = n\n    return n and g(f(n - 1))\nseen = 0\ndef idle(): pass\nprint(f(n))\n";
        assert_eq!(first_lines(python, Grammar::Python), (vec![5], vec![1, 3, 9]));
        let c = "#define K 2\nint n, a[K];\nstruct P { int x; };\nint unused;\nint f(struct P p) { return a[0] + f(p); }\nint main() { int unused; }\n";
        assert_eq!(first_lines(c, Grammar::C), (vec![5], vec![1, 2, 3]));
        let java = "class A {\n static int[] memo;\n static int n;\n static int even(int n) { return odd(n); }\n static int odd(int n) { return memo[even(n)]; }\n void main() { even(n); }\n}\n";
        assert_eq!(first_lines(java, Grammar::Java), (vec![4, 5], vec![2]));
    }
}
