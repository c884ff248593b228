//! The programs in `listings/`. A comment such as `# @base` at the end of a line is an anchor: it
//! ties the events of that site to the line, and is not shown.

use crate::text::{Language, tr};
use crate::tree::{Event, Site, Slot, Step};

/// The function's first line, and its last.
const ENTER: Site = "enter";
const LAST: Site = "last";

/// One program in every language.
pub struct Program {
    pub python: &'static str,
    pub c: &'static str,
    pub java: &'static str,
    pub english: &'static str,
    pub korean: &'static str,
}

/// `program!("fib-memo", "fib_memo")` embeds that folder of `listings/`, whose files have that stem.
macro_rules! program {
    ($folder:literal, $stem:literal) => {
        $crate::subject::Program {
            python: program!(@file $folder, $stem, ".py"),
            c: program!(@file $folder, $stem, ".c"),
            java: program!(@file $folder, "Main", ".java"),
            english: program!(@file $folder, "pseudo", ".en.txt"),
            korean: program!(@file $folder, "pseudo", ".ko.txt"),
        }
    };
    (@file $folder:literal, $stem:literal, $ending:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"), "/src/subject/listings/", $folder, "/", $stem, $ending
        ))
    };
}
pub(super) use program;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Code {
    #[default]
    #[value(alias = "py")]
    Python,
    C,
    Java,
    #[value(alias = "pseudocode")]
    Pseudo,
}

/// A program as a learner sees it. Lines are numbered from 1.
#[derive(Clone)]
pub struct Listing {
    pub code: Code,
    pub lines: Vec<&'static str>,
    anchors: Vec<(Site, usize)>,
}

impl Program {
    pub fn listing(&self, code: Code) -> Listing {
        let source = match (code, Language::current()) {
            (Code::Python, _) => self.python,
            (Code::C, _) => self.c,
            (Code::Java, _) => self.java,
            (Code::Pseudo, Language::English) => self.english,
            (Code::Pseudo, Language::Korean) => self.korean,
        };
        let mut listing = Listing { code, lines: Vec::new(), anchors: Vec::new() };
        for (line, number) in source.lines().zip(1..) {
            let anchored = line.split_once("# @").or_else(|| line.split_once("// @"));
            listing.lines.push(anchored.map_or(line, |(text, _)| text.trim_end()));
            let names = anchored.into_iter().flat_map(|(_, names)| names.split(" @"));
            listing.anchors.extend(names.map(|name| (name, number)));
        }
        listing
    }
}

impl Code {
    pub const ALL: [Self; 4] = [Self::Python, Self::C, Self::Java, Self::Pseudo];

    pub fn title(self) -> String {
        match self {
            Self::Python => "Python".into(),
            Self::C => "C".into(),
            Self::Java => "Java".into(),
            Self::Pseudo => tr!("code-pseudo"),
        }
    }

    /// As `--code` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::C => "c",
            Self::Java => "java",
            Self::Pseudo => "pseudo",
        }
    }
}

impl Listing {
    pub fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    pub fn line_of(&self, site: &str) -> usize {
        let anchor = self.anchors.iter().find(|(name, _)| *name == site);
        anchor.unwrap_or_else(|| panic!("a listing lacks the anchor {site}")).1
    }

    pub fn line_at(&self, step: Step) -> usize {
        self.line_of(site_at(step))
    }

    /// The line of a live frame at this step: where it waits, unless it is the one running.
    pub fn line_of_frame(&self, waiting_at: Option<Slot>, step: Step) -> usize {
        self.line_of(waiting_at.map_or(site_at(step), Slot::site))
    }

    /// The sites whose steps happen on this line.
    pub fn sites_on(&self, line: usize) -> Vec<Site> {
        let on_line = self.anchors.iter().filter(|&&(site, number)| number == line && site != LAST);
        on_line.map(|&(site, _)| site).collect()
    }

    /// The recursive function alone, with its line numbers, moved to the left margin.
    pub fn function(&self) -> Vec<(usize, &'static str)> {
        let (first, last) = (self.line_of(ENTER), self.line_of(LAST));
        let head = self.lines[first - 1];
        let margin = head.len() - head.trim_start().len();
        (first..=last).map(|number| (number, &self.lines[number - 1][margin..])).collect()
    }
}

/// Where the program is at a step: a call opens on its function's first line.
pub fn site_at(step: Step) -> Site {
    match step.event() {
        Event::Call(_) => ENTER,
        Event::End(call) => call.ending_site(),
        Event::Move(_) | Event::Print(_) => step.slot.site(),
    }
}
