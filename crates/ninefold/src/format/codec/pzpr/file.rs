//! pzprv3 files: a header, the clues, then the player's answer. Sums are `ACROSS,DOWN`.

use super::{Dimensions, block, sums};
use crate::format::Record;
use crate::format::codec::{contents, unread};
use crate::format::text::{Line, check_count, unexpected};
use crate::{AnyPuzzle, Cell, Digit, DigitSet, Error, Kakuro, Kind, Position, Puzzle, Square};

/// How many pencil marks a cell has room for.
const SLOTS: usize = 4;

pub fn is_start(text: &str) -> bool {
    let version = text.trim().strip_prefix("pzprv3");
    version.is_some_and(|version| version.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()))
}

/// Whether more lines would change nothing: they hold both grids, or a faulty header.
pub fn is_whole(lines: &[Line]) -> bool {
    match header(lines) {
        Ok((dimensions, grids)) => grids.len() >= 2 * dimensions.rows + border(dimensions),
        Err(_) => lines.len() >= 4,
    }
}

/// How many rows and columns of clues stand before the board.
fn border(dimensions: Dimensions) -> usize {
    usize::from(dimensions.kind == Kind::Kakuro)
}

/// The board, and the lines behind the header.
fn header(lines: &[Line]) -> Result<(Dimensions, &[Line]), Error> {
    let text = |index: usize| lines.get(index).map(|line| line.text.trim()).ok_or_else(cut_short);
    let kind = super::kind(text(1)?)?;
    let last = if kind == Kind::Kakuro { 3 } else { 2 };
    Ok((Dimensions::new(kind, text(2)?, text(last)?)?, &lines[last + 1..]))
}

fn cut_short() -> Error {
    Error::invalid("the pzprv3 file is cut short")
}

pub fn read(lines: &[Line]) -> Result<Record, Error> {
    let (dimensions, grids) = header(lines)?;
    let border = border(dimensions);
    let (clues, answer) = grids.split_at_checked(dimensions.rows + border).ok_or_else(cut_short)?;
    let mut record = match dimensions.kind {
        Kind::Sudoku => {
            contents::of_numbers(dimensions.rows, &cells(clues, dimensions.cols, &clue)?.concat())?
        }
        Kind::Kakuro => Record::of(Kakuro::new(&cells(clues, dimensions.cols + 1, &square)?)?),
    };
    // Some programs leave the answer out.
    let rows = if answer.is_empty() { 0 } else { dimensions.rows };
    let answer = answer.get(..rows).ok_or_else(cut_short)?;
    for (cell, entry, marks) in cells(answer, dimensions.cols, &progress)?.concat() {
        let cell = Cell::new(cell.row() + border, cell.col() + border);
        if entry.is_some() || !marks.is_empty() {
            record.position.enter(cell, entry)?;
            record.position.mark(cell, marks)?;
        }
    }
    Ok(record)
}

/// Reads each word of `lines`, which have `width` of them.
fn cells<T>(
    lines: &[Line],
    width: usize,
    read: &dyn Fn(Cell, &str) -> Result<T, Error>,
) -> Result<Vec<Vec<T>>, Error> {
    let row = |(row, line): (usize, &Line)| {
        let words: Vec<&str> = line.text.split_whitespace().collect();
        check_count(words.len(), "cell", width).map_err(|error| error.at(line.number, None))?;
        let cell = |(col, word)| read(Cell::new(row, col), word).map_err(|e| line.blame(word, e));
        words.into_iter().enumerate().map(cell).collect()
    };
    lines.iter().enumerate().map(row).collect()
}

/// A number, or 0 for what stands for none.
fn number(word: &str) -> Result<u32, Error> {
    let fault = |_| unexpected(word, "a number");
    if matches!(word, "" | "." | "-1") { Ok(0) } else { word.parse().map_err(fault) }
}

fn clue(_: Cell, word: &str) -> Result<u32, Error> {
    if word == "-" { Err(unread::unknown("hidden clue")) } else { number(word) }
}

fn square(cell: Cell, word: &str) -> Result<Square, Error> {
    match (cell.row(), cell.col(), word.split_once(',')) {
        (_, _, Some((across, down))) => Ok(block(number(down)?, number(across)?)),
        (0, _, None) => Ok(block(number(word)?, 0)),
        (_, 0, None) => Ok(block(0, number(word)?)),
        _ if word == "." => Ok(Square::White),
        _ => Err(unexpected(word, "\".\" or ACROSS,DOWN")),
    }
}

/// An entry or a sign, and perhaps pencil marks, as in `.[1,,5,]`.
fn progress(cell: Cell, word: &str) -> Result<(Cell, Option<Digit>, DigitSet), Error> {
    let digit = |word| number(word).and_then(contents::digit);
    let (entry, slots) = word.split_once('[').unwrap_or((word, ""));
    let entry = if matches!(entry, "+" | "-" | "=" | "%" | "c") { None } else { digit(entry)? };
    let marks = slots.trim_end_matches(']').split(',').filter_map(|slot| digit(slot).transpose());
    Ok((cell, entry, marks.collect::<Result<_, _>>()?))
}

pub fn holds_marks(position: &Position<AnyPuzzle>) -> bool {
    position.puzzle().grid().cells().all(|cell| position.marks(cell).len() <= SLOTS)
}

pub fn write(position: &Position<AnyPuzzle>) -> Result<String, Error> {
    let (grid, Dimensions { rows, cols, .. }) =
        (position.puzzle().grid(), Dimensions::of(position.puzzle())?);
    let lines = |first: usize, word: &dyn Fn(Cell) -> String| -> String {
        let words = |row| (first..grid.cols()).map(move |col| word(Cell::new(row, col)) + " ");
        (first..grid.rows()).map(|row| words(row).collect::<String>() + "\n").collect()
    };
    let answer = |cell| {
        let marks = position.marks(cell);
        let mut slots: Vec<String> = marks.iter().map(|mark| decimal(Some(mark))).collect();
        if slots.is_empty() || slots.len() > SLOTS {
            return decimal(position.entry(cell));
        }
        slots.resize(SLOTS, String::new());
        format!("{}[{}]", decimal(position.entry(cell)), slots.join(","))
    };
    let Some(kakuro) = position.puzzle().as_kakuro() else {
        let clues = lines(0, &|cell| decimal(grid[cell]));
        return Ok(format!("pzprv3\nsudoku\n{rows}\n{clues}{}", lines(0, &answer)));
    };
    let clues = lines(0, &|cell| match (cell.row(), cell.col(), sums(kakuro.square(cell))) {
        (_, _, None) => ".".to_owned(),
        (0, _, Some((sum, _))) | (_, 0, Some((_, sum))) => sum.to_string(),
        (_, _, Some((down, across))) => format!("{across},{down}"),
    });
    Ok(format!("pzprv3\nkakuro\n{rows}\n{cols}\n{clues}{}", lines(1, &answer)))
}

fn decimal(digit: Option<Digit>) -> String {
    digit.map_or_else(|| ".".to_owned(), |digit| digit.get().to_string())
}
