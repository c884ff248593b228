//! The few words that are worth knowing. They only break ties and tell direction: a list in words
//! that are not here is read by the puzzle's rules.

use super::peg_words::known_start;
use super::tokens::{self, Grain};
use crate::text::is_among;

/// Before the peg that a disc leaves, and before the one that it goes to.
const FROM: &str = "from off de del desde du depuis von vom da dal dalla van dari từ из с со от z ze \
    från fra من από src source origin 출발 시작";
const TO: &str = "to onto into on a al hacia hasta à au vers sur nach auf zu zum para pra alla naar \
    ke sang đến tới на в к do na till til إلى στο dst dest destination target 도착 목표";
const VIA: &str = "using via through with usando utilizando mit über avec через 借助 经 경유 보조";
/// The same, in languages that need no spaces, or that put the word after the peg.
const FROM_BEFORE: [&str; 4] = ["从", "從", "由", "จาก"];
const TO_BEFORE: [&str; 5] = ["到", "至", "向", "往", "ไป"];
const FROM_AFTER: [&str; 7] = ["에서", "부터", "から", "より", "dan", "den", "से"];
const TO_AFTER: [&str; 7] = ["로", "까지", "에", "へ", "に", "まで", "पर"];

const DISC: &str = "disk disc disks discs ring rings plate disco discos disque disques scheibe \
    scheiben диск cakram đĩa 원판 원반 디스크 円盤 盘 盘子 圆盘";
const MOVING: &str = "move moved moves moving step peg rod pole tower mover mueve mova bewege \
    déplacer sposta pindahkan переложить переместить";
const MOVING_UNSPACED: [&str; 5] = ["이동", "옮", "기둥", "移", "柱"];
const PUZZLE: [&str; 7] = ["hanoi", "hanói", "하노이", "汉诺", "河內塔", "ハノイ", "ханой"];
const COUNT: [&str; 19] = [
    "total",
    "moves",
    "count",
    "steps",
    "movements",
    "movimientos",
    "pasos",
    "movimentos",
    "züge",
    "coups",
    "ходов",
    "횟수",
    "총",
    "이동",
    "次",
    "步",
    "回",
    "手",
    "langkah",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    SourceFirst,
    GoalFirst,
    /// Nothing but spaces or plain punctuation is between the pegs.
    Unmarked,
    /// Words are between them, but none that we know.
    Unknown,
}

impl Direction {
    pub fn is_stated(self) -> bool {
        matches!(self, Self::SourceFirst | Self::GoalFirst)
    }
}

/// What a word says of the peg beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    From,
    To,
    Via,
}

/// For a word that stands before its peg.
pub fn role_of_preposition(word: &str) -> Option<Role> {
    // A capital A is a peg, not the Spanish word.
    let word = if word.len() > 1 { word.to_lowercase() } else { word.into() };
    let is = |list, unspaced: &[&str]| {
        is_among(list, &word) || unspaced.iter().any(|ending| word.ends_with(ending))
    };
    let roles = [
        (is(VIA, &[]), Role::Via),
        (is(FROM, &FROM_BEFORE), Role::From),
        (is(TO, &TO_BEFORE), Role::To),
    ];
    roles.into_iter().find(|(is_it, _)| *is_it).map(|(_, role)| role)
}

/// For a word that stands after its peg.
pub fn role_of_postposition(word: &str) -> Option<Role> {
    let roles = [(&FROM_AFTER, Role::From), (&TO_AFTER, Role::To)];
    roles.into_iter().find(|(words, _)| words.contains(&word)).map(|(_, role)| role)
}

/// By the text before the first peg, between the two, and after the second.
pub fn direction(before: &str, between: &str, after: &str) -> Direction {
    let leaves = |before, after| has(before, FROM, &FROM_BEFORE) || begins(after, &FROM_AFTER);
    let (points_left, points_right) =
        (between.contains(['<', '←', '⇐', '⟵', '⬅']), has_arrow(between));
    // A word after the first peg belongs to it, and says nothing of the second.
    let first_is_goal = !leaves(before, between) && leaves(between, after);
    let has_words = between.contains(char::is_alphabetic);
    if points_left != points_right {
        if points_left { Direction::GoalFirst } else { Direction::SourceFirst }
    } else if first_is_goal {
        Direction::GoalFirst
    } else if leaves(before, between) || has(between, TO, &TO_BEFORE) || begins(after, &TO_AFTER) {
        Direction::SourceFirst
    } else if has_words {
        Direction::Unknown
    } else {
        Direction::Unmarked
    }
}

