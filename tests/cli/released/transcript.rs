//! A file of commands. Each has `$ LINE`, a `< LINE` for each line of input, `? EXIT_CODE`, and
//! then what is kept of its output.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::case_file::cases;
use crate::driver::*;
use crate::own::cases::Desk;

/// The program that a command needs, by a part of its line.
const NEEDED: [(&str, &str); 4] =
    [(".py", "python3"), (".c ", "cc"), (".cpp", "c++"), (".java", "javac")];

/// What is built in. New rows may follow the released ones.
const LISTS: [&str; 2] = ["examples --format", "lesson --format"];

pub struct Transcript {
    pub file: &'static str,
    pub kept: fn(&str) -> String,
    /// Whether what is kept of today's output, the second, has all that was released.
    pub holds: fn(&str, &str) -> bool,
}

struct Entry<'t> {
    line: &'t str,
    input: Vec<&'t str>,
    code: &'t str,
    output: &'t str,
}

impl Transcript {
    pub fn check(&self) {
        let (text, desk) = (fs::read_to_string(self.path()).unwrap(), desk());
        let can_run = |entry: &Entry| {
            NEEDED.iter().all(|(part, program)| !entry.line.contains(part) || has_program(program))
        };
        let broken = |entry: Entry| {
            let (code, output) = self.run(&entry, BINARY, &desk);
            let holds = code == entry.code && (self.holds)(entry.output, &output);
            let Entry { line, code: was, output: had, .. } = entry;
            (!holds).then(|| format!("$ {line}\nreleased: {was}\n{had}now: {code}\n{output}"))
        };
        assert!(entries(&text).count() > 10);
        let failures = entries(&text).filter(can_run).filter_map(broken).join("\n");
        assert!(failures.is_empty(), "{failures}");
    }

    pub fn record(&self, binary: &str) {
        let (text, desk) = (fs::read_to_string(self.path()).unwrap(), desk());
        let mut recorded = text.split("\n$ ").next().unwrap().to_owned();
        for entry in entries(&text) {
            let (code, output) = self.run(&entry, binary, &desk);
            let input = entry.input.iter().map(|line| format!("< {line}\n")).join("");
            recorded += &format!("\n$ {}\n{input}? {code}\n{output}", entry.line);
        }
        fs::write(self.path(), recorded).unwrap();
    }

    fn run(&self, entry: &Entry, binary: &str, desk: &Desk) -> (String, String) {
        let input = entry.input.iter().map(|line| format!("{line}\n")).join("");
        let outcome = recursee_at(binary, entry.line).in_folder(desk.path()).input(input).run();
        let is_a_list = LISTS.iter().any(|list| entry.line.starts_with(list));
        let rows = if is_a_list { entry.output.lines().count() } else { usize::MAX };
        let output: String = outcome.stdout.split_inclusive('\n').take(rows).collect();
        (outcome.code.unwrap().to_string(), (self.kept)(&output))
    }

    fn path(&self) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/released").join(self.file)
    }
}

fn entries(text: &str) -> impl Iterator<Item = Entry<'_>> {
    text.split("\n$ ").skip(1).map(|block| {
        let (head, rest) = block.split_once("\n? ").unwrap();
        let (code, output) = rest.split_once('\n').unwrap();
        let mut lines = head.split('\n');
        Entry { line: lines.next().unwrap(), input: lines.map(|l| &l[2..]).collect(), code, output }
    })
}

fn desk() -> Desk {
    let desk = Desk::empty();
    cases(include_str!("files.txt")).iter().for_each(|file| desk.add(file.name, &file.source));
    desk
}
