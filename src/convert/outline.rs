//! The functions and variables of a file, and which variable a name means.

use rustc_hash::FxHashMap;

use crate::syntax::{Grammar, Kind, Syntax};

pub struct Outline<'p> {
    pub grammar: Grammar,
    pub root: Syntax<'p>,
    pub functions: Vec<Function<'p>>,
    pub declarations: Vec<Declaration<'p>>,
    /// C's `#define` lines.
    pub macros: Vec<Syntax<'p>>,
    by_name: FxHashMap<&'p str, Vec<usize>>,
    classes: FxHashMap<&'p str, Syntax<'p>>,
}

pub struct Function<'p> {
    pub node: Syntax<'p>,
    pub name: &'p str,
    pub body: Syntax<'p>,
    pub class: Option<&'p str>,
    /// Whether it is called on an object.
    pub has_receiver: bool,
    /// The type that it gives, in a language that declares one.
    pub result: Option<String>,
    pub parameters: Vec<Parameter<'p>>,
}

#[derive(Clone, Copy, Default)]
pub struct Parameter<'p> {
    pub name: Option<Syntax<'p>>,
    pub default: Option<Syntax<'p>>,
    pub is_only_by_keyword: bool,
    /// `*rest`, `...`
    pub takes_any_number: bool,
}

#[derive(Clone)]
pub struct Declaration<'p> {
    pub name: Syntax<'p>,
    pub scope: Syntax<'p>,
    /// The first byte at which it is known.
    pub known_from: usize,
    /// As it would stand before the name, with no `&`, and no `const` on the variable itself.
    pub type_name: Option<String>,
    pub storage: Storage,
    /// The `const` or `final` that forbids giving it a value.
    pub lock: Option<Syntax<'p>>,
    pub value: Option<Syntax<'p>>,
    /// Set for a field.
    pub class: Option<&'p str>,
    pub is_static: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Storage {
    #[default]
    Value,
    /// C++'s `&`.
    Reference,
    /// C's, which cannot be assigned.
    Array,
}

impl<'p> Function<'p> {
    /// In a Python method, its name for its object or its class.
    pub fn first_parameter(&self) -> Option<Syntax<'p>> {
        self.parameters.first()?.name
    }

    pub fn place_of(&self, parameter: &str) -> Option<usize> {
        self.parameters.iter().position(|one| one.name.is_some_and(|own| own.text() == parameter))
    }
}

impl<'p> Declaration<'p> {
    pub fn new(name: Syntax<'p>, scope: Syntax<'p>) -> Self {
        let (type_name, storage, lock, value, class, is_static) = Default::default();
        Self { name, scope, known_from: 0, type_name, storage, lock, value, class, is_static }
    }

    pub fn is_a_parameter(&self) -> bool {
        !self.scope.contains(self.name)
    }

    fn is_known_at(&self, token: Syntax) -> bool {
        // What a comprehension first goes through is worked out outside it.
        let first_source =
            || self.scope.children().find(|child| child.is("for_in_clause"))?.field("right");
        self.scope.contains(token)
            && token.bytes().start >= self.known_from
            && !(is_comprehension(self.scope)
                && first_source().is_some_and(|source| source.contains(token)))
    }
}

impl<'p> Outline<'p> {
    pub fn new(
        grammar: Grammar,
        root: Syntax<'p>,
        functions: Vec<Function<'p>>,
        declarations: Vec<Declaration<'p>>,
    ) -> Self {
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        for (index, declaration) in declarations.iter().enumerate() {
            by_name.entry(declaration.name.text()).or_default().push(index);
        }
        let macros = root
            .descendants()
            .filter(|node| node.is("preproc_def") || node.is("preproc_function_def"))
            .collect();
        let is_a_class = |node: &Syntax| {
            node.kind() == Kind::Class
                || node.field("body").is_some_and(|body| body.kind() == Kind::Class)
        };
        let named = root.descendants().filter(|node| node.is_field("name"));
        let classes = named
            .filter_map(|name| Some((name.text(), name.parent().filter(is_a_class)?)))
            .collect();
        Self { grammar, root, functions, declarations, macros, by_name, classes }
    }

    /// The place in `declarations` of what this token declares or mentions.
    pub fn meaning(&self, token: Syntax<'p>) -> Option<usize> {
        let named = self.named(token.text());
        if let Some((own, _)) = named.clone().find(|(_, known)| known.name == token) {
            return Some(own);
        }
        let visible =
            named.clone().filter(|(_, known)| is_mention(token) && known.is_known_at(token));
        let innermost = visible.max_by_key(|(_, known)| (known.scope.depth(), known.known_from));
        // A C++ method that is defined outside its class sees the fields too.
        let field = || {
            let class = self.function_around(token).filter(|_| is_mention(token))?.class?;
            named.clone().find(|(_, known)| known.class == Some(class))
        };
        let local = innermost.filter(|(_, known)| known.scope != self.root);
        local.or_else(field).or(innermost).map(|(index, _)| index)
    }

    pub fn declaration_of(&self, token: Syntax<'p>) -> Option<&Declaration<'p>> {
        self.meaning(token).map(|index| &self.declarations[index])
    }

    pub fn named(
        &self,
        name: &str,
    ) -> impl Iterator<Item = (usize, &Declaration<'p>)> + Clone + use<'_, 'p> {
        let indices = self.by_name.get(name).map_or(&[][..], Vec::as_slice);
        indices.iter().map(|&index| (index, &self.declarations[index]))
    }

    pub fn has_function(&self, name: &str) -> bool {
        self.functions.iter().any(|function| function.name == name)
    }

    /// The innermost. A lambda counts as a part of it.
    pub fn function_around(&self, node: Syntax<'p>) -> Option<&Function<'p>> {
        self.number_around(node).map(|number| &self.functions[number])
    }

    pub fn number_around(&self, node: Syntax<'p>) -> Option<usize> {
        let around = node.ancestors().find(|outer| outer.kind() == Kind::Function)?;
        let start = |node: Syntax| node.bytes().start;
        self.functions.binary_search_by_key(&start(around), |function| start(function.node)).ok()
    }

    pub fn has_a_base(&self, class: &str) -> bool {
        let is_a_base = |part: Syntax| {
            part.is("base_class_clause")
                || part.is("superclass")
                || part.is_field("superclasses") && part.parts().any(|base| base.text() != "object")
        };
        self.class(class).is_some_and(|class| class.parts().any(is_a_base))
    }

    /// The definition of the class or struct with this name.
    pub fn class(&self, name: &str) -> Option<Syntax<'p>> {
        self.classes.get(name).copied()
    }
}

pub fn is_comprehension(node: Syntax) -> bool {
    node.is_any(
        "list_comprehension set_comprehension dictionary_comprehension generator_expression",
    )
}

/// Whether the token stands where it could mean a variable.
pub fn is_mention(token: Syntax) -> bool {
    let Some(parent) = token.parent() else { return false };
    // In `vector<int> row(n);` the grammar takes `n` for a type.
    if token.is("type_identifier") {
        let declarator = token.ancestors().nth(2).filter(|outer| outer.is("function_declarator"));
        return declarator
            .and_then(Syntax::parent)
            .is_some_and(|outer| outer.kind() == Kind::Declaration);
    }
    let is_a_label = token.is_field("name")
        && parent.is_any("keyword_argument method_invocation qualified_identifier");
    token.kind() == Kind::Name
        && !is_a_label
        && !token.is_field("attribute")
        && !token.is_field("field")
        && !matches!(parent.kind(), Kind::Skip | Kind::Labeled)
}
