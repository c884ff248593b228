//! Python 3.8 and later. The probe, in `_recursee`, instruments the syntax tree as the file loads.

mod call;
mod definitions;
mod fitting;
mod notebook;
mod questions;
mod sketch;

use std::cell::LazyCell;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use itertools::Itertools;

use self::fitting::Fitter;
use super::guess::Sample;
use super::job::ONLY_RESULTS;
use super::{Job, Language, Traced, embedded};
use crate::check::{Built, Coverage, Executable, Sign, Sketch, Symptom, Wanted};
use crate::os::{PYTHON_COMMANDS, Scratch, fs, is_file, programs_named, scratch_trouble};
use crate::recording::{
    Entry, Invocation, MAX_DEPTH, ShownFunctions, SourceFile, SourceLanguage, bare_name,
};
use crate::syntax::Grammar;
use crate::text::{Problem, SavedAs, WrittenCall, names_in, problem};

pub use self::notebook::{NOTEBOOK_EXTENSION, is_notebook, read_notebook};
pub use self::questions::by_its_coding_line;

/// With these, a program may print where or when the probe does not see it.
const PAST_THE_PROBE: [&str; 6] = ["os", "atexit", "__stdout__", "fileno", "subprocess", "ctypes"];

pub const MODULES: &[(&str, &str)] = embedded!(
    "_recursee/": "__init__.py", "bulk.py", "channel.py", "cycles.py", "defaults.py", "depth.py",
    "effects.py", "elsewhere.py", "entries.py", "failures.py", "flow.py", "functions.py",
    "gauges.py", "generators.py", "hooks.py", "instrument.py", "leetcode.py", "looking.py",
    "memo.py", "notebook.py", "objects.py", "output.py", "reading.py", "receivers.py", "reprs.py",
    "results.py", "run.py", "sharing.py", "sketch.py", "source.py", "syntax.py", "values.py",
    "wrappers.py", "formulas.py", "line_instrument.py", "lines.py", "making.py", "places.py",
    "scopes.py", "cases.py", "program.py"
);

const VERSION_TEST: &str = "import sys; sys.exit(sys.version_info < (3, 8))";

/// If this is set, Python takes `sys.exit` for an error, and then opens its prompt.
pub const PROMPT_AFTERWARDS: &str = "PYTHONINSPECT";

pub struct Python;

impl Language for Python {
    fn facts(&self) -> SourceLanguage {
        SourceLanguage {
            name: "Python",
            grammar: Grammar::Python,
            listing_name: "python",
            depth_hint: "python-depth-hint",
            depth_limit_hint: "finding-depth-limit-hint",
        }
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py", "pyw", NOTEBOOK_EXTENSION]
    }

    fn build(
        &self,
        source: &SourceFile,
        wanted: Wanted,
        scratch: &Scratch,
    ) -> Result<Built, Problem> {
        let is_usable = |python: &PathBuf| {
            let words = [python.as_os_str(), "-c".as_ref(), VERSION_TEST.as_ref()];
            matches!(Executable::new(words, None).complaints(), Ok(None))
        };
        let python = interpreters().into_iter().find(is_usable).ok_or_else(|| self.missing())?;
        let launcher =
            scratch.write("plain.py", include_str!("plain.py")).map_err(scratch_trouble)?;
        let copy = scratch.write("source", &source.text).map_err(scratch_trouble)?;
        let path = source.folder.join(&source.name);
        let launch = |mode: &str| {
            Executable::new(
                [&python, Path::new("-B"), &launcher, Path::new(mode), &copy, &path],
                Some(&source.folder),
            )
        };
        let ready = || Built::Ready(launch(if wanted.calls_solution { "solution" } else { "run" }));
        let rejected = |said: String| Built::Rejected(source.cells().in_errors(&said));
        Ok(launch("compile").complaints()?.map_or_else(ready, rejected))
    }

    fn build_traced(
        &self,
        job: &Job,
        source: &SourceFile,
        scratch: &Scratch,
        channel: &Path,
    ) -> Result<Traced, Problem> {
        let write = |name, text: &str| scratch.write(name, text).map_err(scratch_trouble);
        let start = write_probe(job.shared_folder.as_deref().unwrap_or(scratch.path()))?;
        let only_results = job.coverage == Coverage::Results;
        let fitter = LazyCell::new(|| Fitter::new(&source.text));
        let call = |run: &Invocation| run.call.as_ref().map(|call| fitter.fitted(call));
        let runs = job.runs().map(|run| told_of(call(run), run, job.coverage)).join("\x1e");
        let (copy, runs) = (write("source", &source.text)?, write("runs", &runs)?);
        let traced = |python| {
            let mut command = Command::new(python);
            // No __pycache__ appears beside the learner's file.
            command.arg("-B").args([&start, channel, &copy, &job.invocation.file, &runs]);
            command.env_remove(PROMPT_AFTERWARDS);
            command.envs(only_results.then_some((ONLY_RESULTS, "1")));
            command.envs(job.shared_folder.is_some().then_some(("RECURSEE_KEEP_BYTECODE", "1")));
            command.arg(MAX_DEPTH.to_string()).arg(functions_with_lines(job));
            command
                .arg(job.invocation.watches.len().to_string())
                .args(&job.invocation.watches)
                .args(&job.invocation.arguments);
            command
        };
        let commands: Vec<_> = interpreters().into_iter().map(traced).collect();
        Ok(Traced { commands, ..Traced::default() })
    }

