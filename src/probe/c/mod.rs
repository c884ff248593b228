//! C and C++, with the learner's own gcc or clang.

mod call;
mod compiler;
mod definitions;
mod instrument;
mod macros;
mod old_styles;
mod returns;

use std::path::Path;

use self::compiler::Compiler;
use self::macros::Macros;
use super::compiled::{Work, recursion_in_siblings, without_pasted_spaces};
use super::study::Parsed;
use super::{Built, Executable, Job, Language, SourceFile, Traced, Wanted};
use crate::os::{SavedAs, Scratch};
use crate::text::{Problem, problem, tr};

pub const C: Dialect =
    Dialect { name: "C", extensions: &["c"], variable: "CC", compilers: ["cc", "gcc", "clang"] };
pub const CPP: Dialect = Dialect {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    variable: "CXX",
    compilers: ["c++", "g++", "clang++"],
};

pub struct Dialect {
    name: &'static str,
    extensions: &'static [&'static str],
    /// The environment variable that names a compiler.
    variable: &'static str,
    compilers: [&'static str; 3],
}

impl Language for Dialect {
    fn name(&self) -> &'static str {
        self.name
    }

    fn listing_name(&self) -> &'static str {
        "c"
    }

    fn extensions(&self) -> &'static [&'static str] {
        self.extensions
    }

    fn build(
        &self,
        source: &SourceFile,
        wanted: Wanted,
        scratch: &Scratch,
    ) -> Result<Built, Problem> {
        let mut text = old_styles::mended(&source.text, self);
        if self.is_cpp() && wanted.calls_solution {
            text = text + "\n" + include_str!("solution.cpp");
        }
        let compiler = Compiler::find(self, source, scratch)?;
        Ok(match compiler.build_optimised(&text)? {
            Ok(program) => Built::Ready(Executable {
                is_optimised: true,
                ..Executable::new([program], Some(&source.folder))
            }),
            Err(said) => Built::Rejected(said),
        })
    }

    fn build_traced(
        &self,
        job: &Job,
        source: &SourceFile,
        scratch: &Scratch,
        channel: &Path,
    ) -> Result<Traced, Problem> {
        let compiler = Compiler::find(self, source, scratch)?;
        let (text, pasted_lines) = without_pasted_spaces(&source.text, |text| self.parse(text));
        let text = old_styles::mended(&text, self);
        let unmasked = self.parse(text.clone());
        let macros = Macros::of(unmasked.root(), self);
        let parsed = self.parse(macros.masked(unmasked.root(), &text));
        let mut study = definitions::study(parsed.root(), &macros)?;
        study.untraceable.extend(macros.hidden_functions(unmasked.root(), &study));
        let suggested_call = call::suggestion(&study, self);
        let includes = parsed.root().descendants().filter(|node| node.is("preproc_include"));
        let headers = includes.filter_map(|own| own.field("path")?.text().strip_prefix('"'));
        let headers = headers.map(|path| path.trim_end_matches('"').to_owned());
        let elsewhere = recursion_in_siblings(headers, source, |text| self.parse(text));
        let work = Work { job, source, study: &study, pasted_lines, suggested_call, elsewhere };
        work.build(|plan| {
            let mut copy = instrument::edits(&study, plan, self, &macros).applied_to(&text);
            if let Some(call) = plan.call {
                copy = call::making(call, &copy, &study, self);
            }
            let built = match plan.traced {
                Some(_) => compiler.build_traced(&copy)?,
                None => compiler.build_optimised(&copy)?,
            };
            let built = built.map_err(|said| said.replace(call::RENAMED_MAIN, "main"));
            Ok(built.map(|program| compiler.command(&program, channel, &job.arguments)))
        })
    }

    fn missing(&self) -> Problem {
        problem!(
            "compiler-missing",
            language = self.name,
            commands = self.compilers.join(", "),
            variable = self.variable
        )
    }

    fn can_read(&self, source: &SourceFile) -> bool {
        source.saved_as != SavedAs::Utf16
    }

    fn depth_hint(&self, _is_our_limit: bool) -> String {
        tr!("c-depth-hint", language = self.name)
    }
}

impl Dialect {
    fn is_cpp(&self) -> bool {
        self.variable == CPP.variable
    }

    fn parse(&self, text: String) -> Parsed {
        Parsed::new(
            text,
            if self.is_cpp() { tree_sitter_cpp::LANGUAGE } else { tree_sitter_c::LANGUAGE },
        )
    }
}
