//! Writing puzzles, and saying what a format cannot hold.

use std::borrow::Borrow;
use std::io;

use super::catalogue::{Holds, WriteFn};
use super::codec::{opensudoku, pzpr};
use super::{Alphabet, Format};
use crate::grid::layout::Regions;
use crate::support::names::named_enum;
use crate::{AnyPuzzle, Candidate, Error, Kakuro, Position, Puzzle, Sudoku};

named_enum! {
    /// Something that a format cannot hold.
    pub enum Loss as "loss" {
        /// The player's entries.
        Entries = "entries",
        /// The player's pencil marks.
        Marks = "marks",
        /// The digits that are given in a Kakuro's white cells.
        Givens = "givens",
    }
}

/// Writes puzzles in one format.
///
/// ```
/// use ninefold::Position;
/// use ninefold::format::{Format, Loss, Writer};
///
/// let mut position = Position::new(".1.....23.....3.".parse()?);
/// position.read_entries("2...............")?;
/// let mut file = Vec::new();
/// let losses = Writer::new(Format::PuzzLink).write_all([position], &mut file)?;
/// assert_eq!(file, b"https://puzz.link/p?sudoku/4/4/g1k23k3g\n");
/// assert_eq!(losses, [Loss::Entries]);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Writer {
    format: Format,
    alphabet: Alphabet,
}

impl Writer {
    /// A writer of `format`.
    pub fn new(format: Format) -> Self {
        Self { format, alphabet: Alphabet::OneToG }
    }

