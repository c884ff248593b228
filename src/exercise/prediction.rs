//! "What happens next?": judging a learner's guess at a step.

use super::answer::{
    Answer, Match, NOTHING, against_number, is_formula, is_unfinished, numbers_in, same_symbols,
    says, worked_out,
};
use crate::hanoi::Puzzle;
use crate::recording::Recording;
use crate::sorting::InOrder;
use crate::text::tr;
use crate::tree::{Ending, Event};
use crate::view::records::event_name;

pub(super) const RETURN_WORDS: &[&str] =
    &["return", "returns", "ret", "r", "pop", "halt", "복귀", "반환", "리턴", "돌아"];

/// The words for each kind of event, in both languages, whichever one is showing.
const KINDS: [(&str, &[&str]); 5] = [
    ("call", &["call", "calls", "c", "push", "호출"]),
    ("move", &["move", "moves", "m", "이동"]),
    ("print", &["print", "prints", "p", "출력"]),
    ("return", RETURN_WORDS),
    ("raise", &["raise", "raises", "error", "overflow", "예외", "오류"]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    /// With what was wrong about it.
    Wrong(String),
    /// Neither right nor wrong yet: with what to add.
    Unclear(String),
}

/// How a guess stands to the step, before that is put into words.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Guess<'e> {
    Right,
    OfAnotherKind(&'static str),
    DiffersAt(&'e str),
    Differs,
    Unworked,
    Incomplete,
    OfNoKind,
}

pub fn judge_prediction(recording: &Recording, event: Event, text: &str) -> Mark {
    judge(recording, event, text).in_words(event)
}

/// For a blank that says what kind of step it is, so that the answer need not. `None` if the answer
/// lacks the form that is asked for.
pub(super) fn judge_of_known_kind(recording: &Recording, event: Event, text: &str) -> Option<Mark> {
    if judge(recording, event, text) == Guess::Right {
        return Some(Mark::Right);
    }
    match judge(recording, event, &format!("{} {text}", event_name(event))) {
        Guess::Incomplete | Guess::OfNoKind => None,
        Guess::Differs => Some(Mark::Wrong(String::new())),
        guess => Some(guess.in_words(event)),
    }
}

/// A guess is judged as it is typed, and failing that with its sums worked out.
fn judge<'e>(recording: &Recording, event: Event<'e>, text: &str) -> Guess<'e> {
    let as_typed = judge_as_typed(recording, event, text);
    // Between two pegs, a dash is no minus.
    let may_have_sums = as_typed != Guess::Right && !matches!(event, Event::Move(_));
    match may_have_sums.then(|| judge_as_typed(recording, event, &worked_out(text))) {
        Some(Guess::Right) => Guess::Right,
        _ => as_typed,
    }
}

impl Guess<'_> {
    fn in_words(self, event: Event) -> Mark {
        match self {
            Self::Right => Mark::Right,
            Self::OfAnotherKind(guessed) => Mark::Wrong(of_another_kind(event, guessed)),
            Self::DiffersAt(name) => Mark::Wrong(match event {
                Event::Move(_) => tr!("predict-other-part-of-move", part = name),
                _ => tr!("predict-other-value", name = name),
            }),
            Self::Differs => Mark::Wrong(with_other_values(event)),
            Self::Unworked => Mark::Unclear(tr!("answer-work-it-out")),
            Self::Incomplete => Mark::Unclear(tr!(&format!("predict-add-{}", event_name(event)))),
            Self::OfNoKind => Mark::Unclear(tr!("predict-name-the-kind")),
        }
    }
}

/// The kind of step that the guess names, and the rest of it.
fn without_kind<'r>(
    recording: &'r Recording,
    event: Event,
    text: &str,
) -> (Option<&'static str>, Answer<'r>) {
    let whole = Answer::new(text, &recording.tree.symbols);
    // A learner's function may be called `move`, and may print that word.
    match event {
        Event::Call(call) if is_call_of(call.frame().function, text) => {
            return (Some("call"), whole);
        }
        Event::Print(print) if !whole.is_empty() && whole.says(print.text) => {
            return (Some("print"), whole);
        }
        _ => {}
    }
    let own_kind_first = KINDS.into_iter().in_order_of(|(kind, _)| *kind != event_name(event));
    let mut rest = whole;
    let named = own_kind_first.into_iter().find(|(_, words)| rest.strip(words));
    match named.map(|(kind, _)| kind) {
        // Hanoi's listings make a move by printing it.
        Some("print") if Puzzle::of(recording).is_some() => (Some("move"), rest),
        named => (named, rest),
    }
}

fn is_call_of(function: &str, text: &str) -> bool {
    text.split_once('(').is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case(function))
}

