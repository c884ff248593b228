//! Checking a class against a reference, beside starting Python for each file and running its cases.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use crate::measure::{Program, race};
use crate::{write_heading, write_row};

const STUDENTS: usize = 30;
const POWER: &str = "\
def power(base, n):
    if n == 0:
        return 1
    return base * power(base, n - 1)
";
const SLIPS: [(&str, &str); 3] = [("return 1", "return 0"), ("base *", "base +"), ("== 0", "<= 1")];
const READING: &str = "print(power(*map(int, input().split())))\n";
const EVERY_CASE: &str = "print([power(base, n) for base in range(5) for n in range(10)])\n";

pub fn run(_: &Path) -> io::Result<()> {
    write_heading()?;
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output()?;
    let python = PathBuf::from(String::from_utf8_lossy(&python.stdout).trim());
    fs::write("right.py", format!("{POWER}{READING}"))?;
    let each = "for file in plain/*.py; do \"$0\" \"$file\"; done";
    let mut plainly = Program::new("sh", &["-c", each, &python.to_string_lossy()]);
    for wrong in [0, STUDENTS / 3, STUDENTS] {
        write_class(wrong)?;
        for cases in ["--call \"power({0..4}, {0..9})\"", "--input \"{0..4} {0..9}\""] {
            let line = format!("check class --against right.py {cases}");
            let mut ours =
                Program::recursee(&line).with_python(&python).ending_with(wrong.min(1) as i32);
            let name = format!("{STUDENTS} plain runs; {wrong} are wrong");
            write_row(&line, &name, race([&mut ours, &mut plainly], 11)?, 3.0)?;
        }
    }
    Ok(())
}

/// No two files are the same.
fn write_class(wrong: usize) -> io::Result<()> {
    for (folder, last_line) in [("class", READING), ("plain", EVERY_CASE)] {
        fs::create_dir_all(folder)?;
        for number in 0..STUDENTS {
            let (right, slip) = SLIPS[number % SLIPS.len()];
            let source = if number < wrong { POWER.replace(right, slip) } else { POWER.into() };
            fs::write(format!("{folder}/{number}.py"), format!("# {number}\n{source}{last_line}"))?;
        }
    }
    Ok(())
}
