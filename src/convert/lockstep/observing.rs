//! The pushes and pops of a converted program, read from the lines that it ran.

use std::collections::VecDeque;

use crate::convert::converted::{Op, Place};
use crate::convert::graph::FunctionId;
use crate::convert::plan::{Conversion, Loop};
use crate::recording::Recording;
use crate::tree::{Call, Cursor, Direction, Ending, Event, Line, Moment, Scope, Site, Value};

pub type Values = Vec<(String, Value<'static>)>;

#[derive(Clone, Default)]
pub struct Observed {
    pub op: Option<Op>,
    /// Its site is set for a halt that an error brings.
    pub place: Place,
    /// The one whose call begins or ends.
    pub function: FunctionId,
    pub variables: Values,
    /// The name of the one among them that holds what was returned.
    pub result: Option<String>,
    /// A place in [`Observer::pushed`].
    pub top: Option<usize>,
}

pub struct Pushed {
    pub below: Option<usize>,
    pub height: usize,
    pub sw: usize,
    pub saved: Values,
    /// Among the loop's calls.
    call: usize,
}

/// A real call of the converted program's that has not ended.
struct RunningCall {
    /// Among the conversion's loops, if it has one.
    in_loop: Option<usize>,
    /// Of that loop's stack: a place in [`Observer::pushed`].
    top: Option<usize>,
}

pub struct Observer<'t> {
    pub recording: &'t Recording,
    conversion: &'t Conversion,
    moment: Option<Moment<'t>>,
    /// The last step that has lines after it, if some were not recorded.
    last_with_lines: Option<u128>,
    pub has_lost_lines: bool,
    pub pushed: Vec<Pushed>,
    running: Vec<RunningCall>,
    /// The op that shows its values once its lines have run.
    unfinished: Option<Op>,
    found: VecDeque<Observed>,
}

impl<'t> Observer<'t> {
    pub fn new(recording: &'t Recording, conversion: &'t Conversion) -> Self {
        let tree = &recording.tree;
        Self {
            recording,
            conversion,
            moment: Cursor::at_step(tree, 1).map(Moment::from),
            last_with_lines: Cursor::at_the_end_of_lines(tree).map(|last| last.number()),
            has_lost_lines: false,
            pushed: Vec::new(),
            running: Vec::new(),
            unfinished: None,
            found: VecDeque::new(),
        }
    }

