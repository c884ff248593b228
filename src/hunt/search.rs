//! Which call to ask about next, and when the culprit is found.

use itertools::Itertools;

use super::questions::{Question, questions};
use super::reach::counts_below;
use super::reply::Answer;
use crate::recording::Recording;
use crate::tree::LiveCall;

pub struct Hunt<'r> {
    pub recording: &'r Recording,
    questions: Vec<Question<'r>>,
    outermost: Vec<usize>,
    /// In the order in which they were given, each with the place of its question.
    answers: Vec<(usize, Answer)>,
}

pub enum Next<'r> {
    Ask {
        place: usize,
        suspects: usize,
    },
    /// Nothing is left to ask. The suspect is the culprit, unless one of these calls of its is.
    Over {
        unsure: Vec<LiveCall<'r>>,
    },
}

impl<'r> Hunt<'r> {
    pub fn new(recording: &'r Recording) -> Self {
        Self::among(recording, LiveCall::outermost(&recording.tree))
    }

    /// Only these calls, and those inside them, are suspects.
    pub(super) fn among(
        recording: &'r Recording,
        calls: impl Iterator<Item = LiveCall<'r>>,
    ) -> Self {
        let (questions, places) = questions(recording);
        let outermost = calls.map(|live| places[&live.call.id]).unique().collect();
        Self { recording, questions, outermost, answers: Vec::new() }
    }

    pub fn distinct_calls(&self) -> usize {
        self.questions.len()
    }

    pub fn question(&self, place: usize) -> &Question<'r> {
        &self.questions[place]
    }

    pub fn answered(&self) -> usize {
        self.answers.len()
    }

    pub fn answer(&mut self, place: usize, answer: Answer) {
        self.answers.push((place, answer));
    }

    /// False if there is no answer to take back.
    pub fn undo(&mut self) -> bool {
        self.answers.pop().is_some()
    }

    /// The innermost call that is known to be wrong.
    pub fn suspect(&self) -> Option<LiveCall<'r>> {
        self.wrong_place().map(|place| self.questions[place].live)
    }

    pub fn next(&self) -> Next<'r> {
        let mut said = vec![None; self.questions.len()];
        self.answers.iter().for_each(|&(place, answer)| said[place] = Some(answer));
        let callees =
            self.wrong_place().map_or(&self.outermost, |place| &self.questions[place].callees);
        let is_passable = |place: usize| said[place] != Some(Answer::Right);
        let inside = self.reached(callees.iter().copied(), is_passable);
        // A call inside a right one is very likely right, wherever else it is made.
        let cleared = self.reached((0..said.len()).filter(|place| !is_passable(*place)), |_| true);
        let open = (0..said.len())
            .filter(|&place| inside[place] && !cleared[place] && said[place].is_none())
            .collect_vec();
        // But the culprit's own calls must be known to be right.
        let nearest =
            self.reached(callees.iter().copied(), |place| said[place] == Some(Answer::Unsure));
        let nearest = (0..said.len()).filter(|place| nearest[*place]);
        let unasked = nearest.clone().filter(|place| said[*place].is_none()).collect_vec();
        let place = match unasked.first() {
            Some(&first) => self.halving(&open, is_passable).unwrap_or(first),
            None => {
                let unsure = nearest.filter(|place| said[*place] == Some(Answer::Unsure));
                return Next::Over {
                    unsure: unsure.map(|place| self.questions[place].live).collect(),
                };
            }
        };
        let suspects = open.len().max(unasked.len()) + usize::from(self.suspect().is_some());
        Next::Ask { place, suspects }
    }

    /// The smallest call that splits the rest about as well as any: with it, the search takes no
    /// more questions at worst than exact halving would.
    fn halving(&self, open: &[usize], is_passable: impl Fn(usize) -> bool) -> Option<usize> {
        let outcomes = open.len() + 1;
        let fair = (outcomes.next_power_of_two() / 2).min(outcomes * 2 / 3);
        let counts = counts_below(&self.questions, open, is_passable);
        let rank = |(place, below): &(&usize, usize)| {
            let worst = (*below).max(outcomes - below);
            (worst.max(fair), *below, self.questions[**place].live.call.size().steps)
        };
        open.iter().zip(counts).min_by_key(rank).map(|(place, _)| *place)
    }

    /// By place: whether a question is one of `starts`, or is below one by way of passable ones.
    fn reached(
        &self,
        starts: impl Iterator<Item = usize>,
        is_passable: impl Fn(usize) -> bool,
    ) -> Vec<bool> {
        let mut is_reached = vec![false; self.questions.len()];
        starts.for_each(|place| is_reached[place] = true);
        for (place, question) in self.questions.iter().enumerate().rev() {
            if is_reached[place] && is_passable(place) {
                question.callees.iter().for_each(|&callee| is_reached[callee] = true);
            }
        }
        is_reached
    }

    fn wrong_place(&self) -> Option<usize> {
        self.answers.iter().rfind(|(_, answer)| *answer == Answer::Wrong).map(|(place, _)| *place)
    }
}
