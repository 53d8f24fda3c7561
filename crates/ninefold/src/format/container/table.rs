//! Tables with a puzzle in each row.

use std::sync::Arc;

use compact_str::{CompactString, format_compact};
use smallvec::SmallVec;

use super::csv::{self, CsvValues, without_guard};
use super::{OpenContainer, RawRecord, Splitter, fields, line};
use crate::Error;
use crate::format::catalogue::Container;
use crate::format::codec::{plain, spreadsheet};
use crate::format::record::RecordResult;
use crate::format::text::{self, Line, TextPlace, decode};
use crate::format::{Field, ReadOptions};
use crate::sudoku::PlainCells;

/// A line with more bytes or columns is no header, as every row gets a copy of the names.
const LONGEST_HEADER: usize = 32 << 10;
const MOST_COLUMNS: usize = 1000;

/// The columns of a table.
#[derive(Clone, Debug)]
pub struct Header {
    pub delimiter: char,
    pub names: Vec<CompactString>,
    /// Whether a space follows each delimiter.
    pub is_spaced: bool,
    /// The column of the puzzle.
    pub puzzle: usize,
    /// In the output of `explain`, which has a row for each step, the column that numbers those.
    pub steps: Option<usize>,
}

impl Header {
    /// The header that `text` would be, if it has more than one column.
    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim_start_matches('\u{FEFF}');
        let divides = |&delimiter: &char| {
            text.contains(delimiter) && !(delimiter == ',' && spreadsheet::has_decimal_comma(text))
        };
        let count = |&delimiter: &char| csv::split(text, delimiter).map_or(0, |names| names.len());
        let present = csv::DELIMITERS.into_iter().filter(|_| text.len() <= LONGEST_HEADER);
        let delimiter = present.filter(divides).rev().max_by_key(count)?;
        let is_spaced = text.split(delimiter).skip(1).all(|name| name.starts_with(' '));
        let mut header = Self { delimiter, names: Vec::new(), is_spaced, puzzle: 0, steps: None };
        header.names =
            header.split(text)?.iter().map(|name| without_guard(name.trim()).into()).collect();
        let is_steps = |pair: &[CompactString]| pair[0] == "step" && pair[1].starts_with("step_");
        header.steps = header.names.windows(2).position(is_steps);
        (2..=MOST_COLUMNS).contains(&header.names.len()).then_some(header)
    }

    /// Whether a column's name says that it holds the puzzle.
    pub fn names_puzzle(&self, options: &ReadOptions) -> bool {
        self.names.iter().any(|name| fields::names_puzzle(&text::normalised(name), options))
    }

    /// The values of `row`, or `None` if it ends within quotes.
    pub fn split(&self, row: &str) -> Option<CsvValues> {
        if !self.is_spaced {
            return csv::split(row, self.delimiter);
        }
        // A quote opens a value only right behind the delimiter.
        let row = row.replace(&format!("{} \"", self.delimiter), &format!("{}\"", self.delimiter));
        let values = csv::split(&row, self.delimiter)?;
        Some(values.iter().map(|value| value.trim_start_matches(' ').into()).collect())
    }

    /// The fields of a row, one for each column at least.
    pub fn fields(&self, mut values: CsvValues) -> Vec<Field> {
        let named = self.names.iter().rposition(|name| !name.is_empty());
        let filled = values.iter().rposition(|value| !value.trim().is_empty());
        values.resize(named.max(filled).unwrap_or(0).max(self.puzzle) + 1, "".into());
        let field = |(index, value): (usize, CompactString)| {
            let name = self.names.get(index).filter(|name| !name.is_empty()).cloned();
            let name = name.unwrap_or_else(|| format_compact!("column_{}", index + 1));
            let text = if value.starts_with('\'') { without_guard(&value).into() } else { value };
            Field { name, text, is_json: false }
        };
        values.into_iter().enumerate().map(field).collect()
    }

    pub fn read(&self, row: &Line, options: &ReadOptions) -> RecordResult {
        let blame = |error: Error| error.at(row.number, None);
        let unclosed = || blame(Error::invalid("a quote is never closed"));
        let values = self.split(&row.text).ok_or_else(unclosed)?;
        let count = values.len();
        let mut fields = self.fields(values);
        // With a field too few, the solution may have slipped into the puzzle's column.
        if count < self.names.len() && fields[..self.puzzle].iter().any(fields::holds_puzzle) {
            return Err(blame(text::miscounted(count, "field", self.names.len())).into());
        }
        // One step says nothing about the puzzle as a whole.
        if self.steps.is_some_and(|first| first > self.puzzle) {
            fields.retain(|field| !options.step_columns.contains(&field.name()));
        }
        let place = |index: usize| {
            let value = self.split(&row.text).and_then(|values| values.into_iter().nth(index));
            let start = value.and_then(|value| row.text.find(value.as_str()));
            TextPlace::line_start(row.number).after(&row.text[..start.unwrap_or(0)])
        };
        fields::read(fields, Ok(self.puzzle), row.number, &place, options)
    }

    /// The puzzle of `row`, if that is plain and the other fields only pass through.
    pub fn plain_cells<'a>(&self, row: &'a str, options: &ReadOptions) -> Option<&'a PlainCells> {
        let values: SmallVec<[&str; 8]> = csv::split_bare(row, self.delimiter)?.collect();
        let passes = |(index, (name, value)): (usize, (&CompactString, &&str))| {
            index == self.puzzle || fields::passes_through(name, value, options)
        };
        let is_plain = values.len() == self.names.len()
            && self.names.iter().zip(&values).enumerate().all(passes);
        let (cells, rest) = plain::split(values.get(self.puzzle)?.as_bytes())?;
        (is_plain && rest.is_empty()).then_some(cells)
    }

    /// Whether `text` is a whole row, with a puzzle in some field.
    fn has_puzzle(&self, text: &str) -> bool {
        self.split(text).is_some_and(|values| self.fields(values).iter().any(fields::holds_puzzle))
    }

    /// Whether `text` is an empty row or a comment. An id may start like one too.
    fn is_no_row(&self, text: &str) -> bool {
        if text.starts_with(|first: char| first.is_ascii_alphanumeric()) {
            return false;
        }
        let text = text.trim_start_matches('\u{FEFF}').trim();
        let is_comment = ["#", "//", "```"].iter().any(|start| text.starts_with(start));
        let is_filler =
            |c: char| c == self.delimiter || c.is_whitespace() || "\"\u{1A}".contains(c);
        text.chars().all(is_filler)
            || (is_comment && !text.contains('\\') && !self.has_puzzle(text))
    }
}

