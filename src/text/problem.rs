use std::fmt;

/// Why recursee cannot do the job, in the user's language: the cause, then the next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(pub String);

/// `problem!("id", limit = 120)` is a [`Problem`] with that message.
macro_rules! problem {
    ($($message:tt)*) => {
        $crate::text::Problem($crate::text::tr!($($message)*))
    };
}
pub(crate) use problem;

impl Problem {
    /// Adds "did you mean", where one of the known words is close to what was typed.
    pub fn suggesting<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match super::closest(typed, known) {
            Some(word) => self.and(super::tr!("did-you-mean", word = word)),
            None => self,
        }
    }

    /// Adds a line.
    pub fn and(self, line: impl fmt::Display) -> Self {
        Self(format!("{self}\n{line}"))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Problem {}
