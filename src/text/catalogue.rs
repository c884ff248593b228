//! The messages in `messages/`, looked up by id in the current language.

use std::cell::{Cell, RefCell};
use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource, FluentValue};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Language, printable};

/// `tr!("id", disc = 3)` is that message in the current language.
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use tr;

macro_rules! sources {
    ($($file:literal),*) => {
        fn sources(language: Language) -> &'static [&'static str] {
            match language {
                Language::English => &[$(include_str!(concat!("messages/en/", $file, ".ftl"))),*],
                Language::Korean => &[$(include_str!(concat!("messages/ko/", $file, ".ftl"))),*],
            }
        }
    };
}
sources!(
    "help", "problems", "views", "hanoi", "examples", "debugger", "lessons", "lines", "programs",
    "findings", "check", "convert", "marking", "web", "site"
);

thread_local! {
    static ENGLISH: RefCell<Catalogue> = Catalogue::new(Language::English).into();
    static KOREAN: RefCell<Catalogue> = Catalogue::new(Language::Korean).into();
    static IS_THE_SITE: Cell<bool> = const { Cell::new(false) };
}

/// While it is on, a message `onsite-ID` takes the place of `ID`, as the site has fields and buttons
/// where the command line has options.
pub fn speak_as_the_site(is_on: bool) {
    IS_THE_SITE.set(is_on);
}

/// Formats a message. Arguments may be a user's text: control characters in them are made visible.
pub fn message(id: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let arguments: FluentArgs =
        arguments.iter().map(|(name, value)| (*name, argument(&value.to_string()))).collect();
    let own = IS_THE_SITE.get().then(|| format!("onsite-{id}")).filter(|own| has_message(own));
    let (id, mut errors) = (own.as_deref().unwrap_or(id), Vec::new());
    let text = with_catalogue(|all| all.format(id, Some(&arguments), &mut errors));
    debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
    text.unwrap_or_else(|| id.into())
}

/// The messages whose ids have this prefix, without it, for a script to show. A variable is left
/// as `{name}`.
pub fn messages_named(prefix: &str) -> Vec<(&'static str, String)> {
    let filled = |(id, _): (&'static str, _)| {
        let name = id.strip_prefix(prefix)?;
        // Fluent writes a variable that it was not given as `{$name}`.
        let text = with_catalogue(|all| all.format(id, None, &mut Vec::new()))?;
        Some((name, text.replace("{$", "{")))
    };
    entries(Language::current()).filter_map(filled).collect()
}

pub fn has_message(id: &str) -> bool {
    with_catalogue(|all| all.sources.contains_key(id))
}

/// Fluent rounds big numbers, so only the two that a message may select on are passed as numbers.
fn argument(text: &str) -> FluentValue<'static> {
    match text {
        "0" => 0.into(),
        "1" => 1.into(),
        _ => printable(text).into_owned().into(),
    }
}

fn with_catalogue<T>(read: impl FnOnce(&mut Catalogue) -> T) -> T {
    match Language::current() {
        Language::English => ENGLISH.with_borrow_mut(read),
        Language::Korean => KOREAN.with_borrow_mut(read),
    }
}

/// A run uses few of the messages, so each is parsed when it is first wanted.
struct Catalogue {
    sources: FxHashMap<&'static str, &'static str>,
    parsed: FluentBundle<FluentResource>,
}

impl Catalogue {
    fn new(language: Language) -> Self {
        let mut parsed = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
        // Consoles draw the isolation marks as boxes.
        parsed.set_use_isolating(false);
        // Korean says "A 기둥" but "1번 기둥".
        let _ = parsed.add_function("PEG", |arguments, _| match arguments {
            [FluentValue::Number(number)] => format!("{}번", number.value).into(),
            [FluentValue::String(name)] if name.parse::<u32>().is_ok() => {
                format!("{name}번").into()
            }
            _ => arguments.first().cloned().unwrap_or(FluentValue::Error),
        });
        Self { sources: entries(language).collect(), parsed }
    }

    fn format(
        &mut self,
        id: &str,
        arguments: Option<&FluentArgs>,
        errors: &mut Vec<FluentError>,
    ) -> Option<String> {
        if !self.parsed.has_message(id) {
            let resource = FluentResource::try_new(self.sources.get(id)?.to_string()).ok()?;
            self.parsed.add_resource_overriding(resource);
        }
        let pattern = self.parsed.get_message(id)?.value()?;
        Some(self.parsed.format_pattern(pattern, arguments, errors).into_owned())
    }
}

/// Each message's id and source. Only a message's first line starts with a letter.
fn entries(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    sources(language).iter().flat_map(|source| {
        let lines = source.match_indices('\n').map(|(end, _)| end + 1);
        let starts = [0].into_iter().chain(lines);
        let starts =
            starts.filter(|&at| source[at..].starts_with(|c: char| c.is_ascii_alphabetic()));
        let entries =
            starts.chain([source.len()]).tuple_windows().map(|(at, end)| &source[at..end]);
        entries.filter_map(|entry| Some((entry.split_once(' ')?.0, entry)))
    })
}

#[cfg(test)]
mod tests;
