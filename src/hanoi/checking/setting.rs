//! Which puzzle a list was meant to solve: its discs, its start and its goal.

use itertools::Itertools;

use super::count::Claims;
use super::mistake::Mistake;
use super::read::Written;
use super::referee::{is_same, play, shortest};
use super::runs::MoveRun;
use crate::hanoi::{MAX_DISCS, Peg, Tower};

/// A list that has this share of a solution's first moves is that solution, with slips.
const CLOSE_ENOUGH: f64 = 0.65;
const MOVES_COMPARED: usize = 1023;
const ALL_WAYS: [(Peg, Peg); 6] = {
    use Peg::{Left, Middle, Right};
    [(Left, Right), (Left, Middle), (Right, Left), (Middle, Right), (Middle, Left), (Right, Middle)]
};

/// What is known beforehand.
#[derive(Clone, Copy)]
pub struct GivenSetting {
    pub discs: Option<u8>,
    pub from: Option<Peg>,
    pub to: Option<Peg>,
    /// Whether the pegs have a left and a right.
    pub is_ordered: bool,
}

/// Whether the moves are the first ones of some shortest solution.
pub fn is_flawless(run: &MoveRun) -> bool {
    let mut towers = ALL_WAYS.into_iter().map(|(from, to)| Tower::new(63, from, to));
    towers.any(|tower| {
        run.moves(tower.from)
            .zip(1..)
            .all(|(written, number)| is_same(written, shortest(tower, number)))
    })
}

/// The puzzle that the moves are the shortest solution of, whatever was asked for.
pub fn solved_by(run: &MoveRun) -> Option<Tower> {
    let discs = (run.len() + 1).is_power_of_two().then(|| run.len().count_ones() as u8)?;
    let mut towers = ALL_WAYS.into_iter().map(|(from, to)| Tower::new(discs, from, to));
    towers.find(|&tower| discs > 0 && play(tower, run.moves(tower.from)).first_difference.is_none())
}

pub fn infer(run: &MoveRun, claims: &Claims, known: GivenSetting) -> Tower {
    let (ways, stated) = (ways(known), stated_discs(run, claims, known));
    if let Some(n) = stated
        && let Some(other) = solved_by(run)
        && (other.n > n
            || known.discs.is_some() && other.n > 1 && (other.from, other.to) == ways[0])
        && ways.contains(&(other.from, other.to))
    {
        return Tower { n, ..other };
    }
    let legal_sizes = Peg::ALL.map(|start| {
        ways.iter().any(|way| way.0 == start).then(|| discs_moved(run, start)).flatten()
    });
    let size = |from: Peg| stated.or(legal_sizes[from as usize]).unwrap_or(nearest_size(run));
    let towers = ways.iter().map(|&(from, to)| Tower::new(size(from), from, to)).collect_vec();
    let is_legal = |tower: &Tower| legal_sizes[tower.from as usize].is_some();
    let solves = |tower: &Tower| {
        is_legal(tower) && play(*tower, run.moves(tower.from)).end(*tower) == Some(tower.to)
    };
    if let Some(solved) = towers.iter().copied().find(solves) {
        return solved;
    }
    let is_flawless = is_flawless(run);
    // The usual puzzle explains a wrong list before an unusual one does.
    let usual = &ways[..if known.is_ordered { ways.len().min(2) } else { ways.len() }];
    let mistaken = (!is_flawless).then(|| explained_by_a_mistake(run, usual, stated)).flatten();
    // The start of a solution fits one size for each goal.
    let is_cut_off = stated.is_none() && is_flawless && !(run.len() + 1).is_power_of_two();
    let larger =
        towers.iter().filter(|_| is_cut_off).map(|&tower| Tower { n: tower.n + 1, ..tower });
    let candidates = towers.iter().copied().interleave(larger).collect_vec();
    mistaken.unwrap_or_else(|| closest(run, &candidates, is_legal))
}

/// By the user, by the list's count or by its title.
fn stated_discs(run: &MoveRun, claims: &Claims, known: GivenSetting) -> Option<u8> {
    let (moves, by_count) = (run.len(), claims.count.as_ref().and_then(|count| count.discs()));
    // A count that is too small for a whole solution is a wrong count, not a wrong list.
    let by_count =
        by_count.filter(|&discs| moves >> discs.min(63) == 0 || !(moves + 1).is_power_of_two());
    // A title is weaker than a count: it may give a maximum, or an example.
    let is_usual_solution = || solved_by(run).is_some_and(|solved| solved.to == Peg::Right);
    known.discs.or(by_count).or(claims.discs.filter(|_| !is_usual_solution()))
}

/// The number of discs whose solution is about as long as the run.
fn nearest_size(run: &MoveRun) -> u8 {
    ((run.len() + 1) as f64).log2().round().max(1.0) as u8
}

/// The puzzle for which a known wrong solver prints exactly these moves.
fn explained_by_a_mistake(run: &MoveRun, ways: &[(Peg, Peg)], stated: Option<u8>) -> Option<Tower> {
    let moves = run.len();
    // With a call or a move left out, a solver prints n or 2ⁿ⁻¹ moves.
    let guessed =
        [nearest_size(run), moves.min(MAX_DISCS.into()) as u8, moves.max(1).ilog2() as u8 + 1];
    let sizes = stated.map_or(guessed.into_iter().unique().collect(), |discs| vec![discs]);
    let mut suspects =
        ways.iter().cartesian_product(sizes).map(|(&(from, to), n)| Tower::new(n, from, to));
    suspects.find(|&tower| Mistake::behind(tower, moves, || run.moves(tower.from)).is_some())
}

/// The candidate whose solution is most like the run, else one that it starts like.
fn closest(run: &MoveRun, candidates: &[Tower], is_legal: impl Fn(&Tower) -> bool) -> Tower {
    let agreement = |tower: &Tower| {
        let compared = run.moves(tower.from).take(MOVES_COMPARED).zip(1..);
        let agreeing = compared.filter(|&(written, number)| {
            is_same(Written { disc: 0, ..written }, shortest(*tower, number))
        });
        agreeing.count() as f64 / run.len().clamp(1, MOVES_COMPARED as u64) as f64
    };
    let is_close = |tower: &&Tower| agreement(tower) >= CLOSE_ENOUGH;
    let first_move = run.moves(candidates[0].from).next();
    let starts_right = |tower: &&Tower| {
        first_move.is_some_and(|written| written.from == tower.from as u8) && is_legal(tower)
    };
    *(candidates.iter().find(is_close).or(candidates.iter().find(starts_right)))
        .unwrap_or(&candidates[0])
}

/// Each start and goal that is possible, the usual ones first.
fn ways(known: GivenSetting) -> Vec<(Peg, Peg)> {
    let is_possible = |&(from, to): &(Peg, Peg)| {
        known.from.is_none_or(|peg| peg == from) && known.to.is_none_or(|peg| peg == to)
    };
    ALL_WAYS.into_iter().filter(is_possible).collect()
}

/// If all the moves are legal with some number of discs: the least such number.
fn discs_moved(run: &MoveRun, start: Peg) -> Option<u8> {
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
