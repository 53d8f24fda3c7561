//! Tables with a puzzle in each row.

use std::borrow::Cow;

use super::record::Reading;
use super::spreadsheet::{self, without_guard};
use super::text::{self, Line, Place};
use super::{BadRecord, Field, ReadOptions, fields};
use crate::Error;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// A line with more bytes or columns is no header.
const LONGEST_HEADER: usize = 32 << 10;
const MOST_COLUMNS: usize = 1000;
/// What `explain` and `hint` add to a row for each step.
#[doc(hidden)]
pub const STEP_COLUMNS: [&str; 5] = ["step", "step_technique", "text", "place", "eliminate"];

/// One value of a row.
pub(super) struct Value<'a> {
    pub(super) text: Cow<'a, str>,
    /// The byte of the row at which its text starts.
    start: usize,
    /// Whether its opening quote has no closing one.
    pub(super) is_open: bool,
}

/// Splits a row. Unlike a strict reader it allows spaces around a quoted value, and it says
/// where each value starts.
pub(super) fn split(row: &str, delimiter: char) -> Vec<Value<'_>> {
    let mut values = Vec::new();
    let mut rest = Some(row);
    while let Some(text) = rest {
        let quoted = text.trim_start_matches(' ').strip_prefix('"');
        let closing = quoted.map(closing_quote);
        let (inside, after) = match (quoted, closing) {
            (Some(quoted), Some(Some(end))) => (&quoted[..end], &quoted[end + 1..]),
            (Some(quoted), _) => (quoted, &quoted[quoted.len()..]),
            (None, _) => (&text[..0], text),
        };
        let (bare, next) =
            after.split_once(delimiter).map_or((after, None), |(bare, next)| (bare, Some(next)));
        let text = match quoted {
            None => Cow::Borrowed(bare),
            Some(_) => Cow::Owned(inside.replace("\"\"", "\"") + bare.trim_end()),
        };
        values.push(Value {
            text,
            start: text::range_in(row, inside).start,
            is_open: closing == Some(None),
        });
        rest = next;
    }
    values
}

/// Where the quoted `text`, which starts behind its opening quote, ends.
pub(super) fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}

/// The columns of a table.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) delimiter: char,
    pub(super) names: Vec<String>,
    /// Whether a space follows each delimiter.
    pub(super) is_spaced: bool,
    /// The column of the puzzle.
    pub(super) puzzle: usize,
}

impl Header {
    /// The header that `text` would be, if it has more than one column.
    pub(super) fn new(text: &str) -> Option<Self> {
        // Every row gets a copy of the names.
        if text.len() > LONGEST_HEADER {
            return None;
        }
        let text = text.trim_start_matches('\u{FEFF}');
        let columns = |&delimiter: &char| split(text, delimiter).len();
        let divides = |&delimiter: &char| {
            text.contains(delimiter) && !(delimiter == ',' && spreadsheet::has_decimal_comma(text))
        };
        let present = DELIMITERS.into_iter().filter(divides);
        let delimiter = present.rev().max_by_key(columns)?;
        let values = split(text, delimiter);
        let is_spaced =
            text.matches(delimiter).count() == text.matches(&format!("{delimiter} ")).count();
        let name = |value: &Value<'_>| without_guard(value.text.trim()).to_owned();
        let names = values.iter().map(name).collect();
        (2..=MOST_COLUMNS).contains(&values.len()).then_some(Self {
            delimiter,
            names,
            is_spaced,
            puzzle: 0,
        })
    }

    /// Whether a column's name says that it holds the puzzle.
    pub(super) fn names_puzzle(&self, options: &ReadOptions) -> bool {
        self.names.iter().any(|name| fields::names_puzzle(&text::plain(name), options))
    }

    /// The column that numbers the steps, if this is a table of explanations.
    pub(super) fn steps(&self) -> Option<usize> {
        self.names.windows(STEP_COLUMNS.len()).position(|names| names == STEP_COLUMNS)
    }

    /// The fields of a row, one for each column at least.
    pub(super) fn fields(&self, values: &[Value<'_>]) -> Vec<Field> {
        let field = |index: usize| {
            let name = self.names.get(index).filter(|name| !name.is_empty());
            let text = values.get(index).map_or("", |value| &value.text);
            let text = if self.is_spaced { text.trim_start_matches(' ') } else { text };
            let name = name.cloned().unwrap_or_else(|| format!("column_{}", index + 1));
            Field { name, text: without_guard(text).to_owned(), is_json: false }
        };
        let named = self.names.iter().rposition(|name| !name.is_empty());
        let filled = values.iter().rposition(|value| !value.text.trim().is_empty());
        (0..=named.max(filled).unwrap_or(0).max(self.puzzle)).map(field).collect()
    }

    pub(super) fn read(&self, row: &Line, options: &ReadOptions) -> Reading {
        let values = split(&row.text, self.delimiter);
        let mut fields = self.fields(&values);
        let place = |index: usize| {
            let start = values.get(index).map_or(row.text.len(), |value| value.start);
            Place::line_start(row.number).after(&row.text[..start])
        };
        if let Some(open) = values.iter().position(|value| value.is_open) {
            return Err(place(open).blame(Error::invalid("the quote is never closed")).into());
        }
        // With a field too few, the solution may have slipped into the puzzle's column.
        if values.len() < self.names.len() && fields[..self.puzzle].iter().any(fields::holds_puzzle)
        {
            let message = format!("{} fields, expected {}", values.len(), self.names.len());
            return Err(BadRecord::from(Error::invalid(message).at(row.number, None)));
        }
        // One step says nothing about the puzzle as a whole.
        if let Some(first) = self.steps().filter(|&first| first > self.puzzle) {
            fields.drain(first..first + STEP_COLUMNS.len());
        }
        let is_intact = spreadsheet::check_field(&fields[self.puzzle].text);
        let record = fields::read(fields, self.puzzle, row.number, &place, options)?;
        match is_intact {
            Ok(()) => Ok(record),
            Err(error) => {
                Err(BadRecord { error: error.at(row.number, None), fields: record.fields })
            }
        }
    }
}
