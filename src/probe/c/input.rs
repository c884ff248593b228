//! Lets the probe see that `scanf`, `cin` or a `freopen` of standard input found nothing.

use crate::probe::compiled::Edits;
use crate::probe::study::{Kind, Studied, Syntax};

/// A program that has one of these finds out for itself when its input ends.
const TESTS_OF_THE_END: [&str; 5] = ["feof", "eof", "fail", "good", "EOF"];

pub fn tests_the_end(root: Syntax) -> bool {
    root.tokens().any(|token| {
        TESTS_OF_THE_END.contains(&token.text()) || token.text() == "cin" && is_tested(token)
    })
}

pub fn add_checks(function: Studied, tests_the_end: bool, edits: &mut Edits) {
    for node in function.body.direct_nodes() {
        let is_unchecked = !tests_the_end
            && node.parent().is_some_and(|parent| parent.kind() == Kind::ExpressionStatement);
        if matches!(node.called(), Some("scanf" | "scanf_s")) {
            edits.around(
                node.bytes(),
                "recursee_scanned(",
                format!(", {})", u8::from(!is_unchecked)),
            );
        } else if let Some(file) = file_for_stdin(node).filter(|_| is_unchecked) {
            edits.around(node.bytes(), "recursee_reopened(", format!(", {})", file.text()));
        } else if is_unchecked
            && node.chain(">>").first().is_some_and(|stream| stream.text().ends_with("cin"))
        {
            edits.around(node.bytes(), "(void)(", "), recursee_check_input()");
        }
    }
}

fn file_for_stdin(call: Syntax) -> Option<Syntax> {
    let [file, _, stream] = call.arguments()[..] else { return None };
    let is_it = call.called() == Some("freopen") && stream.text() == "stdin";
    Some(file).filter(|name| is_it && name.kind() == Kind::Literal)
}

/// As in `if (!cin)`.
fn is_tested(stream: Syntax) -> bool {
    let outer = stream.ancestors().find(|ancestor| !ancestor.is("qualified_identifier"));
    outer.is_some_and(|user| {
        matches!(user.kind(), Kind::Unary | Kind::Parentheses) || user.is_logical()
    })
}
