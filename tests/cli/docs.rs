//! Every command that the docs or the help show is run.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use tempfile::TempDir;

use crate::driver::*;
use crate::language::commands;

const HANOI: &str = "\
def hanoi(n, a, b):
    return hanoi(n - 1, a, 6 - a - b) + f'{a} {b}\\n' + hanoi(n - 1, 6 - a - b, b) if n else ''
n = int(input())
print(2 ** n - 1, hanoi(n, 1, 3), sep='\\n')";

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

/// With the files that the docs show, in blocks marked like `python gcd.py`, and those that they
/// expect a reader to have.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("submissions")).unwrap();
    fs::write(folder.path().join("submissions/kim.txt"), "A -> B\nA -> C\nB -> C\n").unwrap();
    fs::create_dir(folder.path().join("homework")).unwrap();
    fs::write(folder.path().join("homework/kim.py"), "def power(a, b): return a ** b").unwrap();
    fs::write(folder.path().join("my.py"), HANOI).unwrap();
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

/// The arguments of each line that starts with `recursee`, up to a gap.
fn commands_in(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let line = line.trim_start().trim_start_matches("$ ");
        let arguments =
            line.strip_prefix("recursee ").or(line.strip_prefix("cargo run --release -- "));
        arguments?.split("  ").next()
    })
}

/// Runs them one after another in one folder, and counts them. A page may show a wrong answer.
fn run_commands_in(text: &str) -> usize {
    let folder = folder();
    let run = |line: &&str| {
        let Outcome { code, stderr, .. } = recursee(line).in_folder(&folder).run();
        assert!(code == Some(0) || code == Some(1) && line.contains("swapped"), "{line}\n{stderr}");
    };
    commands_in(text).filter(|line| can_run(line)).inspect(run).count()
}

/// The commands that a page shows within a sentence or a table. One with a CAPITAL word in the
/// place of an argument is a pattern.
fn inline_commands() -> Vec<String> {
    let is_pattern = |code: &str| {
        let is_placeholder =
            |word: &str| word.len() > 2 && word.bytes().all(|b| b.is_ascii_uppercase());
        code.split(' ').any(is_placeholder) || code.contains(['|', '[']) || !code.is_ascii()
    };
    let of_page = |path: &PathBuf| {
        let page = fs::read_to_string(path).unwrap();
        let spans = Parser::new(&page).filter_map(|event| match event {
            Event::Code(code) if commands_in(&code).next().is_some() && !is_pattern(&code) => {
                Some(code.into_string())
            }
            _ => None,
        });
        spans.collect::<Vec<_>>()
    };
    pages().iter().flat_map(of_page).unique().collect()
}

/// The examples of each page of the help, in both languages.
fn help_examples() -> Vec<String> {
    let pages = commands().into_iter().map(|command| format!("{command} --help"));
    let pages = pages.chain(["--help".into(), String::new()]).cartesian_product(["en", "ko"]);
    let indented = |help: String| help.lines().filter(|line| line.starts_with("  ")).join("\n");
    pages.map(|(page, language)| indented(output(&format!("{page} --lang {language}")))).collect()
}

pub fn every_example() -> impl Iterator<Item = String> {
    let texts = [code_blocks("sh"), code_blocks("console"), inline_commands(), help_examples()];
    commands_in(&texts.concat().join("\n")).map(String::from).unique().collect_vec().into_iter()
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
fn every_command_in_a_sentence_works() {
    let commands = inline_commands();
    assert!(commands.len() > 5);
    commands.iter().for_each(|command| _ = run_commands_in(command));
}

#[test]
fn every_page_of_the_help_has_examples_that_work() {
    for examples in help_examples() {
        assert!(commands_in(&examples).count() >= 2, "{examples}");
        run_commands_in(&examples);
    }
}

#[test]
fn no_example_prints_an_english_sentence_in_korean() {
    let folder = folder();
    let is_quick =
        |line: &String| can_run(line) && !line.contains(" -o ") && !line.contains("--lang");
    for line in every_example().filter(is_quick) {
        let said = recursee(&line).env("RECURSEE_LANG", "ko").in_folder(&folder).run();
        let said = said.stdout + &said.stderr;
        let english = [" the ", " is ", " of ", " with ", " steps", " discs", " calls"];
        assert_eq!(english.iter().find(|word| said.contains(**word)), None, "{line}\n{said}");
    }
}

/// cmd.exe knows no single quotes or comments, and drops `^`; PowerShell reads the rest as code.
#[test]
fn every_example_means_the_same_in_cmd_and_powershell() {
    for line in every_example() {
        let unquoted = line.split('"').step_by(2).join(" ");
        assert!(!unquoted.contains(['\'', '#', '^', '(', '{', '<', ';', '&', '*', '@']), "{line}");
        assert!(!line.contains(['$', '`', '%', '\\']), "{line}");
    }
}

#[test]
fn every_link_between_the_pages_leads_somewhere() {
    let anchor = |heading: &str| {
        let kept =
            heading.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "");
        kept.trim().replace(' ', "-")
    };
    for path in pages() {
        for event in Parser::new(&fs::read_to_string(&path).unwrap()) {
            let Event::Start(Tag::Link { dest_url: link, .. } | Tag::Image { dest_url: link, .. }) =
                event
            else {
                continue;
            };
            let (file, section) = link.split_once('#').unwrap_or((&link, ""));
            let target =
                if file.is_empty() { path.clone() } else { path.with_file_name("").join(file) };
            let has_section = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == section)
            };
            let exists = || target.exists() && (section.is_empty() || has_section());
            assert!(link.contains("://") || exists(), "{}: {link}", path.display());
        }
    }
}
