//! A Sudoku as an array, in JSON or as Python prints one.

use super::alphabet::Symbols;
use super::contents::{self, Content};
use super::{Alphabet, Record};
use crate::Error;

/// Reads an array of cells, of rows of cells, or of rows as strings.
pub(super) fn read(json: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    let json =
        json.replace("\"\"", ".").replace("\" \"", ".").replace("null", ".").replace("None", ".");
    let split = |text| str::split(text, |c: char| c.is_whitespace() || "[],\"'".contains(c));
    let mut cells: Vec<&str> = split(&json).filter(|cell| !cell.is_empty()).collect();
    if cells.len() <= 16 && cells.iter().all(|row| row.len() == cells.len() && row.is_ascii()) {
        cells = cells.iter().flat_map(|row| (0..row.len()).map(|col| &row[col..=col])).collect();
    }
    let widths = json.split(']').map(|row| split(row).filter(|cell| !cell.is_empty()).count());
    let widths: Vec<usize> = widths.filter(|&width| width > 0).collect();
    if let Some(row) = widths.iter().position(|&width| widths.len() > 1 && width != widths.len()) {
        let error = contents::wrong_count(widths[row], widths.len());
        return Err(error.noting(format_args!("that is row {} of {}", row + 1, widths.len())));
    }
    let size = contents::size_of(cells.len())?;
    let symbols = Symbols::detect(&cells, size, alphabet);
    let clues = cells.iter().map(|cell| symbols.digit(cell).map(Content::clue));
    let record = contents::record(size, &clues.collect::<Result<Vec<_>, _>>()?)?;
    Ok(Record { alphabet: symbols.alphabet, ..record })
}
