//! Which function each call is to. A call that is in doubt stays a call, which is never wrong.

use crate::text::is_among;
use std::collections::HashMap;

use itertools::Itertools;

use super::front::python;
use super::outline::{Function, Outline};
use super::types::{head, is_number};
use crate::syntax::library::{MUTATORS, PURE};
use crate::syntax::{Grammar, Kind, Syntax};

/// Those of the built-in types, and of the plain modules' classes, that a learner might also define.
const PYTHON_METHODS: &str = "
    add append appendleft as_integer_ratio bit_count bit_length capitalize casefold center choice clear close
    conjugate copy count decode difference difference_update discard elements encode endswith expandtabs
    extend extendleft find flush format format_map fromkeys get hex index insert intersection
    intersection_update is_integer items join keys ljust lower lstrip maketrans most_common move_to_end
    partition pop popitem popleft random read readline readlines remove removeprefix removesuffix replace
    reverse rfind rindex rjust rotate rpartition rsplit rstrip sample seek setdefault shuffle sort split
    splitlines startswith strip subtract swapcase symmetric_difference tell title to_bytes total translate
    union update upper values write writelines zfill
    isalnum isalpha isascii isdecimal isdigit isdisjoint isidentifier islower isnumeric isprintable isspace
    issubset issuperset istitle isupper";
/// An object under such a name is likely to be another node.
const LINKS: &str = "left right l r next nxt prev rest tail parent link";
const PYTHON_CONTAINERS: &str =
    "list dict set str tuple deque defaultdict Counter OrderedDict open";
/// Their objects have only the methods above.
const PLAIN_MODULES: &str = "
    __future__ bisect collections copy dataclasses functools heapq itertools math random string sys time typing";

pub struct Resolver<'o, 'p> {
    outline: &'o Outline<'p>,
    /// In Python: each name where it is given a value, and what is made and put under a name.
    bindings: HashMap<&'p str, Vec<Syntax<'p>>>,
    made: HashMap<(bool, &'p str), Vec<&'p str>>,
    has_foreign_objects: bool,
}

/// What a method is called on.
enum Receiver<'p> {
    Of(&'p str),
    Foreign,
    Unknown,
}

impl<'o, 'p> Resolver<'o, 'p> {
    pub fn new(outline: &'o Outline<'p>) -> Self {
        let nodes = outline.root.descendants().filter(|_| outline.grammar == Grammar::Python);
        let assigned =
            nodes.clone().filter(|node| node.kind() == Kind::Assignment).filter_map(Syntax::sides);
        let imports = nodes
            .clone()
            .filter(|node| node.is("import_statement") || node.is("import_from_statement"));
        let mut modules = imports.flat_map(|import| {
            import.field("module_name").map_or(import.parts().collect(), |module| vec![module])
        });
        Self {
            outline,
            bindings: nodes
                .filter(|token| python::is_bound(*token))
                .into_group_map_by(|token| token.text()),
            made: assigned
                .filter_map(|(target, value)| {
                    Some((last_name(target), python_class_made_by(value)?))
                })
                .into_group_map(),
            has_foreign_objects: modules.any(|module| {
                !module.tokens().next().is_some_and(|first| is_among(PLAIN_MODULES, first.text()))
            }),
        }
    }

