//! Changes to a source text, all given by places in the text as it was.

use std::ops::Range;

use crate::sorting::InOrder;

/// None may add or remove a line end, so that every line keeps its number.
#[derive(Default)]
pub struct Edits(Vec<Edit>);

struct Edit {
    replaced: Range<usize>,
    text: String,
    /// Among those at one place: what closes comes first, from the inside out; then what opens,
    /// from the outside in; then what replaces.
    order: (u8, isize, isize),
}

impl Edits {
    /// Of two around the same range, the earlier is the outer.
    pub fn around(
        &mut self,
        range: Range<usize>,
        before: impl Into<String>,
        after: impl Into<String>,
    ) {
        if range.is_empty() {
            return self.replace(range, before.into() + &after.into());
        }
        let (size, turn) = (range.len() as isize, self.0.len() as isize);
        self.push(range.start..range.start, before.into(), (1, -size, turn));
        self.push(range.end..range.end, after.into(), (0, size, -turn));
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        let size = range.len() as isize;
        self.push(range, text.into(), (2, size, 0));
    }

    pub fn applied_to(self, text: &str) -> String {
        let (mut edited, mut done) = (String::new(), 0);
        for edit in self.0.iter().in_order_of(|edit| (edit.replaced.start, edit.order)) {
            debug_assert!(done <= edit.replaced.start, "two edits overlap");
            edited += &text[done..edit.replaced.start.max(done)];
            edited += &edit.text;
            done = done.max(edit.replaced.end);
        }
        edited + &text[done..]
    }

    fn push(&mut self, replaced: Range<usize>, text: String, order: (u8, isize, isize)) {
        self.0.push(Edit { replaced, text, order });
    }
}

#[cfg(test)]
mod tests {
    use super::Edits;

    #[test]
    fn edits_nest_by_their_ranges_whatever_order_they_come_in() {
        let mut edits = Edits::default();
        edits.around(0..1, "<", ">");
        edits.replace(1..2, "B");
        edits.around(1..2, "(", ")");
        edits.around(0..2, "{", "}");
        edits.around(0..2, "[", "]");
        edits.replace(2..3, "C");
        edits.around(2..2, "/", "\\");
        assert_eq!(edits.applied_to("abc"), "{[<a>(B)]}/\\C");
    }
}
