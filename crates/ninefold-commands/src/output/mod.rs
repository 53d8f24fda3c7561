//! Turning answers into bytes in the worker threads, and joining those into one document.

mod board;
mod csv;
mod document;
mod json;
mod message;
mod record;
mod step;

use std::fmt;
use std::io::{self, Write};

use ninefold::format::{Alphabet, Field, Format, Writer};
use ninefold::{AnyPuzzle, Position};

pub(crate) use board::around;
pub(crate) use csv::STEP_COLUMNS;
pub(crate) use document::DocumentWriter;
pub(crate) use message::CellView;
pub(crate) use record::{FieldValue, OutputRecord};
pub(crate) use step::{Detail, MistakeView, StepList, StepWording};

use crate::driver::HandIn;
use crate::{Context, Exit, Failure};

/// A job hands in its output whenever it has this many bytes.
const PIECE_BYTES: usize = 256 << 10;

/// How many rows of CSV are written before the size is looked at.
const STEPS_AT_ONCE: usize = 32;

/// Where a command's output goes.
pub trait Sink: Send {
    /// Takes whole records, or the next part of a long one.
    ///
    /// # Errors
    /// The bytes could not be written.
    fn write(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Takes a message for the user.
    fn note(&mut self, text: &str);

    /// Called when `records` more are done.
    fn advance(&mut self, _records: u64) {}

    /// Called at the end if the output holds nothing but records that could not be read.
    fn all_unreadable(&mut self) {}
}

/// A [`Sink`] in memory.
#[derive(Clone, Debug, Default)]
pub struct Collected {
    /// The output, which is UTF-8.
    pub bytes: Vec<u8>,
    /// The messages.
    pub notes: Vec<String>,
}

impl Sink for Collected {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.bytes.write_all(bytes)
    }

    fn note(&mut self, text: &str) {
        self.notes.push(text.to_owned());
    }
}

/// What all the records of one document have in common.
pub(crate) struct Schema {
    pub(crate) format: Format,
    /// What stands between two records.
    separator: &'static str,
    /// The fields that the command writes itself, in order.
    own: Vec<&'static str>,
    /// An input's field with one of these names is passed on as `input_NAME`.
    taken: Vec<&'static str>,
    /// For CSV, the columns after the command's own.
    passed: Vec<String>,
}

impl Schema {
    /// `spacious` puts an empty line between records of text.
    pub(crate) fn new(context: &Context, own: Vec<&'static str>, spacious: bool) -> Self {
        let separator = match context.format {
            Format::Json => ",\n",
            _ if spacious && !context.writes_records() => "\n",
            _ => "",
        };
        let mut taken = own.clone();
        if context.format == Format::Csv && own.contains(&csv::STEPS) {
            taken.extend(STEP_COLUMNS);
        }
        Self { format: context.format, separator, own, taken, passed: Vec::new() }
    }

    /// A schema for records about puzzles, which have `fields` after the common ones.
    pub(crate) fn for_puzzles(context: &Context, fields: &[&'static str], spacious: bool) -> Self {
        let own = record::COMMON_FIELDS.iter().chain(fields).copied().collect();
        Self::new(context, own, spacious)
    }

    /// Gives the further fields of an input record columns of their own.
    pub(crate) fn make_room(&mut self, position: Option<&Position<AnyPuzzle>>, input: &[Field]) {
        for name in record::passed_names(&self.taken, position, input) {
            if !self.passed.contains(&name) {
                self.passed.push(name);
            }
        }
    }

    fn header(&self) -> Vec<u8> {
        match self.format {
            Format::Json => b"[\n".to_vec(),
            Format::Csv => csv::header(self),
            Format::Jsonl => Vec::new(),
            format => Writer::new(format).header().into(),
        }
    }

    fn footer(&self) -> &'static str {
        match self.format {
            Format::Json => "\n]\n",
            Format::Csv | Format::Jsonl => "",
            format => Writer::new(format).footer(),
        }
    }
}

/// The output of one job.
#[derive(Default)]
pub(crate) struct Chunk {
    /// Each record with the separator before it.
    bytes: Vec<u8>,
    notes: Vec<String>,
    /// Notes that are given once, however many records they concern.
    warnings: Vec<String>,
    records: u64,
    /// How many of the records only say that their input could not be read.
    unreadable: u64,
    exit: Exit,
}

impl Chunk {
    /// Makes room for `records` lines of a 9×9 Sudoku, the output that has to be fastest.
    pub(crate) fn reserve(&mut self, records: usize) {
        self.bytes.reserve(records * 82);
    }

    pub(crate) fn fail(&mut self, failure: Failure) {
        self.raise(failure.exit);
        self.notes.push(failure.message);
    }

    /// Like [`Chunk::fail`], for the record just added, whose input could not be read.
    pub(crate) fn fail_to_read(&mut self, failure: Failure) {
        self.unreadable += 1;
        self.fail(failure);
    }

    #[inline]
    pub(crate) fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub(crate) fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Adds one record as JSON or CSV.
    pub(crate) fn record(&mut self, schema: &Schema, record: OutputRecord<'_>) {
        self.begin(schema);
        match schema.format {
            Format::Csv => csv::write(self, schema, record),
            format => {
                json::write(&mut self.bytes, schema, record);
                self.bytes.extend((format == Format::Jsonl).then_some(b'\n'));
            }
        }
    }

