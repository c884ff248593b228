use std::borrow::Cow;

use super::Tone;

/// How text for people is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    /// The width to fit. Without one, a table's rows are never wrapped.
    pub columns: Option<usize>,
    pub ascii: bool,
    pub color: bool,
}

impl Look {
    /// Under `--ascii`, replaces the drawing characters, which old Korean consoles draw too wide.
    pub fn spell(self, text: &str) -> Cow<'_, str> {
        if !self.ascii || text.is_ascii() {
            return text.into();
        }
        let mut plain = String::new();
        for character in text.chars() {
            match character {
                '│' | '┆' => plain.push('|'),
                '├' | '┴' | '┌' | '┐' | '┬' => plain.push('+'),
                '└' => plain.push('`'),
                '─' | '–' | '−' => plain.push('-'),
                '×' => plain.push('*'),
                'ⁿ' => plain.push_str("^n"),
                '□' => plain.push('_'),
                '·' => plain.push('.'),
                '▶' => plain.push('>'),
                '→' => plain.push_str("->"),
                '↑' => plain.push('^'),
                '↓' => plain.push('v'),
                '←' => plain.push_str("<-"),
                '…' => plain.push_str("..."),
                other => plain.push(other),
            }
        }
        plain.into()
    }

    pub fn paint(self, text: &str, tone: Tone) -> Cow<'_, str> {
        match tone.style() {
            style if self.color && !style.is_plain() => format!("{style}{text}{style:#}").into(),
            _ => text.into(),
        }
    }
}
