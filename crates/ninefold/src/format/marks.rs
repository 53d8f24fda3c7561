//! A player's entries and pencil marks as text.

use super::alphabet::Symbols;
use super::contents::{self, Content};
use super::draw::{self, Frame};
use super::text::{self, is_bar};
use super::{Alphabet, Record, single, sukaku};
use crate::{AnyPuzzle, Cell, DigitSet, Error, Position, Puzzle};

impl Position<AnyPuzzle> {
    /// Enters the digits of a line form or a grid, with or without the clues.
    ///
    /// ```
    /// use ninefold::{AnyPuzzle, Position};
    ///
    /// let mut position = Position::new(".1.....23.....3.".parse::<AnyPuzzle>()?);
    /// position.read_entries("2...............")?;
    /// position.read_marks(". . . 34 . . . . . . . . . . . .")?;
    /// assert_eq!(position.current().to_string(), "21.....23.....3.");
    /// assert_eq!(position.marks_line(), ". . . 34 . . . . . . . . . . . .");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// The text is unreadable, or belongs to a puzzle of another shape.
    pub fn read_entries(&mut self, text: &str) -> Result<(), Error> {
        read_entries(self, text, None)
    }

    /// Takes the pencil marks from a pencil-mark grid or a `marks` field.
    ///
    /// In a Sudoku's grid, a lone digit that no peer still lists is an entry.
    ///
    /// # Errors
    /// The text is unreadable, or belongs to another puzzle.
    pub fn read_marks(&mut self, text: &str) -> Result<(), Error> {
        read_marks(self, text, None)
    }

    /// The pencil marks on one line, as in the `marks` field of a record: a word for each cell,
    /// which is its marks, `.` if it has none, or `#` for a block.
    pub fn marks_line(&self) -> String {
        let word = |cell| match self.marks(cell) {
            _ if !self.puzzle().takes_digit(cell) => "#".to_owned(),
            marks => group(marks),
        };
        self.puzzle().grid().cells().map(word).collect::<Vec<_>>().join(" ")
    }

    /// Draws every cell's candidates, with a sign beside the cells for which `sign` has one.
    #[doc(hidden)]
    pub fn draw_candidates(&self, sign: impl Fn(Cell) -> Option<char>) -> String {
        draw_candidates(self, &Frame::TERMINAL, &sign)
    }
}

impl Record {
    /// As [`Position::read_entries`], for text in the record's alphabet.
    #[doc(hidden)]
    pub fn read_entries(&mut self, text: &str) -> Result<(), Error> {
        read_entries(&mut self.position, text, Some(self.alphabet))
    }

    /// As [`Position::read_marks`], for text in the record's alphabet.
    #[doc(hidden)]
    pub fn read_marks(&mut self, text: &str) -> Result<(), Error> {
        // Numbers cannot be run together, so their marks are in the line form's symbols.
        let alphabet =
            if self.alphabet == Alphabet::Numbers { Alphabet::OneToG } else { self.alphabet };
        read_marks(&mut self.position, text, Some(alphabet))
    }
}

fn read_entries(
    position: &mut Position<AnyPuzzle>,
    text: &str,
    alphabet: Option<Alphabet>,
) -> Result<(), Error> {
    let entered = single::read(text, alphabet).and_then(|read| contents::enter(position, &read));
    // The reader guesses the kind and the size from the text, and here both are known.
    let (word, cells) = (text.trim(), position.puzzle().grid().as_slice().len());
    let is_cells = word.bytes().all(|symbol| symbol.is_ascii_digit() || symbol == b'.');
    entered.map_err(|error| match position.puzzle() {
        AnyPuzzle::Sudoku(_) if is_cells && word.len() != cells => {
            contents::wrong_count(word.len(), cells)
        }
        AnyPuzzle::Kakuro(_) if is_cells => Error::invalid(
            "found only cells, expected the whole Kakuro, sums included, with digits for its dots",
        ),
        _ => error,
    })
}

fn group(digits: DigitSet) -> String {
    if digits.is_empty() { ".".to_owned() } else { digits.to_string() }
}

