//! In which functions an expression of `--watch` means something.

use itertools::Itertools;

use super::effects::is_pure;
use super::{Kind, Studied, Study, Syntax, Variable};
use crate::text::{Problem, is_in_name, problem};

#[derive(Clone)]
pub struct Watch {
    pub text: String,
    /// All of it, or the `items` of `items[low:high]`.
    pub expression: String,
    pub slice: Option<[String; 2]>,
    /// The functions, by number, in which it does not compile.
    pub unfit: Vec<usize>,
    /// The names in it that are neither fields nor functions.
    names: Vec<String>,
}

impl Watch {
    pub fn new(text: &str, study: &Study) -> Result<Self, Problem> {
        if may_do_harm(text) || may_reorder(text, study) {
            return Err(problem!("program-watch-harmful", text = text));
        }
        let (expression, slice) =
            sliced(text).map_or((text, None), |(items, ends)| (items, Some(ends)));
        let parts = [expression].into_iter().chain(slice.into_iter().flatten());
        let names = parts.flat_map(words).filter(|word| !word.is_member && !word.is_called);
        let watch = Self {
            text: text.into(),
            expression: expression.into(),
            slice: slice.map(|ends| ends.map(String::from)),
            unfit: Vec::new(),
            names: names.map(|word| word.text.into()).collect(),
        };
        if study.functions().any(|function| watch.is_visible_in(function)) {
            return Ok(watch);
        }
        let is_declared = |name: &String| study.variables_named(name).next().is_some();
        Err(match watch.names.iter().all(is_declared) && !watch.names.is_empty() {
            true => problem!("program-watch-unseen", text = text),
            false => {
                let known = study.variables.iter().map(|variable| variable.name.text());
                problem!("program-bad-watch", text = text).suggesting(text, known)
            }
        })
    }

    pub fn is_visible_in(&self, function: Studied) -> bool {
        let is_visible = |name: &String| match &**name {
            "this" => function.has_receiver,
            name => function.sees(name).is_some() || function.study.has_class(name),
        };
        !self.names.is_empty()
            && self.names.iter().all(is_visible)
            && !self.unfit.contains(&function.number)
    }

    /// The variable that it starts with.
    pub fn variable<'s, 'p>(&self, function: Studied<'s, 'p>) -> Option<&'s Variable<'p>> {
        function.sees(self.names.first().filter(|name| self.text.starts_with(*name))?)
    }

    /// As the start of a record, and as a string in C or Java.
    pub fn heading(&self, moment: &str) -> String {
        format!("\"{moment}\\t{}\"", self.text.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

impl<'p> Studied<'_, 'p> {
    /// The variables that it names, and that `--watch` can show in it.
    pub(super) fn watchable(self) -> impl Iterator<Item = &'p str> {
        let names = self.body.own_nodes().filter(|node| node.kind() == Kind::Name);
        names.map(Syntax::text).unique().filter(move |name| self.sees(name).is_some())
    }
}

struct Word<'t> {
    text: &'t str,
    is_member: bool,
    is_called: bool,
}

fn words(text: &str) -> Vec<Word<'_>> {
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(is_in_name) {
        let length = rest[start..].find(|c| !is_in_name(c)).unwrap_or(rest.len() - start);
        let (before, text) = (rest[..start].trim_end(), &rest[start..start + length]);
        rest = &rest[start + length..];
        let is_member = before.ends_with(['.', ':', '"', '\'']) || before.ends_with("->");
        let word = Word { text, is_member, is_called: rest.trim_start().starts_with('(') };
        words.extend(Some(word).filter(|_| !text.starts_with(char::is_numeric)));
    }
    words
}

fn sliced(text: &str) -> Option<(&str, [&str; 2])> {
    let (items, range) = text.strip_suffix(']')?.rsplit_once('[')?;
    let (low, high) =
        range.split(':').map(str::trim).collect_tuple().filter(|_| !range.contains('?'))?;
    Some((items, [if low.is_empty() { "0" } else { low }, high]))
}

/// Whether evaluating it could change something, or divide by zero.
fn may_do_harm(text: &str) -> bool {
    let signs = ["==", "!=", "<=", ">="]
        .iter()
        .fold(text.to_owned(), |text, operator| text.replace(operator, ""));
    let divides_safely =
        |divisor: &str| divisor.trim_start().starts_with(|c| matches!(c, '1'..='9'));
    ["=", "++", "--", ";"].iter().any(|sign| signs.contains(sign))
        || !text.split(['/', '%']).skip(1).all(divides_safely)
        || words(text).iter().any(|word| word.is_called && !is_pure(word.text))
}

/// Java's `new LinkedHashMap<>(16, 0.75f, true)` moves each entry that is asked for to its end.
fn may_reorder(text: &str, study: &Study) -> bool {
    let keeps_order_of_use =
        |node: Syntax| node.arguments().len() == 3 && node.arguments()[2].text() == "true";
    words(text).iter().any(|word| word.is_called && word.text.starts_with("get"))
        && study.root.has_token("LinkedHashMap")
        && study.root.descendants().any(keeps_order_of_use)
}
