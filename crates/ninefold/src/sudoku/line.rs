//! The line form. On easy puzzles this costs as much as solving, so the loops over cells are
//! free of branches and the compiler turns them into vector code.

use std::fmt;
use std::str::FromStr;

use super::Sudoku;
use super::shape::SIZES;
use crate::{Digit, Error, Grid};

impl Sudoku {
    /// Reads exactly the cells of a line form, or `None` if `line` is anything else.
    #[inline]
    pub(crate) fn from_line(line: &[u8]) -> Option<Self> {
        if let Ok(line) = <&[u8; 81]>::try_from(line) {
            return Self::from_cells(line, 9, decimal_value);
        }
        let (size, _) = SIZES.into_iter().find(|(size, _)| size * size == line.len())?;
        Self::from_cells(line, size, value)
    }

    #[inline(always)]
    fn from_cells(line: &[u8], size: usize, value: impl Fn(u8) -> u8) -> Option<Self> {
        let highest = line.iter().fold(0, |highest, &symbol| highest.max(value(symbol)));
        if usize::from(highest) > size {
            return None;
        }
        let mut grid = Grid::new(size, size);
        for (cell, &symbol) in grid.as_mut_slice().iter_mut().zip(line) {
            *cell = Digit::from_byte(value(symbol));
        }
        Some(Self { grid })
    }

    /// Appends the line form, without a line break.
    #[inline]
    pub(crate) fn write_line(&self, out: &mut Vec<u8>) {
        out.extend(self.grid.as_slice().iter().map(|&value| match Digit::to_byte(value) {
            0 => b'.',
            value @ 1..=9 => b'0' + value,
            value => b'A' - 10 + value,
        }));
    }
}

/// 0 for an empty cell, and above 9 for anything but a decimal digit.
#[inline(always)]
fn decimal_value(symbol: u8) -> u8 {
    if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') }
}

/// 0 for an empty cell, and above 16 for anything but a digit.
#[inline(always)]
fn value(symbol: u8) -> u8 {
    match symbol.to_ascii_uppercase() {
        b'.' | b'0'..=b'9' => decimal_value(symbol),
        letter @ b'A'..=b'G' => letter - b'A' + 10,
        _ => u8::MAX,
    }
}

impl FromStr for Sudoku {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let line = text.trim();
        Self::from_line(line.as_bytes()).ok_or_else(|| fault(line))
    }
}

/// Why `line` is no Sudoku, taking it for the size that is nearest in length.
fn fault(line: &str) -> Error {
    let length = line.chars().count();
    let sizes = SIZES.map(|(size, _)| size);
    let size = sizes.into_iter().min_by_key(|size| length.abs_diff(size * size)).unwrap_or(9);
    let fits =
        |symbol: char| u8::try_from(symbol).is_ok_and(|byte| usize::from(value(byte)) <= size);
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
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.pad(&String::from_utf8_lossy(&line))
    }
}
