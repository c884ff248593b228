//! Tells the probe where the program's arrays are, and what it has freed.

use itertools::Itertools;

use super::Dialect;
use super::definitions::declared_by;
use crate::probe::compiled::Edits;
use crate::probe::study::{Kind, Studied, Syntax, Variable};

const ALLOCATORS: [&str; 4] = ["malloc", "calloc", "realloc", "strdup"];

pub fn watch_in(function: Studied, edits: &mut Edits) {
    // Another array may take the place of one in an inner block.
    for declaration in function.body.parts().filter(|statement| statement.text().ends_with(';')) {
        let arrays = declared_by(declaration)
            .into_iter()
            .filter(|array| array.initial_value.is_some() || array.is_static);
        let end = declaration.bytes().end;
        edits.around(end - 1..end, "", declared(arrays, declaration, "&recursee_frame"));
    }
    let is_the_librarys = |call: Syntax| {
        call.field("function").is_some_and(|name| Some(name.text()) == call.called())
            && !function.has_targets(call)
    };
    for node in function.body.direct_nodes() {
        let (hook, wrapped) = match (node.called(), &node.arguments()[..]) {
            (Some("free"), &[address]) if is_the_librarys(node) => ("recursee_freeing", address),
            (Some(name), _) if ALLOCATORS.contains(&name) && is_the_librarys(node) => {
                ("recursee_allocated", node)
            }
            _ if node.is("new_expression") => ("::recursee::allocated", node),
            _ if node.is("delete_expression")
                && let Some(object) = node.parts().last() =>
            {
                ("::recursee::freeing", object)
            }
            _ => continue,
        };
        edits.around(wrapped.bytes(), format!(" {hook}(&recursee_frame, "), ")");
    }
}

/// For the end of the file.
pub fn globals(root: Syntax) -> String {
    let statements =
        root.parts().map(|declaration| declared(declared_by(declaration), declaration, "0"));
    match String::from_iter(statements) {
        none if none.is_empty() => none,
        statements => format!(
            "\n__attribute__((__constructor__)) static void recursee_globals(void) {{{statements} }}\n"
        ),
    }
}

/// The statements of a `--call`, such that the arrays which they declare or pass have an extent.
pub fn with_known_arrays(statements: &str, dialect: &Dialect) -> String {
    let (opening, closing) = ("void f() { ", "; }");
    let text = format!("{opening}{statements}{closing}");
    let (parsed, mut edits) = (dialect.parse(text.clone()), Edits::default());
    let body = parsed.root().descendants().find(|node| node.is_field("body"));
    for statement in body.into_iter().flat_map(Syntax::parts) {
        let end = statement.bytes().end;
        if statement.kind() == Kind::Declaration {
            let arrays =
                declared_by(statement).into_iter().filter(|one| one.initial_value.is_some());
            edits.around(end - 1..end, "", declared(arrays, statement, "0"));
            continue;
        }
        let arguments = statement
            .descendants()
            .filter(|node| node.parent().is_some_and(|list| list.is("argument_list")));
        for (array, (item, values)) in
            arguments.filter_map(|node| Some((node, unnamed_array(node)?)))
        {
            let name = format!("recursee_array_{}", array.bytes().start);
            let declaration = format!(
                "{item} {name}[] = {values}; recursee_declared(0, {name}, sizeof {name}, sizeof *{name}); "
            );
            edits.around(statement.bytes(), declaration, "");
            edits.replace(array.bytes(), name);
        }
    }
    let known = edits.applied_to(&text);
    known.strip_prefix(opening).and_then(|rest| rest.strip_suffix('}')).unwrap_or(statements).into()
}

/// The type of its items, and its values, for `(int[]){1, 2}` or `new int[2]{1, 2}`.
fn unnamed_array(node: Syntax<'_>) -> Option<(&str, &str)> {
    let values = node.parts().find(|part| part.is("initializer_list"))?;
    let head = node.text().strip_suffix(values.text())?;
    let (item, size) = head.trim_start_matches("new ").trim_start_matches('(').split_once('[')?;
    let size = size.trim_end_matches([' ', ')', ']']);
    let is_full = size.is_empty() || size.parse() == Ok(values.parts().count());
    let is_an_array = node.is_any("compound_literal_expression new_expression");
    (is_an_array && is_full && !item.contains('*')).then_some((item, values.text()))
}

fn declared<'p>(
    variables: impl IntoIterator<Item = Variable<'p>>,
    declaration: Syntax,
    call: &str,
) -> String {
    let has_a_size = |array: &Variable| {
        let brackets = array.name.parent().filter(|outer| outer.is("array_declarator"));
        brackets.is_some_and(|brackets| {
            brackets.field("size").is_some() || array.initial_value.is_some()
        })
    };
    let is_plain = |array: &Variable| {
        has_a_size(array) && array.pointers == 0 && !declaration.has_token("extern")
    };
    let statement = |array: Variable| {
        let (name, item) = (array.name.text(), "[0]".repeat(array.dimensions));
        format!(" recursee_declared({call}, {name}, sizeof {name}, sizeof {name}{item});")
    };
    variables.into_iter().filter(is_plain).map(statement).join("")
}
