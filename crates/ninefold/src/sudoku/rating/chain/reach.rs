//! Finds the few candidates from which a plain cycle or chain can start.
//!
//! Call a candidate *refuted* if a chain leads from it on to it off. Every instance goes with one:
//! a chain from on starts at it, a chain from off can be turned to start at the candidate after
//! its start, and what a cycle removes is refuted by a chain along the cycle, of at most two
//! statements more. In each case, the refuted candidate being on leads to both signs of the start.
//!
//! So all candidates are assumed on at once, each in a bit of its own, and the consequences spread
//! round by round. That costs about as much as ten searches from single starts.

use super::graph::{Graph, Mark};
use super::plain::Pass;
use crate::budget::{Halt, Meter};
use crate::sudoku::rules::Cells;

/// A set of assumptions, out of a block of [`BLOCK`] candidates.
type Sources = Cells<4>;
const BLOCK: usize = 256;

/// Holds every start of an instance of up to `limit` statements, and few others. Once a chain of
/// some size is known to exist, `limit_given` that size takes the place of `limit`.
pub(super) fn starts(
    graph: &Graph,
    pass: &Pass,
    mut limit: u32,
    limit_given: &dyn Fn(u32) -> u32,
    meter: &mut Meter<'_>,
) -> Result<Vec<bool>, Halt> {
    let mut starts = vec![false; graph.len()];
    for block in (0..graph.len()).step_by(BLOCK) {
        let mut reach = Reach::new(graph, pass, block);
        let mut refuted = Sources::EMPTY;
        // The size of the chains that this round closes.
        let mut size = 2;
        while size - 2 <= limit && !reach.frontier.is_empty() {
            meter.spend((graph.len() + 4 * reach.frontier.len()) as u64)?;
            reach.spread_off();
            let known = refuted;
            refuted = reach.refuted();
            if known.is_empty() && !refuted.is_empty() {
                limit = limit.min(limit_given(size));
            }
            reach.spread_on();
            size += 2;
        }
        for (start, (&on, &off)) in starts.iter_mut().zip(reach.on.iter().zip(&reach.off)) {
            *start |= refuted.meets(on & off);
        }
    }
    Ok(starts)
}

struct Reach<'a> {
    graph: &'a Graph,
    pass: &'a Pass,
    block: usize,
    /// For each candidate, the assumptions that turn it on, and those that turn it off.
    on: Vec<Sources>,
    off: Vec<Sources>,
    /// The candidates with a strong link, which alone can be turned on.
    linked: Vec<Mark>,
    /// The candidates that new assumptions turned on in the last round.
    frontier: Vec<Mark>,
}

impl<'a> Reach<'a> {
    fn new(graph: &'a Graph, pass: &'a Pass, block: usize) -> Self {
        let frontier: Vec<Mark> = graph.marks().skip(block).take(BLOCK).collect();
        let off = vec![Sources::EMPTY; graph.len()];
        let mut on = off.clone();
        for (bit, sources) in on[block..].iter_mut().take(BLOCK).enumerate() {
            sources.insert(bit);
        }
        let linked = graph.marks().filter(|&mark| !graph.strong(mark, pass.strong).is_empty());
        Self { graph, pass, block, on, off, linked: linked.collect(), frontier }
    }

    fn spread_off(&mut self) {
        for &mark in &self.frontier {
            let sources = self.on[usize::from(mark)];
            for &other in self.graph.weak(mark, self.pass.weak) {
                self.off[usize::from(other)] |= sources;
            }
        }
    }

    fn spread_on(&mut self) {
        self.frontier.clear();
        for &mark in &self.linked {
            let known = self.on[usize::from(mark)];
            let partners = self.graph.strong(mark, self.pass.strong).iter();
            let sources =
                partners.fold(known, |all, &partner| all | self.off[usize::from(partner)]);
            self.on[usize::from(mark)] = sources;
            if sources != known {
                self.frontier.push(mark);
            }
        }
    }

    fn refuted(&self) -> Sources {
        let own = self.off[self.block..].iter().take(BLOCK).enumerate();
        own.filter(|(bit, sources)| sources.contains(*bit)).map(|(bit, _)| bit).collect()
    }
}
