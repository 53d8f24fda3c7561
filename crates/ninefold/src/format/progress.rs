//! Adding a player's entries and pencil marks, given as text, to a position.

use super::codec::contents::{self, Content};
use super::codec::{draw, free_text, marks, sukaku, variant_line};
use super::container::read_one;
use super::text::{self, check_count, miscounted};
use super::{Alphabet, Record};
use crate::{AnyPuzzle, Cell, Constraint, ConstraintType, Error, Position, Puzzle};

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

    /// Enters the last whole grid in `text`, whatever prose and markup stand around and within it.
    /// Without one, it enters nothing.
    ///
    /// ```
    /// use ninefold::{AnyPuzzle, Position};
    ///
    /// let mut position = Position::new(".1.....23.....3.".parse::<AnyPuzzle>()?);
    /// position.read_answer(r"After 3 tries, I get \boxed{2143 4312 3421 1234}.");
    /// assert_eq!(position.empty_count(), 0);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn read_answer(&mut self, text: &str) {
        read_answer(self, text, Alphabet::OneToG).expect("only the puzzle's own digits are found");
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

    /// Makes the pencil marks a part of the puzzle, as in a Sukaku. Marks that say no more than the
    /// givens do are dropped.
    ///
    /// # Errors
    /// It is a Kakuro with marks.
    pub fn make_marks_clues(&mut self) -> Result<(), Error> {
        if !self.has_marks() {
            return Ok(());
        }
        let refusal = || Error::impossible("only a Sudoku can have pencil marks as clues");
        let (sudoku, bare) =
            (self.puzzle().as_sudoku().ok_or_else(refusal)?, Self::new(self.puzzle().clone()));
        let clue = |cell| {
            let (marks, kind) = (self.marks(cell), ConstraintType::Candidates);
            let values = marks.iter().map(|digit| digit.get().into()).collect();
            let says_more = !marks.is_empty() && !(bare.candidates(cell) - marks).is_empty();
            says_more.then(|| Constraint { values, ..Constraint::new(kind, [cell]) })
        };
        let rules = sudoku.to_variant().with_all(sudoku.grid().cells().filter_map(clue)).build()?;
        let mut position = Self::new(rules.with_grid(sudoku.grid().clone())?.into());
        position.enter_all(self.current().grid())?;
        *self = position;
        Ok(())
    }

    /// The pencil marks on one line, as in the `marks` field of a record: a word for each cell,
    /// which is its marks, `.` if it has none, or `#` for a block.
    pub fn marks_line(&self) -> String {
        let word = |cell| match self.marks(cell) {
            _ if !self.puzzle().takes_digit(cell) => "#".to_owned(),
            marks => marks::word(marks),
        };
        self.puzzle().grid().cells().map(word).collect::<Vec<_>>().join(" ")
    }

    /// Draws the grid with coordinates. An empty cell shows what `empty` gives for it.
    // Not public API: the commands draw steps in the terminal with it.
    #[doc(hidden)]
    pub fn draw_numbered(&self, empty: impl Fn(Cell) -> String) -> String {
        let current = self.current();
        let text = |cell: Cell| {
            current.grid()[cell].map_or_else(|| empty(cell), |digit| digit.to_string())
        };
        draw::numbered(&current, &text)
    }
}

// Not public API: how the commands add the options that give a player's work to each record.
impl Record {
    /// As [`Position::read_entries`], for text in the record's alphabet.
    #[doc(hidden)]
    pub fn read_entries(&mut self, text: &str) -> Result<(), Error> {
        read_entries(&mut self.position, text, Some(self.alphabet))
    }

    /// As [`Position::read_answer`], for text in the record's alphabet.
    #[doc(hidden)]
    pub fn read_answer(&mut self, text: &str) -> Result<(), Error> {
        read_answer(&mut self.position, text, self.alphabet)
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

fn read_answer(
    position: &mut Position<AnyPuzzle>,
    text: &str,
    alphabet: Alphabet,
) -> Result<(), Error> {
    let grid = free_text::last_grid(text, position.puzzle(), alphabet);
    grid.map_or(Ok(()), |grid| position.enter_all(&grid))
}

fn read_entries(
    position: &mut Position<AnyPuzzle>,
    text: &str,
    alphabet: Option<Alphabet>,
) -> Result<(), Error> {
    let variant = position.puzzle().as_sudoku().filter(|sudoku| sudoku.is_variant());
    let listed = variant.map(|variant| variant_line::read_cells(variant, &text::normalised(text)));
    let read = match listed {
        Some(Ok(listed)) => Ok(Record::of(listed)),
        Some(Err(error)) => read_one(text, alphabet).map_err(|_| error),
        None => read_one(text, alphabet),
    };
    let entered = read.and_then(|read| contents::enter(position, &read));
    // The reader guesses the kind and the size from the text, and here both are known.
    let (word, cells) = (text.trim(), position.puzzle().grid().as_slice().len());
    let is_cells = word.bytes().all(|symbol| symbol.is_ascii_digit() || symbol == b'.');
    entered.map_err(|error| match position.puzzle() {
        AnyPuzzle::Sudoku(_) if is_cells && word.len() != cells => {
            miscounted(word.len(), "cell", cells)
        }
        AnyPuzzle::Kakuro(_) if is_cells => Error::invalid(
            "found only cells, expected the whole Kakuro, sums included, with digits for its dots",
        ),
        _ => error,
    })
}

fn read_marks(
    position: &mut Position<AnyPuzzle>,
    text: &str,
    alphabet: Option<Alphabet>,
) -> Result<(), Error> {
    let text = draw::without_coordinates(text);
    let text = text::normalised(text.trim());
    let is_grid = text.contains(['\n', '\r']);
    let contents: Vec<Content> = if !text.contains(char::is_whitespace) && text.len() > 256 {
        sukaku::marks(&text)?.into_iter().map(Content::Marks).collect()
    } else if is_grid && position.puzzle().as_sudoku().is_some_and(|sudoku| !sudoku.is_variant()) {
        contents::progress_of(&read_one(&text, alphabet)?.position)
    } else {
        marks::read_words(position.puzzle(), &text, alphabet.unwrap_or(Alphabet::OneToG))?
    };
    let clues = position.puzzle().grid();
    check_count(contents.len(), "cell", clues.as_slice().len())?;
    let settle = |(cell, content): (Cell, Content)| match (clues[cell], content.digits()) {
        (Some(clue), digits) if !digits.is_empty() && !digits.contains(clue) => {
            let cause = format!("they rule out the clue {clue} in {cell}");
            Err(Error::invalid(format!("the marks belong to another puzzle: {cause}")))
        }
        (Some(_), _) => Ok(Content::EMPTY),
        (_, digits)
            if content == Content::Marks(digits)
                && digits.len() == 1
                && !position.is_open(cell) =>
        {
            Ok(Content::EMPTY)
        }
        _ => Ok(content),
    };
    let contents = clues.cells().zip(contents).map(settle).collect::<Result<Vec<_>, _>>()?;
    contents::add_progress(position, &contents)
}