    fn only_definitions(&self, source: &SourceFile, calls: &str) -> String {
        definitions::only_definitions(source, calls)
    }

    fn runs_many_in_one_process(&self, source: &SourceFile) -> bool {
        !names_in(&source.text).any(|name| PAST_THE_PROBE.contains(&name))
            && !source.text.contains("open(1")
    }

    fn spell(&self, entry: &Entry, arguments: &[Sample]) -> String {
        call::spell(entry, arguments)
    }

    fn most_tries(&self) -> usize {
        16
    }

    fn sketch(&self, source: &SourceFile) -> Sketch {
        sketch::of(source)
    }

    fn signs(&self) -> &'static [Sign] {
        &[
            (Symptom::Overflow, &["RecursionError"]),
            (Symptom::NoMemory, &["MemoryError"]),
            (Symptom::InputEnded, &["EOFError"]),
            (Symptom::OtherInput, &["with base 10: ''"]),
            (Symptom::OtherInput, &["IndexError", "split"]),
            (Symptom::TooFewItems, &["not enough values to unpack"]),
            (Symptom::NotHere, &["FileNotFoundError"]),
            (Symptom::NotHere, &["ModuleNotFoundError"]),
            (Symptom::NotHere, &["TclError"]),
            (Symptom::NotHere, &["name 'get_ipython'"]),
            (Symptom::Refusal, &["    raise "]),
            (Symptom::Refusal, &["AssertionError"]),
        ]
    }

    fn missing(&self) -> Problem {
        match chosen() {
            Some(python) => problem!("python-not-there", python = python.display()),
            None => problem!("python-missing"),
        }
    }

    fn can_read(&self, source: &SourceFile) -> bool {
        !matches!(source.saved_as, SavedAs::Utf16 | SavedAs::Guessed(_))
    }
}

/// Its call. Where only results are wanted, that is in two parts, and a run with none has its input.
fn told_of(call: Option<String>, run: &Invocation, coverage: Coverage) -> String {
    match (&call, coverage) {
        (Some(_), Coverage::Facts) => "None".into(),
        (Some(text), Coverage::Results) => {
            match WrittenCall::parse(text).filter(|call| call.before.is_empty()) {
                Some(call) => format!("call {}\x1f{}", call.callee, call.arguments.join(", ")),
                None => format!("call {text}"),
            }
        }
        (None, Coverage::Results) => format!("input {}", run.input.text().unwrap_or_default()),
        (call, _) => call.clone().unwrap_or_default(),
    }
}

fn functions_with_lines(job: &Job) -> String {
    match job.most_shown() {
        _ if !job.invocation.records_lines => String::new(),
        ShownFunctions::Recursive => "recursive".into(),
        ShownFunctions::All => "all".into(),
        ShownFunctions::Only(names) => {
            format!("only {}", names.iter().map(|name| bare_name(name)).join(" "))
        }
    }
}

/// Unless it is there already. Returns the script that starts it.
fn write_probe(folder: &Path) -> Result<PathBuf, Problem> {
    static WRITING: Mutex<()> = Mutex::new(());
    let (_turn, start) = (WRITING.lock(), folder.join("start.py"));
    if !is_file(&start) {
        let files = MODULES.iter().chain(&[("start.py", include_str!("start.py"))]);
        let write = |(name, text): &(&str, &str)| fs::write(folder.join(name), text);
        fs::create_dir_all(folder.join("_recursee"))
            .and_then(|()| { files }.try_for_each(write))
            .map_err(scratch_trouble)?;
    }
    Ok(start)
}

fn chosen() -> Option<OsString> {
    env::var_os("RECURSEE_PYTHON").filter(|python| !python.is_empty())
}

/// Every one on the path, since the first may only be a shortcut to the Store, which says no hello.
fn interpreters() -> Vec<PathBuf> {
    let names = chosen().map_or(PYTHON_COMMANDS.map(OsString::from).into(), |python| vec![python]);
    names.iter().flat_map(programs_named).unique().collect()
}
