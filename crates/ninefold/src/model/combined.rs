//! Implied sums: the sum or difference of two equations, where that is tighter than both.
//!
//! Two little killers side by side put more cells into each box, whose digits must differ. Two arrows
//! with one shaft leave only their heads when one is taken from the other.

use std::cmp::Reverse;

use super::zone::Houses;
use super::{Model, Primitive, PrimitiveOrigin};

/// How many sums are compared, the longest first.
const MOST_COMPARED: usize = 32;
/// The least gain that is worth a further sum.
const LEAST_GAIN: f32 = 0.1;

/// A sum, and how tight it is.
struct ScoredSum<'a> {
    sum: &'a Primitive,
    /// How much its digits vary in a random grid.
    variance: f32,
    /// How far its total lies from what they usually make: the square of its standard score.
    surprise: f32,
}

/// Greedily merges the two sums of `model` that gain most by it, and returns every merged sum.
pub(crate) fn combined_sums(model: &Model) -> Vec<Primitive> {
    let stated = (0..=u16::MAX).zip(&model.primitives);
    let mut sums: Vec<_> = stated.filter(|(_, own)| own.as_sum().is_some()).collect();
    // A killer's cages gain nothing from each other.
    if sums.iter().all(|(_, own)| own.as_sum().is_some_and(|sum| sum.is_cage())) {
        return Vec::new();
    }
    sums.sort_by_key(|(_, own)| Reverse(own.cells.len()));
    let copy = |&(index, own): &(u16, &Primitive)| {
        combine(model, Houses::from_slice(&[index]), &[(own, 1)])
    };
    let mut free: Vec<Primitive> = sums.iter().take(MOST_COMPARED).map(copy).collect();
    let mut merged = Vec::new();
    while let Some(([later, earlier], both)) = best_pair(model, &free) {
        merged.extend([free.swap_remove(later), std::mem::replace(&mut free[earlier], both)]);
    }
    merged.append(&mut free);
    merged.retain(|sum| sources(sum).len() > 1);
    merged
}

/// The places of the two `sums` that gain most together, and their sum or difference.
fn best_pair(model: &Model, sums: &[Primitive]) -> Option<([usize; 2], Primitive)> {
    let scored: Vec<ScoredSum<'_>> = sums.iter().map(|sum| ScoredSum::new(sum, model)).collect();
    let pairs = (0..sums.len()).flat_map(|later| (0..later).map(move |earlier| [later, earlier]));
    let attempt = |(pair, sign): ([usize; 2], i32)| {
        let [one, other] = pair.map(|place| &scored[place]);
        let from = sources(one.sum).iter().chain(sources(other.sum)).copied().collect();
        let both = combine(model, from, &[(one.sum, 1), (other.sum, sign)]);
        let own = ScoredSum::new(&both, model);
        let variance_drop = one.variance.min(other.variance) / own.variance - 1.0;
        let gain = variance_drop.max(own.surprise - one.surprise - other.surprise);
        (gain > LEAST_GAIN && !both.cells.is_empty()).then_some((gain, pair, both))
    };
    let tries = pairs.flat_map(|pair| [(pair, 1), (pair, -1)]).filter_map(attempt);
    tries.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, pair, both)| (pair, both))
}

/// The indices of the stated sums from which `sum` follows.
fn sources(sum: &Primitive) -> &[u16] {
    if let PrimitiveOrigin::Implied(sources) = &sum.origin { sources } else { &[] }
}

/// The sum of `parts`, each times its sign.
fn combine(model: &Model, sources: Houses, parts: &[(&Primitive, i32)]) -> Primitive {
    let sums = || parts.iter().filter_map(|&(part, sign)| Some((part, part.as_sum()?, sign)));
    let terms = sums().flat_map(|(part, sum, sign)| {
        part.cells.iter().copied().zip(sum.weights().map(move |weight| sign * weight))
    });
    let total = sums().map(|(_, sum, sign)| sign * sum.total).sum();
    model.sum(PrimitiveOrigin::Implied(sources), terms, total)
}

impl<'a> ScoredSum<'a> {
    fn new(sum: &'a Primitive, model: &Model) -> Self {
        let (excess, variance) = sum.as_sum().map_or((0.0, 0.0), |it| it.spread(model.size()));
        // Whole houses do not vary at all.
        let variance = variance + 0.1;
        Self { sum, variance, surprise: excess * excess / variance }
    }
}
