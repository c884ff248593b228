use itertools::Itertools;

use super::Kind;
use crate::recording::{Place, Recording, SourceFile};
use crate::render::Gist;
use crate::text::{printable, shortened, tr};
use crate::tree::{Call, Cursor, Direction, Event, LiveCall};

/// In characters, for the line of code that a finding quotes.
const LONGEST_QUOTE: usize = 100;

pub struct Finding {
    pub kind: Kind,
    pub severity: Severity,
    /// What is wrong.
    pub statement: String,
    /// Where to look; never the solution.
    pub hint: String,
    pub line: Option<usize>,
    /// The same line as its author finds it, if it is the program's.
    pub place: Option<Place>,
    /// The code on that line, if it is the program's.
    pub code_line: Option<String>,
    pub step: Option<u128>,
    /// What a compiler or the program itself said, a line each.
    pub transcript: Vec<String>,
    pub proof: Vec<ProvingCall>,
}

pub struct ProvingCall {
    pub step: u128,
    pub receiver: Option<String>,
    pub call: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    Fault,
    Advice,
    /// About the file, not its run.
    Warning,
}

impl Finding {
    pub fn fault(kind: Kind, statement: String) -> Self {
        let (hint, line, place, code_line, step, transcript, proof) = Default::default();
        Self {
            kind,
            severity: Severity::Fault,
            statement,
            hint,
            line,
            place,
            code_line,
            step,
            transcript,
            proof,
        }
    }

    pub fn advice(kind: Kind, statement: String) -> Self {
        Self { severity: Severity::Advice, ..Self::fault(kind, statement) }
    }

    pub fn is_fault(&self) -> bool {
        self.severity == Severity::Fault
    }

    pub fn hinting(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: (line > 0).then_some(line), ..self }
    }

    /// Its step is that of the last of these calls.
    pub fn proved_by<'a, 'r: 'a>(
        self,
        recording: &Recording,
        calls: impl IntoIterator<Item = &'a LiveCall<'r>>,
    ) -> Self {
        let shown = |live: &LiveCall| ProvingCall {
            step: live.first_step(),
            receiver: recording.notation.receiver(live.call),
            call: recording.show_frame(live.call.frame()),
        };
        let proof: Vec<_> = calls.into_iter().map(shown).collect();
        Self { step: proof.last().map(|last| last.step), proof, ..self }
    }

    /// The statement and the hint as one text.
    pub fn message(&self) -> String {
        let parts = [&self.statement].into_iter().chain(&self.transcript).chain([&self.hint]);
        parts.filter(|part| !part.is_empty()).join(if self.transcript.is_empty() {
            " "
        } else {
            "\n"
        })
    }

    /// Its line is one of this source's.
    pub fn placed_in(self, source: &SourceFile) -> Self {
        Self { place: self.line.map(|line| source.cells().place(line)), ..self }
    }

    pub fn quoting(self, source: &SourceFile) -> Self {
        let code = self.line.and_then(|line| source.line(line));
        let code = code.map(|code| code.replace(['\t', '\u{a0}'], " "));
        let code_line = code.map(|code| shortened(&code, LONGEST_QUOTE).into());
        Self { code_line, ..self.placed_in(source) }
    }

    /// The line of code and the calls, indented, a line each.
    pub fn evidence(&self) -> String {
        let code = self.place.map(Place::in_words).zip(self.code_line.as_ref());
        let code = code.map(|(line, code)| tr!("finding-line", line = line, code = code));
        let calls = self.proof.iter().map(|ProvingCall { step, receiver, call }| {
            tr!("finding-step", step = step, call = receiver.iter().chain([call]).join("."))
        });
        code.into_iter()
            .chain(self.transcript.clone())
            .chain(calls)
            .map(|line| format!("  {}", printable(&line)))
            .join("\n")
    }

    pub fn gist(&self) -> Gist {
        let evidence = self.evidence();
        let cause = [&*self.statement].into_iter().chain(evidence.lines().take(2)).join("\n");
        Gist { cause, next_step: self.hint.clone() }
    }

    /// All of it, as plain lines.
    pub fn in_full(&self) -> String {
        let parts = [self.statement.clone(), self.evidence(), self.hint.clone()];
        parts.into_iter().filter(|part| !part.is_empty()).join("\n")
    }
}

/// The calls that pass the test, in the order in which they begin.
pub fn calls_where<'r>(
    recording: &'r Recording,
    passes: impl Fn(Call) -> bool,
) -> impl Iterator<Item = LiveCall<'r>> {
    let opens = move |cursor: &Cursor| matches!(cursor.event(), Event::Call(call) if passes(call));
    let (mut cursor, mut is_at_start) = (Cursor::at_step(&recording.tree, 1), true);
    std::iter::from_fn(move || {
        let cursor = cursor.as_mut()?;
        let is_here = std::mem::take(&mut is_at_start) && opens(cursor);
        (is_here || cursor.search(Direction::Forward, false, &opens))
            .then(|| cursor.stack().pop())?
    })
}
