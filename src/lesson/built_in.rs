use crate::text::Language;

macro_rules! texts {
    ($name:literal) => {
        [
            include_str!(concat!("../../lessons/en/", $name, ".md")),
            include_str!(concat!("../../lessons/ko/", $name, ".md")),
        ]
    };
}

macro_rules! lessons {
    ($($name:literal),*) => {
        /// In the order of teaching, each in English and in Korean.
        pub(super) const LESSONS: &[(&str, [&str; 2])] = &[$(($name, texts!($name))),*];
    };
}
lessons!(
    "puzzle",
    "base-case",
    "returning",
    "three-steps",
    "call-tree",
    "explicit-stack",
    "counting",
    "your-own",
    "strings-and-lists",
    "divide-and-conquer",
    "trees",
    "backtracking",
    "removing-recursion",
    "finding-bugs"
);

pub(super) fn text(name: &str) -> Option<&'static str> {
    let (_, texts) = LESSONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(texts[Language::current() as usize])
}

/// What `lesson --new` writes.
pub fn template() -> &'static str {
    match Language::current() {
        Language::English => include_str!("template.en.md"),
        Language::Korean => include_str!("template.ko.md"),
    }
}
