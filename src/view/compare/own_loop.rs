//! Where the learner's own loop first prints something else than the recursion.

use std::io;
use std::rc::Rc;

use itertools::{EitherOrBoth, Itertools};

use crate::diagnose::Finding;
use crate::recording::{Code, Detail, Recording};
use crate::render::{Block, Column, Content, Data, Field, Gist, Page};
use crate::text::{grouped, shortened, tr};
use crate::tree::{Call, Cursor, Event, PrintedLine, ROW_ROOM, Scope};
use crate::view::findings::write_findings;
use crate::view::{lines, records};

/// Of a deeper stack, the innermost.
const MOST_FRAMES: usize = 12;
/// In characters.
const VALUE_ROOM: usize = 60;

pub struct OwnLoop<'r> {
    pub recursion: Rc<Recording>,
    pub own: &'r Recording,
    pub difference: Option<Difference>,
    pub findings: Vec<Finding>,
    /// What was compared, for when they agree.
    pub agreement: String,
}

pub struct Difference {
    /// Of the loop's output, from 1.
    pub line: u128,
    /// `None` for the side whose output has ended.
    pub expected: Option<PrintedLine>,
    pub found: Option<PrintedLine>,
}

/// Spaces at the end of a line, empty lines at the end, and prompts do not count.
pub fn first_difference(recursion: &Recording, own: &Recording) -> Result<u128, Difference> {
    let compared = |with_prompts: bool| {
        let mut count = 0;
        for (pair, line) in
            output(recursion, with_prompts).zip_longest(output(own, with_prompts)).zip(1..)
        {
            let is_same = match &pair {
                EitherOrBoth::Both(expected, found) => {
                    expected.text.trim_end() == found.text.trim_end()
                }
                EitherOrBoth::Left(only) | EitherOrBoth::Right(only) => only.text.trim().is_empty(),
            };
            if !is_same {
                let (expected, found) = pair.left_and_right();
                return Err(Difference { line, expected, found });
            }
            count = line;
        }
        Ok(count)
    };
    compared(true).or_else(|whole| match compared(false) {
        Err(bare) if bare.line < whole.line => Err(whole),
        bare => bare,
    })
}

/// A built-in subject's program prints its result, and that of a `--call` counts as printed.
fn output(recording: &Recording, with_prompts: bool) -> impl Iterator<Item = PrintedLine> {
    let (tree, run) = (&recording.tree, recording.run());
    let last_call = || tree.root().callees().next_back().map(Call::ending);
    let ending = tree.hidden_last_call().map(|(_, ending)| ending).or_else(last_call);
    let result = ending
        .and_then(|ending| ending.value())
        .filter(|_| run.is_none_or(|run| run.invocation.call.is_some()));
    let result =
        result.map(|value| PrintedLine { text: tree.spell(value).into(), step: tree.size().steps });
    let prompts = run.filter(|_| !with_prompts).map_or("", |run| &run.facts.prompts);
    tree.printed_lines()
        .enumerate()
        .map(move |(place, line)| match line.text.strip_prefix(prompts).filter(|_| place == 0) {
            Some(rest) => PrintedLine { text: rest.into(), ..line },
            None => line,
        })
        .chain(result)
}

