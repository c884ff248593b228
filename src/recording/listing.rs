//! A program as it is shown. In a built-in one, a last comment such as `# @base` is an anchor: it
//! ties the events of that site to the line, and is not shown.

use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use super::{Cells, Place, bare_name};
use crate::sorting::Order;
use crate::syntax::{Definition, Grammar, Parsed, definitions_used_by, head_of_function};
use crate::tree::{Cursor, Event, Site, Slot, Step};

/// The anchor on the function's last line.
const LAST: Site = Site::Anchor("last");

/// A program as a learner sees it. Lines are numbered from 1.
#[derive(Clone)]
pub struct Listing {
    /// The name of its language.
    pub title: String,
    pub lines: Rc<[String]>,
    pub cells: Cells,
    /// The sites where steps happen, each with its line.
    sites: Rc<[(Site, usize)]>,
    /// The lines of the functions that a run of it shows.
    functions: Rc<[RangeInclusive<usize>]>,
}

impl Listing {
    pub(super) fn new(
        title: String,
        lines: Vec<String>,
        sites: Vec<(Site, usize)>,
        functions: Vec<RangeInclusive<usize>>,
    ) -> Self {
        let (lines, sites, functions) = (lines.into(), sites.into(), functions.into());
        Self { title, lines, cells: Cells::default(), sites, functions }
    }

    /// For a built-in program.
    pub(super) fn of_anchored(title: String, source: &'static str) -> Self {
        let (mut lines, mut sites) = (Vec::new(), Vec::new());
        for (line, number) in source.lines().zip(1..) {
            let anchored = line.split_once("# @").or_else(|| line.split_once("// @"));
            lines.push(anchored.map_or(line, |(text, _)| text.trim_end()).to_owned());
            let names = anchored.into_iter().flat_map(|(_, names)| names.split(" @"));
            sites.extend(names.map(|name| (Site::Anchor(name), number)));
        }
        let listing = Self::new(title, lines, sites, Vec::new());
        let function = listing.line_of(Site::FUNCTION_HEAD)..=listing.line_of(LAST);
        Self { functions: [function].into(), ..listing }
    }

    /// For a program that has no recording of its own.
    pub fn of_text(title: &str, text: &str, functions: Vec<RangeInclusive<usize>>) -> Self {
        let lines = text.lines().map(|line| line.replace('\t', "    ")).collect();
        Self::new(title.into(), lines, Vec::new(), functions)
    }

    /// Pseudocode has none.
    pub fn grammar(&self) -> Option<Grammar> {
        Grammar::named(&self.title)
    }

    /// What its functions use of the rest of it. In pseudocode that is all that stands above them.
    pub fn definitions(&self) -> Vec<Definition> {
        let Some(grammar) = self.grammar() else {
            let above = self.functions.iter().map(|function| 1..=function.start() - 1);
            return above
                .map(|lines| Definition { lines, is_function: false, is_variable: false })
                .collect();
        };
        definitions_used_by(&Parsed::new(self.text(), grammar), &self.functions)
    }

    /// How a function begins, without its body. Pseudocode has none.
    pub fn head_of(&self, function: &str) -> Option<String> {
        let head =
            head_of_function(&Parsed::new(self.text(), self.grammar()?), bare_name(function))?;
        Some(textwrap::dedent(&head))
    }

    /// Without empty lines.
    pub fn text_of_function(&self) -> String {
        self.function().into_iter().map(|(_, line)| line).filter(|line| !line.is_empty()).join("\n")
    }

    /// With these lines too among those of its functions.
    pub fn also_showing(&self, more: impl IntoIterator<Item = RangeInclusive<usize>>) -> Self {
        let mut functions = Vec::from_iter(self.functions.iter().cloned().chain(more));
        functions.order_of(|lines| *lines.start());
        Self { functions: functions.into(), ..self.clone() }
    }

    pub fn place(&self, line: usize) -> Place {
        self.cells.place(line)
    }

    /// The width that its lines' numbers need.
    pub fn margin(&self) -> usize {
        self.cells.widest(self.lines.len()).max(2)
    }

    pub fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    /// 0 for a site that is on no line of a learner's file.
    pub fn line_of(&self, site: Site) -> usize {
        match site {
            Site::Line(line) if line <= self.lines.len() => line,
            Site::Line(_) | Site::Nowhere => 0,
            Site::Anchor(name) => {
                let found = self.sites.iter().find(|(anchor, _)| *anchor == site);
                found.unwrap_or_else(|| panic!("a listing lacks the anchor {name}")).1
            }
        }
    }

    pub fn line_at(&self, step: Step) -> usize {
        self.line_of(site_at(step))
    }

    /// Beside a push, the line that makes the call says more than the function's first line.
    pub fn line_beside_a_loop(&self, cursor: &Cursor) -> usize {
        match cursor.event() {
            Event::Call(_) if cursor.depth() > 1 => self.line_of(cursor.step().slot.site()),
            _ => self.line_at(cursor.step()),
        }
    }

    /// The line of a live frame at this step: where it waits, unless it is the one running.
    pub fn line_of_frame(&self, waiting_at: Option<Slot>, step: Step) -> usize {
        self.line_of(waiting_at.map_or(site_at(step), Slot::site))
    }

    /// The sites whose steps happen on this line.
    pub fn sites_on(&self, line: usize) -> Vec<Site> {
        let on_line =
            self.sites.iter().filter(|(site, number)| *number == line && has_steps(*site));
        on_line.map(|(site, _)| *site).collect()
    }

    /// The sites of the statements on this line.
    pub fn statements_on(&self, line: usize) -> Vec<Site> {
        let anchors = self.sites.iter().filter(|(site, number)| *number == line && *site != LAST);
        anchors.map(|(site, _)| *site).chain([Site::Line(line)]).collect()
    }

    /// Without its indentation.
    pub fn code_on(&self, line: usize) -> &str {
        line.checked_sub(1).and_then(|index| self.lines.get(index)).map_or("", |code| code.trim())
    }

    pub fn is_in_a_function(&self, line: usize) -> bool {
        self.functions.iter().any(|function| function.contains(&line))
    }

    /// The recursive functions alone, with their line numbers, each moved to the left margin.
    pub fn function(&self) -> Vec<(usize, &str)> {
        let mut shown: Vec<(usize, &str)> = Vec::new();
        for function in self.functions.iter() {
            let numbered = || function.clone().filter_map(|n| Some((n, self.lines.get(n - 1)?)));
            let indentation = |line: &str| line.len() - line.trim_start_matches(' ').len();
            let margin = numbered().next().map_or(0, |(_, head)| indentation(head));
            // A nested function is there already.
            let after = shown.last().map_or(0, |(number, _)| *number);
            let lines = numbered().filter(|(number, _)| *number > after);
            shown.extend(lines.map(|(n, line)| (n, &line[margin.min(indentation(line))..])));
        }
        shown
    }
}

fn has_steps(site: Site) -> bool {
    site != LAST && !site.is_only_a_line()
}

/// Where the program is at a step: a call opens on its function's first line.
pub fn site_at(step: Step) -> Site {
    match step.event() {
        Event::Call(call) => call.frame().defined_at,
        // A generator that is left unfinished ends nowhere in particular.
        Event::End(call) if call.ending_site() == Site::Nowhere => call.frame().defined_at,
        Event::End(call) => call.ending_site(),
        Event::Move(_) | Event::Print(_) => step.slot.site(),
    }
}
