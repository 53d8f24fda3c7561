//! Sorting that keeps the WebAssembly build small.
//!
//! The standard sorts are compiled anew for each type and comparison, at a kilobyte or two of
//! download each. In WebAssembly, all callers here share one sort of indices.

use std::cmp::Ordering;

const SHARES_ONE_SORT: bool = cfg!(target_family = "wasm");

/// As [`slice::sort_unstable`], for items that are interchangeable where they are equal.
#[inline]
pub(crate) fn ascending<T: Ord>(items: &mut [T]) {
    if SHARES_ONE_SORT { through_indices(items, T::cmp) } else { items.sort_unstable() }
}

/// As [`slice::sort_by_key`], which is stable.
#[inline]
pub(crate) fn by_key<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    if SHARES_ONE_SORT {
        through_indices(items, |one, other| key(one).cmp(&key(other)));
    } else {
        items.sort_by_key(key);
    }
}

fn through_indices<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = sorting_swaps(items.len(), &|one, other| compare(&items[one], &items[other]));
    swaps.into_iter().for_each(|(one, other)| items.swap(one, other));
}

/// The swaps that sort `count` items stably, found by following each cycle of their order.
fn sorting_swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut source: Vec<usize> = (0..count).collect();
    source.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    let mut swaps = Vec::new();
    for start in 0..count {
        let mut place = start;
        loop {
            let next = std::mem::replace(&mut source[place], place);
            if next == start {
                break;
            }
            swaps.push((place, next));
            place = next;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Key;

    #[test]
    fn the_shared_sort_is_the_standard_stable_one() {
        let mut random = Key::new("sort").stream("items");
        for count in 0..100 {
            let mut items: Vec<_> = (0..count).map(|index| (random.below(10), index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|&(key, _)| key);
            through_indices(&mut items, |one, other| one.0.cmp(&other.0));
            assert_eq!(items, expected);
        }
    }
}
