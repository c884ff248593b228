//! Every command that the docs or the help show is run.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use tempfile::TempDir;

use crate::driver::*;
use crate::language::commands;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [root.to_owned(), root.join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")).collect()
}

/// Each fenced block of the docs: its mark, and its text.
fn blocks() -> Vec<(String, String)> {
    let mut blocks = Vec::new();
    for page in pages().iter().map(|path| fs::read_to_string(path).unwrap()) {
        let mut events = Parser::new(&page);
        while let Some(event) = events.next() {
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(mark))) = event
                && let Some(Event::Text(text)) = events.next()
            {
                blocks.push((mark.into_string(), text.into_string()));
            }
        }
    }
    blocks
}

fn code_blocks(language: &str) -> Vec<String> {
    blocks().into_iter().filter(|(mark, _)| mark == language).map(|(_, text)| text).collect()
}

/// With the files that the docs show, in blocks marked like `python gcd.py`.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (mark, text) in blocks() {
        if let Some((_, name)) = mark.split_once(' ') {
            fs::write(folder.path().join(name), text).unwrap();
        }
    }
    folder
}

fn can_run(line: &str) -> bool {
    let needs = [(".pdf", "chromium"), (".py", "python3"), (".c", "cc"), (".java", "javac")];
    needs.iter().all(|(word, program)| !line.contains(word) || has_program(program))
}

/// Runs the lines that start with `recursee`, up to a comment or a gap, and counts them.
fn run_commands_in(text: &str) -> usize {
    let folder = folder();
    let commands = text.lines().filter_map(|line| {
        let line = line.trim_start();
        let arguments =
            line.strip_prefix("recursee ").or(line.strip_prefix("cargo run --release -- "));
        arguments?.split("  ").next()
    });
    let commands = commands.filter(|line| can_run(line));
    commands.inspect(|line| _ = recursee(line).in_folder(&folder).succeeds()).count()
}

#[test]
fn a_console_block_shows_the_real_output() {
    let blocks = code_blocks("console");
    assert!(!blocks.is_empty());
    for example in blocks.iter().flat_map(|block| block.split("$ recursee ").skip(1)) {
        let (line, shown) = example.split_once('\n').unwrap();
        if !can_run(line) {
            continue;
        }
        // A page may show a faulty program, which ends with 1.
        let folder = folder();
        let Outcome { stdout: real, code, stderr } = recursee(line).in_folder(&folder).run();
        assert!(matches!(code, Some(0 | 1)), "{line}\n{stderr}");
        // A last line of "..." stands for the rest.
        match shown.trim_end().strip_suffix("\n...") {
            Some(start) => assert!(real.starts_with(start), "{line}\n{real}"),
            None => assert_eq!(real.trim_end(), shown.trim_end(), "{line}"),
        }
    }
}

#[test]
fn every_command_in_a_shell_block_works() {
    assert!(code_blocks("sh").iter().map(|block| run_commands_in(block)).sum::<usize>() > 5);
}

#[test]
fn every_example_in_the_help_works() {
    for language in ["en", "ko"] {
        let pages = commands().into_iter().map(|command| format!("{command} --help"));
        for page in pages.chain(["--help".into(), String::new()]) {
            let help = output(&format!("{page} --lang {language}"));
            let indented: Vec<_> = help.lines().filter(|line| line.starts_with("  ")).collect();
            assert!(run_commands_in(&indented.join("\n")) >= 2, "{help}");
        }
    }
}
