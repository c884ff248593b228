//! Which open calls have lines, and the way to the running one's track.

use super::Recorder;
use crate::tree::lines::OpenTrack;
use crate::tree::{FormulaId, Frame, LineWriter, MOST_LINES, Place, Site, Value};

impl Recorder {
    /// The running call has lines from now on.
    pub fn begin_lines(&mut self) {
        let running = self.running();
        if !self.nodes.tree.has_lost_lines && self.open[running].track.is_none() {
            self.open[running].track = Some(Box::default());
            self.lines().into_iter().for_each(|mut lines| lines.open());
        }
    }

    /// `None` if the running call has none.
    pub fn lines(&mut self) -> Option<LineWriter<'_>> {
        self.lines_of(self.running())
    }

    /// A line begins, if the running call has lines.
    pub fn line(&mut self, site: Site) -> Option<LineWriter<'_>> {
        self.line_count += usize::from(self.lines().is_some());
        if self.tracks_every_call && self.line_count > MOST_LINES {
            self.end_lines();
        }
        let mut lines = self.lines()?;
        lines.line(site);
        Some(lines)
    }

    /// For a built-in subject: what follows happens on this line.
    pub fn on(&mut self, site: Site) -> &mut Self {
        self.line(site);
        self
    }

    /// For a built-in subject: a line with a test, such as `{n} < 2`. Gives back whether it holds.
    pub fn test<const N: usize>(
        &mut self,
        site: Site,
        text: &str,
        values: impl FnOnce() -> [Value<'static>; N],
        holds: bool,
    ) -> bool {
        if let Some(mut line) = self.line(site) {
            line.test(text, values(), holds);
        }
        holds
    }

    /// No call has lines from now on.
    pub fn end_lines(&mut self) {
        if !std::mem::replace(&mut self.nodes.tree.has_lost_lines, true) {
            (0..self.open.len()).for_each(|index| {
                self.lines_of(index).into_iter().for_each(|mut lines| lines.cut())
            });
        }
    }

    pub fn formula<'p>(&mut self, pieces: impl Iterator<Item = &'p str>) -> FormulaId {
        FormulaId::new(pieces, &mut self.nodes.tree.texts)
    }

    /// A place may change while the running call has no lines.
    pub fn hold(&mut self, place: Place, value: Option<Value>) {
        match self.lines() {
            Some(mut lines) => lines.hold(place, value),
            None => {
                LineWriter { track: &mut OpenTrack::default(), tree: &mut self.nodes.tree, slot: 0 }
                    .hold(place, value)
            }
        }
    }

    fn lines_of(&mut self, index: usize) -> Option<LineWriter<'_>> {
        let call = &mut self.open[index];
        let track = call.track.as_deref_mut().filter(|track| !track.is_cut())?;
        Some(LineWriter { track, tree: &mut self.nodes.tree, slot: call.inside.len() as u32 })
    }

    pub(super) fn track_arguments(&mut self, frame: Frame) {
        if self.tracks_every_call {
            self.begin_lines();
            if let Some(mut lines) = self.lines() {
                frame.args.into_iter().for_each(|(name, value)| lines.set(name, value));
            }
        }
    }

    pub(super) fn end_track(&mut self, index: usize) {
        self.lines_of(index).into_iter().for_each(|mut lines| lines.pause());
        if let Some(track) = self.open[index].track.take() {
            self.open[index].head.track = Some(self.nodes.tree.tracks.add(track.into_marks()));
        }
    }
}