pub fn has_arrow(text: &str) -> bool {
    text.contains(['>', '→', '⇒', '⟶', '➡', '➔', '➜', '▶', '»'])
}

/// Whether the peg that stands between these two texts is one that something goes to.
pub fn is_goal(before: &str, after: &str) -> bool {
    has_arrow(before) || has(before, TO, &TO_BEFORE) || begins(after, &TO_AFTER)
}

/// Whether the number between these two texts names a disc: `disk 2`, `2번 원판`.
pub fn names_a_disc(before: &str, after: &str) -> bool {
    let is_disc = |word: Option<&String>| word.is_some_and(|word| is_among(DISC, word));
    let after = after.trim_start_matches([']', ')', '>', '\'', '"']);
    let is_named = after.starts_with(['번', '号']) && !after.starts_with("번째");
    is_disc(words(before).iter().rfind(|word| !is_among("no number 번호", word)))
        && !after.starts_with(['개', '个', '枚'])
        || is_named && (is_disc(words(after).get(1)) || after.starts_with("号盘"))
}

/// `3 discs`, as in a title, and not `disc 3`.
pub fn counts_discs(text: &str) -> bool {
    let is_number = |word: &String| word.starts_with(|c: char| c.is_ascii_digit());
    let is_plural = |word: &String| {
        is_among(DISC, word) && word.ends_with('s') || word.starts_with(['개', '个'])
    };
    words(text).windows(2).any(|pair| is_number(&pair[0]) && is_plural(&pair[1]))
}

pub fn speaks_of_discs(text: &str) -> bool {
    words(text).iter().any(|word| is_among(DISC, word))
}

pub fn speaks_of_moving(text: &str) -> bool {
    has(text, MOVING, &MOVING_UNSPACED)
}

/// By its name or its discs, in prose or in a program's names.
pub fn speaks_of_the_puzzle(text: &str) -> bool {
    let lowercase = text.to_lowercase();
    PUZZLE.iter().chain(&["원판", "원반"]).any(|word| lowercase.contains(word))
        || has(text, "disk disks disc discs peg pegs tower towers", &[])
}

pub fn speaks_of_a_count(text: &str) -> bool {
    let text = text.to_lowercase();
    COUNT.iter().any(|word| text.contains(word))
}

/// Of something else that a program totals, and not of moves too.
pub fn speaks_of_another_measure(text: &str) -> bool {
    has(text, "call calls time ms seconds sec depth", &["호출", "시간", "깊이"])
        && !speaks_of_moving(text)
}

/// For the words around a number: `moved 7 times`, `moves: 7 in 2 s`, `7번 이동했습니다`.
pub fn counts_moves(before: &str, after: &str) -> bool {
    let says_times = has(before, "times", &[]) || after.trim_start().starts_with("times");
    let is_labelled = before.trim_end_matches([':', '=', ' ']).to_lowercase().ends_with("moves");
    let rest = after.strip_prefix(['번', '회']).unwrap_or_default().trim_start();
    // A bare `7번 이동` may name one move.
    let is_in_korean = rest.starts_with("이동") && speaks_of_moving(before)
        || ["이동했", "이동하였", "옮겼", "만에", "의 이동"]
            .iter()
            .any(|word| rest.starts_with(word));
    says_times && speaks_of_moving(before) || is_labelled || is_in_korean
}

/// Whether a word has two known ones inside it.
pub fn is_run_together(word: &str) -> bool {
    let parts = tokens::of(word, Grain::KnownWords);
    parts.iter().filter(|part| known_start(part.text).is_some()).count() > 1
}

fn words(text: &str) -> Vec<String> {
    let all = tokens::of(text, Grain::Words);
    all.iter().map(|token| token.text.to_lowercase()).collect()
}

fn has(text: &str, list: &str, unspaced: &[&str]) -> bool {
    words(text).iter().any(|word| is_among(list, word))
        || unspaced.iter().any(|word| text.contains(word))
}

/// A noun may come between the peg and the word: `A 기둥에서`, `1번 기둥으로`.
fn begins(text: &str, endings: &[&str]) -> bool {
    let is_it = |word: &String| {
        endings.iter().any(|ending| word == ending || ending.len() > 3 && word.starts_with(ending))
    };
    words(text).iter().take(3).any(is_it)
}