fn draw_candidates(
    position: &Position<AnyPuzzle>,
    frame: &Frame,
    sign: &dyn Fn(Cell) -> Option<char>,
) -> String {
    let current = position.current();
    draw::cells(&current, frame, &|cell| {
        let digits = current.grid()[cell].map_or_else(|| position.candidates(cell), DigitSet::from);
        group(digits).chars().chain(sign(cell)).collect()
    })
}

/// The `pencil-marks` format. A grid of candidates does not say which digits are clues, so
/// where it would be misread, the clues and the current digits are stacked above it.
pub(super) fn write(position: &Position<AnyPuzzle>) -> String {
    let frame = &Frame::SIMPLE_SUDOKU;
    let candidates = draw_candidates(position, frame, &|_| None);
    let read_back = single::read(&candidates, Some(Alphabet::OneToG));
    if read_back.is_ok_and(|record| record.position.puzzle() == position.puzzle()) {
        return candidates;
    }
    let digits = |puzzle: &AnyPuzzle| draw::digits(puzzle, Alphabet::OneToG, frame);
    [digits(position.puzzle()), digits(&position.current()), candidates].join("\n")
}

fn read_marks(
    position: &mut Position<AnyPuzzle>,
    text: &str,
    alphabet: Option<Alphabet>,
) -> Result<(), Error> {
    let text = text::plain(text.trim());
    let is_grid = text.contains(['\n', '\r']);
    let contents: Vec<Content> = if !text.contains(char::is_whitespace) && text.len() > 256 {
        sukaku::marks(&text)?.into_iter().map(Content::Marks).collect()
    } else if is_grid && position.puzzle().as_sudoku().is_some() {
        progress_of(&single::read(&text, alphabet)?.position)
    } else {
        listed_marks(position.puzzle(), &text, alphabet)?
    };
    let clues = position.puzzle().grid();
    if contents.len() != clues.as_slice().len() {
        return Err(contents::wrong_count(contents.len(), clues.as_slice().len()));
    }
    let settle = |(cell, content): (Cell, Content)| match (clues[cell], content) {
        (Some(clue), content) if !content.allows(clue) => Err(Error::invalid(format!(
            "the marks belong to another puzzle: they rule out the clue {clue} in {cell}"
        ))),
        (Some(_), _) => Ok(Content::EMPTY),
        (None, Content::Marks(marks)) if marks.single().is_some() && !position.is_open(cell) => {
            Ok(Content::EMPTY)
        }
        (None, content) => Ok(content),
    };
    let contents = clues.cells().zip(contents).map(settle).collect::<Result<Vec<_>, _>>()?;
    contents::add_progress(position, &contents)
}

/// Every digit of `position` as an entry, and its marks.
fn progress_of(position: &Position<AnyPuzzle>) -> Vec<Content> {
    let current = position.current();
    let content = |cell: Cell| {
        current.grid()[cell].map_or(Content::Marks(position.marks(cell)), Content::Entry)
    };
    current.grid().cells().map(content).collect()
}

/// The marks of a text that has a word for each cell, blocks included.
fn listed_marks(
    puzzle: &AnyPuzzle,
    text: &str,
    alphabet: Option<Alphabet>,
) -> Result<Vec<Content>, Error> {
    let is_separator = |c: char| c.is_whitespace() || is_bar(c) || matches!(c, '/' | ',' | ';');
    let is_cell = |word: &&str| !word.is_empty() && !word.contains("--");
    let words: Vec<&str> = text.split(is_separator).filter(is_cell).collect();
    let grid = puzzle.grid();
    if words.len() != grid.as_slice().len() {
        return Err(contents::wrong_count(words.len(), grid.as_slice().len()));
    }
    let symbols =
        Symbols::detect(&words, puzzle.digits().len(), alphabet.or(Some(Alphabet::OneToG)));
    let content = |(cell, word): (Cell, &&str)| match puzzle.takes_digit(cell) {
        true => symbols
            .candidates(word)
            .map(Content::Marks)
            .map_err(|error| error.noting(format_args!("that is {cell}"))),
        false => Ok(Content::EMPTY),
    };
    grid.cells().zip(&words).map(content).collect()
}
