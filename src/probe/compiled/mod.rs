//! Building an instrumented copy, and finding out whose fault it is if that does not compile.

mod calls;
mod complaints;
#[cfg(test)]
pub mod damage;
mod edits;
mod sources;

use std::collections::BTreeSet;
use std::process::Command;

use itertools::Itertools;

pub use self::complaints::{broken_compiler, first_error};
pub use self::edits::Edits;
pub use self::sources::{recursion_in_siblings, without_pasted_spaces};

use self::complaints::line_number;
use super::guess::first_guess;
use super::job::ONLY_RESULTS;
use super::study::{Formula, Lines, Study, Watch};
use super::{Job, Traced};
use crate::check::Coverage;
use crate::recording::protocol::{Record, parse, record};
use crate::recording::{Entry, ShownFunctions, SourceFile, bare_name};
use crate::text::{Problem, problem, quoted};

/// After this many compilations that fail through our changes, nothing is instrumented.
const MOST_RETRIES: usize = 6;

/// What to put in the copy.
#[derive(Clone)]
pub struct Plan<'j> {
    /// The functions, by number. `None` for the learner's file as it is.
    pub traced: Option<BTreeSet<usize>>,
    pub watches: Vec<Watch>,
    /// What to run in the place of `main`: one of these, by the number of the run.
    pub calls: Option<&'j [String]>,
    /// Whether a call tells, as it ends, what its arguments have become.
    pub shows_arguments_left: bool,
    pub lines: Option<&'j Lines<'j>>,
}

/// How to start the program, or what the compiler said.
pub type Attempt = Result<Command, String>;

pub struct Work<'w, 'p> {
    pub job: &'w Job,
    pub source: &'w SourceFile,
    pub study: &'w Study<'p>,
    pub pasted_lines: Vec<usize>,
    /// Its `entry` records.
    pub entries: String,
    /// The recursive functions of the files that it uses, each with its file.
    pub elsewhere: Vec<(String, String)>,
}

