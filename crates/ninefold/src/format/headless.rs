//! A line that stands under no header: a puzzle with notes, or a row with nameless fields.

use super::catalogue::Family;
use super::csv::{self, Header};
use super::record::Reading;
use super::text::{Line, Place};
use super::{Field, ReadOptions, Record, fields, line, plain};

pub(super) fn read(line: &Line, options: &ReadOptions) -> Reading {
    if let Some((cells, [] | [b'\t' | b' ' | b':', ..])) = plain::split(line.text.as_bytes())
        && options.column.is_none()
        && options.entries_column.is_none()
    {
        return Ok(plain::record(cells, line.number));
    }
    if let Some(header) = columns(&line.text, options) {
        return header.read(line, options);
    }
    match line::read(&line.text, options.alphabet) {
        Ok(record) => Ok(Record { line: line.number, ..record }),
        Err(error) => Err(Place::line_start(line.number).locate(error).into()),
    }
}

/// Nameless columns for a row of a table without a header. Tabs are left out, because
/// the commands put them between a puzzle and its results.
fn columns(row: &str, options: &ReadOptions) -> Option<Header> {
    let is_asked_for = options.column.is_some() || options.entries_column.is_some();
    let may_be_table = row.contains([',', ';']) || (is_asked_for && row.contains('\t'));
    // A link that holds a whole file has commas of its own.
    let may_be_table = may_be_table && !row.contains("?pzprv3");
    let mut header =
        (may_be_table && options.allows(Family::Table)).then(|| Header::new(row))??;
    header.names.iter_mut().for_each(String::clear);
    let fields = header.fields(&csv::split(row, header.delimiter));
    let is_alone = |field: &Field| {
        let text = field.text.trim();
        !text.contains([' ', '\t']) || (text.contains(" / ") && !text.contains('\t'))
    };
    let first =
        fields.iter().position(fields::holds_puzzle).filter(|&first| is_alone(&fields[first]))?;
    let chosen = fields::puzzle_index(&fields, options).ok();
    header.puzzle = chosen.or(options.column.is_none().then_some(first))?;
    Some(header)
}
