//! A 9×9 solution in four bits a cell.
//!
//! On easy puzzles, the fresh memory for a batch's results costs a good part of the time. Packed,
//! a `Puzzle` is 64 bytes with its header.

use std::array;

use ninefold::PlainLine;
use ninefold::{AnyPuzzle, Digit, Grid, Puzzle, Sudoku};

const CELLS: usize = 81;
const BYTES: usize = CELLS.div_ceil(2);
/// Byte `i` has cell `i` in its low half and cell `i + HIGH` in its high half, which vectorises.
const HIGH: usize = CELLS - BYTES;

#[derive(Clone, Copy)]
pub struct PackedSolution([u8; BYTES]);

impl PackedSolution {
    /// `None` unless `puzzle` is a classic 9×9 Sudoku.
    pub fn new(puzzle: &AnyPuzzle) -> Option<Self> {
        let classic = puzzle.as_sudoku().filter(|sudoku| !sudoku.is_variant())?;
        let cells: &[_; CELLS] = classic.grid().as_slice().try_into().ok()?;
        Some(Self::from_numbers(|at| cells[at].map_or(0, Digit::get)))
    }

    /// `line` must have a digit in every cell.
    pub fn from_line(line: &PlainLine) -> Self {
        Self::from_numbers(|at| line[at] - b'0')
    }

    fn from_numbers(number: impl Fn(usize) -> u8) -> Self {
        Self(array::from_fn(|at| number(at) | number(at + HIGH) << 4))
    }

    /// The digits in reading order.
    pub fn numbers(&self) -> [u8; CELLS] {
        array::from_fn(|at| if at < HIGH { self.0[at] & 15 } else { self.0[at - HIGH] >> 4 })
    }

    pub fn unpack(&self) -> AnyPuzzle {
        let mut grid = Grid::new(9, 9);
        grid.as_mut_slice().copy_from_slice(&self.numbers().map(Digit::new));
        Sudoku::new(grid).expect("it was packed from a Sudoku").into()
    }
}
