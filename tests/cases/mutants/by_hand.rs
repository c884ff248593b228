//! A program built and run without recursee, which tells what it really gives.

use std::process::Command;

use itertools::Itertools;

use crate::desk::Desk;
use crate::driver::run_with_input;

/// Reads calls, and prints what each gives. A call that gives nothing may have changed its arguments.
const PYTHON_CALLER: &str = "
import sys as _sys
def _given(*values, **named):
    return values, named
for _line in _sys.stdin:
    _name, _, _rest = _line.partition('(')
    _values, _named = eval('_given(' + _rest)
    _result = eval(_name)(*_values, **_named)
    print(repr([*_values, *_named.values()] if _result is None else _result))
";

pub struct ByHand {
    desk: Desk,
    /// `None` if it does not compile.
    command: Option<String>,
}

#[derive(PartialEq, Debug)]
pub enum Ran {
    /// Without the spaces that a judge overlooks.
    Printed(String),
    Failed,
    /// It did what C leaves undefined, so two builds need not agree.
    Undefined,
}

impl ByHand {
    pub fn new(file: &str, source: &str) -> Self {
        let desk = Desk::with(file, source);
        let checks = "-w -fsanitize=address,undefined -fno-sanitize-recover=all -o built";
        let (build, run) = match file.rsplit_once('.').unwrap() {
            (_, "py") => (":".into(), format!("ulimit -v 2000000; exec python3 -X utf8 {file}")),
            (_, "c") => (format!("cc {checks} {file} -lm"), "exec ./built".into()),
            (_, "cpp") => (format!("c++ {checks} {file}"), "exec ./built".into()),
            (class, _) => {
                let class = if source.contains("class Caller") { "Caller" } else { class };
                (format!("javac -encoding UTF-8 {file}"), format!("exec java -Xmx1g {class}"))
            }
        };
        let built = run_with_input(shell(&build).current_dir(desk.path()), b"");
        Self { desk, command: (built.code == Some(0)).then_some(run) }
    }

    /// With a `main` that makes [`calls`](Self::calls) like this one.
    pub fn with_caller(file: &str, source: &str, call: &str) -> Self {
        let (name, count) = (call.split('(').next().unwrap(), call.split(',').count());
        let each = |text: &str| (0..count).map(|at| text.replace('#', &at.to_string())).join(", ");
        let caller = match file.rsplit_once('.').unwrap() {
            (_, "py") => PYTHON_CALLER.into(),
            (class, "java") => format!(
                "class Caller extends {class} {{ public static void main(String[] words) {{
                    var in = new java.util.Scanner(System.in);
                    while (in.hasNext()) System.out.println({name}({})); }} }}",
                each("in.nextInt()")
            ),
            _ => format!(
                r#"#include <stdio.h>
                int main(void) {{ int a[{count}];
                    while (scanf("{}", {}) > 0) printf("%lld\n", (long long){name}({})); }}"#,
                "%d".repeat(count),
                each("a + #"),
                each("a[#]")
            ),
        };
        Self::new(file, &format!("{source}\n{caller}\n"))
    }

    pub fn calls(&self, calls: &[String]) -> Ran {
        let is_python = self.command.as_ref().is_some_and(|command| command.contains("python"));
        let numbers = |call: &String| {
            call.split(['(', ',', '=', ')'])
                .filter(|part| part.trim().parse::<i64>().is_ok())
                .join(" ")
        };
        let line = |call: &String| if is_python { call.clone() } else { numbers(call) } + "\n";
        self.run(&calls.iter().map(line).collect::<String>())
    }

    /// The limit is on the processor's time, which a busy machine does not stretch.
    pub fn run(&self, input: &str) -> Ran {
        let Some(command) = &self.command else { return Ran::Failed };
        let mut limited = shell(&format!("exec >printed; ulimit -t 4; ulimit -f 9000; {command}"));
        limited.current_dir(self.desk.path()).env("ASAN_OPTIONS", "detect_leaks=0");
        let ran = run_with_input(&mut limited, input.as_bytes());
        let says = |words| ran.stderr.contains(words);
        if says("runtime error:") || says("AddressSanitizer") && !says("stack-overflow") {
            Ran::Undefined
        } else if ran.code == Some(0) && ran.stderr.is_empty() {
            let printed = std::fs::read(self.desk.path().join("printed")).unwrap();
            let printed = String::from_utf8_lossy(&printed);
            Ran::Printed(printed.trim_end().lines().map(str::trim_end).join("\n"))
        } else {
            Ran::Failed
        }
    }
}

fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}
