//! An order of functions that gzip compresses well.
//!
//! Gzip finds repeats only within 32 kB, and the copies of a generic function lie far apart.
//! The constants were tuned on the engine.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The indices that a call can name in one byte, less a few for imports.
const SHORT_INDICES: usize = 120;
/// Functions are compared by their runs of this many bytes.
const SNIPPET: usize = 5;
/// A snippet in more functions than this says nothing about their likeness.
const TOO_COMMON: usize = 200;
/// How far back gzip looks.
const WINDOW: usize = 30_000;
/// A repeat from this far back counts half, since its distance takes more bits.
const HALF_DISTANCE: f64 = 8_000.0;

/// The most called functions, and then always the one that is most like those before it.
pub fn order(bodies: &[&[u8]], calls: &[usize]) -> Vec<usize> {
    let snippets = Snippets::of(bodies);
    let mut order: Vec<usize> = (0..bodies.len()).collect();
    order.sort_by_key(|&function| Reverse(calls[function]));
    let mut left: BTreeSet<usize> = order.drain(SHORT_INDICES.min(bodies.len())..).collect();
    // Large functions share much with any other, so their share is discounted.
    let discounts: Vec<f64> =
        bodies.iter().map(|body| (body.len() as f64 + 10.0).powf(0.65)).collect();
    loop {
        let shared = snippets.shared_with_end_of(&order, bodies);
        let likeness = |function: usize| shared[function] / discounts[function];
        let best = left.iter().max_by(|&&one, &&other| likeness(one).total_cmp(&likeness(other)));
        let Some(&next) = best else { return order };
        left.remove(&next);
        order.push(next);
    }
}

/// The snippets that several functions have, by number.
struct Snippets {
    /// For each snippet, the functions that have it.
    holders: Vec<Vec<usize>>,
    /// For each function, its snippets.
    held: Vec<Vec<usize>>,
}

impl Snippets {
    fn of(bodies: &[&[u8]]) -> Self {
        let mut by_bytes: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
        for (function, body) in bodies.iter().enumerate() {
            for bytes in body.windows(SNIPPET).collect::<BTreeSet<_>>() {
                by_bytes.entry(bytes).or_default().push(function);
            }
        }
        let is_telling = |functions: &Vec<usize>| (2..TOO_COMMON).contains(&functions.len());
        let holders: Vec<_> = by_bytes.into_values().filter(is_telling).collect();
        let mut held = vec![Vec::new(); bodies.len()];
        for (snippet, functions) in holders.iter().enumerate() {
            functions.iter().for_each(|&function| held[function].push(snippet));
        }
        Self { holders, held }
    }

    /// For each function, how much of it gzip would find after `order`. Near and rare snippets
    /// count most.
    fn shared_with_end_of(&self, order: &[usize], bodies: &[&[u8]]) -> Vec<f64> {
        let mut shared = vec![0.0; bodies.len()];
        let (mut is_counted, mut distance) = (vec![false; self.holders.len()], 0);
        for &earlier in order.iter().rev() {
            let nearness = 1.0 / (1.0 + distance as f64 / HALF_DISTANCE);
            for &snippet in &self.held[earlier] {
                if !std::mem::replace(&mut is_counted[snippet], true) {
                    let holders = &self.holders[snippet];
                    let weight = nearness / (holders.len() as f64).sqrt();
                    holders.iter().for_each(|&function| shared[function] += weight);
                }
            }
            distance += bodies[earlier].len();
            if distance > WINDOW {
                break;
            }
        }
        shared
    }
}
