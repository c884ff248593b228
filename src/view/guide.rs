use std::ops::Range;

use crate::render::{Label, Row};
use crate::tree::{FoldedRow, Tree};

/// The lines that indent a trace.
///
/// A tree too deep to indent is cut into bands of a few levels. Each band starts at the margin
/// again, and its rows begin with their depth as a number.
pub struct Guide {
    max_depth: usize,
    band: usize,
    /// The levels that are indented without a number.
    first_band: usize,
    /// A level at which a later band starts.
    band_start: usize,
    /// By number of levels: the guide of a row inside a call, and of a call's last row.
    guides: Vec<[Label; 2]>,
}

impl Guide {
    pub fn new(tree: &Tree, max_depth: usize) -> Self {
        // Long step numbers leave less room for indentation.
        let digits = tree.size().steps.to_string().len();
        let band = (44usize.saturating_sub(digits) / 2).clamp(6, 19);
        // Only the first band is short, so that the deepest levels, with most rows, stay together.
        let first_band = max_depth.saturating_sub(1) % band + 2;
        Self::banded(max_depth, band, first_band, first_band)
    }

    /// For a runaway, whose two ends should not be indented for the depths between them.
    pub fn around(left_out: Range<usize>, max_depth: usize) -> Self {
        Self::banded(max_depth, 2 * left_out.start, left_out.start, left_out.end - 1)
    }

    fn banded(max_depth: usize, band: usize, first_band: usize, band_start: usize) -> Self {
        let both = |levels| [false, true].map(|is_last| Label::new(&lines_before(levels, is_last)));
        let guides = (0..=band.max(first_band)).map(both).collect();
        Self { max_depth, band, first_band, band_start: band_start % band, guides }
    }

    /// Whether any row gives its depth as a number.
    pub fn has_numbers(&self) -> bool {
        self.max_depth >= self.first_band
    }

    /// Adds the guide to the row's current cell.
    #[inline(always)]
    pub fn indent(&self, row: &mut Row, at: &FoldedRow) {
        let levels = self.start_band(row, at.level(), at.depth);
        row.label(&self.guides[levels][usize::from(at.step.closing)]);
    }

    /// For a line of the call at this depth.
    pub fn indent_line(&self, row: &mut Row, depth: usize) {
        for _ in 0..self.start_band(row, depth, depth) {
            row.text(branch(false, false));
        }
    }

    /// Gives how many of the levels are to be drawn.
    #[inline(always)]
    fn start_band(&self, row: &mut Row, levels: usize, depth: usize) -> usize {
        if levels < self.first_band {
            return levels;
        }
        row.text("[");
        for _ in depth.ilog10()..self.max_depth.ilog10() {
            row.text(" ");
        }
        row.number(depth).text("] ");
        (levels + self.band - self.band_start) % self.band + 1
    }
}

/// How many levels of indentation all of these rows can drop, keeping one.
pub fn margin(levels: impl Iterator<Item = usize>) -> usize {
    levels.min().unwrap_or(0).saturating_sub(1)
}

/// The lines before a row of a trace.
pub fn lines_before(levels: usize, is_last: bool) -> String {
    (1..=levels).map(|level| branch(level == levels, is_last && level == levels)).collect()
}

/// One level of the lines before a row of a tree: the row's own, or that of a call above it.
pub fn branch(is_own: bool, is_last: bool) -> &'static str {
    match (is_own, is_last) {
        (true, false) => "├ ",
        (true, true) => "└ ",
        (false, false) => "│ ",
        (false, true) => "  ",
    }
}
