//! An exercise block: what the teacher wrote, and the question that it becomes.

mod fields;
mod parse;
mod task;
mod variants;

use std::rc::Rc;

pub use self::task::Task;
pub use self::variants::Variant;
use super::listings::{self, Identity, Needed};
use crate::examples::Example;
use crate::exercise::question::{self, Dice, Exposure, Forecast, Question};
use crate::hanoi::{self, Puzzle};
use crate::recording::{Code, Listing, Recording};
use crate::render::{Excerpt, Prose, Span};
use crate::request::{ViewCommand, ViewRequest};
use crate::text::{Problem, problem};

pub struct Exercise {
    /// The teacher's own words, after the instruction that is generated.
    pub ask: Vec<Span>,
    task: Task,
    /// What it is about: its `of`, and then all that its `or` lines stand for, if they were read.
    pub variants: Vec<Variant>,
    pub has_or_lines: bool,
    /// A view that stays on the same page as the question.
    pub show: Option<ViewRequest>,
    /// The teacher's own code, to show with the question.
    pub code: Option<Prose>,
    /// A fault to put into the listing that is shown: the first of these that it has the old text of.
    pub changes: Vec<(String, String)>,
    /// The heading to send a learner back to.
    pub reread: Option<String>,
    pub reveals: Vec<String>,
    pub has_fixed_pegs: bool,
    pub points: usize,
}

/// All that a version of a question depends on.
pub struct Setting<'a> {
    /// Its place among the exercise's.
    pub variant: usize,
    pub rearrange: &'a dyn Fn(Puzzle) -> Puzzle,
    pub exposure: &'a Exposure,
    pub code: Code,
    pub dice: Dice,
}

pub struct Asked {
    pub question: Question,
    /// The run that the student must follow, if it takes its code to do so.
    run: Option<Rc<Recording>>,
}

impl Exercise {
    pub fn new(task: Task, of: Option<ViewRequest>) -> Self {
        let (ask, show, code, changes, reread, reveals, has_fixed_pegs, has_or_lines) =
            Default::default();
        let variants = Vec::from_iter(of.map(|of| Variant::new(of, &task)));
        Self {
            ask,
            task,
            variants,
            has_or_lines,
            show,
            code,
            changes,
            reread,
            reveals,
            has_fixed_pegs,
            points: 1,
        }
    }

    pub fn open(ask: Vec<Span>, answer: String) -> Self {
        Self {
            ask,
            ..Self::new(
                Task::Open { answer, solution: String::new(), lines: 2, tree: Vec::new() },
                None,
            )
        }
    }

    /// Its answer is the same in every version.
    pub fn is_open(&self) -> bool {
        matches!(self.task, Task::Open { .. })
    }

    /// The listing to show, if it is one, with its fault if it is given one.
    pub fn listing(&self, code: Code) -> Result<Option<Excerpt>, Problem> {
        let Some(show) =
            self.show.as_ref().filter(|show| matches!(show.command, ViewCommand::Examples(_)))
        else {
            return Ok(None);
        };
        let Some((first, _)) = self.changes.first() else {
            return Ok(Some(listings::excerpt(&show.listing(code)?)));
        };
        // The change may be written for another language than the one that the handout asks for.
        for code in [code, Code::default()] {
            let listing = show.listing(code)?;
            let mut excerpt = listings::excerpt(&listing);
            for (old, new) in &self.changes {
                // The function's own lines come before those of what it uses.
                let is_outside =
                    |number: &str| !number.parse().is_ok_and(|line| listing.is_in_a_function(line));
                let having = excerpt.lines.iter_mut().filter(|(_, line)| line.contains(old));
                if let Some((_, line)) = having.min_by_key(|(number, _)| is_outside(number)) {
                    *line = line.replacen(old, new, 1);
                    excerpt.lines.retain(|(_, line)| line.is_empty() || !line.trim().is_empty());
                    return Ok(Some(excerpt));
                }
            }
        }
        Err(problem!("exercise-change-not-found", text = first))
    }

    /// Each with the `or` line that it comes from, if any.
    pub fn requests(&mut self) -> impl Iterator<Item = (Option<usize>, &mut ViewRequest)> {
        let of_variants = self.variants.iter_mut().flat_map(|Variant { origin, of, against }| {
            let line = origin.as_ref().map(|(line, _)| *line);
            [of].into_iter().chain(against).map(move |request| (line, request))
        });
        let tests =
            if let Task::Write { tests } = &mut self.task { &mut tests[..] } else { &mut [] };
        of_variants.chain(tests.iter_mut().chain(&mut self.show).map(|request| (None, request)))
    }

    /// The function whose code is its answer, and which the paper therefore must not show.
    pub fn asks_for(&self, code: Code) -> Option<(Identity, Listing)> {
        let of = &self.variants.first()?.of;
        match self.task {
            Task::Order | Task::Fill { .. } => {
                Identity::of_request(of, code).zip(of.listing(code).ok())
            }
            Task::Write { .. } => {
                let run = of.scope()?.record(|puzzle| puzzle).ok()?;
                let listing = run.listing(code);
                Some((Identity::of_run(&run, &listing), listing))
            }
            _ => None,
        }
    }

    /// Whether the student starts from the function with a fault in it.
    pub fn is_to_mend(&self) -> bool {
        matches!(self.task, Task::Write { .. }) && !self.changes.is_empty()
    }

