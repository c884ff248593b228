//! What a seed makes of each exercise. The order of every draw here is part of what a seed means.

use std::cell::Cell;

use itertools::Itertools;

use super::contents::Lesson;
use super::exercise::{Asked, Exercise, Setting};
use super::measure::MAX_VIEW_ROWS;
use super::remark::Remark;
use crate::exercise::question::{Dice, Exposure};
use crate::hanoi::{Peg, Puzzle, Tower};
use crate::request::ViewCommand;
use crate::tree::Folded;

/// Where each of the left, middle and right pegs goes.
const ARRANGEMENTS: [[Peg; 3]; 6] = {
    use Peg::{Left as L, Middle as M, Right as R};
    [[L, M, R], [L, R, M], [M, L, R], [M, R, L], [R, L, M], [R, M, L]]
};

/// These set some draws apart from the exercise's own.
const PEG_STREAM: u64 = 1 << 32;
const VARIANT_STREAM: u64 = 2 << 32;

pub struct Version<'l> {
    lesson: &'l Lesson,
    seed: Option<u64>,
    asked: Vec<Tower>,
}

impl<'l> Version<'l> {
    pub fn new(lesson: &'l Lesson, seed: Option<u64>) -> Self {
        Self { lesson, seed, asked: Vec::new() }
    }

    /// The exercise's variants in the order of trying. Unless numbers vary, there is only its own.
    pub fn variants_of(&self, exercise: &Exercise, number: usize) -> Vec<usize> {
        let count = if self.lesson.varies_numbers { exercise.variants.len().max(1) } else { 1 };
        let mut variants = (0..count).collect_vec();
        Dice::new(self.seed.unwrap_or(0), VARIANT_STREAM + number as u64).shuffle(&mut variants);
        variants
    }

    /// It takes the first variant and arrangement that neither a view nor an earlier exercise gives away.
    pub fn ask(
        &mut self,
        (line, exercise): (usize, &Exercise),
        number: usize,
        variants: &[usize],
    ) -> Result<Asked, Remark> {
        let (lesson, seed) = (self.lesson, self.seed);
        let exposure = lesson.exposure.get_or_init(|| exposure(lesson));
        let mut best: Option<(u8, Asked, Option<Tower>)> = None;
        'variants: for &variant in variants {
            for pegs in arrangements(seed, number) {
                let tower = Cell::new(None);
                let rearrange = &|puzzle: Puzzle| {
                    let Tower { n, from, to, .. } = puzzle.tower;
                    let moved = Tower::new(n, pegs[from as usize], pegs[to as usize]);
                    tower.set(Some(moved));
                    Puzzle { tower: moved, ..puzzle }
                };
                let dice = Dice::new(seed.unwrap_or(0), number as u64);
                let asked =
                    exercise.ask(Setting { variant, rearrange, exposure, code: lesson.code, dice });
                let asked =
                    asked.map_err(|problem| exercise.variants[variant].remark(line, problem))?;
                let is_repeated = tower.get().is_some_and(|tower| self.asked.contains(&tower));
                let flaws = 2 * u8::from(asked.question.is_given_away) + u8::from(is_repeated);
                if best.as_ref().is_none_or(|(fewest, ..)| flaws < *fewest) {
                    best = Some((flaws, asked, tower.get()));
                }
                match (flaws, tower.get()) {
                    (0, _) => break 'variants,
                    (_, None) => break,
                    _ => {}
                }
            }
        }
        let (_, asked, tower) = best.expect("there is always a variant and an arrangement");
        self.asked.extend(tower);
        Ok(asked)
    }
}

/// In the order of trying. Without a seed, the pegs are the lesson's own.
fn arrangements(seed: Option<u64>, exercise: usize) -> Vec<[Peg; 3]> {
    let Some(seed) = seed else { return ARRANGEMENTS[..1].into() };
    let mut arrangements = ARRANGEMENTS.to_vec();
    // The lesson's own pegs come last, so that a seed changes them if it can.
    Dice::new(seed, PEG_STREAM + exercise as u64).shuffle(&mut arrangements[1..]);
    arrangements.rotate_left(1);
    arrangements
}

fn exposure(lesson: &Lesson) -> Exposure {
    let mut exposure = Exposure::default();
    for (request, scope) in
        lesson.views().filter_map(|(_, request)| Some((request, request.scope()?)))
    {
        let Ok(recording) = scope.record(|puzzle| puzzle) else { continue };
        let Ok((start, rows)) = scope.window.steps(&recording, "trace") else { continue };
        // A move list's limit counts moves, and there are about three steps to each.
        let steps = if matches!(request.command, ViewCommand::Moves(_)) {
            rows.saturating_mul(3)
        } else {
            rows
        };
        exposure.add(Folded::new(start, scope.depth), steps.min(3 * MAX_VIEW_ROWS as u128));
    }
    exposure
}
