//! A `--call` may be written as on LeetCode, or for another language. Here it is fitted to the file.

use itertools::Itertools;

use crate::syntax::{Grammar, Parsed, Syntax};
use crate::text::WrittenCall;

/// Each builder, with the type that it makes.
const BUILDERS: [(&str, &str); 2] = [("tree", "TreeNode"), ("linked", "ListNode")];

pub struct Fitter(Parsed);

impl Fitter {
    pub fn new(source: &str) -> Self {
        Self(Parsed::new(source.into(), Grammar::Python))
    }

    /// A method gets its object, and a list becomes the nodes that its parameter is declared to be.
    pub fn fitted(&self, text: &str) -> String {
        let Some(call) = WrittenCall::parse(text).filter(|call| call.before.is_empty()) else {
            return text.into();
        };
        let function = self.function(call.name());
        let class = function.and_then(class_of).and_then(|class| class.field("name"));
        let callee = match (call.callee.trim_start_matches("new "), class.map(Syntax::text)) {
            (bare, Some(class @ "Solution")) if bare == call.name() => format!("{class}().{bare}"),
            (callee, None) if function.is_some() && !self.0.root().has_token("Solution") => {
                callee.trim_start_matches("Solution().").into()
            }
            (callee, _) => callee.into(),
        };
        let parameters = function.and_then(|function| function.field("parameters"));
        let parameters = parameters.into_iter().flat_map(Syntax::parts);
        let mut parameters = parameters.filter(|parameter| parameter.text() != "self");
        let argument = |text: &&str| {
            let declared = parameters.next().and_then(|parameter| parameter.field("type"));
            match declared.and_then(builder_of).filter(|_| text.starts_with('[')) {
                Some(builder) => format!("{builder}({text})"),
                None => self.fitted(text),
            }
        };
        let arguments = call.arguments.iter().map(argument).collect_vec();
        match callee == call.callee && arguments == call.arguments {
            true => text.into(),
            false => format!("{callee}({})", arguments.join(", ")),
        }
    }

    /// The outermost of that name.
    fn function(&self, name: &str) -> Option<Syntax<'_>> {
        let functions = self.0.root().descendants().filter(|node| node.is("function_definition"));
        let named =
            functions.filter(|node| node.field("name").is_some_and(|own| own.text() == name));
        named.min_by_key(|node| node.depth())
    }
}

fn class_of(function: Syntax<'_>) -> Option<Syntax<'_>> {
    let mut around = function.ancestors();
    let nearest = around.find(|node| node.is_any("class_definition function_definition"));
    nearest.filter(|node| node.is("class_definition"))
}

/// For `TreeNode` and `Optional[TreeNode]`, but not for a list of them.
fn builder_of(declared: Syntax) -> Option<&'static str> {
    let declared = declared.text().trim_start_matches("Optional[").trim_start_matches(['"', '\'']);
    BUILDERS.iter().find(|(_, name)| declared.starts_with(name)).map(|(builder, _)| *builder)
}
