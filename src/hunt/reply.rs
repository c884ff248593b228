//! What a learner may type in reply to a question.

use crate::text::as_latin_keys;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Right,
    Wrong,
    Unsure,
}

#[derive(Clone, Copy)]
pub enum Reply {
    Answer(Answer),
    Undo,
    Quit,
}

impl Reply {
    pub fn parse(typed: &str) -> Option<Self> {
        let meaning = |word: &str| match word {
            "y" | "yes" | "right" | "네" | "예" | "응" | "맞음" | "맞아요" => {
                Some(Self::Answer(Answer::Right))
            }
            "n" | "no" | "wrong" | "아니요" | "아니오" | "아니" | "틀림" | "틀려요" => {
                Some(Self::Answer(Answer::Wrong))
            }
            "?" | "？" | "don't know" | "dont know" | "idk" | "모름" | "몰라" | "몰라요" => {
                Some(Self::Answer(Answer::Unsure))
            }
            "u" | "undo" | "취소" => Some(Self::Undo),
            "q" | "quit" | "exit" | "종료" => Some(Self::Quit),
            _ => None,
        };
        let word = typed.trim().trim_end_matches('.').to_lowercase();
        meaning(&word).or_else(|| meaning(&as_latin_keys(&word)))
    }
}
