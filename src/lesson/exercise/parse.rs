//! Reading an exercise block. Its types and keys are part of the lesson format.

use super::Exercise;
use super::fields::{Field, Fields};
use super::task::Task;
use super::variants::{self, Variant, request};
use crate::exercise::question::{
    Choice, Forecast, Hidden, Hide, MOST_TREE_CALLS, Quantity, Wording,
};
use crate::lesson::comments;
use crate::lesson::markdown::inline;
use crate::lesson::remark::Remark;
use crate::render::{Prose, Span};
use crate::request::{ViewCommand, ViewRequest};
use crate::text::problem;

const MOST_TESTS: usize = 10;

/// It is given the exercise's `of`, if there is one.
type ReadTask = fn(&mut Fields, Option<&Field>) -> Result<Task, Remark>;

const TYPES: [(&str, ReadTask); 12] = [
    ("blanks", blanks),
    ("predict", predict),
    ("draw", draw),
    ("solve", |_, _| Ok(Task::Solve)),
    ("spot", |_, _| Ok(Task::Spot)),
    ("order", |_, _| Ok(Task::Order)),
    ("fill", fill),
    ("write", write),
    ("table", |fields, _| {
        Ok(Task::Table { quantity: quantity(fields)?, hide: hide(fields, Hide::Last(3))? })
    }),
    ("culprit", |_, _| Ok(Task::Culprit)),
    ("choose", |fields, of| {
        if of.is_some() { quantity(fields).map(Task::ChooseComputed) } else { choose(fields) }
    }),
    ("open", open),
];

impl Exercise {
    /// Its `or` lines may stand for hundreds of runs, so they are read only if they are wanted.
    pub fn parse(text: &str, fence_line: usize, reads_or_lines: bool) -> Result<Self, Remark> {
        let mut fields = Fields::parse(text, fence_line)?;
        let read_task = fields.required("type")?.one_of(&TYPES)?;
        let of = fields.optional("of")?;
        let task = read_task(&mut fields, of.as_ref())?;
        let (mut variants, mut has_or_lines) = (Vec::new(), false);
        match (task.command(), of) {
            (Some(_), None) => return Err(fields.missing("of")),
            (Some(_), Some(of)) => {
                let right =
                    if let Task::Culprit = task { fields.optional("against")? } else { None };
                variants.push(
                    Variant::read(&of.value, &task, right.as_ref())
                        .map_err(|problem| of.error(problem))?,
                );
                let others = fields.all(&["or"]);
                has_or_lines = !others.is_empty();
                if reads_or_lines {
                    variants.extend(variants::alternatives(
                        &others,
                        &variants[0],
                        &task,
                        right.as_ref(),
                    )?);
                }
            }
            (None, Some(of)) => return Err(of.error(problem!("field-of-for-nothing"))),
            (None, None) => {}
        }
        let ask = match task {
            Task::Choose { .. } | Task::Open { .. } | Task::Write { .. } | Task::Culprit => {
                Some(fields.required("ask")?)
            }
            _ => fields.optional("ask")?,
        };
        let show = fields.optional("show")?.map(|field| view(&field)).transpose()?;
        let change =
            fields.optional("change")?.map(|field| match (field.value.split_once("=>"), &show) {
                (Some((old, new)), Some(ViewRequest { command: ViewCommand::Examples(_), .. }))
                    if !old.trim().is_empty() =>
                {
                    Ok((old.trim().into(), new.trim().into()))
                }
                _ => Err(field.error(problem!("field-bad-change"))),
            });
        let vary =
            fields.optional("vary")?.map(|field| field.one_of(&[("yes", true), ("no", false)]));
        // The run that is shown keeps its pegs, so the question beside it should too.
        let shows_a_run = show.as_ref().is_some_and(|request| request.scope().is_some());
        let exercise = Self {
            ask: ask.map(|field| inline(&field.value)).unwrap_or_default(),
            task,
            variants,
            has_or_lines,
            show,
            code: fields.optional("code")?.map(own_code),
            changes: Vec::from_iter(change.transpose()?),
            reread: fields.optional("reread")?.map(|field| field.value),
            reveals: fields.all(&["reveals"]).iter().map(|field| plain(&field.value)).collect(),
            has_fixed_pegs: !vary.transpose()?.unwrap_or(!shows_a_run),
            points: fields
                .optional("points")?
                .map_or(Ok(1), |field| field.number_up_to(&field.value, 100))?,
        };
        fields.finish().map(|()| exercise)
    }
}