impl OwnLoop<'_> {
    pub fn agrees(&self) -> bool {
        self.difference.is_none() && !self.findings.iter().any(Finding::is_fault)
    }

    /// Each program, and what it prints there.
    fn sides(&self, difference: &Difference) -> [(String, String); 2] {
        let shown = |line: &Option<PrintedLine>| {
            line.as_ref().map_or(tr!("own-loop-nothing-more"), |line| {
                shortened(&line.text, VALUE_ROOM).into()
            })
        };
        [
            (tr!("compare-column-recursion"), shown(&difference.expected)),
            (self.own.title.clone(), shown(&difference.found)),
        ]
    }

    fn next_step(&self) -> String {
        tr!("own-loop-next", subject = self.own.spelling, arguments = self.own.arguments())
    }

    fn write_difference(&self, difference: &Difference, page: &mut dyn Page) -> io::Result<()> {
        page.paragraph(&tr!("own-loop-differs", line = grouped(difference.line)))?;
        let columns = vec![
            Column::text(tr!("own-loop-column-program")),
            Column::text(tr!("own-loop-column-output")),
        ];
        page.table(columns, self.sides(difference), |row, (program, text)| {
            _ = row.cell().text(&program).cell().text(&text)
        })?;
        self.write_frames(difference.expected.as_ref().map(|line| line.step), page)?;
        self.write_variables(difference.found.as_ref().map(|line| line.step), page)
    }

    fn write_frames(&self, step: Option<u128>, page: &mut dyn Page) -> io::Result<()> {
        let Some(cursor) = step.and_then(|step| Cursor::at_step(&self.recursion.tree, step)) else {
            return Ok(());
        };
        let stack = cursor.stack();
        if stack.is_empty() {
            return page.paragraph(&tr!("own-loop-no-frames", step = cursor.number()));
        }
        page.paragraph(&tr!("own-loop-frames", step = cursor.number()))?;
        let frames = stack.iter().zip(1usize..).skip(stack.len().saturating_sub(MOST_FRAMES));
        let columns = vec![
            Column::number(tr!("column-depth")),
            Column::text(tr!("frames-column-frame")),
            Column::prose(tr!("frames-column-state")),
        ];
        page.table(columns, frames, |row, (live, depth)| {
            let state = live.waiting_at.map_or_else(
                || self.recursion.show_event(cursor.event()),
                |slot| self.recursion.narrator.waiting_in_full(slot),
            );
            row.cell()
                .number(depth)
                .cell()
                .text(&self.recursion.show_call(live.call, Detail::Named))
                .cell()
                .text(&state);
        })
    }

    fn write_variables(&self, step: Option<u128>, page: &mut dyn Page) -> io::Result<()> {
        let tree = &self.own.tree;
        let Some(cursor) = Cursor::at_step(tree, step.unwrap_or(tree.size().steps)) else {
            return Ok(());
        };
        // What is printed outside the loop's function is what that has just returned.
        let finished = || {
            let slot = cursor.step().slot;
            let call =
                slot.owner.slots().take(slot.index + 1).filter_map(|slot| slot.callee()).last()?;
            Some((call.closing_scope()?, call.ending_site()))
        };
        let now = cursor.step().scope().map(|scope| (scope, cursor.step().slot.site()));
        let is_in_the_loop = |(scope, _): &(Scope, _)| {
            matches!(cursor.event(), Event::Print(_)) && !scope.variables().is_empty()
        };
        let has_returned = cursor.depth() == 0
            || self
                .own
                .function_of(cursor.step().running())
                .is_some_and(|function| function.name == "main");
        let chosen = if has_returned {
            finished().or(now)
        } else {
            now.filter(is_in_the_loop).or_else(finished)
        };
        let Some((scope, site)) = chosen.filter(|(scope, _)| !scope.variables().is_empty()) else {
            return Ok(());
        };
        let listing = self.own.listing(Code::default());
        let line = listing.line_of(site);
        page.paragraph(&tr!("own-loop-variables", file = self.own.title))?;
        if line > 0 {
            let code = shortened(listing.code_on(line), ROW_ROOM);
            page.add(Block::Lines(&lines::quoted(&code, line, &listing)))?;
        }
        let columns = vec![
            Column::text(tr!("own-loop-column-variable")),
            Column::text(tr!("own-loop-column-value")),
        ];
        page.table(columns, scope.variables(), |row, variable| {
            row.cell()
                .text(variable.name)
                .cell()
                .text(&tree.show_item(&variable.value, VALUE_ROOM));
        })
    }
}

impl Content for OwnLoop<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        match &self.difference {
            Some(difference) => self.write_difference(difference, page)?,
            None if self.agrees() => page.paragraph(&self.agreement)?,
            None => page.paragraph(&tr!("own-loop-fails-later", file = self.own.title))?,
        }
        if self.own.tree.size().steps == 0 && self.findings.is_empty() {
            return page.paragraph(&tr!("own-loop-idle", file = self.own.title));
        } else if !self.findings.is_empty() {
            page.paragraph(&tr!("own-loop-findings", file = self.own.title))?;
        }
        write_findings(&self.findings, page)?;
        match self.agrees() {
            true => Ok(()),
            false => page.advice(&self.next_step()),
        }
    }

    fn gist(&self) -> Option<Gist> {
        let cause = match self.findings.iter().find(|finding| finding.is_fault()) {
            Some(fault) => fault.gist().cause,
            None => {
                let difference = self.difference.as_ref()?;
                let sides =
                    self.sides(difference).map(|(program, text)| format!("  {program}: {text}"));
                let differs = tr!("own-loop-differs", line = grouped(difference.line));
                format!("{differs}\n{}", sides.join("\n"))
            }
        };
        Some(Gist { cause, next_step: self.next_step() })
    }

    fn data(&self) -> Option<Data<'_>> {
        let difference = self.difference.as_ref();
        let text = |line: Option<&PrintedLine>| {
            line.map_or(Field::Null, |line| Field::text(line.text.clone()))
        };
        Some(Data::Object(vec![
            ("agree", Field::Flag(self.agrees())),
            (
                "first_difference",
                difference.map_or(Field::Null, |difference| Field::Count(difference.line)),
            ),
            ("expected", text(difference.and_then(|difference| difference.expected.as_ref()))),
            ("got", text(difference.and_then(|difference| difference.found.as_ref()))),
            ("findings", Field::List(self.findings.iter().map(records::finding).collect())),
        ]))
    }

    fn notes(&self) -> Vec<String> {
        let recursing = self.own.functions().iter().find(|function| function.is_recursive);
        Vec::from_iter(
            recursing.map(|function| {
                tr!("own-loop-recurses", name = function.name, file = self.own.title)
            }),
        )
    }
}
