//! What differs between two moments of a call, down to the item or field.

use std::cell::OnceCell;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Line, LiveVariable, Role, Scope};
use crate::sorting::Order;
use crate::text::is_in_name;
use crate::tree::{Call, Compound, CompoundKind, Part, Slot, Tree, Value};

/// With more changed items than these, a container is given whole.
const MOST_ITEMS: usize = 4;
/// The same where all get one value, as a search's marks do.
const MOST_MARKS: usize = 32;
const KEY_ROOM: usize = 40;

/// The two sides of a comparison.
const OLD: usize = 0;
const NEW: usize = 1;

pub struct Change<'t> {
    /// The variable that leads to it.
    pub name: &'t str,
    /// `mid`, `visited[3][0]` or `node.next`.
    pub path: String,
    pub old: Option<Part<'t>>,
    pub new: Option<Part<'t>>,
}

/// Compares one variable's two values.
struct Comparison<'c, 't> {
    tree: &'t Tree,
    name: &'t str,
    outermost: [Value<'t>; 2],
    /// The objects inside each of the two, once one is met.
    objects: [OnceCell<Vec<Compound<'t>>>; 2],
    /// By their numbers, the old objects' places there.
    numbered: OnceCell<FxHashMap<u32, usize>>,
    /// The objects that were compared already, perhaps through another variable.
    compared: &'c mut FxHashSet<(&'t str, u32)>,
    changes: &'c mut Vec<Change<'t>>,
}

impl<'t> Line<'t> {
    /// Where two variables lead to one change, it gets the name that comes first in `source`.
    pub fn changes(self, source: &str) -> Vec<Change<'t>> {
        let (before, after) = (self.scope_before(), self.scope_after());
        if before.version == after.version {
            let [before, after] = [before, after].map(|scope| {
                Vec::from_iter(self.names_set().unique().filter_map(|name| scope.variable(name)))
            });
            return changes(self.call.tree, &before, &after);
        }
        let (mut after, words) =
            (after.variables(), source.split(|c| !is_in_name(c)).collect_vec());
        after.order_of(|variable| {
            let name = variable.name.rsplit('.').next();
            words.iter().position(|word| Some(*word) == name).unwrap_or(usize::MAX)
        });
        changes(self.call.tree, &before.variables(), &after)
    }
}

impl<'t> Slot<'t> {
    /// What this slot's call has left changed outside itself.
    pub fn left_changed(self) -> Vec<Change<'t>> {
        let ends = |call: Call<'t>| call.opening_scope().zip(call.closing_scope());
        let Some((opening, closing)) = self.callee().and_then(ends) else { return Vec::new() };
        if opening.version == closing.version {
            return Vec::new();
        }
        let differences = |scope: Scope<'t>, is_seen: &dyn Fn(&LiveVariable) -> bool| {
            let [before, after] =
                [opening, closing].map(|time| scope.at_the_time_of(time).variables());
            changes(self.owner.tree, &before, &after.into_iter().filter(is_seen).collect_vec())
        };
        // An argument that was made for this call alone is nobody else's.
        let caller = self.owner.scope_before(self.index);
        let is_noticed = || caller.is_none_or(|caller| !differences(caller, &|_| true).is_empty());
        differences(opening, &|variable| {
            variable.role == Role::Outside || variable.role == Role::Lent && is_noticed()
        })
    }
}

fn changes<'t>(
    tree: &'t Tree,
    before: &[LiveVariable<'t>],
    after: &[LiveVariable<'t>],
) -> Vec<Change<'t>> {
    let (mut changes, mut compared, mut seen) = (Vec::new(), FxHashSet::default(), Vec::new());
    let whole = |variable: &LiveVariable<'t>| Part {
        value: variable.value.clone(),
        outermost: variable.value.clone(),
    };
    for new in after {
        let old = before.iter().find(|old| old.name == new.name);
        match old {
            Some(old) if old.value == new.value => {}
            Some(old) if old.place.is_some() && old.place == new.place => {
                let pair = [old.value.clone(), new.value.clone()];
                if seen.contains(&new.place) {
                    continue;
                }
                let (objects, numbered) = Default::default();
                let (compared, changes, outermost) = (&mut compared, &mut changes, pair);
                let mut comparison = Comparison {
                    tree,
                    name: new.name,
                    outermost,
                    objects,
                    numbered,
                    compared,
                    changes,
                };
                comparison.compare(new.name.into(), Some(&old.value), Some(&new.value));
                seen.push(new.place);
            }
            _ => changes.push(Change {
                name: new.name,
                path: new.name.into(),
                old: old.map(whole),
                new: Some(whole(new)),
            }),
        }
    }
    changes
}

