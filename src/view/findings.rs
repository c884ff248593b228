//! What a run proves to be wrong: at the end of a view, or by itself.

use std::io;

use super::records;
use crate::diagnose::{self, Finding, Severity};
use crate::recording::Recording;
use crate::render::{Block, Content, Data, Gist, Page};
use crate::text::tr;

/// With nothing else.
pub struct Findings<'f>(pub &'f [Finding]);

impl Content for Findings<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        write_findings(self.0, page)
    }

    fn data(&self) -> Option<Data<'_>> {
        Some(Data::rows(Vec::new(), self.0.iter().map(records::finding_fields)))
    }

    fn gist(&self) -> Option<Gist> {
        self.0.iter().find(|finding| finding.is_fault()).map(Finding::gist)
    }
}

/// The end of a view. A built-in example's advice would only distract from what it teaches.
pub fn write_faults(recording: &Recording, page: &mut dyn Page) -> io::Result<()> {
    write_asked_result(recording, page)?;
    match recording.run() {
        Some(_) => write_findings(&diagnose::findings(recording), page),
        None => write_findings(&diagnose::faults(recording), page),
    }
}

/// The answer to `--call`, where only a helper of that function recurses.
pub fn write_asked_result(recording: &Recording, page: &mut dyn Page) -> io::Result<()> {
    let was_asked = recording.run().is_some_and(|run| run.invocation.call.is_some());
    let hidden = recording.tree.hidden_last_call().filter(|_| was_asked);
    let Some((frame, value)) = hidden.and_then(|(frame, ending)| Some((frame, ending.value()?)))
    else {
        return Ok(());
    };
    let (call, value) = (recording.show_frame_briefly(frame), recording.show_value(value));
    page.paragraph(&tr!("program-asked-result", call = call, value = value))
}

pub fn write_findings(findings: &[Finding], page: &mut dyn Page) -> io::Result<()> {
    for finding in findings.iter().filter(|finding| finding.severity != Severity::Warning) {
        page.advice(&finding.statement)?;
        let evidence = finding.evidence();
        if !evidence.is_empty() {
            page.add(Block::Lines(&evidence))?;
        }
        page.advice(&finding.hint)?;
    }
    Ok(())
}
