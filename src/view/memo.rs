use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Enough for every step of 120 discs, and a bound on memory for a run that never repeats.
const MOST_ENTRIES: usize = 4096;

/// Remembers the text of rows, so that a message is formatted once and not once a row.
pub struct Memo<K, V>(FxHashMap<K, V>);

impl<K: Hash + Eq, V> Memo<K, V> {
    pub fn new() -> Self {
        Self(FxHashMap::default())
    }

    #[inline]
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        if self.0.len() >= MOST_ENTRIES {
            self.0.clear();
        }
        self.0.entry(key).or_insert_with(make)
    }
}
