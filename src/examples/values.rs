//! The values and variables that several examples record.

use crate::tree::{Call, Compound, Place, Recorder, Role, Value};

/// Of the one grid that an example may have. The numbers that it reads follow.
const GRID: Place = Place(1);

pub fn list(recorder: &mut Recorder, numbers: &[i64]) -> Value<'static> {
    recorder.compound(&Compound::sequence(numbers.iter().copied().map(Value::integer)))
}

pub fn character(character: char) -> Value<'static> {
    Value::text(format!("'{character}'"))
}

/// The running line gives a variable a value, which is made only if lines are recorded.
pub fn set(
    recorder: &mut Recorder,
    name: &str,
    value: impl FnOnce(&mut Recorder) -> Value<'static>,
) {
    if recorder.lines().is_some() {
        let value = value(recorder);
        recorder.lines().into_iter().for_each(|mut line| line.set(name, value.clone()));
    }
}

/// The running call has a variable that other calls see too.
pub fn share(recorder: &mut Recorder, name: &str, role: Role, place: Place, value: Value) {
    if let Some(mut line) = recorder.lines() {
        line.hold(place, Some(value));
        line.bind(name, role, place);
    }
}

/// The running call sees, or has just changed, a global grid. It sees these global numbers too.
pub fn share_grid(
    recorder: &mut Recorder,
    name: &str,
    grid: &[Vec<char>],
    sizes: &[(&str, usize)],
) {
    if recorder.lines().is_none() {
        return;
    }
    let row = |row: &Vec<char>| {
        recorder.compound(&Compound::sequence(row.iter().copied().map(character)))
    };
    let rows = Compound::sequence(grid.iter().map(row));
    let value = recorder.compound(&rows);
    share(recorder, name, Role::Outside, GRID, value);
    for ((name, size), place) in sizes.iter().zip(GRID.0 + 1..) {
        share(recorder, name, Role::Outside, Place(place), Value::integer(*size));
    }
}

pub fn number_at(call: Call, place: usize) -> Option<i64> {
    call.frame().args.get(place)?.1.as_integer()?.try_into().ok()
}

pub fn item_of_first_argument(call: Call, place: usize) -> Option<String> {
    let tree = call.tree();
    Some(tree.spell(tree.compound(&call.frame().args[0].1)?.items.swap_remove(place).value).into())
}
