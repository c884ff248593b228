//! `check` for the Tower of Hanoi.

use super::arguments::CheckArgs;
use super::class::Class;
use crate::cli::Screen;
use crate::hanoi::checking::{self, Nature, Report, Task};
use crate::os::StatusLine;
use crate::probe::InstalledToolchain;
use crate::recording::DEFAULT_TIMEOUT;
use crate::text::{Problem, problem, tr};

pub fn run(args: &CheckArgs, screen: Screen) -> Result<u8, Problem> {
    let task = task(args)?;
    let class = Class::gather::<Report>(args)?;
    class.warn();
    let mut status = StatusLine::new();
    let mut reports = Vec::new();
    for (submission, number) in class.submissions.iter().zip(1..) {
        let (file, all) = (&submission.name, class.submissions.len());
        let mut show = |discs| {
            status.show(
                &tr!("check-progress", number = number, all = all, file = file, discs = discs),
                class.is_class && discs == 0,
            )
        };
        show(0);
        reports.push(submission.check(&task, &InstalledToolchain::default(), &mut show));
    }
    drop(status);
    checking::reconsider(&mut reports, &class.submissions);
    let has_code =
        class.programs > 0 || reports.iter().any(|report| report.nature == Nature::SourceCode);
    class.deliver(&reports, has_code, screen)
}

fn task(args: &CheckArgs) -> Result<Task, Problem> {
    if args.template.as_ref().is_some_and(|template| !template.tells_the_move()) {
        return Err(problem!("check-template-lacks"));
    }
    if let Some((judge, _)) =
        args.judge.zip(args.discs).filter(|(judge, n)| !judge.discs().contains(n))
    {
        let (least, most) = judge.discs().into_inner();
        return Err(problem!("judge-range", judge = judge.name(), least = least, most = most));
    }
    let named = args.pegs.names.as_ref().map(|_| args.pegs.puzzle(0)).transpose()?;
    Ok(Task {
        discs: args.discs,
        most_discs: u8::MAX,
        pegs: named.map(|puzzle| puzzle.names()),
        from: args.pegs.from.clone(),
        to: args.pegs.to.clone(),
        template: args.template.clone(),
        judge: args.judge,
        timeout: args.timeout.unwrap_or(DEFAULT_TIMEOUT),
        requires_recursion: args.require_recursion,
    })
}
