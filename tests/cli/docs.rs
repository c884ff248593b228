//! Every command that the docs or the help show is run.

use std::collections::HashSet;
use std::fs;
use std::iter::repeat;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::driver::*;
use crate::language::commands;
use crate::own::cases::Desk;

const HANOI: &str = "\
def hanoi(n, a, b):
    return hanoi(n - 1, a, 6 - a - b) + f'{a} {b}\\n' + hanoi(n - 1, 6 - a - b, b) if n else ''
n = int(input())
print(2 ** n - 1, hanoi(n, 1, 3), sep='\\n')";

/// A page of the manual or of the help. Its commands are run in its language.
struct Page {
    path: PathBuf,
    text: String,
    language: &'static str,
}

fn pages() -> Vec<Page> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["", "docs", "docs/ko"].map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let paths = files.into_iter().flatten().map(|entry| entry.unwrap().path()).sorted();
    let read = |path: PathBuf| {
        let is_korean = path.ends_with("README.ko.md") || path.starts_with(root.join("docs/ko"));
        let (text, language) =
            (fs::read_to_string(&path).unwrap(), if is_korean { "ko" } else { "en" });
        Page { path, text, language }
    };
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")).map(read).collect()
}

impl Page {
    /// Each fenced block: its mark, and its text.
    fn blocks(&self) -> Vec<(String, String)> {
        let (mut events, mut blocks) = (Parser::new(&self.text), Vec::new());
        while let Some(event) = events.next() {
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(mark))) = event
                && let Some(Event::Text(text)) = events.next()
            {
                blocks.push((mark.into_string(), text.into_string()));
            }
        }
        blocks
    }

    fn blocks_marked(&self, wanted: &str) -> Vec<String> {
        self.blocks().into_iter().filter(|(mark, _)| mark == wanted).map(|(_, text)| text).collect()
    }

    /// The commands within a sentence or a table. One with a CAPITAL or a Korean word in the place
    /// of an argument is a pattern.
    fn inline_commands(&self) -> Vec<String> {
        let is_placeholder = |word: &str| {
            word.len() > 2 && word.bytes().all(|b| b.is_ascii_uppercase())
                || !word.is_ascii() && !word.contains('.')
        };
        let is_pattern =
            |code: &str| code.split(' ').any(is_placeholder) || code.contains(['|', '[']);
        let spans = Parser::new(&self.text).filter_map(|event| match event {
            Event::Code(code) if commands_in(&code).next().is_some() && !is_pattern(&code) => {
                Some(code.into_string())
            }
            _ => None,
        });
        spans.collect()
    }

    /// With the files that the manual shows, in blocks marked like `python gcd.py`, and those that
    /// it expects a reader to have. This page's own come last.
    fn desk(&self) -> Desk {
        let desk = Desk::python(HANOI);
        desk.add("submissions/kim.txt", "A -> B\nA -> C\nB -> C\n");
        desk.add("homework/kim.py", "def power(a, b): return a ** b");
        let english = pages().into_iter().filter(|page| page.language == "en");
        for (mark, text) in english.flat_map(|page| page.blocks()).chain(self.blocks()) {
            if let Some((_, name)) = mark.split_once(' ') {
                desk.add(name, text);
            }
        }
        desk
    }

    /// A page may show a faulty program, which ends with 1.
    fn run(&self, line: &str, desk: &Desk) -> Outcome {
        let outcome = desk.recursee(line).env("RECURSEE_LANG", self.language).run();
        let page = self.path.display();
        assert!(matches!(outcome.code, Some(0 | 1)), "{page}: {line}\n{}", outcome.stderr);
        outcome
    }

    /// Runs them one after another in one folder, and counts them.
    fn run_commands_in(&self, text: &str) -> usize {
        let desk = self.desk();
        let run = |line: &&str| {
            let Outcome { code, stderr, .. } = self.run(line, &desk);
            assert!(code == Some(0) || line.contains("swapped"), "{line}\n{stderr}");
        };
        commands_in(text).filter(|line| can_run(line)).inspect(run).count()
    }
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

