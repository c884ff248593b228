//! A run as the viewer shows it, and what stays the same at all its moments.

use std::rc::Rc;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::debugger::snapshot::first_fault;
use crate::recording::{Code, Listing, Recording, StackVersion};
use crate::syntax::{Grammar, Highlight, highlighted};
use crate::text::{Problem, printable};

pub struct ShownRun {
    pub recording: Rc<Recording>,
    /// Or why there is none.
    pub stack_version: Result<Rc<dyn StackVersion>, Problem>,
    /// One for each programming language.
    pub listings: Vec<Listings>,
    pub first_fault: Option<String>,
}

pub struct Listings {
    pub code: Code,
    pub recursion: Listing,
    /// The recursion in the stack version's terms.
    pub paired: Option<Listing>,
}

impl ShownRun {
    pub fn new(
        recording: Rc<Recording>,
        stack_version: Result<Rc<dyn StackVersion>, Problem>,
    ) -> Self {
        let in_code = |&code: &Code| Listings {
            code,
            recursion: recording.listing(code),
            paired: stack_version.as_ref().ok().map(|version| version.recursive_listing(code)),
        };
        let codes = if recording.run().is_some() { &Code::ALL[..1] } else { &Code::ALL };
        let listings = codes.iter().map(in_code).collect();
        Self { first_fault: first_fault(&recording), recording, stack_version, listings }
    }

    /// A `Run` that opens in the language `code`.
    pub fn describe(&self, title: &str, code: Code, notes: &[String]) -> Value {
        let own_grammar = self.recording.run().map(|run| run.source.language.grammar);
        let in_code = |Listings { code, recursion, paired }: &Listings| {
            let grammar = own_grammar.or(code.grammar());
            let with_stack = self.stack_version.as_ref().ok().map(|version| version.listing(*code));
            json!({
                "name": recursion.title,
                "recursion": code_lines(recursion, grammar),
                "paired": paired.as_ref().map(|paired| code_lines(paired, grammar)),
                "loop": with_stack.map(|listing| code_lines(&listing, grammar)),
            })
        };
        json!({
            "title": title,
            "codes": self.listings.iter().map(in_code).collect_vec(),
            "code": self.listings.iter().position(|one| one.code == code).unwrap_or(0),
            "hasLines": self.recording.tree.has_lines(),
            "hasOtherTerms": self.listings.iter().any(|one| one.paired.as_ref().is_some_and(|paired| paired.lines != one.recursion.lines)),
            "whyNoLoop": self.stack_version.as_ref().err().map(|problem| &problem.0),
            "notes": notes,
        })
    }
}

fn code_lines(listing: &Listing, grammar: Option<Grammar>) -> Value {
    let piece = |(highlight, text): (Highlight, &str)| json!([highlight.name(), printable(text)]);
    let line = |(pieces, number): (Vec<_>, usize)| {
        json!({
            "place": listing.place(number).to_string(),
            "pieces": pieces.into_iter().map(piece).collect_vec(),
            "isInFunction": listing.is_in_a_function(number),
        })
    };
    highlighted(&listing.lines, grammar).into_iter().zip(1..).map(line).collect()
}
