//! Why a case has no answer.

use std::time::Duration;

use crate::diagnose::{Finding, Kind};
use crate::text::tr;

pub enum NoAnswer {
    /// It is the same for every case.
    DoesNotCompile(Box<Finding>),
    /// In the program's own words, a line each.
    Crashed(Vec<String>),
    /// By the system, for this reason.
    Killed(String),
    TooSlow,
    TooMuchOutput,
    TooMuchMemory,
}

impl NoAnswer {
    pub fn is_a_limit(&self) -> bool {
        matches!(self, Self::TooSlow | Self::TooMuchOutput | Self::TooMuchMemory)
    }

    /// `who` is the case, in words.
    pub fn into_finding(self, who: &str, timeout: Duration) -> Finding {
        let stopped = |kind: Kind| {
            let statement =
                tr!(&format!("marking-{}", kind.code), who = who, seconds = timeout.as_secs_f64());
            Finding::fault(kind, statement).hinting(tr!(&format!("marking-{}-hint", kind.code)))
        };
        match self {
            Self::DoesNotCompile(finding) => *finding,
            Self::Crashed(transcript) => Finding {
                transcript,
                ..Finding::fault(Kind::CRASHED, tr!("marking-crashed", who = who))
            },
            Self::Killed(reason) => {
                Finding::fault(Kind::CRASHED, tr!("marking-killed", who = who, reason = reason))
                    .hinting(tr!("marking-killed-hint"))
            }
            Self::TooSlow => stopped(Kind::TOO_SLOW),
            Self::TooMuchOutput => stopped(Kind::TOO_MUCH_OUTPUT),
            Self::TooMuchMemory => stopped(Kind::TOO_MUCH_MEMORY),
        }
    }
}
