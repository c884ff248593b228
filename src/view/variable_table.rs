//! A column for each variable, and a row for each change.

use std::io;

use indexmap::IndexMap;
use itertools::Itertools;

use super::findings::write_faults;
use super::line_rows::{LineRows, StepOrLine};
use super::lines::{self, LINE_COLUMNS};
use super::{Window, records, scene};
use crate::recording::{Code, Detail, Listing, Recording};
use crate::render::{Column, Content, Data, Field, Page, Row, Tone};
use crate::text::{Problem, names_in, tr, width};
use crate::tree::{CompoundKind, Event, LiveVariable, Part, Role, Scope, Tree, Value};

/// In characters.
const CELL_ROOM: usize = 28;
const STACK_ROOM: usize = 36;
/// The columns are chosen by so many rows, since a table begins before its last row is known.
const ROWS_LOOKED_AT: usize = 2000;

pub struct VariableTable<'r> {
    recording: &'r Recording,
    rows: LineRows<'r>,
    listing: Listing,
}

/// How a variable is shown all down its column.
#[derive(Default)]
struct Extent<'r> {
    first: Option<Value<'r>>,
    is_ever_no_number: bool,
    /// For an array of a fixed size: how far into it a change has reached.
    used: Option<usize>,
    /// Whether it is a list that grows or shrinks, as a stack does.
    has_other_lengths: bool,
    has_changed: bool,
    /// The one variable by which the source indexes it, such as a stack's `top`.
    index: Option<&'r str>,
}

impl<'r> VariableTable<'r> {
    pub fn new(recording: &'r Recording, window: Window) -> Result<Self, Problem> {
        let rows = LineRows::new(recording, window, None, "stack")?;
        Ok(Self { recording, rows, listing: recording.listing(Code::default()) })
    }

    /// Each step, and each line that changes something or may print a piece of a line.
    fn rows(&self) -> impl Iterator<Item = StepOrLine<'r>> {
        self.rows.all_where(|row| match row {
            StepOrLine::Line(at) => {
                !at.line.changes("").is_empty() || at.line.is_of_a_later_print()
            }
            StepOrLine::Step(_) => true,
        })
    }

    fn extents(&self) -> IndexMap<&'r str, Extent<'r>> {
        let (tree, mut extents) = (&self.recording.tree, IndexMap::<_, Extent>::new());
        for variable in self.rows().take(ROWS_LOOKED_AT).flat_map(variables) {
            extents.entry(variable.name).or_default().add(variable.value, tree);
        }
        for (name, sample) in tree.variable_samples() {
            extents.entry(name).or_default().add(sample.value, tree);
        }
        let (source, names) = (self.listing.text(), extents.keys().copied().collect_vec());
        for (name, extent) in &mut extents {
            let within = scene::subscripts(&source, name).concat().join(" ");
            // `dp[i + 2]` changes a cell past its index.
            let looks_ahead = within.replace("++", "").contains(['+', '*']);
            extent.index = names
                .iter()
                .copied()
                .filter(|one| names_in(&within).contains(one))
                .exactly_one()
                .ok()
                .filter(|_| !looks_ahead);
        }
        // A graph that is only read would push the stack out of the table.
        let is_seen_whole = self.rows().nth(ROWS_LOOKED_AT).is_none();
        let is_large = |value: &Value| tree.show_item(value, CELL_ROOM).contains('…');
        extents.retain(|_, extent| {
            !is_seen_whole || extent.has_changed || !extent.first.as_ref().is_some_and(is_large)
        });
        extents
    }

    fn fill(&self, row: &mut Row, at: StepOrLine<'r>, extents: &IndexMap<&str, Extent>) {
        let (tree, listing, now) = (&self.recording.tree, &self.listing, variables(at));
        let (number, line, before, event) = match at {
            StepOrLine::Line(at) => {
                let before = at.line.scope_before().variables();
                let number = listing.line_of(at.line.site());
                let code = if at.line.is_of_a_later_print() { listing.code_on(number) } else { "" };
                (at.number(), number, Some(before), lines::clipped(code, STACK_ROOM))
            }
            StepOrLine::Step(at) => {
                // A call's own variables are new, but it has changed nothing outside yet.
                let outside = now.iter().filter(|one| one.role == Role::Outside).cloned();
                let before = matches!(at.step.event(), Event::Call(_)).then(|| outside.collect());
                let event = self.recording.show_event_in(at.step.event(), Detail::BRIEF);
                (at.so_far.steps.to_string(), listing.line_at(at.step), before, event)
            }
        };
        row.cell().text(&number).tone(Tone::Faint).cell().text(&listing.place(line).to_string());
        for (name, extent) in extents {
            let value_in = |all: &[LiveVariable<'r>]| {
                all.iter().find(|one| one.name == *name).map(|one| one.value.clone())
            };
            let value = value_in(&now);
            let has_changed =
                value.is_some() && before.as_ref().is_some_and(|before| value_in(before) != value);
            // An empty stack's `top` may be -1.
            let index = extent.index.and_then(|name| scene::sum(name, &now));
            let index = index.map(|index| index.try_into().unwrap_or(0));
            let shown = value.map_or(String::new(), |value| extent.show(&value, index, tree));
            row.cell().text(&shown).changed(has_changed);
        }
        row.cell().text(&event).tone(Tone::Strong);
    }
}

