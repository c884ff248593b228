//! Writing a [`Machine`] as the body of a function.

mod curly;
mod python;
mod rows;

use itertools::Itertools;

pub use self::curly::header_for;
pub use self::rows::{Comment, Layout, Role, Row};
use super::graph::{BlockId, Call, Code, Exit, VariableId, Variables, Work};
use super::machine::Machine;
use super::names::Names;
use crate::syntax::{Grammar, Syntax};

/// A longer call is not repeated in a label.
const LONGEST_LABEL: usize = 48;

/// A line of code, and how far it is indented within what it is part of.
type Lines = Vec<(usize, String)>;

/// What is particular to writing each language.
trait Back {
    fn words(&self) -> Words;

    fn sw(&self) -> &str;

    /// What comes before the loop.
    fn opening(&self) -> Lines;

    /// What each round begins with.
    fn round(&self) -> Lines {
        Vec::new()
    }

    /// All at once, and then `sw`.
    fn assign(&mut self, values: Vec<(VariableId, &Code)>, sw: Option<usize>) -> Vec<String>;

    fn push(&self, sw: usize, saved: &Variables) -> String;

    /// The test for a frame that waits, and its pop.
    fn pop(&self) -> (String, Vec<String>);

    /// What comes before the last `return`.
    fn closing(&self) -> Option<String> {
        None
    }
}

struct Words {
    /// For each [`Arm`], with `$` for the test.
    choices: [&'static str; 3],
    forever: String,
    and: &'static str,
    /// What ends a statement, a block, and stands for an empty block.
    stop: &'static str,
    close: Option<&'static str>,
    nothing: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arm {
    If,
    ElseIf,
    Else,
}

struct Writer<'m> {
    machine: &'m Machine,
    back: Box<dyn Back + 'm>,
    words: Words,
    has_a_stack: bool,
    /// The one that is being written.
    state: usize,
    rows: Vec<Row>,
}

/// With the name that `sw` has got.
pub fn write(
    machine: &Machine,
    names: Names,
    grammar: Grammar,
    is_pseudocode: bool,
    root: Syntax,
) -> (Vec<Row>, String) {
    let back: Box<dyn Back> = match grammar {
        Grammar::Python => Box::new(python::Python::new(machine, names, is_pseudocode)),
        grammar => Box::new(curly::Curly::new(machine, names, grammar, root)),
    };
    let mut writer = Writer {
        machine,
        words: back.words(),
        back,
        has_a_stack: machine.has_a_stack(),
        state: 0,
        rows: Vec::new(),
    };
    writer.whole();
    (writer.rows, writer.back.sw().into())
}

impl Writer<'_> {
    fn whole(&mut self) {
        let machine = self.machine;
        for step in &machine.graph.opening {
            self.add(0, step.line, &step.code().text).is_copied = true;
        }
        let first = self.rows.len();
        self.add_all(0, self.back.opening());
        self.add(0, 0, &self.words.forever.clone());
        self.rows[first].role = Role::Start;
        self.add_all(1, self.back.round());
        if machine.states.len() == 1 && !self.has_a_stack {
            self.block(machine.states[0], 1);
        } else {
            let mut arm = Arm::If;
            for (state, &block) in machine.states.iter().enumerate() {
                self.state = state;
                self.arms(block, &mut arm);
            }
            self.ending();
            self.close(1);
        }
        self.close(0);
    }

