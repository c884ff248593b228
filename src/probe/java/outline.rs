//! The names by which a Java file must be compiled and started, which its file name may not give.

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    pub package: Option<String>,
    pub public_class: Option<String>,
    /// The outermost class that has the method that was asked for.
    pub owner: Option<String>,
}

impl Outline {
    pub fn of(source: &str, method: &str) -> Self {
        let code = without_comments_and_strings(source)
            .replace('{', " { ")
            .replace('}', " } ")
            .replace('(', " ( ");
        let words: Vec<&str> = code
            .split(|c: char| c.is_whitespace() || ";<".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        let (mut outline, mut depth, mut class, mut is_public) =
            (Self::default(), 0usize, "", false);
        for pair in words.windows(2) {
            match (pair[0], pair[1], depth) {
                ("{", ..) => (depth, is_public) = (depth + 1, false),
                ("}", ..) => depth = depth.saturating_sub(1),
                ("package", name, 0) => outline.package = Some(name.into()),
                ("public", _, 0) => is_public = true,
                ("class" | "interface" | "enum" | "record", name, 0) => {
                    class = name;
                    outline.public_class = outline.public_class.or(is_public.then(|| name.into()));
                }
                (name, "(", 1) if name == method => _ = outline.owner.get_or_insert(class.into()),
                _ => {}
            }
        }
        outline
    }
}

fn without_comments_and_strings(source: &str) -> String {
    let (mut code, mut rest) = (String::new(), source);
    while let Some(start) = rest.find(['/', '"', '\'']) {
        code += &rest[..start];
        code.push(' ');
        rest = &rest[start..];
        let ends =
            [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'"), ("/", "")];
        let (opening, closing) =
            ends.into_iter().find(|(opening, _)| rest.starts_with(opening)).unwrap_or(("/", ""));
        rest = &rest[opening.len()..];
        while !rest.is_empty() && !rest.starts_with(closing) {
            let skipped = if rest.starts_with('\\') && opening == closing { 2 } else { 1 };
            rest = rest.char_indices().nth(skipped).map_or("", |(at, _)| &rest[at..]);
        }
        rest = rest.get(closing.len()..).unwrap_or("");
    }
    code + rest
}

#[cfg(test)]
mod tests {
    use super::Outline;

    #[test]
    fn comments_and_strings_do_not_confuse_it() {
        let source = r#"package week.three; // public class Old {
            class Helper { char c = '{'; String s = "\" }"; void f() { main(4 / 2); } }
            /* class Gone { */ public final class Towers<T> { public static void main(String[] a) {} }"#;
        let name = |name: &str| Some(name.to_owned());
        assert_eq!(
            Outline::of(source, "main"),
            Outline {
                package: name("week.three"),
                public_class: name("Towers"),
                owner: name("Towers")
            }
        );
    }
}
