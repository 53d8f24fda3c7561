//! Forcing chains: suppose a digit, and follow it run by run to one that cannot be filled.
//!
//! Where no plain chain exists, a chain may split into the cases of another cell, each of which
//! ends in a contradiction. With enough splits that refutes every wrong digit, so a puzzle with
//! one solution never needs a guess.

use super::board::KakuroBoard;
use crate::grid::combinations::size;
use crate::kakuro::graph::{RunGraph, RunIndex, White};
use crate::kakuro::propagate::{RunChange, RunPropagator, Strength};
use crate::support::budget::{Halt, Meter};
use crate::{Digit, DigitSet, Step};

/// How many more cells are tried for a better chain, once one is found.
const FURTHER_CELLS: usize = 48;
/// How many of the most promising chains are cut down to their needed links and compared.
const SHORTLIST: usize = 8;

/// Why `white` cannot be `digit`.
pub(super) struct RunRefutation {
    pub(super) white: White,
    pub(super) digit: Digit,
    pub(super) links: Vec<Consequence>,
    pub(super) end: RunChainEnd<Self>,
}

/// A run takes digits from a cell.
pub(super) struct Consequence {
    pub(super) run: RunIndex,
    pub(super) white: White,
    pub(super) lost: DigitSet,
    /// What the chain so far leaves the cell.
    pub(super) left: DigitSet,
}

pub(super) enum RunChainEnd<Case> {
    /// This run cannot be filled.
    DeadEnd(RunIndex),
    /// Each candidate of one cell is refuted in turn.
    Cases(Vec<Case>),
}

impl RunRefutation {
    fn length(&self) -> usize {
        let cases = if let RunChainEnd::Cases(cases) = &self.end { &cases[..] } else { &[] };
        1 + self.links.len() + cases.iter().map(Self::length).sum::<usize>()
    }
}

/// A refutation before its links are worked out.
struct UntracedChain {
    white: White,
    digit: Digit,
    end: RunChainEnd<Self>,
    /// How many changes it took, needed or not.
    changes: usize,
}

pub(in crate::kakuro) struct RunChainFinder<'a> {
    graph: &'a RunGraph,
    state: RunPropagator,
    /// For each run, one more than the number of dead ends in it.
    weights: Vec<u64>,
    /// While a chain is traced backwards: for each cell, the removals that still need a link.
    needed: Vec<DigitSet>,
    /// Where the last search first found a chain. The cells before it had none.
    resume_at: White,
}

impl<'a> RunChainFinder<'a> {
    pub(in crate::kakuro) fn new(graph: &'a RunGraph) -> Self {
        Self {
            graph,
            state: RunPropagator::new(graph),
            weights: vec![1; graph.run_indices().len()],
            needed: vec![DigitSet::EMPTY; graph.whites().len()],
            resume_at: 0,
        }
    }