    /// Among the functions of its name, and whether it cannot be to anything else.
    pub fn callees(&self, call: Syntax<'p>, named: &[usize]) -> (Vec<usize>, bool) {
        let those = |keeps: &dyn Fn(&Function<'p>) -> bool| {
            let kept =
                named.iter().copied().filter(|&number| keeps(&self.outline.functions[number]));
            self.overloads_for(call, kept.collect())
        };
        let methods = those(&|function| function.class.is_some());
        let of_class = |class: &str| {
            let own = those(&|function| function.class == Some(class));
            let is_overridden = methods.iter().any(|&number| {
                let other = &self.outline.functions[number];
                other.has_receiver
                    && other
                        .class
                        .is_some_and(|other| other != class && self.outline.has_a_base(other))
            });
            if own.is_empty() { (methods.clone(), false) } else { (own, !is_overridden) }
        };
        let caller_class = call
            .ancestors()
            .filter_map(|outer| self.outline.function_around(outer))
            .find_map(|function| function.class);
        let qualifier = call.field("function").and_then(|callee| callee.field("scope"));
        match (
            call.object().or(qualifier).map(|object| self.receiver(object, caller_class)),
            caller_class,
        ) {
            (None, _) if self.outline.grammar == Grammar::Python => {
                self.python_callees(call, named)
            }
            (None, Some(class)) if !those(&|function| function.class == Some(class)).is_empty() => {
                of_class(class)
            }
            (None, _) if self.outline.grammar == Grammar::Java => (methods, false),
            (None, _) => {
                let is_a_variable = call.field("function").is_some_and(|callee| {
                    callee.kind() != Kind::Name || self.outline.meaning(callee).is_some()
                });
                (those(&|function| function.class.is_none()), !is_a_variable)
            }
            (Some(Receiver::Of(class)), _) => of_class(class),
            (Some(Receiver::Foreign), _) => (Vec::new(), false),
            (Some(Receiver::Unknown), _) => {
                (methods, !self.may_be_foreign(call.called().unwrap_or_default()))
            }
        }
    }

    /// For a Python method that calls its namesake on another object, which may be `None`. A wrong
    /// guess costs only a test that is never true.
    pub fn is_worth_a_guard(&self, call: Syntax<'p>, caller: usize, is_certain: bool) -> bool {
        let function = &self.outline.functions[caller];
        let Some(object) = call
            .object()
            .filter(|_| self.outline.grammar == Grammar::Python && function.has_receiver)
        else {
            return false;
        };
        let is_a_name_for_itself =
            function.first_parameter().is_some_and(|first| first.text() == object.text())
                || self.outline.class(object.text()).is_some();
        let is_an_item = self.outline.declaration_of(object).is_some_and(|known| {
            known.name.is_field("left")
                && known.name.parent().is_some_and(|parent| parent.kind() != Kind::Assignment)
        });
        let is_a_link = is_among(LINKS, last_name(object).1)
            || ["child", "node", "kid"].iter().any(|word| object.text().contains(word));
        let can_name_its_class = function.node.owner().owner().kind() != Kind::Class
            && !python::has_decorator(function.node, "classmethod");
        can_name_its_class
            && !is_a_name_for_itself
            && if is_certain { !is_an_item && !is_tested(object) } else { is_an_item || is_a_link }
    }

    fn python_callees(&self, call: Syntax<'p>, named: &[usize]) -> (Vec<usize>, bool) {
        let Some(meaning) = call.field("function").and_then(|name| self.outline.meaning(name))
        else {
            return Default::default();
        };
        let means_it = |name: Syntax<'p>| self.outline.meaning(name) == Some(meaning);
        let defines_it = |number: &usize| {
            let function = &self.outline.functions[*number];
            function.class.is_none() && function.node.field("name").is_some_and(means_it)
        };
        let defined = named.iter().copied().filter(defines_it).collect_vec();
        let name = self.outline.declarations[meaning].name.text();
        let bindings = self.bindings.get(name).into_iter().flatten();
        let bindings = bindings
            .filter(|token| token.owner().owner().kind() != Kind::Class && means_it(**token));
        let is_only_defined = bindings.count() <= defined.len();
        // A notebook's cells may define a function anew, and each version calls itself.
        let itself = self.outline.number_around(call).filter(|caller| defined.contains(caller));
        (itself.map_or(defined, |caller| vec![caller]), is_only_defined)
    }

