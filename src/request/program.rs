//! The arguments for a subject that is a learner's program.

use std::path::Path;
use std::time::Duration;

use clap::Args;
use itertools::Itertools;

use super::Subject;
use super::arguments::{SubjectArgs, only_for_hanoi};
use super::subject::refuse_a_split_name;
use crate::recording::{DEFAULT_TIMEOUT, Input, Invocation, ShownFunctions};
use crate::text::{Problem, normalise_digits, problem, quoted};

/// A day.
const LONGEST_TIMEOUT: f64 = 86_400.0;

#[derive(Args)]
pub struct ProgramArgs {
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    input: Vec<String>,
    #[arg(long, value_name = "EXPR")]
    call: Option<String>,
    #[arg(long)]
    definitions_only: bool,
    #[arg(long, value_name = "NAME")]
    watch: Vec<String>,
    #[arg(long, value_name = "NAME", conflicts_with = "all_functions")]
    only: Vec<String>,
    #[arg(long)]
    all_functions: bool,
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    timeout: Option<Duration>,
    #[arg(last = true)]
    arguments: Vec<String>,
}

impl ProgramArgs {
    pub fn has_input(&self) -> bool {
        !self.input.is_empty()
    }

    pub fn has_a_timeout(&self) -> bool {
        self.timeout.is_some()
    }

    /// What to run, if the subject is a file. Any other subject takes the words after `--` itself.
    pub fn invocation(
        &self,
        subject: &mut SubjectArgs,
        command: &str,
    ) -> Result<Option<Invocation>, Problem> {
        let mut arguments = self.arguments.clone();
        if subject.subject.is_empty() && !arguments.is_empty() {
            subject.subject.push(arguments.remove(0));
        }
        if !Subject::is_file(&subject.subject) {
            subject.subject.append(&mut arguments);
            refuse_a_split_name(&subject.subject)?;
            return self.refuse(command).map(|()| None);
        }
        Subject::parse(&subject.subject, command)?;
        let file = &subject.subject[0];
        if let Some(option) = subject.peg_option() {
            return Err(only_for_hanoi(option, &quoted(file)));
        }
        if self.definitions_only && self.call.is_none() {
            return Err(problem!("program-definitions-need-a-call"));
        }
        let SubjectArgs { records_lines, with_stack_version, .. } = *subject;
        Ok(Some(Invocation {
            arguments,
            records_lines,
            with_stack_version,
            ..self.for_file(file.as_ref())
        }))
    }

    pub fn for_file(&self, file: &Path) -> Invocation {
        Invocation {
            arguments: self.arguments.clone(),
            input: if self.input.is_empty() {
                Input::Shared
            } else {
                Input::Lines(self.input.clone())
            },
            call: self.call.clone().filter(|call| !call.trim().is_empty()),
            loads_only_definitions: self.definitions_only,
            watches: names(&self.watch),
            shown: match (self.all_functions, names(&self.only)) {
                (true, _) => ShownFunctions::All,
                (false, names) if names.is_empty() => ShownFunctions::Recursive,
                (false, names) => ShownFunctions::Only(names),
            },
            timeout: self.timeout.unwrap_or(DEFAULT_TIMEOUT),
            ..Invocation::of(file)
        }
    }

    /// For a subject that is no program.
    pub fn refuse(&self, command: &str) -> Result<(), Problem> {
        let given = [
            ("--input", !self.input.is_empty()),
            ("--call", self.call.is_some()),
            ("--definitions-only", self.definitions_only),
            ("--watch", !self.watch.is_empty()),
            ("--only", !self.only.is_empty()),
            ("--all-functions", self.all_functions),
            ("--timeout", self.timeout.is_some()),
        ];
        match given.into_iter().find(|(_, is_given)| *is_given) {
            Some((option, _)) => {
                Err(problem!("only-for-programs", option = option, command = command))
            }
            None => Ok(()),
        }
    }
}

/// `a,b` is two names, but `dp[i,j]` is one.
fn names(values: &[String]) -> Vec<String> {
    let names = values.iter().flat_map(|value| {
        let is_expression = value.contains(['(', '[']);
        value.split(move |c| c == ',' && !is_expression)
    });
    let names = names.map(|name| name.trim().replace(char::is_control, " "));
    names.filter(|name| !name.is_empty()).unique().collect()
}

pub fn parse_timeout(text: &str) -> Result<Duration, Problem> {
    let seconds = normalise_digits(text).trim().trim_end_matches(['s', '초']).parse().ok();
    let seconds = seconds.filter(|&seconds: &f64| seconds > 0.0 && seconds <= LONGEST_TIMEOUT);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| problem!("timeout-invalid", text = text))
}
