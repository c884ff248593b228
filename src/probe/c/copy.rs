//! The texts that the compiler reads in the place of the learner's.

use std::path::{Component, Path};

use super::compiler::{Compiler, Product};
use super::macros::Macros;
use super::structs::Structs;
use super::{AS_A_JUDGE, Dialect, call, instrument, memory};
use crate::probe::Job;
use crate::probe::compiled::{Edits, Plan};
use crate::probe::study::{Study, Syntax};
use crate::recording::SourceFile;
use crate::text::{Problem, SavedAs};

pub struct Original<'o, 'p> {
    pub dialect: &'o Dialect,
    pub job: &'o Job,
    pub source: &'o SourceFile,
    /// What was studied.
    pub text: &'o str,
    pub study: &'o Study<'p>,
    pub macros: &'o Macros<'o>,
}

#[derive(PartialEq)]
pub struct SourceCopy {
    /// What is read before the file.
    opening: String,
    /// Each with its name.
    headers: Vec<(String, String)>,
    text: String,
}

impl Original<'_, '_> {
    /// `looks_inside` says whether a traced copy is to show fields and arrays.
    pub fn copy(&self, plan: &Plan, looks_inside: bool) -> SourceCopy {
        let Self { dialect, job, study, .. } = *self;
        let looks_inside = looks_inside && plan.traced.is_some();
        let mut structs = Structs::new(dialect.is_cpp);
        let mut described = |header: String, included_at: usize| {
            let mut edits = Edits::default();
            if looks_inside {
                structs.add(dialect.parse(header.clone()).root(), Some(included_at), &mut edits);
            }
            edits.applied_to(&header)
        };
        let mut opening = String::from(if job.is_judged { AS_A_JUDGE } else { "" });
        if job.invocation.call.is_some() {
            opening +=
                &(call::opening(study) + &described(call::predefined_nodes(study, dialect), 0));
        }
        let headers = headers_of(study.root).filter_map(|(name, included_at)| {
            let is_below =
                Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
            let header = self.source.sibling(name).filter(|header| {
                is_below && header.saved_as == SavedAs::Utf8 && name != self.source.name
            })?;
            Some((name.to_owned(), described(header.text, included_at)))
        });
        let (headers, mut edits) = (headers.collect(), Edits::default());
        if looks_inside {
            structs.add(study.root, None, &mut edits);
        }
        instrument::add(
            &mut edits,
            study,
            plan,
            dialect,
            self.macros,
            looks_inside.then_some(&structs),
        );
        let mut text = edits.applied_to(self.text);
        if looks_inside {
            text += &(structs.definitions() + &memory::globals(study.root));
        }
        text.extend(
            plan.calls.map(|calls| call::main_making(calls, study, dialect, plan.traced.is_some())),
        );
        SourceCopy { opening, headers, text }
    }
}

impl SourceCopy {
    pub fn build(&self, plan: &Plan, compiler: &Compiler) -> Result<Product, Problem> {
        compiler.include_first(&self.opening)?;
        self.headers.iter().try_for_each(|(name, text)| compiler.replace_header(name, text))?;
        match plan.traced {
            Some(_) => compiler.build_traced(&self.text),
            None => compiler.build_optimised(&self.text),
        }
    }
}

/// The learner's own, each with the place where it is included.
pub fn headers_of(root: Syntax<'_>) -> impl Iterator<Item = (&str, usize)> {
    root.descendants().filter(|node| node.is("preproc_include")).filter_map(|include| {
        let name = include.field("path")?.text().strip_prefix('"')?.trim_end_matches('"');
        Some((name, include.bytes().end))
    })
}
