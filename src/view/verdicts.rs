//! What `check` shows, whatever the exercise is: the report on one answer, or the table of a class.

use std::io;

use itertools::Itertools;

use super::records;
use crate::check::Verdict;
use crate::diagnose::{Finding, Kind};
use crate::render::{Column, Content, Data, Field, Gist, Page, Record, Row, Tone};
use crate::sorting::Order;
use crate::text::{Language, first_of, tr};

const VERDICTS: [Verdict; 3] = [Verdict::Correct, Verdict::Wrong, Verdict::Unreadable];

/// The report on one submission.
pub trait Judged: Sized {
    /// Those of its record that are columns in CSV.
    const FIELDS: &[&str];

    fn name(&self) -> &str;

    fn verdict(&self) -> Verdict;

    fn findings(&self) -> &[Finding];

    fn notes(&self) -> &[String];

    /// What a class's table says beside its findings, in a few words each.
    fn caveats(&self) -> &[String];

    /// All that follows its heading.
    fn write(&self, page: &mut dyn Page) -> io::Result<()>;

    /// Asked only of a wrong one.
    fn gist(&self) -> Option<Gist>;

    /// Its fields beside those that every report has.
    fn record(&self) -> Record<'_>;

    /// Those between the verdict and the findings.
    fn columns() -> Vec<Column>;

    fn fill(&self, row: &mut Row);

    /// For a class: what to do about the files that got no verdict.
    fn next_steps(class: &[Self]) -> Vec<String>;
}

/// One report in full, or a row for each.
pub struct Verdicts<'r, R> {
    pub reports: &'r [R],
    pub is_class: bool,
}

impl<R: Judged> Verdicts<'_, R> {
    pub fn totals(&self) -> String {
        let count =
            |verdict| self.reports.iter().filter(|report| report.verdict() == verdict).count();
        let [correct, wrong, unreadable] = VERDICTS.map(count);
        tr!("verdict-totals", correct = correct, wrong = wrong, unreadable = unreadable)
    }

    /// For when the table has gone to a file: those that are wrong, and those that need a second look.
    pub fn files_to_look_at(&self) -> Vec<String> {
        const MOST_NAMED: usize = 20;
        let with = |verdict| self.reports.iter().filter(move |report| report.verdict() == verdict);
        let doubtful = with(Verdict::Correct).filter(|report| !report.caveats().is_empty());
        let doubtful = doubtful.map(|report| format!("{} ({})", report.name(), in_short(report)));
        let lists = [
            ("verdict-wrong-files", first_of(with(Verdict::Wrong).map(Judged::name), MOST_NAMED)),
            ("verdict-doubtful-files", first_of(doubtful, MOST_NAMED)),
        ];
        let lists = lists.into_iter().filter(|(_, files)| !files.is_empty());
        lists.map(|(id, files)| tr!(id, files = files)).collect()
    }

    fn write_class(&self, page: &mut dyn Page) -> io::Result<()> {
        let mut columns = vec![
            Column::prose(tr!("verdict-column-file")),
            Column::text(tr!("verdict-column-verdict")),
        ];
        columns.extend(R::columns());
        columns.push(Column::prose(tr!("verdict-column-findings")));
        page.table(columns, self.reports, |row, report| {
            let tone =
                if report.verdict() == Verdict::Correct { Tone::Base } else { Tone::Trouble };
            row.cell().text(report.name()).cell().text(&word(report.verdict())).tone(tone);
            report.fill(row);
            row.cell().text(&in_short(report));
        })?;
        page.paragraph(&self.totals())?;
        R::next_steps(self.reports).iter().try_for_each(|advice| page.advice(advice))
    }
}

impl<R: Judged> Content for Verdicts<'_, R> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        match self.reports {
            [report] if !self.is_class => {
                page.heading(&tr!(
                    "verdict-heading",
                    file = report.name(),
                    verdict = word(report.verdict())
                ))?;
                report.write(page)
            }
            _ => self.write_class(page),
        }
    }

    fn data(&self) -> Option<Data<'_>> {
        Some(Data::rows(R::FIELDS.into(), self.reports.iter().map(record)))
    }

    fn gist(&self) -> Option<Gist> {
        match self.reports {
            [report] if !self.is_class && report.verdict() == Verdict::Wrong => report.gist(),
            _ => None,
        }
    }
}

/// Whether a text starts as a report or a table does, in either language.
pub fn could_begin_a_report(text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or("");
    let begins = || {
        let is_a_heading = |verdict| {
            first_line.ends_with(&tr!("verdict-heading", file = "", verdict = word(verdict)))
        };
        ["verdict-column-file", "verdict-column-verdict"]
            .iter()
            .all(|id| first_line.contains(&tr!(id)))
            || VERDICTS.into_iter().any(is_a_heading)
    };
    [Language::English, Language::Korean].into_iter().any(|language| language.during(begins))
}

/// Its findings and caveats, in a few words each.
fn in_short(report: &impl Judged) -> String {
    let names = report.findings().iter().map(|finding| finding.kind.short_name());
    names.chain(report.caveats().iter().cloned()).unique().join(", ")
}

fn word(verdict: Verdict) -> String {
    tr!(&format!("verdict-{}", verdict.code()))
}

fn record<R: Judged>(report: &R) -> Record<'_> {
    // For a teacher who opens the table in a spreadsheet.
    let why = report.findings().first().filter(|finding| finding.kind == Kind::CANNOT_CHECK);
    let why = why.and_then(|finding| finding.statement.lines().next()).map(String::from);
    let summary = [word(report.verdict()), why.unwrap_or_else(|| in_short(report))]
        .iter()
        .filter(|part| !part.is_empty())
        .join(": ");
    let mut record = vec![
        ("file", Field::text(report.name())),
        ("verdict", Field::text(report.verdict().code())),
        ("summary", Field::text(summary)),
        ("findings", Field::List(report.findings().iter().map(records::finding).collect())),
        ("notes", Field::List(report.notes().iter().map(|note| Field::text(&**note)).collect())),
    ];
    record.extend(report.record());
    record.order_of(|(name, _)| {
        R::FIELDS.iter().position(|field| field == name).unwrap_or(usize::MAX)
    });
    record
}
