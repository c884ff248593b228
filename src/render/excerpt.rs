//! Numbered lines of code.

use std::ops::Range;

use itertools::Itertools;

use super::Tone;
use super::inks::{ACCENT, ANSWER_INK, INK};
use crate::syntax::{Grammar, Highlight, highlighted};

#[derive(Clone, Default)]
pub struct Excerpt {
    pub title: String,
    /// Each with its number.
    pub lines: Vec<(String, String)>,
    pub grammar: Option<Grammar>,
    pub gaps: Vec<Gap>,
}

/// A part of a line that a student fills in.
#[derive(Clone)]
pub struct Gap {
    /// The place of its line in the excerpt.
    pub row: usize,
    pub bytes: Range<usize>,
    /// A blank or an answer.
    pub tone: Tone,
}

/// A stretch of a line that is written in one way.
#[derive(Clone, Copy)]
pub struct Piece<'e> {
    pub text: &'e str,
    pub highlight: Highlight,
    /// Set in a gap.
    pub tone: Option<Tone>,
}

impl Excerpt {
    /// A block of code whose lines have no numbers.
    pub(super) fn unnumbered(language: &str, text: &str) -> Self {
        let lines = text.trim_end().lines().map(|line| (String::new(), line.to_owned()));
        Self { lines: lines.collect(), grammar: Grammar::named(language), ..Self::default() }
    }

    /// Each line's pieces, after its number. The numbers are made equally wide.
    pub(super) fn pieces(&self) -> Vec<(String, Vec<Piece<'_>>)> {
        // To the parser a gap is one name, so the code around it keeps its colours.
        let mut parsable = self.lines.iter().map(|(_, line)| line.clone()).collect_vec();
        for Gap { row, bytes, .. } in &self.gaps {
            parsable[*row].replace_range(bytes.clone(), &"x".repeat(bytes.len()));
        }
        let width = self.lines.iter().map(|(number, _)| number.len()).max().unwrap_or(0);
        let line = |(row, colours): (usize, Vec<(Highlight, &str)>)| {
            let (number, text) = &self.lines[row];
            let mut of_bytes = Vec::new();
            colours.iter().for_each(|(colour, piece)| {
                of_bytes.resize(of_bytes.len() + piece.len(), (*colour, None))
            });
            for gap in self.gaps.iter().filter(|gap| gap.row == row) {
                of_bytes[gap.bytes.clone()].fill((Highlight::Plain, Some(gap.tone)));
            }
            let mut rest = text.as_str();
            let piece = |(length, (highlight, tone))| {
                let text;
                (text, rest) = rest.split_at(length);
                Piece { text, highlight, tone }
            };
            let number =
                if width == 0 { String::new() } else { format!("{number:>0$}", width.max(2)) };
            (number, of_bytes.into_iter().dedup_with_count().map(piece).collect())
        };
        highlighted(&parsable, self.grammar).into_iter().enumerate().map(line).collect()
    }
}

impl Piece<'_> {
    /// Dark enough for black and white, where a keyword is told by its weight.
    pub(super) fn colour(self) -> &'static str {
        match self.highlight {
            _ if self.tone == Some(Tone::Answer) => ANSWER_INK,
            Highlight::Plain => INK,
            Highlight::Keyword => ACCENT,
            Highlight::Function => "#5b2a86",
            Highlight::Number | Highlight::Text => "#14602f",
            Highlight::Comment => "#555555",
        }
    }

    pub(super) fn is_bold(self) -> bool {
        self.highlight == Highlight::Keyword || self.tone == Some(Tone::Answer)
    }
}
