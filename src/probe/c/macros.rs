//! What the file's macros hide from a parser that does not expand them.

use crate::text::is_among;
use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Dialect;
use crate::probe::study::{Study, Syntax, closers, recursive_heads};

const READING_SIGNS: &str = "( ) ? : + - * / % < > <= >= == != && || !";

pub struct Macros<'p>(FxHashMap<&'p str, Macro<'p>>);

struct Macro<'p> {
    line: usize,
    parameters: Option<Vec<&'p str>>,
    /// Its tokens.
    body: Vec<String>,
    /// The recursive functions that it defines. A name may be one of its parameters.
    defines: Vec<String>,
}

struct MacroUse<'t, 'p> {
    defined: &'t Macro<'p>,
    bytes: Range<usize>,
    arguments: &'t [Syntax<'p>],
}

impl<'p> Macros<'p> {
    pub fn of(root: Syntax<'p>, dialect: &Dialect) -> Self {
        let definitions =
            root.descendants().filter(|n| n.is("preproc_def") || n.is("preproc_function_def"));
        let read = |node: Syntax<'p>| {
            let parsed = dialect.parse(node.field("value")?.text().replace("\\\n", " "));
            let tokens = parsed.root().tokens().collect_vec();
            let found = Macro {
                line: node.line(),
                parameters: node
                    .field("parameters")
                    .map(|list| list.parts().map(Syntax::text).collect()),
                body: tokens.iter().map(|token| token.text().into()).collect(),
                defines: recursive_heads(&tokens).iter().map(|name| name.text().into()).collect(),
            };
            Some((node.field("name")?.text(), found))
        };
        Self(definitions.filter_map(read).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// A macro may print its argument as it is written.
    pub fn is_in_an_argument(&self, node: Syntax) -> bool {
        let mut calls = node
            .ancestors()
            .take_while(|ancestor| !ancestor.is_statement())
            .filter_map(Syntax::called);
        calls.any(|name| self.has(name) || name == "assert")
    }

    /// Whether it is in an argument of a macro that may give that a value, or pass it on.
    pub fn may_write_to(&self, node: Syntax) -> bool {
        let only_reads = |name: &str| {
            let parameters = self.0.get(name).and_then(|defined| defined.parameters.as_ref());
            self.body(name).iter().all(|token| {
                parameters.is_some_and(|all| all.contains(&&**token))
                    || token.starts_with(|c: char| c.is_ascii_digit())
                    || is_among(READING_SIGNS, token)
            })
        };
        let calls = node.ancestors().take_while(|ancestor| !ancestor.is_statement());
        !calls.filter_map(Syntax::called).all(only_reads)
    }

    /// The tokens that this name stands for, if it is a macro.
    pub fn body(&self, name: &str) -> &[String] {
        self.0.get(name).map_or(&[], |defined| &defined.body)
    }

    /// For the parser only. A use that is a loop's head, or whole statements, is overwritten with
    /// something of that kind and of the same length.
    pub fn masked(&self, root: Syntax<'p>, text: &str) -> String {
        let mut masked = text.to_owned();
        let mut masked_until = 0;
        for MacroUse { defined, bytes, .. } in self.uses(&root.tokens().collect_vec()) {
            let is_ended = text[bytes.end..].trim_start().starts_with(';');
            let ends =
                [defined.body.first(), defined.body.last()].map(|word| word.map(String::as_str));
            let mask = match ends {
                _ if bytes.start < masked_until => continue,
                [Some("for" | "while"), Some(")")] => "while(_)",
                [_, Some(";" | "}")] if !is_ended => "_;",
                _ => continue,
            };
            let covered = text.as_bytes()[bytes.clone()].split_at_checked(mask.len());
            if let Some((_, rest)) = covered.filter(|(start, _)| !start.contains(&b'\n')) {
                let blank = rest.iter().map(|&byte| if byte == b'\n' { '\n' } else { ' ' });
                masked_until = bytes.end;
                masked.replace_range(bytes, &String::from_iter(mask.chars().chain(blank)));
            }
        }
        masked
    }

    /// The recursive functions that a macro defines, or that stand where the parser is lost.
    pub fn hidden_functions(&self, root: Syntax<'p>, study: &Study) -> Vec<(String, usize)> {
        let (tokens, mut hidden) = (root.tokens().collect_vec(), Vec::new());
        for MacroUse { defined, arguments, .. } in self.uses(&tokens) {
            hidden.extend(defined.defines.iter().map(|name| {
                let place =
                    defined.parameters.iter().flatten().position(|parameter| parameter == name);
                let given = place.and_then(|place| {
                    arguments.split(|token| token.text() == ",").nth(place)?.first()
                });
                (given.map_or(name.clone(), |token| token.text().into()), defined.line)
            }));
        }
        let lost = study.unparsed_functions().into_iter().filter(|(name, _)| !self.has(name));
        hidden.into_iter().chain(lost).unique().collect()
    }

    fn uses<'t>(&'t self, tokens: &'t [Syntax<'p>]) -> impl Iterator<Item = MacroUse<'t, 'p>> {
        let closers = closers(tokens);
        tokens.iter().enumerate().filter_map(move |(at, name)| {
            let before = at.checked_sub(1).map_or("", |before| tokens[before].text());
            let is_in_directive = before.starts_with('#') || before == "defined";
            let defined = self.0.get(name.text()).filter(|_| !is_in_directive)?;
            let last = match defined.parameters {
                Some(_) => *closers.get(&(at + 1)).filter(|_| tokens[at + 1].text() == "(")?,
                None => at,
            };
            let arguments = tokens.get(at + 2..last).unwrap_or_default();
            Some(MacroUse {
                defined,
                bytes: name.bytes().start..tokens[last].bytes().end,
                arguments,
            })
        })
    }
}
