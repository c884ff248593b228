//! Putting each loop in the place of its function's body, and leaving the rest of the file alone.

use std::ops::Range;

use itertools::Itertools;

use super::back::{self, Comment, Layout, Row};
use super::machine::Machine;
use super::outline::Function;
use super::plan::Loop;
use crate::sorting::InOrder;
use crate::syntax::{Grammar, Kind, Parsed, Syntax};

pub struct Splicer<'p> {
    pub parsed: &'p Parsed,
    pub source: &'p str,
    pub grammar: Grammar,
}

/// A function's new body.
pub struct Written<'o, 'p> {
    pub members: Vec<&'o Function<'p>>,
    pub machine: Machine,
    pub rows: Vec<Row>,
    pub sw: String,
    pub copied: Vec<Range<usize>>,
    pub locks: Vec<Range<usize>>,
    pub has_an_open_order: bool,
}

impl<'p> Splicer<'p> {
    /// With the header that it has gained. `all` are in the order of the file, and none is inside another.
    pub fn program(&self, all: Vec<Written<'_, 'p>>) -> (String, &'static str, Vec<Loop>) {
        let (mut text, mut done, mut loops) = (String::new(), 0, Vec::new());
        let mut copy_up_to = |text: &mut String, skipped: Range<usize>| {
            *text += &self.source[done..skipped.start.max(done)];
            done = skipped.end.max(done);
        };

        let needs_it = |written: &Written| {
            written.machine.has_a_stack()
                || written.rows.iter().any(|row| row.text.contains("std::vector"))
        };
        let header =
            back::header_for(self.grammar, self.parsed.root()).filter(|_| all.iter().any(needs_it));
        if let Some(header) = header {
            let place = self.place_for_a_header();
            copy_up_to(&mut text, place..place);
            text += header;
        }
        let line_of_the_end = |text: &str| text.matches('\n').count() + 1;
        for mut written in all {
            let host = written.members[0];
            copy_up_to(&mut text, host.node.bytes().start..host.node.bytes().start);
            let head = line_of_the_end(&text);
            for lock in written.locks.iter().in_order_of(|lock| lock.start) {
                copy_up_to(
                    &mut text,
                    lock.start..lock.end + usize::from(self.source[lock.end..].starts_with(' ')),
                );
            }
            copy_up_to(&mut text, self.inside(host));
            text.truncate(text.trim_end().len());
            let (first, rows) = (line_of_the_end(&text) + 1, self.laid_out(&mut written));
            text.extend(rows.iter().flat_map(|row| ["\n", &row.text]));
            if self.grammar != Grammar::Python {
                text.extend(["\n", host.node.indentation()]);
            }
            loops.push(Loop::new(
                &written.machine,
                written.sw,
                &rows,
                first,
                head..=line_of_the_end(&text),
            ));
        }
        copy_up_to(&mut text, self.source.len()..self.source.len());
        (text, header.unwrap_or_default(), loops)
    }

    /// Among the first `#include` lines, since a `#define` after them could reach into the header.
    fn place_for_a_header(&self) -> usize {
        let first_includes =
            self.parsed.root().children().take_while(|node| node.is("preproc_include"));
        let end = first_includes.last().map(|last| last.bytes().end - 1);
        let after = end.and_then(|end| Some(end + self.source[end..].find('\n')? + 1));
        // A macro such as `_GNU_SOURCE` must come before every header.
        let is_a_switch = |node: &Syntax| {
            node.field("name")
                .is_some_and(|name| node.is("preproc_def") && name.text().starts_with('_'))
        };
        let switches = self.parsed.root().children().take_while(is_a_switch).last();
        after.or(switches.map(|last| last.bytes().end)).unwrap_or(0)
    }

    /// All of the body, but for a comment on the function's first line.
    fn inside(&self, function: &Function<'p>) -> Range<usize> {
        let (body, is_python) = (function.body.bytes(), self.grammar == Grammar::Python);
        let colon = function.node.children().filter(|child| child.kind() == Kind::Token).last();
        let start = if is_python {
            colon.map_or(body.start, |colon| colon.bytes().end)
        } else {
            body.start + 1
        };
        let after_a_comment = |place: usize| {
            let is_next = |comment: &&Range<usize>| {
                comment.start >= place
                    && self.source[place..comment.start].trim_matches([' ', '\t']).is_empty()
            };
            self.parsed.comments.iter().find(is_next).map_or(place, |comment| comment.end)
        };
        after_a_comment(start)..if is_python { after_a_comment(body.end) } else { body.end - 1 }
    }

    fn laid_out(&self, written: &mut Written<'_, 'p>) -> Vec<Row> {
        let host = written.members[0];
        let outer = host.node.indentation();
        let first = host.body.parts().find(|statement| statement.line_start().trim().is_empty());
        let step = first
            .and_then(|first| first.indentation().strip_prefix(outer))
            .filter(|step| !step.is_empty())
            .unwrap_or("    ");
        let comment_mark = if self.grammar == Grammar::Python { "#" } else { "//" };
        let bodies = written.members.iter().map(|function| self.inside(function)).collect_vec();
        let is_in = |ranges: &[Range<usize>], comment: &Range<usize>| {
            ranges.iter().any(|range| range.contains(&comment.start))
        };
        let loose = self
            .parsed
            .comments
            .iter()
            .filter(|comment| is_in(&bodies, comment) && !is_in(&written.copied, comment));
        let comments = loose.map(|comment| {
            let before = &self.source[..comment.start];
            Comment {
                line: before.matches('\n').count() + 1,
                text: self.source[comment.clone()].lines().map(str::trim).join("\n"),
                is_trailing: !before.rsplit('\n').next().unwrap_or_default().trim().is_empty(),
            }
        });
        Layout { margin: &format!("{outer}{step}"), step, comment_mark }
            .lines(std::mem::take(&mut written.rows), comments.collect())
    }
}

/// What is written is UTF-8, whatever a Python file's coding line said.
pub fn with_coding_line_mended(text: &str) -> String {
    let mended = |(number, line): (usize, &str)| {
        let start =
            ["coding:", "coding="].iter().find_map(|mark| Some(line.find(mark)? + mark.len()));
        let Some(start) = start.filter(|_| number < 2 && line.trim_start().starts_with('#')) else {
            return line.to_owned();
        };
        let name = line[start..].trim_start_matches([' ', '\t']);
        let rest =
            name.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_.".contains(c));
        format!("{}utf-8{rest}", &line[..line.len() - name.len()])
    };
    text.split_inclusive('\n').enumerate().map(mended).collect()
}
