//! From the functions of one recursion to a [`Graph`], in any language.
//!
//! A statement that neither recurses nor jumps is copied as it is. The others are *opened*: taken
//! apart until each recursive call stands alone.

mod addresses;
mod calls;
mod comprehensions;
mod curly_items;
mod declarations;
mod effects;
mod expressions;
mod forms;
mod hazards;
mod keeping;
mod loops;
mod python_items;
mod quoting;
mod statements;
mod usage;
mod variables;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::call_graph::CallGraph;
use super::graph::{Block, BlockId, Code, Exit, Graph, Step, VariableId, Work};
use super::names::Names;
use super::outline::{Declaration, Function, Outline};
use super::refusal::Attempt;
use crate::syntax::{Grammar, Kind, Syntax};
use crate::text::names_in;

pub struct Lowered {
    pub graph: Graph,
    pub names: Names,
    /// The stretches that were copied with their comments.
    pub copied: Vec<Range<usize>>,
    /// The `const` and `final` of the parameters that the loop gives new values.
    pub locks: Vec<Range<usize>>,
    /// Whether it has calls that a compiler may make in either order.
    pub has_an_open_order: bool,
}

struct Lowering<'o, 'p> {
    outline: &'o Outline<'p>,
    /// The functions of the recursion. The first is to hold the loop.
    members: Vec<&'o Function<'p>>,
    /// Each call with the place of its function among the members.
    recursive: FxHashMap<Syntax<'p>, usize>,
    /// Those calls, and all that holds one.
    recursing: FxHashSet<Syntax<'p>>,
    /// All that holds such a call, or a jump out of itself.
    interrupted: FxHashSet<Syntax<'p>>,
    effects: effects::Effects<'p>,
    /// By the declaration's place in the outline.
    meanings: FxHashMap<usize, Meaning>,
    /// What stands for `this`, if a call is made on another object.
    receiver: Option<VariableId>,
    /// The name of what a Python iterator gives when it is used up, once one is needed.
    end_mark: Option<String>,
    /// The calls that recurse only if their object is of this class.
    in_doubt: FxHashSet<Syntax<'p>>,
    goes_from_the_right: bool,
    made: Lowered,

    /// The one that is being lowered, and the block that is being filled.
    member: usize,
    block: BlockId,
    /// The expressions that have been worked out, each with what now holds its value.
    replaced: FxHashMap<Syntax<'p>, Code>,
    /// Those of them that a call leaves as they are.
    kept: FxHashSet<Syntax<'p>>,
    /// For an opened statement, where `break` and `continue` lead.
    jumps: FxHashMap<Syntax<'p>, [BlockId; 2]>,
    /// Each with the stem of its name. One that is free serves again, to keep the frames narrow.
    temporaries: Vec<(&'static str, VariableId)>,
    /// Those of them that the statements being lowered have taken.
    busy: Vec<VariableId>,
}

#[derive(Clone, PartialEq, Eq)]
enum Meaning {
    Variable(VariableId),
    /// A C++ reference that comes to refer to other things.
    Pointer(VariableId),
    /// One for all the calls, declared before the loop.
    Fixed(String),
    /// It lives within one copied statement, under another name.
    Renamed(String),
}

/// `members` are the functions of a cycle. The first is to hold the loop.
pub fn lower<'p>(
    outline: &Outline<'p>,
    calls: &CallGraph<'p>,
    members: &[usize],
    goes_from_the_right: bool,
) -> Attempt<Lowered> {
    let mut lowering = Lowering::new(outline, calls, members, goes_from_the_right);
    lowering.refuse_hazards()?;
    lowering.name_the_variables()?;
    for (member, function) in lowering.members.clone().into_iter().enumerate() {
        lowering.member = member;
        lowering.enter(lowering.made.graph.functions[member].entry);
        lowering.body(function.body)?;
        lowering.give_nothing(function.body.last_line());
    }
    lowering.refuse_closures()?;
    lowering.unlock_parameters();
    Ok(lowering.made)
}

