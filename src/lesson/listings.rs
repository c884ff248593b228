//! The code on a sheet: a function with all that it uses, and which code a question needs.

use itertools::Itertools;

use crate::examples::Example;
use crate::recording::{Code, Input, Listing, Recording};
use crate::render::Excerpt;
use crate::request::ViewRequest;
use crate::text::{Problem, names_in, problem, tr};
use crate::view::parts;

/// Of a whole program that is shown beside a question.
const MOST_LINES: usize = 45;
/// A run that names one of these may go differently each time.
const CHANCE: [&str; 5] = ["random", "Random", "rand", "randint", "shuffle"];
/// A function that names one of these depends on more than its arguments.
const READERS: [&str; 6] = ["input", "stdin", "scanf", "getchar", "cin", "Scanner"];

/// What a student must have, to work out what a run does.
pub struct Needed {
    pub identity: Identity,
    pub function: String,
    pub excerpt: Excerpt,
    /// Whether that is the whole program, and so more than any listing of its function.
    pub is_whole: bool,
    /// What the program reads, if the function's arguments do not show all that it depends on.
    pub input: Option<String>,
    /// Why even this is not enough.
    pub lack: Option<Problem>,
}

/// What tells one function from another: an example's name, or else the code itself.
#[derive(Clone, PartialEq, Eq)]
pub struct Identity(String);

impl Identity {
    pub fn of(listing: &Listing) -> Self {
        Self(listing.function().into_iter().map(|(_, line)| line).join("\n"))
    }

    pub fn of_run(recording: &Recording, listing: &Listing) -> Self {
        Example::of(recording)
            .map_or_else(|| Self::of(listing), |example| Self(example.name.into()))
    }

    /// `None` unless it is a request for code. An example is the same in every language.
    pub fn of_request(request: &ViewRequest, code: Code) -> Option<Self> {
        let examples = request.examples()?;
        match Example::named(&examples.subject[0]).filter(|_| examples.variant.is_none()) {
            Some(example) => Some(Self(example.name.into())),
            None => request.listing(code).ok().map(|listing| Self::of(&listing)),
        }
    }
}

impl Needed {
    pub fn for_listing(listing: &Listing) -> Self {
        let head = listing.function().first().and_then(|(_, line)| line.split('(').next());
        let function = head.and_then(|start| names_in(start).last()).unwrap_or_default().into();
        Self {
            identity: Identity::of(listing),
            function,
            excerpt: excerpt(listing),
            is_whole: false,
            input: None,
            lack: None,
        }
    }

    /// A program's globals get their values elsewhere in it, so one that has any is shown whole.
    /// So is one whose function reads input.
    pub fn for_run(recording: &Recording, listing: &Listing) -> Self {
        let mut needed =
            Self { identity: Identity::of_run(recording, listing), ..Self::for_listing(listing) };
        let Some(run) = recording.run() else { return needed };
        let reads = needed
            .excerpt
            .lines
            .iter()
            .flat_map(|(_, line)| names_in(line))
            .any(|name| READERS.contains(&name));
        if reads || listing.definitions().iter().any(|used| used.is_variable) {
            let mut whole = parts::excerpt(
                &listing.also_showing([1..=listing.lines.len()]),
                tr!("column-code"),
            );
            whole.lines.retain(|(_, line)| !line.is_empty());
            match whole.lines.len() > MOST_LINES {
                true => {
                    needed.lack = Some(problem!(
                        "lint-long-program",
                        file = recording.title,
                        most = MOST_LINES
                    ))
                }
                false => (needed.excerpt, needed.is_whole) = (whole, true),
            }
            if let Input::Lines(lines) = &run.invocation.input
                && run.facts.has_read_input
            {
                needed.input = Some(lines.join("\n"));
            }
        }
        let shown = needed.excerpt.lines.iter().flat_map(|(_, line)| names_in(line));
        if let Some(name) = { shown }.find(|name| CHANCE.contains(name)) {
            needed.lack = Some(problem!("lint-chance", name = name));
        }
        needed
    }
}

/// Its functions, with the helpers, types and variables that they use.
pub fn excerpt(listing: &Listing) -> Excerpt {
    let used = listing.definitions().into_iter().map(|used| used.lines);
    let whole = listing.also_showing(used);
    let mut excerpt = parts::excerpt(&whole, listing.title.clone());
    let lines = whole.function();
    // An empty row stands for the lines that are left out.
    let gaps = lines
        .iter()
        .tuple_windows()
        .positions(|((one, _), (next, _))| one + 1 < *next)
        .collect_vec();
    gaps.into_iter().rev().for_each(|row| excerpt.lines.insert(row + 1, Default::default()));
    excerpt
}
