//! The messages in `messages/`, looked up by id in the current language.

use std::cell::{Cell, LazyCell};
use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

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

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static ENGLISH: LazyCell<Bundle> = LazyCell::new(|| parse(Language::English));
    static KOREAN: LazyCell<Bundle> = LazyCell::new(|| parse(Language::Korean));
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
    with_bundle(|bundle| {
        let own = IS_THE_SITE.get().then(|| bundle.get_message(&format!("onsite-{id}"))).flatten();
        let pattern = own.or_else(|| bundle.get_message(id)).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let mut errors = Vec::new();
        let text = pattern.map_or(id.into(), |pattern| {
            bundle.format_pattern(pattern, Some(&arguments), &mut errors)
        });
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        text.into_owned()
    })
}

/// The messages whose ids have this prefix, without it, for a script to show. A variable is left
/// as `{name}`.
pub fn messages_named(prefix: &str) -> Vec<(&'static str, String)> {
    let lines = sources(Language::current()).iter().flat_map(|source| source.lines());
    let ids = lines.filter_map(|line| Some(line.split_once(" =")?.0));
    let filled = |id: &'static str| {
        let name = id.strip_prefix(prefix)?;
        with_bundle(|bundle| {
            // Fluent writes a variable that it was not given as `{$name}`.
            let text =
                bundle.format_pattern(bundle.get_message(id)?.value()?, None, &mut Vec::new());
            Some((name, text.replace("{$", "{")))
        })
    };
    ids.filter_map(filled).collect()
}

pub fn has_message(id: &str) -> bool {
    with_bundle(|bundle| bundle.has_message(id))
}

/// Fluent rounds big numbers, so only the two that a message may select on are passed as numbers.
fn argument(text: &str) -> FluentValue<'static> {
    match text {
        "0" => 0.into(),
        "1" => 1.into(),
        _ => printable(text).into_owned().into(),
    }
}

fn with_bundle<T>(read: impl FnOnce(&Bundle) -> T) -> T {
    match Language::current() {
        Language::English => ENGLISH.with(|bundle| read(bundle)),
        Language::Korean => KOREAN.with(|bundle| read(bundle)),
    }
}

fn parse(language: Language) -> Bundle {
    let mut bundle = Bundle::new(vec![language.tag().parse().unwrap_or_default()]);
    // Consoles draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    // Korean says "A 기둥" but "1번 기둥".
    let _ = bundle.add_function("PEG", |arguments, _| match arguments {
        [FluentValue::Number(number)] => format!("{}번", number.value).into(),
        [FluentValue::String(name)] if name.parse::<u32>().is_ok() => format!("{name}번").into(),
        _ => arguments.first().cloned().unwrap_or(FluentValue::Error),
    });
    for source in sources(language) {
        let resource = FluentResource::try_new(source.to_string())
            .unwrap_or_else(|(_, errors)| panic!("the catalogue does not parse: {errors:?}"));
        bundle.add_resource(resource).expect("message ids are unique");
    }
    bundle
}

#[cfg(test)]
mod tests;
