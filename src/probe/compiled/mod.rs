//! Building an instrumented copy of a C, C++ or Java file, with the records known before it runs.

mod attempts;
mod calls;
mod complaints;
#[cfg(test)]
pub mod damage;
mod edits;
mod plan;
mod sources;

use itertools::Itertools;

pub use self::complaints::{broken_compiler, first_error};
pub use self::edits::Edits;
pub use self::plan::Plan;
pub use self::sources::{recursion_in_siblings, without_pasted_spaces};

use self::attempts::{Attempt, Attempts};
use super::job::ONLY_RESULTS;
use super::study::{Formula, Study, Watch};
use super::{Job, Traced};
use crate::check::Coverage;
use crate::recording::protocol::{Record, parse, record};
use crate::recording::{Entry, ShownFunctions, SourceFile, bare_name};
use crate::text::{Problem, problem};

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
        let (entries, language) = (self.parsed_entries(), self.source.toolchain());
        let calls =
            job.calls().map(|call| calls::in_its_language(call, &entries, language)).collect_vec();
        let lines = job.invocation.records_lines.then(|| study.lines(job.most_shown()));
        let mut plan = Plan {
            traced: Some(study.traceable()),
            watches,
            calls: Some(&calls[..]).filter(|calls| !calls.is_empty()),
            shows_arguments_left: job.coverage == Coverage::Results,
            lines: lines.as_ref(),
        };
        let mut attempts = Attempts { work: &self, compiler: &mut compile };
        let mut attempt = attempts.compile(&plan)?;
        if attempt.is_err() && plan.lines.take().is_some() {
            attempt = attempts.compile(&plan)?;
        }
        if attempt.is_err() {
            if let Some(said) = attempts.learners_error(&plan)? {
                let (line, error) = first_error(&said, &self.source.name);
                traced.records += &record("failed", ["syntax".into(), line.to_string(), error]);
                return Ok(Traced { complaints: said, ..traced });
            }
            attempt = attempts.cut_down(&mut plan, attempt)?;
        }
        if let Some(lines) = &lines {
            if plan.lines.is_none() && attempt.is_ok() {
                attempt = match attempts.with_some_lines(&plan, lines)? {
                    Some(command) => Ok(command),
                    None => {
                        traced.records += "lines-refused\n";
                        attempts.compile(&plan)?
                    }
                };
            }
            traced.records.extend(lines.formulas.iter().map(Formula::record));
        }
        let mut command = attempt.map_err(|said| {
            let reason = self.reason_in(&said);
            problem!("program-probe-failed", file = self.source.name, reason = reason)
        })?;
        command.envs(plan.shows_arguments_left.then_some((ONLY_RESULTS, "1")));
        traced.records += &study.records(job.invocation.call.as_deref());
        traced.records += &self.untraced_records(&plan);
        traced.records += "start\n";
        Ok(Traced { commands: vec![command], hiding_main: self.records_hiding_main(), ..traced })
    }

    fn untraced_records(&self, plan: &Plan) -> String {
        let (study, mut records) = (self.study, String::new());
        for (name, line) in &study.untraceable {
            records += &record("untraced", [&line.to_string(), name]);
        }
        for (name, file) in &self.elsewhere {
            records += &record("elsewhere", ["0", name, file]);
        }
        let given_up = study
            .functions()
            .filter(|function| function.is_traceable && !plan.is_traced(function.number));
        for function in given_up {
            let word = if function.is_constant { "untraced" } else { "given-up" };
            records += &record(word, [&function.name.line().to_string(), function.name.text()]);
        }
        records
    }

    fn records_hiding_main(&self) -> String {
        let Self { job, study, .. } = *self;
        let has_threads =
            || ["thread", "Thread", "pthread_create"].iter().any(|word| study.root.has_token(word));
        let hides_main = match &job.invocation.shown {
            ShownFunctions::Recursive => study.functions().any(|function| function.is_on_a_cycle()),
            ShownFunctions::Only(names) => {
                has_threads() && names.iter().all(|name| bare_name(name) != "main")
            }
            ShownFunctions::All => false,
        };
        let mains =
            study.functions_named("main").filter(|main| hides_main && !main.is_on_a_cycle());
        mains.map(|main| record("fact", [&main.number.to_string(), "top-level", "0"])).collect()
    }

    /// The words of the compiler's first error.
    fn reason_in(&self, said: &str) -> String {
        first_error(said, &self.source.name).1
    }

    fn parsed_entries(&self) -> Vec<Entry> {
        let entry = |line| match parse(line)? {
            Record::Entry(entry) => Some(entry),
            _ => None,
        };
        self.entries.lines().filter_map(entry).collect()
    }
}
