//! What is right: the answer to each case, from a reference or from a judge's samples.

use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;

use super::answer::{Answer, Purpose};
use super::cases::{Case, Given};
use super::no_answer::NoAnswer;
use super::running::Program;
use crate::check::Toolchain;
use crate::recording::{Entry, Facts, SourceFile, bare_name};
use crate::text::{Problem, WrittenCall, has_call, problem, shortened};

/// The right answers, in the order of the cases.
pub struct Expected {
    pub answers: Vec<Answer>,
    pub reference: Option<Reference>,
}

pub struct Reference {
    pub path: PathBuf,
    pub source: SourceFile,
    pub facts: Facts,
    /// With its own names for the functions.
    pub cases: Vec<Case>,
}

impl Expected {
    pub fn of_samples(cases: &[Case]) -> Result<Self, Problem> {
        let answer = |case: &Case| match (&case.sample, &case.given) {
            (Some(sample), _) => Ok(Answer::of_output(sample.clone())),
            (None, Given::Input { file: Some(file), .. }) => Err(problem!(
                "marking-no-sample",
                file = file.display(),
                answer = file.with_extension("out").display()
            )),
            (None, Given::Input { .. }) => Err(problem!("marking-input-needs-answers")),
            (None, Given::Call(_)) => Err(problem!("marking-calls-need-a-reference")),
        };
        Ok(Self { answers: cases.iter().map(answer).try_collect()?, reference: None })
    }

    /// `name` is what the user calls the file.
    pub fn of_reference(
        (path, name): (PathBuf, &str),
        cases: &[Case],
        toolchain: &dyn Toolchain,
        timeout: Duration,
        progress: &mut dyn FnMut(),
    ) -> Result<Self, Problem> {
        let of_the_reference =
            |cause: Problem| problem!("marking-bad-reference", file = name).and(cause);
        let source = toolchain.read(&path)?;
        let program = Program { path: &path, source: &source, toolchain, timeout };
        let facts = program.facts(&cases[0]).map_err(of_the_reference)?;
        let in_its_names = cases.iter().map(|case| in_its_names(case, &facts, &source));
        let cases: Vec<Case> = in_its_names.try_collect().map_err(of_the_reference)?;
        let mut goes_on = |reply: &Result<_, _>| {
            progress();
            reply.is_ok()
        };
        let replies = program.run(&cases, &mut goes_on).map_err(of_the_reference)?;
        let replies = program.confirm(&cases, replies).map_err(of_the_reference)?;
        let answer = |(reply, case): (Result<Answer, _>, &Case)| {
            let failure = |why: NoAnswer| why.into_finding(&case.in_words(), timeout);
            reply.map_err(failure).map_err(|finding| {
                let said = [finding.statement.clone(), finding.evidence()]
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .join("\n");
                of_the_reference(Problem(said).and(problem!("marking-mend-the-reference")))
            })
        };
        let answers = replies.all.into_iter().zip(&cases).map(answer).try_collect()?;
        let expected = Self { answers, reference: Some(Reference { path, source, facts, cases }) };
        expected.refuse_what_proves_nothing().map_err(of_the_reference)?;
        Ok(expected)
    }

    /// That of the function which a case calls, as all the cases that call it show.
    pub fn purposes(&self, cases: &[Case]) -> Vec<Purpose> {
        let names = cases.iter().map(|case| case.call().map(|call| call.name())).collect_vec();
        let of_name = |name| {
            Purpose::of(
                self.answers
                    .iter()
                    .zip(&names)
                    .filter(|(_, other)| *other == name)
                    .map(|(answer, _)| answer),
            )
        };
        let known: Vec<_> = names.iter().unique().map(|name| (name, of_name(name))).collect();
        let purpose = |(name, case): (_, &Case)| match case.given {
            Given::Call(_) => known
                .iter()
                .find(|(known, _)| *known == name)
                .map_or_else(Purpose::default, |(_, purpose)| *purpose),
            Given::Input { .. } => Purpose { prints: true, gives_a_result: false },
        };
        names.iter().zip(cases).map(purpose).collect()
    }

