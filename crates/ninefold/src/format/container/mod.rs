//! Finding the records in text.
//!
//! A line is a record or starts one, or else starts a table, JSON or XML. Words are a title at the
//! start of the input and around grids. Once records come a line each, every line that is not a
//! comment gets an answer, so that line counts stay aligned.

mod classify;
pub mod csv;
mod fields;
mod headerless;
mod json;
mod json_record;
mod kakuro_rows;
mod line;
mod raw_record;
mod saved_game;
mod sudoku_rows;
mod table;
mod variant_block;
mod xml;

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use classify::LineClass;
pub use raw_record::RawRecord;

use super::catalogue::Container;
use super::codec::plain;
use super::text::{Line, TextPlace, TextStream, decode, unexpected};
use super::{Alphabet, Field, Format, ReadOptions, Record};
use crate::{AnyPuzzle, Error, ErrorKind};

/// After this many lines of binary data without a record between them, the input is given up.
const MOST_BINARY_LINES: u32 = 3;

/// The puzzle or solution in a further field, if it holds one.
pub fn field_as_puzzle(field: &Field, alphabet: Alphabet) -> Option<AnyPuzzle> {
    let read = fields::holds_puzzle(field).then(|| fields::read_field(field, Some(alphabet)))?;
    Some(read.ok()?.position.current())
}

/// Reads a line or a grid that must be exactly one puzzle, such as a field's value.
pub fn read_one(text: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    if memchr::memchr2(b'\n', b'\r', text.trim_ascii().as_bytes()).is_none() {
        return line::read(text.trim_matches(['\n', '\r']), alphabet);
    }
    // Naming a grid format rules out tables and markup, and this one also keeps a Kakuro in one
    // piece.
    let options = ReadOptions { alphabet, ..ReadOptions::default().format(Format::Kakuro) };
    let splitter: &mut Splitter = &mut RecordSplitter::new(text.as_bytes(), options);
    let mut records = Vec::new();
    while let Some(raw) = splitter.next(2).filter(|_| records.len() < 2) {
        raw.read(&splitter.options, &mut records);
    }
    match &records.into_iter().collect::<Result<Vec<_>, _>>()?[..] {
        [] => Err(unexpected(text.trim(), "a puzzle")),
        [only] => Ok(only.clone()),
        [_, next, ..] => Err(Error::invalid("found a second puzzle").at(next.line, None)),
    }
}

/// What the next text belongs to.
#[derive(Default)]
enum OpenContainer {
    #[default]
    Text,
    Table(table::OpenTable),
    /// An array of records, which starts at this place.
    List(TextPlace),
    Xml(xml::XmlState),
    End,
}

/// A splitter of any input. Each container adds its methods to this type, so they are compiled only
/// once.
pub type Splitter<'a> = RecordSplitter<dyn Read + 'a>;

/// Splits text into raw records.
pub struct RecordSplitter<R: ?Sized> {
    pub options: Arc<ReadOptions>,
    ready: VecDeque<RawRecord>,
    state: SplitterState,
    text: TextStream<R>,
}

#[derive(Default)]
struct SplitterState {
    open: OpenContainer,
    game: saved_game::SavedGame,
    has_records: bool,
    /// Whether records now come a line each. Words are then a bad record, and no title.
    is_in_list: bool,
    /// Whether the last JSON value had a line to itself.
    has_json_lines: bool,
    binary_lines: u32,
    /// The first title, which is reported if no puzzle ever comes.
    title: Option<Line>,
}

impl<R> RecordSplitter<R> {
    pub fn new(input: R, options: ReadOptions) -> Self {
        let (ready, state) = Default::default();
        Self { options: Arc::new(options), ready, state, text: TextStream::new(input) }
    }
}

