//! `--call`: a `main` that makes the call, with what LeetCode predefines.

use itertools::Itertools;

use super::{Dialect, memory};
use crate::probe::guess::{Item, Sample};
use crate::probe::study::Study;
use crate::recording::{Entry, Parameter};

pub const RENAMED_MAIN: &str = "recursee_own_main";

/// What comes before the learner's first line.
pub fn opening(study: &Study) -> String {
    let library = including(&[("LIBRARY", !study.root.has_token("#include"))]);
    format!("{library}#define main {RENAMED_MAIN}\n")
}

/// The nodes that the learner uses without defining them.
pub fn predefined_nodes(study: &Study, dialect: &Dialect) -> String {
    let nodes = [
        ("TreeNode", include_str!("runtime/tree_node.h")),
        ("ListNode", include_str!("runtime/list_node.h")),
    ];
    let lines = nodes
        .into_iter()
        .filter(|(name, _)| study.lacks_class(name))
        .flat_map(|(_, text)| text.split_inclusive('\n'));
    let is_a_constructor = |line: &str| line.contains('(');
    lines.filter(|line| dialect.is_cpp || !is_a_constructor(line)).collect()
}

/// What comes after the last.
pub fn main_making(calls: &[String], study: &Study, dialect: &Dialect, is_traced: bool) -> String {
    let is_wanted = |builder| calls.iter().any(|call| study.lacks_builder(builder, call));
    let builders = including(&[("TREE", is_wanted("tree")), ("LINKED", is_wanted("linked"))]);
    let statement = |(number, call): (usize, &String)| match study.with_receiver(call, owner) {
        call if is_traced => format!(
            "if (recursee_run() == {number}) {{ {}; }}",
            memory::with_known_arrays(&call, dialect)
        ),
        // This copy is only compiled, to find out what the compiler says.
        call => format!("{{ {call}; }}"),
    };
    let statements = calls.iter().enumerate().map(statement).join(" ");
    format!("\n#undef main\n{builders}#line 1 \"--call\"\nsigned main(void) {{ {statements} }}\n")
}

fn including(parts: &[(&str, bool)]) -> String {
    let wanted = parts.iter().filter(|(_, is_wanted)| *is_wanted);
    let names = String::from_iter(wanted.map(|(name, _)| format!("#define RECURSEE_{name}\n")));
    names + "#include \"../runtime/leetcode.h\"\n"
}

pub fn owner(class: &str, needs_an_object: bool) -> String {
    format!("{class}{}", if needs_an_object { "()." } else { "::" })
}

/// A guessed call, after the variables that it needs.
pub fn spell(entry: &Entry, arguments: &[Sample], dialect: &Dialect) -> String {
    let mut variables = String::new();
    let mut argument = |(parameter, sample): (&Parameter, &Sample)| {
        let (name, declared) = (&parameter.name, &parameter.declared);
        let item = declared.trim_end_matches(['*', '&', '[', ']']);
        let is_an_array = sample.shape.levels > 0 && declared.trim_end_matches('&') != item;
        let is_of_rows = declared.ends_with("[][]");
        let list = |levels: usize, mut items: Vec<String>| {
            if !is_an_array {
                return format!("{{{}}}", items.join(", "));
            }
            // The function may well write to it, so a text is no literal.
            if sample.shape.item == Item::Letter && levels == 0 || items.is_empty() {
                items.push("0".into());
            }
            let (count, items, stars) = (items.len(), items.join(", "), "*".repeat(levels));
            match dialect.is_cpp {
                true => format!("new {item}{stars}[{count}]{{{items}}}"),
                false => format!("({item}{stars}[]){{{items}}}"),
            }
        };
        let value = match sample.shape.item {
            Item::Map | Item::Set => "{}".into(),
            Item::Code => return sample.c_like(&sample.value, ""),
            // The width of its rows is not known here.
            _ if is_of_rows => "NULL".into(),
            Item::Truth if !dialect.is_cpp => {
                sample.spelled(&list, &|flag| u8::from(flag == true).to_string())
            }
            _ => sample.spelled(&list, &|value| sample.c_like(value, "NULL")),
        };
        let Some(referred) = declared.strip_suffix('&') else { return value };
        // A reference needs a variable to refer to.
        variables += &format!("{referred} {name} = {value}; ");
        name.clone()
    };
    let arguments = entry.parameters.iter().zip(arguments).map(&mut argument).join(", ");
    format!("{variables}{}({arguments})", entry.callee)
}
