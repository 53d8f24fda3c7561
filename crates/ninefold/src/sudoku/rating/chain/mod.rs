//! The chains of the scale, from plain cycles to nested forcing chains.
//!
//! They all run on a [`CandidateGraph`] of a board's candidates. Each technique ranks every instance on
//! the board, and a chain's rating grows with its size.

mod agreement;
mod forcing;
mod graph;
mod implications;
mod inner;
mod plain;
mod rank;
#[cfg(test)]
mod tests;
mod trace;
mod useful;

use smallvec::SmallVec;

pub(super) use forcing::Forcing;
use graph::{CandidateGraph, Group, LinkScope, Mark, Statement};
use implications::Implications;
pub(super) use plain::MIXED_BASE;
use rank::{Keep, Rank};
use useful::UsefulLinks;

use super::Move;
use crate::sudoku::rules::{Board, Effects, Templates};
use crate::support::budget::{Halt, Meter};

/// A technique that works with chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Plain,
    Forcing(Forcing),
}

/// An instance of a [`Method`].
struct RatedChain {
    rank: Rank,
    /// The rating before the surcharge for its size, in tenths.
    base: u16,
    outcome: Conclusion,
    /// The statements of one branch after the other, each from its end back to its assumption.
    inferences: Vec<Inference>,
}

enum Conclusion {
    Proves(Statement),
    /// A cycle, with the candidates that it removes.
    Cycle(SmallVec<[Mark; 4]>),
}

#[derive(Clone, Copy)]
struct Inference {
    statement: Statement,
    /// The group of which the argument needs all the members, if any: more candidates there
    /// would break it.
    needs: Option<Group>,
}

impl RatedChain {
    /// The candidates that it removes, where placing a digit removes the others of its cell.
    fn removals(&self, graph: &CandidateGraph) -> SmallVec<[Mark; 4]> {
        match &self.outcome {
            Conclusion::Proves(on) if on.is_on() => {
                graph.weak(on.mark(), LinkScope::InCells).collect()
            }
            Conclusion::Proves(off) => SmallVec::from_slice(&[off.mark()]),
            Conclusion::Cycle(victims) => victims.clone(),
        }
    }
}

/// Removes every candidate that a plain chain rated up to `cap` refutes, and tells whether there
/// was any.
pub(super) fn remove_refuted<const W: usize>(
    board: &mut Board<W>,
    cap: u16,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let graph = CandidateGraph::new(board);
    let largest = cap.checked_sub(MIXED_BASE).map_or(0, rank::largest_size);
    let mut implications = Implications::new(&graph, LinkScope::All, graph.pairs(LinkScope::All));
    while implications.size() + 2 < largest && implications.grow(meter)? {}
    let refuted = implications.refuted();
    refuted.iter().for_each(|&mark| board.remove(graph.cell(mark), graph.digit(mark)));
    Ok(!refuted.is_empty())
}

/// The chain techniques on one board.
pub(super) struct Chains<'a, const W: usize> {
    board: &'a Board<'a, W>,
    graph: CandidateGraph,
    templates: Templates<W>,
}

impl<'a, const W: usize> Chains<'a, W> {
    pub(super) fn new(board: &'a Board<'a, W>, templates: &mut Templates<W>) -> Self {
        let graph = CandidateGraph::new(board);
        templates.update(board);
        Self { board, graph, templates: templates.clone() }
    }

    /// The best instance of `method`. It may be missed if its rating is above `cap`.
    pub(super) fn best(
        &self,
        method: Method,
        cap: u16,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Move<W>>, Halt> {
        let best = self.find(method, Keep::Best { cap }, meter)?.pop();
        Ok(best.map(|chain| Move {
            rating: chain.base + rank::surcharge(chain.rank.size),
            effects: self.effects(&chain),
        }))
    }

    fn effects(&self, chain: &RatedChain) -> Effects<W> {
        let (graph, mut effects) = (&self.graph, Effects::NONE);
        match chain.outcome {
            Conclusion::Proves(on) if on.is_on() => {
                effects.placed.insert(graph.cell(on.mark()), graph.digit(on.mark()))
            }
            _ => {
                for mark in chain.removals(graph) {
                    effects.removed.insert(graph.cell(mark), graph.digit(mark));
                }
            }
        }
        effects
    }

    /// The instances to `keep`, best first.
    fn find(
        &self,
        method: Method,
        keep: Keep,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<RatedChain>, Halt> {
        meter.spend(8 * self.graph.len() as u64)?;
        match method {
            Method::Plain => {
                let useful = UsefulLinks::new(self.board, &self.graph, &self.templates);
                plain::find(&self.graph, &useful, keep, meter)
            }
            Method::Forcing(forcing) => {
                let inner = |struck: &mut dyn Iterator<Item = Mark>, meter: &mut Meter<'_>| {
                    inner::findings(self, struck, forcing.inner_methods(), meter)
                };
                let is_suspect = |mark| {
                    let (cell, digit) = (self.graph.cell(mark), self.graph.digit(mark));
                    self.templates.suspects(digit).contains(cell)
                };
                forcing::find(&self.graph, forcing, keep, (&inner, &is_suspect), meter)
            }
        }
    }
}
