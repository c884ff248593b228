//! Reading a track without a position in the run.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use string_interner::Symbol as _;

use super::{Formula, Mark, MarkKind, Place, Role, tag};
use crate::tree::{Action, Call, Event, Site, Slot, Step, Tree, Value};

/// One line, as it ran once.
#[derive(Clone, Copy, Debug)]
pub struct Line<'t> {
    pub call: Call<'t>,
    pub(super) index: usize,
}

/// A call's variables at one moment.
#[derive(Clone, Copy)]
pub struct Scope<'t> {
    pub(super) call: Call<'t>,
    /// The last mark that has happened.
    pub(super) index: usize,
    pub(super) version: u32,
}

#[derive(Clone, Debug)]
pub struct LiveVariable<'t> {
    pub name: &'t str,
    pub value: Value<'t>,
    pub role: Role,
    pub place: Option<Place>,
}

impl Tree {
    pub fn has_lines(&self) -> bool {
        !self.tracks.is_empty()
    }

    /// Every variable that a line can see, the first ones first, with a value that it has had. That is
    /// a number if it has ever been one.
    pub fn variable_samples(&self) -> IndexMap<&str, LiveVariable<'_>> {
        let details: IndexSet<_, FxBuildHasher> = self
            .tracks
            .0
            .iter()
            .rev()
            .flat_map(|track| track.iter().map(|mark| mark.detail))
            .collect();
        let mut samples = IndexMap::<&str, LiveVariable>::new();
        for (tag, name, value) in details.into_iter().flat_map(|detail| self.texts.entries(detail))
        {
            if samples.get(name).is_some_and(|known| matches!(known.value, Value::Integer(_))) {
                continue;
            }
            let last = |place| self.store.get(place, u32::MAX).map(|id| self.texts.value(id));
            let sample = resolved(tag, name, value, last);
            let is_better = |new: &LiveVariable| {
                samples.get(name).is_none_or(|known| {
                    known.value == Value::Unset
                        || known.value.is_null()
                        || matches!(new.value, Value::Integer(_))
                })
            };
            samples.extend(sample.filter(is_better).map(|sample| (name, sample)));
        }
        samples
    }

    /// All that a place has held.
    pub fn history(&self, place: Place) -> impl Iterator<Item = Value<'_>> {
        self.store.history(place).map(|id| self.texts.value(id))
    }
}

impl<'t> Call<'t> {
    /// Those that lie between this slot and the one before.
    pub fn lines_before(
        self,
        slot: usize,
    ) -> impl DoubleEndedIterator<Item = Line<'t>> + ExactSizeIterator + Clone {
        let marks = self.marks();
        let first_of =
            |kind| marks.partition_point(|mark| (mark.slot as usize, mark.kind) < (slot, kind));
        (first_of(MarkKind::Line)..first_of(MarkKind::Pause))
            .map(move |index| Line { call: self, index })
    }

    /// All that it has run itself, in order.
    pub fn lines(self) -> impl DoubleEndedIterator<Item = Line<'t>> {
        (0..=self.slot_count()).flat_map(move |slot| self.lines_before(slot))
    }

    pub fn opening_scope(self) -> Option<Scope<'t>> {
        self.scope_after(0)
    }

    /// Its variables as it ends.
    pub fn closing_scope(self) -> Option<Scope<'t>> {
        self.scope_before(self.slot_count())
    }

    /// As it comes to this slot, or to its end.
    pub fn scope_before(self, slot: usize) -> Option<Scope<'t>> {
        self.scope_after(
            self.marks().partition_point(|mark| mark.slot as usize <= slot).checked_sub(1)?,
        )
    }

    /// What it gave back, if it worked that out from the results of its calls.
    pub fn final_expression(self) -> Option<Formula<'t>> {
        self.expression_before(self.slot_count()).filter(|formula| formula.result.is_some())
    }

    pub(super) fn is_cut_before(self, slot: usize) -> bool {
        self.marks()
            .last()
            .is_some_and(|mark| mark.kind == MarkKind::Cut && mark.slot as usize <= slot)
    }

    fn expression_before(self, slot: usize) -> Option<Formula<'t>> {
        let mark = self.marks()[self.scope_before(slot)?.index];
        let is_right_before = (mark.slot as usize, mark.kind) == (slot, MarkKind::Pause);
        Formula::read(self.tree, mark.detail, tag::EXPRESSION).filter(|_| is_right_before)
    }

    fn scope_after(self, index: usize) -> Option<Scope<'t>> {
        let mark = self.marks().get(index).filter(|mark| mark.kind != MarkKind::Cut)?;
        Some(Scope { call: self, index, version: mark.version })
    }

    pub(super) fn marks(self) -> &'t [Mark] {
        self.tree.tracks.get(self.tree.nodes[self.id.index()].head.track)
    }
}

