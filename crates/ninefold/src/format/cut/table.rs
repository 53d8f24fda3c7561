//! The rows of a table, which a quoted line break can spread over several lines.

use std::sync::Arc;

use super::classify::Class;
use super::queue::Queue;
use crate::Error;
use crate::format::batch::Piece;
use crate::format::csv::{self, Header};
use crate::format::text::Line;
use crate::format::{ReadOptions, fields, limits};

pub(super) struct Table {
    header: Arc<Header>,
    /// A row that ends within quotes so far.
    open: Option<Line>,
    /// The column that numbers the steps of an explanation.
    step: Option<usize>,
    /// In a table of steps, the puzzle of the last row.
    explained: String,
}

impl Table {
    /// The table that starts with `row`, or `None` if `header` was only a title.
    pub(super) fn under(
        header: &Header,
        row: &Line,
        class: &Class,
        options: &ReadOptions,
    ) -> Option<Result<Self, Error>> {
        let values = csv::split(&row.text, header.delimiter);
        let is_header = || Header::new(&row.text).is_some_and(|next| next.names_puzzle(options));
        let fields = header.fields(&values);
        let is_table = match class {
            Class::Words if is_header() => false,
            _ if values.len() > header.names.len() + 1 && !matches!(class, Class::Puzzle) => false,
            Class::Border | Class::Section(_) | Class::Pzprv3 => false,
            // A title such as "Puzzle, hard" has spaces, and may have more words below it.
            Class::Words | Class::Label if header.names_puzzle(options) && !header.is_spaced => {
                true
            }
            _ if header.names_puzzle(options) => values.len() > 1 || values[0].is_open,
            _ => {
                values.len().abs_diff(header.names.len()) <= 1
                    && values.len() > 1
                    && fields.iter().any(fields::holds_puzzle)
            }
        };
        let table = |puzzle| Self::new(Header { puzzle, ..header.clone() });
        is_table.then(|| fields::puzzle_index(&fields, options).map(table))
    }

    fn new(header: Header) -> Self {
        let step = header.steps();
        Self { header: Arc::new(header), open: None, step, explained: String::new() }
    }

    pub(super) fn push(&mut self, line: Line, options: &ReadOptions, queue: &mut Queue) {
        // A quote that is never closed must not swallow the rows below it.
        if self.open.is_some() && self.is_whole_row(&line.text) {
            self.finish(queue);
        }
        let Some(mut row) = self.open.take() else { return self.start_row(line, options, queue) };
        row.text.push('\n');
        row.text.push_str(&line.text);
        if row.text.len() > limits::RECORD_BYTES {
            queue.fault(limits::record_too_long().at(row.number, None));
        } else if self.is_open(&format!("\"{}", line.text)) {
            self.open = Some(row);
        } else {
            self.end_row(row, queue);
        }
    }

    fn start_row(&mut self, line: Line, options: &ReadOptions, queue: &mut Queue) {
        let text = line.text.trim_start_matches('\u{FEFF}').trim();
        let is_filler = |symbol: char| {
            symbol == self.header.delimiter || symbol.is_whitespace() || "\"\u{1A}".contains(symbol)
        };
        let is_comment = text.starts_with(['#', '`']) || text.starts_with("//");
        if text.chars().all(is_filler)
            || (is_comment && !self.has_puzzle(text) && !text.contains('\\'))
        {
            return;
        }
        if self.is_open(text) {
            self.open = Some(line);
        } else if !self.take_header(text, options) {
            self.end_row(line, queue);
        }
    }

    /// Goes on under the header of a further table, if `text` is one.
    fn take_header(&mut self, text: &str, options: &ReadOptions) -> bool {
        let has_cells =
            || text.bytes().filter(|byte| matches!(byte, b'.' | b'0'..=b'9')).nth(9).is_some();
        let header = (!has_cells()).then(|| Header::new(text)).flatten();
        let is_header =
            |next: &Header| next.names == self.header.names || next.names_puzzle(options);
        let Some(header) = header.filter(is_header) else { return false };
        let puzzle = fields::puzzle_index(&header.fields(&[]), options);
        *self = Self::new(Header { puzzle: puzzle.unwrap_or(self.header.puzzle), ..header });
        true
    }

    /// Queues the row, unless it is a further step in the explanation of the last one.
    fn end_row(&mut self, row: Line, queue: &mut Queue) {
        if let Some(step) = self.step {
            let values = csv::split(&row.text, self.header.delimiter);
            let value = |index: usize| values.get(index).map_or("", |value| &value.text);
            let puzzle = value(self.header.puzzle);
            if puzzle == self.explained && value(step).parse().is_ok_and(|step: u32| step > 1) {
                return;
            }
            puzzle.clone_into(&mut self.explained);
        }
        queue.push(Piece::TableRow(row, Arc::clone(&self.header)));
    }

    fn is_open(&self, text: &str) -> bool {
        text.contains('"')
            && csv::split(text, self.header.delimiter).iter().any(|value| value.is_open)
    }

    fn has_puzzle(&self, text: &str) -> bool {
        let fields = self.header.fields(&csv::split(text, self.header.delimiter));
        fields::holds_puzzle(&fields[self.header.puzzle])
    }

    fn is_whole_row(&self, text: &str) -> bool {
        let values = csv::split(text, self.header.delimiter);
        values.len() >= self.header.names.len()
            && text.matches('"').count().is_multiple_of(2)
            && self.has_puzzle(text)
    }

    pub(super) fn finish(&mut self, queue: &mut Queue) {
        if let Some(row) = self.open.take() {
            self.end_row(row, queue);
        }
    }
}
