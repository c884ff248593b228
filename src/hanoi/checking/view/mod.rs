//! What `check` shows of a Hanoi answer.

mod report;

use std::io;

use itertools::Itertools;

use self::report::{next_step, write_report};
use super::{Moment, Nature, Report, Trial};
use crate::check::Verdict;
use crate::diagnose::Finding;
use crate::render::{Column, Field, Gist, Page, Record, Row};
use crate::text::tr;
use crate::view::verdicts::Judged;

impl Judged for Report {
    const FIELDS: &[&str] = &[
        "file",
        "verdict",
        "summary",
        "discs",
        "moves",
        "first_difference",
        "first_illegal",
        "findings",
        "notes",
        "runs",
    ];

    fn name(&self) -> &str {
        &self.name
    }

    fn verdict(&self) -> Verdict {
        Report::verdict(self)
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
        write_report(self, page)
    }

    /// A broken rule comes first among the findings, and the mistake behind it last.
    fn gist(&self) -> Option<Gist> {
        let gist = self.findings.iter().rfind(|finding| finding.is_fault())?.gist();
        Some(Gist { next_step: next_step(self).unwrap_or(gist.next_step), ..gist })
    }

    fn record(&self) -> Record<'_> {
        let number = |moment: &Option<Moment>| {
            moment.as_ref().map_or(Field::Null, |moment| Field::Count(moment.number.into()))
        };
        let run = |trial: &Trial| {
            Field::Record(vec![
                ("discs", Field::number(trial.discs)),
                ("correct", Field::Flag(trial.is_right)),
                ("milliseconds", Field::Number(trial.time.as_millis() as usize)),
                ("peak_megabytes", Field::Number(peak_megabytes(trial) as usize)),
            ])
        };
        vec![
            (
                "discs",
                self.puzzle.as_ref().map_or(Field::Null, |puzzle| Field::number(puzzle.tower.n)),
            ),
            ("moves", self.moves.map_or(Field::Null, |moves| Field::Count(moves.into()))),
            ("first_difference", number(&self.first_difference)),
            ("first_illegal", number(&self.first_illegal)),
            ("runs", Field::List(self.trials.iter().map(run).collect())),
        ]
    }

    fn columns() -> Vec<Column> {
        vec![
            Column::number(tr!("growth-column-discs")),
            Column::number(tr!("verdict-column-first")),
        ]
    }

    fn fill(&self, row: &mut Row) {
        row.cell();
        self.puzzle.iter().for_each(|puzzle| _ = row.number(puzzle.tower.n));
        row.cell();
        self.first_difference.iter().for_each(|moment| _ = row.number(moment.number));
    }

    /// Each kind is shown by its first file.
    fn next_steps(class: &[Self]) -> Vec<String> {
        let advice = |(nature, id): (Nature, &str)| {
            let all = class.iter().filter(|report| report.nature == nature).collect_vec();
            let (first, finding) = (all.first()?, all.first()?.findings.first()?);
            let opening = tr!(id, count = all.len(), file = first.name);
            let advice = if finding.hint.is_empty() { &finding.statement } else { &finding.hint };
            Some(format!("{opening}\n{advice}"))
        };
        [
            (Nature::OtherHomework, "verdict-other-homework"),
            (Nature::SourceCode, "verdict-source-files"),
        ]
        .into_iter()
        .filter_map(advice)
        .collect()
    }
}

fn peak_megabytes(trial: &Trial) -> u64 {
    trial.peak_bytes.div_ceil(1 << 20)
}
