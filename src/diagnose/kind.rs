use crate::text::tr;

/// What a finding is about. Each part declares its own with [`kinds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// The same in every language, and in every release.
    pub code: &'static str,
}

macro_rules! kinds {
    ($($name:ident = $code:literal,)*) => {
        impl Kind {
            $(pub const $name: Self = Self { code: $code };)*
        }

        #[test]
        fn every_kind_has_a_short_name_and_is_in_the_manual() {
            $(Kind::$name.assert_documented();)*
        }
    };
}
pub(crate) use kinds;

kinds! {
    // What a recording shows.
    NO_BASE_CASE = "no-base-case",
    BASE_CASE_MISSED = "base-case-missed",
    BASE_CASE_FALLS_THROUGH = "base-case-falls-through",
    NOT_SHRINKING = "not-shrinking",
    TOO_DEEP = "too-deep",
    RESULT_DROPPED = "result-dropped",
    SHARED_LIST = "shared-list",
    SHARED_DEFAULT = "shared-default",
    SHARED_ROWS = "shared-rows",
    FRACTION = "fraction",
    REPEATED_WORK = "repeated-work",
    MISSING_RETURN = "missing-return",
    // What checking finds.
    WRONG_RESULT = "wrong-result",
    WRONG_OUTPUT = "wrong-output",
    NOT_RECURSIVE = "not-recursive",
    CANNOT_CHECK = "cannot-check",
    // How a run ended.
    CRASHED = "crashed",
    OUT_OF_BOUNDS = "out-of-bounds",
    DOES_NOT_COMPILE = "does-not-compile",
    TOO_SLOW = "too-slow",
    TOO_MUCH_OUTPUT = "too-much-output",
    TOO_MUCH_MEMORY = "too-much-memory",
    PASTED_SPACES = "pasted-spaces",
    INTERRUPTED = "interrupted",
    BAD_GUESS = "bad-guess",
    NEEDS_JUPYTER = "needs-jupyter",
}

impl Kind {
    /// Of the kinds of advice: those that may well be why an answer is wrong.
    pub fn is_a_likely_cause(self) -> bool {
        [Self::SHARED_ROWS, Self::SHARED_DEFAULT, Self::MISSING_RETURN, Self::FRACTION]
            .contains(&self)
    }

    /// A few words, for a class's table.
    pub fn short_name(self) -> String {
        tr!(&format!("short-{}", self.code))
    }

    #[cfg(test)]
    pub fn assert_documented(self) {
        let Self { code } = self;
        let manual = concat!(
            include_str!("../../docs/checking.md"),
            include_str!("../../docs/wrong-answers.md"),
            include_str!("../../docs/own-programs.md")
        );
        assert!(crate::text::has_message(&format!("short-{code}")), "{code}");
        assert!(manual.contains(&format!("`{code}`")), "{code}");
    }
}
