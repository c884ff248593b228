//! Finding out whose fault it is that a copy does not compile, and how much of its plan can stay.

use std::collections::BTreeSet;
use std::process::Command;

use itertools::Itertools;

use super::complaints::{first_error, line_number};
use super::{Plan, Work};
use crate::probe::guess::first_guess;
use crate::probe::study::{Lines, Watch};
use crate::text::{Problem, problem, quoted};

/// After this many compilations that fail through our changes, nothing is instrumented.
const MOST_RETRIES: usize = 6;

/// How to start the program, or what the compiler said.
pub type Attempt = Result<Command, String>;

pub struct Attempts<'a, 'p> {
    pub work: &'a Work<'a, 'p>,
    pub compiler: &'a mut dyn FnMut(&Plan) -> Result<Attempt, Problem>,
}

impl Attempts<'_, '_> {
    pub fn compile(&mut self, plan: &Plan) -> Result<Attempt, Problem> {
        (self.compiler)(plan)
    }

    /// For a plan that has failed through our changes: takes out of it what does not compile.
    pub fn cut_down(&mut self, plan: &mut Plan, mut attempt: Attempt) -> Result<Attempt, Problem> {
        if !plan.watches.is_empty() {
            // A watch can be judged only in functions that compile without it.
            let watches = std::mem::take(&mut plan.watches);
            attempt = self.compile(plan)?;
            let _ = self.retry(plan, attempt)?;
            let fitted = watches.into_iter().map(|watch| self.fitted(watch, plan));
            plan.watches = fitted.try_collect()?;
            attempt = self.compile(plan)?;
        }
        self.retry(plan, attempt)
    }

    /// For a plan that compiles without lines: with them, or else with them but no formulas.
    pub fn with_some_lines(
        &mut self,
        plan: &Plan,
        lines: &Lines,
    ) -> Result<Option<Command>, Problem> {
        let bare = Lines { formulas: Vec::new(), ..lines.clone() };
        for lines in [lines, &bare] {
            if let Ok(command) = self.compile(&Plan { lines: Some(lines), ..plan.clone() })? {
                return Ok(Some(command));
            }
        }
        Ok(None)
    }

    /// What the compiler says to the file as it is. If an option is to blame, that is refused.
    pub fn learners_error(&mut self, plan: &Plan) -> Result<Option<String>, Problem> {
        let plain = Plan {
            traced: None,
            watches: Vec::new(),
            calls: plan.calls.map(|_| &[][..]),
            lines: None,
            ..*plan
        };
        if let Err(said) = self.compile(&plain)? {
            return Ok(Some(said));
        }
        if let Some(call) = &self.work.job.invocation.call
            && let Err(said) = self.compile(&Plan { calls: plan.calls, ..plain })?
        {
            let reason = self.work.reason_in(&said);
            let wrong = problem!("program-bad-call", text = call, reason = reason);
            let guess = first_guess(&self.work.parsed_entries(), self.work.source.toolchain());
            return Err(wrong.and(problem!("program-try-call", call = quoted(&guess))));
        }
        Ok(None)
    }

    /// Keeps a watch out of the functions where it does not compile, as where a parameter has the
    /// same name but another type.
    fn fitted(&mut self, mut watch: Watch, plan: &Plan) -> Result<Watch, Problem> {
        while let Err(said) =
            self.compile(&Plan { watches: vec![watch.clone()], ..plan.clone() })?
        {
            let lines = self.lines_named_in(&said).collect_vec();
            let seeing =
                self.work.study.functions().filter(|&function| watch.is_visible_in(function));
            let (unfit, fit): (Vec<_>, Vec<_>) =
                seeing.partition(|function| lines.iter().any(|&line| function.has_line(line)));
            if unfit.is_empty() || fit.is_empty() {
                let reason = self.work.reason_in(&said);
                return Err(problem!("program-watch-rejected", text = watch.text, reason = reason));
            }
            watch.unfit.extend(unfit.iter().map(|function| function.number));
        }
        Ok(watch)
    }

    /// Leaves out the functions that the compiler points at, until it is content.
    fn retry(&mut self, plan: &mut Plan, mut attempt: Attempt) -> Result<Attempt, Problem> {
        for round in 1..=MOST_RETRIES {
            let (Err(said), Some(traced)) = (&attempt, &mut plan.traced) else { break };
            let culprit = self.culprit(said, traced).filter(|_| round < MOST_RETRIES);
            let helpers = self.work.study.functions().filter(|function| !function.is_on_a_cycle());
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
            attempt = self.compile(plan)?;
        }
        Ok(attempt)
    }

    /// The innermost function around the first error. Where the compiler wanted a constant, it is
    /// the function that can no longer give one.
    fn culprit(&self, said: &str, traced: &BTreeSet<usize>) -> Option<usize> {
        let candidates =
            self.work.study.functions().filter(|function| traced.contains(&function.number));
        let constant = candidates.clone().find(|function| {
            function.is_constant
                && function.is_on_a_cycle()
                && ["constexpr", "constant"].iter().any(|word| said.contains(word))
                && said.contains(function.name.text())
        });
        let first = first_error(said, &self.work.source.name).0;
        let mut lines = [first].into_iter().chain(self.lines_named_in(said));
        let around = lines
            .find_map(|line| candidates.clone().filter(|function| function.has_line(line)).last());
        constant.or(around).map(|function| function.number)
    }

    fn lines_named_in(&self, said: &str) -> impl Iterator<Item = usize> {
        said.lines().filter_map(|line| line_number(line, &self.work.source.name))
    }
}
