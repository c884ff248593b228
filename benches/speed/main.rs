//! `cargo bench`: the speed and memory targets, as ratios within one run.
//! `cargo bench -- NAME` runs one of the [`PARTS`].

mod check;
mod class;
mod compiled;
mod handouts;
mod lines;
mod measure;
mod python;
mod released;
mod values;

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use measure::{Program, Race, race};

type Part = fn(&Path) -> io::Result<()>;

const PARTS: [(&str, Part); 9] = [
    ("views", views),
    ("python", python::run),
    ("compiled", compiled::run),
    ("values", values::run),
    ("lines", lines::run),
    ("released", released::run),
    ("check", check::run),
    ("class", class::run),
    ("handouts", handouts::run),
];

fn main() -> io::Result<()> {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    std::env::set_current_dir(scratch.path())?;
    for (name, part) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            part(scratch.path())?;
        }
    }
    Ok(())
}

fn write_heading() -> io::Result<()> {
    writeln!(
        io::stdout(),
        "\n| recursee | Beside | Times | Ratio | Target | Met | Peak |\n|---|---|---|---|---|---|---|"
    )
}

fn views(folder: &Path) -> io::Result<()> {
    write_heading()?;
    let mut out = io::stdout();
    let saved = folder.join("moves.txt").display().to_string();
    Program::new(env!("CARGO_BIN_EXE_recursee"), &["moves", "26", "-o", &saved]).measure()?;
    let mut c_moves = baseline("moves", "26", folder)?;
    assert_eq!(c_moves.output()?, Program::recursee("moves 26").output()?);
    report("moves 26", "`cat` of the same bytes", &mut Program::new("cat", &[&saved]), 1.2, 41)?;
    report("moves 26", "C `printf`", &mut c_moves, 1.0 / 20.0, 11)?;

    let mut c_trace = baseline("trace", "18", folder)?;
    assert_eq!(c_trace.output()?, Program::recursee("trace 18").output()?);
    report("trace 18", "C `printf`", &mut c_trace, 1.0, 11)?;

    let mut c_stack = baseline("stack", "18", folder)?;
    assert_eq!(c_stack.output()?.1, 3 * ((1 << 18) - 1));
    report("stack 18", "C `printf`", &mut c_stack, 1.0, 11)?;

    let start_up = &mut Program::recursee("--version");
    report("trace 100 --move 1e27 --limit 20", "`--version`", start_up, 3.0, 101)?;
    report("stack 100 --move 1e27 --limit 20", "`--version`", start_up, 3.0, 101)?;

    for condition in ["disc == 100", "n == 101", "depth == 101"] {
        let search = format!("debug 100 -x \"break {condition}\" -x continue");
        report(&search, "`--version`", start_up, 5.0, 101)?;
    }

    report("compare fib 100 --step 1e20 --limit 20", "`--version`", start_up, 5.0, 101)?;
    for code in ["python", "c", "java"] {
        report(&format!("convert merge-sort --code {code}"), "`--version`", start_up, 5.0, 101)?;
    }

    writeln!(out, "\n| Peak memory | 14 discs | 18 discs | 22 discs |\n|---|---|---|---|")?;
    for command in ["moves", "trace", "stack"] {
        write!(out, "| `{command}` |")?;
        for discs in [14, 18, 22] {
            let run = Program::recursee(&format!("{command} {discs}")).measure()?;
            write!(out, " {:.1} MB |", run.peak_megabytes)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn report(line: &str, name: &str, peer: &mut Program, most: f64, pairs: usize) -> io::Result<()> {
    write_row(line, name, race([&mut Program::recursee(line), peer], pairs)?, most)
}

fn write_row(line: &str, name: &str, race: Race, most: f64) -> io::Result<()> {
    let Race { sides: [ours, theirs], ratios: [low, ratio, high] } = race;
    let met = if ratio <= most { "yes" } else { "NO" };
    writeln!(
        io::stdout(),
        "| `{line}` | {name} | {:.1?} : {:.1?} | {ratio:.3} ({low:.3}–{high:.3}) | ≤ {most:.3} | {met} | {:.1} MB |",
        ours.time,
        theirs.time,
        ours.peak_megabytes,
    )
}

fn baseline(name: &str, discs: &str, folder: &Path) -> io::Result<Program> {
    let source = format!("{}/benches/speed/baselines/{name}.c", env!("CARGO_MANIFEST_DIR"));
    let binary = folder.join(name);
    let built = Command::new("cc").args(["-O2", &source, "-o"]).arg(&binary).status()?;
    assert!(built.success(), "{source} does not compile");
    Ok(Program::new(binary, &[discs]))
}
