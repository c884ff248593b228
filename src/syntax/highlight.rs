//! Which parts of a listing get which colour.

use itertools::Itertools;

use super::{Grammar, Kind, Parsed, Syntax};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Plain,
    Keyword,
    Function,
    Number,
    Text,
    Comment,
}

impl Highlight {
    /// Its class in a style sheet.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Keyword => "keyword",
            Self::Function => "function",
            Self::Number => "number",
            Self::Text => "text",
            Self::Comment => "comment",
        }
    }
}

/// Each line in pieces, which together are the line. Without a grammar, all is plain.
pub fn highlighted(lines: &[String], grammar: Option<Grammar>) -> Vec<Vec<(Highlight, &str)>> {
    let text = lines.join("\n");
    let mut of_bytes = vec![Highlight::Plain; text.len()];
    if let Some(parsed) = grammar.map(|grammar| Parsed::new(text, grammar)) {
        for token in parsed.root().tokens() {
            of_bytes[token.bytes()].fill(highlight_of(token));
        }
        for comment in &parsed.comments {
            of_bytes[comment.clone()].fill(Highlight::Comment);
        }
    }
    let (mut start, mut all) = (0, Vec::new());
    for line in lines {
        let mut rest = line.as_str();
        let piece = |(length, &highlight)| {
            let piece;
            (piece, rest) = rest.split_at(length);
            (highlight, piece)
        };
        all.push(of_bytes[start..][..line.len()].iter().dedup_with_count().map(piece).collect());
        start += line.len() + 1;
    }
    all
}

fn highlight_of(token: Syntax) -> Highlight {
    let is_a_word = token.text().trim_start_matches('#').starts_with(char::is_alphabetic);
    match token.kind() {
        Kind::Number => Highlight::Number,
        Kind::Literal if token.is_any("true false none null null_literal") => Highlight::Keyword,
        Kind::Literal => Highlight::Text,
        Kind::Token if is_a_word => Highlight::Keyword,
        Kind::Name if names_a_function(token) => Highlight::Function,
        _ if token.is_any("primitive_type void_type boolean_type this auto") => Highlight::Keyword,
        _ => Highlight::Plain,
    }
}

fn names_a_function(name: Syntax) -> bool {
    name.parent().is_some_and(|parent| match parent.kind() {
        Kind::Function | Kind::Call => name.is_field("name") || name.is_field("function"),
        _ => parent.is("function_declarator"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each piece that is not plain in brackets, after the first letter of its highlight.
    fn marked(source: &str, grammar: Grammar) -> String {
        let lines = source.lines().map(String::from).collect_vec();
        let piece = |(highlight, text): &(Highlight, &str)| match highlight {
            Highlight::Plain => text.to_string(),
            _ => format!("{}[{text}]", &format!("{highlight:?}")[..1]),
        };
        highlighted(&lines, Some(grammar))
            .iter()
            .map(|line| line.iter().map(piece).join(""))
            .join("\n")
    }

    #[test]
    fn a_keyword_in_a_string_or_a_comment_is_no_keyword() {
        assert_eq!(
            marked("def 합(n):  # if\n    return '''if\n가''' or 합(1)", Grammar::Python),
            "K[def] F[합](n):  C[# if]\n    K[return] T['''if]\nT[가'''] K[or] F[합](N[1])"
        );
        assert_eq!(
            marked("int f(int n) { return g(\"if\", 2); } // do", Grammar::C),
            "K[int] F[f](K[int] n) { K[return] F[g](T[\"if\"], N[2]); } C[// do]"
        );
        assert_eq!(
            marked("class A { void f() { f(null); } }", Grammar::Java),
            "K[class] A { K[void] F[f]() { F[f](K[null]); } }"
        );
    }
}
