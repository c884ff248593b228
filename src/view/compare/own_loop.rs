//! The report on a learner's own loop beside the recursion.

use std::io;
use std::rc::Rc;

use itertools::Itertools;

use super::difference::{Difference, is_only_the_order};
use super::loop_moment::{LoopMoment, first_other_result};
use crate::diagnose::Finding;
use crate::recording::{Code, Detail, Input, Outcome, Recording};
use crate::render::{Block, Column, Content, Data, Field, Gist, Page};
use crate::text::{grouped, names_in, quoted, shortened, tr};
use crate::tree::{Cursor, Ending, PrintedLine, ROW_ROOM};
use crate::view::findings::write_findings;
use crate::view::{lines, records};

/// Of a deeper stack, the innermost.
const MOST_FRAMES: usize = 12;
/// The table of a loop that does more fills several screens.
const FEW_CALLS: u128 = 16;
/// In characters.
const VALUE_ROOM: usize = 60;
/// A stack of a few frames is shown whole, since its order is what goes wrong.
const STACK_ROOM: usize = 240;

pub struct OwnLoop<'r> {
    pub recursion: Rc<Recording>,
    pub own: &'r Recording,
    pub difference: Option<Difference>,
    pub findings: Vec<Finding>,
    /// What was compared, for when they agree.
    pub agreement: String,
}

/// Whether a function that recurses in the one runs without doing so in the other.
pub fn has_removed_a_recursion(recursion: &Recording, own: &Recording) -> bool {
    let loops =
        own.functions().iter().filter(|function| function.was_called && !function.is_recursive);
    let mut pairs = loops.cartesian_product(recursion.functions());
    pairs.any(|(own, right)| right.is_recursive && own.name == right.name)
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

    fn moment(&self) -> Option<LoopMoment<'_>> {
        LoopMoment::of(&self.recursion, self.own, self.difference.as_ref())
    }

    fn next_step(&self) -> String {
        let own = self.own;
        let moment = self.moment();
        let is_one_of_several =
            |_: &&str| own.functions().iter().filter(|one| one.was_called).count() > 1;
        let only = moment.and_then(|moment| moment.function).filter(is_one_of_several);
        let subject = own
            .spelling
            .replace(" --all-functions", if only.is_some() { "" } else { " --all-functions" });
        // Otherwise an endless loop would hang for the usual time.
        let is_endless = own.run().is_some_and(|run| matches!(run.outcome, Outcome::Stopped(_)));
        let options = only.map(|name| format!(" --only {}", quoted(name))).unwrap_or_default()
            + if is_endless { " --timeout 1 --limit 40" } else { "" };
        let is_unspelled = own.run().is_some_and(|run| {
            run.facts.has_read_input && !matches!(run.invocation.input, Input::Lines(_))
        });
        let command =
            tr!("own-loop-next", subject = subject, arguments = options + &own.arguments());
        let is_large = self.recursion.tree.size().calls > FEW_CALLS
            && own
                .run()
                .is_some_and(|run| run.facts.has_read_input || run.invocation.call.is_some());
        match (is_unspelled, is_large) {
            (true, _) => format!("{command}\n{}", tr!("own-loop-same-input")),
            (false, true) => format!("{command}\n{}", tr!("own-loop-try-smaller")),
            (false, false) => command,
        }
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
        self.write_variables(page)?;
        page.advice(&self.clues(difference).join("\n"))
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

    fn write_variables(&self, page: &mut dyn Page) -> io::Result<()> {
        let Some(LoopMoment { scope, site, ended, is_late, .. }) = self.moment() else {
            return Ok(());
        };
        let (listing, file) = (self.own.listing(Code::default()), &self.own.title);
        page.paragraph(&match ended {
            Some(call) => {
                let has_stopped = matches!(call.ending(), Ending::CutShort | Ending::Raised(_));
                tr!(
                    if has_stopped {
                        "own-loop-variables-stopped"
                    } else {
                        "own-loop-variables-after"
                    },
                    file = file,
                    call = self.own.show_call(call, Detail::BRIEF)
                )
            }
            None if is_late => tr!("own-loop-variables-later", file = file),
            None => tr!("own-loop-variables", file = file),
        })?;
        let line = listing.line_of(site);
        if line > 0 && !is_late {
            let code = shortened(listing.code_on(line), ROW_ROOM);
            page.add(Block::Lines(&lines::quoted(&code, line, &listing)))?;
        }
        let columns = vec![
            Column::text(tr!("own-loop-column-variable")),
            Column::prose(tr!("own-loop-column-value")),
        ];
        page.table(columns, scope.variables(), |row, variable| {
            let is_an_array =
                self.own.tree.compound(&variable.value).is_some_and(|list| list.items.len() > 12);
            let room = if is_an_array { VALUE_ROOM } else { STACK_ROOM };
            row.cell()
                .text(variable.name)
                .cell()
                .text(&self.own.tree.show_item(&variable.value, room));
        })
    }

    /// What the two runs show of the cause, a sentence each.
    fn clues(&self, difference: &Difference) -> Vec<String> {
        let (recursion, own) = (&*self.recursion, self.own);
        let results = first_other_result(recursion, own).map(|(right, call)| {
            let [expected, found] = [(recursion, right), (own, call)].map(|(recording, call)| {
                call.ending().value().map(|value| recording.show_value(value)).unwrap_or_default()
            });
            tr!(
                "own-loop-other-result",
                call = own.show_call(call, Detail::BRIEF),
                expected = expected,
                found = found
            )
        });
        let order = is_only_the_order(recursion, own).then(|| tr!("own-loop-order-hint"));
        results
            .into_iter()
            .chain(self.other_variable(difference).filter(|_| order.is_none()))
            .chain(order)
            .collect()
    }

    /// A parameter of the call that prints, if the loop prints from a number of its name that differs.
    fn other_variable(&self, difference: &Difference) -> Option<String> {
        let expected = difference.found.as_ref().and(difference.expected.as_ref())?;
        let running = Cursor::at_step(&self.recursion.tree, expected.step)?.stack().pop()?.call;
        let moment = self.moment().filter(|at| at.ended.is_none() && !at.is_late)?;
        let listing = self.own.listing(Code::default());
        let is_printed =
            |name: &str| names_in(listing.code_on(listing.line_of(moment.site))).contains(&name);
        running.frame().args.into_iter().filter(|(name, _)| is_printed(name)).find_map(
            |(name, right)| {
                let (right, own) =
                    (right.as_integer()?, moment.scope.variable(name)?.value.as_integer()?);
                (own != right).then(|| {
                    tr!("own-loop-other-variable", name = name, expected = right, found = own)
                })
            },
        )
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
                [differs].into_iter().chain(sides).chain(self.clues(difference)).join("\n")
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
        let recursing = recursing.filter(|_| !has_removed_a_recursion(&self.recursion, self.own));
        Vec::from_iter(
            recursing.map(|function| {
                tr!("own-loop-recurses", name = function.name, file = self.own.title)
            }),
        )
    }
}
