//! Drawn Sudoku grids: of digits, of pencil marks, or several stacked to show one game.

use super::alphabet::Symbols;
use super::contents::{self, Content};
use super::row::Row;
use super::text::{OWN_BAR, is_bar};
use super::{Alphabet, Record, variant};
use crate::sudoku::shape::box_size;
use crate::{Digit, Error};

/// Reads the clues from the first of `grids`, and the player's progress from any others. Each
/// has as many rows as a Sudoku.
pub(super) fn read(grids: &[Vec<Row>], alphabet: Option<Alphabet>) -> Result<Record, Error> {
    let clues = Drawing::new(&grids[0], alphabet)?;
    clues.check_boxes()?;
    clues.check_alphabet()?;
    let alphabet = clues.symbols.alphabet;
    let mut record = contents::record(clues.size(), &clues.contents(Content::Clue)?)?;
    for (index, rows) in grids.iter().enumerate().skip(1) {
        let drawing = Drawing::new(rows, Some(alphabet))?;
        let mut progress = drawing.contents(Content::Entry)?;
        // Below a grid of the current digits, any further lone digit is a last candidate.
        let digits = grids[index - 1].iter().flat_map(Row::texts).filter(|_| index > 1);
        for (content, above) in progress.iter_mut().zip(digits) {
            if let (Content::Entry(digit), true) = (*content, clues.symbols.is_empty(above)) {
                *content = Content::Marks(digit.into());
            }
        }
        contents::add_progress(&mut record.position, &progress)?;
    }
    Ok(Record { alphabet, ..record })
}

/// Whether `rows` list candidates. One group among empty cells is more likely a slip.
pub(super) fn has_marks(rows: &[Row]) -> bool {
    let cells = || rows.iter().flat_map(Row::texts);
    let is_number = |cell: &str| cell.len() <= 2 && !cell.contains(char::is_alphabetic);
    let groups = cells().filter(|cell| cell.len() > 1).count();
    let empty = cells().filter(|cell| matches!(*cell, "" | "." | "_" | "-" | "*" | "x")).count();
    let zeros = cells().filter(|&cell| cell == "0" && rows.len() <= 9).count();
    groups > empty + zeros && !(rows.len() > 9 && cells().all(is_number))
}

/// A square of cells.
struct Drawing<'a> {
    rows: &'a [Row],
    symbols: Symbols,
}

impl<'a> Drawing<'a> {
    fn new(rows: &'a [Row], alphabet: Option<Alphabet>) -> Result<Self, Error> {
        let size = rows.len();
        // A separator too many looks like a row's closing one, unless the others have none.
        let fields = rows.iter().filter_map(|row| row.fields).min();
        for row in rows {
            let width = row.fields.filter(|_| row.fields != fields).unwrap_or(row.width());
            if row.width() != size || width != size {
                let count = if width == size { row.width() } else { width };
                return Err(contents::wrong_count(count, size).at(row.line.number, None));
            }
        }
        let cells: Vec<&str> = rows.iter().flat_map(Row::texts).collect();
        Ok(Self { rows, symbols: Symbols::detect(&cells, size, alphabet) })
    }

    fn size(&self) -> usize {
        self.rows.len()
    }

    /// Refuses a 6×6 or 12×12 grid whose bars show upright boxes.
    fn check_boxes(&self) -> Result<(), Error> {
        match box_size(self.size()) {
            Some((rows, cols))
                if rows != cols && self.rows.iter().all(|row| row.boxes() == cols) =>
            {
                Err(variant::other_boxes((cols, rows)))
            }
            _ => Ok(()),
        }
    }

    fn check_alphabet(&self) -> Result<(), Error> {
        if self.symbols.is_guess && !self.rows[0].line.text.contains(OWN_BAR) {
            return Err(Error::invalid(
                "the grid has neither 0 nor its highest letter, so it fits two alphabets; name \
                 one with --alphabet 1-g or --alphabet 0-f",
            ));
        }
        Ok(())
    }

    /// The cells, with `placed` for each digit that stands in one.
    fn contents(&self, placed: fn(Digit) -> Content) -> Result<Vec<Content>, Error> {
        let cells = || self.rows.iter().flat_map(Row::texts);
        let has_entries = self.size() <= 9 && cells().any(|cell| entry(cell).is_some());
        if !has_entries && !has_marks(self.rows) {
            return self.each(|cell| Ok(self.symbols.digit(cell)?.map_or(Content::EMPTY, placed)));
        }
        // SudoCue writes no frame and no padding, and there a lone digit is always a clue.
        let is_bare =
            |row: &Row| !row.line.text.contains(is_bar) && !row.line.text.trim().contains("  ");
        let is_sdx = has_entries || self.rows.iter().all(is_bare);
        let mut contents = self.each(|cell| {
            let marks = self.symbols.candidates(cell)?;
            Ok(match marks.single() {
                Some(digit) if entry(cell).is_some() => Content::Entry(digit),
                Some(digit) if is_sdx => placed(digit),
                _ => Content::Marks(marks),
            })
        })?;
        contents::place_lone_digits(self.size(), &mut contents, placed);
        Ok(contents)
    }

    fn each(&self, read: impl Fn(&str) -> Result<Content, Error>) -> Result<Vec<Content>, Error> {
        let cells = self.rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell)));
        let read = |(row, cell): (&Row, &std::ops::Range<usize>)| {
            read(&row.line.text[cell.clone()]).map_err(|error| row.line.blame(cell.start, error))
        };
        cells.map(read).collect()
    }
}

/// The digit of SudoCue's `u5`.
fn entry(cell: &str) -> Option<&str> {
    cell.strip_prefix(['u', 'U']).filter(|digit| digit.len() == 1)
}
