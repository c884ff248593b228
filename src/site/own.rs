//! The learner's own program, or list of moves.

use std::path::Path;
use std::rc::Rc;

use clap::Parser;
use serde_json::{Value, json};

use super::documents::{of_content, of_notes, of_problem};
use super::stepping::{opened, ready_stack_version};
use super::typed::{LIST, PROGRAM, save};
use super::{Request, Site, out_of_turn};
use crate::check::{Source, Submission};
use crate::diagnose::{self, Finding, Kind};
use crate::hanoi::checking::{PrintedPegs, Task};
use crate::hanoi::{MAX_DISCS, Puzzle};
use crate::hunt::{Inquiry, Reply};
use crate::probe::{self, InstalledToolchain, Job};
use crate::recording::{DEFAULT_TIMEOUT, Input, Invocation, ShownFunctions, SourceFile};
use crate::render::html_of;
use crate::request::{ViewCommand, parse_discs};
use crate::text::{Problem, grouped, problem, tr};
use crate::view::findings::write_faults;
use crate::view::verdicts::Verdicts;
use crate::web::ShownRun;

/// A phone would take minutes over the million moves of the next size.
const MOST_DISCS_TRIED: u8 = 10;
/// The error of a run that has filled the browser's own stack, which is far smaller than a computer's.
pub const BROWSER_OVERFLOW: &str = "RecursionError: the browser";

impl Site {
    pub(super) fn trace(&mut self, request: Request) -> Result<Value, Problem> {
        (self.own, self.own_with_helpers) = (None, None);
        save(PROGRAM, request.text("code"))?;
        let invocation = Invocation {
            input: Input::Lines(request.text("input").lines().map(String::from).collect()),
            call: request.filled("call").map(|call| without_shell_quotes(call).into()),
            shown: if request.is("showsAll") {
                ShownFunctions::All
            } else {
                ShownFunctions::Recursive
            },
            records_lines: true,
            ..Invocation::of(Path::new(PROGRAM))
        };
        let mut recording = probe::trace(Job::new(invocation))?;
        if let Some(pegs) = PrintedPegs::of(&recording) {
            recording.scene = Some(Box::new(pegs));
        }
        let run = recording.run().ok_or_else(out_of_turn)?;
        let has_overflowed =
            run.outcome.failure().is_some_and(|failure| failure.error == BROWSER_OVERFLOW);
        let idle = if has_overflowed {
            None
        } else {
            probe::refuse_an_idle_run(&recording, run, "debug")?
        };
        let illegal = recording.scene.as_ref().and_then(|scene| scene.first_illegal());
        let mut notes = probe::warnings(run);
        notes.extend(probe::notes(&recording, run).into_iter().chain(idle));
        let has_recursed = run.facts.has_recursed();
        if notes.is_empty() && !has_recursed && run.outcome.is_success() {
            notes.push(tr!("site-no-recursion"));
        }
        let has_lost_its_input = run.invocation.call.is_some()
            && request.filled("input").is_some()
            && !run.facts.has_read_input;
        notes.extend(has_lost_its_input.then(|| tr!("site-input-unread")));
        notes.extend(illegal.iter().map(|(step, how)| tr!("page-illegal", step = step, how = how)));
        let mut findings = diagnose::findings(&recording);
        // With no other fault to show, a full stack is the browser's limit and not the learner's mistake.
        let blames_the_browser =
            has_overflowed && findings.first().is_none_or(|first| first.kind == Kind::TOO_DEEP);
        let report = match blames_the_browser {
            true => of_problem(&problem!("site-browser-overflow")),
            false => html_of(&|page| write_faults(&recording, page))?,
        };
        findings.retain(|_| !blames_the_browser);
        let step = findings
            .first()
            .and_then(|first| first.step)
            .or(illegal.as_ref().map(|(step, _)| *step));
        let mut answer = json!({
            "report": report + &of_notes(notes),
            "line": findings.iter().find_map(|finding| finding.line),
            "step": step.map(|step| step.to_string()),
            "hasRecursed": has_recursed,
            "isFaulty": illegal.is_some() || findings.iter().any(Finding::is_fault),
            "hasLikelyCause": findings.iter().any(|finding| finding.kind.is_a_likely_cause()),
            "hasFinished": run.outcome.is_success(),
            "opened": null,
        });
        // The questions cannot wait for Python, so the run that they may need is made now.
        let has_helpers = run.facts.functions.iter().any(|one| one.was_called && !one.is_recursive);
        if request.is("isForAHunt")
            && has_helpers
            && !request.is("showsAll")
            && run.outcome.is_success()
        {
            self.own_with_helpers = probe::with_all_functions(&recording);
        }
        if recording.tree.size().steps > 0 {
            let stack_version = ready_stack_version(&recording);
            let shown = self.own.insert(ShownRun::new(Rc::new(recording), stack_version));
            shown.first_fault.take_if(|_| blames_the_browser);
            answer["opened"] = opened(shown);
        }
        Ok(answer)
    }

