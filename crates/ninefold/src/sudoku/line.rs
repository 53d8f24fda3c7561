//! The line form. On easy puzzles this costs as much as solving, so the loops over 9×9 cells
//! are free of branches and the compiler turns them into vector code.

use std::fmt;
use std::str::FromStr;

use super::Sudoku;
use crate::grid::layout::CLASSIC_SIZES;
use crate::{Digit, Error, Grid};

/// The cells of a 9×9 line form.
pub(crate) type PlainCells = [u8; 81];
/// The 81 digits and dots of a 9×9 Sudoku, and a line break.
pub type PlainLine = [u8; 82];

impl Sudoku {
    /// Whether `line` holds only decimal digits and dots.
    #[inline]
    pub(crate) fn is_plain(line: &PlainCells) -> bool {
        line.iter().fold(true, |all, &symbol| all & (symbol.is_ascii_digit() | (symbol == b'.')))
    }

    /// Reads a line that [is plain](Sudoku::is_plain).
    #[inline]
    pub(crate) fn from_plain(line: &PlainCells) -> Self {
        let mut grid = Grid::new(9, 9);
        for (cell, symbol) in grid.as_mut_slice()[..81].iter_mut().zip(line) {
            // The dot comes before the zero in ASCII.
            *cell = Digit::from_byte(symbol.saturating_sub(b'0'));
        }
        Self::classic(grid)
    }

    /// Reads exactly the cells of a line form, or `None` if `line` is anything else.
    #[inline]
    pub(crate) fn from_line(line: &[u8]) -> Option<Self> {
        if let Ok(line) = line.try_into() {
            return Self::is_plain(line).then(|| Self::from_plain(line));
        }
        let (size, _) = CLASSIC_SIZES.into_iter().find(|(size, _)| size * size == line.len())?;
        let mut grid = Grid::new(size, size);
        for (cell, &symbol) in grid.as_mut_slice().iter_mut().zip(line) {
            *cell = Digit::from_byte(value(symbol, size)?);
        }
        Some(Self::classic(grid))
    }

    /// Appends the line form, without a line break.
    #[inline]
    pub(crate) fn write_line(&self, out: &mut Vec<u8>) {
        match self.is_variant() {
            true => out.extend_from_slice(self.to_string().as_bytes()),
            false => self.with_line(|line| out.extend_from_slice(line)),
        }
    }

    #[inline]
    fn with_line<T>(&self, take: impl FnOnce(&[u8]) -> T) -> T {
        match <&[Option<Digit>; 81]>::try_from(self.grid.as_slice()) {
            Ok(values) => take(&symbols::<81>(values)),
            Err(_) => take(&symbols::<256>(self.grid.as_slice())[..self.grid.as_slice().len()]),
        }
    }
}

#[inline(always)]
fn symbols<const CELLS: usize>(values: &[Option<Digit>]) -> [u8; CELLS] {
    let mut line = [0; CELLS];
    for (symbol, &value) in line.iter_mut().zip(values) {
        let value = Digit::to_byte(value);
        let down_to_dot = u8::from(value == 0) * (b'0' - b'.');
        let up_to_letter = u8::from(value > 9) * (b'A' - b'9' - 1);
        *symbol = b'0' + value - down_to_dot + up_to_letter;
    }
    line
}

/// The digit that `symbol` stands for in a Sudoku of `size`, or 0 for an empty cell.
fn value(symbol: u8, size: usize) -> Option<u8> {
    let value = if symbol == b'.' { 0 } else { char::from(symbol).to_digit(size as u32 + 1)? };
    Some(value as u8)
}

impl FromStr for Sudoku {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let line = text.trim();
        match Self::from_line(line.as_bytes()) {
            Some(classic) => Ok(classic),
            None if line.contains('+') || matches!(line.len(), 64 | 100) => {
                Self::from_variant_line(line)
            }
            None => Err(fault(line)),
        }
    }
}

/// Why `line` is no Sudoku, taking it for the size that is nearest in length.
fn fault(line: &str) -> Error {
    if line.contains('\n') {
        return Error::invalid("found several lines, expected one; `format::Reader` reads grids");
    }
    let length = line.chars().count();
    let sizes = CLASSIC_SIZES.map(|(size, _)| size);
    let size = sizes.into_iter().min_by_key(|size| length.abs_diff(size * size)).unwrap_or(9);
    let fits = |symbol: char| u8::try_from(symbol).is_ok_and(|byte| value(byte, size).is_some());
    match (1..).zip(line.chars()).find(|&(_, symbol)| !fits(symbol)) {
        Some((column, symbol)) => {
            let highest = Digit::from_index(size - 1);
            Error::invalid(format!("found {symbol:?}, expected '.' or a digit from 1 to {highest}"))
                .at(1, Some(column))
        }
        None => Error::invalid(format!("{length} cells, expected {}", size * size)),
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.rules {
            Some(rules) => f.pad(&format!("{}{rules}", self.cells())),
            None => self.with_line(|line| f.pad(str::from_utf8(line).map_err(|_| fmt::Error)?)),
        }
    }
}
