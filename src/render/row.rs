use anstyle::{AnsiColor, Style};

use crate::text::{printable, width};

/// One row of a table. It is filled again and again without allocating.
#[derive(Clone, Debug, Default)]
pub struct Row {
    text: String,
    cells: Vec<Span>,
    has_blank: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Span {
    // Small, as a table's first ten thousand rows are held at once.
    start: u32,
    width: u32,
    tone: Tone,
    changed: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub text: &'a str,
    pub width: usize,
    pub tone: Tone,
    pub changed: bool,
}

/// Many rows in the memory of one.
#[derive(Default)]
pub(super) struct PackedRows {
    text: String,
    cells: Vec<Span>,
    /// Where each row ends in `text` and in `cells`.
    ends: Vec<(usize, usize)>,
}

/// A text that is made safe and measured once, to be shown in many rows.
#[derive(Clone, Debug, Default)]
pub struct Label {
    text: String,
    width: usize,
}

/// A colour's meaning. The text always says the same without it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tone {
    #[default]
    Plain,
    Faint,
    Strong,
    /// The three steps.
    First,
    Second,
    Third,
    /// A base case.
    Base,
    Trouble,
    /// A place to write in. Each format draws its own line there.
    Blank,
    /// What a key writes in such a place.
    Answer,
}

impl Row {
    /// Starts a cell; `text`, `label`, `number`, `tone` and `changed` then apply to it.
    #[inline]
    pub fn cell(&mut self) -> &mut Self {
        self.cells.push(Span { start: self.text.len() as u32, ..Span::default() });
        self
    }

    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        match text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            true => self.append(text, text.len()),
            false => self.label(&Label::new(text)),
        }
    }

    #[inline]
    pub fn label(&mut self, label: &Label) -> &mut Self {
        self.append(&label.text, label.width)
    }

    #[inline(always)]
    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(number);
        // Most numbers in a table are one digit, for which a copy is a detour.
        if let [digit] = digits.as_bytes() {
            self.text.push(char::from(digit & 0x7f));
            self.last_cell().width += 1;
            return self;
        }
        self.append(digits, digits.len())
    }

    /// A step or move number. Nearly all fit in 64 bits, which format much faster.
    #[inline]
    pub fn count(&mut self, count: u128) -> &mut Self {
        match u64::try_from(count) {
            Ok(small) => self.number(small),
            Err(_) => self.number(count),
        }
    }

    #[inline]
    pub fn tone(&mut self, tone: Tone) -> &mut Self {
        self.has_blank |= tone == Tone::Blank;
        self.last_cell().tone = tone;
        self
    }

    /// Marks the cell as different from the row before.
    #[inline]
    pub fn changed(&mut self, changed: bool) -> &mut Self {
        self.last_cell().changed = changed;
        self
    }

    pub(super) fn has_blank(&self) -> bool {
        self.has_blank
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.cells.clear();
        self.has_blank = false;
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        self.cells.iter().enumerate().map(|(index, span)| {
            let end = self.cells.get(index + 1).map_or(self.text.len(), |next| next.start as usize);
            let Span { start, width, tone, changed } = *span;
            Cell { text: &self.text[start as usize..end], width: width as usize, tone, changed }
        })
    }

    #[inline]
    fn append(&mut self, text: &str, width: usize) -> &mut Self {
        self.text.push_str(text);
        self.last_cell().width += width as u32;
        self
    }

    #[inline]
    fn last_cell(&mut self) -> &mut Span {
        self.cells.last_mut().expect("a cell is started before it is filled")
    }
}

impl PackedRows {
    pub fn push(&mut self, row: &Row) {
        self.text.push_str(&row.text);
        self.cells.extend_from_slice(&row.cells);
        self.ends.push((self.text.len(), self.cells.len()));
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// Fills `row` with the one at this index.
    pub fn unpack(&self, index: usize, row: &mut Row) {
        let (start, end) =
            (index.checked_sub(1).map_or((0, 0), |last| self.ends[last]), self.ends[index]);
        row.clear();
        row.text.push_str(&self.text[start.0..end.0]);
        row.cells.extend_from_slice(&self.cells[start.1..end.1]);
    }
}

impl Label {
    pub fn new(text: &str) -> Self {
        let text = printable(text).into_owned();
        Self { width: width(&text), text }
    }
}

impl Tone {
    /// The colour of part 1, 2 or 3.
    pub fn of_part(number: Option<u8>) -> Self {
        match number {
            Some(1) => Self::First,
            Some(2) => Self::Second,
            Some(3) => Self::Third,
            _ => Self::Plain,
        }
    }

    pub(super) fn style(self) -> Style {
        match self {
            Self::Plain | Self::Blank => Style::new(),
            Self::Answer => AnsiColor::Red.on_default().bold(),
            Self::Faint => Style::new().dimmed(),
            Self::Strong => Style::new().bold(),
            Self::First => AnsiColor::Cyan.on_default(),
            Self::Second => AnsiColor::Yellow.on_default(),
            Self::Third => AnsiColor::Magenta.on_default(),
            Self::Base => AnsiColor::Green.on_default(),
            Self::Trouble => AnsiColor::Red.on_default(),
        }
    }
}

/// A cell's text as the lines that indent it in a trace or a tree, and the words after them.
pub(super) fn split_guide(text: &str) -> (&str, &str) {
    let words = text.trim_start_matches(['│', '├', '└', ' ']);
    text.split_at(text.len() - words.len())
}
