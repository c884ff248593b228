//! The methods and variables of a Java file.

use itertools::Itertools;

use crate::probe::study::{Definition, Kind, Study, Syntax, Variable};
use crate::text::Problem;

pub fn study(root: Syntax) -> Result<Study, Problem> {
    let variables = root.descendants().filter_map(variable).collect_vec();
    let definitions = root.descendants().filter_map(definition).collect();
    let mut study = Study::new(root, definitions, variables)?;
    // A lambda is called by the name of its interface's method, so its cycle is found by its own.
    for lambda in root.descendants().filter(|node| node.kind() == Kind::Lambda) {
        let name = lambda.lambda_name().filter(|name| {
            lambda.descendants().any(|call| {
                let receiver = call.object().filter(|_| call.kind() == Kind::Call);
                receiver.is_some_and(|receiver| receiver.has_token(name.text()))
            })
        });
        study.untraceable.extend(name.map(|name| (name.text().into(), name.line())));
    }
    study.untraceable.extend(study.unparsed_functions());
    Ok(study)
}

/// For each class that the file names and does not define, the file that would hold it.
pub fn files_of_other_classes(study: &Study) -> impl Iterator<Item = String> {
    let names = study.root.tokens().map(Syntax::text);
    let classes = names.filter(|name| name.starts_with(char::is_uppercase)).unique();
    classes.filter(|name| !study.has_class(name)).map(|name| format!("{name}.java"))
}

pub fn has_modifier(declaration: Syntax, word: &str) -> bool {
    declaration
        .parts()
        .filter(|part| part.is("modifiers"))
        .flat_map(Syntax::tokens)
        .any(|modifier| modifier.text() == word)
}

fn definition(node: Syntax) -> Option<Definition> {
    let body = node.field("body").filter(|_| node.kind() == Kind::Function)?;
    let declared = node.field("parameters").into_iter().flat_map(Syntax::parts).collect_vec();
    let parameters = declared
        .iter()
        .filter_map(|declared| declared.descendants().find_map(variable))
        .collect_vec();
    let is_open = declared.iter().any(|parameter| parameter.is("spread_parameter"));
    Some(Definition {
        name: node.field("name")?,
        node,
        body,
        arity: if is_open {
            parameters.len().saturating_sub(1)..=usize::MAX
        } else {
            parameters.len()..=parameters.len()
        },
        parameters,
        alias: None,
        class: Some(node.owner()),
        has_receiver: !has_modifier(node, "static"),
        gives_value: node.field("type").is_some_and(|type_name| type_name.text() != "void"),
        is_traceable: body.text().ends_with('}'),
        must_return: false,
        is_constant: false,
        is_opaque: false,
    })
}

/// `node` is the part that has the name.
fn variable(node: Syntax) -> Option<Variable> {
    let declaration = match node.is("variable_declarator") {
        true => node.parent()?,
        false => Some(node).filter(|holder| {
            holder.is("formal_parameter") || holder.is("resource") || holder.kind() == Kind::ForEach
        })?,
    };
    let is_spread = declaration.is("spread_parameter");
    let spelled =
        declaration.field("type").or(declaration.parts().find(|part| !part.is("modifiers")))?;
    let brackets = |part: Option<Syntax>| part.map_or(0, |part| part.text().matches('[').count());
    let initial_value = node.field("value").filter(|_| node != declaration).map(Syntax::bare);
    let is_new = |value: Syntax| {
        value.kind() == Kind::New
            || value.is("array_creation_expression")
            || value.is("array_initializer")
    };
    Some(Variable {
        name: node.field("name")?,
        owner: declaration.owner(),
        type_name: spelled.field("element").unwrap_or(spelled).text(),
        is_parameter: is_spread || declaration.is("formal_parameter"),
        is_static: has_modifier(declaration, "static") || declaration.is("constant_declaration"),
        is_reference: false,
        pointers: 0,
        is_self_contained: initial_value.is_some_and(is_new),
        dimensions: brackets(spelled.field("dimensions"))
            + brackets(node.field("dimensions"))
            + usize::from(is_spread),
        initial_value,
    })
}
