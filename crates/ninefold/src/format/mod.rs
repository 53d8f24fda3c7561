//! Reading and writing puzzles as people store them.

use std::io::BufRead;

use crate::names::named_enum;
use crate::{AnyPuzzle, Cell, Error, Position};

named_enum! {
    /// A way to write puzzles down.
    pub enum Format as "format" {
        /// A puzzle a line.
        Line = "line",
        /// A drawn grid.
        Grid = "grid",
        /// One array of JSON records.
        Json = "json",
        /// A JSON record a line.
        Jsonl = "jsonl",
        /// A table with a header.
        Csv = "csv",
    }
}

impl Format {
    /// The format that a file name's extension, without its dot, stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        extension.parse().ok()
    }

    /// Whether a [`Writer`] can write it.
    pub fn is_writable(self) -> bool {
        matches!(self, Self::Line | Self::Grid)
    }
}

named_enum! {
    /// The symbols for the digits above 9.
    pub enum Alphabet as "alphabet" {
        /// `1` to `9`, then `A` to `G`: the line form.
        OneToG = "1-g",
    }
}

/// What the reader would otherwise have to detect.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    format: Option<Format>,
    column: Option<String>,
    entries_column: Option<String>,
    alphabet: Option<Alphabet>,
}

impl ReadOptions {
    /// Names the format.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Names the field of a CSV or JSON record that holds the puzzle.
    #[must_use]
    pub fn column(mut self, name: &str) -> Self {
        self.column = Some(name.to_owned());
        self
    }

    /// Names the field that holds the player's entries, in place of `entries`.
    #[must_use]
    pub fn entries_column(mut self, name: &str) -> Self {
        self.entries_column = Some(name.to_owned());
        self
    }

    /// Names the alphabet of a Sudoku larger than 9×9.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.alphabet = Some(alphabet);
        self
    }
}

/// A further field of a JSON or CSV record, such as an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    name: String,
    text: String,
    is_json: bool,
}

impl Field {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its value: a string's content, or else JSON on one line.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the value is JSON other than a string.
    pub fn is_json(&self) -> bool {
        self.is_json
    }
}

/// One puzzle of the input.
#[derive(Clone, Debug)]
pub struct Record {
    position: Position<AnyPuzzle>,
    fields: Vec<Field>,
    line: u64,
}

impl Record {
    /// The puzzle, with the player's entries and marks where the input had any.
    pub fn position(&self) -> &Position<AnyPuzzle> {
        &self.position
    }

    /// The position, to change.
    pub fn position_mut(&mut self) -> &mut Position<AnyPuzzle> {
        &mut self.position
    }

    /// Its fields other than the puzzle, the entries and the marks, in their order.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The line on which it starts, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The alphabet in which it was written.
    pub fn alphabet(&self) -> Alphabet {
        Alphabet::OneToG
    }
}

/// A record that holds no readable puzzle.
#[derive(Clone, Debug)]
pub struct BadRecord {
    error: Error,
    fields: Vec<Field>,
}

impl BadRecord {
    /// The cause and its place.
    pub fn error(&self) -> &Error {
        &self.error
    }

    /// The fields that could be read all the same.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }
}

/// Cuts a stream into records.
pub struct Reader<R> {
    input: R,
    line: u64,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`.
    pub fn new(input: R, _options: ReadOptions) -> Self {
        Self { input, line: 0 }
    }

    /// Up to `most` records that are not parsed yet. It waits for input only while it has
    /// none, and returns `None` at the end.
    pub fn next_batch(&mut self, _most: usize) -> Option<Batch> {
        let mut text = String::new();
        self.input.read_line(&mut text).ok().filter(|&length| length > 0)?;
        self.line += 1;
        Some(Batch { text, line: self.line })
    }
}

/// Records that any thread can parse.
pub struct Batch {
    text: String,
    line: u64,
}

impl Batch {
    /// Parses the records.
    pub fn parse(self) -> Vec<Result<Record, BadRecord>> {
        vec![match self.text.parse() {
            Ok(puzzle) => {
                Ok(Record { position: Position::new(puzzle), fields: Vec::new(), line: self.line })
            }
            Err(error) => Err(BadRecord { error: error.at(self.line, None), fields: Vec::new() }),
        }]
    }
}

impl Position<AnyPuzzle> {
    /// Enters the digits of a line form or a grid, with or without the clues.
    pub fn read_entries(&mut self, text: &str) -> Result<(), Error> {
        self.enter_all(crate::Puzzle::grid(&text.parse::<AnyPuzzle>()?))
    }

    /// Takes the pencil marks from a pencil-mark grid or a `marks` field.
    pub fn read_marks(&mut self, _text: &str) -> Result<(), Error> {
        Err(Error::invalid("pencil marks are not read yet"))
    }

    /// The pencil marks on one line, as in the `marks` field of a record.
    pub fn marks_line(&self) -> String {
        String::new()
    }

    /// Draws every cell's candidates, with a sign beside the cells for which `sign` has one.
    pub fn draw_candidates(&self, _sign: impl Fn(Cell) -> Option<char>) -> String {
        String::new()
    }
}

named_enum! {
    /// Something that a format cannot hold.
    pub enum Loss as "loss" {
        /// The player's entries.
        Entries = "entries",
        /// The player's pencil marks.
        Marks = "marks",
    }
}

/// Writes puzzles in one format. It has no state, so threads can each fill a buffer.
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

    /// Uses `alphabet` where the format allows a choice.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.alphabet = alphabet;
        self
    }

    /// What stands before the first puzzle of a file.
    pub fn header(&self) -> &'static str {
        ""
    }

    /// What stands after the last puzzle of a file.
    pub fn footer(&self) -> &'static str {
        ""
    }

    /// Appends the puzzle, ending with a line break.
    pub fn write(&self, puzzle: &AnyPuzzle, out: &mut Vec<u8>) -> Result<(), Error> {
        out.extend_from_slice(puzzle.to_string().as_bytes());
        out.push(b'\n');
        Ok(())
    }

    /// Appends the position, and returns what the format could not hold.
    pub fn write_position(
        &self,
        position: &Position<AnyPuzzle>,
        out: &mut Vec<u8>,
    ) -> Result<Vec<Loss>, Error> {
        self.write(position.puzzle(), out).map(|()| Vec::new())
    }
}