    /// A state that begins with tests has an arm for each, which keeps the loop flat.
    fn arms(&mut self, state: BlockId, arm: &mut Arm) {
        let machine = self.machine;
        let at_state = format!("{} == {}", self.back.sw(), self.state);
        let returning = machine
            .calls()
            .filter(|(_, call)| call.next == state)
            .map(|(_, call)| self.label(call));
        let mut label = returning.exactly_one().ok().map(|call| format!("after {call}"));
        let (mut id, mut is_at_start) = (state, true);
        loop {
            let block = &machine.graph.blocks[id];
            let is_here = is_at_start || machine.is_written_in_place(id);
            let (test, line, rest) = match &block.exit {
                Exit::Branch { test, yes, no } if is_here && block.steps.is_empty() => {
                    let test = if test.is_loose { test.enclosed().text } else { test.text.clone() };
                    (format!("{at_state}{}{test}", self.words.and), block.line, Some((*yes, *no)))
                }
                // No arm takes such an `sw`, so the pop does.
                _ if !is_at_start && self.has_a_stack && machine.is_the_end(id) => return,
                _ => (at_state.clone(), 0, None),
            };
            self.open(*arm, &test, 1, line).label = label.take();
            *arm = Arm::ElseIf;
            match rest {
                Some((yes, no)) => {
                    self.branch(yes, 2);
                    (id, is_at_start) = (no, false);
                }
                None if is_at_start => return self.filled(2, |writer| writer.block(id, 2)),
                None => return self.branch(id, 2),
            }
        }
    }

    fn ending(&mut self) {
        if !self.has_a_stack {
            return;
        }
        let (graph, (test, pop)) = (&self.machine.graph, self.back.pop());
        self.open(Arm::ElseIf, &test, 1, 0);
        let first = self.rows.len();
        pop.iter().for_each(|text| _ = self.add(2, 0, text));
        let names =
            graph.functions.iter().map(|function| format!("{}(...)", function.id.name)).join(", ");
        (self.rows[first].role, self.rows[first].label) =
            (Role::Pop, Some(format!("return from {names}")));
        self.open(Arm::Else, "", 1, 0);
        if let Some(closing) = self.back.closing() {
            self.add(2, 0, &closing);
        }
        let result = graph.functions[0].result.map(|result| graph.name(result));
        self.leave(2, 0, result).role = Role::Halt;
    }

    fn branch(&mut self, target: BlockId, depth: usize) {
        self.filled(depth, |writer| writer.go_to(target, depth));
    }

    fn filled(&mut self, depth: usize, write: impl FnOnce(&mut Self)) {
        let before = self.rows.len();
        write(self);
        if let Some(nothing) = self.words.nothing.filter(|_| self.rows.len() == before) {
            self.add(depth, 0, nothing);
        }
    }

    fn go_to(&mut self, target: BlockId, depth: usize) {
        if self.machine.is_written_in_place(target) {
            return self.block(target, depth);
        }
        self.assign(depth, 0, Vec::new(), self.machine.state_of(target));
    }

    fn block(&mut self, id: BlockId, depth: usize) {
        let machine = self.machine;
        let block = &machine.graph.blocks[id];
        for step in &block.steps {
            let code = match &step.work {
                Work::Declare { variables, apart, .. }
                    if variables.iter().any(|one| machine.hoisted.contains(one)) =>
                {
                    apart.as_ref()
                }
                _ => Some(step.code()),
            };
            if let Some(code) = code {
                self.add(depth, step.line, &code.text).is_copied = true;
            }
        }
        match &block.exit {
            Exit::Goto(next) => self.go_to(*next, depth),
            Exit::Branch { .. } => self.choice(id, depth),
            Exit::Call(call) => self.call(call, depth, block.line),
            Exit::Return(function, value) => {
                self.give(*function, value.as_ref(), depth, block.line)
            }
            Exit::Stop => {}
        }
    }

