use super::finding::calls_where;
use super::{Finding, Kind};
use crate::recording::{Evidence, Recording, Run};
use crate::text::{grouped, tr};
use crate::tree::Call;

pub(super) fn shared_lists(recording: &Recording, run: &Run) -> Vec<Finding> {
    let findings = run.facts.shared_lists.iter().map(|shared| {
        let stores = |call: Call| Evidence::Stored.lines(call).any(|line| line == shared.line);
        let first_two = Vec::from_iter(calls_where(recording, stores).take(2));
        let times = grouped(shared.times as u128);
        let value = recording.show_value(shared.final_value.clone());
        let statement = tr!(
            "finding-shared-list",
            line = run.source.place(shared.line),
            times = times,
            value = value
        );
        Finding::fault(Kind::SHARED_LIST, statement)
            .hinting(tr!("finding-shared-list-hint"))
            .at_line(shared.line)
            .proved_by(recording, &first_two)
    });
    findings.collect()
}

/// It may be meant, as for a list of all that was ever seen, so it is advice.
pub(super) fn shared_default(recording: &Recording, run: &Run) -> Option<Finding> {
    let parameter =
        |call: Call| Some(recording.show_value(Evidence::OldDefault.values(call).next()?));
    let call = recording.tree.calls().find(|&call| parameter(call).is_some())?;
    let name = parameter(call)?;
    let (_, value) = call.frame().args.into_iter().find(|(given, _)| *given == name)?;
    let function = run.facts.function_of(call)?;
    let value = recording.show_value(value);
    let statement =
        tr!("finding-shared-default", function = function.name, name = name, value = value);
    let proof = calls_where(recording, |other| other.id == call.id).next();
    let finding = Finding::advice(Kind::SHARED_DEFAULT, statement)
        .hinting(tr!("finding-shared-default-hint"))
        .at_line(function.line)
        .proved_by(recording, &proof);
    Some(finding.quoting(&run.source))
}
