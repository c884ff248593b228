//! What the file's macros hide from a parser that does not expand them.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Dialect;
use crate::probe::edits::Edits;
use crate::probe::study::{Study, Syntax, recursive_heads};

pub struct Macros<'p>(FxHashMap<&'p str, Macro<'p>>);

struct Macro<'p> {
    line: usize,
    parameters: Option<Vec<&'p str>>,
    /// Its tokens.
    body: Vec<String>,
    /// The recursive functions that it defines. A name may be one of its parameters.
    defines: Vec<String>,
}

impl<'p> Macros<'p> {
    pub fn of(root: Syntax<'p>, dialect: &Dialect) -> Self {
        let definitions =
            root.descendants().filter(|n| n.is("preproc_def") || n.is("preproc_function_def"));
        let read = |node: Syntax<'p>| {
            let parsed = dialect.parse(node.field("value")?.text().replace("\\\n", " "));
            let tokens = parsed.root().tokens().collect_vec();
            let own = Macro {
                line: node.line(),
                parameters: node
                    .field("parameters")
                    .map(|list| list.parts().map(Syntax::text).collect()),
                body: tokens.iter().map(|token| token.text().into()).collect(),
                defines: recursive_heads(&tokens).iter().map(|name| name.text().into()).collect(),
            };
            Some((node.field("name")?.text(), own))
        };
        Self(definitions.filter_map(read).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// The tokens that this name stands for, if it is a macro.
    pub fn body(&self, name: &str) -> &[String] {
        self.0.get(name).map_or(&[], |own| &own.body)
    }

    /// For the parser only. A use that is a loop's head, or whole statements, is overwritten with
    /// something of that kind and of the same length.
    pub fn masked(&self, root: Syntax<'p>, text: &str) -> String {
        let mut edits = Edits::default();
        for (own, name, end, _) in self.uses(root) {
            let bytes = name.bytes().start..end;
            let is_ended = text[end..].trim_start().starts_with(';');
            let mask =
                match (own.body.first().map(String::as_str), own.body.last().map(String::as_str)) {
                    (Some("for" | "while"), Some(")")) if bytes.len() >= "while(_)".len() => {
                        "while(_)"
                    }
                    (_, Some(";" | "}")) if !is_ended && bytes.len() > 1 => "_;",
                    _ => continue,
                };
            if !text[bytes.clone()].contains('\n') {
                edits.replace(bytes.clone(), format!("{mask:0$}", bytes.len()));
            }
        }
        edits.applied_to(text)
    }

    /// The recursive functions that a macro defines, or that stand where the parser is lost.
    pub fn hidden_functions(&self, root: Syntax<'p>, study: &Study) -> Vec<(String, usize)> {
        let mut hidden = Vec::new();
        for (own, _, _, arguments) in self.uses(root) {
            hidden.extend(own.defines.iter().map(|name| {
                let place = own.parameters.iter().flatten().position(|own| own == name);
                let name = place.and_then(|place| arguments.get(place)).unwrap_or(name);
                (name.clone(), own.line)
            }));
        }
        let lost = study.unparsed_functions().into_iter().filter(|(name, _)| !self.has(name));
        hidden.into_iter().chain(lost).unique().collect()
    }

    /// Each with its name, its end, and its arguments.
    fn uses(&self, root: Syntax<'p>) -> Vec<(&Macro<'p>, Syntax<'p>, usize, Vec<String>)> {
        let tokens = root.tokens().collect_vec();
        let read = |(at, &name): (usize, &Syntax<'p>)| {
            let is_in_directive = at > 0
                && (tokens[at - 1].text().starts_with('#') || tokens[at - 1].text() == "defined");
            let own = self.0.get(name.text()).filter(|_| !is_in_directive)?;
            if own.parameters.is_none() {
                return Some((own, name, name.bytes().end, Vec::new()));
            }
            let (mut depth, mut arguments) = (0, vec![String::new()]);
            for token in &tokens[at + 1..] {
                depth += i32::from(token.text() == "(") - i32::from(token.text() == ")");
                match (depth, token.text()) {
                    (..=0, text) => {
                        return (text == ")" && depth == 0)
                            .then(|| (own, name, token.bytes().end, arguments));
                    }
                    (1, "(") => {}
                    (1, ",") => arguments.push(String::new()),
                    (_, text) => *arguments.last_mut()? += text,
                }
            }
            None
        };
        tokens.iter().enumerate().filter_map(read).collect()
    }
}
