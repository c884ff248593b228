//! How much a reading shows that its text is about the Tower of Hanoi at all.

use itertools::Itertools;

use super::draft::Draft;
use super::lexicon;
use super::rules;
use super::tokens::Grain;
use super::wording::Slot;

/// A title and a count.
const MOST_OTHER_LINES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HanoiLikeness {
    /// Some lines merely could be moves, as `[1, 2, 3, 4, 5]` could.
    None,
    /// It is a list of moves if someone says that it is one, as `1 3` is.
    Thin,
    /// It is shaped like a list of moves.
    Fair,
    /// It has a solution's rhythm or length, or speaks of discs.
    Strong,
}

impl HanoiLikeness {
    /// `text` is the sample, and `grain` how it was cut.
    pub(super) fn of(draft: &Draft, text: &str, grain: Grain) -> Self {
        let (moves, wording) = (draft.moves(), &draft.wordings[0]);
        let is_directed = wording.direction().is_stated();
        let line = wording.between(None, None);
        if moves.len() < 3 && lexicon::counts_discs(line) {
            return Self::None;
        } else if lexicon::speaks_of_discs(line) {
            return Self::Strong;
        } else if moves.len() < 3 {
            return Self::of_a_short_list(draft, text, is_directed);
        }
        // Any long text has three lines that are alike but for two words.
        let (is_most_of_it, has_usual_pegs) =
            (draft.is_most_of(text, grain), draft.pegs().is_ordered);
        let is_all_read = wording.spare_slots() == 0;
        let is_terse = wording.fixed_words() == 0 && is_all_read;
        let is_worded_as_a_move = grain.keeps_words()
            && (has_usual_pegs && (is_directed || is_terse)
                || is_directed && lexicon::speaks_of_moving(line));
        let has_rhythm = rules::quality(&moves) > 0.5;
        let is_whole_solution = is_most_of_it && is_all_read && draft.is_complete();
        if has_rhythm && (moves.len() > 4 || is_worded_as_a_move || is_most_of_it)
            || is_whole_solution && moves.len() > 3
        {
            Self::Strong
        } else if is_worded_as_a_move
            || is_most_of_it && (is_directed || has_usual_pegs && is_all_read)
        {
            Self::Fair
        } else if is_most_of_it && (has_usual_pegs || is_whole_solution && is_terse) {
            Self::Thin
        } else {
            Self::None
        }
    }

    /// The rules say nothing of one or two moves, so their lines must have nothing else in them.
    fn of_a_short_list(draft: &Draft, text: &str, is_directed: bool) -> Self {
        let (moves, wording, pegs) = (draft.moves(), &draft.wordings[0], draft.pegs());
        if is_directed && lexicon::speaks_of_moving(wording.between(None, None)) {
            return Self::Fair;
        }
        let tokens = || wording.slots.iter().map(|(_, slot)| slot).zip(draft.first_move());
        let numbers = tokens()
            .filter(|(slot, token)| token.is_number && !matches!(slot, Slot::From | Slot::To));
        let numbers = numbers.map(|(_, token)| token.text).collect_vec();
        let are_step_and_disc = numbers.len() <= 2
            && numbers.iter().all(|number| ["0", "1"].contains(number))
            && (numbers.is_empty() || is_directed || pegs.number_of(moves[0].0) == 0);
        let words = tokens().filter(|(slot, _)| matches!(slot, Slot::Fixed(_)));
        // A word that comes twice is the pegs' noun.
        let words = words.map(|(_, token)| token.text).counts().into_iter();
        let is_stray = |(word, times): &(&str, usize)| {
            *times == 1
                && lexicon::role_of_preposition(word).is_none()
                && lexicon::role_of_postposition(word).is_none()
        };
        let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
        let has_letters = moves[0].0 == "A" && (is_directed || moves.len() == 2);
        let has_only_pegs = match &words.filter(is_stray).collect_vec()[..] {
            [] => true,
            words => {
                has_letters
                    && words.iter().all(|(word, _)| word.len() > 1)
                    && (words.len() == 1 || lines == moves.len())
            }
        };
        let stands_alone =
            lines <= moves.len() + MOST_OTHER_LINES || lexicon::speaks_of_the_puzzle(text);
        match are_step_and_disc && has_only_pegs && stands_alone {
            true if has_letters => Self::Fair,
            true => Self::Thin,
            false => Self::None,
        }
    }
}
