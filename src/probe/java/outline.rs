//! The names by which a Java file must be compiled and started, which its file name may not give.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::definitions::has_modifier;
use crate::probe::study::{Kind, Syntax};

/// For a file with no class around its methods, as Java 25 allows.
const UNNAMED: &str = "Main";

pub struct Outline {
    package: Vec<String>,
    public_class: Option<String>,
    has_class: bool,
    /// The class that has the method that was asked for, as the virtual machine names it.
    pub owner: String,
}

impl Outline {
    pub fn of(root: Syntax, method: &str) -> Self {
        let package =
            root.parts().filter(|node| node.is("package_declaration")).flat_map(Syntax::tokens);
        let public = root.parts().find(|node| {
            node.field("body").is_some_and(|node| node.kind() == Kind::Class)
                && has_modifier(*node, "public")
        });
        let public_class =
            public.and_then(|class| class.field("name")).map(|name| name.text().to_owned());
        let methods = root.descendants().filter(|node| {
            node.kind() == Kind::Function
                && node.field("name").is_some_and(|name| name.text() == method)
        });
        let found = methods
            .min_by_key(|main| (public.is_none_or(|class| !class.contains(*main)), main.depth()));
        let owner = found.map(binary_name).or(public_class.clone());
        Self {
            package: package
                .filter(|token| token.kind() == Kind::Name)
                .map(|name| name.text().into())
                .collect(),
            public_class,
            has_class: !is_classless(root),
            owner: owner.unwrap_or(UNNAMED.into()),
        }
    }

    /// `saved_as` is the learner's name for it, which a stack trace should have if javac allows.
    pub fn file_name(&self, saved_as: &str) -> String {
        let is_plain = saved_as
            .strip_suffix(".java")
            .is_some_and(|stem| stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'));
        if is_plain && self.public_class.is_none() && self.has_class {
            return saved_as.into();
        }
        let outermost = self.owner.split('$').find(|name| !name.is_empty());
        format!("{}.java", self.public_class.as_deref().or(outermost).unwrap_or(UNNAMED))
    }

    pub fn qualified(&self, class: &str) -> String {
        self.package.iter().map(String::as_str).chain([class]).join(".")
    }

    /// Where the other classes of the program are, if the file is in `folder`.
    pub fn source_root<'f>(&self, folder: &'f Path) -> Option<&'f Path> {
        let is_in_place = folder.ends_with(PathBuf::from_iter(&self.package));
        folder.ancestors().nth(self.package.len()).filter(|_| is_in_place)
    }
}

/// From Java 25 on, a file can be the body of a class with no name.
pub fn is_classless(root: Syntax) -> bool {
    root.parts().any(|node| node.kind() == Kind::Function)
}

/// That of the class around a node: `Outer$Inner`.
pub fn binary_name(inside: Syntax) -> String {
    let classes =
        [inside].into_iter().chain(inside.ancestors()).filter_map(Syntax::class_name).collect_vec();
    if classes.is_empty() { UNNAMED.into() } else { classes.iter().rev().join("$") }
}

#[cfg(test)]
mod tests {
    use super::Outline;
    use crate::probe::java::parse;

    #[test]
    fn comments_and_strings_do_not_confuse_it() {
        let source = r#"package week.three; // public class Old {
            class Helper { char c = '{'; String s = "\" }"; void f() { main(4 / 2); } }
            /* class Gone { */ public final class Towers<T> { static class In { public static void main(String[] a) {} } }"#;
        let outline = Outline::of(parse(source.into()).root(), "main");
        assert_eq!(outline.file_name("my.java"), "Towers.java");
        assert_eq!(outline.qualified(&outline.owner), "week.three.Towers$In");
    }
}
