//! Works out from a sample how a list is to be read.
//!
//! The words and the puzzle's rules decide which lines and fields are moves and pegs. Which peg is
//! the start is for the words alone: choosing that by the rules would repair a reversed answer.

use std::hash::BuildHasher;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::columns::Table;
use super::draft::{Draft, Unit, direction};
use super::lexicon::Direction;
use super::pegs::{PegNames, UNKNOWN};
use super::tokens::{self, Grain, Token};
use super::wording::{Slot, Wording};
use super::{Layout, Reading, Unread, rules};
use crate::tree::Symbols;

const GRAINS: [Grain; 3] = [Grain::Words, Grain::Letters, Grain::Characters];
const MOST_LINES: usize = 2000;
const MOST_SHAPES: usize = 12;
/// In tokens: of a line that may be one move, of a move in a list without lines, of what may come
/// before its first move, and of the part of it that is studied.
const LONGEST_LINE: usize = 80;
const LONGEST_MOVE: usize = 16;
const LONGEST_LEAD: usize = 24;
const LONGEST_STREAM: usize = 600;

pub struct Sample<'s> {
    pub text: &'s str,
    pub is_whole: bool,
    pub template: Option<&'s str>,
    pub pegs: Option<&'s Symbols>,
}

/// A reading, and how good it is.
struct Found {
    reading: Result<Reading, Unread>,
    rank: f64,
    quality: f64,
    moves: usize,
    spare: usize,
}

