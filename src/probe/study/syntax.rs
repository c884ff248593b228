//! A parsed file, with one set of names for what C, C++ and Java have in common.

use std::ops::Range;

use itertools::Itertools;

/// The nodes are in the order of the source, each before its children, so that a node's
/// descendants are a range. Comments are left out.
pub struct Parsed {
    text: String,
    entries: Vec<Entry>,
}

struct Entry {
    kind: Kind,
    grammar_name: String,
    field: Option<String>,
    bytes: Range<usize>,
    lines: Range<usize>,
    parent: usize,
    /// Past its last descendant.
    end: usize,
    depth: usize,
    has_error: bool,
}

#[derive(Clone, Copy)]
pub struct Syntax<'p> {
    parsed: &'p Parsed,
    index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Block,
    /// A part of a statement that holds statements: an `else`, a `case`, a `catch`, an `#if`.
    Clause,
    If,
    /// A `for` of three parts, a `while` or a `do`.
    Loop,
    ForEach,
    Switch,
    Try,
    Labeled,
    Return,
    Throw,
    /// `break` or `continue`.
    Skip,
    Goto,
    ExpressionStatement,
    Declaration,
    OtherStatement,

    Function,
    Lambda,
    Class,

    Call,
    New,
    Assignment,
    /// `++` or `--`.
    Update,
    Binary,
    Unary,
    Conditional,
    Parentheses,
    Cast,
    Subscript,
    Field,
    Name,
    Number,
    /// A string, a character, `true`, `null`.
    Literal,
    /// A keyword or a sign.
    Token,
    Other,
}

impl Parsed {
    pub fn new(text: String, grammar: impl Into<tree_sitter::Language>) -> Self {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).expect("the grammar is of a version that fits");
        let tree = parser.parse(&text, None).expect("it has a language, and no time limit");
        let (mut entries, mut open) = (Vec::<Entry>::new(), Vec::<usize>::new());
        let mut cursor = tree.walk();
        loop {
            let node = cursor.node();
            let is_left_out = node.kind().ends_with("comment") || node.byte_range().is_empty();
            if !is_left_out || entries.is_empty() {
                let kind = if node.is_named() { kind_of(node.kind()) } else { Kind::Token };
                entries.push(Entry {
                    kind,
                    grammar_name: node.kind().into(),
                    field: cursor.field_name().map(String::from),
                    bytes: node.byte_range(),
                    lines: node.start_position().row + 1..node.end_position().row + 1,
                    parent: open.last().copied().unwrap_or(0),
                    end: entries.len() + 1,
                    depth: open.len(),
                    has_error: node.has_error(),
                });
                if kind != Kind::Literal && cursor.goto_first_child() {
                    open.push(entries.len() - 1);
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                let Some(index) = open.pop() else { return Self { text, entries } };
                entries[index].end = entries.len();
                cursor.goto_parent();
            }
        }
    }

    pub fn root(&self) -> Syntax<'_> {
        Syntax { parsed: self, index: 0 }
    }
}

impl<'p> Syntax<'p> {
    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    /// By its grammar's own name, or its text for a keyword or a sign.
    pub fn is(self, grammar_name: &str) -> bool {
        self.entry().grammar_name == grammar_name
    }

    pub fn is_statement(self) -> bool {
        (self.kind() as u8) <= Kind::OtherStatement as u8
    }

