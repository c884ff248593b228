//! The report on one program.

use std::io;

use itertools::Itertools;

use super::cases::Case;
use crate::check::Verdict;
use crate::diagnose::{Finding, Kind};
use crate::render::{Block, Column, Field, Gist, Page, Record, Row};
use crate::text::{Problem, tr};
use crate::view::call_lines::CallLines;
use crate::view::findings::write_findings;
use crate::view::records;
use crate::view::verdicts::Judged;

#[derive(Default)]
pub struct Report {
    pub name: String,
    pub cases: usize,
    /// `None` if there is no verdict.
    pub passed: Option<usize>,
    /// The smallest.
    pub failing_case: Option<Case>,
    /// The line of its output, if that is what is wrong.
    pub first_difference: Option<usize>,
    /// The first is about the failing case, if there is one.
    pub findings: Vec<Finding>,
    /// Whether that case was not seen to fail a second time.
    pub is_in_doubt: bool,
    pub explanation: Explanation,
    pub notes: Vec<String>,
    pub caveats: Vec<String>,
}

/// What the failing case's trace shows.
#[derive(Default)]
pub struct Explanation {
    pub culprit: Option<NamedCulprit>,
    /// What comes before the lines of a call, and what comes after.
    pub lead: String,
    pub lines: Option<CallLines>,
    pub hint: String,
    /// With their commands.
    pub next_steps: String,
}

pub struct NamedCulprit {
    pub step: u128,
    pub call: String,
    pub got: Option<String>,
    pub expected: Option<String>,
}

impl Report {
    pub fn without_verdict(why: Problem) -> Self {
        Self { findings: vec![Finding::fault(Kind::CANNOT_CHECK, why.0)], ..Self::default() }
    }

    /// Beside that, what its trace seemed to show would only mislead.
    pub fn blame_the_order_of(&mut self, [first, second]: [usize; 2]) {
        let lead = tr!("marking-swapped", first = first, second = second);
        self.explanation = Explanation { lead, ..Explanation::default() };
        self.findings.truncate(1);
        for finding in &mut self.findings {
            *finding = Finding::fault(finding.kind, std::mem::take(&mut finding.statement))
                .hinting(tr!("marking-swapped-hint"));
        }
        (self.caveats, self.notes) = (vec![tr!("caveat-swapped")], Vec::new());
    }
}

impl Judged for Report {
    const FIELDS: &[&str] = &[
        "file",
        "verdict",
        "summary",
        "cases",
        "passed",
        "failing_case",
        "culprit",
        "first_difference",
        "findings",
        "notes",
    ];

    fn name(&self) -> &str {
        &self.name
    }

    fn verdict(&self) -> Verdict {
        match (self.passed, self.findings.iter().any(Finding::is_fault)) {
            (None, _) => Verdict::Unreadable,
            (_, true) => Verdict::Wrong,
            (_, false) => Verdict::Correct,
        }
    }

    fn findings(&self) -> &[Finding] {
        &self.findings
    }

    fn notes(&self) -> &[String] {
        &self.notes
    }

    fn caveats(&self) -> &[String] {
        &self.caveats
    }

    fn write(&self, page: &mut dyn Page) -> io::Result<()> {
        let Explanation { lead, lines, hint, next_steps, .. } = &self.explanation;
        let score = self.passed.map(|passed| {
            let id =
                if passed == self.cases { "marking-all-passed" } else { "marking-some-passed" };
            tr!(id, passed = passed, cases = self.cases)
        });
        let (first, others) = self.findings.split_at(usize::from(self.failing_case.is_some()));
        let has_several = self.failing_case.is_some()
            && self.passed.is_some_and(|passed| passed + 1 < self.cases);
        page.advice(
            &score.into_iter().chain(has_several.then(|| tr!("marking-smallest"))).join(" "),
        )?;
        first.iter().try_for_each(|finding| page.advice(&finding.statement))?;
        for evidence in first
            .iter()
            .filter(|_| self.explanation.culprit.is_none())
            .map(Finding::evidence)
            .filter(|text| !text.is_empty())
        {
            page.add(Block::Lines(&evidence))?;
        }
        page.advice(lead)?;
        lines.iter().try_for_each(|lines| lines.write(page))?;
        page.advice(
            first.first().filter(|_| hint.is_empty()).map_or(hint, |finding| &finding.hint),
        )?;
        write_findings(others, page)?;
        self.notes.iter().try_for_each(|note| page.paragraph(note))?;
        page.advice(next_steps)
    }

    fn gist(&self) -> Option<Gist> {
        let Explanation { lead, next_steps, .. } = &self.explanation;
        let finding = self.findings.iter().find(|finding| finding.is_fault())?;
        let gist = finding.gist();
        Some(Gist {
            cause: if lead.is_empty() {
                gist.cause
            } else {
                // The lines that it leads to are not repeated.
                format!(
                    "{}\n{}",
                    finding.statement,
                    lead.strip_suffix(':').map_or(lead.clone(), |lead| format!("{lead}."))
                )
            },
            next_step: if next_steps.is_empty() { gist.next_step } else { next_steps.clone() },
        })
    }

    fn record(&self) -> Record<'_> {
        let culprit = |NamedCulprit { step, call, got, expected }: &NamedCulprit| {
            records::culprit(*step, call.clone(), [got.clone(), expected.clone()])
        };
        vec![
            ("cases", Field::Number(self.cases)),
            ("passed", self.passed.map_or(Field::Null, Field::Number)),
            (
                "failing_case",
                self.failing_case.as_ref().map_or(Field::Null, |case| Field::text(&*case.name)),
            ),
            ("culprit", self.explanation.culprit.as_ref().map_or(Field::Null, culprit)),
            (
                "first_difference",
                self.first_difference.map_or(Field::Null, |line| Field::Count(line as u128)),
            ),
            // A script that reads Hanoi's reports finds every field that it knows.
            ("discs", Field::Null),
            ("moves", Field::Null),
            ("first_illegal", Field::Null),
            ("runs", Field::List(Vec::new())),
        ]
    }

    fn columns() -> Vec<Column> {
        vec![
            Column::number(tr!("marking-column-passed")),
            Column::text(tr!("marking-column-failing")),
        ]
    }

    fn fill(&self, row: &mut Row) {
        row.cell()
            .text(&self.passed.map_or(String::new(), |passed| format!("{passed}/{}", self.cases)));
        row.cell().text(&self.failing_case.as_ref().map_or(String::new(), Case::in_short));
    }

    fn next_steps(class: &[Self]) -> Vec<String> {
        const MOST_REASONS: usize = 10;
        let unchecked = class.iter().filter(|report| report.passed.is_none()).collect_vec();
        let reason = |report: &&Self| {
            let why = report.findings.first().and_then(|finding| finding.statement.lines().next());
            format!("{} {}", tr!("program-place", file = report.name), why.unwrap_or_default())
        };
        let more = (unchecked.len() > MOST_REASONS).then(|| tr!("marking-more-reasons"));
        unchecked.iter().take(MOST_REASONS).map(reason).chain(more).collect()
    }
}