fn blanks(fields: &mut Fields, of: Option<&Field>) -> Result<Task, Remark> {
    use Hidden::*;
    let of = of.ok_or_else(|| fields.missing("of"))?;
    let parts: &[_] = match view(of)?.command {
        ViewCommand::Trace(_) => &[
            ("steps", Steps),
            ("calls", Calls),
            ("moves", Moves),
            ("results", Results),
            ("prints", Prints),
        ],
        ViewCommand::Tree(_) => {
            &[("calls", Calls), ("moves", Moves), ("results", Results), ("repeats", Repeats)]
        }
        ViewCommand::Stack(_) => &[("variables", Steps), ("arrays", Arrays)],
        ViewCommand::Count(_) => &[("moves", Moves)],
        _ => return Err(of.error(problem!("exercise-bad-view"))),
    };
    Ok(Task::Blanks { hidden: choice(fields, "part", parts)?, hide: hide(fields, Hide::Any(4))? })
}

fn hide(fields: &mut Fields, usual: Hide) -> Result<Hide, Remark> {
    fields.optional("hide")?.map_or(Ok(usual), |field| {
        match field.value.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["all"] => Ok(Hide::All),
            ["last", count] => field.small_number(count).map(Hide::Last),
            ["any", count] => field.small_number(count).map(Hide::Any),
            [count] if count.starts_with(char::is_numeric) => {
                field.small_number(count).map(Hide::Any)
            }
            _ => field.one_of(&[("last 3", Hide::All), ("any 3", Hide::All), ("all", Hide::All)]),
        }
    })
}

fn predict(fields: &mut Fields, _: Option<&Field>) -> Result<Task, Remark> {
    type Make = fn(Option<String>) -> Task;
    let tasks: [(&str, Make); 8] = [
        ("next", |step| Task::Predict { forecast: Forecast::Next, step }),
        ("output", |step| Task::Predict { forecast: Forecast::Output, step }),
        ("result", |step| Task::Predict { forecast: Forecast::Result, step }),
        ("calls", |step| Task::Predict { forecast: Forecast::Calls, step }),
        ("depth", |step| Task::Predict { forecast: Forecast::Depth, step }),
        ("resume", |step| Task::Predict { forecast: Forecast::Resume, step }),
        ("variables", |step| Task::Variables { step }),
        ("saved", |_| Task::Saved),
    ];
    Ok(choice(fields, "what", &tasks)?(step(fields)?))
}

fn draw(fields: &mut Fields, _: Option<&Field>) -> Result<Task, Remark> {
    type Read = fn(&mut Fields) -> Result<Task, Remark>;
    let readers: [(&str, Read); 3] = [
        ("pegs", |fields| {
            Ok(Task::DrawPegs {
                moments: fields.optional("after")?.map_or("any".into(), |field| field.value),
            })
        }),
        ("tree", |_| Ok(Task::DrawTree)),
        ("scene", |fields| Ok(Task::DrawScene { step: step(fields)? })),
    ];
    choice(fields, "what", &readers)?(fields)
}

/// Each `blank` may be followed by what is `also` right there.
fn fill(fields: &mut Fields, _: Option<&Field>) -> Result<Task, Remark> {
    let mut wanted: Vec<Wording> = Vec::new();
    for field in fields.all(&["blank", "also"]).into_iter().filter(|field| !field.value.is_empty())
    {
        match wanted.last_mut() {
            _ if field.key == "blank" => {
                wanted.push(Wording { text: field.value, others: Vec::new() })
            }
            Some(above) => above.others.push(field.value),
            None => return Err(field.error(problem!("field-also-first"))),
        }
    }
    Ok(Task::Fill {
        hide: hide(fields, if wanted.is_empty() { Hide::Any(3) } else { Hide::All })?,
        wanted,
    })
}