    /// Hanoi is taught without its code, but an exam must have the loop that it asks about.
    pub fn needs(&self, asked: &Asked, code: Code, is_exam: bool) -> Option<Needed> {
        let recording = asked.run.as_ref()?;
        if Puzzle::of(recording).is_none() {
            return Some(Needed::for_run(recording, &recording.listing(code)));
        }
        let is_of_the_loop = matches!(self.task, Task::Predict { forecast: Forecast::Resume, .. })
            || matches!(self.variants[0].of.command, ViewCommand::Stack(_));
        (is_exam && is_of_the_loop)
            .then(|| Needed::for_listing(&hanoi::Variant::Stack.program().listing(Code::Pseudo)))
    }

    pub fn ask(&self, setting: Setting) -> Result<Asked, Problem> {
        let Setting { variant, rearrange, exposure, code, mut dice } = setting;
        let dice = &mut dice;
        let alone = |question| Ok(Asked { question, run: None });
        let Variant { of, against, .. } = match &self.task {
            Task::Choose { choices, why } => return alone(question::choose(choices, why, dice)),
            Task::Open { answer, solution, lines, tree } => {
                return alone(question::open(answer, solution, *lines, tree));
            }
            _ => &self.variants[variant],
        };
        match (&self.task, &of.command) {
            (Task::Blanks { hide, .. }, ViewCommand::Count(count)) => {
                return alone(question::count_blanks(count.discs()?, *hide, dice)?);
            }
            (Task::Order, _) => {
                let listing = of.listing(code)?;
                let lines = listing.function().into_iter().map(|(_, line)| line.to_owned());
                let lines = lines.filter(|line| !line.is_empty());
                return alone(question::order(&Vec::from_iter(lines), listing.grammar(), dice)?);
            }
            (Task::Fill { hide, wanted }, _) => {
                // Words in the place of code cannot be judged.
                let listing = of.listing(code).and_then(|listing| {
                    listing.grammar().map_or_else(|| of.listing(Code::Python), |_| Ok(listing))
                })?;
                return alone(question::fill_gaps(&listing, wanted, *hide, dice)?);
            }
            _ => {}
        }
        let record = |of: &ViewRequest| {
            let scope = of.scope().ok_or_else(|| problem!("exercise-bad-view"))?;
            scope.record(|puzzle| if self.has_fixed_pegs { puzzle } else { rearrange(puzzle) })
        };
        let (run, scope) = (record(of)?, of.scope().ok_or_else(|| problem!("exercise-bad-view"))?);
        let question = match (&self.task, &of.command) {
            (&Task::Blanks { hide, hidden }, ViewCommand::Trace(_)) => question::trace_blanks(
                &run,
                (scope.window, scope.depth),
                (hide, hidden),
                exposure,
                dice,
            ),
            (&Task::Blanks { hide, hidden }, ViewCommand::Stack(_)) => {
                question::stack_blanks(&run, scope.window, (hide, hidden), exposure, dice)
            }
            (&Task::Blanks { hide, hidden }, ViewCommand::Tree(_)) => {
                question::tree_blanks(&run, scope.depth, (hide, hidden), exposure, dice)
            }
            (Task::Predict { forecast, step }, _) => {
                question::predict(&run, *forecast, step.as_deref(), exposure, dice)
            }
            (Task::Variables { step }, _) => question::variables_at(&run, step.as_deref(), dice),
            (Task::Saved, _) => question::what_is_saved(&run, &run.listing(code), dice),
            (Task::DrawPegs { moments }, _) => question::draw_pegs(&run, moments, exposure, dice),
            (Task::DrawTree, _) => question::draw_tree(&run, scope.depth, exposure),
            (Task::DrawScene { step }, _) => {
                let question = question::draw_scene(&run, step.as_deref(), dice)?;
                return Ok(Asked { question, run: Some(run) });
            }
            (Task::Solve, _) => question::solve_pegs(&run, exposure),
            (Task::Spot, _) => question::spot_illegal_move(&run, dice),
            (&Task::Table { quantity, hide }, _) => {
                question::bottom_up_table(&run, quantity, hide, dice)
            }
            (&Task::ChooseComputed(quantity), _) => question::choose_quantity(&run, quantity, dice),
            (Task::Write { tests }, _) => {
                let tests = tests.iter().map(record).collect::<Result<Vec<_>, _>>()?;
                let start = self.listing(code)?.filter(|_| self.is_to_mend());
                let start = start.map(|excerpt| {
                    excerpt.lines.into_iter().map(|(_, line)| line + "\n").collect()
                });
                return alone(question::write_function(&run, &tests, code, start)?);
            }
            (Task::Culprit, _) => {
                let (faulty, right) = match against {
                    Some(against) => (run, record(against)?),
                    None if Example::of(&run).is_some_and(|example| example.has_a_flawed_twin) => {
                        (scope.record_flawed()?, run)
                    }
                    None => return Err(problem!("exercise-needs-against")),
                };
                return alone(question::find_culprits(&faulty, &right)?.starting_from(&faulty));
            }
            _ => Err(problem!("exercise-bad-view")),
        }?;
        Ok(Asked { question: question.starting_from(&run), run: Some(run) })
    }
}
