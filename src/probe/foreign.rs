//! Source files in the languages that we do not trace. What they print can still be checked.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use itertools::Itertools;

use crate::check::{Sign, Symptom};
use crate::os::programs_named;
use crate::text::{Problem, problem, quoted, tr};

/// Each language's name, its endings, and the command that runs a file with no separate build.
const SCRIPTS: [(&str, &str, &str); 26] = [
    ("JavaScript", "js mjs cjs", "node"),
    ("TypeScript", "ts mts", "deno run"),
    ("Ruby", "rb", "ruby"),
    ("PHP", "php", "php"),
    ("Perl", "pl", "perl"),
    ("Lua", "lua", "lua"),
    ("R", "r", "Rscript"),
    ("Julia", "jl", "julia"),
    ("Go", "go", "go run"),
    ("Swift", "swift", "swift"),
    ("Dart", "dart", "dart run"),
    ("Kotlin", "kts", "kotlin"),
    ("Scala", "scala sc", "scala"),
    ("Groovy", "groovy", "groovy"),
    ("Haskell", "hs lhs", "runghc"),
    ("OCaml", "ml", "ocaml"),
    ("F#", "fsx", "dotnet fsi"),
    ("Elixir", "ex exs", "elixir"),
    ("Racket", "rkt", "racket"),
    ("Scheme", "scm ss", "guile"),
    ("Lisp", "lisp lsp", "sbcl --script"),
    ("Tcl", "tcl", "tclsh"),
    ("AWK", "awk", "awk -f"),
    ("Shell", "sh bash", "bash"),
    ("PowerShell", "ps1", "pwsh -File"),
    ("Batch", "bat cmd", "cmd /c"),
];

/// The same, for those that have no such command.
const OTHERS: [(&str, &str); 18] = [
    ("C#", "cs"),
    ("Rust", "rs"),
    ("Kotlin", "kt"),
    ("Pascal", "pas pp dpr"),
    ("Fortran", "f f77 f90 f95 for"),
    ("BASIC", "bas vb vbs"),
    ("Assembly", "asm s"),
    ("MATLAB, Objective-C", "m mm"),
    ("F#", "fs"),
    ("Erlang", "erl"),
    ("Clojure", "clj"),
    ("Prolog", "pro prolog"),
    ("Ada", "adb"),
    ("COBOL", "cob cbl"),
    ("Zig", "zig"),
    ("Nim", "nim"),
    ("JavaScript", "jsx tsx"),
    ("SQL", "sql"),
];

/// JavaScript's and Ruby's.
pub(super) const SIGNS: &[Sign] = &[
    (Symptom::Overflow, &["Maximum call stack"]),
    (Symptom::Overflow, &["stack level too deep"]),
    (Symptom::NoMemory, &["heap out of memory"]),
    (Symptom::NotHere, &["ENOENT"]),
];

/// Of a file, this much shows what runs it.
const HEAD_BYTES: u64 = 4096;

pub struct Foreign {
    language: String,
    /// What runs it, without the file.
    runner: Option<String>,
}

impl Foreign {
    /// By its first line, if that is a `#!`, and else by its ending.
    pub fn of(file: &Path) -> Option<Self> {
        let head = head_of(file);
        let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        // Hanoi is a classic in Prolog, which shares its ending with Perl.
        let ending = if ending == "pl" && head.contains(":-") { "prolog" } else { &ending };
        let has_it = |endings: &str| endings.split(' ').contains(&ending);
        let script = SCRIPTS.into_iter().find(|(_, endings, _)| has_it(endings));
        let named = OTHERS.into_iter().find(|(_, endings)| has_it(endings));
        let language = script.map(|(name, ..)| name).or(named.map(|(name, _)| name));
        let runner = interpreter_in(&head).or(script.map(|(.., runner)| runner.into()));
        let language = language.or_else(|| runner.as_ref()?.split(' ').next())?.into();
        Some(Self { language, runner })
    }

    /// Why it cannot be traced or built, and how to check it all the same.
    pub fn refusal(&self, file: &Path) -> Problem {
        let refusal = problem!("foreign-language", file = file.display(), language = self.language);
        let Some(runner) = &self.runner else { return refusal.and(tr!("foreign-build-it")) };
        let program = runner.split(' ').next().unwrap_or_default();
        let next_step = tr!(
            "foreign-run-it",
            installed = u8::from(!programs_named(program).is_empty()),
            program = program,
            command = format!("{runner} {}", quoted(&file.to_string_lossy()))
        );
        refusal.and(next_step)
    }
}

/// Empty for a pipe, which can be read only once.
fn head_of(file: &Path) -> String {
    let mut bytes = Vec::new();
    if file.is_file() {
        let _ = File::open(file).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into()
}

/// `node`, for `#!/usr/bin/env node`. Its path is that of its author's computer.
fn interpreter_in(head: &str) -> Option<String> {
    let words = head.lines().next()?.strip_prefix("#!")?.split_whitespace();
    let names = words.filter_map(|word| word.rsplit('/').next());
    let mut command = names.skip_while(|name| *name == "env" || name.starts_with('-')).peekable();
    command.peek().is_some().then(|| command.map(quoted).join(" "))
}