impl Splitter<'_> {
    /// The next record, or up to `most` plain lines.
    pub fn next(&mut self, most: usize) -> Option<RawRecord> {
        while self.ready.is_empty() && !matches!(self.state.open, OpenContainer::End) {
            let taken = match std::mem::take(&mut self.state.open) {
                OpenContainer::Table(table) => self.take_table_row(table),
                OpenContainer::List(start) => self.take_json_item(start),
                OpenContainer::Xml(document) => self.take_xml(document),
                OpenContainer::Text | OpenContainer::End => self.take_text(most),
            };
            // Only a fault that ends the input comes this way.
            if let Err(error) = taken {
                self.add(RawRecord::of(self.text.place.line, Err(error)));
                self.state.open = OpenContainer::End;
            }
        }
        self.ready.pop_front()
    }

    /// Whether the next record is likely to come without waiting for input. That is a guess, since
    /// only the following line ends a grid, and JSON may have no line breaks at all.
    pub fn has_more(&self) -> bool {
        let mut rest = self.text.buffered().iter().skip_while(|byte| b" ,\n".contains(byte));
        let is_full = !self.ready.is_empty() || self.text.buffered().len() > 4096;
        is_full || (self.state.is_in_list && rest.any(|&byte| byte == b'\n'))
    }

    fn add(&mut self, raw: RawRecord) {
        self.end_game();
        self.state.is_in_list = !matches!(raw, RawRecord::Read(_));
        (self.state.has_records, self.state.binary_lines) = (true, 0);
        self.ready.push_back(raw);
    }

    fn take_text(&mut self, most: usize) -> Result<(), Error> {
        let is_markup = self.options.names(Container::Json) || self.options.names(Container::Xml);
        let most = if is_markup || self.options.names_column() { 0 } else { most };
        if let [b'.' | b'0'..=b'9', ..] = self.text.ahead(0) {
            // A line that the end of the buffer has cut in two may be a plain one.
            self.text.line_at(0);
            if !self.state.is_in_list && most > 0 && self.take_jigsaw() {
                return Ok(());
            }
        }
        let (first_line, lines) =
            (self.text.place.line, plain::copy_lines(self.text.ahead(0), most));
        if !lines.is_empty() {
            self.text.take_lines(size_of_val(&lines[..]), lines.len());
            self.add(RawRecord::Plain { lines, first_line });
            return Ok(());
        }
        // Files that were joined have a byte order mark each.
        if self.text.has(0, "\u{FEFF}") {
            self.text.take('\u{FEFF}'.len_utf8());
        }
        if self.start_json()? || self.start_xml() {
            self.state.title = None;
            return Ok(());
        }
        let Some(line) = self.take_line()? else { return Ok(()) };
        match (self.classify(&line, None), self.options.format) {
            (LineClass::Empty, _) => {}
            (_, Some(format)) if is_markup => {
                self.add(RawRecord::of(line.number, Err(unexpected(&line.text, format.name()))));
            }
            _ if self.options.names(Container::Lines) => self.add(RawRecord::Line(line)),
            (LineClass::Puzzle, _) => self.add(RawRecord::Line(line)),
            (LineClass::Pzprv3, _) => self.take_pzprv3(line),
            (LineClass::DrawnVariant, _) => self.take_drawn_variant(line),
            (LineClass::Iss, _) => self.take_iss(line),
            (LineClass::KakuroRow(row), _) => self.take_kakuro(row),
            // A header's names may look like cells.
            _ if self.start_table(&line)? => {}
            (LineClass::SudokuRow(row), _) => self.take_sudoku(row),
            (LineClass::Words, _) if self.continue_game(&line) => {}
            (LineClass::Words, _) => self.words(line),
        }
        Ok(())
    }

    fn words(&mut self, line: Line) {
        match self.state.is_in_list {
            true => self.add(RawRecord::Line(line)),
            false => self.state.title = self.state.title.take().or(Some(line)),
        }
    }

    /// The next line, unless the input ends or the line is refused as too long or no text.
    fn take_line(&mut self) -> Result<Option<Line>, Error> {
        let Some(line) = self.text.peek_line() else { return self.finish().map(|()| None) };
        if let Err(error) = &line {
            decode::check_start(self.text.buffered())?;
            let is_binary = decode::is_binary(self.text.line_at(0).unwrap_or_default());
            let count = self.state.binary_lines + 1;
            if is_binary && (count >= MOST_BINARY_LINES || error.kind() == ErrorKind::Limit) {
                return Err(error.clone().noting("the rest of this binary input is not read"));
            }
            self.add(RawRecord::of(self.text.place.line, Err(error.clone())));
            self.state.binary_lines = count;
        }
        self.text.skip_line();
        Ok(line.ok())
    }

    fn finish(&mut self) -> Result<(), Error> {
        self.end_game();
        self.state.open = OpenContainer::End;
        let title = self.state.title.take().filter(|_| !self.state.has_records);
        let blame = |title: Line| unexpected(title.text.trim(), "a puzzle").at(title.number, None);
        self.text.failure.take().or(title.map(blame)).map_or(Ok(()), Err)
    }
}
