use crate::recording::SourceFile;
use crate::syntax::Syntax;
use crate::text::{shortened, tr};

/// In characters.
const LONGEST_QUOTE: usize = 100;

/// Why a recursion cannot be written as a loop that behaves the same.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub line: usize,
    /// The cause, and what to change.
    pub reason: String,
}

pub type Attempt<T = ()> = Result<T, Refusal>;

impl Refusal {
    pub fn at(node: Syntax, reason: String) -> Self {
        Self { line: node.line(), reason }
    }

    /// The line of code, and then the reason.
    pub fn in_words(&self, source: &SourceFile) -> String {
        let code = source.line(self.line).unwrap_or_default().replace('\t', " ");
        let line = tr!(
            "finding-line",
            line = source.place(self.line),
            code = shortened(&code, LONGEST_QUOTE)
        );
        format!("  {line}\n{}", self.reason)
    }
}

pub fn refuse<T>(node: Syntax, reason: String) -> Attempt<T> {
    Err(Refusal::at(node, reason))
}