    fn choice(&mut self, mut id: BlockId, depth: usize) {
        let machine = self.machine;
        let mut arm = Arm::If;
        while let Exit::Branch { test, yes, no } = &machine.graph.blocks[id].exit {
            self.open(arm, &test.text, depth, machine.graph.blocks[id].line);
            self.branch(*yes, depth + 1);
            if arm == Arm::If && !self.has_a_stack && self.always_leaves(*yes) {
                self.close(depth);
                return self.go_to(*no, depth);
            }
            let next = &machine.graph.blocks[*no];
            if !machine.is_written_in_place(*no)
                || !next.steps.is_empty()
                || !matches!(next.exit, Exit::Branch { .. })
            {
                self.open(Arm::Else, "", depth, 0);
                let before = self.rows.len();
                self.go_to(*no, depth + 1);
                // An `else` that holds nothing is left out.
                if self.rows.len() == before {
                    self.rows.pop();
                }
                break;
            }
            (id, arm) = (*no, Arm::ElseIf);
        }
        self.close(depth);
    }

    fn always_leaves(&self, id: BlockId) -> bool {
        self.machine.is_written_in_place(id)
            && match self.machine.graph.blocks[id].exit {
                Exit::Return(..) | Exit::Stop => true,
                Exit::Goto(next) => self.always_leaves(next),
                Exit::Branch { .. } | Exit::Call(_) => false,
            }
    }

    fn call(&mut self, call: &Call, depth: usize, line: usize) {
        let (machine, first) = (self.machine, self.rows.len());
        let site =
            machine.calls().position(|(_, other)| std::ptr::eq(other, call)).unwrap_or_default();
        if machine.pushes(call) {
            self.add(
                depth,
                line,
                &self.back.push(machine.state_of(call.next), &machine.saved(call)),
            );
        }
        let entry = machine.state_of(machine.graph.functions[call.function].entry);
        self.assign(depth, line, machine.graph.new_values(call), entry);
        let label =
            self.label(call) + if machine.is_the_end(call.next) { ", a tail call" } else { "" };
        self.rows[first..].iter_mut().for_each(|row| row.role = Role::Call(site));
        if let Some(row) = self.rows.get_mut(first) {
            row.label = Some(label);
        }
    }

    fn give(&mut self, function: usize, value: Option<&Code>, depth: usize, line: usize) {
        let result = self.machine.graph.functions[function].result;
        if self.has_a_stack {
            let first = self.rows.len();
            self.assign(depth, line, Vec::from_iter(result.zip(value)), self.machine.done());
            self.rows[first].label = Some("return".into());
        } else if result.is_some() && value.is_none() {
            // A C function that reaches its end.
            self.add(depth, line, &format!("break{}", self.words.stop));
        } else {
            self.leave(depth, line, value.map(|value| &*value.text));
        }
    }

    fn leave(&mut self, depth: usize, line: usize, value: Option<&str>) -> &mut Row {
        self.add(
            depth,
            line,
            &format!("{}{}", ["return"].into_iter().chain(value).join(" "), self.words.stop),
        )
    }

    fn assign(
        &mut self,
        depth: usize,
        line: usize,
        values: Vec<(VariableId, &Code)>,
        state: usize,
    ) {
        let lines = self.back.assign(values, (state != self.state).then_some(state));
        lines.iter().for_each(|text| _ = self.add(depth, line, text));
    }

    fn label(&self, call: &Call) -> String {
        match call.text.chars().count() {
            ..=LONGEST_LABEL => call.text.clone(),
            _ => format!("{}(...)", self.machine.graph.functions[call.function].id.name),
        }
    }

    fn open(&mut self, arm: Arm, test: &str, depth: usize, line: usize) -> &mut Row {
        let row = self.add(depth, line, &self.words.choices[arm as usize].replace('$', test));
        row.is_a_head = true;
        row
    }

    fn close(&mut self, depth: usize) {
        if let Some(close) = self.words.close {
            self.add(depth, 0, close);
        }
    }

    fn add_all(&mut self, depth: usize, lines: Lines) {
        lines.into_iter().for_each(|(deeper, text)| _ = self.add(depth + deeper, 0, &text));
    }

    fn add(&mut self, depth: usize, line: usize, text: &str) -> &mut Row {
        self.rows.push_mut(Row { depth, line, text: text.into(), ..Row::default() })
    }
}
