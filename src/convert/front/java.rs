use itertools::Itertools;

use crate::convert::outline::{Declaration, Function, Parameter};
use crate::syntax::{Kind, Syntax};

pub fn function(node: Syntax) -> Option<Function> {
    let parameters = node.field("parameters")?.parts().map(|part| Parameter {
        name: part.field("name"),
        takes_any_number: part.is("spread_parameter"),
        ..Parameter::default()
    });
    Some(Function {
        node,
        name: node.field("name")?.text(),
        body: node.field("body")?,
        class: node.ancestors().find_map(Syntax::class_name),
        has_receiver: modifier(node, "static").is_none(),
        result: type_of(node, node),
        parameters: parameters.collect(),
    })
}

fn modifier<'p>(holder: Syntax<'p>, word: &str) -> Option<Syntax<'p>> {
    holder.parts().find(|part| part.is("modifiers"))?.children().find(|child| child.text() == word)
}

/// Brackets may follow the name too: `int row[]`.
fn type_of(holder: Syntax, declarator: Syntax) -> Option<String> {
    let base = holder.field("type").filter(|base| base.text() != "var")?;
    let brackets = declarator.field("dimensions").map_or("", Syntax::text).replace(' ', "");
    Some(base.text().split_whitespace().join(" ") + &brackets)
}

pub fn declarations(root: Syntax) -> Vec<Declaration> {
    root.descendants().filter(|node| node.kind() == Kind::Name).filter_map(declaration).collect()
}

fn declaration(name: Syntax) -> Option<Declaration> {
    let declarator = name.parent()?;

    if name.is_field("parameters") || declarator.is("inferred_parameters") {
        return Some(Declaration::new(name, name.owner().field("body")?));
    }
    let holder =
        if declarator.is("variable_declarator") { declarator.parent()? } else { declarator };
    let scope = match holder.kind() {
        _ if !name.is_field("name") => return None,
        Kind::ForEach => holder,
        Kind::Declaration => {
            holder.ancestors().find(|outer| !outer.is("switch_block_statement_group"))?
        }
        _ if holder.is_any("field_declaration constant_declaration") => holder.owner(),
        _ if holder.is_any("formal_parameter spread_parameter catch_formal_parameter resource") => {
            holder.ancestors().find_map(|outer| {
                outer.field("body").or(outer.is("method_declaration").then_some(holder))
            })?
        }
        _ if holder.is("instanceof_expression") => {
            holder.ancestors().find(|outer| outer.is_statement())?
        }
        _ => return None,
    };
    let source = holder.field("value").filter(|_| holder.kind() == Kind::ForEach);
    Some(Declaration {
        known_from: if scope.kind() == Kind::Class {
            0
        } else {
            source.unwrap_or(name).bytes().end
        },
        type_name: type_of(holder, declarator),
        lock: modifier(holder, "final"),
        value: declarator.field("value").filter(|_| source.is_none()),
        class: scope.class_name(),
        is_static: modifier(holder, "static").is_some(),
        ..Declaration::new(name, scope)
    })
}
