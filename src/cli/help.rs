//! Gives clap every word of `--help` from the catalogue.

use clap::{Arg, Command, CommandFactory};

use super::Cli;
use crate::os;
use crate::request::allow_negative_numbers;
use crate::text::{has_message, tr, wrap};

const WIDEST_HELP: usize = 80;

/// The commands by what they are used for. A group's heading is the message `help-group-NAME`.
const GROUPS: [(&str, &[&str]); 4] = [
    (
        "study",
        &["trace", "explain", "debug", "tree", "hunt", "check", "examples", "moves", "count"],
    ),
    ("stack", &["convert", "compare", "stack"]),
    ("teach", &["handout", "lesson", "quiz", "slides"]),
    ("setup", &["completions", "man"]),
];

/// Enough to read a command line that is right. The words would take longer than most commands do.
pub fn grammar() -> Command {
    let lenient =
        |command: Command| command.args_override_self(true).mut_args(allow_negative_numbers);
    lenient(Cli::command().mut_subcommands(lenient))
}

/// The whole command line, described in the current language.
pub fn definition() -> Command {
    describe_command(grammar().mut_subcommands(describe_command))
}

/// A message of several lines, as it is printed.
pub fn lines(id: &str) -> String {
    tr!(id) + "\n"
}

fn describe_command(command: Command) -> Command {
    let name = command.get_name().to_owned();
    // The options that every command shares come after a command's own.
    let (first_section, mut position) = match command.has_subcommands() {
        true => (grouped_commands(), 100..),
        false if command.get_positionals().next().is_none() => (String::new(), 0..),
        false => (format!("{}\n{{positionals}}\n\n", tr!("help-arguments")), 0..),
    };
    let (usage, options) = (tr!("help-usage"), tr!("help-options"));
    command
        .about(tr!(&format!("help-{name}")))
        .long_about(None)
        .override_usage(tr!(&format!("help-{name}-usage")))
        .after_help(tr!(&format!("help-{name}-examples")))
        .help_template(format!(
            "{{about}}\n\n{usage} {{usage}}\n\n{first_section}{options}\n{{options}}{{after-help}}"
        ))
        .max_term_width(WIDEST_HELP)
        .mut_args(|arg| describe_argument(arg, &name).display_order(position.next()))
}

/// clap can list commands under one heading only.
fn grouped_commands() -> String {
    let longest = GROUPS.iter().flat_map(|(_, names)| *names).map(|name| name.len()).max();
    let column = longest.unwrap_or(0);
    let room = os::columns().unwrap_or(WIDEST_HELP).clamp(2 * column, WIDEST_HELP) - column - 4;
    let mut list = String::new();
    for (group, names) in GROUPS {
        list += &lines(&format!("help-group-{group}"));
        for name in names {
            let labels = std::iter::once(*name).chain(std::iter::repeat(""));
            for (label, line) in labels.zip(wrap(&tr!(&format!("help-{name}")), room, "")) {
                list += &format!("  {label:column$}  {line}\n");
            }
        }
        list += "\n";
    }
    list
}

/// A command may have its own words for an argument that others take too.
fn describe_argument(arg: Arg, command: &str) -> Arg {
    let name = arg.get_long().unwrap_or(arg.get_id().as_str());
    let own_or = |shared: &str, particular: String| {
        if has_message(&particular) { particular } else { shared.into() }
    };
    let id = own_or(&format!("help-option-{name}"), format!("help-{command}-{name}"));
    let arg = if arg.is_last_set() {
        let id = format!("help-{name}-name");
        arg.value_name(tr!(&id))
    } else if arg.is_positional() {
        arg.value_name(tr!(&own_or("help-subject", format!("help-{command}-subject-name"))))
    } else if let Some([name]) = arg.get_value_names()
        && let id = format!("help-value-{}", name.to_lowercase())
        && has_message(&id)
    {
        arg.value_name(tr!(&id))
    } else {
        arg
    };
    let takes_values = arg.get_action().takes_values();
    arg.help(tr!(&id)).hide_possible_values(takes_values)
}
