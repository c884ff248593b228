//! C and C++, with the learner's own gcc or clang.

use std::env;
use std::ffi::OsString;

use super::plain::cannot_run;
use super::{Built, Executable, Language, SourceFile, Wanted};
use crate::os::Scratch;
use crate::text::{Problem, problem};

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

    fn extensions(&self) -> &'static [&'static str] {
        self.extensions
    }

    fn build(
        &self,
        source: &SourceFile,
        wanted: Wanted,
        scratch: &Scratch,
    ) -> Result<Built, Problem> {
        let mut text = source.text.clone();
        if self.is_cpp() && wanted.calls_solution {
            text = text + "\n" + include_str!("solution.cpp");
        } else if has_void_main(&text) {
            // Only Visual Studio takes it. Under this name it is an ordinary function.
            text = text.replacen("void main", "void MAIN", 1) + "\nint main(void) { MAIN(); }\n";
        }
        // Under its own name, so that the compiler's messages have that.
        scratch.write(&format!("source/{}", source.name), text).map_err(cannot_run)?;
        let binary = scratch.path().join(format!("program{}", env::consts::EXE_SUFFIX));
        let mut words = self.compiler()?;
        words.extend(
            ["-O2", "-w", "-x", if self.is_cpp() { "c++" } else { "c" }].map(OsString::from),
        );
        words.extend(
            ["-Dscanf_s=scanf", "-Dprintf_s=printf"]
                .map(OsString::from)
                .into_iter()
                .filter(|_| !cfg!(windows)),
        );
        words.extend([
            "-I".into(),
            source.folder.clone().into(),
            format!("./{}", source.name).into(),
        ]);
        words.extend(["-lm".into(), "-o".into(), binary.clone().into()]);
        let complaints =
            Executable::new(words, Some(&scratch.path().join("source"))).complaints()?;
        let has_exit_status = !source.text.contains("void main");
        let program =
            Executable { has_exit_status, ..Executable::new([&binary], Some(&source.folder)) };
        let ready = || Built::Ready(program);
        Ok(complaints
            .map(|text| text.replace(&format!("./{}", source.name), &source.name))
            .map_or_else(ready, Built::Rejected))
    }

    fn missing(&self) -> Problem {
        problem!(
            "compiler-missing",
            language = self.name,
            commands = self.compilers.join(", "),
            variable = self.variable
        )
    }
}

impl Dialect {
    fn is_cpp(&self) -> bool {
        self.variable == CPP.variable
    }

    /// The variable may hold flags too, as for make.
    fn compiler(&self) -> Result<Vec<OsString>, Problem> {
        let chosen = env::var(self.variable).ok().filter(|chosen| !chosen.trim().is_empty());
        let Some(chosen) = chosen else {
            let found = self.compilers.iter().find_map(|name| which::which(name).ok());
            return found.map(|path| vec![path.into()]).ok_or_else(|| self.missing());
        };
        let words = if which::which(&chosen).is_ok() {
            vec![&*chosen]
        } else {
            chosen.split_whitespace().collect()
        };
        let path = which::which(words[0])
            .ok()
            .filter(|path| path.file_stem().is_none_or(|stem| stem != "cl"));
        let path = path.ok_or_else(|| self.missing())?;
        Ok([path.into()].into_iter().chain(words[1..].iter().map(OsString::from)).collect())
    }
}

/// With no parameters. Any other `void main` is left to the compiler.
fn has_void_main(text: &str) -> bool {
    let rest = text
        .split_once("void main")
        .map(|(_, rest)| rest.split_whitespace().take(4).collect::<String>());
    rest.is_some_and(|rest| rest.starts_with("()") || rest.starts_with("(void)"))
}
