//! A run as the player sees it when a step is taken, and the sentences on what it still has to
//! make.

use smallvec::SmallVec;

use super::board::KakuroBoard;
use crate::grid::combinations::{ALL, MAX_LEN, in_table_order};
use crate::kakuro::graph::RunIndex;
use crate::sum::Rest;
use crate::sum::failure::CellOptions;
use crate::sum::places;
use crate::{Candidate, Cell, DigitSet, Message, RegionName};

/// The most combinations that a sentence lists, unless its argument needs them all.
const LISTED: usize = 6;

pub(super) struct RunView {
    pub(super) name: RegionName,
    pub(super) rest: Rest,
    /// Its open cells.
    cells: [Cell; MAX_LEN],
    pub(super) filled: SmallVec<[Candidate; MAX_LEN - 1]>,
}

impl RunView {
    pub(super) fn new(board: &KakuroBoard<'_>, run: RunIndex, rest: &Rest) -> Self {
        let (graph, mut cells) = (board.graph, [Cell::new(0, 0); MAX_LEN]);
        cells.iter_mut().zip(rest.cells()).for_each(|(cell, &white)| *cell = graph.cell(white));
        let others = graph.run(run).cells().iter().filter(|&&white| rest.place_of(white).is_none());
        let filled = others.flat_map(|&white| board.candidates(white, ALL)).collect();
        Self { name: board.name(run), rest: *rest, cells, filled }
    }

    pub(super) fn cell(&self, place: usize) -> Cell {
        self.cells[place]
    }

    /// The open cells whose bits are set.
    pub(super) fn cells(&self, bits: u16) -> impl Iterator<Item = Cell> {
        places(bits).map(|place| self.cells[place])
    }

    /// The open cells with their candidates.
    pub(super) fn choices(&self) -> Vec<CellOptions> {
        self.cells.into_iter().zip(self.rest.marks().iter().copied()).collect()
    }

    /// What the open cells must make, with all the combinations for it.
    pub(super) fn ways(&self) -> Message {
        let ways = in_table_order(self.rest.combinations());
        self.about("run-ways").sums("ways", ways.into_iter().map(DigitSet::iter))
    }

    /// The [ways](Scene::ways) if they are few, and else the digits that none of them has.
    pub(super) fn allowance(&self) -> Message {
        let absent = ALL - self.rest.placed - self.rest.allowed_and_required().0;
        match self.rest.combinations().count() {
            ..=LISTED => self.ways(),
            _ if absent.is_empty() => self.about("run-task"),
            _ => self.about("run-lacks").digits("absent", absent.iter()),
        }
    }

    /// That the run has some of `digits` in its filled cells, if it does.
    pub(super) fn holds(&self, digits: DigitSet) -> Option<Message> {
        let placed = self.rest.placed & digits;
        let filled = self.filled.iter().copied().filter(|one| placed.contains(one.digit()));
        let holds = || Message::new("holds").regions("house", [self.name]);
        (!placed.is_empty())
            .then(|| holds().digits("placed", placed.iter()).candidates("filled", filled))
    }

    fn about(&self, id: &'static str) -> Message {
        let Some(sum) = self.rest.sum else {
            return Message::new("run-without-clue").regions("run", [self.name]);
        };
        Message::new(id)
            .regions("run", [self.name])
            .digits("placed", self.rest.placed.iter())
            .candidates("filled", self.filled.iter().copied())
            .number("count", self.rest.len())
            .number("sum", sum)
    }
}
