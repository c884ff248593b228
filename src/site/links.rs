//! Reports and lessons suggest commands. This says where on the site a command leads.

use serde_json::{Value, json};

use super::typed::PROGRAM;
use crate::lesson::Source;
use crate::request::is_subject;

const SHOWING: [&str; 7] = ["debug", "trace", "explain", "stack", "tree", "compare", "moves"];

/// A `Link`, or null if the site has nothing like it.
pub fn link(command: &str) -> Value {
    let words = shlex::split(command).unwrap_or_default();
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let ["recursee", command, subject @ ..] = &words[..] else { return Value::Null };
    let (subject, options) =
        subject.split_at(subject.iter().take_while(|word| !word.starts_with("--")).count());
    let values = |name: &'static str| {
        options.windows(2).filter(move |pair| pair[0] == name).map(|pair| pair[1])
    };
    let step = values("--step")
        .next()
        .map(String::from)
        .or(values("--move").next().map(|number| format!("move {number}")));
    match (*command, subject) {
        (_, _) if options.contains(&"--with") => Value::Null,
        ("lesson" | "quiz" | "handout", [name])
            if Source::all_built_in().any(|known| known == *name) =>
        {
            json!({"lesson": name})
        }
        (command, _) if !SHOWING.contains(&command) => Value::Null,
        (_, [PROGRAM]) => {
            let input = Vec::from_iter(values("--input")).join("\n");
            let call = values("--call").next().unwrap_or_default();
            let shows_all = options.contains(&"--all-functions");
            json!({"own": {"input": input, "call": call}, "showsAll": shows_all, "step": step})
        }
        (_, [first, ..]) if is_subject(first) && !first.contains('.') => {
            let hanoi = first.starts_with(|c: char| c.is_ascii_digit()).then_some("hanoi");
            let is_beside_loop = *command == "compare" || *command == "stack" && hanoi.is_some();
            let pegs = ["--pegs", "--from", "--to"]
                .into_iter()
                .flat_map(|name| values(name).flat_map(move |value| [name, value]));
            json!({"subject": shlex::try_join(hanoi.into_iter().chain(subject.iter().copied()).chain(pegs)).ok(), "step": step, "isBesideLoop": is_beside_loop, "code": values("--code").next()})
        }
        _ => Value::Null,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_leads_to_the_same_run_or_nowhere() {
        for (command, expected) in [
            (
                "recursee debug 3 --to B --move 4",
                json!({"subject": "hanoi 3 --to B", "step": "move 4", "isBesideLoop": false, "code": null}),
            ),
            (
                "recursee trace fib 5 --explain",
                json!({"subject": "fib 5", "step": null, "isBesideLoop": false, "code": null}),
            ),
            (
                "recursee compare fib 5 --code c",
                json!({"subject": "fib 5", "step": null, "isBesideLoop": true, "code": "c"}),
            ),
            (
                "recursee debug my.py --call 'f(1, 2)' --input 3 --input '4 5' --step 7",
                json!({"own": {"input": "3\n4 5", "call": "f(1, 2)"}, "showsAll": false, "step": "7"}),
            ),
            (
                "recursee debug my.py --all-functions --step 7",
                json!({"own": {"input": "", "call": ""}, "showsAll": true, "step": "7"}),
            ),
            ("recursee quiz puzzle", json!({"lesson": "puzzle"})),
            ("recursee trace other.py", Value::Null),
            ("recursee compare 3 --with my.py", Value::Null),
            ("recursee check my.py", Value::Null),
        ] {
            assert_eq!(link(command), expected, "{command}");
        }
    }
}
