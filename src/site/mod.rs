//! The site's core: it answers each request of the scripts in `app`, which only show the answers.
//! `app/requests.js` describes both.

mod documents;
#[cfg(target_family = "wasm")]
mod exports;
mod lessons;
mod links;
mod own;
mod stepping;
mod typed;

use serde_json::{Value, json};

use crate::lesson::Lesson;
use crate::probe::PYTHON_PROBE;
use crate::recording::Recording;
use crate::request::subjects;
use crate::text::{Language, Problem, messages_named, problem, speak_as_the_site};
use crate::web::{ShownRun, viewer_words};

/// The first screen has a core of its own, built with this set, which shows only the built-in
/// subjects. All that it cannot reach is left out of it.
const IS_WHOLE: bool = option_env!("RECURSEE_FIRST_SCREEN").is_none();

#[derive(Default)]
pub struct Site {
    /// The built-in subject on show, and the learner's last run.
    example: Option<ShownRun>,
    own: Option<ShownRun>,
    /// That run with all its functions shown, for a hunt.
    own_with_helpers: Option<Recording>,
    lesson: Option<Lesson>,
}

/// A request's fields.
#[derive(Clone, Copy)]
struct Request<'r>(&'r Value);

impl Site {
    pub fn answer(&mut self, request: &Value) -> Value {
        let request = Request(request);
        // A handout is the same wherever it is printed.
        speak_as_the_site(request.text("ask") != "handout");
        written(match request.text("ask") {
            "start" => Ok(start(request)),
            "example" => self.open_example(request),
            "moment" => self.moment(request),
            "part" => self.part(request),
            "loop" => self.make_loop(request),
            "link" => Ok(links::link(request.text("command"))),
            _ if !IS_WHOLE => Err(out_of_turn()),
            "probe" => Ok(PYTHON_PROBE.iter().map(|(_, text)| *text).collect()),
            "lessons" => Ok(lessons::list()),
            "trace" => self.trace(request),
            "hunt" => self.hunt(request),
            "check" => own::check(request),
            "convert" => own::convert(request),
            "lesson" => self.open_lesson(request),
            "mark" => self.mark(request),
            "play" => self.play(request),
            "handout" => lessons::handout(request),
            _ => Err(out_of_turn()),
        })
    }
}

fn written(answer: Result<Value, Problem>) -> Value {
    answer.map_or_else(
        |problem| json!({"problem": documents::of_problem(&problem)}),
        |value| json!({"value": value}),
    )
}

fn start(request: Request) -> Value {
    Language::from_tag(request.text("language")).unwrap_or(Language::English).activate();
    let mut words = viewer_words();
    for (name, text) in messages_named("site-") {
        words[name] = text.into();
    }
    let subject = |[name, sample, takes, teaches]: [String; 4]| json!({"name": name, "sample": sample, "takes": takes, "teaches": teaches});
    json!({
        "language": Language::current().tag(),
        "words": words,
        "subjects": Value::from_iter(subjects().map(subject)),
        "program": include_str!("first_program.py"),
    })
}

/// For a request that the scripts should not have made.
fn out_of_turn() -> Problem {
    problem!("site-our-fault")
}

impl<'r> Request<'r> {
    fn text(self, name: &str) -> &'r str {
        self.0[name].as_str().unwrap_or_default()
    }

    /// `None` for a field that was left empty.
    fn filled(self, name: &str) -> Option<&'r str> {
        Some(self.text(name).trim()).filter(|text| !text.is_empty())
    }

    fn number(self, name: &str) -> usize {
        self.0[name].as_u64().unwrap_or_default() as usize
    }

    fn is(self, name: &str) -> bool {
        self.0[name] == true
    }

    fn list(self, name: &str) -> &'r [Value] {
        self.0[name].as_array().map_or(&[], Vec::as_slice)
    }
}
