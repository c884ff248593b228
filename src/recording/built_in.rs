//! A built-in subject's program, in each language that it can be shown in.

use super::Listing;
use crate::syntax::Grammar;
use crate::text::{Language, tr};

/// One program in every language.
pub struct Program {
    pub python: &'static str,
    pub c: &'static str,
    pub java: &'static str,
    pub english: &'static str,
    pub korean: &'static str,
}

/// `program!("fib-memo", "fib_memo")` embeds that folder of the `listings/` beside the caller.
macro_rules! program {
    ($folder:literal, $stem:literal) => {
        $crate::recording::Program {
            python: program!(@file $folder, $stem, ".py"),
            c: program!(@file $folder, $stem, ".c"),
            java: program!(@file $folder, "Main", ".java"),
            english: program!(@file $folder, "pseudo", ".en.txt"),
            korean: program!(@file $folder, "pseudo", ".ko.txt"),
        }
    };
    (@file $folder:literal, $stem:literal, $ending:literal) => {
        include_str!(concat!("listings/", $folder, "/", $stem, $ending))
    };
}
pub(crate) use program;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Code {
    #[default]
    #[value(alias = "py")]
    Python,
    C,
    Java,
    #[value(alias = "pseudocode")]
    Pseudo,
}

impl Program {
    pub fn listing(&self, code: Code) -> Listing {
        let source = match (code, Language::current()) {
            (Code::Python, _) => self.python,
            (Code::C, _) => self.c,
            (Code::Java, _) => self.java,
            (Code::Pseudo, Language::English) => self.english,
            (Code::Pseudo, Language::Korean) => self.korean,
        };
        Listing::of_anchored(code.title(), source)
    }

    /// A file's name and text: in the first of our languages that is among these, else in Python.
    pub fn as_a_file<'n>(
        &self,
        languages: impl IntoIterator<Item = &'n str>,
    ) -> (&'static str, String) {
        let languages = Vec::from_iter(languages);
        let files =
            [(Code::Python, "example.py"), (Code::C, "example.c"), (Code::Java, "Main.java")];
        let (code, file) = files
            .into_iter()
            .find(|(code, _)| languages.contains(&code.name()))
            .unwrap_or(files[0]);
        (file, self.listing(code).text())
    }
}

impl Code {
    pub const ALL: [Self; 4] = [Self::Python, Self::C, Self::Java, Self::Pseudo];

    pub fn title(self) -> String {
        match self {
            Self::Python => "Python".into(),
            Self::C => "C".into(),
            Self::Java => "Java".into(),
            Self::Pseudo => tr!("code-pseudo"),
        }
    }

    /// Pseudocode has none.
    pub fn grammar(self) -> Option<Grammar> {
        match self {
            Self::Python => Some(Grammar::Python),
            Self::C => Some(Grammar::C),
            Self::Java => Some(Grammar::Java),
            Self::Pseudo => None,
        }
    }

    /// As `--code` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::C => "c",
            Self::Java => "java",
            Self::Pseudo => "pseudo",
        }
    }
}
