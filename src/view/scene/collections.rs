//! A list with its indices, a grid with its current cell, a table with its newest entry.

use itertools::Itertools;

use super::indices;
use super::{Frame, Stage};
use crate::render::picture::data::{Cell, Cells, Emphasis, Figure};
use crate::sorting::InOrder;
use crate::text::tr;
use crate::tree::{Compound, CompoundKind, LiveVariable, Part, Rest, Role, Tree, Value};

/// In characters.
const ITEM_ROOM: usize = 12;
const GRID_CELL_ROOM: usize = 6;
/// The nearest, of those that get a row above their callee's.
const MOST_CALLERS: usize = 30;
/// Stands for false, so that the true cells stand out.
const DOT: &str = "·";

pub fn figure_of(variable: &LiveVariable, stage: &Stage) -> Option<Figure> {
    let (tree, name) = (stage.tree, variable.name);
    let subscripts = indices::subscripts(&stage.source, name);
    let mut cells = match (tree.compound(&variable.value), grid_of(&variable.value, tree)) {
        (_, Some(rows)) => grid(variable, rows, &subscripts, stage),
        (Some(map), _) if map.kind == CompoundKind::Map => table(name, &map, &subscripts, stage),
        (Some(object), _) if object.kind == CompoundKind::Object => return None,
        (None, _) if subscripts.is_empty() => return None,
        (whole, _) => {
            let is_ordered = whole.as_ref().is_none_or(|whole| whole.kind != CompoundKind::Set);
            list(name, items_of(&variable.value, tree, ITEM_ROOM)?, is_ordered, &subscripts, stage)
        }
    };
    let is_a_truth = |cell: &Cell| ["true", "false"].contains(&&*cell.text.to_lowercase());
    let mut remarks = vec![std::mem::take(&mut cells.remark)];
    if cells.rows.iter().flatten().all(is_a_truth) {
        for cell in cells.rows.iter_mut().flatten() {
            cell.text = if cell.text.starts_with(['t', 'T']) { "T" } else { DOT }.into();
        }
    }
    if let Some(Rest::Counted(count)) = tree.compound(&variable.value).map(|whole| whole.rest) {
        remarks.push(format!("… +{count}"));
    }
    remarks.extend(cells.rows.iter().all(Vec::is_empty).then(|| tr!("scene-empty")));
    let remark = remarks.iter().filter(|remark| !remark.is_empty()).join("  ");
    Some(Figure::Cells(Cells { name: name.into(), remark, ..cells }))
}

/// A list of which each call gets its own, such as a half or a longer copy: a row for each live call.
pub fn by_depth(variable: &LiveVariable, stage: &Stage) -> Option<Figure> {
    let (name, selected) = (variable.name, &stage.selected);
    let callers = stage
        .others
        .iter()
        .filter(|frame| frame.depth < selected.depth && frame.is_of_the_function_of(selected));
    let row = |frame: &Frame| {
        let own =
            frame.variables.iter().find(|one| one.name == name && frame.is_parameter(name))?;
        let emphasis =
            if frame.depth == selected.depth { Emphasis::Current } else { Emphasis::OnStack };
        let items = items_of(&own.value, stage.tree, ITEM_ROOM).filter(|_| own.value.is_whole())?;
        Some((
            frame.depth,
            items.into_iter().map(|text| Cell { emphasis, ..Cell::new(text) }).collect_vec(),
        ))
    };
    let (row_numbers, rows): (Vec<_>, Vec<_>) =
        callers.tail(MOST_CALLERS).chain([selected]).map(row).collect::<Option<_>>()?;
    let do_differ =
        !rows.iter().map(|row| row.iter().map(|cell| &cell.text).collect_vec()).all_equal();
    let cells = Cells {
        name: name.into(),
        remark: tr!("scene-by-depth"),
        rows,
        row_numbers,
        ..Cells::default()
    };
    do_differ.then_some(Figure::Cells(cells))
}

