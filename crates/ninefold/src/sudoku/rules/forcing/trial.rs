//! Following a supposition, with a log of all that follows from it.

use std::cmp::Reverse;

use crate::sudoku::rules::{Board, Flow, Single};
use crate::support::budget::{Halt, Meter};
use crate::{Digit, DigitSet};

/// One statement of an argument.
#[derive(Clone, Copy, Debug)]
pub(super) enum Claim {
    Suppose {
        cell: usize,
        digit: Digit,
    },
    /// A hidden single in `house`, or else a naked one.
    Place {
        cell: usize,
        digit: Digit,
        house: Option<usize>,
    },
    /// The supposition that the claim before this one has contradicted is false.
    Deny {
        cell: usize,
        digit: Digit,
    },
    NoCandidate {
        cell: usize,
    },
    NoPlace {
        house: usize,
        digit: Digit,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TrialEntry {
    pub(super) claim: Claim,
    /// The latest earlier entry that is still in force, which skips refuted suppositions.
    pub(super) previous: Option<usize>,
}

/// The entries in force from `latest` backward, each with its index.
pub(super) fn in_force(
    log: &[TrialEntry],
    latest: Option<usize>,
) -> impl Iterator<Item = (usize, Claim)> {
    std::iter::successors(latest, |&index| log[index].previous)
        .map(|index| (index, log[index].claim))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TrialOutcome {
    /// The log ends in a contradiction.
    Refuted,
    /// The supposition fills the grid, so no argument can refute it.
    Possible,
    /// It would take more splits to tell.
    Undecided,
}

pub(super) struct Trial<'a, 'm, const W: usize> {
    base: &'a Board<'a, W>,
    meter: &'a mut Meter<'m>,
    log: Vec<TrialEntry>,
    latest: Option<usize>,
    splits_left: u64,
    singles: Vec<Single>,
}

impl<'a, 'm, const W: usize> Trial<'a, 'm, W> {
    pub(super) fn new(base: &'a Board<'a, W>, meter: &'a mut Meter<'m>) -> Self {
        Self { base, meter, log: Vec::new(), latest: None, splits_left: 0, singles: Vec::new() }
    }

    /// Supposes `digit` in `cell`, and follows that through at most `splits` splits.
    pub(super) fn run(
        &mut self,
        cell: usize,
        digit: Digit,
        splits: u64,
    ) -> Result<TrialOutcome, Halt> {
        self.log.clear();
        (self.latest, self.splits_left) = (None, splits);
        self.suppose(self.base.clone(), cell, digit)
    }

    pub(super) fn log(&self) -> &[TrialEntry] {
        &self.log
    }

    fn note(&mut self, claim: Claim) {
        self.log.push(TrialEntry { claim, previous: self.latest });
        self.latest = Some(self.log.len() - 1);
    }

    fn suppose(
        &mut self,
        mut board: Board<W>,
        cell: usize,
        digit: Digit,
    ) -> Result<TrialOutcome, Halt> {
        self.note(Claim::Suppose { cell, digit });
        board.place(cell, digit);
        loop {
            if let Some(contradiction) = self.place_singles(&mut board)? {
                self.note(contradiction);
                return Ok(TrialOutcome::Refuted);
            }
            if board.is_full() {
                return Ok(TrialOutcome::Possible);
            }
            let Some((cell, digit)) = (self.splits_left > 0).then(|| split(&board)).flatten()
            else {
                return Ok(TrialOutcome::Undecided);
            };
            self.splits_left -= 1;
            let before = self.latest;
            match self.suppose(board.clone(), cell, digit)? {
                TrialOutcome::Refuted => self.latest = before,
                outcome => return Ok(outcome),
            }
            self.note(Claim::Deny { cell, digit });
            board.remove(cell, digit);
        }
    }

    /// Places singles until they run out, or returns the contradiction that they meet.
    fn place_singles(&mut self, board: &mut Board<W>) -> Result<Option<Claim>, Halt> {
        let geometry = board.geometry();
        // A round on a larger grid has more cells, wider sets and more singles to place.
        let round = geometry.shape.cell_count().pow(2).div_ceil(81) as u64;
        loop {
            self.meter.spend(round)?;
            let [alive] = board.cells_with_more_than();
            if let Some(cell) = (board.empty() - alive).first() {
                return Ok(Some(Claim::NoCandidate { cell }));
            }
            self.list_singles(board);
            if self.singles.is_empty() {
                return Ok(self.homeless_digit(board));
            }
            for index in 0..self.singles.len() {
                let Single { cell, digit, house, .. } = self.singles[index];
                if board.candidates(cell).contains(digit) {
                    self.note(Claim::Place { cell, digit, house });
                    board.place(cell, digit);
                } else if let Some(house) = house
                    && !self.placed_in(house).contains(digit)
                {
                    return Ok(Some(Claim::NoPlace { house, digit }));
                }
            }
        }
    }

    /// The naked singles, which are cheaper to find and to check, or else the hidden ones.
    fn list_singles(&mut self, board: &Board<W>) {
        let singles = &mut self.singles;
        singles.clear();
        let _ = Single::naked(board, &mut |&single| {
            singles.push(single);
            Flow::Continue(())
        });
        if singles.is_empty() {
            let _ = Single::hidden(
                board,
                board.empty(),
                &board.geometry().boxes_rows_columns,
                &mut |&single| {
                    singles.push(single);
                    Flow::Continue(())
                },
            );
        }
    }

    fn homeless_digit(&self, board: &Board<W>) -> Option<Claim> {
        let geometry = board.geometry();
        geometry.houses().iter().enumerate().find_map(|(house, &members)| {
            let [left] = board.digits_with_more_than(geometry.members(house));
            if left.len() >= (members & board.empty()).len() {
                return None;
            }
            let digit = (self.base.digits_in(members) - left - self.placed_in(house)).lowest()?;
            Some(Claim::NoPlace { house, digit })
        })
    }

    /// The digits that the entries in force have put into `house`.
    fn placed_in(&self, house: usize) -> DigitSet {
        let members = self.base.geometry().house(house);
        let placed = in_force(&self.log, self.latest).filter_map(|(_, claim)| match claim {
            Claim::Suppose { cell, digit } | Claim::Place { cell, digit, .. } => {
                members.contains(cell).then_some(digit)
            }
            _ => None,
        });
        placed.collect()
    }
}

/// A candidate of a cell with the fewest, in the cell whose choice touches most other candidates.
fn split<const W: usize>(board: &Board<W>) -> Option<(usize, Digit)> {
    let bivalue = board.bivalue_cells();
    let reach = |cell| {
        let touched = board
            .candidates(cell)
            .iter()
            .map(|digit| board.places(digit) & board.geometry().peers(cell));
        touched.map(|cells| cells.len() + 2 * (cells & bivalue).len()).sum::<usize>()
    };
    let cells = if bivalue.is_empty() { board.empty() } else { bivalue };
    let cell =
        cells.iter().min_by_key(|&cell| (board.candidates(cell).len(), Reverse(reach(cell))))?;
    Some((cell, board.candidates(cell).lowest()?))
}
