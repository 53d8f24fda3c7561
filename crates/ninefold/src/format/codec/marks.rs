//! Pencil marks as a word for each cell, on one line or drawn.

use super::alphabet::CellSymbols;
use super::contents::Content;
use super::draw::{self, FrameStyle};
use super::grid;
use crate::format::Alphabet;
use crate::format::text::{self, Line, check_count, is_bar};
use crate::{AnyPuzzle, DigitSet, Error, Position, Puzzle};

pub fn word(digits: DigitSet) -> String {
    if digits.is_empty() { ".".to_owned() } else { digits.to_string() }
}

/// Every cell's candidates.
fn draw(position: &Position<AnyPuzzle>, frame: &FrameStyle) -> String {
    let current = position.current();
    draw::cells(&current, frame, &|cell| {
        let digits = current.grid()[cell].map_or_else(|| position.candidates(cell), DigitSet::from);
        word(digits)
    })
}

/// The `pencil-marks` format. A grid of candidates does not say which digits are clues, so
/// where it would be misread, the clues and the current digits are stacked above it.
pub fn write(position: &Position<AnyPuzzle>) -> String {
    let (frame, mut position) = (&draw::SIMPLE_SUDOKU, position.clone());
    // A grid that has lost a clue to an entry would be read as another puzzle.
    for clue in position.puzzle().grid().filled().collect::<Vec<_>>() {
        position.enter(clue.cell(), None).expect("a clue's cell takes a digit");
    }
    let candidates = draw(&position, frame);
    let rows = candidates.lines().filter(|row| !row.contains('-'));
    let rows: Vec<Line> = rows.map(|row| Line { text: row.to_owned(), number: 1 }).collect();
    let read_back = grid::read(&rows.iter().collect::<Vec<_>>(), Some(Alphabet::OneToG));
    if read_back.is_ok_and(|record| record.position.puzzle() == position.puzzle()) {
        return candidates;
    }
    let digits = |puzzle: &AnyPuzzle| draw::digits(puzzle, Alphabet::OneToG, frame);
    [digits(position.puzzle()), digits(&position.current()), candidates].join("\n")
}

/// The marks of a text that has a word for each cell, blocks included.
pub fn read_words(
    puzzle: &AnyPuzzle,
    text: &str,
    alphabet: Alphabet,
) -> Result<Vec<Content>, Error> {
    let is_separator = |c: char| c.is_whitespace() || is_bar(c) || matches!(c, '/' | ',' | ';');
    let words: Vec<&str> =
        text::words(text, is_separator).filter(|word| !word.contains("--")).collect();
    let grid = puzzle.grid();
    check_count(words.len(), "cell", grid.as_slice().len())?;
    let cells = || grid.cells().zip(words.iter().copied());
    let open = cells().filter_map(|(cell, word)| puzzle.takes_digit(cell).then_some(word));
    let symbols =
        CellSymbols::detect(&open.collect::<Vec<_>>(), puzzle.digits().len(), Some(alphabet));
    let content = |(cell, word)| {
        let marks = symbols.candidates(if puzzle.takes_digit(cell) { word } else { "" });
        marks.map(Content::Marks).map_err(|error| error.noting(format_args!("that is {cell}")))
    };
    cells().map(content).collect()
}