impl<'r> Extent<'r> {
    fn add(&mut self, value: Value<'r>, tree: &Tree) {
        self.is_ever_no_number |= !matches!(value, Value::Integer(_) | Value::Unset);
        let is_first = self.first.is_none();
        let (first, now) = (tree.list(self.first.get_or_insert(value.clone())), tree.list(&value));
        let lengths = [&first, &now].map(|list| list.as_ref().map(|list| list.items.len()));
        self.has_changed |= self.first.as_ref() != Some(&value);
        self.has_other_lengths |= matches!(lengths, [Some(first), Some(now)] if first != now);
        self.used = first
            .zip(now)
            .filter(|(first, now)| first.items.len() == now.items.len())
            .and_then(|(first, now)| {
                let last_change =
                    first.values().zip(now.values()).positions(|(old, new)| old != new).last();
                // Two structs that read alike are still two objects.
                let is_blank =
                    || first.values().map(|item| tree.show_item(item, CELL_ROOM)).all_equal();
                let used = if is_first { is_blank().then_some(0)? } else { self.used? };
                Some(used.max(last_change.map_or(0, |index| index + 1)))
            });
    }

    /// An array that began as all zeros is shown as far as it is ever used, or else up to its index.
    fn show(&self, value: &Value, index: Option<usize>, tree: &Tree) -> String {
        match tree.compound(value).zip(self.used).filter(|(list, used)| used + 1 < list.items.len())
        {
            Some((list, used)) => {
                let first =
                    |count: usize| last_items(list.values().take(count.max(1)), value, tree);
                let all = first(used);
                let shown = index
                    .filter(|_| all.starts_with('…'))
                    .map_or(all, |index| first(used.min(index + 1)));
                format!("[{shown}, …]")
            }
            None if self.has_other_lengths => top_of(value, tree),
            None => tree.show_item(value, CELL_ROOM),
        }
    }
}

/// A stack that does not fit keeps its last items, where it changes.
fn top_of(stack: &Value, tree: &Tree) -> String {
    let whole = tree.show_item(stack, STACK_ROOM);
    let is_cut = stack.is_whole() && whole.contains('…');
    let Some(list) = tree.list(stack).filter(|_| is_cut) else { return whole };
    format!("[{}]", last_items(list.values(), stack, tree))
}

fn last_items<'v>(
    items: impl Iterator<Item = &'v Value<'v>>,
    stack: &Value<'v>,
    tree: &'v Tree,
) -> String {
    let mut shown = Vec::new();
    for item in items.collect_vec().into_iter().rev() {
        let text = stacked(Part { value: item.clone(), outermost: stack.clone() }, tree);
        if !shown.is_empty() && width(&shown.join(", ")) + width(&text) + 7 > STACK_ROOM {
            shown.push("…".into());
            break;
        }
        shown.push(text);
    }
    shown.iter().rev().join(", ")
}

/// A node is named by its data alone, and a saved frame by its values without their names.
fn stacked(item: Part, tree: &Tree) -> String {
    match tree.compound(&item.value).filter(|object| object.kind == CompoundKind::Object) {
        Some(node) if let Some(data) = tree.node_data(&item) => {
            format!("{}({data})", node.name)
        }
        Some(frame)
            if !frame.items.is_empty()
                && frame.values().all(|field| tree.compound(field).is_none()) =>
        {
            format!("({})", frame.values().map(|field| tree.show_item(field, CELL_ROOM)).join(", "))
        }
        _ => tree.show_part(&item, CELL_ROOM),
    }
}

fn variables(row: StepOrLine<'_>) -> Vec<LiveVariable<'_>> {
    let scope = match row {
        StepOrLine::Line(at) => Some(at.line.scope_after()),
        StepOrLine::Step(at) => at.step.scope(),
    };
    scope.map_or(Vec::new(), Scope::variables)
}

impl Content for VariableTable<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        let extents = self.extents();
        let mut columns =
            vec![Column::number(tr!("column-step")), Column::number(tr!("column-line"))];
        let column = |(name, extent): (&&str, &Extent)| {
            if extent.is_ever_no_number { Column::text(*name) } else { Column::number(*name) }
        };
        columns.extend(extents.iter().map(column).chain([Column::prose(tr!("column-event"))]));
        page.table(columns, self.rows(), |row, at| self.fill(row, at, &extents))?;
        page.paragraph(&tr!("lines-table-legend"))?;
        write_faults(self.recording, page)
    }

    fn data(&self) -> Option<Data<'_>> {
        let (recording, tree) = (self.recording, &self.recording.tree);
        let rows = self.rows().map(move |row| {
            let mut record = match row {
                StepOrLine::Step(row) => records::step(recording, &row),
                StepOrLine::Line(line) => line.record(recording, &self.listing),
            };
            let all = variables(row)
                .into_iter()
                .map(|one| (one.name, Field::Text(tree.spell(one.value))));
            record.push(("variables", Field::Record(all.collect())));
            record
        });
        Some(Data::rows([&records::STEP_COLUMNS[..], &LINE_COLUMNS, &["variables"]].concat(), rows))
    }

    fn notes(&self) -> Vec<String> {
        Vec::from_iter(lines::limit_note(self.recording))
    }
}
