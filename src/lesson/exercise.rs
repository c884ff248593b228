//! An exercise block: what the teacher wrote, and the question that it becomes.

use std::rc::Rc;

use super::Remark;
use super::fields::{Field, Fields};
use super::markdown::inline;
use crate::hanoi::Puzzle;
use crate::render::{Excerpt, Span};
use crate::request::ViewRequest;
use crate::subject::Code;
use crate::text::{Problem, problem, tr};
use crate::view::parts;
use crate::view::question::{self, Choice, Dice, Exposure, Forecast, Hidden, Hide, Question};

pub struct Exercise {
    /// The teacher's own words, after the instruction that is generated.
    pub ask: Vec<Span>,
    task: Task,
    /// A view that stays on the same page as the question.
    pub show: Option<ViewRequest>,
    /// A fault to put into the listing that is shown.
    change: Option<(String, String)>,
    /// The heading to send a learner back to.
    pub reread: Option<String>,
    pub reveals: Vec<String>,
    pub has_fixed_pegs: bool,
}

enum Task {
    Blanks { of: ViewRequest, hide: Hide, hidden: Hidden },
    Predict { of: ViewRequest, forecast: Forecast, step: Option<String> },
    Draw { of: ViewRequest, moments: String },
    Solve(ViewRequest),
    Spot(ViewRequest),
    Order(ViewRequest),
    Choose { choices: Vec<Choice>, why: String },
    Open { answer: String, lines: usize },
}

/// All that a version of a question depends on.
pub struct Setting<'a> {
    pub rearrange: &'a dyn Fn(Puzzle) -> Puzzle,
    pub exposure: &'a Exposure,
    pub code: Code,
    pub dice: Dice,
}

type ReadTask = fn(&mut Fields) -> Result<Task, Remark>;

const TYPES: [(&str, ReadTask); 8] = [
    ("blanks", blanks),
    ("predict", predict),
    ("draw", |fields| {
        let of = subject(fields)?;
        Ok(Task::Draw {
            of,
            moments: fields.optional("after")?.map_or("any".into(), |field| field.value),
        })
    }),
    ("solve", |fields| subject(fields).map(Task::Solve)),
    ("spot", |fields| subject(fields).map(Task::Spot)),
    ("order", |fields| request(&fields.required("of")?, "examples ").map(Task::Order)),
    ("choose", choose),
    ("open", |fields| {
        let answer = plain(&fields.required("answer")?.value);
        let lines =
            fields.optional("lines")?.map_or(Ok(3), |field| field.small_number(&field.value))?;
        Ok(Task::Open { answer, lines })
    }),
];

impl Exercise {
    pub fn parse(text: &str, fence_line: usize) -> Result<Self, Remark> {
        let mut fields = Fields::parse(text, fence_line)?;
        let task = fields.required("type")?.one_of(&TYPES)?(&mut fields)?;
        let ask = match task {
            Task::Choose { .. } | Task::Open { .. } => Some(fields.required("ask")?),
            _ => fields.optional("ask")?,
        };
        let show = fields.optional("show")?.map(|field| request(&field, "")).transpose()?;
        let change =
            fields.optional("change")?.map(|field| match (field.value.split_once("=>"), &show) {
                (Some((old, new)), Some(ViewRequest::Examples(_))) if !old.trim().is_empty() => {
                    Ok((old.trim().into(), new.trim().into()))
                }
                _ => Err(field.error(problem!("field-bad-change"))),
            });
        let vary =
            fields.optional("vary")?.map(|field| field.one_of(&[("yes", true), ("no", false)]));
        let exercise = Self {
            ask: ask.map(|field| inline(&field.value)).unwrap_or_default(),
            task,
            show,
            change: change.transpose()?,
            reread: fields.optional("reread")?.map(|field| field.value),
            reveals: fields.all(&["reveals"]).iter().map(|field| plain(&field.value)).collect(),
            has_fixed_pegs: vary.transpose()? == Some(false),
        };
        fields.finish().map(|()| exercise)
    }

    /// Its answer is the same in every version.
    pub fn is_open(&self) -> bool {
        matches!(self.task, Task::Open { .. })
    }

    /// The listing to show, if it is one: the function alone, with its fault if it is given one.
    pub fn listing(&self, code: Code) -> Result<Option<Excerpt>, Problem> {
        let Some(ViewRequest::Examples(request)) = &self.show else { return Ok(None) };
        let excerpt = |code| {
            request.listing(code).map(|(_, listing)| parts::excerpt(&listing, tr!("column-code")))
        };
        let Some((old, new)) = &self.change else { return excerpt(code).map(Some) };
        // The change is written for one language, which may not be the one that the handout asks for.
        for code in [code, Code::default()] {
            let mut excerpt = excerpt(code)?;
            if let Some((_, line)) = excerpt.lines.iter_mut().find(|(_, line)| line.contains(old)) {
                *line = line.replacen(old, new, 1);
                return Ok(Some(excerpt));
            }
        }
        Err(problem!("exercise-change-not-found", text = old))
    }

