//! The techniques that help a dynamic chain along when its links give nothing more.

use super::graph::{CandidateGraph, GroupOrigin, Mark};
use super::rank::Keep;
use super::trace::{InnerChain, InnerStep};
use super::{Chains, Method, RatedChain};
use crate::DigitSet;
use crate::sudoku::rating::basic::each;
use crate::sudoku::rules::Scope::Easier;
use crate::sudoku::rules::{
    Board, CandidateSet, Cells, Effects, Fish, Instance, Intersection, Subset,
};
use crate::support::budget::{Halt, Meter};

/// All findings of the first technique that has any, on the board less the `struck` candidates:
/// the patterns, and then `methods`.
pub(super) fn findings<const W: usize>(
    outer: &Chains<'_, W>,
    struck: &mut dyn Iterator<Item = Mark>,
    methods: &[Method],
    meter: &mut Meter<'_>,
) -> Result<Vec<InnerStep>, Halt> {
    let mut board = outer.board.clone();
    struck.for_each(|mark| board.remove(outer.graph.cell(mark), outer.graph.digit(mark)));
    let mut inner = InnerSteps { outer, board: &board, list: Vec::new() };
    for pattern in [
        InnerSteps::intersections,
        InnerSteps::hidden_pairs,
        InnerSteps::naked_pairs,
        InnerSteps::x_wings,
    ] {
        meter.spend(2 * board.geometry().shape.cell_count() as u64)?;
        pattern(&mut inner);
        if !inner.list.is_empty() {
            return Ok(inner.list);
        }
    }
    if !methods.is_empty() {
        let chains = Chains::new(&board, &mut outer.templates.clone());
        for &method in methods {
            for chain in chains.find(method, Keep::All, meter)? {
                meter.spend(4 * chain.inferences.len() as u64)?;
                inner.chain(&chain, &chains.graph);
            }
            if !inner.list.is_empty() {
                break;
            }
        }
    }
    Ok(inner.list)
}

struct InnerSteps<'a, const W: usize> {
    outer: &'a Chains<'a, W>,
    /// The outer board less what is struck.
    board: &'a Board<'a, W>,
    list: Vec<InnerStep>,
}

impl<const W: usize> InnerSteps<'_, W> {
    fn intersections(&mut self) {
        let (board, geometry) = (self.board, self.board.geometry());
        for rule in [Intersection::pointing, Intersection::claiming] {
            each(
                |found| rule(board, board.empty(), found),
                |found| {
                    let cleared = geometry.house(found.base) - geometry.house(found.cover);
                    self.pattern(found, cleared, found.digit.into());
                },
            );
        }
    }

    fn hidden_pairs(&mut self) {
        let board = self.board;
        each(
            |found| Subset::hidden(board, board.empty(), 2, Easier, found),
            |pair| {
                self.pattern(pair, board.geometry().house(pair.house) - pair.cells, pair.digits);
            },
        );
    }

    fn naked_pairs(&mut self) {
        let board = self.board;
        each(
            |found| Subset::naked(board, board.empty(), 2, Easier, found),
            |pair| {
                self.pattern(pair, pair.cells, board.geometry().all_digits - pair.digits);
            },
        );
    }

    fn x_wings(&mut self) {
        let (board, geometry) = (self.board, self.board.geometry());
        each(
            |found| Fish::find(board, 2, Easier, found),
            |wing| {
                let cleared =
                    geometry.cells_of_houses(wing.bases) - geometry.cells_of_houses(wing.covers);
                self.pattern(wing, cleared, wing.digit.into());
            },
        );
    }

    /// Adds a pattern that holds because `cells` have lost `digits`.
    fn pattern(&mut self, pattern: &dyn Instance<W>, cells: Cells<W>, digits: DigitSet) {
        let (mut parents, mut effects) = (CandidateSet::EMPTY, Effects::NONE);
        self.note_struck(cells, digits, &mut parents);
        pattern.add_effects(self.board, &mut effects);
        self.add(&effects.removed, &parents, None);
    }

    fn chain(&mut self, chain: &RatedChain, graph: &CandidateGraph) {
        let geometry = self.board.geometry();
        let (mut parents, mut removals) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for group in chain.inferences.iter().filter_map(|inference| inference.needs) {
            let (cells, digits) = match graph.origin(group) {
                GroupOrigin::Cell(cell) => (Cells::of(cell), self.outer.board.candidates(cell)),
                GroupOrigin::House(house, digit) => (geometry.house(house), digit.into()),
            };
            self.note_struck(cells, digits, &mut parents);
        }
        for mark in chain.removals(graph) {
            removals.insert(graph.cell(mark), graph.digit(mark));
        }
        let inner = InnerChain { fingerprint: fingerprint(chain, graph), size: chain.rank.size };
        self.add(&removals, &parents, Some(inner));
    }

    fn note_struck(&self, cells: Cells<W>, digits: DigitSet, parents: &mut CandidateSet<W>) {
        for digit in digits.iter() {
            let struck = self.outer.board.places(digit) - self.board.places(digit);
            parents.insert_all(struck & cells, digit);
        }
    }

    /// An instance that owes nothing to the assumption is ignored.
    fn add(
        &mut self,
        removals: &CandidateSet<W>,
        parents: &CandidateSet<W>,
        chain: Option<InnerChain>,
    ) {
        let graph = &self.outer.graph;
        let marks = |set: &CandidateSet<W>| {
            set.iter().filter_map(|(cell, digit)| graph.mark(cell, digit)).collect()
        };
        if !parents.is_empty() {
            self.list.push(InnerStep { removals: marks(removals), parents: marks(parents), chain });
        }
    }
}

/// Equal for the same chain on any board, whatever numbers its graph gives to the candidates.
fn fingerprint(chain: &RatedChain, graph: &CandidateGraph) -> u64 {
    chain.inferences.iter().fold(1, |hash: u64, inference| {
        let mark = inference.statement.mark();
        let candidate = graph.cell(mark) << 4 | graph.digit(mark).index();
        let statement = (candidate as u64) << 1 | u64::from(inference.statement.is_on());
        (hash.rotate_left(26) ^ statement).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    })
}