    /// Those that take as many arguments, and of such kinds as far as we can tell.
    fn overloads_for(&self, call: Syntax<'p>, mut functions: Vec<usize>) -> Vec<usize> {
        let arguments = call.arguments();
        if self.outline.grammar == Grammar::Python {
            return functions;
        }
        functions.retain(|&number| {
            let parameters = &self.outline.functions[number].parameters;
            let least = parameters
                .iter()
                .filter(|one| one.default.is_none() && !one.takes_any_number)
                .count();
            arguments.len() >= least
                && (arguments.len() <= parameters.len()
                    || parameters.iter().any(|one| one.takes_any_number))
        });
        let family =
            |name: String| if is_number(&name) { String::new() } else { head(&name).to_owned() };
        let fits = |&number: &usize| {
            self.outline.functions[number].parameters.iter().zip(&arguments).all(
                |(parameter, argument)| {
                    let wanted = parameter
                        .name
                        .and_then(|name| self.outline.declaration_of(name)?.type_name.clone());
                    wanted
                        .zip(self.outline.type_of(*argument))
                        .is_none_or(|(wanted, given)| family(wanted) == family(given))
                },
            )
        };
        let name = call.called().unwrap_or_default();
        let is_in_the_library = self.outline.grammar == Grammar::Cpp
            && (is_among(PURE, name) || is_among(MUTATORS, name));
        if functions
            .iter()
            .map(|&number| self.outline.functions[number].class)
            .counts()
            .values()
            .any(|&count| count > 1)
            || is_in_the_library
        {
            functions.retain(fits);
        }
        functions
    }

    fn receiver(&self, object: Syntax<'p>, caller_class: Option<&'p str>) -> Receiver<'p> {
        let class_named = |name: &str| Some(self.outline.class(name)?.field("name")?.text());
        let is_self = || {
            let mut methods = self.outline.functions.iter().filter(|function| {
                function.has_receiver && self.outline.grammar == Grammar::Python
            });
            let declared = self.outline.declaration_of(object).map(|known| known.name);
            declared.is_some() && methods.any(|method| method.first_parameter() == declared)
        };
        if let Some(class) = caller_class
            .filter(|_| object.is("this") || is_self())
            .or_else(|| class_named(object.text()))
        {
            return Receiver::Of(class);
        }
        if object.text().starts_with("super")
            || is_among("std Math Arrays Collections System.out", object.text())
        {
            return Receiver::Foreign;
        }
        let type_name = match self.outline.grammar {
            Grammar::Python => self.python_class_of(object),
            _ => self.outline.type_of(object).map(|name| {
                let pointee = name.split_once("_ptr<").map(|(_, inside)| inside);
                head(pointee.unwrap_or(&name)).to_owned()
            }),
        };
        type_name.map_or(Receiver::Unknown, |name| {
            class_named(&name).map_or(Receiver::Foreign, Receiver::Of)
        })
    }

    /// By all that the file makes and puts under the same name: `self.left = Node(1)`.
    fn python_class_of(&self, object: Syntax<'p>) -> Option<String> {
        self.made
            .get(&last_name(object))?
            .iter()
            .all_equal_value()
            .ok()
            .map(|name| (*name).to_owned())
    }

    /// Whether an object that is not of this file might have such a method.
    fn may_be_foreign(&self, method: &str) -> bool {
        if self.outline.grammar != Grammar::Python {
            return is_among(PURE, method)
                || is_among(MUTATORS, method)
                || is_among("hashCode print println", method);
        }
        is_among(PYTHON_METHODS, method)
            || method.starts_with("__") && method.ends_with("__")
            || self.has_foreign_objects
    }
}

/// With whether it is a field's.
fn last_name(node: Syntax<'_>) -> (bool, &str) {
    (node.kind() == Kind::Field, node.field("attribute").unwrap_or(node).text())
}

fn python_class_made_by(value: Syntax<'_>) -> Option<&str> {
    match value.called() {
        Some(name) => (name.starts_with(char::is_uppercase) || is_among(PYTHON_CONTAINERS, name))
            .then_some(name),
        None => ["list", "dictionary", "set", "string", "list_comprehension"]
            .into_iter()
            .find(|name| value.is(name)),
    }
}

/// Whether a test of its function mentions this object, as one for `None` or `null` does.
pub fn is_tested(object: Syntax) -> bool {
    let tests = object
        .owner()
        .descendants()
        .filter_map(|node| node.condition().or(node.field("left").filter(|_| node.is_logical())));
    tests
        .flat_map(Syntax::descendants)
        .any(|inner| inner != object && inner.is_spelled_like(object))
}
