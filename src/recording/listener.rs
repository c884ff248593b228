//! Turns a probe's records into a tree and facts.

use rustc_hash::FxHashMap;

use super::fact_records::Edges;
use super::facts::SharedList;
use super::line_records::LineRecords;
use super::memos::{MemoCall, Memos};
use super::protocol::{Fields, Leaving, Record};
use super::thread_state::{RunningCall, ThreadState};
use super::{Evidence, Facts, Failure, tokens};
use crate::tree::{Compound, Ending, Frame, Note, Paused, Recorder, Site, Tree, Value};

const MOST_WRAPPERS: usize = 4;

pub struct Listener {
    recorder: Recorder,
    pub facts: Facts,
    /// The first: what follows from it says less.
    pub failure: Option<Failure>,
    pub calls: u64,
    pub prints: usize,
    /// Whether it has printed a whole line.
    has_answered: bool,
    thread_id: u64,
    thread: ThreadState,
    other_threads: FxHashMap<u64, ThreadState>,
    /// The generators that wait to be resumed, by ticket.
    paused: FxHashMap<u64, (Paused, RunningCall)>,
    edges: Edges,
    memos: Memos,
    lines: LineRecords,
}

impl Listener {
    pub fn new() -> Self {
        Self {
            recorder: Recorder::new(),
            facts: Facts::default(),
            failure: None,
            calls: 0,
            prints: 0,
            has_answered: false,
            thread_id: 0,
            thread: ThreadState::default(),
            other_threads: FxHashMap::default(),
            paused: FxHashMap::default(),
            edges: Edges::default(),
            memos: Memos::default(),
            lines: LineRecords::default(),
        }
    }

    pub fn depth(&self) -> usize {
        self.thread.live.len()
    }

    pub fn bytes(&self) -> usize {
        // An unfinished line is copied when it ends.
        self.recorder.bytes() + 2 * self.thread.unfinished_text().len()
    }

    /// About how much the calls that are still running have done themselves.
    pub fn unfinished_steps(&self) -> usize {
        self.recorder.open_entries().saturating_sub(3 * self.depth())
            + self.thread.unfinished_text().len()
    }

    pub fn hear(&mut self, record: Record) {
        use Record::{Call, Leave, Read, Resume, Yield};
        if matches!(record, Read) {
            self.facts.has_read_input = true;
            if !self.has_answered {
                self.facts.prompts += self.thread.unfinished_text();
            }
        } else if matches!(record, Record::Print { newline: true, .. }) {
            self.has_answered = true;
        }
        if matches!(record, Call { .. } | Leave { .. } | Yield { .. } | Resume(_) | Read) {
            self.thread.end_piece(&mut self.recorder);
        }
        match record {
            Call { function, site, context, values } => self.call(function, site, context, values),
            Leave { how, site, field } => self.leave(how, site, field),
            Record::Print { site, text, newline } => {
                self.prints += 1;
                self.thread.print(site, text, newline, &mut self.recorder);
            }
            Record::Note(about, name, value) if self.depth() > 0 => {
                let value = tokens::read(value, &mut self.recorder);
                self.recorder.note(about, &(name, value));
            }
            Record::Stopped(decider) => {
                if self.thread.live.last().is_some_and(|live| !live.has_recursed) {
                    let stopped = (Evidence::Stopped.name(), Value::Integer(decider.into()));
                    self.recorder.note(Note::Evidence, &stopped);
                }
            }
            Record::Gap(gap) => self.note_evidence(Evidence::Gap, gap.parts()),
            Record::Object { place, number } => {
                self.note_evidence(Evidence::Object, [place, number].map(Value::integer))
            }
            Record::Memoised => {
                let running = self.thread.live.last_mut().and_then(|call| call.memo_call.as_mut());
                running.into_iter().for_each(|call| call.has_stored = true);
            }
            Record::OfLines(word, rest) => _ = self.lines.hear(word, rest, &mut self.recorder),
            Record::Effect => self.recorder.effect(),
            Yield { ticket, value } => {
                if let Some((paused, mut live)) = self.recorder.pause().zip(self.thread.live.pop())
                {
                    live.gives(tokens::read(value, &mut self.recorder));
                    self.paused.insert(ticket, (paused, live));
                }
            }
            Resume(ticket) => self.resume(ticket),
            Record::Thread(thread) => self.switch_to(thread),
            Record::Restart => {
                self.facts.functions.iter_mut().for_each(|function| function.was_called = false);
                self.facts.shared_lists.clear();
                let old = std::mem::replace(self, Self::new());
                (self.facts, self.lines) = (old.facts, old.lines.for_another(&mut self.recorder));
            }
            Record::Failed(failure) => _ = self.failure.get_or_insert(failure),
            Record::Shared { line, times, value } => {
                let final_value = tokens::read(value, &mut self.recorder).into_owned();
                self.facts.shared_lists.push(SharedList { line, times, final_value });
            }
            other => self.facts.learn(other),
        }
    }

