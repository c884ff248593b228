//! Every command that the docs or the help show is run.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::driver::*;
use crate::language::commands;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [root.to_owned(), root.join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")).collect()
}

fn code_blocks(language: &str) -> Vec<String> {
    let mut blocks = Vec::new();
    for page in pages().iter().map(|path| fs::read_to_string(path).unwrap()) {
        let mut events = Parser::new(&page);
        while let Some(event) = events.next() {
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(marked))) = event
                && *marked == *language
                && let Some(Event::Text(text)) = events.next()
            {
                blocks.push(text.into_string());
            }
        }
    }
    blocks
}

/// Runs the lines that start with `recursee`, up to a comment or a gap, and counts them.
fn run_commands_in(text: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let commands = text.lines().filter_map(|line| {
        let line = line.trim_start();
        let arguments =
            line.strip_prefix("recursee ").or(line.strip_prefix("cargo run --release -- "));
        arguments?.split("  ").next()
    });
    let commands = commands.filter(|line| !line.contains(".pdf") || has_program("chromium"));
    commands.inspect(|line| _ = recursee(line).in_folder(&folder).succeeds()).count()
}

#[test]
fn a_console_block_shows_the_real_output() {
    let blocks = code_blocks("console");
    assert!(!blocks.is_empty());
    for example in blocks.iter().flat_map(|block| block.split("$ recursee ").skip(1)) {
        let (line, shown) = example.split_once('\n').unwrap();
        let real = output(line);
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
