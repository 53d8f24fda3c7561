//! From the cells that a Sudoku format lists to a position, and back.

use super::Record;
use crate::sudoku::shape::{SIZES, Shape, box_size};
use crate::{AnyPuzzle, Digit, DigitSet, Error, ErrorKind, Grid, Position, Puzzle, Sudoku, words};

/// What a format says about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Clue(Digit),
    Entry(Digit),
    Marks(DigitSet),
}

impl Content {
    pub(super) const EMPTY: Self = Self::Marks(DigitSet::EMPTY);

    pub(super) fn clue(digit: Option<Digit>) -> Self {
        digit.map_or(Self::EMPTY, Self::Clue)
    }

    /// Whether the cell could hold `digit`.
    pub(super) fn allows(self, digit: Digit) -> bool {
        match self {
            Self::Clue(placed) | Self::Entry(placed) => placed == digit,
            Self::Marks(marks) => marks.is_empty() || marks.contains(digit),
        }
    }

    /// The clue `number`, or an empty cell for 0.
    pub(super) fn numbered_clue(number: u32) -> Result<Self, Error> {
        digit(number).map(Self::clue)
    }
}

/// The digit `number`, or `None` for 0.
pub(super) fn digit(number: u32) -> Result<Option<Digit>, Error> {
    match u8::try_from(number).ok().and_then(Digit::new) {
        None if number > 0 => Err(Error::invalid(format!("{number} is too high for a cell"))),
        digit => Ok(digit),
    }
}

pub(super) fn is_size(size: usize) -> bool {
    box_size(size).is_some()
}

/// Refuses a size before anything is allocated for it.
pub(super) fn check_size(rows: usize, cols: usize) -> Result<usize, Error> {
    if rows == cols && is_size(rows) {
        return Ok(rows);
    }
    let sizes = words::or(SIZES.map(|(size, _)| size));
    let message = format!("a {rows}x{cols} grid; a Sudoku is limited to the sizes {sizes}");
    let is_large = rows.max(cols) > SIZES[SIZES.len() - 1].0;
    Err(Error::new(if is_large { ErrorKind::Limit } else { ErrorKind::Invalid }, message))
}

/// The size of the Sudoku that has `count` cells.
pub(super) fn size_of(count: usize) -> Result<usize, Error> {
    let sizes = SIZES.into_iter().map(|(size, _)| size);
    let nearest = sizes.min_by_key(|size| count.abs_diff(size * size)).unwrap_or(9);
    // Far from every size, the usual one is most likely meant.
    let size = if count.abs_diff(nearest * nearest) <= nearest { nearest } else { 9 };
    if count == size * size { Ok(size) } else { Err(wrong_count(count, size * size)) }
}

pub(super) fn wrong_count(count: usize, expected: usize) -> Error {
    Error::invalid(format!("{}, expected {expected}", super::text::counted(count, "cell")))
}

pub(super) fn stray_in_link(symbol: char) -> Error {
    Error::invalid(format!("found {symbol:?} among the link's cells"))
}

/// The Sudoku of `size` whose cells, in reading order, are `contents`.
pub(super) fn record(size: usize, contents: &[Content]) -> Result<Record, Error> {
    if contents.len() != size * size {
        return Err(wrong_count(contents.len(), size * size));
    }
    let mut clues = Grid::new(size, size);
    for (clue, content) in clues.as_mut_slice().iter_mut().zip(contents) {
        if let Content::Clue(digit) = content {
            *clue = Some(*digit);
        }
    }
    let mut record = Record::of(Sudoku::new(clues)?);
    add_progress(&mut record.position, contents)?;
    Ok(record)
}

/// Adds the entries and marks among `contents`.
pub(super) fn add_progress(
    position: &mut Position<AnyPuzzle>,
    contents: &[Content],
) -> Result<(), Error> {
    for (cell, content) in position.puzzle().grid().cells().zip(contents) {
        match *content {
            Content::Entry(digit) => position.enter(cell, Some(digit))?,
            Content::Marks(marks) if !marks.is_empty() => position.mark(cell, marks)?,
            _ => {}
        }
    }
    Ok(())
}

/// Enters every digit of `entries`.
pub(super) fn enter(position: &mut Position<AnyPuzzle>, entries: &Record) -> Result<(), Error> {
    let entries = entries.position.current();
    if entries.kind() != position.puzzle().kind() {
        let (found, expected) = (entries.kind(), position.puzzle().kind());
        return Err(Error::invalid(format!(
            "the entries are those of a {found}, not of a {expected}"
        )));
    }
    position.enter_all(entries.grid())
}

/// Turns each lone candidate into a `placed` digit, unless a peer still lists it among others.
///
/// Formats that list only candidates write a placed digit like a last candidate. Placing a
/// digit strikes it from its peers, so one that a peer still lists has not been placed.
pub(super) fn place_lone_digits(
    size: usize,
    contents: &mut [Content],
    placed: fn(Digit) -> Content,
) {
    let Some(shape) = Shape::classic(size).filter(|_| contents.len() == size * size) else {
        return;
    };
    for index in 0..contents.len() {
        let Content::Marks(marks) = contents[index] else { continue };
        let Some(digit) = marks.single() else { continue };
        let lists_it = |&peer: &u8| match contents[usize::from(peer)] {
            Content::Marks(marks) => marks.len() > 1 && marks.contains(digit),
            _ => false,
        };
        if !shape.peers[index].iter().any(lists_it) {
            contents[index] = placed(digit);
        }
    }
}

/// The clues as decimal digits, with `0` for an empty cell.
pub(super) fn with_zeros(sudoku: &Sudoku) -> String {
    sudoku.to_string().replace('.', "0")
}
