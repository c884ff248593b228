use crate::exercise::question::{Choice, Forecast, Hidden, Hide, Quantity, Wording};
use crate::request::ViewRequest;

/// What an exercise has the student do.
pub enum Task {
    Blanks {
        hide: Hide,
        hidden: Hidden,
    },
    Predict {
        forecast: Forecast,
        step: Option<String>,
    },
    Variables {
        step: Option<String>,
    },
    Saved,
    DrawPegs {
        moments: String,
    },
    DrawTree,
    DrawScene {
        step: Option<String>,
    },
    Solve,
    Spot,
    Order,
    Fill {
        hide: Hide,
        wanted: Vec<Wording>,
    },
    Write {
        tests: Vec<ViewRequest>,
    },
    Table {
        quantity: Quantity,
        hide: Hide,
    },
    Culprit,
    Choose {
        choices: Vec<Choice>,
        why: String,
    },
    ChooseComputed(Quantity),
    /// `tree` has the calls of one to draw, each with its indentation.
    Open {
        answer: String,
        /// Code that is part of the model answer.
        solution: String,
        lines: usize,
        tree: Vec<(usize, String)>,
    },
}

impl Task {
    /// The command that its `of` may leave out. `None` for a task that is about nothing computed.
    pub(super) fn command(&self) -> Option<&'static str> {
        match self {
            Self::Choose { .. } | Self::Open { .. } => None,
            Self::Blanks { .. } => Some(""),
            Self::Order | Self::Fill { .. } => Some("examples "),
            _ => Some("trace "),
        }
    }
}