    pub fn text(self) -> &'p str {
        &self.parsed.text[self.bytes()]
    }

    /// Without comments, and on one line.
    pub fn compact_text(self) -> String {
        self.tokens().map(Self::text).join(" ")
    }

    pub fn bytes(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    pub fn line(self) -> usize {
        self.entry().lines.start
    }

    pub fn last_line(self) -> usize {
        self.entry().lines.end
    }

    pub fn depth(self) -> usize {
        self.entry().depth
    }

    pub fn has_error(self) -> bool {
        self.entry().has_error
    }

    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| self.at(self.entry().parent))
    }

    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// With keywords and signs.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let inside = move |index: usize| (index < self.entry().end).then(|| self.at(index));
        std::iter::successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    /// Without keywords and signs.
    pub fn parts(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|child| child.kind() != Kind::Token)
    }

    pub fn fields(self, name: &'static str) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(move |child| child.is_field(name))
    }

    pub fn field(self, name: &'static str) -> Option<Self> {
        self.fields(name).next()
    }

    /// Whether that is what it is to its parent.
    pub fn is_field(self, name: &str) -> bool {
        self.entry().field.as_deref() == Some(name)
    }

    /// Itself first.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    /// Itself first. What is inside a descendant that is `closed` is left out.
    pub fn descendants_outside(
        self,
        closed: impl Fn(Self) -> bool + Clone,
    ) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |&node| {
            let next = if node != self && closed(node) { node.entry().end } else { node.index + 1 };
            (next < self.entry().end).then(|| self.at(next))
        })
    }

    pub fn tokens(self) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(|node| node.entry().end == node.index + 1)
    }

    pub fn has_token(self, text: &str) -> bool {
        self.tokens().any(|token| token.text() == text)
    }

    pub fn token_before(self) -> Option<Self> {
        (0..self.index).rev().map(|index| self.at(index)).find(|node| !node.contains(self))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    fn entry(self) -> &'p Entry {
        &self.parsed.entries[self.index]
    }
}

impl PartialEq for Syntax<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Syntax<'_> {}

impl std::hash::Hash for Syntax<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

fn kind_of(grammar_name: &str) -> Kind {
    match grammar_name {
        "compound_statement" | "block" | "constructor_body" => Kind::Block,
        "else_clause" | "case_statement" | "catch_clause" | "finally_clause" => Kind::Clause,
        "switch_block" | "switch_block_statement_group" | "switch_rule" => Kind::Clause,
        "preproc_if" | "preproc_ifdef" | "preproc_else" | "preproc_elif" => Kind::Clause,
        "if_statement" => Kind::If,
        "for_statement" | "while_statement" | "do_statement" => Kind::Loop,
        "for_range_loop" | "enhanced_for_statement" => Kind::ForEach,
        "switch_statement" | "switch_expression" => Kind::Switch,
        "try_statement" | "try_with_resources_statement" => Kind::Try,
        "labeled_statement" => Kind::Labeled,
        "return_statement" => Kind::Return,
        "throw_statement" => Kind::Throw,
        "break_statement" | "continue_statement" => Kind::Skip,
        "goto_statement" => Kind::Goto,
        "expression_statement" => Kind::ExpressionStatement,
        "declaration" | "local_variable_declaration" => Kind::Declaration,
        "synchronized_statement" | "assert_statement" | "yield_statement" => Kind::OtherStatement,
        "function_definition" | "method_declaration" | "constructor_declaration" => Kind::Function,
        "compact_constructor_declaration" => Kind::Function,
        "lambda_expression" => Kind::Lambda,
        "field_declaration_list" | "class_body" | "interface_body" | "enum_body" => Kind::Class,
        "call_expression" | "method_invocation" => Kind::Call,
        "new_expression" | "object_creation_expression" => Kind::New,
        "assignment_expression" => Kind::Assignment,
        "update_expression" => Kind::Update,
        "binary_expression" => Kind::Binary,
        "unary_expression" => Kind::Unary,
        "conditional_expression" | "ternary_expression" => Kind::Conditional,
        "parenthesized_expression" | "condition_clause" => Kind::Parentheses,
        "cast_expression" => Kind::Cast,
        "subscript_expression" | "array_access" => Kind::Subscript,
        "field_expression" | "field_access" => Kind::Field,
        "identifier" => Kind::Name,
        "true" | "false" | "null" | "null_literal" => Kind::Literal,
        "string_literal" | "raw_string_literal" | "char_literal" | "character_literal" => {
            Kind::Literal
        }
        name if name.ends_with("_literal") && is_number(name) => Kind::Number,
        _ => Kind::Other,
    }
}

fn is_number(grammar_name: &str) -> bool {
    ["number", "integer", "floating_point"].iter().any(|word| grammar_name.contains(word))
}