impl<'o, 'p> Lowering<'o, 'p> {
    fn new(
        outline: &'o Outline<'p>,
        calls: &CallGraph<'p>,
        numbers: &[usize],
        goes_from_the_right: bool,
    ) -> Self {
        let members = Vec::from_iter(numbers.iter().map(|&number| &outline.functions[number]));
        let place_of = |number: usize| numbers.iter().position(|&member| member == number);
        let inside = calls
            .calls
            .iter()
            .filter(|call| call.is_certain && call.caller.and_then(place_of).is_some());
        let recursive = FxHashMap::from_iter(
            inside.filter_map(|call| Some((call.node, place_of(call.callees[0])?))),
        );
        let recursing =
            FxHashSet::from_iter(recursive.keys().flat_map(|&call| call.ancestors().chain([call])));
        let jumping = members.iter().flat_map(|function| statements::jumping(function.body));

        let used = members
            .iter()
            .map(|function| function.node)
            .chain(outline.macros.iter().copied())
            .flat_map(Syntax::tokens);
        let used = used.filter(|token| token.kind() != Kind::Literal);
        let names = Names::besides(used.flat_map(|token| names_in(token.text())));
        Self {
            outline,
            interrupted: jumping.chain(recursing.iter().copied()).collect(),
            effects: effects::Effects::of(outline, &calls.reached_from(numbers)),
            in_doubt: calls
                .calls
                .iter()
                .filter(|call| call.needs_a_guard)
                .map(|call| call.node)
                .collect(),
            members,
            recursive,
            recursing,
            meanings: FxHashMap::default(),
            receiver: None,
            end_mark: None,
            goes_from_the_right,
            made: Lowered {
                graph: Graph::default(),
                names,
                copied: Vec::new(),
                locks: Vec::new(),
                has_an_open_order: false,
            },
            member: 0,
            block: 0,
            replaced: FxHashMap::default(),
            kept: FxHashSet::default(),
            jumps: FxHashMap::default(),
            temporaries: Vec::new(),
            busy: Vec::new(),
        }
    }

    fn is_python(&self) -> bool {
        self.outline.grammar == Grammar::Python
    }

    fn is_java(&self) -> bool {
        self.outline.grammar == Grammar::Java
    }

    fn is_c_or_cpp(&self) -> bool {
        !self.is_python() && !self.is_java()
    }

    fn recurses(&self, node: Syntax<'p>) -> bool {
        self.recursing.contains(&node)
    }

    /// Whether one of the members declares it, as a parameter or in its body.
    fn is_local(&self, declaration: &Declaration<'p>) -> bool {
        self.members.iter().any(|function| function.body.contains(declaration.scope))
    }

    fn new_blocks<const N: usize>(&mut self) -> [BlockId; N] {
        std::array::from_fn(|_| self.new_block())
    }

    fn new_block(&mut self) -> BlockId {
        self.made.graph.blocks.push(Block { steps: Vec::new(), exit: Exit::Stop, line: 0 });
        self.made.graph.blocks.len() - 1
    }

    fn enter(&mut self, block: BlockId) {
        self.block = block;
        self.made.graph.order.push(block);
    }

    /// What follows is never reached, until another block is entered.
    fn leave(&mut self, line: usize, exit: Exit) {
        let block = &mut self.made.graph.blocks[self.block];
        (block.line, block.exit) = (line, exit);
        self.block = self.new_block();
    }

    fn go_to(&mut self, line: usize, block: BlockId) {
        self.leave(line, Exit::Goto(block));
    }

    fn go_on_in(&mut self, line: usize, block: BlockId) {
        self.go_to(line, block);
        self.enter(block);
    }

    fn add(&mut self, line: usize, work: Work) {
        self.made.graph.blocks[self.block].steps.push(Step { line, work });
    }

    fn as_statement(&self, expression: &Code) -> Code {
        Code::fill(if self.is_python() { "$" } else { "$;" }, &[expression])
    }

    fn run(&mut self, line: usize, expression: &Code) {
        self.add(line, Work::Run(self.as_statement(expression)));
    }

    fn assignment(&self, variable: VariableId, value: &Code) -> Code {
        Code::fill("$ = $", &[&Code::plain(self.made.graph.name(variable)), value])
            .setting(variable)
    }

    fn set(&mut self, line: usize, variable: VariableId, value: &Code) {
        self.run(line, &self.assignment(variable, value));
    }

    fn reading(&self, variable: VariableId) -> Code {
        self.made.graph.reading(variable)
    }
}
