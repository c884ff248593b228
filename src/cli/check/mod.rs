//! `check`: one answer, or a class.

mod arguments;
mod cases;
mod class;
mod feedback;
mod hanoi;

pub use self::arguments::CheckArgs;
use super::Screen;
use crate::text::Problem;

pub fn run(args: &CheckArgs, screen: Screen) -> Result<u8, Problem> {
    if args.cases.are_given() { cases::run(args, screen) } else { hanoi::run(args, screen) }
}
