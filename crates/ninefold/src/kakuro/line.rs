//! The line form.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Kakuro, Square};
use crate::{Digit, Error, Grid, Puzzle};

impl FromStr for Kakuro {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut rows, mut givens) = (Vec::new(), Vec::new());
        for row in text.trim().split(['/', '\n']) {
            let cells: Result<Vec<_>, Error> = row.split_whitespace().map(cell).collect();
            let (squares, digits): (Vec<_>, Vec<_>) = cells?.into_iter().unzip();
            rows.push(squares);
            givens.extend(digits);
        }
        let puzzle = Self::new(&rows)?;
        let mut grid: Grid = puzzle.grid.blank();
        grid.as_mut_slice().copy_from_slice(&givens);
        puzzle.with_grid(grid)
    }
}

fn cell(token: &str) -> Result<(Square, Option<Digit>), Error> {
    let fault =
        || Error::invalid(format!(r"found {token:?}, expected #, ., a digit or DOWN\ACROSS"));
    let sum =
        |text: &str| (!text.is_empty()).then(|| text.parse()).transpose().map_err(|_| fault());
    match (token.as_bytes(), token.split_once('\\')) {
        (b"#", _) => Ok((Square::Block { down: None, across: None }, None)),
        (b".", _) => Ok((Square::White, None)),
        ([digit @ b'1'..=b'9'], _) => Ok((Square::White, Digit::new(digit - b'0'))),
        (_, Some((down, across))) => {
            Ok((Square::Block { down: sum(down)?, across: sum(across)? }, None))
        }
        _ => Err(fault()),
    }
}

impl fmt::Display for Kakuro {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.grid.cells() {
            match (cell.row(), cell.col()) {
                (0, 0) => {}
                (_, 0) => f.write_str(" / ")?,
                _ => f.write_char(' ')?,
            }
            match self.square(cell) {
                Square::White => f.write_char(self.grid[cell].map_or('.', Digit::symbol))?,
                Square::Block { down: None, across: None } => f.write_char('#')?,
                Square::Block { down, across } => {
                    down.map_or(Ok(()), |sum| write!(f, "{sum}"))?;
                    f.write_char('\\')?;
                    across.map_or(Ok(()), |sum| write!(f, "{sum}"))?;
                }
            }
        }
        Ok(())
    }
}
