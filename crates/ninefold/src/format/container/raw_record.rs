//! A record that has been found in the text, but perhaps not parsed yet.

use std::sync::Arc;

use super::table::Header;
use super::{headerless, json_record};
use crate::Error;
use crate::format::codec::plain;
use crate::format::record::RecordResult;
use crate::format::text::{Line, TextPlace};
use crate::format::{ReadOptions, Record};
use crate::sudoku::{PlainCells, PlainLine};

/// The formats that large files have stay text, so that any thread can parse them. The others are
/// already `Read`.
pub enum RawRecord {
    Plain { lines: Vec<PlainLine>, first_line: u64 },
    Line(Line),
    TableRow(Line, Arc<Header>),
    Json(String, TextPlace),
    Read(Box<RecordResult>),
}

impl From<Record> for RawRecord {
    fn from(record: Record) -> Self {
        Self::Read(Box::new(Ok(record)))
    }
}

impl RawRecord {
    /// A parsed record that starts on `line`. An error without a place gets that line too.
    pub fn of(line: u64, result: Result<Record, Error>) -> Self {
        Self::Read(Box::new(match result {
            Ok(record) => Ok(Record { line, ..record }),
            Err(error) if error.location().is_some() => Err(error.into()),
            Err(error) => Err(error.at(line, None).into()),
        }))
    }

    pub fn records(&self) -> usize {
        if let Self::Plain { lines, .. } = self { lines.len() } else { 1 }
    }

    /// Its cells, if a quick test shows a plain 9×9 puzzle and no field that bears on it.
    pub fn plain_cells(&self, options: &ReadOptions) -> Option<&PlainCells> {
        match self {
            Self::Line(line) => headerless::plain_cells(&line.text, options),
            Self::TableRow(row, header) => header.plain_cells(&row.text, options),
            Self::Json(text, _) => json_record::plain_cells(text, options),
            _ => None,
        }
    }

    pub fn read(self, options: &ReadOptions, out: &mut Vec<RecordResult>) {
        match self {
            Self::Plain { lines, first_line } => plain::read_all(&lines, first_line, out),
            Self::Line(line) => out.push(headerless::read(&line, options)),
            Self::TableRow(row, header) => out.push(header.read(&row, options)),
            Self::Json(text, place) => json_record::read(&text, place, options, out),
            Self::Read(reading) => out.push(*reading),
        }
    }
}