impl<'t> Slot<'t> {
    /// The expression that waits for this slot's call, if there is more to it than that call.
    pub fn waiting_expression(self) -> Option<Formula<'t>> {
        let waiting = self.owner.expression_before(self.index);
        waiting.filter(|formula| formula.result.is_none() && !formula.is_bare())
    }
}

impl<'t> Step<'t> {
    /// Those between it and the next step.
    pub fn lines(self) -> impl DoubleEndedIterator<Item = Line<'t>> + ExactSizeIterator + Clone {
        let (call, slot) = self.gap();
        call.lines_before(slot)
    }

    /// Of the running call.
    pub fn scope(self) -> Option<Scope<'t>> {
        match self.event() {
            Event::Call(call) => call.opening_scope(),
            Event::End(call) => call.closing_scope(),
            Event::Move(_) | Event::Print(_) => self.slot.owner.scope_before(self.slot.index),
        }
    }

    /// The call that runs after it, and the slot that this comes to next.
    pub(super) fn gap(self) -> (Call<'t>, usize) {
        match self.event() {
            Event::Call(call) => (call, 0),
            _ => (self.slot.owner, self.slot.index + 1),
        }
    }
}

impl<'t> Line<'t> {
    pub fn site(self) -> Site {
        self.call.tree.texts.anchors.read(self.mark().site)
    }

    /// Whether the next step is a print of this same line of code, with other lines in between. So it is
    /// for the pieces of a printed line that a loop writes.
    pub fn is_of_a_later_print(self) -> bool {
        let slot = self.mark().slot as usize;
        let next = (slot < self.call.slot_count()).then(|| self.call.slot(slot));
        next.is_some_and(|next| {
            next.site() == self.site() && matches!(next.action(), Action::Print(_))
        }) && self.call.lines_before(slot).next_back().is_some_and(|last| last.index != self.index)
    }

    /// Whether it goes on with the line before, after a step.
    pub fn is_continued(self) -> bool {
        self.mark().is_continued
    }

    pub fn test(self) -> Option<Formula<'t>> {
        Formula::read(self.call.tree, self.mark().detail, tag::TEST)
    }

    /// What it has worked out from the results of calls.
    pub fn expression(self) -> Option<Formula<'t>> {
        Formula::read(self.call.tree, self.mark().detail, tag::EXPRESSION)
    }

    pub fn scope_before(self) -> Scope<'t> {
        Scope { call: self.call, index: self.index.saturating_sub(1), version: self.mark().since }
    }

    pub fn scope_after(self) -> Scope<'t> {
        Scope { call: self.call, index: self.index, version: self.mark().version }
    }

    /// Equal for lines that show the same. `None` for one that changes more than one number or text
    /// of its call's own.
    pub fn key(self) -> Option<(Site, usize, Option<Value<'t>>)> {
        let Mark { since, version, detail, .. } = self.mark();
        let mut entries = self.call.tree.texts.entries(detail).filter(|(tag, ..)| is_set(*tag));
        let old = match (entries.next(), entries.next()) {
            _ if since != version => return None,
            (None, _) => None,
            (Some((tag::VALUE, name, _)), None) => self.scope_before().variable(name),
            _ => return None,
        };
        Some((self.site(), detail.to_usize(), old.map(|old| old.value)))
    }

    /// The variables that it may give another value or place.
    pub(super) fn names_set(self) -> impl Iterator<Item = &'t str> {
        let entries = self.call.tree.texts.entries(self.mark().detail);
        entries.filter(|(tag, ..)| is_set(*tag)).map(|(_, name, _)| name)
    }

    /// A quick test: if it is false, the line has not changed this variable.
    pub fn may_change(self, name: &str) -> bool {
        let Mark { since, version, detail, .. } = self.mark();
        since != version || self.call.tree.texts.get(detail).contains(name)
    }

    pub(super) fn mark(self) -> Mark {
        self.call.marks()[self.index]
    }
}