impl Sample<'_> {
    pub fn reading(&self) -> Result<Reading, Unread> {
        match (self.best(), self.template) {
            (Some(found), _) => found.reading,
            (None, None) => Err(Unread::NoMoves),
            // Its fields may stand for more than a word each. Then it still settles the direction.
            (None, Some(template)) => {
                let wanted = Wording::of_template(template, Grain::Words);
                let is_goal_first =
                    |own: &Wording| own.position(&Slot::To) < own.position(&Slot::From);
                let mut reading = match (Self { template: None, ..*self }).reading() {
                    Err(Unread::Ambiguous(reading)) => *reading,
                    other => other?,
                };
                if is_goal_first(&wanted) != is_goal_first(&reading.wordings[0]) {
                    reading.wordings =
                        reading.wordings.into_iter().map(Wording::reversed).collect();
                }
                let sample = reading.wordings[0].template();
                let is_there = |(_, slot): &(u32, Slot)| !matches!(slot, Slot::Fixed(word) if !sample.contains(word));
                if wanted.slots.iter().all(is_there) { Ok(reading) } else { Err(Unread::NoMoves) }
            }
        }
    }

    /// Lines of words come first. Any other way of cutting the text must do clearly better.
    fn best(&self) -> Option<Found> {
        let mut best: Option<Found> = None;
        let lines = self.text.lines().filter(|line| !line.trim().is_empty());
        let lines = lines.take(MOST_LINES).count();
        // A line with several unexplained fields may really hold several moves.
        let is_settled = |found: &Found| {
            found.moves > 2 && found.spare < 2 && (found.quality > 0.5 || 2 * found.moves > lines)
        };
        let beats = |new: &Found, old: &Found| {
            new.moves > 2 && new.rank > 1.8 * old.rank && (new.quality > 0.5 || old.moves < 3)
        };
        let attempts = [Self::by_lines, Self::as_a_stream].into_iter().cartesian_product(GRAINS);
        for (attempt, grain) in attempts {
            if best.as_ref().is_some_and(is_settled) {
                break;
            }
            let new = attempt(self, grain);
            best = new.filter(|new| best.as_ref().is_none_or(|old| beats(new, old))).or(best);
        }
        best
    }

    fn by_lines(&self, grain: Grain) -> Option<Found> {
        let (mut lines, mut start) = (Vec::new(), 0);
        for line in self.text.split(['\n', '\r']) {
            let mut all = Vec::new();
            tokens::split(line, grain, &mut all);
            all.iter_mut().for_each(|token| token.start += start);
            start += line.len() + 1;
            if !all.is_empty() && lines.len() < MOST_LINES {
                lines.push(all);
            }
        }
        let units = lines.iter().map(Vec::as_slice).collect_vec();
        let is_whole = self.is_whole && lines.len() < MOST_LINES;
        let wordings = self.wordings(&units, grain);
        let mut draft = choose(&wordings, &units, is_whole)?;
        for extra in self.extra_wordings(&draft, &units, wordings) {
            let with = draft.with(extra);
            if with.soundness() > draft.soundness() {
                draft = with;
            }
        }
        // One line of a long text that happens to name two pegs is no list.
        let is_cut_finely = grain != Grain::Words && self.template.is_none();
        let is_chance = draft.found.len() < 3 && (units.len() > 15 || is_cut_finely);
        let shapes = units
            .iter()
            .enumerate()
            .filter(|(at, _)| draft.found.binary_search_by_key(at, |found| found.0).is_err());
        let shapes = shapes.map(|(_, unit)| shape(unit)).counts();
        let is_chatter = |(_, times): &(u64, usize)| *times >= (draft.found.len() / 4).max(2);
        let chatter = shapes.into_iter().filter(is_chatter).map(|(shape, _)| shape).collect();
        (!is_chance).then(|| self.finish(draft, grain, Layout::Lines { chatter }))
    }

    /// Several moves on a line: the tokens must repeat with some period, after some lead.
    fn as_a_stream(&self, grain: Grain) -> Option<Found> {
        let mut all = Vec::new();
        let end = self.text.floor_char_boundary(20 * LONGEST_STREAM);
        tokens::split(&self.text[..end], grain, &mut all);
        let is_whole = self.is_whole && end == self.text.len() && all.len() <= LONGEST_STREAM;
        all.truncate(LONGEST_STREAM);
        let longest = if grain == Grain::Words { LONGEST_MOVE } else { 3 * LONGEST_MOVE };
        let attempt = |period: usize, lead: usize| {
            let units = all.get(lead..)?.chunks_exact(period).collect_vec();
            let lines =
                |unit: Unit| self.text[unit[0].start..unit[period - 1].start].matches('\n').count();
            let is_regular =
                |unit: &Unit| (shape(unit), lines(unit)) == (shape(units[0]), lines(units[0]));
            let regular = units.iter().copied().take_while(is_regular).count();
            let rest = all.len() - lead - regular * period;
            // A lead that ends in a move like the others would only drop that move.
            let skips_a_move =
                regular > 0 && lead >= period && is_regular(&&all[lead - period..lead]);
            if skips_a_move || regular < 3 || rest > LONGEST_LEAD && 2 * regular < units.len() {
                return None;
            }
            let units = &units[..regular];
            let draft = choose(&self.wordings(units, grain), units, is_whole)?;
            let is_list = draft.found.first()?.0 == 0 && 10 * draft.found.len() >= 9 * regular;
            let (pegs, after) = (draft.pegs(), &all[lead + regular * period..]);
            let left_over = all[..lead].iter().chain(after.iter().filter(|_| is_whole));
            let is_out_of_step =
                left_over.filter(|token| pegs.number_of(token.text) != UNKNOWN).count() > 1;
            let found = self.finish(draft, grain, Layout::Stream { lead });
            // Where a move begins shows in what is left over at the two ends.
            let left_over = 0.003 * lead as f64 + 0.002 * rest.min(LONGEST_LEAD) as f64;
            let rank = found.rank * (1.0 - left_over) * if is_out_of_step { 0.1 } else { 1.0 };
            (is_list && (found.quality > 0.5 || grain == Grain::Words))
                .then_some(Found { rank, ..found })
        };
        let mut best: Option<(usize, Found)> = None;
        for period in 2..=longest {
            let is_known = |(shorter, found): &(usize, Found)| {
                period.is_multiple_of(*shorter) && found.quality > 0.5
            };
            if best.as_ref().is_some_and(is_known) {
                continue;
            }
            for lead in 0..=LONGEST_LEAD {
                let new = attempt(period, lead).map(|found| (period, found));
                best = new
                    .filter(|new| best.as_ref().is_none_or(|old| new.1.rank > old.1.rank))
                    .or(best);
            }
        }
        best.map(|(_, found)| found)
    }

    /// Those of the most common shapes first, each read in the direction that its words give.
    fn wordings(&self, units: &[Unit], grain: Grain) -> Vec<Wording> {
        if let Some(template) = self.template {
            return vec![Wording::of_template(template, grain)];
        }
        let given = self.pegs.map(|names| PegNames::given(names, grain));
        let mut shapes = IndexMap::<_, Vec<Unit>>::new();
        for unit in units.iter().filter(|unit| (2..=LONGEST_LINE).contains(&unit.len())) {
            shapes.entry(shape(unit)).or_default().push(unit);
        }
        let tables = shapes.into_values().sorted_by_key(|rows| std::cmp::Reverse(rows.len()));
        let tables = tables.take(MOST_SHAPES).map(|rows| Table {
            text: self.text,
            rows,
            given: given.as_ref(),
        });
        let directed = |wording: Wording| match direction(&wording) {
            Direction::GoalFirst => wording.reversed(),
            _ => wording,
        };
        tables.flat_map(|table| table.wordings()).take(MOST_SHAPES).map(directed).collect()
    }

    /// For the few lines that may be moves too: one with a prompt in front, or one in other words.
    fn extra_wordings(&self, draft: &Draft, units: &[Unit], others: Vec<Wording>) -> Vec<Wording> {
        let pegs = draft.pegs();
        let after_a_prompt = |unit: &Unit| {
            let lead_of =
                |wording: &Wording| unit.len().checked_sub(wording.len()).filter(|&lead| lead > 0);
            let (lead, wording) = draft.wordings.iter().find_map(|wording| {
                let lead = lead_of(wording)?;
                let (written, _) = wording.read(&unit[lead..], &pegs)?;
                (written.to != UNKNOWN && written.from != UNKNOWN).then_some((lead, wording))
            })?;
            let prompt = unit[..lead].iter().map(|token| match token.is_number {
                true => Slot::Spare,
                false => Slot::Fixed(token.text.into()),
            });
            Some(Wording::new(
                self.text,
                unit,
                prompt.chain(wording.slots.iter().map(|(_, slot)| slot.clone())),
            ))
        };
        let first = draft.found.first().map_or(0, |found| found.0);
        let prompted = units[first.saturating_sub(1)..first].iter().filter_map(after_a_prompt);
        let is_new =
            |wording: &Wording| draft.wordings.iter().all(|own| own.slots != wording.slots);
        prompted.chain(others.into_iter().filter(is_new)).collect()
    }

    fn finish(&self, mut draft: Draft, grain: Grain, layout: Layout) -> Found {
        draft.name_the_spare_columns();
        let (moves, rank) =
            (draft.moves(), draft.rank() * if draft.holds_two_moves() { 0.1 } else { 1.0 });
        let reversed = moves.iter().map(|&(from, to)| (to, from)).collect_vec();
        let is_ambiguous = self.template.is_none()
            && direction(&draft.wordings[0]) == Direction::Unknown
            && rules::quality(&moves) > 0.2
            && rules::continuity(&reversed) > rules::continuity(&moves).max(0.6);
        let pegs = match self.pegs {
            Some(names) => PegNames::given(names, grain),
            None => draft.pegs().with_prefix(&shared_prefix(&draft.wordings[0])),
        };
        let spare = draft.wordings[0].spare_slots();
        let reading = Reading { wordings: draft.wordings, pegs, grain, layout };
        let reading =
            if is_ambiguous { Err(Unread::Ambiguous(reading.into())) } else { Ok(reading) };
        Found { reading, rank, quality: rules::quality(&moves), moves: moves.len(), spare }
    }
}

