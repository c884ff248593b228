//! Finding the learner's compiler, and building with it in a temporary folder.

use std::cell::Cell;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Dialect;
use crate::check::Executable;
use crate::os::{self, Scratch, scratch_trouble};
use crate::probe::compiled::{broken_compiler, first_error};
use crate::probe::{Language, channel, embedded};
use crate::recording::{MAX_DEPTH, SourceFile};
use crate::text::{Problem, problem};

const RUNTIME: &[(&str, &str)] = embedded!(
    "runtime/": "arrays.c", "calls.c", "careful.c", "channel.c", "fallback/bits/stdc++.h", "freed.c",
    "leetcode.h", "library.cpp", "lines.c", "lines.hpp", "places.c",
    "numbering.c", "output.c", "probe.h", "probe.hpp", "runtime.c",
    "scalars.c", "unix.c", "values.c", "values.hpp", "watching.hpp", "windows.c"
);

/// Room for twice the usual 8 MB, and for the probe's share of the deepest stack that we record.
const STACK_BYTES: usize = 96 << 20;

/// gcc 14 and clang 16 made errors of old habits, and gcc 15 reads `void f();` as C23 does. Each of
/// the two ignores the other's flags.
const AS_BEFORE_GCC_14: [&str; 7] = [
    "-std=gnu11",
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=return-type",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

const STAND_IN_NAME: &str = "recursee-source";

/// The program, or what the compiler said.
pub type Product = Result<PathBuf, String>;

pub struct Compiler<'c> {
    dialect: &'c Dialect,
    words: Vec<OsString>,
    source: &'c SourceFile,
    scratch: &'c Scratch,
    /// For the compiler's own temporary files, if `scratch` will not do.
    plain_scratch: Option<Scratch>,
    is_proven: Cell<bool>,
    pub records_lines: bool,
    pub checks_bounds: bool,
}

impl<'c> Compiler<'c> {
    /// `CC` or `CXX` may hold flags too, as for make.
    pub fn find(
        dialect: &'c Dialect,
        source: &'c SourceFile,
        scratch: &'c Scratch,
    ) -> Result<Self, Problem> {
        let variable = dialect.variable;
        let words = match env::var(variable).ok().filter(|chosen| !chosen.trim().is_empty()) {
            None => {
                let found = dialect.compilers.iter().find_map(|name| which::which(name).ok());
                vec![found.ok_or_else(|| dialect.missing())?.into()]
            }
            Some(chosen) => {
                let is_one_word = which::which(&chosen).is_ok();
                let words =
                    if is_one_word { vec![&*chosen] } else { chosen.split_whitespace().collect() };
                let is_cl = Path::new(words[0])
                    .file_stem()
                    .is_some_and(|stem| stem.eq_ignore_ascii_case("cl"));
                let found = which::which(words[0]).ok().filter(|_| !is_cl);
                let unfit = || problem!("compiler-unfit", variable = variable, command = words[0]);
                [found.ok_or_else(unfit)?.into()]
                    .into_iter()
                    .chain(words[1..].iter().map(OsString::from))
                    .collect()
            }
        };
        for (name, contents) in RUNTIME {
            scratch.write(name, contents).map_err(scratch_trouble)?;
        }
        std::fs::create_dir_all(scratch.path().join("source")).map_err(scratch_trouble)?;
        let (plain_scratch, is_proven) = (scratch.with_plain_path(), Cell::new(false));
        Ok(Self {
            dialect,
            words,
            source,
            scratch,
            plain_scratch,
            is_proven,
            records_lines: false,
            checks_bounds: false,
        })
    }

    /// Text for the compiler to read before the learner's file, which so keeps its lines.
    pub fn include_first(&self, text: &str) -> Result<(), Problem> {
        self.scratch.write("runtime/first.h", text).map(drop).map_err(scratch_trouble)
    }

    /// The compiler then reads this in the place of the learner's header of that name.
    pub fn replace_header(&self, name: &str, text: &str) -> Result<(), Problem> {
        self.scratch.write(&format!("source/{name}"), text).map(drop).map_err(scratch_trouble)
    }

    /// As a judge would.
    pub fn build_optimised(&self, text: &str) -> Result<Product, Problem> {
        let said =
            self.compile(text, &[], &[&["-O2", "-o", &program_name()], os::LINK_FLAGS].concat())?;
        Ok(self.product(said))
    }

    /// Without optimisation, which would turn some endless recursions into loops.
    pub fn build_traced(&self, text: &str) -> Result<Product, Problem> {
        let header =
            if self.dialect.is_cpp { "../runtime/probe.hpp" } else { "../runtime/probe.h" };
        let mut flags = vec!["-O0", "-c", "-o", "../program.o"];
        // Unoptimised, a plain `inline` function of C99 would have no body to link to.
        flags.extend((!self.dialect.is_cpp).then_some("-fgnu89-inline"));
        // A trap needs no library, which not every gcc comes with.
        let trapping =
            ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"];
        flags.extend(trapping.into_iter().filter(|_| self.checks_bounds));
        let runtime = self.runtime_build();
        let (theirs, ours) = std::thread::scope(|threads| {
            let ours = threads.spawn(|| runtime.as_ref().map_or(Ok(None), Executable::complaints));
            (
                self.compile(text, &["-include", header], &flags),
                ours.join().expect("a compilation does not panic"),
            )
        });
        let (program, stack) = (program_name(), os::stack_size_flag(STACK_BYTES));
        let mut link = vec!["../runtime.o", "../program.o", "-o", &program];
        link.extend(stack.as_deref().into_iter().chain(os::LINK_FLAGS.iter().copied()));
        let said = match theirs?.or(ours?) {
            None => self.run(link).complaints()?,
            said => said,
        };
        Ok(self.product(said))
    }

