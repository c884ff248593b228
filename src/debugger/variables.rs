//! The variables of a frame, as the debugger shows them.

use indexmap::IndexMap;
use itertools::Itertools;

use super::pane_lines::Line;
use super::snapshot::Snapshot;
use crate::recording::Code;
use crate::render::Tone;
use crate::sorting::InOrder;
use crate::text::{is_in_name, tr, width};
use crate::tree::{Event, LiveVariable, Note, Role, Scope, Value};

/// In characters.
const LOOP_VALUE_ROOM: usize = 16;

pub struct KnownVariable<'r> {
    pub live: LiveVariable<'r>,
    /// If not, it is the value with which the call began.
    pub is_current: bool,
}

impl<'r> Snapshot<'_, 'r> {
    /// The selected frame's. Without lines there are only its arguments, which are recorded as it
    /// begins; a watched expression is recorded as it begins and as it ends.
    pub fn variables(self) -> Vec<KnownVariable<'r>> {
        let live = self.moment.scope_at(self.selected).map(Scope::variables);
        let mut known: IndexMap<_, _> = live
            .iter()
            .flatten()
            .map(|one| (one.name, KnownVariable { live: one.clone(), is_current: true }))
            .collect();
        let Some((call, waiting_at)) = self.frame(self.selected) else {
            return known.into_values().collect();
        };
        let running = Some(self.cursor.event())
            .filter(|_| waiting_at.is_none() && self.moment.line().is_none());
        let is_opening = matches!(running, Some(Event::Call(_)));
        let is_closing = matches!(running, Some(Event::End(_)));
        let function = self.recording.function_of(call);
        let watched = call.notes(Note::Opening).map(|(name, value)| (name, value, is_opening));
        let arguments = call.frame().args.into_iter().enumerate().map(|(index, (name, value))| {
            let is_kept = function.is_none_or(|function| {
                function.kept_parameters.contains(&index)
                    && (matches!(value, Value::Integer(_)) || !call.has_effects())
            });
            (name, value, is_opening || is_kept)
        });
        let closing = call
            .notes(Note::Closing)
            .filter(|_| is_closing)
            .map(|(name, value)| (name, value, true));
        for (name, value, is_current) in
            arguments.filter(|_| live.is_none()).chain(watched).chain(closing)
        {
            let is_live = live.iter().flatten().any(|one| one.name == name);
            if !is_live && (is_current || !known.contains_key(name)) {
                known.insert(
                    name,
                    KnownVariable {
                        live: LiveVariable { name, value, role: Role::Own, place: None },
                        is_current,
                    },
                );
            }
        }
        known.into_values().collect()
    }

    /// The globals are the top level's own.
    pub fn is_outside(self, variable: &KnownVariable) -> bool {
        variable.live.role == Role::Outside && self.selected > 0
    }

    /// Its own, and then the outside ones. Short ones share a line, and `*` marks what has just changed.
    pub fn variable_lines(self, columns: usize, rows: usize) -> Vec<Line> {
        let (tree, changed) = (&self.recording.tree, self.just_changed());
        let rank =
            |one: &KnownVariable| (self.is_outside(one), tree.compound(&one.live.value).is_some());
        let (mut lines, mut was_outside) = (Vec::<Line>::new(), false);
        for known in self.variables().into_iter().in_order_of(rank) {
            let KnownVariable { live, is_current } = &known;
            let is_changed = changed.contains(&live.name);
            let value = tree.show(&live.value, columns.saturating_sub(width(live.name) + 2).max(8));
            let value = if *is_current { value } else { tr!("debug-at-first", value = value) };
            let mut text = format!("{}={value}{}", live.name, if is_changed { "*" } else { " " });
            let is_first_outside =
                self.is_outside(&known) && !std::mem::replace(&mut was_outside, true);
            if is_first_outside {
                lines.push(Line::new(&tr!("debug-outside"), Tone::Plain));
            } else if lines.is_empty() {
                lines.push(Line::default());
            }
            if lines.last().is_some_and(|last| {
                !last.text.is_empty() && width(&last.text) + 1 + width(text.trim_end()) > columns
            }) {
                lines.push(Line::default());
            }
            let last = lines.len() - 1;
            text = format!("{} {text}", lines[last].text).trim_start().to_owned();
            lines[last] =
                Line::new(&text, if is_changed { Tone::Second } else { lines[last].tone });
        }
        // What has changed stays in view.
        while lines.len() > rows {
            let last =
                lines.iter().rposition(|line| line.tone == Tone::Plain).unwrap_or(lines.len() - 1);
            lines.remove(last);
            lines.last_mut().into_iter().for_each(|line| line.remark = "…".into());
        }
        lines
    }

    /// `k=2`: the variables of the loops that the frame at this depth waits in.
    pub fn loop_variables(self, depth: usize) -> Option<String> {
        let (listing, slot) = (self.recording.listing(Code::default()), self.frame(depth)?.1?);
        let line = listing.line_of(slot.site());
        let first = listing.line_of(slot.owner.frame().defined_at);
        let mut indentation = usize::MAX;
        let around = listing.lines.get(first..line)?.iter().rev().filter(|code| {
            let own = code.len() - code.trim_start().len();
            let is_around = own < indentation && !["", "{"].contains(&code.trim());
            indentation = if is_around { own } else { indentation };
            is_around
        });
        let heads = around.filter_map(|code| {
            let code = code.trim_start();
            let head = code.strip_prefix("for").map(|head| {
                head.split([';', ':', '='])
                    .next()
                    .unwrap_or(head)
                    .split(" in ")
                    .next()
                    .unwrap_or(head)
            });
            head.or(code.strip_prefix("while")).filter(|head| head.starts_with([' ', '(']))
        });
        let words = heads.flat_map(|head| head.split(|c| !is_in_name(c))).collect_vec();
        let variables =
            self.moment.scope_at(depth).filter(|_| !words.is_empty())?.variables().into_iter();
        let of_loops = variables.filter(|one| one.role == Role::Own && words.contains(&one.name));
        let shown = of_loops
            .map(|one| {
                format!("{}={}", one.name, self.recording.tree.show(&one.value, LOOP_VALUE_ROOM))
            })
            .join(" ");
        Some(shown).filter(|shown| !shown.is_empty())
    }

    /// The selected frame's variables that differ from before this line, or from before this call.
    pub fn just_changed(self) -> Vec<&'r str> {
        let Some(now) = self.moment.scope_at(self.selected) else { return Vec::new() };
        let before = match (self.moment.line(), self.cursor.event()) {
            (Some(line), _) if self.selected == self.moment.depth() => Some(line.scope_before()),
            (Some(line), _) => Some(now.at_the_time_of(line.scope_before())),
            (None, Event::End(call)) => {
                call.opening_scope().map(|opening| now.at_the_time_of(opening))
            }
            _ => None,
        };
        let Some(before) = before.map(Scope::variables) else { return Vec::new() };
        let is_new = |one: &LiveVariable| match before.iter().find(|old| old.name == one.name) {
            Some(old) => old.value != one.value,
            None => self.moment.line().is_some(),
        };
        now.variables().into_iter().filter(is_new).map(|one| one.name).collect()
    }
}
