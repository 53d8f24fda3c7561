//! Removing clues as a job for the lanes, each of which digs a puzzle of its own.
//!
//! A clue of a puzzle with one solution can go unless some solution has another digit in its
//! cell. That is a yes-or-no question, so how the lanes search has no effect on the result.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::bitboard::{Bitboard, CellBit};
use super::lanes::{self, Job, MAX_LANES, SearchEnd};
use super::sweep::LaneBoards;
use super::symbols::{Symbols, digits_of};
use crate::sudoku::search::{VectorPath, reference};
use crate::{Budget, Digit, Error, Grid, Sudoku};

/// A 9×9 puzzle with one solution, and the groups of clues to try, by their numbers.
pub(in crate::sudoku) struct DigTask<'a> {
    pub(in crate::sudoku) puzzle: &'a mut Sudoku,
    pub(in crate::sudoku) order: &'a [u8],
}

/// For each task, removes in turn every group without which the solution is still the only one.
/// `groups` lists the cells of each.
pub(in crate::sudoku) fn dig(
    path: VectorPath,
    tasks: Vec<DigTask<'_>>,
    groups: &[Vec<u8>],
    budget: &Budget,
) -> Result<(), Error> {
    let mut digging = Digging {
        tasks: tasks.into_iter(),
        groups,
        budget,
        lanes: Default::default(),
        error: None,
    };
    dispatch!(path.level, simd => lanes::run(simd, &mut digging, budget))?;
    digging.error.map_or(Ok(()), Err)
}

struct Digging<'a> {
    tasks: std::vec::IntoIter<DigTask<'a>>,
    groups: &'a [Vec<u8>],
    budget: &'a Budget,
    lanes: [Option<LaneDig<'a>>; MAX_LANES],
    error: Option<Error>,
}

/// Each cell in reading order, with its row, its column and its box among the 27 houses.
const CELLS: [(CellBit, [u8; 3]); 81] = {
    let mut cells = [(CellBit::of(0), [0; 3]); 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell as u8 / 9, cell as u8 % 9);
        cells[cell] = (CellBit::of(cell), [row, 9 + column, 18 + row / 3 * 3 + column / 3]);
        cell += 1;
    }
    cells
};

/// The task in one lane. A group goes clue by clue, and comes back whole if one of them is needed.
struct LaneDig<'a> {
    puzzle: &'a mut [Option<Digit>],
    /// The groups still to try.
    order: &'a [u8],
    /// The current group, and how many of its clues are out.
    group: &'a [u8],
    removed: usize,
    /// The clues at the start, in two forms.
    clues: Symbols,
    board: Bitboard,
    /// The cells emptied since, by word.
    emptied: [u32; 3],
    /// For each house, bit `d` says that no clue gives the digit `d`.
    missing: [u16; 32],
}

impl<'a> LaneDig<'a> {
    #[inline(always)]
    fn new<S: Simd>(simd: S, DigTask { puzzle, order }: DigTask<'a>) -> Self {
        let clues = digits_of(&puzzle.grid);
        let mut missing = [0b11_1111_1110; 32];
        for (&digit, (_, houses)) in clues.iter().zip(&CELLS) {
            for &house in houses {
                missing[usize::from(house % 32)] &= !(1 << digit);
            }
        }
        let (puzzle, board) = (puzzle.grid.as_mut_slice(), Bitboard::from_symbols(simd, &clues, 0));
        Self { puzzle, order, group: &[], removed: 0, clues, board, emptied: [0; 3], missing }
    }

    /// Removes clues up to one that is no naked single, and returns its cell and its digit,
    /// counted from 0.
    #[inline(always)]
    fn next_question(&mut self, groups: &'a [Vec<u8>]) -> Option<(CellBit, usize)> {
        loop {
            if self.removed == self.group.len() {
                self.group = &groups[usize::from(*self.order.split_off_first()?)];
                self.removed = 0;
            }
            let cell = usize::from(self.group[self.removed]);
            self.removed += 1;
            self.puzzle[cell] = None;
            let (digit, candidates) = (self.clues[cell], self.toggle(cell));
            if candidates != 1 << digit {
                return Some((CELLS[cell].0, usize::from(digit - 1)));
            }
        }
    }

    /// Notes that a clue went or came back, and returns the digits that all its houses lack.
    #[inline(always)]
    fn toggle(&mut self, cell: usize) -> u16 {
        let (cell_bit, houses) = CELLS[cell];
        self.emptied[cell_bit.word()] ^= cell_bit.bit();
        houses.into_iter().fold(u16::MAX, |candidates, house| {
            let missing = &mut self.missing[usize::from(house % 32)];
            *missing ^= 1 << self.clues[cell];
            candidates & *missing
        })
    }

    #[inline(always)]
    fn restore_group(&mut self) {
        for cell in self.group[..self.removed].iter().map(|&cell| usize::from(cell)) {
            self.toggle(cell);
            self.puzzle[cell] = Digit::from_byte(self.clues[cell]);
        }
        self.removed = self.group.len();
    }

    /// Whether the puzzle has a second solution now, by the reference search.
    #[cold]
    fn is_ambiguous(&self, budget: &Budget) -> Result<bool, Error> {
        let mut puzzle = Sudoku::classic(Grid::new(9, 9));
        puzzle.grid.as_mut_slice().copy_from_slice(self.puzzle);
        Ok(reference::search(puzzle.shape(), &puzzle.grid, 2, budget)?.count > 1)
    }
}

impl<S: Simd> Job<S> for Digging<'_> {
    const GUESSES_EARLY: bool = true;

    #[inline(always)]
    fn start(&mut self, simd: S, lane: usize, boards: &mut LaneBoards<S>) -> bool {
        loop {
            if let Some(dig) = &mut self.lanes[lane]
                && let Some((cell_bit, digit)) = dig.next_question(self.groups)
            {
                boards.set_emptied(lane, &dig.board, dig.emptied);
                boards.rule_out(lane, cell_bit.word(), digit, cell_bit.bit());
                return true;
            }
            let Some(task) = self.tasks.next() else { return false };
            self.lanes[lane] = Some(LaneDig::new(simd, task));
        }
    }

    #[inline(always)]
    fn solved(&mut self, _: S, _: usize, _: &LaneBoards<S>, _: u32) -> ControlFlow<()> {
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn end(&mut self, lane: usize, end: SearchEnd, _: u32) {
        let Some(dig) = &mut self.lanes[lane] else { return };
        let needed = match end {
            SearchEnd::Exhausted => false,
            SearchEnd::Satisfied => true,
            SearchEnd::GaveUp => dig.is_ambiguous(self.budget).unwrap_or_else(|error| {
                self.error = Some(error);
                true
            }),
        };
        if needed {
            dig.restore_group();
        }
    }
}
