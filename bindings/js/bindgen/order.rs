//! An order of functions that gzip compresses well.
//!
//! Gzip finds repeats only within 32 kB, and the copies of a generic function lie far apart.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The indices that a call can name in one byte, less a few for imports.
const SHORT_INDICES: usize = 120;
/// A snippet in more functions than this says nothing about their likeness.
const TOO_COMMON: usize = 40;

/// The most called functions, and after them each function followed by the one most like it.
pub fn for_gzip(bodies: &[&[u8]], calls: &[usize]) -> Vec<usize> {
    let snippets: Vec<BTreeSet<u64>> = bodies.iter().map(|body| snippets(body)).collect();
    let mut holders: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (function, own) in snippets.iter().enumerate() {
        own.iter().for_each(|&snippet| holders.entry(snippet).or_default().push(function));
    }
    holders.retain(|_, functions| functions.len() < TOO_COMMON);

    let mut order: Vec<usize> = (0..bodies.len()).collect();
    order.sort_by_key(|&function| Reverse(calls[function]));
    let mut left: BTreeSet<usize> = order.drain(SHORT_INDICES.min(bodies.len())..).collect();
    while let (Some(&last), Some(&first_left)) = (order.last(), left.first()) {
        let mut shared: BTreeMap<usize, usize> = BTreeMap::new();
        let alike = snippets[last].iter().filter_map(|snippet| holders.get(snippet)).flatten();
        for &function in alike.filter(|function| left.contains(function)) {
            *shared.entry(function).or_default() += 1;
        }
        // Large functions share much with any other, so their share is discounted.
        let likeness = |&(function, count): &(usize, usize)| {
            1000 * count * count / (snippets[function].len() + 10)
        };
        let next = shared.into_iter().max_by_key(likeness).map_or(first_left, |best| best.0);
        left.remove(&next);
        order.push(next);
    }
    order
}

/// Each run of six bytes.
fn snippets(body: &[u8]) -> BTreeSet<u64> {
    let number = |run: &[u8]| run.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
    body.windows(6).map(number).collect()
}
