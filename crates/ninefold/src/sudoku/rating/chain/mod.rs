//! The chains of the scale, from plain cycles to nested forcing chains.
//!
//! They all run on a [`Graph`] of a board's candidates. Each technique ranks every instance on
//! the board, and a chain's rating grows with its size.

mod forcing;
mod graph;
mod inner;
mod plain;
mod rank;
mod reach;
#[cfg(test)]
mod tests;
mod trace;

use smallvec::SmallVec;

pub(super) use forcing::Forcing;
use graph::{Graph, Group, Links, Mark, Statement};
use rank::{Keep, Rank};

use super::Move;
use crate::sudoku::rules::{Board, Effects};
use crate::support::budget::{Halt, Meter};

/// A technique that works with chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Plain,
    Forcing(Forcing),
}

/// An instance of a [`Method`].
struct Chain {
    rank: Rank,
    /// The rating before the surcharge for its size, in tenths.
    base: u16,
    outcome: Outcome,
    /// The statements of one branch after the other, each from its end back to its assumption.
    inferences: Vec<Inference>,
}

enum Outcome {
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

impl Chain {
    /// The candidates that it removes, where placing a digit removes the others of its cell.
    fn removals(&self, graph: &Graph) -> SmallVec<[Mark; 4]> {
        match &self.outcome {
            Outcome::Proves(on) if on.is_on() => graph.weak(on.mark(), Links::InCells).collect(),
            Outcome::Proves(off) => SmallVec::from_slice(&[off.mark()]),
            Outcome::Cycle(victims) => victims.clone(),
        }
    }
}

/// The chain techniques on one board.
pub(super) struct Chains<'a, const W: usize> {
    board: &'a Board<'a, W>,
    graph: Graph,
}

impl<'a, const W: usize> Chains<'a, W> {
    pub(super) fn new(board: &'a Board<'a, W>) -> Self {
        Self { board, graph: Graph::new(board) }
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

    fn effects(&self, chain: &Chain) -> Effects<W> {
        let (graph, mut effects) = (&self.graph, Effects::NONE);
        match chain.outcome {
            Outcome::Proves(on) if on.is_on() => {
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
    fn find(&self, method: Method, keep: Keep, meter: &mut Meter<'_>) -> Result<Vec<Chain>, Halt> {
        meter.spend(8 * self.graph.len() as u64)?;
        match method {
            Method::Plain => plain::find(&self.graph, keep, meter),
            Method::Forcing(forcing) => {
                let inner = |struck: &mut dyn Iterator<Item = Mark>, meter: &mut Meter<'_>| {
                    inner::findings(self, struck, forcing.inner_methods(), meter)
                };
                forcing::find(&self.graph, forcing, keep, &inner, meter)
            }
        }
    }
}
