//! What `--call` needs to know of a file.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Kind, Studied, Study, Syntax};
use crate::recording::protocol::record;
use crate::sorting::InOrder;
use crate::text::{has_call, is_among};

const MOST_ENTRIES: usize = 3;
const CALLS_OUT: &str =
    "fopen freopen open creat rename unlink rmdir mkdir system popen fork kill socket execl execvp";
const TYPES_OUT: &str = "ofstream fstream filesystem <windows.h> <unistd.h> File Files FileWriter \
                         FileOutputStream PrintWriter PrintStream Runtime ProcessBuilder net";

impl<'p> Study<'p> {
    /// Whether a call of `--call` uses `tree` or `linked`, and the file has none of its own.
    pub fn lacks_builder(&self, name: &str, call: &str) -> bool {
        has_call(call, name) && self.functions_named(name).next().is_none()
    }

    /// Whether the file names a class, such as `TreeNode`, that it does not define.
    pub fn lacks_class(&self, name: &str) -> bool {
        self.root.has_token(name) && !self.has_class(name)
    }

    /// Gives a call of `--call` an object, if it starts with a method that needs one.
    pub fn with_receiver(&self, call: &str, owner: impl Fn(&str, bool) -> String) -> String {
        let name = call.split('(').next().unwrap_or_default().trim();
        let method = self
            .functions_named(name)
            .find(|function| function.has_receiver && function.names_a_result_type());
        let class = method.and_then(|function| function.class?.class_name());
        class.map_or(String::new(), |class| owner(class, true)) + call
    }

    /// The `entry` records: those that lead to recursion, if any does, and first the ones that no
    /// other calls. `owner` spells what a method is called on, from its class and whether it needs
    /// an object.
    pub fn entry_records(&self, owner: impl Fn(&str, bool) -> String) -> String {
        let candidates = self.functions().filter(|function| {
            let is_special = !function.names_a_result_type() || function.name.text() == "main";
            function.node.kind() == Kind::Function && !is_special
        });
        let called: FxHashSet<usize> = (candidates.clone())
            .flat_map(|function| {
                function.callees().filter(move |&callee| !function.shares_a_cycle_with(callee))
            })
            .collect();
        let leads_to_recursion = |function: &Studied| {
            let is_nested =
                |other: Studied| other.is_on_a_cycle() && function.node.contains(other.node);
            function.callees().any(|callee| self.cycles[callee].is_some())
                || self.functions().any(is_nested)
        };
        let entries = candidates.max_set_by_key(leads_to_recursion).into_iter();
        let entries =
            entries.in_order_of(|function| called.contains(&function.number)).take(MOST_ENTRIES);
        let letters = self.compared_letters();
        let described = |function: Studied| {
            let class = function.class.and_then(Syntax::class_name);
            let owner = class.map_or(String::new(), |class| owner(class, function.has_receiver));
            let callee = owner + function.name.text();
            let parameters = function.parameters.iter().flat_map(|one| {
                let marks =
                    [("*", one.pointers), ("[]", one.dimensions), ("&", one.is_reference.into())];
                let marks = marks.map(|(mark, times)| mark.repeat(times)).concat();
                [one.name.text().into(), format!("{}{marks}", one.type_name), String::new()]
            });
            record("entry", [callee, letters.clone()].into_iter().chain(parameters))
        };
        entries.map(described).collect()
    }

    /// Whether the source shows no way to reach a file, another program or the network.
    pub fn keeps_to_itself(&self) -> bool {
        let is_a_way_out = |node: Syntax| match node.called() {
            // A container has a `remove` too.
            Some("remove") => node.object().is_none(),
            Some(name) => is_among(CALLS_OUT, name),
            None => is_among(TYPES_OUT, node.text()),
        };
        let is_own_header = |node: Syntax| node.is_field("path") && node.text().starts_with('"');
        !self.root.descendants().any(|node| is_a_way_out(node) || is_own_header(node))
    }

    fn compared_letters(&self) -> String {
        let literals = self.root.descendants().filter(|node| node.kind() == Kind::Literal);
        let compared =
            literals.filter(|literal| literal.parent().is_some_and(|p| p.kind() == Kind::Binary));
        let short = compared.map(Syntax::text).filter(|text| text.len() == 3);
        short.filter_map(|text| text.get(1..2)).collect()
    }
}
