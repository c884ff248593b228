//! A list of lists, a row to a line.

use itertools::Itertools;

use super::pieces::GAP;
use crate::sorting::InOrder;
use crate::text::{tr, width};
use crate::tree::{Compound, Rest, Tree, Value};

/// In columns. A wider grid of truth values has only their first letters.
const WIDEST_IN_WORDS: usize = 80;
const CELL_ROOM: usize = 20;

impl Tree {
    /// With the numbers of its rows and columns. `None` for a value that is no grid.
    pub fn show_grid(&self, value: &Value) -> Option<String> {
        let grid = self.counted_list(value).filter(|grid| grid.items.len() > 1)?;
        let mut rows: Vec<Vec<String>> =
            grid.values().map(|row| self.cells(row)).collect::<Option<_>>()?;
        let columns = rows.iter().map(Vec::len).max().filter(|&columns| columns > 1)?;
        let widest =
            |rows: &[Vec<String>]| rows.iter().flatten().map(|cell| width(cell)).max().unwrap_or(1);
        let words = rows.iter().flatten().unique().in_order().rev().cloned().collect_vec();
        let are_truths =
            words.iter().all(|word| ["true", "false"].contains(&&*word.to_lowercase()));
        let mut legend = None;
        if are_truths && columns * (widest(&rows) + 1) > WIDEST_IN_WORDS {
            rows.iter_mut().flatten().for_each(|cell| cell.truncate(1));
            legend = Some(words.iter().map(|word| format!("{} = {word}", &word[..1])).join(", "));
        }
        let (cell_width, margin) = (widest(&rows), (rows.len() - 1).to_string().len());
        let line = |label: &str, cells: &[String]| {
            let padded = |cell: &String| " ".repeat(1 + cell_width - width(cell)) + cell;
            format!("  {label:>margin$} {}", String::from_iter(cells.iter().map(padded)))
                .trim_end()
                .to_owned()
        };
        // A narrow column has room for only the last digits of its number.
        let numbers =
            (0..columns).map(|number| (number % 10usize.pow(cell_width.min(4) as u32)).to_string());
        let mut lines = vec![line("", &numbers.collect_vec())];
        lines.extend(rows.iter().enumerate().map(|(number, row)| line(&number.to_string(), row)));
        if let Rest::Counted(count) = grid.rest {
            lines.push(format!("  {}", tr!("grid-more-rows", count = count)));
        }
        lines.extend(legend.map(|legend| format!("  ({legend})")));
        Some(lines.join("\n"))
    }

    fn counted_list(&self, value: &Value) -> Option<Compound<'_>> {
        self.list(value).filter(|list| list.rest != Rest::Unknown)
    }

    fn cells(&self, row: &Value) -> Option<Vec<String>> {
        let row = self.counted_list(row)?;
        let scalar = |cell| self.compound(cell).is_none().then(|| self.show_item(cell, CELL_ROOM));
        row.values()
            .map(scalar)
            .chain((row.rest != Rest::Nothing).then(|| Some(GAP.into())))
            .collect()
    }
}
