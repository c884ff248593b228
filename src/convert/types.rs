//! The type of an expression in C, C++ or Java, where the file shows it plainly.

use itertools::Itertools;

use super::outline::{Declaration, Outline};
use crate::syntax::{Grammar, Kind, Syntax};
use crate::text::{is_among, names_in};

/// Arithmetic gives the later of its operands' types.
const WIDENING: [&str; 5] = ["int", "long", "long long", "float", "double"];
const NARROW: &str = "char short byte bool boolean";
const OTHER_NUMBER_WORDS: &str = "int long float double signed unsigned size_t";
const SEQUENCES: &str = "vector deque array List ArrayList LinkedList";
const OTHER_COLLECTIONS: &str = "set multiset unordered_set list stack queue priority_queue \
    Set HashSet TreeSet LinkedHashSet Collection Iterable Queue Deque ArrayDeque Stack PriorityQueue";
const MAPS: &str = "map unordered_map Map HashMap TreeMap LinkedHashMap";

impl<'p> Outline<'p> {
    pub fn type_of(&self, node: Syntax<'p>) -> Option<String> {
        let node = node.bare();
        let of = |part: Option<Syntax<'p>>| self.type_of(part?);
        let is_java = self.grammar == Grammar::Java;
        let found = match node.kind() {
            Kind::Name => self.declared_type(self.declaration_of(node).filter(|known| {
                known.value.is_none_or(|value| known.type_name.is_some() || !value.contains(node))
            })?),
            Kind::Number => number_type(node.text()).map(String::from),
            Kind::Literal => match node.text().chars().next()? {
                '"' => Some(if is_java { "String" } else { "const char *" }.into()),
                '\'' => Some("char".into()),
                't' | 'f' => Some(self.truth_type().into()),
                _ => None,
            },
            Kind::Subscript => item_type(&of(node.object())?),
            Kind::Field => self.field_type(node),
            Kind::Call => self.result_type(node),
            Kind::Cast => Some(node.field("type")?.text().into()),
            Kind::New if is_java => {
                Some(node.field("type")?.text().to_owned()).filter(|made| !made.ends_with("<>"))
            }
            Kind::Assignment | Kind::Update => of(node.operand()),
            Kind::Conditional => match node.branches().map(|branch| {
                (
                    branch.is_some_and(|branch| is_among("null NULL nullptr", branch.text())),
                    of(branch),
                )
            }) {
                [(true, _), (_, other)] | [(_, other), (true, _)] => other,
                [(_, one), (_, other)] if one == other => one,
                [(_, one), (_, other)] => wider(&one?, &other?),
            },
            Kind::Unary | Kind::Binary if is_among("! && || == != < <= > >=", node.operator()) => {
                Some(self.truth_type().into())
            }
            Kind::Unary => wider(&of(node.operand())?, "int"),
            Kind::Binary => match [node.field("left"), node.field("right")].map(of) {
                sides
                    if node.operator() == "+"
                        && sides.iter().flatten().any(|side| is_text(side)) =>
                {
                    sides.into_iter().flatten().find(|side| is_text(side))
                }
                [left, _] if is_among("<< >> >>>", node.operator()) => wider(&left?, "int"),
                [left, right] => wider(&left?, &right?),
            },
            _ if node.is("pointer_expression") && node.operator() == "*" => {
                item_type(&of(node.operand())?)
            }
            _ if node.is("array_creation_expression") => {
                let sizes = node.fields("dimensions").map(|part| {
                    if part.is("dimensions") { part.text().matches('[').count() } else { 1 }
                });
                Some(node.field("type")?.text().to_owned() + &"[]".repeat(sizes.sum()))
            }
            _ => None,
        };
        found.filter(|found| self.can_be_spelled_at(found, node))
    }

