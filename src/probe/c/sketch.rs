//! The sketch of a C or C++ file, and its habits that a judge's compiler would refuse.

use crate::sorting::InOrder;
use crate::text::is_among;
use itertools::Itertools;

use super::macros::Macros;
use super::{Dialect, definitions, old_styles};
use crate::check::{Habit, HabitKind, Sketch};
use crate::probe::study::{Kind, Syntax, heads};
use crate::recording::SourceFile;

/// MinGW or Visual Studio has them, and gcc on Linux does not.
const WINDOWS_NAMES: &str = "scanf_s sscanf_s fscanf_s printf_s sprintf_s fprintf_s gets_s \
    strcpy_s strncpy_s strcat_s strtok_s fopen_s freopen_s itoa _itoa _itoa_s ltoa _i64toa \
    strrev _strrev getch _getch __int64 _tmain";
const WINDOWS_HEADERS: &str =
    "conio.h windows.h stdafx.h pch.h tchar.h io.h process.h direct.h crtdbg.h";

pub fn of(source: &SourceFile, dialect: &Dialect) -> Sketch {
    let parsed = dialect.parse(old_styles::mended(&source.text, dialect));
    let macros = Macros::of(parsed.root(), dialect);
    let Ok(study) = definitions::study(parsed.root(), &macros, dialect.is_cpp) else {
        return Sketch::default();
    };
    let headers = parsed.root().descendants().filter_map(header);
    let other_files = headers.filter(|name| source.folder.join(name).is_file()).map(String::from);
    Sketch { other_files: other_files.collect(), ..study.sketch() }
}

/// The first use of each. What is under an `#if` is taken to be meant for home alone.
pub fn habits(source: &SourceFile, dialect: &Dialect) -> Vec<Habit> {
    let parsed = dialect.parse(source.text.clone());
    let (root, macros) = (parsed.root(), Macros::of(parsed.root(), dialect));
    let tokens = root.tokens().collect_vec();
    let heads = heads(&tokens).into_iter().map(|head| head.name).collect_vec();
    let is_void_main = |&at: &usize| {
        at > 0
            && [tokens[at - 1].text(), tokens[at].text()] == ["void", "main"]
            && tokens[at].owner().kind() != Kind::Class
    };
    let void_main = heads.iter().copied().find(is_void_main);
    let is_defined = |name: &str| {
        macros.has(name) || name != "_tmain" && heads.iter().any(|&at| tokens[at].text() == name)
    };
    let names = tokens.iter().map(|&token| (token, token.text()));
    let names = names.filter(|(_, name)| is_among(WINDOWS_NAMES, name) && !is_defined(name));
    let headers = root.descendants().filter_map(|node| Some((node, header(node)?)));
    let headers = headers.filter(|(_, name)| is_among(WINDOWS_HEADERS, &name.to_lowercase()));
    let is_conditional = |node: Syntax| {
        node.ancestors().any(|outer| outer.is("preproc_if") || outer.is("preproc_ifdef"))
    };
    let used = headers.chain(names).filter(|(node, _)| !is_conditional(*node));
    let used = used.unique_by(|(_, name)| *name);
    used.map(|(node, name)| Habit { line: node.line(), kind: HabitKind::WindowsOnly(name.into()) })
        .chain(void_main.map(|at| Habit { line: tokens[at].line(), kind: HabitKind::VoidMain }))
        .in_order_of(|habit| habit.line)
        .collect()
}

/// The file that an `#include` names.
fn header(node: Syntax<'_>) -> Option<&str> {
    let path = node.field("path").filter(|_| node.is("preproc_include"))?;
    Some(path.text().trim_matches(['"', '<', '>']))
}