impl<'t> Scope<'t> {
    /// In the order in which they came to be.
    pub fn variables(self) -> Vec<LiveVariable<'t>> {
        let (tree, marks) = (self.call.tree, self.marks_to_read());
        let mut known: Vec<(char, &str, Value)> = Vec::new();
        for entry in marks.iter().flat_map(|mark| tree.texts.entries(mark.detail)) {
            match entry.0 {
                tag::RESET => known.clear(),
                tag::GONE => known.retain(|other| other.1 != entry.1),
                tag if tag::OF_FORMULAS.contains(&tag) => {}
                _ => match known.iter_mut().find(|other| other.1 == entry.1) {
                    Some(other) => *other = entry,
                    None => known.push(entry),
                },
            }
        }
        let held = |place| self.held(place);
        known
            .into_iter()
            .filter_map(|(tag, name, value)| resolved(tag, name, value, held))
            .collect()
    }

    /// One of them, found without reading the others.
    pub fn variable(self, wanted: &str) -> Option<LiveVariable<'t>> {
        let (tree, marks) = (self.call.tree, self.marks_to_read());
        let is_about_it = |(tag, name, _): &(char, &str, Value)| {
            *name == wanted && !tag::OF_FORMULAS.contains(tag)
        };
        let mut naming =
            marks.iter().rev().filter(|mark| tree.texts.get(mark.detail).contains(wanted));
        let (tag, name, value) =
            naming.find_map(|mark| tree.texts.entries(mark.detail).filter(is_about_it).last())?;
        resolved(tag, name, value, |place| self.held(place))
    }

    pub fn held(self, place: Place) -> Option<Value<'t>> {
        let tree = self.call.tree;
        tree.store.get(place, self.version).map(|id| tree.texts.value(id))
    }

    /// The same variables, with what their places hold at another moment.
    pub fn at_the_time_of(self, other: Self) -> Self {
        Self { version: other.version, ..self }
    }

    /// From the last one that lists every variable.
    fn marks_to_read(self) -> &'t [Mark] {
        let marks = &self.call.marks()[..=self.index];
        &marks[marks.iter().rposition(|mark| mark.is_complete).unwrap_or(0)..]
    }
}

fn is_set(tag: char) -> bool {
    tag == tag::VALUE || tag::PLACES.contains(&tag)
}

/// `None` for an entry that is no variable.
fn resolved<'t>(
    tag: char,
    name: &'t str,
    value: Value<'t>,
    held: impl Fn(Place) -> Option<Value<'t>>,
) -> Option<LiveVariable<'t>> {
    if tag == tag::VALUE {
        return Some(LiveVariable { name, value, role: Role::Own, place: None });
    }
    let role = Role::ALL[tag::PLACES.iter().position(|known| *known == tag)?];
    let Value::Integer(digits) = value else { return None };
    let place = Place(digits.parse().ok()?);
    Some(LiveVariable { name, value: held(place)?, role, place: Some(place) })
}
