//! Whether a right answer came from a recursion, and not from a loop or a table.

use std::ops::Deref;

use super::Report;
use super::purpose::is_shaped_like_hanoi;
use crate::check::{Sketch, SketchedFunction, Toolchain};
use crate::diagnose::{self, TIME_TO_RECURSE};
use crate::recording::Invocation;
use crate::text::tr;

/// Adds the fault if recursion `is_required`, and else a caveat.
pub fn weigh(
    report: &mut Report,
    sketch: &dyn Deref<Target = Sketch>,
    toolchain: &dyn Toolchain,
    is_required: bool,
) {
    let is_used = |function: &SketchedFunction| {
        is_shaped_like_hanoi(function) && !function.outside_calls.is_empty()
    };
    // For a caveat, that is not worth another build.
    if !is_required && sketch.functions.iter().any(is_used) {
        return;
    }
    let traced = report
        .small_run
        .clone()
        .and_then(|run| toolchain.trace(Invocation { timeout: TIME_TO_RECURSE, ..run }));
    match traced.and_then(|traced| Some((diagnose::is_by_recursion(&traced)?, traced))) {
        Some((true, _)) => {}
        Some((false, traced)) if is_required => {
            report.findings.push(diagnose::not_recursive(&traced))
        }
        Some((false, _)) => {
            report.add_caveat(tr!("check-no-recursion"), tr!("caveat-no-recursion"));
        }
        None if is_required => {
            report.add_caveat(tr!("check-recursion-unseen"), tr!("caveat-recursion-unseen"));
        }
        None => {}
    }
}
