//! C and C++, with the learner's own gcc or clang.

mod call;
mod compiler;
mod copy;
mod definitions;
mod formulas;
mod input;
mod instrument;
mod lines;
mod macros;
mod memory;
mod old_styles;
mod returns;
mod sketch;
mod structs;
mod unset;
mod watching;

use std::path::Path;

use self::compiler::Compiler;
use self::copy::Original;
use self::macros::Macros;
use super::compiled::{Work, recursion_in_siblings, without_pasted_spaces};
use super::guess::Sample;
use super::study::{Parsed, Syntax};
use super::{Job, Language, Traced};
use crate::check::{Built, Executable, Habit, Sign, Sketch, Symptom, Wanted};
use crate::os::Scratch;
use crate::recording::{Entry, SourceFile, SourceLanguage};
use crate::syntax::Grammar;
use crate::text::{Problem, SavedAs, problem, tr};

pub const C: Dialect = Dialect {
    name: "C",
    extensions: &["c"],
    is_cpp: false,
    variable: "CC",
    compilers: ["cc", "gcc", "clang"],
};
pub const CPP: Dialect = Dialect {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    is_cpp: true,
    variable: "CXX",
    compilers: ["c++", "g++", "clang++"],
};

/// Judges define it, and many a template reads a file in the place of its input without it.
const AS_A_JUDGE: &str = "#define ONLINE_JUDGE 1\n";

pub struct Dialect {
    name: &'static str,
    extensions: &'static [&'static str],
    is_cpp: bool,
    /// The environment variable that names a compiler.
    variable: &'static str,
    compilers: [&'static str; 3],
}

impl Language for Dialect {
    fn facts(&self) -> SourceLanguage {
        SourceLanguage {
            name: self.name,
            grammar: self.grammar(),
            listing_name: "c",
            depth_hint: "c-depth-hint",
            depth_limit_hint: "c-depth-limit-hint",
        }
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
        if self.is_cpp && wanted.calls_solution {
            text = text + "\n" + include_str!("solution.cpp");
        }
        let compiler = Compiler::find(self, source, scratch)?;
        compiler.include_first(AS_A_JUDGE)?;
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
        let mut compiler = Compiler::find(self, source, scratch)?;
        compiler.records_lines = job.invocation.records_lines;
        compiler.checks_bounds = job.checks_bounds;
        let (text, pasted_lines) = without_pasted_spaces(&source.text, |text| self.parse(text));
        let text = old_styles::mended(&text, self);
        let unmasked = self.parse(text.clone());
        let macros = Macros::of(unmasked.root(), self);
        let parsed = self.parse(macros.masked(unmasked.root(), &text));
        let mut study = definitions::study(parsed.root(), &macros, self.is_cpp)?;
        study.untraceable.extend(macros.hidden_functions(unmasked.root(), &study));
        let entries = study.entry_records(call::owner);
        let headers = copy::headers_of(parsed.root()).map(|(name, _)| name.to_owned());
        let elsewhere = recursion_in_siblings(headers, source, |text| self.parse(text));
        let work = Work { job, source, study: &study, pasted_lines, entries, elsewhere };
        let original =
            Original { dialect: self, job, source, text: &text, study: &study, macros: &macros };
        let mut traced = work.build(|plan| {
            let copy = original.copy(plan, true);
            let mut built = copy.build(plan, &compiler)?;
            // Better placeholders for values than a function that is not traced.
            if built.is_err()
                && let plainer = original.copy(plan, false)
                && plainer != copy
            {
                built = plainer.build(plan, &compiler)?;
            }
            let built = built.map_err(|said| said.replace(call::RENAMED_MAIN, "main"));
            Ok(built.map(|program| compiler.command(&program, channel, &job.invocation.arguments)))
        })?;
        if has_mixed_output(unmasked.root()) {
            traced.records += "mixed-output\n";
        }
        Ok(traced)
    }

    fn spell(&self, entry: &Entry, arguments: &[Sample]) -> String {
        call::spell(entry, arguments, self)
    }

    fn sketch(&self, source: &SourceFile) -> Sketch {
        sketch::of(source, self)
    }

    fn habits(&self, source: &SourceFile) -> Vec<Habit> {
        sketch::habits(source, self)
    }

    fn signs(&self) -> &'static [Sign] {
        &[
            (Symptom::NoMemory, &["bad_alloc"]),
            (Symptom::Unlinked, &["undefined reference"]),
            (Symptom::Unlinked, &["Undefined symbols"]),
        ]
    }

    fn missing(&self) -> Problem {
        problem!(
            "compiler-missing",
            language = self.name,
            commands = self.compilers.join(", "),
            variable = self.variable
        )
        .and(tr!("compiler-install"))
    }

    fn can_read(&self, source: &SourceFile) -> bool {
        source.saved_as != SavedAs::Utf16
    }
}

impl Dialect {
    fn parse(&self, text: String) -> Parsed {
        Parsed::new(text, self.grammar())
    }

    fn grammar(&self) -> Grammar {
        if self.is_cpp { Grammar::Cpp } else { Grammar::C }
    }
}

/// Alone, each of the two would keep its text in a buffer of its own.
fn has_mixed_output(root: Syntax) -> bool {
    let has_any = |words: &[&str]| root.tokens().any(|token| words.contains(&token.text()));
    let turns_off =
        |words: &[&str]| matches!(words, ["sync_with_stdio", "(", "false" | "0" | "NULL"]);
    Vec::from_iter(root.tokens().map(Syntax::text)).windows(3).any(turns_off)
        && has_any(&["cout"])
        && has_any(&["printf", "puts", "putchar"])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::probe::compiled::Edits;
    use crate::probe::compiled::damage::{damaged, tracing_all};
    use crate::recording::ShownFunctions;
    use crate::tree::tests::seeded;

    fn lines_once_instrumented(text: &str, dialect: &Dialect) -> usize {
        let text = old_styles::mended(text, dialect);
        let unmasked = dialect.parse(text.clone());
        let macros = Macros::of(unmasked.root(), dialect);
        let parsed = dialect.parse(macros.masked(unmasked.root(), &text));
        let study = definitions::study(parsed.root(), &macros, dialect.is_cpp).unwrap();
        let _ = (
            study.records(None),
            study.entry_records(call::owner),
            macros.hidden_functions(unmasked.root(), &study),
        );
        let (mut edits, mut structs) = (Edits::default(), structs::Structs::new(dialect.is_cpp));
        structs.add(parsed.root(), None, &mut edits);
        let lines = study.lines(&ShownFunctions::All);
        instrument::add(
            &mut edits,
            &study,
            &tracing_all(&study, &lines),
            dialect,
            &macros,
            Some(&structs),
        );
        edits.applied_to(&text).lines().count()
    }

    #[test]
    fn an_unclosed_string_of_one_wide_letter_is_no_compared_letter() {
        let text = "int f(int c) { if (c == \"é\n) return 0; return f(c); }\nint main(){f(1);}\n";
        let parsed = C.parse(text.into());
        let study = definitions::study(parsed.root(), &Macros::of(parsed.root(), &C), false);
        assert!(!study.unwrap().entry_records(call::owner).contains('é'));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_source_keeps_its_lines(
            c in damaged(include_str!("../../../tests/cli/own/programs/c_working.txt")),
            cpp in damaged(include_str!("../../../tests/cli/own/programs/cpp_working.txt")),
        ) {
            prop_assert_eq!(lines_once_instrumented(&c, &C), c.lines().count());
            prop_assert_eq!(lines_once_instrumented(&cpp, &CPP), cpp.lines().count());
        }
    }
}
