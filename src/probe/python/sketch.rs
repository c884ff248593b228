//! Reads the sketch that `_recursee/sketch.py` makes.

use serde_json::Value;

use super::questions::ask;
use crate::check::{Argument, CallSite, Sketch, SketchedFunction};
use crate::recording::SourceFile;

pub fn of(source: &SourceFile) -> Sketch {
    let answer = ask("sketch", source.text.as_bytes()).unwrap_or_default();
    Sketch {
        functions: each(&answer["functions"], function),
        reads_arguments: answer["reads_arguments"] == true,
        is_a_script: answer["is_a_script"] == true,
        sets_recursion_limit: answer["sets_recursion_limit"] == true,
        has_xor_of_two: answer["has_xor_of_two"] == true,
        ..Sketch::default()
    }
}

fn function(function: &Value) -> SketchedFunction {
    SketchedFunction {
        name: text(&function["name"]),
        parameters: each(&function["parameters"], text),
        required: number(&function["required"]),
        own_calls: each(&function["own_calls"], call_site),
        outside_calls: each(&function["outside_calls"], call_site),
        used: each(&function["used"], text),
        steady: each(&function["steady"], text),
    }
}

fn call_site(call: &Value) -> CallSite {
    let argument = |argument: &Value| Argument {
        prefix: text(&argument["prefix"]),
        value: text(&argument["value"]),
        parameter: argument["parameter"].as_str().map(String::from),
        variables: each(&argument["variables"], text),
    };
    CallSite {
        line: number(&call["line"]),
        callee: text(&call["callee"]),
        arguments: each(&call["arguments"], argument),
    }
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or_default() as usize
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

fn each<T>(list: &Value, read: impl Fn(&Value) -> T) -> Vec<T> {
    list.as_array().into_iter().flatten().map(read).collect()
}