    pub fn command(&self, program: &Path, channel: &Path, arguments: &[String]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).env("RECURSEE_CHANNEL", channel);
        command.env("RECURSEE_OUTPUT", self.scratch.path().join(channel::OUTPUT_FILE));
        command
    }

    /// `None` once it is built.
    fn runtime_build(&self) -> Option<Executable> {
        let limits = [
            ("CHANNEL_BYTES", channel::BYTES),
            ("STACK_BYTES", STACK_BYTES),
            ("MAX_DEPTH", MAX_DEPTH),
        ];
        let limits = limits.map(|(name, value)| format!("-DRECURSEE_{name}={value}"));
        let flags = [
            // It is compiled for every run. More optimisation takes longer than it saves.
            "-Og",
            "-fno-builtin",
            "-w",
            "-x",
            self.language(),
            "../runtime/runtime.c",
            "-c",
            "-o",
            "../runtime.o",
        ];
        let standard = if self.dialect.is_cpp { "-std=gnu++11" } else { "-std=gnu11" };
        let is_built = self.scratch.path().join("runtime.o").exists();
        (!is_built).then(|| {
            let lines = self.records_lines.then_some("-DRECURSEE_LINES");
            self.run(
                flags
                    .into_iter()
                    .chain([standard])
                    .chain(lines)
                    .chain(limits.iter().map(String::as_str)),
            )
        })
    }

    fn compile(
        &self,
        text: &str,
        includes: &[&str],
        flags: &[&str],
    ) -> Result<Option<String>, Problem> {
        let name = &self.source.name;
        // Under its own name, for `assert`, unless gcc on Windows would garble that.
        let saved = if os::can_compiler_spell(name.as_ref()) { name } else { STAND_IN_NAME };
        self.scratch.write(&format!("source/{saved}"), text).map_err(scratch_trouble)?;
        let mut words = vec!["-w", "-idirafter", "../runtime/fallback", "-x", self.language()];
        words.extend(includes);
        words.extend(["-include", "../runtime/first.h"]);
        words.extend(os::COMPILE_FLAGS);
        let file = format!("./{saved}");
        words.push(&file);
        // gcc on Windows fails on a folder that it cannot spell, so that is named only at need.
        let needs_its_folder = os::can_compiler_spell(&self.source.folder)
            || text.lines().any(|line| line.contains("include") && line.contains('"'));
        let attempt = |more: &[&str]| {
            let mut compiler = self.run(words.iter().chain(flags).chain(more).copied());
            if needs_its_folder {
                compiler.words.extend(["-I".into(), self.source.folder.clone().into()]);
            }
            compiler.complaints()
        };
        let Some(mut said) = attempt(&[])? else { return Ok(None) };
        let error_line = |said: &str| first_error(said, &file).0;
        for (index, more) in self.other_settings().into_iter().enumerate() {
            let Some(later) = attempt(more)? else { return Ok(None) };
            // An old compiler names the flag that it does not know.
            let first_line = later.lines().next().unwrap_or_default();
            if more.iter().any(|flag| first_line.contains(flag)) {
                continue;
            }
            // What only the default refuses is no error. An old one even refuses our own headers.
            if index > 0 || error_line(&later) > error_line(&said) {
                said = later;
            }
            break;
        }
        self.prove_itself()?;
        Ok(Some(said.replace(&file, saved).replace(saved, name)))
    }

    /// To try in turn. The learner may be used to a judge's compiler, or to an older one.
    fn other_settings(&self) -> Vec<&'static [&'static str]> {
        let has_standard = self.words.iter().any(|word| word.to_string_lossy().starts_with("-std"));
        match (self.dialect.is_cpp, has_standard) {
            (true, true) => Vec::new(),
            (true, false) => vec![&["-std=gnu++2a"], &["-std=gnu++1z"], &["-std=gnu++11"]],
            (false, true) => vec![&AS_BEFORE_GCC_14[1..]],
            (false, false) => vec![&AS_BEFORE_GCC_14, &AS_BEFORE_GCC_14[..1]],
        }
    }

    /// A refusal says nothing about a program if the compiler refuses every program.
    fn prove_itself(&self) -> Result<(), Problem> {
        if !self.is_proven.get() {
            self.scratch
                .write("least.c", "int main(void) { return 0; }\n")
                .map_err(scratch_trouble)?;
            let flags = ["-x", self.language(), "../least.c", "-o", "../least"];
            if let Some(said) = self.run(flags).complaints()? {
                return Err(broken_compiler(Path::new(&self.words[0]), &said, "compiler-install"));
            }
            self.is_proven.set(true);
        }
        Ok(())
    }

    fn run<'w>(&self, flags: impl IntoIterator<Item = &'w str>) -> Executable {
        let words = self.words.iter().cloned().chain(flags.into_iter().map(OsString::from));
        // On Windows gcc finds its own libraries only through PATH.
        let (own_folder, path) = (Path::new(&self.words[0]).parent(), env::var_os("PATH"));
        let folders =
            own_folder.map(PathBuf::from).into_iter().chain(path.iter().flat_map(env::split_paths));
        let temporary = self.plain_scratch.as_ref().unwrap_or(self.scratch).path();
        let mut environment =
            Vec::from(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary.into())));
        environment.extend(env::join_paths(folders).map(|path| ("PATH", path)));
        Executable {
            environment,
            ..Executable::new(words, Some(&self.scratch.path().join("source")))
        }
    }

    fn product(&self, said: Option<String>) -> Product {
        said.map_or_else(|| Ok(self.scratch.path().join(os::program_file("program"))), Err)
    }

    fn language(&self) -> &'static str {
        if self.dialect.is_cpp { "c++" } else { "c" }
    }
}

fn program_name() -> String {
    os::program_file("../program")
}
