//! C, C++ and Java.

use crate::text::is_among;
use itertools::Itertools;

use super::{Back, Lines, Words};
use crate::convert::graph::{Code, Variable, VariableId, Variables, typed};
use crate::convert::machine::Machine;
use crate::convert::names::Names;
use crate::convert::types::{is_number, is_scalar};
use crate::syntax::{Grammar, Kind, Syntax};

/// Learners define these for themselves, and `stdlib.h` would clash with them.
const IN_STDLIB: &str =
    "abs labs div ldiv atoi atol atof qsort bsearch rand srand random system exit getenv itoa";

pub struct Curly<'m> {
    machine: &'m Machine,
    grammar: Grammar,
    names: Names,
    stack: String,
    sw: String,
    /// The type of a frame.
    frame: String,
    /// In C, the number of frames and the room for them.
    ptr: String,
    room: String,
    top: String,
    /// What stands before a class of `java.util`.
    package: &'static str,
}

/// What the loop needs the file to begin with, if it lacks that.
pub fn header_for(grammar: Grammar, root: Syntax) -> Option<&'static str> {
    let includes = |header: &str| {
        root.children().any(|node| node.is("preproc_include") && node.text().contains(header))
    };
    let at_the_top = || root.descendants_outside(|node| node.kind() == Kind::Block);
    match grammar {
        Grammar::C if includes("<stdlib.h>") => None,
        Grammar::C
            if at_the_top()
                .any(|node| node.kind() == Kind::Name && is_among(IN_STDLIB, node.text())) =>
        {
            Some("#include <stddef.h>\nvoid *realloc(void *, size_t), free(void *), abort(void);\n")
        }
        Grammar::C => Some("#include <stdlib.h>\n"),
        Grammar::Cpp if !includes("<vector>") && !includes("stdc++") => Some("#include <vector>\n"),
        _ => None,
    }
}

impl<'m> Curly<'m> {
    pub fn new(machine: &'m Machine, mut names: Names, grammar: Grammar, root: Syntax) -> Self {
        let imports_all = root
            .children()
            .any(|node| node.is("import_declaration") && node.text().contains("java.util.*"));
        let has_its_own =
            root.descendants().any(|node| node.is_field("name") && node.text() == "ArrayDeque");
        let [stack, sw, frame, ptr, room, top] = [
            &["stack", "frames"][..],
            &["sw", "resume"],
            &["Frame"],
            &["ptr", "height"],
            &["room"],
            &["top", "frame"],
        ]
        .map(|wishes| names.fresh(wishes));
        let package = if imports_all && !has_its_own { "" } else { "java.util." };
        Self { machine, grammar, names, stack, sw, frame, ptr, room, top, package }
    }

    /// `sw` and the saved variables, each with its type.
    fn fields(&self) -> Vec<(&str, &str)> {
        let slots =
            self.machine.slots.iter().copied().map(|slot| &self.machine.graph.variables[slot]);
        [("int", &*self.sw)]
            .into_iter()
            .chain(slots.map(|slot| (type_of(slot), &*slot.name)))
            .collect()
    }

    fn zero(&self, type_name: &str) -> String {
        match (self.grammar, type_name) {
            (Grammar::Java, "boolean") | (Grammar::Cpp, "bool") => "false".into(),
            (Grammar::Java, "char" | "short" | "byte") => format!("({type_name}) 0"),
            _ if is_number(type_name) => "0".into(),
            (Grammar::Java, _) => "null".into(),
            (Grammar::Cpp, _) => if is_scalar(type_name) { "nullptr" } else { "{}" }.into(),
            _ => if is_scalar(type_name) { "0" } else { "{0}" }.into(),
        }
    }

    fn stack_declaration(&self) -> Lines {
        let Self { stack, sw, frame, ptr, room, package, .. } = self;
        let fields = self.fields();
        let declared = || fields.iter().map(|(type_name, name)| typed(type_name, name));
        let members = declared().map(|field| field + ";").join(" ");
        match self.grammar {
            Grammar::Java => vec![
                (0, format!("class {frame} {{")),
                (1, members),
                (1, format!("{frame}({}) {{", declared().join(", "))),
                (2, fields.iter().map(|(_, name)| format!("this.{name} = {name};")).join(" ")),
                (1, "}".into()),
                (0, "}".into()),
                (0, format!("{package}ArrayDeque<{frame}> {stack} = new {package}ArrayDeque<>();")),
                (0, format!("int {sw} = 0;")),
            ],
            Grammar::Cpp => vec![
                (0, format!("struct {frame} {{ {members} }};")),
                (0, format!("std::vector<{frame}> {stack};")),
                (0, format!("int {sw} = 0;")),
            ],
            _ => vec![
                (0, format!("struct {frame} {{ {members} }} *{stack} = NULL;")),
                (0, format!("int {ptr} = 0, {room} = 0, {sw} = 0;")),
            ],
        }
    }
}