fn judge_as_typed<'e>(recording: &Recording, event: Event<'e>, text: &str) -> Guess<'e> {
    let (named, answer) = without_kind(recording, event, text);
    let kind = event_name(event);
    let values = match_values(recording, event, text, &answer, named.is_some());
    let guessed = named
        .or(is_written_as_a_call(recording, event, text, values).then_some("call"))
        .or(answer.as_move().map(|_| "move"));
    match (guessed, values) {
        (Some(guessed), _) if guessed != kind => Guess::OfAnotherKind(guessed),
        (_, Match::Same) => Guess::Right,
        (Some(_), Match::Unworked) => Guess::Unworked,
        (_, Match::DiffersAt(name)) if guessed.is_some() || !numbers_in(text).is_empty() => {
            Guess::DiffersAt(name)
        }
        (None, _) => Guess::OfNoKind,
        (_, Match::Incomplete) => Guess::Incomplete,
        _ => Guess::Differs,
    }
}

/// What to say of a guess that names the wrong kind of step.
pub(super) fn of_another_kind(event: Event, guessed: &str) -> String {
    tr!(
        "predict-other-kind",
        kind = kind_in_words(event_name(event)),
        guessed = kind_in_words(guessed)
    )
}

/// What to say of one that has only the kind right.
pub(super) fn with_other_values(event: Event) -> String {
    tr!("predict-other-values", kind = kind_in_words(event_name(event)))
}

fn kind_in_words(kind: &str) -> String {
    tr!(&format!("kind-{kind}"))
}

/// `answer` is the text without the word that names its kind.
fn match_values<'e>(
    recording: &Recording,
    event: Event<'e>,
    text: &str,
    answer: &Answer,
    names_a_kind: bool,
) -> Match<'e> {
    let by_text = |expected: &str| match answer.says(expected) {
        // With no word in it, as in `(())`, every symbol counts.
        true if answer.is_empty() && !same_symbols(without_verb(text), expected) => {
            if without_verb(text).is_empty() { Match::Incomplete } else { Match::Differs }
        }
        true => Match::Same,
        false if answer.is_empty() => Match::Incomplete,
        false => Match::Differs,
    };
    let by_value = |expected: &str| match against_number(without_glued_return(text), expected) {
        Some(_) if answer.is_empty() => Match::Incomplete,
        Some(found) => found,
        None if says(text, expected) => Match::Same,
        None => match by_text(expected) {
            Match::Differs if is_unfinished(text, expected) => Match::Unworked,
            found => found,
        },
    };
    match event {
        Event::Call(call) => {
            let parameters = Vec::from_iter(call.frame().args.iter().map(|(name, _)| *name));
            match answer.against_frame(call) {
                Match::Same => Match::Same,
                _ if is_formula(text, &parameters) => Match::Unworked,
                found => found,
            }
        }
        Event::Move(made) => answer.against_move(made),
        Event::Print(print) => by_text(print.text),
        Event::End(call) => match (call.ending(), call.ending().value()) {
            (_, Some(value)) => by_value(&recording.tree.spell(value)),
            _ if !names_a_kind => Match::Differs,
            (Ending::Raised(_), _) => Match::Same,
            _ if NOTHING.iter().any(|word| answer.says(word)) => Match::Same,
            _ => by_text(""),
        },
    }
}

fn is_written_as_a_call(recording: &Recording, event: Event, text: &str, values: Match) -> bool {
    let start = text.trim_start();
    match start.split_once('(') {
        _ if matches!(event, Event::Print(print) if print.text == text.trim()) => false,
        // A tuple that is returned has parentheses too, but no name before them.
        Some(("", _)) => {
            !matches!(values, Match::Same | Match::Unworked) || matches!(event, Event::Call(_))
        }
        // `5 * (4 * 6)` is a sum.
        Some((before, _)) if before.trim_end().ends_with(['+', '-', '*', '×', '/']) => false,
        Some((before, _)) if before.starts_with(|c: char| c.is_ascii_digit()) => false,
        // `fib(1) = 1` gives a result.
        Some((_, rest)) => !(rest.contains(") =") && values == Match::Same),
        None => recording.tree.root().callees().next().is_some_and(|first| {
            start.starts_with(first.frame().function) && values != Match::Same
        }),
    }
}

/// `return(120)` as `(120)`.
fn without_glued_return(text: &str) -> &str {
    text.trim_start().strip_prefix("return").filter(|rest| rest.starts_with('(')).unwrap_or(text)
}

