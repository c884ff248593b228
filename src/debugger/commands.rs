//! The one table of commands: it gives dispatch, help, short forms and keys.

use std::io;

use clap::ValueEnum;

use super::condition::{Condition, Slip};
use super::{Session, reports};
use crate::render::Page;
use crate::subject::Code;
use crate::text::{
    NumberError, Problem, as_latin_keys, parse_number, printable, problem, tr, width,
};
use crate::tree::Direction::{self, Back, Forward};
use crate::view::Start;

pub(super) struct Command {
    /// Its help is the message `debug-help-NAME`.
    pub name: &'static str,
    pub short_forms: &'static [&'static str],
    /// What may follow the name; empty for nothing.
    pub argument: &'static str,
    /// The keys that run it on the full screen.
    pub keys: &'static [&'static str],
    run: fn(&mut Session, &str) -> Result<Reply, Slip>,
}

#[rustfmt::skip]
pub(super) const COMMANDS: [Command; 21] = [
    command("step", &["s"], "[N]", &["→", "↓", "s"], |s, count| step(s, Forward, count)),
    command("back", &["rs", "reverse-step"], "[N]", &["←", "↑"], |s, count| step(s, Back, count)),
    command("next", &["n"], "", &["n"], |s, _| Ok(next(s, Forward))),
    command("previous", &["rn", "reverse-next"], "", &["z"], |s, _| Ok(next(s, Back))),
    command("finish", &["fin"], "", &["f"], |s, _| Ok(finish(s))),
    command("goto", &["g"], "K | move K", &["g"], goto),
    command("break", &["b", "br"], "CONDITION", &["b"], set_breakpoint),
    command("delete", &["d"], "[N]", &[], delete),
    command("breakpoints", &[], "", &[], |_, _| Ok(Reply::Report(reports::breakpoints))),
    command("continue", &["c"], "", &["c"], |s, _| Ok(run(s, Forward))),
    command("reverse-continue", &["rc"], "", &["r"], |s, _| Ok(run(s, Back))),
    command("backtrace", &["bt", "where"], "", &[], |_, _| Ok(Reply::Report(reports::backtrace))),
    command("up", &[], "[N]", &["u"], |s, count| select(s, count, usize::saturating_add, "debug-outermost")),
    command("down", &[], "[N]", &["d"], |s, count| select(s, count, usize::saturating_sub, "debug-innermost")),
    command("print", &["p"], "[NAME]", &[], |s, name| reports::print(s, name).map(Reply::Said)),
    command("list", &["l"], "[python|c|java|pseudo]", &[], list),
    command("pegs", &[], "", &[], pegs),
    command("stack", &[], "", &[], |_, _| Ok(Reply::Report(reports::stack))),
    command("why", &["w"], "", &["w"], |_, _| Ok(Reply::Report(reports::why))),
    command("help", &["h", "?"], "[COMMAND]", &[], help),
    command("quit", &["q", "exit"], "", &["q"], |_, _| Ok(Reply::Quit)),
];

const fn command(
    name: &'static str,
    short_forms: &'static [&'static str],
    argument: &'static str,
    keys: &'static [&'static str],
    run: fn(&mut Session, &str) -> Result<Reply, Slip>,
) -> Command {
    Command { name, short_forms, argument, keys, run }
}

/// What a command has to show.
pub enum Reply {
    /// The step where it stopped, with a remark on why there.
    Moved(Option<String>),
    /// The frame that is now selected.
    Selected,
    Said(String),
    Report(fn(&Session, &mut dyn Page) -> io::Result<()>),
    Quit,
}

impl Session<'_> {
    /// Runs one line. After a problem, the session is as it was.
    pub fn execute(&mut self, line: &str) -> Result<Reply, Problem> {
        // gdb's `info break`.
        let line = if line.trim().starts_with("info b") { "breakpoints" } else { line.trim() };
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim_start();
        let pointing = |slip: Slip, from: usize| {
            let indent = " ".repeat(width(&printable(&line[..from + slip.at])));
            slip.problem.and(format!("  {}\n  {indent}^", printable(line)))
        };
        let command = find(name).map_err(|problem| pointing(problem.into(), 0))?;
        let reply = match command.argument.is_empty() && !rest.is_empty() {
            true => Err(problem!("debug-takes-nothing", command = command.name).into()),
            false => (command.run)(self, rest),
        };
        reply.map_err(|slip| pointing(slip, line.len() - rest.len()))
    }
}

impl Command {
    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.argument).trim_end().to_owned()
    }

    pub fn help(&self) -> String {
        tr!(&format!("debug-help-{}", self.name))
    }

    pub fn needs_argument(&self) -> bool {
        !self.argument.is_empty() && !self.argument.starts_with('[')
    }
}

/// By its name, a short form, or a beginning that only one name has.
fn find(typed: &str) -> Result<&'static Command, Problem> {
    let word = as_latin_keys(typed).to_lowercase();
    let exact = COMMANDS.iter().find(|c| c.name == word || c.short_forms.contains(&&*word));
    let begun: Vec<_> =
        COMMANDS.iter().filter(|c| !word.is_empty() && c.name.starts_with(&word)).collect();
    match (exact, &begun[..]) {
        (Some(command), _) | (None, &[command]) => Ok(command),
        (None, []) => Err(problem!("debug-unknown-command", word = typed)
            .suggesting(typed, COMMANDS.iter().map(|command| command.name))),
        (None, several) => {
            let names = Vec::from_iter(several.iter().map(|command| command.name)).join(", ");
            Err(problem!("debug-ambiguous-command", word = typed, commands = names))
        }
    }
}

