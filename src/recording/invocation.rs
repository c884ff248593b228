use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use super::{Facts, Function};
use crate::text::quoted;
use crate::tree::Tree;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
/// It ends a call that was not seen to work, so that a run of that call knows whose values it has.
pub const GUESS_MARK: &str = " #guess";

/// What was asked for, as the options say it.
#[derive(Clone, PartialEq, Eq)]
pub struct Invocation {
    pub file: PathBuf,
    pub arguments: Vec<String>,
    pub input: Input,
    /// An expression to evaluate once the file is loaded.
    pub call: Option<String>,
    /// Whether the statements that read input or make calls of their own are left out for that.
    pub loads_only_definitions: bool,
    pub watches: Vec<String>,
    pub shown: ShownFunctions,
    pub timeout: Duration,
    pub records_lines: bool,
    /// Whether the converted program is to run too.
    pub with_stack_version: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Input {
    /// Our own standard input.
    Shared,
    Lines(Vec<String>),
    /// Our own standard input, which we have read already.
    Piped(Vec<String>),
}

/// The functions whose calls are kept in the tree.
#[derive(Clone, PartialEq, Eq)]
pub enum ShownFunctions {
    /// Those that lay on a cycle of calls in this run, or all if none did.
    Recursive,
    All,
    Only(Vec<String>),
}

impl Invocation {
    /// With no input, and every option as it is by default.
    pub fn of(file: &Path) -> Self {
        Self {
            file: file.into(),
            arguments: Vec::new(),
            input: Input::Lines(Vec::new()),
            call: None,
            loads_only_definitions: false,
            watches: Vec::new(),
            shown: ShownFunctions::Recursive,
            timeout: DEFAULT_TIMEOUT,
            records_lines: false,
            with_stack_version: false,
        }
    }

    /// With the options that decide its steps, so that a suggested command shows the same run.
    pub fn spelling(&self) -> String {
        let mut options: Vec<(&str, &str)> =
            self.call.iter().map(|call| ("--call", &**call)).collect();
        if let Input::Lines(lines) = &self.input {
            let lines = lines.iter().flat_map(|text| text.split('\n'));
            options.extend(lines.map(|line| ("--input", line.trim_end_matches('\r'))));
        }
        if let ShownFunctions::Only(names) = &self.shown {
            options.extend(names.iter().map(|name| ("--only", &**name)));
        }
        let seconds = self.timeout.as_secs_f64().to_string();
        if self.timeout > DEFAULT_TIMEOUT {
            options.push(("--timeout", &seconds));
        }
        let options =
            options.into_iter().map(|(option, value)| format!("{option} {}", quoted(value)));
        let flags = [
            ("--definitions-only", self.loads_only_definitions),
            ("--all-functions", self.shown == ShownFunctions::All),
        ];
        let flags =
            flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.to_owned());
        [quoted(&self.file.to_string_lossy())].into_iter().chain(options).chain(flags).join(" ")
    }
}

impl Input {
    /// `None` if it is still to be read.
    pub fn text(&self) -> Option<String> {
        let (Self::Lines(lines) | Self::Piped(lines)) = self else { return None };
        Some(lines.iter().flat_map(|line| [line, "\n"]).collect())
    }

    /// Typed lines are repeated in the commands that we suggest.
    pub fn typed_if_short(self) -> Self {
        const LONGEST_TYPED: usize = 200;
        match self {
            Self::Piped(lines)
                if lines.iter().map(|line| line.len() + 1).sum::<usize>() <= LONGEST_TYPED =>
            {
                Self::Lines(lines)
            }
            other => other,
        }
    }

    /// For when our standard input is not the program's to read.
    pub fn without_ours(self) -> Self {
        if self == Self::Shared { Self::Lines(Vec::new()) } else { self }
    }
}

impl ShownFunctions {
    pub fn choose(&self, tree: Tree, facts: &Facts) -> Tree {
        let is_any_recursive = facts.has_recursed();
        let is_shown = |function: &Function| match self {
            Self::Recursive => function.is_recursive || !is_any_recursive,
            Self::All => true,
            Self::Only(names) => names.iter().any(|name| function.is_named(name)),
        };
        let mut called = facts.functions.iter().filter(|function| function.was_called);
        match called.all(is_shown) {
            true => tree,
            false => tree.keeping(|call| facts.function_of(call).is_none_or(is_shown)),
        }
    }
}
