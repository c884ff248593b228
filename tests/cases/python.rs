//! The same programs under the usual Python, the oldest that we support, and the newest two.

use std::process::Command;

use crate::case_file::Case;
use crate::desk::*;
use crate::driver::*;
use crate::suite::*;

const PYTHONS: [(&str, &str); 4] = [
    ("usual", "python3"),
    ("oldest", "python3.8"),
    ("previous", "python3.13"),
    ("newest", "python3.14"),
];

pub fn add_to(suite: &mut Suite) {
    for (name, python) in PYTHONS {
        let mut add = |kind, text, check: fn(&str, &Case) -> Checked| {
            let group = format!("python::{name}::{kind}");
            suite.add_file(&group, text, |_| Some(python), move |case| check(python, case));
        };
        add("shapes", include_str!("../cli/own/programs/python_shapes.txt"), gives_its_tree);
        add("faulty", include_str!("../cli/own/programs/python_faulty.txt"), has_its_fault_named);
        add("correct", include_str!("../cli/own/programs/python_correct.txt"), runs_as_without_us);
        let claim = "an overflow comes at the depth where python has it";
        suite.add(&format!("python::{name}"), claim, Some(python), || {
            overflows_as_without_us(python)
        });
    }
}

fn run(python: &str, command: &str, case: &Case) -> Outcome {
    let line = format!("{command} my.py --format jsonl {}", case.options);
    Desk::python(&case.source).recursee(&line).env("RECURSEE_PYTHON", python).run()
}

/// What Python prints by itself, given the case's `--input` lines.
pub fn untraced(python: &str, case: &Case) -> Outcome {
    let desk = Desk::python(&case.source);
    let mut command = Command::new(python);
    command.arg("my.py").current_dir(desk.path()).env("PYTHONUTF8", "1");
    run_with_input(&mut command, case.input().as_bytes())
}

fn gives_its_tree(python: &str, case: &Case) -> Checked {
    let traced = run(python, "trace", case);
    same(&outline(&json_lines(&traced.stdout)), &case.expected)
        .and(same(&format!("{:?}", traced.code), "Some(0)"))
        .map_err(|difference| difference + "\n" + &traced.stderr)?;
    is_the_same_with_lines(python, case, &traced)
}

fn is_the_same_with_lines(python: &str, case: &Case, plain: &Outcome) -> Checked {
    let Outcome { code, stdout, stderr } = run(python, "trace --lines", case);
    same(
        &format!("{code:?} {}", without_lines(&stdout)),
        &format!("{:?} {}", plain.code, plain.stdout),
    )
    .map_err(|difference| format!("with lines: {difference}\n{stderr}"))
}

fn has_its_fault_named(python: &str, case: &Case) -> Checked {
    let Outcome { code, stdout, .. } = run(python, "explain", case);
    same(&format!("{} {code:?}", findings(&stdout)), &format!("{} Some(1)", case.expected))
}

fn runs_as_without_us(python: &str, case: &Case) -> Checked {
    let Outcome { code, stdout, stderr } = run(python, "explain", case);
    // A watch that would be noticed is left out.
    let is_aside = |line: &str| line.contains("left out");
    let stderr = String::from_iter(stderr.split_inclusive('\n').filter(|line| !is_aside(line)));
    let found = format!("{} {code:?} {stderr}", findings(&stdout));
    same(&found, &format!("{} Some(0) ", case.expected))?;
    let traced = run(python, "trace", case);
    is_the_same_with_lines(python, case, &traced)?;
    if case.options.contains("--call") {
        return Ok(());
    }
    same(&printed(&json_lines(&traced.stdout)), &untraced(python, case).stdout)
}

fn overflows_as_without_us(python: &str) -> Checked {
    let source = "\
import sys
def deepest(n):
    try:
        return deepest(n + 1)
    except RecursionError:
        return n
print(deepest(1))
sys.setrecursionlimit(200)
print(deepest(1))";
    let case = Case { source: source.into(), ..Case::default() };
    let rows = json_lines(&run(python, "trace", &case).stdout);
    same(&printed(&rows), &untraced(python, &case).stdout)
}
