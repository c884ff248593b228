//! Which puzzle a list was meant to solve: its discs, its start and its goal.

use itertools::Itertools;

use super::count::Claims;
use super::mistake::Mistake;
use super::read::Written;
use super::referee::{is_same, play, shortest};
use super::runs::Run;
use crate::hanoi::{MAX_DISCS, Peg, Tower};

/// A list that has this share of a solution's first moves is that solution, with slips.
const CLOSE_ENOUGH: f64 = 0.65;
const MOVES_COMPARED: usize = 1023;

/// What is known beforehand.
#[derive(Clone, Copy, Default)]
pub struct Known {
    pub discs: Option<u8>,
    pub from: Option<Peg>,
    pub to: Option<Peg>,
    /// Whether the pegs have a left and a right.
    pub is_ordered: bool,
}

/// Whether the moves are the first ones of some shortest solution.
pub fn is_flawless(run: &Run) -> bool {
    let towers = ways(Known::default()).into_iter().map(|(from, to)| Tower::new(63, from, to));
    towers.into_iter().any(|tower| {
        run.moves(tower.from)
            .zip(1..)
            .all(|(written, number)| is_same(written, shortest(tower, number)))
    })
}

/// The puzzle that the moves are the shortest solution of, whatever was asked for.
pub fn solved_by(run: &Run) -> Option<Tower> {
    let discs = (run.len() + 1).is_power_of_two().then(|| run.len().count_ones() as u8)?;
    let mut towers =
        ways(Known::default()).into_iter().map(|(from, to)| Tower::new(discs, from, to));
    towers.find(|&tower| discs > 0 && play(tower, run.moves(tower.from)).first_difference.is_none())
}

pub fn infer(run: &Run, claims: &Claims, known: Known) -> Tower {
    let (moves, ways) = (run.len(), ways(known));
    let by_count = claims.count.as_ref().and_then(|count| count.discs());
    // A count that is too small for a whole solution is a wrong count, not a wrong list.
    let by_count =
        by_count.filter(|&discs| moves >> discs.min(63) == 0 || !(moves + 1).is_power_of_two());
    // A title is weaker than a count: it may give a maximum, or an example.
    let is_usual_solution = || solved_by(run).is_some_and(|own| own.to == Peg::Right);
    let discs = known.discs.or(by_count).or(claims.discs.filter(|_| !is_usual_solution()));
    let solved =
        discs.and_then(|discs| solved_by(run).filter(|own| own.n > discs).zip(Some(discs)));
    if let Some((larger, n)) = solved.filter(|(own, _)| ways.contains(&(own.from, own.to))) {
        return Tower { n, ..larger };
    }
    let legal_sizes = Peg::ALL.map(|start| {
        ways.iter().any(|way| way.0 == start).then(|| discs_moved(run, start)).flatten()
    });
    let nearest = ((moves + 1) as f64).log2().round().max(1.0) as u8;
    let size = |from: Peg| discs.or(legal_sizes[from as usize]).unwrap_or(nearest);
    let towers = || ways.iter().map(|&(from, to)| Tower::new(size(from), from, to));
    let is_legal = |tower: &Tower| legal_sizes[tower.from as usize].is_some();

    let solves = |tower: &Tower| {
        is_legal(tower) && play(*tower, run.moves(tower.from)).end(*tower) == Some(tower.to)
    };
    if let Some(solved) = towers().find(solves) {
        return solved;
    }
    // The usual puzzle explains a wrong list before an unusual one does.
    let usual = if known.is_ordered { 2 } else { ways.len() };
    let sizes = discs.map_or(
        vec![nearest, moves.min(MAX_DISCS.into()) as u8, moves.max(1).ilog2() as u8 + 1],
        |discs| vec![discs],
    );
    let suspects =
        ways.iter().take(usual).cartesian_product(sizes.into_iter().unique().collect_vec());
    let mut suspects = suspects.map(|(&(from, to), discs)| Tower::new(discs, from, to));
    let is_flawless = is_flawless(run);
    if let Some(tower) = suspects.find(|&tower| {
        !is_flawless && Mistake::behind(tower, moves, || run.moves(tower.from)).is_some()
    }) {
        return tower;
    }
    // The start of a solution fits one size for each goal.
    let is_cut_off = discs.is_none() && is_flawless && !(moves + 1).is_power_of_two();
    let larger = towers().filter(|_| is_cut_off).map(|tower| Tower { n: tower.n + 1, ..tower });
    let agreement = |tower: &Tower| {
        let compared = run.moves(tower.from).take(MOVES_COMPARED).zip(1..);
        let agreeing = compared.filter(|&(written, number)| {
            is_same(Written { disc: 0, ..written }, shortest(*tower, number))
        });
        agreeing.count() as f64 / moves.clamp(1, MOVES_COMPARED as u64) as f64
    };
    let candidates = towers().interleave(larger).collect_vec();
    let is_close = |tower: &&Tower| agreement(tower) >= CLOSE_ENOUGH;
    let first_move = run.moves(ways[0].0).next();
    let starts_right = |tower: &&Tower| {
        first_move.is_some_and(|written| written.from == tower.from as u8) && is_legal(tower)
    };
    *(candidates.iter().find(is_close).or(candidates.iter().find(starts_right)))
        .unwrap_or(&candidates[0])
}

/// Each start and goal that is possible, the usual ones first.
fn ways(known: Known) -> Vec<(Peg, Peg)> {
    use Peg::{Left, Middle, Right};
    let all = [
        (Left, Right),
        (Left, Middle),
        (Right, Left),
        (Middle, Right),
        (Middle, Left),
        (Right, Middle),
    ];
    let is_possible = |&(from, to): &(Peg, Peg)| {
        known.from.is_none_or(|own| own == from) && known.to.is_none_or(|own| own == to)
    };
    all.into_iter().filter(is_possible).collect()
}

/// If all the moves are legal with some number of discs: the least such number.
fn discs_moved(run: &Run, start: Peg) -> Option<u8> {
    let mut pegs: [Vec<u8>; 3] = Default::default();
    let mut discs = 0;
    for Written { from, to, .. } in run.moves(start) {
        let fresh = || (from == start as u8 && discs < MAX_DISCS).then_some(discs + 1);
        let disc = pegs.get_mut(usize::from(from))?.pop().or_else(fresh)?;
        let onto = pegs
            .get_mut(usize::from(to))
            .filter(|onto| from != to && onto.last().is_none_or(|top| *top > disc))?;
        onto.push(disc);
        discs = discs.max(disc);
    }
    Some(discs)
}
