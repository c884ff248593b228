//! The one table of commands: it gives dispatch, help, short forms and keys.

mod actions;

use itertools::Itertools;

use self::actions::*;
use super::condition::ProblemAt;
use super::print::{locals, print};
use super::{Reply, Session, reports};
use crate::text::{Problem, as_latin_keys, printable, problem, tr, width};
use crate::tree::Direction::{Back, Forward};

pub struct Command {
    /// Its help is the message `debug-help-NAME`.
    pub name: &'static str,
    pub short_forms: &'static [&'static str],
    /// What may follow the name; empty for nothing.
    pub argument: &'static str,
    /// The keys that run it on the full screen. A letter must also be short for its name.
    pub keys: &'static [&'static str],
    run: fn(&mut Session, &str) -> Result<Reply, ProblemAt>,
}

#[rustfmt::skip]
pub const COMMANDS: [Command; 25] = [
    command("step", &["s"], "[N]", &["→", "s"], |s, count| step(s, Forward, count)),
    command("back", &["rs", "reverse-step"], "[N]", &["←"], |s, count| step(s, Back, count)),
    command("line", &[], "[N]", &["↓", "↑"], line),
    command("next", &["n"], "", &["n"], |s, _| Ok(next(s, Forward))),
    command("previous", &["rn", "z", "reverse-next"], "", &["z"], |s, _| Ok(next(s, Back))),
    command("finish", &["fin"], "", &["f"], |s, _| Ok(finish(s))),
    command("goto", &["g"], "K | move K", &["g"], goto),
    command("break", &["b", "br"], "CONDITION", &["b"], set_breakpoint),
    command("watch", &[], "NAME", &[], watch),
    command("delete", &["d"], "[N]", &["d"], delete),
    command("breakpoints", &[], "", &[], |_, _| Ok(Reply::Report(reports::breakpoints))),
    command("continue", &["c"], "", &["c"], |s, _| Ok(run(s, Forward))),
    command("reverse-continue", &["rc"], "", &["r"], |s, _| Ok(run(s, Back))),
    command("backtrace", &["bt", "where"], "", &[], |_, _| Ok(Reply::Report(reports::backtrace))),
    command("up", &[], "[N]", &["[", "u"], |s, count| select(s, count, usize::saturating_add, "debug-outermost")),
    command("down", &[], "[N]", &["]"], |s, count| select(s, count, usize::saturating_sub, "debug-innermost")),
    command("print", &["p"], "[NAME]", &["p"], |s, name| print(s, name)),
    command("locals", &[], "", &[], |s, _| Ok(locals(s))),
    command("list", &["l"], "[python|c|java|pseudo]", &["l"], list),
    command("scene", &[], "", &[], scene),
    command("pegs", &[], "", &[], pegs),
    command("stack", &[], "", &[], |_, _| Ok(Reply::Report(reports::stack))),
    command("why", &["w"], "", &["w"], |_, _| Ok(Reply::Report(reports::why))),
    command("help", &["h", "?"], "[COMMAND]", &[], help),
    command("quit", &["q", "exit"], "", &["q"], |_, _| Ok(Reply::Quit)),
];

/// These give way where a beginning also fits another name, so that `li` stays `list`.
const YIELDING: [&str; 4] = ["line", "locals", "scene", "watch"];

const fn command(
    name: &'static str,
    short_forms: &'static [&'static str],
    argument: &'static str,
    keys: &'static [&'static str],
    run: fn(&mut Session, &str) -> Result<Reply, ProblemAt>,
) -> Command {
    Command { name, short_forms, argument, keys, run }
}

impl Session<'_> {
    /// Runs one line. After a problem, the session is as it was.
    pub fn execute(&mut self, line: &str) -> Result<Reply, Problem> {
        // gdb's `info break` and `info locals`.
        let line = match line.trim() {
            line if line.starts_with("info b") => "breakpoints",
            line if line.starts_with("info l") => "locals",
            line => line,
        };
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim_start();
        let pointing = |mistake: ProblemAt, from: usize| {
            let indent = " ".repeat(width(&printable(&line[..from + mistake.at])));
            mistake.problem.and(format!("  {}\n  {indent}^", printable(line)))
        };
        let command = find(name).map_err(|problem| pointing(problem.into(), 0))?;
        let reply = match command.argument.is_empty() && !rest.is_empty() {
            true => Err(problem!("debug-takes-nothing", command = command.name).into()),
            false => (command.run)(self, rest),
        };
        reply.map_err(|mistake| pointing(mistake, line.len() - rest.len()))
    }
}

impl Command {
    pub fn usage(&self) -> String {
        let argument = match self.argument {
            "CONDITION" => tr!("debug-argument-condition"),
            "[NAME]" => tr!("debug-argument-name"),
            "NAME" => tr!("debug-argument-name").replace(['[', ']'], ""),
            "[COMMAND]" => tr!("debug-argument-command"),
            as_typed => as_typed.into(),
        };
        format!("{} {argument}", self.name).trim_end().to_owned()
    }

    pub fn help(&self) -> String {
        tr!(&format!("debug-help-{}", self.name))
    }

    /// Whether its key opens the prompt. One slip of a finger must not delete every breakpoint.
    pub fn waits_for_an_argument(&self) -> bool {
        let needs_one = !self.argument.is_empty() && !self.argument.starts_with('[');
        needs_one || ["print", "delete"].contains(&self.name)
    }
}

/// Whether it starts with the name of one.
pub fn is_a_command(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| word == "info" || find(word).is_ok())
}

/// By its name, a short form, or a beginning that only one name has.
fn find(typed: &str) -> Result<&'static Command, Problem> {
    let word = as_latin_keys(typed).to_lowercase();
    let exact = COMMANDS.iter().find(|c| c.name == word || c.short_forms.contains(&&*word));
    let mut begun: Vec<_> =
        COMMANDS.iter().filter(|c| !word.is_empty() && c.name.starts_with(&word)).collect();
    if !begun.iter().all(|command| YIELDING.contains(&command.name)) {
        begun.retain(|command| !YIELDING.contains(&command.name));
    }
    match (exact, &begun[..]) {
        (Some(command), _) | (None, &[command]) => Ok(command),
        (None, []) => Err(problem!("debug-unknown-command", word = typed)
            .suggesting(typed, COMMANDS.iter().map(|command| command.name))),
        (None, several) => {
            let names = several.iter().map(|command| command.name).join(", ");
            Err(problem!("debug-ambiguous-command", word = typed, commands = names))
        }
    }
}
