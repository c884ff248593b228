use crate::diagnose::{Kind, kinds};

kinds! {
    // What is wrong with a list of moves.
    EMPTY_PEG = "empty-peg",
    LARGER_ON_SMALLER = "larger-on-smaller",
    UNKNOWN_PEG = "unknown-peg",
    SAME_PEG = "same-peg",
    WRONG_DISC = "wrong-disc",
    UNFINISHED = "unfinished",
    NOT_SHORTEST = "not-shortest",
    WRONG_GOAL = "wrong-goal",
    WRONG_SIZE = "wrong-size",
    COUNT_WRONG = "count-wrong",
    COUNT_PRECISION = "count-precision",
    COUNT_OVERFLOW = "count-overflow",
    OUTPUT_FORMAT = "output-format",
    // The mistake in the recursion that printed it.
    ARGUMENT_ORDER = "argument-order",
    FIRST_CALL = "first-call",
    FROM_TO_REVERSED = "from-to-reversed",
    WRONG_MOVE = "wrong-move",
    MISSING_CALL = "missing-call",
    MISSING_MOVE = "missing-move",
    STEP_ORDER = "step-order",
    // The mistake in the loop that printed it.
    STACK_STATE = "stack-state",
    // Why it is unreadable.
    NOT_TEXT = "not-text",
    NO_MOVES = "no-moves",
    AMBIGUOUS = "ambiguous",
    UNREADABLE_LINE = "unreadable-line",
}

impl Kind {
    pub(super) fn is_about_the_count(self) -> bool {
        [Self::COUNT_WRONG, Self::COUNT_PRECISION, Self::COUNT_OVERFLOW].contains(&self)
    }

    /// Whether it is about a program's recursion, and not about one of its moves.
    pub(super) fn is_mistake(self) -> bool {
        [
            Self::ARGUMENT_ORDER,
            Self::FIRST_CALL,
            Self::FROM_TO_REVERSED,
            Self::WRONG_MOVE,
            Self::MISSING_CALL,
            Self::MISSING_MOVE,
            Self::STEP_ORDER,
        ]
        .contains(&self)
    }
}
