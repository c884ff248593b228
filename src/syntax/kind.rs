//! One set of names for what the grammars have in common.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    Python,
    C,
    Cpp,
    Java,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    // The statements come first: `Syntax::is_statement` takes all up to `OtherStatement`.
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

impl Grammar {
    /// By a language's name, or the mark of a block of code in Markdown.
    pub fn named(name: &str) -> Option<Self> {
        match &*name.to_lowercase() {
            "python" | "python3" | "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "c++" | "cpp" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    pub(super) fn kind_of(self, grammar_name: &str) -> Kind {
        if self == Self::Python { python_kind(grammar_name) } else { curly_kind(grammar_name) }
    }
}

fn python_kind(grammar_name: &str) -> Kind {
    match grammar_name {
        "block" => Kind::Block,
        "else_clause" | "except_clause" | "finally_clause" | "case_clause" => Kind::Clause,
        "if_statement" | "elif_clause" => Kind::If,
        "while_statement" => Kind::Loop,
        "for_statement" => Kind::ForEach,
        "try_statement" | "with_statement" => Kind::Try,
        "return_statement" => Kind::Return,
        "raise_statement" => Kind::Throw,
        "break_statement" | "continue_statement" => Kind::Skip,
        "expression_statement" => Kind::ExpressionStatement,
        name if name.ends_with("_statement") => Kind::OtherStatement,
        "function_definition" => Kind::Function,
        "lambda" => Kind::Lambda,
        "class_definition" => Kind::Class,
        "call" => Kind::Call,
        "assignment" | "augmented_assignment" | "named_expression" => Kind::Assignment,
        "binary_operator" | "boolean_operator" => Kind::Binary,
        "unary_operator" | "not_operator" => Kind::Unary,
        "conditional_expression" => Kind::Conditional,
        "parenthesized_expression" => Kind::Parentheses,
        "subscript" => Kind::Subscript,
        "attribute" => Kind::Field,
        "identifier" => Kind::Name,
        "integer" | "float" => Kind::Number,
        // A string itself may hold expressions.
        "string_start" | "string_content" | "string_end" => Kind::Literal,
        "true" | "false" | "none" => Kind::Literal,
        _ => Kind::Other,
    }
}

fn curly_kind(grammar_name: &str) -> Kind {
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