    /// Uses `alphabet` where the format allows a choice, which `line` and `grid` do.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.alphabet = alphabet;
        self
    }

    /// Writes a whole file, and returns what the format could not hold of any position.
    ///
    /// # Errors
    /// The format cannot hold a puzzle's kind or size, or `out` failed. The file is then cut short.
    pub fn write_all(
        &self,
        positions: impl IntoIterator<Item: Borrow<Position<AnyPuzzle>>>,
        mut out: impl io::Write,
    ) -> Result<Vec<Loss>, Error> {
        let (mut text, mut losses) = (Vec::new(), Vec::new());
        out.write_all(self.header().as_bytes())?;
        for position in positions {
            for loss in self.write_position(position.borrow(), &mut text)? {
                losses.extend((!losses.contains(&loss)).then_some(loss));
            }
            out.write_all(&text)?;
            text.clear();
            text.extend(self.separator().bytes());
        }
        out.write_all(self.footer().as_bytes())?;
        out.flush()?;
        Ok(losses)
    }

    /// What stands before the first puzzle of a file.
    #[doc(hidden)]
    pub fn header(&self) -> &'static str {
        if self.format == Format::OpenSudoku { opensudoku::HEADER } else { "" }
    }

    /// What stands between two puzzles: an empty line, where each takes several.
    #[doc(hidden)]
    pub fn separator(&self) -> &'static str {
        let is_drawn = matches!(self.format, Format::Grid | Format::PencilMarks);
        if is_drawn || self.format.holds_one_puzzle() { "\n" } else { "" }
    }

    /// What stands after the last puzzle of a file.
    #[doc(hidden)]
    pub fn footer(&self) -> &'static str {
        if self.format == Format::OpenSudoku { opensudoku::FOOTER } else { "" }
    }

    /// Appends one puzzle, ending with a line break. That is a file by itself in every format
    /// but `opensudoku`, where it is one element.
    ///
    /// # Errors
    /// The format cannot hold this kind or size of puzzle, or all of its clues. Nothing is
    /// appended then.
    pub fn write(&self, puzzle: &AnyPuzzle, out: &mut Vec<u8>) -> Result<(), Error> {
        let is_plain = (self.format, self.alphabet) == (Format::Line, Alphabet::OneToG);
        if let Some(sudoku) = puzzle.as_sudoku().filter(|_| is_plain) {
            sudoku.write_line(out);
            out.push(b'\n');
            return Ok(());
        }
        let position = Position::new(puzzle.clone());
        if self.losses(&position).contains(&Loss::Givens) {
            return Err(self.cannot_hold("the given digits of a Kakuro"));
        }
        self.append(&position, out)
    }

    /// Appends the position, and returns what the format could not hold. Threads can each fill a
    /// buffer this way, and join the parts as [`Writer::write_all`] does.
    ///
    /// # Errors
    /// The format cannot hold this kind or size of puzzle. Nothing is appended then.
    #[doc(hidden)]
    pub fn write_position(
        &self,
        position: &Position<AnyPuzzle>,
        out: &mut Vec<u8>,
    ) -> Result<Vec<Loss>, Error> {
        match self.format {
            Format::Line => self.write(position.puzzle(), out)?,
            _ => self.append(position, out)?,
        }
        Ok(self.losses(position))
    }

    fn losses(&self, position: &Position<AnyPuzzle>) -> Vec<Loss> {
        let is_covered = |clue: Candidate| position.entry(clue.cell()).is_some();
        let has_one_digit_a_cell = matches!(
            self.format,
            Format::PencilMarks
                | Format::SudokuWiki
                | Format::FPuzzles
                | Format::FPuzzlesJson
                | Format::SudokuPad
        );
        let holds_entries = self.format.codec().holds >= Holds::Entries
            && !(has_one_digit_a_cell && position.puzzle().grid().filled().any(is_covered));
        let holds_marks = self.format.codec().holds >= Holds::Marks
            && (self.format != Format::Pzprv3 || pzpr::file::holds_marks(position));
        let has_givens = |kakuro: &Kakuro| kakuro.grid().filled().next().is_some();
        let loses_givens = matches!(self.format, Format::Pzprv3 | Format::PuzzLink)
            && position.puzzle().as_kakuro().is_some_and(has_givens);
        let losses = [
            (!holds_entries && position.has_entries()).then_some(Loss::Entries),
            (!holds_marks && position.has_marks()).then_some(Loss::Marks),
            loses_givens.then_some(Loss::Givens),
        ];
        losses.into_iter().flatten().collect()
    }

    fn append(&self, position: &Position<AnyPuzzle>, out: &mut Vec<u8>) -> Result<(), Error> {
        let sudoku = position.puzzle().as_sudoku();
        let text = match (self.format.codec().write, sudoku) {
            (WriteFn::Spelt(write), _) => write(position.puzzle(), self.alphabet),
            (WriteFn::Variant(write, read), Some(sudoku)) if sudoku.layout().is_one_grid() => {
                let text = write(sudoku, position);
                let back =
                    read(&text, None).ok().and_then(|it| it.position.puzzle().as_sudoku().cloned());
                if back.as_ref() != Some(sudoku) {
                    return Err(self.cannot_hold(&lost(sudoku, back.as_ref())));
                }
                text
            }
            (WriteFn::Never, _) => {
                return Err(Error::impossible(format!("a Writer cannot write {}", self.format)));
            }
            (_, Some(variant)) if variant.is_variant() => {
                return Err(self.cannot_hold(&lost(variant, None)));
            }
            (WriteFn::Any(write), _) => write(position)?,
            (_, None) => return Err(self.cannot_hold("a Kakuro")),
            (WriteFn::Classic(write), _) => write(position),
            (WriteFn::Nine(write), Some(sudoku)) if sudoku.size() == 9 => write(position),
            (_, Some(sudoku)) => {
                let size = sudoku.size();
                return Err(self.cannot_hold(&format!("a {size}x{size} Sudoku, only a 9x9")));
            }
        };
        out.extend(text.trim_end_matches('\n').bytes().chain([b'\n']));
        Ok(())
    }

    fn cannot_hold(&self, what: &str) -> Error {
        Error::impossible(format!("the format {} cannot hold {what}", self.format))
    }
}

/// What `sudoku` has lost in a format from which it was read `back`, or that has no place for it.
fn lost(sudoku: &Sudoku, back: Option<&Sudoku>) -> String {
    let (layout, kept) = (sudoku.layout(), back.map_or(&[][..], Sudoku::constraints));
    let rule = sudoku.constraints().iter().find(|constraint| !kept.contains(constraint));
    let has_regions = back.is_some_and(|back| back.layout().regions == layout.regions);
    match (rule, &layout.regions) {
        _ if !layout.is_one_grid() => "overlapping grids".to_owned(),
        (Some(rule), _) => match rule.all_cells().next() {
            Some(first) => format!("the rule {} as this puzzle has it at {first}", rule.kind()),
            None => format!("the rule {} as this puzzle has it", rule.kind()),
        },
        _ if has_regions => "given digits".to_owned(),
        (_, Regions::Boxes(rows, cols)) => format!("a Sudoku with boxes of {rows}x{cols}"),
        (_, Regions::Map(_)) => "these jigsaw regions".to_owned(),
        (_, Regions::None) => "this Latin square, which has no boxes".to_owned(),
    }
}