    /// `last_output` is what reached standard output past the probe, as from a child process.
    pub fn finish(mut self, last_output: &str) -> (Tree, Facts) {
        self.thread.end_piece(&mut self.recorder);
        for thread in Vec::from_iter(self.other_threads.keys().copied()).into_iter().chain([0]) {
            self.switch_to(thread);
            self.thread.end_piece(&mut self.recorder);
        }
        // A generator that nobody asked for more has given all that it was going to.
        for ticket in Vec::from_iter(self.paused.keys().copied()) {
            self.resume(ticket);
            self.leave(Leaving::Return, Site::Nowhere, None);
        }
        self.switch_to(u64::MAX);
        for line in last_output.split_inclusive('\n') {
            let (text, newline) =
                line.strip_suffix('\n').map_or((line, false), |text| (text, true));
            self.thread.print(Site::Nowhere, text, newline, &mut self.recorder);
        }
        self.thread.end_piece(&mut self.recorder);
        self.facts.mark_cycles(&self.edges);
        self.facts.mark_readers(&self.edges);
        (self.recorder.finish().expect("each step was a record"), self.facts)
    }

    fn call(&mut self, number: usize, site: Site, context: u32, mut fields: Fields) {
        let Some(function) = self.facts.functions.get_mut(number) else { return };
        if function.is_top_level && self.thread.live.is_empty() {
            return;
        }
        function.was_called = true;
        // A chain of iterators would not be inlined, and would not know its length.
        let mut args = Vec::with_capacity(function.parameters.len());
        for name in &function.parameters {
            let Some(field) = fields.next() else { break };
            args.push((&**name, tokens::read(field, &mut self.recorder)));
        }
        let defined_at = Site::Line(function.line);
        let frame = Frame { function: &function.name, defined_at, args, context };
        let mut opened = RunningCall::of(number, site.line().unwrap_or(0));
        opened.memo_call = MemoCall::of(&frame, function, number).map(Box::new);
        self.recorder.enter(site, frame);
        let cycle = function.cycle;
        if let Some(caller) = self.thread.live.last_mut() {
            caller.has_callees = true;
            self.edges.insert((caller.function, number));
        }
        // A decorator's wrapper may stand between a call and the next.
        let mut callers = self.thread.live.iter_mut().rev().take(1 + MOST_WRAPPERS);
        if let Some(caller) =
            callers.find(|live| self.facts.functions[live.function].cycle == cycle)
        {
            caller.has_recursed = true;
        }
        self.thread.live.push(opened);
        self.calls += 1;
    }

    fn leave(&mut self, how: Leaving, site: Site, field: Option<&str>) {
        let Some(mut live) = self.thread.live.pop() else { return };
        let value = field.filter(|_| how != Leaving::Raise);
        let value = value.map(|field| tokens::read(field, &mut self.recorder));
        if let Some(call) = live.memo_call.take()
            && let Some(result) = value.clone()
        {
            if how != Leaving::Cached {
                self.memos.returned(*call, result);
            } else if let Some(arguments) = self.memos.stored_by(&call, &result) {
                self.note_evidence(Evidence::StoredBy, arguments);
            }
        }
        let function = &mut self.facts.functions[live.function];
        if how == Leaving::End {
            function.has_reached_its_end = true;
            let needing = Some(live.line).filter(|line| function.needing_lines.contains(line));
            function.line_left_without = function.line_left_without.or(needing);
        }
        let is_generator = function.is_generator;
        let ending = match how {
            Leaving::Raise => Ending::Raised(field.unwrap_or_default()),
            Leaving::Cached if !live.has_callees => Ending::Cached(value),
            _ if is_generator && value.is_none() => {
                Ending::Yielded(self.recorder.compound(&live.yielded()))
            }
            _ => Ending::Returned(value),
        };
        if how == Leaving::End && !is_generator {
            let mut digits = itoa::Buffer::new();
            let line = Value::Integer(digits.format(site.line().unwrap_or(0)).into());
            self.recorder.note(Note::Evidence, &(Evidence::FellOff.name(), line));
        }
        self.recorder.end(site, ending);
    }