    /// The request whose listing it scrambles.
    pub fn scrambles(&self) -> Option<&ViewRequest> {
        match &self.task {
            Task::Order(request) => Some(request),
            _ => None,
        }
    }

    pub fn question(
        &self,
        Setting { rearrange, exposure, code, mut dice }: Setting,
    ) -> Result<Question, Problem> {
        let dice = &mut dice;
        let record = |of: &ViewRequest| {
            let scope = of.scope().ok_or_else(|| problem!("exercise-bad-view"))?;
            scope
                .record(|puzzle| if self.has_fixed_pegs { puzzle } else { rearrange(puzzle) })
                .map(Rc::new)
        };
        match &self.task {
            Task::Blanks { of, hide, hidden } => match (of, of.scope()) {
                (ViewRequest::Trace(_), Some(scope)) => question::trace_blanks(
                    &record(of)?,
                    (scope.window, scope.depth),
                    (*hide, *hidden),
                    exposure,
                    dice,
                ),
                (ViewRequest::Stack(_), Some(scope)) => question::stack_blanks(
                    &*record(of)?,
                    scope.window,
                    (*hide, *hidden),
                    exposure,
                    dice,
                ),
                (ViewRequest::Tree(_), Some(scope)) => question::tree_blanks(
                    &record(of)?,
                    scope.depth,
                    (*hide, *hidden),
                    exposure,
                    dice,
                ),
                (ViewRequest::Count(count), _) => {
                    question::count_blanks(count.discs()?, *hide, dice)
                }
                _ => Err(problem!("exercise-bad-view")),
            },
            Task::Predict { of, forecast, step } => {
                question::predict(&record(of)?, *forecast, step.as_deref(), exposure, dice)
            }
            Task::Draw { of, moments } => {
                question::draw_pegs(&*record(of)?, moments, exposure, dice)
            }
            Task::Solve(of) => question::solve_pegs(&*record(of)?, exposure),
            Task::Spot(of) => question::spot_illegal_move(&*record(of)?, dice),
            Task::Order(ViewRequest::Examples(request)) => {
                let lines = request
                    .listing(code)?
                    .1
                    .function()
                    .into_iter()
                    .map(|(_, line)| line.to_owned());
                Ok(question::order(&Vec::from_iter(lines), dice))
            }
            Task::Order(_) => Err(problem!("exercise-bad-view")),
            Task::Choose { choices, why } => Ok(question::choose(choices, why, dice)),
            Task::Open { answer, lines } => Ok(question::open(answer, *lines)),
        }
    }
}

fn blanks(fields: &mut Fields) -> Result<Task, Remark> {
    use Hidden::*;
    let view = fields.required("of")?;
    let of = request(&view, "")?;
    let parts: &[_] = match of {
        ViewRequest::Trace(_) => &[
            ("steps", Steps),
            ("calls", Calls),
            ("moves", Moves),
            ("results", Results),
            ("prints", Prints),
        ],
        ViewRequest::Tree(_) => {
            &[("calls", Calls), ("moves", Moves), ("results", Results), ("repeats", Repeats)]
        }
        ViewRequest::Stack(_) => &[("variables", Steps), ("arrays", Arrays)],
        ViewRequest::Count(_) => &[("moves", Moves)],
        _ => return Err(view.error(problem!("exercise-bad-view"))),
    };
    let hidden = fields.optional("part")?.map_or(Ok(parts[0].1), |field| field.one_of(parts))?;
    let hide = fields.optional("hide")?.map_or(Ok(Hide::Any(4)), |field| {
        match field.value.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["all"] => Ok(Hide::All),
            ["last", count] => field.small_number(count).map(Hide::Last),
            ["any", count] => field.small_number(count).map(Hide::Any),
            [count] if count.starts_with(char::is_numeric) => {
                field.small_number(count).map(Hide::Any)
            }
            _ => field.one_of(&[("last 3", Hide::All), ("any 3", Hide::All), ("all", Hide::All)]),
        }
    })?;
    Ok(Task::Blanks { of, hide, hidden })
}

fn predict(fields: &mut Fields) -> Result<Task, Remark> {
    use Forecast::{Depth, Next, Output, Resume};
    let of = subject(fields)?;
    let forecasts = [
        ("next", Next),
        ("output", Output),
        ("result", Forecast::Result),
        ("depth", Depth),
        ("resume", Resume),
    ];
    let forecast = fields.optional("what")?.map_or(Ok(Next), |field| field.one_of(&forecasts))?;
    let step = fields.optional("step")?.map(|field| field.value).filter(|step| step != "any");
    Ok(Task::Predict { of, forecast, step })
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

fn subject(fields: &mut Fields) -> Result<ViewRequest, Remark> {
    request(&fields.required("of")?, "trace ")
}

/// `command` goes in front, unless the teacher wrote it.
fn request(field: &Field, command: &str) -> Result<ViewRequest, Remark> {
    let rest = field.value.strip_prefix(command).unwrap_or(&field.value);
    ViewRequest::parse(&format!("{command}{rest}")).map_err(|problem| field.error(problem))
}

fn plain(markdown: &str) -> String {
    Span::text_of(&inline(markdown))
}
