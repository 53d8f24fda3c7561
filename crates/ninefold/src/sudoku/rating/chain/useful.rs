//! Leaves out the strong links that a pass over one kind of link would follow in vain. Often none
//! is left, and the pass is skipped.

use super::graph::{CandidateGraph, LinkScope, Mark, kept_where};
use crate::sudoku::rules::{Board, Cells, Templates};

pub(super) struct UsefulLinks {
    /// Those of the digits that have a place in no template.
    pub(super) in_houses: Vec<[Mark; 2]>,
    /// Those of the cells that may lie on a cycle.
    pub(super) in_cells: Vec<[Mark; 2]>,
}

impl UsefulLinks {
    pub(super) fn new<const W: usize>(
        board: &Board<W>,
        graph: &CandidateGraph,
        templates: &Templates<W>,
    ) -> Self {
        let (digits, cells) = (templates.digits(), cycle_cells(board));
        let in_houses = graph.pairs(LinkScope::InHouses).iter();
        let in_cells = graph.pairs(LinkScope::InCells).iter();
        Self {
            in_houses: kept_where(in_houses.map(|&it| (it, digits.contains(graph.digit(it[0]))))),
            in_cells: kept_where(in_cells.map(|&it| (it, cells.contains(graph.cell(it[0]))))),
        }
    }
}

/// On a cycle of cells with two candidates, each shares one digit with the cell before it and the
/// other with the next. This drops the cells without such neighbours, until all have them.
fn cycle_cells<const W: usize>(board: &Board<W>) -> Cells<W> {
    let geometry = board.geometry();
    let (mut cells, mut before) = (board.bivalue_cells(), Cells::EMPTY);
    while std::mem::replace(&mut before, cells) != cells {
        for cell in before.iter() {
            let (digits, seen) = (board.candidates(cell), geometry.peers(cell));
            let holders = board.places_of_any(digits) & seen;
            // With one neighbour it is a naked pair, which seldom has anything left to remove.
            let is_idle = |other| !holders.meets(geometry.peers(other));
            if digits.iter().any(|digit| !board.places(digit).meets(seen & cells))
                || (holders & cells).single().is_some_and(is_idle)
            {
                cells.remove(cell);
            }
        }
    }
    cells
}
