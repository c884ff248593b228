//! The calls of a trace, each with what it gave.

use itertools::Itertools;
use serde_json::Value;

use crate::desk::{Desk, json_lines, printed};

pub struct Trace(Vec<Value>);

/// Its rows, from the one that opens it to the end of the trace.
#[derive(Clone, Copy)]
pub struct TracedCall<'t>(&'t [Value]);

impl Trace {
    pub fn of(desk: &Desk, subject: &str) -> Self {
        let line = format!("trace {subject} --lines --limit 50000 --format jsonl");
        Self(json_lines(&desk.recursee(&line).run().stdout))
    }

    pub fn calls(&self) -> impl Iterator<Item = TracedCall<'_>> {
        calls_in(&self.0)
    }

    /// The one that a report's `culprit` names, if it begins at that step.
    pub fn find(&self, culprit: &Value) -> Option<TracedCall<'_>> {
        self.calls()
            .find(|call| call.0[0]["step"] == culprit["step"] && culprit["call"] == call.text())
    }
}

impl<'t> TracedCall<'t> {
    pub fn function(self) -> &'t str {
        text(&self.0[0]["function"])
    }

    /// As in `f(n=1, s='a')`.
    pub fn text(self) -> String {
        let arguments = self.0[0]["args"].as_object().into_iter().flatten();
        let mut arguments = arguments.map(|(name, value)| format!("{name}={}", text(value)));
        format!("{}({})", self.function(), arguments.join(", "))
    }

    pub fn callees(self) -> impl Iterator<Item = Self> {
        let depth = self.0[0]["depth"].as_u64().unwrap();
        calls_in(self.rows()).filter(move |call| call.0[0]["depth"] == depth + 1)
    }

    /// Its result or error, and its output.
    pub fn gave(self) -> [String; 2] {
        let (rows, fields) = (self.rows(), ["value", "yielded", "error"]);
        [fields.map(|field| text(&rows[rows.len() - 1][field])).concat(), printed(rows)]
    }

    /// By all the lines inside it.
    pub fn changes(self) -> String {
        self.rows().iter().filter_map(|row| row.get("changed")).join(" ")
    }

    fn rows(self) -> &'t [Value] {
        let ends_it = |row: &Value| {
            row["depth"] == self.0[0]["depth"] && ["return", "raise"].contains(&text(&row["event"]))
        };
        self.0.split_inclusive(ends_it).next().unwrap()
    }
}

fn calls_in(rows: &[Value]) -> impl Iterator<Item = TracedCall<'_>> {
    rows.iter().positions(|row| row["event"] == "call").map(|at| TracedCall(&rows[at..]))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
