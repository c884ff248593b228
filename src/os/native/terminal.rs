use std::io::IsTerminal;

use crate::text::{Language, width};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum ColorChoice {
    #[default]
    Auto,
    Always,
    Never,
}

impl ColorChoice {
    /// Whether standard output gets colour. `Auto` follows `NO_COLOR` and the terminal.
    pub fn on_stdout(self) -> bool {
        let wanted = match self {
            Self::Auto => {
                anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
            }
            Self::Always => true,
            Self::Never => false,
        };
        wanted && (understands_escape_codes() || self == Self::Always)
    }
}

/// A Windows console must be asked to read escape codes, and an old one declines.
fn understands_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

/// The width that standard output should fit: the terminal's, else `COLUMNS`, else none.
pub fn columns() -> Option<usize> {
    let stdout = std::io::stdout();
    let of_terminal = (stdout.is_terminal())
        .then(|| terminal_size::terminal_size_of(&stdout))
        .flatten()
        .map(|(width, _)| usize::from(width.0));
    let from_environment = || std::env::var("COLUMNS").ok()?.trim().parse().ok();
    of_terminal.or_else(from_environment).filter(|&columns| columns > 0)
}

/// Columns and rows.
pub(super) fn size() -> (usize, usize) {
    terminal_size::terminal_size()
        .map_or((80, 24), |(width, height)| (width.0.into(), height.0.into()))
}

/// The end of this text, as far as it stays in view above a short note and the next prompt.
pub fn left_on_screen(text: &[u8]) -> String {
    let ((columns, rows), text) = (size(), without_escape_codes(text));
    let mut taken = 3;
    let stays = |line: &&str| {
        taken += rows_of(line, columns);
        taken <= rows
    };
    Vec::from_iter(text.lines().rev().take_while(stays)).into_iter().rev().collect()
}

pub(super) fn without_escape_codes(text: &[u8]) -> String {
    String::from_utf8_lossy(&anstream::adapter::strip_bytes(text).into_vec()).into_owned()
}

pub(super) fn rows_of(line: &str, columns: usize) -> usize {
    width(line.trim_end()).div_ceil(columns.max(1)).max(1)
}

pub fn stderr_columns() -> Option<usize> {
    terminal_size::terminal_size_of(std::io::stderr()).map(|(width, _)| width.0.into())
}

pub fn can_be_full_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|kind| kind == "dumb");
    std::io::stdout().is_terminal() && !is_dumb
}

pub fn system_language() -> Option<Language> {
    Language::from_tag(&sys_locale::get_locale()?)
}
