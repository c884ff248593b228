//! What a probe says, whatever its language.
//!
//! A record is one line of UTF-8: a word, then fields, with tabs between. Only printed text may
//! hold a tab. A VALUE is written in [`tokens`](super::tokens). A function is known by its number
//! among the `function` records, from 0; line 0 is no line.

use std::fmt::Display;

use itertools::Itertools;

use super::{
    Entry, Failure, FailureKind, Function, Gap, Stop, Stopping, Untraced, UntracedCause,
    line_records,
};
use crate::tree::{Note, Site};

pub enum Record<'r> {
    /// The probe has started, and can do the job.
    Hello,
    /// `function NAME LINE FIRST LAST PARAMETER…`
    Function(Box<Function>),
    /// `fact FUNCTION NAME NUMBER`. The number is the cycle's for `cycle`, a parameter's for `keeps`,
    /// `key` and `table`, and else a line.
    Fact {
        function: usize,
        name: &'r str,
        number: usize,
    },
    /// `stop FUNCTION HOW LINE DECIDER IS_PARTIAL`, where `HOW` is `holds`, `fails` or `loop`.
    Stop(usize, Stop),
    /// `watchable FUNCTION NAME…`
    Watchable(usize, Vec<String>),
    /// `stopped DECIDER`, as a call ends: the last statement in which it could have recursed.
    Stopped(&'r str),
    /// `untraced LINE NAME`, or `given-up` if that is through a fault of ours, or
    /// `elsewhere 0 NAME FILE`.
    Untraced(Untraced),
    /// `pasted LINE…`
    Pasted(Vec<usize>),
    /// `mixed-output`
    MixedOutput,
    /// `unflushed`: what is printed from now on is still in the program's buffer, until `flushed`.
    Unflushed(bool),
    /// `withheld TEXT`: working out this watched expression would have changed something.
    Withheld(&'r str),
    /// `entry CALLEE LETTERS`, and for each parameter `NAME TYPE USES`
    Entry(Entry),
    /// `contained`: the source shows no way to reach anything outside the program.
    Contained,
    /// `refused OPTION TEXT REASON`: the value of one of our options makes no sense.
    Refused {
        option: &'r str,
        text: &'r str,
        reason: &'r str,
    },
    /// `broken ERROR`: the probe itself has failed.
    Broken(&'r str),
    /// The facts are complete, and the program starts.
    Start,
    /// `restart`: all so far was only the loading of the file.
    Restart,
    /// `next`: this run is over, and the job's next one starts in the same process.
    Next,
    /// `thread ID`: the records that follow are from this thread; the first is 0.
    Thread(u64),
    /// `call FUNCTION LINE CONTEXT VALUE…`, with the line that made the call.
    Call {
        function: usize,
        site: Site,
        context: u32,
        values: Fields<'r>,
    },
    /// `return`, `end`, `cached` or `raise`, then `LINE [VALUE]`; a raise has its error, bare.
    Leave {
        how: Leaving,
        site: Site,
        field: Option<&'r str>,
    },
    /// `yield TICKET VALUE`: the running call leaves the stack until `resume TICKET`.
    Yield {
        ticket: u64,
        value: &'r str,
    },
    Resume(u64),
    /// `line LINE TEXT` if a line end follows the text, else `text LINE TEXT`.
    Print {
        site: Site,
        text: &'r str,
        newline: bool,
    },
    /// `opening`, `closing` or `evidence`, then `NAME VALUE`, about the running call; or
    /// `receiver VALUE`, for the object that it is called on.
    Note(Note, &'r str, &'r str),
    /// `gap LINE RELATION DISTANCE`, where `RELATION` is `equal`, `cross` or `unknown`.
    Gap(Gap),
    /// `object PLACE NUMBER`: which object the argument at that place is.
    Object {
        place: usize,
        number: usize,
    },
    /// The running call has put a result into its table.
    Memoised,
    /// From now on, large values are sent only in part.
    Sparing,
    /// The running call has read input, or changed something that outlives it.
    Effect,
    /// It waits for standard input until `read`.
    Waiting,
    Read,
    /// `shared LINE TIMES VALUE`, at the end.
    Shared {
        line: usize,
        times: usize,
        value: &'r str,
    },
    /// `failed KIND LINE ERROR`
    Failed(Failure),
    /// One of [`line_records`], as its word and its fields.
    OfLines(&'r str, &'r str),
    /// `lines-refused`: the compiler would not take a copy that has them.
    LinesRefused,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    Return,
    /// It fell off its end.
    End,
    Cached,
    Raise,
}

/// `None` for a damaged record, which a crashing program can leave.
pub fn parse(record: &str) -> Option<Record<'_>> {
    let (word, rest) = first_field(record);
    let rest = rest.unwrap_or("");
    let mut fields = Fields(Some(rest));
    let mut text = || fields.next();
    let leave = |how| {
        let (site, field) = first_field(rest);
        Record::Leave { how, site: site_of(site), field }
    };
    Some(match word {
        "call" => Record::Call {
            function: number(text())?,
            site: site_of(text()?),
            context: number(text())?,
            values: fields,
        },
        "return" => leave(Leaving::Return),
        "end" => leave(Leaving::End),
        "cached" => leave(Leaving::Cached),
        "raise" => leave(Leaving::Raise),
        "line" | "text" => {
            let (site, text) = first_field(rest);
            Record::Print { site: site_of(site), text: text?, newline: word == "line" }
        }
        "stopped" => Record::Stopped(rest),
        "effect" => Record::Effect,
        "opening" => Record::Note(Note::Opening, text()?, text()?),
        "closing" => Record::Note(Note::Closing, text()?, text()?),
        "evidence" => Record::Note(Note::Evidence, text()?, text()?),
        "receiver" => Record::Note(Note::Receiver, "", rest),
        "gap" => Record::Gap(Gap {
            line: number(text())?,
            must_be_equal: text()? == "equal",
            distance: number(text()),
        }),
        "object" => Record::Object { place: number(text())?, number: number(text())? },
        "memoised" => Record::Memoised,
        "sparing" => Record::Sparing,
        "yield" => Record::Yield { ticket: number(text())?, value: text()? },
        "resume" => Record::Resume(number(text())?),
        "thread" => Record::Thread(number(text())?),
        "waiting" => Record::Waiting,
        "read" => Record::Read,
        "hello" => Record::Hello,
        "start" => Record::Start,
        "restart" => Record::Restart,
        "next" => Record::Next,
        "function" => Record::Function(Box::new(Function {
            name: text()?.into(),
            line: number(text())?,
            first_line: number(text())?,
            last_line: number(text())?,
            parameters: fields.map(String::from).collect(),
            ..Function::default()
        })),
        "fact" => {
            Record::Fact { function: number(text())?, name: text()?, number: number(text())? }
        }
        "stop" => Record::Stop(
            number(text())?,
            Stop {
                how: match text()? {
                    "holds" => Stopping::TestHolds,
                    "fails" => Stopping::TestFails,
                    _ => Stopping::IdleLoop,
                },
                line: number(text())?,
                decider: number(text())?,
                is_partial: text()? == "1",
            },
        ),
        "watchable" => Record::Watchable(number(text())?, fields.map(String::from).collect()),
        "untraced" | "given-up" | "elsewhere" => Record::Untraced(Untraced {
            line: number(text())?,
            name: text()?.into(),
            reason: match word {
                "untraced" => UntracedCause::ItsKind,
                "given-up" => UntracedCause::OurFault,
                _ => UntracedCause::OtherFile(text()?.into()),
            },
        }),
        "pasted" => Record::Pasted(fields.filter_map(|line| line.parse().ok()).collect()),
        "mixed-output" => Record::MixedOutput,
        "unflushed" => Record::Unflushed(true),
        "flushed" => Record::Unflushed(false),
        "withheld" => Record::Withheld(rest),
        "broken" => Record::Broken(rest),
        "entry" => Record::Entry(Entry::new(text()?, text()?, fields.tuples())),
        "contained" => Record::Contained,
        "refused" => Record::Refused { option: text()?, text: text()?, reason: text()? },
        "shared" => {
            Record::Shared { line: number(text())?, times: number(text())?, value: text()? }
        }
        "failed" => Record::Failed(Failure {
            kind: failure_kind(text()?),
            line: number(text())?,
            error: text()?.into(),
        }),
        "lines-refused" => Record::LinesRefused,
        _ if line_records::WORDS.contains(&word) => Record::OfLines(word, rest),
        _ => return None,
    })
}

/// What is left of a record.
#[derive(Clone)]
pub struct Fields<'r>(Option<&'r str>);

