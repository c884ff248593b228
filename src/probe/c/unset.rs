//! Tells the probe where a variable that was declared without a value may get one. What memory holds
//! cannot show that: the new value may be the one that was there.

use super::macros::Macros;
use crate::probe::compiled::Edits;
use crate::probe::study::{Kind, Local, Studied, Syntax};

/// Whether it has no value at first, and every way of giving it one is in sight.
pub fn can_be_followed(local: &Local, function: Studied, is_cpp: bool, macros: &Macros) -> bool {
    let variable = &local.variable;
    let has_a_value = variable
        .name
        .ancestors()
        .take_while(|outer| *outer != local.declaration)
        .any(|outer| outer.is("init_declarator") || outer.is("function_declarator"));
    let is_hidden =
        |mention: Syntax| mention.owner() != function.node || macros.may_write_to(mention);
    local.declaration.kind() == Kind::Declaration
        && !(has_a_value || variable.is_static)
        && (!is_cpp || variable.is_of_numbers() || variable.pointers > 0)
        && !mentions(local, function).any(is_hidden)
        && !function.body.tokens().any(|token| {
            token.is_a_mask()
                || macros.body(token.text()).iter().any(|word| word == variable.name.text())
        })
}

pub fn add_settings(local: &Local, function: Studied, macros: &Macros, edits: &mut Edits) {
    let (variable, has_bit_fields) =
        (&local.variable, function.study.root.descendants().any(|node| node.is("bitfield_clause")));
    for mention in mentions(local, function).filter(|mention| !macros.is_in_an_argument(*mention)) {
        // As far as it stays inside the variable: `p.x` and `items[i]`, but not `p->x`.
        let (mut path, mut dimensions) = (mention, variable.dimensions);
        while let Some(outer) = path.parent().filter(|outer| outer.object() == Some(path)) {
            match outer.kind() {
                Kind::Subscript if dimensions > 0 => dimensions -= 1,
                Kind::Field if outer.operator() == "." && !has_bit_fields => {}
                _ => break,
            }
            path = outer;
        }
        let Some(user) = path.ancestors().find(|outer| outer.kind() != Kind::Parentheses) else {
            continue;
        };
        let is_an_address = user.is("pointer_expression") && user.operator() == "&";
        let is_read_into = user.operator() == ">>" && user.operand() != Some(path)
            || is_an_address
                && user
                    .ancestors()
                    .nth(1)
                    .and_then(Syntax::called)
                    .is_some_and(|name| name.contains("scanf"));
        let is_target =
            matches!(user.kind(), Kind::Assignment | Kind::Update) && user.operand() == Some(path);
        // A field may be an array, and so may lead anywhere in the variable.
        let may_be_given_away = is_an_address
            || dimensions > 0 && !user.is("sizeof_expression")
            || user.is("argument_list")
                && (path.kind() == Kind::Field || takes_references(user, function))
            || user.object() == Some(path)
                && (path.kind() == Kind::Field || user.operator() == ".")
            || user.children().any(|part| part.is("reference_declarator"));
        let size = match is_target || is_read_into {
            true if !path.text().contains('\n') => format!("sizeof ({})", path.text()),
            _ if is_target || is_read_into || may_be_given_away => "0".into(),
            _ => continue,
        };
        let (path, text) =
            if size == "0" { (mention, mention.text()) } else { (path, path.text()) };
        edits.around(
            path.bytes(),
            format!("(*(__typeof__(&({text})))recursee_setting(&recursee_frame, {size}, &("),
            ")))",
        );
    }
}

fn mentions<'s, 'p>(
    local: &Local<'p>,
    function: Studied<'s, 'p>,
) -> impl Iterator<Item = Syntax<'p>> + use<'s, 'p> {
    let (name, scope) = (local.variable.name.text(), local.scope.clone());
    let is_declared =
        move |node: Syntax| function.study.variables_named(name).any(|one| one.name == node);
    // An inner variable of the same name is wrapped too, which the runtime ignores.
    function
        .mentions(name)
        .filter(move |node| scope.contains(&node.bytes().start) && !is_declared(*node))
}

/// A function of the library's may, as `swap` does.
fn takes_references(arguments: Syntax, function: Studied) -> bool {
    arguments.parent().is_some_and(|call| {
        let mut callees = function.targets(call).peekable();
        match callees.peek() {
            Some(_) => callees
                .any(|callee| callee.parameters.iter().any(|parameter| parameter.is_reference)),
            None => !matches!(call.called(), Some("printf" | "max" | "min" | "abs")),
        }
    })
}