    /// For `auto` and `var` too.
    pub fn declared_type(&self, declaration: &Declaration<'p>) -> Option<String> {
        let scope = declaration.scope;
        let of_an_item = || {
            let declarator = declaration.name.parent()?;
            let source = scope.field("right").or(scope.field("value"));
            let item =
                element_type(&self.type_of(source.filter(|_| scope.kind() == Kind::ForEach)?)?)?;
            if !declarator.is("structured_binding_declarator") {
                return Some(item);
            }
            let place = declarator.parts().position(|name| name == declaration.name)?;
            type_arguments(&item).into_iter().nth(place).filter(|_| head(&item) == "pair")
        };
        (declaration.type_name.clone())
            .or_else(|| self.type_of(declaration.value?))
            .or_else(of_an_item)
    }

    pub fn truth_type(&self) -> &'static str {
        match self.grammar {
            Grammar::Java => "boolean",
            Grammar::Cpp => "bool",
            Grammar::C | Grammar::Python => "int",
        }
    }

    fn field_type(&self, access: Syntax<'p>) -> Option<String> {
        let name = access.field("field")?.text();
        let object = self.type_of(access.object()?).unwrap_or_default();
        match (name, head(&object)) {
            ("length", _) if object.ends_with("[]") => return Some("int".into()),
            ("first", "pair") => return type_arguments(&object).into_iter().next(),
            ("second", "pair") => return type_arguments(&object).pop(),
            _ => {}
        }
        let fields = self
            .named(name)
            .map(|(_, known)| known)
            .filter(|known| known.scope.kind() == Kind::Class);
        let is_of_it = |known: &&Declaration| known.class == Some(head(&object));
        let own = fields.clone().find(is_of_it).map(|known| known.type_name.clone());
        own.or_else(|| fields.map(|known| known.type_name.clone()).all_equal_value().ok())?
    }

    fn result_type(&self, call: Syntax<'p>) -> Option<String> {
        let name = call.called()?;
        let object = call.object().and_then(|object| self.type_of(object));
        let is_of_a_library = object
            .as_deref()
            .is_some_and(|object| self.class(head(object)).is_none() && !object.ends_with('*'));
        let is_maths = call.object().is_some_and(|object| object.text() == "Math");
        let mut own = self.functions.iter().filter(|function| function.name == name).peekable();
        if own.peek().is_some() && !is_of_a_library && !is_maths {
            return own.map(|function| function.result.clone()).all_equal_value().ok()?;
        }
        let is_java = self.grammar == Grammar::Java;
        let spelled = |name: &str| Some(name.to_owned());
        match (name, object) {
            ("max" | "min" | "abs", None) if is_maths || self.grammar == Grammar::Cpp => {
                let mut types = call.arguments().into_iter().map(|argument| self.type_of(argument));
                types.try_fold("int".to_owned(), |so_far, next| wider(&so_far, &next?))
            }
            ("pow" | "sqrt", None) => spelled("double"),
            ("string" | "vector" | "char" | "int" | "double", None) if !is_java => {
                spelled(call.field("function")?.text())
            }
            ("strlen", None) => spelled("size_t"),
            ("to_string", None) => spelled("std::string"),
            ("toString", _) if is_java => spelled("String"),
            ("valueOf", None) => spelled(call.object()?.text()),
            ("size" | "length", Some(_)) => spelled(if is_java { "int" } else { "size_t" }),
            ("isEmpty" | "empty" | "contains" | "containsKey" | "equals", Some(_)) => {
                spelled(self.truth_type())
            }
            ("charAt", Some(_)) => spelled("char"),
            ("toCharArray", Some(_)) => spelled("char[]"),
            ("split", Some(_)) => spelled("String[]"),
            ("substring", Some(_)) => spelled("String"),
            ("substr" | "append" | "subList" | "clone", Some(object)) => Some(object),
            ("add" | "subtract" | "multiply" | "divide" | "mod" | "pow", Some(object))
                if object.ends_with("BigInteger") =>
            {
                Some(object)
            }
            ("keySet", Some(map)) => Some(format!("Iterable<{}>", type_arguments(&map).first()?)),
            ("values", Some(map)) => Some(format!("Iterable<{}>", type_arguments(&map).pop()?)),
            ("entrySet", Some(map)) => {
                Some(format!("Iterable<java.util.Map.Entry<{}>>", type_arguments(&map).join(", ")))
            }
            (
                "get" | "getOrDefault" | "at" | "front" | "back" | "top" | "peek" | "poll",
                Some(object),
            ) => item_type(&object),
            ("pop", Some(object)) if is_java => item_type(&object),
            _ => None,
        }
    }

    /// The `T` of another class means nothing here.
    fn can_be_spelled_at(&self, type_name: &str, node: Syntax<'p>) -> bool {
        let lists = || {
            node.ancestors()
                .flat_map(Syntax::parts)
                .filter(|part| part.is("type_parameters") || part.is("template_parameter_list"))
        };
        let is_known = |letter: &str| {
            lists().any(|list| list.has_token(letter)) || self.class(letter).is_some()
        };
        let mut letters = names_in(type_name)
            .filter(|word| word.len() == 1 && word.starts_with(char::is_uppercase));
        type_name != "void" && letters.all(is_known)
    }
}