fn list(
    name: &str,
    items: Vec<String>,
    is_ordered: bool,
    subscripts: &[Vec<String>],
    stage: &Stage,
) -> Cells {
    let frame = &stage.selected;
    let mut row = items.into_iter().map(Cell::new).collect_vec();
    mark_changes(name, &mut row, (0..).map(|index| index.to_string()), stage);
    // A list that the call has made for itself is not what its range is of.
    let is_given = frame.is_parameter(name)
        || frame.variables.iter().any(|one| one.name == name && one.role == Role::Outside);
    let range = if is_ordered && is_given { frame.range() } else { Vec::new() };
    let looked_at = subscripts.iter().flat_map(|parts| parts[0].split(':')).collect_vec();
    let indices = range
        .iter()
        .chain(&looked_at)
        .unique()
        .filter_map(|text| Some((*text, frame.index(text)?)));
    let column = |index: i64| usize::try_from(index).ok().filter(|&column| column <= row.len());
    let (inside, outside): (Vec<_>, Vec<_>) =
        indices.partition(|(_, index)| column(*index).is_some());
    let ends = range.iter().take(2).map(|end| column(frame.index(end)?)).collect_tuple();
    let is_an_item = |text: &str| subscripts.iter().any(|parts| parts[0] == text);
    let current = inside
        .iter()
        .filter(|(text, _)| is_an_item(text))
        .map(|(_, index)| *index as usize)
        .collect_vec();
    let cells = Cells {
        headings: (0..row.len()).filter(|_| is_ordered).map(|index| index.to_string()).collect(),
        pointers: inside
            .iter()
            .map(|(text, index)| (*index as usize, (*text).to_owned()))
            .collect(),
        span: ends.and_then(|(low, high)| low.zip(high)).filter(|(low, high)| low <= high),
        remark: outside.iter().map(|(text, index)| format!("{text}={index}")).join(" "),
        ..Cells::default()
    };
    for (_, cell) in row
        .iter_mut()
        .enumerate()
        .filter(|(index, cell)| current.contains(index) && !cell.is_changed)
    {
        cell.emphasis = Emphasis::Current;
    }
    Cells { rows: vec![row], ..cells }
}

fn table(name: &str, map: &Compound, subscripts: &[Vec<String>], stage: &Stage) -> Cells {
    let (tree, frame) = (stage.tree, &stage.selected);
    let (keys, values): (Vec<_>, Vec<_>) = map.values().tuples::<(_, _)>().unzip();
    let mut row =
        values.iter().map(|value| Cell::new(tree.show_item(value, ITEM_ROOM))).collect_vec();
    mark_changes(name, &mut row, keys.iter().map(|key| tree.show(key, usize::MAX)), stage);
    let value_of = |name: &str| {
        frame
            .variables
            .iter()
            .find(|one| one.name == name)
            .map(|one| tree.show(&one.value, usize::MAX))
    };
    let key_in = |parts: &Vec<String>| {
        parts[0].trim_start_matches('(').split(',').map(value_of).collect::<Option<Vec<_>>>()
    };
    let wanted = subscripts.iter().filter_map(key_in).map(|parts| parts.join(", ")).collect_vec();
    for (key, cell) in keys.iter().zip(&mut row).filter(|(_, cell)| !cell.is_changed) {
        let key = tree.show(key, usize::MAX);
        if wanted.iter().any(|one| *one == key || format!("({one})") == key) {
            cell.emphasis = Emphasis::Current;
        }
    }
    let headings = keys.iter().map(|key| tree.show(key, ITEM_ROOM).replace(", ", ",")).collect();
    Cells { headings, rows: vec![row], ..Cells::default() }
}