impl Work<'_, '_> {
    pub fn build(
        self,
        mut compile: impl FnMut(&Plan) -> Result<Attempt, Problem>,
    ) -> Result<Traced, Problem> {
        let Self { job, study, .. } = self;
        let watches: Vec<Watch> =
            job.invocation.watches.iter().map(|text| Watch::new(text, study)).try_collect()?;
        let mut traced = Traced { records: "hello\n".into(), ..Traced::default() };
        traced.records += &record("pasted", &self.pasted_lines);
        traced.records += &self.entries;
        if study.keeps_to_itself() && self.elsewhere.is_empty() {
            traced.records += "contained\n";
        }
        if job.coverage == Coverage::Facts {
            return Ok(Traced { records: traced.records + &study.records(None), ..traced });
        }
        let has_main = study.root.has_token("main");
        if !has_main && job.invocation.call.is_none() {
            return Ok(traced);
        }
        let wanted = study
            .functions()
            .filter(|function| function.is_traceable)
            .map(|function| function.number);
        let wanted = BTreeSet::from_iter(wanted);
        let (entries, language) = (self.parsed_entries(), self.source.toolchain());
        let calls =
            job.calls().map(|call| calls::in_its_language(call, &entries, language)).collect_vec();
        let lines = job.invocation.records_lines.then(|| study.lines(job.most_shown()));
        let mut plan = Plan {
            traced: Some(wanted.clone()),
            watches,
            calls: Some(&calls[..]).filter(|calls| !calls.is_empty()),
            shows_arguments_left: job.coverage == Coverage::Results,
            lines: lines.as_ref(),
        };
        let mut attempt = compile(&plan)?;
        if attempt.is_err() && plan.lines.take().is_some() {
            attempt = compile(&plan)?;
        }
        if attempt.is_err() {
            if let Some(said) = self.learners_error(&plan, &mut compile)? {
                let (line, error) = first_error(&said, &self.source.name);
                traced.records += &record("failed", ["syntax".into(), line.to_string(), error]);
                return Ok(Traced { complaints: said, ..traced });
            }
            if !plan.watches.is_empty() {
                let watches = std::mem::take(&mut plan.watches);
                attempt = compile(&plan)?;
                let _ = self.retry(&mut plan, attempt, &mut compile)?;
                let fitted =
                    watches.into_iter().map(|watch| self.fitted(watch, &plan, &mut compile));
                plan.watches = fitted.try_collect()?;
                attempt = compile(&plan)?;
            }
            attempt = self.retry(&mut plan, attempt, &mut compile)?;
        }
        if let Some(lines) = &lines {
            if plan.lines.is_none() && attempt.is_ok() {
                attempt = match with_some_lines(&plan, lines, &mut compile)? {
                    Some(command) => Ok(command),
                    None => {
                        traced.records += "lines-refused\n";
                        compile(&plan)?
                    }
                };
            }
            traced.records.extend(lines.formulas.iter().map(Formula::record));
        }
        let mut command = attempt.map_err(|said| {
            let reason = first_error(&said, &self.source.name).1;
            problem!("program-probe-failed", file = self.source.name, reason = reason)
        })?;
        command.envs(plan.shows_arguments_left.then_some((ONLY_RESULTS, "1")));
        traced.records += &study.records(job.invocation.call.as_deref());
        let has_threads =
            || ["thread", "Thread", "pthread_create"].iter().any(|word| study.root.has_token(word));
        let hides_main = match &job.invocation.shown {
            ShownFunctions::Recursive => study.functions().any(|function| function.is_on_a_cycle()),
            ShownFunctions::Only(names) => {
                has_threads() && names.iter().all(|name| bare_name(name) != "main")
            }
            ShownFunctions::All => false,
        };
        if hides_main {
            for main in study.functions_named("main").filter(|function| !function.is_on_a_cycle()) {
                traced.hiding_main += &record("fact", [&main.number.to_string(), "top-level", "0"]);
            }
        }
        for (name, line) in &study.untraceable {
            traced.records += &record("untraced", [&line.to_string(), name]);
        }
        for (name, file) in &self.elsewhere {
            traced.records += &record("elsewhere", ["0", name, file]);
        }
        let given_up = wanted.iter().filter(|number| !plan.is_traced(**number));
        for function in given_up.map(|&number| &study.definitions[number]) {
            let word = if function.is_constant { "untraced" } else { "given-up" };
            traced.records +=
                &record(word, [&function.name.line().to_string(), function.name.text()]);
        }
        traced.records += "start\n";
        Ok(Traced { commands: vec![command], ..traced })
    }

    fn parsed_entries(&self) -> Vec<Entry> {
        let entry = |line| match parse(line)? {
            Record::Entry(entry) => Some(entry),
            _ => None,
        };
        self.entries.lines().filter_map(entry).collect()
    }

    /// What the compiler says to the file as it is. If an option is to blame, that is refused.
    fn learners_error(
        &self,
        plan: &Plan,
        compile: &mut impl FnMut(&Plan) -> Result<Attempt, Problem>,
    ) -> Result<Option<String>, Problem> {
        let plain = Plan {
            traced: None,
            watches: Vec::new(),
            calls: plan.calls.map(|_| &[][..]),
            lines: None,
            ..*plan
        };
        if let Err(said) = compile(&plain)? {
            return Ok(Some(said));
        }
        if let Some(call) = &self.job.invocation.call
            && let Err(said) = compile(&Plan { calls: plan.calls, ..plain })?
        {
            let reason = first_error(&said, &self.source.name).1;
            let wrong = problem!("program-bad-call", text = call, reason = reason);
            let guess = first_guess(&self.parsed_entries(), self.source.toolchain());
            return Err(wrong.and(problem!("program-try-call", call = quoted(&guess))));
        }
        Ok(None)
    }

