//! `check` for any exercise. `tests/cases/mutants` holds its verdicts and culprits to runs by hand.

mod answers;
mod bad_input;
mod class;
mod culprits;
mod recursion;
mod samples;

use itertools::Itertools;
use serde_json::Value;

use crate::driver::*;
use crate::own::cases::Desk;

const POWER: &str = "\
def power(base, n):
    if n == 0:
        return 1
    return base * power(base, n - 1)
";
const POWER_LOOP: &str = "\
def raised(x, times):
    product = 1
    for _ in range(times):
        product *= x
    return product
";
const POWER_C: &str = "long power(int base, int n) {
    if (n == 0) return 1;
    return base * power(base, n - 1);
}";
const POWER_JAVA: &str = "public class Main {
    static long power(int base, int n) {
        if (n == 0) return 1;
        return base * power(base, n - 1);
    }
}";
/// Twelve cases.
const POWERS: &str = "--call 'power({1..3}, {0..3})'";

/// With `my.py` and `right.py`.
fn pair(own: &str, right: &str) -> Desk {
    let desk = Desk::python(own);
    desk.add("right.py", right);
    desk
}

fn reports(desk: &Desk, line: &str) -> Vec<Value> {
    let outcome = desk.recursee(&format!("check {line} --format json")).run();
    let reports: Vec<Value> = serde_json::from_str(&outcome.stdout).expect(&outcome.stderr);
    let is_all_right = reports.iter().all(|report| report["verdict"] == "correct");
    assert_eq!(outcome.code == Some(0), is_all_right, "{line}");
    reports
}

/// `verdict passed/cases failing_case codes | culprit got expected`, without what is null.
fn brief(report: &Value) -> String {
    let text = |value: &Value| value.as_str().map(String::from);
    let score = report["passed"].as_u64().map(|passed| format!("{passed}/{}", report["cases"]));
    let codes = report["findings"].as_array().unwrap().iter().map(|one| text(&one["code"]));
    let culprit = ["call", "got", "expected"].map(|field| text(&report["culprit"][field]));
    let bar = culprit[0].as_ref().map(|_| "|".into());
    let start = [text(&report["verdict"]), score, text(&report["failing_case"])];
    start.into_iter().chain(codes).chain([bar]).chain(culprit).flatten().join(" ")
}

fn checked(desk: &Desk, line: &str) -> String {
    reports(desk, line).iter().map(brief).join("\n")
}

/// Of `my.py` against `right.py`.
fn against(own: &str, right: &str, options: &str) -> String {
    checked(&pair(own, right), &format!("my.py --against right.py {options}"))
}

fn said(desk: &Desk, line: &str) -> String {
    unwrapped(&desk.recursee(&format!("check {line}")).run().stdout)
}

/// With each paragraph on one line.
fn unwrapped(text: &str) -> String {
    text.trim_end()
        .split("\n\n")
        .map(|paragraph| paragraph.replace('\n', " ").replace("   recursee", "\n  recursee"))
        .join("\n")
}