    /// Like [`Chunk::record`], but [spills](Chunk::spill) between the rows of its steps in CSV,
    /// each of which repeats the puzzle.
    pub(crate) fn long_record(
        &mut self,
        schema: &Schema,
        record: OutputRecord<'_>,
        to: HandIn<'_, Self>,
    ) {
        let count = if schema.format == Format::Csv { record.step_count() } else { 0 };
        if count <= STEPS_AT_ONCE {
            return self.record(schema, record);
        }
        self.begin(schema);
        for first in (0..count).step_by(STEPS_AT_ONCE) {
            csv::write(self, schema, record.with_steps(first..count.min(first + STEPS_AT_ONCE)));
            if !self.spill(to) {
                return;
            }
        }
    }

    /// Hands in what it holds if that is much. Says whether more is wanted.
    #[inline]
    pub(crate) fn spill(&mut self, to: HandIn<'_, Self>) -> bool {
        self.bytes.len() < PIECE_BYTES || std::mem::take(self).hand_in(to)
    }

    /// Says whether more is wanted.
    pub(crate) fn hand_in(self, to: HandIn<'_, Self>) -> bool {
        let bytes = self.bytes.capacity();
        to(self, bytes)
    }

    /// Adds the records that `write` appends and counts, in a format without separators.
    pub(crate) fn lines(&mut self, write: impl FnOnce(&mut Vec<u8>) -> usize) {
        self.records += write(&mut self.bytes) as u64;
    }

    /// Starts one record as text.
    #[inline]
    pub(crate) fn text(&mut self, schema: &Schema) -> TextRecord<'_> {
        self.begin(schema);
        TextRecord {
            chunk: self,
            format: schema.format,
            writer: Writer::new(schema.format),
            hand_in: None,
        }
    }

    #[inline]
    fn begin(&mut self, schema: &Schema) {
        self.records += 1;
        if !schema.separator.is_empty() {
            self.bytes.extend_from_slice(schema.separator.as_bytes());
        }
    }
}

/// One record of text, being written.
pub(crate) struct TextRecord<'a> {
    chunk: &'a mut Chunk,
    format: Format,
    writer: Writer,
    hand_in: Option<HandIn<'a, Chunk>>,
}

impl<'a> TextRecord<'a> {
    #[inline]
    pub(crate) fn spilling(self, to: HandIn<'a, Chunk>) -> Self {
        Self { hand_in: Some(to), ..self }
    }

    /// As [`Chunk::spill`], for a record that may be too long to hold.
    pub(crate) fn spill(&mut self) -> bool {
        self.hand_in.is_none_or(|to| self.chunk.spill(to))
    }

    #[inline]
    pub(crate) fn in_alphabet(mut self, alphabet: Alphabet) -> Self {
        self.writer = self.writer.alphabet(alphabet);
        self
    }

    /// Whether it is laid out for a person, rather than a line a puzzle.
    pub(crate) fn is_drawn(&self) -> bool {
        self.format == Format::Grid
    }

    /// Whether other text than puzzles may stand in it. A file for another program would break.
    pub(crate) fn takes_words(&self) -> bool {
        matches!(self.format, Format::Line | Format::Grid)
    }

    /// What `write!` and `writeln!` call. Writing to memory cannot fail.
    pub(crate) fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        let _ = self.chunk.bytes.write_fmt(text);
    }

    #[inline]
    pub(crate) fn puzzle(&mut self, puzzle: &AnyPuzzle) -> Result<(), Failure> {
        Ok(self.writer.write(puzzle, &mut self.chunk.bytes)?)
    }

    /// Like [`TextRecord::puzzle`], but a variant's line has the cells alone.
    #[inline]
    pub(crate) fn solution(&mut self, solution: &AnyPuzzle) -> Result<(), Failure> {
        match record::variant(solution).filter(|_| self.format == Format::Line) {
            Some(variant) => writeln!(self, "{}", variant.cells()),
            None => return self.puzzle(solution),
        }
        Ok(())
    }

    /// Writes the player's work too, and says what the format cannot hold.
    pub(crate) fn position(&mut self, position: &Position<AnyPuzzle>) -> Result<(), Failure> {
        for loss in self.writer.write_position(position, &mut self.chunk.bytes)? {
            self.warn(format!("the format {} cannot hold the {loss}: left out", self.format));
        }
        Ok(())
    }

    /// Says that the format has no place for `fields`.
    pub(crate) fn leaves_out(&mut self, fields: &[Field]) {
        // The packages put these on every puzzle that they generate, unasked.
        const ORIGIN: [&str; 4] = ["seed", "generator", "index", "repertoire"];
        let names: Vec<&str> = fields.iter().map(Field::name).collect();
        if !names.is_empty() && names != ORIGIN && names != ORIGIN[..3] {
            self.warn(format!(
                "the format {} cannot hold the fields {names:?}: left out",
                self.format
            ));
        }
    }

    pub(crate) fn warn(&mut self, warning: String) {
        self.chunk.warn(warning);
    }
}
