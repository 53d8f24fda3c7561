//! From the cells that a Sudoku format lists to a position, and back.

use crate::format::Record;
use crate::format::text::{check_count, miscounted};
use crate::grid::layout::CLASSIC_SIZES;
use crate::grid::layout::Regions;
use crate::sudoku::shape::Shape;
use crate::{
    AnyPuzzle, Cell, Constraint, ConstraintType, Digit, DigitSet, Error, ErrorKind, Grid, Position,
    Puzzle, Sudoku, Variant,
};

/// What a format says about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Clue(Digit),
    Entry(Digit),
    Marks(DigitSet),
}

impl Content {
    pub const EMPTY: Self = Self::Marks(DigitSet::EMPTY);

    pub fn clue(digit: Option<Digit>) -> Self {
        digit.map_or(Self::EMPTY, Self::Clue)
    }

    /// Its digit or its marks.
    pub fn digits(self) -> DigitSet {
        match self {
            Self::Clue(digit) | Self::Entry(digit) => digit.into(),
            Self::Marks(marks) => marks,
        }
    }
}

/// The digit `number`, or `None` for 0.
pub fn digit(number: u32) -> Result<Option<Digit>, Error> {
    match u8::try_from(number).ok().and_then(Digit::new) {
        None if number > 0 => Err(Error::invalid(format!("{number} is too high for a cell"))),
        digit => Ok(digit),
    }
}

/// Refuses a size before anything is allocated for it.
pub fn check_size(rows: usize, cols: usize) -> Result<usize, Error> {
    if rows == cols && Regions::usual(rows).is_some() {
        return Ok(rows);
    }
    let sizes = "4, 6, 8, 9, 10, 12 or 16";
    let message = format!("a {rows}x{cols} grid; a plain Sudoku is limited to the sizes {sizes}");
    let is_large = rows.max(cols) > CLASSIC_SIZES[CLASSIC_SIZES.len() - 1].0;
    Err(Error::new(if is_large { ErrorKind::Limit } else { ErrorKind::Invalid }, message))
}

/// The size whose count of cells is nearest to `count`. Far from all, 9 is most likely meant.
pub fn nearest_size(count: usize) -> usize {
    let mut sizes = CLASSIC_SIZES.into_iter().map(|(size, _)| size);
    sizes.find(|&size| count.abs_diff(size * size) <= size).unwrap_or(9)
}

/// The size of the Sudoku that has `count` cells.
pub fn size_of(count: usize) -> Result<usize, Error> {
    match (count.isqrt(), nearest_size(count)) {
        (side, _) if side * side == count && side > 3 => check_size(side, side),
        (_, size) => Err(miscounted(count, "cell", size * size)),
    }
}

pub fn stray_in_link(symbol: char) -> Error {
    Error::invalid(format!("found {symbol:?} among the link's cells"))
}

/// The Sudoku of `size` whose cells, in reading order, are `contents`.
pub fn record(size: usize, contents: &[Content]) -> Result<Record, Error> {
    with_progress(Sudoku::new(clues(size, contents)?)?, contents)
}

/// The same with the rules of `sudoku`, which has one grid.
pub fn record_on(sudoku: &Sudoku, contents: &[Content]) -> Result<Record, Error> {
    with_progress(sudoku.with_grid(clues(sudoku.size(), contents)?)?, contents)
}

fn clues(size: usize, contents: &[Content]) -> Result<Grid, Error> {
    check_count(contents.len(), "cell", size * size)?;
    let mut clues = Grid::new(size, size);
    for (clue, content) in clues.as_mut_slice().iter_mut().zip(contents) {
        if let Content::Clue(digit) = content {
            *clue = Some(*digit);
        }
    }
    Ok(clues)
}

fn with_progress(sudoku: Sudoku, contents: &[Content]) -> Result<Record, Error> {
    let mut record = Record::of(sudoku);
    add_progress(&mut record.position, contents)?;
    Ok(record)
}

fn as_clues(numbers: &[u32]) -> Result<Vec<Content>, Error> {
    numbers.iter().map(|&number| digit(number).map(Content::clue)).collect()
}

/// The Sudoku of `size` whose clues are `numbers`, with 0 for an empty cell.
pub fn of_numbers(size: usize, numbers: &[u32]) -> Result<Record, Error> {
    record(size, &as_clues(numbers)?)
}

/// The same for a variant with one grid.
pub fn with_numbers(variant: Variant, numbers: &[u32]) -> Result<Record, Error> {
    record_on(&variant.build()?, &as_clues(numbers)?)
}

/// A killer's cage, with a `sum` of 0 for none.
pub fn cage(cells: impl IntoIterator<Item = Cell>, sum: u32) -> Constraint {
    Constraint { value: (sum > 0).then_some(sum), ..Constraint::new(ConstraintType::Cage, cells) }
}

/// Adds the entries and marks among `contents`.
pub fn add_progress(position: &mut Position<AnyPuzzle>, contents: &[Content]) -> Result<(), Error> {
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
pub fn enter(position: &mut Position<AnyPuzzle>, entries: &Record) -> Result<(), Error> {
    let entries = entries.position.current();
    let (found, kind) = (entries.kind(), position.puzzle().kind());
    if found != kind {
        return Err(Error::invalid(format!("the entries are those of a {found}, not of a {kind}")));
    }
    position.enter_all(entries.grid())
}

/// Every digit of `position` as an entry, and its marks.
pub fn progress_of(position: &Position<AnyPuzzle>) -> Vec<Content> {
    let digit = |cell| position.entry(cell).or(position.puzzle().grid()[cell]);
    let content = |cell| digit(cell).map_or(Content::Marks(position.marks(cell)), Content::Entry);
    position.puzzle().grid().cells().map(content).collect()
}

/// Takes the `gone` digits from what `cell` can still hold.
pub fn remove_candidates(
    position: &mut Position<AnyPuzzle>,
    cell: Cell,
    gone: DigitSet,
) -> Result<(), Error> {
    match position.candidates(cell) {
        // No marks at all would stand for every candidate.
        all if all == gone => Err(Error::invalid(format!("every candidate of {cell} is removed"))),
        all => position.mark(cell, all - gone),
    }
}

/// Turns each lone candidate into a `placed` digit, unless a peer still lists it among others.
///
/// Formats that list only candidates write a placed digit like a last candidate. Placing a
/// digit strikes it from its peers, so one that a peer still lists has not been placed.
pub fn place_lone_digits(contents: &mut [Content], placed: fn(Digit) -> Content) {
    let Some(shape) = Shape::classic(contents.len().isqrt()) else { return };
    for index in 0..contents.len() {
        let Content::Marks(marks) = contents[index] else { continue };
        let Some(digit) = marks.single() else { continue };
        let mut peers = shape.peers[index].iter().map(|&peer| contents[usize::from(peer)].digits());
        if !peers.any(|marks| marks.len() > 1 && marks.contains(digit)) {
            contents[index] = placed(digit);
        }
    }
}

/// The run-length code for `length` equal cells. The letter `one` stands for 1, the next for 2, and
/// so on up to `z`.
pub fn run_letters(length: usize, one: u8) -> String {
    let longest = usize::from(b'z' - one) + 1;
    let letter = |start: usize| char::from(one + (length - start).min(longest) as u8 - 1);
    (0..length).step_by(longest).map(letter).collect()
}

/// The clues as decimal digits, with `0` for an empty cell.
pub fn with_zeros(position: &Position<AnyPuzzle>) -> String {
    position.puzzle().to_string().replace('.', "0")
}
