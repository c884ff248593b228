//! What a question shows, in the student's copy and in the key.

use std::io;

use crate::hanoi::Pegs;
use crate::render::picture::data::DataPicture;
use crate::render::picture::{Graph, Picture};
use crate::render::{Block, Column, Excerpt, Page, Prose, Tone};

/// Where one has two of a thing, the first is the student's and the second the key's.
pub enum Figure {
    Table(Grid),
    Tree {
        graphs: [Graph; 2],
        as_text: Grid,
    },
    /// Room to draw a tree in, and the key's tree, also as indented lines.
    Frame {
        tree: Graph,
        as_text: String,
    },
    Pegs([Vec<Pegs>; 2]),
    Data([DataPicture; 2]),
    /// What the run starts with.
    Start(DataPicture),
    Listing([Excerpt; 2]),
    Prose(Prose),
    /// Lines to write on; the key writes the answers there.
    Space(usize),
    /// Lines to write code on, and the key's.
    Solution(usize, String),
}

pub struct Grid {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
}

pub enum Cell {
    Given(String),
    /// Both start with the same indentation and label.
    Blank {
        prompt: String,
        answer: String,
    },
}

/// Of writing, where no frame can be drawn.
const LINES_FOR_A_FRAME: usize = 5;

impl Figure {
    /// The student's copy is made without the answers, so it cannot hold one.
    pub fn write(&self, page: &mut dyn Page, answers: Option<&str>) -> io::Result<()> {
        let (is_key, copy) = (answers.is_some(), usize::from(answers.is_some()));
        let space = |lines, answer, is_for_code| Block::Space {
            lines,
            answer: if is_key { answer } else { "" },
            is_for_code,
        };
        match self {
            Self::Tree { graphs, .. } if page.draws_pictures() => {
                page.add(Block::Picture(&Picture::Graph(graphs[copy].clone())))
            }
            Self::Table(grid) | Self::Tree { as_text: grid, .. } => grid.write(page, is_key),
            Self::Frame { tree, .. } if page.draws_pictures() => {
                page.add(Block::Frame(is_key.then(|| Picture::Graph(tree.clone())).as_ref()))
            }
            Self::Frame { as_text, .. } if is_key => page.verbatim(as_text),
            Self::Frame { .. } => page.add(space(LINES_FOR_A_FRAME, "", false)),
            Self::Pegs(moments) => page.add(Block::Illustration(&moments[copy])),
            Self::Data(pictures) => page.add(Block::Illustration(&pictures[copy])),
            Self::Start(picture) => page.add(Block::Aside(picture)),
            Self::Listing(excerpts) => page.add(Block::Listings(&excerpts[copy..=copy])),
            Self::Prose(prose) => page.add(Block::Prose(prose)),
            Self::Space(lines) => page.add(space(*lines, answers.unwrap_or_default(), false)),
            Self::Solution(lines, code) => page.add(space(*lines, code, true)),
        }
    }

    pub fn is_only_room_to_write(&self) -> bool {
        match self {
            Self::Space(_) | Self::Solution(..) | Self::Frame { .. } => true,
            Self::Pegs([students, _]) => {
                students.iter().flat_map(|pegs| &pegs.pegs).all(|peg| peg.discs.is_empty())
            }
            _ => false,
        }
    }
}

impl Grid {
    fn write(&self, page: &mut dyn Page, is_key: bool) -> io::Result<()> {
        page.table(self.columns.clone(), &self.rows, |row, cells| {
            for cell in cells {
                match cell {
                    Cell::Given(text) => row.cell().text(text),
                    Cell::Blank { answer, .. } if is_key => {
                        row.cell().text(answer).tone(Tone::Answer)
                    }
                    Cell::Blank { prompt, .. } => row.cell().text(prompt).tone(Tone::Blank),
                };
            }
        })
    }
}