/// Its changed cells are all that differ from what the outermost call began with.
fn grid(
    variable: &LiveVariable,
    texts: Vec<Vec<String>>,
    subscripts: &[Vec<String>],
    stage: &Stage,
) -> Cells {
    let first =
        variable.place.zip(stage.beginning).and_then(|(place, beginning)| beginning.held(place));
    let first = first.and_then(|value| grid_of(&value, stage.tree)).unwrap_or_default();
    let cell = |y: usize, x: usize, text: String| {
        let is_changed = first.get(y).and_then(|row| row.get(x)).is_some_and(|old| *old != text);
        Cell { is_changed, ..Cell::new(text) }
    };
    let row = |(y, row): (usize, Vec<String>)| {
        row.into_iter().enumerate().map(|(x, text)| cell(y, x, text)).collect_vec()
    };
    let mut rows = texts.into_iter().enumerate().map(row).collect_vec();
    // The cell that a call is about is the one that its parameters name, in this grid or in its twin.
    let is_given = |(y, x): &(&String, &String)| {
        stage.selected.is_parameter(y) && stage.selected.is_parameter(x)
    };
    let is_its_twin = |other: &&LiveVariable| {
        grid_of(&other.value, stage.tree).is_some_and(|twin| twin.len() == rows.len())
    };
    let twins = stage.selected.variables.iter().filter(is_its_twin);
    let of_twins =
        twins.flat_map(|twin| indices::subscripts(&stage.source, twin.name)).collect_vec();
    let given = of_twins.iter().filter_map(|parts| parts.iter().collect_tuple()).find(is_given);
    let pairs = subscripts.iter().filter_map(|parts| parts.iter().collect_tuple());
    let pairs = pairs.in_order_of(|(y, x): &(&String, &String)| {
        [y, x].map(|name| !stage.selected.is_parameter(name))
    });
    let pairs = given.into_iter().chain(pairs).unique().collect_vec();
    let mut mark = |frame: &Frame, (y, x): (&String, &String), emphasis: Emphasis| {
        let [y, x] = [y, x].map(|text| usize::try_from(frame.index(text)?).ok());
        let cell = rows.get_mut(y?)?.get_mut(x?)?;
        cell.emphasis = cell.emphasis.max(emphasis);
        Some(())
    };
    for (place, &pair) in pairs.iter().enumerate() {
        mark(&stage.selected, pair, if place == 0 { Emphasis::Current } else { Emphasis::Near });
    }
    let is_fellow = |frame: &&Frame| frame.is_of_the_function_of(&stage.selected);
    for (frame, &pair) in stage.others.iter().filter(is_fellow).cartesian_product(pairs.first()) {
        mark(frame, pair, Emphasis::OnStack);
    }
    let named = pairs.first().and_then(|(y, x)| {
        Some(format!("{y},{x}={},{}", stage.selected.index(y)?, stage.selected.index(x)?))
    });
    let headings =
        (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(|x| x.to_string()).collect();
    Cells { remark: named.unwrap_or_default(), headings, rows, ..Cells::default() }
}

fn mark_changes(name: &str, row: &mut [Cell], keys: impl Iterator<Item = String>, stage: &Stage) {
    let changes = stage.changes.iter().filter(|change| change.name == name).collect_vec();
    let items = |part: &Option<Part>| items_of(&part.as_ref()?.value, stage.tree, ITEM_ROOM);
    let old = changes.iter().find(|change| change.path == name).and_then(|whole| items(&whole.old));
    for (index, (cell, key)) in row.iter_mut().zip(keys).enumerate().filter(|_| !changes.is_empty())
    {
        let path = format!("{name}[{key}]");
        cell.is_changed = changes.iter().any(|change| change.path.starts_with(&path))
            || old.as_ref().is_some_and(|old| old.get(index) != Some(&cell.text));
    }
}

/// A string's are its characters.
fn items_of(value: &Value, tree: &Tree, room: usize) -> Option<Vec<String>> {
    if let Value::Text { text, shortened: false } = value {
        let characters = text
            .strip_prefix(['\'', '"'])?
            .strip_suffix(['\'', '"'])
            .filter(|text| !text.contains('\\'))?;
        return Some(characters.chars().map(String::from).collect());
    }
    let whole = tree
        .compound(value)
        .filter(|whole| !matches!(whole.kind, CompoundKind::Object | CompoundKind::Map))?;
    let bare = |text: String| match text.chars().collect_vec()[..] {
        ['\'', only, '\''] | ['"', only, '"'] if only != ' ' => only.into(),
        _ => text,
    };
    Some(whole.values().map(|item| bare(tree.show_item(item, room))).collect())
}

/// Rows of one length, which hold nothing but scalars. In C the rows of text that are not used are empty.
fn grid_of(value: &Value, tree: &Tree) -> Option<Vec<Vec<String>>> {
    let whole = tree.list(value)?;
    let is_flat = |row: &&Value| {
        tree.compound(row).is_none_or(|row| {
            row.kind == CompoundKind::Sequence
                && row.values().all(|cell| tree.compound(cell).is_none())
        })
    };
    let rows = whole.values().map(|row| items_of(Some(row).filter(is_flat)?, tree, GRID_CELL_ROOM));
    let mut rows = rows.collect::<Option<Vec<_>>>()?;
    rows.truncate(rows.iter().rposition(|row| !row.is_empty())? + 1);
    // The limit of a value may have cut its last rows short.
    let is_even = rows.iter().map(Vec::len).all_equal() || !value.is_whole();
    (rows.len() > 1 && rows[0].len() > 1 && is_even).then_some(rows)
}