/// A count that is left out is 1, and one past every limit is simply very large.
fn count(text: &str) -> Result<u128, Slip> {
    match parse_number(text) {
        _ if text.is_empty() => Ok(1),
        Ok(count) => Ok(count),
        Err(NumberError::TooLarge) => Ok(u128::MAX),
        Err(NumberError::NotAWholeNumber) => Err(problem!("debug-not-a-count", text = text).into()),
    }
}

/// Remarks on a stop at the end of the run that the command was heading for.
fn stopped(session: &Session, direction: Direction) -> Reply {
    let at_end = !session.cursor().clone().advance(direction);
    Reply::Moved(at_end.then(|| match direction {
        Forward => tr!("debug-at-end"),
        Back => tr!("debug-at-start"),
    }))
}

fn step(session: &mut Session, direction: Direction, text: &str) -> Result<Reply, Slip> {
    let (here, count) = (session.cursor().number(), count(text)?);
    session.go_to(match direction {
        Forward => here.saturating_add(count),
        Back => here.saturating_sub(count),
    });
    Ok(stopped(session, direction))
}

fn next(session: &mut Session, direction: Direction) -> Reply {
    session.go(|cursor| {
        let from = cursor.number();
        cursor.cross_call(direction);
        if cursor.number() == from {
            cursor.advance(direction);
        }
    });
    stopped(session, direction)
}

fn finish(session: &mut Session) -> Reply {
    let (here, stack) = (session.cursor().number(), session.cursor().stack());
    let outwards = stack[..session.snapshot().selected].iter().rev();
    session.go_to(outwards.map(|live| live.last_step()).find(|&last| last > here).unwrap_or(here));
    stopped(session, Forward)
}

fn goto(session: &mut Session, text: &str) -> Result<Reply, Slip> {
    let (unit, after_unit) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let (start, number): (fn(_) -> _, _) = match unit {
        "move" | "이동" => (Start::Move, after_unit.trim_start()),
        "step" | "스텝" => (Start::Step, after_unit.trim_start()),
        _ => (Start::Step, text),
    };
    let at = text.len() - number.len();
    if number.is_empty() {
        return Err(Slip { problem: problem!("debug-goto-where"), at });
    }
    let found = start(number).find(session.recording).map_err(|problem| Slip { problem, at })?;
    session.go(|cursor| *cursor = found);
    Ok(Reply::Moved(None))
}

fn run(session: &mut Session, direction: Direction) -> Reply {
    let from = session.cursor().number();
    session.run(direction);
    match session.hit().filter(|_| session.cursor().number() != from) {
        Some(hit) => Reply::Moved(Some(hit)),
        None if session.breakpoints.is_empty() => stopped(session, direction),
        None => Reply::Moved(Some(tr!("debug-no-hit"))),
    }
}

fn set_breakpoint(session: &mut Session, text: &str) -> Result<Reply, Slip> {
    let condition = Condition::parse(text, session.recording, &session.listing())?;
    let mut from_start = session.cursor().clone();
    from_start.search(Back, false, |_, _| false);
    let holds = |step, depth| condition.holds(step, depth);
    let ever_holds = holds(from_start.step(), from_start.depth())
        || from_start.search(Forward, condition.uses_depth(), holds);
    // A line's number means nothing without its language.
    let text = &match (condition.sites().next(), parse_number(text)) {
        (None, _) => text.to_owned(),
        (_, Ok(line)) => format!("line {line} ({})", session.code.title()),
        (_, Err(_)) => format!("{text} ({})", session.code.title()),
    };
    let number = session.add_breakpoint(text, condition);
    let id = if ever_holds { "debug-breakpoint-set" } else { "debug-breakpoint-never" };
    Ok(Reply::Said(tr!(id, number = number, condition = text)))
}

fn delete(session: &mut Session, text: &str) -> Result<Reply, Slip> {
    let before = session.breakpoints.len();
    let chosen = parse_number(text).ok();
    let deletes_all = text.is_empty() || text == "all";
    session
        .breakpoints
        .retain(|breakpoint| !deletes_all && chosen != Some(breakpoint.number as u128));
    match before - session.breakpoints.len() {
        0 if !deletes_all => Err(problem!("debug-no-such-breakpoint", text = text).into()),
        count => Ok(Reply::Said(tr!("debug-deleted", count = count))),
    }
}

fn select(
    session: &mut Session,
    text: &str,
    change: fn(usize, usize) -> usize,
    at_limit: &str,
) -> Result<Reply, Slip> {
    let count = count(text)?.try_into().unwrap_or(usize::MAX);
    let has_moved = session.select(|frames_up| change(frames_up, count));
    Ok(if has_moved || count == 0 { Reply::Selected } else { Reply::Said(tr!(at_limit)) })
}

fn list(session: &mut Session, text: &str) -> Result<Reply, Slip> {
    if !text.is_empty() {
        session.code =
            Code::from_str(text, true).map_err(|_| problem!("debug-unknown-code", text = text))?;
    }
    Ok(Reply::Report(reports::listing))
}

fn pegs(session: &mut Session, _: &str) -> Result<Reply, Slip> {
    match session.recording.puzzle {
        Some(_) => Ok(Reply::Report(reports::pegs)),
        None => Err(problem!("debug-no-pegs").into()),
    }
}

fn help(_: &mut Session, name: &str) -> Result<Reply, Slip> {
    if name.is_empty() {
        return Ok(Reply::Report(reports::help));
    }
    let command = find(name)?;
    let mut text = format!("{}: {}", command.usage(), command.help());
    if command.name == "break" {
        text = format!("{text}\n{}", tr!("debug-conditions"));
    }
    Ok(Reply::Said(text))
}