/// One wording, or two that take turns.
fn choose<'a, 't>(
    wordings: &[Wording],
    units: &'a [Unit<'a, 't>],
    is_whole: bool,
) -> Option<Draft<'a, 't>> {
    let singles = wordings.iter().map(|wording| Draft::new(vec![wording.clone()], units, is_whole));
    let singles = singles.filter(|draft| !draft.found.is_empty()).collect_vec();
    let mut drafts = Vec::new();
    let mut is_half = vec![false; singles.len()];
    for ((i, one), (j, other)) in singles.iter().enumerate().tuple_combinations() {
        let both = (one.found.len().abs_diff(other.found.len()) <= 1)
            .then(|| one.with(other.wordings[0].clone()));
        if let Some(both) = both.filter(Draft::takes_turns) {
            (is_half[i], is_half[j]) = (true, true);
            drafts.push(both);
        }
    }
    drafts.extend(
        singles.into_iter().zip(is_half).filter(|(_, is_half)| !is_half).map(|(draft, _)| draft),
    );
    let ranked = drafts.into_iter().map(|draft| (draft.rank(), draft));
    ranked.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, draft)| draft)
}

/// Equal for lines with numbers, words and punctuation in the same places.
pub fn shape(unit: &[Token]) -> u64 {
    let gap = |index: usize, token: &Token| if index == 0 { 0 } else { token.gap };
    let each = unit.iter().enumerate().map(|(index, token)| (gap(index, token), token.is_number));
    each.fold(0, |digest: u64, token| FxBuildHasher.hash_one((digest, token, 1)))
}

/// The `T` of `T1 -> T3`.
fn shared_prefix(wording: &Wording) -> String {
    let prefix = |slot: &Slot| {
        let column = wording.position(slot)?;
        let (_, Slot::Fixed(word)) = &wording.slots[column.checked_sub(1)?] else { return None };
        wording.between(Some(column - 1), Some(column)).is_empty().then_some(word)
    };
    prefix(&Slot::From).filter(|word| Some(*word) == prefix(&Slot::To)).cloned().unwrap_or_default()
}