    /// What follows these answers about the last run.
    pub(super) fn hunt(&self, request: Request) -> Result<Value, Problem> {
        let recording = &self.own.as_ref().ok_or_else(out_of_turn)?.recording;
        let wider = || self.own_with_helpers.as_ref();
        let mut inquiry = Inquiry::new(recording, &wider);
        for word in request.list("answers") {
            if let Some(Reply::Answer(answer)) = word.as_str().and_then(Reply::parse) {
                inquiry.answer(answer);
            }
        }
        let opening = match inquiry.answered_about_helpers() {
            Some(_) => tr!("hunt-into-helpers"),
            None => tr!(
                "hunt-opening",
                subject = PROGRAM,
                count = grouped(inquiry.distinct_calls() as u128)
            ),
        };
        let (text, is_over) = match inquiry.question() {
            Some(question) => (of_content(&question)?, false),
            None => (of_content(&inquiry.conclusion())?, true),
        };
        Ok(json!({"opening": opening.lines().next(), "html": text, "isOver": is_over}))
    }
}

/// As an answer to the Tower of Hanoi.
pub(super) fn check(request: Request) -> Result<Value, Problem> {
    let file = if request.is("isProgram") { PROGRAM } else { LIST };
    save(file, request.text("text"))?;
    let named =
        request.filled("pegs").map(|names| Puzzle::new(0, Some(names), None, None)).transpose()?;
    let task = Task {
        discs: request.filled("discs").map(|discs| parse_discs(discs, MAX_DISCS)).transpose()?,
        most_discs: MOST_DISCS_TRIED,
        pegs: named.map(|puzzle| puzzle.names()),
        from: None,
        to: request.filled("goal").map(String::from),
        template: None,
        judge: None,
        timeout: DEFAULT_TIMEOUT,
        requires_recursion: false,
    };
    let submission = Submission { name: file.into(), source: Source::File(file.into()) };
    let report = submission.check(&task, &InstalledToolchain::default(), &mut |_| {});
    let verdict = report.verdict().code();
    Ok(
        json!({"verdict": verdict, "html": of_content(&Verdicts { reports: &[report], is_class: false })?}),
    )
}

pub(super) fn convert(request: Request) -> Result<Value, Problem> {
    save(PROGRAM, request.text("code"))?;
    let words = ["recursee", "convert", PROGRAM]
        .into_iter()
        .chain(request.is("jumpsAtTails").then_some("--tail-calls"));
    let Ok(ViewCommand::Convert(converting)) = ViewCommand::try_parse_from(words) else {
        return Err(out_of_turn());
    };
    let mut answer = Value::Null;
    converting.run_on(&SourceFile::read(Path::new(PROGRAM))?, PROGRAM, &mut |content| {
        let notes = of_notes(content.notes());
        answer = json!({"program": of_content(content)?, "notes": notes});
        Ok(())
    })?;
    Ok(answer)
}

/// The manual's commands have them around a call.
fn without_shell_quotes(call: &str) -> &str {
    call.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(call)
}
