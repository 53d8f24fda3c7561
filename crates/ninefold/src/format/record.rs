//! What the reader yields.

use std::fmt;

use compact_str::CompactString;

use super::Alphabet;
use crate::{AnyPuzzle, Error, Position, Sudoku};

/// A further field of a JSON or CSV record, such as an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(super) name: CompactString,
    pub(super) text: CompactString,
    pub(super) is_json: bool,
}

impl Field {
    /// Its name. A column without one is `column_N`, counted from 1.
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

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.trim_ascii().eq_ignore_ascii_case(name)
    }
}

/// One puzzle of the input, as a [`Reader`](super::Reader) yields it.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) position: Position<AnyPuzzle>,
    pub(super) fields: Vec<Field>,
    pub(super) line: u64,
    pub(super) alphabet: Alphabet,
    pub(super) warning: Option<Error>,
}

impl Record {
    pub(super) fn of(puzzle: impl Into<AnyPuzzle>) -> Self {
        let position = Position::new(puzzle.into());
        Self { position, fields: Vec::new(), line: 1, alphabet: Alphabet::OneToG, warning: None }
    }

    /// Its puzzle, if that is a variant.
    pub(super) fn variant(&self) -> Option<&Sudoku> {
        self.position.puzzle().as_sudoku().filter(|sudoku| sudoku.is_variant())
    }

    /// The puzzle, with the player's entries and marks where the input had any.
    pub fn position(&self) -> &Position<AnyPuzzle> {
        &self.position
    }

    /// The position, without the rest of the record.
    pub fn into_position(self) -> Position<AnyPuzzle> {
        self.position
    }

    #[doc(hidden)]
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
        self.alphabet
    }

    /// What its user should know about how it was read, such as that another reading is possible.
    pub fn warning(&self) -> Option<&Error> {
        self.warning.as_ref()
    }
}

/// A record that holds no readable puzzle. It displays as its [error](BadRecord::error).
#[derive(Clone, Debug)]
pub struct BadRecord {
    pub(super) error: Error,
    pub(super) fields: Vec<Field>,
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

impl fmt::Display for BadRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl std::error::Error for BadRecord {}

impl From<Error> for BadRecord {
    fn from(error: Error) -> Self {
        Self { error, fields: Vec::new() }
    }
}

impl From<BadRecord> for Error {
    fn from(bad: BadRecord) -> Self {
        bad.error
    }
}

/// A record, good or bad.
pub(super) type RecordResult = Result<Record, BadRecord>;