impl Back for Curly<'_> {
    fn words(&self) -> Words {
        Words {
            choices: ["if ($) {", "} else if ($) {", "} else {"],
            forever: format!(
                "while ({}) {{",
                if self.grammar == Grammar::C { "1" } else { "true" }
            ),
            and: " && ",
            stop: ";",
            close: Some("}"),
            nothing: None,
        }
    }

    fn sw(&self) -> &str {
        &self.sw
    }

    fn opening(&self) -> Lines {
        let hoisted =
            self.machine.hoisted.iter().map(|&variable| &self.machine.graph.variables[variable]);
        let (started, others): (Vec<_>, Vec<_>) = hoisted
            .filter(|variable| !variable.is_given || variable.start.is_some())
            .partition(|variable| variable.is_given);
        let declared = started.into_iter().chain(others).map(|variable| {
            let start = variable.start.clone().unwrap_or_else(|| self.zero(type_of(variable)));
            (0, format!("{} = {start};", typed(type_of(variable), &variable.name)))
        });
        let own = match self.machine.has_a_stack() {
            true => self.stack_declaration(),
            false => Vec::from_iter(
                (self.machine.states.len() > 1).then(|| (0, format!("int {} = 0;", self.sw))),
            ),
        };
        declared.chain(own).collect()
    }

    fn round(&self) -> Lines {
        let Self { stack, ptr, room, .. } = self;
        let growth = vec![
            (0, format!("if ({ptr} == {room}) {{")),
            (1, format!("{room} = 2 * {room} + 16;")),
            (1, format!("{stack} = realloc({stack}, {room} * sizeof *{stack});")),
            (1, format!("if ({stack} == NULL) abort();")),
            (0, "}".into()),
        ];
        if self.grammar == Grammar::C && self.machine.has_a_stack() { growth } else { Vec::new() }
    }

    /// One by one, each once no other needs its old value.
    fn assign(&mut self, values: Vec<(VariableId, &Code)>, sw: Option<usize>) -> Vec<String> {
        let mut waiting =
            values.into_iter().map(|(variable, value)| (variable, value.clone())).collect_vec();
        let mut lines = Vec::new();
        while !waiting.is_empty() {
            let is_unneeded = |(variable, _): &(VariableId, Code)| {
                waiting
                    .iter()
                    .all(|(other, value)| other == variable || !value.reads.contains(variable))
            };
            if let Some(place) = waiting.iter().position(is_unneeded) {
                let (variable, value) = waiting.remove(place);
                lines.push(format!("{} = {};", self.machine.graph.name(variable), value.text));
            } else if let Some((variable, value)) =
                waiting.iter_mut().find(|(_, value)| !value.reads.is_empty())
            {
                let variable = &self.machine.graph.variables[*variable];
                let new = self.names.peek(&format!("new_{}", variable.name));
                lines.push(format!("{} = {};", typed(type_of(variable), &new), value.text));
                *value = Code::plain(new);
            }
        }
        lines.extend(sw.map(|sw| format!("{} = {sw};", self.sw)));
        lines
    }

    fn push(&self, sw: usize, saved: &Variables) -> String {
        let Self { stack, frame, ptr, machine, .. } = self;
        let value = |slot| match saved.contains(&slot) {
            true => machine.graph.name(slot).to_owned(),
            false => self.zero(type_of(&machine.graph.variables[slot])),
        };
        let all =
            [sw.to_string()].into_iter().chain(machine.slots.iter().copied().map(value)).join(", ");
        let named =
            saved.iter().map(|&slot| format!(", .{0} = {0}", machine.graph.name(slot))).join("");
        match self.grammar {
            Grammar::Java => format!("{stack}.push(new {frame}({all}));"),
            Grammar::Cpp => format!("{stack}.push_back({{{all}}});"),
            _ => format!("{stack}[{ptr}++] = (struct {frame}){{.{} = {sw}{named}}};", self.sw),
        }
    }

    fn pop(&self) -> (String, Vec<String>) {
        let Self { stack, frame, ptr, top, .. } = self;
        let (test, mut lines) = match self.grammar {
            Grammar::Java => {
                (format!("!{stack}.isEmpty()"), vec![format!("{frame} {top} = {stack}.pop();")])
            }
            Grammar::Cpp => (
                format!("!{stack}.empty()"),
                vec![format!("{frame} {top} = {stack}.back();"), format!("{stack}.pop_back();")],
            ),
            _ => (format!("{ptr} > 0"), vec![format!("struct {frame} {top} = {stack}[--{ptr}];")]),
        };
        lines.extend(self.fields().into_iter().map(|(_, name)| format!("{name} = {top}.{name};")));
        (test, lines)
    }

    fn closing(&self) -> Option<String> {
        (self.grammar == Grammar::C).then(|| format!("free({});", self.stack))
    }
}

fn type_of(variable: &Variable) -> &str {
    variable.type_name.as_deref().unwrap_or("auto")
}
