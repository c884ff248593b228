//! The source keeps to what `docs/architecture.md` says of it.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use petgraph::Graph;
use petgraph::algo::tarjan_scc;
use walkdir::WalkDir;

struct Source {
    /// From `src`, with `/`.
    path: String,
    /// Without its tests.
    text: String,
}

impl Source {
    fn part(&self) -> &str {
        self.path.split('/').next().unwrap()
    }

    fn parts_used(&self) -> impl Iterator<Item = &str> {
        self.text.split("crate::").skip(1).map(|rest| words(rest).next().unwrap())
    }

    /// What follows each of these statements' `start`.
    fn statements<'s>(&'s self, start: &'s str) -> impl Iterator<Item = &'s str> {
        self.text.split(start).skip(1).map(|rest| rest.split(';').next().unwrap())
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths =
        WalkDir::new(&root).min_depth(2).into_iter().map(|entry| entry.unwrap().into_path());
    let source = |path: std::path::PathBuf| {
        let inside = path.strip_prefix(&root).unwrap().iter().map(|name| name.display()).join("/");
        (inside.ends_with(".rs") && !inside.ends_with("tests.rs")).then(|| {
            let text = fs::read_to_string(&path).unwrap();
            Source { path: inside, text: text.split("\nmod tests {").next().unwrap().into() }
        })
    };
    paths.filter_map(source).collect()
}

fn sources_in(parts: &[&str]) -> Vec<Source> {
    let found = sources().into_iter().filter(|source| parts.contains(&source.part())).collect_vec();
    assert_eq!(found.iter().map(Source::part).unique().count(), parts.len());
    found
}

#[test]
fn each_part_uses_only_the_rows_below_its_own() {
    let page = include_str!("../../docs/architecture.md");
    let table = page.split("| In `src` | Job").nth(1).unwrap().split("\n\n").next().unwrap();
    let rows = table.lines().filter_map(|row| row.split('|').nth(1)).collect_vec();
    let row_of = |part: &str| rows.iter().position(|row| words(row).contains(&part)).expect(part);
    let mut imports = 0;
    for source in sources() {
        for used in source.parts_used().filter(|used| *used != source.part()) {
            assert!(row_of(used) > row_of(source.part()), "{} uses {used}", source.path);
            imports += 1;
        }
    }
    assert!(imports > 100);
}

#[test]
fn a_recording_is_data_and_is_read_without_a_system() {
    for source in sources_in(&["recording", "diagnose", "view", "debugger", "tree"]) {
        assert!(
            !source.parts_used().any(|used| ["probe", "os"].contains(&used)),
            "{}",
            source.path
        );
        for way_out in ["std::process", "std::fs", "std::env"] {
            assert!(!source.text.contains(way_out), "{} uses {way_out}", source.path);
        }
    }
}

#[test]
fn no_view_knows_a_subject_or_a_language() {
    for source in sources_in(&["view", "debugger", "render"]) {
        let code =
            source.text.lines().filter(|line| !line.trim_start().starts_with("//")).join(" ");
        for known in ["hanoi", "Puzzle", "puzzle", "examples", "Example", "SourceLanguage"] {
            assert!(!words(&code).contains(&known), "{} names {known}", source.path);
        }
    }
}

#[test]
fn no_view_of_a_recording_knows_a_format() {
    for source in sources_in(&["view"]) {
        assert!(!words(&source.text).contains(&"Format"), "{}", source.path);
    }
}

/// The tree's types are defined by one another, and so are a language and what it plugs into.
#[test]
fn the_modules_of_a_folder_import_one_another_in_no_circle() {
    let sources = sources();
    let mut edges = 0;
    for index in sources.iter().filter(|source| !["tree", "probe"].contains(&source.part())) {
        let Some(folder) = index.path.strip_suffix("mod.rs") else { continue };
        let modules = index.statements("mod ").filter(|name| !name.contains(' ')).collect_vec();
        let home_of = |name: &str| {
            let exports =
                index.statements("pub use ").map(|rest| rest.trim_start_matches("self::"));
            let exporter = { exports }.find(|statement| words(statement).contains(&name));
            let module = exporter.and_then(|statement| words(statement).next()).unwrap_or(name);
            modules.iter().position(|known| *known == module)
        };
        let mut graph = Graph::<&str, ()>::new();
        let nodes = modules.iter().map(|module| graph.add_node(module)).collect_vec();
        let by_its_path = format!("use crate::{}", folder.replace('/', "::"));
        for source in &sources {
            let Some(inside) = source.path.strip_prefix(folder) else { continue };
            let Some(user) = modules.iter().position(|name| words(inside).next() == Some(name))
            else {
                continue;
            };
            let is_beside = !inside.trim_end_matches("/mod.rs").contains('/');
            let relative = source.statements("super::").filter(|_| is_beside);
            for statement in source.statements(&by_its_path).chain(relative) {
                let names = if statement.starts_with('{') { usize::MAX } else { 1 };
                for used in words(statement).take(names).filter_map(home_of) {
                    graph.add_edge(nodes[user], nodes[used], ());
                }
            }
        }
        edges += graph.edge_count();
        for circle in tarjan_scc(&graph) {
            let names = circle.iter().map(|&node| graph[node]).collect_vec();
            assert_eq!(names.len(), 1, "in {folder}: {names:?}");
        }
    }
    assert!(edges > 100);
}

#[test]
fn only_os_asks_which_system_it_is_on() {
    let asks = |source: &Source| {
        let words = ["(windows)", "(unix)", "target_os", "target_family", "env::consts"];
        words.iter().any(|word| source.text.contains(word))
    };
    // These choose what goes into the site's WebAssembly.
    let choosing =
        "probe/mod.rs render/paper/mod.rs render/picture/mod.rs site/mod.rs syntax/parser.rs";
    let others =
        sources().into_iter().filter(|source| !choosing.split(' ').contains(&&*source.path));
    let mut asking = others.filter(asks).peekable();
    assert!(asking.peek().is_some());
    asking.for_each(|source| assert_eq!(source.part(), "os", "{}", source.path));
}
