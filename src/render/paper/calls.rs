//! Finding the calls in a sentence, to set them in the code font.

use crate::render::Span;

pub fn with_calls_as_code(spans: &[Span]) -> Vec<Span> {
    let mut set = Vec::new();
    for span in spans {
        let mut rest = span.text.as_str();
        let part = |text: &str, code| Span { text: text.into(), code, ..span.clone() };
        while let Some((start, end)) = first_call(rest).filter(|_| !span.code) {
            set.extend([part(&rest[..start], false), part(&rest[start..end], true)]);
            rest = &rest[end..];
        }
        set.push(part(rest, span.code));
    }
    set.retain(|span| !span.text.is_empty());
    set
}

/// `T(n)` is mathematics, `call(s)` is English, and `push(치우기)` is a gloss.
fn first_call(text: &str) -> Option<(usize, usize)> {
    text.match_indices('(').find_map(|(at, _)| {
        let start =
            text[..at].trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_').len();
        let mut depth = 0;
        let closes = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        };
        let end = at + text[at..].find(closes)? + 1;
        let inside = &text[at + 1..end - 1];
        let is_a_gloss = !inside.contains(['\'', '"'])
            && inside.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
        let is_named = text[start..at].starts_with(|c: char| c.is_ascii_lowercase());
        (is_named && inside != "s" && !is_a_gloss).then_some((start, end))
    })
}

#[test]
fn a_call_is_found_whole_and_nothing_else_is() {
    let text = "So f(g(1), '가') and T(n), call(s), push(치우기), (a) or h(2는 fib(3)을";
    let code = with_calls_as_code(&[Span::plain(text)]);
    assert_eq!(Span::text_of(&code), text);
    assert!(
        code.iter().filter(|span| span.code).map(|span| &span.text).eq(["f(g(1), '가')", "fib(3)"])
    );
}