    fn enter(&mut self, call: Call<'t>) {
        let frame = call.frame();
        let id = id_of(call, self.recording);
        let in_loop = self.conversion.loops.iter().position(|one| one.functions[0].id == id);
        self.has_lost_lines |= in_loop.is_some() && call.opening_scope().is_none();
        self.running.push(RunningCall { in_loop, top: None });
        let variables = frame
            .args
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value.into_owned()))
            .collect();
        self.note(Op::Start, id, Observed { variables, ..Observed::default() });
    }

    fn leave(&mut self, call: Call<'t>) {
        let own = self.own_loop().and_then(|own| own.functions[0].result.clone());
        let result = own.unwrap_or("result".into());
        let variables =
            Vec::from_iter(call.ending().value().map(|value| (result.clone(), value.into_owned())));
        let site =
            if matches!(call.ending(), Ending::Raised(_)) { Site::Line(0) } else { Site::Nowhere };
        let halt = Observed {
            variables,
            result: Some(result),
            place: Place { site, ..Place::default() },
            ..Observed::default()
        };
        self.unfinished = None;
        self.note(Op::Halt, id_of(call, self.recording), halt);
        self.running.pop();
        // What follows is its caller's.
        let caller = self.top();
        self.found.back_mut().into_iter().for_each(|halt| halt.top = caller);
    }

    fn run(&mut self, line: Line<'t>) {
        let Some((own, number)) =
            self.own_loop().zip(line.site().line()).filter(|_| !line.is_continued())
        else {
            return;
        };
        let (top, scope) = (self.top(), line.scope_before());
        let frame = top.map(|top| &self.pushed[top]);
        match self.unfinished.zip(frame.map(|frame| frame.call)) {
            Some((Op::Push, call))
                if !own.calls[call].lines.contains(&number)
                    || number == *own.calls[call].lines.start() =>
            {
                let function = &own.functions[own.calls[call].function];
                let same_names = function
                    .parameters
                    .iter()
                    .filter(|(before, now)| before == now)
                    .map(|(name, _)| name);
                let place = Place { call, ..Place::default() };
                self.note(
                    Op::Push,
                    function.id.clone(),
                    Observed { variables: values(scope, same_names), place, ..Observed::default() },
                );
                self.unfinished = None;
            }
            Some((Op::Pop, call)) if number < own.pop => {
                let function = &own.functions[own.calls[call].function];
                let names =
                    [&own.sw].into_iter().chain(&own.calls[call].saved).chain(&function.result);
                let pop = Observed {
                    variables: values(scope, names),
                    result: function.result.clone(),
                    ..Observed::default()
                };
                self.set_top(frame.and_then(|frame| frame.below));
                self.note(Op::Pop, function.id.clone(), pop);
                self.unfinished = None;
            }
            _ => {}
        }
        if let Some(call) = own.calls.iter().position(|call| *call.lines.start() == number) {
            let (below, saved) = (self.top(), values(scope, own.calls[call].saved.iter()));
            let height = below.map_or(0, |below| self.pushed[below].height) + 1;
            self.pushed.push(Pushed { below, height, sw: own.calls[call].sw, saved, call });
            self.set_top(Some(self.pushed.len() - 1));
            self.unfinished = Some(Op::Push);
        } else if number == own.pop {
            self.unfinished = Some(Op::Pop);
        }
    }

    fn own_loop(&self) -> Option<&'t Loop> {
        Some(&self.conversion.loops[self.running.last()?.in_loop?])
    }

    fn top(&self) -> Option<usize> {
        self.running.last()?.top
    }

    fn set_top(&mut self, frame: Option<usize>) {
        if let Some(call) = self.running.last_mut() {
            call.top = frame;
        }
    }

    fn note(&mut self, op: Op, function: FunctionId, step: Observed) {
        let place =
            Place { in_loop: self.running.last().and_then(|call| call.in_loop), ..step.place };
        self.found.push_back(Observed { op: Some(op), function, place, top: self.top(), ..step });
    }
}

impl Iterator for Observer<'_> {
    type Item = Observed;

    fn next(&mut self) -> Option<Observed> {
        while self.found.is_empty() && !self.has_lost_lines {
            let mut moment = self.moment.take()?;
            self.has_lost_lines = self.last_with_lines.is_some_and(|last| moment.number().0 > last);
            match (moment.line(), moment.cursor().event()) {
                _ if self.has_lost_lines => {}
                (Some(line), _) => self.run(line),
                (None, Event::Call(call)) => self.enter(call),
                (None, Event::End(call)) => self.leave(call),
                _ => {}
            }
            self.moment = moment.advance(Direction::Forward).then_some(moment);
        }
        self.found.pop_front()
    }
}

fn values<'n>(scope: Scope, names: impl Iterator<Item = &'n String>) -> Values {
    // The recorder leaves out a method's own object, and what it cannot read.
    let value = |name: &str| {
        scope.variable(name).map_or(Value::text("…"), |variable| variable.value.into_owned())
    };
    names.map(|name| (name.clone(), value(name))).collect()
}

pub fn id_of(call: Call, recording: &Recording) -> FunctionId {
    let frame = call.frame();
    let functions = recording.functions().iter();
    let earlier = functions
        .filter(|other| other.name == frame.function && Some(other.line) < frame.defined_at.line());
    FunctionId { name: frame.function.into(), namesakes: earlier.count() }
}
