//! Finding, in the call tree of a faulty function, the calls that go wrong by themselves.

use std::collections::HashMap;

use itertools::Itertools;

use super::tree::{MOST_CALLS, figure, outline};
use super::{Blank, Figure, Question, ask_for, first_call};
use crate::exercise::Mark;
use crate::exercise::answer::numbers_in;
use crate::recording::Recording;
use crate::render::picture::{Answered, Node};
use crate::text::{Problem, problem, tr};
use crate::tree::Call;
use crate::view::names;

/// `right` is a run of a right version, which makes every call that the faulty one does.
pub fn find_culprits(faulty: &Recording, right: &Recording) -> Result<Question, Problem> {
    let result =
        |call: Call| call.ending().value().map(|value| call.tree().spell(value).into_owned());
    // A lone function may have another name in the right version.
    let has_several = [faulty, right].iter().any(|run| !names::has_one_function(run));
    let identity =
        |call: Call| (has_several.then(|| call.frame().function.to_owned()), arguments(call));
    let expected: HashMap<_, _> =
        right.tree.calls().map(|call| (identity(call), result(call))).collect();
    let outline = outline(faulty, None, MOST_CALLS)?;
    let mut verdicts = Vec::new();
    for entry in &outline.entries {
        let name = names::call(faulty, entry.call);
        let Some(Some(expected)) = expected
            .get(&identity(entry.call))
            .filter(|_| faulty.is_decided_by_arguments()(entry.call))
        else {
            return Err(problem!("exercise-unjudged-call", call = name));
        };
        let got = result(entry.call).unwrap_or_else(|| tr!("answer-nothing"));
        verdicts.push(Verdict {
            name,
            is_wrong: got != *expected,
            got,
            expected: expected.clone(),
            wrong_callee: None,
        });
    }
    for link in &outline.links {
        if verdicts[link.to].is_wrong {
            verdicts[link.from].wrong_callee.get_or_insert(link.to + 1);
        }
    }
    let culprits = verdicts
        .iter()
        .positions(Verdict::is_a_culprit)
        .map(|index| index as u128 + 1)
        .collect_vec();
    if culprits.is_empty() {
        return Err(problem!("exercise-no-culprit"));
    }
    let boxed = |(verdict, number): (&Verdict, u128)| {
        let node = Node {
            heading: format!("#{number}"),
            title: verdict.name.clone(),
            detail: format!("= {}", verdict.got),
            ..Node::default()
        };
        [node.clone(), Node { answered: verdict.is_a_culprit().then_some(Answered::Whole), ..node }]
    };
    let tree = figure(faulty, &outline, verdicts.iter().zip(1..).map(boxed).collect(), false);
    let told = |number: &u128| {
        let Verdict { name, got, expected, .. } = &verdicts[*number as usize - 1];
        tr!("culprit-why", number = number, call = name, got = got, expected = expected)
    };
    let (answer, why) = (
        culprits.iter().map(|number| format!("#{number}")).join(", "),
        culprits.iter().map(told).join(" "),
    );
    let reveals = vec![why.clone(), tr!("reveals-culprit")];
    let check = move |text: &str| judge(text, &verdicts, culprits.len());
    Ok(Question {
        instruction: tr!("ask-culprit", call = first_call(faulty)),
        figures: vec![tree, Figure::Space(1)],
        blanks: vec![
            Blank::new(String::new(), answer, why, check).typed_as(tr!("form-call-numbers")),
        ],
        reveals,
        is_given_away: false,
    })
}

struct Verdict {
    name: String,
    got: String,
    expected: String,
    is_wrong: bool,
    /// By its number.
    wrong_callee: Option<usize>,
}

impl Verdict {
    fn is_a_culprit(&self) -> bool {
        self.is_wrong && self.wrong_callee.is_none()
    }
}

fn judge(text: &str, verdicts: &[Verdict], count: usize) -> Mark {
    let numbers = numbers_in(text).into_iter().unique().collect_vec();
    // A call's arguments are not its number.
    if numbers.is_empty() || text.contains('(') {
        return ask_for(&tr!("form-call-numbers"));
    }
    let fault = |number: &u128| match usize::try_from(*number)
        .ok()
        .and_then(|number| verdicts.get(number.checked_sub(1)?))
    {
        None => Some(tr!("wrong-no-such-call", number = number)),
        Some(Verdict { is_wrong: false, .. }) => Some(tr!("wrong-call-is-right", number = number)),
        Some(Verdict { wrong_callee, .. }) => wrong_callee
            .map(|callee| tr!("wrong-call-was-misled", number = number, callee = callee)),
    };
    match numbers.iter().find_map(fault) {
        Some(how) => Mark::Wrong(how),
        None if numbers.len() < count => Mark::Wrong(tr!("wrong-some-missing")),
        None => Mark::Right,
    }
}

fn arguments(call: Call) -> Vec<String> {
    call.frame().args.into_iter().map(|(_, value)| call.tree().spell(value).into_owned()).collect()
}
