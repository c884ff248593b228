//! How many of the open questions lie at or below each one.

use super::questions::Question;

/// For all the sets of bits together. In a larger run, only a sample of the questions is counted.
const MOST_WORDS: usize = 4 << 20;

/// `is_passable` says through which questions the others are reached.
pub fn counts_below(
    questions: &[Question],
    open: &[usize],
    is_passable: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let words = open.len().div_ceil(64).min(MOST_WORDS / questions.len().max(1)).max(1);
    let stride = open.len().div_ceil(64 * words).max(1);
    let mut sets = vec![0_u64; questions.len() * words];
    for (bit, place) in open.iter().step_by(stride).enumerate() {
        sets[place * words + bit / 64] |= 1 << (bit % 64);
    }
    for (place, question) in questions.iter().enumerate().filter(|(place, _)| is_passable(*place)) {
        let (earlier, own) = sets.split_at_mut(place * words);
        for callee in &question.callees {
            let below = &earlier[callee * words..][..words];
            own.iter_mut().zip(below).for_each(|(word, more)| *word |= more);
        }
    }
    let count = |place: &usize| {
        sets[place * words..][..words].iter().map(|word| word.count_ones() as usize).sum::<usize>()
    };
    open.iter().map(|place| (count(place) * stride).clamp(1, open.len())).collect()
}