/// `vector`, for `const std::vector<int> *`.
pub fn head(type_name: &str) -> &str {
    names_in(type_name.split('<').next().unwrap_or_default()).last().unwrap_or_default()
}

pub fn is_number(type_name: &str) -> bool {
    type_name.split(' ').all(|word| is_among(NARROW, word) || is_among(OTHER_NUMBER_WORDS, word))
}

/// Whether it holds nothing but itself, so that only an assignment changes it.
pub fn is_scalar(type_name: &str) -> bool {
    is_number(type_name) || type_name.ends_with('*')
}

pub fn is_text(type_name: &str) -> bool {
    is_among("String string std::string", type_name)
}

/// Whether its items are found by their places.
pub fn is_indexed(type_name: &str) -> bool {
    type_name.ends_with("[]")
        || !type_name.ends_with('*') && is_among("vector deque array string", head(type_name))
}

/// What a loop over it meets.
pub fn element_type(container: &str) -> Option<String> {
    item_type(container).filter(|_| container.ends_with("[]") || !is_among(MAPS, head(container)))
}

/// What a subscript of it gives.
fn item_type(container: &str) -> Option<String> {
    if let Some(item) = container.strip_suffix("[]").or(container.strip_suffix('*')) {
        let item = item.trim_end();
        let is_indirect = item.ends_with(['*', ']']);
        return Some(item.strip_prefix("const ").filter(|_| !is_indirect).unwrap_or(item).into());
    }
    let mut arguments = type_arguments(container).into_iter();
    let item = match head(container) {
        "string" => Some("char".into()),
        name if is_among(MAPS, name) => arguments.nth(1),
        name if is_among(SEQUENCES, name) || is_among(OTHER_COLLECTIONS, name) => arguments.next(),
        _ => None,
    };
    item.filter(|item| !item.starts_with('?'))
}

fn type_arguments(generic: &str) -> Vec<String> {
    let inside = generic.split_once('<').and_then(|(_, rest)| rest.strip_suffix('>'));
    let mut depth = 0;
    let at_the_top = move |c: char| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        c == ',' && depth == 0
    };
    inside
        .into_iter()
        .flat_map(|inside| inside.split(at_the_top))
        .map(|one| one.trim().into())
        .collect()
}

fn number_type(literal: &str) -> Option<&'static str> {
    let digits = literal.trim_start_matches('-');
    match digits.trim_start_matches(|c: char| c.is_ascii_digit()) {
        "" if digits.len() < 10 => Some("int"),
        "L" | "l" => Some("long"),
        "LL" | "ll" => Some("long long"),
        rest if rest.starts_with('.') && rest[1..].chars().all(|c| c.is_ascii_digit()) => {
            Some("double")
        }
        _ => None,
    }
}

fn wider(one: &str, other: &str) -> Option<String> {
    let rank = |name: &str| match name {
        "Long" => Some(1),
        _ if is_among("char short byte bool Integer Character", name) => Some(0),
        _ => WIDENING.iter().position(|known| *known == name),
    };
    Some(WIDENING[rank(one)?.max(rank(other)?)].into())
}
