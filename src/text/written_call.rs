//! A call as someone has typed it, in any of our languages.

use super::is_in_name;

/// The call with which a text ends.
pub struct WrittenCall<'t> {
    /// The statements that come first, up to their last semicolon.
    pub before: &'t str,
    /// With its object: `Solution().solve`.
    pub callee: &'t str,
    pub arguments: Vec<&'t str>,
}

/// Its readers recurse into the arguments. Python allows no more either.
const DEEPEST_NESTING: usize = 200;

impl<'t> WrittenCall<'t> {
    /// `None` if the text ends in something else, or is more than a call, as `1 + f(2)` is.
    pub fn parse(text: &'t str) -> Option<Self> {
        let text = text.trim().trim_end_matches(';').trim_end();
        let outermost = outside_brackets(text);
        let start = outermost.iter().rfind(|(_, c)| *c == ';').map_or(0, |(at, _)| at + 1);
        let [.., (opening, '('), (closing, ')')] = outermost[..] else { return None };
        let callee = text.get(start..opening)?.trim();
        let name_start =
            opening - text[start..opening].trim_start().trim_start_matches("new ").len();
        let path = name_start..text[..opening].trim_end().len();
        let mut marks = outermost.iter().filter(|(at, _)| path.contains(at));
        let is_a_path = marks.all(|(_, c)| is_in_name(*c) || ".:()".contains(*c));
        let inside = &text[opening + 1..closing];
        let commas = outside_brackets(inside).into_iter().filter(|(_, c)| *c == ',');
        let (mut arguments, mut from) = (Vec::new(), 0);
        for end in commas.map(|(at, _)| at).chain([inside.len()]) {
            arguments.extend(Some(inside[from..end].trim()).filter(|one| !one.is_empty()));
            from = end + 1;
        }
        let call = Self { before: &text[..start], callee, arguments };
        (is_a_path && closing + 1 == text.len() && !call.name().is_empty()).then_some(call)
    }

    pub fn name(&self) -> &'t str {
        self.callee.rsplit(|c| !is_in_name(c)).next().unwrap_or_default()
    }
}

/// The characters that are inside no string and no brackets, and the outermost brackets themselves.
/// There are none in a text that is nested too deeply.
fn outside_brackets(text: &str) -> Vec<(usize, char)> {
    let (mut found, mut depth, mut quote) = (Vec::new(), 0_usize, None);
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        match (quote, character) {
            (Some(_), '\\') => _ = characters.next(),
            (Some(open), _) => quote = Some(open).filter(|open| *open != character),
            (None, '"' | '\'') => quote = Some(character),
            (None, _) => {
                depth = depth.saturating_sub(usize::from(")]}".contains(character)));
                found.extend((depth == 0).then_some((at, character)));
                depth += usize::from("([{".contains(character));
                if depth > DEEPEST_NESTING {
                    return Vec::new();
                }
            }
        }
    }
    found
}

#[test]
fn a_call_is_cut_at_its_own_commas() {
    let parts =
        |text| WrittenCall::parse(text).map(|call| (call.before, call.callee, call.arguments));
    assert_eq!(
        parts(r#"f([1, 2], "a,\")", g(3,4),)"#),
        Some(("", "f", vec!["[1, 2]", r#""a,\")""#, "g(3,4)"]))
    );
    assert_eq!(
        parts("int a[] = {1}; sort(a, 1);"),
        Some(("int a[] = {1};", "sort", vec!["a", "1"]))
    );
    assert_eq!(parts("new Solution(1, 2).정렬 ()"), Some(("", "new Solution(1, 2).정렬", vec![])));
    for other in
        ["", "f", "f(1", "1 + f(2)", "f(2) % 3", "(1, 2)", "not f(1)", "f(1)'", "f(1) or g(2)"]
    {
        assert_eq!(parts(other), None, "{other}");
    }
}