    fn note_evidence(
        &mut self,
        evidence: Evidence,
        parts: impl IntoIterator<Item = Value<'static>>,
    ) {
        let parts = self.recorder.compound(&Compound::sequence(parts));
        self.recorder.note(Note::Evidence, &(evidence.name(), parts));
    }

    fn resume(&mut self, ticket: u64) {
        if let Some((paused, live)) = self.paused.remove(&ticket) {
            self.recorder.resume(paused);
            self.thread.live.push(live);
        }
    }

    fn switch_to(&mut self, thread: u64) {
        self.recorder.swap_stack(&mut self.thread.stack);
        let left = std::mem::take(&mut self.thread);
        self.other_threads.insert(std::mem::replace(&mut self.thread_id, thread), left);
        self.thread = self.other_threads.remove(&thread).unwrap_or_default();
        self.recorder.swap_stack(&mut self.thread.stack);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::recording::protocol;
    use crate::tree::tests::seeded;
    use crate::tree::{Cursor, Direction, Moment, Scope};

    const RECORD: &str = "(call|return|end|cached|raise|line|text|yield|resume|thread|effect|opening|gap|object|memoised|stopped|restart|fact|function|lines|at|again|set|gone|held|own|formula|begins|operand|tested|result|no-lines)(\t(0|1|=a|~|-|)){0,5}";

    #[test]
    fn a_change_in_a_cycle_of_objects_without_numbers_is_found() {
        let held = |value| format!("held\t1\t<Node|.val|{value}|>next|^1|)").replace('|', "\x1f");
        let records = [
            "function\tf\t1\t1\t3",
            "call\t0\t1\t0",
            "lines",
            &held(1),
            "own\tx\t1",
            "at\t2",
            &held(2),
            "at\t3",
            "end\t3",
        ];
        let mut listener = Listener::new();
        records.into_iter().filter_map(protocol::parse).for_each(|record| listener.hear(record));
        let (tree, _) = listener.finish("");
        let line = Cursor::at_step(&tree, 1).unwrap().step().lines().next().unwrap();
        assert_eq!(
            Vec::from_iter(line.changes("").into_iter().map(|change| change.path)),
            ["x.val"]
        );
    }

    proptest! {
        #![proptest_config(seeded(300))]

        /// A C program with a stray pointer can write anything into the channel.
        #[test]
        fn records_in_any_order_give_a_tree_that_can_be_walked(
            records in prop::collection::vec(RECORD, 0..80),
        ) {
            let mut listener = Listener::new();
            let records = ["function\tf\t1\t1\t2\tn"].into_iter().chain(records.iter().map(String::as_str));
            records.filter_map(protocol::parse).for_each(|record| listener.hear(record));
            let calls = listener.calls;
            let (tree, _) = listener.finish("");
            let steps = Cursor::at_step(&tree, 1).into_iter().flat_map(Cursor::onwards);
            prop_assert_eq!(steps.count() as u128, tree.size().steps);
            let mut moment = Cursor::at_step(&tree, 1).map(Moment::from);
            while let Some(now) = &moment {
                let _ = (now.line().map(|line| line.changes("")), now.scope_at(1).map(Scope::variables));
                moment.take_if(|now| !now.advance(Direction::Forward));
            }
            let sites = tree.calls().chain([tree.root()]).flat_map(|call| call.slots().map(|slot| slot.site()));
            prop_assert!(sites.into_iter().all(|site| !matches!(site, Site::Anchor(_))));
            prop_assert_eq!(tree.size().calls, u128::from(calls));
        }
    }
}