    /// Any program would pass such cases, or none could.
    fn refuse_what_proves_nothing(&self) -> Result<(), Problem> {
        let Some(Reference { cases, .. }) = &self.reference else { return Ok(()) };
        for ((answer, case), purpose) in self.answers.iter().zip(cases).zip(self.purposes(cases)) {
            let mut left = answer
                .arguments
                .iter()
                .filter_map(|one| one.left.as_ref())
                .filter(|_| purpose.works_in_place());
            if let Some(value) = Some(&answer.result)
                .filter(|result| !result.is_whole())
                .or_else(|| left.find(|value| !value.is_whole()))
            {
                return Err(problem!(
                    "marking-reference-too-large",
                    call = case.in_words(),
                    value = value.shown
                ));
            }
        }
        let is_idle = Purpose::of(self.answers.iter()).works_in_place()
            && !self.answers.iter().any(Answer::changes_an_argument);
        match cases[0].given {
            Given::Call(_) if is_idle => Err(problem!("marking-reference-gives-nothing")),
            Given::Input { .. } if is_idle => Err(problem!("marking-reference-prints-nothing")),
            _ => Ok(()),
        }
    }
}

/// A program may name its function otherwise, or have it in a class.
pub(super) fn in_its_names(
    case: &Case,
    facts: &Facts,
    source: &SourceFile,
) -> Result<Case, Problem> {
    let (Given::Call(text), Some(call)) = (&case.given, case.call()) else {
        return Ok(case.clone());
    };
    let class =
        call.callee.trim_start_matches("new ").split(['(', '.', ':']).next().unwrap_or_default();
    let is_a_method =
        |entry: &&Entry| bare_name(&entry.callee) == call.name() && entry.callee != call.name();
    let entry = match facts.functions.iter().any(|function| function.is_named(call.name())) {
        // It does not compile, which running it will tell.
        _ if facts.functions.is_empty() => None,
        true if call.callee == call.name() => facts.entries.iter().find(is_a_method),
        true if source.text.contains(class) => None,
        _ => Some(only_fitting_entry(&call, facts, source)?),
    };
    let renamed = entry.map_or(text.clone(), |entry| {
        let start = call.before.len()
            + text.trim_start()[call.before.len()..].find(call.callee).unwrap_or(0);
        let text = text.trim_start();
        format!("{}{}{}", &text[..start], entry.callee, &text[start + call.callee.len()..])
    });
    Ok(Case::of_call(renamed))
}

/// The one that takes as many arguments. Of several, a helper that another calls is not meant.
fn only_fitting_entry<'f>(
    call: &WrittenCall,
    facts: &'f Facts,
    source: &SourceFile,
) -> Result<&'f Entry, Problem> {
    let function =
        |entry: &Entry| facts.functions.iter().find(|function| function.is_named(&entry.callee));
    let takes_them = |entry: &&Entry| {
        function(entry).is_some_and(|function| {
            (entry.parameters.len()..=function.parameters.len()).contains(&call.arguments.len())
        })
    };
    let fitting = facts.entries.iter().filter(takes_them).collect_vec();
    let is_a_helper = |entry: &&Entry| {
        let others = fitting
            .iter()
            .filter(|other| other.callee != entry.callee)
            .filter_map(|other| function(other));
        others
            .flat_map(|other| other.line..=other.last_line)
            .filter_map(|line| source.line(line))
            .any(|code| has_call(code, bare_name(&entry.callee)))
    };
    let namesake = fitting.iter().copied().find(|entry| bare_name(&entry.callee) == call.name());
    namesake
        .or_else(|| fitting.iter().copied().filter(|entry| !is_a_helper(entry)).exactly_one().ok())
        .ok_or_else(|| {
            let names = facts
                .functions
                .iter()
                .map(|function| &function.name)
                .filter(|name| *name != "main")
                .unique()
                .join(", ");
            problem!("marking-which-function", name = call.name(), names = shortened(&names, 200))
        })
}