    /// Keeps a watch out of the functions where it does not compile, as where a parameter has the
    /// same name but another type.
    fn fitted(
        &self,
        mut watch: Watch,
        plan: &Plan,
        compile: &mut impl FnMut(&Plan) -> Result<Attempt, Problem>,
    ) -> Result<Watch, Problem> {
        while let Err(said) = compile(&Plan { watches: vec![watch.clone()], ..plan.clone() })? {
            let lines =
                said.lines().filter_map(|line| line_number(line, &self.source.name)).collect_vec();
            let seeing = self.study.functions().filter(|&function| watch.is_visible_in(function));
            let (unfit, fit): (Vec<_>, Vec<_>) =
                seeing.partition(|function| lines.iter().any(|&line| function.has_line(line)));
            if unfit.is_empty() || fit.is_empty() {
                let reason = first_error(&said, &self.source.name).1;
                return Err(problem!("program-watch-rejected", text = watch.text, reason = reason));
            }
            watch.unfit.extend(unfit.iter().map(|function| function.number));
        }
        Ok(watch)
    }

    /// Leaves out the functions that the compiler points at, until it is content.
    fn retry(
        &self,
        plan: &mut Plan,
        mut attempt: Attempt,
        compile: &mut impl FnMut(&Plan) -> Result<Attempt, Problem>,
    ) -> Result<Attempt, Problem> {
        for round in 1..=MOST_RETRIES {
            let (Err(said), Some(traced)) = (&attempt, &mut plan.traced) else { break };
            let culprit = self.culprit(said, traced).filter(|_| round < MOST_RETRIES);
            let helpers = self.study.functions().filter(|function| !function.is_on_a_cycle());
            let helpers = helpers
                .map(|function| function.number)
                .filter(|number| traced.contains(number))
                .collect_vec();
            match culprit {
                _ if traced.is_empty() => break,
                Some(number) => _ = traced.remove(&number),
                None if !helpers.is_empty() && round < MOST_RETRIES => {
                    traced.retain(|number| !helpers.contains(number))
                }
                None => traced.clear(),
            }
            attempt = compile(plan)?;
        }
        Ok(attempt)
    }

    /// The innermost function around the first error. Where the compiler wanted a constant, it is
    /// the function that can no longer give one.
    fn culprit(&self, said: &str, traced: &BTreeSet<usize>) -> Option<usize> {
        let candidates =
            self.study.functions().filter(|function| traced.contains(&function.number));
        let constant = candidates.clone().find(|function| {
            function.is_constant
                && function.is_on_a_cycle()
                && ["constexpr", "constant"].iter().any(|word| said.contains(word))
                && said.contains(function.name.text())
        });
        let first = first_error(said, &self.source.name).0;
        let mut lines = [first]
            .into_iter()
            .chain(said.lines().filter_map(|line| line_number(line, &self.source.name)));
        let around = lines
            .find_map(|line| candidates.clone().filter(|function| function.has_line(line)).last());
        constant.or(around).map(|function| function.number)
    }
}

impl Plan<'_> {
    pub fn is_traced(&self, number: usize) -> bool {
        self.traced.as_ref().is_some_and(|traced| traced.contains(&number))
    }

    pub fn lines_of(&self, number: usize) -> Option<&Lines<'_>> {
        self.lines.filter(|lines| lines.functions.contains(&number))
    }
}

/// For a plan that compiles without lines: with them, or else with them but without their formulas.
fn with_some_lines(
    plan: &Plan,
    lines: &Lines,
    compile: &mut impl FnMut(&Plan) -> Result<Attempt, Problem>,
) -> Result<Option<Command>, Problem> {
    let bare = Lines { formulas: Vec::new(), ..lines.clone() };
    for lines in [lines, &bare] {
        if let Ok(command) = compile(&Plan { lines: Some(lines), ..plan.clone() })? {
            return Ok(Some(command));
        }
    }
    Ok(None)
}
