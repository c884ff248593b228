use super::finding::calls_where;
use super::{Finding, Kind};
use crate::recording::{Detail, Recording};
use crate::text::{grouped, tr};
use crate::tree::Call;

pub(super) fn repeated_work(recording: &Recording) -> Option<Finding> {
    let (tree, calls) = (&recording.tree, recording.tree.size().calls);
    let nodes = tree.root().id.index();
    if nodes as u128 == calls {
        return None;
    }
    let is_decided = recording.is_decided_by_arguments();
    // By node: how often it is called, and how often it would be with a cache.
    let mut counts = vec![(0, 0); nodes + 1];
    counts[nodes] = (1, 1);
    let (mut with_cache, mut most_repeated) = (0, None::<(Call, u128)>);
    for call in [tree.root()].into_iter().chain(tree.calls().rev()) {
        let (times, mut runs) = counts[call.id.index()];
        if times > 1 && call.height() > 1 && can_be_cached(call) && is_decided(call) {
            runs = 1;
            most_repeated =
                most_repeated.filter(|(_, most)| *most >= times).or(Some((call, times)));
        }
        for callee in call.callees() {
            let count = &mut counts[callee.id.index()];
            *count = (count.0 + times, count.1 + runs);
            with_cache += runs;
        }
    }
    let ((call, times), saved) = (most_repeated?, calls - with_cache);
    // A few chance repeats are not worth a cache.
    if saved < 2 || saved < calls / 4 {
        return None;
    }
    let statement = tr!(
        "finding-repeated-work",
        call = recording.show_call(call, Detail::BRIEF),
        times = grouped(times),
        saved = grouped(saved),
        calls = grouped(calls),
    );
    let advice = Finding::advice(Kind::REPEATED_WORK, statement);
    let Some(function) = recording.function_of(call) else {
        return Some(advice);
    };
    let twice = Vec::from_iter(calls_where(recording, |other| other.id == call.id).take(2));
    Some(advice.at_line(function.line).proved_by(recording, &twice))
}

/// A cache would change what a call does if it prints, moves or changes anything.
fn can_be_cached(call: Call) -> bool {
    let size = call.size();
    size.prints + size.moves == 0
        && !call.has_effects()
        && call.ending().value().is_some()
        && call.frame().is_whole()
}