impl<'t> Comparison<'_, 't> {
    fn compare(&mut self, path: String, old: Option<&Value<'t>>, new: Option<&Value<'t>>) {
        if old == new && !matches!(new, Some(Value::Reference(_))) {
            return;
        }
        let (before, after) = (self.inside(OLD, old), self.inside(NEW, new));
        let identity = |compound: &Compound<'t>| (compound.kind, compound.name, compound.number);
        let is_the_same = before.as_ref().map(identity) == after.as_ref().map(identity);
        let start = self.changes.len();
        match (before, after) {
            (_, Some(after)) if after.kind == CompoundKind::Object && after.number.is_some() => {
                if !is_the_same {
                    self.report(path.clone(), old, new);
                }
                let known = after.number.and_then(|number| self.old_object(number));
                let known = known.filter(|known| known.name == after.name);
                if let Some(before) =
                    known.filter(|_| self.compared.insert((after.name, after.number.unwrap_or(0))))
                {
                    self.compare_fields(&path, &before, &after);
                }
                return;
            }
            // Without its number, an object that is met again could be gone round for ever.
            _ if [old, new].iter().any(|value| matches!(value, Some(Value::Reference(_)))) => {
                if old != new {
                    self.report(path, old, new);
                }
                return;
            }
            (Some(before), Some(after)) if is_the_same && before.rest == after.rest => {
                match after.kind {
                    CompoundKind::Object => return self.compare_fields(&path, &before, &after),
                    CompoundKind::Map => self.compare_entries(&path, &before, &after),
                    CompoundKind::Sequence | CompoundKind::Tuple
                        if before.items.len() == after.items.len() =>
                    {
                        for (index, (old, new)) in before.values().zip(after.values()).enumerate() {
                            if old != new {
                                self.compare(format!("{path}[{index}]"), Some(old), Some(new));
                            }
                        }
                    }
                    _ => return self.report(path, old, new),
                }
            }
            _ => return self.report(path, old, new),
        }
        // The cells of a grid are worth naming even if they are many, as a whole grid fits no row.
        let is_flat = |change: &Change| change.path[path.len()..].matches('[').count() == 1;
        let items = &self.changes[start..];
        let are_marks =
            items.iter().map(|item| item.new.as_ref().map(|new| &new.value)).all_equal();
        if items.len() > if are_marks { MOST_MARKS } else { MOST_ITEMS }
            && items.iter().all(is_flat)
        {
            self.changes.truncate(start);
            self.report(path, old, new);
        }
    }

    fn compare_fields(&mut self, path: &str, before: &Compound<'t>, after: &Compound<'t>) {
        for item in &after.items {
            let old = before.items.iter().find(|old| old.field == item.field);
            self.compare(
                format!("{path}.{}", item.field),
                old.map(|old| &old.value),
                Some(&item.value),
            );
        }
    }

    fn compare_entries(&mut self, path: &str, before: &Compound<'t>, after: &Compound<'t>) {
        let mut old: FxHashMap<_, _> = before.values().tuples().collect();
        let entries = after
            .values()
            .tuples()
            .map(|(key, new)| (key, old.remove(key), Some(new)))
            .collect_vec();
        let removed = before.values().tuples().filter(|(key, _)| old.contains_key(key));
        for (key, old, new) in
            entries.into_iter().chain(removed.map(|(key, old)| (key, Some(old), None)))
        {
            if old != new {
                self.compare(format!("{path}[{}]", self.tree.show(key, KEY_ROOM)), old, new);
            }
        }
    }

    fn objects(&self, side: usize) -> &[Compound<'t>] {
        self.objects[side].get_or_init(|| self.tree.objects_in(&self.outermost[side]))
    }

    fn old_object(&self, number: u32) -> Option<Compound<'t>> {
        let numbered = self.numbered.get_or_init(|| {
            let objects = self.objects(OLD).iter().enumerate();
            objects.filter_map(|(place, object)| Some((object.number?, place))).collect()
        });
        Some(self.objects(OLD)[*numbered.get(&number)?].clone())
    }

    fn inside(&self, side: usize, value: Option<&Value>) -> Option<Compound<'t>> {
        match value? {
            Value::Reference(label) => {
                self.objects(side).iter().find(|object| object.label == Some(*label)).cloned()
            }
            value => self.tree.compound(value),
        }
    }

    fn report(&mut self, path: String, old: Option<&Value<'t>>, new: Option<&Value<'t>>) {
        let part = |side: usize, value: &Value<'t>| Part {
            value: value.clone(),
            outermost: self.outermost[side].clone(),
        };
        let (old, new) = (old.map(|old| part(OLD, old)), new.map(|new| part(NEW, new)));
        // What lies past the limit of a value may or may not have changed.
        let is_unknown = |part: &Part| matches!(&part.value, Value::Text { text, shortened: true } if text == "…");
        if !old.iter().chain(&new).any(is_unknown) {
            self.changes.push(Change { name: self.name, path, old, new });
        }
    }
}