/// The examples of each page of the help, in both languages.
fn help_pages() -> Vec<Page> {
    let pages = commands().into_iter().map(|command| format!("{command} --help"));
    let pages = pages.chain(["--help".into(), String::new()]).cartesian_product(["en", "ko"]);
    let read = |(line, language): (String, _)| {
        let help = output(&format!("{line} --lang {language}"));
        let text = help.lines().filter(|line| line.starts_with("  ")).join("\n");
        Page { path: line.into(), text, language }
    };
    pages.map(read).collect()
}

/// Each with a page that shows it.
fn examples_by_page() -> Vec<(Page, Vec<String>)> {
    let of_the_manual = pages().into_iter().map(|page| {
        let texts =
            [page.blocks_marked("sh"), page.blocks_marked("console"), page.inline_commands()];
        (texts.concat().join("\n"), page)
    });
    let of_the_help = help_pages().into_iter().map(|page| (page.text.clone(), page));
    let mut seen = HashSet::new();
    let new_lines = |(text, page): (String, Page)| {
        (
            page,
            commands_in(&text).map(String::from).filter(|line| seen.insert(line.clone())).collect(),
        )
    };
    of_the_manual.chain(of_the_help).map(new_lines).collect()
}

pub fn every_example() -> impl Iterator<Item = String> {
    examples_by_page().into_iter().flat_map(|(_, lines)| lines)
}

#[test]
fn a_console_block_shows_the_real_output() {
    let mut languages = HashSet::new();
    for page in pages() {
        let blocks = page.blocks_marked("console");
        let examples = blocks.iter().flat_map(|block| block.split("$ recursee ").skip(1));
        for (line, shown) in examples.map(|example| example.split_once('\n').unwrap()) {
            languages.insert(page.language);
            let Some(real) = can_run(line).then(|| page.run(line, &page.desk()).stdout) else {
                continue;
            };
            // A last line of "..." stands for the rest.
            match shown.trim_end().strip_suffix("\n...") {
                Some(start) => assert!(real.starts_with(start), "{line}\n{real}"),
                None => assert_eq!(real.trim_end(), shown.trim_end(), "{line}"),
            }
        }
    }
    assert_eq!(languages.len(), 2);
}

#[test]
fn every_command_in_a_shell_block_works() {
    let of_page = |page: &Page| -> usize {
        page.blocks_marked("sh").iter().map(|block| page.run_commands_in(block)).sum()
    };
    assert!(pages().iter().map(of_page).sum::<usize>() > 5);
}

#[test]
fn every_command_in_a_sentence_works() {
    let pages = pages();
    let of_pages = pages.iter().flat_map(|page| repeat(page).zip(page.inline_commands()));
    let distinct = of_pages.unique_by(|(page, line)| (page.language, line.clone()));
    assert!(distinct.map(|(page, line)| page.run_commands_in(&line)).sum::<usize>() > 5);
}

#[test]
fn every_page_of_the_help_has_examples_that_work() {
    for page in help_pages() {
        assert!(commands_in(&page.text).count() >= 2, "{}", page.text);
        page.run_commands_in(&page.text);
    }
}

#[test]
fn no_example_prints_an_english_sentence_in_korean() {
    let is_quick =
        |line: &&String| can_run(line) && !line.contains(" -o ") && !line.contains("--lang");
    for (page, lines) in examples_by_page() {
        let desk = page.desk();
        for line in lines.iter().filter(is_quick) {
            let said = desk.recursee(line).env("RECURSEE_LANG", "ko").run();
            let said = said.stdout + &said.stderr;
            let english = [" the ", " is ", " of ", " with ", " steps", " discs", " calls"];
            assert_eq!(english.iter().find(|word| said.contains(**word)), None, "{line}\n{said}");
        }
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
    for Page { path, text, .. } in pages() {
        for event in Parser::new(&text) {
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
