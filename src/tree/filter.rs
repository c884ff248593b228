//! A pass from tree to tree that leaves calls out, and keeps what happened inside them.

use super::interner::Interner;
use super::node::{Entry, StoredAction};
use super::texts::Texts;
use super::{Call, NodeId, Tree};

#[derive(Clone, Copy)]
enum Fate {
    Kept(NodeId),
    /// What is inside it moves to its caller.
    Dissolved,
    /// Nothing inside it is kept either.
    Gone,
}

impl Tree {
    pub fn keeping(mut self, is_kept: impl Fn(Call) -> bool) -> Self {
        let kept: Vec<bool> = self.calls().map(is_kept).collect();
        if !kept.contains(&false) {
            return self;
        }
        let mut nodes = Interner::default();
        nodes.tree.texts = std::mem::take(&mut self.texts);
        let mut fates = Vec::with_capacity(kept.len());
        for (node, is_kept) in self.nodes.iter().zip(kept) {
            let inside = self.inside(node);
            let is_gone = |(_, action): &Entry| matches!(action, StoredAction::Call(id) if matches!(fates[id.index()], Fate::Gone));
            fates.push(if is_kept {
                let inside = joined(self.lifted(inside, &fates, false), &mut nodes.tree.texts);
                Fate::Kept(nodes.intern(node.head, &inside))
            } else if inside.iter().all(is_gone) {
                Fate::Gone
            } else {
                Fate::Dissolved
            });
        }
        let root = &self.nodes[fates.len()];
        let inside = joined(self.lifted(self.inside(root), &fates, true), &mut nodes.tree.texts);
        nodes.finish(root.head, &inside).expect("it has fewer steps than before")
    }

    /// The entries with each dissolved call replaced by its own. These take the site of that call,
    /// which is where the kept caller is; the root is nowhere, so there they keep theirs.
    fn lifted(&self, inside: &[Entry], fates: &[Fate], is_root: bool) -> Vec<Entry> {
        let mut lifted = Vec::new();
        let mut pending = vec![(None, inside.iter())];
        while let Some((outer_site, entries)) = pending.last_mut() {
            let Some(&(own_site, action)) = entries.next() else {
                pending.pop();
                continue;
            };
            let site = outer_site.filter(|_| !is_root).unwrap_or(own_site);
            match action {
                StoredAction::Call(id) => match fates[id.index()] {
                    Fate::Kept(id) => lifted.push((site, StoredAction::Call(id))),
                    Fate::Dissolved => {
                        pending.push((Some(site), self.inside(&self.nodes[id.index()]).iter()));
                    }
                    Fate::Gone => {}
                },
                action => lifted.push((site, action)),
            }
        }
        lifted
    }
}

/// Joins the pieces of a printed line that only a call, now left out, had kept apart.
fn joined(entries: Vec<Entry>, texts: &mut Texts) -> Vec<Entry> {
    use StoredAction::Print;
    let is_one_line = |(_, first): &Entry, (_, second): &Entry| {
        matches!((first, second), (Print { newline: false, .. }, Print { .. }))
    };
    let join = |pieces: &[Entry]| {
        let [(site, _), .., (_, Print { newline, .. })] = *pieces else { return pieces[0] };
        let text = pieces.iter().filter_map(|(_, action)| match *action {
            Print { text, .. } => Some(texts.get(text)),
            _ => None,
        });
        let text = texts.add(&String::from_iter(text));
        (site, Print { text, newline })
    };
    entries.chunk_by(is_one_line).map(join).collect()
}