    /// A short chain in `area`, whose cells are in reading order. Cases are only worth trying,
    /// with `may_split`, where a wrong digit is known to exist.
    pub(in crate::kakuro) fn find(
        &mut self,
        board: &KakuroBoard<'_>,
        area: &[White],
        may_split: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Step>, Halt> {
        let nearby = area.iter().flat_map(|&white| self.graph.neighbours(white));
        self.state.adopt(nearby.map(|white| (white, board.marks(white))));
        self.state.forget_trail();
        let mut splits = 0;
        let mut chains = self.chains(area, splits, meter)?;
        while chains.is_empty() && may_split && splits < area.len() {
            splits += 1 + splits / 2;
            chains = self.chains(area, splits, meter)?;
        }
        // A cell with fewer candidates is closer to a digit, which is worth a longer chain.
        let cost = |white, length: usize| length * (size(board.marks(white)) - 1);
        chains.sort_by_key(|untraced| cost(untraced.white, untraced.changes));
        let shortlist = chains.iter().take(SHORTLIST).map(|untraced| self.trace(board, untraced).0);
        let best = shortlist.min_by_key(|chain| cost(chain.white, chain.length()));
        Ok(best.map(|chain| chain.into_step(board)))
    }

    fn chains(
        &mut self,
        area: &[White],
        splits: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<UntracedChain>, Halt> {
        let (tried, untried) = area.split_at(area.partition_point(|&white| white < self.resume_at));
        let mut chains = Vec::new();
        let mut cells_left = FURTHER_CELLS / (1 + splits);
        for &white in untried.iter().chain(tried) {
            if chains.is_empty() {
                self.resume_at = white;
            } else if cells_left == 0 {
                break;
            } else {
                cells_left -= 1;
            }
            let marks = self.state.marks(white);
            for digit in marks.iter().filter(|_| size(marks) > 1) {
                chains.extend(self.refute(area, white, digit, splits, meter)?);
            }
        }
        Ok(chains)
    }

    /// Supposes `digit` in `white`, and looks for a contradiction within `splits` nested cases.
    fn refute(
        &mut self,
        area: &[White],
        white: White,
        digit: Digit,
        splits: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<UntracedChain>, Halt> {
        let base = self.state.trail().len();
        let dead_end = self.suppose(white, digit);
        meter.spend(self.state.take_work())?;
        let mut changes = self.state.trail().len() - base;
        let end = match dead_end {
            Some(run) => {
                self.weights[usize::from(run)] += 1;
                Some(RunChainEnd::DeadEnd(run))
            }
            None if splits == 0 => None,
            None => self.refute_cases(area, splits - 1, meter)?.map(|cases| {
                changes += cases.iter().map(|case| case.changes).sum::<usize>();
                RunChainEnd::Cases(cases)
            }),
        };
        self.state.undo_to(base);
        Ok(end.map(|end| UntracedChain { white, digit, end, changes }))
    }

    fn refute_cases(
        &mut self,
        area: &[White],
        splits: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<UntracedChain>>, Halt> {
        meter.spend(area.len() as u64 / 8)?;
        let Some(white) = self.state.branching_cell(self.graph, &self.weights, area) else {
            return Ok(None);
        };
        let digits = self.state.marks(white).iter();
        digits.map(|digit| self.refute(area, white, digit, splits, meter)).collect()
    }

    /// The run that cannot be filled with `digit` in `white`, if there is one.
    fn suppose(&mut self, white: White, digit: Digit) -> Option<RunIndex> {
        self.state.set(self.graph, white, digit.into());
        self.state.propagate(self.graph, Strength::Complete).err()
    }

    /// Replays `untraced` and reads it backwards, keeping the links that the end rests on.
    /// Also says whether the supposed digit is among them.
    fn trace(
        &mut self,
        board: &KakuroBoard<'_>,
        untraced: &UntracedChain,
    ) -> (RunRefutation, bool) {
        let &UntracedChain { white, digit, .. } = untraced;
        let base = self.state.trail().len();
        self.suppose(white, digit);
        let (mut links, end) = self.trace_end(board, &untraced.end);
        let mut is_used = false;
        for at in (base..self.state.trail().len()).rev() {
            let RunChange { cell: white, before, cause } = self.state.trail()[at];
            let needed = self.needed[usize::from(white)];
            let lost = needed & before;
            self.needed[usize::from(white)] -= lost;
            self.state.undo_to(at);
            match cause {
                Some(run) if !lost.is_empty() => {
                    self.need_premises(board, run, Some((white, lost)));
                    links.insert(
                        0,
                        Consequence { run, white, lost, left: board.marks(white) - needed },
                    );
                }
                Some(_) => {}
                None => is_used = !lost.is_empty(),
            }
        }
        (RunRefutation { white, digit, links, end }, is_used)
    }

    fn trace_end(
        &mut self,
        board: &KakuroBoard<'_>,
        end: &RunChainEnd<UntracedChain>,
    ) -> (Vec<Consequence>, RunChainEnd<RunRefutation>) {
        let chains = match end {
            RunChainEnd::Cases(chains) => chains,
            &RunChainEnd::DeadEnd(run) => {
                self.need_premises(board, run, None);
                return (Vec::new(), RunChainEnd::DeadEnd(run));
            }
        };
        let mut cases = Vec::new();
        for untraced in chains {
            match self.trace(board, untraced) {
                // A case that does without its own digit makes the split needless.
                (case, false) => return (case.links, case.end),
                (case, true) => cases.push(case),
            }
        }
        let white = chains[0].white;
        self.needed[usize::from(white)] |= board.marks(white) - self.state.marks(white);
        (Vec::new(), RunChainEnd::Cases(cases))
    }

    /// Notes the losses since `graph` because of which `run` cannot be filled, or not with one
    /// of the `supposed` digits in that cell.
    fn need_premises(
        &mut self,
        board: &KakuroBoard<'_>,
        run: RunIndex,
        supposed: Option<(White, DigitSet)>,
    ) {
        let own = |white| supposed.filter(|&(own, _)| own == white).map(|(_, digits)| digits);
        let mut rest = board.rest(run);
        rest.set_marks(|white, marks| {
            own(white).unwrap_or(marks - self.needed[usize::from(white)])
        });
        let reason = rest.reason(|white| own(white).unwrap_or(self.state.marks(white)));
        for (&white, digits) in rest.cells().iter().zip(reason) {
            self.needed[usize::from(white)] |= digits;
        }
    }
}
