//! The built-in examples. Each is one file here, a folder in `listings/`, and its messages in
//! `examples.ftl`, whose head says how they are named.

mod binary_search;
mod count_letter;
mod countdown;
mod down_up;
mod factorial;
mod fib;
mod fib_memo;
mod flood_fill;
mod gcd;
mod hello;
mod inorder;
mod input;
mod list_sum;
mod merge_sort;
mod palindrome;
mod permutations;
mod postorder;
mod power;
mod queens;
mod recur;
mod search_tree;
mod stack_version;
mod story;
mod subsets;
mod tree_height;
mod values;

use self::input::{Given, Takes};
use self::story::Story;
use crate::recording::{Code, Notation, Origin, Program, Recording};
use crate::text::{Problem, tr};
use crate::tree::{Call, Recorder, Slot, Value};

/// In the order of teaching.
pub static EXAMPLES: &[Example] = &[
    hello::EXAMPLE,
    countdown::EXAMPLE,
    down_up::EXAMPLE,
    factorial::EXAMPLE,
    fib::EXAMPLE,
    fib_memo::EXAMPLE,
    gcd::EXAMPLE,
    permutations::EXAMPLE,
    merge_sort::EXAMPLE,
    count_letter::EXAMPLE,
    palindrome::EXAMPLE,
    list_sum::EXAMPLE,
    binary_search::EXAMPLE,
    power::EXAMPLE,
    inorder::EXAMPLE,
    postorder::EXAMPLE,
    tree_height::EXAMPLE,
    subsets::EXAMPLE,
    queens::EXAMPLE,
    flood_fill::EXAMPLE,
    recur::EXAMPLE,
];

/// Python stops near depth 1,000, and an example's listing should run at every size that we take.
const LONGEST_CHAIN: i64 = 900;

pub struct Example {
    pub name: &'static str,
    pub takes: Takes,
    /// An input worth trying first.
    sample: &'static str,
    /// For a worksheet: the input of its worked example, and another in case that is the subject's.
    pub worked: [&'static str; 2],
    /// For a worksheet: one fault, as the old text and the new in each listing that words it apart.
    pub bugs: &'static [(&'static str, &'static str)],
    run: fn(&mut Recorder, &Given),
    /// A variable of a call that waits at this slot, if it is no parameter and no call's result.
    local: fn(Slot, &str) -> Option<Value<'static>>,
    /// What its messages may say of a call, that the arguments do not show.
    detail: fn(Call) -> Option<String>,
    /// Whether a question about it needs a picture of the tree or grid that it starts with.
    pub needs_a_picture: bool,
    /// Whether `run` can also go wrong on purpose.
    pub has_a_flawed_twin: bool,
    pub program: Program,
}

/// How an example is recorded.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    pub with_lines: bool,
    /// The listing whose names and words the run has.
    pub code: Code,
    pub is_flawed: bool,
}

impl Example {
    /// What most examples leave as it is.
    const PLAIN: Self = Self {
        name: "",
        takes: Takes::Numbers { count: 0..=0, each: 0..=0 },
        sample: "",
        worked: ["", ""],
        bugs: &[],
        run: |_, _| {},
        local: |_, _| None,
        detail: |_| None,
        needs_a_picture: false,
        has_a_flawed_twin: false,
        program: Program { python: "", c: "", java: "", english: "", korean: "" },
    };

    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase().replace('_', "-");
        EXAMPLES.iter().find(|example| example.name == name)
    }

    pub fn of(recording: &Recording) -> Option<&'static Self> {
        Self::named(recording.spelling.split(' ').next()?).filter(|_| recording.run().is_none())
    }

    /// `fib 5`
    pub fn sample(&self) -> String {
        format!("{} {}", self.name, self.sample).trim_end().to_owned()
    }

    #[cfg(test)]
    pub fn record(&'static self, words: &[String], command: &str) -> Result<Recording, Problem> {
        self.record_as(words, command, Manner::default())
    }

    pub fn record_as(
        &'static self,
        words: &[String],
        command: &str,
        manner: Manner,
    ) -> Result<Recording, Problem> {
        let given = self.takes.read(self.name, words, manner).map_err(|cause| {
            let (takes, sample) = (self.takes.in_words(), self.sample());
            cause.and(tr!("example-advice", takes = takes, command = command, sample = sample))
        })?;
        let mut recorder = Recorder::with_lines(manner.with_lines);
        (self.run)(&mut recorder, &given);
        let tree = recorder.finish().expect("an example's limit keeps its steps within a u128");
        let function = tree.root().callees().map(|call| call.frame().function).collect();
        let spelling = format!("{} {}", self.name, given.spelling()).trim_end().to_owned();
        Ok(Recording {
            narrator: Box::new(Story { name: self.name, function, detail: self.detail }),
            origin: Origin::BuiltIn(&self.program),
            notation: Notation::of(&tree).into(),
            tree,
            scene: None,
            stack_version: None,
            title: spelling.clone(),
            spelling,
        })
    }
}
