//! How chains are rated, and which of them are kept.

use std::cmp::Ordering;

use super::RatedChain;
use super::graph::{CandidateGraph, Statement};

/// The kinds of chain, in the order that breaks a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ChainKind {
    DoubleImplication,
    XPass,
    YPass,
    MixedPass,
    Cell,
    House,
    Contradiction,
}

/// Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    /// The bits of the rating as a float, which have the same order. The scale's rounding errors
    /// decide ties: 6.6 + 0.1 is less than 6.5 + 0.2.
    rating: u64,
    pub(super) size: u32,
    kind: ChainKind,
}

impl Rank {
    const WORST: Self = Self { rating: u64::MAX, size: u32::MAX, kind: ChainKind::Contradiction };

    /// Among instances with different bases.
    pub(super) fn rated(base: u16, size: u32, kind: ChainKind) -> Self {
        let added = (0..surcharge(size)).fold(0.0, |sum, _| sum + 0.1);
        Self { rating: (f64::from(base) / 10.0 + added).to_bits(), size, kind }
    }

    /// Among instances with the same base, where the size alone gives the rating.
    #[inline]
    pub(super) fn sized(size: u32, kind: ChainKind) -> Self {
        Self { rating: 0, size, kind }
    }

    /// No larger instance with this base is as good.
    pub(super) fn largest_rival(self, base: u16) -> u32 {
        if self == Self::WORST {
            return u32::MAX;
        }
        let mut largest = 0;
        for size in (0..).map(largest_size) {
            match Self::rated(base, size, self.kind).rating.cmp(&self.rating) {
                Ordering::Less => largest = size,
                Ordering::Equal => return self.size.clamp(largest, size),
                Ordering::Greater => break,
            }
        }
        largest
    }
}

/// The tenths that a chain of this size adds to its base.
pub(super) fn surcharge(size: u32) -> u16 {
    (0..).take_while(|&tenths| largest_size(tenths) < size).count() as u16
}

/// Two more than 4, 6, 8, 12, 16, 24 and so on.
pub(super) fn largest_size(surcharge: u16) -> u32 {
    u32::from(2 + surcharge % 2).saturating_mul(2 << (surcharge / 2).min(30)).saturating_add(2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keep {
    /// The best instance, unless its rating in tenths is above `cap`.
    Best { cap: u16 },
    /// The best instance for each set of removals.
    All,
}

/// The best instances so far. Of two with the same rank, the one offered first stays.
pub(super) struct Shortlist<'a, T> {
    graph: &'a CandidateGraph,
    keep: Keep,
    /// The rank to beat: one in all, or one for each conclusion.
    records: Vec<Rank>,
    /// Every instance that set a record, in the order found.
    entries: Vec<(Rank, Option<usize>, T)>,
}

impl<'a, T> Shortlist<'a, T> {
    pub(super) fn new(graph: &'a CandidateGraph, keep: Keep) -> Self {
        let slots = if keep == Keep::All { 2 * graph.len() } else { 1 };
        Self { graph, keep, records: vec![Rank::WORST; slots], entries: Vec::new() }
    }

    /// Whether an instance would be kept. A cycle has no single `conclusion`.
    #[inline]
    pub(super) fn admits(&self, rank: Rank, conclusion: Option<Statement>) -> bool {
        self.slot(conclusion).is_none_or(|slot| rank < self.records[slot])
    }

    /// Keeps an instance that it [admits](Self::admits).
    pub(super) fn push(&mut self, rank: Rank, conclusion: Option<Statement>, instance: T) {
        let slot = self.slot(conclusion);
        if let Some(slot) = slot {
            self.records[slot] = rank;
        }
        self.entries.push((rank, slot, instance));
    }

    /// No larger instance with this base would be kept.
    pub(super) fn size_limit(&self, base: u16) -> u32 {
        let Keep::Best { cap } = self.keep else { return u32::MAX };
        let capped = cap.checked_sub(base).map_or(0, largest_size);
        capped.min(self.records[0].largest_rival(base))
    }

    /// The chains, best first.
    pub(super) fn finish(
        mut self,
        mut to_chain: impl FnMut(Rank, T) -> RatedChain,
    ) -> Vec<RatedChain> {
        self.entries.retain(|(rank, slot, _)| slot.is_none_or(|slot| self.records[slot] == *rank));
        self.entries.sort_by_key(|(rank, ..)| *rank);
        let (mut chains, mut taken) = (Vec::new(), Vec::new());
        for (rank, _, instance) in self.entries {
            let chain = to_chain(rank, instance);
            if self.keep != Keep::All || is_new(chain.removals(self.graph), &mut taken) {
                chains.push(chain);
            }
        }
        chains
    }

    #[inline]
    fn slot(&self, conclusion: Option<Statement>) -> Option<usize> {
        if self.keep == Keep::All { conclusion.map(Statement::index) } else { Some(0) }
    }
}

/// Adds `item` to the sorted list `seen`, and tells whether it was missing there.
fn is_new<T: Ord>(item: T, seen: &mut Vec<T>) -> bool {
    seen.binary_search(&item).map_err(|place| seen.insert(place, item)).is_err()
}
