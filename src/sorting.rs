//! Stable sorting through one copy of the library's sort. Its own methods are compiled anew for
//! each place that calls them, which takes a twentieth of the build.

use std::cmp::Ordering;
use std::vec::IntoIter;

pub trait InOrder: Iterator + Sized {
    fn in_order(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.in_order_by(Ord::cmp)
    }

    fn in_order_of<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.order_of(key);
        items.into_iter()
    }

    fn in_order_by(
        self,
        compare: impl Fn(&Self::Item, &Self::Item) -> Ordering,
    ) -> IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.order_by(compare);
        items.into_iter()
    }
}

impl<I: Iterator> InOrder for I {}

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_of<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps_that_sort(self.len(), &|a, b| compare(&self[a], &self[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }

    fn order_of<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let swaps = swaps_that_sort(self.len(), &|a, b| keys[a].cmp(&keys[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps_that_sort(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item that stood at an earlier place has been swapped away from it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::tree::tests::seeded(200))]

        #[test]
        fn the_order_is_that_of_the_library(mut pairs: Vec<(bool, u8, u8)>) {
            let by_key = Vec::from_iter(pairs.clone().into_iter().in_order_of(|p| (p.0, p.1 % 4)));
            let whole = Vec::from_iter(pairs.clone().into_iter().in_order());
            pairs.sort_by_key(|p| (p.0, p.1 % 4));
            prop_assert_eq!(&by_key, &pairs);
            pairs.sort();
            prop_assert_eq!(whole, pairs);
        }
    }
}
