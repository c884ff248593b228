//! Exercises made from a recording. One question serves the handout, its key and the quiz.

mod blank;
mod bottom_up;
mod count_table;
mod culprit;
mod dice;
mod drawn_tree;
mod exposure;
mod figure;
mod gaps;
mod hide;
mod moment;
mod pegs;
mod predict;
mod quantity;
mod saved;
mod scene;
mod solving;
mod stack_table;
mod trace;
mod tree;
mod variables;
mod writing;
mod written;

use std::fmt::Display;
use std::io;

use itertools::Itertools;

use self::blank::{ask_for, mark};
use self::figure::{Cell, Figure, Grid};
use crate::hanoi::Puzzle;
use crate::recording::Recording;
use crate::render::Page;
use crate::text::{Problem, problem};
use crate::tree::{Call, Cursor};
use crate::view::names;

pub use blank::{Blank, Check};
pub use bottom_up::bottom_up_table;
pub use count_table::count_blanks;
pub use culprit::find_culprits;
pub use dice::Dice;
pub use drawn_tree::{MOST_CALLS as MOST_TREE_CALLS, draw_tree};
pub use exposure::Exposure;
pub use gaps::{Wording, fill_gaps};
pub use hide::{Hidden, Hide};
pub use pegs::{draw_pegs, solve_pegs, spot_illegal_move};
pub use predict::{Forecast, STEPS_BEFORE_NEXT, predict};
pub use quantity::{MOST_PRINTED_LINES, Quantity, choose_quantity};
pub use saved::what_is_saved;
pub use scene::{draw_scene, starting_picture};
pub use solving::Solving;
pub use stack_table::stack_blanks;
pub use trace::trace_blanks;
pub use tree::tree_blanks;
pub use variables::variables_at;
pub use writing::write_function;
pub use written::{Choice, choose, open, order};

#[derive(Default)]
pub struct Question {
    /// What to do, with this version's own numbers and pegs.
    pub instruction: String,
    figures: Vec<Figure>,
    pub blanks: Vec<Blank>,
    /// For the key: what the likely wrong answers reveal.
    pub reveals: Vec<String>,
    /// Whether a worked example shows what it asks for.
    pub is_given_away: bool,
}

impl Question {
    pub fn write_figures(&self, page: &mut dyn Page, is_key: bool) -> io::Result<()> {
        let answers = is_key.then(|| self.answers());
        self.figures.iter().try_for_each(|figure| figure.write(page, answers.as_deref()))
    }

    /// Every answer but a program, on one line.
    pub fn answers(&self) -> String {
        let short = self.blanks.iter().filter(|blank| !matches!(blank.check, Check::Program(_)));
        short.map(Blank::for_a_key).join("; ")
    }

    /// Whether [`answers`](Self::answers) has a call tree, written with braces.
    pub fn has_a_tree_in_braces(&self) -> bool {
        self.figures.iter().any(|figure| matches!(figure, Figure::Frame { .. }))
            && self
                .blanks
                .iter()
                .any(|blank| matches!(blank.check, Check::Line(_)) && blank.answer.contains('{'))
    }

    /// For the quiz, where answers are typed.
    pub fn without_room_to_write(mut self) -> Self {
        self.figures.retain(|figure| !figure.is_only_room_to_write());
        self
    }
}

/// The step at which the run's first call begins.
fn first_opening(recording: &Recording) -> Result<Cursor<'_>, Problem> {
    Cursor::seek(&recording.tree, 1, |size| size.calls).ok_or_else(|| {
        problem!(
            "exercise-no-call",
            subject = recording.spelling,
            arguments = recording.arguments()
        )
    })
}

fn outermost(recording: &Recording) -> Result<Call<'_>, Problem> {
    first_opening(recording).map(|opening| opening.step().running())
}

/// As every instruction names it.
fn first_call(recording: &Recording) -> String {
    outermost(recording).map_or(String::new(), |call| match names::has_drawn_nodes(recording) {
        true => names::call(recording, call),
        false => recording.show_frame(call.frame()),
    })
}

fn nothing_to_ask() -> Problem {
    problem!("exercise-nothing-to-hide")
}

fn puzzle_of(recording: &Recording) -> Result<&Puzzle, Problem> {
    Puzzle::of(recording).ok_or_else(|| problem!("exercise-needs-hanoi"))
}

/// `rows` may count lines or cells too.
fn fit_on_a_page<N: PartialOrd + Display>(rows: N, most: N) -> Result<(), Problem> {
    if rows > most { Err(problem!("exercise-too-long", rows = rows, most = most)) } else { Ok(()) }
}

/// `a` to `z`, then `aa`.
fn letter(index: usize) -> String {
    char::from(b'a' + (index % 26) as u8).to_string().repeat(index / 26 + 1)
}

/// `(a)`
fn label(index: usize) -> String {
    format!("({})", letter(index))
}
