//! A sample read as a move a line.

use itertools::Itertools;

use super::draft::{Draft, Unit};
use super::lexicon;
use super::pegs::{PegNames, UNKNOWN};
use super::reading::Layout;
use super::sample::{Found, MOST_LINES, Sample, choose};
use super::tokens::{self, Grain, shape};
use super::wording::{Slot, Wording};

/// This many of the lines that are no moves are tried as moves after all.
const MOST_SECOND_LOOKS: usize = 8;

impl Sample<'_> {
    pub(super) fn by_lines(&self, grain: Grain) -> Option<Found> {
        let (mut lines, mut start) = (Vec::new(), 0);
        for line in self.text.split(['\n', '\r']) {
            let mut all = tokens::of(line, grain);
            for token in &mut all {
                (token.start, token.end) = (token.start + start, token.end + start);
            }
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
        let is_cut_finely = !grain.keeps_words() && self.template.is_none();
        let is_chance = draft.found.len() < 3 && (units.len() > 15 || is_cut_finely)
            || is_cut_finely
                && (2 * draft.found.len() < units.len() || draft.wordings[0].spare_slots() > 2);
        let shapes = units.iter().enumerate().filter(|(at, _)| !draft.has(*at));
        let shapes = shapes.map(|(_, unit)| shape(unit)).counts();
        let is_chatter = |(_, times): &(u64, usize)| *times >= (draft.found.len() / 4).max(2);
        let chatter = shapes.into_iter().filter(is_chatter).map(|(shape, _)| shape).collect();
        (!is_chance).then(|| self.finish(draft, grain, Layout::Lines { chatter }))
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
            |wording: &Wording| draft.wordings.iter().all(|known| known.slots != wording.slots);
        let unread = units.iter().enumerate().filter(|(at, _)| !draft.has(*at));
        let reworded = unread.filter_map(|(_, unit)| self.naming_two_pegs(unit, &pegs));
        let others = others.into_iter().filter(is_new).chain(reworded.take(MOST_SECOND_LOOKS));
        // "Move 3 discs from A to C" must not stand in for a first move that is missing.
        prompted
            .chain(others.filter(|wording| !lexicon::counts_discs(wording.between(None, None))))
            .collect()
    }

    fn naming_two_pegs(&self, unit: Unit, pegs: &PegNames) -> Option<Wording> {
        let is_peg = |at: &usize| !unit[*at].is_number && pegs.number_of(unit[*at].text) != UNKNOWN;
        let (first, second) = (0..unit.len()).filter(is_peg).collect_tuple()?;
        let slot = |at: usize| match at {
            _ if at == first => Slot::From,
            _ if at == second => Slot::To,
            _ => Slot::Fixed(unit[at].text.into()),
        };
        Some(Wording::new(self.text, unit, (0..unit.len()).map(slot)).directed())
    }
}