/// `print("**")` and `print **` as `**`. The text has no other word.
fn without_verb(text: &str) -> &str {
    let is_of_the_verb = |c: char| c.is_alphanumeric() || c.is_whitespace();
    let rest = text.trim_matches(is_of_the_verb);
    let is_a_call = rest.starts_with("(\"") || rest.starts_with("('");
    if is_a_call { rest[1..].trim_end_matches(')') } else { rest }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::Example;
    use crate::hanoi::Puzzle;
    use crate::tree::Cursor;

    fn marks(recording: &Recording, step: u128, guesses: &[&str]) -> String {
        let event = Cursor::at_step(&recording.tree, step).unwrap().event();
        let mark = |guess: &&str| match judge_prediction(recording, event, guess) {
            Mark::Right => 'y',
            Mark::Wrong(_) => 'n',
            Mark::Unclear(_) => '?',
        };
        guesses.iter().map(mark).collect()
    }

    fn hanoi(pegs: Option<&str>) -> Recording {
        Recording::of_puzzle(Puzzle::new(3, pegs, None, None).unwrap())
    }

    #[test]
    fn a_move_may_be_spelled_in_many_ways() {
        let right = [
            "a c",
            "A->C",
            "1 3",
            "ac",
            "1-3",
            "move A → C",
            "Move disc 1 from A to C.",
            "to C from A",
            "A에서 C로",
            "1번 원판을 A 기둥에서 C 기둥으로",
            "１　３",
            "print(A, C)",
            "C from A",
            "C로 A에서",
            "ㅁ ㅊ",
        ];
        assert_eq!(marks(&hanoi(None), 4, &right), "y".repeat(right.len()));
        let others = ["c a", "disc 2 A C", "return", "call 1 A C B", "move", "banana"];
        assert_eq!(marks(&hanoi(None), 4, &others), "nnnn??");
        let named = hanoi(Some("왼쪽,Tower 2,오른쪽"));
        assert_eq!(marks(&named, 6, &["왼쪽에서 Tower 2로", "1 2", "왼쪽 오른쪽"]), "yyn");
    }

    #[test]
    fn a_call_may_give_its_arguments_in_order_or_by_name() {
        let guesses = [
            "call 2 a b c",
            "hanoi(2, A, B, C)",
            "2 1 2 3",
            "호출 2 A B C",
            "hanoi(n=2, from=A, via=C, to=B)",
            "hanoi(2, A, C, B)",
            "call 2 A B",
            "call",
        ];
        assert_eq!(marks(&hanoi(None), 2, &guesses), "yyyyyn??");
        assert_eq!(
            marks(&hanoi(None), 2, &["2abc", "call 2 ABC", "call 2acb", "call 2ab"]),
            "yyn?"
        );
        assert_eq!(
            marks(&hanoi(None), 5, &["return", "r", "복귀한다", "return 1", "A B"]),
            "yyynn"
        );
        assert_eq!(marks(&hanoi(None), 5, &["pop"]), "y");
    }

    #[test]
    fn a_sum_is_worked_out_and_a_formula_is_asked_for_again() {
        let record = |name, numbers: &str| {
            let words = Vec::from_iter(numbers.split(' ').map(String::from));
            Example::named(name).unwrap().record(&words, "").unwrap()
        };
        let factorial = record("factorial", "5");
        let right = ["5*24", "return 5 × 24", "5*(4*6)", "(2+3)*24", "return(120)", "5*24 반환"];
        assert_eq!(marks(&factorial, 12, &right), "y".repeat(right.len()));
        let others = ["return 5+24", "return 5*factorial(4)", "5*factorial(4)", "return n*24"];
        assert_eq!(marks(&factorial, 12, &others), "n???");
        let calls = ["factorial(5-1)", "factorial(n - 1)", "factorial(5-2)", "return 5-1"];
        assert_eq!(marks(&factorial, 2, &calls), "y?nn");
        assert_eq!(marks(&record("gcd", "84 60"), 2, &["gcd(60, 84%60)", "gcd(b, a % b)"]), "y?");
        let lists =
            ["return merge([5], [2])", "return [2] + [5]", "return merge([5], [2]) = [5, 2]"];
        assert_eq!(marks(&record("merge-sort", "5 2"), 6, &lists), "?yn");
        let towers = ["hanoi(3-1, A, B, C)", "2-A-B-C", "2-A-C-B", "hanoi(n-1, from, via, to)"];
        assert_eq!(marks(&hanoi(None), 2, &towers), "yyn?");
        assert_eq!(marks(&hanoi(None), 5, &["return nothing", "return None"]), "yy");
    }

    #[test]
    fn values_lists_and_printed_lines_are_compared_word_by_word() {
        let record = |name, numbers: &str| {
            Example::named(name).unwrap().record(&[numbers.into()], "").unwrap()
        };
        let sort = record("merge-sort", "2 -1");
        assert_eq!(marks(&sort, 2, &["merge_sort([2])", "mergeSort([2])", "call -2"]), "yyn");
        assert_eq!(marks(&sort, 6, &["return [-1, 2]", "-1 2", "return 1 2", "return"]), "yyn?");
        assert_eq!(marks(&record("fib", "3"), 4, &["fib(1)", "fib(1) = 1", "1"]), "nyy");
        let countdown = record("countdown", "2");
        assert_eq!(marks(&countdown, 2, &["print 2: hello world", "print 1: Hello, World!"]), "yn");
    }
}