impl<'r> Iterator for Fields<'r> {
    type Item = &'r str;

    #[inline]
    fn next(&mut self) -> Option<&'r str> {
        let field;
        (field, self.0) = first_field(self.0?);
        Some(field)
    }
}

/// Most are a few bytes long, for which a plain scan is twice as fast as `split`.
#[inline]
fn first_field(text: &str) -> (&str, Option<&str>) {
    match text.bytes().position(|byte| byte == b'\t') {
        Some(end) => (&text[..end], Some(&text[end + 1..])),
        None => (text, None),
    }
}

/// For what is known of a compiled program before it runs.
pub fn record(word: &str, fields: impl IntoIterator<Item = impl Display>) -> String {
    let field = |field: String| format!("\t{}", field.replace(char::is_control, " "));
    let fields = String::from_iter(fields.into_iter().map(|value| field(value.to_string())));
    format!("{word}{fields}\n")
}

fn site_of(field: &str) -> Site {
    field.parse().ok().filter(|&line| line > 0).map_or(Site::Nowhere, Site::Line)
}

fn number<N: std::str::FromStr>(field: Option<&str>) -> Option<N> {
    field?.parse().ok()
}

fn failure_kind(word: &str) -> FailureKind {
    match word {
        "syntax" => FailureKind::Syntax,
        "old-version" => FailureKind::OldVersion,
        "predefined-name" => FailureKind::PredefinedName,
        "plain-list" => FailureKind::PlainList,
        "no-input" => FailureKind::NoInput,
        "no-file" => FailureKind::NoFile,
        "overflow" => FailureKind::Overflow,
        "none-used" => FailureKind::NoneUsed,
        "out-of-range" => FailureKind::OutOfRange,
        "bad-address" => FailureKind::BadAddress,
        "division" => FailureKind::Division,
        _ => FailureKind::Other,
    }
}