fn write(fields: &mut Fields, _: Option<&Field>) -> Result<Task, Remark> {
    let mut tests = Vec::new();
    for field in fields.all(&["test"]) {
        for text in variants::expanded(&field, MOST_TESTS - tests.len(), MOST_TESTS)? {
            tests.push(request(&text, "trace ").map_err(|problem| field.error(problem))?);
        }
    }
    if tests.is_empty() { Err(fields.missing("test")) } else { Ok(Task::Write { tests }) }
}

fn quantity(fields: &mut Fields) -> Result<Quantity, Remark> {
    use Quantity::{Calls, Depth, Output};
    choice(
        fields,
        "what",
        &[("result", Quantity::Result), ("output", Output), ("calls", Calls), ("depth", Depth)],
    )
}

/// One `right`, and each `wrong` followed by what it `reveals`.
fn choose(fields: &mut Fields) -> Result<Task, Remark> {
    let right = fields.required("right")?;
    let mut choices = vec![Choice { text: inline(&right.value), reveals: None }];
    let wrong = fields.all(&["wrong", "reveals"]);
    for pair in wrong.chunks(2) {
        match pair {
            [option, reveals]
                if option.key == "wrong" && reveals.key == "reveals" && choices.len() < 10 =>
            {
                choices.push(Choice {
                    text: inline(&option.value),
                    reveals: Some(plain(&reveals.value)),
                });
            }
            _ => return Err(pair[0].error(problem!("field-bad-options"))),
        }
    }
    match choices.len() {
        1 => Err(right.error(problem!("field-bad-options"))),
        _ => Ok(Task::Choose {
            choices,
            why: fields.optional("why")?.map_or(String::new(), |field| plain(&field.value)),
        }),
    }
}

fn open(fields: &mut Fields, _: Option<&Field>) -> Result<Task, Remark> {
    let answer = plain(&fields.required("answer")?.value);
    let solution = fields.optional("solution")?.map(code_in).unwrap_or_default();
    let lines =
        fields.optional("lines")?.map_or(Ok(3), |field| field.small_number(&field.value))?;
    let tree = match fields.optional("tree")? {
        Some(field) if !(1..=MOST_TREE_CALLS).contains(&field.below.len()) => {
            return Err(field.error(problem!("field-bad-tree", most = MOST_TREE_CALLS)));
        }
        field => field.map(|field| field.below).unwrap_or_default(),
    };
    let indented = |line: &String| (line.len() - line.trim_start().len(), line.trim().to_owned());
    Ok(Task::Open { answer, solution, lines, tree: tree.iter().map(indented).collect() })
}

/// The first is the default.
fn choice<T: Copy>(
    fields: &mut Fields,
    key: &'static str,
    choices: &[(&str, T)],
) -> Result<T, Remark> {
    fields.optional(key)?.map_or(Ok(choices[0].1), |field| field.one_of(choices))
}

fn step(fields: &mut Fields) -> Result<Option<String>, Remark> {
    Ok(fields.optional("step")?.map(|field| field.value).filter(|step| step != "any"))
}

fn view(field: &Field) -> Result<ViewRequest, Remark> {
    request(&field.value, "").map_err(|problem| field.error(problem))
}

fn plain(markdown: &str) -> String {
    Span::text_of(&inline(markdown))
}

fn own_code(field: Field) -> Prose {
    Prose::Code { language: String::new(), text: code_in(field) }
}

/// Code in the lines below a key keeps its line breaks and its own indentation. It may begin on the
/// key's line, where people also write a comment, YAML's `|` or the name of a language.
fn code_in(Field { start, below, .. }: Field) -> String {
    if below.is_empty() {
        return start;
    }
    let start = comments::strip(&start).unwrap_or_default();
    let start = start.trim();
    match start.contains([' ', '(', '=', ':', ';', '{', '<']) && !start.starts_with(['|', '>']) {
        true => format!("{start}\n{}", below.join("\n")),
        false => textwrap::dedent(&below.join("\n")),
    }
}
