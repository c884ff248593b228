//! Names in source code.

pub fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// With its keywords and numbers.
pub fn names_in(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c| !is_in_name(c)).filter(|word| !word.is_empty())
}

/// Whether this function's whole name stands before a parenthesis: `tree(`, but not `subtree(`.
pub fn has_call(text: &str, function: &str) -> bool {
    text.match_indices(function).any(|(at, _)| {
        !text[..at].ends_with(is_in_name)
            && text[at + function.len()..].trim_start().starts_with('(')
    })
}

/// Whether it is one of the words of this list.
pub fn is_among(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|listed| listed == name)
}