pub struct OpenTable {
    header: Arc<Header>,
    /// In a table of steps, the puzzle of the last row.
    last_puzzle: CompactString,
}

impl Splitter<'_> {
    /// Starts a table under `line`, unless that is only a title or, in a list, a bad record.
    pub(super) fn start_table(&mut self, line: &Line) -> Result<bool, Error> {
        let options = &self.options;
        let may_be_header =
            |_: &Header| options.allows(Container::Table) && !line::holds_puzzle(&line.text);
        let header = Header::new(&line.text).filter(may_be_header);
        let is_named = header.as_ref().is_some_and(|header| header.names_puzzle(options));
        let Some(header) = header.filter(|_| is_named || !self.state.is_in_list) else {
            return Ok(false);
        };
        let (mut offset, mut row) = (0, String::new());
        // Look ahead for the first row. Stop at `#,`, which may be a header itself: each such line
        // would scan the rest again.
        while (header.is_no_row(&row) || decode::is_binary(row.as_bytes()))
            && !row.trim_start().starts_with("#,")
            && let Some(next) = self.text.line_at(offset)
        {
            (offset, row) = (offset + next.len() + 1, decode::to_text(next).into_owned());
        }
        let values = header.split(&row).or_else(|| header.split(&format!("{row}\"")));
        let (count, columns) = (values.as_ref().map_or(0, CsvValues::len), header.names.len());
        let fields = header.fields(values.unwrap_or_default());
        let is_header = Header::new(&row).is_some_and(|next| next.names_puzzle(options));
        // A title such as "Puzzle, hard" has spaces, and may have more words below it.
        let is_title = is_header || header.is_spaced || line::holds_puzzle(&text::normalised(&row));
        let is_table = match is_named {
            _ if ["{\"", "[{", "[\""].iter().any(|start| row.starts_with(start)) => false,
            true if count > 1 => {
                fields.iter().any(fields::holds_puzzle) || (count <= columns + 1 && !is_header)
            }
            true => !is_title || row.starts_with('"'),
            false => {
                count > 1 && count.abs_diff(columns) <= 1 && fields.iter().any(fields::holds_puzzle)
            }
        };
        if is_table {
            let puzzle = fields::puzzle_index(&fields, options);
            let puzzle = puzzle.map_err(|error| error.at(line.number, None))?;
            let header = Arc::new(Header { puzzle, ..header });
            self.state.open = OpenContainer::Table(OpenTable { header, last_puzzle: "".into() });
            (self.state.title, self.state.is_in_list) = (None, true);
        }
        Ok(is_table)
    }

    pub(super) fn take_table_row(&mut self, mut table: OpenTable) -> Result<(), Error> {
        let (line, header) = (self.take_line()?, Arc::clone(&table.header));
        if let Some(mut row) = line.filter(|line| !header.is_no_row(&line.text)) {
            let has_cells =
                row.text.bytes().filter(|byte| matches!(byte, b'.' | b'0'..=b'9')).nth(9);
            // The header may come again, or that of a further table.
            let next = has_cells.is_none().then(|| Header::new(&row.text)).flatten();
            self.state.is_in_list = next.as_ref().is_none_or(|next| next.names != header.names);
            if next.is_some() && self.start_table(&row)? {
                return Ok(());
            }
            if memchr::memchr(b'"', row.text.as_bytes()).is_some()
                && let Some(rest) = self.rest_of_row(&header, &row.text)
            {
                rest.matches('\n').for_each(|_| self.text.skip_line());
                row.text += &rest;
            }
            if !table.is_further_step(&row.text) {
                self.add(RawRecord::TableRow(row, header));
            }
        }
        if matches!(self.state.open, OpenContainer::Text) {
            self.state.open = OpenContainer::Table(table);
        }
        Ok(())
    }

    /// If `start` ends within quotes, the lines that end its row, each behind its line break.
    fn rest_of_row(&mut self, header: &Header, start: &str) -> Option<String> {
        let is_odd = |line: &str| memchr::memchr_iter(b'"', line.as_bytes()).count() % 2 == 1;
        let (mut offset, mut rest) = (0, String::new());
        let mut is_open = is_odd(start) && header.split(start).is_none();
        while is_open {
            let bytes = self.text.line_at(offset)?;
            let line = decode::to_text(bytes);
            // A quote that is never closed must not swallow the rows below it.
            if !is_odd(&line) && line.contains(header.delimiter) && header.has_puzzle(&line) {
                return None;
            }
            is_open = header.split(&format!("\"{line}")).is_none();
            offset += bytes.len() + 1;
            rest.extend(["\n", &line]);
        }
        Some(rest)
    }
}

impl OpenTable {
    fn is_further_step(&mut self, row: &str) -> bool {
        let Some(column) = self.header.steps else { return false };
        let values = self.header.split(row).unwrap_or_default();
        let puzzle = values.get(self.header.puzzle).cloned().unwrap_or_default();
        let is_further = values.get(column).is_some_and(|step| step.parse().unwrap_or(0) > 1);
        std::mem::replace(&mut self.last_puzzle, puzzle) == self.last_puzzle && is_further
    }
}
