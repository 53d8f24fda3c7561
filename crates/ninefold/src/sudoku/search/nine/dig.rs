//! Removing clues as a job for the lanes, each of which digs a puzzle of its own.
//!
//! A clue of a puzzle with one solution can go unless some solution has another digit in its
//! cell. That is a yes-or-no question, so how the lanes search has no effect on the result.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::board::{Board, Spot, digits_of, join};
use super::lanes::{self, End, Job, MAX_LANES};
use crate::sudoku::search::{Path, reference};
use crate::{Budget, Digit, Error, Sudoku};

/// A 9×9 puzzle with one solution, and the groups of clues to try, by their numbers.
pub(in crate::sudoku) struct Site<'a> {
    pub(in crate::sudoku) puzzle: &'a mut Sudoku,
    pub(in crate::sudoku) order: &'a [u8],
}

/// At each site, removes in turn every group without which the solution is still the only one.
/// `groups` lists the cells of each.
pub(in crate::sudoku) fn dig(
    path: Path,
    sites: Vec<Site<'_>>,
    groups: &[Vec<u8>],
    budget: &Budget,
) -> Result<(), Error> {
    let mut digging =
        Digging { sites: sites.into_iter(), groups, budget, pits: Default::default(), error: None };
    dispatch!(path.level, simd => lanes::run(simd, &mut digging, budget))?;
    digging.error.map_or(Ok(()), Err)
}

struct Digging<'a> {
    sites: std::vec::IntoIter<Site<'a>>,
    groups: &'a [Vec<u8>],
    budget: &'a Budget,
    pits: [Option<Pit<'a>>; MAX_LANES],
    error: Option<Error>,
}

/// The site in one lane. A group goes clue by clue, and comes back whole if one of them is needed.
struct Pit<'a> {
    puzzle: &'a mut Sudoku,
    /// The groups still to try.
    order: &'a [u8],
    /// The current group, and how many of its clues are out.
    group: &'a [u8],
    removed: usize,
    /// The clues at the start, as they were and as the cells of each digit.
    clues: [u8; 81],
    cells_of: [u128; 9],
    empty: u128,
}

impl<'a> Pit<'a> {
    #[inline(always)]
    fn new<S: Simd>(simd: S, Site { puzzle, order }: Site<'a>) -> Self {
        let clues = digits_of(&puzzle.grid);
        let Board([top, middle, bottom]) = Board::from_digits(simd, &clues);
        let mut cells_of = [0; 9];
        for (digit, cells) in cells_of.iter_mut().enumerate() {
            *cells = join([top[digit], middle[digit], bottom[digit]]);
        }
        let empty = cells_of[0] & cells_of[1];
        let cells_of = cells_of.map(|cells| cells & !empty);
        Self { puzzle, order, group: &[], removed: 0, clues, cells_of, empty }
    }

    /// Removes clues up to one that takes a search, and returns the board that has a solution
    /// if that clue is needed.
    #[inline(always)]
    fn next_question(&mut self, groups: &'a [Vec<u8>]) -> Option<Board> {
        loop {
            if self.removed == self.group.len() {
                self.group = &groups[usize::from(*self.order.split_off_first()?)];
                self.removed = 0;
            }
            let cell = usize::from(self.group[self.removed]);
            let (spot, digit) = (Spot::of(cell), usize::from(self.clues[cell] - 1));
            self.removed += 1;
            self.empty |= spot.alone();
            self.puzzle.grid.as_mut_slice()[cell] = None;
            if !self.is_naked_single(spot) {
                return Some(self.board_without(spot, digit));
            }
        }
    }

    #[inline(always)]
    fn is_naked_single(&self, spot: Spot) -> bool {
        let seen = spot.peers() & !self.empty;
        self.cells_of.iter().map(|cells| u32::from(cells & seen != 0)).sum::<u32>() == 8
    }

    #[inline(always)]
    fn board_without(&self, spot: Spot, digit: usize) -> Board {
        let mut board = Board::default();
        for (word, places) in board.0.iter_mut().enumerate() {
            for (places, cells) in places.iter_mut().zip(&self.cells_of) {
                *places = ((cells | self.empty) >> (32 * word)) as u32;
            }
        }
        board.0[spot.word()][digit] &= !spot.bit();
        board
    }

    #[inline(always)]
    fn restore_group(&mut self) {
        for cell in self.group.iter().map(|&cell| usize::from(cell)) {
            self.empty &= !Spot::of(cell).alone();
            self.puzzle.grid.as_mut_slice()[cell] = Digit::from_byte(self.clues[cell]);
        }
        self.removed = self.group.len();
    }
}

impl<S: Simd> Job<S> for Digging<'_> {
    #[inline(always)]
    fn start(&mut self, simd: S, lane: usize) -> Option<Board> {
        loop {
            if let Some(pit) = &mut self.pits[lane]
                && let Some(question) = pit.next_question(self.groups)
            {
                return Some(question);
            }
            self.pits[lane] = Some(Pit::new(simd, self.sites.next()?));
        }
    }

    #[inline(always)]
    fn solved(&mut self, _: S, _: usize, _: &Board, _: u32) -> ControlFlow<()> {
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn end(&mut self, lane: usize, end: End, _: u32) {
        let Some(pit) = &mut self.pits[lane] else { return };
        let needed = match end {
            End::Exhausted => false,
            End::Satisfied => true,
            End::GaveUp => reference::search(pit.puzzle.shape(), &pit.puzzle.grid, 2, self.budget)
                .map_err(|error| self.error = Some(error))
                .is_ok_and(|found| found.count > 1),
        };
        if needed {
            pit.restore_group();
        }
    }
}
